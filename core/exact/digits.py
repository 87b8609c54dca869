"""Writes one exact number in decimal digits."""

from decimal import Decimal
from fractions import Fraction


def fraction_text(value: Fraction | int, decimals: int = 45, padded_to: int = 0) -> str:
    """Rounded half away from zero to `decimals`, with trailing zeros only up to `padded_to`."""
    scaled = int(abs(Fraction(value)) * 10**decimals + Fraction(1, 2))
    digits = str(scaled).zfill(decimals + 1)
    point = len(digits) - decimals
    sign = "-" if value < 0 and scaled else ""
    tail = digits[point:].rstrip("0").ljust(padded_to, "0")
    return f"{sign}{digits[:point]}.{tail}".rstrip(".")


def as_decimal(value: Fraction) -> Decimal:
    """For a number that is to be written into the rules, or shown in a field."""
    return Decimal(fraction_text(value))
