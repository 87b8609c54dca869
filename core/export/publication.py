"""What is published. It gives only what was chosen, and a writer is handed nothing else."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import polars as pl

from core.base.roles import ColumnKey, Role
from core.export.formats import Names, Paper
from core.tables.listing import ListedColumn, batches


@dataclass(frozen=True)
class Choices:
    """What the user chose in the Publish dialog."""

    left_out: frozenset[ColumnKey] = frozenset()
    names: Names = "names"
    separator: str = ","
    paper: Paper = "A4"
    most_rows: int | None = None
    """For a preview: only the top of the ranking."""


@dataclass(frozen=True, eq=False)
class PublishedColumn(ListedColumn):
    """A listed column that also knows how a spreadsheet should hold it."""

    sheet_cells: Callable[[pl.Series], tuple[pl.Series, pl.Series]]
    """The text, and whether each is a number. Numbers have a point and no grouping."""
    moments: Callable[[pl.Series], pl.Series] | None = None
    """For dates: the seconds from the start of the calendar."""


@dataclass(frozen=True, eq=False)
class TeamList:
    """One team in one group."""

    title: str
    members: pl.Series
    note: str


@dataclass(frozen=True)
class Slip:
    """One entrant's own result and explanation, with nobody else's name."""

    row: int
    name: str
    figures: list[tuple[str, str]]
    sections: list[tuple[str, list[str]]]


@dataclass(frozen=True, eq=False, kw_only=True)
class Publication:
    """A standing as its readers may see it. The long parts are made when they are asked for."""

    title: str
    name: str
    """The standing's, if the rules have several; else ''."""
    date: str
    is_provisional: bool
    choices: Choices
    rows: pl.Series
    """The entrants in listing order, as the columns take them."""
    all_rows: pl.Series
    """The same, but whole in a preview too."""
    columns: Sequence[PublishedColumn]
    page_columns: Sequence[PublishedColumn]
    """For pages that people read, where everyone must be called something."""
    team_columns: Sequence[PublishedColumn]
    name_column: PublishedColumn
    main_column: PublishedColumn | None
    rules: Sequence[str]
    decisions: Sequence[str]
    teams: Callable[[], Iterator[TeamList]]
    charts: Callable[[], Iterator[str]]
    """Each is an SVG."""
    slips: Callable[[], Iterator[Slip]]

    further: Sequence["Publication"] = ()
    """The other standings, for a format that holds them all."""

    @property
    def standings(self) -> list["Publication"]:
        return [self, *self.further]

    def data_titles(self) -> list[str]:
        """The header of CSV and XLSX, which programs read, so it is in English everywhere."""
        titles = [str(column.title) for column in self.columns]
        if self.is_provisional:
            at = next((n for n, column in enumerate(self.columns) if column.role is Role.TEAM), 0)
            titles[at] += " (provisional)"
        return titles


def text_rows(columns: Sequence[ListedColumn], rows: pl.Series) -> Iterator[tuple[str, ...]]:
    for batch in batches(rows, 500):
        yield from zip(*(column.text(batch).fill_null("") for column in columns), strict=True)
