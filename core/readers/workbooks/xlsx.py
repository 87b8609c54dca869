"""XLSX. python-calamine reads the values, and a scan of the XML adds what it does not report.

It gives '' for an error cell or a formula never calculated, knows nothing of what is hidden or of
display formats, and allots memory for a sheet's whole rectangle, however empty.
"""

import re
from bisect import bisect_right
from contextlib import suppress
from functools import cache
from typing import IO, Any
from xml.etree import ElementTree

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from core.base.names import column_letter
from core.base.progress import checkpoint
from core.readers.workbooks.contents import UNCALCULATED, Cell, Contents, Merge, check_sheet_size
from core.readers.workbooks.package import Package
from core.readers.workbooks.scanner import CHUNK, Scanner
from core.readers.workbooks.xlsx_styles import RichText, RichTextScanner, Styles, with_plain_styles

_WORTH_A_SCAN = re.compile(
    rb"""t=["']e["']|hidden=["'][1t]|[<:](?:f[ />]|r>)|r=["'][A-Z](?:[A-Z]|\d{8})"""
)
_ROW_NUMBER = re.compile(rb"""\sr=["'][A-Z]*(\d+)""")
_POSITION = re.compile(rb"""(<(?:\w+:)?(?:c|row)\s(?:[^>]*?\s)?r=["'])([A-Z]*)(\d+)""")
_START_OF_CELLS = re.compile(rb"[<:]sheetData")
_COLUMN_TAG = re.compile(rb"<(?:\w+:)?col\s([^<>]*)>")
_ATTRIBUTE = re.compile(rb"""\b(\w+)\s*=\s*["']([^"']*)["']""")
_ZERO = re.compile(rb"0+(?:\.0*)?")


@cache
def _column_number(letters: str) -> int:
    return sum((ord(ch) - 64) * 26**at for at, ch in enumerate(reversed(letters))) - 1


class _SheetScanner(Scanner):
    """Finds the filled rows and columns, and the cells that python-calamine gets wrong."""

    def __init__(self, styles: Styles) -> None:
        self._styles, self._style = styles, "0"
        self.corrections: dict[Cell, Any] = {}
        self.hidden_rows: set[int] = set()
        self.filled = 0
        self.rows: set[int] = set()
        self.columns: set[int] = set()
        self.zeros: list[Cell] | None = []
        """The formulas, for as long as all of them hold 0."""
        self._row = self._column = -1
        self._kind, self._inside, self._has_formula = "", "", False
        self._value: str | None = None
        self._inline: RichTextScanner | None = None
        """Collects the text of a cell that holds its own."""

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._inside = tag
        if self._inline:
            self._inline.start(tag, attributes)
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 2)) - 1, -1
            if attributes.get("hidden") in ("1", "true"):
                self.hidden_rows.add(self._row)
        elif tag == "c":
            position = attributes.get("r", "")
            if letters := position.rstrip("0123456789"):
                self._row, self._column = int(position[len(letters) :]) - 1, _column_number(letters)
            else:
                self._column += 1
            self._style = attributes.get("s", "0")
            self._kind, self._has_formula, self._value = attributes.get("t", "n"), False, None
        elif tag == "f":
            self._has_formula = True
        elif tag == "v":
            self._value = ""
        elif tag == "is":
            self._value = ""
            self._inline = RichTextScanner()

    def text(self, data: str) -> None:
        if self._inside == "v":
            self._value = (self._value or "") + data
        elif self._inline:
            self._inline.text(data)

    def end(self, tag: str) -> None:
        self._inside = ""
        if self._inline and tag == "is":
            self._correct_text(self._inline.runs)
            self._inline = None
        elif self._inline:
            self._inline.end(tag)
        elif tag == "c" and (self._value is not None or self._has_formula):
            self._end_cell()

    def _end_cell(self) -> None:
        self.filled += 1
        self.rows.add(self._row)
        self.columns.add(self._column)
        if self._kind == "e":
            self._correct(self._value or "#N/A")
            return
        if self._kind == "n" and (display := self._styles.displays.get(self._style)):
            with suppress(ValueError):
                self._correct(display.apply(float(self._value or "")))
        elif self._kind == "s" and (text := self._styles.shared_texts.get(self._value or "")):
            self._correct_text(text)
        if self._has_formula:
            self._end_formula()

    def _end_formula(self) -> None:
        if self._value is None or (not self._value and self._kind == "n"):
            self._correct(UNCALCULATED)
        elif self._value != "0":
            self.zeros = None
        elif self.zeros is not None:
            self.zeros.append((self._row, self._column))

    def _correct_text(self, text: RichText) -> None:
        self._correct(self._styles.shown(text, self._style))

    def _correct(self, value: Any) -> None:
        if value is not None:
            self.corrections[self._row, self._column] = value


