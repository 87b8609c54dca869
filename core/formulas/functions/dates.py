"""Functions of dates."""

from datetime import date

import polars as pl

from core.exact.ratio import Ratio
from core.formulas.calculating import Arguments
from core.formulas.function import Function, Value
from core.values.kinds import Kind

_EPOCH = (date(1970, 1, 1) - date.min).days


def _as_digits(days: Ratio) -> pl.Series:
    """Such as 20260901. One born on 29 February is thus a year older on 1 March."""
    dates = (days.floor().num.sortable().cast(pl.Int32) - _EPOCH).cast(pl.Date).dt
    return dates.year() * 10_000 + dates.month().cast(pl.Int32) * 100 + dates.day()


def _years(args: Arguments) -> Value:
    span = _as_digits(args[1]) - _as_digits(args[0])
    return Ratio.integers(span.abs() // 10_000 * span.sign())


FUNCTIONS = [Function("years", _years, (Kind.DATE, Kind.DATE))]
