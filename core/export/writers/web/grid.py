"""The columns of the page's tables, and their rows as texts."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

import polars as pl
from wcwidth import wcwidth

from core.base import arrays
from core.base.messages import msg
from core.base.roles import TEAM, Role
from core.export.lists.parts import TeamList
from core.export.publication import Publication, PublishedColumn, text_rows
from core.export.writers.web.widths import PAPER, SCREEN, Widths, measure, total

_BLOCK = 200
"""A long table is cut into blocks of this many rows. A browser lays out only those in sight."""
_MOST_BEFORE_RESULTS = 8
"""With more columns than this, the results are moved ahead of the marks."""
_WITHDRAWALS = (Role.REMARK, "")
"""The other remarks say who counted for a roll-up."""
_BOLD = {"who", "main", "rank"}
_LEADING = {"who", "id", "group", "main", "rank", "band", "team"}
"""The classes of the columns that a reader looks for first. The others are details."""


@dataclass(frozen=True)
class GridColumn:
    """A column as the page shows it."""

    source: PublishedColumn
    title: str
    classes: str
    """By which the style sheets and the scripts know its cells."""
    is_name: bool
    is_detail: bool
    screen: Widths
    paper: Widths

    @property
    def is_written_downwards(self) -> bool:
        """Korean, Chinese and Japanese letters stay upright in a turned title."""
        return any(wcwidth(letter) == 2 for letter in self.title)

    @property
    def css_title(self) -> str:
        """The title as the inside of a CSS string, which nothing in it can end."""
        return "".join(ch if ch.isalnum() else f"\\{ord(ch):06x}" for ch in self.title)


@dataclass(frozen=True)
class Row:
    """One entrant in a table."""

    address: str
    is_target: bool
    """The address leads to this row, of all that the entrant has on the page."""
    team: str
    """Several are on a line each."""
    cells: tuple[str, ...]


@dataclass(frozen=True)
class Block:
    """Up to `_BLOCK` rows, which make a table of their own."""

    label: str
    """The table's name for a screen reader."""
    rows: list[Row]


class Targets:
    """A standing's addresses. Each leads to the first row that asks for it."""

    def __init__(self, addresses: pl.Series) -> None:
        self.addresses = addresses
        self._taken: set[str] = set()

    def take(self, address: str) -> bool:
        is_free = address not in self._taken
        self._taken.add(address)
        return is_free


@dataclass(frozen=True, eq=False)
class Grid:
    """The columns that several tables share, such as those of all the teams."""

    name: str
    """Its class in the style sheet."""
    columns: Sequence[GridColumn]
    team_text: Callable[[pl.Series], pl.Series] | None
    targets: Targets
    has_targets: bool
    """Addresses lead into the ranking, and into other lists only if there is no ranking."""

    @cached_property
    def screen(self) -> Widths:
        """Of a whole row."""
        return total([column.screen for column in self.columns])

    @cached_property
    def paper(self) -> Widths:
        return total([column.paper for column in self.columns])

    def _rows(self, rows: pl.Series, columns: Sequence[PublishedColumn]) -> Iterator[Row]:
        addresses = self.targets.addresses.gather(rows)
        teams = [""] * len(rows)
        if self.has_targets and self.team_text:
            teams = self.team_text(rows).fill_null("").to_list()
        texts = text_rows(columns, rows)
        for address, team, cells in zip(addresses, teams, texts, strict=True):
            yield Row(address, self.has_targets and self.targets.take(address), team, cells)

    def blocks(self, rows: pl.Series, title: str, team: TeamList | None) -> Iterator[Block]:
        """`team` is the one whose list this is, if it is one's."""
        columns = [column.source for column in self.columns]
        if team:
            columns = team.fitted(columns)
        for start in range(0, len(rows), _BLOCK):
            block = rows.slice(start, _BLOCK)
            label = title
            if len(rows) > _BLOCK:
                label = f"{title}, {start + 1}–{start + len(block)}"
            yield Block(label, list(self._rows(block, columns)))


