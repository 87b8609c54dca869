"""Tells numbers and dates from text, for the formats that a spreadsheet opens."""

from functools import cache, partial

import polars as pl

from core.base import arrays
from core.base.roles import Role
from core.export.publication import PublishedColumn
from core.frames.frame import Frame, Typed
from core.tables.listing import ListedColumn
from core.values.kinds import Kind

_PLAIN = r"^-?(0|[1-9][0-9]*)(\.[0-9]+)?$"


def _typed_cells(
    column: ListedColumn, typed: Typed, rows: pl.Series
) -> tuple[pl.Series, pl.Series]:
    """A number that was not typed plainly, such as 1,5 or 50%, is written from its value."""
    text = column.text(rows)
    value = typed.value.gather(rows)
    is_number = ~value.is_blank()
    as_typed = text.str.contains(_PLAIN).fill_null(False) & ("," not in typed.marks)
    if not (as_typed | ~is_number).all():
        decimals = len(str(value.unit)) - 1
        text = text.zip_with(as_typed | ~is_number, value.text(decimals))
    return text, is_number


def _text_cells(column: ListedColumn, rows: pl.Series) -> tuple[pl.Series, pl.Series]:
    return column.text(rows), arrays.flags(False, len(rows))


def _moments(typed: Typed, rows: pl.Series) -> pl.Series:
    value = typed.value if typed.local is None else typed.local
    return value.gather(rows).floor().num.sortable()


def for_sheets(column: ListedColumn, frame: Frame | None = None) -> PublishedColumn:
    """Without its frame, nothing but the column's text is used."""
    typed = None
    if frame is not None and column.role is Role.CELL:
        typed = frame.typed.get(column.name)

    @cache
    def is_all_numbers() -> bool:
        if not column.is_number or column.role is not Role.CELL or frame is None:
            return column.is_number
        # A column that the rules do not use is numbers only if nothing is lost by that.
        is_plain = frame.text(column.name).str.contains(_PLAIN).all()
        return is_plain and column.name not in (frame.key, *frame.label_columns)

    def plain_cells(rows: pl.Series) -> tuple[pl.Series, pl.Series]:
        text = column.text(rows)
        is_plain = text.str.contains(_PLAIN).fill_null(False)  # a score may show as a time
        return text, is_plain & is_all_numbers()

    listed = (column.role, column.name, column.title, column.is_number, column.text)
    if typed is None:
        return PublishedColumn(*listed, plain_cells)
    if typed.type.kind is Kind.DATE:
        return PublishedColumn(*listed, plain_cells, partial(_moments, typed))
    if typed.type.spell:
        return PublishedColumn(*listed, partial(_text_cells, column))
    return PublishedColumn(*listed, partial(_typed_cells, column, typed))
