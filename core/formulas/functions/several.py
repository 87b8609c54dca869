"""Functions of several values, which leave blanks out."""

import operator
from collections.abc import Callable
from dataclasses import replace
from functools import partial, reduce

import polars as pl

from core.base import arrays
from core.base.messages import Message, msg
from core.exact.ratio import ZERO, Ratio
from core.exact.several import Across, Grouped, Several
from core.formulas.calculating import Arguments
from core.formulas.function import Function, Nodes, Value, function_of, functions, reads_members
from core.formulas.syntax import Call, Node, constant, walk
from core.values.kinds import Kind


def _of_several(name: str, figure: Callable[[Several], Ratio]) -> Function:
    return Function(name, lambda args: figure(args.several()), is_several=True)


def _extreme(name: str, highest: bool) -> Function:
    function = _of_several(name, lambda values: values.extreme(highest))
    return replace(function, kept=lambda args: (slice(1), highest))


def _check_count(name: str, node: Node) -> Message | None:
    if (count := constant(node)) is not None and (count.denominator != 1 or count < 1):
        return msg("the count in {name}() must be a whole number above 0.", name=name)
    return None


def _sum_of_best(descending: bool, args: Arguments) -> Value:
    count = args[0]
    broken = count.compare(operator.ne, count.floor())
    args.fail(broken, msg("the count in sum_highest() or sum_lowest() is not whole"))
    values = args.several(1)
    is_short = values.count().compare(operator.lt, count)
    if any(isinstance(node, Call) and node.function == "count" for node in walk(args.nodes[0])):
        # A count such as `count(races) - 1` shrinks with each blank.
        is_fewer = count.compare(operator.lt, Ratio.constant(count.floor().num.extremes[1]))
        is_short = is_short | (is_fewer & _has_blanks(values))
    _note_short(args, values, is_short)
    return values.total_of_first(count, descending)


def _sum(args: Arguments) -> Value:
    values = args.several()
    _note_short(args, values, _has_blanks(values))
    return values.sum()


def _has_blanks(values: Several) -> pl.Series:
    if isinstance(values, Across):
        return reduce(operator.or_, (column.is_blank() for column in values.columns))
    assert isinstance(values, Grouped)
    owners = values.owners.filter(values.values.is_blank())
    return arrays.flags(False, values.size).scatter(owners, True)


def _note_short(args: Arguments, values: Several, is_short: pl.Series) -> None:
    """A sum with no value at all is blank, and so wins nothing."""
    if is_short.any():
        has_values = values.count().compare(operator.gt, ZERO)
        args.entrants.note_short_sum(args.call, is_short & has_values & args.active)


def _trimmed_mean(args: Arguments) -> Value:
    cut = args[0]
    is_broken = cut.compare(operator.ne, cut.floor()) | cut.compare(operator.lt, ZERO)
    args.fail(is_broken, msg("the count in trimmed_mean() is not a whole number from 0"))
    return args.several(1).trimmed_mean(cut)


def _count_of(args: Arguments) -> int:
    return max(0, int(args[0][0] or 0))


def _middle(args: Arguments) -> tuple[slice, bool]:
    return slice(_count_of(args), -_count_of(args) or None), False


def _taken(args: Arguments) -> Nodes:
    """Of equal values the earlier count. A blank is left out, which is not being dropped."""
    kept = functions()[args.call.function].kept
    if kept is None or any(map(reads_members, args.nodes[1:])):
        return args.nodes
    values = {node: args[at][0] for at, node in enumerate(args.nodes) if at}
    part, descending = kept(args)
    present = [node for node, value in values.items() if value is not None]
    counted = sorted(present, key=values.__getitem__, reverse=descending)[part]
    return [node for node in args.nodes if node in counted or node not in present]


def _best_of(name: str, descending: bool) -> Function:
    return Function(
        name,
        partial(_sum_of_best, descending),
        (Kind.NUMBER, Kind.NUMBER),
        is_several=True,
        check=lambda name, nodes: _check_count(name, nodes[0]),
        used=_taken,
        kept=lambda args: (slice(_count_of(args)), descending),
    )


def _count_back(args: Arguments) -> list[Value]:
    depth = constant(args.nodes[-1]) if args.nodes[1:] else None
    values = args.several(0, None if depth is None else -1, as_keys=True)
    return values.in_order(args.is_descending, None if depth is None else int(depth))


def _check_depth(name: str, nodes: Nodes) -> Message | None:
    """Of columns, a depth below 0 leaves out the worst few."""
    depth = constant(nodes[-1]) if nodes[1:] else None
    if depth and depth < 0 and depth.denominator == 1 and not any(map(reads_members, nodes)):
        return None
    return _check_count(name, nodes[-1]) if nodes[1:] else None


def _last_first(args: Arguments) -> list[Value]:
    return [args.entrants.sort_value(node, args.active) for node in reversed(args.nodes)]


def _check_columns(name: str, nodes: Nodes) -> Message | None:
    is_wrong = any((function := function_of(node)) and function.spreads for node in nodes)
    return msg("{name}() takes columns, not each().", name=name) if is_wrong else None


FUNCTIONS = [
    Function("sum", _sum, is_several=True),
    _of_several("mean", lambda values: values.mean()),
    _of_several("median", lambda values: values.median()),
    _extreme("min", highest=False),
    _extreme("max", highest=True),
    _of_several("count", lambda values: values.count()),
    _best_of("sum_highest", descending=True),
    _best_of("sum_lowest", descending=False),
    Function(
        "trimmed_mean",
        _trimmed_mean,
        (Kind.NUMBER, Kind.NUMBER),
        is_several=True,
        used=_taken,
        kept=_middle,
    ),
    Function("countback", _count_back, is_several=True, is_sort_key=True, check=_check_depth),
    Function("last_first", _last_first, is_several=True, is_sort_key=True, check=_check_columns),
]
