"""Works a formula out for many entrants at once."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import polars as pl

from core.base import arrays
from core.base.messages import Message, msg
from core.base.progress import checkpoint
from core.exact.ints import Operation, common_length
from core.exact.ratio import ZERO, Ratio
from core.exact.several import Across, Grouped
from core.formulas import syntax as fx
from core.formulas.function import Value, functions
from core.values.kinds import Alphabet
from core.values.text import folded, sort_values

EVERYONE = pl.Series([True])
_OPERATORS: dict[str, Operation] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "and": operator.and_,
    "or": operator.or_,
    "=": operator.eq,
    "<>": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class Entrants(Protocol):
    """Those for whom a formula is worked out. Each method gives a value for each of them."""

    alphabet: Alphabet
    blank_marks: tuple[str, ...]

    def read(self, node: fx.ColumnRef | fx.ScoreRef) -> Value: ...

    def sort_value(self, node: fx.Node, active: pl.Series) -> Value:
        """A part of a formula as a sort key has it: a calculation is rounded."""

    def other_spelling(self, node: fx.Node) -> pl.Series | None:
        """For a column with padded numbers such as 0071: its text without the padding."""

    def blank_cells(self, column: str) -> pl.Series | None:
        """None for a text column."""

    def row_numbers(self) -> Ratio: ...

    def group_sizes(self) -> Ratio: ...

    def ranked_counts(self) -> Ratio: ...

    def ranks(self) -> Ratio: ...

    def tie_sizes(self) -> Ratio: ...

    def bands(self) -> pl.Series: ...

    def over_group(
        self, call: fx.Call, figure: Callable[[Grouped], Ratio], active: pl.Series
    ) -> Ratio: ...

    def fail(self, mask: pl.Series, why: Message) -> None:
        """Note that the formula cannot be worked out for some of them."""


@dataclass(frozen=True, eq=False)
class Arguments:
    """One call, as its function sees it. `args[n]` works out an argument."""

    entrants: Entrants
    call: fx.Call
    active: pl.Series
    is_descending: bool = False
    """The direction, if the call is a whole sort key."""

    @property
    def nodes(self) -> tuple[fx.Node, ...]:
        return self.call.args

    def __getitem__(self, at: int) -> Value:
        return calculate(self.call.args[at], self.entrants, self.active)

    def where(self, at: int, mask: pl.Series) -> Value:
        """An argument that counts only for some: a branch not taken cannot fail."""
        return calculate(self.call.args[at], self.entrants, self.active & mask)

    def as_sort_key(self, at: int) -> Value:
        return self.entrants.sort_value(self.call.args[at], self.active)

    def several(self, first: int = 0) -> Across:
        columns = []
        for node in self.call.args[first:]:  # a comprehension would deepen the stack
            columns.append(calculate(node, self.entrants, self.active))
        return Across(columns)

    def over_group(self, figure: Callable[[Grouped], Ratio]) -> Ratio:
        return self.entrants.over_group(self.call, figure, self.active)

    def fail(self, mask: pl.Series, why: Message) -> None:
        self.entrants.fail(mask & self.active, why)


def calculate(node: fx.Node, entrants: Entrants, active: pl.Series = EVERYONE) -> Value:
    """`active` is true for those whose result counts. A value of length 1 is everyone's."""
    if isinstance(node, fx.Chain):
        return _chain(node, entrants, active)
    if isinstance(node, fx.Call):
        return functions()[node.function].calculate(Arguments(entrants, node, active))
    if isinstance(node, fx.Number):
        return Ratio.constant(node.value)
    if isinstance(node, fx.Text):
        return folded(pl.Series([node.value]))
    assert isinstance(node, fx.ColumnRef | fx.ScoreRef)
    return entrants.read(node)


def sort_values_of(
    node: fx.Node, descending: bool, entrants: Entrants, active: pl.Series = EVERYONE
) -> list[Value]:
    """What a whole sort key compares, in turn."""
    if isinstance(node, fx.Call) and (function := functions()[node.function]).is_sort_key:
        return list(function.calculate(Arguments(entrants, node, active, descending)))
    return [entrants.sort_value(node, active)]


def _chain(node: fx.Chain, entrants: Entrants, active: pl.Series) -> Value:
    result = calculate(node.args[0], entrants, active)
    for sign, arg in zip(node.operators, node.args[1:], strict=True):
        checkpoint()
        other = calculate(arg, entrants, active)
        if sign == "/" and (is_zero := other.compare(operator.eq, ZERO)).any():
            entrants.fail(is_zero & ~result.is_blank() & active, msg("it divides by zero"))
        if sign in ("=", "<>") and not isinstance(other, Ratio):
            is_equal = _is_same_text(node, result, other, entrants)
            result = is_equal if sign == "=" else ~is_equal
        elif sign in fx.COMPARISONS:
            result = compare(result, sign, other, entrants.alphabet)
        else:
            result = _OPERATORS[sign](result, other)
    return result


def _is_same_text(node: fx.Chain, left: Value, right: Value, entrants: Entrants) -> pl.Series:
    found: pl.Series = left == right
    for side, other in zip(node.args, (right, left), strict=True):
        if (spelling := entrants.other_spelling(side)) is not None:
            found = found | (spelling == other)
    return found


def compare(left: Value, sign: str, right: Value, alphabet: Alphabet) -> pl.Series:
    if isinstance(left, Ratio):
        return left.compare(_OPERATORS[sign], right)
    if left.dtype == pl.String and sign not in ("=", "<>"):
        both = sort_values(arrays.join([left, right]), alphabet)
        left, right = both[: len(left)], both[len(left) :]
    result: pl.Series = _OPERATORS[sign](left, right)
    return result


def choose(test: pl.Series, yes: Value, no: Value) -> Value:
    if isinstance(yes, Ratio):
        return yes.where(test, no)
    length = common_length(len(test), len(yes), len(no))
    yes, test, no = (arrays.stretch(one, length) for one in (yes, test, no))
    return yes.zip_with(test, no)
