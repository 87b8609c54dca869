"""A web page's tables, which many systems save as `.xls`. Each table is a sheet."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from typing import Any

from core.base import limits
from core.readers.source import TextFile
from core.readers.workbooks.contents import Contents, Merge, from_cells
from core.readers.workbooks.web_cell import Attributes, WebCell, is_hidden

_SECTIONS = ("thead", "tbody", "tfoot")


@dataclass
class _ColumnGroup:
    """A `colgroup`, or a run of `col` tags outside any."""

    is_hidden: bool
    span: int
    """How many columns it stands for if it holds no `col`."""
    columns: list[tuple[int, bool]] = field(default_factory=list)
    """Each `col`'s span, and whether it is hidden."""


@dataclass
class _Table:
    is_hidden: bool
    cells: dict[int, dict[int, Any]] = field(default_factory=dict)
    merges: list[Merge] = field(default_factory=list)
    tall: list[Merge] = field(default_factory=list)
    """The merged cells that may reach down into the present row."""
    row: int = -1
    next_column: int = 0
    open_cell: WebCell | None = None
    groups: list[_ColumnGroup] = field(default_factory=list)
    is_group_open: bool = False
    hidden_cells: list[Merge] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    is_section_hidden: bool = False

    def end_cell(self) -> None:
        if self.open_cell and (value := self.open_cell.value()) != "":
            self.cells.setdefault(self.row, {})[self.open_cell.column] = value
        self.open_cell = None

    def begin_row(self, attributes: Attributes) -> None:
        self.end_cell()
        self.row += 1
        self.next_column = 0
        self.tall = [merge for merge in self.tall if merge.bottom >= self.row]
        if self.is_section_hidden or is_hidden(attributes):
            self.hidden_rows.add(self.row)


def _span(text: str | None, most: int) -> int:
    return min(max(int(text), 1), most) if text and re.fullmatch("[0-9]{1,9}", text) else 1


def _hidden_columns(groups: list[_ColumnGroup]) -> list[range]:
    found = []
    first = 0
    for group in groups:
        for span, is_column_hidden in group.columns or [(group.span, False)]:
            if is_column_hidden or group.is_hidden:
                found.append(range(first, first + span))
            first += span
    return found


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tables: list[_Table] = []
        self._open: list[_Table] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        if tag == "table":
            self.tables.append(_Table(is_hidden(attributes)))
            self._open.append(self.tables[-1])
        elif self._open:
            self._start_in_table(self._open[-1], tag, attributes)

    def _start_in_table(self, table: _Table, tag: str, attributes: Attributes) -> None:
        if tag == "tr":
            table.begin_row(attributes)
        elif tag in ("td", "th"):
            self._begin_cell(table, attributes)
        elif tag in _SECTIONS:
            table.is_section_hidden = is_hidden(attributes)
        elif tag == "colgroup":
            self._begin_group(table, attributes)
        elif tag == "col":
            self._add_column(table, attributes)
        elif table.open_cell:
            table.open_cell.start(tag, attributes)

    def _begin_group(self, table: _Table, attributes: Attributes) -> None:
        span = _span(attributes.get("span"), limits.COLUMNS)
        table.groups.append(_ColumnGroup(is_hidden(attributes), span))
        table.is_group_open = True

    def _add_column(self, table: _Table, attributes: Attributes) -> None:
        if not table.is_group_open:
            self._begin_group(table, {})
        span = _span(attributes.get("span"), limits.COLUMNS)
        table.groups[-1].columns.append((span, is_hidden(attributes)))

    def _begin_cell(self, table: _Table, attributes: Attributes) -> None:
        table.end_cell()
        if table.row < 0:
            table.begin_row({})
        column = table.next_column
        for merge in sorted(table.tall, key=lambda merge: merge.left):
            if merge.left <= column <= merge.right:
                column = merge.right + 1
        height = _span(attributes.get("rowspan"), limits.CANDIDATES)
        width = _span(attributes.get("colspan"), limits.COLUMNS)
        table.open_cell = WebCell(column, attributes)
        table.next_column = column + width
        if height * width > 1:
            table.merges.append(
                Merge(table.row, column, table.row + height - 1, column + width - 1)
            )
            table.tall.append(table.merges[-1])
        if attributes and is_hidden(attributes):
            table.hidden_cells.append(
                Merge(table.row, column, table.row + height - 1, column + width - 1)
            )

    def handle_endtag(self, tag: str) -> None:
        if not self._open:
            return
        table = self._open[-1]
        if tag == "table":
            self._open.pop().end_cell()
        elif tag in ("td", "th", "tr"):
            table.end_cell()
        elif tag in _SECTIONS:
            table.is_section_hidden = False
        elif tag == "colgroup":
            table.is_group_open = False
        elif table.open_cell:
            table.open_cell.end(tag)

    def handle_data(self, data: str) -> None:
        if self._open and (cell := self._open[-1].open_cell):
            cell.add(data)

    def close(self) -> None:
        super().close()
        for table in self._open:
            table.end_cell()


class WebBook:
    """An opened web page."""

    own_ranking: str | None = None

    def __init__(self, file: TextFile) -> None:
        parser = _Parser()
        with file.open() as stream:
            for block in file.blocks(stream):
                parser.feed(block)
        parser.close()
        self._file = file.name
        self._tables = {f"Table {at}": table for at, table in enumerate(parser.tables, 1)}
        self.names = list(self._tables)

    def read(self, name: str) -> Contents:
        table = self._tables[name]
        contents = from_cells(self._file, name, table.is_hidden, table.cells)
        contents.hidden_rows = table.hidden_rows
        contents.merges = table.merges
        contents.hidden_columns = _hidden_columns(table.groups)
        contents.hidden_cells = table.hidden_cells
        return contents
