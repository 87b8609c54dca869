"""Where in today's listing a candidate with other sort keys would stand.

A *spot* is a run of the listing, or the gap between two runs. Run r is spot 2r + 1, and the gap
above it is spot 2r.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from core.base import arrays
from core.base.sorting import Key
from core.margins.outcomes import Flags, Numbers, as_numbers, as_rows
from core.margins.supposing import Position
from core.ordering.groups import Groups
from core.ordering.ranking import Ranking
from core.standings.standing import Standing


@dataclass(frozen=True)
class Shift:
    """What a move adds to the `rank()`, `tied()` and `entrants()` of some others."""

    rank: int
    tied: int
    entrants: int = 0

    @property
    def number(self) -> int:
        """One that no other shift has."""
        return 9 * self.entrants + 3 * self.rank + self.tied


@dataclass(frozen=True, eq=False)
class Stretch:
    """For some trials each, the places of those whose figures change by one shift."""

    shift: Shift
    trials: Numbers
    starts: Numbers
    ends: Numbers


class Spots:
    """Today's listing, as spots."""

    def __init__(self, standing: Standing) -> None:
        ranking = standing.ranking
        runs = as_numbers(ranking.runs)
        self.listing = as_numbers(ranking.order)
        self.places = as_numbers(ranking.position)
        self.groups = as_numbers(standing.groups.every())
        self.today = 2 * runs[self.places] + 1
        """By index."""
        self._bounds = np.append(np.flatnonzero(np.diff(runs, prepend=-1)), len(runs))
        self.heads = as_rows(self.listing[self._bounds[:-1]])
        """The index of the first in each run."""
        self._is_head_ranked = standing.ranked.gather(self.heads)
        self._group_starts = as_numbers(standing.groups.starts)[self.groups]
        self._entrants = as_numbers(ranking.entrants)[self.groups]

    def _span(self, spots: Numbers) -> tuple[Numbers, Numbers]:
        """The places at which each starts and ends. A gap ends where it starts."""
        return self._bounds[spots // 2], self._bounds[(spots + 1) // 2]

    def find(self, indices: Numbers, keys: Sequence[Key]) -> Numbers:
        """The spots of these candidates. Each key has the values of the `heads`, and then theirs.

        They are sorted in among the heads. Someone who is alone in their run, and passes nobody,
        is still in that run.
        """
        head_count = len(self.heads)
        groups = as_rows(self.groups[np.concatenate([self.heads.to_numpy(), indices])])
        is_ranked = pl.concat([self._is_head_ranked, arrays.flags(True, len(indices))])
        ranking = Ranking(Groups(len(groups), (), groups), is_ranked, [keys], [], "1224")
        places = as_numbers(ranking.position)
        runs = as_numbers(ranking.runs)
        has_head = np.zeros(len(runs), np.bool_)
        has_head[runs[places[:head_count]]] = True
        heads_above: Numbers = np.cumsum(has_head) - has_head
        new_runs = runs[places[head_count:]]
        spots = 2 * heads_above[new_runs] + has_head[new_runs]
        today = self.today[indices]
        start, end = self._span(today)
        return np.where((end - start == 1) & (abs(spots - today) == 1), today, spots)

    def position(self, indices: Numbers, spots: Numbers) -> Position:
        """That of each of these candidates, if they alone moved to that spot."""
        today = self.today[indices]
        start, end = self._span(spots)
        ranks = start - self._group_starts[indices] + 1 - (spots > today)
        return Position(ranks, end - start + (spots != today), self._entrants[indices])

    def stretches(self, indices: Numbers, spots: Numbers, is_ranked: Flags) -> list[Stretch]:
        """Whom each candidate's move shifts. That of the run which they leave holds them too."""
        today = self.today[indices]
        old_start, old_end = self._span(today)
        new_start, new_end = self._span(spots)
        group_start = self._group_starts[indices]
        group_end = group_start + self._entrants[indices]
        rises = is_ranked & (spots < today)
        falls = is_ranked & (spots > today)
        cases = [
            (Shift(0, 1), rises, new_start, new_end),
            (Shift(1, 0), rises, new_end, old_start),
            (Shift(1, -1), rises, old_start, old_end),
            (Shift(0, -1), falls, old_start, old_end),
            (Shift(-1, 0), falls, old_end, new_start),
            (Shift(-1, 1), falls, new_start, new_end),
            (Shift(0, 0, -1), ~is_ranked, group_start, old_start),
            (Shift(0, -1, -1), ~is_ranked, old_start, old_end),
            (Shift(-1, 0, -1), ~is_ranked, old_end, group_end),
        ]
        stretches = []
        for shift, applies, starts, ends in cases:
            trials = np.flatnonzero(applies & (starts < ends))
            if len(trials):
                stretches.append(Stretch(shift, trials, starts[trials], ends[trials]))
        return stretches
