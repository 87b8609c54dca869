"""Fills the teams, one after the other, in every group.

A team without quotas is cut from the ranking in all groups at once. One with quotas is filled
greedily: going down the ranking, each candidate joins if some valid team still holds them and all
who joined before. The *pool* is those who are free and eligible, as places in the listing.
"""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import groupby
from operator import itemgetter

import polars as pl

from core.allocation.model import Contest, FilledTeam, Tie
from core.base import arrays
from core.base.messages import msg
from core.base.progress import checkpoint
from core.ordering.groups import value_codes
from core.project.model import Decision
from core.rules.model import Quota, Team
from core.ways.top.pools import hopefuls, minimums, spans
from core.ways.top.quotas import Seats, WholePoolNeeded
from core.ways.top.record import MeritAllocation, TeamRecord, team_title
from core.ways.top.sizes import sizes_of

_NO_CUT = 2**32 - 1
"""The cut of a group in which everyone gets a seat."""


@dataclass
class _Filling:
    """One team while it is being filled. `TeamRecord` explains the fields."""

    number: int
    team: Team
    sizes: pl.Series
    counted: tuple[pl.Series, ...]
    waiting: frozenset[int]
    ties: list[Tie] = field(default_factory=list)
    unsettled: set[int] = field(default_factory=set)
    members: pl.Series = field(default_factory=lambda: arrays.indices(0))


def fill_from_the_top(contest: Contest) -> MeritAllocation:
    """The `Allocator` of teams that are filled from the top of the ranking."""
    return _TeamFiller(contest).fill()


