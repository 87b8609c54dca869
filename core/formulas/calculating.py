"""Works a formula out for many entrants at once."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Protocol

import polars as pl

from core.base import arrays
from core.base.messages import Message, msg
from core.base.progress import checkpoint
from core.exact.ints import Operation, common_length
from core.exact.ratio import ZERO, Ratio
from core.exact.several import Across, Grouped, Several
from core.formulas import syntax as fx
from core.formulas.function import Value, function_of, functions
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

    def sharers(self, place: fx.Node) -> Ratio | None:
        """If it is a rank in style 2.5: how many share each one's place."""

    def bands(self) -> pl.Series: ...

    def teams(self) -> pl.Series: ...

    def text_of(self, node: fx.Ref) -> pl.Series:
        """A text column or score with its letter case, and '' for a blank."""

    def maximum(self, column: str) -> Fraction | None: ...

    def lots(self, seed: str) -> Ratio:
        """Each one's place in the draw."""

    def members(
        self, value: fx.Node | None, condition: fx.Node | None, active: pl.Series, as_key: bool
    ) -> Grouped:
        """The values of their members who meet the condition."""

    def goals(self, is_own: bool) -> Ratio:
        """For members who are a side of a match: what they scored, or conceded."""

    def opponents(self, score: str) -> Value: ...

    def note_short_sum(self, call: fx.Call, mask: pl.Series) -> None:
        """Note for whom a sum has some values, but fewer than it should add."""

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
    keeps_case: bool = False
    """The call gives the text of a score, which is shown as it was written."""

    @property
    def nodes(self) -> tuple[fx.Node, ...]:
        return self.call.args

    def __getitem__(self, at: int) -> Value:
        return calculate(self.call.args[at], self.entrants, self.active)

    def where(self, at: int, mask: pl.Series) -> Value:
        """An argument that counts only for some: a branch not taken cannot fail."""
        work = text_as_written if self.keeps_case else calculate
        return work(self.call.args[at], self.entrants, self.active & mask)

    def several(self, first: int = 0, end: int | None = None, as_keys: bool = False) -> Several:
        """Some arguments' values. `as_keys` has calculations rounded as in a sort key."""
        parts: list[Ratio | Grouped] = []
        for node in self.call.args[first:end]:  # a comprehension would deepen the stack
            if (function := function_of(node)) and function.spreads:
                value, condition, *_ = *node.children, None
                parts.append(self.entrants.members(value, condition, self.active, as_keys))
            elif as_keys:
                parts.append(self.entrants.sort_value(node, self.active))
            else:
                parts.append(calculate(node, self.entrants, self.active))
        return _together(parts)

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


def text_as_written(node: fx.Node, entrants: Entrants, active: pl.Series = EVERYONE) -> pl.Series:
    """Like `calculate`, for a formula that gives text, but with its letter case."""
    if isinstance(node, fx.Text):
        return pl.Series([node.value.strip()])
    if isinstance(node, fx.Ref):
        return entrants.text_of(node)
    assert isinstance(node, fx.Call)
    args = Arguments(entrants, node, active, keeps_case=True)
    found: pl.Series = functions()[node.function].calculate(args)
    return found


def _together(parts: list[Ratio | Grouped]) -> Several:
    long = [part for part in parts if isinstance(part, Grouped)]
    columns = [part for part in parts if isinstance(part, Ratio)]
    if not long:
        return Across(columns)
    size = long[0].size
    long += [Grouped(one.stretched(size), arrays.indices(size), size) for one in columns]
    values = Ratio.concat([one.values for one in long])
    return Grouped(values, arrays.join(one.owners for one in long), size)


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
