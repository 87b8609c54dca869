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
from core.formulas.help import (
    ROUNDS,
    WITH_BLANKS,
    Example,
    Help,
    Topic,
)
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


def _at_place(descending: bool, args: Arguments) -> Ratio:
    """The value at the place that the last argument gives. Equal values have a place each."""
    one = Ratio.constant(1)
    place = args.number(-1)
    is_broken = place.compare(operator.ne, place.floor()) | place.compare(operator.lt, one)
    args.fail(is_broken, msg("the place in large() or small() is not a whole number from 1"))
    values = args.several(0, -1)
    before = values.total_of_first(place - one, descending)
    value = values.total_of_first(place, descending) - before
    return value.only(values.count().compare(operator.ge, place) & ~is_broken)


def _kept_at_place(descending: bool, args: Arguments) -> Kept:
    place = max(1, int(args.number(-1)[0] or 1))
    return Kept(slice(place - 1, place), descending)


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


_JUDGES = ("name,j1,j2,j3,j4", "Ada,8,7,10,2", "Ben,5,9,7,7")
_WITH_A_GAP = ("name,r1,r2,r3", "Ada,8,6,10", "Ben,5,,7")

FUNCTIONS = [
    Function(
        "sum",
        _sum,
        is_several=True,
        help=Help(
            Topic.SEVERAL,
            msg("sum(values…)"),
            msg(
                "Adds the values up. Name them one by one, or as a range of columns such as r1:r3."
            ),
            Example("sum(r1:r3)", ROUNDS, {"Ada": "24", "Ben": "21"}),
        ),
    ),
    Function(
        "mean",
        lambda args: args.several().mean(),
        is_several=True,
        help=Help(
            Topic.SEVERAL,
            msg("mean(values…)"),
            msg("The average of the values. A blank that is left out does not pull it down."),
            Example("mean(r1:r3)", _WITH_A_GAP, {"Ada": "8", "Ben": "6"}, WITH_BLANKS),
        ),
    ),
    Function(
        "median",
        lambda args: args.several().median(),
        is_several=True,
        help=Help(
            Topic.SEVERAL,
            msg("median(values…)"),
            msg("The middle value, or halfway between the two in the middle."),
            Example("median(r1:r3)", ROUNDS, {"Ada": "8", "Ben": "7"}),
        ),
    ),
    Function(
        "min",
        lambda args: args.several().extreme(highest=False),
        is_several=True,
        kept=lambda args: Kept(slice(1), descending=False),
        help=Help(
            Topic.SEVERAL,
            msg("min(values…)"),
            msg("The lowest of the values."),
            Example("min(r1:r3)", ROUNDS, {"Ada": "6", "Ben": "5"}),
        ),
    ),
    Function(
        "max",
        lambda args: args.several().extreme(highest=True),
        is_several=True,
        kept=lambda args: Kept(slice(1), descending=True),
        help=Help(
            Topic.SEVERAL,
            msg("max(values…)"),
            msg("The highest of the values."),
            Example("max(r1:r3)", ROUNDS, {"Ada": "10", "Ben": "9"}),
        ),
    ),
    Function(
        "large",
        partial(_at_place, True),
        takes=(Kind.NUMBER, Kind.NUMBER),
        is_several=True,
        ends_with_one=True,
        check=lambda name, nodes: check_count(name, nodes[-1]),
        kept=partial(_kept_at_place, True),
        help=Help(
            Topic.SEVERAL,
            msg("large(values…, place)"),
            msg(
                "The value at that place from the highest: 2 gives the second highest. It is "
                "blank if there are fewer values."
            ),
            Example("large(j1:j4, 2)", _JUDGES, {"Ada": "8", "Ben": "7"}),
        ),
    ),
    Function(
        "small",
        partial(_at_place, False),
        takes=(Kind.NUMBER, Kind.NUMBER),
        is_several=True,
        ends_with_one=True,
        check=lambda name, nodes: check_count(name, nodes[-1]),
        kept=partial(_kept_at_place, False),
        help=Help(
            Topic.SEVERAL,
            msg("small(values…, place)"),
            msg(
                "The value at that place from the lowest: 2 gives the second lowest. It is "
                "blank if there are fewer values."
            ),
            Example("small(j1:j4, 2)", _JUDGES, {"Ada": "7", "Ben": "7"}),
        ),
    ),
    Function(
        "count",
        lambda args: args.several().count(),
        is_several=True,
        help=Help(
            Topic.SEVERAL,
            msg("count(values…)"),
            msg("How many of the values are not blank."),
            Example("count(r1:r3)", _WITH_A_GAP, {"Ada": "3", "Ben": "2"}, WITH_BLANKS),
        ),
    ),
    Function(
        "sum_highest",
        lambda args: _sum_of_best(args, descending=True),
        takes=(Kind.NUMBER, Kind.NUMBER),
        is_several=True,
        check=lambda name, nodes: check_count(name, nodes[0]),
        used=partial(_not_dropped, _highest),
        kept=_highest,
        help=Help(
            Topic.SEVERAL,
            msg("sum_highest(how many, values…)"),
            msg("Adds up only the highest values, as in “the best two rounds count”."),
            Example("sum_highest(2, r1:r3)", ROUNDS, {"Ada": "18", "Ben": "16"}),
        ),
    ),
    Function(
        "sum_lowest",
        lambda args: _sum_of_best(args, descending=False),
        takes=(Kind.NUMBER, Kind.NUMBER),
        is_several=True,
        check=lambda name, nodes: check_count(name, nodes[0]),
        used=partial(_not_dropped, _lowest),
        kept=_lowest,
        help=Help(
            Topic.SEVERAL,
            msg("sum_lowest(how many, values…)"),
            msg("Adds up only the lowest values, for times, places or penalty points."),
            Example("sum_lowest(2, r1:r3)", ROUNDS, {"Ada": "14", "Ben": "12"}),
        ),
    ),
    Function(
        "trimmed_mean",
        _trimmed_mean,
        takes=(Kind.NUMBER, Kind.NUMBER),
        is_several=True,
        used=partial(_not_dropped, _middle),
        kept=_middle,
        help=Help(
            Topic.SEVERAL,
            msg("trimmed_mean(how many, values…)"),
            msg(
                "The average without that many of the highest values and that many of the lowest, "
                "as with judges' marks."
            ),
            Example("trimmed_mean(1, j1:j4)", _JUDGES, {"Ada": "7.5", "Ben": "7"}),
        ),
    ),
]
