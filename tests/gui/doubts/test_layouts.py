"""The doubts about the header and the sheets, in the preview and in the problem bar."""

from pathlib import Path

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox

from gui.commands.preview import PreviewDialog
from gui.commands.sheet_grid import CANDIDATE, FIRST_CELL, HEADER
from tests.core.readers.books import workbook
from tests.gui.commands.test_opening import tick

BARE = "Ada,7A,61\nBen,7B,75\nCai,7A,68\nDee,7B,52\n"
TURNED = "Name,Ada,Ben,Cai\nClass,7A,7B,7A\nScore,61,75,68\n"
CLASSES = {"7A": "name,Maths\nAda,70\nBen,75", "7B": "name,Math\nCai,98\nDee,50"}
MATHS = "order = ['Maths desc']"


def kinds(user):
    return [doubt.kind for doubt in user.session.result.doubts if doubt.kind]


def previewed(user):
    return [banner.text.text() for banner in user.dialog(PreviewDialog).banners]


def names(user, title):
    return user.cells("candidates", title)


def open_book(user, sheets, rules=MATHS, **settings):
    user.open(Path(workbook(sheets, **settings)).read_bytes(), rules, "in.xlsx")


def reload(user):
    user.window.reloading.reload_all()
    user.wait()
    if not user.dialog().ok.isEnabled():
        user.press("Take the suggested answers")
    user.press("Reload")


def stays_answered(user, kind, change):
    """Through undo and redo, saving and reopening, and a reload after `change`."""
    assert kinds(user) == []
    user.do("undo")
    assert kinds(user) == [kind]
    user.do("redo")
    user.do("save")
    user.pick("work.cutline")
    user.window.opening.open_files(["work.cutline"])
    user.wait()
    assert kinds(user) == []
    change()
    reload(user)
    assert kinds(user) == []


def writing(text):
    return lambda: Path("in.csv").write_text(text)


def test_the_preview_asks_and_reads_again_with_no_header(user):
    user.open(BARE)
    assert previewed(user) == [
        "“Ada, 7A, 61” at the top of in.csv looks like a candidate. Is it the header?"
    ]
    preview = user.dialog()
    user.press("No header", preview.banners[0])
    assert preview.no_header.isChecked() and not previewed(user)
    assert preview.summary.text() == "4 candidates"
    tick(user, 0, HEADER)
    assert not preview.no_header.isChecked() and not previewed(user)
    user.press("No header")
    user.press("Open")
    assert user.cells("ranking", "A")[:3] == ["Ben", "Cai", "Ada"] and kinds(user) == []


def test_the_preview_turns_a_sheet_and_labels_it_as_the_file_is(user):
    user.open(TURNED, "order = ['Score desc']")
    preview = user.dialog()
    user.press("Candidates are columns", preview.banners[0])
    assert preview.grid.item(2, FIRST_CELL).text() == "Ben" and not previewed(user)
    assert preview.grid.verticalHeaderItem(2).text().strip() == "C"
    tick(user, 3, CANDIDATE)
    user.press("Open")
    assert user.cells("ranking", "Name") == ["Ben", "Ada"] and not user.asked()


def test_the_header_can_be_confirmed_in_the_preview(user):
    user.open(BARE)
    user.press("It is the header")
    user.press("Open")
    assert names(user, "Ada") == ["Ben", "Cai", "Dee"] and kinds(user) == []
    Path("in.csv").write_text(f"{BARE}Eli,7A,3\n")
    reload(user)
    assert kinds(user) == []


@pytest.mark.parametrize("text", ["Name,1,2,3\nAda,1,0,3\nBen,2,2,1\n", "Land,2024\nX,5\nY,7\n"])
def test_a_header_of_figures_opens_at_once(user, text):
    user.open(text)
    assert not user.dialog() and kinds(user) == []


def test_no_header_in_the_problem_bar_guesses_the_rules_again(user):
    user.open(BARE)
    asked = previewed(user)
    user.press("Open")
    assert asked[0] in user.asked()
    user.answer("No header")
    assert user.cells("ranking", "A")[:3] == ["Ben", "Cai", "Ada"]
    assert user.session.project.are_rules_guessed
    stays_answered(user, "header", writing(f"Eli,7A,99\n{BARE}"))
    assert user.cells("ranking", "A")[:2] == ["Eli", "Ben"]


