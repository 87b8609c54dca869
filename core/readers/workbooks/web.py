"""A web page's tables, which many systems save as `.xls`. Each table is a sheet."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from typing import Any

from core.base import limits
from core.readers.source import TextFile
from core.readers.workbooks.contents import Contents, Merge, from_cells
from core.readers.workbooks.web_cell import WebCell
from core.readers.workbooks.web_styles import Attributes, StyleSheets, is_hidden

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
    """A table that is being read, row by row."""

    is_hidden: bool
    cells: dict[int, dict[int, Any]] = field(default_factory=dict)
    merges: list[Merge] = field(default_factory=list)
    tall: list[Merge] = field(default_factory=list)
    """The merged cells that may reach down into the present row."""
    row: int = -1
    row_cells: list[WebCell] = field(default_factory=list)
    """Those of the present row, which get their columns when it ends."""
    has_hidden_cell: bool = False
    """In the present row."""
    width: int = 0
    """That of the widest row so far, not counting titles."""
    open_cell: WebCell | None = None
    groups: list[_ColumnGroup] = field(default_factory=list)
    is_group_open: bool = False
    hidden_cells: list[Merge] = field(default_factory=list)
    hidden_by_header: set[int] = field(default_factory=set)
    """The columns that begin with a hidden cell."""
    hidden_rows: set[int] = field(default_factory=set)
    is_section_hidden: bool = False

    def _places(self, cells: list[WebCell]) -> list[int]:
        """The first column of each cell, and then the column after the last."""
        tall = sorted(self.tall, key=lambda merge: merge.left)
        places = []
        column = 0
        for cell in cells:
            for merge in tall:
                if merge.left <= column <= merge.right:
                    column = merge.right + 1
            places.append(column)
            column += cell.width
        return [*places, column]

    def _is_stray(self, cell: WebCell, column: int) -> bool:
        """Whether it is hidden, below the header, in a column that is shown."""
        if not cell.is_hidden or cell.is_heading or not self.width:
            return False
        is_in_hidden_col = any(column in hidden for hidden in _hidden_columns(self.groups))
        return not is_in_hidden_col and column not in self.hidden_by_header

    def _without_extra_cells(self, cells: list[WebCell]) -> list[WebCell]:
        """A stray cell takes no room in a row that is full without it."""
        index = 0
        places = self._places(cells)
        while index < len(cells) and places[-1] > self.width:
            if self._is_stray(cells[index], places[index]):
                del cells[index]
                places = self._places(cells)
            else:
                index += 1
        return cells

    def _area(self, cell: WebCell, column: int) -> Merge:
        return Merge(self.row, column, self.row + cell.height - 1, column + cell.width - 1)

    def _settle_hidden(self, cells: list[WebCell]) -> list[WebCell]:
        """Notes what is hidden in the present row, and gives the cells that take room."""
        is_row_hidden = all(cell.is_hidden for cell in cells)
        if is_row_hidden:
            self.hidden_rows.add(self.row)
        else:
            cells = self._without_extra_cells(cells)
        for cell, column in zip(cells, self._places(cells), strict=False):
            if not cell.is_hidden:
                continue
            self.hidden_cells.append(self._area(cell, column))
            if is_row_hidden:
                continue
            if self._is_stray(cell, column):
                cell.clear()
            else:
                self.hidden_by_header.update(range(column, column + cell.width))
        return cells

    def end_row(self) -> None:
        cells = self.row_cells
        self.row_cells = []
        self.open_cell = None
        if self.has_hidden_cell:
            cells = self._settle_hidden(cells)
            self.has_hidden_cell = False
        places = self._places(cells)
        for cell, column in zip(cells, places, strict=False):
            value = cell.value()
            if value != "":
                self.cells.setdefault(self.row, {})[column] = value
            if cell.height * cell.width > 1:
                self.merges.append(self._area(cell, column))
                self.tall.append(self.merges[-1])
        if len(cells) > 1 and places[-1] > self.width:
            self.width = places[-1]

    def begin_row(self, attributes: Attributes) -> None:
        self.end_row()
        self.row += 1
        self.tall = [merge for merge in self.tall if merge.bottom >= self.row]
        if self.is_section_hidden or is_hidden(attributes):
            self.hidden_rows.add(self.row)


def _span(text: str | None, most: int) -> int:
    """A span as a browser takes it: 1 unless it is a number, and kept within bounds."""
    if not text or not re.fullmatch("[0-9]{1,9}", text):
        return 1
    return min(max(int(text), 1), most)


def _hidden_columns(groups: list[_ColumnGroup]) -> list[range]:
    hidden = []
    first = 0
    for group in groups:
        for span, is_column_hidden in group.columns or [(group.span, False)]:
            if is_column_hidden or group.is_hidden:
                hidden.append(range(first, first + span))
            first += span
    return hidden


class _Parser(HTMLParser):
    """Collects a page's tables. One inside another is a table of its own."""

    def __init__(self) -> None:
        super().__init__()
        self.tables: list[_Table] = []
        self._open: list[_Table] = []
        self._styles = StyleSheets()
        self._style_text: list[str] | None = None
        """The pieces of the `style` tag that is open."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = self._styles.applied(tag, dict(attrs))
        if tag == "style" and attributes.get("media") != "print":
            self._style_text = []
        elif tag == "table":
            self.tables.append(_Table(is_hidden(attributes)))
            self._open.append(self.tables[-1])
        elif self._open:
            self._start_in_table(self._open[-1], tag, attributes)

    def _start_in_table(self, table: _Table, tag: str, attributes: Attributes) -> None:
        if tag == "tr":
            table.begin_row(attributes)
        elif tag in ("td", "th"):
            self._begin_cell(table, tag, attributes)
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

    def _begin_cell(self, table: _Table, tag: str, attributes: Attributes) -> None:
        if table.row < 0:
            table.begin_row({})
        height = _span(attributes.get("rowspan"), limits.CANDIDATES)
        width = _span(attributes.get("colspan"), limits.COLUMNS)
        table.open_cell = WebCell(tag, attributes, height, width)
        table.row_cells.append(table.open_cell)
        table.has_hidden_cell |= table.open_cell.is_hidden

    def handle_endtag(self, tag: str) -> None:
        if self._style_text is not None:
            self._styles.add("".join(self._style_text))
            self._style_text = None
        if not self._open:
            return
        table = self._open[-1]
        if tag == "table":
            self._open.pop().end_row()
        elif tag in ("td", "th", "tr"):
            table.open_cell = None
        elif tag in _SECTIONS:
            table.is_section_hidden = False
        elif tag == "colgroup":
            table.is_group_open = False
        elif table.open_cell:
            table.open_cell.end(tag)

    def handle_data(self, data: str) -> None:
        if self._style_text is not None:
            self._style_text.append(data)
        elif self._open:
            cell = self._open[-1].open_cell
            if cell:
                cell.add(data)

    def close(self) -> None:
        super().close()
        for table in self._open:
            table.end_row()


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
        self._tables = {f"Table {number}": table for number, table in enumerate(parser.tables, 1)}
        self.names = list(self._tables)

    def read(self, name: str) -> Contents:
        table = self._tables[name]
        contents = from_cells(self._file, name, table.is_hidden, table.cells)
        contents.hidden_rows = table.hidden_rows
        contents.merges = table.merges
        contents.hidden_columns = _hidden_columns(table.groups)
        contents.hidden_cells = table.hidden_cells
        return contents
