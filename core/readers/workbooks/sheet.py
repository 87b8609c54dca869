"""A workbook's sheet as a grid of text."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import islice
from typing import Any

import polars as pl

from core.base.problems import ProblemLog
from core.base.progress import checkpoint
from core.readers.grid import HEAD_ROWS, Body, Row
from core.readers.workbooks.contents import Contents
from core.readers.workbooks.display import ShownNumber, cell_text

_MISREADABLE = re.compile(r"\.|^0\d", re.MULTILINE)
_SPACES = (
    "\t\n\v\f\r \x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009"
    "\u200a\u2028\u2029\u202f\u205f\u3000"
)
"""Unicode's white space, which is what Polars trims from the cells of a text file."""


def _indices_between(numbers: list[int], first: int, last: int) -> range:
    """Where, in sorted row or column numbers, those from `first` to `last` are."""
    return range(bisect_left(numbers, first), bisect_right(numbers, last))


def _index_of(numbers: list[int], number: int) -> int | None:
    """None for a row or a column that was left out as empty."""
    indices = _indices_between(numbers, number, number)
    return indices.start if indices else None


def _empty_covered_cells(contents: Contents) -> None:
    """A merged cell shows its first value. Others may lie under it, where nobody sees them."""
    for merge in contents.merges:
        for row in _indices_between(contents.row_numbers, merge.top, merge.bottom):
            is_top_row = contents.row_numbers[row] == merge.top
            first = merge.left + 1 if is_top_row else merge.left
            for column in _indices_between(contents.column_numbers, first, merge.right):
                contents.rows[row][column] = ""


def _fill_merged_cells_down(contents: Contents) -> None:
    """A cell that is merged down several candidates, such as their class, belongs to each."""
    for merge in contents.merges:
        top = _index_of(contents.row_numbers, merge.top)
        left = _index_of(contents.column_numbers, merge.left)
        if top is None or left is None:
            continue
        end = bisect_right(contents.row_numbers, merge.bottom)
        for row in contents.rows[top + 1 : end]:
            if any(value != "" for value in row):  # else it is the lower half of a tall row
                row[left] = contents.rows[top][left]


def _native_mask(values: list[Any], texts: list[str]) -> pl.Series | None:
    """Which cells are stored numbers that, as text, could be misread: 1.234, or 007."""
    if not _MISREADABLE.search("\n".join(texts)):
        return None
    mask = [
        type(value) in (float, ShownNumber) and bool(_MISREADABLE.search(text))
        for value, text in zip(values, texts, strict=True)
    ]
    return pl.Series(mask, dtype=pl.Boolean) if any(mask) else None


def _is_plain_whole(value: Any) -> bool:
    return type(value) is float and value.is_integer() and 0 <= value < 2**31


def _column(values: list[Any]) -> tuple[pl.Series, pl.Series | None]:
    """Its trimmed cells and its `_native_mask`. Whole marks need not become text on the way."""
    filled = [value for value in values if value != ""]
    if filled and all(map(_is_plain_whole, filled)):
        numbers = [None if value == "" else int(value) for value in values]
        return pl.Series(numbers, dtype=pl.Int32), None
    texts = list(map(cell_text, values))
    cells = [text.strip(_SPACES) or None for text in texts]
    return pl.Series(cells, dtype=pl.String), _native_mask(values, texts)


class Sheet:
    """The `Grid` of one sheet."""

    separator = ""

    def __init__(self, contents: Contents) -> None:
        _empty_covered_cells(contents)
        _fill_merged_cells_down(contents)
        self._contents = contents
        self.encoding = contents.encoding
        self.sheet: str | None = contents.name
        self.formula_rows = contents.formula_rows
        self.is_hidden = contents.is_hidden
        self.head = list(islice(self._filled_rows(), HEAD_ROWS))
        self.hidden_lines = frozenset(number + 1 for number in contents.hidden_rows)

    def _filled_rows(self) -> Iterator[Row]:
        for number, values in zip(self._contents.row_numbers, self._contents.rows, strict=True):
            cells = [cell_text(value).strip() for value in values]
            if any(cells):
                yield Row(number + 1, cells, number + 1, self._spans(number))

    def _spans(self, row: int) -> dict[int, int]:
        spans = {}
        for merge in self._contents.merges:
            if merge.top == row:
                covered = _indices_between(self._contents.column_numbers, merge.left, merge.right)
                spans[covered.start] = len(covered)
        return spans

    def column_number(self, column: int) -> int:
        return self._contents.column_numbers[column]

    def hidden_columns(self, header: Row) -> set[int]:
        ranges = list(self._contents.hidden_columns)
        for cell in self._contents.hidden_cells:
            if cell.top + 1 <= header.last_line and cell.bottom + 1 >= header.line:
                ranges.append(range(cell.left, cell.right + 1))
        columns: set[int] = set()
        for hidden in ranges:
            columns.update(
                _indices_between(self._contents.column_numbers, hidden.start, hidden.stop - 1)
            )
        return columns

    def body(self, header: Row, flaws: ProblemLog) -> Body:
        flaws.warnings += self._contents.warnings
        start = bisect_left(self._contents.row_numbers, header.last_line)
        rows = self._contents.rows[start:]
        columns: list[pl.Series] = []
        natives: list[pl.Series | None] = []
        for column in range(len(header.cells)):
            checkpoint()
            cells, native = _column([row[column] for row in rows])
            columns.append(cells)
            natives.append(native)
        lines = pl.Series(self._contents.row_numbers[start:], dtype=pl.UInt32) + 1
        merged = self._merged_down(header)
        body = Body(columns, lines, natives, merged).without_empty_rows()
        if self.formula_rows:
            from core.readers.spare_rows import without_spare_rows

            places = self._contents.column_numbers
            body = without_spare_rows(body, header, self.formula_rows, places)
        return body.compacted()

    def _merged_down(self, header: Row) -> list[tuple[int, range]]:
        """The column and the lines of each cell below the header that is merged downwards."""
        last_row = self._contents.row_numbers[-1]
        merged = []
        for merge in self._contents.merges:
            column = _index_of(self._contents.column_numbers, merge.left)
            bottom = min(merge.bottom, last_row)
            if column is not None and header.last_line <= merge.top < bottom:
                merged.append((column, range(merge.top + 1, bottom + 2)))
        return merged
