"""Turns a publication's columns and rows into the lists that are set on paper."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

import polars as pl

from core.base import arrays
from core.base.messages import tr
from core.base.roles import TEAM, Role
from core.export.lists.parts import TeamList
from core.export.publication import Publication, PublishedColumn, text_rows
from gui.publish.paper.rolls import Roll, Rolls
from gui.publish.paper.table_sizing import SMALLEST, Field, tight_width


@dataclass(frozen=True, eq=False)
class Entrants:
    """Some entrants who are to be a `Roll`."""

    title: str
    about: str
    rows: pl.Series
    note: str = ""
    section: str = ""
    team: TeamList | None = None
    """Set if they are its members, which may give them columns of their own."""


def _is_leading(publication: Publication, column: PublishedColumn) -> bool:
    return column.role is Role.RANK or column is publication.name_column


def _is_result(publication: Publication, column: PublishedColumn) -> bool:
    return column is publication.main_column or column.role in (Role.BAND, Role.TEAM, Role.REMARK)


def _cells_of(rolls: Sequence[Roll], place: int) -> list[str]:
    return [cells[place] for roll in rolls for cells in roll.rows]


def _only(rolls: Sequence[Roll], places: Sequence[int]) -> list[Roll]:
    """With just these columns."""
    return [
        replace(roll, rows=[[cells[place] for place in places] for cells in roll.rows])
        for roll in rolls
    ]


def plain_table(titles: Sequence[str], roll: Roll, figures: Collection[int]) -> Rolls:
    """`figures` has the positions of the columns of figures. An empty column is left out."""
    rolls = [roll]
    places = [place for place in range(len(titles)) if any(_cells_of(rolls, place))]
    fields = [
        Field.of(titles[place], _cells_of(rolls, place), place in figures, is_bold=place == 0)
        for place in places
    ]
    return Rolls(fields, _only(rolls, places))


def numbered(table: Rolls, title: str, numbers: Iterable[Iterable[int]]) -> Rolls:
    """With a first column that has these numbers, list by list."""
    rolls = []
    for roll, of_roll in zip(table.rolls, numbers, strict=True):
        rows = [[str(number), *cells] for number, cells in zip(of_roll, roll.rows, strict=True)]
        rolls.append(replace(roll, rows=rows))
    field = Field.of(title, _cells_of(rolls, 0), is_number=True, is_bold=False)
    return replace(table, fields=[field, *table.fields], rolls=rolls)


def _first_of(columns: Sequence[PublishedColumn], rows: pl.Series) -> pl.Series:
    first, second = (column.text(rows) for column in columns)
    return first.fill_null(second)


def _seat_or_why_not(publication: Publication, team: PublishedColumn, rows: pl.Series) -> pl.Series:
    assert publication.outcome
    return team.text(rows).fill_null(publication.outcome(rows))


def _with_unplaced(publication: Publication, column: PublishedColumn) -> PublishedColumn:
    """Where nearly everyone has a seat, a blank would look like a slip."""
    if column.key != TEAM or publication.is_selection or not publication.outcome:
        return column
    return replace(column, text=partial(_seat_or_why_not, publication, column))


def ranking_columns(publication: Publication) -> list[PublishedColumn]:
    """To save a column, "Withdrawn" stands in place of the team or the band, if there is one."""
    columns = [_with_unplaced(publication, column) for column in publication.page_columns]
    remarks = [column for column in columns if column.key == (Role.REMARK, "")]
    results = [column for column in columns if column.role in (Role.BAND, Role.TEAM)]
    if remarks and results:
        text = partial(_first_of, [remarks[0], results[-1]])
        columns[columns.index(results[-1])] = replace(results[-1], text=text)
        columns.remove(remarks[0])
    timetable = publication.timetable
    if timetable is None:
        return columns
    in_headings = timetable.class_column.key if timetable.class_column else None
    return [column for column in timetable.by_slot(columns) if column.key != in_headings]


def _by_subject(columns: Sequence[PublishedColumn], places: Sequence[int]) -> list[list[int]]:
    """The places in bundles: a mark with the scores named after it, such as its grade and rank."""
    titles = {place: columns[place].name for place in places}
    marks = [place for place in places if columns[place].role is Role.CELL]
    marks.sort(key=lambda place: -len(titles[place]))
    bundles: dict[int, list[int]] = {}
    for place in places:
        mark = place
        if columns[place].role is Role.SCORE:
            named = (each for each in marks if f" {titles[each]} " in f" {titles[place]} ")
            mark = next(named, place)
        bundles.setdefault(mark, []).append(place)
    return list(bundles.values())


def _cells(
    columns: Sequence[PublishedColumn], lists: Sequence[Entrants]
) -> Iterator[tuple[str, ...]]:
    """Row by row. Many short lists are far quicker to fetch as one."""
    if not any(each.team and each.team.own_columns for each in lists):
        yield from text_rows(columns, arrays.join(each.rows for each in lists))
        return
    for each in lists:
        yield from text_rows(each.team.fitted(columns) if each.team else columns, each.rows)


class EntrantTable:
    """Lists of entrants, under the same columns."""

    def __init__(
        self,
        publication: Publication,
        columns: Sequence[PublishedColumn],
        lists: Sequence[Entrants],
    ) -> None:
        self._publication = publication
        self._columns = columns
        rows = _cells(columns, lists)
        self._rolls = [
            Roll(
                each.title, each.about, list(islice(rows, len(each.rows))), each.note, each.section
            )
            for each in lists
        ]
        self.fields = [self._field(place) for place in range(len(self._columns))]

    def _field(self, place: int) -> Field:
        column = self._columns[place]
        is_bold = column.role is Role.RANK or column is self._publication.main_column
        cells = _cells_of(self._rolls, place)
        field = Field.of(column.title.local(), cells, column.is_number, is_bold)
        return field.for_names() if column.key == self._publication.name_column.key else field

    def whole(self, has_page_each: bool = False, is_numbered: bool = False) -> Rolls:
        table = Rolls(self.fields, self._rolls, has_page_each)
        if not is_numbered:
            return table
        return numbered(table, tr("No."), (range(1, len(roll.rows) + 1) for roll in self._rolls))

    def _fits(self, places: Sequence[int], room: float) -> bool:
        fields = [self.fields[place] for place in places]
        return tight_width(fields, SMALLEST, is_squeezed=True) <= room

    def _bundles(
        self, leading: Sequence[int], places: Sequence[int], room: float
    ) -> Iterator[list[int]]:
        """A subject's columns stay together, unless they are too many for one table."""
        for bundle in _by_subject(self._columns, places):
            if self._fits([*leading, *bundle], room):
                yield bundle
            else:
                yield from ([place] for place in bundle)

    def _places_by_part(self, room: float) -> list[list[int]]:
        """Each part begins with the rank and the name, and the first has the result."""
        publication = self._publication
        columns = self._columns
        leading = [place for place, each in enumerate(columns) if _is_leading(publication, each)]
        rest = [place for place in range(len(columns)) if place not in leading]
        results = [place for place in rest if _is_result(publication, columns[place])]
        details = [place for place in rest if place not in results]
        bundles = [*([place] for place in results), *self._bundles(leading, details, room)]
        parts = [list(leading)]
        for bundle in bundles:
            if parts[-1] != leading and not self._fits([*parts[-1], *bundle], room):
                parts.append(list(leading))
            parts[-1] += bundle
        return parts

    def parts(self, room: float, has_page_each: bool) -> Iterator[Rolls]:
        """Columns that do not fit go on in a further table, again under the rank and the name."""
        if self._fits(range(len(self.fields)), room):
            yield self.whole(has_page_each)
            return
        for places in self._places_by_part(room):
            fields = [self.fields[place] for place in places]
            yield Rolls(fields, _only(self._rolls, places), has_page_each)
