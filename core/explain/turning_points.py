"""Finds the values of one cell at which more of it may stop helping, or start to.

The candidate's formulas are worked out for many values at once, without ranking again.
"""

import operator
from collections.abc import Iterator

import polars as pl

from core.base import arrays
from core.exact.ratio import Ratio
from core.formulas import syntax as fx
from core.formulas.binding import ColumnRef, ScoreRef
from core.formulas.calculating import Calculator, TooLong
from core.standings.result import Result

_ALL = pl.Series([True])


def _courses(result: Result, index: int, column: str, values: Ratio) -> Iterator[pl.Series]:
    """For each comparison whether it holds, and for each sort key whether it rises."""
    rules, plan, count = result.rules, result.scope.plan, len(values)
    calculator = Calculator(result.scope, arrays.repeat(index, count, pl.UInt32))
    calculator.what_if[ColumnRef, column] = values
    for score in rules.scores:
        value = calculator.value(plan.nodes[score.formula], _ALL)
        calculator.what_if[ScoreRef, score.name] = value.rounded(score.places)
    keys = [plan.nodes[key.formula] for key in rules.order]
    earlier = (arrays.indices(count).cast(pl.Int64) - 1).clip(0)
    for root in plan.nodes.values():
        for node in fx.walk(root):
            if isinstance(node, fx.Chain) and node.operators[0] in fx.COMPARISONS:
                yield arrays.stretch(calculator.value(node, _ALL), count)
    for root in keys:
        is_countback = isinstance(root, fx.Call) and root.function == "countback"
        for node in root.children if is_countback else [root]:
            value = calculator.value(node, _ALL)
            if isinstance(value, Ratio) and len(value) == count:
                before = value.gather(earlier)
                rises = value.compare(operator.gt, before)
                yield arrays.null_unless(rises, value.compare(operator.ne, before)).forward_fill()


def turning_points(result: Result, index: int, column: str, steps: range, unit: int) -> set[int]:
    """The steps on both sides of each turn. A step is 1/`unit` of the column's value."""
    values = Ratio.integers(pl.int_range(len(steps), eager=True)) + Ratio.constant(steps.start)
    found: set[int] = set()
    try:
        for course in _courses(result, index, column, values / Ratio.constant(unit)):
            for at in (course != course.shift(1)).arg_true():
                found.update((steps[at - 1], steps[at]))
    except TooLong:
        pass  # the strides alone must do
    return found
