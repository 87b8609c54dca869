import tomllib
from pathlib import Path

import openpyxl
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPushButton

from gui.commands.gallery import MatchDialog
from gui.commands.preview import PreviewDialog

CLASS = (
    "Name,School,Exam,Essay\nAda,North,92,80\nBen,North,84,92\nCai,North,85,85\nDee,South,80,85\n"
)


def type_in(user, path, text):
    field = user.space.rules.form.inputs[path]
    field.selectAll()
    user.qtbot.keyClicks(field, text)
    user.session.finish_typing.emit()
    user.wait()
    return field


def test_a_weighted_score_a_tie_break_and_a_quota_through_the_form_alone(user):
    user.open(CLASS)
    assert "no rules yet" in user.told()
    rules = user.tab("rules")
    type_in(user, ("score", 0, "formula"), "Exam * 60% + Essay * 40%")
    user.press("Add a tie-break")
    type_in(user, ("order", 1), "Essay")
    user.press("Add a team")
    type_in(user, ("team", 0, "size"), "3")
    user.press("Add a cap")
    user.choose(rules.form.inputs["team", 0, "at_most", 0, "per"], "School")
    assert user.cells("ranking", "Name", "total", "Team") == [
        "Ben 87.2 Team",
        "Ada 87.2 Team",
        "Cai 85",
        "Dee 82 Team",
    ]
    assert rules.toml.toPlainText().startswith("# A starting rule")

    user.do("save-rules")
    user.pick("mine.toml")
    user.open("Essay;Exam;School;Name\n1;2;A;Gus\n9;9;B;Hal\n", name="next.csv")
    user.press("Don't save")
    user.do("open-rules")
    user.pick("mine.toml")
    assert user.cells("ranking", "Name", "total") == ["Hal 9", "Gus 1.6"]


def test_rows_move_and_go_and_undo_brings_them_back(user):
    user.open(
        CLASS,
        "order = ['Exam desc', 'Essay desc']  # why\n[[band]]\nname = 'A'\nwhen = 'Exam > "
        "90'\n[[band]]\nname = 'B'\nwhen = 'Exam > 1'",
    )
    rules = user.tab("rules")
    user.press("Move down", rules)
    user.press("Move down", rules, 2)
    data = tomllib.loads(rules.toml.toPlainText())
    assert (data["order"][0], data["band"][0]["name"]) == ("Essay desc", "B")
    for _ in range(2):
        user.press("Remove", rules, -1)
    assert "band" not in rules.toml.toPlainText() and "# why" in rules.toml.toPlainText()
    for _ in range(4):
        user.do("undo")
    assert rules.toml.toPlainText() == Path("rules.toml").read_text()
    assert rules.form.inputs["order", 0].text() == "Exam"


def test_faults_show_as_they_are_typed_and_the_toml_leads_the_form(user):
    user.open(CLASS, "order = ['Exam desc']")
    rules = user.tab("rules")
    type_in(user, ("order", 0), "Exam +")
    assert (
        "not complete" in rules.form.complaints["order", 0].text() and "last valid" in user.told()
    )
    type_in(user, ("order", 0), "Exan")
    assert "Did you mean “Exam”" in rules.form.complaints["order", 0].text()
    rules.toml.setPlainText("format = 1\norder = ['Essay asc']\n")
    user.qtbot.waitUntil(lambda: rules.form.inputs["order", 0].text() == "Essay")
    user.wait()
    assert user.cells("ranking", "Name")[0] == "Ada" and "last valid" not in user.told()


def test_column_names_are_completed(user, qtbot):
    user.open("name,Round 1,x\nAda,1,2\n", "order = ['x desc']")
    field = user.tab("rules").form.inputs["order", 0]
    field.setFocus()
    qtbot.waitUntil(field.hasFocus)
    field.end(False)
    qtbot.keyClicks(field, " + rou")
    popup = field.suggestions.popup()
    qtbot.keyClick(popup, Qt.Key.Key_Tab)
    assert field.text() == "x + [Round 1]"


def test_a_built_in_rule_asks_which_column_is_which(user):
    user.open("Land,G,silver,B\nX,1,5,0\nY,2,0,0\n")
    user.do("gallery")
    gallery = user.dialog()
    gallery.list.setCurrentItem(gallery.list.findItems("Medal table", Qt.MatchFlag.MatchExactly)[0])
    user.press("Use on my roster")
    boxes = user.dialog(MatchDialog).matches.boxes
    assert boxes["silver"].currentText() == "silver"
    for name, at in (("country", 0), ("gold", 1), ("bronze", 3)):
        user.choose(boxes[name], at)
    user.press("Use these rules")
    assert user.cells("ranking", "country", "total") == ["Y 2", "X 6"]
    assert '"Land"' in user.session.project.rules.source


