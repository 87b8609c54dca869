"""Writes one exact number in decimal digits."""

from fractions import Fraction


def fraction_text(value: Fraction | int, decimals: int = 45) -> str:
    """Rounded half away from zero to at most that many decimals, without trailing zeros."""
    scaled = int(abs(Fraction(value)) * 10**decimals + Fraction(1, 2))
    digits = str(scaled).zfill(decimals + 1)
    point = len(digits) - decimals
    sign = "-" if value < 0 and scaled else ""
    return sign + f"{digits[:point]}.{digits[point:]}".rstrip("0").rstrip(".")
