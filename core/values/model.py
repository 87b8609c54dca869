"""What a type of cell is, and what reading a column gives."""

from collections.abc import Callable, Mapping
from dataclasses import field
from enum import IntEnum
from fractions import Fraction

import polars as pl

from core.base.cache import Cache
from core.base.frozen import Frozen
from core.base.messages import Message
from core.exact.ratio import Ratio
from core.values.cells import Cells
from core.values.guards import unguarded
from core.values.kinds import Kind
from core.values.text import folded


class State(IntEnum):
    """What a cell is. `WORD + i` is the rules' word number i."""

    NUMBER = 0
    BLANK = 1
    NOT_A_NUMBER = 2
    TOO_LONG = 3
    AMBIGUOUS = 4
    OTHER_MARK = 5
    OTHER_UNIT = 6
    TIME = 7
    DATE = 8
    NO_WINNER = 9
    WORD = 16


class Values(Frozen):
    """One file's column as exact values."""

    value: Ratio
    state: pl.Series | None = None
    """None if every cell is a number or empty."""
    places: pl.Series | None = None
    """Each cell's decimal places as typed; None if there are none."""
    percent: pl.Series | None = None
    """The rows written with a % sign; None if there are none."""
    decimal_mark: str = "."
    affixes: tuple[str, str] = ("", "")
    """What stands before and after every number, such as a currency sign or a unit."""
    local: Ratio | None = None
    """For moments with a zone: as their own clocks showed them, which is what a day means."""
    maybe_thousands: pl.Series | None = None
    """The rows with a decimal mark, if in every one it could split thousands instead."""
    is_mark_needed: bool = False
    """Some cell of the file can only be read with this decimal mark."""
    gaps: pl.Series | None = None
    """True for a time such as +1:08.2, whose value is as yet only the gap; None if none is."""

    def states(self) -> pl.Series:
        return self.value.is_blank().cast(pl.UInt32) if self.state is None else self.state


class Context(Frozen):
    """What the rules and the rest of the file say about how a column is written."""

    blank_marks: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    decimal_mark: str | None = None
    date_format: str | None = None
    is_percent_points: bool = False
    separator: str = ""
    number_columns: tuple[Cells, ...] = ()
    cache: Cache = field(default_factory=Cache)

    def special_states(self, text: pl.Series) -> pl.Series:
        """`BLANK` or a word's state for the texts that the rules name; else null."""
        states = dict.fromkeys(self.blank_marks, int(State.BLANK))
        states |= {word: State.WORD + number for number, word in enumerate(self.words)}
        names = folded(unguarded(pl.Series(list(states), dtype=pl.String))).fill_null("")
        by_name = dict(zip(names, states.values(), strict=True))
        return folded(text).replace_strict(by_name, default=None, return_dtype=pl.UInt32)


class ValueType(Frozen):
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
    spell: Callable[[Fraction], str] | None = None
    """Writes a value as a cell would hold it, if that is not as a plain number."""
    per_unit: int = 1
    """How many of the stored value make one in a formula: dates sort by seconds, but count days."""
