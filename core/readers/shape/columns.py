"""What a sample shows of each column, before it is known which rows are candidates."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

import polars as pl

from core.base import arrays
from core.readers.purposes.headers import says_id, says_name, says_whole_name
from core.readers.purposes.samples import SERIAL, is_serial
from core.readers.shape.header import is_figure
from core.values.cells import Cells
from core.values.number import lenient_numbers

MOST_GAPS = 20_000
"""With more empty cells than this, a column is one that need not be filled."""
_SAMPLE = 200
_NUMBER = re.compile(r"[-+−]?[\d., \u00a0\u202f]*\d ?%?")
_CLASS = re.compile(r"\d\d?(?:[-./ ]?[A-ZА-ЯЁ반班組]|[a-fа-е])")
_DIGITS = re.compile(r"\d+")


class Holds(Enum):
    """What most of a column's cells are."""

    IDS = auto()
    MARKS = auto()
    CLASSES = auto()
    """Such as 7A, which begin as marks do."""
    TEXT = auto()


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def _pattern(text: str) -> str:
    """The same for 7A and 10A, and for two dates."""
    return _DIGITS.sub("0", text)


@dataclass(frozen=True, eq=False)
class Column:
    """A column, and some of the filled cells from its middle."""

    cells: Cells
    sample: list[str]
    holds: Holds

    def text(self, row: int) -> str:
        if not 0 <= row < len(self.cells.values):
            return ""
        value = self.cells.values[row]
        return "" if value is None else str(value)

    @cached_property
    def is_usually_filled(self) -> bool:
        """Only the gaps between its cells count, as a footer may be longer than the class."""
        values = self.cells.values
        if not values.has_nulls():
            return True
        if values.count() < 2 or values.null_count() > MOST_GAPS:
            return False
        filled = values.is_not_null().arg_true()
        if len(filled) > 2:
            filled = filled[:-1]  # the last may be a signature, below the footer
        first, last = arrays.extremes(filled)
        gaps = last + 1 - first - len(filled)
        return gaps <= len(filled)

    @cached_property
    def is_usually_figures(self) -> bool:
        return 2 * sum(map(is_figure, self.sample)) > len(self.sample)

    @cached_property
    def is_usually_numbers(self) -> bool:
        return 2 * sum(map(is_number, self.sample)) >= len(self.sample)

    @cached_property
    def is_mostly_distinct(self) -> bool:
        return 3 * len(set(self.sample)) > 2 * len(self.sample)

    @cached_property
    def counts_rows(self) -> bool:
        """Whether it numbers the rows from 1, and so changes when one is put in."""
        first = self.cells.values.head(_SAMPLE).drop_nulls().cast(pl.String).to_list()
        return is_serial(first) and bool({"1", "1."} & set(first))

    @cached_property
    def _patterns(self) -> Counter[str]:
        return Counter(map(_pattern, self.sample))

    @cached_property
    def usually_has_digits(self) -> bool:
        with_digits = sum(count for pattern, count in self._patterns.items() if "0" in pattern)
        return 4 * with_digits > len(self.sample)

    @cached_property
    def has_ids_in_figures(self) -> bool:
        """Labels and page numbers may stand in the same column, and outnumber a small class."""
        return 4 * sum(map(is_figure, self.sample)) > len(self.sample)

    @cached_property
    def usually_has_spaces(self) -> bool:
        return 2 * sum(" " in text for text in self.sample) > len(self.sample)

    def has_usual_digits(self, text: str) -> bool:
        """Whether the text has digits, and other cells are written in the same way."""
        pattern = _pattern(text)
        return "0" in pattern and self._patterns[pattern] > 1

    def nearest_serial(self, row: int, step: int) -> str:
        """The nearest number above or below, past any page break."""
        near = (self.text(row + step * distance) for distance in range(1, 8))
        return next((text for text in near if re.fullmatch(SERIAL, text)), "")

    @cached_property
    def numbers(self) -> pl.Series:
        """Floats will do, as they only tell a total from a candidate and enter no result."""
        values = self.cells.values
        numbers = values.cast(pl.Float64, strict=False)
        if values.dtype.is_integer():
            return numbers
        if numbers.null_count() > values.null_count():
            unread = values.filter(numbers.is_null())
            if unread.str.contains(r"\d").any():
                return self._numbers_as_spelt()
        return arrays.null_unless(numbers, numbers.is_finite())

    def _numbers_as_spelt(self) -> pl.Series:
        """Slower, but it reads 8,5 and 1 200."""
        exact = lenient_numbers(self.cells).value
        return exact.num.strings().cast(pl.Float64) / float(exact.unit or 1)


def _is_numbering(sample: Sequence[str]) -> bool:
    """The labels of a long footer may stand in the same column."""
    numbers = [text for text in sample if re.fullmatch(SERIAL, text)]
    return 3 * len(numbers) >= len(sample) and is_serial(numbers)


def _holds(header: str, sample: Sequence[str], may_be_numbering: bool) -> Holds:
    if says_id(header) or (may_be_numbering and _is_numbering(sample)):
        return Holds.IDS
    if 2 * sum(bool(_CLASS.fullmatch(text)) for text in sample) > len(sample):
        return Holds.CLASSES
    figures = sum(bool(re.match(r"\W?\d", text)) for text in sample)
    if 2 * figures >= len(sample) and not says_name(header):
        return Holds.MARKS
    return Holds.TEXT


def _sampled(columns: Sequence[Cells], count: int) -> list[list[object]]:
    """Rows from the middle. If a header says where the names are, only rows with one."""
    start = max(0, count // 2 - _SAMPLE // 2)
    middles = [cells.values.slice(start, _SAMPLE) for cells in columns]
    for cells, names in zip(columns, middles, strict=True):
        if says_whole_name(cells.header) and 1 < names.count() < len(names):
            is_named = names.is_not_null()
            return [middle.filter(is_named).to_list() for middle in middles]
    return [middle.to_list() for middle in middles]


def describe(columns: Sequence[Cells], count: int) -> list[Column]:
    described = []
    for at, (cells, values) in enumerate(zip(columns, _sampled(columns, count), strict=True)):
        sample = [str(value) for value in values if value is not None]
        holds = _holds(cells.header, sample, may_be_numbering=at == 0 and len(columns) > 1)
        described.append(Column(cells, sample, holds))
    return described
