"""Tells numbers from text for the formats that a spreadsheet opens."""

from collections.abc import Sequence

import polars as pl

from core.base import arrays
from core.standings.result import Result
from core.tables import listing
from core.tables.listing import ListedColumn

_PLAIN = r"^-?(0|[1-9][0-9]*)(\.[0-9]+)?$"


class SheetColumn:
    """A listed column as a spreadsheet should get it."""

    def __init__(self, result: Result, column: ListedColumn) -> None:
        self._result, self._column = result, column
        self._typed = result.record.typed.get(column.name) if result.record else None
        self._is_plain = column.is_number
        if column.role != listing.CELL or not column.is_number:
            self._typed = None
        elif not self._typed:
            # A column that the rules do not use is numbers only if nothing is lost by that.
            roster = result.roster
            text = roster.text(column.name)
            is_plain = text.str.contains(_PLAIN).all()
            self._is_plain = is_plain and column.name not in (roster.key, roster.label_column)

    def cells(self, rows: pl.Series) -> tuple[pl.Series, pl.Series]:
        """The text, and whether each is a number. Numbers have a point and no grouping."""
        text = self._column.text(rows)
        if not self._typed:
            return text, text.is_not_null() & self._is_plain
        value = self._typed.value.gather(rows)
        is_number = ~value.is_blank()
        as_typed = text.str.contains(_PLAIN).fill_null(False) & ("," not in self._typed.marks)
        if not (as_typed | ~is_number).all():
            text = text.zip_with(as_typed | ~is_number, value.text(len(str(value.unit)) - 1))
        return text, is_number


def defused(text: pl.Series, is_number: pl.Series | None = None) -> pl.Series:
    """With a leading apostrophe on text that a spreadsheet would run as a formula."""
    runs = text.str.contains(r"^[=+\-@\t\r]").fill_null(False)
    runs &= ~(arrays.flags(False, len(text)) if is_number is None else is_number)
    return ("'" + text).zip_with(runs, text) if runs.any() else text


def delimited(columns: Sequence[pl.Series], separator: str) -> str:
    frame = pl.DataFrame({str(at): column for at, column in enumerate(columns)})
    return frame.write_csv(include_header=False, separator=separator)


def clipboard_text(columns: Sequence[pl.Series]) -> str:
    """Cells as a spreadsheet pastes them."""
    negative = r"^-[0-9][0-9., ]*%?$"
    return delimited([defused(c, c.str.contains(negative).fill_null(False)) for c in columns], "\t")
