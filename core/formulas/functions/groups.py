"""Figures of a candidate's whole group, over those who are ranked and have a value."""

import math
from collections.abc import Callable
from dataclasses import replace

from core.base.messages import msg
from core.exact.ints import Ints, whole
from core.exact.ratio import Ratio
from core.exact.several import Grouped
from core.formulas.function import Function
from core.formulas.help import (
    POINTS,
    Example,
    Help,
    Topic,
)
from core.formulas.syntax import MAX_DECIMALS, Stage
from core.values.kinds import Kind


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


def _of_group(
    name: str, figure: Callable[[Grouped], Ratio], *, help: Help, takes: Kind | None = Kind.NUMBER
) -> Function:
    return Function(
        name,
        lambda args: args.over_group(figure),
        takes=(takes,),
        stage=Stage.RANKED,
        is_figure=True,
        reads_the_group=True,
        help=help,
    )


FUNCTIONS = [
    _of_group(
        "group_mean",
        Grouped.mean,
        help=Help(
            Topic.GROUP,
            msg("group_mean(value)"),
            msg(
                "The average over all who are ranked in the candidate's group, such as the class "
                "average."
            ),
            Example(
                "points - group_mean(points)",
                POINTS,
                {"Ada": "3", "Ben": "1", "Cai": "1", "Dee": "-5"},
            ),
        ),
    ),
    _of_group(
        "group_median",
        Grouped.median,
        help=Help(
            Topic.GROUP,
            msg("group_median(value)"),
            msg("The middle value among all who are ranked in the candidate's group."),
            Example(
                "group_median(points)", POINTS, {"Ada": "7", "Ben": "7", "Cai": "7", "Dee": "7"}
            ),
        ),
    ),
    _of_group(
        "group_sum",
        Grouped.total,
        help=Help(
            Topic.GROUP,
            msg("group_sum(value)"),
            msg("The total over all who are ranked in the candidate's group."),
            Example(
                "group_sum(points)", POINTS, {"Ada": "24", "Ben": "24", "Cai": "24", "Dee": "24"}
            ),
        ),
    ),
    _of_group(
        "group_count",
        Grouped.count,
        takes=None,
        help=Help(
            Topic.GROUP,
            msg("group_count(value)"),
            msg(
                "How many of those ranked in the candidate's group have this value filled in, or "
                "meet this condition."
            ),
            Example(
                "group_count(points >= 5)", POINTS, {"Ada": "3", "Ben": "3", "Cai": "3", "Dee": "3"}
            ),
        ),
    ),
    _of_group(
        "group_max",
        lambda group: group.extreme(highest=True),
        help=Help(
            Topic.GROUP,
            msg("group_max(value)"),
            msg("The highest value among all who are ranked in the candidate's group."),
            Example(
                "group_max(points) - points",
                POINTS,
                {"Ada": "0", "Ben": "2", "Cai": "2", "Dee": "8"},
            ),
        ),
    ),
    _of_group(
        "group_min",
        lambda group: group.extreme(highest=False),
        help=Help(
            Topic.GROUP,
            msg("group_min(value)"),
            msg("The lowest value among all who are ranked in the candidate's group."),
            Example("group_min(points)", POINTS, {"Ada": "1", "Ben": "1", "Cai": "1", "Dee": "1"}),
        ),
    ),
    _of_group(
        "group_stdev",
        _deviation,
        help=Help(
            Topic.GROUP,
            msg("group_stdev(value)"),
            msg(
                "How widely the values are spread in the candidate's group: the standard "
                "deviation, as a spreadsheet's STDEV.P gives it."
            ),
            Example(
                "group_stdev(points)", POINTS, {"Ada": "3", "Ben": "3", "Cai": "3", "Dee": "3"}
            ),
        ),
    ),
]
