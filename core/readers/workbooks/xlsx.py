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

from python_calamine import CalamineWorkbook

from core.base.names import column_letter
from core.base.progress import checkpoint
from core.readers.formula_rows import FormulaRows
from core.readers.workbooks.contents import UNCALCULATED, Cell, Contents, Merge, check_sheet_size
from core.readers.workbooks.package import Package, worksheets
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
_AREA = re.compile(r"([A-Z]+)(\d+)(?::([A-Z]+)(\d+))?")
_SPARE_CELLS = 100_000
"""A sheet is copied without its empty rows and columns if it spans this many cells more than twice
the rest. Lower saves memory on more sheets, at the cost of packing the workbook again."""
_SPARE_ROWS = 10_000
_LEAST_ROW_BYTES = 20
"""A row numbered further down than the bytes so far could fill, and the spare rows, means a gap
that is worth a scan. Fewer spare rows would scan more sheets, to save less memory."""


@cache
def column_number(letters: str) -> int:
    """0 for A, and 26 for AA."""
    number = 0
    for letter in letters:
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1


def area_of(text: str) -> tuple[range, range]:
    """The rows and the columns of a range such as F5:F20."""
    ends = _AREA.fullmatch(text.replace("$", ""))
    if not ends:
        return range(0), range(0)
    rows = range(int(ends[2]) - 1, int(ends[4] or ends[2]))
    return rows, range(column_number(ends[1]), column_number(ends[3] or ends[1]) + 1)


def asks_for_a_calculation(workbook: ElementTree.Element) -> bool:
    """Programs that cannot calculate do so, and store 0 for every formula."""
    settings = workbook.findall("{*}calcPr")
    return any(setting.get("fullCalcOnLoad") in ("1", "true") for setting in settings)


