"""Ranks again for many trials at once. Each gets a copy of the roster, or of one group of it.

The copies are the groups of one frame, which the usual steps work out. That costs far less than
a ranking for each, as most of the time of a short ranking goes on starting its steps.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import polars as pl

from core.allocation.effort import Refusal, raise_any_refusal
from core.base.cache import Cache
from core.explain.steps import cell_text
from core.formulas.syntax import Ref
from core.frames.findings import FindingsLog
from core.margins.copied_frame import CopiedFrame, CopyScorer
from core.margins.costs import FRAME_COST, group_costs
from core.margins.marks import MarkColumn
from core.margins.outcomes import (
    Aspect,
    Numbers,
    as_numbers,
    as_rows,
    effects,
    joined_effects,
    outcomes_of,
)
from core.margins.routes import dividing_columns, needs_a_frame_each
from core.margins.trials import Trials, Work, without_stages
from core.ordering.groups import Groups
from core.project.joined import by_candidate
from core.standings.evaluate import groups_of, work_out
from core.standings.plan import Plan
from core.standings.result import Result
from core.standings.scope import Scope
from core.standings.standing import Standing

_BATCH_ROWS = 200_000
"""The rows of one frame of copies. More take more memory, and Cancel waits longer."""


@dataclass(frozen=True, eq=False)
class RankedCopies:
    """Some trials that gave no fault, worked out."""

    trials: Numbers
    """By copy: the number of its trial."""
    standing: Standing
    indices: Numbers
    """By row: the candidate's index in the roster."""
    copies: Numbers
    """By row: the number of its copy."""

    @cached_property
    def outcomes(self) -> Numbers:
        return outcomes_of(self.standing)


def _without_plain_listing(plan: Plan) -> Plan:
    """`list_ties_by` decides nothing. It stays only where it could give a fault."""
    keys = (key for key in plan.rules.list_ties_by if not isinstance(plan.nodes[key.formula], Ref))
    return replace(plan, rules=replace(plan.rules, list_ties_by=tuple(keys)))


def _rows_with_faults(standing: Standing | None, log: FindingsLog) -> Numbers:
    """Rows that surely have a fault: at a cell, or in a group whose quotas cannot be met."""
    if log.faulty_cells:
        return np.concatenate([as_numbers(cells.mask.arg_true()) for cells in log.faulty_cells])
    if standing is None or standing.allocation is None:
        return np.empty(0, np.int64)
    open_groups = {group for team in standing.allocation.teams for group in team.open_groups}
    impossible = open_groups - {tie.group for tie in standing.undecided}
    return as_numbers(standing.groups.every().is_in(list(impossible)).arg_true())