def test_the_preview_corrects_encoding_and_header(user):
    user.open("Список;класс\nИмя;Балл\nЁлкина;8,5\nЖуков;9\n".encode("cp1251"))
    preview = user.dialog(PreviewDialog)
    user.choose(preview.encoding, "cp1252")
    assert preview.grid.item(2, 0).text() != "Ёлкина"
    user.choose(preview.encoding, "cp1251")
    preview.header_line.setValue(2)
    user.wait()
    user.press("Open")
    assert user.cells("ranking", "Имя") == ["Жуков", "Ёлкина"] and not user.space.problems.problems


def test_the_preview_chooses_a_sheet_and_settles_doubled_columns(user):
    book = openpyxl.Workbook()
    for sheet, rows in (
        (book.active, [["Ada", 1, 1]]),
        (book.create_sheet("Autumn"), [["Ben", 9, 1], ["Cai", 1, 9]]),
    ):
        for row in [["name", "s", "S"], *rows]:
            sheet.append(row)
    book.save("in.xlsx")
    user.open(Path("in.xlsx").read_bytes(), "order = ['s desc']", "in.xlsx")
    user.choose(user.dialog().sheet, "Autumn")
    user.choose(user.dialog().matches.boxes["s"], 2)
    user.press("Open")
    assert user.cells("ranking", "name") == ["Cai", "Ben"]


def test_pasted_cells_become_a_roster(user):
    QGuiApplication.clipboard().setText("name\tscore\nAda\t8,5\nBen\t9\n")
    user.do("paste")
    assert user.cells("ranking", "name") == ["Ben", "Ada"] and user.session.is_unsaved


def test_add_files_merges_rounds_by_key_and_appends_classes(user):
    user.open("id,name,score\n0071,Kim,10\n71,Kim,20\n", name="round1.csv")
    Path("round2.csv").write_text("ID;Score\n71;1\n0071;30\n")
    user.do("add-files")
    user.pick("round2.csv")
    assert user.dialog().combine.currentText() == "Merge by id (2 of 2 are known)"
    user.press("Add")
    assert user.cells("candidates") == ["1 0071 Kim 10 30", "2 71 Kim 20 1"]
    assert not user.space.problems.problems
    user.do("undo")
    user.do("add-files")
    user.pick("round2.csv")
    user.choose(user.dialog().combine, "")
    user.press("Add")
    assert user.cells("ranking", "score") == ["30", "20", "10", "1"]


def test_renaming_a_score_carries_its_uses_along(user):
    user.open("No.,Name,Exam,Essay\n1,Ada,1,2\n2,Ben,5,1\n")
    rules = user.tab("rules")
    type_in(user, ("score", 0, "name"), "Exam total")
    assert rules.form.inputs["order", 0].text() == "[Exam total]"
    user.press("Add a tie-break")
    assert rules.form.inputs["order", 1].text() == "Exam"
    assert user.cells("ranking", "#", "Exam total") == ["2 6", "1 3"]


def test_a_draft_with_a_fault_outlasts_a_change_of_language_and_closing(user, start):
    user.open(CLASS, "order = ['Exam desc']")
    user.tab("rules").toml.setPlainText(draft := "format = 1\norder = ['Essay +")
    user.do("language-ru")
    user.do("language-en")
    assert user.tab("rules").toml.toPlainText() == draft
    user.qtbot.waitUntil(lambda: any(user.desktop.recovery.folder().glob("*.cutline")))
    user.window.close()
    user.press("Save")
    user.pick("work.cutline")
    again = start("work.cutline")
    assert again.tab("rules").toml.toPlainText() == draft and "last valid" in again.told()
    assert again.cells("ranking", "Name")[0] == "Ada"


@pytest.mark.parametrize("text", ["order = [", "format = 1\norder = ['Exam desc']\nband = 3"])
@pytest.mark.parametrize("is_at_once", [True, False])
def test_the_form_leaves_a_text_that_it_cannot_change(user, text, is_at_once):
    user.open(CLASS, "order = ['Exam desc']")
    rules = user.tab("rules")
    rules.toml.setPlainText(text)
    if not is_at_once:
        user.session.finish_typing.emit()
    adders = [b for b in rules.findChildren(QPushButton) if b.text() == "Add a band"]
    adders[-1].click()
    user.wait()
    assert rules.toml.toPlainText() == user.session.project.draft == text
