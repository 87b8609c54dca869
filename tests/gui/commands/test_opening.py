"""The preview, pasting, adding files and matching columns."""

from pathlib import Path

import openpyxl
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from gui.commands.gallery import MatchDialog
from gui.commands.preview import PreviewDialog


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
