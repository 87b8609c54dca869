"""An integer programme, built a block of columns or rows at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import highspy
import numpy as np

from core.allocation.solving import Entries, Numbers, linear_programme

Sum = tuple[Numbers, Numbers | int, Numbers | int]
"""Some columns; for each the row of the block that it counts in; and how much it counts there."""
Aim = tuple[Numbers, Numbers | int]
"""Some columns and their whole costs, none of which is below 0."""


class Block(NamedTuple):
    """Columns that the search makes whole together. How it does so changes only its speed."""

    columns: Numbers
    drops_least: bool = False
    """It first rounds the least fraction down. Else it rounds the furthest from whole."""


@dataclass
class Programme:
    """Each column is a whole number from 0 to its top. Each row keeps a sum within two limits."""

    tops: list[int] = field(default_factory=list)
    aims: list[Aim] = field(default_factory=list)
    """Each is to be least, among the answers that are best for those before it."""
    settled_first: list[Block] = field(default_factory=list)
    """Columns that decide much, the weightiest first."""
    links: tuple[Numbers, Numbers] = (np.array([], int), np.array([], int))
    """Columns, and for each another that the rows keep it from passing once all are whole."""
    _parts: list[Entries] = field(default_factory=list)
    _least: list[float] = field(default_factory=list)
    _most: list[float] = field(default_factory=list)

    def add_columns(self, count: int, tops: Numbers | int = 1) -> Numbers:
        """Returns their numbers."""
        first = len(self.tops)
        self.tops += np.broadcast_to(tops, count).tolist()
        return first + np.arange(count)

    def add_rows(
        self,
        count: int,
        sums: Sequence[Sum],
        least: Numbers | float = -np.inf,
        most: Numbers | float = np.inf,
    ) -> None:
        first = len(self._least)
        for columns, rows, amounts in sums:
            self._parts.append(Entries(*np.broadcast_arrays(columns, first + rows, amounts)))
        self._least += np.broadcast_to(least, count).tolist()
        self._most += np.broadcast_to(most, count).tolist()

    def add_shared_rows(self, columns: Numbers, keys: Numbers, most: int) -> None:
        """The columns that have one key add up to no more than `most`."""
        _, rows, counts = np.unique(keys, return_inverse=True, return_counts=True)
        is_shared = counts[rows] > 1
        shared, rows = np.unique(keys[is_shared], return_inverse=True)
        self.add_rows(len(shared), [(columns[is_shared], rows, 1)], most=most)

    def _entries(self) -> Entries:
        return Entries(*map(np.concatenate, zip(*self._parts, strict=True)))

    def costs(self, aim: Aim) -> Numbers:
        """For every column."""
        costs = np.zeros(len(self.tops), int)
        costs[aim[0]] = aim[1]
        return costs

    def is_met_by(self, answer: Numbers) -> bool:
        """It is checked in whole numbers."""
        entries = self._entries()
        sums = np.zeros(len(self._least), int)
        np.add.at(sums, entries.limits, entries.amounts * answer[entries.options])
        rows_hold = (sums >= self._least) & (sums <= self._most)
        return bool(rows_hold.all() and ((answer >= 0) & (answer <= self.tops)).all())

    def relaxed(self) -> highspy.HighsLp:
        """The linear programme in which the columns may be fractions. It has no costs yet."""
        costs = np.zeros(len(self.tops))
        model = linear_programme(
            costs, self._entries(), np.array(self._least), np.array(self._most)
        )
        model.col_upper_ = np.array(self.tops, float)
        return model
