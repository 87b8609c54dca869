"""Look-alikes, and the rules' `same`."""

from pathlib import Path

import openpyxl
import pytest

from core.project import edits, removing
from core.standings.evaluate import evaluate
from tests.core.frames.projects import opened
from tests.core.intake.test_reloading import reloaded, rows

SERIES = "standing = [{ name = 'Series', per = ['name'], order = ['sum(each(s)) desc'] }]"
QUOTA = "team = [{ name = 'T', size = 2, at_most = [{ count = 1, per = 'school' }] }]"
SCHOOLS = "name,school,s\nAda,St. Ann,9\nBen,St Ann,8\nCai,St Ann,7\nDee,Hill,6\n"
SAME_SCHOOL = "order = ['s desc']\nsame = [['St Ann', 'St. Ann']]\n"
KEYED = "key = 'name'\norder = ['a + b desc']\nblanks.means = 'zero'\n"


@pytest.mark.parametrize(
    "rules",
    [
        "group_by = ['school']",
        QUOTA,
        "split = { into = 2, spread = ['school'] }",
        "standing = [{ name = 'S', per = ['school'], order = ['members() desc'] }]",
        "standing = [{ name = 'S', group_by = ['school'], order = ['s asc'] }]",
    ],
)
def test_a_look_alike_is_asked_about_with_the_commoner_spelling_first(rank, rules):
    asked = rank(SCHOOLS, f"order = ['s desc']\n{rules}").doubt("look_alike")
    assert asked.startswith("in.csv:2: school: ") and '[["St Ann", "St. Ann"]]' in asked
    run = rank(SCHOOLS, SAME_SCHOOL + rules, "--strict", "--standing", "Ranking")
    assert run.by_row("cells", "school") == ["St Ann", "St Ann", "St Ann", "Hill"]


def test_same_keeps_a_quota(rank):
    assert rank(SCHOOLS, SAME_SCHOOL + QUOTA).by_row("team") == ["T", None, None, "T"]


@pytest.mark.parametrize("test", ["school = 'st. ann'", "school in ('St. Ann', 'Oak')"])
def test_a_condition_may_name_either_spelling(rank, test):
    rules = f'{SAME_SCHOOL}group_by = ["school"]\nranked = "{test}"'
    assert rank(SCHOOLS, rules).by_row("rank") == [1, 2, 3, None]


@pytest.mark.parametrize(
    ("first", "second", "is_asked"),
    [
        ("Łukasz Róg", "Lukasz Rog", True),
        ("Пётр Ким", "Петр Ким", True),
        ("김민준", "김 민준", True),
        ("No. 5", "No5", True),
        ("Run 1.5", "Run 15", False),
        ("Set 1 2", "Set 12", False),
        ("かき", "がき", False),
        ("कमल", "कमला", False),
        ("Jon Ode", "John Ode", False),
    ],
)
def test_what_looks_alike(rank, first, second, is_asked):
    run = rank(f"name,s\n{first},5\n{second},4\n", SERIES)
    assert ("--accept look_alike" in run.err, run.code) == (is_asked, is_asked)


def test_each_pair_is_listed(rank):
    run = rank("name,s\nLe Ha,1\nLê Hà,2\nLê Hạ,3\nBen Ode,4\nBenOde,5\n", SERIES)
    assert run.fault.count("” and “") == 4


def test_nothing_is_asked_where_the_answer_would_join_nobody(rank):
    rules = SERIES.replace("'name'", "'first', 'last'")
    assert rank("first,last,s\nJosé,Ruiz,5\nJose,Diaz,4\n", rules).err == ""
    assert rank("first,last,s\nJosé,Ruiz,5\nJose,Ruiz,4\n", rules).doubt("look_alike")
    project = opened(SERIES, "name,s\nJosé,5\nJose,4\n")
    assert not evaluate(edits.set_withdrawn(project, [1], True)).doubts


def test_lists_that_share_a_spelling_are_one(rank):
    rules = "same = [['Al', 'Bo'], ['Cy', 'Di'], ['Di', 'BO']]\n" + SERIES
    run = rank("name,s\nDi,1\nCy,1\nEd,3\nBo,1\nAl,1\n", rules)
    assert (run.by_row("cells", "name"), run.by_row("rank")) == (["Al", "Ed"], [1, 2])


