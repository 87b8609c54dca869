"""Workbooks as other programs save them, and cells that hold more than they show."""

import datetime
import re
import struct
import zipfile
from pathlib import Path

import pytest
import xlsxwriter

from tests.core.readers.test_hidden_columns import compound_file, xls_record
from tests.core.readers.test_workbooks import record, wide, workbook

BY_NAME = "order = ['name asc']"


def marks(rank, name):
    return rank(None, BY_NAME, name=name).by_row("cells", "s")


def repack(change):
    """`change` gives each part's new entry and content."""
    with zipfile.ZipFile("in.xlsx") as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile("in.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(*change(name, part))


def formatted(*cells):
    book = workbook(A=[["name", "s"], *([f"P{at}", cell[0]] for at, cell in enumerate(cells))])
    for row, (_, code) in enumerate(cells, 2):
        book["A"].cell(row, 2).number_format = code
    book.save("in.xlsx")


def with_backslashes(name, part):
    entry = zipfile.ZipInfo()
    entry.filename = name.replace("/", "\\")
    return entry, part


def with_capitals(name, part):
    return name.replace("styles", "Styles").replace("sheet1", "Sheet1"), part


def with_hancells_timestamp(name, part):
    entry = zipfile.ZipInfo(name)
    entry.extra = b"UT\x0d\x00\x02" + bytes(12)
    return entry, part


@pytest.mark.parametrize("change", [with_backslashes, with_capitals, with_hancells_timestamp])
def test_odd_zip_entries(rank, change):
    formatted((0.85, "0%"), (7, "0"))
    repack(change)
    assert marks(rank, "in.xlsx") == ["85%", "7"]


@pytest.mark.parametrize("part", ["xl/workbook.xml", "xl/styles.xml", "xl/worksheets/sheet1.xml"])
def test_zip_headers_whose_times_differ(rank, part):
    formatted((40000, "yyyy-mm-dd"), (7, "0"))
    data = bytearray(Path("in.xlsx").read_bytes())
    with zipfile.ZipFile("in.xlsx") as archive:
        data[archive.getinfo(part).header_offset + 10] ^= 1
    Path("in.xlsx").write_bytes(data)
    assert marks(rank, "in.xlsx") == ["2009-07-06", "7"]


def test_a_file_that_is_cut_short_is_damaged(rank):
    formatted((7, "0"))
    assert "damaged" in rank(Path("in.xlsx").read_bytes()[:-200], name="in.xlsx").fault


def test_a_style_given_as_alternatives_shifts_no_other(rank):
    def wrap(name, part):
        alternatives = (
            rb'\1<mc:AlternateContent xmlns:mc="mc"><mc:Choice Requires="hs">\2</mc:Choice>'
            rb"<mc:Fallback>\2</mc:Fallback></mc:AlternateContent>"
        )
        return name, re.sub(rb"(<cellXfs[^>]*>)(<xf [^>]*/>)", alternatives, part)

    formatted((85, "0"), (0.9, "0%"), (40000, "yyyy-mm-dd"), (7, "0.0"))
    repack(wrap)
    assert marks(rank, "in.xlsx") == ["85", "90%", "2009-07-06", "7"]


@pytest.mark.parametrize("code", ["h:mm:ss", "mm:ss.00", "[$-409]h:mm AM/PM;@", 'h"시" mm"분"'])
def test_a_clock_holds_more_than_a_day_and_less_than_nothing(rank, code):
    formatted((0.95, code), (1.05, code), (1, code), (-0.1, code), (40000.25, code))
    times = ["22:48:00", "25:12:00", "24:00:00", "-02:24:00", "2009-07-06 06:00:00"]
    assert marks(rank, "in.xlsx") == times


def test_a_unit_is_no_clock(rank):
    formatted((9.5, '0.0 "s"'), (2, r"0\h"), (datetime.date(1900, 1, 8), "d-mmm"))
    assert marks(rank, "in.xlsx") == ["9.5", "2", "1900-01-08"]


@pytest.mark.parametrize("is_inline", [False, True])
def test_rich_text_in_an_xlsx(rank, is_inline):
    with xlsxwriter.Workbook("in.xlsx", {"constant_memory": is_inline}) as book:
        raised, struck, bold = (
            book.add_format({key: 1}) for key in ("font_script", "font_strikeout", "bold")
        )
        texts = [
            ("72", raised, "1"),
            (struck, "60", " 65"),
            ("7", bold, "5"),
            ("2", raised, "nd"),
            ("60", bold, "66", struck),  # the first run is in the cell's own font
        ]
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["name", "s"])
        for row, text in enumerate(texts, 1):
            sheet.write(row, 0, f"P{row}")
            sheet.write_rich_string(row, 1, *text)
    assert marks(rank, "in.xlsx") == ["72¹", "65", "75", "2nd", "66"]
    assert "in.xlsx:2: s: “72¹”" in rank(None, "order = ['s + 0 desc']", name="in.xlsx").fault


