"""Writes out a score that is never rounded, so that its text hides no line that it missed."""

import math
from collections.abc import Callable, Collection
from fractions import Fraction
from functools import lru_cache, partial

import polars as pl

from core.exact.digits import MOST_DECIMALS, rounded
from core.exact.ratio import Ratio
from core.formulas import syntax as fx
from core.rules.model import Score
from core.standings.plan import Plan
from core.values.time import clock_text

Write = Callable[[Ratio, int], pl.Series]
"""Gives the texts of some values, to so many decimals."""


@lru_cache(maxsize=256)
def lines_on(plan: Plan, score: str) -> frozenset[Fraction]:
    """The numbers that the rules compare a score with or grade it by, also through later scores."""

    def reads_it(node: fx.Node) -> bool:
        return any(behind.name == score for behind in plan.scores_behind(fx.scores_in(node)))

    lines: set[Fraction | None] = set()
    for root in plan.nodes.values():
        for node in fx.walk(root):
            if (fx.is_comparison(node) or fx.is_call_of(node, "step")) and reads_it(node):
                lines.update(map(fx.constant, fx.walk(node)))
    if any(reads_it(plan.nodes[key.formula]) for key in plan.rules.order[:1]):
        for band in plan.rules.bands:
            if band.line:
                lines.update(figure.value for figure in band.line.values())
    return frozenset(line for line in lines if line is not None)


def _decimals_beside(value: Fraction, fewest: int, lines: Collection[Fraction]) -> int:
    """The fewest with which the value stays on its own side of each line, or on it."""
    for decimals in range(fewest, MOST_DECIMALS):
        low, high = sorted([value, rounded(value, decimals)])
        if low == high or not any(low <= line <= high for line in lines):
            return decimals
    return MOST_DECIMALS


def texts_beside_lines(
    values: Ratio, decimals: int, lines: Collection[Fraction], write: Write
) -> pl.Series:
    """A value that these decimals would put onto a line, or across it, gets as many as it needs."""
    texts = write(values, decimals)
    if not lines:
        return texts
    scale = 10**decimals
    steps = {way(line * scale) for line in lines for way in (math.floor, math.ceil)}
    doubtful = write(Ratio.of([Fraction(step, scale) for step in steps]), decimals)
    rows = texts.is_in(doubtful.implode()).arg_true()
    near = values.gather(rows).fractions()
    needed = {value: _decimals_beside(value or Fraction(0), decimals, lines) for value in set(near)}
    counts = pl.Series([needed[value] for value in near], dtype=pl.Int64)
    for count in set(needed.values()) - {decimals}:
        finer = rows.filter(counts == count)
        texts = texts.scatter(finer, write(values.gather(finer), count))
    return texts


def exact_texts(plan: Plan, score: Score, values: Ratio, as_seconds: bool = False) -> pl.Series:
    """Some values of an exact score, to the decimals of `score`, which may be its `as_shown`."""
    write = clock_text if score.is_time and not as_seconds else Ratio.text
    padded = partial(write, padded=score.decimals is not None)
    return texts_beside_lines(values, score.places, lines_on(plan, score.name), padded)
