"""The plain way to try a mark: type the value into its cell, and evaluate the project."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from core.allocation.effort import raise_any_refusal
from core.base.cache import Cache
from core.explain.steps import result_with
from core.margins.costs import FRAME_COST, group_costs
from core.margins.marks import MarkColumn
from core.margins.outcomes import Numbers, effects, outcomes_of
from core.margins.trials import Trials, Work, without_stages
from core.standings.result import Result
from core.standings.standing import Standing

_READING_COST = 10
"""Reading a candidate's cells again takes about this many times as long as ranking them."""


class Editing:
    """The `Trier` for a column whose text does more than give its own cell a value."""

    batch = 1

    def __init__(self, result: Result, columns: Sequence[MarkColumn], work: Work) -> None:
        self._result = result
        self._columns = columns
        self._work = work
        self._today = outcomes_of(result.standing(result.roster.name))
        self._cache = Cache()

    def cost(self, indices: Numbers) -> Numbers:
        ranking = group_costs(self._result.standing(self._result.roster.name)).sum()
        return np.full(len(indices), FRAME_COST + _READING_COST * len(self._today) + ranking)

    def _standing_with(self, index: int, column: MarkColumn, steps: int) -> Standing | None:
        """None if the value gives the roster's standing a fault."""
        value = column.value(index, steps)
        with without_stages():
            result = result_with(self._result, index, column.name, value, self._cache)
        standing = result.standings.get(result.roster.name)
        if standing is None or standing.allocation is None:
            raise_any_refusal(result.error.problems if result.error else ())
            return None
        has_same_candidates = result.roster.ids.equals(self._result.roster.ids)
        return standing if has_same_candidates and not _has_own_fault(result) else None

    def effects(self, trials: Trials) -> pl.DataFrame:
        starts = np.zeros(len(trials), np.int64)
        ends = starts.copy()
        rows = zip(trials.indices.tolist(), trials.columns, trials.steps.tolist(), strict=True)
        for trial, (index, number, steps) in enumerate(rows):
            standing = self._standing_with(index, self._columns[number], steps)
            if standing is not None:
                outcomes = outcomes_of(standing)
                indices, aspects = np.nonzero(outcomes != self._today)
                starts[trial] = self._work.changes.add(indices, aspects, outcomes[indices, aspects])
                ends[trial] = starts[trial] + len(indices)
            self._work.advance(1)
        return effects(np.arange(len(trials)), starts, ends, trials.indices)


def _has_own_fault(result: Result) -> bool:
    """Whether the roster's teams have a fault, which leaves its standing in the result."""
    name = result.roster.name
    if any(cells.standing == name for cells in result.faulty_cells):
        return True
    problems = result.error.problems if result.error else ()
    return any(problem.rule and problem.rule[0] == "team" for problem in problems)
