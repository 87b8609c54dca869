"""Choosing among many cases, and giving no figure at all."""

import polars as pl

from core.base.messages import msg
from core.exact.ratio import BLANK
from core.formulas.arguments import Arguments
from core.formulas.function import Function, Nodes
from core.formulas.help import Example, Help, Topic
from core.formulas.value import EVERYONE, Value, blank_like, choose
from core.values.kinds import Kind


def _test_indices(count: int) -> range:
    """Where the conditions are among the `count` arguments. Each is followed by its value."""
    return range(0, count - 1, 2)


def _outcomes(nodes: Nodes) -> Nodes:
    return [*nodes[1::2], nodes[-1]] if len(nodes) % 2 else nodes[1::2]


def _ifs(args: Arguments) -> Value:
    count = len(args.nodes)
    is_open = EVERYONE
    cases: list[tuple[pl.Series, Value]] = []
    for index in _test_indices(count):
        is_taken = args.truth(index) & is_open
        cases.append((is_taken, args.branch(index + 1, is_taken)))
        is_open = is_open & ~is_taken
    if count % 2:
        result = args.branch(count - 1, is_open)
    else:
        args.fail(is_open, msg("nothing in its list matches"))
        result = blank_like(cases[0][1])
    for is_taken, value in cases:
        result = choose(is_taken, value, result)
    return result


def _case_taken(args: Arguments) -> Nodes:
    for index in _test_indices(len(args.nodes)):
        if args.truth(index)[0]:
            return args.nodes[index : index + 2]
    return args.nodes[-1:] if len(args.nodes) % 2 else []


FUNCTIONS = [
    Function(
        "ifs",
        _ifs,
        takes=(Kind.TRUTH, None),
        kind_of=lambda index, count: Kind.TRUTH if index in _test_indices(count) else None,
        outcomes=_outcomes,
        used=_case_taken,
        help=Help(
            Topic.CHOOSING,
            msg("ifs(condition, value, …, otherwise)"),
            msg(
                "Gives the value after the first condition that holds. Without a last value for "
                "all others, someone who meets none is a fault."
            ),
            Example(
                "ifs(area = 'Hills', 5, area = 'Coast', 2, 0)",
                ("name,area", "Ada,Hills", "Ben,Coast", "Cai,City"),
                {"Ada": "5", "Ben": "2", "Cai": "0"},
            ),
        ),
    ),
    Function(
        "blank",
        lambda args: BLANK,
        takes=(),
        help=Help(
            Topic.CHOOSING,
            msg("blank()"),
            msg("No figure at all. A mean or a count leaves it out, and a rank puts it last."),
            Example(
                "mean(r1, if(r2 > 5, r2, blank()))",
                ("name,r1,r2", "Ada,8,6", "Ben,5,3"),
                {"Ada": "7", "Ben": "5"},
            ),
        ),
    ),
]
