"""What is taken from a workbook's file, before any formula is parsed."""

import datetime as dt
import math
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from core.readers.sheet_formulas.tree import ErrorValue, Stored

Raw = float | str | bool | ErrorValue
FIRST_DAY = dt.datetime(1899, 12, 30)
"""A date is the number of days since this one, unless the workbook names another."""


class Written(NamedTuple):
    """A formula without its equals sign, and the cell that it was written for."""

    text: str
    row: int
    column: int
    is_array: bool = False


class Spill(NamedTuple):
    """One formula that fills several cells."""

    text: str
    rows: range
    columns: range


@dataclass
class SheetCells:
    """One sheet, by column and then by row."""

    values: dict[int, dict[int, Raw]] = field(default_factory=lambda: defaultdict(dict))
    formulas: dict[int, dict[int, str | Written]] = field(default_factory=lambda: defaultdict(dict))
    """Plain text is an ordinary formula that was written for its own cell."""
    spills: dict[int, dict[int, Spill]] = field(default_factory=lambda: defaultdict(dict))

    def add_spill(self, spill: Spill) -> None:
        """Call it once the values are known, as only the filled cells are noted."""
        for column in filter(spill.columns.__contains__, self.values):
            filled = self.values[column]
            rows = spill.rows if len(spill.rows) < len(filled) else filled
            for row in rows:
                if row in filled and row in spill.rows:
                    self.spills[column][row] = spill


class NamedTable(NamedTuple):
    """A range that a formula can read as Marks[Total]."""

    name: str
    sheet: str
    rows: range
    """With its header and its totals."""
    left: int
    headers: Sequence[str]
    header_rows: int
    total_rows: int


@dataclass(frozen=True)
class Parts:
    """A workbook. A sheet is read when it is first asked for."""

    sheet_names: Sequence[str]
    cells_of: Callable[[str], SheetCells]
    names: Mapping[tuple[str | None, str], Written]
    """By their sheet, which is None for the whole workbook's, and their name in lower case."""
    tables: Sequence[NamedTable] = ()
    calculates_as_shown: bool = False
    is_case_sensitive: bool = False


@lru_cache(maxsize=2**16)
def exact(number: float) -> Decimal | ErrorValue:
    """The shortest digits that give this float: 8.7, which Excel writes as 8.6999999999999993."""
    if not math.isfinite(number):
        return ErrorValue("#NUM!")
    return Decimal(repr(number + 0.0).removesuffix(".0"))


def as_stored(value: Raw | None) -> Stored:
    return exact(value) if isinstance(value, float) else value


def day_number(moment: dt.datetime, first_day: dt.datetime = FIRST_DAY) -> float:
    return (moment.replace(tzinfo=None) - first_day) / dt.timedelta(days=1)
