"""What a formula gives for many entrants at once, and what can be done with any such value.

`checking` has made sure that each part of a formula is of the kind that its place needs. So
`as_number` and its kin only tell mypy what is already known, and never fail on a user's formula.
"""

from collections.abc import Sequence
from typing import TypeAlias

import polars as pl

from core.base import arrays
from core.exact.ints import common_length
from core.exact.ratio import BLANK, Ratio

Value: TypeAlias = Ratio | pl.Series
"""A `Ratio` for numbers and dates, and a series for text and for conditions.

It has an item for each entrant, or a single item that stands for all of them.
"""

EVERYONE = pl.Series([True])
"""The condition that holds for all entrants."""


def as_number(value: Value) -> Ratio:
    """A number, or a date as the number of its day."""
    assert isinstance(value, Ratio)
    return value


def as_truth(value: Value) -> pl.Series:
    assert isinstance(value, pl.Series) and value.dtype == pl.Boolean
    return value


def as_series(value: Value) -> pl.Series:
    """Text or a condition."""
    assert isinstance(value, pl.Series)
    return value


def is_blank(value: Value) -> pl.Series:
    return value.is_blank() if isinstance(value, Ratio) else value.is_null()


def blank_like(value: Value) -> Value:
    """A blank of the same kind. For a condition, that is one which fails."""
    if isinstance(value, Ratio):
        return BLANK
    return pl.Series([""]) if value.dtype == pl.String else pl.Series([False])


def stretched(value: Value, length: int) -> Value:
    """The value with an item for each of `length` entrants."""
    if isinstance(value, Ratio):
        return value.stretched(length)
    return arrays.stretch(value, length)


def joined(parts: Sequence[Value]) -> Value:
    """Values of one kind, end to end."""
    if isinstance(parts[0], Ratio):
        return Ratio.concat([as_number(part) for part in parts])
    return arrays.join(as_series(part) for part in parts)


def choose(test: pl.Series, if_true: Value, if_false: Value) -> Value:
    """For each entrant, one of two values of the same kind."""
    if isinstance(if_true, Ratio):
        return if_true.where(test, as_number(if_false))
    length = common_length(len(test), len(if_true), len(if_false))
    otherwise = arrays.stretch(as_series(if_false), length)
    return arrays.stretch(if_true, length).zip_with(arrays.stretch(test, length), otherwise)
