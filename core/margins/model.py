"""The close calls that were found."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from core.base.progress import checkpoint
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


class Prize(NamedTuple):
    """A band, a seat in a team, or a place in the tie for one."""

    aspect: Aspect
    number: int
    """That of the band or the team."""


@dataclass(frozen=True)
class Change:
    """Those who would lose and gain the same: either in the bands, or in the teams and ties."""

    lost: tuple[Prize, ...]
    gained: tuple[Prize, ...]
    indices: list[int]
    """In listing order, but with the holder of the mark first."""

    @property
    def is_of_bands(self) -> bool:
        return (self.lost + self.gained)[0].aspect is Aspect.BAND


def _unit(column: MarkColumn) -> Hashable:
    """Equal for columns whose steps are the same, and are written alike."""
    typed = column.typed
    return column.step, typed.type.spell, typed.is_percent, typed.affixes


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
    def untried(self) -> list[str]:
        """The columns of marks, and the weighted scores, whose effect only the sheet knows."""
        frame = self.standing.frame
        marks = (name for name in frame.columns if name not in self.standing.corrections)
        weighted = (score.name for score in self.standing.rules.scores if score.weights)
        unknown = self.standing.of_unknown_effect
        return [name for name in (*marks, *weighted) if name in unknown]

    @cached_property
    def _today(self) -> Numbers:
        return outcomes_of(self.standing)

    @cached_property
    def _places(self) -> Numbers:
        return as_numbers(self.standing.ranking.position)

    @cached_property
    def _closest_first(self) -> Numbers:
        """The numbers of the marks' calls. Each candidate's are together, closest first.

        Candidates come by their closest call, and then in listing order. Of two moves as close, the
        one down comes first.
        """
        trials = self.marks.trials
        distances = abs(trials.steps)
        closest = np.full(len(self.standing.frame), self.within)
        np.minimum.at(closest, trials.indices, distances)
        places = self._places[trials.indices]
        return np.lexsort((trials.steps, distances, places, closest[trials.indices]))

    @cached_property
    def entries(self) -> list[list[int]]:
        """The marks' calls, closest first, gathered where one of them tells of them all.

        Those of an entry move one candidate's marks by the same amount, with the same changes.
        """
        trials = self.marks.trials
        calls = self._closest_first
        units = [_unit(column) for column in self.columns]
        unit_numbers = np.array([units.index(unit) for unit in units], np.int64)
        parts = (trials.indices, trials.steps, unit_numbers[trials.columns], np.arange(len(calls)))
        rows = zip(*(part[calls].tolist() for part in parts), strict=True)
        entries = []
        for _, moves in groupby(rows, itemgetter(0, 1)):
            checkpoint()
            entries += self._gathered([(unit, call) for _, _, unit, call in moves])
        return entries

    def _gathered(self, calls: Sequence[tuple[int, int]]) -> list[list[int]]:
        """Each call comes with the number of its unit. Changes are spelled out only if need be."""
        keys = [self._effect_key(call) for _, call in calls]
        changes = dict.fromkeys(keys, b"")
        if len(changes) > 1:
            examples = {key: call for key, (_, call) in zip(keys, calls, strict=True)}
            changes = {key: self._changed(self.marks, examples[key]).tobytes() for key in examples}
        entries: dict[Hashable, list[int]] = {}
        for key, (unit, call) in zip(keys, calls, strict=True):
            entries.setdefault((unit, changes[key]), []).append(call)
        return list(entries.values())

    @cached_property
    def counts(self) -> tuple[int, int]:
        """How many marks are close calls, and how many candidates hold them."""
        trials = self.marks.trials
        cells = trials.indices * len(self.columns) + trials.columns
        return len(np.unique(cells)), len(np.unique(trials.indices))

    def prepare(self) -> None:
        """Work out now what is otherwise worked out when first asked for."""
        _ = self._today, self._places, self.entries, self.counts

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

    def _effect_key(self, call: int) -> Hashable:
        """Two of a candidate's calls with the same key have the same changes."""
        key: list[object] = []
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
        places = np.where(rows[:, 0] == mover, -1, self._places[rows[:, 0]])
        return rows[np.lexsort((rows[:, 1], places))]

    def changes_of(self, calls: Calls, call: int) -> list[Change]:
        """What one of the `marks` or the `weight_calls` does, first to the holder of the mark."""
        indices, aspects, after = self._changed(calls, call).T
        before = self._today[indices, aspects]
        columns = (indices, aspects == Aspect.BAND, aspects, before, after)
        rows = zip(*(column.tolist() for column in columns), strict=True)
        alike: dict[tuple[tuple[int, ...], ...], list[int]] = {}
        for (index, _), parts in groupby(rows, itemgetter(0, 1)):
            alike.setdefault(tuple(part[2:] for part in parts), []).append(index)
        changes = []
        for shifts, sharing in alike.items():
            lost = [Prize(Aspect(aspect), old) for aspect, old, _ in shifts if old != NONE]
            gained = [Prize(Aspect(aspect), new) for aspect, _, new in shifts if new != NONE]
            changes.append(Change(tuple(lost), tuple(gained), sharing))
        return changes
