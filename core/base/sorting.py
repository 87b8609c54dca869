"""Sorts rows by several keys.

As many leading keys as fit are packed, with the row's number, into one 64-bit integer, which
sorts far faster than columns do. Only the rows that this leaves tied are sorted again.
"""

from collections.abc import Sequence

import polars as pl

from core.base import arrays
from core.base.frozen import Frozen
from core.base.progress import checkpoint

_MOST_TEXT_BYTES = 6
"""Each byte of text that is packed costs a pass over the column, and leaves fewer rows tied."""
_ROWS_FOR_A_QUERY = 4_000_000


class Key(Frozen):
    """One column to sort by."""

    values: pl.Series
    """Integers, or text that sorts by code point. Nulls come last in either direction."""
    descending: bool = False


def _is_constant(values: pl.Series) -> bool:
    """Such a key takes no room, so any number of them could be packed, ever more slowly."""
    return values.dtype != pl.String and not values.has_nulls() and values.min() == values.max()


def _text_code(key: Key, column: pl.Expr, room: int) -> tuple[pl.Expr, int]:
    """As many of the text's first bytes as there is room for, and how many codes they make."""
    width = min(_MOST_TEXT_BYTES, (room.bit_length() + 7) // 8)
    code = pl.lit(0, pl.UInt64)
    for position in range(width):
        byte = column.cast(pl.Binary).bin.get(position, null_on_oob=True).fill_null(0)
        code = code * 256 + byte.cast(pl.UInt64)
    span = 256**width
    if key.descending:
        code = span - 1 - code
    if key.values.has_nulls():
        code = pl.when(column.is_not_null()).then(code)
    return code, span


def _code(key: Key, column: pl.Expr, room: int) -> tuple[pl.Expr, int, bool]:
    """An ascending code below `room`, how many codes there are, and whether it holds the whole key.

    A key with more values than there is room for is coarsened, so that neighbours share a code.
    """
    is_text = key.values.dtype == pl.String
    if is_text:
        code, span = _text_code(key, column, room)
    else:
        least, most = arrays.extremes(key.values)
        span = most - least + 1
        if span >= 2**62:  # the subtraction below could wrap
            return pl.lit(0, pl.UInt64), 1, False
        value = column.cast(pl.Int64)
        code = (most - value if key.descending else value - least).cast(pl.UInt64)
    if key.values.has_nulls():
        code = code.fill_null(span)
        span += 1
    if span <= room:
        return code, span, not is_text
    step = _divided_up(span, room)
    return code // step, _divided_up(span, step), False


def _divided_up(dividend: int, divisor: int) -> int:
    return (dividend + divisor - 1) // divisor


def _pack(keys: Sequence[Key], room: int) -> tuple[pl.Expr, int]:
    """The keys as the digits of one mixed-radix number, and how many of them it holds in full."""
    packed = pl.lit(0, pl.UInt64)
    for number, key in enumerate(keys):
        code, span, is_whole = _code(key, pl.col(str(number)), room)
        packed = packed * span + code
        room //= span
        if not is_whole:
            return packed, number
    return packed, len(keys)


def _frame(keys: Sequence[Key]) -> pl.LazyFrame:
    columns = [key.values.alias(str(number)).to_frame().lazy() for number, key in enumerate(keys)]
    return pl.concat(columns, how="horizontal").with_row_index("row")


def _tied_places(ordered: pl.Series, slots: int) -> pl.Series:
    """The places whose packed value differs from a neighbour's only in the row's number."""
    pairs = pl.LazyFrame({"this": ordered.slice(1), "last": ordered.slice(0, len(ordered) - 1)})
    same = pairs.select((pl.col("this") ^ pl.col("last")) < slots).collect().to_series().rechunk()
    edge = pl.Series([False])
    return (pl.concat([edge, same]) | pl.concat([same, edge])).arg_true()


def _sorted_ties(rows: pl.Series, codes: pl.Series, keys: Sequence[Key]) -> pl.Series:
    """The rows by their packed codes, then by the keys that did not fit, then by their numbers."""
    tied = arrays.side_by_side([codes, *(key.values.gather(rows) for key in keys), rows])
    directions = [False, *(key.descending for key in keys), False]
    return tied.sort(tied.columns, descending=directions, nulls_last=True).to_series(-1)


def _in_order(packed: pl.Series) -> pl.Series:
    """A query starts slower, but works in small pieces, which fit into memory that was freed."""
    checkpoint()
    if len(packed) < _ROWS_FOR_A_QUERY:
        return packed.sort()
    return packed.to_frame().lazy().select(pl.first().sort()).collect().to_series()


def sort_rows(keys: Sequence[Key], count: int) -> pl.Series:
    """The rows in order. Rows that tie on every key stay in their order."""
    keys = [key for key in keys if not _is_constant(key.values)]
    if count < 2 or not keys:
        return arrays.indices(count)
    slots = 1 << (count - 1).bit_length()  # the lowest bits hold the row's number
    code, whole_keys = _pack(keys, room=2**64 // slots - 1)
    packed = _frame(keys[: whole_keys + 1]).select(code * slots + pl.col("row"))
    ordered = _in_order(packed.collect().to_series())
    row = pl.first().cast(pl.UInt32, wrap_numerical=True) & (slots - 1)
    order = arrays.apply(ordered, row).rechunk()
    if whole_keys == len(keys):
        return order
    checkpoint()
    places = _tied_places(ordered, slots)
    rows = _sorted_ties(order.gather(places), ordered.gather(places) // slots, keys[whole_keys:])
    return order.scatter(places, rows)
