"""What a standing's formulas can name, and the entrants as a formula sees them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import polars as pl

from core.base import arrays
from core.base.cache import Cache
from core.base.messages import Message, msg
from core.exact.ratio import BLANK, Ratio
from core.exact.several import Grouped
from core.formulas import syntax as fx
from core.formulas.calculating import calculate
from core.formulas.function import Value
from core.frames.frame import Frame
from core.ordering.groups import Groups, categories
from core.ordering.ranking import Ranking
from core.rules.model import DEFAULT_DECIMALS, BlankPolicy, Rules, StandingRules
from core.standings.plan import Plan
from core.values.kinds import Kind
from core.values.text import folded

BATCH_BITS = 2**28
NESTED_BITS = 2**31
Failure = tuple[pl.Series, Message]
"""The indices for which a formula cannot be worked out, and why."""
GroupFigures = dict[fx.Node, tuple[Ratio, tuple[Failure, ...]]]


@dataclass(frozen=True, eq=False, kw_only=True)
class Scope:
    """A standing as far as it has been worked out. Each step makes a fuller one."""

    frame: Frame
    all_rules: Rules
    plan: Plan
    groups: Groups
    present: pl.Series
    """False for those who are withdrawn."""
    columns: Mapping[str, Ratio] = field(default_factory=dict)
    """Number and date columns, with words and blanks as the rules read them."""
    scores: Mapping[str, Ratio] = field(default_factory=dict)
    ranked: pl.Series | None = None
    ranking: Ranking | None = None
    bands: pl.Series | None = None

    @property
    def rules(self) -> StandingRules:
        return self.plan.rules

    def blank_policy(self, column: str) -> BlankPolicy:
        policy = self.frame.typed[column].spec.blank or self.all_rules.blank_means
        return "error" if policy == "zero" and self.frame.kind(column) is Kind.DATE else policy


class TooLong(Exception):
    """An exact mean has so many digits that only `rows` entrants can be worked at a time."""

    def __init__(self, rows: int) -> None:
        self.rows = rows


class Rows:
    """The `Entrants` of a scope: those at `rows`, or all of them."""

    def __init__(
        self, scope: Scope, rows: pl.Series | None, figures: GroupFigures, cache: Cache
    ) -> None:
        self._scope, self._rows, self._figures, self._cache = scope, rows, figures, cache
        self._room = BATCH_BITS
        self.count = len(scope.frame if rows is None else rows)
        self.alphabet, self.blank_marks = scope.all_rules.alphabet, scope.all_rules.blank_marks
        self.failures: list[Failure] = []
        self.what_if: dict[tuple[type, str], Ratio] = {}
        """Values to use in place of some columns and scores."""

    def _mine(self, value: Ratio) -> Ratio:
        return value if self._rows is None else value.gather(self._rows)

    def read(self, node: fx.ColumnRef | fx.ScoreRef) -> Value:
        scope = self._scope
        if isinstance(node, fx.ColumnRef) and (node.as_typed or node.name not in scope.columns):
            if self._rows is not None:
                return folded(scope.frame.text(node.name, self._rows)).fill_null("")
            found = categories(scope.frame, node.name, self._cache)
            return found.values.gather(found.codes).fill_null("")
        if (type(node), node.name) in self.what_if:
            return self.what_if[type(node), node.name]
        if isinstance(node, fx.ScoreRef):
            return self._mine(scope.scores[node.name])
        typed, value = scope.frame.typed[node.name], scope.columns[node.name]
        value, per_unit = (
            self._mine(value if typed.local is None else typed.local),
            typed.type.per_unit,
        )
        return value if per_unit == 1 else (value / Ratio.constant(per_unit)).floor()

    def sort_value(self, node: fx.Node, active: pl.Series) -> Value:
        """A column sorts by all that it holds: its letter case, and its time of day."""
        scope = self._scope
        if isinstance(node, fx.ColumnRef) and (type(node), node.name) not in self.what_if:
            if node.name in scope.columns:
                return self._mine(scope.columns[node.name])
            return arrays.take(scope.frame.columns[node.name], self._rows)
        value = calculate(node, self, active)
        is_calculation = isinstance(value, Ratio) and not isinstance(node, fx.ScoreRef)
        return value.rounded(DEFAULT_DECIMALS) if is_calculation else value

    def other_spelling(self, node: fx.Node) -> pl.Series | None:
        text = self._scope.frame.unpadded(node.name) if isinstance(node, fx.ColumnRef) else None
        return None if text is None else folded(arrays.take(text, self._rows)).fill_null("")

    def blank_cells(self, column: str) -> pl.Series | None:
        typed = self._scope.frame.typed.get(column)
        return arrays.take(typed.is_blank(), self._rows) if typed else None

    def row_numbers(self) -> Ratio:
        return Ratio.integers(
            (arrays.indices(self.count) if self._rows is None else self._rows) + 1
        )

    def group_sizes(self) -> Ratio:
        return self._scope.groups.spread(Ratio.integers(self._scope.groups.sizes), self._rows)

    @property
    def _ranking(self) -> Ranking:
        assert self._scope.ranking is not None
        return self._scope.ranking

    def ranked_counts(self) -> Ratio:
        return self._scope.groups.spread(Ratio.integers(self._ranking.entrants), self._rows)

    def ranks(self) -> Ratio:
        return Ratio.integers(arrays.take(self._ranking.ranks, self._rows))

    def tie_sizes(self) -> Ratio:
        return Ratio.integers(self._ranking.tied(arrays.take(self._ranking.position, self._rows)))

    def bands(self) -> pl.Series:
        assert self._scope.bands is not None
        names = folded(pl.Series([band.name for band in self._scope.rules.bands], dtype=pl.String))
        return names.gather(arrays.take(self._scope.bands, self._rows)).fill_null("")

    def _group_figure(
        self, call: fx.Call, figure: Callable[[Grouped], Ratio]
    ) -> tuple[Ratio, tuple[Failure, ...]]:
        scope = self._scope
        assert scope.ranked is not None
        everyone = Rows(scope, None, self._figures, self._cache)
        everyone._room = NESTED_BITS
        try:
            value = calculate(call.args[0], everyone, scope.ranked)
        except TooLong:
            value = BLANK
            text = msg(
                "the group's mean inside it has too many digits. Make that mean a score of its own"
            )
            everyone.failures.append((scope.ranked.arg_true().head(1), text))
        values = value.stretched(everyone.count).only(scope.ranked)
        found = figure(Grouped(values, scope.groups.every(), len(scope.groups)))
        return found, tuple(everyone.failures)

    def over_group(
        self, call: fx.Call, figure: Callable[[Grouped], Ratio], active: pl.Series
    ) -> Ratio:
        if call not in self._figures:
            self._figures[call] = self._group_figure(call, figure)
        found, failures = self._figures[call]
        if active.any():
            self.failures += failures
        if self.count > 1 and found.bits > 256 and self.count * found.bits > self._room:
            raise TooLong(max(1, BATCH_BITS // found.bits))
        return self._scope.groups.spread(found, self._rows)

    def fail(self, mask: pl.Series, why: Message) -> None:
        if mask.any():
            found = arrays.stretch(mask, self.count).arg_true()
            self.failures.append((found if self._rows is None else self._rows[found], why))
