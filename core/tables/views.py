"""Which rows a table in the window shows. A view never changes a standing."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import polars as pl

from core.base import arrays
from core.base.progress import checkpoint
from core.base.roles import ColumnKey, Role
from core.base.sorting import Key, sort_rows
from core.frames.frame import Frame
from core.standings.group_names import group_heading
from core.standings.result import Result
from core.standings.standing import Standing
from core.tables import listing
from core.tables.listing import ListedColumn
from core.values.natural import natural_sort_values
from core.values.text import sort_values

MOST_VALUES = 1_000
"""A filter offers only this many of a column's texts, as a longer list is slow and unreadable."""
_MOST_HEADINGS = 1_000
_MOST_HEADED_ROWS = 200_000
"""Past either of these a table has no headings for its groups, as finding them would be slow."""
_SEARCH_BATCH = 200_000
"""Rows searched between checkpoints. More would make a changed query wait longer."""


@dataclass(frozen=True, eq=False)
class ShownRows:
    """The entrants of one standing whom a search or a filter leaves."""

    standing: str
    rows: pl.Series


@dataclass(frozen=True)
class Narrowing:
    """A table's search and filters, apart from any one result."""

    standing: str
    query: str
    searched: frozenset[ColumnKey]
    filters: Mapping[ColumnKey, Sequence[str]]

    def shown(self, result: Result) -> ShownRows | None:
        """None if it leaves everyone."""
        standing = result.standings.get(self.standing)
        if not standing:
            return None
        columns = listing.listed_columns(standing, with_row=True)
        rows = standing.ranking.order
        if self.query:
            searched = [column for column in columns if column.key in self.searched]
            rows = matching(searched, rows, self.query)
        for column in columns:
            if column.key in self.filters:
                rows = filtered(column, rows, self.filters[column.key])
        return ShownRows(self.standing, rows) if len(rows) < len(standing.frame) else None


def matching(columns: list[ListedColumn], rows: pl.Series, query: str) -> pl.Series:
    """The rows in which each word of the query is in some cell, in any letter case."""
    words = unicodedata.normalize("NFC", query).split()
    matches = [rows.clear()]
    for batch in listing.batches(rows, _SEARCH_BATCH):
        for word in words:
            forms = {word, unicodedata.normalize("NFD", word)}
            pattern = "(?i)" + "|".join(map(pl.escape_regex, forms))
            hit = arrays.flags(False, len(batch))
            for column in columns:
                if column.role is Role.CELL or not (column.is_number and word.isalpha()):
                    hit |= column.text(batch).str.contains(pattern).fill_null(False)
            batch = batch.filter(hit)
        matches.append(batch)
    return arrays.join(matches).rechunk()


def _cell_order(frame: Frame, column: ListedColumn) -> pl.Series:
    if column.name in frame.typed:
        return frame.typed[column.name].value.num.sortable()
    if column.is_number:
        return frame.lenient_numbers(column.name).value.num.sortable()
    return natural_sort_values(frame.text(column.name))


def _order(frame: Frame, standing: Standing | None, column: ListedColumn) -> pl.Series:
    if column.role is Role.CELL:
        return _cell_order(frame, column)
    if column.role is Role.ROW or standing is None:
        return arrays.indices(len(frame))
    match column.role:
        case Role.RANK:
            return standing.ranking.position
        case Role.SCORE:
            if column.name in standing.text_scores:
                return natural_sort_values(standing.text_scores[column.name])
            return standing.scores[column.name].sortable()
        case Role.WAY | Role.REMARK:
            if column.is_number:
                return column.text(arrays.indices(len(frame))).cast(pl.Int64)
            return natural_sort_values(column.text(arrays.indices(len(frame))))
        case Role.BAND:
            return standing.bands
        case Role.TEAM:
            return standing.allocation.seat if standing.allocation else standing.ranking.position


def sorted_by(
    frame: Frame, standing: Standing | None, column: ListedColumn, rows: pl.Series, descending: bool
) -> pl.Series:
    """Without a standing, only the frame's own columns can be sorted by."""
    checkpoint()
    orders = [_order(frame, standing, column)]
    if column.role is Role.TEAM and standing and standing.allocation:
        orders += standing.allocation.further_seats
    keys = [Key(order.gather(rows), descending) for order in orders]
    return rows.gather(sort_rows(keys, len(rows)))


def _filter_texts(column: ListedColumn, rows: pl.Series) -> pl.Series:
    if column.items:
        return column.items(rows).explode()
    return column.text(rows).cast(pl.String).fill_null("")


def values_of(column: ListedColumn, rows: pl.Series) -> list[str]:
    """What a column can be filtered by: its commonest texts, in order. '' is a blank."""
    if not len(rows):
        return []
    texts = arrays.join(_filter_texts(column, batch) for batch in listing.batches(rows))
    counts = texts.value_counts(sort=True, name="count of rows")
    values = counts.to_series().head(MOST_VALUES)
    if column.is_number:  # a float is enough to put a list in order
        order = values.str.replace(",", ".").cast(pl.Float64, strict=False)
    else:
        order = sort_values(values, "unicode")
    return values.gather(order.arg_sort(nulls_last=True)).to_list()


def filtered(column: ListedColumn, rows: pl.Series, kept: Sequence[str]) -> pl.Series:
    """The rows whose text in this column is one of `kept`, where '' is a blank.

    Of several items in a cell, such as an entrant's teams, any one will do.
    """
    passing = [rows.clear()]
    for batch in listing.batches(rows):
        if column.items:
            is_kept = column.items(batch).list.eval(pl.element().is_in(kept)).list.any()
        else:
            is_kept = _filter_texts(column, batch).is_in(kept)
        passing.append(batch.filter(is_kept))
    return arrays.join(passing)


def group_headings(standing: Standing, rows: pl.Series) -> dict[int, str]:
    """The heading of each group, by its first place among rows that are in the ranking's order."""
    groups = standing.groups
    if not groups.keys or len(groups) > _MOST_HEADINGS or len(rows) > _MOST_HEADED_ROWS:
        return {}
    codes = groups.every(rows)
    starts = codes.is_first_distinct().arg_true()
    return {place: group_heading(standing, codes[place]) for place in starts}
