"""Functions of several values, which leave blanks out."""

import operator
from collections.abc import Callable
from fractions import Fraction
from functools import partial, reduce

import polars as pl

from core.base import arrays
from core.base.messages import Message, msg
from core.exact.ratio import ZERO, Ratio
from core.exact.several import Across, Grouped, Several
from core.formulas.arguments import Arguments
from core.formulas.function import Function, Kept, Nodes, reads_members
from core.formulas.syntax import Node, constant, is_call_of, walk
from core.values.kinds import Kind


def _sum(args: Arguments) -> Ratio:
    values = args.several()
    _note_short(args, values, _has_blanks(values))
    return values.sum()


def _sum_of_best(args: Arguments, descending: bool) -> Ratio:
    count = args.number(0)
    is_broken = count.compare(operator.ne, count.floor())
    args.fail(is_broken, msg("the count in sum_highest() or sum_lowest() is not whole"))
    values = args.several(1)
    is_short = values.count().compare(operator.lt, count)
    if any(is_call_of(node, "count") for node in walk(args.nodes[0])):
        # A count such as `count(races) - 1` shrinks with each blank.
        _, largest_count = count.floor().num.extremes
        is_fewer = count.compare(operator.lt, Ratio.constant(largest_count))
        is_short = is_short | (is_fewer & _has_blanks(values))
    _note_short(args, values, is_short)
    return values.total_of_first(count, descending)


def _has_blanks(values: Several) -> pl.Series:
    if isinstance(values, Across):
        return reduce(operator.or_, (column.is_blank() for column in values.columns))
    assert isinstance(values, Grouped)
    owners = values.owners.filter(values.values.is_blank())
    return arrays.flags(False, values.size).scatter(owners, True)


def _note_short(args: Arguments, values: Several, is_short: pl.Series) -> None:
    """Only those with some value are noted: a sum with none is blank, and so wins nothing."""
    if is_short.any():
        has_values = values.count().compare(operator.gt, ZERO)
        args.entrants.note_short_sum(args.call, is_short & has_values & args.active)


def _trimmed_mean(args: Arguments) -> Ratio:
    cut = args.number(0)
    is_broken = cut.compare(operator.ne, cut.floor()) | cut.compare(operator.lt, ZERO)
    args.fail(is_broken, msg("the count in trimmed_mean() is not a whole number from 0"))
    return args.several(1).trimmed_mean(cut)


def check_count(name: str, node: Node) -> Message | None:
    """Faults a count that is written out, and is not 1, 2, 3 or the like."""
    count = constant(node)
    if count is not None and (count.denominator != 1 or count < 1):
        return msg("the count in {name}() must be a whole number above 0.", name=name)
    return None


def _count_of(args: Arguments) -> int:
    """The first argument, for the one entrant who is being explained."""
    return max(0, int(args.number(0)[0] or 0))


def _highest(args: Arguments) -> Kept:
    return Kept(slice(_count_of(args)), descending=True)


def _lowest(args: Arguments) -> Kept:
    return Kept(slice(_count_of(args)), descending=False)


def _middle(args: Arguments) -> Kept:
    cut = _count_of(args)
    return Kept(slice(cut, -cut if cut else None), descending=False)


def _not_dropped(kept: Callable[[Arguments], Kept], args: Arguments) -> Nodes:
    """Of equal values the earlier ones count. A blank is left out, which is not being dropped."""
    if any(map(reads_members, args.nodes[1:])):
        return args.nodes
    values: dict[Node, Fraction] = {}
    for index in range(1, len(args.nodes)):
        value = args.number(index)[0]
        if value is not None:
            values[args.nodes[index]] = value
    part, descending = kept(args)
    counted = sorted(values, key=values.__getitem__, reverse=descending)[part]
    return [node for node in args.nodes if node in counted or node not in values]


FUNCTIONS = [
    Function("sum", _sum, is_several=True),
    Function("mean", lambda args: args.several().mean(), is_several=True),
    Function("median", lambda args: args.several().median(), is_several=True),
    Function(
        "min",
        lambda args: args.several().extreme(highest=False),
        is_several=True,
        kept=lambda args: Kept(slice(1), descending=False),
    ),
    Function(
        "max",
        lambda args: args.several().extreme(highest=True),
        is_several=True,
        kept=lambda args: Kept(slice(1), descending=True),
    ),
    Function("count", lambda args: args.several().count(), is_several=True),
    Function(
        "sum_highest",
        lambda args: _sum_of_best(args, descending=True),
        takes=(Kind.NUMBER, Kind.NUMBER),
        is_several=True,
        check=lambda name, nodes: check_count(name, nodes[0]),
        used=partial(_not_dropped, _highest),
        kept=_highest,
    ),
    Function(
        "sum_lowest",
        lambda args: _sum_of_best(args, descending=False),
        takes=(Kind.NUMBER, Kind.NUMBER),
        is_several=True,
        check=lambda name, nodes: check_count(name, nodes[0]),
        used=partial(_not_dropped, _lowest),
        kept=_lowest,
    ),
    Function(
        "trimmed_mean",
        _trimmed_mean,
        takes=(Kind.NUMBER, Kind.NUMBER),
        is_several=True,
        used=partial(_not_dropped, _middle),
        kept=_middle,
    ),
]
