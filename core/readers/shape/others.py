"""The numbers that some rows have in one column. Python is quicker for few, and Polars for many."""

import math
import statistics
from collections.abc import Collection
from typing import cast

import polars as pl

from core.readers.shape.columns import Column

_FEW = 200
"""Up to so many rows, lists are used. A call to Polars costs more, but each number in it less."""


class FewNumbers:
    """Some numbers, and their summaries."""

    def __init__(self, numbers: list[float]) -> None:
        self.sample = numbers
        self.count = len(numbers)
        self.total = sum(numbers)
        self.least = min(numbers)
        self.most = max(numbers)

    def median(self) -> float:
        return statistics.median(self.sample)

    def deviations(self) -> tuple[float, float]:
        """The standard deviation of a population, and that of a sample."""
        distance = math.dist(self.sample, [self.total / self.count] * self.count)
        return distance / math.sqrt(self.count), distance / math.sqrt(self.count - 1)


class ManyNumbers:
    """The same, for numbers that stay in their series."""

    def __init__(self, numbers: pl.Series) -> None:
        self._numbers = numbers
        self.count = len(numbers)
        self.total = float(numbers.sum())
        self.least = cast(float, numbers.min())
        self.most = cast(float, numbers.max())

    @property
    def sample(self) -> list[float]:
        return self._numbers.head(_FEW).to_list()

    def median(self) -> float:
        return cast(float, self._numbers.median())

    def deviations(self) -> tuple[float, float]:
        return cast(float, self._numbers.std(0)), cast(float, self._numbers.std(1))


Others = FewNumbers | ManyNumbers


def numbers_of(column: Column, span: range, left_out: Collection[int]) -> list[float]:
    """The numbers in a short span of the column, without the blanks."""
    numbers = zip(span, column.numbers_in(span), strict=True)
    return [number for row, number in numbers if number is not None and row not in left_out]


def others_in(column: Column, span: range, left_out: Collection[int]) -> Others | None:
    """The numbers in any span of the column, or None. `left_out` are rows of the span."""
    if len(span) <= _FEW:
        few = numbers_of(column, span, left_out)
        return FewNumbers(few) if few else None
    many = column.numbers.slice(span.start, len(span))
    if left_out:
        many = many.clone().scatter(sorted(row - span.start for row in left_out), None)
    if many.has_nulls():
        many = many.drop_nulls()
    return ManyNumbers(many) if len(many) else None
