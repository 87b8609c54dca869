"""Columns of integers that never overflow.

Polars' integers wrap silently, so each operation first bounds its result from the
operands' extremes, and then runs in 64 bits, in 128 bits, or on Python's integers.
A column of length 1 stands for the same value in every row.
"""

import operator
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import repeat
from typing import Any, Literal

import polars as pl

from core.base import arrays

Values = list[int | None]
Fold = Literal["sum", "min", "max"]
Operation = Callable[[Any, Any], Any]

_COMBINING: dict[Fold, Operation] = {"min": min, "max": max, "sum": operator.add}
_MOST_EXCHANGED = 16
"""The exchanges that sort each row grow with the square of the columns. More sort as lists."""
_ROWS_PER_EXCHANGE = 200
"""With fewer rows for each column, starting the exchanges costs more than sorting lists does."""


def _dtype(bound: int) -> type[pl.DataType] | None:
    """The narrowest type for values of up to this size; None if only Python's integers will do."""
    if bound < 2**63:
        return pl.Int64
    if bound < 2**127:
        return pl.Int128
    return None


def common_length(*lengths: int) -> int:
    """The length of a result. A column of length 1 fits any other."""
    return next((length for length in lengths if length != 1), 1)


class Ints:
    """A Polars series while the values fit in 128 bits, and else a list."""

    def __init__(self, data: pl.Series | Values) -> None:
        self.data = data

    @staticmethod
    def of(values: Sequence[int | None]) -> "Ints":
        wide = Ints(list(values))
        dtype = _dtype(wide.bound)
        return Ints(pl.Series(wide.data, dtype=dtype)) if dtype else wide

    @staticmethod
    def concat(parts: Sequence["Ints"]) -> "Ints":
        if dtype := _dtype(max(part.bound for part in parts)):
            return Ints(arrays.join(part._series(dtype) for part in parts))
        return Ints([value for part in parts for value in part.to_list()])

    def __len__(self) -> int:
        return len(self.data)

    def __getitem__(self, index: int) -> int | None:
        return self.data[index if len(self) != 1 else 0]

    @cached_property
    def extremes(self) -> tuple[int, int]:
        if isinstance(self.data, pl.Series):
            return arrays.extremes(self.data)
        present = [value for value in self.data if value is not None]
        return min(present, default=0), max(present, default=0)

    @property
    def bound(self) -> int:
        """The largest absolute value."""
        return max(-self.extremes[0], self.extremes[1])

    def to_list(self) -> Values:
        return self.data.to_list() if isinstance(self.data, pl.Series) else self.data

    def distinct(self) -> list[int]:
        """Each value once, in no order, and without nulls."""
        values = self.data.unique() if isinstance(self.data, pl.Series) else set(self.data)
        return [value for value in values if value is not None]

    def _series(self, dtype: type[pl.DataType]) -> pl.Series:
        if isinstance(self.data, pl.Series):
            return self.data.cast(dtype)
        return pl.Series(self.data, dtype=dtype)

    def _each(self, length: int) -> Iterable[int | None]:
        return self.to_list() if len(self) == length else repeat(self[0], length)

    def _apply(self, other: "Ints", operation: Operation, bound: int) -> pl.Series | list[Any]:
        """Apply an operation row by row. No result's absolute value may exceed `bound`."""
        if dtype := _dtype(max(bound, self.bound, other.bound)):
            result: pl.Series = operation(self._series(dtype), other._series(dtype))
            return result
        length = common_length(len(self), len(other))
        pairs = zip(self._each(length), other._each(length), strict=True)
        return [None if a is None or b is None else operation(a, b) for a, b in pairs]

    def _arithmetic(self, other: "Ints", operation: Operation, bound: int) -> "Ints":
        result = self._apply(other, operation, bound)
        return Ints(result) if isinstance(result, pl.Series) else Ints.of(result)

    def _is(self, value: int) -> bool:
        return len(self) == 1 and self[0] == value

    def __add__(self, other: "Ints") -> "Ints":
        return self._arithmetic(other, operator.add, self.bound + other.bound)

    def __sub__(self, other: "Ints") -> "Ints":
        return self._arithmetic(other, operator.sub, self.bound + other.bound)

    def __mul__(self, other: "Ints") -> "Ints":
        if self._is(1):
            return other
        if other._is(1):
            return self
        return self._arithmetic(other, operator.mul, self.bound * other.bound)

    def __floordiv__(self, other: "Ints") -> "Ints":
        """Rounds down. The divisor must not be zero."""
        return self if other._is(1) else self._arithmetic(other, operator.floordiv, self.bound)

    def __neg__(self) -> "Ints":
        return whole(0) - self

    def __abs__(self) -> "Ints":
        return self * self.sign() if self.extremes[0] < 0 else self

    def sign(self) -> "Ints":
        above = self.compare(operator.gt, whole(0))
        below = self.compare(operator.lt, whole(0))
        return Ints(above.cast(pl.Int8) - below.cast(pl.Int8))

    def compare(self, operation: Operation, other: "Ints") -> pl.Series:
        """Booleans, null where either side is."""
        return pl.Series(self._apply(other, operation, 0), dtype=pl.Boolean)

    def is_null(self) -> pl.Series:
        if isinstance(self.data, pl.Series):
            return self.data.is_null()
        return pl.Series([value is None for value in self.data], dtype=pl.Boolean)

    def where(self, mask: pl.Series, other: "Ints") -> "Ints":
        """These values where the mask is true, else the other's."""
        length = common_length(len(mask), len(self), len(other))
        mask = arrays.stretch(mask, length)
        if dtype := _dtype(max(self.bound, other.bound)):
            mine = arrays.stretch(self._series(dtype), length)
            return Ints(mine.zip_with(mask, arrays.stretch(other._series(dtype), length)))
        triples = zip(mask, self._each(length), other._each(length), strict=True)
        return Ints.of([a if chosen else b for chosen, a, b in triples])

    def gather(self, rows: pl.Series) -> "Ints":
        """The values at `rows`; a null row gives a null."""
        if isinstance(self.data, pl.Series):
            return Ints(self.data.gather(rows))
        return Ints.of([None if row is None else self.data[row] for row in rows])

    def stretched(self, length: int) -> "Ints":
        if len(self) == length:
            return self
        data = self.data
        return Ints(arrays.stretch(data, length) if isinstance(data, pl.Series) else data * length)

    def sortable(self) -> pl.Series:
        """Integers of at most 64 bits that are in the same order, with the same ties."""
        if isinstance(self.data, list):
            distinct = sorted({value for value in self.data if value is not None})
            places: dict[int | None, int] = {value: place for place, value in enumerate(distinct)}
            return pl.Series([places.get(value) for value in self.data], dtype=pl.Int64)
        if self.data.dtype != pl.Int128:
            return self.data
        return self.data.cast(pl.Int64) if self.bound < 2**62 else self.data.rank("dense")

    def strings(self) -> pl.Series:
        if isinstance(self.data, pl.Series):
            return self.data.cast(pl.String)
        return pl.Series(
            [None if value is None else str(value) for value in self.data], dtype=pl.String
        )

    def by_group(self, how: Fold, groups: pl.Series, count: int) -> "Ints":
        """The `sum`, `min` or `max` of each group's values; null for a group with none."""
        if dtype := _dtype(self.bound * max(len(self), 1)):
            frame = pl.DataFrame({"group": groups, "value": self._series(dtype)}).drop_nulls()
            folded = frame.group_by("group").agg(getattr(pl, how)("value"))
            slots = arrays.repeat(None, count, pl.UInt32)
            slots = slots.scatter(folded["group"], arrays.indices(len(folded)))
            return Ints(folded["value"].gather(slots))
        combine = _COMBINING[how]
        figures: Values = [None] * count
        for group, value in zip(groups, self.to_list(), strict=True):
            if value is not None:
                so_far = figures[group]
                figures[group] = value if so_far is None else combine(so_far, value)
        return Ints.of(figures)


