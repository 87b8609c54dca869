"""A workbook's sheet as a grid of text."""

import datetime as dt
from bisect import bisect_left, bisect_right
from decimal import Decimal
from itertools import islice
from typing import Any

import polars as pl

from core.base.problems import ProblemLog
from core.base.progress import checkpoint
from core.readers.grid import HEAD_ROWS, Body, Row, trimmed
from core.readers.workbooks.contents import Contents


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, float):
        shown = f"{value + 0.0:.15g}"  # as a spreadsheet shows it; adding 0 turns -0 into 0
        return f"{Decimal(shown):f}" if "e" in shown else shown
    if isinstance(value, dt.datetime) and value.time() == dt.time():
        return str(value.date())
    return str(value)


def _fill_merged_cells_down(contents: Contents) -> None:
    rows, numbers, columns = contents.rows, contents.row_numbers, contents.column_numbers
    for merge in contents.merges:
        top, left = bisect_left(numbers, merge.top), bisect_left(columns, merge.left)
        if numbers[top : top + 1] == [merge.top] and columns[left : left + 1] == [merge.left]:
            for row in rows[top + 1 : bisect_right(numbers, merge.bottom)]:
                if any(value != "" for value in row):  # else it is the lower half of a tall row
                    row[left] = rows[top][left]


class Sheet:
    """The `Grid` of one sheet."""

    separator = ""

    def __init__(self, contents: Contents) -> None:
        _fill_merged_cells_down(contents)
        self.sheet: str | None = contents.name
        self.is_hidden, self._contents = contents.is_hidden, contents
        texts = ([_text(value).strip() for value in row] for row in contents.rows)
        numbered = zip(contents.row_numbers, texts, strict=True)
        filled = (Row(at + 1, cells, at + 1) for at, cells in numbered if any(cells))
        self.head = list(islice(filled, HEAD_ROWS))

    def column_number(self, at: int) -> int:
        return self._contents.column_numbers[at]

    def body(self, header: Row, flaws: ProblemLog) -> Body:
        start = bisect_left(self._contents.row_numbers, header.line)
        rows = self._contents.rows[start:]
        columns: list[pl.Series] = []
        natives: list[pl.Series | None] = []
        for at in range(len(header.cells)):
            checkpoint()
            values = [row[at] for row in rows]
            columns.append(pl.Series(str(at), list(map(_text, values)), pl.String))
            native = pl.Series([type(value) is float for value in values], dtype=pl.Boolean)
            native &= columns[-1].str.contains(".", literal=True)
            natives.append(native if native.any() else None)
        cells = trimmed(pl.DataFrame(columns)).get_columns()
        lines = pl.Series(self._contents.row_numbers[start:], dtype=pl.UInt32) + 1
        return Body(cells, lines, natives).without_empty_rows().compacted()
