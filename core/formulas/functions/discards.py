"""Functions for a series of races in which the worst results are discarded."""

import operator
from dataclasses import replace

import polars as pl

from core.base.messages import Message, msg
from core.exact.ratio import Ratio
from core.exact.several import Across
from core.formulas.arguments import Arguments
from core.formulas.function import Function, Nodes
from core.formulas.help import (
    SCORE_RULES,
    Example,
    Help,
    Setting,
    Topic,
)
from core.formulas.syntax import ColumnRef
from core.formulas.value import as_series
from core.values.race import is_discarded


def _is_bracketed(args: Arguments, index: int) -> pl.Series:
    column = args.nodes[index]
    assert isinstance(column, ColumnRef)
    return is_discarded(as_series(args.entrants.read(replace(column, as_typed=True))))


def _bracketed(args: Arguments) -> Ratio:
    """How many results the sheet has in brackets.

    The rules then discard that many of the highest. So the total would differ from the sheet's
    if a bracketed result were not among the highest, which is a fault.
    """
    discarded = []
    kept = []
    for index in range(len(args.nodes)):
        points = args.number(index)
        is_bracketed = _is_bracketed(args, index)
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


_WITH_RACES = Setting(
    msg("As a score, with columns of race results:"),
    SCORE_RULES + 'column = [{ name = "r1", type = "race" }, { name = "r2", type = "race" }]',
)

FUNCTIONS = [
    Function(
        "bracketed",
        _bracketed,
        is_several=True,
        is_figure=True,
        check=_check_cells,
        help=Help(
            Topic.NUMBERS,
            msg("bracketed(races…)"),
            msg(
                "How many results are written in brackets, which is how sailing programs mark a "
                "discarded race."
            ),
            Example(
                "bracketed(r1:r2)",
                ("name,r1,r2", "Ada,1.0,(4.0)", "Ben,2.0,1.0"),
                {"Ada": "1", "Ben": "0"},
                _WITH_RACES,
            ),
        ),
    ),
]
