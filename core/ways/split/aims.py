"""How far a puzzle's seats are from its aims, quickly enough to ask after every change."""

from typing import NamedTuple

import numpy as np

from core.allocation.solving import Numbers
from core.ways.split.lists import Lists
from core.ways.split.puzzle import DEVIATION, Puzzle

_GOOD_GAP = DEVIATION // 10 - 3
"""Means this near get no warning, even though the scores were rounded to steps."""


class Miss(NamedTuple):
    """Misses compare in the order of the aims. All is 0 if every aim is met."""

    unevenness: int
    unmet_wishes: int
    excess_gap: int
    """By how many steps the teams' means are too far apart, over all the scores."""

    @property
    def before_means(self) -> tuple[int, int]:
        return self.unevenness, self.unmet_wishes


def least_spread_cost(puzzle: Puzzle) -> int:
    """The sum of the squares of the teams' counts, if no value's count differs by more than 1."""
    each, larger = np.divmod(puzzle.spread.sum(axis=0).astype(int), puzzle.teams)
    return int((larger * (each + 1) ** 2 + (puzzle.teams - larger) * each**2).sum())


class Aims:
    """A puzzle as arrays of integers."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.teams = puzzle.teams
        self.sizes = puzzle.sizes
        self.is_pinned = puzzle.is_pinned
        self.values = np.hstack([puzzle.spread, puzzle.balance_of_means]).astype(int)
        """By unit: a column for each value to spread, and then one for each score."""
        self.is_score = np.arange(self.values.shape[1]) >= puzzle.spread.shape[1]
        self.marked = puzzle.marked
        self.wishers = np.array([wisher for wisher, _ in puzzle.wishes], int)
        self.friends = Lists.of([friends for _, friends in puzzle.wishes])
        """By wish."""
        self.rivals = Lists.of(list(puzzle.apart.values()))
        """By bond: the units that it keeps apart."""
        self.bonds = self.rivals.turned(len(self.sizes))
        """By unit."""
        self._least_spread_cost = least_spread_cost(puzzle)

    def members(self, seats: Numbers) -> Lists:
        """Each team's units."""
        return Lists(np.arange(len(seats)), seats, len(seats)).turned(self.teams)

    def loads(self, seats: Numbers) -> Numbers:
        """How many people each team has."""
        return np.bincount(seats, self.sizes, self.teams).astype(int)

    def is_unmet(self, seats: Numbers) -> Numbers:
        wishes = self.friends.owners
        is_with_wisher = seats[self.friends.items] == seats[self.wishers[wishes]]
        is_unmet: Numbers = np.bincount(wishes[is_with_wisher], minlength=len(self.wishers)) == 0
        return is_unmet

    def miss(self, seats: Numbers) -> Miss:
        members = self.members(seats)
        sums = members.sums(self.values)
        counts = sums[:, ~self.is_score]
        unevenness = int((counts * counts).sum()) - self._least_spread_cost
        excess_gap = 0
        for totals, marked in zip(sums.T[self.is_score], members.sums(self.marked).T, strict=True):
            if marked.any():
                means = totals[marked > 0] // marked[marked > 0]
                excess_gap += max(0, int(np.ptp(means)) - _GOOD_GAP)
        return Miss(unevenness, int(self.is_unmet(seats).sum()), excess_gap)