def test_candidates_are_columns_in_the_problem_bar(user):
    rules = "order = ['Score desc']\ngroup_by = ['Class']\nblanks = { means = 'zero' }"
    user.open(TURNED.replace("75", ""), rules)
    user.press("Open")
    user.answer("Candidates are columns")
    assert user.cells("ranking", "Name") == ["Cai", "Ada", "Ben"]
    stays_answered(user, "header", writing(TURNED.replace("61", "99")))
    assert user.cells("ranking", "Name") == ["Ada", "Cai", "Ben"]


@pytest.mark.parametrize(
    ("text", "button", "changed"),
    [
        (BARE, "It is the header", f"{BARE}Eli,7A,99\n"),
        (TURNED, "Candidates are rows", TURNED.replace("61", "62")),
    ],
)
def test_the_shown_layout_can_be_kept(user, text, button, changed):
    user.open(text)
    user.press("Open")
    user.answer(button)
    stays_answered(user, "header", writing(changed))


def test_an_open_doubt_outlives_a_reload_and_another_first_row_is_asked_about(user):
    user.open("Ada,Chess\nBen,Art\nCai,Chess\n")
    user.press("Open")
    Path("in.csv").write_text("Ada,Chess\nBen,Art\nCai,Chess\nDee,Art\n")
    reload(user)
    assert kinds(user) == ["header"]
    user.answer("It is the header")
    Path("in.csv").write_text("Eli,Chess\nBen,Art\nCai,Chess\nDee,Art\n")
    reload(user)
    assert kinds(user) == ["header"]


@pytest.mark.parametrize("work", ["edit", "withdraw"])
def test_reading_again_never_loses_work(user, work):
    user.open(BARE)
    user.press("Open")
    if work == "edit":
        user.edit("candidates", 0, "61", "76")
    else:
        user.select("candidates", 0, "61")
        user.do("withdraw")
    before = user.session.project
    user.answer("No header")
    assert "would lose your changes" in user.told() and user.session.project is before
    user.do("undo")
    user.answer("No header")
    assert names(user, "A")[0] == "Ada"


def test_a_changed_or_missing_file_is_not_read_again(user):
    user.open(BARE)
    user.press("Open")
    Path("in.csv").write_text(f"{BARE}Eli,7A,1\n")
    user.answer("No header")
    assert "in.csv has changed. Reload it" in user.told()
    Path("in.csv").unlink()
    user.answer("No header")
    assert "cannot be read" in user.told() and kinds(user) == ["header"]


def test_pasted_cells_are_answered_in_the_preview(user):
    QGuiApplication.clipboard().setText(BARE.replace(",", "\t"))
    user.window.opening.paste_roster()
    user.wait()
    user.press("Open")
    user.answer("No header")
    assert "Paste them again" in user.told()


def test_the_layout_can_be_changed_later_in_the_preview(user):
    user.open("Name,Ada,Ben\nMaths,3,4\nArt,5,1\n")
    user.window.reloading.reimport(0)
    user.wait()
    user.press("Candidates are columns")
    user.press("Reload")
    assert user.cells("ranking", "Name", "total") == ["Ada 8", "Ben 5"]


def test_a_row_in_doubt_is_answered_in_the_preview(user):
    def hide(sheet):
        sheet.row_dimensions[3].hidden = True

    sheets = {"7A": "name,Maths\nAda,7\nBen,75\nCai,11", "7C": "name,Maths\nEli,1\nFay,2"}
    open_book(user, sheets, change=hide)
    [banner] = user.dialog().banners
    assert "Ben" in banner.text.text()
    user.press("Not a candidate", banner)
    assert not previewed(user)
    user.press("Open")
    assert names(user, "name") == ["Ada", "Cai", "Eli", "Fay"] and not user.asked()


