"""Offers the seats that declines free down the ranking.

The teams of the decliner's group are gone through in their order. A team's pool is the eligible
who have no seat, or one in a later team. Whoever moves up from a later team so frees a seat there.
While a team has an open tie, the later ones keep their members, and their free seats wait.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from core.allocation.model import Allocation, Contest, Tie, filled_teams
from core.allocation.solving import Numbers
from core.allocation.vacancies import Vacancies, cut_queue
from core.base.messages import msg
from core.rules.describe import quota_phrase
from core.ways.top.freed_seats import FreedSeats, lacking
from core.ways.top.pools import minimums
from core.ways.top.record import MeritAllocation, TeamRecord, merit_record, team_title


def _series(indices: Numbers | Sequence[int]) -> pl.Series:
    return pl.Series(indices, dtype=pl.UInt32)


class Refilling(Vacancies):
    """The `Vacancies` of teams that are filled from the top."""

    def __init__(self, contest: Contest, first: Allocation) -> None:
        super().__init__(contest, first)
        self._records = merit_record(first).records
        self._ranking = contest.ranking
        self._runs = self._ranking.runs.gather(self._ranking.position).to_numpy()
        self._eligible: dict[tuple[int, int], Numbers] = {}
        self._open = {tie.group: tie for tie in first.undecided}
        """By group. There is at most one, as the later teams wait for it."""
        self._decided = list(first.decided)
        self._by_policy: dict[tuple[int, int], Tie] = {}
        """By team and group: the tie of which the rules take all or none."""
        for record in self._records:
            if record.team.ties != "ask":
                self._by_policy |= {(tie.team, tie.group): tie for tie in record.ties}
        self._never_settled = {
            (team, group) for team, filled in enumerate(first.teams) for group in filled.open_groups
        }
        """Teams, by group, that are still being filled for the first time."""
        self._refilled_groups: set[int] = set()
        self._ties_on_the_way = [tie for record in self._records for tie in record.ties]

    def _eligible_for(self, team: int, group: int) -> Numbers:
        """Their indices, in listing order."""
        if (team, group) not in self._eligible:
            groups = self._ranking.groups
            listed = self._ranking.order.slice(groups.starts[group], groups.sizes[group])
            eligible = listed.filter(self._records[team].eligible.gather(listed))
            self._eligible[team, group] = eligible.to_numpy()
        return self._eligible[team, group]

    def _members(self, team: int, group: int) -> Numbers:
        eligible = self._eligible_for(team, group)
        members: Numbers = eligible[self.seats[eligible] == team]
        return members

    def _pool(self, team: int, group: int) -> Numbers:
        eligible = self._eligible_for(team, group)
        pool: Numbers = eligible[(self.seats[eligible] > team) & ~self.has_declined[eligible]]
        return pool

    def _freed_seats(self, team: int, group: int) -> FreedSeats:
        members = _series(self._members(team, group))
        pool = _series(self._pool(team, group))
        return FreedSeats(self.contest, self._records[team], group, members, pool)

    def offer(self, decliner: int) -> None:
        self._refill(self._ranking.groups.of(decliner))

    def open_ties(self) -> Sequence[Tie]:
        return list(self._open.values())

    def settle(self, tie: Tie, order: Sequence[int]) -> None:
        self._decided.append(tie)
        if self._records[tie.team].team.quotas:
            seats = self._freed_seats(tie.team, tie.group)
            for index in order:
                if seats.admit([index]):
                    self.seat([index], tie.team)
        else:
            self.seat(order[: tie.seats], tie.team)
        self._refill(tie.group)

    def _refill(self, group: int) -> None:
        self._refilled_groups.add(group)
        self._open.pop(group, None)
        for number, record in enumerate(self._records):
            tie = self._fill(number, group)
            if tie:
                self._ties_on_the_way.append(tie)
            if tie and record.team.ties == "ask":
                was_settled = (number, group) not in self._never_settled
                self._open[group] = replace(tie, follows_decline=was_settled)
                return
            self._never_settled.discard((number, group))
            if tie:
                self._by_policy[number, group] = tie
            if tie and record.team.ties == "all":
                self.seat(tie.contenders, number)

    def _fill(self, team: int, group: int) -> Tie | None:
        """Give away a team's free seats, as far as the first tie."""
        rules = self._records[team].team
        free = self._records[team].sizes[group] - len(self._members(team, group))
        if free <= 0:
            return None
        self._by_policy.pop((team, group), None)
        if rules.quotas:
            return self._fill_by_quota(team, group)
        return self._fill_by_rank(team, group, free)

    def _fill_by_rank(self, team: int, group: int, free: int) -> Tie | None:
        pool = self._pool(team, group)
        sure, tied = cut_queue(pool, self._runs[pool], free)
        self.seat(sure, team)
        if not len(tied):
            return None
        return Tie(team, group, _series(tied), free - len(sure))

    def _fill_by_quota(self, team: int, group: int) -> Tie | None:
        if not len(self._pool(team, group)):
            return None
        seats = self._freed_seats(team, group)
        for contenders in seats.contenders_by_rank():
            if contenders and not seats.admit(contenders):
                return Tie(team, group, _series(contenders), seats.left)
            self.seat(contenders, team)
        return None

    def _ties_of(self, team: int) -> Iterator[Tie]:
        """The open ones come first. One that made a team too large ends once it no longer is."""
        rules = self._records[team].team
        sizes = self._records[team].sizes
        for tie in [*self._open.values(), *self._by_policy.values(), *self._decided]:
            if tie.team != team:
                continue
            if rules.ties != "all":
                yield tie
            elif len(members := self._members(team, tie.group)) > sizes[tie.group]:
                yield replace(tie, contenders=_series(members[np.isin(members, tie.contenders)]))

    def _record(self, team: int) -> TeamRecord:
        record = self._records[team]
        return replace(
            record,
            eligible=record.eligible & ~pl.Series(self.has_declined),
            waiting=frozenset(tie.group for tie in self._open.values() if tie.team < team),
            ties=tuple(self._ties_of(team)),
            unsettled=frozenset(tie.group for tie in self._open.values() if tie.team == team),
        )

    def _warn_of_minimums(self, team: int, group: int) -> None:
        """A minimum for each value is also missed if all who had one of the values declined."""
        record = self._records[team]
        eligible = self._eligible_for(team, group)
        has_left = (
            self.has_declined[eligible]
            & self.first.seat.gather(eligible).eq_missing(team).to_numpy()
        )
        members = self._members(team, group)
        concerned = np.concatenate([members, self._pool(team, group), eligible[has_left]])
        required = minimums(self.contest, record.team, self._ranking.position.gather(concerned))
        for quota in sorted({quota for quota, _ in lacking(record, required, _series(members))}):
            text = msg(
                "{team} no longer has {quota}, as nobody who is left can make that up. Its seats "
                "go to the next whom its other rules allow.",
                team=team_title(self._ranking, record.team, group),
                quota=quota_phrase(record.team.quotas[quota]),
            )
            problem = self.contest.all_rules.problem(record.team.quotas[quota].path, text)
            self.contest.findings.warnings.append(problem)

    def result(self) -> MeritAllocation:
        records = tuple(map(self._record, range(len(self._records))))
        open_groups = {}
        for number, record in enumerate(records):
            open_groups[number] = record.waiting | record.unsettled
            if any(quota.is_minimum for quota in record.team.quotas):
                for group in sorted(self._refilled_groups - open_groups[number]):
                    if record.sizes[group]:
                        self._warn_of_minimums(number, group)
        seat = self.seat_column()
        return replace(
            merit_record(self.first),
            seat=seat,
            teams=filled_teams(self.contest, seat, open_groups),
            undecided=tuple(sorted(self._open.values(), key=lambda tie: (tie.team, tie.group))),
            records=records,
            ties_on_the_way=tuple(self._ties_on_the_way),
        )
