"""Tells a column of percentages by its cells, before it is read."""

from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction

import polars as pl

from core.exact.digits import fraction_text
from core.values.guards import unguarded

_PLAIN_NUMBER = r"^[-−+]?[\d.,' ]*\d$"
_UP_TO_ONE = r"^[-−+]?(0*[.,]\d+|0+|1([.,]0+)?)$"


def are_percentages(values: pl.Series) -> bool:
    """Some cells have a % sign, and any numbers without one are fractions too, such as 0."""
    if values.dtype != pl.String or not values.str.contains_any(["%", "％"]).any():
        return False
    spellings = unguarded(values.unique())
    plain = spellings.filter(spellings.str.contains(_PLAIN_NUMBER))
    return spellings.str.contains(r"\d\s?[%％]$").any() and plain.str.contains(_UP_TO_ONE).all()


def percent_text(fraction: Fraction, decimals: int = 12) -> str:
    return f"{fraction_text(100 * fraction, decimals)}%"


def _with_point_moved(number: str) -> str:
    return f"{Decimal(f'{number}E2'):f}%"


def in_per_cent(text_of: Callable[[pl.Series], pl.Series], rows: pl.Series) -> pl.Series:
    """Texts such as 0.857 become 85.7%, with every digit that they had."""
    texts = text_of(rows)
    return texts.replace({text: _with_point_moved(text) for text in texts.drop_nulls().unique()})