class Copies(ABC):
    """A `Trier` that ranks copies. A subclass says what a trial changes in its copy."""

    def __init__(self, result: Result, work: Work, *, is_group_enough: bool) -> None:
        """`is_group_enough` says that a trial can change nothing outside its candidate's group."""
        self._roster = result.roster
        self._standing = result.standing(result.roster.name)
        self._project = by_candidate(result.project, result.roster)
        self._plan = _without_plain_listing(self._standing.plan)
        self._work = work
        self._is_group_enough = is_group_enough and len(self._standing.groups) > 1
        self._today = outcomes_of(self._standing)
        self._groups = as_numbers(self._standing.groups.every())
        self._group_sizes = as_numbers(self._standing.groups.sizes)
        self._group_starts = as_numbers(self._standing.groups.starts)
        self._group_costs = group_costs(self._standing)
        self._listing = as_numbers(self._standing.ranking.order)
        copies = len(self._group_sizes) if self._is_group_enough else 1
        self._is_one_at_a_time = needs_a_frame_each(self._standing, self._project)
        self._solved: dict[bytes, object] = {}
        """The solver's answers, which go from batch to batch."""
        self.batch = 1
        if not self._is_one_at_a_time:
            self.batch += _BATCH_ROWS * copies // max(len(self._today), 1)

    @abstractmethod
    def _scorer(self, scope: Scope, trials: Trials, log: FindingsLog, cache: Cache) -> CopyScorer:
        """One with its groups made, that has each of these trials in the copy of that number."""

    def cost(self, indices: Numbers) -> Numbers:
        start = FRAME_COST if self._is_one_at_a_time else 0
        if self._is_group_enough:
            return start + self._group_costs[self._groups[indices]]
        return np.full(len(indices), start + self._group_costs.sum())

    def _sizes(self, indices: Numbers) -> Numbers:
        if self._is_group_enough:
            return self._group_sizes[self._groups[indices]]
        return np.full(len(indices), len(self._today))

    def _scope(self, trials: Trials, is_whole: bool) -> tuple[Scope, Numbers, Numbers]:
        """The copies for these trials, with each row's index in the roster, and its copy."""
        if is_whole:
            sizes = np.full(len(trials), len(self._today))
            starts = np.zeros(len(trials), np.int64)
        else:
            sizes = self._sizes(trials.indices)
            starts = self._group_starts[self._groups[trials.indices]]
        copies = np.repeat(np.arange(len(trials)), sizes)
        first_rows = np.cumsum(sizes) - sizes
        indices = self._listing[np.arange(len(copies)) + (starts - first_rows)[copies]]
        rows = as_rows(indices)
        by_key = [score.name for score in self._plan.rules.scores if score.answer_key]
        scope = Scope(
            frame=CopiedFrame.of(self._standing, rows, as_rows(copies)),
            all_rules=self._standing.all_rules,
            plan=self._plan,
            groups=Groups(len(rows)),
            present=self._standing.present.gather(rows),
            scores={name: self._standing.scores[name].gather(rows) for name in by_key},
        )
        return scope, indices, copies

    def _rank(self, trials: Trials, chosen: Numbers, is_whole: bool) -> Iterator[RankedCopies]:
        """A fault stops all the copies, so the others are then ranked again without its own.

        Where it is not sure whose the fault is, they are ranked in halves, and in the end one at a
        time with the whole roster.
        """
        scope, indices, copies = self._scope(trials[chosen], is_whole)
        log = FindingsLog()
        cache = Cache()
        cache.solved = self._solved
        with without_stages():
            scorer = self._scorer(scope, trials[chosen], log, cache)
            standing = work_out(scorer, log, cache, self._project)
        if len(chosen) > 1 and any(isinstance(fault, Refusal) for fault in log.faults):
            for alone in np.split(chosen, len(chosen)):  # each has a right to the whole limit
                yield from self._rank(trials, alone, is_whole)
            return
        raise_any_refusal(log.faults)
        if standing is not None and not log.faults:
            yield RankedCopies(chosen, standing, indices, copies)
            return
        # A failure inside a group function counts if anyone at all uses it, in whichever copy.
        is_unsure = any(failures for _, failures in scorer.group_figures.values())
        faulty = np.unique(copies[_rows_with_faults(standing, log)])
        if len(faulty) and not is_unsure:
            again = [np.delete(chosen, faulty)]
        elif len(chosen) > 1:
            again = np.array_split(chosen, 2)
        else:
            again = [] if is_whole else [chosen]
            is_whole = True
        for part in filter(len, again):
            yield from self._rank(trials, part, is_whole)

    def ranked(self, trials: Trials) -> Iterator[RankedCopies]:
        """In batches. A trial that gives a fault is in none."""
        batches = np.cumsum(self._sizes(trials.indices)) // _BATCH_ROWS
        if self._is_one_at_a_time:
            batches = np.arange(len(trials))
        for chosen in np.split(np.arange(len(trials)), np.flatnonzero(np.diff(batches)) + 1):
            if len(chosen):
                yield from self._rank(trials, chosen, not self._is_group_enough)

    def log_changes(
        self, ranked: RankedCopies, aspects: Sequence[Aspect]
    ) -> tuple[Numbers, Numbers]:
        """Returns where each copy's changes of these aspects start and end in the log."""
        differs = ranked.outcomes != self._today[ranked.indices]
        differs &= np.isin(list(Aspect), aspects)
        rows, changed = np.nonzero(differs)
        start = self._work.changes.add(
            ranked.indices[rows], changed, ranked.outcomes[rows, changed]
        )
        bounds = start + np.searchsorted(ranked.copies[rows], np.arange(len(ranked.trials) + 1))
        return bounds[:-1], bounds[1:]

    def effects(self, trials: Trials) -> pl.DataFrame:
        parts = []
        faulty = len(trials)
        for ranked in self.ranked(trials):
            starts, ends = self.log_changes(ranked, list(Aspect))
            parts.append(effects(ranked.trials, starts, ends, trials.indices[ranked.trials]))
            faulty -= len(ranked.trials)
            self._work.advance(len(ranked.trials))
        self._work.advance(faulty)
        return joined_effects(parts)


class MarkCopies(Copies):
    """Each copy has one other mark."""

    def __init__(
        self, result: Result, columns: Sequence[MarkColumn], work: Work, *, is_group_enough: bool
    ) -> None:
        super().__init__(result, work, is_group_enough=is_group_enough)
        self._columns = columns
        self._dividing = dividing_columns(self._standing)

    def _texts(self, column: MarkColumn, trials: Trials) -> list[str]:
        pairs = zip(trials.indices.tolist(), trials.steps.tolist(), strict=True)
        return [
            cell_text(self._roster, index, column.name, column.value(index, steps))
            for index, steps in pairs
        ]

    def _with_marks(self, frame: CopiedFrame, trials: Trials) -> CopiedFrame:
        """A column that makes groups gets the new text too, as groups are named by it."""
        copies = as_numbers(frame.copies)
        is_moved = as_numbers(frame.rows) == trials.indices[copies]
        typed = dict(frame.typed)
        texts = {}
        for number in np.unique(trials.columns):
            column = self._columns[number]
            is_in_column = trials.columns == number
            is_changed = pl.Series(is_moved & is_in_column[copies])
            tried = column.values(trials).gather(frame.copies)
            value = tried.where(is_changed, typed[column.name].value)
            typed[column.name] = replace(typed[column.name], value=value)
            if column.name in self._dividing:
                written = self._texts(column, trials[is_in_column])
                texts[column.name] = frame.text(column.name).scatter(is_changed.arg_true(), written)
        return replace(frame, typed=typed).with_texts(texts)

    def _scorer(self, scope: Scope, trials: Trials, log: FindingsLog, cache: Cache) -> CopyScorer:
        assert isinstance(scope.frame, CopiedFrame)
        scope = replace(scope, frame=self._with_marks(scope.frame, trials))
        groups = groups_of(scope, log, cache, CopyScorer)
        return CopyScorer(replace(scope, groups=groups), log, cache)
