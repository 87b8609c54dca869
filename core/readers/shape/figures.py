"""Compares one row's numbers with those of other rows, and says how likely a match is by chance."""

import math
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import cast

from core.readers.shape.columns import Column
from core.readers.shape.others import Others, numbers_of, others_in

FEWEST_SUMMED = 4
"""A candidate's marks are too often the sums of fewer rows than this."""
_SMALL_SUM = 10
"""Marks that run from 0 to 7 often add up by chance."""
_RARE, _VERY_RARE = 100, 2_500
"""The odds that make a match a sure sign, and that raise a doubt by themselves."""
_STALE = 0.1
"""The share by which a total that was not brought up to date may be off."""
_MOST_CANDIDATES, _FAR_ABOVE = 0.7, 1.7
"""A total is this many times the mark that this share of the rows do not exceed."""
_MOST_SORTED = 20_000
_LONGEST_NUMBER = 30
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


_FIGURES = frozenset(Figure)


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
        if len(text) > _LONGEST_NUMBER or not column.has_a_number(text):
            continue
        value = float(text) if text.isascii() and text.isdigit() else column.number(row)
        if value is not None:
            decimals = re.search(r"[.,](\d+)", text)
            places = (len(decimals[1]) if decimals else 0) + (2 if "%" in text else 0)
            numbers.append(Number(column, value, 10.0**-places))
    return numbers


def _is_whole(value: float) -> bool:
    return abs(value - round(value)) < _FLOAT_ERROR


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

    def __init__(self, number: Number, others: Others, rows: int) -> None:
        """`rows` counts the blanks too."""
        self.number, self._others, self._rows = number, others, rows
        self.count, self.least, self.most = others.count, others.least, others.most
        self.figures = self._find_figures()

    def _is_near(self, figure: float, slack: float) -> bool:
        return abs(self.number.value - figure) <= slack + _FLOAT_ERROR * abs(figure)

    def _find_figures(self) -> set[Figure]:
        value, step = self.number.value, self.number.step
        total = self._others.total
        rounding = step / 2 if step >= 1 else 0.99 * step  # decimals may also be cut off
        means = (total / self.count, total / self._rows)
        holds = [
            (Figure.SUM, self._is_near(total, step / 2)),
            (Figure.MEAN, any(self._is_near(mean, rounding) for mean in means)),
            (Figure.HIGHEST, self._is_near(self.most, 0)),
            (Figure.LOWEST, self._is_near(self.least, 0)),
            (Figure.COUNT, value in (self.count, self._rows)),
            (Figure.CEILING, value >= self.most and value > 0),
        ]
        if 1 < self.count <= _MOST_SORTED:
            deviations = self._others.deviations()
            holds.append((Figure.DEVIATION, any(self._is_near(d, step / 2) for d in deviations)))
            holds.append((Figure.MEDIAN, self._is_near(self._others.median(), step / 2)))
        return {figure for figure, is_so in holds if is_so}

    @cached_property
    def grain(self) -> float:
        """The least difference between marks: 3.0 and 4.5 are in halves, and not in tenths."""
        marks = [self.number.value, *self._others.sample]
        for grain in (1, 0.5, 0.25):
            if grain > self.number.step and all(_is_whole(mark / grain) for mark in marks):
                return grain
        return self.number.step

    @property
    def is_true_sum(self) -> bool:
        """0 + 0 + 7 is only the highest."""
        return Figure.SUM in self.figures and not self.least <= self.number.value <= self.most

    @property
    def odds(self) -> float:
        """Roughly, the odds against a candidate's mark being one given value."""
        odds = max(1, ((self.most - self.least) / self.grain + 1) / 2)
        sample = self._others.sample
        values = set(sample)
        if 2 * len(values) <= len(sample) and self.number.value in values:
            return min(odds, len(values))
        return odds

    @property
    def is_finer(self) -> bool:
        """Whether it has decimals that no other row has."""
        for scale in (1, 2, 10):  # whole marks, halves and tenths
            if _is_whole(self.number.value * scale):
                return False
            if all(_is_whole(mark * scale) for mark in self._others.sample):
                return True
        return False

    @property
    def chance_of_its_lead(self) -> float:
        """Roughly, how often the best of so many candidates is this far ahead of the next."""
        lead = self.number.value - self.most - self.grain
        if lead <= 0:
            return 1
        return (1 - lead / (self.number.value - self.least)) ** (self.count - 1)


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

    @cached_property
    def _size_of_sums(self) -> float:
        """The larger the sums are, the less often they are met by chance."""
        sums = [abs(one.number.value) / one.grain for one in self.comparisons if one.is_true_sum]
        return math.prod(sums) if sums and Figure.SUM in self.figures else 0

    @property
    def is_large_sum(self) -> bool:
        return self._size_of_sums >= _SMALL_SUM

    @property
    def is_rare_sum(self) -> bool:
        return self._size_of_sums >= _RARE

    @property
    def is_very_rare_sum(self) -> bool:
        return self._size_of_sums >= _VERY_RARE

    @property
    def leads(self) -> int:
        """In how many columns it is above all the others."""
        return sum(one.number.value > one.most for one in self.comparisons)

    @property
    def is_far_ahead(self) -> bool:
        return math.prod(one.chance_of_its_lead for one in self.comparisons) < 1 / _RARE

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


