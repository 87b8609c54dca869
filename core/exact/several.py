"""Several values for each entrant: across columns, or down the rows that belong to them."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce

import polars as pl

from core.exact.ints import Fold, Ints, sorted_across
from core.exact.ratio import ZERO, Ratio, over_one_denominator, sum_in_pairs


class Several(ABC):
    """Blanks are left out. A figure is blank for an entrant who has no value left."""

    @abstractmethod
    def count(self) -> Ratio: ...

    @abstractmethod
    def total(self) -> Ratio: ...

    @abstractmethod
    def extreme(self, highest: bool) -> Ratio: ...

    def mean(self) -> Ratio:
        return self.total() / self.count()


@dataclass(frozen=True, eq=False)
class Across(Several):
    """One value in each of these columns."""

    columns: Sequence[Ratio]

    def count(self) -> Ratio:
        blanks = [mask for value in self.columns if (mask := value.is_blank()).any()]
        counts = (Ratio.integers(mask.cast(pl.Int8)) for mask in blanks)
        return reduce(operator.sub, counts, Ratio.constant(len(self.columns)))

    def total(self) -> Ratio:
        total = reduce(operator.add, (value.or_else(ZERO) for value in self.columns))
        return total.only(self.count().compare(operator.gt, ZERO))

    def extreme(self, highest: bool) -> Ratio:
        beats = operator.gt if highest else operator.lt
        return reduce(lambda a, b: b.where(b.compare(beats, a) | a.is_blank(), a), self.columns)

    def in_order(self, descending: bool) -> list[Ratio]:
        """Each entrant's first value, then their second, and so on. Blanks come last."""
        nums, den = over_one_denominator(self.columns)
        return [Ratio(num, den) for num in sorted_across(nums, descending)]

    def total_of_first(self, count: Ratio, descending: bool) -> Ratio:
        ordered = self.in_order(descending)
        kept = (
            value.or_else(ZERO).num.where(count.compare(operator.gt, Ratio.constant(at)), ZERO.num)
            for at, value in enumerate(ordered)
        )
        total = Ratio(reduce(operator.add, kept), ordered[0].den)
        return total.only(~ordered[0].is_blank() & ~count.is_blank())


@dataclass(frozen=True, eq=False)
class Grouped(Several):
    """A long column of values, each of which belongs to one of `size` owners."""

    values: Ratio
    owners: pl.Series
    size: int

    def _fold(self, how: Fold, combine: Callable[[list[Fraction]], Fraction]) -> Ratio:
        if self.values.unit:
            return Ratio(self.values.num.by_group(how, self.owners, self.size), self.values.den)
        found: list[list[Fraction]] = [[] for _ in range(self.size)]
        for owner, item in zip(self.owners, self.values.fractions(), strict=True):
            if item is not None:
                found[owner].append(item)
        return Ratio.of([combine(items) if items else None for items in found])

    def count(self) -> Ratio:
        present = Ints((~self.values.is_blank()).cast(pl.Int64))
        return Ratio(present.by_group("sum", self.owners, self.size), ZERO.den).or_else(ZERO)

    def total(self) -> Ratio:
        return self._fold("sum", sum_in_pairs)

    def extreme(self, highest: bool) -> Ratio:
        return self._fold("max", max) if highest else self._fold("min", min)
