"""What a score with a formula or with weights comes to."""

import operator
from collections.abc import Sequence
from functools import reduce

import polars as pl

from core.base import limits
from core.exact.ratio import ZERO, Ratio
from core.formulas.calculating import calculate, text_as_written
from core.formulas.entrants import Entrants
from core.formulas.syntax import ScoreRef
from core.formulas.value import EVERYONE, Value, as_number
from core.rules.model import Part, Score
from core.standings.plan import Plan
from core.values.kinds import Kind

_ROUNDERS = {
    "half_up": Ratio.rounded,
    "half_even": Ratio.rounded_half_even,
    "down": Ratio.rounded_down,
    "up": Ratio.rounded_up,
}


def rounded_as(score: Score, value: Ratio) -> Ratio:
    """The value that is ranked and used later: rounded to the score's decimals, in its way."""
    if score.is_exact:
        return value.simplified()
    return _ROUNDERS[score.rounding](value, score.places)


def has_too_many_digits(score: Score, value: Ratio) -> pl.Series | None:
    """True for each value that is too long to be a score. None if none can be."""
    if value.num.bound < 10**limits.DIGITS:
        return None
    is_huge = abs(value).compare(operator.ge, Ratio.constant(10**limits.DIGITS))
    if score.is_exact:
        return is_huge
    digits = value.only(~is_huge).text(score.places).str.count_matches("[0-9]")
    return is_huge | (digits > limits.DIGITS).fill_null(False)


def _points(part: Part, mark: Ratio) -> Ratio:
    return mark.or_else(ZERO) * Ratio.constant(100 * part.weight / part.out_of)


def _weight(part: Part, mark: Ratio) -> Ratio:
    return Ratio.constant(part.weight).only(~mark.is_blank()).or_else(ZERO)


def weighted_sums(parts: Sequence[Part], values: Sequence[Ratio]) -> tuple[Ratio, Ratio]:
    """The parts' weighted percentages, and their weights, each added up. Blanks are left out."""
    pairs = list(zip(parts, values, strict=True))
    points = reduce(operator.add, (_points(part, value) for part, value in pairs))
    weights = reduce(operator.add, (_weight(part, value) for part, value in pairs))
    return points, weights


def weighted_percentage(score: Score, values: list[Ratio]) -> Ratio:
    """`values` are those of its parts. A blank one is left out with its weight."""
    points, weights = weighted_sums(score.weights, values)
    return points / weights


def score_value(
    plan: Plan, score: Score, entrants: Entrants, active: pl.Series = EVERYONE
) -> Value:
    """A number is rounded to the score's decimals, and text keeps its letter case."""
    if score.answer_key:  # it is marked once, by `Scorer`, and no trial changes an answer
        return entrants.read(ScoreRef(0, 0, score.name, Kind.NUMBER))
    if score.formula is None:
        nodes = [plan.nodes[part.of] for part in score.weights]
        values = [as_number(calculate(node, entrants, active)) for node in nodes]
        return rounded_as(score, weighted_percentage(score, values))
    if score.name in plan.text_scores:
        return text_as_written(plan.nodes[score.formula], entrants, active)
    return rounded_as(score, as_number(calculate(plan.nodes[score.formula], entrants, active)))