def stands_out(number: Number, span: range, left_out: Collection[int]) -> bool:
    """Whether it is far above most of the span, in which there may be other totals."""
    others = sorted(numbers_of(number.column, span, left_out))
    if not others:
        return False
    usual = others[int(_MOST_CANDIDATES * len(others))]
    return number.value > _FAR_ABOVE * usual and number.value >= _SMALL_SUM * number.step


def is_near_the_sum(number: Number, span: range, left_out: Collection[int]) -> bool:
    """As a total is after a mark or two were changed, and no candidate's mark is."""
    others = numbers_of(number.column, span, left_out)
    if len(others) < FEWEST_SUMMED or number.value <= 2 * max(others):
        return False
    return abs(number.value - sum(others)) <= _STALE * number.value


def may_add_up(number: Number, span: range, left_out: Collection[int]) -> bool:
    """Whether it could be the sum of these rows and more. Marks below zero may undo any sum."""
    others = numbers_of(number.column, span, left_out)
    if not others:
        return True
    if min(others) <= number.value <= max(others):
        return False
    return number.column.has_negatives or sum(others) <= number.value + number.step


def _is_mostly_sums(comparisons: Sequence[Comparison]) -> bool:
    """A row of totals may give the mean of a column of means, or repeat the school year."""
    sums = [one.number.value for one in comparisons if one.is_true_sum]
    return 2 * len(sums) >= len(comparisons) and math.prod(sums) >= _RARE


def compare(numbers: Sequence[Number], span: range, left_out: Collection[int]) -> Match | None:
    """`left_out` are rows of the span."""
    shared = set(_FIGURES)
    is_sums_and_means = True
    comparisons = []
    for number in numbers:
        others = others_in(number.column, span, left_out)
        if not others:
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
        self._column = column
        others = column.numbers.clone().scatter(known, None) if known else column.numbers
        self._most = cast(float, others.max() or 0)
        self.restart()

    def restart(self) -> None:
        self._total, self._largest, self._count = 0.0, 0.0, 0

    def add(self, row: int, is_counted: bool) -> None:
        """A row that a total may leave out is not counted, so that no total is missed."""
        value = (self._column.number(row) or 0) if is_counted else 0
        self._total += value
        self._largest = max(self._largest, value)
        self._count += 1

    def is_reached_by(self, row: int) -> bool:
        value = self._column.number(row) or 0
        return self._count > 1 and value > self._largest and value >= self._total - 0.5

    @property
    def is_out_of_reach(self) -> bool:
        """No row further down is as large, or the column never adds up to anything."""
        return self._total - 0.5 > self._most or (self._count > _RARE and self._total <= 0)
