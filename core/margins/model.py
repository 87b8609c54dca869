"""The close calls that were found."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np
import polars as pl
from numpy.typing import NDArray

from core.margins.marks import MarkColumn
from core.margins.outcomes import NONE, Aspect, Numbers, as_numbers, outcomes_of
from core.margins.trials import Trials
from core.margins.weights import Weight
from core.standings.standing import Standing


@dataclass(frozen=True, eq=False)
class Calls:
    """Trials that change the outcome, each the nearest in its direction."""

    trials: Trials
    effects: pl.DataFrame
    """As `outcomes.effects` makes them, sorted by trial."""

    def __len__(self) -> int:
        return len(self.trials)

    @cached_property
    def _bounds(self) -> Numbers:
        """Where each call's effects begin, and then their end."""
        return np.searchsorted(self.effects["trial"].to_numpy(), np.arange(len(self) + 1))

    @cached_property
    def _stretches(self) -> Numbers:
        return self.effects.drop("trial").to_numpy()

    def stretches(self, call: int) -> list[list[int]]:
        """The start, end and stand-in of each of one call's stretches of the log of changes."""
        first, last = self._bounds[call : call + 2].tolist()
        stretches: list[list[int]] = self._stretches[first:last].tolist()
        return stretches


@dataclass(frozen=True)
class Change:
    """Those who would come into a band, a team or the tie for a seat, and who would go out."""

    aspect: Aspect
    number: int
    """That of the band or the team."""
    coming: Numbers
    going: Numbers
    """Indices in listing order, but with the holder of the mark first."""


@dataclass(frozen=True, eq=False)
class Margins:
    """Every close call of a standing."""

    standing: Standing
    within: int
    columns: Sequence[MarkColumn]
    marks: Calls
    """By row, then by column, and down before up."""
    weights: Sequence[Weight]
    weight_calls: Calls
    changes: NDArray[np.int32]
    """The table of the `ChangeLog`."""

    @cached_property
    def _today(self) -> Numbers:
        return outcomes_of(self.standing)

    @cached_property
    def _places(self) -> Numbers:
        return as_numbers(self.standing.ranking.position)

    @cached_property
    def closest_first(self) -> Numbers:
        """The numbers of the marks' calls. Each candidate's are together, closest first.

        Candidates come by their closest call, and then in listing order. Of two moves as close, the
        one down comes first, so that those with the same effect stand together.
        """
        trials = self.marks.trials
        distances = abs(trials.steps)
        closest = np.full(len(self.standing.frame), self.within)
        np.minimum.at(closest, trials.indices, distances)
        places = self._places[trials.indices]
        return np.lexsort((trials.steps, distances, places, closest[trials.indices]))

    @cached_property
    def counts(self) -> tuple[int, int]:
        """How many marks are close calls, and how many candidates hold them."""
        trials = self.marks.trials
        cells = trials.indices * len(self.columns) + trials.columns
        return len(np.unique(cells)), len(np.unique(trials.indices))

    def prepare(self) -> None:
        """Work out now what is otherwise worked out when first asked for."""
        _ = self._today, self._places, self.closest_first, self.counts

    def mark(self, call: int) -> tuple[int, MarkColumn, int]:
        """The candidate's index, the column and the steps."""
        trials = self.marks.trials
        column = self.columns[trials.columns[call]]
        return int(trials.indices[call]), column, int(trials.steps[call])

    def weight_call(self, number: int, direction: int) -> tuple[int, Fraction] | None:
        """The call for a weight's move down (-1) or up (1), and its value, if there is one."""
        trials = self.weight_calls.trials
        for call in np.flatnonzero((trials.columns == number) & (trials.steps * direction > 0)):
            return int(call), self.weights[number].value(int(trials.steps[call]))
        return None

    def effect_key(self, call: int) -> Hashable:
        """Two of the marks' calls with the same key have the same changes."""
        key: list[object] = [self.marks.trials.indices[call]]
        for start, end, stand_in in self.marks.stretches(call):
            is_one_change = end - start == 1
            key += [self.changes[start].tobytes() if is_one_change else (start, end), stand_in]
        return tuple(key)

    def _changed(self, calls: Calls, call: int) -> NDArray[np.int32]:
        mover = calls.trials.indices[call]
        parts = []
        for start, end, stand_in in calls.stretches(call):
            rows = self.changes[start:end].copy()
            is_mover = rows[:, 0] == mover
            if stand_in == NONE:
                rows = rows[~is_mover]
            else:
                rows[rows[:, 0] == stand_in, 0] = mover
                rows[is_mover, 0] = stand_in
            parts.append(rows)
        rows = np.concatenate(parts)
        return rows[np.argsort(np.where(rows[:, 0] == mover, -1, self._places[rows[:, 0]]))]

    def changes_of(self, calls: Calls, call: int) -> list[Change]:
        """What one of the `marks` or the `weight_calls` does: to bands, then seats, then ties."""
        indices, aspects, after = self._changed(calls, call).astype(np.int64).T
        before = self._today[indices, aspects]
        changes = []
        for aspect in map(Aspect, sorted(set(aspects.tolist()))):
            is_of_aspect = aspects == aspect
            touched = {*before[is_of_aspect].tolist(), *after[is_of_aspect].tolist()}
            for number in sorted(touched - {NONE}):
                coming = indices[is_of_aspect & (after == number)]
                going = indices[is_of_aspect & (before == number)]
                changes.append(Change(aspect, number, coming, going))
        return changes
