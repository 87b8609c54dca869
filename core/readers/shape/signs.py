"""What can be seen of one row, beside the others. `rows` decides what that adds up to."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from functools import cached_property

import polars as pl

from core.base import arrays
from core.exact.several import Grouped
from core.readers.purposes.headers import says_id, says_name, says_whole_name
from core.readers.purposes.samples import SERIAL, is_serial
from core.readers.shape.header import is_figure
from core.readers.shape.labels import ANY_LABEL
from core.values.cells import Cells
from core.values.model import Values
from core.values.number import lenient_numbers

_SAMPLE = 200
_MOST_SUSPECTS = 20_000
_MOST_COMPARED = 200_000
"""In a longer table, only rows with some other sign have their figures compared."""
_NO_NAME = re.compile(r"[\d:_]")


class Figure(Enum):
    """What a row's figure can be of the other rows' figures."""

    SUM = auto()
    MEAN = auto()
    STATISTIC = auto()
    """The least, the greatest, the median, the deviation or the count."""
    CEILING = auto()
    VARIED = auto()
    """The others differ. Where they do not, any of them is their mean."""


class Holds(Enum):
    """What most of a column's cells are."""

    IDS = auto()
    MARKS = auto()
    TEXT = auto()


@dataclass(frozen=True, eq=False)
class Column:
    """A column, and what a sample of it shows."""

    cells: Cells
    sample: list[str]
    holds: Holds
    is_filled: bool
    """Nearly every row has it."""

    @cached_property
    def numbers(self) -> Values:
        return lenient_numbers(self.cells)

    def text(self, row: int) -> str:
        is_inside = 0 <= row < len(self.cells.values)
        return "" if not is_inside or (value := self.cells.values[row]) is None else str(value)

    def next_id(self, row: int, step: int) -> str:
        """The nearest id above or below, past any page break."""
        near = (self.text(row + step * distance) for distance in range(1, 8))
        return next((text for text in near if re.fullmatch(SERIAL, text)), "")