def test_the_preview_shows_each_block(user):
    user.open("7Ä,,7B,\nname,s,name,s\nZoë,5,Dee,9\nBjörn,7,Léa,1\n".encode("cp1252"))
    preview = user.dialog()
    user.choose(preview.encoding, "cp1252")
    assert preview.summary.text().endswith("Lists side by side: 7Ä, 7B")
    user.choose(preview.block, 1)
    tick(user, 3, CANDIDATE)
    user.press("Open")
    assert user.cells("ranking", "name", "Sheet") == ["Dee 7B", "Björn 7Ä", "Zoë 7Ä"]


def changed_classes(**more):
    return lambda: workbook({**CLASSES, "7A": CLASSES["7A"] + "\nEli,1", **more})


def test_a_sheet_that_nearly_fits_is_read_too(user):
    open_book(user, CLASSES)
    assert user.asked() == [
        "The sheet “7B” is left out, as it has “Math” in place of “Maths”. Should it be read too, "
        "taking the one for the other?"
    ]
    user.answer("Read it too")
    assert user.cells("ranking", "name", "Sheet") == ["Cai 7B", "Ben 7A", "Ada 7A", "Dee 7B"]
    stays_answered(user, "sheet", changed_classes())
    assert len(names(user, "name")) == 5


def test_a_sheet_is_left_out_and_a_new_one_is_asked_about(user):
    open_book(user, CLASSES)
    user.answer("Leave it out")
    stays_answered(user, "sheet", changed_classes())
    changed_classes(**{"7C": "name,Mathes\nFay,3"})()
    reload(user)
    [question] = user.asked()
    assert "“7C”" in question and names(user, "name") == ["Ada", "Ben", "Eli"]


def test_a_sheet_in_doubt_stays_so_until_its_header_is_corrected(user):
    open_book(user, CLASSES)
    changed_classes()()
    reload(user)
    assert kinds(user) == ["sheet"]
    changed_classes(**{"7B": "name,Maths\nCai,98"})()
    user.window.reloading.reload_all()
    user.wait()
    user.choose(user.dialog().questions.findChild(QComboBox), "add")
    user.press("Reload")
    assert names(user, "name") == ["Ada", "Ben", "Eli", "Cai"] and kinds(user) == []


@pytest.mark.parametrize(
    ("button", "count", "left"),
    [("Read it too", 6, []), ("Leave it out", 4, []), (None, 4, ["sheet"])],
)
def test_the_preview_asks_about_a_sheet(user, button, count, left):
    open_book(user, {**CLASSES, "7C": "name,Maths\nEli,60\nFay,55"})
    assert "“7B” is left out" in previewed(user)[0]
    if button:
        user.press(button)
        assert not previewed(user)
    user.press("Open")
    assert len(user.cells("ranking", "name")) == count and kinds(user) == left


@pytest.mark.parametrize(
    ("button", "expected"), [("Use it", ["Ada", "Ben"]), ("Read “7B” instead", ["Cai", "Dee"])]
)
def test_a_hidden_sheet(user, button, expected):
    open_book(user, CLASSES, hidden=["7A"])
    workbook({**CLASSES, "7A": "name,Maths\nAda,71\nBen,75"}, ["7A"])
    reload(user)
    assert user.asked() == [
        "Only the hidden sheet “7A” has the needed columns. Is it the right one?"
    ]
    user.answer(button)
    stays_answered(user, "sheet", lambda: workbook(CLASSES, ["7A"]))
    assert user.cells("candidates", "name") == expected


def test_an_accepted_starting_rule_is_guessed_again_in_another_layout(user):
    user.open(BARE)
    user.press("Open")
    user.answer("Yes, use these rules")
    user.answer("No header")
    assert not user.session.result.error and user.cells("ranking", "A")[0] == "Ben"
    assert user.asked() == ["This file has no rules yet. Is it to be ranked by “C”, highest first?"]


def test_with_no_rules_one_sheet_s_column_can_be_taken_for_the_other_s(user):
    open_book(user, CLASSES, None)
    user.press("Open")
    user.press("It is the same column")
    assert not user.session.result.error and "no rules yet" in user.asked()[0]
    assert user.cells("ranking", "name", "Maths") == ["Cai 98", "Ben 75", "Ada 70", "Dee 50"]
