"""Changed copies of a table that share its memory, so that undo costs little."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

import polars as pl

from core.base import arrays
from core.readers.table import Table
from core.values.cells import Cells

_MOST_PIECES = 200
"""Past this many pieces a column is copied into one, as every later use would be slow."""


def _patched(series: pl.Series, changes: Mapping[int, object]) -> pl.Series:
    rows = sorted(changes)
    values = pl.Series([changes[row] for row in rows], dtype=series.dtype)
    if series.n_chunks() + 2 * len(rows) > _MOST_PIECES:
        return series.rechunk().clone().scatter(rows, values)
    pieces, start = [], 0
    for at, row in enumerate(rows):
        pieces += [series[start:row], values.slice(at, 1)]
        start = row + 1
    return arrays.join([*pieces, series[start:]])


def _is_plain(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 10 and text == str(int(text))


def with_cells(cells: Cells, changes: Mapping[int, str]) -> Cells:
    """`changes` maps a row to its new text, which is '' for an empty cell."""
    if cells.values.dtype.is_integer() and all(_is_plain(t) for t in changes.values() if t):
        values = _patched(cells.values, {row: int(t) if t else None for row, t in changes.items()})
    else:
        values = _patched(cells.text(), {row: text or None for row, text in changes.items()})
    native = None if cells.native is None else _patched(cells.native, dict.fromkeys(changes, False))
    return replace(cells, values=values, native=native)


def with_rows(table: Table, ids: Sequence[int], line: int | None) -> Table:
    """The table with empty rows added."""

    def longer(series: pl.Series, value: object) -> pl.Series:
        return arrays.join([series, arrays.repeat(value, len(ids), series.dtype)])

    columns = tuple(
        replace(
            c,
            values=longer(c.values, None),
            native=None if c.native is None else longer(c.native, False),
        )
        for c in table.columns
    )
    new_ids = arrays.join([table.ids, pl.Series(ids, dtype=pl.UInt32)])
    return replace(table, columns=columns, ids=new_ids, lines=longer(table.lines, line))


def without_rows(table: Table, rows: Sequence[int]) -> Table:
    if not rows:
        return table
    edges = [-1, *sorted(rows), len(table)]

    def shorter(series: pl.Series) -> pl.Series:
        if series.n_chunks() + len(rows) > _MOST_PIECES:
            return series.filter(arrays.flags(True, len(table)).scatter(list(rows), False))
        return arrays.join(series[a + 1 : b] for a, b in pairwise(edges))

    columns = tuple(
        replace(c, values=shorter(c.values), native=None if c.native is None else shorter(c.native))
        for c in table.columns
    )
    return replace(table, columns=columns, ids=shorter(table.ids), lines=shorter(table.lines))


def with_column(table: Table, header: str) -> Table:
    cells = Cells(header, arrays.repeat(None, len(table), pl.String))
    return replace(table, columns=(*table.columns, cells))


def with_headers(table: Table, renamed: Sequence[tuple[str, str]]) -> Table:
    """Each pair renames the first column that still has the old header, or removes it for ''."""
    columns = list(table.columns)
    for old, new in renamed:
        if (at := next((n for n, c in enumerate(columns) if c.header == old), None)) is not None:
            columns[at] = replace(columns[at], header=new)
    origin = replace(table.origin, renamed=(*table.origin.renamed, *renamed))
    return replace(table, columns=tuple(cells for cells in columns if cells.header), origin=origin)


def with_new_headers(table: Table, headers: Sequence[str]) -> Table:
    """A header for each column. They go through passing names, as some may be equal or swap."""
    changed = {old for old, new in zip(table.headers, headers, strict=True) if old != new}
    places = [at for at, old in enumerate(table.headers) if old in changed]
    steps = [(table.headers[at], f"\0{at}") for at in places]
    return with_headers(table, [*steps, *((f"\0{at}", headers[at]) for at in places)])
