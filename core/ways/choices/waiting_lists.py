"""Offers free seats down the waiting lists.

A unit with a free seat takes the first who prefer it to what they have. That frees their seats,
which are offered in turn: a vacancy chain. Everyone only ever moves to an earlier choice, so the
chain ends, and where it ends does not depend on which unit goes first.
"""

from collections.abc import Iterable

import numpy as np

from core.allocation.solving import Numbers
from core.allocation.vacancies import cut_queue
from core.ways.choices.merit import Market, refused_with_reserves
from core.ways.choices.reading import NOBODY


class WaitingLists:
    """Who holds which of their choices, and who waits. `merit` explains units and levels."""

    def __init__(
        self, market: Market, turns: Numbers, has_declined: Numbers, takes_ties: bool
    ) -> None:
        """`has_declined` is by index, and is read anew at each offer."""
        self._market = market
        self._has_declined = has_declined
        self._takes_ties = takes_ties
        self._applicants: dict[int, tuple[Numbers, Numbers]] = {}
        self.turns = turns.copy()
        """By index: the choice that each holds, from 0, or the number of columns for none."""
        self.ties: dict[int, tuple[Numbers, int]] = {}
        """By unit: those who are next and do not all fit, and the seats that stay free for that."""

    def _applicants_for(self, unit: int) -> tuple[Numbers, Numbers]:
        """Their indices in the unit's order, and the turn at which each has chosen it."""
        if unit not in self._applicants:
            rows, turns = np.nonzero(self._market.units == unit)
            order = np.argsort(self._market.levels[rows, turns], kind="stable")
            self._applicants[unit] = rows[order], turns[order]
        return self._applicants[unit]

    def _newcomers(self, unit: int) -> Numbers:
        """Those whom a unit can take now. It notes any tie that stops it."""
        self.ties.pop(unit, None)
        rows, turns = self._applicants_for(unit)
        is_member = ~self._has_declined[rows] & (turns == self.turns[rows])
        is_waiting = ~self._has_declined[rows] & (turns < self.turns[rows])
        size = int(self._market.sizes[unit])
        free = size - int(is_member.sum())
        if free <= 0:
            return rows[:0]
        waiting = rows[is_waiting]
        if blocks := self._market.reserved.get(unit):
            refused = refused_with_reserves(rows[is_member | is_waiting], size, blocks)
            return np.setdiff1d(waiting, refused)
        sure, tied = cut_queue(waiting, self._market.levels[waiting, turns[is_waiting]], free)
        if self._takes_ties:
            return np.append(sure, tied)
        if len(tied):
            self.ties[unit] = tied, free - len(sure)
        return sure

    def units_of(self, indices: Iterable[int]) -> set[int]:
        """All that these candidates chose and may join."""
        return set(self._market.units[list(indices)].ravel().tolist()) - {NOBODY}

    def admit(self, indices: Numbers, unit: int) -> None:
        self.turns[indices] = (self._market.units[indices] == unit).argmax(axis=1)

    def offer(self, units: Iterable[int]) -> None:
        """Fill the free seats of these units, and those that are freed on the way."""
        pending = set(units)
        while pending:
            unit = pending.pop()
            newcomers = self._newcomers(unit)
            self.admit(newcomers, unit)
            pending |= self.units_of(newcomers) - {unit}