def _describe(columns: Sequence[Cells], count: int) -> Iterator[Column]:
    is_after_text = False
    for at, cells in enumerate(columns):
        middle = cells.values.slice(max(0, count // 2 - _SAMPLE // 2), _SAMPLE)
        sample = middle.drop_nulls().cast(pl.String).to_list()
        figures = sum(bool(re.match(r"\W?\d", text)) for text in sample)
        is_first = at == 0 and len(columns) > 1 and not is_after_text
        if says_id(cells.header) or (is_first and is_serial(sample)):
            holds = Holds.IDS
        elif 2 * figures >= len(sample) and not says_name(cells.header):
            holds = Holds.MARKS
        else:
            holds, is_after_text = Holds.TEXT, True
        gaps = cells.values.null_count()
        # A small class may have more rows in its footer than it has pupils.
        is_most = 2 * gaps <= count or (says_whole_name(cells.header) and count - gaps > 1)
        yield Column(cells, sample, holds, is_most and gaps <= 12 + count // 10)


class Signs:
    """A table's rows, looked at one by one."""

    def __init__(self, columns: Sequence[Cells], count: int) -> None:
        self.count, self.columns = count, list(_describe(columns, count))
        self.marks = [c for c in self.columns if c.holds is Holds.MARKS and c.sample]
        texts = [c for c in self.columns if c.holds is Holds.TEXT]
        self._named = next((c for c in texts if says_name(c.cells.header)), None)
        self._identity = [c for c in self.columns if c.holds is not Holds.MARKS and c.is_filled]
        self._name = self._named or next(iter(texts), None)

    def cells(self, row: int) -> list[str]:
        return [column.text(row) for column in self.columns]

    def words(self, row: int) -> list[str]:
        return [text for text in self.cells(row) if any(map(str.isalpha, text))]

    def label(self, row: int) -> str:
        """The row's name or, if it has none, its first word."""
        return self._own_name(row) or next(iter(self.words(row)), "")

    def suspects(self) -> set[int]:
        """The rows with a label, a header's name, or an empty cell where the others have one."""
        found: set[int] = set()
        waiting: pl.Series | None = None
        for column in filter(None, [self._named, *self.columns]):
            values = arrays.take(column.cells.values, waiting)
            if values.dtype == pl.String:
                names = [column.cells.header, *column.cells.aliases]
                hits = values.str.contains(ANY_LABEL)
                for name in names:
                    hits |= values == name
                found.update(hits.arg_true() if waiting is None else waiting.filter(hits))
            empty = values.is_null().arg_true()
            waiting = empty if waiting is None else waiting.gather(empty)
            if not len(waiting):
                break
        empty_marks = [column.cells.values.is_null() for column in self.marks]
        if empty_marks and all(column.cells.values.has_nulls() for column in self.marks):
            found.update(
                pl.select(pl.all_horizontal(empty_marks)).to_series().arg_true()[:_MOST_SUSPECTS]
            )
        for column in self._identity:
            values = column.cells.values
            is_odd = values.is_null()
            if values.dtype == pl.String and column.holds is Holds.IDS:
                is_odd |= values.str.contains(r"^\D*$|\s")
            if 2 * is_odd.sum() <= self.count:
                found.update(is_odd.arg_true()[:_MOST_SUSPECTS])
        return found

    def _fills(self, column: Column, row: int) -> bool:
        text = column.text(row)
        if column.holds is Holds.TEXT:
            return bool(text) and not is_figure(text)
        is_usually_figures = 2 * sum(map(is_figure, column.sample)) > len(column.sample)
        return bool(text) and (is_figure(text) or not is_usually_figures)

    def lacks_cells(self, row: int) -> bool:
        """It lacks its name, its id, or most of the other texts that the rows have."""
        lacking = [column for column in self._identity if not self._fills(column, row)]
        is_key = any(column is self._name or column.holds is Holds.IDS for column in lacking)
        return is_key or 2 * len(lacking) > len(self._identity)

    def is_nobody(self, row: int) -> bool:
        """It has neither the name that the others have, nor an id."""
        ids = (column.text(row) for column in self.columns if column.holds is Holds.IDS)
        is_nameless = self._named in self._identity and not self._own_name(row)
        return is_nameless and not any(re.search(r"\d", text) for text in ids)

    def _own_name(self, row: int) -> str:
        name = self._named.text(row) if self._named else ""
        return name if any(map(str.isalpha, name)) else ""

    def has_no_marks(self, row: int) -> bool:
        """Its marks are all empty, text, or dates where the others have numbers."""

        def is_mark(column: Column) -> bool:
            shape = re.sub(r"\d+", "0", text := column.text(row))
            is_usual = sum(re.sub(r"\d+", "0", other) == shape for other in column.sample) > 1
            is_number = re.fullmatch(r"[-+−]?[\d.,]+ ?%?", text) is not None
            return is_number or (is_usual and "0" in shape)

        return bool(self.marks) and not any(map(is_mark, self.marks))

    def is_id_in_step(self, row: int) -> bool:
        """It has an id that is like the others' and is its own; and a name, if that is a number."""
        is_nameless = self._name and not self._fills(self._name, row)
        for column in (c for c in self.columns if c.holds is Holds.IDS and c.text(row)):
            mine = column.text(row)
            if is_nameless and (self._named or is_figure(mine)):
                continue
            if is_serial(column.sample):
                above, below = (column.next_id(row, step) for step in (-1, 1))
                pairs = ([above, mine], [mine, below])
                if any(all(pair) and is_serial(pair) for pair in pairs):
                    return True
            elif sum(re.sub(r"\d", "0", t) == re.sub(r"\d", "0", mine) for t in column.sample) > 1:
                is_own = column.sample.count(mine) <= 1
                if is_own and re.search(r"\d", mine):
                    return True
        return False

    def is_unlike_a_name(self, row: int) -> bool:
        """Its label has a digit, a colon or a line to sign on, and the others' have not."""
        others = self._name.sample if self._name else []
        is_usual = 2 * sum(bool(_NO_NAME.search(text)) for text in others) > len(others)
        return bool(_NO_NAME.search(self.label(row))) and bool(others) and not is_usual

    def numbers_the_columns(self, row: int) -> bool:
        cells = [text for text in self.cells(row) if text]
        is_run = len(cells) > 2 and cells == [str(n + 1) for n in range(len(cells))]
        return is_run and self._name is not None and is_figure(self._name.text(row))

    def figures(self, row: int) -> list[tuple[Column, Fraction]]:
        pairs = ((c, c.numbers.value[row]) for c in self.marks if is_figure(c.text(row)))
        return [(column, value) for column, value in pairs if value is not None]

    def can_compare(self) -> bool:
        return self.count * len(self.marks) <= _MOST_COMPARED

    def borne_out(self, row: int, others: range, left_out: Collection[int]) -> set[Figure]:
        """What all of the row's figures are of those of the other rows."""
        rows = pl.int_range(others.start, others.stop, dtype=pl.UInt32, eager=True)
        rows = rows.filter(~rows.is_in([row, *left_out]))
        found, weak = None, {Figure.SUM, Figure.MEAN}
        for column, mine in self.figures(row):
            kinds = _kinds(column.numbers, row, mine, rows)
            if Figure.STATISTIC not in kinds:  # 0 + 0 + 7 is only the highest
                weak.discard(Figure.SUM)
            if Figure.VARIED in kinds:
                weak.discard(Figure.MEAN)
            found = kinds if found is None else found & kinds
            if not found - {Figure.VARIED}:
                break
        return (found or set()) - weak - {Figure.VARIED}


def _kinds(numbers: Values, row: int, mine: Fraction, rows: pl.Series) -> set[Figure]:
    rest = numbers.value.gather(rows)
    rest = rest.gather((~rest.is_blank()).arg_true())
    if not (count := len(rest)):
        return set()
    total = Grouped(rest, arrays.repeat(0, count, pl.UInt32), 1).total()[0] or Fraction(0)
    least, most = (Fraction(value, rest.unit or 1) for value in rest.num.extremes)
    slack = Fraction(1, 2) / Fraction(10) ** (0 if numbers.places is None else numbers.places[row])
    statistics = [least, most, Fraction(count)]
    if count <= 2_000:
        values = sorted(value or Fraction(0) for value in rest.fractions())
        statistics.append((values[count // 2] + values[(count - 1) // 2]) / 2)
        squares = sum((value - total / count) ** 2 for value in values)
        low, high = max(mine - slack, Fraction(0)) ** 2, (mine + slack) ** 2
        if any(n and low <= squares / n <= high for n in (count, count - 1)):
            statistics.append(mine)

    holds = {
        Figure.SUM: count > 1 and abs(mine - total) <= slack,
        Figure.MEAN: abs(mine - total / count) <= slack,
        Figure.VARIED: least < most,
        Figure.STATISTIC: mine in statistics,
        Figure.CEILING: mine >= most and mine > 0,
    }
    return {kind for kind, is_so in holds.items() if is_so}