class _TeamFiller:
    def __init__(self, contest: Contest) -> None:
        self._contest = contest
        self._frame = contest.frame
        self._ranking = contest.ranking
        self._findings = contest.findings
        self._decisions = contest.decisions
        self._seat = arrays.repeat(None, len(contest.ranking), pl.UInt16)
        self._waiting: set[int] = set()
        """The groups in which a team is unsettled, so that no later one can be filled."""

    def fill(self) -> MeritAllocation:
        records = []
        teams = []
        asked: list[Tie] = []
        for number, team in enumerate(self._contest.rules.teams):
            checkpoint()
            record, members = self._fill_team(number, team)
            records.append(record)
            teams.append(FilledTeam(team.name, members, frozenset(self._waiting)))
            if team.ties == "ask":
                asked += record.ties
        applied = {tie.decision for tie in asked}
        unused = [decision for decision in self._decisions if decision not in applied]
        return MeritAllocation(
            ranking=self._ranking,
            teams=tuple(teams),
            seat=self._seat,
            undecided=tuple(tie for tie in asked if not tie.decision),
            decided=tuple(tie for tie in asked if tie.decision),
            lapsed=tuple(unused),
            records=tuple(records),
            placement=self._contest.placement_of_lots(),
        )

    def _fill_team(self, number: int, team: Team) -> tuple[TeamRecord, pl.Series]:
        """Returns its record, and its members' places."""
        ranking = self._ranking
        known_faults = len(self._findings.faults)
        free = ranking.ranked & self._seat.is_null()
        eligible = ranking.ranked
        if team.eligible:
            eligible = eligible & self._contest.test(team.eligible, free, team.name)
        counted = tuple(self._counted(team, quota, free & eligible) for quota in team.quotas)
        sizes = sizes_of(self._contest, team)
        if len(self._findings.faults) > known_faults:
            self._waiting.update(range(len(ranking.groups)))
        if self._waiting:
            free = free & ~ranking.groups.every().is_in(list(self._waiting))
        pool = (free & eligible).gather(ranking.order).arg_true()
        filling = _Filling(number, team, sizes, counted, frozenset(self._waiting))
        if team.quotas:
            self._fill_by_quota(filling, pool)
        else:
            self._fill_by_rank(filling, pool)
        self._seat = self._seat.scatter(ranking.order.gather(filling.members), number)
        self._waiting |= filling.unsettled
        unsettled = frozenset(filling.unsettled)
        record = TeamRecord(
            team, sizes, eligible, counted, filling.waiting, tuple(filling.ties), unsettled
        )
        return record, filling.members

    def _counted(self, team: Team, quota: Quota, in_pool: pl.Series) -> pl.Series:
        """By index: the value under which a candidate counts, or null. Without `per` it is 0."""
        applies = in_pool
        if quota.where:
            applies = in_pool & self._contest.test(quota.where, in_pool, team.name)
        name = self._frame.find(quota.per) if quota.per else None
        if not name:
            return arrays.null_unless(arrays.repeat(0, len(in_pool), pl.UInt32), applies)
        codes = value_codes(self._frame, name, None, self._contest.cache)
        empty = msg(
            "the cell is empty, but “{team}” has a quota on it. Fill it in.", team=team.name
        )
        self._findings.mark(self._frame, name, codes.is_null() & applies, lambda _: empty)
        return arrays.null_unless(codes, applies)

    def _decision(self, team: Team, contenders: pl.Series) -> tuple[Decision, list[int]] | None:
        """The decision about exactly these places, if any, and the places in its order."""
        for decision in self._decisions:
            if decision.team == team.name and len(decision.order) == len(contenders):
                refs = map(self._frame.ref, self._ranking.order.gather(contenders))
                places = dict(zip(refs, contenders, strict=True))
                if places.keys() == set(decision.order):
                    return decision, [places[entrant] for entrant in decision.order]
        return None

    def _fill_by_rank(self, filling: _Filling, pool: pl.Series) -> None:
        """Everyone joins whose run of equal ranks is above that of the first who has no room."""
        sizes = filling.sizes
        begins, counts = spans(self._ranking, pool)
        runs = self._ranking.runs.gather(pool)
        first_out = arrays.null_unless(begins.cast(pl.Int64) + sizes, counts > sizes)
        cuts = runs.gather(first_out)
        groups = self._ranking.groups.every(self._ranking.order.gather(pool))
        members = [pool.filter(runs < cuts.fill_null(_NO_CUT).gather(groups))]
        last_in = arrays.null_unless(first_out - 1, sizes > 0)
        is_tied = runs.gather(last_in) == cuts
        for group in is_tied.arg_true():
            start = runs.search_sorted(cuts[group], "left")
            end = runs.search_sorted(cuts[group], "right")
            free_seats = sizes[group] - (start - begins[group])
            members.append(self._settle_tie(filling, group, pool[start:end], free_seats))
        filling.members = arrays.join(members).sort()

    def _settle_tie(
        self, filling: _Filling, group: int, contenders: pl.Series, seats: int
    ) -> pl.Series:
        """Records a tie for the last seats, and returns the places of those who join."""
        decision = None
        winners = contenders.clear()
        if filling.team.ties == "all":
            winners = contenders
        elif filling.team.ties == "ask":
            if decided := self._decision(filling.team, contenders):
                decision, order = decided
                winners = pl.Series(order[:seats], dtype=pl.UInt32)
            else:
                filling.unsettled.add(group)
        indices = self._ranking.order.gather(contenders)
        filling.ties.append(Tie(filling.number, group, indices, seats, decision))
        return winners

    def _fill_by_quota(self, filling: _Filling, pool: pl.Series) -> None:
        members: list[int] = []
        begins, counts = spans(self._ranking, pool)
        for group, (begin, count) in enumerate(zip(begins, counts, strict=True)):
            if group not in filling.waiting and filling.sizes[group]:
                checkpoint()
                members += self._fill_group(filling, group, pool.slice(begin, count))
        filling.members = pl.Series(sorted(members), dtype=pl.UInt32)

    def _fill_group(self, filling: _Filling, group: int, pool: pl.Series) -> list[int]:
        """The top of the pool is usually enough. A minimum for each value needs all the values."""
        team = filling.team
        size = filling.sizes[group]
        top = 4 * size + 32  # more is enough more often, and slower in each of many groups
        needs_all_values = any(quota.is_minimum and quota.per for quota in team.quotas)
        if len(pool) > top and not needs_all_values:
            runs = self._ranking.runs.gather(pool)
            with_ties = runs.search_sorted(runs[top], "right")
            with suppress(WholePoolNeeded):
                return self._fill_from(filling, group, pool.head(with_ties), is_whole_pool=False)
        return self._fill_from(filling, group, pool, is_whole_pool=True)

    def _fill_from(
        self, filling: _Filling, group: int, pool: pl.Series, is_whole_pool: bool
    ) -> list[int]:
        team = replace(filling.team, size=filling.sizes[group])
        table = hopefuls(self._ranking, team, filling.counted, pool)
        signatures = table.drop("place", "run").rows()
        seats = Seats(
            team.quotas, team.size, signatures, minimums(self._contest, team, pool), is_whole_pool
        )
        if seats.is_possible:
            return self._walk(filling, group, table, seats)
        filling.unsettled.add(group)
        text = msg(
            "no choice of candidates meets the quotas of {team}. Relax a quota, or check "
            "the cells that it counts.",
            team=team_title(self._ranking, team, group),
        )
        self._findings.faults.append(self._contest.all_rules.problem(team.path, text))
        return []

    def _walk(self, filling: _Filling, group: int, table: pl.DataFrame, seats: Seats) -> list[int]:
        """Goes down rank by rank. Those of one rank who fit alone but not together are a tie."""
        kind_at = dict(zip(table["place"], seats.kind_of, strict=True))
        members: list[int] = []
        ties: list[Tie] = []

        def admit(places: list[int]) -> bool:
            kinds = [kind_at[place] for place in places]
            if not seats.try_joining(kinds):
                return False
            seats.seat(kinds)
            members.extend(places)
            return True

        for _, rows in groupby(zip(table["run"], table["place"], strict=True), itemgetter(0)):
            if not seats.left:
                break
            contenders = [place for _, place in rows if seats.try_joining([kind_at[place]])]
            if not contenders or admit(contenders):
                continue
            places = pl.Series(contenders, dtype=pl.UInt32)
            decision, order = self._decision(filling.team, places) or (None, [])
            indices = self._ranking.order.gather(places)
            ties.append(Tie(filling.number, group, indices, seats.left, decision))
            if not decision:
                filling.unsettled.add(group)
                break
            for place in order:
                admit([place])
        filling.ties += ties  # only now, as `WholePoolNeeded` makes the walk begin again
        return members
