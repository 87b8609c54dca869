"""Looking a value up: a grade for a mark, and points for a place."""

import operator
from itertools import pairwise

import polars as pl

from core.base.messages import Message, msg
from core.exact.ratio import BLANK, ZERO, Ratio
from core.formulas.calculating import Arguments, choose
from core.formulas.function import Function, Nodes, Value
from core.formulas.syntax import constant
from core.values.kinds import Kind


def _step(args: Arguments) -> Value:
    value, count = args[0], len(args.nodes)
    lines = [args[at] for at in range(1, count - 1, 2)]
    for upper, lower in pairwise(lines):
        args.fail(upper.compare(operator.le, lower), msg("the lines in step() do not descend"))
    waiting, steps = ~value.is_blank(), []
    for at, line in enumerate(lines, 1):
        reaches = value.compare(operator.ge, line) & waiting
        steps.append((reaches, args.where(2 * at, reaches)))
        waiting = waiting & ~reaches
    last = args.where(count - 1, waiting)
    if isinstance(last, Ratio):
        result = choose(waiting, last, BLANK)
    else:
        result = choose(waiting, last, pl.Series(["" if last.dtype == pl.String else False]))
    for reaches, outcome in steps:
        result = choose(reaches, outcome, result)
    return result


def _check_steps(name: str, nodes: Nodes) -> Message | None:
    if len(nodes) % 2:
        return msg("step() ends with the value below all lines, as in step(x, 90, 'A', 'B').")
    lines = [line for node in nodes[1:-1:2] if (line := constant(node)) is not None]
    if any(upper <= lower for upper, lower in pairwise(lines)):
        return msg("the lines in step() must descend, as in step(x, 90, 'A', 80, 'B', 'C').")
    return None


def _step_taken(args: Arguments) -> Nodes:
    places = range(1, len(args.nodes) - 1, 2)
    reached = (at + 1 for at in places if args[0].compare(operator.ge, args[at])[0])
    return [args.nodes[0], args.nodes[next(reached, -1)]]


def _points_for(args: Arguments) -> Value:
    place, result = args[0], ZERO
    if (sharers := args.entrants.sharers(args.nodes[0])) is not None:
        return _shared_points(args, place, sharers)
    args.fail(place.compare(operator.ne, place.floor()), msg("the place is not a whole number"))
    for at in range(1, len(args.nodes)):
        is_here = place.compare(operator.eq, Ratio.constant(at))
        result = args.where(at, is_here).where(is_here, result)
    return result


def _shared_points(args: Arguments, place: Ratio, sharers: Ratio) -> Value:
    """`place` is the middle of the places that the sharers take up together."""
    reach = (sharers - Ratio.constant(1)) / Ratio.constant(2)
    total = ZERO
    for at in range(1, len(args.nodes)):
        is_theirs = abs(place - Ratio.constant(at)).compare(operator.le, reach)
        total = total + args.where(at, is_theirs).where(is_theirs, ZERO)
    return total / sharers.or_else(Ratio.constant(1))


FUNCTIONS = [
    Function(
        "step",
        _step,
        (Kind.NUMBER, Kind.NUMBER, None, None),
        kind_of=lambda at, count: Kind.NUMBER if at == 0 or (at % 2 and at < count - 1) else None,
        outcomes=lambda nodes: [*nodes[2::2], nodes[-1]],
        check=_check_steps,
        used=_step_taken,
    ),
    Function(
        "points_for", _points_for, (Kind.NUMBER, Kind.NUMBER), kind_of=lambda at, count: Kind.NUMBER
    ),
]
