"""Figures of a candidate's whole group, over those who are ranked and have a value."""

import math
from collections.abc import Callable
from dataclasses import replace

from core.exact.ints import Ints, whole
from core.exact.ratio import Ratio
from core.exact.several import Grouped
from core.formulas.function import Function
from core.formulas.syntax import MAX_DECIMALS, Stage


def _deviation(group: Grouped) -> Ratio:
    """The population's standard deviation, rounded half up to `MAX_DECIMALS` decimals.

    It needs no floats. The integer square root of four times the scaled variance is twice the
    scaled deviation, rounded down. Adding 1 and halving that rounds the deviation half up.
    """
    mean = group.mean()
    squares = replace(group, values=group.values * group.values)
    variance = squares.mean() - mean * mean
    scale = 10**MAX_DECIMALS
    scaled = (variance * Ratio.constant(4 * scale**2)).floor().num.to_list()
    roots = [None if square is None else (math.isqrt(square) + 1) // 2 for square in scaled]
    return Ratio(Ints.of(roots), whole(scale))


def _of_group(name: str, figure: Callable[[Grouped], Ratio]) -> Function:
    return Function(
        name,
        lambda args: args.over_group(figure),
        stage=Stage.RANKED,
        is_figure=True,
        reads_the_group=True,
    )


FUNCTIONS = [
    _of_group("group_sum", Grouped.total),
    _of_group("group_median", Grouped.median),
    replace(_of_group("group_count", Grouped.count), takes=(None,)),
    _of_group("group_max", lambda group: group.extreme(highest=True)),
    _of_group("group_min", lambda group: group.extreme(highest=False)),
    _of_group("group_mean", Grouped.mean),
    _of_group("group_stdev", _deviation),
]
