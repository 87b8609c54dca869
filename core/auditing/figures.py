"""Compares what a sheet stores with what the engine works out, and writes both."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

import numpy as np
import polars as pl
from numpy.typing import NDArray

from core.base import arrays
from core.exact.digits import SHEET_ERROR, fraction_text
from core.exact.ratio import Ratio
from core.formulas.value import Value
from core.readers.sheet_formulas.tree import ErrorValue, Stored
from core.readers.workbooks.contents import UNCALCULATED

Flags = NDArray[np.bool_]

AGREES_WITHIN = float(SHEET_ERROR)
NOISE = 1e-12
"""The share of a number by which a spreadsheet's binary fractions can miss it."""
_SHOWN_DECIMALS = 9
_LARGEST_DIVISOR = 10**5
"""A stored number is taken for a fraction only if it has such a small denominator."""


def stored_text(value: Stored) -> str:
    """As a spreadsheet shows it, without the noise in its last digits."""
    if isinstance(value, ErrorValue):
        return value.text
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, Decimal):
        return fraction_text(Fraction(value), _SHOWN_DECIMALS)
    return (value or "").strip()


def figure_texts(value: Value) -> list[str]:
    texts = value.text(_SHOWN_DECIMALS) if isinstance(value, Ratio) else value
    return texts.fill_null("").to_list()


def is_empty(value: Stored) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def is_uncalculated(value: Stored) -> bool:
    """A program wrote the formula, and no spreadsheet has saved its value since."""
    return isinstance(value, ErrorValue) and value.text == UNCALCULATED


def fits(stored: Stored, figures: Value) -> bool:
    """Whether the engine can read it in place of one of these figures."""
    if isinstance(figures, Ratio):
        return isinstance(stored, Decimal | bool)
    return isinstance(stored, str) and not is_empty(stored)


def _roughly(value: Ratio) -> NDArray[np.float64]:
    """Not a number where it is blank. No rank is ever taken from these."""
    nums = value.num.to_list()
    dens = value.den.stretched(len(nums)).to_list()
    pairs = zip(nums, dens, strict=True)
    return np.array([np.nan if num is None else num / (den or 1) for num, den in pairs])


def agreement(stored: Sequence[Stored], figures: Value, within: float = AGREES_WITHIN) -> Flags:
    """True where the sheet has the figure: a number nearly, and text exactly."""
    if not isinstance(figures, Ratio):
        pairs = zip(stored, figure_texts(figures), strict=True)
        is_same = [stored_text(held) == text and not is_uncalculated(held) for held, text in pairs]
        return np.array(is_same, np.bool_)
    numbers = [float(held) if isinstance(held, (Decimal, bool)) else np.nan for held in stored]
    wanted = _roughly(figures)
    agrees: Flags = np.isclose(numbers, wanted, rtol=NOISE, atol=within)
    for index in np.flatnonzero(np.isnan(wanted)).tolist():
        agrees[index] = is_empty(stored[index])
    return agrees


@lru_cache(maxsize=4096)
def _meant(number: Decimal) -> Fraction:
    """71.39999999999999 stands for 71.4, and 43.333333333333336 for 130/3."""
    stored = Fraction(number)
    simple = stored.limit_denominator(_LARGEST_DIVISOR)
    return simple if abs(simple - stored) * 10**14 <= abs(stored) else stored


def with_stored(figures: Value, stored: Mapping[int, Stored]) -> Value:
    """The figures with the sheet's at these indices. One that does not fit is blank."""
    if not stored:
        return figures
    if not isinstance(figures, Ratio):
        texts = [stored_text(held) if fits(held, figures) else None for held in stored.values()]
        return figures.clone().scatter([*stored], pl.Series(texts, dtype=pl.String))
    numbers: list[Fraction | None] = [None] * len(figures)
    for index, held in stored.items():
        if isinstance(held, Decimal | bool):
            numbers[index] = _meant(Decimal(held))
    return Ratio.of(numbers).where(flags_at([*stored], len(figures)), figures)


def flags_at(indices: Sequence[int], count: int) -> pl.Series:
    flags = arrays.flags(False, count)
    return flags.scatter(indices, True) if indices else flags
