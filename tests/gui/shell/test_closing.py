"""File > Close, and what can be done after it."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from gui.state.watching import Watching

ROSTER = "name,s\nAda,1\nBen,2\n"
RULES = "order = ['s desc']"


def is_welcoming(user):
    content = user.window.content
    return user.session.project is None and content.currentWidget() is content.welcome


def test_ctrl_w_returns_to_the_welcome_page_which_lists_the_file(user, qtbot):
    actions = user.window.menus.actions
    enabled = {name for name, action in actions.items() if action.isEnabled()}
    assert "close" not in enabled
    user.open(ROSTER, RULES)
    with qtbot.waitActive(user.window):
        user.window.activateWindow()
    qtbot.keyClick(user.space.ranking.table, Qt.Key.Key_W, Qt.KeyboardModifier.ControlModifier)
    user.wait()
    assert is_welcoming(user) and user.dialog() is None
    assert user.window.windowTitle() == "Cutline[*]" and not user.window.isWindowModified()
    assert not user.window.toolbar.rules_button.isVisible()
    assert enabled == {name for name, action in actions.items() if action.isEnabled()}
    assert QApplication.focusWidget().text() == "Open a file…"
    recent = user.window.content.welcome.recent
    recent.itemActivated.emit(recent.item(0))
    user.wait()
    assert user.cells("candidates", "name") == ["Ada", "Ben"]


def test_the_status_message_goes_with_the_work(user):
    user.open(ROSTER, RULES)
    user.do("save")
    user.pick("work.cutline")
    assert "Written to" in user.window.statusBar().currentMessage()
    user.do("close")
    assert user.window.statusBar().currentMessage() == ""


def test_it_asks_about_unsaved_work_which_includes_a_cell_being_typed(user, qtbot):
    user.open(ROSTER, RULES)
    table = user.select("candidates", 0, "s")
    qtbot.keyClick(table, Qt.Key.Key_F2)
    table.indexWidget(table.currentIndex()).setText("7")
    user.do("close")
    user.press("Cancel")
    assert user.cells("candidates", "s") == ["7", "2"]
    user.do("close")
    user.press("Save")
    user.dialog().reject()
    user.wait()
    assert user.cells("candidates", "s") == ["7", "2"]
    user.do("close")
    user.press("Save")
    user.pick("work.cutline")
    assert is_welcoming(user)
    user.window.menus.list_recent()
    user.window.menus.recent.actions()[0].trigger()
    user.wait()
    assert user.session.path.name == "work.cutline"
    assert user.cells("candidates", "s") == ["7", "2"]


def test_discarded_work_leaves_no_autosave_and_no_undo_step(user, qtbot):
    autosaves = user.desktop.autosave.folder()
    user.open(ROSTER, RULES)
    user.edit("candidates", 0, "s", "7")
    user.edit("candidates", 0, "s", "8")
    user.do("undo")
    qtbot.waitUntil(lambda: any(autosaves.glob("*.cutline")))
    user.do("close")
    user.press("Don't save")
    qtbot.waitUntil(lambda: not any(autosaves.glob("*.cutline")))
    actions = user.window.menus.actions
    assert not actions["undo"].isEnabled() and not actions["redo"].isEnabled()
    user.open("name,t\nCyd,3\n", name="other.csv")
    assert not actions["undo"].isEnabled() and not actions["redo"].isEnabled()
    user.edit("candidates", 0, "t", "4")
    qtbot.waitUntil(lambda: any(autosaves.glob("*.cutline")))
    user.do("undo")
    assert user.cells("candidates", "name", "t") == ["Cyd 3"] and not actions["undo"].isEnabled()


def test_the_files_are_no_longer_watched_until_they_are_opened_again(user):
    user.open(ROSTER, RULES)
    Path("in.csv").write_text(ROSTER + "Cyd,3\n")
    user.space.watching.check()
    assert "has changed on disk" in user.told()
    user.do("close")
    assert user.told() == "" and not user.window.findChildren(Watching)
    user.open(ROSTER, RULES)
    Path("in.csv").write_text(ROSTER + "Dee,44\n")
    user.space.watching.check()
    assert "has changed on disk" in user.told()


@pytest.mark.parametrize("action", ["publish", "reload", "add"])
def test_a_job_under_way_is_dropped_but_an_export_is_finished(user, action):
    user.open(ROSTER, RULES)
    with user.holding():
        user.window.saving.write_text(Path("out.txt").absolute())
        user.do(action)
        user.do("close")
        if user.dialog():
            user.press("Don't save")
    assert is_welcoming(user) and user.dialog() is None and user.told() == ""
    assert "Ben" in Path("out.txt").read_text()


def test_the_next_work_starts_afresh_and_keeps_the_view_menus_choices(user):
    user.open(ROSTER, RULES)
    user.do("why")
    user.tab("ranking").search.setText("Ada")
    user.do("close")
    user.open(ROSTER, RULES)
    assert user.cells("ranking", "name") == ["Ben", "Ada"] and not user.space.why.isVisible()
    assert user.window.menus.actions["clear"] in user.space.candidates.table.actions()
    user.do("close")
    user.do("language-ko")
    assert is_welcoming(user)
    user.open(ROSTER, RULES)
    user.do("close")
    assert is_welcoming(user)


def test_a_table_can_be_read_again_from_the_file_menu(user):
    user.open(ROSTER, RULES)
    user.window.menus.list_tables()
    user.window.menus.previews.actions()[0].trigger()
    user.wait()
    assert "in.csv" in user.dialog().windowTitle()
