"""What every way of filling teams is given, and what it gives."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

import polars as pl

from core.base.cache import Cache
from core.frames.findings import FindingsLog
from core.frames.frame import Frame
from core.ordering.ranking import Ranking
from core.project.model import Decision
from core.rules.model import Formula, Rules, StandingRules


class Outcome(StrEnum):
    """Why an entrant is on a team, or is not. The values are those of `explain`'s JSON."""

    SELECTED = "selected"
    UNRANKED = "unranked"
    ON_EARLIER_TEAM = "on_earlier_team"
    INELIGIBLE = "ineligible"
    UNDECIDED = "undecided"
    OPEN = "open"
    QUOTA = "quota"
    BELOW_CUT = "below_cut"


@dataclass(frozen=True, eq=False)
class Contest:
    """A ranked frame whose teams are to be filled."""

    frame: Frame
    ranking: Ranking
    rules: StandingRules
    all_rules: Rules
    decisions: tuple[Decision, ...]
    test: Callable[[Formula, pl.Series, str], pl.Series]
    """Works out a condition for those who matter, and logs any fault under a title."""
    findings: FindingsLog
    cache: Cache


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


@dataclass(frozen=True, eq=False)
class FilledTeam:
    """One team, in all the groups."""

    name: str
    members: pl.Series
    """Places in the listing, ascending."""
    open_groups: frozenset[int]
    """The groups in which it is not final."""


@dataclass(frozen=True, eq=False)
class Allocation(ABC):
    """Seats, open ties, and a reason for each entrant."""

    ranking: Ranking
    teams: tuple[FilledTeam, ...]
    seat: pl.Series
    """By index: the number of the entrant's team, or null."""
    undecided: tuple[Tie, ...]
    decided: tuple[Tie, ...]
    lapsed: tuple[Decision, ...]

    def members(self, team: int, group: int) -> pl.Series:
        """The indices of a team's members in one group, in listing order."""
        return self.ranking.within_group(self.teams[team].members, group)

    @abstractmethod
    def outcome(self, index: int, team: int) -> Outcome: ...


Allocator = Callable[[Contest], Allocation]
