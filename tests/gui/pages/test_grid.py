"""A spreadsheet user's habits in the tables."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLabel

ROSTER = "name,class,s,note\nAda,7A,92.4,x\nBen,7B,75.315,\nCai,7A,8,\nDee,7B,60,\n"
RULES = "order = ['s desc']"


def titles(tab):
    return [column.title.local() for column in tab.model.columns]


def test_columns_are_filtered_hidden_and_moved_without_changing_the_result(user):
    user.open(ROSTER, RULES)
    project = user.session.project
    user.column_menu("ranking", "class", "Filter…")
    user.dialog().search.setText("7b")
    user.press("Filter")
    user.column_menu("ranking", "class", "Hide")
    user.column_menu("ranking", "s", "Move left")
    tab = user.tab("ranking")
    tab.table.header.moveSection(4, 0)
    user.wait()
    assert titles(tab) == ["note", "Rank", "No.", "s", "name"]
    assert user.cells("ranking", "Rank", "name") == ["2 Ben", "3 Dee"]
    assert tab.table.header.visualIndex(0) == 0
    assert user.session.project.tables is project.tables
    assert user.session.project.rules is project.rules
    user.press("Show all")
    assert len(user.cells("ranking", "class")) == 4


def test_groups_are_headed_and_points_line_up(user):
    user.open(ROSTER, RULES + "\ngroup_by = ['class']")
    tab = user.tab("ranking")
    assert tab.table.headings.texts == {0: "Class: 7A", 2: "Class: 7B"}
    assert tab.table.rowHeight(2) > tab.table.rowHeight(1)
    at = titles(tab).index("s")
    assert [tab.model.padding(row, at) for row in range(4)] == ["00", ".000", "", ".000"]
    tab.sort_by(at)
    assert not tab.table.headings.texts and tab.table.rowHeight(2) == tab.table.rowHeight(1)


def test_the_rank_and_name_stay_in_view(user, qtbot):
    marks = ",".join(f"mark {n}" for n in range(40))
    user.open(f"name,s,{marks}\nAda,2{',1' * 40}\nBen,1{',1' * 40}\n", RULES)
    tab = user.tab("ranking")
    table, bar = tab.table, tab.table.horizontalScrollBar()
    assert not table.frozen.isVisible()
    bar.setValue(bar.maximum())
    assert [titles(tab)[at] for at in table.frozen.shown] == ["Rank", "name"]
    point = QPoint(5, table.viewport().y() + table.rowViewportPosition(1) + 5)
    qtbot.mouseClick(table.frozen, Qt.MouseButton.LeftButton, pos=point)
    assert table.currentIndex().row() == 1 and bar.value() == bar.maximum()
    table.scrollTo(table.model().index(0, 10))
    assert table.columnViewportPosition(10) >= table.frozen.width()


def test_fill_down_is_one_undo_step(user):
    user.open(ROSTER, RULES)
    user.select("candidates", 0, "note", last_row=2)
    user.do("fill")
    user.select("candidates", 3, "class")
    user.do("fill")
    assert user.cells("candidates", "class", "note") == ["7A x", "7B x", "7A x", "7A"]
    user.do("undo")
    user.do("undo")
    assert user.cells("candidates", "note") == ["x", "", "", ""]


def test_faults_with_one_cause_offer_their_fix(user):
    user.open("name,a,b\nAda,abs,1\nBen,ABS,DNF\nCai,3,abs\n", "order = ['sum(a, b) desc']")

    def said():
        return [one.text() for one in user.space.problems.findChildren(QLabel) if one.isVisible()]

    assert "“DNF” is in 1 cell." in said() and any("is in 3 cells" in text for text in said())
    user.press("Count as 0", nth=1)
    user.press("Leave out of the total")
    assert user.cells("ranking", "name") == ["Cai", "Ada", "Ben"]


def test_the_tie_dialog_says_which_seats_are_held(user):
    team = "team = [{ name = 'A', size = 2, at_least = [{ count = 1, where = \"sex = 'F'\" }] }]"
    user.open("name,sex,s\nAl,M,9\nBo,M,9\nCy,F,1\n", f"{RULES}\n{team}")
    user.tab("teams")
    user.press("Decide…")
    texts = "".join(one.text() for one in user.dialog().findChildren(QLabel))
    assert "1 seat is held for someone where sex is “F”." in texts
