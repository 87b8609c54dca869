"""How a score is distributed, and where the bands and teams cut it."""

import math
import operator
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING

import polars as pl

from core.base import arrays
from core.base.roles import ColumnKey, Role
from core.exact.digits import MOST_DECIMALS
from core.exact.ratio import Ratio
from core.formulas.syntax import ColumnRef, Node, Ref, ScoreRef, constant, is_comparison
from core.formulas.value import as_number
from core.rules.band_settings import Figure
from core.rules.model import DEFAULT_DECIMALS
from core.standings.standing import Standing
from core.values.kinds import Kind

if TYPE_CHECKING:
    from core.explain.lines import Lines
    from core.explain.notation import Notation

_MOST_BARS = 40
_MOST_WHOLE_SCORES = 61
"""So many get a bar each, so that gaps show. More would be too thin in a small window."""
_FEWEST_DECIMALS = 2
"""Of an exact score whose rules do not say how it is shown."""
_NEAR = 3
"""How many are listed on each side of a cut."""
_ORDERINGS = {">=": operator.ge, ">": operator.gt, "<=": operator.le, "<": operator.lt}
_CLOCK_STEPS = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600)
"""The widths, in seconds, that give bars of times round edges."""


@dataclass(frozen=True)
class Measure:
    """A score, or a column that is a sort key. Under `Role.RANK`, a first key that is a formula."""

    role: Role
    name: str
    descending: bool

    def values(self, standing: Standing) -> Ratio:
        if self.role is Role.RANK:
            return as_number(standing.compared[0].values[0])
        if self.role is Role.SCORE:
            return standing.scores[self.name]
        return standing.columns[self.name]

    def node(self, standing: Standing) -> Node:
        if self.role is Role.RANK:
            return standing.plan.nodes[standing.rules.order[0].formula]
        return (ScoreRef if self.role is Role.SCORE else ColumnRef)(0, 0, self.name)

    def is_named_by(self, node: Node) -> bool:
        kind = ScoreRef if self.role is Role.SCORE else ColumnRef
        return isinstance(node, kind) and node.name == self.name

    def is_first_key(self, standing: Standing) -> bool:
        keys = (standing.plan.nodes[key.formula] for key in standing.rules.order[:1])
        return self.role is Role.RANK or any(map(self.is_named_by, keys))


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
    """How those who made it compare with the value, if the value alone decides."""
    band: int | None = None
    """For a line on the first sort key: its band's position in the rules."""
    count: int = 0
    """For such a line: how many have the band."""
    top: Figure | None = None
    """The count or the share that it stands at, if it is no mark."""
    reaches_nobody: bool = False
    seats: int | None = None
    """For a team that takes its seats from a column: how many it has in this group."""


@dataclass(frozen=True)
class ExactWriting:
    """How the values of a score that is never rounded are written."""

    in_labels: int
    in_lists: int
    """The decimals. Lists have enough to tell their values apart."""
    lines: frozenset[Fraction]
    """The numbers that the rules compare it with."""