def test_values_under_a_merged_cell_do_not_count(rank):
    workbook(A=[["name", "a", "s"], ["Ada", "abs", 99], ["Ben", 98, 97], ["Cai", 1, 2]])
    merge = b'</sheetData><mergeCells><mergeCell ref="B2:C3"/></mergeCells>'
    repack(lambda name, part: (name, part.replace(b"</sheetData>", merge)))
    run = rank(None, BY_NAME, name="in.xlsx")
    assert run.by_row("cells", "a") == ["abs", "abs", "1"]
    assert run.by_row("cells", "s") == ["", "", "2"]


def ods_cell(text, attributes=""):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


def ods_table(cell, attributes):
    rows = [ods_cell("name") + ods_cell("s"), ods_cell("Ada") + cell]
    body = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    return f"<table:table {attributes}>{body}</table:table>"


ZERO = 'office:value-type="float" office:value="0" table:formula="of:=1/0"'
TIME = 'office:value-type="time" office:time-value="{}"'
RUBY = "<text:ruby-base>山田</text:ruby-base><text:ruby-text>やまだ</text:ruby-text>"
FRAME = f"<draw:frame>{ods_table(ods_cell('1'), '')}</draw:frame>"
ODS_STYLES = "".join(
    f'<style:style style:name="{name}"><style:text-properties {setting}/></style:style>'
    for name, setting in [
        ("up", 'style:text-position="super 58%"'),
        ("level", 'style:text-position="0% 100%" style:text-line-through-style="none"'),
        ("out", 'style:text-line-through-style="solid"'),
    ]
)


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        (ods_cell("#DIV/0!", ZERO), "#DIV/0!"),
        (ods_cell("#Н/Д", ZERO), "#Н/Д"),
        (ods_cell("###", ZERO), "0"),
        (ods_cell("#0", ZERO), "0"),
        (ods_cell("01:10", TIME.format("P1DT1H10M")), "25:10:00"),
        (ods_cell("", TIME.format("-PT5.5S")), "-00:00:05.5"),
        (ods_cell("", TIME.format("P2D")), "48:00:00"),
        (ods_cell(f"<text:ruby>{RUBY}</text:ruby>"), "山田"),
        (ods_cell('72<text:span text:style-name="up">1</text:span>'), "72¹"),
        (ods_cell('7<text:span text:style-name="level">1</text:span>'), "71"),
        (ods_cell('<text:span text:style-name="out">60</text:span>65'), "65"),
        (ods_cell("a</text:p><text:p>b<text:s/>c"), "a\nb c"),
        (ods_cell(f"5</text:p>{FRAME}<text:p>"), "5"),
    ],
)
def test_cells_of_an_ods_with_a_link(rank, cell, text):
    sheet = ods_table(cell, 'table:name="A"')
    link = f"<table:dde-links>{ods_table(ods_cell('1'), '')}</table:dde-links>"
    with zipfile.ZipFile("in.ods", "w") as archive:
        archive.writestr("content.xml", f"<d>{ODS_STYLES}{sheet}{link}</d>")
    assert marks(rank, "in.ods") == [text]


