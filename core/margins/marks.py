"""Which cells are marks, and how far each may move."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
import polars as pl

from core.base import limits
from core.exact.ratio import ZERO, Ratio
from core.explain.steps import steps_in_one
from core.frames.frame import Frame, Typed
from core.frames.roster import Roster
from core.margins.outcomes import Numbers, as_numbers, as_rows
from core.margins.trials import Trials
from core.standings.maxima import agreed_maximum
from core.standings.standing import Standing
from core.values.kinds import Kind

_LARGEST = Fraction(10**limits.DIGITS - 1)


@dataclass(frozen=True, eq=False)
class MarkColumn:
    """A number column that the order or a band reads."""

    name: str
    typed: Typed
    most: Fraction
    """The highest mark that there can be."""

    @property
    def step(self) -> Fraction:
        return Fraction(1, steps_in_one(self.typed))

    def value(self, index: int, steps: int = 0) -> Fraction:
        today = self.typed.value[index]
        assert today is not None
        return today + steps * self.step

    def values(self, trials: Trials) -> Ratio:
        today = self.typed.value.gather(as_rows(trials.indices))
        return today + Ratio.integers(pl.Series(trials.steps)) * Ratio.constant(self.step)

    def _bounds(self) -> tuple[Fraction, Fraction]:
        least = self.typed.spec.min
        if least is None:
            has_negative = self.typed.value.compare(operator.lt, ZERO).any()
            least = -_LARGEST if has_negative else Fraction(0)
        return least, self.most

    def room(self, indices: Numbers, direction: int, within: int) -> Numbers:
        """How many steps each of these marks may go down (-1) or up (1)."""
        least, most = self._bounds()
        end = Ratio.constant(most if direction > 0 else least)
        distance = (end - self.typed.value.gather(as_rows(indices))) * Ratio.constant(direction)
        steps = (distance / Ratio.constant(self.step)).floor()
        furthest = Ratio.constant(within)
        steps = furthest.where(steps.compare(operator.gt, furthest), steps)
        return as_numbers(steps.num.sortable()).clip(0)


def _highest_mark(frame: Frame, name: str) -> Fraction:
    """The column's `max`, or else the sheet's maximum, unless a bonus takes someone past that."""
    typed = frame.typed[name]
    if typed.spec.max is not None:
        return typed.spec.max
    most = agreed_maximum(frame, name, typed.is_percent)
    if most is None or typed.value.compare(operator.gt, Ratio.constant(most)).any():
        return _LARGEST
    return most


def deciding_columns(standing: Standing) -> set[str]:
    """The candidates' own columns that the order or a band reads, directly or by a look-up."""
    rules = standing.rules
    plan = standing.plan
    formulas = [key.formula for key in rules.order]
    formulas += [band.when for band in rules.bands if band.when]
    read = {name for formula in formulas for name in plan.columns_behind(plan.nodes[formula])}
    read.difference_update(standing.corrections, standing.of_unknown_effect)
    frame = standing.frame
    if not isinstance(frame, Roster):
        return read
    return frame.with_matched_columns(read) - frame.gained.keys()


def mark_columns(standing: Standing) -> list[MarkColumn]:
    """In the roster's order."""
    read = deciding_columns(standing)
    frame = standing.frame
    names = [name for name in frame.columns if name in read and frame.kind(name) is Kind.NUMBER]
    return [MarkColumn(name, frame.typed[name], _highest_mark(frame, name)) for name in names]


def furthest_trials(
    standing: Standing, columns: Sequence[MarkColumn], numbers: Sequence[int], within: int
) -> Trials:
    """For each mark in the columns of these numbers, the longest move down and the longest up."""
    parts = [np.empty((3, 0), np.int64)]
    for number in numbers:
        column = columns[number]
        indices = as_numbers((standing.ranked & ~column.typed.value.is_blank()).arg_true())
        for direction in (-1, 1):
            steps = direction * column.room(indices, direction, within)
            parts.append(np.stack([indices, np.full(len(indices), number), steps]))
    trials = Trials(*np.concatenate(parts, axis=1))
    return trials[trials.steps != 0]
