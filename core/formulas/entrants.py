"""What a formula can ask about those for whom it is worked out. `standings.rows` answers."""

from collections.abc import Callable
from fractions import Fraction
from typing import Protocol

import polars as pl

from core.base.messages import Message
from core.exact.ratio import Ratio
from core.exact.several import Grouped
from core.formulas import syntax as fx
from core.formulas.value import Value
from core.values.kinds import Alphabet


class Entrants(Protocol):
    """Those for whom a formula is worked out. Each method gives a value for each of them.

    An `active` mask is true for those whose result counts. Only they can have a fault.
    """

    alphabet: Alphabet
    blank_marks: tuple[str, ...]

    def read(self, node: fx.ColumnRef | fx.ScoreRef) -> Value:
        """A column or a score. Text is folded, so that comparing it ignores letter case."""

    def text_of(self, node: fx.Ref) -> pl.Series:
        """A text column or score with its letter case, and '' for a blank."""

    def sort_value(self, node: fx.Node, active: pl.Series) -> Value:
        """A part of a formula as a sort key has it: a calculation is rounded."""

    def other_spelling(self, node: fx.Node) -> pl.Series | None:
        """For a column with padded numbers such as 0071: its text without the padding."""

    def blank_cells(self, column: str) -> pl.Series | None:
        """Which cells of a column of numbers or dates are blank. None for a text column."""

    def maximum(self, column: str) -> Fraction | None:
        """What a column's marks are out of, if anything says."""

    def row_numbers(self) -> Ratio: ...

    def group_sizes(self) -> Ratio: ...

    def ranked_counts(self) -> Ratio:
        """How many of each entrant's group are ranked."""

    def ranks(self) -> Ratio: ...

    def tie_sizes(self) -> Ratio: ...

    def sharers(self, place: fx.Node) -> Ratio | None:
        """If `place` is a rank in style 2.5: how many share each entrant's place."""

    def bands(self) -> pl.Series: ...

    def teams(self) -> pl.Series:
        """Each entrant's team, or ''. Several are joined into one text."""

    def teams_by_seat(self) -> list[pl.Series]:
        """Their first teams, then their second, and so on. Null where they have no more."""

    def lots(self, seed: str) -> Ratio:
        """Each entrant's place in the draw."""

    def members(
        self, value: fx.Node | None, condition: fx.Node | None, active: pl.Series, as_key: bool
    ) -> Grouped:
        """The values of their members who meet the condition."""

    def goals(self, is_own: bool) -> Ratio:
        """For members who are a side of a match: what they scored, or else conceded."""

    def opponents(self, score: str) -> Ratio:
        """For members who are a side of a match: the other side's value of a score."""

    def over_group(
        self, call: fx.Call, figure: Callable[[Grouped], Ratio], active: pl.Series
    ) -> Ratio:
        """A figure of the values that the call's argument has in each entrant's group."""

    def leniencies(self, call: fx.Call, active: pl.Series) -> Ratio:
        """For readings: how much higher each one's reader marks than the other readers do."""

    def note_short_sum(self, call: fx.Call, mask: pl.Series) -> None:
        """Note for whom a sum has some values, but fewer than it should add."""

    def fail(self, mask: pl.Series, why: Message) -> None:
        """Note that the formula cannot be worked out for some of them."""
