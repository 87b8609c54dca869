"""Which rows a table in the window shows. A view never changes a result."""

import unicodedata

import polars as pl

from core.base import arrays
from core.base.progress import checkpoint
from core.ordering.sorting import Key, sort_rows
from core.standings.result import Result
from core.tables import listing
from core.tables.listing import ListedColumn
from core.values.cells import Cells
from core.values.number import lenient_numbers
from core.values.text import sort_values


def matching(columns: list[ListedColumn], rows: pl.Series, query: str) -> pl.Series:
    """The rows in which each word of the query is in some cell, in any letter case."""
    words = unicodedata.normalize("NFC", query).split()
    found = [rows.clear()]
    for batch in listing.batches(rows, 200_000):
        for word in words:
            forms = {word, unicodedata.normalize("NFD", word)}
            pattern = "(?i)" + "|".join(map(pl.escape_regex, forms))
            hit = arrays.flags(False, len(batch))
            for column in columns:
                if (
                    column.role not in (listing.RANK, listing.ROW, listing.SCORE)
                    or not word.isalpha()
                ):
                    hit |= column.text(batch).str.contains(pattern).fill_null(False)
            batch = batch.filter(hit)
        found.append(batch)
    return arrays.join(found).rechunk()


def _sort_values(result: Result, column: ListedColumn) -> pl.Series:
    everyone = arrays.indices(len(result.roster))
    if column.role in (listing.RANK, listing.ROW):
        return everyone if column.role == listing.ROW else result.ranking.position
    if column.role == listing.SCORE:
        return result.scope.scores[column.name].num.sortable()
    if column.role == listing.BAND and result.scope.bands is not None:
        return result.scope.bands
    if column.role == listing.TEAM and result.selection:
        return result.selection.seat
    if result.record and column.name in result.record.typed:
        return result.record.typed[column.name].value.num.sortable()
    if column.is_number:
        return lenient_numbers(Cells("", column.text(everyone))).value.num.sortable()
    return sort_values(column.text(everyone), result.rules.alphabet)


def sorted_by(result: Result, column: ListedColumn, rows: pl.Series, descending: bool) -> pl.Series:
    checkpoint()
    key = Key(_sort_values(result, column).gather(rows), descending)
    return rows.gather(sort_rows([key], len(rows)))
