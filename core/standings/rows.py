"""The entrants of a scope, as a formula sees them."""

from collections.abc import Callable
from fractions import Fraction

import polars as pl

from core.base import arrays
from core.base.cache import Cache
from core.base.messages import Message, msg
from core.exact.ratio import BLANK, ZERO, Ratio
from core.exact.several import Grouped
from core.formulas import syntax as fx
from core.formulas.calculating import calculate
from core.formulas.value import Value, as_number, as_series, as_truth
from core.frames.lottery import places_by_lot
from core.ordering.groups import categories
from core.ordering.ranking import Ranking
from core.rules.model import DEFAULT_DECIMALS
from core.standings.scope import Members, Peers, Scope, ShortSum
from core.values.text import folded, folded_few

BATCH_BITS = 2**28
"""How much memory a group's figure may take, once each entrant has a copy. An exact mean of many
fractions can have thousands of digits. More room means fewer batches, and a higher peak."""
NESTED_BITS = 2**31
"""The same inside a group function or `each`, where there are no batches and more is a fault."""
_SHORT_BITS = 256
"""A figure of up to this length is never worked in batches."""
_FEW_ROWS = 1_000
"""For fewer rows, folding just their cells is quicker than listing the whole column's values."""
Failure = tuple[pl.Series, Message]
"""The indices for which a formula cannot be worked out, and why."""
GroupFigures = dict[fx.Node, tuple[Ratio, tuple[Failure, ...]]]
"""For each call of a group function: its figure for each group, which is worked out only once.
A leniency has one for each row."""


class TooLong(Exception):
    """An exact mean has so many digits that only `rows` entrants can be worked at a time."""

    def __init__(self, rows: int) -> None:
        self.rows = rows


def _too_long() -> Message:
    return msg("the group's mean inside it has too many digits. Make that mean a score of its own")


