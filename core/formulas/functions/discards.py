"""Functions for a series in which the worst results are discarded."""

import operator
from dataclasses import replace

import polars as pl

from core.base.messages import Message, msg
from core.exact.ratio import Ratio
from core.exact.several import Across
from core.formulas.calculating import Arguments
from core.formulas.function import Function, Nodes, Value, reads_members
from core.formulas.syntax import ColumnRef
from core.values.kinds import Kind
from core.values.race import is_discarded


def _is_bracketed(args: Arguments, at: int) -> pl.Series:
    column = args.nodes[at]
    assert isinstance(column, ColumnRef)
    return is_discarded(args.entrants.read(replace(column, as_typed=True)))


def _bracketed(args: Arguments) -> Value:
    """Only their number is taken from the sheet, so they must be the highest for it to agree."""
    discarded = []
    kept = []
    for at in range(len(args.nodes)):
        points, is_bracketed = args[at], _is_bracketed(args, at)
        discarded.append(points.only(is_bracketed))
        kept.append(points.only(~is_bracketed))
    best_discarded = Across(discarded).extreme(highest=False)
    worst_kept = Across(kept).extreme(highest=True)
    is_wrong = best_discarded.compare(operator.lt, worst_kept)
    args.fail(is_wrong, msg("a result in brackets is better than one that is kept"))
    return Across(discarded).count()


def _check_cells(name: str, nodes: Nodes) -> Message | None:
    if all(isinstance(node, ColumnRef) for node in nodes):
        return None
    return msg("{name}() takes the names of columns.", name=name)


def _best_first(args: Arguments) -> list[Value]:
    count = args[0]
    ordered = args.several(1, as_keys=True).in_order(args.is_descending)
    return [
        value.only(count.compare(operator.ge, Ratio.constant(turn)))
        for turn, value in enumerate(ordered, 1)
    ]


def _check_columns(name: str, nodes: Nodes) -> Message | None:
    if any(map(reads_members, nodes[1:])):
        return msg("{name}() takes columns, not each().", name=name)
    return None


FUNCTIONS = [
    Function("bracketed", _bracketed, is_several=True, is_figure=True, check=_check_cells),
    Function(
        "best_first",
        _best_first,
        (Kind.NUMBER, Kind.NUMBER),
        is_several=True,
        is_sort_key=True,
        check=_check_columns,
    ),
]