def whole(value: int | None) -> Ints:
    """A column that has this value in every row."""
    return Ints.of([value])


def _sorted_by_exchanges(columns: Sequence[pl.Series], descending: bool) -> list[pl.Series]:
    """Insertion sort as a sorting network: each step puts two neighbouring columns in order."""
    first = pl.max_horizontal if descending else pl.min_horizontal
    second = pl.min_horizontal if descending else pl.max_horizontal
    has_both = pl.col("0").is_not_null() & pl.col("1").is_not_null()
    exchange = (first("0", "1"), pl.when(has_both).then(second("0", "1")).alias("1"))
    ordered = list(columns)
    for newcomer in range(1, len(ordered)):
        for place in reversed(range(newcomer)):
            pair = slice(place, place + 2)
            ordered[pair] = arrays.side_by_side(ordered[pair]).select(exchange).get_columns()
    return ordered


def sorted_across(columns: Sequence[Ints], descending: bool) -> list[Ints]:
    """Sort each row's values, blanks last, and return the first, the second and so on."""
    length = common_length(*map(len, columns))
    if dtype := _dtype(max(column.bound for column in columns)):
        frame = arrays.side_by_side(
            arrays.stretch(column._series(dtype), length) for column in columns
        )
        if length >= _ROWS_PER_EXCHANGE * len(columns) and len(columns) <= _MOST_EXCHANGED:
            return list(map(Ints, _sorted_by_exchanges(frame.get_columns(), descending)))
        rows = frame.select(
            pl.concat_list(pl.all()).list.sort(descending=descending, nulls_last=True)
        )
        places = rows.select(
            pl.first().list.get(place).alias(str(place)) for place in range(len(columns))
        )
        return [Ints(series) for series in places]
    lists: list[Values] = []
    for row in zip(*(column._each(length) for column in columns), strict=True):
        present = sorted((value for value in row if value is not None), reverse=descending)
        lists.append(present + [None] * (len(row) - len(present)))
    return [Ints.of([row[place] for row in lists]) for place in range(len(columns))]