def test_same_reaches_friends_and_leaves_other_columns_as_typed(rank):
    roster = "name,f1,f2,note\nJohn Ode,,,Jon Ode\nBen Elm,Cai Ash;Jon Ode,,\nCai Ash,,jon ode,\n"
    rules = "same = [['John Ode', 'Jon Ode']]\nsplit = { into = 2, friends = 'f1:f2' }"
    cells = rank(roster + "Dee Fir,,,\n", rules).by_row("cells")
    assert (cells[1]["f1"], cells[2]["f2"]) == ("Cai Ash; John Ode", "John Ode")
    assert cells[0]["note"] == "Jon Ode"


class TestKeys:
    FILES = ("name,a\nJon Smith,9\nBen Ode,6\n", "name,b\nBen Ode,7\nJohn Smith,8\n")
    RULES = KEYED + "same = [['John Smith', 'Jon Smith']]"

    def test_an_edit_and_a_reload_keep_the_match(self):
        project = edits.set_cells(opened(self.RULES, *self.FILES), {(0, "b"): "1"})
        project = reloaded(project, "name,a\nBen Ode,5\nJon Smith,4\n", name="a.csv")
        assert rows(project) == ["Ben Ode,5,7", "John Smith,4,1"]
        project = edits.set_cells(project, {(0, "name"): "Jo Smith"})
        assert rows(reloaded(project, name="b.csv")) == ["Ben Ode,5,7", "Jo Smith,4,1"]

    def test_someone_removed_does_not_come_back_by_another_spelling(self):
        project = opened(self.RULES, self.FILES[0], "name,b\nBen Ode,7\n")
        project = removing.remove_candidates(project, [0])
        assert rows(reloaded(project, self.FILES[1], name="b.csv")) == ["Ben Ode,6,7"]

    def test_both_spellings_in_one_file_are_a_key_twice(self, rank):
        fault = rank("name,a,b\nJon Smith,1,1\nJohn Smith,2,2\n", self.RULES).fault
        assert "in.csv:3: name: “John Smith” is also on line 2" in fault

    def test_two_who_are_both_in_a_third_file_differ(self):
        project = opened(KEYED, *self.FILES, "name,c\nJon Smith,1\nJohn Smith,2\n")
        assert not evaluate(project).doubts

    def test_a_shared_domain_makes_no_partner(self):
        files = ("name,a\nada@hill-school.example,1\n", "name,b\nben@hill-school.example,2\n")
        assert not evaluate(opened(KEYED, *files)).doubts


class TestClassSheets:
    def run(self, rank, second_class, oral):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for title, names in (("7A", ["Anna Berg", "Ben Ode"]), ("7B", second_class)):
            sheet = book.create_sheet(title)
            for row in [("name", "a"), *((name, 5) for name in names)]:
                sheet.append(row)
        book.save("year.xlsx")
        Path("oral.csv").write_text("name,b\n" + "".join(f"{name},1\n" for name in oral))
        return rank(None, KEYED, "oral.csv", "--all-sheets", name="year.xlsx")

    def test_nobody_is_missing_from_another_class_or_has_a_partner_there(self, rank):
        second = ["Hanna Berg", "Dee Fir"]
        run = self.run(rank, second, ["Anna Berg", "Ben Ode", *second])
        assert (run.code, run.err) == (0, "")

    def test_someone_in_no_class_is_missing_once(self, rank):
        run = self.run(rank, ["Dee Fir"], ["Anna Berg", "Ben Ode", "Dee Fir", "Eli Yew"])
        [warning] = run.json["warnings"]
        assert warning.startswith("year.xlsx: name: “Eli Yew” is not in this file")

    def test_sheets_that_share_a_key_are_two_files(self, rank):
        run = self.run(rank, ["Ben Ode"], ["Anna Berg", "Ben Ode"])
        assert "[7B]: name: warning: “Anna Berg” is not in this file" in run.err
