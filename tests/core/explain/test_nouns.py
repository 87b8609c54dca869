"""What a standing calls its entrants and its groups, as a web page and `explain` show it."""

import re
from pathlib import Path
from typing import get_args

import openpyxl
import pytest

import core
from core.explain.explanation import explanation_text
from core.explain.nouns import counted
from core.project.publish_options import PublishOptions
from core.rules.gallery import sample_path
from core.rules.model import Noun
from core.standings.evaluate import evaluate
from tests.core.export.test_formats import everything

ORDER = "order = ['s desc']\n"
PUPILS = "Pupil,School,year,s\nAda,North,9,5\nBen,North,9,4\nCy,South,10,3\nDee,East,9,1\n"


def roll_up(per, more=""):
    return (
        f"{ORDER}[[standing]]\nname = 'All'\nper = {per!r}\norder = ['sum(each(s)) desc']\n{more}"
    )


def counts(page):
    return re.findall(r"<h2 id=\"r\d\">.*? <small>(.*?)</small>", page)


def headings(page):
    return re.findall(r"<h3 class=\"group\".*?>(.*?) <small>", page)


def page(rank, roster, rules):
    return rank(roster, rules, "--format", "html").out


@pytest.mark.parametrize(
    ("header", "noun"),
    [
        ("name", "candidates"), ("Pupil", "pupils"), ("Pupil's name", "pupils"),
        ("Schüler", "pupils"), ("Schülername", "pupils"), ("학생", "pupils"), ("학생명", "pupils"),
        ("Ученик", "pupils"), ("ФИО ученика", "pupils"), ("student_name", "students"),
        ("Applicant", "applicants"), ("Player", "players"), ("Reader", "readers"),
        ("Club", "clubs"), ("Team name", "teams"), ("School", "schools"),
        ("Team captain", "candidates"), ("Home team", "matches"),
    ],
)  # fmt: skip
def test_a_roster_is_called_after_its_column_of_names(rank, header, noun):
    assert counts(page(rank, f"{header},s\nAda,3\nBen,2\nCy,1\n", ORDER)) == [f"3 {noun}"]


def test_ids_tell_what_a_plain_name_does_not(rank):
    roster = "Student ID,name,s\n101,Ada,3\n102,Ben,2\n"
    assert counts(page(rank, roster, ORDER)) == ["2 students"]


@pytest.mark.parametrize(
    ("per", "count"),
    [(["School"], "3 schools"), (["year"], "2 entries"), (["year", "School"], "3 schools")],
)
def test_a_roll_up_is_called_after_what_it_gathers_by(rank, per, count):
    assert counts(page(rank, PUPILS, roll_up(per))) == ["4 pupils", count]


def test_a_school_in_each_of_two_years_is_not_two_schools(rank):
    roster = PUPILS + "Eve,North,10,2\n"
    assert counts(page(rank, roster, roll_up(["year", "School"])))[1] == "4 entries"


def test_many_marks_by_few_readers_are_rows(rank):
    roster = "Reader,Applicant,s\n" + "".join(
        f"{reader},{applicant},{mark}\n"
        for reader in ("Ada Ames", "Ben Best")
        for mark, applicant in enumerate(("Cy Cole", "Dee Dunn", "Eve East"))
    )
    assert counts(page(rank, roster, roll_up(["Reader"]))) == ["6 rows", "2 readers"]


def test_a_final_round_keeps_the_noun_of_its_source(rank):
    rules = f"{ORDER}entrants = 'athletes'\n[[standing]]\nname = 'Final'\nwhere = 's > 4'\n{ORDER}"
    assert counts(page(rank, PUPILS, rules)) == ["4 athletes", "1 athlete"]


