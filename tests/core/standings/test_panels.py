"""A panel's table is recognised, asked about, explained and published."""

import random
import re
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

from core.base import arrays
from core.base.cache import Cache
from core.exact.digits import fraction_text
from core.export.choosing.saved_choices import default_options
from core.export.exporting import published_standings
from core.export.formats import FORMATS
from core.export.publishing import make_publication
from core.jobs import readings
from core.jobs.context import context_of
from core.jobs.evening import Evenness
from core.jobs.leaving_out import without_column
from core.project import edits
from core.project.publish_options import Layout
from core.rules.gallery import builtin_names, builtin_source, sample_path
from core.standings import panel_doubts
from core.standings.evaluate import evaluate
from core.tables.listing import listed_columns
from tests.core.standings.test_leniency import least_squares
from tests.helpers import project

SAMPLE = sample_path("panel").read_text("utf-8")
RULES = builtin_source("panel").removeprefix("format = 1")
READERS = {line.split(",")[1] for line in SAMPLE.splitlines()[1:]}
ROWS = "".join(
    f"{applicant},{reader},{mark},{mark % 4}\n"
    for number, applicant in enumerate(["Ada Fox", "Ben Ito", "Cai Moss", "Dee Park", "Eli Tran"])
    for mark, reader in enumerate(["Kim Roe", "Lee Doe", "Roy Poe"][number % 2 :], 3 + number)
)


def context(text):
    made = project(text, "format = 1\norder = ['row() asc']")
    return context_of(made, evaluate(made), "")


@pytest.mark.parametrize(
    "header",
    [
        "Applicant,Reviewer,Merit,Plan",
        "지원자,심사위원,창의성,실현성",
        "Заявка,Эксперт,Новизна,План",
        "Hakija,Lukija,Ansio,Suunnitelma",
    ],
)
def test_readings_are_recognised_by_their_headers_or_their_shape(header):
    table = context(f"{header}\n{ROWS}")
    applicant, reader, *criteria = header.split(",")
    assert readings.suits(table)
    assert readings.new(table) == readings.Readings(applicant, reader, tuple(criteria))


def test_numbers_that_are_no_criteria_are_left_unticked():
    rows = "".join(
        f"{10 + number},{(number + turn) % 3},{turn + 1},{3 + number % 2},{number + 2 * turn}\n"
        for number in range(6)
        for turn in range(2)
    )
    guessed = readings.new(context("Application,Reader,Reading,GPA,Score\n" + rows))
    assert guessed == readings.Readings("Application", "Reader", ("Score",))


def test_other_tables_are_not_taken_for_readings():
    samples = [name for name in builtin_names() if sample_path(name).suffix == ".csv"]
    suited = [n for n in samples if readings.suits(context(sample_path(n).read_text("utf-8")))]
    assert suited == ["judged-contest", "panel"]
    assert not readings.suits(context(f"Pupil,Subject,Test,Exam\n{ROWS}"))


def test_a_reader_who_reads_an_applicant_twice_is_a_fault(rank):
    fault = rank(SAMPLE + SAMPLE.splitlines()[1], RULES).fault
    assert "line 2 has the same" in fault and "two people with one name" in fault


@pytest.mark.parametrize("slip", ["Dr Alder", "Dr. Adler", "Adler Dr"])
def test_a_misspelt_reader_is_asked_about(rank, slip):
    roster = SAMPLE.replace("Dr Adler", slip, 1)
    assert f"“Dr Adler” and “{slip}”" in rank(roster, RULES).doubt("look_alike")
    mended = rank(roster, f"same = [['Dr Adler', '{slip}']]\n{RULES}")
    assert mended.by_row("scores") == rank(SAMPLE, RULES).by_row("scores")


@pytest.mark.parametrize("readings_each", [2, 3])
def test_a_misspelt_applicant_is_asked_about(rank, readings_each):
    head, *lines = SAMPLE.splitlines()
    lines = [line for number, line in enumerate(lines) if number % 3 < readings_each]
    name = lines[0].split(",")[0]
    lines[0] = lines[0].replace(name, name + "e")
    assert f"“{name}e”" in rank("\n".join([head, *lines]), RULES).doubt("look_alike")


def test_names_that_are_merely_alike_are_no_doubt(rank):
    first, second = (line.split(",")[0] for line in SAMPLE.splitlines()[1:5:3])
    roster = SAMPLE.replace(first, "Jan Lee").replace(second, "Jun Lee")
    assert rank(roster.replace("Mr Gill", "Mr Chan"), RULES).json["warnings"] == []


