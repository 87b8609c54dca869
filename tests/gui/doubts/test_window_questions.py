"""The questions that only the window raises, and what any open question holds back."""

from functools import partial
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QMouseEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QPushButton

from core.project import edits
from gui.commands.maximum import MaximumDialog

MARKS = "name,p1,p2\nAda,7,5\nBen,3,7\nCai,0,2\nDee,6,1\nEli,5,4\nFay,2,2\n"
TOTAL = "order = ['t desc']\nscore = [{ name = 't', formula = 'sum(p1:p2)' }]"


def reopen(user):
    user.do("save")
    user.pick("p.cutline")
    user.do("open")
    user.pick("p.cutline")


def reload(user, text):
    Path("in.csv").write_text(text)
    user.do("reload")
    user.press("Reload")


def test_nothing_goes_out_under_a_guessed_rule(user):
    user.open(MARKS)
    assert user.asked() == ["This file has no rules yet. Is it to be ranked by the sum of p1, p2?"]
    assert user.cells("ranking", "name")[0] == "Ada" and user.space.ranking.provisional.isVisible()
    for command in ("export", "publish", "print"):
        user.window.notices.dismiss("error")
        user.do(command)
        assert user.dialog() is None and "First answer the questions" in user.told()
    user.tab("charts")
    user.press("Save chart…")
    assert user.dialog() is None
    assert user.tab("output").model.lines is None

    user.answer("Yes, use these rules")
    assert user.asked() == [] and user.tab("output").model.lines.count == 7
    assert not user.tab("ranking").provisional.isVisible()
    user.do("export")
    assert user.dialog(QFileDialog)


def test_accepting_a_guessed_rule_is_one_step_and_is_kept(user):
    user.open(MARKS)
    reopen(user)
    user.answer("Yes, use these rules")
    user.do("undo")
    assert len(user.asked()) == 1
    user.do("redo")
    user.do("save")
    user.do("open")
    user.pick("p.cutline")
    reload(user, MARKS + "Gus,1,1\n")
    assert user.asked() == [] and len(user.cells("ranking")) == 7


def test_choosing_an_order_answers_it_but_mending_cells_does_not(user):
    user.open(MARKS + "Gus,abs,1\n")
    user.press("Count as 0")
    user.column_menu("candidates", "p1", "Rename…")
    user.dialog().setTextValue("first")
    user.dialog().accept()
    user.wait()
    assert "sum of first, p2" in user.asked()[0]
    user.column_menu("candidates", "p2", "Rank by this", "highest first")
    assert user.asked() == []


def test_a_built_in_rule_that_passes_over_marks_is_only_proposed(user):
    user.open("name,korean,english,math,science\nAda,90,100,100,100\nBen,91,20,30,10\n")
    assert "built-in rules" in user.asked()[0] and user.cells("ranking", "name") == ["Ben", "Ada"]
    user.answer("Start without them")
    assert "no rules yet" in user.asked()[0] and user.cells("ranking", "name") == ["Ada", "Ben"]


def test_the_first_problem_is_asked_nothing(user):
    user.open("id,name,korean,english,math\n1,Bo,80,60,50\n2,Al,80,60,100\n")
    assert user.asked() == [] and not user.space.problems.isVisible()


def test_a_mark_far_outside_its_column_is_asked_about(user):
    user.open(MARKS, TOTAL)
    user.edit("candidates", 4, "p1", "55")
    assert user.asked() == [
        "A mark typed in “p1” is far outside the others: 55 for Eli. Is it right?"
    ]
    user.tab("ranking")
    user.answer("Correct it")
    assert user.space.candidates.table.currentIndex().data() == "55"
    user.answer("Take it back")
    assert user.asked() == [] and user.cells("candidates", "p1")[4] == "5"


def test_keeping_a_far_mark_covers_only_that_mark(user):
    user.open(MARKS, TOTAL)
    user.edit("candidates", 4, "p1", "55")
    user.answer("Yes, keep it")
    user.do("undo")
    assert len(user.asked()) == 1
    user.do("redo")
    reopen(user)
    reload(user, MARKS.replace("Ada", "Gus,1,1\nAda"))
    assert user.asked() == [] and user.cells("ranking", "name")[0] == "Eli"
    user.edit("candidates", 0, "p2", "-3")
    assert "-3 for Gus" in user.asked()[0]
    user.select("candidates", 0, "name")
    user.do("withdraw")
    assert user.asked() == []


@pytest.mark.parametrize("mark", ["0", "7", "12", ""])
def test_a_usual_mark_is_not(user, mark):
    user.open(MARKS, TOTAL)
    user.edit("candidates", 4, "p1", mark)
    assert user.asked() == []


def test_a_slip_in_a_column_that_was_typed_in_whole_is_found(user):
    user.open("name,s\n" + "".join(f"{name},\n" for name in "ABCDEF"), "order = ['s desc']")
    for row, mark in enumerate(["61", "850", "70", "45", "88", "93"]):
        user.edit("candidates", row, "s", mark)
    assert "850 for B" in user.asked()[0]


