"""ODS, read from its XML: python-calamine would spell out every repeated row of every sheet."""

import datetime as dt
import re
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from core.base import limits
from core.readers.formula_rows import FormulaRows
from core.readers.workbooks.contents import (
    UNCALCULATED,
    Contents,
    Merge,
    check_sheet_size,
    from_cells,
)
from core.readers.workbooks.display import Display
from core.readers.workbooks.package import Package
from core.readers.workbooks.runs import Effect, Run, shown_text
from core.readers.workbooks.scanner import Scanner

_DURATION = re.compile(
    r"(?P<sign>-?)P(?:0+Y)?(?:0+M)?(?:(?P<days>\d+)D)?"
    r"(?:T(?:(?P<hours>\d+)H)?(?:(?P<minutes>\d+)M)?(?:(?P<seconds>[\d.]+)S)?)?"
)
_ERROR = re.compile(r"#[¡¿]?[^\W\d]|Err:\d")
"""How an error begins, in any language. Excel stores it as the number 0, shown as this text."""
_CELLS = ("table-cell", "covered-table-cell")
_ASIDES = ("annotation", "note", "ruby-text", "frame", "shapes", "dde-links", "tracked-changes")
"""These hold text or tables that belong to no cell."""


@dataclass
class _Sheet:
    """A sheet as the file has it: each filled row once, with how often it is repeated."""

    is_hidden: bool
    runs: list[tuple[range, dict[int, Any]]] = field(default_factory=list)
    merges: list[Merge] = field(default_factory=list)
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    formula_rows: FormulaRows = field(default_factory=FormulaRows)
    described_columns: int = 0
    """How many columns the file has described so far."""


def _duration(text: str) -> dt.timedelta | None:
    parts = _DURATION.fullmatch(text)
    if not parts:
        return None
    units = ("days", "hours", "minutes", "seconds")
    length = dt.timedelta(**{unit: float(parts[unit] or 0) for unit in units})
    return -length if parts["sign"] else length


def _number(kind: str, number: float, text: str) -> Any:
    if kind == "percentage":
        return Display().apply(number)
    if re.fullmatch(r"0[0-9]{1,29}", text) and int(text) == number:
        return Display(len(text)).apply(number)
    return number


def _effect(properties: dict[str, str]) -> Effect:
    if properties.get("text:display") == "none":
        return Effect.HIDDEN
    if properties.get("style:text-line-through-style", "none") != "none":
        return Effect.STRUCK
    position = properties.get("style:text-position", "0%")
    if position.startswith(("sub", "-")):
        return Effect.LOWERED
    return Effect.PLAIN if position.startswith("0") else Effect.RAISED


def cell_value(attributes: dict[str, str], paragraphs: list[list[Run]]) -> Any:
    kind = attributes.get("office:value-type")
    text = shown_text(list(chain.from_iterable(paragraphs)))
    if "error" in (kind, attributes.get("calcext:value-type")):
        return text or "#N/A"
    if _ERROR.match(text):
        return text
    if kind in ("float", "percentage", "currency"):
        return _number(kind, float(attributes["office:value"]), text)
    if kind == "boolean":
        return attributes["office:boolean-value"].lower() == "true"
    if kind == "date":
        return dt.datetime.fromisoformat(attributes["office:date-value"])
    if kind == "time":
        length = _duration(attributes["office:time-value"])
        if length is not None:
            return length
    # A formula that gives empty text has no type either, but it has a paragraph.
    if kind is None and "table:formula" in attributes and not paragraphs:
        return UNCALCULATED
    return attributes.get("office:string-value") or text


def matrix_of(attributes: dict[str, str]) -> tuple[int, int] | None:
    """How many rows and columns a cell's array formula fills."""
    if height := attributes.get("table:number-matrix-rows-spanned"):
        return int(height), int(attributes.get("table:number-matrix-columns-spanned", 1))
    return None


