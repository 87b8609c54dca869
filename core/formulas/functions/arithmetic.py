"""Functions of one number, and the signs before one."""

from fractions import Fraction

from core.base.messages import Message, msg
from core.formulas.calculating import Arguments
from core.formulas.function import Function, Nodes, Value
from core.formulas.syntax import MAX_DECIMALS, constant
from core.values.kinds import Kind


def _round(args: Arguments) -> Value:
    return args[0].rounded(int(constant(args.nodes[1]) or 0) if args.nodes[1:] else 0)


def _check_decimals(name: str, nodes: Nodes) -> Message | None:
    places = constant(nodes[1]) if nodes[1:] else Fraction(0)
    if places is None or places.denominator != 1 or abs(places) > MAX_DECIMALS:
        return msg("the decimals of round() must be a whole number, at most 12.")
    return None


FUNCTIONS = [
    Function("+", lambda args: args[0]),
    Function("-", lambda args: -args[0]),
    Function("abs", lambda args: abs(args[0])),
    Function("ceil", lambda args: args[0].ceil()),
    Function("floor", lambda args: args[0].floor()),
    Function("round", _round, (Kind.NUMBER, Kind.NUMBER), optional=1, check=_check_decimals),
]
