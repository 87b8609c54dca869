"""A web page's tables, which many systems save as `.xls`. Each table is a sheet."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from core.base import limits
from core.readers.source import TextFile
from core.readers.workbooks.contents import Contents, Merge, from_cells

_HIDING_STYLE = re.compile(r"(?<![\w-])(display\s*:\s*none|visibility\s*:\s*collapse)", re.I)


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
    cells: dict[int, dict[int, str]] = field(default_factory=dict)
    merges: list[Merge] = field(default_factory=list)
    tall: list[Merge] = field(default_factory=list)
    """The merged cells that may reach down into the present row."""
    row: int = -1
    next_column: int = 0
    column: int | None = None
    """That of the cell which is open."""
    groups: list[_ColumnGroup] = field(default_factory=list)
    is_group_open: bool = False
    hidden_cells: list[Merge] = field(default_factory=list)


def _span(text: str | None, most: int) -> int:
    return min(max(int(text), 1), most) if text and re.fullmatch("[0-9]{1,9}", text) else 1


def _is_hidden(attributes: dict[str, str | None]) -> bool:
    """By the tag's own attributes. Style sheets are not read."""
    if "hidden" in attributes:
        return True
    style = attributes.get("style")
    return bool(style and _HIDING_STYLE.search(style))


def _hidden_columns(groups: list[_ColumnGroup]) -> list[range]:
    found = []
    first = 0
    for group in groups:
        for span, is_hidden in group.columns or [(group.span, False)]:
            if is_hidden or group.is_hidden:
                found.append(range(first, first + span))
            first += span
    return found


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tables: list[_Table] = []
        self._open: list[_Table] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "table":
            self.tables.append(_Table())
            self._open.append(self.tables[-1])
        elif not self._open:
            return
        table = self._open[-1]
        if tag == "tr" or (tag in ("td", "th") and table.row < 0):
            table.row, table.next_column, table.column = table.row + 1, 0, None
            table.tall = [merge for merge in table.tall if merge.bottom >= table.row]
        if tag in ("td", "th"):
            self._begin_cell(table, dict(attrs))
        elif tag in ("br", "p", "div"):
            self.handle_data(" ")
        elif tag == "colgroup":
            self._begin_group(table, dict(attrs))
        elif tag == "col":
            self._add_column(table, dict(attrs))

    def _begin_group(self, table: _Table, attributes: dict[str, str | None]) -> None:
        span = _span(attributes.get("span"), limits.COLUMNS)
        table.groups.append(_ColumnGroup(_is_hidden(attributes), span))
        table.is_group_open = True

    def _add_column(self, table: _Table, attributes: dict[str, str | None]) -> None:
        if not table.is_group_open:
            self._begin_group(table, {})
        span = _span(attributes.get("span"), limits.COLUMNS)
        table.groups[-1].columns.append((span, _is_hidden(attributes)))

    def _begin_cell(self, table: _Table, attributes: dict[str, str | None]) -> None:
        column = table.next_column
        for merge in sorted(table.tall, key=lambda merge: merge.left):
            if merge.left <= column <= merge.right:
                column = merge.right + 1
        height = _span(attributes.get("rowspan"), limits.CANDIDATES)
        width = _span(attributes.get("colspan"), limits.COLUMNS)
        table.column, table.next_column = column, column + width
        if height * width > 1:
            table.merges.append(
                Merge(table.row, column, table.row + height - 1, column + width - 1)
            )
            table.tall.append(table.merges[-1])
        if attributes and _is_hidden(attributes):
            table.hidden_cells.append(
                Merge(table.row, column, table.row + height - 1, column + width - 1)
            )

    def handle_endtag(self, tag: str) -> None:
        if self._open and tag == "table":
            self._open.pop()
        elif self._open and tag in ("td", "th", "tr"):
            self._open[-1].column = None
        elif self._open and tag == "colgroup":
            self._open[-1].is_group_open = False

    def handle_data(self, data: str) -> None:
        is_code = self.cdata_elem in ("script", "style")
        if self._open and (table := self._open[-1]).column is not None and not is_code:
            row = table.cells.setdefault(table.row, {})
            row[table.column] = re.sub(r"[ \t\n]+", " ", row.get(table.column, "") + data)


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
        contents = from_cells(self._file, name, False, table.cells)
        contents.merges = table.merges
        contents.hidden_columns = _hidden_columns(table.groups)
        contents.hidden_cells = table.hidden_cells
        return contents
