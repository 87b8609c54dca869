"""Long numbers as a person would write them on a page. Rounding never hides what decided."""

import operator
import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal
from fractions import Fraction
from functools import cached_property, partial

import polars as pl

from core.base.roles import ColumnKey, Role
from core.exact.ratio import Ratio
from core.explain.quoting import columns_read
from core.export.notation.decimal_mark import decimal_mark
from core.export.publication import PublishedColumn
from core.formulas import syntax as fx
from core.readers.purposes.reports import says_attendance, says_attendance_rate
from core.rules.model import DEFAULT_DECIMALS
from core.standings.standing import Standing
from core.values.percentages import in_per_cent

_NUMBER = r"^(-?[0-9]{1,18}(?:[.,][0-9]{1,24})?)( ?%?)$"
_SHARE = r"^(0([.,][0-9]+)?|1([.,]0+)?)$"
_TAIL_OF_A_CELL = 8
"""A cell with this many decimals was worked out by a spreadsheet. Fewer may have been typed."""
_TAIL_OF_A_SCORE = 5
"""A score with this many decimals is too fine for parents. Judges' thousandths stay."""
_TAIL_OF_A_PERCENTAGE = 3
_PLACES = 2


def readable(
    column: PublishedColumn, standing: Standing, *, is_on_card: bool = False
) -> PublishedColumn:
    """The column with its numbers rounded for reading, and with the roster's decimal mark."""
    if column.role is Role.CELL and column.is_number:
        column = replace(column, text=_Rounder(column, standing, _TAIL_OF_A_CELL).texts)
        if standing.derived_from is None:
            return column
    elif column.role is Role.SCORE and column.name in standing.scores:
        column = _rounded_score(column, standing, is_on_card)
    if column.is_number and decimal_mark(standing) == ",":
        return replace(column, text=partial(_with_commas, column))
    return column


def _rounded_score(
    column: PublishedColumn, standing: Standing, is_on_card: bool
) -> PublishedColumn:
    score = standing.score_named(column.name)
    rounder = _Rounder(column, standing, _TAIL_OF_A_SCORE)
    if score.is_time or score.rank_by:
        return column
    if score.shown_decimals is not None and not score.is_exact:
        column = replace(column, text=rounder.shown_scores)
    if score.is_percent:
        column = replace(column, text=partial(in_per_cent, column.text))
        rounder = _Rounder(column, standing, _TAIL_OF_A_PERCENTAGE)
    has_own_decimals = score.decimals is not None or score.shown_decimals is not None
    if not has_own_decimals and (is_on_card or says_attendance(column.name)):
        return replace(column, text=rounder.texts)
    return column


def _with_commas(column: PublishedColumn, rows: pl.Series) -> pl.Series:
    return column.text(rows).str.replace(r"^(-?[0-9:]+)\.([0-9]+%?)$", "${1},${2}")


def _is_behind(key: ColumnKey, node: fx.Node, standing: Standing) -> bool:
    """Whether a formula reads this column, itself or through scores."""
    return any(key in columns_read(root) for root in standing.plan.nodes_behind(node))


def _lines(key: ColumnKey, standing: Standing) -> Iterator[Fraction]:
    """The numbers that the rules compare this column with, or grade it by."""
    nodes = standing.plan.nodes
    for root in nodes.values():
        for node in fx.walk(root):
            is_test = fx.is_comparison(node) or fx.is_call_of(node, "step")
            if is_test and _is_behind(key, node, standing):
                constants = map(fx.constant, fx.walk(node))
                yield from (constant for constant in constants if constant is not None)
    order = standing.rules.order
    if order and _is_behind(key, nodes[order[0].formula], standing):
        for band in standing.rules.bands:
            if band.line:
                yield from (figure.value for figure in band.line.values())


def _decides_places(key: ColumnKey, standing: Standing) -> bool:
    """Whether some rank, band or seat goes by this column itself."""
    rules = standing.rules
    formulas = [entry.formula for score in rules.scores for entry in score.rank_by]
    formulas += rules.later_formulas()
    return any(key in columns_read(standing.plan.nodes[formula]) for formula in formulas)


def _rounded(number: Decimal, places: int, way: str = ROUND_HALF_UP) -> Decimal:
    return number.quantize(Decimal(1).scaleb(-places), way)


def _plain(number: Decimal) -> str:
    text = f"{number:f}"
    return text.rstrip("0").removesuffix(".") if "." in text else text


