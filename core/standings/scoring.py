"""The steps from a frame's exact cells to its ranking and bands."""

import operator
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import partial

import polars as pl

from core.base import arrays, limits
from core.base.cache import Cache
from core.base.messages import Message, excerpt, msg
from core.base.problems import Problem
from core.base.sorting import Key
from core.exact.digits import fraction_text
from core.exact.ints import Ints, whole
from core.exact.ratio import ZERO, Ratio
from core.formulas import syntax as fx
from core.formulas.calculating import calculate, sort_values_of
from core.formulas.function import Value
from core.frames.findings import FindingsLog
from core.ordering.ranking import Ranking
from core.rules.model import Formula, Score, SortKey
from core.standings.scope import Failure, GroupFigures, Rows, Scope, TooLong
from core.values.model import State
from core.values.text import sort_values


class Scorer:
    """Works one standing out. Each step replaces `scope` with a fuller one."""

    def __init__(self, scope: Scope, findings: FindingsLog, cache: Cache) -> None:
        self.scope, self._findings, self._cache = scope, findings, cache
        self._count = len(scope.frame)
        self.group_figures: GroupFigures = {}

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
                return [
                    Ratio.concat(parts) if isinstance(parts[0], Ratio) else arrays.join(parts)
                    for parts in zip(*batches, strict=True)
                ]
            failures.extend(entrants.failures)
            return [
                v.stretched(count) if isinstance(v, Ratio) else arrays.stretch(v, count)
                for v in values
            ]

        values, seen = run(None), arrays.flags(False, self._count)
        for rows, why in failures:
            mask = arrays.flags(False, self._count).scatter(rows, True)
            self._fail(formula, title, mask & ~seen, why)
            seen = seen | mask
        return values

    def calculate(
        self, formula: Formula, active: pl.Series, title: str = "", places: int | None = None
    ) -> Value:
        """Given `places`, the number is rounded to that many decimals."""

        def work(entrants: Rows, active: pl.Series) -> list[Value]:
            value = calculate(self.scope.plan.nodes[formula], entrants, active)
            return [value if places is None else value.rounded(places)]

        return self._work_out(formula, active, title, work)[0]

    def _fail(self, formula: Formula, title: str, mask: pl.Series, why: Message) -> None:
        frame = self.scope.frame
        self._findings.mark(
            frame,
            title or str(formula.path[0]),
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
        words = [self.calculate(value, scope.present) for _, value in scope.all_rules.words]
        for name, typed in scope.frame.typed.items():
            value = typed.value
            for at, word in enumerate(words):
                if typed.state is not None and (mask := typed.state == State.WORD + at).any():
                    value = word.where(mask, value)
            if scope.blank_policy(name) == "zero":
                value = ZERO.where(typed.is_blank(), value)
            columns[name] = value
        self.scope = replace(scope, columns=columns)

    def score(self, *, late: bool) -> None:
        for score in self.scope.rules.scores:
            if (score.name in self.scope.plan.late_scores) == late:
                value = self.calculate(score.formula, self.scope.present, score.name, score.places)
                scores = {**self.scope.scores, score.name: self._limited(score, value)}
                self.scope = replace(self.scope, scores=scores)

    def _limited(self, score: Score, value: Ratio) -> Ratio:
        if value.num.bound < 10**limits.DIGITS:
            return value
        digits = value.text(score.places).str.count_matches("[0-9]")
        too_long = (digits > limits.DIGITS).fill_null(False)
        why = msg("the result has more than {limit} digits", limit=limits.DIGITS)
        self._fail(score.formula, score.name, too_long, why)
        return value.only(~too_long)

    def choose_ranked(self) -> None:
        """Settle who is ranked, and fault the blanks that the rules do not provide for."""
        scope, ranked = self.scope, self.scope.present
        if scope.rules.ranked:
            ranked = ranked & self.calculate(scope.rules.ranked, ranked)
        expected = ranked
        blank = msg(
            "the cell is blank, and a blank is not a zero. Fill it in, or say what a blank means "
            "under “blanks” in the rules."
        )
        for name, typed in scope.frame.typed.items():
            match scope.blank_policy(name):
                case "unranked":
                    ranked = ranked & ~typed.is_blank()
                case "error":
                    if name not in scope.plan.spared:
                        mask = typed.is_blank() & expected
                        self._findings.mark(scope.frame, name, mask, lambda _: blank)
                case "zero" | "skip":
                    pass
        self.scope = replace(scope, ranked=ranked)

    def _key_values(self, key: SortKey) -> list[Value]:
        """What an entry of `order` compares: one value, or a countback's several."""
        assert self.scope.ranked is not None
        work = partial(sort_values_of, self.scope.plan.nodes[key.formula], key.descending)
        return self._work_out(key.formula, self.scope.ranked, "", work)

    def _key(self, value: Value, descending: bool) -> Key:
        if isinstance(value, Ratio):
            if value.unit:
                return Key(value.num.sortable(), descending)
            return Key(value.rounded(2 * limits.DIGITS).num.sortable(), descending)
        if value.dtype == pl.Boolean:
            return Key(value.cast(pl.UInt8), descending)
        alphabet = self.scope.all_rules.alphabet
        compute = partial(sort_values, value.cast(pl.String), alphabet)
        return Key(self._cache.get(("collate", alphabet), [value], compute), descending)

    def rank(self) -> tuple[tuple[Value, ...], ...]:
        """Sort, unless there are faults. Returns the values that each entry of `order` compared."""
        scope, rules = self.scope, self.scope.rules
        assert scope.ranked is not None
        values = tuple(tuple(self._key_values(key)) for key in rules.order)
        order = [
            [self._key(value, key.descending) for value in found]
            for key, found in zip(rules.order, values, strict=True)
        ]
        listing = [self._key(self._key_values(k)[0], k.descending) for k in rules.list_ties_by]
        for key in rules.order if scope.all_rules.blank_means != "skip" else ():
            self._warn_of_empty_text(scope.plan.nodes[key.formula], scope.ranked)
        if not self._findings.faults:
            ranking = Ranking(scope.groups, scope.ranked, order, listing, rules.rank_style)
            self.scope = replace(scope, ranking=ranking)
        return values

    def _warn_of_empty_text(self, node: fx.Node, ranked: pl.Series) -> None:
        frame = self.scope.frame
        if isinstance(node, fx.ColumnRef) and node.name not in frame.typed:
            text = msg("the cell is empty, so the candidate sorts last on it.")
            rows = arrays.true_rows(frame.columns[node.name].is_null() & ranked)
            self._findings.warn_each(rows, lambda index: frame.problem(index, node.name, text))

    def give_bands(self) -> None:
        assert self.scope.ranked is not None
        waiting = self.scope.ranked
        bands = arrays.repeat(None, self._count, pl.UInt16)
        for at, band in enumerate(self.scope.rules.bands):
            meets = self.calculate(band.when, waiting, band.name) & waiting
            bands = arrays.repeat(at, self._count, pl.UInt16).zip_with(meets, bands)
            waiting = waiting & ~meets
        self.scope = replace(self.scope, bands=bands)

    def check_given_figures(self) -> None:
        """Warn where a column of a score's name disagrees with the score."""
        frame = self.scope.frame
        for score in self.scope.rules.scores:
            if not (name := frame.find(score.name)):
                continue
            given = frame.lenient_numbers(name)
            places = (
                arrays.repeat(0, self._count, pl.Int8) if given.places is None else given.places
            )
            coarser = places.fill_null(0).clip(0, score.places).cast(pl.Int64)
            slack = Ratio(whole(1).stretched(self._count), Ints(2 * 10**coarser))
            differs = abs(given.value - self.scope.scores[score.name]).compare(operator.gt, slack)
            self._findings.warn_each(
                arrays.true_rows(differs), partial(self._differing, score, name)
            )

    def _differing(self, score: Score, name: str, index: int) -> Problem:
        text = msg(
            "the file says {given}, but the rules give {score}, which is used.",
            given=excerpt(self.scope.frame.cell(index, name)),
            score=fraction_text(self.scope.scores[score.name][index] or Fraction(0)),
        )
        return self.scope.frame.problem(index, name, text)
