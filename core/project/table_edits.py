"""Changed copies of a table that share its memory, so that undo costs little.

Each edit also notes how the table now differs from its file, which is what a reload keeps.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

import polars as pl

from core.base import arrays
from core.base.doubt_kinds import DoubtKind
from core.readers.table import Table, Unsettled, unused_id
from core.values.cells import Cells

_MOST_PIECES = 200
"""Past this many pieces a column is copied into one, as every later use would be slow."""


def _patched(series: pl.Series, changes: Mapping[int, object]) -> pl.Series:
    """The series with new values in some rows. It is made of slices of the old, if they are few."""
    rows = sorted(changes)
    values = pl.Series([changes[row] for row in rows], dtype=series.dtype)
    if series.n_chunks() + 2 * len(rows) > _MOST_PIECES:
        return series.rechunk().clone().scatter(rows, values)
    pieces = []
    start = 0
    for number, row in enumerate(rows):
        pieces += [series[start:row], values.slice(number, 1)]
        start = row + 1
    return arrays.join([*pieces, series[start:]])


def _is_plain(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 10 and text == str(int(text))


def _with_texts(cells: Cells, changes: Mapping[int, str]) -> Cells:
    """A column of integers stays one for as long as all that is typed prints as an integer does."""
    if cells.values.dtype.is_integer() and all(
        _is_plain(text) for text in changes.values() if text
    ):
        numbers = {row: int(text) if text else None for row, text in changes.items()}
        values = _patched(cells.values, numbers)
    else:
        values = _patched(cells.text(), {row: text or None for row, text in changes.items()})
    native = None if cells.native is None else _patched(cells.native, dict.fromkeys(changes, False))
    return replace(cells, values=values, native=native)


def texts_at(cells: Cells, rows: Sequence[int]) -> list[str]:
    """The texts in these rows, with '' for an empty cell."""
    picked = cells.values.gather(pl.Series(rows, dtype=pl.UInt32))
    return picked.cast(pl.String).fill_null("").to_list()


def _with_corrections(table: Table, cells: Cells, changes: Mapping[int, str]) -> Table:
    """Note what the file says in these cells, unless the user has typed just that."""
    rows = list(changes)
    said = dict(table.differences.cells.get(cells.id, {}))
    for row, row_id, before in zip(rows, table.ids[rows], texts_at(cells, rows), strict=True):
        if said.setdefault(row_id, before) == changes[row]:
            del said[row_id]
    by_column = {**table.differences.cells, cells.id: said}
    if not said:
        del by_column[cells.id]
    return replace(table, differences=replace(table.differences, cells=by_column))


def with_cells(table: Table, position: int, changes: Mapping[int, str]) -> Table:
    """`changes` maps a row to its new text in one column, which is '' for an empty cell."""
    columns = list(table.columns)
    if table.origin.path:
        table = _with_corrections(table, columns[position], changes)
    columns[position] = _with_texts(columns[position], changes)
    return replace(table, columns=tuple(columns))


def with_rows(table: Table, ids: Sequence[int], line: int | None) -> Table:
    """The table with empty rows added."""

    def longer(series: pl.Series, value: object) -> pl.Series:
        return arrays.join([series, arrays.repeat(value, len(ids), series.dtype)])

    columns = tuple(
        replace(
            cells,
            values=longer(cells.values, None),
            native=None if cells.native is None else longer(cells.native, False),
        )
        for cells in table.columns
    )
    new_ids = arrays.join([table.ids, pl.Series(ids, dtype=pl.UInt32)])
    return replace(table, columns=columns, ids=new_ids, lines=longer(table.lines, line))


def without_rows(table: Table, rows: Sequence[int]) -> Table:
    """Nothing of these rows is left. `removing.py` keeps what recognises them."""
    if not rows:
        return table
    edges = [-1, *sorted(rows), len(table)]

    def shorter(series: pl.Series) -> pl.Series:
        if series.n_chunks() + len(rows) > _MOST_PIECES:
            return series.filter(arrays.flags(True, len(table)).scatter(list(rows), False))
        return arrays.join(series[before + 1 : after] for before, after in pairwise(edges))

    columns = tuple(
        replace(
            cells,
            values=shorter(cells.values),
            native=None if cells.native is None else shorter(cells.native),
        )
        for cells in table.columns
    )
    gone_ids = set(table.ids[list(rows)])
    gone_lines = set(table.lines[list(rows)].drop_nulls())
    corrections = {}
    for column_id, said in table.differences.cells.items():
        if left := {row_id: text for row_id, text in said.items() if row_id not in gone_ids}:
            corrections[column_id] = left
    return replace(
        table,
        columns=columns,
        ids=shorter(table.ids),
        lines=shorter(table.lines),
        notes=tuple(note for note in table.notes if note.place.line not in gone_lines),
        unsettled=tuple(
            question for question in table.unsettled if not _is_about_rows(question, gone_lines)
        ),
        differences=replace(table.differences, cells=corrections),
    )


def _is_about_rows(unsettled: Unsettled, lines: set[int]) -> bool:
    return unsettled.kind is DoubtKind.ROW and unsettled.line in lines


def with_column(table: Table, header: str) -> Table:
    taken = {cells.id for cells in table.columns}.union(table.differences.removed_columns)
    values = arrays.repeat(None, len(table), pl.String)
    cells = Cells(header, values, id=unused_id(header, taken))
    return replace(table, columns=(*table.columns, cells))


def without_column(table: Table, gone: Cells) -> Table:
    """Only the file's header for it is left, by which a reload leaves it out again."""
    before = table.differences
    removed_columns = dict(before.removed_columns)
    if gone.file_header:
        removed_columns[gone.id] = gone.file_header
    differences = replace(
        before,
        cells={column_id: said for column_id, said in before.cells.items() if column_id != gone.id},
        removed_rows={
            row_id: {column_id: text for column_id, text in kept.items() if column_id != gone.id}
            for row_id, kept in before.removed_rows.items()
        },
        removed_columns=removed_columns,
    )
    columns = tuple(cells for cells in table.columns if cells is not gone)
    return replace(table, columns=columns, differences=differences)


def with_headers(table: Table, headers: Sequence[str]) -> Table:
    """The table with its columns renamed. `headers` has one for each column."""
    columns = [
        cells if cells.header == header else replace(cells, header=header)
        for cells, header in zip(table.columns, headers, strict=True)
    ]
    return replace(table, columns=tuple(columns))