class Rows:
    """The `Entrants` of a scope: those at `rows`, or all of them."""

    def __init__(
        self, scope: Scope, rows: pl.Series | None, figures: GroupFigures, cache: Cache
    ) -> None:
        self._scope = scope
        self._rows = rows
        self._figures = figures
        self._cache = cache
        self._room = BATCH_BITS
        self._match: tuple[Members, Scope] | None = None
        """Set for the members of another standing: they, and that standing."""
        self.count = len(scope.frame if rows is None else rows)
        self.alphabet = scope.all_rules.alphabet
        self.blank_marks = scope.all_rules.blank_marks
        self.failures: list[Failure] = []
        self.short_sums: list[ShortSum] = []
        self.what_if: dict[tuple[type, str], Value] = {}
        """Values to use in place of some columns and scores."""

    def _at_rows(self, value: Ratio) -> Ratio:
        return value if self._rows is None else value.gather(self._rows)

    @property
    def _indices(self) -> pl.Series:
        return arrays.indices(self.count) if self._rows is None else self._rows

    def text_of(self, node: fx.Ref) -> pl.Series:
        if (type(node), node.name) in self.what_if:
            return as_series(self.what_if[type(node), node.name])
        if isinstance(node, fx.ScoreRef):
            return arrays.take(self._scope.text_scores[node.name], self._rows).fill_null("")
        return self._scope.frame.text(node.name, self._rows).fill_null("")

    def read(self, node: fx.ColumnRef | fx.ScoreRef) -> Value:
        scope = self._scope
        if isinstance(node, fx.ColumnRef) and (node.as_typed or node.name not in scope.columns):
            return self._folded_cells(node.name)
        if isinstance(node, fx.ScoreRef) and node.name in scope.text_scores:
            return folded_few(self.text_of(node))
        if (type(node), node.name) in self.what_if:
            return self.what_if[type(node), node.name]
        if isinstance(node, fx.ScoreRef):
            return self._at_rows(scope.scores[node.name])
        return self._numbers(node.name)

    def _folded_cells(self, column: str) -> pl.Series:
        frame = self._scope.frame
        if self._rows is not None and self.count < _FEW_ROWS:
            return folded(frame.text(column, self._rows)).fill_null("")
        listed = categories(frame, column, self._cache)
        return listed.values.gather(arrays.take(listed.codes, self._rows)).fill_null("")

    def _numbers(self, column: str) -> Ratio:
        """A date is read as its day, in the time zone that it was written in."""
        typed = self._scope.frame.typed[column]
        value = self._at_rows(self._scope.columns[column] if typed.local is None else typed.local)
        per_unit = typed.type.per_unit
        return value if per_unit == 1 else (value / Ratio.constant(per_unit)).floor()

    def sort_value(self, node: fx.Node, active: pl.Series) -> Value:
        """A column sorts by all that it holds: its letter case, and its time of day."""
        scope = self._scope
        if isinstance(node, fx.ColumnRef) and (type(node), node.name) not in self.what_if:
            if node.name in scope.columns:
                return self._at_rows(scope.columns[node.name])
            return arrays.take(scope.frame.columns[node.name], self._rows)
        if isinstance(node, fx.ScoreRef) and node.name in scope.text_scores:
            return arrays.take(scope.text_scores[node.name], self._rows)
        value = calculate(node, self, active)
        if isinstance(value, Ratio) and not isinstance(node, fx.ScoreRef):
            return value.rounded(DEFAULT_DECIMALS)
        return value

    def other_spelling(self, node: fx.Node) -> pl.Series | None:
        text = self._scope.frame.unpadded(node.name) if isinstance(node, fx.ColumnRef) else None
        return None if text is None else folded(arrays.take(text, self._rows)).fill_null("")

    def blank_cells(self, column: str) -> pl.Series | None:
        typed = self._scope.frame.typed.get(column)
        return arrays.take(typed.is_blank(), self._rows) if typed else None

    def maximum(self, column: str) -> Fraction | None:
        return self._scope.frame.maximum(column)

    def row_numbers(self) -> Ratio:
        _, indices = self._scope.frame.origin(self._indices)
        return Ratio.integers(indices + 1)

    def lots(self, seed: str) -> Ratio:
        frame, indices = self._scope.frame.origin(self._indices)
        return Ratio.integers(places_by_lot(frame, seed, self._cache).gather(indices))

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

    def sharers(self, place: fx.Node) -> Ratio | None:
        sizes = self._scope.sharers(place)
        return None if sizes is None else self._at_rows(sizes)

    def bands(self) -> pl.Series:
        return self._scope.band_text(self._indices).fill_null("")

    def teams(self) -> pl.Series:
        return self._scope.team_text(self._indices).fill_null("")

    def teams_by_seat(self) -> list[pl.Series]:
        return self._scope.teams_by_seat(self._indices)

    def _countable(self, value: Value) -> Ratio:
        """For counting: 0 for a text that is filled and for a condition that holds, else blank."""
        if isinstance(value, Ratio):
            return value
        if value.dtype == pl.String:
            value = ~value.is_in(folded(pl.Series(["", *self.blank_marks])).implode())
        return ZERO.only(value)

    def _peers_of(self, call: fx.Call) -> Peers:
        assert self._scope.ranked is not None
        return self._scope.peers.get(call) or Peers(self._scope.groups, self._scope.ranked)

    def _counted_values(self, call: fx.Call, peers: Peers) -> tuple[Ratio, tuple[Failure, ...]]:
        """The call's first argument for everyone, and blank for those who do not count."""
        everyone = Rows(self._scope, None, self._figures, self._cache)
        everyone._room = NESTED_BITS
        try:
            value = self._countable(calculate(call.args[0], everyone, peers.counted))
        except TooLong:
            value = BLANK
            everyone.failures.append((peers.counted.arg_true().head(1), _too_long()))
        return value.stretched(everyone.count).only(peers.counted), tuple(everyone.failures)

    def over_group(
        self, call: fx.Call, figure: Callable[[Grouped], Ratio], active: pl.Series
    ) -> Ratio:
        peers = self._peers_of(call)
        if call not in self._figures:
            values, failures = self._counted_values(call, peers)
            if self._scope.newcomers is not None:
                from core.standings.newcomers import without_newcomers

                values = without_newcomers(values, self._scope.newcomers, peers.groups)
            by_group = figure(Grouped(values, peers.groups.every(), len(peers.groups)))
            self._figures[call] = (by_group, failures)
        by_group, failures = self._figures[call]
        if active.any():
            self.failures += failures
        bits = by_group.bits
        if self.count > 1 and bits > _SHORT_BITS and self.count * bits > self._room:
            raise TooLong(max(1, BATCH_BITS // bits))
        return peers.groups.spread(by_group, self._rows)

    def leniencies(self, call: fx.Call, active: pl.Series) -> Ratio:
        from core.standings.leniency import compare_readers

        if call not in self._figures:
            peers = self._peers_of(call)
            marks, failures = self._counted_values(call, peers)
            compared = compare_readers(self._scope, call, marks, peers, self._cache)
            self._figures[call] = (compared.by_row, (*failures, *compared.faults))
        by_row, failures = self._figures[call]
        if active.any():
            self.failures += failures
        return self._at_rows(by_row)

    def members(
        self, value: fx.Node | None, condition: fx.Node | None, active: pl.Series, as_key: bool
    ) -> Grouped:
        values, _ = self.members_taken(value, condition, active, as_key)
        return values

    def members_taken(
        self, value: fx.Node | None, condition: fx.Node | None, active: pl.Series, as_key: bool
    ) -> tuple[Grouped, pl.Series]:
        """Like `members`, but with the members' rows in the source too."""
        members = self._scope.derived_from
        assert members
        if self._rows is not None:
            members = members.of(self._rows)
        count = len(members.rows)
        owners = members.owners
        inner = self._as_entrants(members)
        if len(active) != 1:
            active = active.gather(owners)
        taken = arrays.flags(True, count)
        values = ZERO
        try:
            if condition:
                taken = arrays.stretch(as_truth(calculate(condition, inner, active)), count)
            if value and as_key:
                values = as_number(inner.sort_value(value, active & taken))
            elif value:
                values = as_number(calculate(value, inner, active & taken))
        except TooLong:
            self.failures.append((self._indices.head(1), _too_long()))
        self._take_over(inner, members)
        values = values.stretched(count)
        if taken.all():
            return Grouped(values, owners, self.count), members.rows
        places = taken.arg_true()
        return Grouped(values.gather(places), owners[places], self.count), members.rows[places]

    def _as_entrants(self, members: Members) -> "Rows":
        """The members, as the inside of `each` sees them."""
        has_all_rows = len(members.rows) == len(members.source.frame)
        is_whole_source = has_all_rows and self._rows is None and members.opponents is None
        rows = None if is_whole_source else members.rows
        inner = Rows(members.source.before_declines(), rows, self._figures, self._cache)
        inner._room = NESTED_BITS
        inner._match = (members, self._scope)
        return inner

    def _take_over(self, inner: "Rows", members: Members) -> None:
        """What went wrong for a member has gone wrong for their entrant."""
        for rows, why in inner.failures:
            self.failures.append((self._owners_of(members, rows), why))
        for short in inner.short_sums:
            self.short_sums.append(ShortSum(short.call, self._owners_of(members, short.rows)))

    def _owners_of(self, members: Members, rows: pl.Series) -> pl.Series:
        """The indices of those who have these rows of the source as members."""
        owners = members.owners.filter(members.rows.is_in(rows.implode()))
        return self._indices.gather(owners.unique())

    def goals(self, is_own: bool) -> Ratio:
        assert self._match
        members, _ = self._match
        goals = members.scored if is_own else members.conceded
        assert goals is not None
        return goals

    def opponents(self, score: str) -> Ratio:
        assert self._match
        members, outer = self._match
        assert members.opponents is not None
        return outer.scores[score].gather(members.opponents)

    def _indices_where(self, mask: pl.Series) -> pl.Series:
        return self._indices.filter(arrays.stretch(mask, self.count))

    def fail(self, mask: pl.Series, why: Message) -> None:
        if mask.any():
            self.failures.append((self._indices_where(mask), why))

    def note_short_sum(self, call: fx.Call, mask: pl.Series) -> None:
        if mask.any():
            self.short_sums.append(ShortSum(call, self._indices_where(mask)))
