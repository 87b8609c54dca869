"""Figures of a candidate's whole group, over those who are ranked and have a value."""

import math
from collections.abc import Callable
from dataclasses import replace

from core.base.messages import Message, msg
from core.exact.ints import Ints, whole
from core.exact.ratio import Ratio
from core.exact.several import Grouped
from core.formulas.function import Function, Nodes
from core.formulas.help import (
    POINTS,
    SCHOOL_RULES,
    Example,
    Help,
    Setting,
    Topic,
)
from core.formulas.syntax import MAX_DECIMALS, Ref, Stage
from core.values.kinds import Kind

_READINGS = (
    "applicant,reader,mark",
    "Ada,Kim,9",
    "Ada,Lee,7",
    "Ben,Kim,6",
    "Ben,Lee,4",
    "Cai,Lee,5",
)
_AS_MEAN_OF_READINGS = Setting(
    msg("As a score of a standing with an entrant for each applicant:"),
    SCHOOL_RULES.replace('"Schools"', '"Applicants"').replace('"school"', '"applicant"'),
)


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


def _check_names(name: str, nodes: Nodes) -> Message | None:
    if all(isinstance(node, Ref) for node in nodes[1:]):
        return None
    return msg("{name}() needs the reader's and the applicant's columns by name.", name=name)


def _of_readers(name: str, help: Help) -> Function:
    return Function(
        name,
        lambda args: args.entrants.leniencies(args.call, args.active),
        takes=(Kind.NUMBER, None, None),
        stage=Stage.RANKED,
        check=_check_names,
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
    _of_readers(
        "leniency",
        Help(
            Topic.GROUP,
            msg("leniency(mark, reader, applicant)"),
            msg(
                "With a row for each reading: how much higher this reader marks, judged by the "
                "other readers of the same applicants. It is negative for a harsh reader. Take it "
                "from the mark to even the readers out."
            ),
            Example(
                "mean(each(mark - leniency(mark, reader, applicant)))",
                _READINGS,
                {"Ada": "7.8", "Ben": "4.8", "Cai": "5.8"},
                _AS_MEAN_OF_READINGS,
            ),
        ),
    ),
    _of_readers(
        "sub_panel_leniency",
        Help(
            Topic.GROUP,
            msg("sub_panel_leniency(mark, reader, applicant)"),
            msg(
                "Like leniency(), where some readers share no applicant with the rest. Each "
                "sub-panel is evened out by itself, and a reader who is alone gets 0."
            ),
            Example(
                "mean(each(mark - sub_panel_leniency(mark, reader, applicant)))",
                (*_READINGS, "Dee,Roy,3"),
                {"Ada": "7.8", "Ben": "4.8", "Cai": "5.8", "Dee": "3"},
                _AS_MEAN_OF_READINGS,
            ),
        ),
    ),
]
