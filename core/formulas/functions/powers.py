"""Powers and square roots."""

import operator
from collections.abc import Callable
from fractions import Fraction

from core.base import arrays
from core.base.messages import msg
from core.base.progress import checkpoint
from core.exact import powers
from core.exact.ints import common_length
from core.exact.ratio import BLANK, ZERO, Ratio
from core.formulas.arguments import Arguments
from core.formulas.function import Function
from core.formulas.help import Example, Help, Topic
from core.formulas.syntax import MAX_DECIMALS
from core.values.kinds import Kind


def _for_each_distinct(work: Callable[..., Fraction | None], *operands: Ratio) -> Ratio:
    """Calls `work` once for each distinct row of operands. A blank operand gives a blank."""
    count = common_length(*map(len, operands))
    if not count:
        return BLANK.stretched(0)
    columns = [operand.stretched(count) for operand in operands]
    firsts = arrays.firsts_alike(column.sortable() for column in columns)
    distinct = firsts.unique().sort()
    results = []
    for values in zip(*(column.gather(distinct).fractions() for column in columns), strict=True):
        checkpoint()
        results.append(None if None in values else work(*values))
    return Ratio.of(results).simplified().gather(distinct.search_sorted(firsts))


def _square_root(args: Arguments) -> Ratio:
    value = args.number(0)
    is_negative = value.compare(operator.lt, ZERO)
    args.fail(is_negative, msg("a negative number has no square root"))
    return _for_each_distinct(
        lambda number: powers.square_root(number, MAX_DECIMALS), value.only(~is_negative)
    )


def _power_unless_too_large(base: Fraction, exponent: Fraction) -> Fraction | None:
    try:
        return powers.power(base, exponent, MAX_DECIMALS)
    except powers.TooLarge:
        return None


def _power(args: Arguments) -> Ratio:
    base = args.number(0)
    exponent = args.number(1)
    is_unreal = base.compare(operator.lt, ZERO) & exponent.compare(operator.ne, exponent.floor())
    args.fail(is_unreal, msg("a negative number can only be raised to a whole power"))
    is_infinite = base.compare(operator.eq, ZERO) & exponent.compare(operator.lt, ZERO)
    args.fail(is_infinite, msg("it divides by zero"))
    has_result = ~(is_unreal | is_infinite | exponent.is_blank() | base.is_blank())
    result = _for_each_distinct(_power_unless_too_large, base.only(has_result), exponent)
    args.fail(has_result & result.is_blank(), msg("the power has too many digits"))
    return result


FUNCTIONS = [
    Function(
        "power",
        _power,
        takes=(Kind.NUMBER, Kind.NUMBER),
        help=Help(
            Topic.NUMBERS,
            msg("power(value, exponent)"),
            msg(
                "The value to that power, as ^ gives it in a spreadsheet. It is exact for a whole "
                "exponent from -100 to 100, and else rounded to 12 decimals."
            ),
            Example(
                "power(metres, 1.5)", ("name,metres", "Ada,4", "Ben,9"), {"Ada": "8", "Ben": "27"}
            ),
        ),
    ),
    Function(
        "sqrt",
        _square_root,
        help=Help(
            Topic.NUMBERS,
            msg("sqrt(value)"),
            msg("The square root, rounded to 12 decimals."),
            Example(
                "10 * sqrt(mark)", ("name,mark", "Ada,81", "Ben,49"), {"Ada": "90", "Ben": "70"}
            ),
        ),
    ),
]
