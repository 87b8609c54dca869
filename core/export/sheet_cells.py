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
    text, value = column.text(rows), typed.value.gather(rows)
    is_number = ~value.is_blank()
    as_typed = text.str.contains(_PLAIN).fill_null(False) & ("," not in typed.marks)
    if not (as_typed | ~is_number).all():
        text = text.zip_with(as_typed | ~is_number, value.text(len(str(value.unit)) - 1))
    return text, is_number


def _moments(typed: Typed, rows: pl.Series) -> pl.Series:
    value = typed.value if typed.local is None else typed.local
    return value.gather(rows).floor().num.sortable()


def for_sheets(column: ListedColumn, frame: Frame | None = None) -> PublishedColumn:
    """Without its frame, nothing but the column's text is used."""
    typed = frame.typed.get(column.name) if frame is not None and column.role is Role.CELL else None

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
    if typed and typed.type.kind is Kind.DATE:
        return PublishedColumn(*listed, plain_cells, partial(_moments, typed))
    if typed and typed.type.spell:
        return PublishedColumn(
            *listed, lambda rows: (column.text(rows), arrays.flags(False, len(rows)))
        )
    return PublishedColumn(*listed, partial(_typed_cells, column, typed) if typed else plain_cells)