def _is_worth_a_scan(stream: IO[bytes]) -> bool:
    """False for a small, plain sheet: no error, formula, rich text, hidden row or 27th column."""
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


def _before_the_cells(stream: IO[bytes]) -> bytes:
    """The start of a sheet's XML, which describes its columns."""
    data = b""
    while chunk := stream.read(max(4096, len(data))):
        checkpoint()
        data += chunk
        if found := _START_OF_CELLS.search(data):
            return data[: found.start()]
    return data


def _hidden_columns(stream: IO[bytes]) -> list[range]:
    """A collapsed group's columns are `hidden` too. `collapsed` marks the visible one beside it."""
    found = []
    for tag in _COLUMN_TAG.findall(_before_the_cells(stream)):
        attributes = dict(_ATTRIBUTE.findall(tag))
        is_hidden = attributes.get(b"hidden") in (b"1", b"true")
        has_no_width = _ZERO.fullmatch(attributes.get(b"width", b""))
        first = attributes.get(b"min", b"")
        last = attributes.get(b"max", first)
        if (is_hidden or has_no_width) and first.isdigit() and last.isdigit():
            found.append(range(int(first) - 1, int(last)))
    return found


class XlsxBook:
    """An opened XLSX file."""

    def __init__(self, file: str, package: Package) -> None:
        self._file = file
        self._package = with_plain_styles(package.with_usual_folder())
        self._styles = Styles.of(self._package)
        self._book = self._package.calamine()
        self._xml = ElementTree.fromstring(self._package.read("xl/workbook.xml"))
        sheets = [s for s in self._book.sheets_metadata if s.typ == SheetTypeEnum.WorkSheet]
        self._hidden = {sheet.name for sheet in sheets if sheet.visible != SheetVisibleEnum.Visible}
        self.names = [sheet.name for sheet in sheets]
        self.own_ranking = self._book.workbook_properties.custom_properties.get("Cutline ranking")

    def _path(self, name: str) -> str:
        entry = next(s for s in self._xml.findall(".//{*}sheet") if s.get("name") == name)
        link = next(value for key, value in entry.items() if key.endswith("}id"))
        return self._package.sheet_path("workbook.xml", link)

    def _scan(self, path: str) -> _SheetScanner:
        scanner = _SheetScanner(self._styles)
        with self._package.open(path) as stream:
            if self._styles.displays or self._styles.shared_texts or _is_worth_a_scan(stream):
                stream.seek(0)
                scanner.scan(stream)
        # Programs that cannot calculate store 0 for every formula and ask for a calculation.
        if any(c.get("fullCalcOnLoad") in ("1", "true") for c in self._xml.findall("{*}calcPr")):
            scanner.corrections |= dict.fromkeys(scanner.zeros or (), UNCALCULATED)
        return scanner

    def _without_gaps(self, path: str, rows: list[int], columns: list[int]) -> CalamineWorkbook:
        """A copy of the workbook in which that sheet has only these rows and columns."""

        def moved(found: re.Match[bytes]) -> bytes:
            row, letters = max(1, bisect_right(rows, int(found[3]) - 1)), found[2].decode()
            column = max(1, bisect_right(columns, _column_number(letters))) - 1
            return found[1] + f"{letters and column_letter(column)}{row}".encode()

        sheet = _POSITION.sub(moved, self._package.read(path))
        return self._package.with_parts({path: sheet}).calamine()

    def read(self, name: str) -> Contents:
        path, book = self._path(name), self._book
        scanner = self._scan(path)
        rows, columns = sorted(scanner.rows), sorted(scanner.columns)
        check_sheet_size(self._file, name, len(rows), len(columns), scanner.filled)
        height, width = (rows[-1] + 1, columns[-1] + 1) if rows else (0, 0)
        is_sparse = height * width > 100_000 + 2 * len(rows) * len(columns)
        sheet = (self._without_gaps(path, rows, columns) if is_sparse else book).get_sheet_by_name(
            name
        )
        values: list[list[Any]] = sheet.to_python(skip_empty_area=False)
        if not is_sparse:
            rows = list(range(max(height, len(values))))
            columns = list(range(max(width, len(values[0]) if values else 0)))
        merges = [Merge(*start, *end) for start, end in sheet.merged_cell_ranges or ()]
        contents = Contents(name, name in self._hidden, values, [], [], merges, scanner.hidden_rows)
        with self._package.open(path) as stream:
            contents.hidden_columns = _hidden_columns(stream)
        contents.widen(rows, columns)
        contents.correct(scanner.corrections)
        return contents
