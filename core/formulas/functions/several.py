"""Functions of several values, which leave blanks out."""

import operator
from collections.abc import Callable
from functools import partial

from core.base.messages import Message, msg
from core.exact.ratio import Ratio
from core.exact.several import Across, Several
from core.formulas.calculating import Arguments
from core.formulas.function import Function, Nodes, Value
from core.formulas.syntax import Node, constant
from core.values.kinds import Kind


def _of_several(name: str, figure: Callable[[Several], Ratio]) -> Function:
    return Function(name, lambda args: figure(args.several()), is_several=True)


def _check_count(name: str, node: Node) -> Message | None:
    if (count := constant(node)) is not None and (count.denominator != 1 or count < 1):
        return msg("the count in {name}() must be a whole number above 0.", name=name)
    return None


def _sum_of_best(descending: bool, args: Arguments) -> Value:
    count = args[0]
    broken = count.compare(operator.ne, count.floor())
    args.fail(broken, msg("the count in sum_highest() or sum_lowest() is not whole"))
    return args.several(1).total_of_first(count, descending)


def _best_taken(descending: bool, args: Arguments) -> Nodes:
    """Of equal values the earlier count. A blank is left out, which is not being dropped."""
    values = {node: args[at][0] for at, node in enumerate(args.nodes) if at}
    present = [node for node, value in values.items() if value is not None]
    dropped = sorted(present, key=values.__getitem__, reverse=descending)[
        max(0, int(args[0][0] or 0)) :
    ]
    return [node for node in args.nodes if node not in dropped]


def _best_of(name: str, descending: bool) -> Function:
    return Function(
        name,
        partial(_sum_of_best, descending),
        (Kind.NUMBER, Kind.NUMBER),
        is_several=True,
        check=lambda name, nodes: _check_count(name, nodes[0]),
        used=partial(_best_taken, descending),
    )


def _count_back(args: Arguments) -> list[Value]:
    depth = constant(args.nodes[-1]) if args.nodes[1:] else None
    values = [args.as_sort_key(at) for at in range(len(args.nodes) - (depth is not None))]
    return Across(values).in_order(args.is_descending)[: None if depth is None else int(depth)]


FUNCTIONS = [
    _of_several("sum", lambda values: values.total()),
    _of_several("mean", lambda values: values.mean()),
    _of_several("min", lambda values: values.extreme(highest=False)),
    _of_several("max", lambda values: values.extreme(highest=True)),
    _of_several("count", lambda values: values.count()),
    _best_of("sum_highest", descending=True),
    _best_of("sum_lowest", descending=False),
    Function(
        "countback",
        _count_back,
        is_several=True,
        is_sort_key=True,
        check=lambda name, nodes: _check_count(name, nodes[-1]) if nodes[1:] else None,
    ),
]
