"""Works a formula out for many entrants at once.

Throughout, `active` is true for the entrants whose result counts. Only they can have a fault.
"""

import operator
from collections.abc import Callable

import polars as pl

from core.base import arrays
from core.base.messages import msg
from core.base.progress import checkpoint
from core.exact.ints import Operation
from core.exact.ratio import ZERO, Ratio
from core.exact.several import Across, Grouped, Several
from core.formulas import syntax as fx
from core.formulas.arguments import Arguments
from core.formulas.entrants import Entrants
from core.formulas.function import function_of, functions, is_spread, spread_parts
from core.formulas.inference import outcomes
from core.formulas.value import EVERYONE, Value, as_number, as_series, as_truth
from core.values.text import folded, folded_few, sort_values

_ARITHMETIC: dict[str, Callable[[Ratio, Ratio], Ratio]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
}
COMPARISONS: dict[str, Operation] = {
    "=": operator.eq,
    "<>": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class CallArguments(Arguments):
    """Works out a call's arguments as its function asks for them."""

    def value(self, index: int) -> Value:
        return calculate(self.nodes[index], self.entrants, self.active)

    def branch(self, index: int, is_taken: pl.Series) -> Value:
        work_out = text_as_written if self.keeps_case else calculate
        return work_out(self.nodes[index], self.entrants, self.active & is_taken)

    def several(self, first: int = 0, end: int | None = None, as_keys: bool = False) -> Several:
        columns: list[Ratio] = []
        of_members: list[Grouped] = []
        for node in self.nodes[first:end]:
            if is_spread(node):
                of_members.append(member_values(node, self.entrants, self.active, as_keys))
            elif as_keys:
                columns.append(as_number(self.entrants.sort_value(node, self.active)))
            else:
                columns.append(as_number(calculate(node, self.entrants, self.active)))
        return _stacked(of_members, columns) if of_members else Across(columns)


def calculate(node: fx.Node, entrants: Entrants, active: pl.Series = EVERYONE) -> Value:
    """The value of a formula that is bound and checked, or of a part of one."""
    if isinstance(node, fx.Chain):
        return _chain(node, entrants, active)
    if isinstance(node, fx.Call):
        function = functions()[node.function]
        assert function.calculate, "a sort key and each() have no single value"
        return function.calculate(CallArguments(entrants, node, active))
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
    function = function_of(node)
    assert isinstance(node, fx.Call) and function and function.calculate
    return as_series(function.calculate(CallArguments(entrants, node, active, keeps_case=True)))


def sort_values_of(
    node: fx.Node, descending: bool, entrants: Entrants, active: pl.Series = EVERYONE
) -> list[Value]:
    """What a whole sort key compares, in turn."""
    function = function_of(node)
    if isinstance(node, fx.Call) and function and function.compares:
        return list(function.compares(CallArguments(entrants, node, active, descending)))
    return [entrants.sort_value(node, active)]


def member_values(
    each: fx.Node, entrants: Entrants, active: pl.Series = EVERYONE, as_keys: bool = False
) -> Grouped:
    """The values that a call of `each` stands for."""
    value, condition = spread_parts(each)
    return entrants.members(value, condition, active, as_keys)


def _stacked(of_members: list[Grouped], columns: list[Ratio]) -> Grouped:
    """One long column of the members' values and of the entrants' own."""
    size = of_members[0].size
    parts = list(of_members)
    for column in columns:
        parts.append(Grouped(column.stretched(size), arrays.indices(size), size))
    values = Ratio.concat([part.values for part in parts])
    return Grouped(values, arrays.join(part.owners for part in parts), size)


def _chain(chain: fx.Chain, entrants: Entrants, active: pl.Series) -> Value:
    """Applies the operators from left to right."""
    left = calculate(chain.args[0], entrants, active)
    for sign, operand in zip(chain.operators, chain.args[1:], strict=True):
        checkpoint()
        right = calculate(operand, entrants, active)
        if sign in COMPARISONS:
            if not isinstance(left, Ratio):
                refuse_joined_teams(chain, entrants, active)
            left = compare(chain, left, right, entrants)
        elif sign == "and":
            left = as_truth(left) & as_truth(right)
        elif sign == "or":
            left = as_truth(left) | as_truth(right)
        else:
            if sign == "/":
                _check_divisor(as_number(left), as_number(right), entrants, active)
            left = _ARITHMETIC[sign](as_number(left), as_number(right))
    return left


def _check_divisor(dividend: Ratio, divisor: Ratio, entrants: Entrants, active: pl.Series) -> None:
    is_zero = divisor.compare(operator.eq, ZERO)
    if is_zero.any():
        entrants.fail(is_zero & ~dividend.is_blank() & active, msg("it divides by zero"))


def refuse_joined_teams(comparison: fx.Chain, entrants: Entrants, active: pl.Series) -> None:
    """Only a bare `team()` beside = or <> is compared team by team. Elsewhere it is one text."""
    is_equality = comparison.operators[0] in ("=", "<>")
    sides = (side for side in comparison.args if not (is_equality and fx.is_call_of(side, "team")))
    if not any(fx.is_call_of(leaf, "team") for side in sides for leaf in outcomes(side)):
        return
    for second_teams in entrants.teams_by_seat()[1:2]:
        why = msg("there are several teams to compare. Ask for one, as in team() = 'A'")
        entrants.fail(second_teams.is_not_null() & active, why)


def compare(comparison: fx.Chain, left: Value, right: Value, entrants: Entrants) -> pl.Series:
    [sign] = comparison.operators
    if isinstance(left, Ratio):
        return left.compare(COMPARISONS[sign], as_number(right))
    right = as_series(right)
    if sign == "=":
        return _is_same_text(comparison, left, right, entrants)
    if sign == "<>":
        return ~_is_same_text(comparison, left, right, entrants)
    if left.dtype == pl.String:
        count = len(left)
        in_alphabet = sort_values(arrays.join([left, right]), entrants.alphabet)
        left = in_alphabet[:count]
        right = in_alphabet[count:]
    return as_truth(COMPARISONS[sign](left, right))


def _is_same_text(
    comparison: fx.Chain, left: pl.Series, right: pl.Series, entrants: Entrants
) -> pl.Series:
    """A column that holds 0071 also equals '71', and `team()` equals each of several teams."""
    is_same = left == right
    for side, opposite in zip(comparison.args, (right, left), strict=True):
        spelling = entrants.other_spelling(side)
        if spelling is not None:
            is_same = is_same | (spelling == opposite)
        if fx.is_call_of(side, "team") and len(by_seat := entrants.teams_by_seat()) > 1:
            for names in by_seat:
                is_named = folded_few(names.fill_null("")) == opposite
                is_same = is_same | (is_named & names.is_not_null())
    return is_same
