"""Small helpers for Polars series."""

from collections.abc import Iterable, Sequence
from typing import cast

import polars as pl

_MOST_COMPARED = 8
"""For up to this many values, a pass that compares with each is quicker than one that hashes."""


def repeat(value: object, length: int, dtype: pl.DataType | type[pl.DataType]) -> pl.Series:
    return pl.Series([value], dtype=dtype).new_from_index(0, length)


def flags(value: bool, length: int) -> pl.Series:
    return repeat(value, length, pl.Boolean)


def indices(length: int) -> pl.Series:
    return pl.int_range(length, dtype=pl.UInt32, eager=True)


def stretch(series: pl.Series, length: int) -> pl.Series:
    """A series of one value stands for that value in every row."""
    return series if len(series) == length else series.new_from_index(0, length)


def null_unless(series: pl.Series, mask: pl.Series) -> pl.Series:
    """The series, null wherever the mask is false."""
    return series.zip_with(mask, pl.Series([None], dtype=series.dtype))


def take(series: pl.Series, rows: pl.Series | None) -> pl.Series:
    """The values at `rows`, where None means all of them."""
    return series if rows is None else series.gather(rows)


def among(rows: pl.Series, only: pl.Series | None) -> pl.Series:
    """Those of `rows` that are in `only`, in their order. None stands for all."""
    return rows if only is None else rows.filter(rows.is_in(only.implode()))


def inverse(order: pl.Series) -> pl.Series:
    """The inverse of a permutation: for each row, its place in `order`."""
    return repeat(0, len(order), pl.UInt32).scatter(order, indices(len(order)))


def join(parts: Iterable[pl.Series]) -> pl.Series:
    """The parts end to end, sharing their memory. Integers beside text become text."""
    pieces = list(parts)
    if len(pieces) == 1:
        return pieces[0]
    pieces = [piece for piece in pieces if len(piece)] or pieces[:1]
    types = {piece.dtype for piece in pieces}
    if len(types) > 1:
        # Polars' build for old processors counts rows in 64 bits, where Cutline uses 32.
        shared = pl.UInt32 if types == {pl.UInt32, pl.UInt64} else pl.String
        pieces = [piece.cast(shared) for piece in pieces]
    return pl.concat([piece.alias("") for piece in pieces], rechunk=False)


def side_by_side(columns: Iterable[pl.Series]) -> pl.DataFrame:
    """The series as a frame whose columns are named "0", "1" and so on."""
    return pl.DataFrame({str(number): column for number, column in enumerate(columns)})


def extremes(series: pl.Series) -> tuple[int, int]:
    """The least and the greatest of some integers; zeros if there are none."""
    return cast(int, series.min() or 0), cast(int, series.max() or 0)


def true_rows(mask: pl.Series) -> Sequence[int]:
    return cast(Sequence[int], mask.arg_true())


def apply(series: pl.Series, expression: pl.Expr) -> pl.Series:
    """Evaluate an expression written over `pl.first()`."""
    return series.to_frame().select(expression).to_series()


def rows_with(series: pl.Series, values: Sequence[int | str]) -> pl.Series:
    """The rows that hold any of these values."""
    if len(values) > _MOST_COMPARED or not values:
        return series.is_in(pl.Series(values, dtype=series.dtype).implode()).arg_true()
    return join((series == value).arg_true() for value in values).unique().sort()


def firsts_alike(columns: Iterable[pl.Series]) -> pl.Series:
    """For each row, the first row that equals it in all these columns."""
    keys = side_by_side(columns)
    first = pl.col("index").first().over(keys.columns)
    return keys.with_row_index().select(first).to_series().cast(pl.UInt32)