def test_short_records_and_rich_text_in_an_xlsb(rank):
    def short(kind, value, style=0):
        return record(kind, struct.pack("<I", style) + value)

    blank, packed, error, real, text, shared = 12, 13, 14, 16, 17, 18
    values = [
        short(error, b"\x07"),
        short(packed, struct.pack("<i", 85 << 2 | 3), 1),
        short(packed, struct.pack("<d", 1.5)[4:], 2),
        short(real, struct.pack("<d", 1.05), 2),
        short(shared, bytes(4)),
    ]
    sheet = record(148, struct.pack("<4I", 0, 5, 0, 2)) + record(145)
    for row, value in enumerate([short(text, wide("s")), *values]):
        sheet += record(0, struct.pack("<I", row) + bytes(13))
        sheet += record(6, bytes(8) + wide(f"P{row}" if row else "name"))
        sheet += short(blank, b"") + value
    fonts = b"".join(record(43, struct.pack("<6xH20x", script)) for script in (0, 1))
    styles = b"".join(record(47, struct.pack("<HH12x", 0, code)) for code in (0, 9, 21))
    rich = record(19, b"\x01" + wide("721") + struct.pack("<IHH", 1, 2, 1))
    entry = record(156, struct.pack("<II", 0, 1) + wide("rId1") + wide("Marks"))
    link = '<Relationships><Relationship Id="rId1" Target="{}" Type="{}"/></Relationships>'
    parts = {
        "_rels/.rels": link.format("xl/workbook.bin", "/relationships/officeDocument"),
        "xl/workbook.bin": record(143) + entry + record(144) + record(132),
        "xl/_rels/workbook.bin.rels": link.format(
            "worksheets/sheet1.bin", "/relationships/worksheet"
        ),
        "xl/styles.bin": fonts + record(617, struct.pack("<I", 3)) + styles + record(618),
        "xl/sharedStrings.bin": record(159, struct.pack("<II", 1, 1)) + rich + record(160),
        "xl/worksheets/sheet1.bin": sheet + record(146),
    }
    with zipfile.ZipFile("in.xlsb", "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    assert marks(rank, "in.xlsb") == ["#DIV/0!", "85%", "36:00:00", "25:12:00", "72¹"]


def xls_text(row, column, text, fonts=b""):
    body = struct.pack("<4H", row, column, 0, len(text)) + text
    return xls_record(0xD6, body + fonts) if fonts else xls_record(0x204, body)


def xls_number(row, number, style=0):
    return xls_record(0x203, struct.pack("<3Hd", row, 1, style, number))


def xls_rows(names, values):
    cells = xls_text(0, 0, b"name") + xls_text(0, 1, b"s")
    for row, name in enumerate(names, 1):
        cells += xls_text(row, 0, name)
    return cells + values + xls_record(0x0A)


def excel_95(cells, formats=(0,), code_page=None):
    book = xls_record(0x809, struct.pack("<4H", 0x500, 0x05, 0, 1995))
    if code_page:
        book += xls_record(0x42, struct.pack("<H", code_page))
    for script in (0, 1):
        book += xls_record(0x31, struct.pack("<5H4xB1s", 200, 0, 0x7FFF, 400, script, 1, b"A"))
    for code in formats:
        book += xls_record(0xE0, struct.pack("<HH12x", 0, code))
    sheet_start = len(book) + 16  # after the next two records
    book += xls_record(0x85, struct.pack("<IHB1s", sheet_start, 0, 1, b"A")) + xls_record(0x0A)
    return book + xls_record(0x809, struct.pack("<4H", 0x500, 0x10, 0, 1995)) + cells


NAMES = ["Ёлкина Вера", "Жуков Павел"]
RUSSIAN = xls_rows([name.encode("cp1251") for name in NAMES], xls_number(1, 5) + xls_number(2, 4))


@pytest.mark.parametrize(
    "data",
    [
        compound_file(excel_95(RUSSIAN)),
        excel_95(RUSSIAN),
        xls_record(0x809, struct.pack("<4H", 0, 0x10, 0, 0)) + RUSSIAN,
    ],
    ids=["wrapped", "bare", "bare with no styles"],
)
def test_an_xls_that_names_no_code_page(rank, data):
    def read(*flags):
        return rank(data, "order = ['s desc']", *flags, name="in.xls")

    assert read().by_row("cells", "name") == NAMES
    assert "cp1251, which is a guess" in read().err
    assert read("--encoding", "cp1251", "--strict").by_row("cells", "name") == NAMES
    assert read("--encoding", "cp1252").by_row("cells", "name")[1] == "Æóêîâ Ïàâåë"
    assert "not valid utf-8" in read("--encoding", "utf-8").fault
    assert "no encoding “x”" in read("--encoding", "x").fault


def test_an_xls_that_names_its_code_page_is_no_guess(rank):
    run = rank(excel_95(RUSSIAN, code_page=1251), BY_NAME, "--strict", name="in.xls")
    assert run.by_row("cells", "name") == NAMES


def test_east_asian_dates_clocks_and_rich_text_in_an_xls(rank):
    values = xls_number(1, 40000, 1) + xls_number(2, 40000, 2) + xls_number(3, 1.05, 3)
    values += xls_number(4, 1.05, 4) + xls_text(5, 1, b"721", fonts=bytes([1, 2, 1]))
    cells = xls_rows([b"Ada", b"Ben", b"Cai", b"Dee", b"Eli"], values)
    Path("in.xls").write_bytes(compound_file(excel_95(cells, (0, 31, 57, 21, 32))))
    assert marks(rank, "in.xls") == ["2009-07-06", "2009-07-06", "25:12:00", "25:12:00", "72¹"]
