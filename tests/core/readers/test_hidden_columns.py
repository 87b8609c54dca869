"""A column that is hidden in its sheet is read like any other, and knows that it is hidden."""

import struct
import zipfile
from pathlib import Path

import pytest
import xlsxwriter

import core
from tests.core.readers.test_workbooks import record, wide, workbook

ROWS = [["name", "s", "needs", "phone"], ["Ada", "7", "none", "x1"], ["Ben", "9", "some", "x2"]]


def hidden_in(path):
    Path("rules.toml").write_text("format = 1\norder = ['s desc']")
    columns = core.load(path, rules="rules.toml").tables[0].columns
    assert [column.header for column in columns] == ROWS[0]
    return [column.header for column in columns if column.is_hidden]


def test_a_text_file_hides_nothing():
    Path("in.csv").write_text("\n".join(",".join(row) for row in ROWS))
    assert hidden_in("in.csv") == []


def xlsx_with(columns):
    """`columns` is the XML inside `<cols>`."""
    workbook(A=ROWS)
    with zipfile.ZipFile("in.xlsx") as plain, zipfile.ZipFile("cols.xlsx", "w") as changed:
        for name in plain.namelist():
            text = plain.read(name).decode()
            text = text.replace("<sheetData>", f"<cols>{columns}</cols><sheetData>")
            changed.writestr(name, text)
    return "cols.xlsx"


@pytest.mark.parametrize(
    ("columns", "hidden"),
    [
        ('<col min="1" max="4" width="0.5" hidden="0"/>', []),
        ('<col min="2" max="3" width="9" hidden="1"/>', ["s", "needs"]),
        ("<col hidden = 'true' max='1' min='1'></col>", ["name"]),
        ('<col min="3" max="3" width="0" customWidth="1"/>', ["needs"]),
        ('<col min="3" max="3" width="0.00"/>', ["needs"]),
        ('<col min="4" max="16384" hidden="1"/>', ["phone"]),
        ('<col min="5" max="16384" hidden="1"/>', []),
        ('<col hidden="1"/><col min="x" max="2" hidden="1"/>', []),
    ],
)
def test_xlsx(columns, hidden):
    assert hidden_in(xlsx_with(columns)) == hidden


def test_an_xlsx_may_describe_thousands_of_columns():
    others = "".join(f'<col min="{at}" max="{at}" width="9"/>' for at in range(5, 5000))
    assert hidden_in(xlsx_with(others + '<col min="3" max="3" hidden="1"/>')) == ["needs"]


def test_a_collapsed_group_is_hidden_but_not_the_column_with_its_button():
    with xlsxwriter.Workbook("in.xlsx") as book:
        sheet = book.add_worksheet()
        for at, row in enumerate(ROWS):
            sheet.write_row(at, 0, row)
        sheet.set_column("A:A", options={"level": 1})
        sheet.set_column("C:C", options={"level": 1, "hidden": True})
        sheet.set_column("D:D", options={"collapsed": True})
    assert hidden_in("in.xlsx") == ["needs"]


@pytest.mark.parametrize("places", [(2, 4, 5, 8), (0, 5000, 9000, 16383)])
def test_empty_columns_and_skipped_rows_do_not_shift_what_is_hidden(places):
    rows = [*ROWS, *ROWS[1:] * 5, ["Total", "96", "", ""]]
    with xlsxwriter.Workbook("in.xlsx") as book:
        sheet = book.add_worksheet()
        for at, row in enumerate(rows):
            for place, cell in zip(places, row, strict=True):
                sheet.write(at, place, cell)
        sheet.set_column(places[0] + 1, places[1] - 1, options={"hidden": True})
        sheet.set_column(places[2], places[3] - 1, options={"hidden": True})
    assert hidden_in("in.xlsx") == ["needs"]


def test_each_sheet_has_its_own_hidden_columns():
    book = workbook(Notes=[["Read me"]], Marks=ROWS)
    book["Notes"].column_dimensions["A"].hidden = True
    book["Marks"].column_dimensions["D"].hidden = True
    book.save("in.xlsx")
    assert hidden_in("in.xlsx") == ["phone"]


BINARY_CASES = [
    # The first and last column, the width, and the flags: 1 is hidden and 0x1000 collapsed.
    ((1, 2, 2000, 1), ["s", "needs"]),
    ((2, 2, 0, 0), ["needs"]),
    ((3, 255, 2000, 0x0101), ["phone"]),
    ((0, 3, 2000, 0x1002), []),
]


@pytest.mark.parametrize(("columns", "hidden"), [*BINARY_CASES, ((3, 16383, 9, 1), ["phone"])])
def test_xlsb(columns, hidden):
    first, last, width, flags = columns
    sheet = record(148, struct.pack("<4I", 0, 2, 0, 3))
    sheet += record(390) + record(60, struct.pack("<4IH", first, last, width, 0, flags))
    sheet += record(391) + record(145)
    for at, row in enumerate(ROWS):
        sheet += record(0, struct.pack("<I", at) + bytes(13))
        for column, cell in enumerate(row):
            sheet += record(6, struct.pack("<II", column, 0) + wide(cell))
    entry = record(156, struct.pack("<II", 0, 1) + wide("rId1") + wide("Marks"))
    link = '<Relationships><Relationship Id="rId1" Target="{}" Type="{}"/></Relationships>'
    with zipfile.ZipFile("in.xlsb", "w") as archive:
        archive.writestr("xl/workbook.bin", record(143) + entry + record(144) + record(132))
        archive.writestr(
            "_rels/.rels", link.format("xl/workbook.bin", "/relationships/officeDocument")
        )
        archive.writestr(
            "xl/_rels/workbook.bin.rels",
            link.format("worksheets/sheet1.bin", "/relationships/worksheet"),
        )
        archive.writestr("xl/worksheets/sheet1.bin", sheet + record(146))
    assert hidden_in("in.xlsb") == hidden


