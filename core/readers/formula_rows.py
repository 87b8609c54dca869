"""Which of a sheet's cells hold a formula. What the formulas say is left to `sheet_formulas`."""

from collections import defaultdict

import polars as pl

from core.base import arrays, limits


class FormulaRows:
    """For each column, the runs of rows that hold a formula. Both count from 0."""

    def __init__(self) -> None:
        self._runs: dict[int, list[list[int]]] = defaultdict(list)
        """Each run's start and stop."""

    def __bool__(self) -> bool:
        return bool(self._runs)

    def add(self, column: int, start: int, stop: int) -> None:
        """Rows are added from the top down."""
        runs = self._runs[column]
        if runs and start <= runs[-1][1]:
            runs[-1][1] = max(stop, runs[-1][1])
        else:
            runs.append([start, stop])

    def add_area(self, rows: range, columns: range) -> None:
        for column in columns[: limits.COLUMNS]:
            self.add(column, rows.start, max(rows.start, rows.stop))

    def flags(self, column: int, rows: pl.Series) -> pl.Series:
        """Whether each of these rows holds a formula."""
        edges = [edge for run in self._runs.get(column, ()) for edge in run]
        if not edges:
            return arrays.flags(False, len(rows))
        passed = pl.Series(edges, dtype=pl.Int64).search_sorted(rows.cast(pl.Int64), side="right")
        return passed % 2 == 1

    def fill_most_of(self, column: int, rows: pl.Series) -> bool:
        return 2 * self.flags(column, rows).sum() > len(rows)
