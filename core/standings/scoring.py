"""The steps from a frame's exact cells to its ranking and bands."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import polars as pl

from core.base import arrays, limits
from core.base.cache import Cache
from core.base.messages import Message, excerpt, msg
from core.base.roles import Role
from core.base.sorting import Key
from core.exact.ratio import ZERO, Ratio
from core.formulas import syntax as fx
from core.formulas.calculating import calculate, sort_values_of
from core.formulas.function import own_nodes
from core.formulas.value import Value, as_number, as_truth, joined, stretched
from core.formulas.value import is_blank as is_blank
from core.frames.findings import Cause, FindingsLog
from core.ordering.groups import Divider, Groups, make_groups
from core.ordering.ranking import Ranking
from core.rules.model import Formula, Score, SortKey
from core.standings.planning import is_head_to_head
from core.standings.rows import Failure, GroupFigures, Rows, TooLong
from core.standings.scope import Peers, Scope, ShortSum
from core.standings.score_values import score_value
from core.values.model import State
from core.values.natural import natural_sort_values
from core.values.text import sort_values


@dataclass(frozen=True, eq=False)
class Comparison:
    """What one entry of `order` compared, in turn."""

    values: Sequence[Value]
    levels: pl.Series | None = None
    """For a head-to-head: a number that is the same for those who were level before it."""


class Scorer:
    """Works one standing out. Each step replaces `scope` with a fuller one."""

    def __init__(self, scope: Scope, findings: FindingsLog, cache: Cache) -> None:
        self.scope, self._findings, self._cache = scope, findings, cache
        self._count = len(scope.frame)
        self.group_figures: GroupFigures = {}
        self.cautions: list[ShortSum] = []
        """What the formulas noted."""

    def _work_out(
        self,
        formula: Formula,
        active: pl.Series,
        title: str,
        work: Callable[[Rows, pl.Series], list[Value]],
    ) -> list[Value]:
        """Run `work` for everyone, in batches if need be, and log for whom it fails."""
        failures: list[Failure] = []

        def run(rows: pl.Series | None) -> list[Value]:
            entrants = Rows(self.scope, rows, self.group_figures, self._cache)
            count = entrants.count
            try:
                values = work(entrants, arrays.take(active, rows))
            except TooLong as error:
                rows = arrays.indices(count) if rows is None else rows
                batches = [run(rows.slice(at, error.rows)) for at in range(0, count, error.rows)]
                return [joined(parts) for parts in zip(*batches, strict=True)]
            failures.extend(entrants.failures)
            self.cautions += entrants.short_sums
            return [stretched(value, count) for value in values]

        values, seen = run(None), arrays.flags(False, self._count)
        for rows, why in failures:
            mask = arrays.flags(False, self._count).scatter(rows, True)
            self._fail(formula, title, mask & ~seen, why)
            seen = seen | mask
        return values

    def _calculate(self, formula: Formula, active: pl.Series, title: str = "") -> Value:
        node = self.scope.plan.nodes[formula]
        return self._work_out(formula, active, title, lambda *args: [calculate(node, *args)])[0]

    def number(self, formula: Formula, active: pl.Series, title: str = "") -> Ratio:
        return as_number(self._calculate(formula, active, title))

    def test(self, condition: Formula, active: pl.Series, title: str = "") -> pl.Series:
        return as_truth(self._calculate(condition, active, title))

    def _fail(self, formula: Formula, title: str, mask: pl.Series, why: Message) -> None:
        frame = self.scope.frame
        self._findings.mark(
            frame,
            title or str(formula.path[len(self.scope.rules.path)]),
            mask,
            lambda index: msg(
                "“{formula}” cannot be worked out for {who}: {why}. Correct their cells, or "
                "guard the formula with if().",
                formula=excerpt(formula.source),
                who=frame.label(index),
                why=why,
            ),
        )

    def read_columns(self) -> None:
        """Put the values of words, and zeros where the rules ask for them, into the columns."""
        scope, columns = self.scope, {}
        formulas = [value for _, value in scope.all_rules.words if value in scope.plan.nodes]
        words = [self.number(value, scope.present) for value in formulas]
        zeros = scope.blanks_that_mean("zero")
        for name, typed in scope.frame.typed.items():
            value = typed.value
            for at, word in enumerate(words):
                if typed.state is not None and (mask := typed.state == State.WORD + at).any():
                    value = word.where(mask, value)
            if name in zeros:
                value = ZERO.where(zeros[name], value)
            columns[name] = value
        self.scope = replace(scope, columns=columns)

    def score(self, scores: Iterable[Score]) -> None:
        for score in (score for score in scores if not score.is_carried):
            peers = self._peers(score) if score.name in self.scope.plan.late_scores else None
            value = (
                self._rank_value(score, peers)
                if peers and score.rank_by
                else self._value(score, peers)
            )
            if isinstance(value, Ratio):
                self.scope = replace(self.scope, scores={**self.scope.scores, score.name: value})
            else:
                texts = {
                    **self.scope.text_scores,
                    score.name: arrays.null_unless(value, value != ""),
                }
                self.scope = replace(self.scope, text_scores=texts)

    def score_all(self, scores: Sequence[Score]) -> None:
        """The columns, then the scores that settle who is ranked, then those that need to know."""
        late = self.scope.plan.late_scores
        last = self.scope.plan.last_scores
        self.read_columns()
        self.score(score for score in scores if score.name not in late)
        self.choose_ranked()
        self.score(score for score in scores if score.name in late - last)
        self.score(score for score in scores if score.name in last)
        self.scope = replace(self.scope, short_sums=tuple(self.cautions))

    def _value(self, score: Score, peers: Peers | None) -> Value:
        scope = self.scope
        formulas = [score.formula] if score.formula else [part.of for part in score.weights]
        if peers:
            nodes = (node for formula in formulas for node in own_nodes(scope.plan.nodes[formula]))
            self.scope = replace(scope, peers={**scope.peers, **dict.fromkeys(nodes, peers)})
        whole = replace(formulas[0], source=", ".join(formula.source for formula in formulas))
        [value] = self._work_out(
            whole, scope.present, score.name, lambda *args: [score_value(scope.plan, score, *args)]
        )
        return self._limited(score, whole, value) if isinstance(value, Ratio) else value

    def _peers(self, score: Score) -> Peers:
        scope, counted = self.scope, self.scope.ranked
        assert counted is not None
        if score.among:
            counted = counted & self.test(score.among, counted, score.name)
        if score.within is None:
            return Peers(scope.groups, counted)
        return Peers(
            self.make_groups([scope.plan.nodes[one] for one in score.within], counted), counted
        )

    def make_groups(self, refs: Sequence[fx.Node], counted: pl.Series | None = None) -> Groups:
        """A blank is a fault for those who are `counted`. Without them, groups are also listed."""
        scope = self.scope
        dividers = [scope.divider(ref, self._cache, is_ordered=counted is None) for ref in refs]
        for divider in dividers:
            role, name = divider.key
            is_empty = divider.codes.is_null()
            if counted is not None or role is Role.SCORE:
                is_empty &= scope.ranked if counted is None else counted
            if is_empty.any():
                self._fault_groupless(name, role is Role.SCORE, is_empty)
        return make_groups(self._count, dividers)

    def _fault_groupless(self, name: str, is_score: bool, mask: pl.Series) -> None:
        """A cell that is faulty already has said what to correct."""
        frame = self.scope.frame
        columns = self.scope.plan.columns_behind(fx.ScoreRef(0, 0, name)) if is_score else {name}
        mask = mask & ~self._findings.faulty_rows(frame, columns | {name})
        text = msg("the cell is empty, but the rules group by it. Fill it in.")
        if is_score:
            text = msg(
                "this score is blank, but the rules group by it. Fill in what it is worked out "
                "from ({columns}), or give it a value for a blank.",
                columns=[excerpt(column) for column in sorted(columns)] or msg("none"),
            )
        self._findings.mark(frame, name, mask, lambda _: text)

    def _rank_value(self, score: Score, peers: Peers) -> Ratio:
        if score.follows_order:
            values = [comparison.values for comparison in self._compare_by_order()[0]]
        else:
            values = [self.key_values(key, peers.counted, score.name) for key in score.rank_by]
        counted = peers.counted & ~is_blank(values[0][0]) if values[0] else peers.counted
        keys = list(map(self.sort_keys, score.rank_by, values))
        ranking = Ranking(peers.groups, counted, keys, [], score.rank_style)
        if score.rank_style == "2.5":
            sizes = Ratio.integers(ranking.tied(ranking.position))
            self.scope = replace(self.scope, tie_sizes={**self.scope.tie_sizes, score.name: sizes})
        return ranking.styled_rank(ranking.position).rounded(1)

    def _limited(self, score: Score, formula: Formula, value: Ratio) -> Ratio:
        if value.num.bound < 10**limits.DIGITS:
            return value
        digits = value.text(score.places).str.count_matches("[0-9]")
        too_long = (digits > limits.DIGITS).fill_null(False)
        why = msg("the result has more than {limit} digits", limit=limits.DIGITS)
        self._fail(formula, score.name, too_long, why)
        return value.only(~too_long)

    def choose_ranked(self) -> None:
        """Settle who is ranked, and fault the blanks that the rules do not provide for."""
        scope = self.scope
        entered = scope.present
        if scope.rules.ranked:
            entered = entered & self.test(scope.rules.ranked, entered)
        ranked = entered
        for mask in scope.blanks_that_mean("unranked").values():
            ranked = ranked & ~mask
        blank = msg(
            "the cell is blank, and a blank is not a zero. Fill it in, or say in the rules what "
            "blanks mean."
        )
        for name, mask in scope.blanks_that_mean("error").items():
            if name not in scope.plan.spared:
                cause: Cause = "" if scope.frame.typed[name].spec.blank else "blank"
                self._findings.mark(scope.frame, name, mask & ranked, lambda _: blank, cause)
        self.scope = replace(scope, entered=entered, ranked=ranked)

    def divider(self, formula: Formula) -> Divider:
        return self.scope.divider(self.scope.plan.nodes[formula], self._cache)

    def key_values(self, key: SortKey, active: pl.Series, title: str = "") -> list[Value]:
        """What a sort key compares: one value, or a countback's several."""
        work = partial(sort_values_of, self.scope.plan.nodes[key.formula], key.descending)
        return self._work_out(key.formula, active, title, work)

    def sort_keys(self, key: SortKey, values: Sequence[Value]) -> list[Key]:
        return [Key(self._sortable(key, value), key.descending) for value in values]

    def _sortable(self, key: SortKey, value: Value) -> pl.Series:
        if isinstance(value, Ratio):
            return value.sortable()
        if value.dtype == pl.Boolean:
            return value.cast(pl.UInt8)
        text, alphabet = value.cast(pl.String), self.scope.all_rules.alphabet
        if alphabet == "ascii" or self.scope.is_declared_text(self.scope.plan.nodes[key.formula]):
            compute = partial(sort_values, text, alphabet)
            return self._cache.get(("collate", alphabet), [value], compute)
        return self._cache.get("natural order", [value], partial(natural_sort_values, text))

    def _among_the_level(
        self, key: SortKey, earlier: list[list[Key]]
    ) -> tuple[list[Value], pl.Series]:
        """A head-to-head's scores, and a number that is the same for those who were level."""
        scope, members = self.scope, self.scope.derived_from
        assert members and members.opponents is not None and scope.ranked is not None
        ranking = Ranking(scope.groups, scope.ranked, earlier, [], "1224")
        levels = ranking.runs.gather(ranking.position)
        is_inside = levels.gather(members.owners) == levels.gather(members.opponents)
        among = members.at(is_inside.arg_true())
        has_played = arrays.flags(False, self._count).scatter(among.owners, True)
        applies = scope.ranked & ~levels.is_in(levels.filter(~has_played).implode())
        scorer = Scorer(
            replace(scope, derived_from=among, present=applies), self._findings, self._cache
        )
        scorer.score(scope.plan.scores_behind(fx.scores_in(scope.plan.nodes[key.formula])))
        values = scorer.key_values(key, applies)
        return [as_number(value).only(applies) for value in values], levels

    def _compare_by_order(self) -> tuple[list[Comparison], list[list[Key]]]:
        """What each entry of `order` compares, and the same as keys to sort by."""
        scope, rules, ranked = self.scope, self.scope.rules, self.scope.ranked
        assert ranked is not None
        compared, order = [], list[list[Key]]()
        for key in rules.order:
            if is_head_to_head(scope.plan.nodes[key.formula]):
                compared.append(Comparison(*self._among_the_level(key, order)))
            else:
                compared.append(Comparison(self.key_values(key, ranked)))
            order.append(self.sort_keys(key, compared[-1].values))
        return compared, order

    def rank(self) -> tuple[Comparison, ...]:
        """Sort, unless there are faults. Returns what each entry of `order` compared."""
        scope, rules, ranked = self.scope, self.scope.rules, self.scope.ranked
        assert ranked is not None
        compared, order = self._compare_by_order()
        listing = [
            self.sort_keys(key, self.key_values(key, ranked)[:1])[0] for key in rules.list_ties_by
        ]
        if not self._findings.faults:
            ranking = Ranking(scope.groups, ranked, order, listing, rules.rank_style)
            self.scope = replace(scope, ranking=ranking)
        return tuple(compared)

    def give_bands(self) -> None:
        assert self.scope.ranked is not None
        waiting = self.scope.ranked
        bands = arrays.repeat(None, self._count, pl.UInt16)
        for at, band in enumerate(self.scope.rules.bands):
            meets = self.test(band.when, waiting, band.name) & waiting
            bands = arrays.repeat(at, self._count, pl.UInt16).zip_with(meets, bands)
            waiting = waiting & ~meets
        self.scope = replace(self.scope, bands=bands)
