"""The steps from a frame's exact cells to its ranking and bands."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

import polars as pl

from core.base import arrays, limits
from core.base.cache import Cache
from core.base.frozen import Frozen
from core.base.messages import Message, excerpt, msg
from core.base.roles import Role
from core.base.sorting import Key
from core.exact.ratio import BLANK, ZERO, Ratio
from core.formulas import syntax as fx
from core.formulas.calculating import calculate, sort_values_of
from core.formulas.function import own_nodes
from core.formulas.functions.members import is_head_to_head
from core.formulas.value import Value, as_number, as_truth, is_blank, joined, stretched
from core.frames.findings import Cause, CellFault, FindingsLog
from core.frames.frame import Typed
from core.ordering.groups import Divider, Groups, make_groups
from core.ordering.ranking import Ranking
from core.rules.model import Formula, Score, SortKey
from core.standings.rows import Failure, GroupFigures, Rows, TooLong
from core.standings.scope import Peers, Scope, ShortSum
from core.standings.score_values import has_too_many_digits, score_value
from core.values.model import State
from core.values.natural import natural_sort_values
from core.values.text import sort_values

EXACT_BITS = 2**31
"""How much memory an unrounded score may take. A mean of many fractions has thousands of digits."""
_SHORT_BITS = 512
"""A score of up to this length is never refused, however many have it."""
_Work = Callable[[Rows, pl.Series], list[Value]]
"""Works something out, given the entrants and which of them are active."""


class Comparison(Frozen):
    """What one entry of `order` compared, in turn."""

    values: Sequence[Value]
    levels: pl.Series | None = None
    """For a head-to-head: a number that is the same for those who were level before it."""


def _with_words(typed: Typed, words: Sequence[Ratio]) -> Ratio:
    """A column's numbers, with each word's value in the cells that hold that word."""
    value = typed.value
    if typed.state is None:
        return value
    for number, word in enumerate(words):
        has_word = typed.state == State.WORD + number
        if has_word.any():
            value = word.where(has_word, value)
    return value


class Scorer:
    """Works one standing out. Each step replaces `scope` with a fuller one."""

    def __init__(self, scope: Scope, findings: FindingsLog, cache: Cache) -> None:
        self.scope = scope
        self._findings = findings
        self._cache = cache
        self._count = len(scope.frame)
        self.group_figures: GroupFigures = {}
        self.short_sums: list[ShortSum] = []
        """The sums that lack values, in all the formulas that it has worked out so far."""

    @property
    def entered(self) -> pl.Series:
        assert self.scope.entered is not None
        return self.scope.entered

    def _work_out(
        self, formula: Formula, active: pl.Series, title: str, work: _Work
    ) -> list[Value]:
        """Run `work` for everyone, and log for whom it fails. Each is told one reason only."""
        failures: list[Failure] = []
        values = self._in_batches(work, active, None, failures)
        has_failed = arrays.flags(False, self._count)
        for rows, why in failures:
            mask = arrays.flags(False, self._count).scatter(rows, True)
            self._fail(formula, title, mask & ~has_failed, why)
            has_failed = has_failed | mask
        return values

    def _in_batches(
        self, work: _Work, active: pl.Series, rows: pl.Series | None, failures: list[Failure]
    ) -> list[Value]:
        """Tries all of `rows` at once, and smaller batches if their numbers would fill memory."""
        entrants = Rows(self.scope, rows, self.group_figures, self._cache)
        count = entrants.count
        try:
            values = work(entrants, arrays.take(active, rows))
        except TooLong as error:
            indices = arrays.indices(count) if rows is None else rows
            batches = [
                self._in_batches(work, active, indices.slice(start, error.rows), failures)
                for start in range(0, count, error.rows)
            ]
            return [joined(parts) for parts in zip(*batches, strict=True)]
        failures += entrants.failures
        self.short_sums += entrants.short_sums
        return [stretched(value, count) for value in values]

    def _calculate(self, formula: Formula, active: pl.Series, title: str = "") -> Value:
        node = self.scope.plan.nodes[formula]
        [value] = self._work_out(
            formula, active, title, lambda entrants, mask: [calculate(node, entrants, mask)]
        )
        return value

    def number(self, formula: Formula, active: pl.Series, title: str = "") -> Ratio:
        return as_number(self._calculate(formula, active, title))

    def test(self, condition: Formula, active: pl.Series, title: str = "") -> pl.Series:
        return as_truth(self._calculate(condition, active, title))

    def _fail(self, formula: Formula, title: str, mask: pl.Series, why: Message) -> None:
        frame = self.scope.frame
        if isinstance(why, CellFault):
            self._findings.mark(frame, why.column, mask, lambda _: why, why.cause)
            return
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
        scope = self.scope
        formulas = [value for _, value in scope.all_rules.words if value in scope.plan.nodes]
        words = [self.number(formula, scope.present) for formula in formulas]
        zeros = scope.blanks_that_mean("zero")
        columns = {}
        for name, typed in scope.frame.typed.items():
            value = _with_words(typed, words)
            if name in zeros:
                value = ZERO.where(zeros[name], value)
            columns[name] = value
        self.scope = replace(scope, columns=columns)

    def score(self, scores: Iterable[Score]) -> None:
        for score in scores:
            if score.is_carried:
                continue
            peers = self._peers(score) if score.name in self.scope.plan.late_scores else None
            if peers and score.rank_by:
                self._keep(score, self._rank_value(score, peers))
            elif score.answer_key:
                self._keep(score, self._marks_by_key(score))
            else:
                self._keep(score, self._value(score, peers))

    def _marks_by_key(self, score: Score) -> Ratio:
        from core.standings.key_doubts import key_suspicions
        from core.standings.marking import marks_by_key

        scope = self.scope
        assert score.answer_key
        marks = marks_by_key(scope.frame, score, scope.all_rules, self._findings, self._cache)
        self._findings.suspicions += key_suspicions(scope.frame, score, scope.all_rules)
        return self._limited(score, score.answer_key.answers[0], marks)

    def _keep(self, score: Score, value: Value) -> None:
        scope = self.scope
        if isinstance(value, Ratio):
            self.scope = replace(scope, scores={**scope.scores, score.name: value})
        else:
            text = arrays.null_unless(value, value != "")
            self.scope = replace(scope, text_scores={**scope.text_scores, score.name: text})

    def score_all(self, scores: Sequence[Score]) -> None:
        """The columns, then the scores that settle who is ranked, then those that need to know."""
        late = self.scope.plan.late_scores
        last = self.scope.plan.last_scores
        self.read_columns()
        self.score(score for score in scores if score.name not in late)
        self.choose_ranked()
        self.score(score for score in scores if score.name in late - last)
        self.score(score for score in scores if score.name in last)
        self.scope = replace(self.scope, short_sums=tuple(self.short_sums))

    def _value(self, score: Score, peers: Peers | None) -> Value:
        scope = self.scope
        formulas = [score.formula] if score.formula else [part.of for part in score.weights]
        if peers:
            nodes = (node for formula in formulas for node in own_nodes(scope.plan.nodes[formula]))
            self.scope = replace(scope, peers={**scope.peers, **dict.fromkeys(nodes, peers)})
        # A fault quotes all the parts of a weighted score as one formula.
        whole = replace(formulas[0], source=", ".join(formula.source for formula in formulas))

        is_too_long = False

        def work(entrants: Rows, active: pl.Series) -> list[Value]:
            nonlocal is_too_long
            value = BLANK if is_too_long else score_value(scope.plan, score, entrants, active)
            if score.is_exact and isinstance(value, Ratio):
                is_too_long |= value.bits > _SHORT_BITS and value.bits * self._count > EXACT_BITS
            if is_too_long:
                entrants.fail(active, msg("it has too many digits to stay unrounded"))
                return [BLANK]
            return [value]

        [value] = self._work_out(whole, scope.present, score.name, work)
        return self._limited(score, whole, value) if isinstance(value, Ratio) else value

    def _peers(self, score: Score) -> Peers:
        scope = self.scope
        counted = scope.ranked
        assert counted is not None
        if score.among:
            counted = counted & self.test(score.among, counted, score.name)
        if score.within is None:
            return Peers(scope.groups, counted)
        refs = [scope.plan.nodes[formula] for formula in score.within]
        return Peers(self.make_groups(refs, counted), counted)

    def make_groups(self, refs: Sequence[fx.Node], counted: pl.Series | None = None) -> Groups:
        """The groups of a score's `within`, where a blank is a fault for those who are `counted`.

        Without `counted` they are the standing's own, and are in order. A blank cell is then a
        fault for anyone, and a blank score for those who are ranked.
        """
        scope = self.scope
        dividers = [scope.divider(ref, self._cache, is_ordered=counted is None) for ref in refs]
        for divider in dividers:
            role, name = divider.key
            is_empty = divider.codes.is_null()
            if counted is not None:
                is_empty &= counted
            elif role is Role.SCORE:
                is_empty &= scope.ranked
            if is_empty.any():
                self._fault_groupless(name, role is Role.SCORE, is_empty)
        return make_groups(self._count, dividers)

    def _fault_groupless(self, name: str, is_score: bool, mask: pl.Series) -> None:
        """Those with a faulty cell behind the blank are left out, as that has been reported."""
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
            compared, _ = self._compare_by_order()
            values = [comparison.values for comparison in compared]
        else:
            values = [self.key_values(key, peers.counted, score.name) for key in score.rank_by]
        counted = peers.counted
        first_key = values[0]
        if first_key:
            counted = counted & ~is_blank(first_key[0])
        keys = list(map(self.sort_keys, score.rank_by, values))
        ranking = Ranking(peers.groups, counted, keys, [], score.rank_style)
        if score.rank_style == "2.5":
            sizes = Ratio.integers(ranking.tied(ranking.position))
            self.scope = replace(self.scope, tie_sizes={**self.scope.tie_sizes, score.name: sizes})
        return ranking.styled_rank(ranking.position).rounded(1)

    def _limited(self, score: Score, formula: Formula, value: Ratio) -> Ratio:
        """A result with too many digits is a fault, and becomes blank."""
        too_long = has_too_many_digits(score, value)
        if too_long is None:
            return value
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
        text = value.cast(pl.String)
        alphabet = self.scope.all_rules.alphabet
        if alphabet == "ascii" or self.scope.is_declared_text(self.scope.plan.nodes[key.formula]):
            compute = partial(sort_values, text, alphabet)
            return self._cache.get(("collate", alphabet), [value], compute)
        return self._cache.get("natural order", [value], partial(natural_sort_values, text))

    def _among_the_level(self, key: SortKey, earlier: list[list[Key]]) -> Comparison:
        """Works a head-to-head's scores out again, from the matches among those who are level.

        They are blank for all on a level, if one of them has no such match.
        """
        scope = self.scope
        members = scope.derived_from
        assert members and members.opponents is not None and scope.ranked is not None
        ranking = Ranking(scope.groups, scope.ranked, earlier, [], "1224")
        levels = ranking.runs.gather(ranking.position)
        is_inside = levels.gather(members.owners) == levels.gather(members.opponents)
        among = members.gather(is_inside.arg_true())
        has_played = arrays.flags(False, self._count).scatter(among.owners, True)
        applies = scope.ranked & ~levels.is_in(levels.filter(~has_played).implode())
        scorer = Scorer(
            replace(scope, derived_from=among, present=applies), self._findings, self._cache
        )
        scorer.score(scope.plan.scores_behind(fx.scores_in(scope.plan.nodes[key.formula])))
        values = scorer.key_values(key, applies)
        return Comparison([as_number(value).only(applies) for value in values], levels)

    def _compare_by_order(self) -> tuple[list[Comparison], list[list[Key]]]:
        """What each entry of `order` compares, and the same as keys to sort by."""
        scope = self.scope
        assert scope.ranked is not None
        compared = []
        order: list[list[Key]] = []
        for key in scope.rules.order:
            if is_head_to_head(scope.plan.nodes[key.formula]):
                comparison = self._among_the_level(key, order)
            else:
                comparison = Comparison(self.key_values(key, scope.ranked))
            compared.append(comparison)
            order.append(self.sort_keys(key, comparison.values))
        return compared, order

    def rank(self) -> tuple[Comparison, ...]:
        """Sort, unless there are faults. Returns what each entry of `order` compared."""
        scope = self.scope
        assert scope.ranked is not None
        compared, order = self._compare_by_order()
        listing = []
        for key in scope.rules.list_ties_by:
            [value] = self.key_values(key, scope.ranked)
            listing.append(Key(self._sortable(key, value), key.descending))
        if not self._findings.faults:
            ranking = Ranking(scope.groups, scope.ranked, order, listing, scope.rules.rank_style)
            self.scope = replace(scope, ranking=ranking)
        return tuple(compared)

    def give_bands(self, compared: Sequence[Comparison]) -> None:
        """`compared` is what `rank` returned."""
        bands = arrays.repeat(None, self._count, pl.UInt16)
        if self.scope.rules.bands:
            from core.standings.bands import give_bands

            bands = give_bands(self.scope, compared, self.test, self._findings)
        self.scope = replace(self.scope, bands=bands)
