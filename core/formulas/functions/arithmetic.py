"""Functions of one or two numbers, and the signs before one."""

import operator
from fractions import Fraction

from core.base.messages import Message, msg
from core.exact.ratio import BLANK, ZERO, Ratio
from core.formulas.arguments import Arguments
from core.formulas.function import Function, Nodes
from core.formulas.syntax import MAX_DECIMALS, ColumnRef, constant
from core.values.kinds import Kind


def _decimals(nodes: Nodes) -> Fraction | None:
    """The second argument of `round`, which is 0 if left out. None if it is no plain number."""
    return constant(nodes[1]) if len(nodes) > 1 else Fraction(0)


def _round(args: Arguments) -> Ratio:
    return args.number(0).rounded(int(_decimals(args.nodes) or 0))


def _check_decimals(name: str, nodes: Nodes) -> Message | None:
    decimals = _decimals(nodes)
    if decimals is None or decimals.denominator != 1 or abs(decimals) > MAX_DECIMALS:
        return msg("the decimals of round() must be a whole number, at most 12.")
    return None


def _mod(args: Arguments) -> Ratio:
    """The result has the divisor's sign."""
    value = args.number(0)
    divisor = args.number(1)
    args.fail(divisor.compare(operator.eq, ZERO) & ~value.is_blank(), msg("it divides by zero"))
    return value - divisor * (value / divisor).floor()


def _percent(args: Arguments) -> Ratio:
    column = args.nodes[0]
    assert isinstance(column, ColumnRef)
    mark = args.number(0)
    maximum = args.entrants.maximum(column.name)
    if maximum:
        return mark * Ratio.constant(100 / maximum)
    why = msg("nothing says what “{name}” is out of: give the column a max", name=column.name)
    args.fail(~mark.is_blank(), why)
    return mark * BLANK


def _check_column(name: str, nodes: Nodes) -> Message | None:
    return None if isinstance(nodes[0], ColumnRef) else msg("percent() takes a column.")


FUNCTIONS = [
    Function("round", _round, takes=(Kind.NUMBER, Kind.NUMBER), optional=1, check=_check_decimals),
    Function("ceil", lambda args: args.number(0).ceil()),
    Function("floor", lambda args: args.number(0).floor()),
    Function("abs", lambda args: abs(args.number(0))),
    Function("mod", _mod, takes=(Kind.NUMBER, Kind.NUMBER)),
    Function("percent", _percent, maps_ranges=True, check=_check_column),
    Function("+", lambda args: args.number(0)),
    Function("-", lambda args: -args.number(0)),
]
