"""Compares one row's numbers with those of other rows, and says how likely a match is by chance."""

import math
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import cast

import polars as pl

from core.readers.shape.columns import Column, is_number

FEWEST_SUMMED = 4
"""A candidate's marks are too often the sums of fewer rows than this."""
_SMALL_SUM = 10
"""Marks that run from 0 to 7 often add up by chance."""
_RARE, _VERY_RARE = 100, 2_500
"""The odds that make a match a sure sign, and that raise a doubt by themselves."""
_MOST_CANDIDATES, _FAR_ABOVE = 0.7, 1.7
"""A total is this many times the mark that this share of the rows do not exceed."""
_MOST_SORTED = 20_000
_SAMPLE = 200
_FLOAT_ERROR = 1e-9


class Figure(Enum):
    """What a row's number can be of the other rows' numbers."""

    SUM = auto()
    MEAN = auto()
    HIGHEST = auto()
    LOWEST = auto()
    MEDIAN = auto()
    DEVIATION = auto()
    COUNT = auto()
    CEILING = auto()
    """No other is higher, as in a row of maxima."""


@dataclass(frozen=True)
class Number:
    """A number in the row that is being judged."""

    column: Column
    value: float
    step: float
    """The worth of its last digit."""


def numbers_in(columns: Sequence[Column], row: int) -> list[Number]:
    numbers = []
    for column in columns:
        text = column.text(row)
        if not is_number(text):
            continue
        value = float(text) if text.isascii() and text.isdigit() else column.numbers[row]
        if value is not None:
            decimals = re.search(r"[.,](\d+)", text)
            places = (len(decimals[1]) if decimals else 0) + (2 if "%" in text else 0)
            numbers.append(Number(column, value, 10.0**-places))
    return numbers


def are_round(numbers: Sequence[Number]) -> bool:
    """Whether they are such as maxima are: all alike, or all multiples of five."""
    values = [number.value for number in numbers]
    is_even = len(values) > 1 and len(set(values)) == 1
    return is_even or all(round(number.value / number.step) % 5 == 0 for number in numbers)


def are_shares(numbers: Sequence[Number]) -> bool:
    """Whether they add up as weights do."""
    total = sum(number.value for number in numbers)
    return len(numbers) > 1 and (math.isclose(total, 1) or math.isclose(total, 100))


class Comparison:
    """One number, beside the other rows' numbers in its column."""

    def __init__(self, number: Number, others: pl.Series, rows: int) -> None:
        """`others` has no blanks, and is not empty. `rows` counts the blanks too."""
        self.number, self._others, self._rows = number, others, rows
        self.count = len(others)
        self.least = cast(float, others.min())
        self.most = cast(float, others.max())
        self.figures = self._find_figures()

    def _is_near(self, figure: float, slack: float) -> bool:
        return abs(self.number.value - figure) <= slack + _FLOAT_ERROR * abs(figure)

    def _find_figures(self) -> set[Figure]:
        value, step = self.number.value, self.number.step
        total = float(self._others.sum())
        rounding = step / 2 if step >= 1 else 0.99 * step  # decimals may also be cut off
        means = (total / self.count, total / self._rows)
        holds = {
            Figure.SUM: self._is_near(total, step / 2),
            Figure.MEAN: any(self._is_near(mean, rounding) for mean in means),
            Figure.HIGHEST: self._is_near(self.most, 0),
            Figure.LOWEST: self._is_near(self.least, 0),
            Figure.COUNT: value in (self.count, self._rows),
            Figure.CEILING: value >= self.most and value > 0,
        }
        if 1 < self.count <= _MOST_SORTED:
            deviations = (cast(float, self._others.std(ddof)) for ddof in (0, 1))
            holds[Figure.DEVIATION] = any(self._is_near(one, step / 2) for one in deviations)
            holds[Figure.MEDIAN] = self._is_near(cast(float, self._others.median()), step / 2)
        return {figure for figure, is_so in holds.items() if is_so}

    @property
    def is_true_sum(self) -> bool:
        """0 + 0 + 7 is only the highest."""
        return Figure.SUM in self.figures and not self.least <= self.number.value <= self.most

    @property
    def odds(self) -> float:
        """Roughly, the odds against a candidate's mark being one given value."""
        odds = max(1, ((self.most - self.least) / self.number.step + 1) / 2)
        sample = self._others.head(_SAMPLE)
        is_of_few_values = 2 * sample.n_unique() <= len(sample)
        if is_of_few_values and self.number.value in sample:
            return min(odds, sample.n_unique())
        return odds

    @property
    def is_finer(self) -> bool:
        """Whether it has decimals that no other row has."""
        for scale in (1, 2, 10):  # whole marks, halves and tenths
            if abs(self.number.value * scale - round(self.number.value * scale)) < _FLOAT_ERROR:
                return False
            scaled = [mark * scale for mark in self._others.head(_SAMPLE).to_list()]
            if all(abs(mark - round(mark)) < _FLOAT_ERROR for mark in scaled):
                return True
        return False


