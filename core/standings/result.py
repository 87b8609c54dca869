"""What the engine gives: everything that tabs, writers and explanations present."""

from dataclasses import dataclass, field

import polars as pl

from core.allocation.model import Selection, Tie
from core.base import arrays
from core.base.messages import excerpt, msg, msgn, some
from core.base.problems import CutlineError, Problem
from core.formulas.calculating import Scope, Value
from core.frames.roster import Findings, Roster
from core.ordering.ranking import Ranking
from core.project.model import Project
from core.rules.model import Rules, Score

_NO_ROWS = pl.Series(dtype=pl.UInt32)


@dataclass(frozen=True, eq=False)
class Result:
    """As much as could be worked out: always the roster, and the rest unless faults hide it."""

    project: Project
    roster: Roster
    findings: Findings
    record: Scope | None = None
    compared: list[list[Value]] = field(default_factory=list)
    """The values that each entry of `order` compared."""
    selection: Selection | None = None

    @property
    def rules(self) -> Rules:
        return self.project.rules

    @property
    def is_ranked(self) -> bool:
        return self.record is not None and self.record.ranking is not None

    @property
    def scope(self) -> Scope:
        assert self.record is not None
        return self.record

    @property
    def ranking(self) -> Ranking:
        assert self.scope.ranking is not None
        return self.scope.ranking

    @property
    def error(self) -> CutlineError | None:
        return self.findings.error()

    @property
    def undecided(self) -> list[Tie]:
        return self.selection.undecided if self.selection else []

    def score_text(self, score: Score, rows: pl.Series) -> pl.Series:
        value = self.scope.scores[score.name].gather(rows)
        return value.text(score.places, padded=score.decimals is not None)

    def band_text(self, rows: pl.Series) -> pl.Series:
        return _named([band.name for band in self.rules.bands], self.scope.bands, rows)

    def team_text(self, rows: pl.Series) -> pl.Series:
        seat = self.selection.seat if self.selection else None
        return _named([team.name for team in self.rules.teams], seat, rows)

    def rank_of(self, index: int) -> str | None:
        rank: str | None = self.ranking.shown_rank(self.ranking.position.slice(index, 1))[0]
        return rank

    def group_name(self, group: int) -> str:
        groups = self.scope.groups
        if not groups.columns:
            return ""
        index = self.ranking.order[groups.starts[group]]
        return ", ".join(self.roster.cell(index, column) for column in groups.columns)

    def members(self, team: int, group: int) -> pl.Series:
        """The indices of a team's members in one group, in listing order."""
        if self.selection is None:
            return _NO_ROWS
        places, groups = self.selection.records[team].members, self.scope.groups
        start = groups.starts[group]
        first, last = places.search_sorted(start), places.search_sorted(start + groups.sizes[group])
        return self.ranking.order.gather(places[first:last])

    def tie_problem(self, tie: Tie) -> Problem:
        rows = [
            msg("{who} (row {row})", who=self.roster.label(index), row=index + 1)
            if self.roster.label_column
            else self.roster.label(index)
            for index in tie.contenders.head(8)
        ]
        text = msgn(
            "“{team}” is undecided: {n} candidate is tied, but they cannot all join: {who}.",
            "“{team}” is undecided: {n} candidates are tied, but they cannot all join: {who}.",
            len(tie.contenders),
            team=excerpt(self.rules.teams[tie.team].name),
            who=some(rows, len(tie.contenders)),
        )
        return self.roster.problem(tie.contenders[0], "", text)


def _named(names: list[str], numbers: pl.Series | None, rows: pl.Series) -> pl.Series:
    if numbers is None or not names:
        return arrays.repeat(None, len(rows), pl.String)
    return pl.Series(names).gather(numbers.gather(rows))
