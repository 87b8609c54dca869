"""Says which cells a range or a table reference stands for."""

import re
from collections.abc import Sequence
from functools import cache

from core.base.messages import excerpt, msg
from core.readers.sheet_formulas.areas import SHEET_ROWS, Corner, Edge
from core.readers.sheet_formulas.moving import Moving
from core.readers.sheet_formulas.parts import NamedTable, Parts
from core.readers.sheet_formulas.tree import Address, Node, Reference, Unreadable

_ITEM = re.compile(r"\[((?:'.|[^\[\]'])*)\]", re.DOTALL)
_ESCAPE = re.compile(r"'(.)", re.DOTALL)
_LINE_BREAK = re.compile(r"_x000[ad]_|\s+", re.IGNORECASE)


def broken(text: str) -> Unreadable:
    return Unreadable(msg("it refers to cells that were deleted (#REF!)"), text)


def unknown(name: str) -> Unreadable:
    return Unreadable(msg("the workbook has nothing called “{name}”", name=excerpt(name)), name)


def _plain(header: str) -> str:
    return " ".join(_LINE_BREAK.sub(" ", header).lower().split())


def _items(inside: str) -> tuple[set[str], list[str]]:
    """The parts and the columns that the brackets name, as in [#This Row],[Test]:[Exam]."""
    parts = set()
    inside = inside.strip()
    if inside.startswith("@"):
        parts.add("#this row")
        inside = inside[1:].strip()
    items = _ITEM.findall(inside) if inside.startswith("[") else [inside]
    parts |= {item.lower() for item in items if item.startswith("#")}
    columns = [item for item in items if item and not item.startswith("#")]
    return parts, [_plain(_ESCAPE.sub(r"\1", column)) for column in columns]


def _table_rows(table: NamedTable, parts: set[str]) -> range:
    start = table.rows.start + table.header_rows
    stop = table.rows.stop - table.total_rows
    known = {
        "#all": table.rows,
        "#headers": range(table.rows.start, start),
        "#data": range(start, stop),
        "#totals": range(stop, table.rows.stop),
    }
    spans = [known.get(part, range(0)) for part in parts or ["#data"]]
    return range(min(span.start for span in spans), max(span.stop for span in spans))


class References:
    """Resolves the references of one workbook."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._sheets = {name.lower(): name for name in parts.sheet_names}
        self._tables = {table.name.lower(): table for table in parts.tables}
        self._size = cache(self._measure)

    def sheet(self, name: str) -> str | Unreadable:
        """The workbook's own spelling of a sheet's name."""
        if name.lower() in self._sheets:
            return self._sheets[name.lower()]
        if "[" in name:
            return Unreadable(msg("it reads another file"), name)
        if ":" in name:
            return Unreadable(msg("it reads a range that runs through several sheets"), name)
        return broken(name) if "#REF" in name else unknown(name)

    def _measure(self, sheet: str) -> tuple[int, int]:
        """The last filled row and column."""
        values = self._parts.cells_of(sheet).values
        last_row = max((max(column, default=0) for column in values.values()), default=0)
        return last_row, max(values, default=0)

    def area(self, sheet: str, ends: Sequence[Corner], origin: Address, cell: Address) -> Node:
        """A range that was written for the cell `origin`, as another `cell` reads it."""
        named = None if sheet == cell.sheet else sheet
        steps = cell.column - origin.column
        columns = [end.column_at(steps) for end in ends if end.column]
        columns = columns or [0, self._size(sheet)[1]]
        left, right = min(columns), max(columns)
        rows = [end.row for end in ends if end.row]
        numbers = [row.number for row in rows]
        if not rows or (min(numbers) == 0 and max(numbers) == SHEET_ROWS - 1):
            return Reference(named, left, right, range(max(2, self._size(sheet)[0] + 1)))
        if not any(row.moves for row in rows):
            return Reference(named, left, right, range(min(numbers), max(numbers) + 1))
        edges = [_from_own_row(row, origin) for row in rows]
        return Moving(named, left, right, None, top=edges[0], bottom=edges[-1])

    def is_table(self, name: str) -> bool:
        return name.lower() in self._tables

    def _table_around(self, cell: Address) -> NamedTable | None:
        for table in self._parts.tables:
            is_beside = 0 <= cell.column - table.left < len(table.headers)
            if table.sheet == cell.sheet and cell.row in table.rows and is_beside:
                return table
        return None

    def in_table(self, text: str, cell: Address) -> Node:
        """Such as Marks[Total], Marks[[#This Row],[Total]] or [@Total]."""
        name, _, inside = text.partition("[")
        table = self._tables.get(name.lower()) if name else self._table_around(cell)
        if table is None:
            return unknown(text)
        parts, columns = _items(inside.removesuffix("]"))
        headers = list(map(_plain, table.headers))
        if not set(headers).issuperset(columns):
            return unknown(text)
        places = list(map(headers.index, columns)) or [0, len(headers) - 1]
        sheet = None if table.sheet == cell.sheet else table.sheet
        left, right = table.left + min(places), table.left + max(places)
        if "#this row" in parts:
            return Moving(sheet, left, right, None)
        rows = _table_rows(table, parts)
        return Reference(sheet, left, right, rows) if rows else broken(text)


def _from_own_row(row: Edge, origin: Address) -> Edge:
    """A name is written for A1, so it gives the row above as the sheet's last."""
    if not row.moves:
        return row
    steps = row.number - origin.row
    is_wrapped = origin.row == 0 and steps > SHEET_ROWS // 2
    return Edge(steps - SHEET_ROWS if is_wrapped else steps, True)
