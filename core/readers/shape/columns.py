"""What a sample shows of each column, before it is known which rows are candidates."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property

import polars as pl

from core.base import arrays
from core.readers.purposes.headers import says_id, says_name, says_whole_name
from core.readers.purposes.samples import SERIAL, is_a_moment, is_serial
from core.readers.shape.header import is_figure
from core.values.cells import Cells
from core.values.number import lenient_numbers

MOST_GAPS = 20_000
"""With more empty cells than this, a column is one that need not be filled. Every gap makes
a suspect, so more would find summaries in gappier tables, and take longer."""
_SAMPLE = 200
"""How many rows from the middle describe a column. More is steadier, and slower on wide sheets."""
_NUMBER = re.compile(r"[-+−]?[\d., \u00a0\u202f]*\d ?%?")
_UNIT = r"^[^\w+−.,-]|[^\d%]{1,5}$"
"""A unit before or after a number, such as $ or kg."""
_CLOCK = r"^(?:([0-9]{1,6}):)?([0-9]{1,6}):([0-5][0-9](?:[.,][0-9]{1,9})?)$"
_PAGE = 64
"""How many cells are fetched at once. More suits runs of suspects, and less scattered ones."""
_SERIAL_REACH = 7
"""How many rows of a page break the numbering is followed across. More reaches unrelated ids."""
_LARGEST = 1e30
"""Larger numbers are compared with nothing, so that no float overflows."""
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
    return text.isdecimal() or bool(_NUMBER.fullmatch(text))


def names_a_class(text: str) -> bool:
    """Whether the text is like 7A, Class 7A or 2학년."""
    return text[:1].isdigit() or any(_CLASS.fullmatch(word) for word in text.split())


def _pattern(text: str) -> str:
    """The text with 0 for each number, which is the same for 7A and 10A, or for two dates."""
    return _DIGITS.sub("0", text)


@dataclass(frozen=True, eq=False)
class Column:
    """A column, and some of the filled cells from its middle."""

    cells: Cells
    sample: list[str]
    holds: Holds
    _pages: dict[int, list[str]] = field(default_factory=dict, repr=False)
    _number_pages: dict[int, list[float | None]] = field(default_factory=dict, repr=False)

    def text(self, row: int) -> str:
        """A cell, or '' outside the table. Polars is slow to give one, so a page is fetched."""
        if row < 0:
            return ""
        number, offset = divmod(row, _PAGE)
        if number not in self._pages:
            values = self.cells.values.slice(number * _PAGE, _PAGE).to_list()
            self._pages[number] = ["" if value is None else str(value) for value in values]
        page = self._pages[number]
        return page[offset] if offset < len(page) else ""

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
    def is_usually_times(self) -> bool:
        return 2 * sum(bool(re.match(_CLOCK, text)) for text in self.sample) > len(self.sample)

    @cached_property
    def is_usually_moments(self) -> bool:
        with_times = (text for text in self.sample if ":" in text)
        return 2 * sum(map(is_a_moment, with_times)) > len(self.sample)

    @cached_property
    def is_usually_amounts(self) -> bool:
        """Whether most cells are numbers with one and the same unit."""
        if self.is_usually_numbers:
            return False
        amounts = [text for text in self.sample if is_number(re.sub(_UNIT, "", text))]
        units = Counter("".join(re.findall(_UNIT, text)) for text in amounts)
        return 2 * max(units.values(), default=0) > len(self.sample)

    def has_a_number(self, text: str) -> bool:
        """Whether a cell of this column has a plain number, or the usual time or amount."""
        if self.is_usually_numbers:
            return is_number(text)
        if self.is_usually_times:
            return bool(re.match(_CLOCK, text))
        return is_number(re.sub(_UNIT, "", text))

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
        near = (self.text(row + step * distance) for distance in range(1, _SERIAL_REACH + 1))
        return next((text for text in near if re.fullmatch(SERIAL, text)), "")

    @cached_property
    def numbers(self) -> pl.Series:
        """Floats will do, as they only tell a total from a candidate and enter no result."""
        values = self.cells.values
        if values.dtype.is_integer():
            return values.cast(pl.Float64)
        numbers = self._read_numbers()
        return arrays.null_unless(numbers, numbers.abs() < _LARGEST)

    @cached_property
    def has_negatives(self) -> bool:
        return bool((self.numbers < 0).any())

    def numbers_in(self, span: range) -> list[float | None]:
        """The numbers in a short span, with None for other cells. These too come by the page."""
        numbers: list[float | None] = []
        for page in range(span.start // _PAGE, (span.stop - 1) // _PAGE + 1):
            first = page * _PAGE
            numbers += self._number_page(page)[max(0, span.start - first) : span.stop - first]
        return numbers

    def number(self, row: int) -> float | None:
        return self._number_page(row // _PAGE)[row % _PAGE]

    def _number_page(self, page: int) -> list[float | None]:
        if page not in self._number_pages:
            self._number_pages[page] = self.numbers.slice(page * _PAGE, _PAGE).to_list()
        return self._number_pages[page]

    def _read_numbers(self) -> pl.Series:
        values = self.cells.values
        if self.is_usually_times:
            return _seconds(values)
        if self.is_usually_amounts:
            return _numbers_as_spelt(replace(self.cells, values=values.str.replace_all(_UNIT, "")))
        numbers = values.cast(pl.Float64, strict=False)
        if numbers.null_count() > values.null_count():
            unread = values.filter(numbers.is_null())
            if unread.str.contains(r"\d").any():
                return _numbers_as_spelt(self.cells)
        return numbers


def _numbers_as_spelt(cells: Cells) -> pl.Series:
    """The cells as floats. This is slower than a cast, but it reads 8,5 and 1 200."""
    exact = lenient_numbers(cells).value
    unit = exact.unit or 1
    if unit > _LARGEST:
        return cells.values.cast(pl.Float64, strict=False)
    return exact.num.strings().cast(pl.Float64) / float(unit)


def _seconds(times: pl.Series) -> pl.Series:
    parts = times.str.replace(",", ".").str.extract_groups(_CLOCK).struct.unnest()
    hours, minutes, seconds = (part.cast(pl.Float64) for part in parts)
    return hours.fill_null(0) * 3_600 + minutes * 60 + seconds


def _is_numbering(sample: Sequence[str]) -> bool:
    """Whether the cells count up. A long footer's labels may stand among them, and be more."""
    numbers = [text for text in sample if re.fullmatch(SERIAL, text)]
    if not is_serial(numbers):
        return False
    are_bare = not any(text[0].isalpha() for text in numbers)
    if are_bare or sample[0] in numbers:
        return 3 * len(numbers) >= len(sample)
    return 3 * len(numbers) > 2 * len(sample)


def _are_names(header: str, sample: Sequence[str]) -> bool:
    """Whether cells that count up are names all the same, as teams called T1 and T2 are."""
    return says_name(header) and not all(map(is_figure, sample))


def _holds(header: str, sample: Sequence[str], may_be_numbering: bool) -> Holds:
    if says_id(header):
        return Holds.IDS
    if may_be_numbering and _is_numbering(sample) and not _are_names(header, sample):
        return Holds.IDS
    if all(map(str.isdecimal, sample)):  # the usual column of marks needs no patterns
        return Holds.TEXT if says_name(header) else Holds.MARKS
    counts = Counter(sample).items()
    if 2 * sum(count for text, count in counts if _CLASS.fullmatch(text)) > len(sample):
        return Holds.CLASSES
    figures = sum(count for text, count in counts if re.match(r"\W?\d", text))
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
    for index, (cells, values) in enumerate(zip(columns, _sampled(columns, count), strict=True)):
        sample = [str(value) for value in values if value is not None]
        may_be_numbering = index == 0 and len(columns) > 1
        holds = _holds(cells.header, sample, may_be_numbering)
        described.append(Column(cells, sample, holds))
    return described
