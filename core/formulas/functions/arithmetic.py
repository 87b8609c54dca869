"""Functions of one or two numbers, and the signs before one."""

import operator
from fractions import Fraction

from core.base.messages import Message, msg
from core.exact.ratio import ZERO, Ratio
from core.formulas.calculating import Arguments
from core.formulas.function import Function, Nodes, Value
from core.formulas.syntax import MAX_DECIMALS, ColumnRef, constant
from core.values.kinds import Kind


def _round(args: Arguments) -> Value:
    return args[0].rounded(int(constant(args.nodes[1]) or 0) if args.nodes[1:] else 0)


def _check_decimals(name: str, nodes: Nodes) -> Message | None:
    places = constant(nodes[1]) if nodes[1:] else Fraction(0)
    if places is None or places.denominator != 1 or abs(places) > MAX_DECIMALS:
        return msg("the decimals of round() must be a whole number, at most 12.")
    return None


def _mod(args: Arguments) -> Value:
    """The result has the divisor's sign."""
    value, divisor = args[0], args[1]
    args.fail(divisor.compare(operator.eq, ZERO) & ~value.is_blank(), msg("it divides by zero"))
    return value - divisor * (value / divisor).floor()


def _percent(args: Arguments) -> Value:
    column = args.nodes[0]
    assert isinstance(column, ColumnRef)
    value, most = args[0], args.entrants.maximum(column.name)
    if not most:
        why = msg("nothing says what “{name}” is out of: give the column a max", name=column.name)
        args.fail(~value.is_blank(), why)
    return value * Ratio.constant(100 / most if most else None)


def _check_column(name: str, nodes: Nodes) -> Message | None:
    return None if isinstance(nodes[0], ColumnRef) else msg("percent() takes a column.")


FUNCTIONS = [
    Function("mod", _mod, (Kind.NUMBER, Kind.NUMBER)),
    Function("percent", _percent, maps_ranges=True, check=_check_column),
    Function("+", lambda args: args[0]),
    Function("-", lambda args: -args[0]),
    Function("abs", lambda args: abs(args[0])),
    Function("ceil", lambda args: args[0].ceil()),
    Function("floor", lambda args: args[0].floor()),
    Function("round", _round, (Kind.NUMBER, Kind.NUMBER), optional=1, check=_check_decimals),
]