def test_an_explanation_has_each_mark_before_and_after(rank):
    roster = (
        "applicant,reader,merit,plan,impact\n"
        "Ada,Kim,9,0,0\nAda,Lee,7,0,0\nBen,Kim,6,0,0\nBen,Lee,4,0,0\nCai,Lee,5,0,0\n"
    )

    def explained(row):
        return rank(roster, RULES, "--row", row, "--format", "text", command="explain").out

    assert "Kim gave 9, and is lenient by 1.2, so it counts as 7.8." in explained(1)
    assert "Lee gave 5, and is harsh by 0.8, so it counts as 5.8." in explained(3)
    assert "The mean was 5 as marked, and is 5.8 with the readers evened out." in explained(3)
    assert "mean mark = 5.80: the mean of the readings' evened mark." in explained(3)
    assert not [sign for sign in ("[", "each(") if sign in explained(3)]


@pytest.mark.parametrize("top", ["", "order = ['mark desc']\n"])
def test_a_page_says_that_readers_were_evened_out_and_tells_nothing_of_them(rank, top):
    rules = top + RULES
    leniencies = rank(SAMPLE, rules, "--standing", "Readings").by_row("scores", "leniency")
    harshest = fraction_text(-min(map(Fraction, leniencies)), 2, 2)
    assert rank(SAMPLE, rules, "-o", "page.html").code == 0
    page = Path("page.html").read_text("utf-8")
    assert "The readers are evened out." in page
    assert not [text for text in [*READERS, "sound budget", f"-{harshest}"] if text in page]
    if top:
        rank(SAMPLE, rules, "-o", "page.html", "--columns", "reader,leniency")
        page = Path("page.html").read_text("utf-8")
        assert "Dr Adler" in page and f"-{harshest}" in page


def test_a_leniency_that_decides_no_rank_is_not_called_evening_out(rank):
    rank(
        SAMPLE,
        RULES.replace("each([evened mark])", "each(mark)").partition("team =")[0],
        "-o",
        "page.html",
    )
    assert "evened out" not in Path("page.html").read_text("utf-8")


def test_cards_and_protocols_hold_no_reader_and_no_evened_reading():
    made = project(SAMPLE, builtin_source("panel"))
    result = evaluate(edits.correct(made, 0, "merit", "6", "An appeal"))
    evened = result.standings["Readings"].scores["evened mark"].text(2)[:3]
    for name in ("slips", "html"):
        options = default_options(result, FORMATS[name])
        options = replace(options, layout=Layout(has_working=True))
        standings = published_standings(result, FORMATS[name], options)
        publication = make_publication(standings, options, result.project.log)
        card = next(slip for slip in publication.slips() if slip.index == 0)
        text = repr([card, publication.rules, list(publication.appeals())])
        assert "merit was changed" in text and "the mean of the readings' evened mark" in text
        assert "“times read” is the number of readings in which mark is given." in text
        assert not [secret for secret in [*READERS, *evened] if secret in text]


def test_a_column_is_not_published_merely_because_it_is_kept(rank):
    roster = SAMPLE.replace("\n", ",Refugee\n").replace("Refugee", "status", 1)
    rules = RULES.replace("per = ", "keep = ['status']\nper = ")
    for columns, is_shown in (("applicant", False), ("status", True)):
        rank(roster, rules, "-o", "page.html", "--columns", columns)
        assert ("Refugee" in Path("page.html").read_text("utf-8")) == is_shown


def test_class_averages_are_no_panel(rank):
    roster = "name,class,score\nAda Oak,7A,9\nJose Diaz,7B,5\nJosé Diaz,7A,8\nCai Rowan,7B,6\n"
    rules = (
        "unique = ['name', 'class']\norder = ['score desc']\n[[standing]]\nname = 'Classes'\n"
        "per = ['class']\norder = ['avg desc']\n"
        "score = [{ name = 'avg', formula = 'mean(each(score))' }]"
    )
    assert rank(roster, rules, "-o", "page.html").code == 0
    assert "Ada Oak" in Path("page.html").read_text("utf-8")
    flags = ["--standing", "Classes", "--row", "1", "--format", "text"]
    assert "2 members: Ada Oak" in rank(roster, rules, *flags, command="explain").out


def test_a_reader_needs_applicants_and_a_column(rank):
    assert "a panel needs" in rank(SAMPLE, RULES.replace('per = ["applicant"]', "")).fault
    assert "judge" in rank(SAMPLE, RULES.replace('reader = "reader"', 'reader = "judge"')).fault


def test_the_reader_goes_with_its_column_if_nothing_else_needs_it():
    rules = (
        "format = 1\n[[standing]]\nname = 'A'\nper = ['applicant']\nreader = 'reader'\n"
        "order = ['mean(each(merit)) desc']"
    )
    assert without_column(project(SAMPLE, rules).rules, "reader").standings[1].reader is None


