"""Reloading a changed file in the window."""

from pathlib import Path

import pytest

from gui.commands.reload_dialog import ReloadDialog

RULES = "order = ['s desc']\nteam = [{ name = 'A', size = 1 }]"


def answer(user, number, words):
    box = list(user.dialog().questions.boxes.values())[number]
    box.setCurrentIndex(next(at for at in range(box.count()) if words in box.itemText(at)))
    user.wait()


def listed(table):
    columns = [at for at in range(table.columnCount()) if not table.isColumnHidden(at)]
    return [
        " ".join(table.item(row, at).text() for at in columns) for row in range(table.rowCount())
    ]


@pytest.fixture
def jury(user):
    user.open("name,s\nAda,5\nBen,6\nCai,7\n", RULES)
    user.edit("candidates", 0, "s", "4")
    user.select("candidates", 1, "name")
    user.do("withdraw")
    return user


def test_a_reload_shows_its_changes_first_asks_and_is_one_undo_step(jury):
    before = jury.session.project
    Path("in.csv").write_text("name,s\nCai,2\nBenjamin,9\nAda,3\nDee,1\n")
    jury.space.watching.check()
    jury.wait()
    jury.press("Reload…")
    dialog = jury.dialog(ReloadDialog)
    assert jury.session.project is before and not dialog.ok.isEnabled()
    assert len(dialog.questions.boxes) == 2
    answer(jury, 0, "Now Benjamin")
    assert not dialog.ok.isEnabled()
    answer(jury, 1, "Take the file's: “3”")
    assert "1 new candidate: Dee." in dialog.summary.text()
    assert listed(dialog.cells) == [
        "Cai s 7 2",
        "Benjamin name Ben Benjamin",
        "Benjamin s 6 9",
        "Ada s 4 3",
    ]
    assert listed(dialog.moves) == ["Ada 2 1 · A", "Cai 1 · A 2"]
    jury.press("Reload")
    assert jury.cells("ranking", "Rank", "name") == ["1 Ada", "2 Cai", "3 Dee", "Benjamin"]
    jury.do("undo")
    assert jury.session.project is before


def test_the_offer_to_reload_comes_back_after_cancelling(jury):
    Path("in.csv").write_text("name,s\nCai,2\nBen,6\nAda,5\n")
    for button in ("Cancel", "Reload"):
        jury.space.watching.check()
        jury.wait()
        jury.press("Reload…")
        jury.press(button)
    assert jury.cells("ranking", "name", "s") == ["Ada 4", "Cai 2", "Ben 6"]


def test_cancelling_changes_nothing_and_the_menu_reloads_later(jury):
    before = jury.session.project
    Path("in.csv").write_text("name,s\nCai,2\nBen,6\nAda,1\n")
    jury.do("reload")
    jury.press("Cancel")
    assert jury.session.project is before
    jury.do("reload")
    jury.press("Take the suggested answers")
    jury.press("Reload")
    assert jury.cells("ranking", "Rank", "name", "s") == ["1 Ada 4", "2 Cai 2", "Ben 6"]


def test_a_row_given_to_a_second_candidate_is_taken_from_the_first(jury):
    Path("in.csv").write_text("name,s\nCai,7\nXia,5\n")
    jury.do("reload")
    answer(jury, 0, "Now Xia")
    answer(jury, 1, "Now Xia")
    assert [box.currentIndex() >= 0 for box in jury.dialog().questions.boxes.values()] == [
        False,
        True,
    ]
    assert not jury.dialog().ok.isEnabled()


def test_many_questions_come_a_page_at_a_time(user):
    user.open("name,s\n" + "".join(f"P{at},1\n" for at in range(60)), RULES)
    user.select("candidates", 0, "s", last_row=59)
    user.do("clear")
    Path("in.csv").write_text("name,s\n" + "".join(f"P{at},{at + 2}\n" for at in range(60)))
    user.do("reload")
    for number in [*range(50), *range(10)]:
        answer(user, number, "Take the file's")
    user.press("Reload")
    assert user.cells("ranking", "name", "s")[0] == "P59 61"


@pytest.mark.parametrize("data", [b"", b"PK\x03\x04cut short", b"name,s\nAda,1,2,3\n", None])
def test_a_file_that_cannot_be_read_leaves_the_work_as_it_was(jury, data):
    before = jury.session.project
    Path("in.csv").unlink()
    if data is not None:
        Path("in.csv").write_bytes(data)
    jury.do("reload")
    assert jury.dialog() is None and jury.session.project is before
    assert "Nothing was reloaded" in jury.told() and "in.csv" in jury.told()


def test_a_mark_that_has_come_in_is_suggested_over_the_dash_that_stood_for_it(user):
    rules = "order = ['s desc']\nblanks.meanings = { '-' = 'skip' }"
    user.open("name,s\nAda,\nBen,6\nCai,\n", rules)
    for row, text in enumerate(["-", "-", "3"]):
        user.edit("candidates", row, "s", text)
    Path("in.csv").write_text("name,s\nAda,18\nBen,7\nCai,4\n")
    user.do("reload")
    user.press("Take the suggested answers")
    user.press("Reload")
    assert user.cells("candidates", "s") == ["18", "-", "3"]


def test_a_changed_maximum_or_weight_is_a_change(user):
    sheet = "name,s,t\nMax marks,{},10\nWeight,1,{}\nAda,18,1\nBen,6,2\n"
    user.open(sheet.format(20, 1), RULES)
    Path("in.csv").write_text(sheet.format(40, 2))
    user.do("reload")
    maximum, weight = user.dialog().summary.text().splitlines()
    assert maximum.startswith("The file's maximum for “s” changes from 20 to 40.")
    assert weight == "The file's weight for “t” changes from 1 to 2."
