"""The cells and names of an ODS file, with its formulas as Excel would spell them."""

import datetime as dt
import re
from dataclasses import dataclass
from functools import lru_cache

from core.base import limits
from core.readers.sheet_formulas.areas import corners, unquoted
from core.readers.sheet_formulas.parts import (
    FIRST_DAY,
    Parts,
    Raw,
    SheetCells,
    Spill,
    Written,
    day_number,
)
from core.readers.sheet_formulas.tree import ErrorValue
from core.readers.workbooks.contents import UNCALCULATED, check_sheet_size
from core.readers.workbooks.ods import BookScanner, cell_value, matrix_of
from core.readers.workbooks.package import Package

_QUOTED = r"'(?:[^']|'')*'"
_PIECE = re.compile(
    rf"""("[^"]*"|\[(?:{_QUOTED}|[^\]'])*\]|\{{(?:"[^"]*"|[^}}"])*\}}|\$(?:{_QUOTED}|\w+)\.)"""
)
"""A text, a reference, a table of constants, or the sheet before a name."""
_END = rf"\$?({_QUOTED}|[^.:']*)\.([^.:]*)"
_RANGE = re.compile(rf"{_END}(?::{_END})?")
_LANGUAGE = re.compile(r"(\w+:)?=?")
_ERROR = re.compile(r"#[¡¿]?[^\W\d]|Err:\d")
_OPERATORS = str.maketrans(";~!", ",, ")
_IN_CONSTANTS = str.maketrans(";|", ",;")


def _with_sheet(sheet: str, rest: str) -> str:
    if not sheet:
        return rest
    if re.fullmatch(r"[^\W\d]\w*", sheet) and not corners(sheet):
        return f"{sheet}!{rest}"
    return "'" + sheet.replace("'", "''") + f"'!{rest}"


def _reference(address: str) -> str:
    """Scale!A1:B6 for $Scale.A1:.B6."""
    if link := re.match(rf"({_QUOTED})#", address):
        file = re.sub(r"['\[\]]", "", link[1]).rpartition("/")[2]
        inside = _RANGE.fullmatch(address[link.end() :])
        sheet, cell = (unquoted(inside[1]), inside[2]) if inside else ("", "A1")
        return _with_sheet(f"[{file}]{sheet}", cell)
    ends = _RANGE.fullmatch(address)
    if not ends or "#REF!" in address:
        return "#REF!"
    sheet = unquoted(ends[1])
    if ends[3] and unquoted(ends[3]) != sheet:
        sheet += f":{unquoted(ends[3])}"
    return _with_sheet(sheet, f"{ends[2]}:{ends[4]}" if ends[4] else ends[2])


@lru_cache(maxsize=4096)
def _respelt_piece(piece: str) -> str:
    if piece.startswith("["):
        return _reference(piece[1:-1])
    if piece.startswith("$"):
        return _with_sheet(unquoted(piece[1:-1]), "")
    if piece.startswith("{"):
        parts = piece.split('"')
        parts[::2] = [part.translate(_IN_CONSTANTS) for part in parts[::2]]
        return '"'.join(parts)
    return piece


@lru_cache(maxsize=4096)
def _respelt_operators(text: str) -> str:
    return "#REF!".join(part.translate(_OPERATORS) for part in text.split("#REF!"))


def _respelt(formula: str) -> str:
    """SUM(C5:E5,2) for of:=SUM([.C5:.E5];2). formualizer misreads some of the latter kind."""
    start = _LANGUAGE.match(formula)
    assert start
    text = formula[start.end() :]
    if start[1] == "msoxl:":
        return text
    pieces = _PIECE.split(text)
    pieces[::2] = map(_respelt_operators, pieces[::2])
    pieces[1::2] = map(_respelt_piece, pieces[1::2])
    return "".join(pieces)


@dataclass(frozen=True, slots=True)
class _Run:
    """A cell that may be repeated, downwards and to the right."""

    rows: range
    columns: range
    value: Raw
    formula: str | None
    matrix: tuple[int, int] | None


