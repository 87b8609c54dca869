"""Looking a value up: a grade for a mark, and points for a place."""

import operator
from itertools import pairwise

from core.base.messages import Message, msg
from core.exact.ratio import ZERO, Ratio
from core.formulas.arguments import Arguments
from core.formulas.function import Function, Nodes
from core.formulas.help import (
    Example,
    Help,
    Topic,
)
from core.formulas.syntax import constant
from core.formulas.value import Value, as_number, blank_like, choose
from core.values.kinds import Kind


def _line_indices(count: int) -> range:
    """Where the lines are among the `count` arguments of `step`. Each is followed by its result."""
    return range(1, count - 1, 2)


def _step_kind(index: int, count: int) -> Kind | None:
    return Kind.NUMBER if index == 0 or index in _line_indices(count) else None


def _step(args: Arguments) -> Value:
    value = args.number(0)
    count = len(args.nodes)
    lines = {index: args.number(index) for index in _line_indices(count)}
    for upper, lower in pairwise(lines.values()):
        args.fail(upper.compare(operator.le, lower), msg("the lines in step() do not descend"))
    is_below = ~value.is_blank()
    steps = []
    for index, line in lines.items():
        reaches = value.compare(operator.ge, line) & is_below
        steps.append((reaches, args.branch(index + 1, reaches)))
        is_below = is_below & ~reaches
    below_all = args.branch(count - 1, is_below)
    result = choose(is_below, below_all, blank_like(below_all))
    for reaches, outcome in steps:
        result = choose(reaches, outcome, result)
    return result


def _check_steps(name: str, nodes: Nodes) -> Message | None:
    if len(nodes) % 2:
        return msg("step() ends with the value below all lines, as in step(x, 90, 'A', 'B').")
    lines = [constant(nodes[index]) for index in _line_indices(len(nodes))]
    written_out = [line for line in lines if line is not None]
    if any(upper <= lower for upper, lower in pairwise(written_out)):
        return msg("the lines in step() must descend, as in step(x, 90, 'A', 80, 'B', 'C').")
    return None


def _step_taken(args: Arguments) -> Nodes:
    value = args.number(0)
    for index in _line_indices(len(args.nodes)):
        if value.compare(operator.ge, args.number(index))[0]:
            return [args.nodes[0], args.nodes[index + 1]]
    return [args.nodes[0], args.nodes[-1]]


def _points_for(args: Arguments) -> Ratio:
    """The points for each place are the argument of that index."""
    place = args.number(0)
    sharers = args.entrants.sharers(args.nodes[0])
    if sharers is not None:
        return _shared_points(args, place, sharers)
    args.fail(place.compare(operator.ne, place.floor()), msg("the place is not a whole number"))
    points = ZERO
    for index in range(1, len(args.nodes)):
        is_theirs = place.compare(operator.eq, Ratio.constant(index))
        points = as_number(args.branch(index, is_theirs)).where(is_theirs, points)
    return points


def _shared_points(args: Arguments, place: Ratio, sharers: Ratio) -> Ratio:
    """`place` is the middle of the places that the sharers take up together."""
    reach = (sharers - Ratio.constant(1)) / Ratio.constant(2)
    total = ZERO
    for index in range(1, len(args.nodes)):
        is_theirs = abs(place - Ratio.constant(index)).compare(operator.le, reach)
        total = total + as_number(args.branch(index, is_theirs)).where(is_theirs, ZERO)
    return total / sharers.or_else(Ratio.constant(1))


FUNCTIONS = [
    Function(
        "step",
        _step,
        takes=(Kind.NUMBER, Kind.NUMBER, None, None),
        kind_of=_step_kind,
        outcomes=lambda nodes: [*nodes[2::2], nodes[-1]],
        check=_check_steps,
        used=_step_taken,
        help=Help(
            Topic.CHOOSING,
            msg("step(value, line, grade, …, lowest grade)"),
            msg(
                "Turns a mark into a grade. List the lines from the highest down, each with its "
                "grade, and end with the grade for those below all lines."
            ),
            Example(
                "step(mark, 90, 'A', 80, 'B', 'C')",
                ("name,mark", "Ada,90", "Ben,89", "Cai,62"),
                {"Ada": "A", "Ben": "B", "Cai": "C"},
            ),
        ),
    ),
    Function(
        "points_for",
        _points_for,
        takes=(Kind.NUMBER, Kind.NUMBER),
        kind_of=lambda index, count: Kind.NUMBER,
        help=Help(
            Topic.CHOOSING,
            msg("points_for(place, points…)"),
            msg(
                "Turns a place into points. List the points for first place, second place and so "
                "on. Later places get 0."
            ),
            Example(
                "points_for(place, 25, 18)",
                ("name,place", "Ada,1", "Ben,2", "Cai,3"),
                {"Ada": "25", "Ben": "18", "Cai": "0"},
            ),
        ),
    ),
]
