"""The quick way to try marks, for rules under which a mark changes only its own candidate's keys.

The others then keep their order, so one pass over many trials finds where each candidate lands,
what band they get there, and whose band changes as they pass.
"""

import operator
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from core.base import arrays
from core.base.cache import Cache
from core.base.sorting import Key
from core.exact.ratio import Ratio
from core.formulas import syntax as fx
from core.formulas.calculating import sort_values_of
from core.formulas.value import Value, joined, stretched
from core.frames.findings import FindingsLog
from core.margins.bystanders import Bystanders
from core.margins.copies import MarkCopies
from core.margins.marks import MarkColumn
from core.margins.outcomes import (
    NONE,
    Aspect,
    Flags,
    Numbers,
    effects,
    joined_effects,
    renumbered,
)
from core.margins.seats import Moves, Seats
from core.margins.spots import Spots
from core.margins.supposing import Judge, Supposed, Terms
from core.margins.trials import Trials, Work
from core.standings.bands import LARGEST_PERCENTAGE, first_key, is_first_key_percent
from core.standings.result import Result
from core.standings.scoring import Scorer

_PASS = 100_000
"""Trials that are worked out together. More take more memory, and Cancel waits longer."""


@dataclass(frozen=True, eq=False)
class _Landing:
    """Where each trial leaves its own candidate."""

    is_ranked: Flags
    spots: Numbers
    terms: Terms
    has_fault: Flags
    needs_ranking: Flags
    """Only a whole ranking can tell whether the value gives a fault."""


