"""A sheet whose candidates are columns, turned so that they are rows."""

from itertools import dropwhile

import polars as pl

from core.base.problems import ProblemLog
from core.base.sizes import check_columns
from core.readers.grid import HEAD_ROWS, Body, Grid, Row


def _is_title(row: Row) -> bool:
    return len(row.filled) < 2


def _across(columns: list[pl.Series]) -> list[pl.Series]:
    """A series for each row of these columns."""
    frame = pl.DataFrame({str(index): column for index, column in enumerate(columns)})
    return frame.transpose().get_columns()


class Turned:
    """The `Grid` of such a sheet. Its lines are the sheet's columns, with 1 for A."""

    formula_rows = None

    def __init__(self, grid: Grid, file: str) -> None:
        self.sheet = grid.sheet
        self.separator = grid.separator
        self.is_hidden = grid.is_hidden
        self._grid = grid
        self._flaws = ProblemLog()
        top = next(dropwhile(_is_title, grid.head), grid.head[0])
        width = len(top.cells)
        # Under a made-up header, the top row is read as part of the body too.
        made_up_header = Row(top.line - 1, ["?"] * width, top.line - 1)
        upright = grid.body(made_up_header, self._flaws)
        check_columns(len(upright.lines), file)
        self._sheet_lines: list[int] = upright.lines.to_list()
        """The sheet's line that each column here was."""
        self._lines = [grid.column_number(index) + 1 for index in range(width)]
        """The sheet's column that each row here was, from 1."""
        self._columns = _across([column.cast(pl.String) for column in upright.columns])
        self._natives = self._turn_natives(upright)
        self._merged = self._fill_merged_cells()
        self.head = self._first_rows(upright)
        self.hidden_lines = frozenset(self._lines[index] for index in grid.hidden_columns(top))

    def _turn_natives(self, upright: Body) -> list[pl.Series | None]:
        if all(mask is None for mask in upright.natives):
            return [None] * len(self._columns)
        nowhere = pl.repeat(False, len(upright.lines), eager=True)
        masks = _across([nowhere if mask is None else mask for mask in upright.natives])
        return [mask if mask.any() else None for mask in masks]

    def _fill_merged_cells(self) -> list[tuple[int, range]]:
        """A cell that is merged across several candidates belongs to each of them."""
        merged = []
        for row in self._grid.head:
            if row.line not in self._sheet_lines:
                continue
            index = self._sheet_lines.index(row.line)
            for start, width in row.spans.items():
                if width > 1 and row.cells[start]:
                    covered = list(range(start, start + width))
                    self._columns[index] = self._columns[index].scatter(covered, row.cells[start])
                    merged.append((index, range(self._lines[start], self._lines[covered[-1]] + 1)))
        return merged

    def _first_rows(self, upright: Body) -> list[Row]:
        rows = []
        for index, line in enumerate(self._lines):
            cells = [column[index] or "" for column in self._columns]
            spans = self._spans(upright, index)
            for start, width in spans.items():
                cells[start + 1 : start + width] = [""] * (width - 1)
            if any(cells):
                rows.append(Row(line, cells, line, spans))
            if len(rows) == HEAD_ROWS:
                break
        return rows

    def _spans(self, upright: Body, column: int) -> dict[int, int]:
        """A cell that is merged down the sheet is now a heading over several columns."""
        spans = {}
        for merged_column, lines in upright.merged:
            if merged_column != column:
                continue
            covered = [index for index, line in enumerate(self._sheet_lines) if line in lines]
            if covered:
                spans[covered[0]] = len(covered)
        return spans

    def column_number(self, column: int) -> int:
        return self._sheet_lines[column] - 1

    def hidden_columns(self, header: Row) -> set[int]:
        hidden = self._grid.hidden_lines
        return {index for index, line in enumerate(self._sheet_lines) if line in hidden}

    def body(self, header: Row, flaws: ProblemLog) -> Body:
        flaws.warnings += self._flaws.warnings
        if error := self._flaws.error():
            flaws.add(error)
        lines = pl.Series(self._lines, dtype=pl.UInt32)
        merged = [(index, span) for index, span in self._merged if span.start > header.last_line]
        whole = Body(list(self._columns), lines, self._natives, merged)
        return whole.filter(lines > header.last_line).without_empty_rows().compacted()
