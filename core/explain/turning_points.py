"""Finds the values of one cell at which more of it may stop helping, or start to.

The candidate's formulas are worked out for many values at once, without ranking again.
"""

import operator
from collections.abc import Iterator

import polars as pl

from core.base import arrays
from core.exact.ratio import Ratio
from core.formulas import syntax as fx
from core.formulas.calculating import calculate, sort_values_of
from core.formulas.syntax import ColumnRef, ScoreRef
from core.formulas.value import as_truth
from core.standings.rows import TooLong
from core.standings.score_values import score_value
from core.standings.standing import Standing


def _courses(standing: Standing, index: int, column: str, values: Ratio) -> Iterator[pl.Series]:
    """How the candidate fares along these values of the cell.

    There is a series for each comparison in the rules, of whether it holds, and one for each sort
    key, of whether it rises.
    """
    rules = standing.rules
    plan = standing.plan
    count = len(values)
    copies = standing.entrants_at(arrays.repeat(index, count, pl.UInt32))
    copies.what_if[ColumnRef, column] = values
    for score in rules.scores:
        if not score.rank_by:
            copies.what_if[ScoreRef, score.name] = score_value(plan, score, copies)
    for root in plan.nodes.values():
        for node in filter(fx.is_comparison, fx.walk(root)):
            yield arrays.stretch(as_truth(calculate(node, copies)), count)
    earlier = (arrays.indices(count).cast(pl.Int64) - 1).clip(0)
    for key in rules.order:
        for value in sort_values_of(plan.nodes[key.formula], key.descending, copies):
            if isinstance(value, Ratio) and len(value) == count:
                before = value.gather(earlier)
                rises = value.compare(operator.gt, before)
                yield arrays.null_unless(rises, value.compare(operator.ne, before)).forward_fill()


def turning_points(
    standing: Standing, index: int, column: str, steps: range, unit: int
) -> set[int]:
    """The steps on both sides of each turn. A step is 1/`unit` of the column's value."""
    values = Ratio.integers(pl.int_range(len(steps), eager=True)) + Ratio.constant(steps.start)
    turns: set[int] = set()
    try:
        for course in _courses(standing, index, column, values / Ratio.constant(unit)):
            for place in (course != course.shift(1)).arg_true():
                turns.update((steps[place - 1], steps[place]))
    except TooLong:
        pass  # the strides alone must do
    return turns
