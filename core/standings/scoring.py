"""The steps from typed cells to the ranking and its bands."""

import operator
from collections.abc import Collection
from fractions import Fraction
from functools import partial

import polars as pl

from core.base import arrays, limits
from core.base.messages import Message, excerpt, msg
from core.base.problems import Problem
from core.exact.digits import fraction_text
from core.exact.ints import Ints, whole
from core.exact.ratio import ZERO, Ratio
from core.formulas import syntax as fx
from core.formulas.binding import ColumnRef, ScoreRef
from core.formulas.calculating import Calculator, Scope, TooLong, Value, in_order
from core.formulas.checking import countback_parts
from core.frames.roster import Findings
from core.ordering.ranking import Ranking
from core.ordering.sorting import Key
from core.rules.model import DEFAULT_DECIMALS, Formula, Score, SortKey
from core.values.number import State, lenient_numbers
from core.values.text import sort_values


class Scorer:
    def __init__(self, scope: Scope, withdrawn: Collection[int], findings: Findings) -> None:
        self.scope, self.findings = scope, findings
        self._count = len(scope.roster)
        self._present = arrays.flags(True, self._count)
        if withdrawn:
            self._present = ~scope.roster.ids.is_in(list(withdrawn))

    def calculate(
        self,
        formula: Formula,
        active: pl.Series,
        title: str = "",
        node: fx.Node | None = None,
        places: int | None = None,
    ) -> Value:
        """Given `places`, a number is rounded to that many decimals."""
        node = node or self.scope.plan.nodes[formula]
        troubles: list[tuple[pl.Series, Message]] = []

        def work(rows: pl.Series | None) -> Value:
            calculator, count = Calculator(self.scope, rows), len(active if rows is None else rows)
            try:
                value = calculator.value(node, arrays.take(active, rows))
            except TooLong as error:
                rows = arrays.indices(count) if rows is None else rows
                parts = [work(rows.slice(at, error.rows)) for at in range(0, count, error.rows)]
                return Ratio.concat(parts) if isinstance(parts[0], Ratio) else arrays.join(parts)
            troubles.extend(calculator.troubles)
            if isinstance(value, Ratio):
                return (value if places is None else value.rounded(places)).stretched(count)
            return arrays.stretch(value, count)

        value, seen = work(None), arrays.flags(False, self._count)
        for rows, why in troubles:
            mask = arrays.flags(False, self._count).scatter(rows, True)
            self._fail(formula, title, mask & ~seen, why)
            seen = seen | mask
        return value

    def _fail(self, formula: Formula, title: str, mask: pl.Series, why: Message) -> None:
        roster = self.scope.roster
        self.findings.mark(
            roster,
            title or str(formula.path[0]),
            mask,
            lambda index: msg(
                "“{formula}” cannot be worked out for {who}: {why}. Correct their cells, or "
                "guard the formula with if().",
                formula=excerpt(formula.source),
                who=roster.label(index),
                why=why,
            ),
        )

    def read_columns(self) -> None:
        """Put the values of words, and zeros where the rules ask for them, into the columns."""
        scope = self.scope
        words = [self.calculate(value, self._present) for _, value in scope.rules.words]
        for name, typed in scope.typed.items():
            value = typed.value
            for at, word in enumerate(words):
                if typed.state is not None and (mask := typed.state == State.WORD + at).any():
                    value = word.where(mask, value)
            if scope.blank_policy(name) == "zero":
                value = ZERO.where(typed.is_blank(), value)
            scope.columns[name] = value

    def score(self, *, late: bool) -> None:
        for score in self.scope.rules.scores:
            if (score.name in self.scope.plan.late_scores) == late:
                value = self.calculate(
                    score.formula, self._present, score.name, places=score.places
                )
                self.scope.scores[score.name] = self._limited(score, value)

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
        scope, ranked = self.scope, self._present
        if scope.rules.ranked:
            ranked = ranked & self.calculate(scope.rules.ranked, ranked)
        expected = ranked
        blank = msg(
            "the cell is blank, and a blank is not a zero. Fill it in, or say what a blank means "
            "under “blanks” in the rules."
        )
        for name, typed in scope.typed.items():
            if scope.blank_policy(name) == "unranked":
                ranked = ranked & ~typed.is_blank()
            elif scope.blank_policy(name) == "error" and name not in scope.plan.spared:
                self.findings.mark(scope.roster, name, typed.is_blank() & expected, lambda _: blank)
        scope.ranked = ranked

    def key_values(self, key: SortKey) -> list[Value]:
        """What an entry of `order` compares: one value, or a countback's several."""
        node = self.scope.plan.nodes[key.formula]
        if isinstance(node, fx.Call) and node.function == "countback":
            parts, depth = countback_parts(node)
            return in_order([self._key_value(key, part) for part in parts], key.descending)[:depth]
        return [self._key_value(key, node)]

    def _key_value(self, key: SortKey, node: fx.Node) -> Value:
        scope = self.scope
        assert scope.ranked is not None
        if isinstance(node, ColumnRef):
            value = scope.columns.get(node.name)
            return scope.roster.columns[node.name].values if value is None else value
        places = None if isinstance(node, ScoreRef) else DEFAULT_DECIMALS
        return self.calculate(key.formula, scope.ranked, node=node, places=places)

    def _key(self, value: Value, descending: bool) -> Key:
        if isinstance(value, Ratio):
            if value.unit:
                return Key(value.num.sortable(), descending)
            return Key(value.rounded(2 * limits.DIGITS).num.sortable(), descending)
        if value.dtype == pl.Boolean:
            return Key(value.cast(pl.UInt8), descending)
        alphabet = self.scope.rules.alphabet
        compute = partial(sort_values, value.cast(pl.String), alphabet)
        return Key(self.scope.cache.get(("collate", alphabet), [value], compute), descending)

    def rank(self) -> list[list[Value]]:
        """Sort, and return the values that each entry of `order` compared."""
        scope, rules = self.scope, self.scope.rules
        assert scope.ranked is not None
        values = [self.key_values(key) for key in rules.order]
        order = [
            [self._key(value, key.descending) for value in found]
            for key, found in zip(rules.order, values, strict=True)
        ]
        listing = [self._key(self.key_values(k)[0], k.descending) for k in rules.list_ties_by]
        for key in rules.order if rules.blank_means != "skip" else ():
            self._warn_of_empty_text(scope.plan.nodes[key.formula], scope.ranked)
        if not self.findings.faults:
            scope.ranking = Ranking(scope.groups, scope.ranked, order, listing, rules.rank_style)
        return values

    def _warn_of_empty_text(self, node: fx.Node, ranked: pl.Series) -> None:
        roster = self.scope.roster
        if isinstance(node, ColumnRef) and node.name not in self.scope.typed:
            text = msg("the cell is empty, so the candidate sorts last on it.")
            rows = arrays.true_rows(roster.columns[node.name].values.is_null() & ranked)
            self.findings.warn_each(rows, lambda index: roster.problem(index, node.name, text))

    def give_bands(self) -> None:
        assert self.scope.ranked is not None
        waiting = self.scope.ranked
        bands = arrays.repeat(None, self._count, pl.UInt16)
        for at, band in enumerate(self.scope.rules.bands):
            meets = self.calculate(band.when, waiting, band.name) & waiting
            bands = arrays.repeat(at, self._count, pl.UInt16).zip_with(meets, bands)
            waiting = waiting & ~meets
        self.scope.bands = bands

    def check_given_figures(self) -> None:
        """Warn where a roster column of a score's name disagrees with the score."""
        roster = self.scope.roster
        for score in self.scope.rules.scores:
            if not (name := roster.find(score.name)):
                continue
            column, parts, places = roster.columns[name], [], []
            for table, cells in zip(roster.tables, column.parts, strict=True):
                read = lenient_numbers(cells) if cells else None
                parts.append(read.value if read else Ratio.constant(None).stretched(len(table)))
                typed = read.places if read else None
                places.append(arrays.repeat(0, len(table), pl.Int8) if typed is None else typed)
            given = Ratio.concat(parts)
            given = given if column.pick is None else given.gather(column.pick)
            coarser = (
                arrays.take(arrays.join(places), column.pick).fill_null(0).clip(0, score.places)
            )
            slack = Ratio(whole(1).stretched(self._count), Ints(2 * 10 ** coarser.cast(pl.Int64)))
            differs = abs(given - self.scope.scores[score.name]).compare(operator.gt, slack)
            self.findings.warn_each(
                arrays.true_rows(differs), partial(self._differing, score, name)
            )

    def _differing(self, score: Score, name: str, index: int) -> Problem:
        text = msg(
            "the file says {given}, but the rules give {score}, which is used.",
            given=excerpt(self.scope.roster.cell(index, name)),
            score=fraction_text(self.scope.scores[score.name][index] or Fraction(0)),
        )
        return self.scope.roster.problem(index, name, text)
