"""Conditions, and choosing by them."""

import polars as pl

from core.base import arrays
from core.base.messages import msg
from core.exact.ints import common_length
from core.exact.ratio import Ratio
from core.formulas.arguments import Arguments
from core.formulas.function import Function, Nodes
from core.formulas.help import (
    Example,
    Help,
    Topic,
)
from core.formulas.syntax import ColumnRef
from core.formulas.value import Value, as_series, choose
from core.values.kinds import Kind
from core.values.text import folded


def _if(args: Arguments) -> Value:
    test = args.truth(0)
    return choose(test, args.branch(1, test), args.branch(2, ~test))


def _branch_taken(args: Arguments) -> Nodes:
    _, if_true, if_false = args.nodes
    holds = args.truth(0)[0]
    return [if_true] if holds else [if_false]


def _is_blank(args: Arguments) -> pl.Series:
    """A column's cell is tested as it was written, though the rules may count a blank as 0."""
    node = args.nodes[0]
    if isinstance(node, ColumnRef):
        blank_cells = args.entrants.blank_cells(node.name)
        if blank_cells is not None:
            return blank_cells
    value = args.value(0)
    if isinstance(value, Ratio):
        return value.is_blank()
    blanks = folded(pl.Series(["", *args.entrants.blank_marks]))
    return value.cast(pl.String).is_in(blanks.implode())


def _contains(args: Arguments) -> pl.Series:
    """Both texts are folded already. An empty part is found nowhere."""
    text = as_series(args.value(0))
    part = as_series(args.value(1))
    text = arrays.stretch(text, common_length(len(text), len(part)))
    return text.str.contains(pl.lit(part), literal=True) & (part != "")


FUNCTIONS = [
    Function(
        "if",
        _if,
        takes=(Kind.TRUTH, None, None),
        outcomes=lambda nodes: nodes[1:],
        used=_branch_taken,
        help=Help(
            Topic.CHOOSING,
            msg("if(condition, then, otherwise)"),
            msg("Gives one value where the condition holds, and the other where it does not."),
            Example(
                "if(mark >= 50, 'pass', 'fail')",
                ("name,mark", "Ada,50", "Ben,49"),
                {"Ada": "pass", "Ben": "fail"},
            ),
        ),
    ),
    Function(
        "isblank",
        _is_blank,
        takes=(None,),
        gives=Kind.TRUTH,
        help=Help(
            Topic.CHOOSING,
            msg("isblank(value)"),
            msg(
                "A condition that holds if a cell is empty, or has a word that the rules count as "
                "blank."
            ),
            Example(
                "if(isblank(resit), exam, resit)",
                ("name,exam,resit", "Ada,72,", "Ben,41,58"),
                {"Ada": "72", "Ben": "58"},
            ),
        ),
    ),
    Function(
        "contains",
        _contains,
        takes=(Kind.TEXT, Kind.TEXT),
        gives=Kind.TRUTH,
        help=Help(
            Topic.CHOOSING,
            msg("contains(text, part)"),
            msg("A condition that holds if the part is anywhere in the text, in any letter case."),
            Example(
                "if(contains(note, 'late'), mark - 5, mark)",
                ("name,mark,note", "Ada,72,", "Ben,58,Late by a day"),
                {"Ada": "72", "Ben": "53"},
            ),
        ),
    ),
    Function(
        "not",
        lambda args: ~args.truth(0),
        takes=(Kind.TRUTH,),
        gives=Kind.TRUTH,
        help=Help(
            Topic.CHOOSING,
            msg("not(condition)"),
            msg("Turns a condition round: it holds where the condition does not."),
            Example(
                "if(not(late = 'yes'), mark, 0)",
                ("name,mark,late", "Ada,72,no", "Ben,58,yes"),
                {"Ada": "72", "Ben": "0"},
            ),
        ),
    ),
]
