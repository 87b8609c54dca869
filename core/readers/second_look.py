"""Finds in a workbook what python-calamine does not report.

It gives '' for an error cell or a formula never calculated, which would pass as a blank;
it knows no merged cells in ODS; and it allots memory for a sheet's whole rectangle.
"""

import io
import posixpath
import re
from dataclasses import dataclass, field
from typing import IO
from xml.etree import ElementTree
from xml.parsers import expat
from zipfile import ZipFile

from core import limits
from core.progress import checkpoint

UNCALCULATED = "#NOT CALCULATED"
Cell = tuple[int, int]
_CHUNK = 2**20
_WORTH_A_LOOK = re.compile(rb"""t=["']e["']|[<:]f[ />]|r=["'][A-Z](?:[A-Z]|\d{8})""")


@dataclass
class Extras:
    errors: dict[Cell, str] = field(default_factory=dict)
    merges: list[tuple[Cell, Cell]] = field(default_factory=list)
    height: int = 0
    width: int = 0

    def reach(self, row: int, column: int) -> None:
        self.height, self.width = max(self.height, row + 1), max(self.width, column + 1)


class _Scanner:
    def start(self, tag: str, attributes: dict[str, str]) -> None: ...

    def end(self, tag: str) -> None: ...

    def text(self, data: str) -> None: ...

    def scan(self, stream: IO[bytes]) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler = lambda tag, found: self.start(tag.rpartition(":")[2], found)
        parser.EndElementHandler = lambda tag: self.end(tag.rpartition(":")[2])
        parser.CharacterDataHandler = self.text
        while chunk := stream.read(_CHUNK):
            checkpoint()
            parser.Parse(chunk)


class _XlsxScanner(_Scanner):
    def __init__(self) -> None:
        self.extras = Extras()
        self.zeros: list[Cell] | None = []
        """The formulas, for as long as all of them hold 0."""
        self._row = self._column = -1
        self._kind, self._inside, self._has_formula = "", "", False
        self._value: str | None = None

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._inside = tag
        if tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 2)) - 1, -1
        elif tag == "c":
            letters = attributes.get("r", "").rstrip("0123456789")
            number = sum((ord(ch) - 64) * 26**at for at, ch in enumerate(reversed(letters)))
            self._column = number - 1 if letters else self._column + 1
            self._kind, self._has_formula, self._value = attributes.get("t", "n"), False, None
        elif tag == "f":
            self._has_formula = True
        elif tag in ("v", "is"):
            self._value = ""

    def text(self, data: str) -> None:
        if self._inside == "v":
            self._value = (self._value or "") + data

    def end(self, tag: str) -> None:
        self._inside = ""
        if tag != "c" or (self._value is None and not self._has_formula):
            return
        cell = (self._row, self._column)
        self.extras.reach(*cell)
        if self._kind == "e":
            self.extras.errors[cell] = self._value or "#N/A"
        elif self._has_formula:
            if self._value is None or (not self._value and self._kind == "n"):
                self.extras.errors[cell] = UNCALCULATED
            elif self._value != "0":
                self.zeros = None
            elif self.zeros is not None:
                self.zeros.append(cell)


def _worth_a_look(stream: IO[bytes]) -> bool:
    tail = b""
    while chunk := stream.read(_CHUNK):
        checkpoint()
        if _WORTH_A_LOOK.search(tail + chunk):
            return True
        tail = chunk[-16:]
    return False


def xlsx_extras(archive: ZipFile, sheet: str) -> Extras:
    book = ElementTree.fromstring(archive.read("xl/workbook.xml"))
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    entry = next(item for item in book.findall(".//{*}sheet") if item.get("name") == sheet)
    link = next(value for key, value in entry.items() if key.endswith("}id"))
    target = next(item.get("Target", "") for item in links if item.get("Id") == link)
    path = posixpath.normpath(posixpath.join("/xl", target)).lstrip("/")
    scanner = _XlsxScanner()
    with archive.open(path) as stream:
        if _worth_a_look(stream):
            stream.seek(0)
            scanner.scan(stream)
    # Programs that cannot calculate store 0 for every formula and ask for a calculation.
    if any(item.get("fullCalcOnLoad") in ("1", "true") for item in book.findall("{*}calcPr")):
        scanner.extras.errors |= dict.fromkeys(scanner.zeros or (), UNCALCULATED)
    return scanner.extras


class _OdsScanner(_Scanner):
    def __init__(self) -> None:
        self.sheets: dict[str, Extras] = {}
        self._extras = Extras()
        self._row = self._column = 0
        self._rows = 1
        self._error_cells: list[Cell] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "table":
            self._extras, self._row = self.sheets.setdefault(attributes["table:name"], Extras()), 0
        elif tag == "table-row":
            self._rows, self._column = int(attributes.get("table:number-rows-repeated", 1)), 0
        elif tag in ("table-cell", "covered-table-cell"):
            self._cell(attributes)

    def _cell(self, attributes: dict[str, str]) -> None:
        row, column = self._row, self._column
        self._column += int(attributes.get("table:number-columns-repeated", 1))
        has_value = "office:value-type" in attributes
        if has_value or "table:formula" in attributes:
            self._extras.reach(row + self._rows - 1, self._column - 1)
        is_error = attributes.get("calcext:value-type") == "error"
        is_sized = self._extras.height * self._extras.width <= limits.SHEET_CELLS
        if is_sized and (is_error or ("table:formula" in attributes and not has_value)):
            rows, columns = range(row, row + self._rows), range(column, self._column)
            self._error_cells = [(r, c) for r in rows for c in columns]
            self._extras.errors |= dict.fromkeys(self._error_cells, UNCALCULATED)
        if (span := int(attributes.get("table:number-rows-spanned", 1))) > 1:
            self._extras.merges.append(((row, column), (row + span - 1, column)))

    def text(self, data: str) -> None:
        if data.strip():
            self._extras.errors |= dict.fromkeys(self._error_cells, data)

    def end(self, tag: str) -> None:
        if tag == "p":  # a formula that gives empty text has no type, but has a paragraph
            for cell in self._error_cells:
                if self._extras.errors.get(cell) == UNCALCULATED:
                    del self._extras.errors[cell]
        if tag in ("p", "table-cell", "covered-table-cell"):
            self._error_cells = []
        elif tag == "table-row":
            self._row += self._rows


def ods_extras(archive: ZipFile) -> dict[str, Extras]:
    scanner = _OdsScanner()
    with archive.open("content.xml") as stream:
        scanner.scan(stream)
    return scanner.sheets


def xls_extras(data: bytes) -> dict[str, Extras]:
    import xlrd

    found = {}
    for sheet in xlrd.open_workbook(file_contents=data, logfile=io.StringIO()).sheets():
        found[sheet.name] = extras = Extras()
        for row in range(sheet.nrows):
            for column, kind in enumerate(sheet.row_types(row)):
                if kind == xlrd.XL_CELL_ERROR:
                    code = sheet.cell_value(row, column)
                    extras.errors[row, column] = xlrd.error_text_from_code.get(code, "#N/A")
    return found
