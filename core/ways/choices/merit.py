"""Placing by merit: deferred acceptance, with the candidates proposing.

See Gale and Shapley, "College Admissions and the Stability of Marriage", 1962. Everyone who has no
seat applies to their next choice. A team with too many applicants raises its cut-off, and those
below it apply again. Each round works on whole columns.

A *unit* is one team in one group. A *level* is a place in a team's order: lower is better, and
those who are tied share one. A cut-off only ever rises, or the result would depend on row order.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from core.allocation.solving import Numbers
from core.base.progress import checkpoint
from core.ways.choices.reading import NOBODY

Blocks = Sequence[tuple[int, Numbers]]
"""For each block of reserved seats: how many, and for whom."""
_ANY_LEVEL = np.iinfo(np.int32).max
_NO_LEVEL = -1


@dataclass(frozen=True, eq=False)
class Market:
    """Each row is a candidate, and each column one of their choices."""

    units: Numbers
    """`NOBODY` where there is no choice, or the candidate is not eligible."""
    levels: Numbers
    sizes: Numbers
    """By unit."""
    reserved: Mapping[int, Blocks]
    """By unit."""


def accept_deferred(market: Market, takes_ties: bool) -> Numbers:
    """Which of their choices each candidate gets, from 0; or `NOBODY`.

    Those who tie for a team's last seat are all taken, or else all refused.
    """
    return _Rounds(market, takes_ties).run()


class _Rounds:
    """The tables by unit have one more at the end, `nowhere`, which `NOBODY` indexes too.

    It holds those who have no seat. It is never too full, and nobody meets its cut-off.
    """

    def __init__(self, market: Market, takes_ties: bool) -> None:
        count = len(market.units)
        self._market = market
        self._takes_ties = takes_ties
        self._nowhere = len(market.sizes)
        self._sizes = np.append(market.sizes, count)
        self._cut_offs = np.append(np.where(market.sizes > 0, _ANY_LEVEL, _NO_LEVEL), _NO_LEVEL)
        """By unit: the worst level that it still takes."""
        self._has_reserves = np.isin(np.arange(self._nowhere + 1), list(market.reserved))
        self._turns = np.full(count, -1, np.int32)
        self._units = np.full(count, self._nowhere, np.int64)
        self._levels = np.zeros(count, np.int64)
        """By candidate: the choice that they have come to, its unit, and their level there."""

    def run(self) -> Numbers:
        waiting = np.arange(len(self._turns))
        while len(waiting):
            checkpoint()
            has_newcomers = self._apply(waiting)
            waiting = self._refuse(has_newcomers)
        return np.where(self._units == self._nowhere, NOBODY, self._turns)

    def _apply(self, waiting: Numbers) -> Numbers:
        """Each goes to their next choice whose cut-off they meet. Returns which units got any."""
        market = self._market
        has_newcomers = np.zeros(self._nowhere + 1, bool)
        self._units[waiting] = self._nowhere
        while len(waiting):
            self._turns[waiting] += 1
            waiting = waiting[self._turns[waiting] < market.units.shape[1]]
            turns = self._turns[waiting]
            units = market.units[waiting, turns]
            levels = market.levels[waiting, turns]
            meets = levels <= self._cut_offs[units]
            self._units[waiting[meets]] = units[meets]
            self._levels[waiting[meets]] = levels[meets]
            has_newcomers[units[meets]] = True
            waiting = waiting[~meets]
        return has_newcomers

    def _refuse(self, has_newcomers: Numbers) -> Numbers:
        """Returns those whom the units that are now too full turn away."""
        counts = np.bincount(self._units, minlength=self._nowhere + 1)
        is_too_full = has_newcomers & (counts > self._sizes)
        too_full = np.flatnonzero(is_too_full)
        members = np.flatnonzero(is_too_full[self._units])
        units = self._units[members]
        levels = self._levels[members]
        # A unit and a level are packed into one number, which sorts faster than two keys.
        levels_by_unit = np.sort(units << 32 | levels) & 0xFFFFFFFF
        first_out = np.cumsum(counts[too_full]) - counts[too_full] + self._sizes[too_full]
        if self._takes_ties:
            cut_offs = levels_by_unit[first_out - 1]
        else:
            cut_offs = levels_by_unit[first_out] - 1
        has_reserves = self._has_reserves[too_full]
        self._cut_offs[too_full[~has_reserves]] = cut_offs[~has_reserves]
        refused = [members[levels > self._cut_offs[units]]]
        for unit in too_full[has_reserves]:
            applicants = members[units == unit]
            applicants = applicants[np.argsort(self._levels[applicants])]
            blocks = self._market.reserved[unit]
            refused.append(refused_with_reserves(applicants, self._sizes[unit], blocks))
        return np.concatenate(refused)


def refused_with_reserves(applicants: Numbers, size: int, blocks: Blocks) -> Numbers:
    """`applicants` are in the team's order. The open seats go first, and unused ones last."""
    open_seats = size - sum(count for count, _ in blocks)
    is_taken = np.arange(len(applicants)) < open_seats
    for count, qualifies in blocks:
        is_taken[np.flatnonzero(qualifies[applicants] & ~is_taken)[:count]] = True
    unused_seats = size - int(is_taken.sum())
    refused: Numbers = applicants[~is_taken][unused_seats:]
    return refused
