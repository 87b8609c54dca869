"""How the values of a score are written: as plain numbers, as times or as percentages."""

from enum import Enum, auto
from fractions import Fraction

import polars as pl

from core.exact.ratio import Ratio
from core.formulas import syntax as fx
from core.standings.standing import Standing
from core.values.time import TIME, clock_text

_DECIMALS = 12


class Notation(Enum):
    """A way of writing values."""

    NUMBER = auto()
    TIME = auto()
    PERCENT = auto()

    def texts(self, values: Ratio, decimals: int = _DECIMALS) -> pl.Series:
        if self is Notation.TIME:
            return clock_text(values, decimals)
        if self is Notation.PERCENT:
            return (values * Ratio.constant(100)).text(decimals) + "%"
        return values.text(decimals)

    def text(self, value: Fraction, decimals: int = _DECIMALS) -> str:
        return str(self.texts(Ratio.constant(value), decimals)[0])


def _is_time(standing: Standing, ref: fx.Ref) -> bool:
    if ref.of_members:
        return False
    if isinstance(ref, fx.ScoreRef):
        return standing.score_named(ref.name).is_time
    return ref.name in standing.frame.typed and standing.frame.typed[ref.name].type is TIME


def _keeps_the_unit(node: fx.Node) -> bool:
    if isinstance(node, fx.Chain):
        return node.operators[0] in ("+", "-")
    return isinstance(node, fx.Number) or fx.is_call_of(node, "sum", "min", "max", "mean")


def notation_of(standing: Standing, root: fx.Node) -> Notation:
    """Of a column, a score or a formula. A formula that only adds or picks times gives a time."""
    typed = standing.frame.typed.get(root.name) if isinstance(root, fx.ColumnRef) else None
    if typed and typed.is_percent:
        return Notation.PERCENT
    nodes = [node for node in fx.walk(root) if not _keeps_the_unit(node)]
    if nodes and all(isinstance(node, fx.Ref) and _is_time(standing, node) for node in nodes):
        return Notation.TIME
    return Notation.NUMBER
