"""Conditions, and choosing by them."""

import polars as pl

from core.exact.ratio import Ratio
from core.formulas.arguments import Arguments
from core.formulas.function import Function, Nodes
from core.formulas.syntax import ColumnRef
from core.formulas.value import Value, choose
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


FUNCTIONS = [
    Function(
        "if",
        _if,
        takes=(Kind.TRUTH, None, None),
        outcomes=lambda nodes: nodes[1:],
        used=_branch_taken,
    ),
    Function("isblank", _is_blank, takes=(None,), gives=Kind.TRUTH),
    Function("not", lambda args: ~args.truth(0), takes=(Kind.TRUTH,), gives=Kind.TRUTH),
]
