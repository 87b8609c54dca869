"""Functions of dates."""

from datetime import date

import polars as pl

from core.base.messages import msg
from core.exact.ratio import Ratio
from core.formulas.arguments import Arguments
from core.formulas.function import Function
from core.formulas.help import (
    Example,
    Help,
    Topic,
)
from core.values.kinds import Kind

_POLARS_EPOCH = (date(1970, 1, 1) - date.min).days
"""Formulas count days from the year 1, and Polars from 1970."""


def _as_digits(days: Ratio) -> pl.Series:
    """Each date as a number such as 20260901."""
    dates = (days.floor().num.sortable().cast(pl.Int32) - _POLARS_EPOCH).cast(pl.Date).dt
    return dates.year() * 10_000 + dates.month().cast(pl.Int32) * 100 + dates.day()


def _years(args: Arguments) -> Ratio:
    """Whole years. Someone born on 29 February is a year older on 1 March."""
    span = _as_digits(args.number(1)) - _as_digits(args.number(0))
    return Ratio.integers(span.abs() // 10_000 * span.sign())


FUNCTIONS = [
    Function(
        "years",
        _years,
        takes=(Kind.DATE, Kind.DATE),
        help=Help(
            Topic.NUMBERS,
            msg("years(from, to)"),
            msg("The whole years from one date to another, such as an age on a given day."),
            Example(
                "years(born, '2026-09-01')",
                ("name,born", "Ada,2012-09-01", "Ben,2012-09-02"),
                {"Ada": "14", "Ben": "13"},
            ),
        ),
    ),
]
