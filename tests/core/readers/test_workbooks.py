"""The `marks` fixtures are one made-up sheet as LibreOffice saved it in four formats."""

import datetime
import shutil
import zipfile
from pathlib import Path

import openpyxl
import pytest
import xlsxwriter

FIXTURES = Path(__file__).parents[2] / "fixtures"
RULES = "order = ['t desc', 'born asc']\nscore = [{ name = 't', formula = 's + share' }]"


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save("in.xlsx")
    return book


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_what_libreoffice_saved_reads_as_its_csv(rank, suffix):
    plain = rank((FIXTURES / "marks.csv").read_bytes(), RULES)
    shutil.copy(FIXTURES / f"marks.{suffix}", f"in.{suffix}")
    run = rank(None, RULES, name=f"in.{suffix}")
    for path in (["rank"], ["scores"], ["cells", "id"], ["cells", "name"], ["cells", "born"]):
        assert run.by_row(*path) == plain.by_row(*path)
    assert run.by_row("scores", "t") == ["9.35", "9.35", "0.8"]
    assert run.by_row("cells", "school") == ["North", "North", "South"]  # merged down
    fault = rank(
        None, "order = ['ratio + 0 desc']\nblanks.means = 'zero'", name=f"in.{suffix}"
    ).fault
    assert fault.startswith(f"in.{suffix}:5: ratio: “#DIV/0!”")
    assert (
        rank(None, "order = ['bonus + 0 desc']\nblanks.means = 'zero'", name=f"in.{suffix}").code
        == 0
    )


def test_a_formula_never_calculated_is_no_blank(rank):
    workbook(A=[["name", "s"], ["Ada", "=1+1"]])
    rules = "order = ['s + 0 desc']\nblanks.means = 'zero'"
    assert "in.xlsx:2: s: “#NOT CALCULATED”" in rank(None, rules, name="in.xlsx").fault
    with xlsxwriter.Workbook("zero.xlsx") as book:
        book.add_worksheet().write_column(0, 0, ["s", "=1+1"])
    assert "#NOT CALCULATED" in rank(None, rules, name="zero.xlsx").fault


def test_a_sheets_number_is_no_matter_of_spelling(rank):
    workbook(A=[["name", "s"], ["A", 1.234], ["B", "2,5"], ["C", 0.1 + 0.2]])
    rules = "order = ['t desc']\ndecimal_mark = ','\nscore = [{ name = 't', formula = 's' }]"
    assert rank(None, rules, name="in.xlsx").by_row("scores", "t") == ["1.234", "2.5", "0.3"]


def test_a_date_among_numbers_is_a_fault(rank):
    workbook(A=[["name", "s"], ["A", 8], ["B", datetime.date(2026, 5, 8)], ["C", 9]])
    assert rank(None, name="in.xlsx").fault.startswith("in.xlsx:3: s: “2026-05-08”")


def test_choosing_a_sheet(rank):
    workbook(Notes=[["Read me"]], Spring=[["name", "s"], ["A", 1]])
    assert rank(None, name="in.xlsx").by_row("cells", "name") == ["A"]
    workbook(Spring=[["name", "s"], ["A", 1]], Autumn=[["name", "s"], ["B", 1]])
    assert "Spring, Autumn. Choose one (--sheet)" in rank(None, name="in.xlsx").fault
    rules = "order = ['s desc']"
    assert rank(None, rules, "--sheet", "autumn", name="in.xlsx").by_row("cells", "name") == ["B"]
    assert "“Autumn”" in rank(None, rules, "--sheet", "Autum", name="in.xlsx").fault


@pytest.mark.parametrize("cell", ["XFD1048576", "ALL99001", "Z1048576", "XFD2"])
def test_a_stray_cell_far_away_costs_nothing_and_keeps_its_place(rank, cell):
    book = workbook(A=[["name", "s"], ["A", 1]], Notes=[["Read me"]])
    book["Notes"][cell] = 1
    book.save("in.xlsx")
    assert rank(None, name="in.xlsx").by_row("cells", "name") == ["A"]
    stray = book["A"][cell]
    stray.value, book["A"].cell(stray.row, 1).value, book["A"].cell(stray.row, 2).value = 7, "B", 2
    book.save("in.xlsx")
    assert rank(None, name="in.xlsx").by_row("cells", f"Column {stray.column_letter}")[-1] == "7"
    book["A"].cell(stray.row, 2).value = "#N/A"
    book.save("in.xlsx")
    assert f":{stray.row}: s: “#N/A”" in rank(None, "order = ['s + 0 asc']", name="in.xlsx").fault


def ods(rows):
    """`rows` has how often each is repeated, and its cells' XML."""
    body = "".join(
        f'<table:table-row table:number-rows-repeated="{count}">{cells}</table:table-row>'
        for count, cells in rows
    )
    with zipfile.ZipFile("in.ods", "w") as archive:
        archive.writestr(
            "content.xml", f'<d><table:table table:name="Big">{body}</table:table></d>'
        )


def test_repeated_rows_of_an_ods_are_counted_before_they_are_spelt_out(rank):
    header = "<table:table-cell><text:p>s</text:p></table:table-cell>"
    seven = '<table:table-cell office:value-type="float" office:value="7"/>'
    ods([(1, header), (900_000_000, "<table:table-cell/>"), (2, seven)])
    assert rank(None, name="in.ods").by_row("cells", "s") == ["7", "7"]
    ods([(1, header), (20_000_001, seven)])
    assert "“Big” is too large" in rank(None, name="in.ods").fault


def test_the_unpacked_size_is_limited(rank, monkeypatch):
    with zipfile.ZipFile("in.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", " " * 100_000)
    monkeypatch.setattr("core.base.limits.FILE_BYTES", 50_000)
    assert "once unpacked" in rank(None, name="in.xlsx").fault