def xls_record(kind, body=b""):
    return struct.pack("<HH", kind, len(body)) + body


def compound_file(stream):
    """An XLS's container. Sector 0 is its table of sectors, 1 its directory, and 2 to 9 data."""
    end, free = -2, -1
    header = bytes.fromhex("d0cf11e0a1b11ae1") + bytes(16)
    header += struct.pack("<5H6x9i", 0x3E, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, end, 0, end, 0)
    header += struct.pack("<109i", 0, *[free] * 108)
    sectors = struct.pack("<128i", -3, end, *range(3, 10), end, *[free] * 118)

    def entry(name, kind, child, start, size):
        fields = (2 * len(name) + 2, kind, 1, free, free, child, start, size)
        return struct.pack("<64sHBB3i36x2i4x", name.encode("utf-16-le"), *fields)

    directory = entry("Root Entry", 5, 1, end, 0) + entry("Workbook", 2, free, 2, 4096)
    return header + sectors + directory.ljust(512, b"\0") + stream.ljust(4096, b"\0")


@pytest.mark.parametrize(("columns", "hidden"), BINARY_CASES)
def test_xls(columns, hidden):
    begin, end, style, sheet_entry, column_info, label = 0x809, 0x0A, 0xE0, 0x85, 0x7D, 0x204
    first, last, width, flags = columns
    book = xls_record(begin, struct.pack("<HH12x", 0x600, 0x05)) + xls_record(style, bytes(20))
    sheet_start = len(book) + 17  # after the next two records
    book += xls_record(sheet_entry, struct.pack("<IHBB1s", sheet_start, 0, 1, 0, b"A"))
    book += xls_record(end)
    book += xls_record(begin, struct.pack("<HH12x", 0x600, 0x10))
    book += xls_record(column_info, struct.pack("<5H2x", first, last, width, 0, flags))
    for at, row in enumerate(ROWS):
        for column, cell in enumerate(row):
            place = struct.pack("<4HB", at, column, 0, len(cell), 0)
            book += xls_record(label, place + cell.encode())
    Path("in.xls").write_bytes(compound_file(book + xls_record(end)))
    assert hidden_in("in.xls") == hidden


def ods_columns(count, visibility="visible"):
    return (
        f'<table:table-column table:number-columns-repeated="{count}" '
        f'table:visibility="{visibility}"/>'
    )


def ods_group(inside, display):
    tag = "table:table-column-group"
    return f'<{tag} table:display="{display}">{inside}</{tag}>'


@pytest.mark.parametrize(
    ("columns", "hidden"),
    [
        (ods_columns(16384), []),
        (ods_columns(2) + ods_columns(2, "collapse") + ods_columns(9), ["s", "needs"]),
        ("<table:table-column/>" + ods_columns(1, "filter"), ["name"]),
        (ods_columns(4) + ods_columns(900_000_000, "collapse"), ["phone"]),
        (ods_group(ods_columns(3), "true") + ods_columns(1, "collapse"), ["needs"]),
        (ods_columns(2) + ods_group(ods_columns(1), "false") + ods_columns(2), ["s"]),
        (ods_group(ods_group(ods_columns(2), "true") + ods_columns(1), "false"), ["name", "s"]),
    ],
)
def test_ods(columns, hidden):
    """The sheet's first column is empty, and the sheet before it is all hidden."""
    rows = ""
    for row in ROWS:
        cells = "".join(f"<table:table-cell><text:p>{c}</text:p></table:table-cell>" for c in row)
        rows += f"<table:table-row><table:table-cell/>{cells}</table:table-row>"
    sheets = f'<table:table table:name="Empty">{ods_columns(9, "collapse")}</table:table>'
    sheets += f'<table:table table:name="Marks">{columns}{rows}</table:table>'
    with zipfile.ZipFile("in.ods", "w") as archive:
        archive.writestr("content.xml", f"<d>{sheets}</d>")
    assert hidden_in("in.ods") == hidden


HEADER = "<tr><th>name<th>s<th>needs<th>phone"
NONE = 'style="color: red; DISPLAY : none"'


@pytest.mark.parametrize(
    ("top", "hidden"),
    [
        (f"<col><col span=2 {NONE}><col>{HEADER}", ["s", "needs"]),
        (f"<col span=3 /><col style='visibility:collapse' />{HEADER}", ["phone"]),
        (f"<colgroup span=2></colgroup><colgroup {NONE}></colgroup><col>{HEADER}", ["needs"]),
        (f"<colgroup span=3><col><colgroup {NONE}><col><col></colgroup>{HEADER}", ["s", "needs"]),
        (f"<tr><th>name<th>s<th {NONE}>needs<th hidden>phone", ["needs", "phone"]),
        (f"<tr><td>name<td>s<td {NONE}>needs<td style>phone", ["needs"]),
        (
            f"<tr><th rowspan=2>name<th colspan=2>Term<th rowspan=2 {NONE}>phone"
            f"<tr><th>s<th {NONE}>needs",
            ["needs", "phone"],
        ),
        (f"<tr><th colspan=4 {NONE}>Marks of 2026{HEADER}", []),
        (f"{HEADER}<tr><td>Cai<td>5<td {NONE}>none<td>x3", []),
        (f"<col style='mso-display:none'>{HEADER}", []),
    ],
)
def test_a_web_page(top, hidden):
    rows = "".join("<tr><td>" + "<td>".join(row) for row in ROWS[1:])
    Path("in.html").write_text(f"<table>{top}{rows}</table>")
    assert hidden_in("in.html") == hidden
