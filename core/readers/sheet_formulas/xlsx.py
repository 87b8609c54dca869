"""The cells, names and tables of an XLSX file."""

import datetime as dt
import posixpath
import re
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from core.readers.sheet_formulas.parts import (
    NamedTable,
    Parts,
    Raw,
    SheetCells,
    Spill,
    Written,
    day_number,
)
from core.readers.sheet_formulas.tree import ErrorValue
from core.readers.workbooks.contents import UNCALCULATED
from core.readers.workbooks.package import Package
from core.readers.workbooks.xlsx import SheetScanner, area_of, asks_for_a_calculation
from core.readers.workbooks.xlsx_styles import RichText, RichTextScanner, Styles

_STRINGS = "xl/sharedStrings.xml"
_ESCAPED = re.compile(r"_x(00[0-9A-Fa-f]{2})_")
_NOT_CALCULATED = ErrorValue(UNCALCULATED)


def _unescaped(text: str) -> str:
    return _ESCAPED.sub(lambda code: chr(int(code[1], 16)), text)


def _joined(runs: RichText) -> str:
    return _unescaped("".join(text for text, _ in runs))


def _moment(text: str) -> Raw:
    """A date or a time of day, which a few programs write in letters."""
    try:
        return day_number(dt.datetime.fromisoformat(text if "-" in text else f"1899-12-30T{text}"))
    except ValueError:
        return text


class _TextScanner(RichTextScanner):
    """Collects all the shared texts."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []

    def end(self, tag: str) -> None:
        super().end(tag)
        if tag == "si":
            self.texts.append(_joined(self.runs))
            self.runs = []


class _CellScanner(SheetScanner):
    """Collects a sheet's values and formulas."""

    def __init__(self, texts: list[str]) -> None:
        super().__init__(Styles())
        self.cells = SheetCells()
        self.spills: list[Spill] = []
        self._texts = texts
        self._formula_text = ""
        self._shared: dict[str, Written] = {}
        self._sharers: list[tuple[int, int, str]] = []
        """The cells that come before the one whose formula they share."""

    def text(self, data: str) -> None:
        if self._inside == "f":
            self._formula_text += data
        else:
            super().text(data)

    def _correct_text(self, text: RichText) -> None:
        self._value = _joined(text)

    def _end_cell(self) -> None:
        value = self._raw()
        if value is not None:
            self.cells.values[self._column][self._row] = value
        if self._formula is not None:
            self._add_formula(self._formula, self._formula_text.removeprefix("="))
        self._formula_text = ""

    def _raw(self) -> Raw | None:
        value = self._value
        if self._kind == "e":
            return ErrorValue(value or "#N/A")
        if value is not None and self._kind in ("str", "inlineStr"):
            return _unescaped(value)
        if not value:
            return None if self._formula is None else _NOT_CALCULATED
        if self._kind == "s":
            return self._texts[int(value)]
        if self._kind == "b":
            return value not in ("0", "false")
        if self._kind == "d":
            return _moment(value)
        try:
            return float(value)
        except ValueError:
            return value

    def _add_formula(self, attributes: dict[str, str], text: str) -> None:
        row, column = self._row, self._column
        kind = attributes.get("t")
        formulas = self.cells.formulas[column]
        if kind == "shared":
            number = attributes.get("si", "")
            if text:
                self._shared[number] = Written(text, row, column)
            if number in self._shared:
                formulas[row] = self._shared[number]
            else:
                self._sharers.append((row, column, number))
        elif kind in ("array", "dataTable"):
            formulas[row] = Written(text, row, column, is_array=True)
            rows, columns = area_of(attributes.get("ref", ""))
            if len(rows) * len(columns) > 1:
                self.spills.append(Spill(text, rows, columns))
        else:
            formulas[row] = text

    def finished(self) -> SheetCells:
        for row, column, number in self._sharers:
            self.cells.formulas[column][row] = self._shared.get(number, "")
        for spill in self.spills:
            self.cells.add_spill(spill)
        return self.cells


def _doubt_zeros(cells: SheetCells) -> None:
    """A program that cannot calculate stores 0 for every formula."""
    results = (
        cells.values[column].get(row) for column, rows in cells.formulas.items() for row in rows
    )
    if all(result == 0 or isinstance(result, ErrorValue) for result in results):
        for column, rows in cells.formulas.items():
            values = cells.values[column]
            values |= {row: _NOT_CALCULATED for row in rows if values.get(row) == 0}


def _tables(package: Package, sheet: str, path: str) -> Iterator[NamedTable]:
    folder, file = posixpath.split(path)
    links = package.read(f"{folder}/_rels/{file}.rels")
    for link in ElementTree.fromstring(links) if links else ():
        target = posixpath.join("/", folder, link.get("Target", "").replace("\\", "/"))
        part = posixpath.normpath(target).lstrip("/")
        if not link.get("Type", "").endswith("/table") or part not in package:
            continue
        table = ElementTree.fromstring(package.read(part))
        rows, columns = area_of(table.get("ref", ""))
        headers = table.findall("{*}tableColumns/{*}tableColumn")
        yield NamedTable(
            name=table.get("displayName") or table.get("name", ""),
            sheet=sheet,
            rows=rows,
            left=columns.start,
            headers=[_unescaped(header.get("name", "")) for header in headers],
            header_rows=int(table.get("headerRowCount", 1)),
            total_rows=int(table.get("totalsRowCount", 0)),
        )


def _names(workbook: Element, sheets: list[str]) -> dict[tuple[str | None, str], Written]:
    """Each is written as the cell A1 would have it."""
    scopes = {str(number): sheet for number, sheet in enumerate(sheets)}
    names = {}
    for name in workbook.findall("{*}definedNames/{*}definedName"):
        scope = scopes.get(name.get("localSheetId", ""))
        text = (name.text or "").removeprefix("=")
        names[scope, name.get("name", "").lower()] = Written(text, 0, 0)
    return names


def xlsx_parts(packed: Package) -> Parts:
    package = packed.with_usual_folder()
    workbook = ElementTree.fromstring(package.read("xl/workbook.xml"))
    sheets = []
    paths = {}
    for entry in workbook.findall("{*}sheets/{*}sheet"):
        sheets.append(entry.get("name", ""))
        if link := next((value for key, value in entry.items() if key.endswith("}id")), ""):
            paths[sheets[-1]] = package.sheet_path("workbook.xml", link)
    texts = _TextScanner()
    if _STRINGS in package:
        with package.open(_STRINGS) as stream:
            texts.scan(stream)

    def cells_of(sheet: str) -> SheetCells:
        scanner = _CellScanner(texts.texts)
        with package.open(paths[sheet]) as stream:
            scanner.scan(stream)
        cells = scanner.finished()
        if asks_for_a_calculation(workbook):
            _doubt_zeros(cells)
        return cells

    tables = [table for sheet, path in paths.items() for table in _tables(package, sheet, path)]
    settings = workbook.findall("{*}calcPr")
    as_shown = any(setting.get("fullPrecision") in ("0", "false") for setting in settings)
    return Parts(list(paths), cells_of, _names(workbook, sheets), tables, as_shown)