def _classes(publication: Publication, column: PublishedColumn) -> list[str]:
    classes = ["n"] if column.is_number else []
    if column is publication.name_column:
        classes.append("who")
    elif column.role is Role.ROW or column.key in publication.identifying:
        classes.append("id")
    elif column.key in publication.grouping:
        classes.append("group")
    if column is publication.main_column:
        classes.append("main")
    if column.role in (Role.RANK, Role.BAND, Role.TEAM):
        classes.append(column.role)
    if column.role is Role.TEAM and publication.timetable:
        classes.append("option")
    if column.role is Role.REMARK and column.key != _WITHDRAWALS and not column.is_number:
        classes.append("counted")
    return classes


def _grid_column(publication: Publication, column: PublishedColumn) -> GridColumn:
    classes = _classes(publication, column)
    is_detail = _LEADING.isdisjoint(classes)
    is_bold = not _BOLD.isdisjoint(classes)
    widths_on = partial(measure, column, publication.rows, is_bold=is_bold, may_turn=is_detail)
    return GridColumn(
        source=column,
        title=column.title.local(),
        classes=" ".join(classes),
        is_name="who" in classes,
        is_detail=is_detail,
        screen=widths_on(SCREEN),
        paper=widths_on(PAPER),
    )


def _team_text(publication: Publication) -> Callable[[pl.Series], pl.Series] | None:
    """What the search knows each entrant's team by."""
    column = next((each for each in publication.page_columns if each.key == TEAM), None)
    timetable = publication.timetable
    if column and timetable:
        return lambda rows: timetable.seat_names(rows).list.join("\n")
    return column.text if column else None


def make_grid(
    publication: Publication,
    name: str,
    columns: Sequence[PublishedColumn],
    targets: Targets,
    *,
    has_targets: bool,
) -> Grid:
    shown = [_grid_column(publication, column) for column in columns]
    return Grid(name, shown, _team_text(publication), targets, has_targets)


def _outcome_text(
    team: PublishedColumn, in_words: Callable[[pl.Series], pl.Series], rows: pl.Series
) -> pl.Series:
    """The team's name will do for a sentence that only says who is in it."""
    names = team.text(rows).fill_null("")
    sentences = in_words(rows)
    is_member = pl.lit(sentences).str.contains(pl.lit(names), literal=True) & (pl.lit(names) != "")
    return pl.select(pl.when(is_member).then(names).otherwise(sentences)).to_series()


def _with_outcome(publication: Publication) -> list[PublishedColumn]:
    """Those who have no seat are told why. That tells of the withdrawn too, without a remark."""
    columns = list(publication.page_columns)
    keys = [column.key for column in columns]
    if TEAM not in keys or not publication.outcome or publication.is_numbered:
        return columns
    team = columns[keys.index(TEAM)]
    text = partial(_outcome_text, team, publication.outcome)
    columns[keys.index(TEAM)] = replace(team, text=text)
    return [column for column in columns if column.key != _WITHDRAWALS]


def ranking_columns(publication: Publication) -> list[PublishedColumn]:
    """Of many columns, the results come after the name."""
    leading = publication.identifying | publication.grouping

    def is_mark(column: PublishedColumn) -> bool:
        return column.role is Role.CELL and column.key not in leading

    columns = _with_outcome(publication)
    if publication.timetable:
        columns = publication.timetable.by_slot(columns)
    if len(columns) > _MOST_BEFORE_RESULTS:
        columns.sort(key=is_mark)
    return columns


def member_columns(
    publication: Publication, teams: Sequence[TeamList], entrant_count: int
) -> list[PublishedColumn]:
    """Class lists are numbered, as they have no ranks."""
    columns = list(publication.team_columns)
    if not (publication.is_numbered and teams):
        return columns
    numbers = arrays.repeat(None, entrant_count, pl.String)
    for team in teams:
        places = arrays.indices(len(team.members)) + 1
        numbers = numbers.scatter(team.members, places.cast(pl.String))
    numbering = replace(
        publication.name_column,
        role=Role.REMARK,
        title=msg("{text}", text="#"),
        is_number=True,
        text=numbers.gather,
    )
    return [numbering, *columns]
