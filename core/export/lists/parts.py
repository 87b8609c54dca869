"""The parts of a published list: its headings, its outcome, its teams, and who is absent."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import polars as pl

if TYPE_CHECKING:
    from core.export.publication import PublishedColumn


@dataclass(frozen=True)
class Headings:
    """What the sections are called, in words that suit the result."""

    teams: str
    """Such as "Teams" or "Classes"."""
    listing: str
    """Such as "Ranking" or "Alphabetical list"."""
    withdrawn: str


@dataclass(frozen=True, eq=False)
class TeamDemand:
    """Of a team that was filled by choice. What may not be published is empty."""

    seats: int
    waiting_count: int
    cut_off: str
    """The last member's figure, if anyone was turned away."""
    reserved_cut_off: str
    """The same for its reserved seats, if they reach further down."""
    waiting: pl.Series
    """Those who prefer it to what they got, in its order."""
    places: Sequence[int]
    """Of the `waiting`. Those who tie share one."""


@dataclass(frozen=True, eq=False)
class TeamList:
    """One team in one group."""

    title: str
    """The group's title and the team's name."""
    data_title: str
    """For a workbook, where a team's bare number stays as it is."""
    group_title: str
    name: str
    members: pl.Series
    count: str
    """Of the members, such as "28 pupils". It is '' in an extract, which may lack some."""
    note: str
    demand: Callable[[], TeamDemand] | None
    """Only if it was filled by choice. It tells of everyone, so an extract has none."""
    slot: str = ""
    own_columns: Sequence["PublishedColumn"] = ()
    """Those that tell of the seat in this team, where its members may have other seats too."""

    def fitted(self, columns: Sequence["PublishedColumn"]) -> list["PublishedColumn"]:
        """The columns of all the teams' lists, as this one shows them."""
        own = {column.key: column for column in self.own_columns}
        return [own.get(column.key, column) for column in columns]


@dataclass(frozen=True, eq=False)
class BandOutcome:
    """What one band came to in one group. A text is '' if it may not be published."""

    name: str
    line: str
    """As the rules set it, such as "the top 8%" or "≥ 50"."""
    last_score: str
    """Of the last one who has the band, if the band has a line."""
    count: str
    share: str
    """Of those who are ranked."""
    winners: pl.Series
    """Those who have it. It is empty for a grade, and for a band that takes all the rest."""


@dataclass(frozen=True, eq=False)
class GroupOutcome:
    """What came of one group. Under a filter it has no figures, as they count everyone."""

    title: str
    """It is '' if there is one group."""
    counts: Sequence[tuple[str, int]]
    """How many entered, were ranked and withdrew, each with its label."""
    bands: Sequence[BandOutcome]
    notes: Sequence[str]
    """On the ties across the bands' lines."""
    teams: Sequence[TeamList]
    """Their members are winners only in a selection. Otherwise just their counts belong here."""
    leaders: pl.Series
    """The first three places, where no bands and no teams are published."""


@dataclass(frozen=True)
class Absent:
    """Those who are out of the running."""

    withdrawn: Sequence[str] = ()
    """Their names, each with its group."""
    declines: Sequence[str] = ()
    """Sentences that say who declined, and who moved up."""
