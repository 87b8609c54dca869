"""CSV that Excel opens correctly."""

from collections.abc import Sequence
from typing import BinaryIO

import polars as pl

from core.export.cells import SheetColumn, defused, delimited
from core.export.publication import Edition
from core.tables import listing


def _rows(columns: Sequence[SheetColumn], rows: pl.Series, separator: str) -> str:
    texts = []
    for column in columns:
        text, is_number = column.cells(rows)
        if separator == ";":  # where Excel splits by semicolons, it expects decimal commas
            text = text.str.replace(".", ",", literal=True).zip_with(is_number, text)
        texts.append(defused(text, is_number))
    return delimited(texts, separator)


def write(edition: Edition, stream: BinaryIO) -> None:
    separator = edition.choices.separator
    titles = [defused(pl.Series([title])) for title in edition.data_titles()]
    stream.write(delimited(titles, separator).encode("utf-8-sig"))
    columns = [SheetColumn(edition.result, column) for column in edition.columns]
    for rows in listing.batches(edition.rows, 100_000):
        stream.write(_rows(columns, rows, separator).encode())