class _CellScanner(BookScanner):
    """Collects every sheet's filled cells, and the names."""

    def __init__(self) -> None:
        super().__init__()
        self.runs: dict[str, list[_Run]] = {}
        self.names: dict[tuple[str | None, str], Written] = {}
        self.settings: dict[str, str] = {}
        self._name = ""
        self._first_day = FIRST_DAY

    def _start_outside_sheets(self, tag: str, attributes: dict[str, str]) -> None:
        super()._start_outside_sheets(tag, attributes)
        if tag == "table":
            self._name = next(reversed(self.sheets))
            self.runs[self._name] = []
        elif tag == "calculation-settings":
            self.settings = attributes
        elif tag == "null-date" and "table:date-value" in attributes:
            self._first_day = dt.datetime.fromisoformat(attributes["table:date-value"])
        elif tag in ("named-range", "named-expression"):
            self._add_name(None, attributes)

    def _start_in_sheet(self, tag: str, attributes: dict[str, str]) -> None:
        super()._start_in_sheet(tag, attributes)
        if tag in ("named-range", "named-expression"):
            self._add_name(self._name, attributes)

    def _add_name(self, scope: str | None, attributes: dict[str, str]) -> None:
        if "table:expression" in attributes:
            text = _respelt(attributes["table:expression"])
        else:
            text = _reference(attributes.get("table:cell-range-address", ""))
        base = corners(attributes.get("table:base-cell-address", "").rpartition(".")[2])
        column, row = base[0] if base else (None, None)
        written = Written(text, row.number if row else 0, column.number if column else 0)
        self.names[scope, attributes.get("table:name", "").lower()] = written

    def _raw(self) -> Raw:
        cell = self._cell
        value = cell_value(cell, self._paragraphs)
        if isinstance(value, dt.datetime):
            return day_number(value, self._first_day)
        if isinstance(value, dt.timedelta):
            return value / dt.timedelta(days=1)
        if type(value) is not str:  # a percentage comes as its text
            return value if isinstance(value, bool) else float(cell["office:value"])
        is_error = "error" in (cell.get("office:value-type"), cell.get("calcext:value-type"))
        may_be_error = "table:formula" in cell or "office:value" in cell
        if is_error or (may_be_error and (value == UNCALCULATED or _ERROR.match(value))):
            return ErrorValue(value)
        return value

    def _end_cell(self) -> None:
        cell = self._cell
        left = self._column
        self._column += int(cell.get("table:number-columns-repeated", 1))
        value = self._raw()
        formula = cell.get("table:formula")
        if value != "" or formula:
            columns = range(left, self._column)[: limits.COLUMNS + 1]
            self.runs[self._name].append(_Run(self._rows, columns, value, formula, matrix_of(cell)))


def _cells(runs: list[_Run]) -> SheetCells:
    cells = SheetCells()
    spills = []
    for run in runs:
        text = None if run.formula is None else _respelt(run.formula)
        for column in run.columns:
            for row in run.rows:
                cells.values[column][row] = run.value
                if text is not None:
                    formula = Written(text, row, column, is_array=True) if run.matrix else text
                    cells.formulas[column][row] = formula
        if text and run.matrix and run.matrix != (1, 1):
            top, left = run.rows.start, run.columns.start
            height, width = run.matrix
            spills.append(Spill(text, range(top, top + height), range(left, left + width)))
    for spill in spills:
        cells.add_spill(spill)
    return cells


def ods_parts(file: str, package: Package) -> Parts:
    scanner = _CellScanner()
    with package.open("content.xml") as stream:
        scanner.scan(stream)

    def cells_of(sheet: str) -> SheetCells:
        runs = scanner.runs[sheet]
        height = sum(map(len, {run.rows for run in runs}))
        width = len({column for columns in {run.columns for run in runs} for column in columns})
        filled = sum(len(run.rows) * len(run.columns) for run in runs)
        check_sheet_size(file, sheet, height, width, filled)
        return _cells(runs)

    return Parts(
        list(scanner.runs),
        cells_of,
        scanner.names,
        calculates_as_shown=scanner.settings.get("table:precision-as-shown") == "true",
        is_case_sensitive=scanner.settings.get("table:case-sensitive") != "false",
    )
