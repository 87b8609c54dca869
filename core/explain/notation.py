"""How the values of a score are written: as plain numbers, as times or as percentages."""

import operator
from enum import Enum, auto
from fractions import Fraction

import polars as pl

from core.exact.ratio import Ratio
from core.formulas import syntax as fx
from core.rules.model import Score
from core.standings.exact_texts import exact_texts
from core.standings.standing import Standing
from core.values.time import TIME, clock_text

_DECIMALS = 12
_CLOCK_DECIMALS = {Fraction(1, 10): 1, Fraction(1, 100): 2, Fraction(1, 1000): 3}
"""By the grain. Finer times are worked out and not measured, so they get no zeros."""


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

    def alike(self, values: Ratio, grain: Fraction, decimals: int = _DECIMALS) -> pl.Series:
        """Times keep the decimals that they were taken to: 4:17.0 beside 4:17.7."""
        texts = self.texts(values, decimals)
        if self is not Notation.TIME or grain not in _CLOCK_DECIMALS:
            return texts
        padded = clock_text(values, _CLOCK_DECIMALS[grain], padded=True)
        return padded.zip_with(padded.str.len_bytes() > texts.str.len_bytes(), texts)

    def text(self, value: Fraction, decimals: int = _DECIMALS) -> str:
        return str(self.texts(Ratio.constant(value), decimals)[0])


def grain_of(values: Ratio) -> Fraction:
    """The least by which two values can differ: 1, 0.1 and so on. They must be over one unit.

    A score is kept to six decimals, though all its values may be whole.
    """
    grain = Fraction(1)
    while grain * (values.unit or 1) > 1:
        in_grains = values / Ratio.constant(grain)
        if in_grains.compare(operator.eq, in_grains.floor()).all():
            break
        grain /= 10
    return grain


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


def exact_score(standing: Standing, node: fx.Node) -> Score | None:
    """The score that the node names, if that is never rounded."""
    if not isinstance(node, fx.ScoreRef):
        return None
    score = standing.score_named(node.name)
    return score if score.is_exact else None


def key_text(standing: Standing, value: Fraction) -> str:
    """A value of the first sort key."""
    key = standing.plan.nodes[standing.rules.order[0].formula]
    if score := exact_score(standing, key):
        return str(exact_texts(standing.plan, score.as_shown, Ratio.constant(value))[0])
    return notation_of(standing, key).text(value)
