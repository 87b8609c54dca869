"""Where the bands' lines stand in one group, and who would have which band if one were moved.

A line's *reach* is how many places it takes in from the head of the group, those of earlier bands
included. All that is slow is done once, so that a line can follow the pointer.
"""

import math
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from fractions import Fraction

import polars as pl

from core.base import arrays, limits
from core.base.cache import Cache
from core.base.roles import RANK
from core.exact.digits import fraction_text
from core.explain.notation import Notation, exact_score, grain_of, notation_of
from core.explain.quoting import columns_read
from core.explain.score_table import ScoreTable
from core.formulas import syntax as fx
from core.frames.findings import FindingsLog
from core.rules.band_settings import ByGroup, Figure
from core.rules.model import Band, Formula
from core.standings.bands import first_key, in_group, meets_limits
from core.standings.scoring import Scorer
from core.standings.standing import Standing

_DECIMALS = limits.DIGITS // 2
"""Of a value such as a third, which has no end."""


@dataclass(frozen=True)
class Line:
    """Where one band ends."""

    number: int
    """The band's position in the rules."""
    band: Band
    """With a simple `when` put as the `top` or the `line` that it amounts to."""
    reach: int
    furthest: int
    """The reach that the band's minimum mark allows."""
    mark: Fraction | None = None
    """The value that the rules draw it at, if no count or share stops it sooner."""
    top: Figure | None = None
    """The count or the share that puts it where it is."""
    is_strict: bool = False
    """Its mark must be beaten, as in `total > 90`."""
    can_move: bool = True

    @property
    def is_formula(self) -> bool:
        return not (self.band.top or self.band.line)

    @property
    def takes_everyone(self) -> bool:
        """Whether nobody within its reach is left over for a later band."""
        return self.is_formula or self.band.when is None


def meeting(standing: Standing, when: Formula) -> pl.Series:
    """By index: who meets a band's condition, whatever band they have."""
    return Scorer(standing, FindingsLog(), Cache()).test(when, standing.ranked) & standing.ranked


def _top_written(node: fx.Node) -> Figure | None:
    """From what a rank is compared with: `3`, or `8% * entrants()`."""
    count = fx.constant(node)
    if count is not None:
        return Figure(count, str(count)) if count.denominator == 1 and count >= 0 else None
    if not (isinstance(node, fx.Chain) and node.operators == ("*",)):
        return None
    for factor, other in (node.args, node.args[::-1]):
        share = fx.constant(factor)
        if share is not None and 0 <= share <= 1 and fx.is_call_of(other, "entrants"):
            return Figure(share, f"{fraction_text(100 * share)}%")
    return None


def mark_at(value: Fraction, is_descending: bool, notation: Notation) -> Figure:
    """A line that this value just reaches."""
    scale = 10**_DECIMALS
    rounded = math.floor(value * scale) if is_descending else math.ceil(value * scale)
    mark = Fraction(rounded, scale)
    return Figure(mark, notation.text(mark, _DECIMALS))


def mark_of_step(standing: Standing, table: ScoreTable, step: int) -> Fraction:
    """A mark that takes in this step of the first sort key, and not the next.

    It is the step's value. That of an exact score may have no end, and is cut as short as will do.
    """
    value = table.value(step)
    score = exact_score(standing, standing.plan.nodes[standing.rules.order[0].formula])
    if score is None:
        return value
    following = table.value(step + 1) if step + 1 < len(table) else None
    toward_weaker = math.floor if table.is_descending else math.ceil
    for decimals in range(score.as_shown.places, _DECIMALS):
        mark = Fraction(toward_weaker(value * 10**decimals), 10**decimals)
        if following is None or abs(mark - value) < abs(following - value):
            return mark
    return value


def _line_written(standing: Standing, comparison: fx.Chain) -> Figure | None:
    """From `total >= 90` or `total > 90`."""
    first = standing.rules.order[0]
    key = standing.plan.nodes[first.formula]
    left, right = comparison.args
    line = fx.constant(right)
    is_key = isinstance(key, fx.Ref) and isinstance(left, type(key)) and left.name == key.name
    sign = comparison.operators[0]
    if line is None or not is_key or sign[0] != (">" if first.descending else "<") or sign == "<>":
        return None
    return Figure(line, notation_of(standing, key).text(line, limits.DIGITS))


def as_limits(standing: Standing, band: Band) -> Band:
    """The band, with a `when` such as `rank() <= 3` or `total >= 90` as its `top` or its `line`."""
    if band.top or band.line or band.when is None:
        return band
    node = standing.plan.nodes[band.when]
    if not fx.is_comparison(node):
        return band
    left, right = node.args
    if fx.is_call_of(left, "rank") and node.operators == ("<=",) and (top := _top_written(right)):
        return replace(band, when=None, top=ByGroup(top))
    if line := _line_written(standing, node):
        return replace(band, when=None, line=ByGroup(line))
    return band


