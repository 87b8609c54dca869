"""The record of a placement by choice, and what it means for each candidate."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl

from core.allocation.model import Allocation, Outcome
from core.allocation.solving import Numbers
from core.base import arrays
from core.formulas.value import Value
from core.rules.model import SortKey, Team
from core.rules.way import WayColumn
from core.ways.choices.merit import Market
from core.ways.choices.reading import NOBODY


@dataclass(frozen=True, eq=False)
class TeamOrder:
    """How a team ranks those who apply."""

    keys: Sequence[SortKey]
    values: Sequence[Sequence[Value]]
    """What each key compared."""
    levels: Numbers
    """By index. Lower is better, and those who are tied share one."""


@dataclass(frozen=True, eq=False)
class Offer:
    """One team's terms."""

    team: Team
    eligible: Numbers | None
    order: TeamOrder


class ChoiceAllocation(Allocation):
    """Teams filled together, from the candidates' choices."""

    offers: tuple[Offer, ...]
    chosen: Numbers
    """For each candidate: their choices as team numbers, and then `NOBODY`."""
    market: Market
    best: Numbers
    worst: Numbers
    """The choice that each gets at best and at worst, from 0, or the number of columns for none.
    They differ only while a tie is undecided. One who has a seat then holds their worst."""

    @cached_property
    def may_join(self) -> Numbers:
        """For each choice in `chosen`, whether the candidate is eligible and has not declined."""
        may_join: Numbers = self.market.units != NOBODY
        return may_join

    def choices_of(self, index: int) -> list[int]:
        return [team for team in self.chosen[index].tolist() if team != NOBODY]

    def column_values(self, column: WayColumn, rows: pl.Series) -> pl.Series:
        return self.choice_numbers(rows)

    def seat_values(self, column: WayColumn, rows: pl.Series, teams: pl.Series) -> pl.Series:
        numbers = teams.cast(pl.Int32).fill_null(NOBODY).to_numpy()[:, None]
        is_that_team = (self.chosen[rows.to_numpy()] == numbers) & (numbers != NOBODY)
        turns = pl.Series(is_that_team.argmax(axis=1))
        return arrays.null_unless(turns + 1, pl.Series(is_that_team.any(axis=1)))

    def first_key_values(self, team: int) -> Sequence[Value]:
        return self.offers[team].order.values[0]

    def choice_numbers(self, rows: pl.Series) -> pl.Series:
        """From 1; null for those with no seat."""
        numbers = pl.Series(self.worst[rows.to_numpy()] + 1)
        return numbers.zip_with(self.seat.gather(rows).is_not_null(), numbers.clear(1))

    def in_team_order(self, team: int, rows: Numbers) -> Numbers:
        places = self.ranking.position.gather(pl.Series(rows, dtype=pl.UInt32)).to_numpy()
        in_order: Numbers = rows[np.lexsort((places, self.offers[team].order.levels[rows]))]
        return in_order

    def seated(self, team: int, group: int) -> Numbers:
        return self.in_team_order(team, self.members(team, group).to_numpy())

    def turns_waiting(self, rows: Numbers) -> Numbers:
        """How many of their first choices these wait for. An unsure seat is one of them."""
        worst = self.worst[rows]
        return np.where(self.seat.gather(rows).is_not_null().to_numpy(), worst, worst + 1)

    def waiting(self, team: int, group: int) -> Numbers:
        """The eligible who prefer a team to what they got, in its order."""
        rows, turns = np.nonzero((self.chosen == team) & self.may_join)
        rows = rows[turns < self.turns_waiting(rows)]
        groups = self.ranking.groups.every(pl.Series(rows, dtype=pl.UInt32)).to_numpy()
        return self.in_team_order(team, rows[groups == group])

    def times_waited_for(self, rows: Numbers) -> list[int]:
        """By team: how many of these candidates are on its waiting list."""
        is_waited_for = np.arange(self.chosen.shape[1]) < self.turns_waiting(rows)[:, None]
        teams = self.chosen[rows][is_waited_for & self.may_join[rows]]
        counts: list[int] = np.bincount(teams, minlength=len(self.teams)).tolist()
        return counts

    def unchosen(self, team: int, group: int) -> Numbers:
        """The members who did not choose the team, in its order."""
        return np.array([], int)

    def short_of_seats(self, take: int) -> pl.Series:
        """The ranked who have fewer seats than this and have not declined, in listing order."""
        is_short = self.ranking.ranked & self.all_seats[take - 1].is_null()
        declined = pl.Series(list(self.declines_in_force), dtype=pl.UInt32)
        order = self.ranking.order
        return order.filter(is_short.scatter(declined, False).gather(order))

    def outcome_of_filling(self, index: int, team: int) -> Outcome:
        offer = self.offers[team]
        choices = self.choices_of(index)
        if self.seat[index] == team:
            return Outcome.SELECTED
        if not self.ranking.ranked[index]:
            return Outcome.UNRANKED
        if offer.eligible is not None and not offer.eligible[index]:
            return Outcome.INELIGIBLE
        if team not in choices:
            return Outcome.NOT_CHOSEN
        if choices.index(team) > self.worst[index]:
            return Outcome.GOT_BETTER
        if any(tie.team == team and index in tie.contenders for tie in self.undecided):
            return Outcome.UNDECIDED
        if choices.index(team) >= self.best[index]:
            return Outcome.OPEN
        if offer.team.reserved and self._is_above_a_member(index, team):
            return Outcome.QUOTA
        return Outcome.BELOW_CUT

    def _is_above_a_member(self, index: int, team: int) -> bool:
        levels = self.offers[team].order.levels
        members = self.seated(team, self.ranking.groups.of(index))
        return len(members) > 0 and bool(levels[members[-1]] > levels[index])


def choice_record(allocation: Allocation | None) -> ChoiceAllocation:
    """For teams that are known to be placed by choice."""
    assert isinstance(allocation, ChoiceAllocation)
    return allocation
