"""The keys and the header of a table, used as in a spreadsheet."""

from functools import partial

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from core.project.removing import remove_column

RULES = "order = ['s desc']"
LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def scrolled(user):
    """The Ranking tab's table, scrolled until Rank and name are frozen."""
    headers = ",".join(f"mark {n}" for n in range(40))
    marks = ",1" * 40
    user.open(f"name,s,{headers}\nCai,3{marks}\nAda,2{marks}\nBen,1{marks}\n", RULES)
    table = user.tab("ranking").table
    table.horizontalScrollBar().setValue(table.horizontalScrollBar().maximum())
    assert table.frozen.shown == [0, 2]
    return table


def test_the_frozen_header_sorts_and_leaves_the_scroll(user, qtbot, scrolled):
    def names_after_click(x):
        qtbot.mouseClick(scrolled.frozen, LEFT, pos=QPoint(x, 10))
        assert scrolled.frozen.shown == [0, 2] and scrolled.horizontalScrollBar().value() > 1_000
        return "".join(name[0] for name in user.cells("ranking", "name"))

    assert [names_after_click(15) for _ in range(3)] == ["CAB", "BAC", "CAB"]
    assert names_after_click(scrolled.columnWidth(0) + 15) == "ABC"


@pytest.mark.parametrize(("button", "inset"), [(LEFT, 12), (Qt.MouseButton.RightButton, 40)])
def test_a_frozen_column_has_its_own_menu(user, qtbot, scrolled, button, inset):
    point = QPoint(scrolled.frozen.width() - inset, 10)
    qtbot.mouseClick(scrolled.frozen, button, pos=point)
    menu = QApplication.activePopupWidget()
    assert menu.x() == scrolled.frozen.mapToGlobal(QPoint(scrolled.columnWidth(0), 0)).x()
    next(action for action in menu.actions() if action.text() == "Hide").trigger()
    menu.close()
    user.wait()
    assert "name" not in [column.name for column in scrolled.model().columns]
    assert user.space.ranking.sorting is None


@pytest.mark.parametrize(
    ("removed", "left"), [("a", ["name", "s", "c"]), ("b", ["name", "s", "a", "c"])]
)
def test_hide_means_its_own_column_though_the_table_changed_under_the_menu(user, removed, left):
    user.open("name,s,a,b,c\nAda,1,x,y,z\n", RULES)
    tab = user.tab("candidates")
    section = [column.name for column in tab.model.columns].index("b")
    tab.table.header.menu_requested.emit(section, QPoint())
    menu = QApplication.activePopupWidget()
    user.session.apply("", partial(remove_column, name=removed))
    user.wait()
    next(action for action in menu.actions() if action.text() == "Hide").trigger()
    menu.close()
    user.wait()
    assert [column.name for column in tab.model.columns if column.name] == left


def test_every_arrow_is_at_the_right_end_of_its_column(user):
    user.open("name,s,note\nAda,1,x\n", RULES)
    header = user.tab("ranking").table.header
    for section in range(header.count()):
        end = header.sectionViewportPosition(section) + header.sectionSize(section)
        assert 0 < end - header.menu_button(section).right() < 8


@pytest.mark.parametrize("tab", ["candidates", "ranking"])
def test_backspace_clears_the_selected_cells_in_one_step(user, qtbot, tab):
    user.open("name,s,note\nAda,3,x\nBen,2,y\nCai,1,z\n", RULES)
    table = user.select(tab, 0, "note", last_row=1)
    qtbot.keyClick(table, Qt.Key.Key_Backspace)
    user.wait()
    assert user.cells(tab, "note") == ["", "", "z"]
    user.do("undo")
    assert user.cells(tab, "note") == ["x", "y", "z"]


def test_backspace_takes_one_letter_while_typing_and_no_rank(user, qtbot):
    user.open("name,s\nAda,3\nBen,2\n", RULES)
    table = user.select("ranking", 0, "name", last_row=1)
    qtbot.keyClick(table, Qt.Key.Key_F2)
    editor = table.indexWidget(table.currentIndex())
    editor.setText("Al")
    for _ in range(3):  # the last has no letter left to take
        qtbot.keyClick(editor, Qt.Key.Key_Backspace)
    assert editor.text() == ""
    qtbot.keyClick(editor, Qt.Key.Key_Escape)
    qtbot.keyClick(user.space.ranking.search, Qt.Key.Key_Backspace)
    qtbot.keyClick(user.select("ranking", 0, "Rank"), Qt.Key.Key_Backspace)
    assert "cannot be edited" in user.told() and not user.session.undo_stack.canUndo()
