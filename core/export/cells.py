"""Cells as delimited text, in which nothing runs as a formula."""

import csv
import io
import re
from collections.abc import Sequence

import polars as pl

_DEFUSED = r"^'+[=+\-@]"
"""Text that starts as a formula does, behind one or more apostrophes."""


def defused(text: pl.Series, is_number: pl.Series | None = None) -> pl.Series:
    """With a leading apostrophe on text that a spreadsheet would run as a formula."""
    runs = text.str.contains(r"^[=+\-@\t\r]").fill_null(False)
    if is_number is not None:
        runs &= ~is_number
    return ("'" + text).zip_with(runs, text) if runs.any() else text


def delimited(columns: Sequence[pl.Series], separator: str) -> str:
    frame = pl.DataFrame({str(number): column for number, column in enumerate(columns)})
    return frame.write_csv(include_header=False, separator=separator)


def _for_clipboard(text: pl.Series) -> pl.Series:
    """Text that only looks defused gets an apostrophe too, as pasting takes one off."""
    is_negative = text.str.contains(r"^-[0-9][0-9., ]*%?$").fill_null(False)
    return defused(text.str.replace(_DEFUSED, "'$0"), is_negative)


def clipboard_text(columns: Sequence[pl.Series]) -> str:
    """Cells as a spreadsheet pastes them."""
    return delimited([_for_clipboard(column) for column in columns], "\t")


def _split(text: str) -> list[list[str]]:
    try:
        return list(csv.reader(io.StringIO(text, newline=""), delimiter="\t", strict=True))
    except csv.Error:  # a quote that is part of the text
        return [line.removesuffix("\n").split("\t") for line in io.StringIO(text, newline=None)]


def clipboard_cells(text: str) -> list[list[str]]:
    """The rows of copied cells, all as wide. An empty line is a row of blanks."""
    lines = _split(text)
    width = max([1, *map(len, lines)])
    rows = []
    for line in lines:
        cells = [cell[1:] if re.match(_DEFUSED, cell) else cell for cell in line]
        rows.append(cells + [""] * (width - len(cells)))
    return rows
