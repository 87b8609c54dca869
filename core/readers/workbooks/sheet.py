"""A workbook's sheet as a grid of text."""

from bisect import bisect_left, bisect_right
from itertools import islice

import polars as pl

from core.base.problems import ProblemLog
from core.base.progress import checkpoint
from core.readers.grid import HEAD_ROWS, Body, Row, trimmed
from core.readers.workbooks.contents import Contents
from core.readers.workbooks.display import ShownNumber, cell_text


def _empty_covered_cells(contents: Contents) -> None:
    """A merged cell shows its first value. Others may lie under it, where nobody sees them."""
    numbers, columns = contents.row_numbers, contents.column_numbers
    for merge in contents.merges:
        for row in range(bisect_left(numbers, merge.top), bisect_right(numbers, merge.bottom)):
            first = merge.left + 1 if numbers[row] == merge.top else merge.left
            for column in range(bisect_left(columns, first), bisect_right(columns, merge.right)):
                contents.rows[row][column] = ""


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
        _empty_covered_cells(contents)
        _fill_merged_cells_down(contents)
        self.encoding = contents.encoding
        self.sheet: str | None = contents.name
        self.is_hidden, self._contents = contents.is_hidden, contents
        texts = ([cell_text(value).strip() for value in row] for row in contents.rows)
        numbered = zip(contents.row_numbers, texts, strict=True)
        filled = islice(((at, cells) for at, cells in numbered if any(cells)), HEAD_ROWS)
        self.head = [Row(at + 1, cells, at + 1, self._spans(at)) for at, cells in filled]
        self.hidden_lines = frozenset(at + 1 for at in contents.hidden_rows)

    def _spans(self, row: int) -> dict[int, int]:
        columns = self._contents.column_numbers
        return {
            (at := bisect_left(columns, merge.left)): bisect_right(columns, merge.right) - at
            for merge in self._contents.merges
            if merge.top == row
        }

    def column_number(self, at: int) -> int:
        return self._contents.column_numbers[at]

    def hidden_columns(self, header: Row) -> set[int]:
        ranges = list(self._contents.hidden_columns)
        for cell in self._contents.hidden_cells:
            if cell.top + 1 <= header.last_line and cell.bottom + 1 >= header.line:
                ranges.append(range(cell.left, cell.right + 1))
        numbers = self._contents.column_numbers
        found: set[int] = set()
        for hidden in ranges:
            start = bisect_left(numbers, hidden.start)
            stop = bisect_left(numbers, hidden.stop)
            found.update(range(start, stop))
        return found

    def body(self, header: Row, flaws: ProblemLog) -> Body:
        flaws.warnings += self._contents.warnings
        start = bisect_left(self._contents.row_numbers, header.last_line)
        rows = self._contents.rows[start:]
        columns: list[pl.Series] = []
        natives: list[pl.Series | None] = []
        for at in range(len(header.cells)):
            checkpoint()
            values = [row[at] for row in rows]
            columns.append(pl.Series(str(at), list(map(cell_text, values)), pl.String))
            native = pl.Series(
                [type(value) in (float, ShownNumber) for value in values], dtype=pl.Boolean
            )
            native &= columns[-1].str.contains(r"\.|^0\d")
            natives.append(native if native.any() else None)
        cells = trimmed(pl.DataFrame(columns)).get_columns()
        lines = pl.Series(self._contents.row_numbers[start:], dtype=pl.UInt32) + 1
        merged = self._merged_down(header)
        return Body(cells, lines, natives, merged).without_empty_rows().compacted()

    def _merged_down(self, header: Row) -> list[tuple[int, range]]:
        numbers = self._contents.column_numbers
        last_row = self._contents.row_numbers[-1]
        found = []
        for merge in self._contents.merges:
            at = bisect_left(numbers, merge.left)
            is_filled = numbers[at : at + 1] == [merge.left]
            bottom = min(merge.bottom, last_row)
            if is_filled and header.last_line <= merge.top < bottom:
                found.append((at, range(merge.top + 1, bottom + 2)))
        return found
