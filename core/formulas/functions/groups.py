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
    """The population's, rounded half up to the most decimals that a score can have."""
    mean, squares = group.mean(), replace(group, values=group.values * group.values)
    scaled = (squares.mean() - mean * mean) * Ratio.constant(4 * 10 ** (2 * MAX_DECIMALS))
    roots = [None if v is None else (math.isqrt(v) + 1) // 2 for v in scaled.floor().num.to_list()]
    return Ratio(Ints.of(roots), whole(10**MAX_DECIMALS))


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
