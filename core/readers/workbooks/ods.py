"""ODS, read from its XML: python-calamine would spell out every repeated row of every sheet."""

import datetime as dt
import re
from dataclasses import dataclass, field
from typing import Any
from zipfile import ZipFile

from core.base import limits
from core.readers.workbooks.contents import (
    UNCALCULATED,
    Contents,
    Merge,
    check_sheet_size,
    from_cells,
)
from core.readers.workbooks.display import Display
from core.readers.workbooks.scanner import Scanner

_DURATION = re.compile(r"(-?)PT(\d+)H(\d+)M([\d.]+)S")
_CELLS = ("table-cell", "covered-table-cell")


@dataclass
class _Sheet:
    """A sheet as the file has it: each filled row once, with how often it is repeated."""

    is_hidden: bool
    runs: list[tuple[range, dict[int, Any]]] = field(default_factory=list)
    merges: list[Merge] = field(default_factory=list)
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    described_columns: int = 0
    """How many columns the file has described so far."""


def _value(attributes: dict[str, str], paragraphs: list[str]) -> Any:
    kind, text = attributes.get("office:value-type"), "\n".join(paragraphs)
    if attributes.get("calcext:value-type") == "error":
        return text or "#N/A"
    if kind in ("float", "percentage", "currency"):
        value = float(attributes["office:value"])
        if kind == "percentage":
            return Display().apply(value)
        is_padded = re.fullmatch(r"0[0-9]{1,29}", text) and int(text) == value
        return Display(len(text)).apply(value) if is_padded else value
    if kind == "boolean":
        return attributes["office:boolean-value"].lower() == "true"
    if kind == "date":
        return dt.datetime.fromisoformat(attributes["office:date-value"])
    if kind == "time" and (parts := _DURATION.fullmatch(attributes["office:time-value"])):
        length = dt.timedelta(hours=int(parts[2]), minutes=int(parts[3]), seconds=float(parts[4]))
        return -length if parts[1] else length
    # A formula that gives empty text has no type either, but it has a paragraph.
    if kind is None and "table:formula" in attributes and not paragraphs:
        return UNCALCULATED
    return attributes.get("office:string-value") or text


class _BookScanner(Scanner):
    """Collects every sheet's filled rows."""

    def __init__(self) -> None:
        self.sheets: dict[str, _Sheet] = {}
        self._sheet = _Sheet(False)
        self._hidden_styles: set[str] = set()
        self._style = ""
        self._rows, self._column = range(0), 0
        self._filled: dict[int, Any] = {}
        self._cell: dict[str, str] = {}
        self._paragraphs: list[str] = []
        self._open: list[str] = []
        self._cell_depth, self._is_row_hidden = 0, False
        self._groups_shown: list[bool] = []
        """For each open group of columns, whether it is expanded."""

    def _is_cell_text(self) -> bool:
        """A comment or a text box has paragraphs too, but not directly in the cell."""
        inside = self._open[self._cell_depth + 1 :]
        return inside[:1] == ["p"] and inside.count("p") == 1 and bool(self._paragraphs)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "style":
            self._style = attributes.get("style:name", "")
        elif tag == "table-properties" and attributes.get("table:display") == "false":
            self._hidden_styles.add(self._style)
        elif tag == "table" and "table" not in self._open:
            self._sheet = _Sheet(attributes.get("table:style-name") in self._hidden_styles)
            self.sheets[attributes["table:name"]], self._rows = self._sheet, range(0)
        elif tag == "table-row":
            repeats = int(attributes.get("table:number-rows-repeated", 1))
            self._rows = range(self._rows.stop, self._rows.stop + repeats)
            self._column, self._filled = 0, {}
            self._is_row_hidden = attributes.get("table:visibility", "visible") != "visible"
        elif tag in _CELLS:
            self._cell, self._paragraphs, self._cell_depth = attributes, [], len(self._open)
        elif tag == "p" and self._open[-1] in _CELLS:
            self._paragraphs.append("")
        elif tag == "s":
            self.text(" " * min(int(attributes.get("text:c", 1)), 1_000))
        elif tag in ("tab", "line-break"):
            self.text("\t" if tag == "tab" else "\n")
        elif tag == "table-column-group":
            self._groups_shown.append(attributes.get("table:display") != "false")
        elif tag == "table-column" and self._open.count("table") == 1:  # a chart has its own table
            self._add_columns(attributes)
        self._open.append(tag)

    def _add_columns(self, attributes: dict[str, str]) -> None:
        sheet = self._sheet
        first = sheet.described_columns
        sheet.described_columns += int(attributes.get("table:number-columns-repeated", 1))
        is_visible = attributes.get("table:visibility", "visible") == "visible"
        if not is_visible or not all(self._groups_shown):
            sheet.hidden_columns.append(range(first, sheet.described_columns))

    def text(self, data: str) -> None:
        if self._is_cell_text():
            self._paragraphs[-1] += data

    def end(self, tag: str) -> None:
        self._open.pop()
        if tag in _CELLS:
            self._end_cell()
        elif tag == "table-row" and self._filled:
            self._sheet.runs.append((self._rows, self._filled))
            if self._is_row_hidden:
                self._sheet.hidden_rows.append(self._rows)
        elif tag == "table-column-group":
            self._groups_shown.pop()

    def _end_cell(self) -> None:
        cell, top, left = self._cell, self._rows.start, self._column
        self._column += int(cell.get("table:number-columns-repeated", 1))
        value = _value(cell, self._paragraphs)
        if value != "" and len(self._filled) <= limits.COLUMNS:
            self._filled |= dict.fromkeys(range(left, self._column)[: limits.COLUMNS + 1], value)
        height = int(cell.get("table:number-rows-spanned", 1))
        width = int(cell.get("table:number-columns-spanned", 1))
        if height * width > 1:
            self._sheet.merges.append(Merge(top, left, top + height - 1, left + width - 1))


class OdsBook:
    """An opened ODS file."""

    own_ranking: str | None = None

    def __init__(self, file: str, archive: ZipFile) -> None:
        scanner = _BookScanner()
        with archive.open("content.xml") as stream:
            scanner.scan(stream)
        self._file, self._sheets = file, scanner.sheets
        self.names = list(scanner.sheets)

    def read(self, name: str) -> Contents:
        sheet = self._sheets[name]
        width = max((len(filled) for _, filled in sheet.runs), default=0)
        check_sheet_size(
            self._file,
            name,
            sum(len(rows) for rows, _ in sheet.runs),
            width,
            sum(len(rows) * len(filled) for rows, filled in sheet.runs),
        )
        cells = {row: filled for rows, filled in sheet.runs for row in rows}
        contents = from_cells(self._file, name, sheet.is_hidden, cells)
        contents.merges = sheet.merges
        contents.hidden_rows = {row for rows in sheet.hidden_rows for row in rows}
        contents.hidden_columns = sheet.hidden_columns
        return contents
