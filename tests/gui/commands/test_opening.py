"""The preview, pasting, adding files and matching columns."""

from pathlib import Path

import openpyxl
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from gui.commands.preview import PreviewDialog
from gui.commands.sheet_grid import CANDIDATE, FIRST_CELL, HEADER, REASON
from gui.commands.using_rules import MatchDialog
from tests.helpers import class_workbook


def tick(user, row, column):
    item = user.dialog().grid.item(row, column)
    is_ticked = item.checkState() == Qt.CheckState.Checked
    item.setCheckState(Qt.CheckState.Unchecked if is_ticked else Qt.CheckState.Checked)
    user.wait()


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
    assert preview.grid.item(2, FIRST_CELL).text() != "Ёлкина"
    user.choose(preview.encoding, "cp1251")
    assert preview.grid.item(2, FIRST_CELL).text() == "Ёлкина"
    tick(user, 1, HEADER)
    tick(user, 0, HEADER)
    assert preview.summary.text() == "2 candidates"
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
    user.press("All sheets")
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
    assert user.dialog().combining.outcome.text().startswith("2 matched, 0 only in round1.csv")
    user.press("Add")
    assert user.cells("candidates") == ["1 0071 Kim 10 30", "2 71 Kim 20 1"]
    assert not user.space.problems.problems
    user.do("undo")
    user.do("add-files")
    user.pick("round2.csv")
    user.press("More candidates")
    user.press("Add")
    assert user.cells("ranking", "score") == ["30", "20", "10", "1"]


def test_a_sheet_for_each_class_opens_in_one_click(user):
    user.do("open")
    user.pick(class_workbook())
    assert user.dialog().grid.item(3, REASON).text().startswith("Skipped")
    user.press("Open")
    assert user.cells("candidates", "Sheet") == ["7A"] * 6 + ["7B"] * 6 + ["7C"] * 6
    assert user.window.windowTitle().startswith("year.xlsx[*]")
    assert not user.session.result.warnings
    assert [c.out_of for c in user.session.project.tables[0].columns[3:6]] == ["100", "80", "20"]


def test_a_corrected_row_is_remembered_for_a_reload(user):
    user.open("name,s\nAda,1\nTotal,7\nBen,2\nGuest,9\n", "order = ['s desc']")
    user.window.reloading.reimport(0)
    user.wait()
    user.press("Keep as a candidate", user.dialog().banners[0])
    tick(user, 4, CANDIDATE)
    user.press("Reload")
    assert user.cells("ranking", "name") == ["Total", "Ben", "Ada"]
    user.do("save")
    user.pick("p.cutline")
    user.window.opening.open_files(["p.cutline"])
    user.wait()
    Path("in.csv").write_text("name,s\nNew,3\nAda,1\nTotal,7\nBen,2\nGuest,9\n")
    user.space.watching.check()
    user.wait()
    user.press("Reload…")
    user.press("Reload")
    assert user.cells("ranking", "name") == ["Total", "New", "Ben", "Ada"]


def test_rounds_merge_with_no_name_retyped_and_the_rules_fit_next_year(user, cutline):
    user.open("Name,P1\nAda Lee,1\nBen Orr,2\nJosé Silva,7\nDee Fox,4\n", name="first-2026.csv")
    Path("second-2026.csv").write_text("Participant,P1\nBen Orr,3\nSilva Jose,6\nAda Lee,9\n")
    user.do("add-files")
    user.pick("second-2026.csv")
    assert user.dialog().combining.keys() == ("Name", "Participant")
    user.press("Add")
    user.press("Add them to the total")
    user.press("Match candidates…")
    assert len(user.session.result.roster) == 5 and not user.dialog().ok.isEnabled()
    user.press("Match all as suggested")
    assert user.cells("candidates")[2] == "3 José Silva 7 6"
    assert user.session.project.log[-1].action == "match"
    user.do("undo")
    assert len(user.session.result.roster) == 5
    user.do("redo")
    user.edit("candidates", 3, "P1 second", "0")
    user.do("save")
    user.pick("p.cutline")
    assert cutline("rank", "p.cutline", "--format", "json").by_row("rank") == [2, 3, 1, 4]
    user.do("save-rules")
    user.pick("rules.toml")
    Path("a.csv").write_text("Name,P1\nXi,1\nYo,2\n")
    Path("b.csv").write_text("Participant,P1\nYo,1\nXi,5\n")
    run = cutline("rank", "a.csv", "b.csv", "--rules", "rules.toml", "--format", "json")
    assert run.by_row("scores", "total") == ["6", "3"]


def test_the_rules_follow_a_renamed_column_and_another_is_removed(user):
    user.open("name,s,note\nAda,1,x\nBen,2,y\n", "order = ['2 * s desc']")
    user.column_menu("ranking", "s", "Rename…")
    user.dialog().setTextValue("Round 1")
    user.dialog().accept()
    user.column_menu("candidates", "note", "Remove column")
    assert user.cells("candidates") == ["1 Ada 1", "2 Ben 2"]
    assert user.cells("ranking", "Round 1") == ["2", "1"]
    assert "2 * [Round 1] desc" in user.session.project.rules.source