class BookScanner(Scanner):
    """Collects every sheet's filled rows."""

    def __init__(self) -> None:
        self.sheets: dict[str, _Sheet] = {}
        self._sheet = _Sheet(False)
        self._hidden_styles: set[str] = set()
        self._style = ""
        self._rows = range(0)
        """The rows that the present one stands for, as it may be repeated."""
        self._column = 0
        self._filled: dict[int, Any] = {}
        self._cell: dict[str, str] = {}
        self._paragraphs: list[list[Run]] = []
        self._open: list[str] = []
        """The tags that are open, outermost first."""
        self._is_row_hidden = False
        self._groups_shown: list[bool] = []
        """For each open group of columns, whether it is expanded."""
        self._style_effects: dict[str, Effect] = {}
        self._effects: list[Effect] = []
        """Those of the cell's open paragraph, and of each open span in it."""
        self._aside_depth = 0
        """How many tags are open in something that belongs to no cell."""

    def _is_aside(self, tag: str) -> bool:
        if tag == "table":
            return "table" in self._open
        if tag == "p":  # a shape has paragraphs too, but not directly in the cell
            return self._open[-1] not in _CELLS
        return tag in _ASIDES

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if self._aside_depth or self._is_aside(tag):
            self._aside_depth += 1
            return
        if tag in _CELLS:
            self._cell = attributes
            self._paragraphs = []
        elif tag == "p":
            self._start_paragraph()
        elif self._effects:
            self._start_in_paragraph(tag, attributes)
        elif "table" in self._open:
            self._start_in_sheet(tag, attributes)
        else:
            self._start_outside_sheets(tag, attributes)
        self._open.append(tag)

    def _start_outside_sheets(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "style":
            self._style = attributes.get("style:name", "")
        elif tag == "table-properties" and attributes.get("table:display") == "false":
            self._hidden_styles.add(self._style)
        elif tag == "text-properties" and (effect := _effect(attributes)) is not Effect.PLAIN:
            self._style_effects[self._style] = effect
        elif tag == "table":
            name = attributes.get("table:name", f"Sheet{len(self.sheets) + 1}")
            self._sheet = _Sheet(attributes.get("table:style-name") in self._hidden_styles)
            self.sheets[name] = self._sheet
            self._rows = range(0)

    def _start_in_sheet(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "table-row":
            repeats = int(attributes.get("table:number-rows-repeated", 1))
            self._rows = range(self._rows.stop, self._rows.stop + repeats)
            self._column = 0
            self._filled = {}
            self._is_row_hidden = attributes.get("table:visibility", "visible") != "visible"
        elif tag == "table-column-group":
            self._groups_shown.append(attributes.get("table:display") != "false")
        elif tag == "table-column":
            self._add_columns(attributes)

    def _start_paragraph(self) -> None:
        self._paragraphs.append([])
        self._effects = [Effect.PLAIN]
        if len(self._paragraphs) > 1:
            self.text("\n")

    def _start_in_paragraph(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "span":
            style = attributes.get("text:style-name", "")
            self._effects.append(self._style_effects.get(style, self._effects[-1]))
        elif tag == "s":
            self.text(" " * min(int(attributes.get("text:c", 1)), 1_000))
        elif tag == "tab":
            self.text("\t")
        elif tag == "line-break":
            self.text("\n")

    def _add_columns(self, attributes: dict[str, str]) -> None:
        sheet = self._sheet
        first = sheet.described_columns
        sheet.described_columns += int(attributes.get("table:number-columns-repeated", 1))
        is_visible = attributes.get("table:visibility", "visible") == "visible"
        if not is_visible or not all(self._groups_shown):
            sheet.hidden_columns.append(range(first, sheet.described_columns))

    def text(self, data: str) -> None:
        if self._effects and not self._aside_depth:
            self._paragraphs[-1].append(Run(data, self._effects[-1]))

    def end(self, tag: str) -> None:
        if self._aside_depth:
            self._aside_depth -= 1
            return
        self._open.pop()
        if tag in _CELLS:
            self._end_cell()
        elif tag in ("p", "span") and self._effects:
            self._effects.pop()
        elif tag == "table-row" and self._filled:
            self._sheet.runs.append((self._rows, self._filled))
            if self._is_row_hidden:
                self._sheet.hidden_rows.append(self._rows)
        elif tag == "table-column-group":
            self._groups_shown.pop()

    def _end_cell(self) -> None:
        cell = self._cell
        top = self._rows.start
        left = self._column
        self._column += int(cell.get("table:number-columns-repeated", 1))
        value = cell_value(cell, self._paragraphs)
        if value != "" and len(self._filled) <= limits.COLUMNS:
            # One column too many is enough for the sheet to be refused later.
            columns = range(left, self._column)[: limits.COLUMNS + 1]
            self._filled |= dict.fromkeys(columns, value)
        if "table:formula" in cell:
            height, width = matrix_of(cell) or (len(self._rows), self._column - left)
            self._sheet.formula_rows.add_area(range(top, top + height), range(left, left + width))
        height = int(cell.get("table:number-rows-spanned", 1))
        width = int(cell.get("table:number-columns-spanned", 1))
        if height * width > 1:
            self._sheet.merges.append(Merge(top, left, top + height - 1, left + width - 1))


class OdsBook:
    """An opened ODS file."""

    own_ranking: str | None = None

    def __init__(self, file: str, package: Package) -> None:
        scanner = BookScanner()
        with package.open("content.xml") as stream:
            scanner.scan(stream)
        self._file = file
        self._sheets = scanner.sheets
        self.names = list(scanner.sheets)

    def read(self, name: str) -> Contents:
        sheet = self._sheets[name]
        width = max((len(filled) for _, filled in sheet.runs), default=0)
        height = sum(len(rows) for rows, _ in sheet.runs)
        filled_cells = sum(len(rows) * len(filled) for rows, filled in sheet.runs)
        check_sheet_size(self._file, name, height, width, filled_cells)
        cells = {row: filled for rows, filled in sheet.runs for row in rows}
        contents = from_cells(self._file, name, sheet.is_hidden, cells)
        contents.merges = sheet.merges
        contents.hidden_rows = {row for rows in sheet.hidden_rows for row in rows}
        contents.hidden_columns = sheet.hidden_columns
        contents.formula_rows = sheet.formula_rows
        return contents
