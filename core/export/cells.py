"""Cells as delimited text, in which nothing runs as a formula."""

from collections.abc import Sequence

import polars as pl

from core.base import arrays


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
