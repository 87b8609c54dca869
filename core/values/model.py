"""What a type of cell is, and what reading a column gives."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum

import polars as pl

from core.base.cache import Cache
from core.base.messages import Message
from core.exact.ratio import Ratio
from core.values.cells import Cells
from core.values.kinds import Kind


class State(IntEnum):
    """What a cell is. `WORD + i` is the rules' word number i."""

    NUMBER = 0
    BLANK = 1
    NOT_A_NUMBER = 2
    TOO_LONG = 3
    AMBIGUOUS = 4
    OTHER_MARK = 5
    WORD = 16


@dataclass(frozen=True, eq=False)
class Values:
    """One file's column as exact values."""

    value: Ratio
    state: pl.Series | None = None
    """None if every cell is a number or empty."""
    places: pl.Series | None = None
    """Each cell's decimal places as typed; None if there are none."""
    percent: pl.Series | None = None
    """The rows written with a % sign; None if there are none."""
    decimal_mark: str = "."
    warning: Message | None = None

    def states(self) -> pl.Series:
        return self.value.is_blank().cast(pl.UInt32) if self.state is None else self.state


@dataclass(frozen=True, eq=False)
class Context:
    """What the rules and the rest of the file say about how a column is written."""

    blank_marks: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    decimal_mark: str | None = None
    date_format: str | None = None
    separator: str = ""
    number_columns: tuple[Cells, ...] = ()
    cache: Cache = field(default_factory=Cache)


@dataclass(frozen=True, eq=False)
class ValueType:
    """A `type` of column, with all that the rest of Cutline needs to know of it."""

    name: str
    title: Message
    kind: Kind
    read: Callable[[Cells, Context], Values] | None = None
    """None for text, which stays as typed."""
    faults: Mapping[State, Message] = field(default_factory=dict)
    recognise: Callable[[Cells, Context], bool] | None = None
    """Whether an undeclared column is of this type, going by its cells."""
    is_whole: bool = False
    per_unit: int = 1
    """How many of the stored value make one in a formula: dates sort by seconds, but count days."""
