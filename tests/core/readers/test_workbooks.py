"""The `marks` fixtures are one made-up sheet as LibreOffice saved it in four formats."""

import datetime
import shutil
import struct
import zipfile
from pathlib import Path

import openpyxl
import pytest
import xlsxwriter

FIXTURES = Path(__file__).parents[2] / "fixtures"
RULES = """order = ['t desc', 'born asc']
accept = ['scale']
score = [{ name = 't', formula = 's + share' }]"""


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


def test_all_sheets_are_appended_with_their_names_and_faults_name_theirs(rank):
    book = workbook(
        A=[["name", "s"], ["Ada", 1]], B=[["name", "s"], ["Ben", 2]], Old=[["name", "s"], ["X", 3]]
    )
    book["Old"].sheet_state = "hidden"
    book.save("in.xlsx")
    run = rank(None, "order = ['s desc']", "--all-sheets", name="in.xlsx")
    assert run.by_row("cells", "Sheet") == ["A", "B"]
    book["B"]["B2"] = "#N/A"
    book.save("in.xlsx")
    fault = rank(None, "order = ['s desc']", "--all-sheets", name="in.xlsx").fault
    assert fault.startswith("in.xlsx [B]:2: s:")


def test_padding_and_percent_formats_count_and_a_hidden_row_is_asked_about(rank):
    book = workbook(A=[["id", "s"], [71, 0.85], [5, 0.5]])
    for row in (2, 3):
        book["A"].cell(row, 1).number_format, book["A"].cell(row, 2).number_format = "0000", "0%"
    book["A"].row_dimensions[3].hidden = True
    book.save("in.xlsx")
    rules = "order = ['s desc']\nranked = \"id = '71' and id = '0071'\""
    assert rank(None, name="in.xlsx").doubt("row").startswith("in.xlsx:3:")
    run = rank(None, rules, "--accept", "row", name="in.xlsx")
    assert run.by_row("cells") == [{"id": "0071", "s": "85%"}, {"id": "0005", "s": "50%"}]
    assert run.by_row("rank") == [1, None]


def test_time_cells_run_past_a_day(rank):
    times = [datetime.timedelta(hours=25), datetime.time(9, 5), datetime.timedelta(seconds=59.8)]
    workbook(A=[["name", "s"], *(["Ada", time] for time in times)])
    rules = "order = ['t asc']\nscore = [{ name = 't', formula = 's' }]"
    run = rank(None, rules, "--accept", "scale", name="in.xlsx")
    assert run.by_row("scores", "t") == ["90000", "32700", "59.8"]


def record(kind, body=b""):
    head = bytes([kind]) if kind < 128 else bytes([kind & 127 | 128, kind >> 7])
    return head + bytes([len(body)]) + body


def wide(text):
    return struct.pack("<I", len(text)) + text.encode("utf-16-le")


def test_a_binary_workbook(rank):
    def cell(column, value):
        place = struct.pack("<II", column, 0)
        if isinstance(value, str):
            return record(6, place + wide(value))
        return record(3, place + b"\x07") if value is None else record(5, place + pack(value))

    pack = struct.Struct("<d").pack
    rows = [["name", "s", "u"], ["Ada", 7.5, 1], ["Ben", 9, None]]
    cells = b"".join(
        record(0, struct.pack("<I", at) + bytes(13)) + b"".join(map(cell, range(3), row))
        for at, row in enumerate(rows)
    )
    size = record(148, struct.pack("<4I", 0, 2, 0, 2))
    sheet = record(156, struct.pack("<II", 0, 1) + wide("rId1") + wide("Marks"))
    with zipfile.ZipFile("in.xlsb", "w") as archive:
        archive.writestr("xl/workbook.bin", record(143) + sheet + record(144) + record(132))
        archive.writestr(
            "_rels/.rels",
            '<Relationships><Relationship Id="rId1" Target="xl/workbook.bin" '
            'Type="/relationships/officeDocument"/></Relationships>',
        )
        archive.writestr(
            "xl/_rels/workbook.bin.rels",
            '<Relationships><Relationship Id="rId1" Target="worksheets/sheet1.bin" '
            'Type="/relationships/worksheet"/></Relationships>',
        )
        archive.writestr("xl/worksheets/sheet1.bin", size + record(145) + cells + record(146))
    assert rank(None, name="in.xlsb").by_row("rank") == [2, 1]
    assert ":3: u: “#DIV/0!”" in rank(None, "order = ['u + 0 desc']", name="in.xlsb").fault


@pytest.mark.parametrize("odd", [-3, 2**31, 2.5, "007", True])
def test_one_odd_cell_among_whole_marks_is_kept_as_it_is(rank, odd):
    workbook(A=[["name", "s"], ["Ada", 7], ["Bo", None], ["Cy", odd], ["Di", 0]])
    run = rank(None, "order = ['name asc']", name="in.xlsx")
    shown = "TRUE" if odd is True else str(odd)
    assert [cell or "" for cell in run.by_row("cells", "s")] == ["7", "", shown, "0"]


def test_a_cell_is_trimmed_as_in_a_text_file(rank):
    names = ["\xa0Ada\u3000", " Bo\u2009", "\u202fCy\u200b"]
    workbook(A=[["name", "s"], *([name, 5] for name in names)])
    in_a_sheet = rank(None, "order = ['s desc']", name="in.xlsx").by_row("cells", "name")
    text = "name,s\n" + "".join(f"{name},5\n" for name in names)
    assert in_a_sheet == rank(text, "order = ['s desc']").by_row("cells", "name")
    assert in_a_sheet[:2] == ["Ada", "Bo"]
