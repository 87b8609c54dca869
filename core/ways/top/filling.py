"""Fills the teams, one after the other, in every group."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby

import polars as pl

from core.allocation.model import Contest, FilledTeam, Tie
from core.base import arrays
from core.base.messages import Message, excerpt, msg, msgn
from core.base.problems import Problem
from core.base.progress import checkpoint
from core.ordering.groups import value_codes
from core.project.model import Decision
from core.rules.model import Quota, Team
from core.ways.top.quotas import Seats, WholePoolNeeded
from core.ways.top.record import MeritAllocation, TeamRecord

_NO_CUT = 2**32 - 1


@dataclass
class _Filling:
    """One team while it is being filled."""

    team: Team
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
        self._contest, self._frame, self._ranking = contest, contest.frame, contest.ranking
        self._findings, self._decisions = contest.findings, contest.decisions

    def fill(self) -> MeritAllocation:
        ranking = self._ranking
        seat = arrays.repeat(None, len(ranking), pl.UInt16)
        records, teams = [], []
        waiting: set[int] = set()
        for number, team in enumerate(self._contest.rules.teams):
            checkpoint()
            known_faults = len(self._findings.faults)
            free = ranking.ranked & seat.is_null()
            eligible = ranking.ranked
            if team.eligible:
                eligible = eligible & self._contest.test(team.eligible, free, team.name)
            counted = tuple(self._counted(team, quota, free & eligible) for quota in team.quotas)
            if len(self._findings.faults) > known_faults:
                waiting.update(range(len(ranking.groups)))
            filling = _Filling(team, counted, frozenset(waiting))
            if waiting:
                free = free & ~ranking.groups.every().is_in(list(waiting))
            pool = (free & eligible).gather(ranking.order).arg_true()
            (self._fill_by_quota if team.quotas else self._fill_by_rank)(number, filling, pool)
            seat = seat.scatter(ranking.order.gather(filling.members), number)
            self._warn_of_short_teams(filling)
            waiting |= filling.unsettled
            ties, unsettled = tuple(filling.ties), frozenset(filling.unsettled)
            records.append(TeamRecord(team, eligible, counted, filling.waiting, ties, unsettled))
            teams.append(FilledTeam(team.name, filling.members, frozenset(waiting)))
        asked = [tie for record in records if record.team.ties == "ask" for tie in record.ties]
        undecided = tuple(tie for tie in asked if not tie.decision)
        decided = tuple(tie for tie in asked if tie.decision)
        applied = {tie.decision for tie in decided}
        lapsed = self._contest.lapse(one for one in self._decisions if one not in applied)
        return MeritAllocation(
            ranking,
            tuple(teams),
            seat,
            undecided,
            decided,
            lapsed,
            tuple(records),
            placement=self._contest.placement_of_lots(),
        )

    def _counted(self, team: Team, quota: Quota, pool: pl.Series) -> pl.Series:
        applies = pool
        if quota.where:
            applies = pool & self._contest.test(quota.where, pool, team.name)
        if not (name := quota.per and self._frame.find(quota.per)):
            return arrays.null_unless(arrays.repeat(0, len(pool), pl.UInt32), applies)
        codes = value_codes(self._frame, name, None, self._contest.cache)
        empty = msg(
            "the cell is empty, but “{team}” has a quota on it. Fill it in.", team=team.name
        )
        self._findings.mark(self._frame, name, codes.is_null() & applies, lambda _: empty)
        return arrays.null_unless(codes, applies)

    def _spans(self, places: pl.Series) -> tuple[pl.Series, pl.Series]:
        """Where each group begins among these ascending places, and how many of them it has."""
        groups = self._ranking.groups
        begins = places.search_sorted(groups.starts)
        return begins, places.search_sorted(groups.starts + groups.sizes) - begins

    def _decision(self, team: Team, contenders: pl.Series) -> tuple[Decision, list[int]] | None:
        """The decision about exactly these places, if any, and the places in its order."""
        for decision in self._decisions:
            if decision.team == team.name and len(decision.order) == len(contenders):
                refs = map(self._frame.ref, self._ranking.order.gather(contenders))
                places = dict(zip(refs, contenders, strict=True))
                if places.keys() == set(decision.order):
                    return decision, [places[one] for one in decision.order]
        return None

    def _fill_by_rank(self, number: int, record: _Filling, pool: pl.Series) -> None:
        team, ranking = record.team, self._ranking
        begins, counts = self._spans(pool)
        runs = ranking.runs.gather(pool)
        first_out = arrays.null_unless(begins + team.size, counts > team.size)
        cut = runs.gather(first_out)
        groups = self._ranking.groups.every(ranking.order.gather(pool))
        members = [pool.filter(runs < cut.fill_null(_NO_CUT).gather(groups))]
        for group in (runs.gather(first_out - 1) == cut).arg_true():
            start, end = (runs.search_sorted(cut[group], side) for side in ("left", "right"))
            contenders, seats = pool[start:end], team.size - (start - begins[group])
            decided = self._decision(team, contenders) if team.ties == "ask" else None
            match team.ties:
                case "ask":
                    if decided:
                        members.append(pl.Series(decided[1][:seats], dtype=pl.UInt32))
                    else:
                        record.unsettled.add(group)
                case "all":
                    members.append(contenders)
                case "none":
                    pass
            indices = ranking.order.gather(contenders)
            record.ties.append(Tie(number, group, indices, seats, decided[0] if decided else None))
        record.members = arrays.join(members).sort()

    def _fill_by_quota(self, number: int, record: _Filling, pool: pl.Series) -> None:
        members: list[int] = []
        begins, counts = self._spans(pool)
        for group, (begin, count) in enumerate(zip(begins, counts, strict=True)):
            if group in record.waiting:
                continue
            checkpoint()
            for places, is_whole in self._portions(record.team, pool.slice(begin, count)):
                try:
                    members += self._walk(number, record, group, places, is_whole)
                    break
                except WholePoolNeeded:
                    continue
        record.members = pl.Series(sorted(members), dtype=pl.UInt32)

    def _portions(self, team: Team, pool: pl.Series) -> Iterator[tuple[pl.Series, bool]]:
        """The top of a group's pool, which is usually enough, and then all of it."""
        top = 4 * team.size + 32
        if len(pool) > top and not any(q.is_minimum and q.per for q in team.quotas):
            runs = self._ranking.runs.gather(pool)
            yield pool.head(runs.search_sorted(runs[top], "right")), False
        yield pool, True

    def _required(self, team: Team, pool: pl.Series) -> Iterator[tuple[int, int]]:

        for at, quota in enumerate(team.quotas):
            if quota.is_minimum and (name := quota.per and self._frame.find(quota.per)):
                codes = value_codes(self._frame, name, None, self._contest.cache)
                values = codes.gather(self._ranking.order.gather(pool)).unique().drop_nulls()
                yield from ((at, value) for value in values.sort())
            elif quota.is_minimum:
                yield at, 0

    def _walk(
        self, number: int, record: _Filling, group: int, pool: pl.Series, is_whole: bool
    ) -> list[int]:
        team, ranking = record.team, self._ranking
        indices = ranking.order.gather(pool)
        counted = {str(at): values.gather(indices) for at, values in enumerate(record.counted)}
        frame = pl.DataFrame({"place": pool, "run": ranking.runs.gather(pool), **counted})
        if len(frame) > 8 * team.size + 64:
            frame = _without_the_hopeless(frame, team)
        signatures = frame.drop("place", "run").rows()
        seats = Seats(team.quotas, team.size, signatures, self._required(team, pool), is_whole)
        if not seats.is_possible:
            record.unsettled.add(group)
            text = msg(
                "no choice of candidates meets the quotas of {team}. Relax a quota, or check "
                "the cells that it counts.",
                team=self._title(team, group),
            )
            self._findings.faults.append(self._contest.all_rules.problem(team.path, text))
            return []
        kind_at = dict(zip(frame["place"], seats.kind_of, strict=True))
        members: list[int] = []
        ties: list[Tie] = []

        def admit(places: list[int]) -> bool:
            kinds = [kind_at[place] for place in places]
            if fits := seats.can_join(kinds):
                seats.seat(kinds)
                members.extend(places)
            return fits

        for _, rows in groupby(zip(frame["run"], frame["place"], strict=True), lambda row: row[0]):
            if not seats.left:
                break
            contenders = [place for _, place in rows if seats.can_join([kind_at[place]])]
            if not contenders or admit(contenders):
                continue
            places = pl.Series(contenders, dtype=pl.UInt32)
            decision, order = self._decision(team, places) or (None, [])
            ties.append(Tie(number, group, ranking.order.gather(places), seats.left, decision))
            if not decision:
                record.unsettled.add(group)
                break
            for place in order:
                admit([place])
        record.ties += ties
        return members

    def _title(self, team: Team, group: int) -> Message:
        if where := self._ranking.group_name(group):
            return msg("“{name}” in {group}", name=excerpt(team.name), group=excerpt(where))
        return msg("“{name}”", name=excerpt(team.name))

    def _warn_of_short_teams(self, record: _Filling) -> None:
        _, counts = self._spans(record.members)
        settled = record.waiting | record.unsettled
        short = [group for group in (counts < record.team.size).arg_true() if group not in settled]
        tied = {tie.group for tie in record.ties if record.team.ties == "none"}
        self._findings.warn_each(short, partial(self._short, record.team, counts, tied))

    def _short(self, team: Team, counts: pl.Series, tied: set[int], group: int) -> Problem:
        why = msg("There are no more candidates whom its rules allow.")
        if group in tied:
            why = msg("The next candidates are tied, and the rules take none of them.")
        text = msgn(
            "{team} has {n} member instead of {size}. {why}",
            "{team} has {n} members instead of {size}. {why}",
            counts[group],
            team=self._title(team, group),
            size=team.size,
            why=why,
        )
        return self._contest.all_rules.problem((*team.path, "size"), text)


def _without_the_hopeless(frame: pl.DataFrame, team: Team) -> pl.DataFrame:
    """Drop those ranked below more candidates of their own kind than a team can hold."""
    room = [
        pl.when(pl.col(str(at)).is_not_null()).then(quota.count)
        for at, quota in enumerate(team.quotas)
        if not quota.is_minimum
    ]
    kind = [str(at) for at in range(len(team.quotas))]
    return frame.filter(pl.col("run").rank("min").over(kind) <= pl.min_horizontal(team.size, *room))
