"""Which of a sheet's cells hold a formula. What the formulas say is left to `sheet_formulas`."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence

from core.base import limits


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
        if runs and runs[-1][0] <= start <= runs[-1][1]:
            runs[-1][1] = max(stop, runs[-1][1])
        else:
            runs.append([start, stop])

    def add_area(self, rows: range, columns: range) -> None:
        for column in columns[: limits.COLUMNS]:
            self.add(column, rows.start, rows.stop)

    def count(self, column: int, rows: Sequence[int]) -> int:
        """How many of these sorted rows hold a formula."""
        runs = self._runs.get(column, ())
        return sum(bisect_left(rows, stop) - bisect_left(rows, start) for start, stop in runs)

    def fill_most_of(self, column: int, rows: Sequence[int]) -> bool:
        return 2 * self.count(column, rows) > len(rows)