def test_a_maximum_is_set_for_several_columns_at_once(user):
    user.open(MARKS, TOTAL)
    user.column_menu("candidates", "p1", "Highest possible mark…")
    user.dialog(MaximumDialog).maximum.setText("7")
    user.press("Tick all")
    user.press("Set")
    user.edit("candidates", 0, "p2", "8")
    assert "above the maximum, 7" in str(user.session.result.error) and user.asked() == []
    user.do("undo")
    user.do("undo")
    assert user.session.project.rules.columns == ()


def test_a_second_slip_does_not_excuse_the_first(user):
    user.open(MARKS, TOTAL)
    user.edit("candidates", 4, "p1", "55")
    user.edit("candidates", 3, "p1", "66")
    [question] = user.asked()
    assert "55 for Eli" in question and "66 for" in question


RACE = "Name,Club,Time\nAnn,North,58:02\nBob,South,59:10\nCid,North,52:02\nDee,South,55:40\n"


def test_ranking_within_groups_does_not_accept_the_guess(user):
    user.open(RACE)
    asked = ["This file has no rules yet. Is it to be ranked by “Time”, lowest first?"]
    assert user.asked() == asked
    user.column_menu("ranking", "Club", "Rank within each of these")
    assert user.asked() == asked and user.cells("ranking", "Name") == ["Cid", "Dee", "Ann", "Bob"]


@pytest.mark.parametrize(
    ("old", "new", "stays"),
    [
        ("order =", "group_by = ['name']\norder =", True),
        ("order =", "team = [{ name = 'T', size = 1 }]\norder =", True),
        ("order =", "standing = [{ name = 'S', order = ['p1 asc'] }]\norder =", True),
        ("[[score]]", "[[score]]\nname = 'twice'\nformula = '2 * p1'\n[[score]]", True),
        ("total", "Points", True),
        ("p1, p2", "p1,p2", True),
        ("p1, p2", "p1, 2 * p2", False),
        ("desc", "asc", False),
        ("order =", "split = { into = 2 }\norder =", False),
    ],
)
def test_only_a_change_of_the_order_answers_it(user, old, new, stays):
    user.open(MARKS)
    asked, source = user.asked(), user.session.project.rules.source
    assert old in source
    user.session.apply("Edit", partial(edits.change_rules, source=source.replace(old, new)))
    user.wait()
    assert user.asked() == (asked if stays else [])


@pytest.mark.parametrize(
    ("text", "proposed", "first"),
    [
        ("Name,Lap 1,Lap 2\nAnn,5:02,5:10\nBob,4:30,5:31\n", "Lap 1, Lap 2, lowest first?", "Bob"),
        ("Name,Grade\nAnn,B\nBob,A\nCid,C\n", "“Grade”, from A to Z?", "Bob"),
        ("Name,Town\nBob,Ayr\nAnn,Rye\n", "“Name”, from A to Z?", "Ann"),
    ],
)
def test_a_file_with_no_numbers_gets_a_fitting_guess(user, text, proposed, first):
    user.open(text)
    assert user.asked()[0].endswith(proposed) and user.cells("ranking", "Name")[0] == first


@pytest.mark.parametrize("tab", ["ranking", "teams"])
def test_only_the_roster_s_cells_are_copied_under_a_question(user, tab):
    user.open(MARKS, f"{TOTAL}\nteam = [{{ name = 'T', size = 2 }}]")
    user.edit("candidates", 0, "p1", "55")
    clipboard = QGuiApplication.clipboard()
    user.select(tab, 0, "name")
    user.do("copy")
    assert clipboard.text().strip() == "Ada"
    user.tab(tab).table.selectAll()
    user.do("copy")
    assert clipboard.text().strip() == "Ada" and "First answer the questions" in user.told()
    user.answer("Yes, keep it")
    user.tab(tab).table.selectAll()
    user.do("copy")
    assert "Ben" in clipboard.text()


def test_the_second_half_of_a_double_click_answers_nothing(user):
    user.open(MARKS)
    button = user.space.problems.questions.banners[0].findChild(QPushButton)
    point, left = button.rect().center().toPointF(), Qt.MouseButton.LeftButton
    for kind in (QMouseEvent.Type.MouseButtonDblClick, QMouseEvent.Type.MouseButtonRelease):
        event = QMouseEvent(kind, point, point, left, left, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(button, event)
    user.wait()
    assert len(user.asked()) == 1
    user.qtbot.mouseClick(button, left)
    user.wait()
    assert user.asked() == []


def test_a_missing_time_is_never_offered_as_0(user):
    user.open("Name,Lap 1,Lap 2\nAnn,5:02,5:10\nBob,4:30,DNF\nCid,,5:00\nDee,5:20,5:30\n")
    titles = [button.text() for button in user.space.problems.findChildren(QPushButton)]
    assert "Count as 0" not in titles
    for _ in ("DNF", "the empty cell"):
        user.press("Do not rank them")
    assert user.cells("ranking", "Name", "total")[0] == "Ann 10:12"
