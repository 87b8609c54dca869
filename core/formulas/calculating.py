"""Works a formula out for all candidates at once."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import reduce
from typing import Any

import polars as pl

from core.base import arrays
from core.base.cache import Cache
from core.base.messages import Message, msg
from core.base.progress import checkpoint
from core.exact.ints import Ints, Operation, common_length, sorted_across
from core.exact.ratio import BLANK, ZERO, Ratio, over_one_denominator
from core.formulas import syntax as fx
from core.formulas.binding import ColumnRef, ScoreRef
from core.formulas.checking import constant
from core.frames.roster import Roster
from core.frames.typed import Typed
from core.ordering.groups import Groups, categories
from core.ordering.ranking import Ranking
from core.rules.model import Rules
from core.standings.plan import Plan
from core.values.date import DAY
from core.values.text import folded, sort_values

Value = Any
"""A `Ratio` for numbers and dates, and a series for folded text and for conditions."""

_OPERATORS: dict[str, Operation] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "and": operator.and_,
    "or": operator.or_,
    "=": operator.eq,
    "<>": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_OF_ONE: dict[str, Any] = {
    "+": lambda value: value,
    "-": operator.neg,
    "not": operator.invert,
    "abs": abs,
    "ceil": Ratio.ceil,
    "floor": Ratio.floor,
}


@dataclass
class Scope:
    """Everything that formulas can name. It fills up as the engine goes, and is its record."""

    roster: Roster
    rules: Rules
    plan: Plan
    typed: dict[str, Typed]
    groups: Groups
    cache: Cache
    columns: dict[str, Ratio] = field(default_factory=dict)
    """Number and date columns, with words and blanks as the rules read them."""
    scores: dict[str, Ratio] = field(default_factory=dict)
    aggregates: dict[fx.Node, tuple[Ratio, list[tuple[pl.Series, Message]]]] = field(
        default_factory=dict
    )
    ranked: pl.Series | None = None
    ranking: Ranking | None = None
    bands: pl.Series | None = None

    def blank_policy(self, column: str) -> str:
        spec = self.typed[column].spec
        policy = spec.blank or self.rules.blank_means
        return "error" if policy == "zero" and spec.type == "date" else policy


BATCH_BITS = 2**28
NESTED_BITS = 2**31


class TooLong(Exception):
    """An exact mean has so many digits that only `rows` candidates can be worked at a time."""

    def __init__(self, rows: int) -> None:
        self.rows = rows


class Calculator:
    def __init__(
        self, scope: Scope, rows: pl.Series | None = None, room: int | None = None
    ) -> None:
        self._scope, self._rows, self._room = scope, rows, room or BATCH_BITS
        self.what_if: dict[tuple[type, str], Ratio] = {}
        """Values to use in place of some columns and scores."""
        self._count = len(scope.roster if rows is None else rows)
        self.troubles: list[tuple[pl.Series, Message]] = []
        """The indices for which the formula could not be worked out, and why."""

    def _mine(self, value: Ratio) -> Ratio:
        return value if self._rows is None else value.gather(self._rows)

    def _trouble(self, mask: pl.Series, active: pl.Series, message: Message) -> None:
        if mask.any():
            found = arrays.stretch(mask & active, self._count).arg_true()
            self.troubles.append((found if self._rows is None else self._rows[found], message))

    def value(self, node: fx.Node, active: pl.Series) -> Value:
        """`active` is true for those whose result counts: a branch not taken cannot fail."""
        if isinstance(node, fx.Chain):
            return self._chain(node, active)
        if isinstance(node, fx.Call):
            return self._call(node, active)
        if isinstance(node, fx.Number):
            return Ratio.constant(node.value)
        if isinstance(node, fx.Text):
            return folded(pl.Series([node.value]))
        if isinstance(node, ColumnRef | ScoreRef) and (type(node), node.name) in self.what_if:
            return self.what_if[type(node), node.name]
        if isinstance(node, ScoreRef):
            return self._mine(self._scope.scores[node.name])
        assert isinstance(node, ColumnRef)
        return self._column(node)

    def _column(self, node: ColumnRef) -> Value:
        scope = self._scope
        if node.name in scope.columns and not node.as_typed:
            value = self._mine(scope.columns[node.name])
            is_date = scope.typed[node.name].spec.type == "date"
            return (value / Ratio.constant(DAY)).floor() if is_date else value
        if self._rows is not None:
            return folded(scope.roster.text(node.name, self._rows)).fill_null("")
        found = categories(scope.roster, node.name, scope.cache)
        return found.values.gather(found.codes).fill_null("")

    def _chain(self, node: fx.Chain, active: pl.Series) -> Value:
        result = self.value(node.args[0], active)
        for sign, arg in zip(node.operators, node.args[1:], strict=True):
            checkpoint()
            other = self.value(arg, active)
            if sign == "/":
                by_zero = other.compare(operator.eq, ZERO) & ~result.is_blank()
                self._trouble(by_zero, active, msg("it divides by zero"))
            if sign in fx.COMPARISONS:
                result = self._compare(result, sign, other)
            else:
                result = _OPERATORS[sign](result, other)
        return result

    def _compare(self, left: Value, sign: str, right: Value) -> pl.Series:
        if isinstance(left, Ratio):
            return left.compare(_OPERATORS[sign], right)
        if left.dtype == pl.String and sign not in ("=", "<>"):
            both = sort_values(arrays.join([left, right]), self._scope.rules.alphabet)
            left, right = both[: len(left)], both[len(left) :]
        result: pl.Series = _OPERATORS[sign](left, right)
        return result

    def _call(self, node: fx.Call, active: pl.Series) -> Value:
        name, args = node.function, node.args
        if name == "if":
            test = self.value(args[0], active)
            yes, no = self.value(args[1], active & test), self.value(args[2], active & ~test)
            return _choose(test, yes, no)
        if name == "isblank":
            return self._is_blank(args[0], active)
        if name in fx.GROUP_FUNCTIONS:
            return self._aggregate(node, active)
        if not args:
            return self._fact(name)
        values = []
        for arg in args:
            values.append(self.value(arg, active))
        if name in _OF_ONE:
            return _OF_ONE[name](values[0])
        if name == "round":
            return values[0].rounded(int(constant(args[1]) or 0) if args[1:] else 0)
        if name in fx.BEST_OF:
            broken = values[0].compare(operator.ne, values[0].floor())
            self._trouble(
                broken, active, msg("the count in sum_highest() or sum_lowest() is not whole")
            )
            return _best_sum(values[0], values[1:], name == "sum_highest")
        return _of_several(name, values)

    def _is_blank(self, node: fx.Node, active: pl.Series) -> pl.Series:
        if isinstance(node, ColumnRef) and node.name in self._scope.typed:
            return arrays.take(self._scope.typed[node.name].is_blank(), self._rows)
        value = self.value(node, active)
        if isinstance(value, Ratio):
            return value.is_blank()
        blanks = folded(pl.Series(["", *self._scope.rules.blank_marks]))
        found: pl.Series = value.cast(pl.String).is_in(blanks.implode())
        return found

    def _aggregate(self, node: fx.Call, active: pl.Series) -> Ratio:
        scope = self._scope
        if node not in scope.aggregates:
            assert scope.ranked is not None
            everyone = Calculator(scope, None, NESTED_BITS)
            try:
                value = everyone.value(node.args[0], scope.ranked)
            except TooLong:
                value = BLANK
                text = msg(
                    "the group's mean inside it has too many digits. Make that mean a score of "
                    "its own"
                )
                everyone.troubles.append((scope.ranked.arg_true().head(1), text))
            value = value.stretched(len(scope.roster)).only(scope.ranked)
            scope.aggregates[node] = scope.groups.aggregate(node.function, value), everyone.troubles
        found, troubles = scope.aggregates[node]
        if active.any():
            self.troubles += troubles
        if self._count > 1 and found.bits > 256 and self._count * found.bits > self._room:
            raise TooLong(max(1, BATCH_BITS // found.bits))
        return scope.groups.spread(found, self._rows)

    def _fact(self, name: str) -> Value:
        scope, rows = self._scope, self._rows
        if name == "row":
            return Ratio.integers((arrays.indices(self._count) if rows is None else rows) + 1)
        if name == "candidates":
            return scope.groups.spread(Ratio.integers(scope.groups.sizes), rows)
        if name == "band":
            assert scope.bands is not None
            names = folded(pl.Series([band.name for band in scope.rules.bands], dtype=pl.String))
            return names.gather(arrays.take(scope.bands, rows)).fill_null("")
        ranking = scope.ranking
        assert ranking is not None
        if name == "entrants":
            return scope.groups.spread(Ratio.integers(ranking.entrants), rows)
        if name == "rank":
            return Ratio.integers(arrays.take(ranking.ranks, rows))
        return Ratio.integers(ranking.tied(arrays.take(ranking.position, rows)))


def _choose(test: pl.Series, yes: Value, no: Value) -> Value:
    if isinstance(yes, Ratio):
        return yes.where(test, no)
    length = common_length(len(test), len(yes), len(no))
    return arrays.stretch(yes, length).zip_with(
        arrays.stretch(test, length), arrays.stretch(no, length)
    )


def _count(values: Sequence[Ratio]) -> Ratio:
    blanks = [mask for value in values if (mask := value.is_blank()).any()]
    return reduce(
        operator.sub,
        (Ratio.integers(mask.cast(pl.Int8)) for mask in blanks),
        Ratio.constant(len(values)),
    )


def _of_several(name: str, values: Sequence[Ratio]) -> Ratio:
    if name in ("min", "max"):
        beats = operator.lt if name == "min" else operator.gt
        return reduce(lambda a, b: b.where(b.compare(beats, a) | a.is_blank(), a), values)
    count = _count(values)
    if name == "count":
        return count
    total = reduce(operator.add, (value.or_else(ZERO) for value in values))
    return total / count if name == "mean" else total.only(count.compare(operator.gt, ZERO))


def in_order(values: Sequence[Ratio], descending: bool) -> list[Ratio]:
    """Each candidate's best value, then their second best, and so on. Blanks come last."""
    nums, den = over_one_denominator(values)
    ordered: list[Ints] = sorted_across(nums, descending)
    return [Ratio(num, den) for num in ordered]


def _best_sum(count: Ratio, values: Sequence[Ratio], descending: bool) -> Ratio:
    ordered = in_order(values, descending)
    kept = (
        value.or_else(ZERO).num.where(count.compare(operator.gt, Ratio.constant(at)), ZERO.num)
        for at, value in enumerate(ordered)
    )
    total = Ratio(reduce(operator.add, kept), ordered[0].den)
    return total.only(~ordered[0].is_blank() & ~count.is_blank())
