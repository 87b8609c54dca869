"""Several values for each entrant: across columns, or down the rows that belong to them."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import reduce

import polars as pl

from core.base import arrays
from core.base.frozen import Frozen
from core.base.sorting import Key, sort_rows
from core.exact.ints import Fold, Ints, sorted_across
from core.exact.ratio import ZERO, Ratio, over_one_denominator, sum_in_pairs

_MOST_SPELT_OUT = 12
"""A countback's first values get a column each, which costs memory. The others share a `Rest`."""


class Several(ABC):
    """Blanks are left out. A figure is blank for an entrant who has no value left."""

    @abstractmethod
    def count(self) -> Ratio: ...

    @abstractmethod
    def total(self) -> Ratio: ...

    @abstractmethod
    def extreme(self, highest: bool) -> Ratio: ...

    @abstractmethod
    def in_order(self, descending: bool, depth: int | None = None) -> list[Ratio]:
        """Each entrant's first value, then their second, and so on. Blanks come last."""

    @abstractmethod
    def total_of_first(self, count: Ratio, descending: bool) -> Ratio: ...

    def sum(self) -> Ratio:
        return self.total()

    def mean(self) -> Ratio:
        return self.total() / self.count()

    def trimmed_mean(self, cut: Ratio) -> Ratio:
        """Without the `cut` highest and the `cut` lowest."""
        end = self.count() - cut
        total = self.total_of_first(end, False) - self.total_of_first(cut, False)
        return (total / (end - cut)).only(end.compare(operator.gt, cut))

    def median(self) -> Ratio:
        """The mean of the middle one or two."""
        on_each_side = (self.count() - Ratio.constant(1)) / Ratio.constant(2)
        return self.trimmed_mean(on_each_side.floor())


class Rest(Ratio):
    """Stands for all of an entrant's further values: it only sorts as they do."""


class Across(Frozen, Several):
    """One value in each of these columns."""

    columns: Sequence[Ratio]

    def count(self) -> Ratio:
        count = Ratio.constant(len(self.columns))
        for column in self.columns:
            is_blank = column.is_blank()
            if is_blank.any():
                count -= Ratio.integers(is_blank.cast(pl.Int8))
        return count

    def total(self) -> Ratio:
        total = reduce(operator.add, (value.or_else(ZERO) for value in self.columns))
        return total.only(self.count().compare(operator.gt, ZERO))

    def extreme(self, highest: bool) -> Ratio:
        beats = operator.gt if highest else operator.lt
        best = self.columns[0]
        for column in self.columns[1:]:
            best = column.where(column.compare(beats, best) | best.is_blank(), best)
        return best

    def in_order(self, descending: bool, depth: int | None = None) -> list[Ratio]:
        nums, den = over_one_denominator(self.columns)
        return [Ratio(num, den) for num in sorted_across(nums, descending)][:depth]

    def total_of_first(self, count: Ratio, descending: bool) -> Ratio:
        ordered = self.in_order(descending)

        def counted(turn: int) -> Ints:
            is_counted = count.compare(operator.gt, Ratio.constant(turn))
            return ordered[turn].or_else(ZERO).num.where(is_counted, ZERO.num)

        total = Ratio(reduce(operator.add, map(counted, range(len(ordered)))), ordered[0].den)
        return total.only(~ordered[0].is_blank() & ~count.is_blank())


class Grouped(Frozen, Several):
    """A long column of values, each of which belongs to one of `size` owners."""

    values: Ratio
    owners: pl.Series
    size: int

    def _fold(self, how: Fold, combine: Callable[[list[Fraction]], Fraction]) -> Ratio:
        if self.values.unit:
            return Ratio(self.values.num.by_group(how, self.owners, self.size), self.values.den)
        by_owner: list[list[Fraction]] = [[] for _ in range(self.size)]
        for owner, item in zip(self.owners, self.values.fractions(), strict=True):
            if item is not None:
                by_owner[owner].append(item)
        return Ratio.of([combine(items) if items else None for items in by_owner])

    def count(self) -> Ratio:
        present = Ints((~self.values.is_blank()).cast(pl.Int64))
        return Ratio(present.by_group("sum", self.owners, self.size), ZERO.den).or_else(ZERO)

    def total(self) -> Ratio:
        return self._fold("sum", sum_in_pairs)

    def extreme(self, highest: bool) -> Ratio:
        return self._fold("max", max) if highest else self._fold("min", min)

    def sizes(self) -> Ratio:
        """How many values each owner has, blanks included."""
        return replace(self, values=ZERO.stretched(len(self.owners))).count()

    def sum(self) -> Ratio:
        """An owner with no values at all gets 0, and one whose values are all blank a blank."""
        total = self.total()
        if not total.is_blank().any():
            return total
        return ZERO.where(self.sizes().compare(operator.eq, ZERO), total)

    def _sorted(self, descending: bool) -> tuple[Ratio, pl.Series, pl.Series]:
        """The values that are not blank, owner by owner; their owners; and their turns, from 0."""
        key = self.values.sortable()
        rows = sort_rows([Key(self.owners), Key(key, descending)], len(key))
        if key.has_nulls():
            rows = rows.filter(key.gather(rows).is_not_null())
        owners = self.owners.gather(rows)
        places = arrays.indices(len(rows))
        starts = arrays.null_unless(places, owners.ne_missing(owners.shift(1))).forward_fill()
        return self.values.gather(rows), owners, places - starts

    def total_of_first(self, count: Ratio, descending: bool) -> Ratio:
        values, owners, turns = self._sorted(descending)
        wanted = count if len(count) == 1 else count.gather(owners)
        is_kept = Ratio.integers(turns).compare(operator.lt, wanted)
        kept = values.where(is_kept, ZERO).stretched(len(owners))
        return Grouped(kept, owners, self.size).total().only(~count.is_blank())

    def in_order(self, descending: bool, depth: int | None = None) -> list[Ratio]:
        values, owners, turns = self._sorted(descending)
        deepest = min(arrays.extremes(turns)[1] + 1, depth or len(turns) + 1)
        columns = []
        for turn in range(min(deepest, _MOST_SPELT_OUT)):
            rows = (turns == turn).arg_true()
            slots = arrays.repeat(None, self.size, pl.UInt32).scatter(owners.gather(rows), rows)
            columns.append(values.gather(slots))
        if deepest > _MOST_SPELT_OUT:
            rows = turns.is_between(_MOST_SPELT_OUT, deepest - 1).arg_true()
            columns.append(self._rest(values.gather(rows), owners.gather(rows), descending))
        return columns

    def _rest(self, values: Ratio, owners: pl.Series, descending: bool) -> Rest:
        """Each owner's values are written as one text, which sorts as the list does."""
        codes = values.sortable().rank("dense", descending=descending).cast(pl.String)
        frame = pl.DataFrame({"owner": owners, "code": codes.str.zfill(len(str(len(codes))))})
        lists = frame.group_by("owner").agg(pl.col("code").str.join())
        # "~" sorts after every digit, so a list that has run out comes last, as a blank does.
        places = (lists["code"] + "~").rank("dense").cast(pl.Int64)
        if descending:
            places = -places
        by_owner = arrays.repeat(None, self.size, pl.Int64).scatter(lists["owner"], places)
        return Rest(Ints(by_owner), ZERO.den)