@pytest.mark.parametrize(
    ("name", "nouns"),
    [
        ("korean-english-math", ["candidates"]),
        ("jupiter-teams", ["candidates"]),
        ("league-matches", ["matches", "teams"]),
        ("swiss", ["matches", "players"]),
        ("judged-contest", ["rows", "entries"]),
        ("points-series", ["rows", "entries"]),
        ("medal-table", ["countries"]),
        ("end-of-term", ["candidates", "classes"]),
    ],
)
def test_the_gallery(name, nouns):
    result = evaluate(core.load(sample_path(name), rules=name))
    assert [standing.noun for standing in result.standings.values()] == nouns


def test_every_noun_can_be_counted():
    assert [str(counted(noun, 2)) for noun in get_args(Noun)] == [
        f"2 {noun}" for noun in get_args(Noun)
    ]


def test_the_key_changes_words_and_nothing_else(rank):
    assert "must be one of" in rank(PUPILS, ORDER + "entrants = 'cats'").fault
    for form in ("text", "json", "csv"):
        plain = rank(PUPILS, ORDER, "--format", form).data
        assert rank(PUPILS, ORDER + "entrants = 'clubs'", "--format", form).data == plain


def test_nothing_about_schools_speaks_of_candidates(rank):
    more = "band = [{ name = 'Top', when = 'rank() = 1' }, { name = 'Next', when = 'rank() = 2' }]"
    rules = roll_up(["School"], more + "\nteam = [{ name = 'Cup', size = 1 }]")
    text = page(rank, PUPILS + "Eve,East,9,1\n", rules)  # A shared mark gives the pupils a chart.
    assert ">Pupils</text>" in text and "candidate" not in text.lower()
    project = core.load("in.csv", rules="rules.toml")
    for form in ("xlsx", "slips"):
        assert "candidate" not in "".join(everything(project, form).values()).lower()
    result = evaluate(project)
    why = explanation_text(result, result.standing("All"), 1, None, None)
    assert "Rank 2 of 3 schools." in why and "candidate" not in why


def test_a_tie_of_schools_is_no_tie_of_candidates(rank):
    rules = roll_up(["School"], "team = [{ name = 'Cup', size = 1 }]")
    roster = "name,School,s\nAda,North,1\nBen,South,1\n"
    assert "these are tied" in rank(roster, rules, "--standing", "All", "--format", "text").err


@pytest.mark.parametrize(
    ("header", "value", "heading"),
    [
        ("year", "9", "Year 9"), ("Class", "7A", "Class: 7A"), ("Year group", "Year 9", "Year 9"),
        ("class", "Class 7A", "Class 7A"), ("class", "Classics", "Class: Classics"),
        ("학년", "2", "2학년"), ("반", "햇님반", "햇님반"), ("Класс", "9", "9 класс"),
        ("Sheet", "7A", "Class: 7A"), ("Sheet", "Autumn", "Autumn"),
        ("{x}", "<b>", "{x}: &lt;b&gt;"),
    ],
)  # fmt: skip
def test_a_groups_heading_says_what_it_is(rank, header, value, heading):
    roster = f"name,{header},s\nAda,{value},3\nBen,{value},2\n"
    assert headings(page(rank, roster, f"{ORDER}group_by = ['{header}']")) == [heading]


def test_groups_in_a_workbook_and_in_an_explanation(rank):
    rules = f"{ORDER}group_by = ['year', 'School']\nteam = [{{ name = 'A', size = 1 }}]"
    rank(PUPILS, rules, "-o", "out.xlsx")
    assert openpyxl.load_workbook("out.xlsx")["Teams"]["A2"].value == "Year 9, School: East · A"
    result = evaluate(core.load(Path("in.csv"), rules="rules.toml"))
    why = explanation_text(result, result.standing(), 1, None, None)
    assert "Rank 2 of 2 in Year 9, North." in why


def test_a_hidden_column_gives_no_heading_its_name(rank):
    rank(PUPILS.replace("year", "stream"), f"{ORDER}group_by = ['stream']")
    options = PublishOptions(frozenset({("cell", "stream")}))
    text = everything(core.load("in.csv", rules="rules.toml"), "html", options)[""]
    assert headings(text) == ["Group 1", "Group 2"] and "stream" not in text.lower()
