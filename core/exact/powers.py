"""Powers and square roots of fractions. Every digit is right: no float takes part."""

import decimal
import math
from decimal import Decimal
from fractions import Fraction

MOST_EXACT = 100
"""A whole exponent of up to this size gives an exact result."""
_MOST_BITS = 10_000
"""Of an exact result, above or below the line: room for 30 digits to the power of 100."""
_LARGEST_LOGARITHM = 230
"""A rounded result may have 100 digits before the point."""
_LARGEST_EXPONENT = 10**30
_FIRST_PRECISION = 30


class TooLarge(Exception):
    """The result would have too many digits to be worked out."""


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def square_root(value: Fraction, decimals: int) -> Fraction:
    """Rounded half up. The value must not be negative."""
    scale = 10**decimals
    halves = math.isqrt(math.floor(value * (2 * scale) ** 2))
    return Fraction((halves + 1) // 2, scale)


def power(base: Fraction, exponent: Fraction, decimals: int) -> Fraction:
    """Exact, or else rounded half away from zero. May raise `TooLarge`.

    A negative base needs a whole exponent, and a base of 0 one that is not negative.
    """
    if exponent.denominator == 1 and abs(exponent) <= MOST_EXACT:
        if _bits(base) * abs(exponent) > _MOST_BITS:
            raise TooLarge
        return base**exponent.numerator
    sign = -1 if base < 0 and exponent.numerator % 2 else 1
    if base == 0 or abs(base) == 1:
        return sign * abs(base)
    return sign * _rounded_power(abs(base), exponent, 10**decimals)


def _rounded_power(base: Fraction, exponent: Fraction, scale: int) -> Fraction:
    """Narrows the result down with ever more digits, until both its bounds round alike."""
    if abs(exponent) > _LARGEST_EXPONENT:
        raise TooLarge
    half = Fraction(1, 2)
    precision = _FIRST_PRECISION + len(str(int(exponent)))
    while True:
        low, high = _bounds(base, exponent, precision)
        lowest = math.floor(low * scale + half)
        highest = math.floor(high * scale + half)
        if lowest == highest or _is_exactly(base, exponent, (highest - half) / scale):
            return Fraction(highest, scale)
        precision *= 2


def _bounds(base: Fraction, exponent: Fraction, precision: int) -> tuple[Fraction, Fraction]:
    """Two numbers between which the power lies."""
    with decimal.localcontext(decimal.Context(prec=precision)):
        logarithm = (Decimal(base.numerator) / base.denominator).ln()
        logarithm = logarithm * exponent.numerator / exponent.denominator
        if logarithm > _LARGEST_LOGARITHM:
            raise TooLarge
        if logarithm < -_LARGEST_LOGARITHM:
            return Fraction(0), Fraction(1, 10**99)
        estimate = Fraction(logarithm.exp())
    # Each of the five steps is off by at most half a unit of its last digit. The exponent
    # magnifies the first of those errors, and the logarithm's size the next three.
    magnified = math.ceil(abs(exponent)) + 3 * _LARGEST_LOGARITHM + 1
    error = estimate * Fraction(magnified, 10 ** (precision - 1))
    return estimate - error, estimate + error


def _is_exactly(base: Fraction, exponent: Fraction, result: Fraction) -> bool:
    """No number of digits tells a result that lies just on a half from one beside it.

    For an exponent p/q, the base would be some fraction's q-th power, and the result its p-th.
    """
    if exponent.denominator > _bits(base) or abs(exponent.numerator) > _bits(result):
        return False
    return base**exponent.numerator == result**exponent.denominator
