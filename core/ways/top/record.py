"""The record of how teams were filled from the top, and what it means for each entrant."""

from functools import partial

import polars as pl

from core.allocation.model import Allocation, Contest, FilledTeam, Outcome, Tie
from core.base.frozen import Frozen
from core.base.messages import Message, excerpt, msg, msgn
from core.base.problems import Problem
from core.ordering.ranking import Ranking
from core.rules.model import Team
from core.ways.top.pools import spans


class TeamRecord(Frozen):
    """How one team was filled."""

    team: Team
    sizes: pl.Series
    """By group: how many seats it has."""
    eligible: pl.Series
    """By index: ranked, and meeting the team's condition."""
    counted: tuple[pl.Series, ...]
    """For each quota, by index: the value under which the candidate counts, or null."""
    waiting: frozenset[int]
    """The groups in which the team was not filled, as an earlier one is unsettled."""
    ties: tuple[Tie, ...]
    unsettled: frozenset[int]
    """The groups in which this team is undecided or impossible."""

    def ties_in(self, group: int) -> list[Tie]:
        return [tie for tie in self.ties if tie.group == group]


class MeritAllocation(Allocation):
    """Teams filled one after the other, from the top of the ranking."""

    records: tuple[TeamRecord, ...]

    def warn(self, contest: Contest) -> None:
        for record, filled in zip(self.records, self.teams, strict=True):
            _warn_if_short(contest, record, filled)
        super().warn(contest)

    def sizes_of(self, team: int) -> pl.Series:
        return self.records[team].sizes

    def outcome_of_filling(self, index: int, team: int) -> Outcome:
        record = self.records[team]
        ranking = self.ranking
        seat = self.seat[index]
        group = ranking.groups.of(index)
        if seat == team:
            return Outcome.SELECTED
        if not ranking.ranked[index]:
            return Outcome.UNRANKED
        if seat is not None and seat < team:
            return Outcome.ON_EARLIER_TEAM
        if not record.eligible[index]:
            return Outcome.INELIGIBLE
        if group in record.waiting:
            return Outcome.OPEN
        if group in record.unsettled:
            return self._while_unsettled(index, record, group)
        if not (record.team.quotas and record.sizes[group]):
            return Outcome.BELOW_CUT
        members = self.members(team, group)
        if len(members) < record.sizes[group] or ranking.run_of(members[-1]) >= ranking.run_of(
            index
        ):
            return Outcome.QUOTA
        return Outcome.BELOW_CUT

    def _while_unsettled(self, index: int, record: TeamRecord, group: int) -> Outcome:
        tie = next((tie for tie in record.ties_in(group) if not tie.decision), None)
        if tie is None:
            return Outcome.OPEN
        if index in tie.contenders:
            return Outcome.UNDECIDED
        if self.ranking.run_of(index) <= self.ranking.run_of(tie.contenders[0]):
            return Outcome.QUOTA
        # With no quotas, or one seat, the contenders take every seat that is left.
        return Outcome.OPEN if record.team.quotas and tie.seats > 1 else Outcome.BELOW_CUT


def team_title(ranking: Ranking, team: Team, group: int) -> Message:
    if where := ranking.group_name(group):
        return msg("“{name}” in {group}", name=excerpt(team.name), group=excerpt(where))
    return msg("“{name}”", name=excerpt(team.name))


def _warn_if_short(contest: Contest, record: TeamRecord, filled: FilledTeam) -> None:
    team = record.team
    _, counts = spans(contest.ranking, filled.members)
    is_short = counts < record.sizes
    short = [group for group in is_short.arg_true() if group not in filled.open_groups]
    tied = {tie.group for tie in record.ties if team.ties == "none"}
    contest.findings.warn_each(short, partial(_short, contest, record, counts, tied))


def _short(
    contest: Contest, record: TeamRecord, counts: pl.Series, tied: set[int], group: int
) -> Problem:
    team = record.team
    why = msg("There are no more candidates whom its rules allow.")
    if group in tied:
        why = msg("The next candidates are tied, and the rules take none of them.")
    text = msgn(
        "{team} has {n} member instead of {size}. {why}",
        "{team} has {n} members instead of {size}. {why}",
        counts[group],
        team=team_title(contest.ranking, team, group),
        size=record.sizes[group],
        why=why,
    )
    return contest.all_rules.problem((*team.path, "size"), text)


def merit_record(allocation: Allocation | None) -> MeritAllocation:
    """For teams that are known to be filled from the top."""
    assert isinstance(allocation, MeritAllocation)
    return allocation