class Movers:
    """The `Trier` of that way."""

    batch = _PASS

    def __init__(self, result: Result, columns: Sequence[MarkColumn], work: Work) -> None:
        standing = result.standing(result.roster.name)
        self._standing = standing
        self._columns = columns
        self._work = work
        self._cache = Cache()
        self._spots = Spots(standing)
        self._judge = Judge(standing)
        self._bystanders = Bystanders(standing, self._spots, self._judge, work.changes)
        self._copies = MarkCopies(result, columns, work, is_group_enough=True)
        self._seats = Seats(result, self._spots, self._bystanders, self._copies, work)
        self._first_key = first_key(standing, standing.compared)

    def cost(self, indices: Numbers) -> Numbers:
        return np.ones(len(indices), np.int64)

    def _reads(self, node: fx.Node, entrants: Supposed) -> bool:
        """Whether a formula reads anything that the trials change."""
        refs = (ref for ref in fx.walk(node) if isinstance(ref, fx.Ref))
        return any((type(ref), ref.name) in entrants.what_if for ref in refs)

    def _with_marks(self, trials: Trials) -> Supposed:
        """The trials' candidates, with their new marks and scores."""
        standing = self._standing
        plan = standing.plan
        entrants = Supposed(standing, trials.indices, self._cache)
        for number in np.unique(trials.columns):
            column = self._columns[number]
            today = standing.columns[column.name].gather(entrants.rows)
            value = column.values(trials).where(pl.Series(trials.columns == number), today)
            entrants.what_if[fx.ColumnRef, column.name] = value
        for score in standing.rules.scores:
            is_changed = any(self._reads(node, entrants) for node in plan.nodes_of(score))
            if is_changed and score.name not in plan.late_scores:
                entrants.score_again(score)
        return entrants

    def _keys(self, entrants: Supposed, active: pl.Series) -> tuple[list[Key], Ratio | None]:
        """The keys that `Spots.find` takes, and the value on which lines are drawn."""
        standing = self._standing
        heads = self._spots.heads
        scorer = Scorer(standing, FindingsLog(), Cache())
        keys: list[Key] = []
        first = None if self._first_key is None else self._first_key.gather(entrants.rows)
        entries = zip(
            standing.rules.order, standing.compared, standing.ranking.entries, strict=True
        )
        for number, (key, compared, today) in enumerate(entries):
            node = standing.plan.nodes[key.formula]
            if not self._reads(node, entrants):
                rows = arrays.join([heads, entrants.rows])
                keys += [Key(old.values.gather(rows), old.descending) for old in today]
                continue
            values: list[Value] = [
                stretched(value, entrants.count)
                for value in sort_values_of(node, key.descending, entrants, active)
            ]
            pairs = zip(compared.values, values, strict=True)
            keys += scorer.sort_keys(key, [joined([old.gather(heads), new]) for old, new in pairs])
            if number == 0 and first is not None and isinstance(values[0], Ratio):
                first = values[0]
        return keys, first

    def _upsets_a_line(self, entrants: Supposed, first: Ratio | None) -> Flags:
        """A line on another scale than its key is a fault or not, by the largest value of all."""
        standing = self._standing
        lines = [line for band in standing.rules.bands if band.line for line in band.line.values()]
        is_percent = is_first_key_percent(standing)
        if first is None or all(line.is_percent == is_percent for line in lines):
            return np.zeros(entrants.count, np.bool_)
        assert self._first_key is not None
        largest = Ratio.constant(LARGEST_PERCENTAGE)
        was_above = self._first_key.gather(entrants.rows).compare(operator.gt, largest)
        return (first.compare(operator.gt, largest) != was_above).to_numpy()

    def _land(self, trials: Trials) -> _Landing:
        standing = self._standing
        rules = standing.rules
        entrants = self._with_marks(trials)
        is_ranked = np.ones(len(trials), np.bool_)
        if rules.ranked:
            is_ranked = entrants.test(rules.ranked, is_ranked)
        active = pl.Series(is_ranked)
        keys, first = self._keys(entrants, active)
        for key in rules.list_ties_by:  # it decides nothing, but may give a fault
            node = standing.plan.nodes[key.formula]
            if self._reads(node, entrants):
                sort_values_of(node, key.descending, entrants, active)
        has_fault = entrants.take_failures()
        spots = self._spots.find(trials.indices, keys)
        entrants.position = self._spots.position(trials.indices, spots)
        terms = self._judge.terms(entrants, first, is_ranked)
        needs_ranking = self._upsets_a_line(entrants, first)
        return _Landing(is_ranked, spots, terms, has_fault | terms.has_fault, needs_ranking)

    def _pass(self, trials: Trials, numbers: Numbers) -> tuple[pl.DataFrame, Numbers, Numbers]:
        """Tries the trials of these numbers, and leaves to `Seats` those that may change a seat.

        Returns their effects on the bands, those with a fault, and those that need a ranking.
        """
        trials = trials[numbers]
        indices = trials.indices
        landing = self._land(trials)
        has_fault = landing.has_fault
        new_bands = landing.terms.bands
        changed = np.flatnonzero(new_bands != self._bystanders.today.bands[indices])
        start = self._work.changes.add(indices[changed], Aspect.BAND, new_bands[changed])
        starts = start + np.arange(len(changed))
        parts = [effects(changed, starts, starts + 1, indices[changed])]
        stretches = self._spots.stretches(indices, landing.spots, landing.is_ranked)
        for stretch in stretches:
            shifted = self._bystanders.shifted(stretch.shift)
            movers = indices[stretch.trials]
            starts, ends = shifted.in_band.within(stretch, movers)
            start = shifted.log_start
            nobody = np.full(len(movers), NONE)
            parts.append(effects(stretch.trials, start + starts, start + ends, nobody))
            starts, ends = shifted.with_fault.within(stretch, movers)
            has_fault[stretch.trials[starts < ends]] = True
        is_void = has_fault | landing.needs_ranking
        moves = Moves(numbers, indices, landing.spots, landing.is_ranked, landing.terms.conditions)
        kept = self._seats.consider(moves, stretches, ~is_void)
        needs_ranking = numbers[landing.needs_ranking & ~has_fault]
        self._work.advance(len(numbers) - kept - len(needs_ranking))
        return renumbered(joined_effects(parts), numbers), numbers[is_void], needs_ranking

    def effects(self, trials: Trials) -> pl.DataFrame:
        parts = []
        void = []
        of_rankings = []
        for start in range(0, len(trials), _PASS):
            numbers = np.arange(start, min(start + _PASS, len(trials)))
            of_bands, faulty, needs_ranking = self._pass(trials, numbers)
            parts.append(of_bands)
            void.append(faulty)
            self._work.spend(int(self._copies.cost(trials.indices[needs_ranking]).sum()))
            ranked = self._copies.effects(trials[needs_ranking])
            of_rankings.append(renumbered(ranked, needs_ranking))
        of_seats, faulty = self._seats.settle(trials)
        is_void = pl.col("trial").is_in(pl.Series(np.concatenate([*void, faulty])).implode())
        return joined_effects([joined_effects([*parts, of_seats]).filter(~is_void), *of_rankings])
