"""How a score is distributed, and where the bands and teams cut it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

import polars as pl

from core.base import arrays
from core.base.roles import ColumnKey, Role
from core.exact.ratio import Ratio
from core.formulas.syntax import (
    ColumnRef,
    Ref,
    ScoreRef,
    columns_in,
    constant,
    is_comparison,
    scores_in,
)
from core.rules.model import Formula
from core.standings.standing import Standing
from core.values.kinds import Kind

_MOST_BARS = 40
_NEAR = 3
"""How many are listed on each side of a cut."""


@dataclass(frozen=True)
class Measure:
    """A score, or a column that is a sort key."""

    role: Role
    name: str
    descending: bool

    def values(self, standing: Standing) -> Ratio:
        if self.role is Role.SCORE:
            return standing.scores[self.name]
        return standing.columns[self.name]


@dataclass(frozen=True)
class Cut:
    """Where a band or a team ends."""

    role: Role
    name: str
    value: Fraction
    """The line that a band's rule draws; else the weakest value among those who made it."""
    inside: list[int]
    outside: list[int]
    """The candidates just above and just below it in the ranking."""
    comparison: str = ""
    """How the rule compares with the line, if it draws one."""


@dataclass(frozen=True, eq=False)
class Distribution:
    """A histogram of one measure."""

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


def measures(standing: Standing) -> list[Measure]:
    """The numeric sort keys, first key first, and then the other scores."""
    plan = standing.plan
    directions: dict[ColumnKey, bool] = {}
    for key in standing.rules.order:
        node = plan.nodes[key.formula]
        if isinstance(node, ScoreRef) and node.name in standing.scores:
            directions.setdefault((Role.SCORE, node.name), key.descending)
        elif isinstance(node, ColumnRef) and plan.kinds.get(node.name) is Kind.NUMBER:
            directions.setdefault((Role.CELL, node.name), key.descending)
    descending = all(key.descending for key in standing.rules.order[:1])
    for score in standing.rules.scores:
        if score.name in standing.scores and not score.rank_by:
            directions.setdefault((Role.SCORE, score.name), descending)
    return [Measure(role, name, descending) for (role, name), descending in directions.items()]


def round_step(span: Fraction, most: int, finest: Fraction) -> Fraction:
    """The smallest of 1, 2 or 5 times a power of ten that covers the span in `most` steps."""
    decade = finest
    while True:
        for digit in (1, 2, 5):
            if decade * digit * most > span:
                return decade * digit
        decade *= 10


def _members(
    standing: Standing, measure: Measure, group: int, listed: pl.Series
) -> Iterator[tuple[Role, str, pl.Series]]:
    """Who is in each band and team that this measure decides."""

    def uses(formula: Formula) -> bool:
        node = standing.plan.nodes[formula]
        names = scores_in(node) if measure.role is Role.SCORE else columns_in(node)
        return measure.name in names

    is_main = any(uses(key.formula) for key in standing.rules.order[:1])
    for number, band in enumerate(standing.rules.bands):
        if is_main or (band.when and uses(band.when)):
            yield (
                Role.BAND,
                band.name,
                listed.filter(standing.bands.gather(listed).eq_missing(number)),
            )
    if not (is_main and standing.allocation and standing.rules.way.is_selection):
        return
    for number, team in enumerate(standing.allocation.teams):
        if group not in team.open_groups:
            yield Role.TEAM, team.name, standing.members(number, group)


def _line(standing: Standing, measure: Measure, name: str) -> tuple[str, Fraction | None]:
    """The comparison and the number of a band's rule such as `total >= 90`."""
    condition = next(band.when for band in standing.rules.bands if band.name == name)
    if condition is None:
        return "", None
    node = standing.plan.nodes[condition]
    if is_comparison(node) and len(node.args) == 2:
        left, right = node.args
        if isinstance(left, Ref) and left.name == measure.name:
            return node.operators[0], constant(right)
    return "", None


def _cuts(
    standing: Standing, value: Ratio, measure: Measure, group: int, listed: pl.Series
) -> Iterator[Cut]:
    for role, name, members in _members(standing, measure, group, listed):
        theirs = value.gather(members)
        if theirs.is_blank().all():
            continue
        after = standing.ranking.position[members[-1]] - standing.groups.starts[group] + 1
        outside = listed.slice(after, _NEAR).to_list()
        if not outside:
            continue
        least, most = theirs.num.extremes
        weakest = Fraction(least if measure.descending else most, value.unit or 1)
        cut = Cut(role, name, weakest, members.tail(_NEAR).to_list(), outside)
        if role is Role.BAND:
            comparison, line = _line(standing, measure, name)
            if line is not None:
                cut = replace(cut, value=line, comparison=comparison)
        yield cut


def _start_and_width(values: Ratio) -> tuple[Fraction, Fraction]:
    """Round edges for the bars. Their number grows with the square root of the values' number."""
    unit = values.unit or 1
    least, most = (Fraction(end, unit) for end in values.num.extremes)
    bar_count = min(_MOST_BARS, max(10, 3 * math.isqrt(len(values))))
    decimals = len(str(unit)) - 1
    finest = Fraction(1, 10**decimals) if most > least else Fraction(1)
    width = round_step(most - least, bar_count, finest)
    return least // width * width, width


def distribution(standing: Standing, measure: Measure, group: int | None) -> Distribution | None:
    """Over the ranked candidates of one group; or of all, and then without cuts."""
    ranking = standing.ranking
    value = measure.values(standing)
    if not value.unit:
        value = value.rounded(12)
    if len(standing.groups) == 1:
        group = 0
    listed = ranking.ranked.arg_true()
    if group is not None:
        listed = ranking.order.slice(standing.groups.starts[group], ranking.entrants[group])
    rows = listed.filter(~value.is_blank().gather(listed))
    if not len(rows):
        return None
    values = value.gather(rows)
    start, width = _start_and_width(values)
    numbers = ((values - Ratio.constant(start)) / Ratio.constant(width)).floor().num.sortable()
    counts = [0] * (arrays.extremes(numbers)[1] + 1)
    for bar, size in numbers.alias("bar").value_counts().iter_rows():
        counts[bar] = size
    cuts = [] if group is None else list(_cuts(standing, value, measure, group, listed))
    return Distribution(measure, start, width, counts, cuts, rows, numbers)
