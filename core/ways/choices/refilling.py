"""Applies declines to a placement by choice."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from core.allocation.model import Allocation, Contest, Tie, filled_teams
from core.allocation.solving import Numbers
from core.allocation.vacancies import NO_SEAT, Vacancies
from core.ways.choices.merit import Market, accept_deferred
from core.ways.choices.reading import NOBODY
from core.ways.choices.record import ChoiceAllocation, choice_record
from core.ways.choices.ties import open_groups, ties_in
from core.ways.choices.waiting_lists import WaitingLists
from core.ways.choices.way import choices_of


def vacancies_of(contest: Contest, first: Allocation) -> Vacancies:
    if not contest.rules.way.is_timetable(contest.rules.teams):
        return Refilling(contest, first)
    from core.ways.choices.timetable.refilling import TimetableRefilling

    return TimetableRefilling(contest, first)


class Refilling(Vacancies):
    """The `Vacancies` of `[choices]`. A freed seat goes down the team's waiting list.

    While the placement itself has an open tie, there are no sure lists to go down. It is then made
    again without those who declined, which by merit leaves nobody worse off.
    """

    def __init__(self, contest: Contest, first: Allocation) -> None:
        super().__init__(contest, first)
        self._record = choice_record(first)
        rules = choices_of(contest.rules)
        self._policy = "ask" if rules.by == "wishes" else rules.ties
        self._team_count = len(contest.rules.teams)
        self._width = self._record.chosen.shape[1]
        self._ties_of_placing = first.undecided
        self._best = self._record.best
        """The earliest choice that each can get, while the placement has such ties."""
        self._lists = self._lists_from(self._record.worst, self._policy == "all")

    def _lists_from(self, turns: Numbers, takes_ties: bool) -> WaitingLists:
        return WaitingLists(self._record.market, turns, self.has_declined, takes_ties)

    def _market_now(self) -> Market:
        market = self._record.market
        return replace(market, units=np.where(self.has_declined[:, None], NOBODY, market.units))

    def offer(self, decliner: int) -> None:
        if self._ties_of_placing:
            self._place_again()
        else:
            self._lists.offer(self._lists.units_of([decliner]))
        self._follow_turns()

    def _place_again(self) -> None:
        market = self._market_now()
        best = accept_deferred(market, takes_ties=True)
        self._ties_of_placing = tuple(ties_in(market, best, self._team_count))
        worst = accept_deferred(market, takes_ties=False) if self._ties_of_placing else best
        self._best = np.where(best == NOBODY, self._width, best)
        self._lists.turns = np.where(worst == NOBODY, self._width, worst)

    def _follow_turns(self) -> None:
        """Seat those who have moved. One who had no seat gets none while it is unsure."""
        turns = self._lists.turns
        is_seated = (turns < self._width) & ~self.has_declined
        if self._ties_of_placing:
            is_seated &= (turns == self._best) | (self.seats != NO_SEAT)
        rows = np.flatnonzero(is_seated)
        teams = self._record.chosen[rows, turns[rows]]
        has_moved = teams != self.seats[rows]
        for index, team in zip(rows[has_moved].tolist(), teams[has_moved].tolist(), strict=True):
            self.seat([index], team)

    def open_ties(self) -> Sequence[Tie]:
        if self._policy != "ask":
            return ()
        ties = []
        for unit, (tied, seats) in sorted(self._lists.ties.items()):
            group, team = divmod(unit, self._team_count)
            contenders = pl.Series(self._record.in_team_order(team, tied), dtype=pl.UInt32)
            ties.append(Tie(team, group, contenders, seats, follows_decline=True))
        return ties

    def settle(self, tie: Tie, order: Sequence[int]) -> None:
        winners = np.array(order[: tie.seats])
        self._lists.admit(winners, tie.group * self._team_count + tie.team)
        self._lists.offer(self._lists.units_of(winners))
        self._follow_turns()

    def _best_turns(self) -> Numbers:
        """The earliest choice that each may still get, once the open ties are decided."""
        if self._ties_of_placing:
            return self._best
        if not self.open_ties():
            return self._lists.turns
        hopes = self._lists_from(self._lists.turns, takes_ties=True)
        hopes.offer(self._lists.ties)
        return hopes.turns

    def result(self) -> ChoiceAllocation:
        market = self._market_now()
        best = np.where(self.has_declined, self._width, self._best_turns())
        worst = np.where(self.has_declined, self._width, self._lists.turns)
        seat = self.seat_column()
        still_open = open_groups(market, best, worst, self._team_count)
        return replace(
            self._record,
            seat=seat,
            teams=filled_teams(self.contest, seat, still_open),
            undecided=(*self._ties_of_placing, *self.open_ties()),
            market=market,
            best=best,
            worst=worst,
        )
