"""XLSX. python-calamine reads the values, and a scan of the XML adds what it does not report.

It gives '' for an error cell or a formula never calculated, knows nothing of what is hidden or of
display formats, and allots memory for a sheet's whole rectangle, however empty.
"""

import io
import posixpath
import re
from bisect import bisect_right
from functools import cache, partial
from typing import IO, Any
from xml.etree import ElementTree
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from core.base.names import column_letter
from core.base.progress import checkpoint
from core.readers.workbooks.contents import UNCALCULATED, Contents, Merge, check_sheet_size
from core.readers.workbooks.display import BUILT_IN_FORMATS, Display
from core.readers.workbooks.scanner import CHUNK, Scanner

Cell = tuple[int, int]
_WORTH_A_SCAN = re.compile(
    rb"""t=["']e["']|hidden=["'][1t]|[<:]f[ />]|r=["'][A-Z](?:[A-Z]|\d{8})"""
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
    """Finds the filled rows and columns, and the cells that only seem empty."""

    def __init__(self, displays: dict[str, Display]) -> None:
        self._displays, self._style = displays, "0"
        self.shown: list[tuple[Cell, Display]] = []
        self.hidden_rows: set[int] = set()
        self.filled = 0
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
        self.filled += 1
        if self._kind == "n" and (display := self._displays.get(self._style)):
            self.shown.append((cell, display))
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


def add_scanned(
    contents: Contents, shown: list[tuple[Cell, Display]], errors: dict[Cell, str]
) -> None:
    for cell, display in shown:
        contents.change(*cell, display.apply)
    for cell, text in errors.items():
        contents.change(*cell, partial(_instead, text))


def _instead(text: str, value: Any) -> str:
    return text


def _is_worth_a_scan(stream: IO[bytes]) -> bool:
    """False for a small, plain sheet: no error, formula or hidden row, and at most 26 columns."""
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


def _displays(archive: ZipFile) -> dict[str, Display]:
    """By the number of a cell's style."""
    if "xl/styles.xml" not in archive.namelist():
        return {}
    styles = ElementTree.fromstring(archive.read("xl/styles.xml"))
    own = styles.findall("{*}numFmts/{*}numFmt")
    codes = BUILT_IN_FORMATS | {int(f.get("numFmtId", 0)): f.get("formatCode", "") for f in own}
    used = (codes.get(int(xf.get("numFmtId", 0)), "") for xf in styles.findall("{*}cellXfs/{*}xf"))
    return {str(at): display for at, code in enumerate(used) if (display := Display.of(code))}


def with_usual_folder(data: bytes, archive: ZipFile) -> bytes:
    """Some programs keep the workbook's parts outside `xl/`, where no reader looks for them."""
    main = next((n for n in archive.namelist() if posixpath.basename(n) == "workbook.xml"), None)
    if main in (None, "xl/workbook.xml"):
        return data
    folder, moved = (main or "").removesuffix("workbook.xml"), io.BytesIO()
    with ZipFile(moved, "w") as copy:
        for entry in archive.namelist():
            part, name = archive.read(entry), entry
            if entry.startswith(folder) and not entry.startswith(("_rels/.rels", "docProps", "[")):
                name = "xl/" + entry.removeprefix(folder)
            if entry.endswith(".rels"):
                start = b'Target="xl/' if entry == "_rels/.rels" else b'Target="'
                part = re.sub(
                    b'Target="/?(?!docProps)(?:' + re.escape(folder.encode()) + b")?", start, part
                )
            copy.writestr(name, part)
    return moved.getvalue()


def sheet_path(archive: ZipFile, workbook: str, link: str) -> str:
    links = ElementTree.fromstring(archive.read(f"xl/_rels/{workbook}.rels"))
    target = next(item.get("Target", "") for item in links if item.get("Id") == link)
    return posixpath.normpath(posixpath.join("/xl", target)).lstrip("/")


class XlsxBook:
    """An opened XLSX file."""

    def __init__(self, file: str, data: bytes) -> None:
        self._file, self._archive = file, (archive := ZipFile(io.BytesIO(data)))
        self._displays = _displays(archive)
        self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        self._xml = ElementTree.fromstring(archive.read("xl/workbook.xml"))
        sheets = [s for s in self._book.sheets_metadata if s.typ == SheetTypeEnum.WorkSheet]
        self._hidden = {sheet.name for sheet in sheets if sheet.visible != SheetVisibleEnum.Visible}
        self.names = [sheet.name for sheet in sheets]
        self.own_ranking = self._book.workbook_properties.custom_properties.get("Cutline ranking")

    def _path(self, name: str) -> str:

        entry = next(s for s in self._xml.findall(".//{*}sheet") if s.get("name") == name)
        link = next(value for key, value in entry.items() if key.endswith("}id"))
        return sheet_path(self._archive, "workbook.xml", link)

    def _scan(self, path: str) -> _SheetScanner:
        scanner = _SheetScanner(self._displays)
        with self._archive.open(path) as stream:
            if self._displays or _is_worth_a_scan(stream):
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
        with self._archive.open(path) as stream:
            contents.hidden_columns = _hidden_columns(stream)
        contents.widen(rows, columns)
        add_scanned(contents, scanner.shown, scanner.errors)
        return contents
