"""What the moves of single candidates do to the teams, with few fillings of them.

Teams depend only on how many candidates of each sort stand in each of the `zones`. So a trial that
leaves everyone's sort and zone as they are changes no seat. The other trials fall into classes
that differ only in who moves. One of each class, its *stand-in*, is ranked, and its answer holds
for all whose old and new spots are in the same zones of that ranking. The rest form finer classes,
until none is left. This is partition refinement.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from core.base import arrays
from core.base.cache import Cache
from core.margins.bystanders import Bystanders
from core.margins.copies import MarkCopies
from core.margins.outcomes import (
    NONE,
    Aspect,
    Flags,
    Numbers,
    as_numbers,
    effects,
    joined_effects,
    outcomes_of,
)
from core.margins.spots import Spots, Stretch
from core.margins.trials import Trials, Work
from core.margins.zones import Zones, find_zones
from core.ordering.groups import value_codes
from core.project.joined import by_candidate
from core.project.model import Project
from core.standings.result import Result
from core.standings.standing import Standing


@dataclass(frozen=True, eq=False)
class Moves:
    """Where some trials take their candidates, and what the teams' conditions say of them there."""

    trials: Numbers
    indices: Numbers
    spots: Numbers
    is_ranked: Flags
    conditions: Numbers


@dataclass(frozen=True, eq=False)
class _Fillings:
    """For each stand-in: where their changes are in the log, and the zones of their ranking."""

    starts: Numbers
    ends: Numbers
    has_fault: Flags
    zones: Zones


def _classes(features: Sequence[Numbers]) -> Numbers:
    """Numbers from 0 that are equal where all the features are."""
    rows = arrays.side_by_side(map(pl.Series, features)).to_struct()
    return as_numbers(rows.rank("dense")) - 1


def _named(project: Project, standing: Standing) -> Flags:
    """Those who declined or are in a decision are treated by name, so have no stand-in."""
    refs = [ref for decision in project.decisions for ref in decision.order]
    refs += [decline.entrant for decline in project.declines]
    ids = [ref.id for ref in refs if ref.standing == standing.name]
    return standing.frame.ids.is_in(ids).to_numpy()


