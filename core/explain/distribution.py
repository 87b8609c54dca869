"""How a score is distributed, and where the bands and teams cut it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import count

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


@dataclass(frozen=True)
class Measure:
    """A score, or a column that is a sort key."""

    role: Role
    name: str
    descending: bool

    def values(self, standing: Standing) -> Ratio:
        return (standing.scores if self.role is Role.SCORE else standing.columns)[self.name]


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
    found: dict[ColumnKey, bool] = {}
    for key in standing.rules.order:
        node = plan.nodes[key.formula]
        if isinstance(node, ScoreRef) and node.name in standing.scores:
            found.setdefault((Role.SCORE, node.name), key.descending)
        elif isinstance(node, ColumnRef) and plan.kinds.get(node.name) is Kind.NUMBER:
            found.setdefault((Role.CELL, node.name), key.descending)
    descending = all(key.descending for key in standing.rules.order[:1])
    for score in standing.rules.scores:
        if score.name in standing.scores and not score.rank_by:
            found.setdefault((Role.SCORE, score.name), descending)
    return [Measure(role, name, descending) for (role, name), descending in found.items()]


def round_step(span: Fraction, most: int, finest: Fraction) -> Fraction:
    """The smallest of 1, 2 or 5 times a power of ten that covers the span in `most` steps."""
    steps = (finest * Fraction(10) ** power * digit for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step * most > span)


def _members(
    standing: Standing, measure: Measure, group: int, listed: pl.Series
) -> Iterator[tuple[Role, str, pl.Series]]:
    """Who is in each band and team that this measure decides."""

    def uses(formula: Formula) -> bool:
        return measure.name in (scores_in if measure.role is Role.SCORE else columns_in)(
            standing.plan.nodes[formula]
        )

    is_main = any(uses(key.formula) for key in standing.rules.order[:1])
    for at, band in enumerate(standing.rules.bands):
        if is_main or uses(band.when):
            yield Role.BAND, band.name, listed.filter(standing.bands.gather(listed).eq_missing(at))
    is_main &= standing.rules.way.is_selection
    for at, team in enumerate(standing.allocation.teams if standing.allocation and is_main else ()):
        if group not in team.open_groups:
            yield Role.TEAM, team.name, standing.members(at, group)


def _line(standing: Standing, measure: Measure, band: str) -> tuple[str, Fraction | None]:
    """The comparison and the number of a rule such as `total >= 90`."""
    node = standing.plan.nodes[next(b.when for b in standing.rules.bands if b.name == band)]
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
        weakest = Fraction(theirs.num.extremes[not measure.descending], value.unit or 1)
        if outside := listed.slice(after, _NEAR).to_list():
            cut = Cut(role, name, weakest, members.tail(_NEAR).to_list(), outside)
            sign, line = _line(standing, measure, name) if role is Role.BAND else ("", None)
            yield cut if line is None else replace(cut, value=line, comparison=sign)


def distribution(standing: Standing, measure: Measure, group: int | None) -> Distribution | None:
    """Over the ranked candidates of one group; or of all, and then without cuts."""
    ranking = standing.ranking
    value = measure.values(standing)
    value = value if value.unit else value.rounded(12)
    group = 0 if len(standing.groups) == 1 else group
    listed = ranking.ranked.arg_true()
    if group is not None:
        listed = ranking.order.slice(standing.groups.starts[group], ranking.entrants[group])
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
    cuts = [] if group is None else list(_cuts(standing, value, measure, group, listed))
    return Distribution(measure, start, width, counts, cuts, rows, numbers)
