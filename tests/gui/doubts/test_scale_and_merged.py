"""The doubts about scales and merged cells, answered by mouse; and the jobs on percentages."""

from pathlib import Path

import pytest
from PySide6.QtWidgets import QLineEdit

from tests.core.values.test_merged_marks import PAIRS, workbook

BY_S = "order = ['s desc']"
PASSING = BY_S + "\nband = [{ name = 'Pass', when = 's >= 60' }]"
MIXED = "name,s\nAda,70\nBen,85%\nCai,64\n"
PERCENT = "name,s\nAda,55%\nBen,85%\n"
THOUSANDS = "name,s\nAda,1.250\nBen,980\nCai,1.100\n"
MAXIMA = "name,s\nOut of,20\nAda,10\nBen,16\n"
TIMES = "name,s\nAda,52:10\nBen,1:05\nCai,58:10\nDee,55:00\n"
NIGHT = "name,a,s\nAda,23:10:00,23:52:00\nBen,23:40:00,00:20:00\n"
WEIGHTED = "order = ['t desc']\nscore = [{ name = 't', weights = [{ of = 's', out_of = 50 }] }]"
LIMITED = "order = ['t desc']\ncolumn = [{ name = 's', max = 50 }]\n"
LIMITED += "score = [{ name = 't', formula = 'percent(s)' }]"
RUN = "order = ['t asc']\nscore = [{ name = 't', formula = 's - a', show = 'time' }]"


def reload(user, data, name="in.csv"):
    Path(name).write_bytes(data if isinstance(data, bytes) else data.encode())
    user.do("reload")
    user.press("Reload")


def answer_for_good(user, title):
    """It stays answered after undo and redo, and after saving and reopening."""
    assert len(user.asked()) == 1
    user.answer(title)
    assert user.asked() == []
    user.do("undo")
    assert len(user.asked()) == 1
    user.do("redo")
    user.do("save")
    user.pick("p.cutline")
    user.do("open")
    user.pick("p.cutline")
    assert user.asked() == []


@pytest.mark.parametrize(
    ("roster", "rules", "title", "column", "best"),
    [
        (MIXED, BY_S, "As 85", "s", "Ben 85%"),
        (MIXED, BY_S, "As 0.85", "s", "Ada 70"),
        (PERCENT, PASSING, "As 85", "Band", "Ben Pass"),
        (PERCENT, PASSING, "As 0.85", "Band", "Ben"),
        (PERCENT, WEIGHTED, "Out of 100%", "t", "Ben 85"),
        (PERCENT, WEIGHTED, "Out of 50%", "t", "Ben 170"),
        (PERCENT, WEIGHTED, "Keep as written", "t", "Ben 1.7"),
        (THOUSANDS, BY_S, "Thousands", "s", "Ada 1.250"),
        (THOUSANDS, BY_S, "Decimals", "s", "Ben 980"),
        (MAXIMA, WEIGHTED, "The sheet", "t", "Ben 80"),
        (MAXIMA, WEIGHTED, "The rules", "t", "Ben 32"),
        (MAXIMA, LIMITED, "The sheet", "t", "Ben 80"),
        (TIMES, BY_S, "Hours and minutes", "s", "Ben 1:05:00"),
        (TIMES, BY_S, "Keep as written", "s", "Cai 58:10"),
        (NIGHT, RUN, "Keep as written", "t", "Ben -23:20:00"),
    ],
)
def test_each_answer_about_a_scale(user, roster, rules, title, column, best):
    user.open(roster, rules)
    answer_for_good(user, title)
    reload(user, roster + copy_of_ada(roster))
    assert user.asked() == []
    assert user.cells("ranking", "name", column)[0] == best


def copy_of_ada(roster):
    line = next(line for line in roster.splitlines() if line.startswith("Ada"))
    return line.replace("Ada", "Zoe") + "\n"


@pytest.mark.parametrize(
    ("roster", "title", "new_row"),
    [
        (MIXED, "As 0.85", "Zoe,40%"),
        (THOUSANDS, "Decimals", "Zoe,2.300"),
        (TIMES, "Keep as written", "Zoe,1:10"),
    ],
)
def test_a_new_value_is_asked_about_afresh(user, roster, title, new_row):
    user.open(roster, BY_S)
    user.answer(title)
    reload(user, f"{roster}{new_row}\n")
    [question] = user.asked()
    assert new_row.removeprefix("Zoe,") in question


def test_showing_the_cell_leaves_it_to_be_corrected(user):
    user.open(MIXED, BY_S)
    user.answer("Show the cell")
    assert user.space.pages["candidates"].table.currentIndex().data() == "85%"
    user.edit("candidates", 1, "s", "85")
    assert user.asked() == []


def test_each_has_a_merged_number_until_a_new_one_comes(user):
    user.open(workbook(), "order = ['Score desc']", "in.xlsx")
    answer_for_good(user, "Each has it")
    reload(user, workbook([("West", "Gus", "Hal", 7), *PAIRS]), "in.xlsx")
    [question] = user.asked()
    assert "7 for Gus, Hal" in question


def test_pairs_with_a_merged_number_are_ranked_as_one(user):
    user.open(workbook(), "order = ['Score desc']", "in.xlsx")
    answer_for_good(user, "Also rank each “Pair”")
    reload(user, workbook([*PAIRS, ("West", "Gus", "Hal", 7)]), "in.xlsx")
    assert user.asked() == []
    user.choose(user.space.picker, 1)
    assert user.cells("ranking", "Rank", "Pair") == ["1 North", "2 East", "3 South", "4 West"]


TERM = "name,Essay,Quiz,Exam\nOut of,100,20,\nAda,95%,19,91\nBen,72%,13,55\nCai,40%,15,83\n"


def test_the_jobs_are_right_on_percentages_and_maxima(user):
    user.open(TERM)
    user.press("Weighted average…")
    user.press("Add")
    user.column_menu("ranking", "Essay", "Grade by a scale…")
    user.press("For every subject")
    user.press("Add")
    assert user.asked() == []
    titles = ("name", "Average", "Essay grade", "Quiz grade", "Exam grade")
    assert user.cells("ranking", *titles) == [
        "Ada 93.67 A A A",
        "Cai 66.00 E C B",
        "Ben 64.00 C D E",
    ]


def test_the_rules_form_shows_what_a_part_is_taken_to_be_out_of(user):
    user.open(MAXIMA, WEIGHTED.replace(", out_of = 50", ""))
    edits = user.tab("rules").findChildren(QLineEdit)
    assert [edit.placeholderText() for edit in edits if edit.accessibleName() == "Out of"] == ["20"]
