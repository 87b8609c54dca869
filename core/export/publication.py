"""What is published. It gives only what was chosen, and a writer is handed nothing else."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import polars as pl

from core.base.roles import ColumnKey, Role
from core.base.sorting import Key
from core.export.cards.slip import Slip
from core.export.lists.parts import Absent, GroupOutcome, Headings, TeamList
from core.project.publish_options import PublishOptions
from core.tables.listing import ListedColumn, batches
from core.values.text import sort_values

if TYPE_CHECKING:
    from core.export.lists.timetable import Timetable
    from core.export.word.form import Form


class PublishedColumn(ListedColumn):
    """A listed column that also knows how a spreadsheet should hold it."""

    sheet_cells: Callable[[pl.Series], tuple[pl.Series, pl.Series]]
    """The text, and whether each is a number. Numbers have a point and no grouping."""
    moments: Callable[[pl.Series], pl.Series] | None = None
    """For dates: the seconds from the start of the calendar."""

    def sort_key(self, rows: pl.Series) -> Key:
        """By the texts as they are published, so that the order tells no more than they do."""
        texts = self.text(rows).fill_null("")
        return Key(sort_values(texts.str.pad_start(40) if self.is_number else texts, "unicode"))


@dataclass(frozen=True, eq=False, kw_only=True)
class Publication:
    """A standing as its readers may see it. The long parts are made when they are asked for.

    A section that the layout leaves out is empty here.
    """

    title: str
    data_title: str
    """For a workbook, in which a built-in rule's title is not translated."""
    card_title: str
    """The title that was typed, or else "Report card"."""
    card_subtitle: str
    """The rules' title, unless one was typed; else ''."""
    name: str
    """The standing's, if the rules have several; else ''."""
    extract: str
    """Says that a list is not of everyone, such as "Extract: 7 of 42"; else ''."""
    date: str
    is_provisional: bool
    is_selection: bool
    """Its teams are a few picked from the top, and not lists that hold everyone."""
    options: PublishOptions
    rows: pl.Series
    """The entrants in listing order, as the columns take them."""
    count: str
    """Of those in the `groups`, such as "12 schools"."""
    headings: Headings
    is_numbered: bool
    """Its teams are class lists, whose names are numbered as they have no ranks."""
    columns: Sequence[PublishedColumn]
    page_columns: Sequence[PublishedColumn]
    """For pages that people read, where everyone must be called something.

    A group's own column is left to its heading.
    Those whose role is `REMARK` say who is withdrawn, and who counted for a roll-up.
    """
    team_columns: Sequence[PublishedColumn]
    team_data_columns: Sequence[PublishedColumn]
    """For a workbook's sheet of the teams."""
    name_column: PublishedColumn
    lone_names: Callable[[pl.Series], pl.Series]
    """For names with only their group's title. Namesakes get an id, a class or a row."""
    names_beside: Callable[[Sequence[PublishedColumn]], Callable[[pl.Series], pl.Series]]
    """The same for names beside these columns, whose cells are not repeated in brackets."""
    identifying: frozenset[ColumnKey]
    """The published columns that hold names or ids."""
    grouping: frozenset[ColumnKey]
    """The published columns that hold a class, a school or a group."""
    addresses: Callable[[Sequence[PublishedColumn], pl.Series], pl.Series]
    """Of a web page that shows these columns and rows, by each entrant's index."""
    main_column: PublishedColumn | None
    rules: Sequence[str]
    decisions: Sequence[str]
    """The jury's, on ties for a seat."""
    outcomes: Callable[[], Iterator[GroupOutcome]]
    line_notes: Callable[[], Iterator[str]]
    """What the `outcomes` say of the bands, as sentences."""
    absent: Callable[[], Absent]
    teams: Callable[[], Iterator[TeamList]]
    groups: Callable[[], Iterator[tuple[str, pl.Series]]]
    """The ranking: the `rows` under each group's title, which is '' if there is one group."""
    outcome: Callable[[pl.Series], pl.Series] | None
    """Whether each of some rows has a seat, in words."""
    timetable: "Timetable | None"
    """Set if the teams are options in a timetable."""
    appeals: Callable[[], Iterator[str]]
    charts: Callable[[], Iterator[Callable[[int, int], str]]]
    """Each gives an SVG of a width and a height."""
    signers: Sequence[str]
    """The captions of the lines to sign."""
    slips: Callable[[], Iterator[Slip]]
    slips_of: Callable[[pl.Series], Iterator[Slip]]
    """Those of some of the `rows`."""
    file_stems: Callable[[], Sequence[str]]
    """By each entrant's index. `file_names` makes the names in a ZIP of them."""
    word_form: Callable[[], "Form"]
    """The layout's Word template, with the columns that it names."""

    further: Sequence["Publication"] = ()
    """The other standings, for a format that holds them all."""

    @property
    def standings(self) -> list["Publication"]:
        return [self, *self.further]

    @property
    def place_and_date(self) -> str:
        return ", ".join(filter(None, [self.options.layout.letterhead.place, self.date]))

    def named(self, title: str) -> str:
        """A heading, after the standing's name if the rules have several standings."""
        return f"{self.name} · {title}" if self.name else title

    def data_titles(self) -> list[str]:
        """The header of CSV and XLSX, which programs read, so it is in English everywhere."""
        titles = [str(column.title) for column in self.columns]
        if self.is_provisional:
            roles = [column.role for column in self.columns]
            marked = roles.index(Role.TEAM) if Role.TEAM in roles else 0
            titles[marked] += " (provisional)"
        return titles


def text_rows(columns: Sequence[ListedColumn], rows: pl.Series) -> Iterator[tuple[str, ...]]:
    for batch in batches(rows, 500):
        yield from zip(*(column.text(batch).fill_null("") for column in columns), strict=True)
