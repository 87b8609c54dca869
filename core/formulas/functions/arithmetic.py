"""Functions of one or two numbers, and the signs before one."""

import operator
from collections.abc import Callable
from fractions import Fraction
from functools import partial

from core.base.messages import Message, msg
from core.exact.ratio import BLANK, ZERO, Ratio
from core.formulas.arguments import Arguments
from core.formulas.function import Function, Nodes
from core.formulas.help import (
    ROUNDS,
    SCORE_RULES,
    Example,
    Help,
    Setting,
    Topic,
)
from core.formulas.syntax import MAX_DECIMALS, ColumnRef, constant
from core.values.kinds import Kind


def _decimals(nodes: Nodes) -> Fraction | None:
    """The second argument of `round`, which is 0 if left out. None if it is no plain number."""
    return constant(nodes[1]) if len(nodes) > 1 else Fraction(0)


def _round(way: Callable[[Ratio, int], Ratio], args: Arguments) -> Ratio:
    return way(args.number(0), int(_decimals(args.nodes) or 0))


def _check_decimals(name: str, nodes: Nodes) -> Message | None:
    decimals = _decimals(nodes)
    if decimals is None or decimals.denominator != 1 or abs(decimals) > MAX_DECIMALS:
        return msg("the decimals of {name}() must be a whole number, at most 12.", name=name)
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


_MARKS = ("name,mark", "Ada,7.25", "Ben,6.81")
_OUT_OF_20 = Setting(
    msg("As a score, with the test out of 20:"),
    SCORE_RULES + 'column = [{ name = "test", max = 20 }]',
)

FUNCTIONS = [
    Function(
        "round",
        partial(_round, Ratio.rounded),
        takes=(Kind.NUMBER, Kind.NUMBER),
        optional=1,
        check=_check_decimals,
        help=Help(
            Topic.NUMBERS,
            msg("round(value, decimals)"),
            msg(
                "Rounds to that many decimals, or to a whole number if you leave them out. A half "
                "goes away from zero."
            ),
            Example("round(mark, 1)", _MARKS, {"Ada": "7.3", "Ben": "6.8"}),
        ),
    ),
    Function(
        "rounddown",
        partial(_round, Ratio.rounded_down),
        takes=(Kind.NUMBER, Kind.NUMBER),
        optional=1,
        check=_check_decimals,
        help=Help(
            Topic.NUMBERS,
            msg("rounddown(value, decimals)"),
            msg("Rounds toward zero: the further decimals are cut off."),
            Example("rounddown(mark, 1)", _MARKS, {"Ada": "7.2", "Ben": "6.8"}),
        ),
    ),
    Function(
        "roundup",
        partial(_round, Ratio.rounded_up),
        takes=(Kind.NUMBER, Kind.NUMBER),
        optional=1,
        check=_check_decimals,
        help=Help(
            Topic.NUMBERS,
            msg("roundup(value, decimals)"),
            msg("Rounds away from zero, however small the further decimals are."),
            Example("roundup(mark, 1)", _MARKS, {"Ada": "7.3", "Ben": "6.9"}),
        ),
    ),
    Function(
        "ceil",
        lambda args: args.number(0).ceil(),
        help=Help(
            Topic.NUMBERS,
            msg("ceil(value)"),
            msg("Rounds up to a whole number."),
            Example("ceil(mark)", _MARKS, {"Ada": "8", "Ben": "7"}),
        ),
    ),
    Function(
        "floor",
        lambda args: args.number(0).floor(),
        help=Help(
            Topic.NUMBERS,
            msg("floor(value)"),
            msg("Rounds down to a whole number."),
            Example("floor(mark)", _MARKS, {"Ada": "7", "Ben": "6"}),
        ),
    ),
    Function(
        "abs",
        lambda args: abs(args.number(0)),
        help=Help(
            Topic.NUMBERS,
            msg("abs(value)"),
            msg("The value without its minus sign. Use it for how far apart two marks are."),
            Example("abs(r1 - r2)", ROUNDS, {"Ada": "2", "Ben": "4"}),
        ),
    ),
    Function(
        "mod",
        _mod,
        takes=(Kind.NUMBER, Kind.NUMBER),
        help=Help(
            Topic.NUMBERS,
            msg("mod(value, divisor)"),
            msg("What is left over when the value is divided by the divisor."),
            Example("mod(r1, 3)", ("name,r1", "Ada,8", "Ben,6"), {"Ada": "2", "Ben": "0"}),
        ),
    ),
    Function(
        "percent",
        _percent,
        maps_ranges=True,
        check=_check_column,
        help=Help(
            Topic.NUMBERS,
            msg("percent(column)"),
            msg(
                "A mark as a percentage of its column's maximum. It takes a range too, as in "
                "mean(percent(r1:r3))."
            ),
            Example(
                "percent(test)",
                ("name,test", "Ada,17", "Ben,12"),
                {"Ada": "85", "Ben": "60"},
                _OUT_OF_20,
            ),
        ),
    ),
    Function("+", lambda args: args.number(0), help=None),
    Function("-", lambda args: -args.number(0), help=None),
]
