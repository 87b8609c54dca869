"""What it costs for a team's count or sum to lie outside its range, and for a wish to go unmet.

Whatever stays wrong gets dearer, until mending it pays for harm elsewhere. That is the breakout
method, as in `search`. The spread and the wishes come before the means, but the means even out
sooner if those may give way for a while. So the *strictness* of each rises while it is worse than
in the best seats, and falls while it is not. That is strategic oscillation (Glover and Laguna,
"Tabu Search", 1997).
"""

import numpy as np

from core.allocation.solving import Numbers
from core.ways.split.aims import Aims, Miss

_LEEWAY = 43
"""How many steps a team's mean may be from that of all, at no cost. Within it teams trade freely,
so that all the effort goes to the extremes. Less leaves fewer trades, and with more the search
creeps up to a good gap more slowly."""
_STEP = 32
_STEP_RAISE = 30
_COUNT = 48_000
_COUNT_RAISE = 12_000
_WISH = 96_000
_WISH_RAISE = 4_000
"""The first price of a step of a sum, of a person too many or too few, and of an unmet wish, and
what each gains in a round in which it is wrong. A larger raise leaves a dead end sooner, but upsets
more of what was good."""
_MEMORY = 120
"""A price loses one part in so many of its gain each round. With more, old dead ends linger."""
_PRESSING_ROUNDS = 50
"""Wishes stop getting dearer when so many rounds have met no more of them. Pressing for longer
wins a friend now and then, but keeps the means from settling."""

_USUAL_STRICTNESS = 64
"""At this strictness, the prices are as above."""
_FIRST_STRICTNESS = 1_024
"""It is high, so that the gains which harm nothing are taken first."""
_LEAST_STRICTNESS = 24
_MOST_STRICTNESS = 4_096
_TIGHTENING = 10
_EASING = 30
"""In a round, strictness rises or falls by one part in so many. A lower floor, a slower rise or a
quicker fall roams farther, and comes back less often to seats that can be kept."""


class _Strictness:
    """Scales the prices of one aim."""

    def __init__(self) -> None:
        self._level = _FIRST_STRICTNESS

    def adjust(self, *, has_given_way: bool) -> None:
        if has_given_way:
            self._level = min(self._level + self._level // _TIGHTENING + 1, _MOST_STRICTNESS)
        else:
            self._level = max(self._level - self._level // _EASING - 1, _LEAST_STRICTNESS)

    def scaled(self, prices: Numbers) -> Numbers:
        scaled: Numbers = prices * self._level // _USUAL_STRICTNESS
        return scaled


class Penalties:
    """The columns are those of `Aims.values`. Each has a range, from `least` to `most`."""

    def __init__(self, aims: Aims) -> None:
        self._aims = aims
        totals = aims.values.sum(axis=0)
        leeway = np.zeros(len(totals), int)
        leeway[aims.is_score] = _LEEWAY * aims.marked.sum(axis=0) // aims.teams
        self.least = totals // aims.teams - leeway
        self.most = (totals + aims.teams - 1) // aims.teams + leeway
        self._team_gains = np.zeros((aims.teams, len(totals)), int)
        self._wish_gains = np.zeros(len(aims.wishers), int)
        self._spread_strictness = _Strictness()
        self._wish_strictness = _Strictness()
        self._fewest_unmet = 0
        self._rounds_pressed = 0

    def excess(self, sums: Numbers) -> Numbers:
        """By team and column: how far a sum is outside its range."""
        excess: Numbers = np.abs(sums - sums.clip(self.least, self.most))
        return excess

    def update(self, seats: Numbers, miss: Miss, least_miss: Miss) -> None:
        """`miss` is that of these seats, and `least_miss` that of the best so far."""
        aims = self._aims
        is_wrong = self.excess(aims.members(seats).sums(aims.values)) > 0
        self._team_gains -= self._team_gains // _MEMORY
        self._team_gains += is_wrong * np.where(aims.is_score, _STEP_RAISE, _COUNT_RAISE)
        self._spread_strictness.adjust(has_given_way=miss.unevenness > least_miss.unevenness)
        self._update_wishes(seats, miss.unmet_wishes, least_miss.unmet_wishes)

    def _update_wishes(self, seats: Numbers, unmet: int, fewest_unmet: int) -> None:
        if fewest_unmet != self._fewest_unmet:
            self._fewest_unmet = fewest_unmet
            self._rounds_pressed = 0
        self._rounds_pressed += 1
        has_given_way = unmet > fewest_unmet
        if has_given_way or self._rounds_pressed <= _PRESSING_ROUNDS:
            self._wish_gains -= self._wish_gains // _MEMORY
            self._wish_gains += self._aims.is_unmet(seats) * _WISH_RAISE
        else:
            self._wish_gains[:] = 0
        self._wish_strictness.adjust(has_given_way=has_given_way)

    @property
    def of_teams(self) -> Numbers:
        """By team and column: the price of each step or person outside the range."""
        of_counts = self._spread_strictness.scaled(_COUNT + self._team_gains)
        return np.where(self._aims.is_score, _STEP + self._team_gains, of_counts)

    @property
    def of_wishes(self) -> Numbers:
        """The last is for `NO_WISH`."""
        return np.append(self._wish_strictness.scaled(_WISH + self._wish_gains), 0)
