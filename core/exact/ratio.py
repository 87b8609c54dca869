"""Columns of exact fractions: integer numerators over positive integer denominators.

A null numerator is a blank. The denominator is usually one value for the whole column.
"""

import math
import operator
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property, reduce

import polars as pl

from core.base import arrays
from core.base.frozen import Frozen
from core.base.progress import checkpoint
from core.exact.ints import Ints, Operation, whole

_MOST_ADDED_IN_TURN = 32
"""Fewer would cost more calls than the shorter denominators save."""
_SORTED_ROUGHLY = 40
"""Fractions with more digits below the line are first sorted by just so many decimals."""
_LARGEST_SHARED = 10**14
"""Over a larger denominator, ordinary marks would no longer fit in 64 bits."""
_SLOW_TO_REDUCE = 1024
"""In bits. The time to bring a fraction to lowest terms grows with the square of its length."""
_SAMPLED = 32
_WHOLE_UNIT = whole(1)


class Ratio(Frozen):
    """A column of exact fractions."""

    num: Ints
    den: Ints

    @staticmethod
    def constant(value: Fraction | int | None) -> "Ratio":
        return Ratio.of([None if value is None else Fraction(value)])

    @staticmethod
    def of(values: Sequence[Fraction | None]) -> "Ratio":
        num = Ints.of([None if value is None else value.numerator for value in values])
        return Ratio(num, Ints.of([value.denominator if value else 1 for value in values]))

    @staticmethod
    def integers(series: pl.Series) -> "Ratio":
        return Ratio(Ints(series), _WHOLE_UNIT)

    @staticmethod
    def concat(parts: Sequence["Ratio"]) -> "Ratio":
        if len(parts) == 1:
            return parts[0]
        if not all(part.unit for part in parts):
            dens = [part.den.stretched(len(part)) for part in parts]
            return Ratio(Ints.concat([part.num for part in parts]), Ints.concat(dens))
        nums, den = over_one_denominator(parts)
        return Ratio(Ints.concat(nums), den)

    def __len__(self) -> int:
        return len(self.num)

    def __getitem__(self, index: int) -> Fraction | None:
        num = self.num[index]
        return None if num is None else Fraction(num, self.den[index] or 1)

    @cached_property
    def unit(self) -> int | None:
        """The denominator, if every row has the same."""
        return self.den[0] if len(self.den) == 1 else None

    @property
    def bits(self) -> int:
        """About how many bits the longest of the fractions takes."""
        return self.num.bound.bit_length() + self.den.bound.bit_length()

    @property
    def _digits_below(self) -> int:
        """No denominator has more digits."""
        return self.den.bound.bit_length() * 31 // 100 + 1

    def simplified(self) -> "Ratio":
        """The same values with short denominators: one for all of them, if that stays short."""
        if self.unit and self.unit <= _LARGEST_SHARED:
            return self
        if self.den.bound <= _LARGEST_SHARED and (shared := self._over_one_short_denominator()):
            return shared
        if self.bits > _SLOW_TO_REDUCE and self._is_nearly_in_lowest_terms():
            return self
        lowest = Ratio.of(self.fractions())
        return lowest._over_one_short_denominator() or lowest

    def _is_nearly_in_lowest_terms(self) -> bool:
        """Judged by a sample, as the answer changes only how long the fractions are."""
        rows = arrays.indices(len(self)).gather_every(len(self) // _SAMPLED + 1)
        return 4 * Ratio.of(self.gather(rows).fractions()).bits > 3 * self.bits

    def _over_one_short_denominator(self) -> "Ratio | None":
        unit = 1
        for den in self.den.distinct():
            unit = math.lcm(unit, den)
            if unit > _LARGEST_SHARED:
                return None
        return Ratio(self.num * (whole(unit) // self.den), whole(unit))

    def fractions(self) -> list[Fraction | None]:
        pairs = zip(self.num.to_list(), self.den.stretched(len(self)).to_list(), strict=True)
        return [None if num is None else Fraction(num, den or 1) for num, den in pairs]

    def __add__(self, other: "Ratio") -> "Ratio":
        (a, b), den = over_one_denominator([self, other])
        return Ratio(a + b, den)

    def __sub__(self, other: "Ratio") -> "Ratio":
        (a, b), den = over_one_denominator([self, other])
        return Ratio(a - b, den)

    def __mul__(self, other: "Ratio") -> "Ratio":
        return Ratio(self.num * other.num, self.den * other.den)

    def __truediv__(self, other: "Ratio") -> "Ratio":
        """Blank where the divisor is zero; the caller decides whether that is a fault."""
        usable = other.compare(operator.ne, ZERO)
        if not usable.all():
            divisor = other.num.where(usable, whole(1))
            return (self / Ratio(divisor, other.den)).only(usable)
        num = self.num * other.den
        if other.num.extremes[0] < 0:
            num = num * other.num.sign()
        den = self.den * abs(other.num)
        return Ratio(num if len(den) == 1 else num.stretched(len(den)), den)

    def __neg__(self) -> "Ratio":
        return Ratio(-self.num, self.den)

    def __abs__(self) -> "Ratio":
        return Ratio(abs(self.num), self.den)

    def compare(self, operation: Operation, other: "Ratio") -> pl.Series:
        """Booleans; a comparison with a blank is false."""
        (a, b), _ = over_one_denominator([self, other])
        return a.compare(operation, b).fill_null(False)

    def is_blank(self) -> pl.Series:
        return self.num.is_null()

    def where(self, mask: pl.Series, other: "Ratio") -> "Ratio":
        """These values where the mask is true, else the other's."""
        if self.unit and other.unit:
            (a, b), den = over_one_denominator([self, other])
            return Ratio(a.where(mask, b), den)
        return Ratio(self.num.where(mask, other.num), self.den.where(mask, other.den))

    def only(self, mask: pl.Series) -> "Ratio":
        """These values where the mask is true, else blanks."""
        return self if mask.all() else Ratio(self.num.where(mask, whole(None)), self.den)

    def or_else(self, other: "Ratio") -> "Ratio":
        """These values, with the other's in place of blanks."""
        blank = self.is_blank()
        return other.where(blank, self) if blank.any() else self

    def gather(self, rows: pl.Series) -> "Ratio":
        return Ratio(self.num.gather(rows), self.den if self.unit else self.den.gather(rows))

    def stretched(self, length: int) -> "Ratio":
        return Ratio(self.num.stretched(length), self.den)

    def sortable(self) -> pl.Series:
        """Integers in the same order, with the same ties."""
        if self.unit:
            return self.num.sortable()
        if self._digits_below > _SORTED_ROUGHLY:
            rough = self.rounded(_SORTED_ROUGHLY).num.sortable()
            if self._are_equal_where(rough):
                return rough
        # Fractions that differ do so by at least one over the product of their denominators.
        return self.rounded(2 * self._digits_below).num.sortable()

    def _are_equal_where(self, codes: pl.Series) -> bool:
        """Whether all the values that share a code are equal."""
        firsts = arrays.firsts_alike([codes])
        rows = ((firsts != arrays.indices(len(codes))) & codes.is_not_null()).arg_true()
        return not self.gather(rows).compare(operator.ne, self.gather(firsts.gather(rows))).any()

    def floor(self) -> "Ratio":
        return Ratio(self.num // self.den, whole(1))

    def ceil(self) -> "Ratio":
        return -(-self).floor()

    def rounded(self, decimals: int) -> "Ratio":
        """Rounded half away from zero, over one denominator."""
        if decimals < 0:
            step = Ratio.constant(10**-decimals)
            return (self / step).rounded(0) * step
        scale = 10**decimals
        if self.unit and scale % self.unit == 0:
            return self
        size = (abs(self.num) * whole(2 * scale) + self.den) // (self.den * whole(2))
        if self.num.extremes[0] < 0:
            return Ratio(size * self.num.sign(), whole(scale))
        return Ratio(size, whole(scale))

    def rounded_down(self, decimals: int) -> "Ratio":
        """Rounded toward zero, over one denominator."""
        step = Ratio.constant(Fraction(10) ** -decimals)
        return (abs(self) / step).floor()._with_signs_of(self) * step

    def rounded_up(self, decimals: int) -> "Ratio":
        """Rounded away from zero, over one denominator."""
        step = Ratio.constant(Fraction(10) ** -decimals)
        return (abs(self) / step).ceil()._with_signs_of(self) * step

    def rounded_half_even(self, decimals: int) -> "Ratio":
        """Rounded to the nearest, and a half to the even digit, over one denominator."""
        step = Ratio.constant(Fraction(10) ** -decimals)
        steps = self / step
        nearest = steps.rounded(0)
        is_half = abs(steps - nearest).compare(operator.eq, Ratio.constant(Fraction(1, 2)))
        two = Ratio.constant(2)
        nearest_even = (steps / two).rounded(0) * two
        return nearest_even.where(is_half, nearest) * step

    def _with_signs_of(self, other: "Ratio") -> "Ratio":
        return Ratio(self.num * other.num.sign(), self.den) if other.num.extremes[0] < 0 else self

    def text(self, decimals: int, *, padded: bool = False) -> pl.Series:
        """Decimal strings with at most, or if `padded` exactly, that many decimals."""
        exact = self.rounded(decimals)
        unit = exact.unit or 1
        if not padded:
            decimals = next(fewest for fewest in range(decimals + 1) if 10**fewest % unit == 0)
        scaled = exact.num * whole(10**decimals // unit)
        if decimals == 0:
            return scaled.strings()
        digits = pl.first().str.strip_prefix("-").str.zfill(decimals + 1)
        sign = pl.when(pl.first().str.starts_with("-")).then(pl.lit("-")).otherwise(pl.lit(""))
        shown = pl.concat_str(
            sign, digits.str.head(-decimals), pl.lit("."), digits.str.tail(decimals)
        )
        if not padded:
            shown = shown.str.strip_chars_end("0").str.strip_suffix(".")
        return arrays.apply(scaled.strings(), shown)


ZERO = Ratio.constant(0)
BLANK = Ratio.constant(None)


def sum_in_pairs(values: Sequence[Fraction]) -> Fraction:
    """Pairwise summation, so that the partial sums' long denominators meet only a few times."""
    if len(values) <= _MOST_ADDED_IN_TURN:
        return sum(values, Fraction(0))
    checkpoint()
    middle = len(values) // 2
    return sum_in_pairs(values[:middle]) + sum_in_pairs(values[middle:])


def over_one_denominator(values: Sequence[Ratio]) -> tuple[list[Ints], Ints]:
    """Numerators that can be added and compared, and the denominator that they share."""
    if all(value.unit for value in values):
        unit = math.lcm(*(value.unit or 1 for value in values))
        factors = {own: whole(unit // (own or 1)) for own in {value.unit for value in values}}
        return [value.num * factors[value.unit] for value in values], whole(unit)
    if len(values) == 2:
        a, b = values
        return [a.num * b.den, b.num * a.den], a.den * b.den
    den = reduce(operator.mul, (value.den for value in values))
    return [value.num * (den // value.den) for value in values], den
