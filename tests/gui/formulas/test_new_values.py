"""Editing what a column reads that only the sheet can work out. Every name here is made up."""

from pathlib import Path

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel

from gui.commands.formulas.new_values import NewValuesDialog

ROSTER = """Name,Oral,Written,Sport,Total,Bonus
Ada,10,20,5,30,3
Ben,10,10,6,20,2
Cai,5,6,7,11,1
"""
RULES = """order = ["Final desc"]
replaced_columns = ["Total"]
team = [{{ name = "First", size = 1 }}]
[blanks]
means = "zero"
[[column]]
name = "Bonus"
worked_from = {read}
{more}
[[score]]
name = "Total"
formula = "Oral + Written"
[[score]]
name = "Place"
rank_by = ["Total desc"]
[[score]]
name = "Final"
formula = "Total + Bonus + Sport"
"""


@pytest.fixture
def open_sheet(user):
    def do(read=("Oral",), more="", roster=ROSTER):
        user.open(roster, RULES.format(read=list(read), more=more))
        assert not user.session.result.obstacle

    return do


def asked(user):
    dialog = user.dialog(NewValuesDialog)
    return [value.accessibleName() for value in dialog.values] if dialog else []


def reply(user, *texts):
    for value, text in zip(user.dialog(NewValuesDialog).values, texts, strict=True):
        user.qtbot.keyClicks(value, text) if text else None
    user.press("Apply")


def cells(user):
    return user.cells("candidates", "Oral", "Bonus")


def test_an_edit_asks_and_both_are_one_undo_step(user, open_sheet):
    open_sheet()
    user.edit("candidates", 1, "Oral", "12")
    assert asked(user) == ["Ben"] and not user.dialog().ok.isEnabled()
    assert "Oral 12" in [label.text() for label in user.dialog().findChildren(QLabel)]
    reply(user, "4")
    assert cells(user) == ["10 3", "12 4", "5 1"] and not user.session.result.obstacle
    user.do("undo")
    assert cells(user) == ["10 3", "10 2", "5 1"] and not user.session.result.obstacle
    user.do("redo")
    assert cells(user)[1] == "12 4" and not user.session.result.obstacle and not asked(user)


def test_a_cell_that_it_does_not_read_asks_nothing(user, open_sheet):
    open_sheet()
    user.edit("candidates", 1, "Written", "12")
    assert not asked(user) and not user.session.result.obstacle


def test_putting_it_off_keeps_the_result_provisional_even_when_reopened(user, open_sheet, cutline):
    open_sheet()
    user.edit("candidates", 1, "Oral", "12")
    user.press("Decide later")
    user.edit("candidates", 0, "Sport", "6")
    assert not asked(user)
    user.do("save")
    user.pick("work.cutline")
    assert "“Bonus”" in cutline("rank", "work.cutline").fault
    user.do("close")
    user.do("open")
    user.pick("work.cutline")
    assert not asked(user) and "out of date for Ben" in user.asked()[0]
    user.answer("Type it in…")
    reply(user, "2")
    assert not user.session.result.obstacle


@pytest.mark.parametrize("way", ["typed", "unchanged", "taken back"])
def test_other_ways_to_settle_it(user, open_sheet, way):
    open_sheet()
    user.edit("candidates", 1, "Oral", "12")
    user.press("Decide later")
    if way == "unchanged":
        user.answer("It has not changed")
    else:
        user.edit("candidates", 1, *(("Bonus", "3") if way == "typed" else ("Oral", "10")))
    assert not user.session.result.obstacle
    user.edit("candidates", 1, "Oral", "11")
    assert asked(user) == ["Ben"]


def test_going_back_to_the_files_mark_asks_again_after_a_new_value(user, open_sheet):
    open_sheet()
    user.edit("candidates", 1, "Oral", "12")
    reply(user, "4")
    user.edit("candidates", 1, "Oral", "10")
    assert asked(user) == ["Ben"]


def test_a_paste_asks_for_each_and_what_is_left_empty_stays_open(user, open_sheet):
    open_sheet()
    QGuiApplication.clipboard().setText("11\n10\n7\n")
    user.select("candidates", 0, "Oral")
    user.do("paste")
    assert asked(user) == ["Ada", "Cai"]
    reply(user, "", "2")
    assert not asked(user) and "out of date for Ada." in user.asked()[0]


def test_an_appeal_asks_through_a_score(user, open_sheet):
    open_sheet(["Total"])
    user.select("candidates", 2, "Written")
    user.do("correct")
    user.dialog().value.setText("8")
    user.dialog().reason.setText("Marked again")
    user.press("Correct")
    assert asked(user) == ["Cai"]
    reply(user, "2")
    assert not user.session.result.obstacle and user.session.undo_stack.count() == 1


def test_a_rank_that_it_reads_asks_for_whoever_was_passed_too(user, open_sheet):
    rows = zip(ROSTER.splitlines(), ["Place", 1, 2, 3], strict=True)
    open_sheet(["Place"], roster="".join(f"{row},{place}\n" for row, place in rows))
    user.edit("candidates", 2, "Written", "16")
    assert asked(user) == ["Ben", "Cai"]


def test_a_formula_over_the_whole_column_asks_for_everyone(user, open_sheet):
    open_sheet(more="worked_from_everyone = true")
    user.edit("candidates", 2, "Oral", "6")
    assert asked(user) == ["Ada", "Ben", "Cai"]


def test_a_new_row_is_asked_about_once_it_is_filled_in(user, open_sheet):
    open_sheet(["Oral", "Written"])
    user.tab("candidates")
    user.do("add")
    user.tab("candidates").table.commit_editor()
    user.edit("candidates", 3, "Name", "Dee")
    user.edit("candidates", 3, "Oral", "9")
    assert not asked(user) and user.session.result.doubts
    user.edit("candidates", 3, "Written", "9")
    assert asked(user) == ["Dee"]
    reply(user, "2")
    assert not user.session.result.obstacle


def test_a_reload_settles_it_only_if_the_file_has_the_new_mark(user, open_sheet):
    open_sheet()
    user.edit("candidates", 1, "Oral", "12")
    user.press("Decide later")
    for change, is_open in [(("5,6,7", "5,6,8"), True), (("10,10,6,20,2", "12,10,6,22,4"), False)]:
        Path("in.csv").write_text(ROSTER.replace(*change))
        user.do("reload")
        if user.dialog():
            user.dialog().ok.click()
            user.wait()
        assert bool(user.session.result.doubts) == is_open


def test_why_does_not_guess_what_such_a_mark_would_need(user, open_sheet):
    open_sheet(["Total"])
    user.select("ranking", 1, "Name")
    why = user.space.why
    user.choose(why.column, "Written")
    user.press("Work it out")
    assert "“Written” counts through “Bonus”" in why.answer.text()


def test_a_one_click_answer_asks_too(user, open_sheet):
    open_sheet(roster=ROSTER + "Dee,6,6,7,12,1\nEli,7,6,7,13,1\n")
    user.edit("candidates", 1, "Oral", "100")
    reply(user, "20")
    user.answer("Take it back")
    assert asked(user) == ["Ben"]
