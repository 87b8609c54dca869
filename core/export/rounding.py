"""Numbers as a person would write them on a page. None is rounded onto or across a line."""

import operator
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from math import ceil, floor

import polars as pl

from core.base.roles import Role
from core.exact.ratio import Ratio
from core.explain.quoting import columns_read
from core.export.publication import PublishedColumn
from core.formulas import syntax as fx
from core.readers.purposes.reports import says_attendance
from core.standings.standing import Standing

_NUMBER = r"^(-?[0-9]{1,18}(?:[.,][0-9]{1,30})?)( ?%?)$"
_SHARE = r"^(0([.,][0-9]+)?|1([.,]0+)?)$"
_TAIL_OF_A_CELL = 8
"""A cell with this many decimals was worked out by a spreadsheet. Fewer may have been typed."""
_TAIL_ON_A_CARD = 5
"""A score with this many decimals is too fine for parents. Judges' thousandths stay."""
_PLACES = 2
_MOST_PLACES_ADDED = 2
"""Beside a line. More would show how near it was, and be harder to read."""


def readable(
    column: PublishedColumn, standing: Standing, *, is_on_card: bool = False
) -> PublishedColumn:
    """The column with its numbers rounded for reading."""
    if column.role is Role.CELL and column.is_number:
        return replace(column, text=_Rounder(column, standing, _TAIL_OF_A_CELL).cells)
    if column.role is Role.SCORE and column.name in standing.scores:
        score = standing.score_named(column.name)
        if score.is_time or score.rank_by:
            return column
        if score.shown_decimals is not None:
            return replace(column, text=_Rounder(column, standing, 0).shown_scores)
        if score.decimals is None and (is_on_card or says_attendance(column.name)):
            return replace(column, text=_Rounder(column, standing, _TAIL_ON_A_CARD).scores)
    return column


def _lines(column: PublishedColumn, standing: Standing) -> Iterator[Fraction]:
    """The numbers that the rules compare this column with, or grade it by."""
    nodes = standing.plan.nodes
    for root in nodes.values():
        for node in fx.walk(root):
            is_test = fx.is_comparison(node) or fx.is_call_of(node, "step")
            if is_test and column.key in columns_read(node):
                constants = map(fx.constant, fx.walk(node))
                yield from (constant for constant in constants if constant is not None)
    order = standing.rules.order
    if order and column.key in columns_read(nodes[order[0].formula]):
        for band in standing.rules.bands:
            if band.line:
                yield from (figure.value for figure in band.line.values())


def _crosses(exact: Fraction, shown: Fraction, lines: Sequence[Fraction]) -> bool:
    low, high = sorted([exact, shown])
    return low != high and any(low <= line <= high for line in lines)


def _rounded_text(exact: Fraction, places: int, lines: Sequence[Fraction]) -> str:
    """With more places if that keeps it on its side of a line, and else rounded away from it."""
    for decimals in range(places, places + _MOST_PLACES_ADDED + 1):
        unit = 10**decimals
        size = floor(abs(exact) * unit + Fraction(1, 2))
        digits = -size if exact < 0 else size
        if not _crosses(exact, Fraction(digits, unit), lines):
            break
    else:
        digits = floor(exact * unit) if digits > exact * unit else ceil(exact * unit)
    text = f"{Decimal(f'{digits}e-{decimals}'):f}"
    return text.rstrip("0").removesuffix(".") if decimals else text


@dataclass(frozen=True)
class _Rounder:
    """Makes the texts of one column."""

    column: PublishedColumn
    standing: Standing
    tail: int
    """A number with fewer decimals than this is left as it is, unless it is of attendance."""

    @cached_property
    def _is_attendance(self) -> bool:
        return says_attendance(self.column.name)

    @cached_property
    def _is_share(self) -> bool:
        """Attendance of 0.95 means 95%. Days that are all 0, 0.5 or 1 are days."""
        if not self._is_attendance:
            return False
        texts = self.column.text(self.standing.ranking.order).drop_nulls()
        return texts.str.contains(_SHARE).all() and texts.str.contains(r"[.,][6-9]").any()

    @cached_property
    def _lines(self) -> list[Fraction]:
        """Each also as a percentage, and as a share of the maximum, since a formula may mean so."""
        lines = set(_lines(self.column, self.standing))
        scales = [Fraction(1), Fraction(100)]
        if self.column.role is Role.CELL and (
            most := self.standing.frame.maximum(self.column.name)
        ):
            scales.append(most / 100)
        return list({line * scale for line in lines for scale in scales})

    def _needs_rounding(self, texts: pl.Series) -> pl.Series:
        if self._is_share:
            return texts.is_not_null()
        decimals = 2 if self._is_attendance else self.tail
        return texts.str.contains(f"[.,][0-9]{{{decimals}}}")

    def _text(self, exact: Fraction, suffix: str = "") -> str:
        if self._is_share:
            return _rounded_text(exact * 100, 1, self._lines) + "%"
        places = 1 if self._is_attendance or suffix else _PLACES
        while 0 < abs(exact) * 10**places < 10:  # a small number keeps two digits
            places += 1
        return _rounded_text(exact, places, self._lines) + suffix

    def _cell(self, text: str) -> str:
        match = re.match(_NUMBER, text)
        if not match:
            return text
        rounded = self._text(Fraction(match[1].replace(",", ".")), match[2])
        return rounded.replace(".", ",") if "," in text else rounded

    def cells(self, rows: pl.Series) -> pl.Series:
        texts = self.column.text(rows)
        long = texts.filter(self._needs_rounding(texts)).unique()
        if long.is_empty():
            return texts
        return texts.replace({text: self._cell(text) for text in long})

    def _exact_scores(self, rows: pl.Series) -> list[Fraction]:
        values = self.standing.scores[self.column.name].gather(rows).fractions()
        return [value for value in values if value is not None]

    def scores(self, rows: pl.Series) -> pl.Series:
        texts = self.column.text(rows)
        places = self._needs_rounding(texts).arg_true()
        rounded = map(self._text, self._exact_scores(rows.gather(places)))
        return texts.scatter(places, pl.Series(list(rounded), dtype=pl.String))

    def shown_scores(self, rows: pl.Series) -> pl.Series:
        """The rules say how many decimals to show. Only a score just beside a line gets more."""
        texts = self.column.text(rows)
        decimals = self.standing.score_named(self.column.name).as_shown.places
        exact = self.standing.scores[self.column.name].gather(rows)
        shown = exact.rounded(decimals)
        for line in map(Ratio.constant, self._lines):
            for test in (operator.ge, operator.gt):
                places = (exact.compare(test, line) != shown.compare(test, line)).arg_true()
                if len(places):
                    values = self._exact_scores(rows.gather(places))
                    finer = [_rounded_text(value, decimals, self._lines) for value in values]
                    texts = texts.scatter(places, finer)
        return texts