class Lines:
    """The lines of one group, in the order of their bands."""

    def __init__(self, standing: Standing, group: int) -> None:
        """The standing's first sort key must be a number."""
        values = first_key(standing, standing.compared)
        assert values is not None
        ranking = standing.ranking
        first = standing.rules.order[0]
        self.standing = standing
        self.group = group
        self.listed = ranking.order.slice(standing.groups.starts[group], ranking.entrants[group])
        """The index at each place."""
        self.table = ScoreTable(values.gather(self.listed), first.descending)
        self.notation = notation_of(standing, standing.plan.nodes[first.formula])
        self._values = values
        self._places = arrays.indices(len(self.listed))
        self._bands = [as_limits(standing, band) for band in standing.rules.bands]
        self._conditions = [self._condition(band) for band in self._bands]
        lines = (self._line(number, band) for number, band in enumerate(self._bands))
        self.lines: Sequence[Line] = list(filter(None, lines))

    def _condition(self, band: Band) -> pl.Series:
        if band.when is None:
            return arrays.flags(True, len(self.listed))
        return meeting(self.standing, band.when).gather(self.listed)

    def _reach(self, band: Band) -> int:
        return int(meets_limits(self.standing, band, self._values).gather(self.listed).sum())

    def _line_of_limits(self, number: int, band: Band) -> Line:
        top = in_group(self.standing, band.top, self.group)
        mark = in_group(self.standing, band.line, self.group)
        reach = self._reach(band)
        if top is None:
            return Line(number, band, reach, len(self.listed), mark.value if mark else None)
        furthest = self._reach(replace(band, top=None))
        if mark and reach < self._reach(replace(band, line=None)):
            return Line(number, band, reach, furthest, mark.value)
        return Line(number, band, reach, furthest, top=top)

    def _line_of_comparison(self, number: int, band: Band, when: Formula) -> Line:
        """A move puts `band` in place of `when` for all groups, and no `line` says "more than"."""
        node = self.standing.plan.nodes[when]
        assert fx.is_comparison(node)
        is_strict = node.operators[0] in (">", "<")
        return replace(
            self._line_of_limits(number, band),
            reach=int(meeting(self.standing, when).gather(self.listed).sum()),
            is_strict=is_strict,
            can_move=not is_strict or len(self.standing.groups) == 1,
        )

    def _line(self, number: int, band: Band) -> Line | None:
        written = self.standing.rules.bands[number]
        if written.top or written.line:
            return self._line_of_limits(number, band)
        if band.top or band.line:
            assert written.when
            return self._line_of_comparison(number, band, written.when)
        everyone = len(self.listed)
        reach = int(self._conditions[number].sum())
        is_head = 0 < reach < everyone and self._conditions[number].head(reach).all()
        if is_head and self._is_on_key(band):
            return Line(number, band, reach, everyone, can_move=False)
        return None

    def _is_on_key(self, band: Band) -> bool:
        """A condition on anything else is no line, even if only the best happen to meet it."""
        assert band.when
        nodes = self.standing.plan.nodes
        key = nodes[self.standing.rules.order[0].formula]
        on_key = columns_read(key) if isinstance(key, fx.Ref) else frozenset()
        return columns_read(nodes[band.when]) <= on_key | {RANK}

    def line(self, number: int) -> Line:
        return next(line for line in self.lines if line.number == number)

    def holders(self) -> dict[int, pl.Series]:
        """For each band, by its number: the indices of those who have it, in listing order."""
        reaches = {line.number: line.reach for line in self.lines}
        waiting = arrays.flags(True, len(self.listed))
        holders = {}
        for number, condition in enumerate(self._conditions):
            meets = waiting & condition & (self._places < reaches.get(number, len(self.listed)))
            holders[number] = self.listed.filter(meets)
            waiting = waiting & ~meets
        return holders

    def weakest(self, line: Line) -> Fraction:
        """The last value within a line's reach, or the best value if it reaches nobody."""
        return self.table.value(self.table.last_step_of(line.reach))

    def is_between_steps(self, line: Line) -> bool:
        """If not, a tie-break parts some who have the same value."""
        return self.table.reach(self.table.steps_within(line.reach)) == line.reach

    def _room(self, line: Line) -> tuple[int, int]:
        """The least and the greatest reach that take a line through no other."""
        earlier = [other for other in self.lines if other.number < line.number]
        least = max((other.reach for other in earlier if other.takes_everyone), default=0)
        greatest = line.furthest
        if line.takes_everyone:
            later = (other.reach for other in self.lines if other.number > line.number)
            greatest = min(greatest, min(later, default=greatest))
        return min(least, line.reach), max(greatest, line.reach)

    def _mark_after(self, steps: int) -> Fraction | None:
        """The mark that takes in so many steps. None if it would be a negative time."""
        if steps:
            return mark_of_step(self.standing, self.table, steps - 1)
        key = self.standing.plan.nodes[self.standing.rules.order[0].formula]
        score = exact_score(self.standing, key)
        values = self.table.values.rounded(score.as_shown.places if score else _DECIMALS)
        grain = grain_of(values)
        mark = (values[0] or Fraction(0)) + (grain if self.table.is_descending else -grain)
        return None if mark < 0 and self.notation is Notation.TIME else mark

    def moved(self, number: int, steps: int) -> "Lines":
        """With a band's line after so many steps of the table, or as near to that as it may go."""
        table = self.table
        line = self.line(number)
        least, greatest = self._room(line)
        fewest_steps = table.last_step_of(least) + 1 if least else 0
        steps = min(max(steps, fewest_steps), table.steps_within(greatest))
        reach = table.reach(steps)
        if not line.can_move or reach == line.reach or not least <= reach <= greatest:
            return self
        moved = copy(self)
        new_line = replace(
            line, reach=reach, mark=self._mark_after(steps), top=None, is_strict=False
        )
        moved.lines = [new_line if other is line else other for other in self.lines]
        return moved

    def steps_after(self, number: int, change: int) -> int:
        """For `moved`: where a line is, with so many steps more or fewer."""
        line = self.line(number)
        steps = self.table.steps_within(line.reach)
        if change < 0 and not self.is_between_steps(line):
            steps += 1
        return steps + change
