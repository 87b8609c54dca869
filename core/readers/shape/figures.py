"""Compares one row's numbers with those of other rows, and says how likely a match is by chance."""

import math
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple, cast

from core.readers.shape.columns import Column
from core.readers.shape.others import Others, numbers_of, others_in

FEWEST_SUMMED = 4
"""A sum of fewer rows needs more evidence. Lower would find the totals of smaller groups, but a
candidate's marks are often the sums of two or three others'."""
_SMALL_SUM = 10
"""A smaller sum is no sign by itself. Lower would find totals of tiny marks, but marks that run
from 0 to 7 often add up by chance."""
_RARE = 100
"""The odds against chance that make a match a second sign. Lower skips more unlabelled summaries,
and more newcomers who have no id yet."""
_VERY_RARE = 2_500
"""The odds that raise a doubt with no other sign. Lower finds more summaries that look like
candidates, and asks about more candidates."""
_STALE = 0.1
"""The share by which a total that was not brought up to date may be off. More finds staler ones,
and asks about more runaway winners."""
_MOST_CANDIDATES = 0.7
"""The quantile that stands for a usual high mark. Higher, and other totals nearby would set it."""
_FAR_ABOVE = 1.7
"""A total is over this many times that mark. Higher misses the total of two rows, and lower takes
a strong candidate for one."""
_MOST_SORTED = 20_000
"""Medians and deviations are slow, so those of more rows than this are not recognised."""
_LONGEST_BARREN_RUN = 100
"""A column that adds up to nothing over so many rows is given up, so as not to walk all of it."""
_LONGEST_NUMBER = 30
"""A cell with more characters is not read as a number."""
_FLOAT_ERROR = 1e-9
"""The error that is forgiven in adding floats."""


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


class Number(NamedTuple):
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
        if text.isascii() and text.isdigit():
            numbers.append(Number(column, float(text), 1.0))
        elif (value := column.number(row)) is not None:
            numbers.append(Number(column, value, _step(text)))
    return numbers


def _step(text: str) -> float:
    """The worth of a number's last digit: 0.1 for 7.5, and 0.01 for 75%."""
    decimals = re.search(r"[.,](\d+)", text)
    places = len(decimals[1]) if decimals else 0
    if "%" in text:
        places += 2
    return 10.0**-places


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
        self.number = number
        self._others = others
        self._rows = rows
        self.count = others.count
        self.least = others.least
        self.most = others.most
        self.figures = self._find_figures()

    def _is_near(self, figure: float, slack: float) -> bool:
        return abs(self.number.value - figure) <= slack + _FLOAT_ERROR * abs(figure)

    def _find_figures(self) -> set[Figure]:
        value = self.number.value
        step = self.number.step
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
            is_a_deviation = any(self._is_near(deviation, step / 2) for deviation in deviations)
            holds.append((Figure.DEVIATION, is_a_deviation))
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
        """Whether it is the sum, and unlike a single mark. 0 + 0 + 7 is only the highest."""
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


def _true_sums(comparisons: Sequence[Comparison]) -> list[Comparison]:
    return [column for column in comparisons if column.is_true_sum]


@dataclass(frozen=True)
class Match:
    """What all of a row's numbers are of some other rows' numbers."""

    figures: frozenset[Figure]
    comparisons: Sequence[Comparison]
    """One for each column that was compared."""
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
        sums = _true_sums(self.comparisons)
        if not sums or Figure.SUM not in self.figures:
            return 0
        return math.prod(abs(column.number.value) / column.grain for column in sums)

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
        return sum(column.number.value > column.most for column in self.comparisons)

    @property
    def is_far_ahead(self) -> bool:
        return math.prod(column.chance_of_its_lead for column in self.comparisons) < 1 / _RARE

    @property
    def is_sum_in_several_columns(self) -> bool:
        return self.is_large_sum and len(_true_sums(self.comparisons)) > 1

    @property
    def is_sum_of_many(self) -> bool:
        if Figure.SUM not in self.figures or self.rows < FEWEST_SUMMED:
            return False
        is_full = all(
            column.is_true_sum and column.count >= FEWEST_SUMMED for column in self.comparisons
        )
        return is_full or self.is_large_sum

    @property
    def is_fine_mean(self) -> bool:
        """Whether it is a mean or a deviation, with more decimals than a mark has."""
        if not self.figures & {Figure.MEAN, Figure.DEVIATION}:
            return False
        finer = [column.number.value for column in self.comparisons if column.is_finer]
        is_a_half_mark = len(finer) == 1 and finer[0] % 1 == 0.5 and self.rows < 2 * FEWEST_SUMMED
        return bool(finer) and not is_a_half_mark

    def _has_odds(self, odds: int) -> bool:
        """Whether the odds against chance are this long, taking the columns as independent."""
        values = {column.number.value for column in self.comparisons}
        if len(values) < 2 or self.figures <= {Figure.CEILING}:  # several may have full marks
            return False
        return math.prod(column.odds for column in self.comparisons) >= odds

    @property
    def is_sure(self) -> bool:
        """Whether it is unlikely to be chance, in a row that has another sign."""
        return self.is_large_sum or self.is_fine_mean or self._has_odds(_RARE)

    @property
    def is_striking(self) -> bool:
        """Whether it is unlikely to be chance, even in a row that looks like any other."""
        if self.is_sum_of_many or self.is_fine_mean:
            return True
        is_of_many = all(column.count >= FEWEST_SUMMED for column in self.comparisons)
        return is_of_many and self._has_odds(_VERY_RARE)


def stands_out(number: Number, span: range, left_out: Collection[int]) -> bool:
    """Whether it is far above most of the span, in which there may be other totals."""
    others = sorted(numbers_of(number.column, span, left_out))
    if not others:
        return False
    usual = others[int(_MOST_CANDIDATES * len(others))]
    return number.value > _FAR_ABOVE * usual and number.value >= _SMALL_SUM * number.step


def is_near_the_sum(number: Number, span: range, left_out: Collection[int]) -> bool:
    """Whether it is about the span's sum, as a total is after a mark or two were changed."""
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
    sums = [column.number.value for column in _true_sums(comparisons)]
    return 2 * len(sums) >= len(comparisons) and math.prod(sums) >= _RARE


def compare(numbers: Sequence[Number], span: range, left_out: Collection[int]) -> Match | None:
    """The figures of the span that hold in every column, or None. `left_out` are rows of it."""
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
    if not shared:
        return None
    return Match(frozenset(shared), comparisons, span, frozenset(left_out))


class RunningSum:
    """Adds up one column of a block, to find the rows that are large enough to be its total."""

    def __init__(self, column: Column, known: Sequence[int]) -> None:
        """The `known` rows are looked at anyway."""
        self._column = column
        others = column.numbers.clone().scatter(known, None) if known else column.numbers
        self._most = cast(float, others.max() or 0)
        self.restart()

    def restart(self) -> None:
        self._total = 0.0
        self._largest = 0.0
        self._count = 0

    def add(self, row: int, is_counted: bool) -> None:
        """A row that a total may leave out is not counted, so that no total is missed."""
        self._count += 1
        if is_counted:
            value = self._column.number(row) or 0
            self._total += value
            self._largest = max(self._largest, value)

    def is_reached_by(self, row: int) -> bool:
        value = self._column.number(row) or 0
        return self._count > 1 and value > self._largest and value >= self._total - 0.5

    @property
    def is_out_of_reach(self) -> bool:
        """No row further down is as large, or the column never adds up to anything."""
        is_barren = self._count > _LONGEST_BARREN_RUN and self._total <= 0
        return self._total - 0.5 > self._most or is_barren
