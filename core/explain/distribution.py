"""How a score is distributed, and where the bands and teams cut it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import count

import polars as pl

from core.base import arrays
from core.exact.ratio import Ratio
from core.formulas.binding import ColumnRef, ScoreRef, columns_in, scores_in
from core.rules.model import Formula
from core.standings.result import Result

_MOST_BARS = 40
_NEAR = 3


@dataclass(frozen=True)
class Measure:
    role: str
    """`score`, or `cell` for a column that is a sort key."""
    name: str
    descending: bool

    def values(self, result: Result) -> Ratio:
        return (result.scope.scores if self.role == "score" else result.scope.columns)[self.name]


@dataclass(frozen=True)
class Cut:
    role: str
    name: str
    value: Fraction
    """The weakest value among those who made it."""
    inside: list[int]
    outside: list[int]
    """The candidates just above and just below it in the ranking."""


@dataclass(frozen=True, eq=False)
class Distribution:
    measure: Measure
    start: Fraction
    width: Fraction
    counts: list[int]
    cuts: list[Cut]
    rows: pl.Series
    bars: pl.Series
    """The bar of each of the `rows`."""

    def edge(self, bar: int) -> Fraction:
        return self.start + bar * self.width

    def in_bar(self, bar: int) -> pl.Series:
        return self.rows.filter(self.bars == bar)


def measures(result: Result) -> list[Measure]:
    """The numeric sort keys, first key first, and then the other scores."""
    plan = result.scope.plan
    found: dict[tuple[str, str], bool] = {}
    for key in result.rules.order:
        node = plan.nodes[key.formula]
        if isinstance(node, ScoreRef):
            found.setdefault(("score", node.name), key.descending)
        elif isinstance(node, ColumnRef) and plan.kinds.get(node.name) == "number":
            found.setdefault(("cell", node.name), key.descending)
    for score in result.rules.scores:
        found.setdefault(("score", score.name), result.rules.order[0].descending)
    return [Measure(role, name, descending) for (role, name), descending in found.items()]


def round_step(span: Fraction, most: int, finest: Fraction) -> Fraction:
    """The smallest of 1, 2 or 5 times a power of ten that covers the span in `most` steps."""
    steps = (finest * Fraction(10) ** power * digit for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step * most > span)


def _members(
    result: Result, measure: Measure, group: int, listed: pl.Series
) -> Iterator[tuple[str, str, pl.Series]]:
    """Who is in each band and team that this measure decides."""
    scope = result.scope

    def uses(formula: Formula) -> bool:
        return measure.name in (scores_in if measure.role == "score" else columns_in)(
            scope.plan.nodes[formula]
        )

    is_main = uses(result.rules.order[0].formula)
    for at, band in enumerate(result.rules.bands):
        if scope.bands is not None and (is_main or uses(band.when)):
            yield "band", band.name, listed.filter(scope.bands.gather(listed).eq_missing(at))
    for at, record in enumerate(result.selection.records if result.selection and is_main else ()):
        if group not in record.unsettled:
            yield "team", record.team.name, result.members(at, group)


def _cuts(
    result: Result, value: Ratio, measure: Measure, group: int, listed: pl.Series
) -> Iterator[Cut]:
    for role, name, members in _members(result, measure, group, listed):
        theirs = value.gather(members)
        if theirs.is_blank().all():
            continue
        after = result.ranking.position[members[-1]] - result.scope.groups.starts[group] + 1
        weakest = Fraction(theirs.num.extremes[not measure.descending], value.unit or 1)
        if outside := listed.slice(after, _NEAR).to_list():
            yield Cut(role, name, weakest, members.tail(_NEAR).to_list(), outside)


def distribution(result: Result, measure: Measure, group: int | None) -> Distribution | None:
    """Over the ranked candidates of one group; or of all, and then without cuts."""
    scope, ranking = result.scope, result.ranking
    value = measure.values(result)
    value = value if value.unit else value.rounded(12)
    group = 0 if len(scope.groups) == 1 else group
    listed = ranking.ranked.arg_true()
    if group is not None:
        listed = ranking.order.slice(scope.groups.starts[group], ranking.entrants[group])
    rows = listed.filter(~value.is_blank().gather(listed))
    if not len(rows):
        return None
    values, unit = value.gather(rows), value.unit or 1
    least, most = (Fraction(end, unit) for end in values.num.extremes)
    bars = min(_MOST_BARS, max(10, 3 * math.isqrt(len(rows))))
    width = round_step(
        most - least, bars, Fraction(1, 10 ** (len(str(unit)) - 1)) if most > least else Fraction(1)
    )
    start = least // width * width
    numbers = ((values - Ratio.constant(start)) / Ratio.constant(width)).floor().num.sortable()
    counts = [0] * (arrays.extremes(numbers)[1] + 1)
    for bar, size in numbers.alias("bar").value_counts().iter_rows():
        counts[bar] = size
    cuts = [] if group is None else list(_cuts(result, value, measure, group, listed))
    return Distribution(measure, start, width, counts, cuts, rows, numbers)