class Seats:
    """Gathers the trials that may change a seat with `consider`, and then tries them together."""

    def __init__(
        self, result: Result, spots: Spots, bystanders: Bystanders, copies: MarkCopies, work: Work
    ) -> None:
        standing = result.standing(result.roster.name)
        self._teams = standing.rules.teams
        self._spots = spots
        self._bystanders = bystanders
        self._copies = copies
        self._work = work
        today = outcomes_of(standing)
        project = by_candidate(result.project, result.roster)
        self._declined = [decline.entrant.id for decline in project.declines_in(standing.name)]
        self._zones = find_zones(standing, today, spots.today, spots.groups, self._declined)
        names = np.where(_named(project, standing), np.arange(len(today)), NONE)
        features = [spots.groups, names, today[:, Aspect.SEAT], today[:, Aspect.TIE]]
        features += list(bystanders.today.conditions.T)
        for team in self._teams:
            for name in filter(None, (standing.frame.find(name) for name, _ in team.columns())):
                features.append(as_numbers(value_codes(standing.frame, name, None, Cache())))
        self._sorts = _classes(features)
        """By index: equal for those whom the teams tell apart only by their ranks."""
        self._considered: list[Numbers] = []
        """Tables of trials: their numbers, indices and new spots, and then their features."""

    def _upsets(self, moves: Moves, stretches: Sequence[Stretch]) -> tuple[Numbers, Numbers]:
        """Whose conditions each move changes in passing, as a start and an end in each stretch.

        If that includes others in the run that it leaves, there are also the conditions that its
        own candidate would meet as one of them.
        """
        upset = np.zeros((len(moves.trials), 3, 3), np.int64)
        as_one_left_behind = self._bystanders.today.conditions[moves.indices]
        count = np.zeros(len(moves.trials), np.int64)
        for stretch in stretches:
            shifted = self._bystanders.shifted(stretch.shift)
            starts, ends = shifted.in_conditions.within(stretch, moves.indices[stretch.trials])
            has_any = starts < ends
            trials = stretch.trials[has_any]
            upset[trials, count[trials], 0] = stretch.shift.number
            upset[trials, count[trials], 1] = starts[has_any]
            upset[trials, count[trials], 2] = ends[has_any]
            count[trials] += 1
            if stretch.shift.tied < 0:
                as_one_left_behind[trials] = shifted.conditions[moves.indices[trials]]
        return upset.reshape(len(moves.trials), -1), as_one_left_behind

    def consider(self, moves: Moves, stretches: Sequence[Stretch], is_sound: Flags) -> int:
        """Keep the sound trials that change somebody's conditions or zone, and count them."""
        if not self._teams:
            return 0
        indices = moves.indices
        groups = self._spots.groups[indices]
        spots = np.where(moves.is_ranked, moves.spots, NONE)
        old_zones = self._zones.of(groups, self._spots.today[indices])
        new_zones = self._zones.of(groups, spots)
        upset, as_one_left_behind = self._upsets(moves, stretches)
        may_change = ~moves.is_ranked | (old_zones != new_zones) | upset.any(axis=1)
        may_change |= (moves.conditions != self._bystanders.today.conditions[indices]).any(axis=1)
        columns = [moves.trials, indices, spots, self._sorts[indices], moves.is_ranked]
        columns += [old_zones, new_zones, moves.conditions, upset, as_one_left_behind]
        is_kept = may_change & is_sound
        self._considered.append(np.column_stack([column[is_kept] for column in columns]))
        return int(is_kept.sum())

    def _fill(self, stand_ins: Trials, spots: Numbers) -> _Fillings:
        count = len(stand_ins)
        groups = self._spots.groups
        self._work.spend(int(self._copies.cost(stand_ins.indices).sum()))
        fillings = _Fillings(
            starts=np.zeros(count, np.int64),
            ends=np.zeros(count, np.int64),
            has_fault=np.ones(count, np.bool_),
            zones=Zones.of_every_spot(count, len(self._teams)),
        )
        for ranked in self._copies.ranked(stand_ins):
            trials = ranked.trials
            self._work.advance(len(trials))
            starts, ends = self._copies.log_changes(ranked, [Aspect.SEAT, Aspect.TIE])
            fillings.starts[trials] = starts
            fillings.ends[trials] = ends
            fillings.has_fault[trials] = False
            by_row = trials[ranked.copies]
            is_mover = ranked.indices == stand_ins.indices[by_row]
            new_spots = np.where(is_mover, spots[by_row], self._spots.today[ranked.indices])
            is_in_group = groups[ranked.indices] == groups[stand_ins.indices[by_row]]
            rows = np.where(is_in_group, ranked.copies, NONE)
            zones = find_zones(ranked.standing, ranked.outcomes, new_spots, rows, self._declined)
            fillings.zones.take_over(trials, zones)
        return fillings

    def settle(self, trials: Trials) -> tuple[pl.DataFrame, Numbers]:
        """The effects on the seats of all that were considered, and those that give a fault."""
        parts = []
        faulty = [np.empty(0, np.int64)]
        if not self._considered:
            return joined_effects([]), faulty[0]
        numbers, indices, spots, *features = np.concatenate(self._considered).T
        self._considered = []
        while len(numbers):
            classes = _classes(features)
            chosen = _middle_of_each(classes, spots)
            fillings = self._fill(trials[numbers[chosen]], spots[chosen])
            old_zones = fillings.zones.of(classes, self._spots.today[indices])
            new_zones = fillings.zones.of(classes, spots)
            stand_ins = chosen[classes]
            is_alike = (old_zones == old_zones[stand_ins]) & (new_zones == new_zones[stand_ins])
            starts = fillings.starts[classes]
            ends = np.where(is_alike, fillings.ends[classes], starts)
            parts.append(effects(numbers, starts, ends, indices[stand_ins]))
            faulty.append(numbers[is_alike & fillings.has_fault[classes]])
            self._work.advance(int(is_alike.sum() - (~fillings.has_fault).sum()))
            is_left = ~is_alike
            features = [classes[is_left], old_zones[is_left], new_zones[is_left]]
            numbers = numbers[is_left]
            indices = indices[is_left]
            spots = spots[is_left]
        return joined_effects(parts), np.concatenate(faulty)


def _middle_of_each(classes: Numbers, spots: Numbers) -> Numbers:
    """For each class, the trial with the median spot, which is the likeliest to speak for all."""
    sizes = np.bincount(classes)
    return np.lexsort((spots, classes))[np.cumsum(sizes) - sizes + sizes // 2]