@pytest.mark.parametrize("same", ["", "same = [['Dr Adler', 'Adler']]\n"])
def test_names_are_compared_again_only_when_they_change(monkeypatch, same):
    roster = SAMPLE.replace("Dr Adler", "Dr Alder", 1).replace("Dr Adler", "Adler", bool(same))
    made = project(roster, f"format = 1\n{same}{RULES}")
    cache = Cache()
    [doubt] = evaluate(made, cache).doubts
    slip = doubt.entrant.id
    with monkeypatch.context() as patch:
        patch.delattr(panel_doubts, "likely_pairs")
        assert evaluate(edits.set_cells(made, {(0, "merit"): "1"}), cache).doubts
    assert not evaluate(edits.set_withdrawn(made, [slip], True), cache).doubts
    assert not evaluate(edits.set_cells(made, {(slip, "reader"): "Dr Adler"}), cache).doubts


@pytest.mark.parametrize(
    ("key", "is_descending"),
    [
        ("Penalty asc", False),
        ("-Penalty desc", False),
        ("Penalty desc", True),
        ("Merit asc", False),
        ("Applicant asc", True),
    ],
)
def test_combining_keeps_the_direction_of_the_marks(key, is_descending):
    rules = (
        f"format = 1\norder = ['{key}']\nscore = [{{ name = 'Penalty', formula = 'Merit * 2' }}]"
    )
    made = project("Applicant,Reader,Merit,Plan\n" + ROWS, rules)
    table = context_of(made, evaluate(made), "")
    combined = readings.write(table, None, readings.new(table))
    assert combined.rules.standings[1].order[0].descending == is_descending


@pytest.mark.parametrize("is_built_in", [True, False])
def test_an_evened_mean_is_rounded_once(is_built_in):
    draw = random.Random(2)
    rows = [
        (f"A{applicant}", f"R{reader}", draw.randint(1, 9))
        for applicant in range(30)
        for reader in draw.sample(range(6), 3)
    ]
    roster = "applicant,reader,merit,plan,impact\n"
    roster += "".join(f"{applicant},{reader},{mark},0,0\n" for applicant, reader, mark in rows)
    form = readings.Readings("applicant", "reader", ("merit",), Evenness.WHOLE_PANEL)
    if is_built_in:
        made = project(roster, builtin_source("panel"))
    else:
        made = readings.write(context(roster), None, form)
    leniency = least_squares(rows)
    evened = [mark - leniency[reader] for _, reader, mark in rows]
    exact = [fraction_text(sum(evened[start : start + 3]) / 3, 2, 2) for start in range(0, 90, 3)]
    shown = {
        column.name.lower(): column.text(arrays.indices(len(standing.frame))).to_list()
        for standing in evaluate(made).standings.values()
        for column in listed_columns(standing)
    }
    assert shown["mean mark"] == exact
    assert shown["evened mark"] == [fraction_text(mark, 2, 2) for mark in evened]


def test_an_explanation_says_when_it_shows_rounded_figures(rank):
    told = rank(SAMPLE, RULES, "--row", "1", "--format", "text", command="explain").out
    assert "These figures are shown rounded." in told and not re.search(r"\.\d{3}", told)
    assert "more than the decimals" in rank(SAMPLE, RULES.replace("= 12", "= 1")).fault


def with_counts(counts, who="Applicant"):
    """Each applicant has so many readings, by readers who take turns."""
    names = list(dict.fromkeys(line.split(",")[0] for line in SAMPLE.splitlines()[1:]))
    if who == "ID":
        names = [f"S{100 + number}" for number in range(len(counts))]
    rows = [
        f"{names[number]},R{(number + turn) % 8},{number},{turn},0\n"
        for number, count in enumerate(counts)
        for turn in range(count)
    ]
    return f"{who},reader,merit,plan,impact\n" + "".join(rows)


@pytest.mark.parametrize(
    ("counts", "is_asked"),
    [
        ([6] + [3] * 19, True),
        ([5, 6] + [2, 3] * 9, True),
        ([4, 3] + [2] * 18, True),
        ([4] + [3] * 19, False),
        ([6] * 5 + [3] * 15, False),
        ([5, 4, 4] + [3] * 17, False),
        ([3, 3, 1], False),
    ],
)
def test_a_name_with_about_twice_the_readings_is_asked_about(counts, is_asked):
    doubts = evaluate(project(with_counts(counts), builtin_source("panel"))).doubts
    assert [doubt.kind for doubt in doubts] == ["twice"] * is_asked


def test_an_id_with_twice_the_readings_is_one_applicant():
    rules = builtin_source("panel").replace("applicant", "ID")
    result = evaluate(project(with_counts([6] + [3] * 19, "ID"), rules))
    assert not result.doubts and not result.error
