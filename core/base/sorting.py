"""Sorts rows by several keys.

As many leading keys as fit are packed, with the row's number, into one 64-bit integer, which
sorts far faster than columns do. Only the rows that this leaves tied are sorted again.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import polars as pl

from core.base import arrays
from core.base.progress import checkpoint


@dataclass(frozen=True, eq=False)
class Key:
    """One column to sort by."""

    values: pl.Series
    """Integers, or text that sorts by code point. Nulls come last in either direction."""
    descending: bool = False


def _is_constant(values: pl.Series) -> bool:
    """Such a key takes no room, so any number of them could be packed, ever more slowly."""
    return values.dtype != pl.String and not values.has_nulls() and values.min() == values.max()


def _code(key: Key, column: pl.Expr, room: int) -> tuple[pl.Expr, int, bool]:
    """An ascending code for the key, how many codes there are, and whether it says all."""
    has_nulls = key.values.has_nulls()
    if key.values.dtype == pl.String:
        width = min(6, (room.bit_length() + 7) // 8)
        code = pl.lit(0, pl.UInt64)
        for at in range(width):
            byte = column.cast(pl.Binary).bin.get(at, null_on_oob=True).fill_null(0)
            code = code * 256 + byte.cast(pl.UInt64)
        span = 256**width
        code = span - 1 - code if key.descending else code
        code = pl.when(column.is_not_null()).then(code) if has_nulls else code
    else:
        least, most = arrays.extremes(key.values)
        span = most - least + 1
        if span >= 2**62:
            return pl.lit(0, pl.UInt64), 1, False
        value = column.cast(pl.Int64)
        code = (most - value if key.descending else value - least).cast(pl.UInt64)
    if has_nulls:
        code, span = code.fill_null(span), span + 1
    if span <= room:
        return code, span, key.values.dtype != pl.String
    step = -(-span // room)
    return code // step, -(-span // step), False


def _pack(keys: Sequence[Key], room: int) -> tuple[pl.Expr, int]:
    """The packed keys, and how many of them it holds in full."""
    packed = pl.lit(0, pl.UInt64)
    for at, key in enumerate(keys):
        code, span, is_whole = _code(key, pl.col(str(at)), room)
        packed, room = packed * span + code, room // span
        if not is_whole:
            return packed, at
    return packed, len(keys)


def _frame(keys: Sequence[Key]) -> pl.LazyFrame:
    columns = [key.values.alias(str(at)).to_frame().lazy() for at, key in enumerate(keys)]
    return pl.concat(columns, how="horizontal").with_row_index("row")


def sort_rows(keys: Sequence[Key], count: int) -> pl.Series:
    """The rows in order. Rows that tie on every key stay in their order."""
    keys = [key for key in keys if not _is_constant(key.values)]
    if count < 2 or not keys:
        return arrays.indices(count)
    slots = 1 << (count - 1).bit_length()
    code, whole = _pack(keys, 2**63 // slots * 2 - 1)
    packed = _frame(keys[: whole + 1]).select(code * slots + pl.col("row"))
    ordered = packed.collect().to_series()
    checkpoint()
    ordered = ordered.sort()
    order = ordered.cast(pl.UInt32, wrap_numerical=True) & (slots - 1)
    if whole == len(keys):
        return order
    checkpoint()
    pairs = pl.LazyFrame({"this": ordered.slice(1), "last": ordered.slice(0, count - 1)})
    same = pairs.select((pl.col("this") ^ pl.col("last")) < slots).collect().to_series().rechunk()
    edge = pl.Series([False])
    places = (pl.concat([edge, same]) | pl.concat([same, edge])).arg_true()
    rows = order.gather(places)
    rest = keys[whole:]
    columns = [ordered.gather(places) // slots, *(key.values.gather(rows) for key in rest), rows]
    tied = pl.DataFrame({str(at): column for at, column in enumerate(columns)})
    directions = [False, *(key.descending for key in rest), False]
    tied = tied.sort(tied.columns, descending=directions, nulls_last=True)
    return order.scatter(places, tied.to_series(-1))
