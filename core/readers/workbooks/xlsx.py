"""XLSX. python-calamine reads the values, and a scan of the XML adds what it does not report.

It gives '' for an error cell or a formula never calculated, and it allots memory for a sheet's
whole rectangle, however empty.
"""

import io
import posixpath
import re
from bisect import bisect_right
from functools import cache
from typing import IO, Any
from xml.etree import ElementTree
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from core.base.names import column_letter
from core.base.progress import checkpoint
from core.readers.workbooks.contents import UNCALCULATED, Contents, Merge, check_sheet_size
from core.readers.workbooks.scanner import CHUNK, Scanner

Cell = tuple[int, int]
_WORTH_A_SCAN = re.compile(rb"""t=["']e["']|[<:]f[ />]|r=["'][A-Z](?:[A-Z]|\d{8})""")
_ROW_NUMBER = re.compile(rb"""\sr=["'][A-Z]*(\d+)""")
_POSITION = re.compile(rb"""(<(?:\w+:)?(?:c|row)\s(?:[^>]*?\s)?r=["'])([A-Z]*)(\d+)""")


@cache
def _column_number(letters: str) -> int:
    return sum((ord(ch) - 64) * 26**at for at, ch in enumerate(reversed(letters))) - 1


class _SheetScanner(Scanner):
    """Finds the filled rows and columns, and the cells that only seem empty."""

    def __init__(self) -> None:
        self.rows: set[int] = set()
        self.columns: set[int] = set()
        self.errors: dict[Cell, str] = {}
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
            position = attributes.get("r", "")
            if letters := position.rstrip("0123456789"):
                self._row, self._column = int(position[len(letters) :]) - 1, _column_number(letters)
            else:
                self._column += 1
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
        self.rows.add(self._row)
        self.columns.add(self._column)
        if self._kind == "e":
            self.errors[cell] = self._value or "#N/A"
        elif self._has_formula:
            if self._value is None or (not self._value and self._kind == "n"):
                self.errors[cell] = UNCALCULATED
            elif self._value != "0":
                self.zeros = None
            elif self.zeros is not None:
                self.zeros.append(cell)


def _is_worth_a_scan(stream: IO[bytes]) -> bool:
    """False for a plain sheet: no error, no formula, at most 26 columns and few empty rows."""
    tail, size = b"", 0
    while chunk := stream.read(CHUNK):
        checkpoint()
        if _WORTH_A_SCAN.search(tail + chunk):
            return True
        tail, size = chunk[-16:], size + len(chunk)
        numbers = _ROW_NUMBER.findall(chunk, max(0, chunk.rfind(b"row ") - 1))
        if any(int(number) > 10_000 + size // 20 for number in numbers):
            return True
    return False


class XlsxBook:
    """An opened XLSX file."""

    def __init__(self, file: str, data: bytes, archive: ZipFile) -> None:
        self._file, self._archive = file, archive
        self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        self._xml = ElementTree.fromstring(archive.read("xl/workbook.xml"))
        sheets = [s for s in self._book.sheets_metadata if s.typ == SheetTypeEnum.WorkSheet]
        self._hidden = {sheet.name for sheet in sheets if sheet.visible != SheetVisibleEnum.Visible}
        self.names = [sheet.name for sheet in sheets]
        self.own_ranking = self._book.workbook_properties.custom_properties.get("Cutline ranking")

    def _path(self, name: str) -> str:
        links = ElementTree.fromstring(self._archive.read("xl/_rels/workbook.xml.rels"))
        entry = next(s for s in self._xml.findall(".//{*}sheet") if s.get("name") == name)
        link = next(value for key, value in entry.items() if key.endswith("}id"))
        target = next(item.get("Target", "") for item in links if item.get("Id") == link)
        return posixpath.normpath(posixpath.join("/xl", target)).lstrip("/")

    def _scan(self, path: str) -> _SheetScanner:
        scanner = _SheetScanner()
        with self._archive.open(path) as stream:
            if _is_worth_a_scan(stream):
                stream.seek(0)
                scanner.scan(stream)
        # Programs that cannot calculate store 0 for every formula and ask for a calculation.
        if any(c.get("fullCalcOnLoad") in ("1", "true") for c in self._xml.findall("{*}calcPr")):
            scanner.errors |= dict.fromkeys(scanner.zeros or (), UNCALCULATED)
        return scanner

    def _without_gaps(self, path: str, rows: list[int], columns: list[int]) -> CalamineWorkbook:
        """A copy of the workbook in which that sheet has only these rows and columns."""

        def moved(found: re.Match[bytes]) -> bytes:
            row, letters = max(1, bisect_right(rows, int(found[3]) - 1)), found[2].decode()
            column = max(1, bisect_right(columns, _column_number(letters))) - 1
            return found[1] + f"{letters and column_letter(column)}{row}".encode()

        data = io.BytesIO()
        with ZipFile(data, "w") as copy:
            for entry in self._archive.namelist():
                part = self._archive.read(entry)
                copy.writestr(entry, _POSITION.sub(moved, part) if entry == path else part)
        data.seek(0)
        return CalamineWorkbook.from_filelike(data)

    def read(self, name: str) -> Contents:
        path, book = self._path(name), self._book
        scanner = self._scan(path)
        rows, columns = sorted(scanner.rows), sorted(scanner.columns)
        check_sheet_size(self._file, name, len(rows), len(columns))
        height, width = (rows[-1] + 1, columns[-1] + 1) if rows else (0, 0)
        is_sparse = height * width > 100_000 + 2 * len(rows) * len(columns)
        sheet = (self._without_gaps(path, rows, columns) if is_sparse else book).get_sheet_by_name(
            name
        )
        values: list[list[Any]] = sheet.to_python(skip_empty_area=False)
        if not is_sparse:
            rows = list(range(max(height, len(values))))
            columns = list(range(max(width, len(values[0]) if values else 0)))
        values += [[] for _ in range(len(rows) - len(values))]
        for row in values:
            row += [""] * (len(columns) - len(row))
        for (line, column), text in scanner.errors.items():
            values[bisect_right(rows, line) - 1][bisect_right(columns, column) - 1] = text
        merges = [Merge(*start, *end) for start, end in sheet.merged_cell_ranges or ()]
        return Contents(name, name in self._hidden, values, rows, columns, merges)
