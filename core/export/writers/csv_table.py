"""CSV that Excel opens correctly."""

from collections.abc import Sequence
from typing import BinaryIO

import polars as pl

from core.export.cells import defused, delimited
from core.export.publication import Publication, PublishedColumn
from core.tables import listing


def _rows(columns: Sequence[PublishedColumn], rows: pl.Series, separator: str) -> str:
    texts = []
    for column in columns:
        text, is_number = column.sheet_cells(rows)
        if separator == ";":  # where Excel splits by semicolons, it expects decimal commas
            text = text.str.replace(".", ",", literal=True).zip_with(is_number, text)
        texts.append(defused(text, is_number))
    return delimited(texts, separator)


def write(publication: Publication, stream: BinaryIO) -> None:
    separator = publication.options.layout.separator
    titles = [pl.Series([title]) for title in defused(pl.Series(publication.data_titles()))]
    stream.write(delimited(titles, separator).encode("utf-8-sig"))

    for rows in listing.batches(publication.rows, 100_000):
        stream.write(_rows(publication.columns, rows, separator).encode())
