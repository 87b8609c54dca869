"""Sort keys that compare several of an entrant's results in turn."""

import operator
from fractions import Fraction

from core.base.messages import Message, msg
from core.exact.ratio import Ratio
from core.formulas.arguments import Arguments
from core.formulas.function import Function, Nodes, is_spread, reads_members
from core.formulas.functions.several import check_count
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


FUNCTIONS = [
    Function("countback", compares=_count_back, is_several=True, check=_check_depth),
    Function(
        "best_first",
        compares=_best_first,
        takes=(Kind.NUMBER, Kind.NUMBER),
        is_several=True,
        check=_check_no_members,
    ),
    Function("last_first", compares=_last_first, is_several=True, check=_check_no_spread),
]
