import os
from pathlib import Path

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMessageBox

from gui.widgets.look import LOOK

ROSTER = "name,s,u\nKim,5,1\nAda,9,2\nKim,7,3\nBen,8,4\n"
RULES = (
    "order = ['s desc']\n"
    "team = [{ name = 'A', size = 2 }]\n"
    "band = [{ name = 'Gold', when = 'rank() = 1' }]"
)


@pytest.fixture
def jury(user):
    user.open(ROSTER, RULES)
    return user


def test_an_appeal_in_a_filtered_view_reaches_the_right_namesake(jury, qtbot):
    tab = jury.tab("ranking")
    qtbot.keyClicks(tab.search, "kim")
    qtbot.waitUntil(lambda: tab.model.rowCount() == 2)
    jury.edit("ranking", 1, "s", "10")
    assert "Entered “A”: Kim. Left “A”: Ben. Entered “Gold”: Kim. Left “Gold”: Ada." in jury.told()
    assert tab.model.index(0, 0).data(LOOK).moved == 3 and tab.table.currentIndex().row() == 0
    assert jury.cells("candidates", "s") == ["10", "9", "7", "8"]
    jury.do("log")
    log = jury.dialog().table.model()
    assert [log.index(0, at).data() for at in range(1, 6)] == [
        "Cell edited",
        "1 Kim",
        "s",
        "5",
        "10",
    ]
    jury.press("Close")
    assert jury.window.menus.actions["undo"].text() == "Undo: Edit s"
    jury.do("undo")
    assert jury.cells("candidates", "s")[0] == "5" and not jury.session.is_unsaved


def test_withdrawing_keeps_the_row_and_removing_warns(jury):
    jury.select("ranking", 0, "name")
    jury.do("withdraw")
    assert jury.cells("ranking", "Rank", "No.", "name")[-1] == "2 Ada"
    jury.do("remove")
    assert "renumbered" in jury.dialog(QMessageBox).text()
    jury.press("Remove")
    assert jury.cells("candidates", "No.", "name") == ["1 Kim", "2 Kim", "3 Ben"]


def test_an_empty_roster_is_filled_by_pasting_in_one_step(user):
    user.do("new")
    user.do("add")
    QGuiApplication.clipboard().setText("Ada\t7\r\n'=Ben\t9\r\n")
    user.do("paste")
    assert user.cells("ranking", "name") == ["=Ben", "Ada"]
    user.do("undo")
    assert user.cells("candidates") == ["1"]


def test_the_why_panel_explains_compares_and_works_out(jury):
    why = jury.space.why
    jury.select("ranking", 2, "name")
    assert "Behind Ben: 7 against 8" in why.text.toPlainText()
    jury.press("Work it out")
    assert "s would have to be 9" in why.answer.text()
    jury.select("ranking", 0, "name", last_row=1)
    assert "Ada: Ahead of Ben: 9 against 8" in why.text.toPlainText()


class TestTies:
    @pytest.fixture
    def dialog(self, jury):
        jury.edit("candidates", 2, "s", "8")
        jury.do("export")
        assert "undecided" in jury.told() and not jury.dialog() and not jury.cells("output")
        jury.press("Decide…", jury.tab("teams"))
        return jury.dialog()

    def members(self, jury):
        jury.press("Decide")
        return [row for row in jury.cells("ranking", "name", "Team") if row.endswith(" A")]

    def test_by_a_tie_break(self, jury, dialog):
        dialog.by_rule.click()
        jury.choose(dialog.key, "u")
        assert self.members(jury) == ["Ada A", "Ben A"]
        assert jury.tab("ranking").model.index(1, 4).data(LOOK).broke_tie

    @pytest.mark.parametrize(("way", "count"), [("take_all", 3), ("take_none", 1)])
    def test_by_all_or_none(self, jury, dialog, way, count):
        getattr(dialog, way).click()
        assert len(self.members(jury)) == count

    def test_by_hand_with_a_reason_until_it_lapses(self, jury, dialog):
        jury.press("Move down")
        assert not dialog.ok.isEnabled()
        dialog.reason.setText("Play-off")
        assert self.members(jury) == ["Ada A", "Ben A"]
        assert "Reason: Play-off" in jury.cells("teams", "Why")[1]
        jury.edit("candidates", 0, "s", "8")
        assert (
            "lapsed" in str(jury.space.problems.problems[0]) and "needs a decision" in jury.told()
        )

    def test_by_lot(self, jury, dialog):
        dialog.by_lot.click()
        dialog.seed.setText("42")
        dialog.reason.setText("Lots")
        assert len(self.members(jury)) == 2
        assert jury.session.project.decisions[0].seed == "42"


def test_closing_asks_and_the_project_opens_again(jury, start):
    jury.edit("candidates", 0, "s", "10")
    jury.window.close()
    jury.press("Cancel")
    assert jury.window.isVisible()
    jury.window.close()
    jury.press("Save")
    jury.pick("work.cutline")
    assert not jury.window.isVisible()
    Path("in.csv").unlink()
    assert start("work.cutline").cells("ranking", "s")[0] == "10"


def test_a_project_changed_on_disk_is_not_overwritten_unasked(jury):
    jury.do("save")
    jury.pick("work.cutline")
    Path("work.cutline").write_text("someone else's")
    jury.edit("candidates", 0, "s", "1")
    jury.do("save")
    jury.press("Cancel")
    assert Path("work.cutline").read_text() == "someone else's"
    jury.do("save")
    jury.press("Overwrite")
    assert Path("work.cutline").read_bytes().startswith(b"PK")


def test_a_changed_source_is_offered_and_shows_who_moved(jury):
    Path("in.csv").write_text(ROSTER.replace("Kim,7", "Kim,77"))
    os.utime("in.csv", (1, 1))
    jury.space.watching.check()
    jury.wait()
    jury.press("Reload…")
    jury.press("Reload")
    assert "Left “A”: Ben." in jury.told()
    jury.do("undo")
    assert jury.cells("candidates", "s")[2] == "7"


def test_a_save_that_ends_after_an_opening_does_not_give_its_path_away(jury):
    jury.do("save")
    jury.pick("one.cutline")
    Path("two.txt").write_text("1\nZed 1 1 1\n")
    jury.window.opening.open_files(["two.txt"])
    jury.do("save")
    assert jury.cells("output") == ["Zed"] and jury.session.path is None


def test_rules_opened_with_a_project_are_logged(jury):
    jury.do("save")
    jury.pick("work.cutline")
    Path("other.toml").write_text("format = 1\norder = ['u asc']\n")
    jury.window.opening.open_files(["work.cutline", "other.toml"])
    jury.wait()
    assert [entry.action for entry in jury.session.project.log] == ["rules"]


@pytest.mark.parametrize(("tab", "title"), [("candidates", "u"), ("ranking", "s")])
def test_del_after_a_paste_clears_only_the_pasted_cells(jury, tab, title):
    jury.select(tab, 0, title, last_row=1)
    QGuiApplication.clipboard().setText("1")  # in the ranking, this moves them to the bottom
    jury.do("paste")
    jury.do("clear")
    assert jury.cells("candidates", "name") == ["Kim", "Ada", "Kim", "Ben"]
    assert jury.cells("candidates", title).count("") == 2


def test_a_selection_from_another_tab_is_one_column_wide(jury):
    jury.select("candidates", 0, "u", last_row=2)
    assert len(jury.tab("ranking").table.selected_spans()[1]) == 1