@dataclass(frozen=True)
class _Rounder:
    """Makes the texts of one column."""

    column: PublishedColumn
    standing: Standing
    tail: int
    """A number with fewer decimals than this keeps them all."""

    def _distinct_texts(self) -> pl.Series:
        return self.column.text(self.standing.ranking.order).drop_nulls().unique()

    @cached_property
    def _is_rate(self) -> bool:
        return says_attendance_rate(self.column.name)

    @cached_property
    def _is_share(self) -> bool:
        """Attendance of 0.95 means 95%. Attendance that is all 0, 0.5 or 1 counts days."""
        if not self._is_rate:
            return False
        texts = self._distinct_texts()
        return texts.str.contains(_SHARE).all() and not texts.str.contains("^(0|0.5|1)$").all()

    @cached_property
    def _lines(self) -> list[Fraction]:
        """Each also as a percentage, and as a share of the maximum, since a formula may mean so."""
        lines = set(_lines(self.column.key, self.standing))
        scales = [Fraction(1), Fraction(100)]
        is_cell = self.column.role is Role.CELL
        if is_cell and (most := self.standing.frame.maximum(self.column.name)):
            scales.append(most / 100)
        return list({line * scale for line in lines for scale in scales})

    @cached_property
    def _rivals(self) -> list[Decimal]:
        """All the column's numbers in rising order, if they decide who comes before whom."""
        if not _decides_places(self.column.key, self.standing):
            return []
        digits = self._distinct_texts().str.extract(_NUMBER).drop_nulls()
        return sorted(set(map(self._number, digits)))

    def _number(self, digits: str) -> Decimal:
        number = Decimal(digits.replace(",", "."))
        return number * 100 if self._is_share else number

    def _hides_a_decision(self, exact: Decimal, places: int, way: str = ROUND_HALF_UP) -> bool:
        """Whether rounding would put it onto or across a line, or level with a rival."""
        shown = _rounded(exact, places, way)
        low, high = sorted([exact, shown])
        if low != high and any(low <= line <= high for line in self._lines):
            return True
        place = bisect_left(self._rivals, exact)
        nearest = self._rivals[max(0, place - 1) : place + 2]
        return any(rival != exact and _rounded(rival, places, way) == shown for rival in nearest)

    def _shortened(self, exact: Decimal, fewest: int) -> Decimal:
        """To the fewest places that hide nothing.

        It is never made to end in 0, as 89.95 would in 90.0. A round number may be a line that the
        rules reach only through arithmetic.
        """
        for places in range(fewest, fewest + DEFAULT_DECIMALS):
            shown = _rounded(exact, places)
            looks_round = shown != exact and f"{shown:f}".endswith("0")
            if not (looks_round or self._hides_a_decision(exact, places)):
                return shown
        if self._hides_a_decision(exact, DEFAULT_DECIMALS, ROUND_DOWN):
            return exact
        return _rounded(exact, DEFAULT_DECIMALS, ROUND_DOWN)

    @cached_property
    def _long(self) -> str:
        return f"[.,][0-9]{{{self.tail}}}"

    def _text(self, text: str) -> str:
        match = re.match(_NUMBER, text)
        if not match:
            return text
        number = self._number(match[1])
        suffix = "%" if self._is_share else match[2]
        if re.search(self._long, text):
            places = 1 if suffix or self._is_rate else _PLACES
            for_two_digits = min(1 - number.adjusted(), DEFAULT_DECIMALS)
            number = self._shortened(number, max(places, for_two_digits))
        shown = _plain(number) + suffix
        return shown.replace(".", ",") if "," in text else shown

    def texts(self, rows: pl.Series) -> pl.Series:
        texts = self.column.text(rows)
        changing = texts.drop_nulls()
        if not self._is_share:
            changing = changing.filter(changing.str.contains(self._long))
        if changing.is_empty():
            return texts
        return texts.replace({text: self._text(text) for text in changing.unique()})

    def shown_scores(self, rows: pl.Series) -> pl.Series:
        """The rules say how many decimals to show. Only a score just beside a line gets more."""
        texts = self.column.text(rows)
        score = self.standing.score_named(self.column.name)
        exact = self.standing.scores[score.name].gather(rows)
        shown = exact.rounded(score.as_shown.places)
        for line in map(Ratio.constant, self._lines):
            for test in (operator.ge, operator.gt):
                places = (exact.compare(test, line) != shown.compare(test, line)).arg_true()
                if len(places):
                    whole = self.standing.score_text(score, rows.gather(places))
                    finer = [
                        self._shortened(Decimal(text), score.as_shown.places) for text in whole
                    ]
                    texts = texts.scatter(places, list(map(_plain, finer)))
        return texts
