"""CSV that Excel opens correctly, and the tab-separated cells of the clipboard."""

from collections.abc import Sequence
from typing import BinaryIO

import polars as pl

from core import listing
from core.edition import Edition
from core.listing import ListedColumn
from core.writers.cells import SheetColumn, defused


def _delimited(columns: Sequence[pl.Series], separator: str, end: str) -> str:
    frame = pl.DataFrame({str(at): column for at, column in enumerate(columns)})
    return frame.write_csv(include_header=False, separator=separator, line_terminator=end)


def _rows(columns: Sequence[SheetColumn], rows: pl.Series, separator: str, end: str) -> str:
    texts = []
    for column in columns:
        text, is_number = column.cells(rows)
        if separator == ";":  # where Excel splits by semicolons, it expects decimal commas
            text = text.str.replace(".", ",", literal=True).zip_with(is_number, text)
        texts.append(defused(text, is_number))
    return _delimited(texts, separator, end)


def write(edition: Edition, stream: BinaryIO) -> None:
    separator = edition.choices.separator
    titles = [defused(pl.Series([title])) for title in edition.data_titles()]
    stream.write(_delimited(titles, separator, "\n").encode("utf-8-sig"))
    columns = [SheetColumn(edition.result, column) for column in edition.columns]
    for rows in listing.batches(edition.rows, 100_000):
        stream.write(_rows(columns, rows, separator, "\n").encode())


def clipboard_text(columns: Sequence[ListedColumn], rows: pl.Series) -> str:
    texts = []
    for column in columns:
        text = column.text(rows)
        texts.append(defused(text, text.str.contains(r"^-[0-9][0-9., ]*%?$").fill_null(False)))
    return _delimited(texts, "\t", "\n")
