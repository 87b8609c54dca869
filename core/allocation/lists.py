"""Reads cells that hold several names or tags, split by semicolons."""

import polars as pl

from core.values.text import folded, positions


def items_in(
    text: pl.Series, blank_marks: tuple[str, ...], whole: pl.Series
) -> tuple[pl.Series, pl.DataFrame]:
    """The number of each cell's spelling, and the items of each spelling in their order.

    Each distinct text is a spelling, and is split only once.
    The items have the columns `spelling`, `turn`, `typed` and `folded`. A cell whose folded text is
    in `whole` is one item, though it has a semicolon.
    """
    distinct = text.unique().drop_nulls()
    cells = pl.DataFrame({"typed": distinct, "is_one": folded(distinct).is_in(whole.implode())})
    split = pl.col("typed").str.split(";")
    parts = pl.when("is_one").then(pl.concat_list("typed")).otherwise(split)
    items = cells.select(parts).with_row_index("spelling").explode("typed")
    items = items.with_columns(pl.col("typed").str.strip_chars(), folded=folded(items["typed"]))
    blanks = folded(pl.Series(["", *blank_marks]))
    items = items.filter(~pl.col("folded").is_in(blanks.implode()))
    items = items.with_columns(turn=pl.int_range(pl.len()).over("spelling"))
    return positions(text, distinct), items