class SheetScanner(Scanner):
    """Finds the filled rows and columns, and the cells that python-calamine gets wrong."""

    def __init__(self, styles: Styles) -> None:
        self._styles = styles
        self.corrections: dict[Cell, Any] = {}
        self.hidden_rows: set[int] = set()
        self.filled = 0
        self.rows: set[int] = set()
        self.columns: set[int] = set()
        self.formula_rows = FormulaRows()
        self.zeros: list[Cell] | None = []
        """The formulas, for as long as all of them hold 0."""
        self._row = self._column = -1
        self._inside = ""
        """The tag that text now belongs to."""
        self._style = "0"
        self._kind = ""
        self._formula: dict[str, str] | None = None
        """The attributes of the cell's formula."""
        self._value: str | None = None
        self._inline: RichTextScanner | None = None
        """Collects the text of a cell that holds its own."""

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._inside = tag
        if self._inline:
            self._inline.start(tag, attributes)
        elif tag == "row":
            self._start_row(attributes)
        elif tag == "c":
            self._start_cell(attributes)
        elif tag == "f":
            self._formula = attributes
        elif tag == "v":
            self._value = ""
        elif tag == "is":
            self._value = ""
            self._inline = RichTextScanner()

    def _start_row(self, attributes: dict[str, str]) -> None:
        """A row or a cell that does not say where it is follows the one before it."""
        if "r" in attributes:
            self._row = int(attributes["r"]) - 1
        else:
            self._row += 1
        self._column = -1
        if attributes.get("hidden") in ("1", "true"):
            self.hidden_rows.add(self._row)

    def _start_cell(self, attributes: dict[str, str]) -> None:
        position = attributes.get("r", "")
        if letters := position.rstrip("0123456789"):
            self._row = int(position[len(letters) :]) - 1
            self._column = column_number(letters)
        else:
            self._column += 1
        self._style = attributes.get("s", "0")
        self._kind = attributes.get("t", "n")
        self._formula = None
        self._value = None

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
        elif tag == "c" and (self._value is not None or self._formula is not None):
            self._end_cell()

    def _end_cell(self) -> None:
        """A cell's kind is "e" for an error, "n" for a number, and "s" for a shared text."""
        self.filled += 1
        self.rows.add(self._row)
        self.columns.add(self._column)
        if self._formula is not None:
            self.formula_rows.add(self._column, self._row, self._row + 1)
            if self._formula.get("t") in ("array", "dataTable"):
                self.formula_rows.add_area(*area_of(self._formula.get("ref", "")))
        if self._kind == "e":
            self._correct(self._value or "#N/A")
            return
        value = self._value or ""
        if self._kind == "n" and self._style in self._styles.displays:
            with suppress(ValueError):
                self._correct(self._styles.displays[self._style].apply(float(value)))
        elif self._kind == "s" and value in self._styles.shared_texts:
            self._correct_text(self._styles.shared_texts[value])
        if self._formula is not None:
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
    tail = b""
    size = 0
    while chunk := stream.read(CHUNK):
        checkpoint()
        if _WORTH_A_SCAN.search(tail + chunk):
            return True
        tail = chunk[-16:]
        size += len(chunk)
        last_row = max(0, chunk.rfind(b"row ") - 1)
        numbers = _ROW_NUMBER.findall(chunk, last_row)
        if any(int(number) > _SPARE_ROWS + size // _LEAST_ROW_BYTES for number in numbers):
            return True
    return False


def _before_the_cells(stream: IO[bytes]) -> bytes:
    """The start of a sheet's XML, which describes its columns."""
    data = b""
    while chunk := stream.read(max(4096, len(data))):
        checkpoint()
        data += chunk
        if cells := _START_OF_CELLS.search(data):
            return data[: cells.start()]
    return data


def _hidden_columns(stream: IO[bytes]) -> list[range]:
    """A collapsed group's columns are `hidden` too. `collapsed` marks the visible one beside it."""
    hidden = []
    for tag in _COLUMN_TAG.findall(_before_the_cells(stream)):
        attributes = dict(_ATTRIBUTE.findall(tag))
        is_hidden = attributes.get(b"hidden") in (b"1", b"true")
        has_no_width = _ZERO.fullmatch(attributes.get(b"width", b""))
        first = attributes.get(b"min", b"")
        last = attributes.get(b"max", first)
        if (is_hidden or has_no_width) and first.isdigit() and last.isdigit():
            hidden.append(range(int(first) - 1, int(last)))
    return hidden


class XlsxBook:
    """An opened XLSX file."""

    def __init__(self, file: str, package: Package) -> None:
        self._file = file
        self._package = with_plain_styles(package.with_usual_folder())
        self._styles = Styles.of(self._package)
        self._book = self._package.calamine()
        self._xml = ElementTree.fromstring(self._package.read("xl/workbook.xml"))
        self._entries = self._xml.findall(".//{*}sheet")
        self.names, self._hidden = worksheets(self._book)
        self.own_ranking = self._book.workbook_properties.custom_properties.get("Cutline ranking")

    def _path(self, name: str) -> str:
        entry = next(entry for entry in self._entries if entry.get("name") == name)
        link = next(value for key, value in entry.items() if key.endswith("}id"))
        return self._package.sheet_path("workbook.xml", link)

    def _scan(self, path: str) -> SheetScanner:
        scanner = SheetScanner(self._styles)
        with self._package.open(path) as stream:
            if self._styles.displays or self._styles.shared_texts or _is_worth_a_scan(stream):
                stream.seek(0)
                scanner.scan(stream)
        if scanner.zeros and asks_for_a_calculation(self._xml):
            scanner.corrections |= dict.fromkeys(scanner.zeros, UNCALCULATED)
        return scanner

    def _without_gaps(self, path: str, rows: list[int], columns: list[int]) -> CalamineWorkbook:
        """A copy of the workbook in which that sheet has only these rows and columns."""

        def moved(position: re.Match[bytes]) -> bytes:
            before, letters, number = position.groups()
            row = max(1, bisect_right(rows, int(number) - 1))
            if not letters:
                return before + str(row).encode()
            column = max(1, bisect_right(columns, column_number(letters.decode()))) - 1
            return before + f"{column_letter(column)}{row}".encode()

        sheet = _POSITION.sub(moved, self._package.read(path))
        return self._package.with_parts({path: sheet}).calamine()

    def read(self, name: str) -> Contents:
        path = self._path(name)
        scanner = self._scan(path)
        rows = sorted(scanner.rows)
        columns = sorted(scanner.columns)
        check_sheet_size(self._file, name, len(rows), len(columns), scanner.filled)
        height = rows[-1] + 1 if rows else 0
        width = columns[-1] + 1 if columns else 0
        is_sparse = height * width > _SPARE_CELLS + 2 * len(rows) * len(columns)
        book = self._without_gaps(path, rows, columns) if is_sparse else self._book
        sheet = book.get_sheet_by_name(name)
        values: list[list[Any]] = sheet.to_python(skip_empty_area=False)
        if not is_sparse:
            width_read = len(values[0]) if values else 0
            rows = list(range(max(height, len(values))))
            columns = list(range(max(width, width_read)))
        merges = [Merge(*start, *end) for start, end in sheet.merged_cell_ranges or ()]
        contents = Contents(name, name in self._hidden, values, [], [], merges, scanner.hidden_rows)
        with self._package.open(path) as stream:
            contents.hidden_columns = _hidden_columns(stream)
        contents.formula_rows = scanner.formula_rows
        contents.widen(rows, columns)
        contents.correct(scanner.corrections)
        return contents
