"""Who holds which seats, and who would rather have which."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import polars as pl

from core.allocation.model import Contest, FilledTeam
from core.allocation.solving import Numbers
from core.base import arrays
from core.ways.choices.timetable.terms import BARRED, NO_TEAM, UNCHOSEN, Terms


@dataclass(frozen=True, eq=False)
class Seating:
    """The tables have a row for each candidate and a column for each team."""

    terms: Terms
    turns: Numbers
    holds: Numbers

    @cached_property
    def counts(self) -> Numbers:
        """By candidate: how many seats they hold."""
        counts: Numbers = self.holds.sum(axis=1)
        return counts

    @cached_property
    def wants(self) -> Numbers:
        """Whether a seat would be a gain: one more, or a better one than it would replace."""
        held = np.where(self.holds, self.turns, -1)
        last = np.where(self.counts < self.terms.take, NO_TEAM, held.max(axis=1))
        wants = np.zeros_like(self.holds)
        for slot in np.unique(self.terms.slots):
            teams = self.terms.slots == slot
            in_slot = held[:, teams].max(axis=1)
            replaced = np.where(in_slot >= 0, in_slot, last)
            wants[:, teams] = self.turns[:, teams] < replaced[:, None]
        for team in np.flatnonzero(self.terms.has_twin).tolist():
            wants[:, team] &= self._is_clear_of_twins(held, team)
        return wants

    def _is_clear_of_twins(self, held: Numbers, team: int) -> Numbers:
        """They hold nothing of its subject, or a worse team of it that is all they would leave."""
        is_twin = self.terms.subjects == self.terms.subjects[team]
        is_rival = (self.terms.slots == self.terms.slots[team]) & ~is_twin
        twin = held[:, is_twin].max(axis=1)
        can_swap = (self.turns[:, team] < twin) & ~self.holds[:, is_rival].any(axis=1)
        is_clear: Numbers = (twin < 0) | can_swap
        return is_clear

    @cached_property
    def waits(self) -> Numbers:
        """Whether they are on a team's waiting list: they chose it, and it would be a gain."""
        waits: Numbers = self.wants & (self.turns < UNCHOSEN)
        return waits

    def rival(self, index: int, team: int) -> int | None:
        """The other team that someone holds in the same slot, if any."""
        return self._other_of_kind(index, team, self.terms.slots)

    def twin(self, index: int, team: int) -> int | None:
        """Likewise, of the same subject."""
        return self._other_of_kind(index, team, self.terms.subjects)

    def _other_of_kind(self, index: int, team: int, kinds: Numbers) -> int | None:
        held = np.flatnonzero(self.holds[index] & (kinds == kinds[team]))
        return next((other for other in held.tolist() if other != team), None)

    def seat_fields(self, contest: Contest, open_groups: dict[int, list[int]]) -> dict[str, Any]:
        """The fields of an `Allocation` that say who is where."""
        best_first = np.argsort(np.where(self.holds, self.turns, BARRED), axis=1, kind="stable")
        seats = []
        for number in range(self.terms.take):
            teams = pl.Series(best_first[:, number])
            seats.append(arrays.null_unless(teams, pl.Series(self.counts > number)).cast(pl.UInt16))
        as_listed = self.holds[contest.ranking.order.to_numpy()]
        filled = []
        for number, team in enumerate(contest.rules.teams):
            members = pl.Series(as_listed[:, number]).arg_true()
            filled.append(FilledTeam(team.name, members, frozenset(open_groups.get(number, ()))))
        return {"seat": seats[0], "further_seats": tuple(seats[1:]), "teams": tuple(filled)}

    def first_turns(self, after_all_choices: int) -> Numbers:
        """By candidate: the turn of their best seat, or this number if they hold no choice."""
        held = np.where(self.holds, self.turns, BARRED)
        turns: Numbers = np.minimum(held.min(axis=1), after_all_choices)
        return turns