@dataclass(frozen=True, eq=False)
class Distribution:
    """A histogram of one measure."""

    measure: Measure
    notation: "Notation"
    start: Fraction
    width: Fraction
    grain: Fraction
    """The least by which two values can differ."""
    counts: list[int]
    cuts: list[Cut]
    listed: pl.Series
    """The ranked candidates whom it is about, those with a blank included."""
    rows: pl.Series
    bars: pl.Series
    """The bar of each of the `rows`."""
    lines: "Lines | None" = None
    """The bands' lines, if the measure is the first sort key."""
    exact: ExactWriting | None = None
    """Set if the measure is a score that is never rounded."""

    def edge(self, bar: int) -> Fraction:
        return self.start + bar * self.width

    def texts(self, values: Ratio, *, is_label: bool = False) -> pl.Series:
        if self.exact is None:
            return self.notation.alike(values, self.grain, 6 if is_label else 12)
        from core.standings.exact_texts import texts_beside_lines

        marks = {line.mark for line in self.lines.lines} if self.lines else set()
        decimals = self.exact.in_labels if is_label else self.exact.in_lists
        lines = self.exact.lines | {mark for mark in marks if mark is not None}
        return texts_beside_lines(values, decimals, lines, self.notation.texts)

    def in_bar(self, bar: int) -> pl.Series:
        return self.rows.filter(self.bars == bar)

    def position(self, cut: Cut) -> Fraction:
        """A bar holds its left edge. So a cut that has its value on its left is drawn past it."""
        comparison = cut.comparison or (">=" if self.measure.descending else "<=")
        if comparison in ("<=", ">"):
            return (cut.value // self.grain + 1) * self.grain
        return cut.value

    def steps_to(self, position: Fraction) -> int:
        """How many steps of the table of scores a line takes in, if it is put down here."""
        assert self.lines
        table = self.lines.table
        if self.measure.descending:
            is_past_the_best = position > table.value(0) + self.grain / 2
        else:
            position -= self.grain
            is_past_the_best = position < table.value(0) - self.grain / 2
        return 0 if is_past_the_best else table.nearest_step(position) + 1

    def with_lines(self, lines: "Lines") -> "Distribution":
        """With these in place of its own, as while one is being moved."""
        others = [cut for cut in self.cuts if cut.band is None]
        return replace(self, cuts=[*_line_cuts(lines), *others], lines=lines)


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


def charted(standing: Standing) -> list[Measure]:
    """The measures, after a first sort key that is a formula if bands may have lines on it."""
    if not (standing.rules.bands and standing.rules.order):
        return measures(standing)
    from core.standings.bands import first_key

    first = standing.rules.order[0]
    is_name = isinstance(standing.plan.nodes[first.formula], Ref)
    if is_name or first_key(standing, standing.compared) is None:
        return measures(standing)
    return [Measure(Role.RANK, first.formula.source, first.descending), *measures(standing)]


def round_step(span: Fraction, most: int, finest: Fraction) -> Fraction:
    """The smallest of 1, 2 or 5 times a power of ten that covers the span in `most` steps."""
    decade = finest
    while True:
        for digit in (1, 2, 5):
            if decade * digit * most > span:
                return decade * digit
        decade *= 10


def _line_cuts(lines: "Lines") -> Iterator[Cut]:
    holders = lines.holders()
    is_descending = lines.table.is_descending
    for line in lines.lines:
        comparison = ">=" if is_descending else "<="
        value = line.mark
        if line.is_strict:
            comparison = comparison.removesuffix("=")
        if value is None:
            value = lines.weakest(line)
            if line.reach == 0:
                comparison = comparison.removesuffix("=")
            elif not lines.is_between_steps(line):
                comparison = ""
        members = holders[line.number]
        inside = members.tail(_NEAR).to_list()
        outside = lines.listed.slice(line.reach, _NEAR).to_list()
        cut = Cut(Role.BAND, line.band.name, value, inside, outside, comparison, line.number)
        yield replace(cut, count=len(members), top=line.top, reaches_nobody=line.reach == 0)


def _condition_cuts(standing: Standing, histogram: Distribution) -> Iterator[Cut]:
    """For a measure that is not the first sort key: the bands with a rule such as `oral >= 5`."""
    measure = histogram.measure
    values = measure.values(standing).gather(histogram.rows)
    for band in standing.rules.bands:
        node = standing.plan.nodes[band.when] if band.when else None
        if not (node and is_comparison(node) and measure.is_named_by(node.args[0])):
            continue
        line = constant(node.args[1])
        sign = node.operators[0]
        if line is None or sign not in _ORDERINGS:
            continue
        by_distance = abs(values - Ratio.constant(line)).sortable().arg_sort()
        rows = histogram.rows.gather(by_distance)
        meets = values.compare(_ORDERINGS[sign], Ratio.constant(line)).gather(by_distance)
        inside = rows.filter(meets).head(_NEAR).reverse().to_list()
        yield Cut(
            Role.BAND, band.name, line, inside, rows.filter(~meets).head(_NEAR).to_list(), sign
        )


def _team_cuts(standing: Standing, histogram: Distribution, group: int) -> Iterator[Cut]:
    """Of the teams that are filled from the top, and are decided."""
    if not (standing.allocation and standing.rules.way.is_selection):
        return
    measure = histogram.measure
    for number, team in enumerate(standing.allocation.teams):
        members = standing.members(number, group)
        theirs = _over_one_unit(measure.values(standing).gather(members))
        if group in team.open_groups or theirs.is_blank().all():
            continue
        after = standing.ranking.position[members[-1]] - standing.groups.starts[group] + 1
        if outside := histogram.listed.slice(after, _NEAR).to_list():
            least, most = theirs.num.extremes
            weakest = Fraction(least if measure.descending else most, theirs.unit or 1)
            cut = Cut(Role.TEAM, team.name, weakest, members.tail(_NEAR).to_list(), outside)
            if standing.rules.teams[number].size_from:
                cut = replace(cut, seats=standing.allocation.sizes_of(number)[group])
            yield cut


def _with_cuts(standing: Standing, histogram: Distribution, group: int) -> Distribution:
    if not histogram.measure.is_first_key(standing):
        return replace(histogram, cuts=list(_condition_cuts(standing, histogram)))
    histogram = replace(histogram, cuts=list(_team_cuts(standing, histogram, group)))
    if not standing.rules.bands:
        return histogram
    from core.explain.lines import Lines

    return histogram.with_lines(Lines(standing, group))


def _over_one_unit(values: Ratio) -> Ratio:
    """An exact score's unit may be a third, on which no bar has its edge."""
    return values if values.unit and 10**MOST_DECIMALS % values.unit == 0 else values.rounded(12)


def _decimals_that_part(values: Ratio, fewest: int) -> int:
    """With these, no two different values read alike, unless they are very close."""
    distinct = values.sortable().n_unique()
    for decimals in range(fewest, DEFAULT_DECIMALS):
        if values.rounded(decimals).sortable().n_unique() == distinct:
            return decimals
    return max(fewest, DEFAULT_DECIMALS)


def _with_exact_texts(standing: Standing, histogram: Distribution) -> Distribution:
    from core.explain.notation import exact_score
    from core.standings.exact_texts import lines_on

    score = exact_score(standing, histogram.measure.node(standing))
    if score is None:
        return histogram
    values = standing.scores[score.name].gather(histogram.rows)
    fewest = _FEWEST_DECIMALS if score.shown_decimals is None else score.shown_decimals
    decimals = _decimals_that_part(values, fewest)
    lines = lines_on(standing.plan, score.name)
    return replace(histogram, exact=ExactWriting(fewest, decimals, lines))


def _start_and_width(values: Ratio, grain: Fraction, is_time: bool) -> tuple[Fraction, Fraction]:
    """Round edges for the bars. Their number grows with the square root of the values' number."""
    unit = values.unit or 1
    least, most = (Fraction(end, unit) for end in values.num.extremes)
    bar_count = min(_MOST_BARS, max(10, 3 * math.isqrt(len(values))))
    finest = grain if most > least else Fraction(1)
    if grain == 1 and not is_time and most - least < _MOST_WHOLE_SCORES:
        return least, grain
    width = round_step(most - least, bar_count, finest)
    if is_time and width > 1:
        fitting = (Fraction(step) for step in _CLOCK_STEPS if step * bar_count > most - least)
        width = next(fitting, round_step(most - least, bar_count, Fraction(_CLOCK_STEPS[-1])))
    return least // width * width, width


def distribution(standing: Standing, measure: Measure, group: int | None) -> Distribution | None:
    """Over the ranked candidates of one group; or of all, and then without cuts."""
    from core.explain.notation import Notation, grain_of, notation_of

    if not len(standing.groups):  # a grouped standing has none while it has no entrants
        return None
    ranking = standing.ranking
    value = _over_one_unit(measure.values(standing))
    if len(standing.groups) == 1:
        group = 0
    listed = ranking.ranked.arg_true()
    if group is not None:
        listed = ranking.order.slice(standing.groups.starts[group], ranking.entrants[group])
    rows = listed.filter(~value.is_blank().gather(listed))
    if not len(rows):
        return None
    values = value.gather(rows)
    notation = notation_of(standing, measure.node(standing))
    grain = grain_of(values)
    start, width = _start_and_width(values, grain, notation is Notation.TIME)
    bars = ((values - Ratio.constant(start)) / Ratio.constant(width)).floor().num.sortable()
    counts = [0] * (arrays.extremes(bars)[1] + 1)
    for bar, size in bars.alias("bar").value_counts().iter_rows():
        counts[bar] = size
    histogram = Distribution(measure, notation, start, width, grain, counts, [], listed, rows, bars)
    histogram = _with_exact_texts(standing, histogram)
    return histogram if group is None else _with_cuts(standing, histogram, group)
