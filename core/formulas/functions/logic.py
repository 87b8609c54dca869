"""Conditions, and choosing by them."""

import polars as pl

from core.exact.ratio import Ratio
from core.formulas.calculating import Arguments, choose
from core.formulas.function import Function, Nodes, Value
from core.formulas.syntax import ColumnRef
from core.values.kinds import Kind
from core.values.text import folded


def _if(args: Arguments) -> Value:
    test = args[0]
    return choose(test, args.where(1, test), args.where(2, ~test))


def _branch_taken(args: Arguments) -> Nodes:
    return [args.nodes[1 if args[0][0] else 2]]


def _is_blank(args: Arguments) -> Value:
    node = args.nodes[0]
    if isinstance(node, ColumnRef) and (found := args.entrants.blank_cells(node.name)) is not None:
        return found
    if isinstance(value := args[0], Ratio):
        return value.is_blank()
    blanks = folded(pl.Series(["", *args.entrants.blank_marks]))
    return value.cast(pl.String).is_in(blanks.implode())


FUNCTIONS = [
    Function("if", _if, (Kind.TRUTH, None, None), outcomes=lambda n: n[1:], used=_branch_taken),
    Function("isblank", _is_blank, (None,), gives=Kind.TRUTH),
    Function("not", lambda args: ~args[0], (Kind.TRUTH,), gives=Kind.TRUTH),
]
