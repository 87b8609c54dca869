"""Sort keys that compare several of an entrant's results in turn."""

import operator
from fractions import Fraction

from core.base.messages import Message, msg
from core.exact.ratio import Ratio
from core.formulas.arguments import Arguments
from core.formulas.function import Function, Nodes, is_spread, reads_members
from core.formulas.functions.several import check_count
from core.formulas.help import (
    AS_SORT_KEY,
    Example,
    Help,
    Topic,
)
from core.formulas.syntax import constant
from core.formulas.value import Value
from core.values.kinds import Kind


def _depth(nodes: Nodes) -> Fraction | None:
    """The last argument of `countback`, if it is a number that says how far to compare."""
    return constant(nodes[-1]) if len(nodes) > 1 else None


def _count_back(args: Arguments) -> list[Ratio]:
    depth = _depth(args.nodes)
    if depth is None:
        return args.several(as_keys=True).in_order(args.is_descending)
    return args.several(0, -1, as_keys=True).in_order(args.is_descending, int(depth))


def _check_depth(name: str, nodes: Nodes) -> Message | None:
    """A depth below 0 leaves out the worst few. That needs columns, whose number is known."""
    depth = _depth(nodes)
    if depth is None:
        return None
    if depth < 0 and depth.denominator == 1 and not any(map(reads_members, nodes)):
        return None
    return check_count(name, nodes[-1])


def _best_first(args: Arguments) -> list[Ratio]:
    count = args.number(0)
    ordered = args.several(1, as_keys=True).in_order(args.is_descending)
    return [
        value.only(count.compare(operator.ge, Ratio.constant(turn)))
        for turn, value in enumerate(ordered, 1)
    ]


def _check_no_members(name: str, nodes: Nodes) -> Message | None:
    if any(map(reads_members, nodes[1:])):
        return msg("{name}() takes columns, not each().", name=name)
    return None


def _last_first(args: Arguments) -> list[Value]:
    return [args.entrants.sort_value(node, args.active) for node in reversed(args.nodes)]


def _check_no_spread(name: str, nodes: Nodes) -> Message | None:
    if any(map(is_spread, nodes)):
        return msg("{name}() takes columns, not each().", name=name)
    return None


_LEVEL = ("name,r1,r2,r3", "Ada,9,7,5", "Ben,9,4,8", "Cai,7,6,8")

FUNCTIONS = [
    Function(
        "countback",
        compares=_count_back,
        is_several=True,
        check=_check_depth,
        help=Help(
            Topic.TIES,
            msg("countback(values…, depth)"),
            msg(
                "A sort key that compares everyone's best value, then their second best, and so "
                "on. It stops at the depth, if you give one."
            ),
            Example("countback(r1:r3)", _LEVEL, {"Ada": "2", "Ben": "1", "Cai": "3"}, AS_SORT_KEY),
        ),
    ),
    Function(
        "best_first",
        compares=_best_first,
        takes=(Kind.NUMBER, Kind.NUMBER),
        is_several=True,
        check=_check_no_members,
        help=Help(
            Topic.TIES,
            msg("best_first(how many, values…)"),
            msg(
                "A sort key like countback() that compares only so many of the best values. How "
                "many may be a formula, and so differ between candidates."
            ),
            Example(
                "best_first(1, r1:r3)", _LEVEL, {"Ada": "1", "Ben": "1", "Cai": "3"}, AS_SORT_KEY
            ),
        ),
    ),
    Function(
        "last_first",
        compares=_last_first,
        is_several=True,
        check=_check_no_spread,
        help=Help(
            Topic.TIES,
            msg("last_first(values…)"),
            msg("A sort key that compares the last value, then the one before it, and so on."),
            Example("last_first(r1:r3)", _LEVEL, {"Ada": "3", "Ben": "2", "Cai": "1"}, AS_SORT_KEY),
        ),
    ),
]
