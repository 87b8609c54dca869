"""Writes one exact number in decimal digits."""

from decimal import Decimal
from fractions import Fraction

SHEET_ERROR = Fraction(1, 10_000)
"""A spreadsheet's figure is a float, and agrees with the exact one if it is this near."""
MOST_DECIMALS = 45
_OF_AN_ENDLESS_NUMBER = 6


def fraction_text(value: Fraction | int, decimals: int = MOST_DECIMALS, padded_to: int = 0) -> str:
    """Rounded half away from zero to `decimals`, with trailing zeros only up to `padded_to`."""
    scaled = int(abs(Fraction(value)) * 10**decimals + Fraction(1, 2))
    digits = str(scaled).zfill(decimals + 1)
    point = len(digits) - decimals
    sign = "-" if value < 0 and scaled else ""
    tail = digits[point:].rstrip("0").ljust(padded_to, "0")
    return f"{sign}{digits[:point]}.{tail}".rstrip(".")


def rounded(value: Fraction, decimals: int) -> Fraction:
    """Half away from zero."""
    size = Fraction(int(abs(value) * 10**decimals + Fraction(1, 2)), 10**decimals)
    return -size if value < 0 else size


def decimals_to_part(first: Fraction, second: Fraction, fewest: int) -> int:
    """The fewest decimals, from these on, at which two different numbers read differently."""
    enough = (
        decimals
        for decimals in range(fewest, MOST_DECIMALS)
        if rounded(first, decimals) != rounded(second, decimals)
    )
    return next(enough, MOST_DECIMALS)


def short_text(value: Fraction) -> str:
    """With all its decimals if they end. A third gets a few, and never reads as 0."""
    if rounded(value, MOST_DECIMALS) == value:
        return fraction_text(value)
    return fraction_text(value, decimals_to_part(value, Fraction(0), _OF_AN_ENDLESS_NUMBER))


def as_decimal(value: Fraction) -> Decimal:
    """For a number that is to be written into the rules, or shown in a field."""
    return Decimal(fraction_text(value))
