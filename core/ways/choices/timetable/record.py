"""The record of a placement with a timetable's terms, and what it means for each candidate."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np
import polars as pl

from core.allocation.model import Allocation, Contest, Outcome
from core.allocation.solving import Numbers
from core.base import arrays
from core.base.messages import Message, excerpt, msg, msgn, some, some_things
from core.base.problems import RulePath
from core.rules.way import WayColumn
from core.ways.choices.reading import NOBODY
from core.ways.choices.record import ChoiceAllocation
from core.ways.choices.timetable.seating import Seating
from core.ways.choices.timetable.terms import UNCHOSEN

_MOST_NAMED = 12


class TimetableAllocation(ChoiceAllocation):
    """`best` and `worst` both have the turn of each candidate's first seat."""

    seating: Seating
    choice_turns: Numbers
    """The turn of each choice in `chosen`. Numbered per slot, several have the same."""

    @cached_property
    def _groups(self) -> Numbers:
        return self.ranking.groups.every().to_numpy()

    @cached_property
    def filled(self) -> Numbers:
        """How many members there are, by group and team."""
        return self._count_by_group(*np.nonzero(self.seating.holds))

    def _count_by_group(self, rows: Numbers, teams: Numbers) -> Numbers:
        counts = np.zeros((len(self.ranking.groups), len(self.teams)), int)
        np.add.at(counts, (self._groups[rows], teams), 1)
        return counts

    def choice_numbers(self, rows: pl.Series) -> pl.Series:
        turns = pl.Series(self.worst[rows.to_numpy()])
        return arrays.null_unless(turns + 1, turns < self.chosen.shape[1])

    def seat_values(self, column: WayColumn, rows: pl.Series, teams: pl.Series) -> pl.Series:
        places = super().seat_values(column, rows, teams)
        turns = self.choice_turns[rows.to_numpy(), places.fill_null(1).to_numpy() - 1]
        return arrays.null_unless(pl.Series(turns + 1), places.is_not_null())

    def waiting(self, team: int, group: int) -> Numbers:
        rows = np.flatnonzero(self.seating.waits[:, team] & (self._groups == group))
        return self.in_team_order(team, rows)

    def times_waited_for(self, rows: Numbers) -> list[int]:
        counts: list[int] = self.seating.waits[rows].sum(axis=0).tolist()
        return counts

    def unchosen(self, team: int, group: int) -> Numbers:
        members = self.seated(team, group)
        unchosen: Numbers = members[self.seating.turns[members, team] == UNCHOSEN]
        return unchosen

    def outcome_of_filling(self, index: int, team: int) -> Outcome:
        eligible = self.offers[team].eligible
        if self.seating.holds[index, team]:
            return Outcome.SELECTED
        if not self.ranking.ranked[index]:
            return Outcome.UNRANKED
        if eligible is not None and not eligible[index]:
            return Outcome.INELIGIBLE
        if any(tie.team == team and index in tie.contenders for tie in self.undecided):
            return Outcome.UNDECIDED
        if team not in self.choices_of(index):
            return Outcome.NOT_CHOSEN
        return Outcome.BELOW_CUT if self.seating.waits[index, team] else Outcome.GOT_BETTER

    def warn(self, contest: Contest) -> None:
        super().warn(contest)
        for key, text in self._shortfalls(contest):
            problem = contest.all_rules.problem((*contest.rules.path, *key), text)
            contest.findings.warnings.append(problem)

    def _shortfalls(self, contest: Contest) -> Iterator[tuple[RulePath, Message]]:
        terms = self.seating.terms
        if short := self._short_of_seats(contest):
            yield ("choices",), short
        rows, turns = np.nonzero(self.chosen != NOBODY)
        is_idle = (self._count_by_group(rows, self.chosen[rows, turns]) > 0) & (self.filled == 0)
        if is_idle.any():
            names = self._team_names(contest, is_idle)
            yield ("team",), msg("these teams were chosen, but do not run: {teams}.", teams=names)
        is_too_small = (self.filled > 0) & (self.filled < terms.minimums)
        if is_too_small.any():
            text = msg(
                "declines have left these teams under their minimum: {teams}. Their members keep "
                "their seats. To place everyone anew, withdraw those who declined.",
                teams=self._team_names(contest, is_too_small),
            )
            yield ("team",), text

    def _short_of_seats(self, contest: Contest) -> Message | None:
        take = self.seating.terms.take
        short = self.short_of_seats(take)
        if not len(short):
            return None
        who = some([contest.frame.label(index) for index in short[:_MOST_NAMED]], len(short))
        if take == 1:
            return msg("no seat for {who}.", who=who)
        return msgn(
            "fewer than {n} seat for {who}.", "fewer than {n} seats for {who}.", take, who=who
        )

    def _team_names(self, contest: Contest, is_meant: Numbers) -> list[object]:
        """`is_meant` goes by group and team."""
        pairs = np.argwhere(is_meant)
        names = []
        for group, team in pairs[:_MOST_NAMED].tolist():
            name = excerpt(self.teams[team].name)
            if contest.rules.group_by:
                groups = self.ranking.groups
                title = excerpt(groups.name_of(self.ranking.order[groups.starts[group]]))
                names.append(msg("“{team}” in {group}", team=name, group=title))
            else:
                names.append(msg("“{team}”", team=name))
        return some_things(names, len(pairs))


def timetable_record(allocation: Allocation | None) -> TimetableAllocation:
    """For teams that are known to be a timetable."""
    assert isinstance(allocation, TimetableAllocation)
    return allocation
