"""The record of how the teams were filled."""

from dataclasses import dataclass, field

import polars as pl

from core.project.model import Decision
from core.rules.model import Team


@dataclass(frozen=True, eq=False)
class Tie:
    """Candidates of one rank who could not all join a team."""

    team: int
    group: int
    contenders: pl.Series
    """Their indices, in listing order."""
    seats: int
    """How many seats were still free."""
    decision: Decision | None = None


@dataclass(eq=False)
class TeamRecord:
    team: Team
    eligible: pl.Series
    """By index: ranked, and meeting the team's condition."""
    counted: list[pl.Series]
    """For each quota, by index: the value under which the candidate counts, or null."""
    waiting: frozenset[int]
    """The groups in which the team was not filled, as an earlier one is unsettled."""
    ties: list[Tie] = field(default_factory=list)
    unsettled: set[int] = field(default_factory=set)
    """The groups in which this team is undecided or impossible."""
    members: pl.Series = field(default_factory=lambda: pl.Series(dtype=pl.UInt32))
    """Places in the listing, ascending."""

    def open_ties(self) -> list[Tie]:
        return [tie for tie in self.ties if self.team.ties == "ask" and not tie.decision]


@dataclass(frozen=True, eq=False)
class Selection:
    records: tuple[TeamRecord, ...]
    seat: pl.Series
    """By index: the number of the candidate's team, or null."""
    lapsed: tuple[Decision, ...]

    @property
    def undecided(self) -> list[Tie]:
        return [tie for record in self.records for tie in record.open_ties()]