@dataclass(frozen=True)
class Match:
    """What all of a row's numbers are of some other rows' numbers."""

    figures: frozenset[Figure]
    comparisons: Sequence[Comparison]
    span: range
    left_out: frozenset[int]
    """The rows of the span that were not counted."""

    @property
    def rows(self) -> int:
        return len(self.span) - len(self.left_out)

    def counts(self, row: int) -> bool:
        return row in self.span and row not in self.left_out

    @property
    def is_large_sum(self) -> bool:
        sums = [
            abs(one.number.value) / one.number.step for one in self.comparisons if one.is_true_sum
        ]
        return Figure.SUM in self.figures and bool(sums) and math.prod(sums) >= _SMALL_SUM

    @property
    def is_sum_in_several_columns(self) -> bool:
        return self.is_large_sum and sum(one.is_true_sum for one in self.comparisons) > 1

    @property
    def is_sum_of_many(self) -> bool:
        if Figure.SUM not in self.figures or self.rows < FEWEST_SUMMED:
            return False
        is_full = all(one.is_true_sum and one.count >= FEWEST_SUMMED for one in self.comparisons)
        return is_full or self.is_large_sum

    @property
    def is_fine_mean(self) -> bool:
        """Whether it is a mean or a deviation, with more decimals than a mark has."""
        if not self.figures & {Figure.MEAN, Figure.DEVIATION}:
            return False
        finer = [one.number.value for one in self.comparisons if one.is_finer]
        is_a_half_mark = len(finer) == 1 and finer[0] % 1 == 0.5 and self.rows < 2 * FEWEST_SUMMED
        return bool(finer) and not is_a_half_mark

    def _has_odds(self, odds: int) -> bool:
        values = {one.number.value for one in self.comparisons}
        if len(values) < 2 or self.figures <= {Figure.CEILING}:  # several may have full marks
            return False
        return math.prod(one.odds for one in self.comparisons) >= odds

    @property
    def is_sure(self) -> bool:
        """Whether it is unlikely to be chance, in a row that has another sign."""
        return self.is_large_sum or self.is_fine_mean or self._has_odds(_RARE)

    @property
    def is_striking(self) -> bool:
        """Whether it is unlikely to be chance, even in a row that looks like any other."""
        if self.is_sum_of_many or self.is_fine_mean:
            return True
        is_of_many = all(one.count >= FEWEST_SUMMED for one in self.comparisons)
        return is_of_many and self._has_odds(_VERY_RARE)


def _others(column: Column, span: range, left_out: Sequence[int]) -> pl.Series:
    numbers = column.numbers.slice(span.start, len(span))
    if left_out:
        numbers = numbers.clone().scatter([row - span.start for row in left_out], None)
    return numbers.drop_nulls() if numbers.has_nulls() else numbers


def stands_out(number: Number, span: range, left_out: Collection[int]) -> bool:
    """Whether it is far above most of the span, in which there may be other totals."""
    others = _others(number.column, span, sorted(left_out)).sort()
    if others.is_empty():
        return False
    usual = float(others[int(_MOST_CANDIDATES * len(others))])
    return number.value > _FAR_ABOVE * usual and number.value >= _SMALL_SUM * number.step


def _is_mostly_sums(comparisons: Sequence[Comparison]) -> bool:
    """A row of totals may give the mean of a column of means, or repeat the school year."""
    sums = [one.number.value for one in comparisons if one.is_true_sum]
    return 2 * len(sums) >= len(comparisons) and math.prod(sums) >= _RARE


def compare(numbers: Sequence[Number], span: range, left_out: Sequence[int]) -> Match | None:
    """`left_out` are rows of the span, in order."""
    shared = set(Figure)
    is_sums_and_means = True
    comparisons = []
    for number in numbers:
        others = _others(number.column, span, left_out)
        if others.is_empty():
            continue
        comparison = Comparison(number, others, len(span) - len(left_out))
        comparisons.append(comparison)
        shared &= comparison.figures
        if not comparison.figures & {Figure.SUM, Figure.MEAN}:
            is_sums_and_means = False
        if not shared and not is_sums_and_means:
            return None
    if not comparisons:
        return None
    if is_sums_and_means and _is_mostly_sums(comparisons):
        shared.add(Figure.SUM)
    if not any(comparison.is_true_sum for comparison in comparisons):
        shared.discard(Figure.SUM)
    return Match(frozenset(shared), comparisons, span, frozenset(left_out)) if shared else None


class RunningSum:
    """Adds up one column of a block, to find the rows that are large enough to be its total."""

    def __init__(self, column: Column, known: Sequence[int]) -> None:
        """The `known` rows are looked at anyway."""
        self._numbers = column.numbers
        others = _others(column, range(len(self._numbers)), known)
        self._most = cast(float, others.max() or 0)
        self.restart()

    def restart(self) -> None:
        self._total, self._largest, self._count = 0.0, 0.0, 0

    def add(self, row: int, is_counted: bool) -> None:
        """A row that a total may leave out is not counted, so that no total is missed."""
        value = (self._numbers[row] or 0) if is_counted else 0
        self._total += value
        self._largest = max(self._largest, value)
        self._count += 1

    def is_reached_by(self, row: int) -> bool:
        value = self._numbers[row] or 0
        return self._count > 1 and value > self._largest and value >= self._total - 0.5

    @property
    def is_out_of_reach(self) -> bool:
        """No row further down is as large, or the column never adds up to anything."""
        return self._total - 0.5 > self._most or (self._count > _RARE and self._total <= 0)
