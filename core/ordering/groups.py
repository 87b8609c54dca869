"""Splits candidates by the values of columns, and works out figures for each group."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import polars as pl

from core.base import arrays
from core.base.cache import Cache
from core.base.messages import msg
from core.exact.ints import Ints
from core.exact.ratio import Ratio, sum_in_pairs
from core.frames.roster import Findings, Roster
from core.frames.typed import Typed
from core.rules.model import MAX_DECIMALS, Rules
from core.values.number import State
from core.values.text import Categories


def categories(roster: Roster, name: str, cache: Cache) -> Categories:
    values = roster.columns[name].values
    return cache.get("categories", [values], lambda: Categories.of(values))


def value_codes(
    roster: Roster, name: str, typed: Mapping[str, Typed], alphabet: str | None, cache: Cache
) -> pl.Series:
    """Integers that are equal where the cells are, and null where they are blank.

    Given an alphabet, they also ascend as the values do.
    """
    column = typed.get(name)
    if column and (column.state is None or not (column.state >= State.WORD).any()):
        return column.value.num.sortable()
    found = categories(roster, name, cache)
    if alphabet is None:
        return found.codes
    return cache.get(("order", alphabet), [found], lambda: found.order(alphabet))


@dataclass(frozen=True, eq=False)
class Groups:
    candidates: int
    columns: tuple[str, ...] = ()
    codes: pl.Series | None = None
    """Each candidate's group, numbered from 0 in listing order. None if there is just one."""

    @cached_property
    def sizes(self) -> pl.Series:
        if self.codes is None:
            return pl.Series([self.candidates], dtype=pl.UInt32)
        return self.codes.alias("group").value_counts().sort("group")["count"]

    def __len__(self) -> int:
        return len(self.sizes)

    @cached_property
    def starts(self) -> pl.Series:
        """Where each group begins in the listing."""
        return self.sizes.cum_sum() - self.sizes

    def of(self, index: int) -> int:
        return 0 if self.codes is None else int(self.codes[index])

    def every(self, rows: pl.Series | None = None) -> pl.Series:
        """The group of each of these candidates, or of all."""
        if self.codes is None:
            return arrays.repeat(0, self.candidates if rows is None else len(rows), pl.UInt32)
        return arrays.take(self.codes, rows)

    def spread(self, per_group: Ratio, rows: pl.Series | None) -> Ratio:
        return per_group if self.codes is None else per_group.gather(self.every(rows))

    def aggregate(self, function: str, value: Ratio) -> Ratio:
        """`group_max` and its kin, for each group, over the values that are not blank."""
        codes, count = self.every(), len(self)
        if function in ("group_max", "group_min"):
            how = function.removeprefix("group_")
            if value.unit:
                return Ratio(Ints.of(value.num.by_group(how, codes, count)), value.den)
            return Ratio.of(self._fold(value, max if how == "max" else min))
        sizes = Ints((~value.is_blank()).cast(pl.Int64)).by_group("sum", codes, count)
        means = [
            s if s is None else s / (n or 1) for s, n in zip(self._sums(value), sizes, strict=True)
        ]
        if function == "group_mean":
            return Ratio.of(means)
        triples = zip(self._sums(value * value), sizes, means, strict=True)
        roots = [
            None if squares is None or mean is None else _root(squares / (n or 1) - mean * mean)
            for squares, n, mean in triples
        ]
        return Ratio(Ints.of(roots), Ints.of([10**MAX_DECIMALS]))

    def _sums(self, value: Ratio) -> list[Fraction | None]:
        if not (unit := value.unit):
            return self._fold(value, sum_in_pairs)
        sums = value.num.by_group("sum", self.every(), len(self))
        return [None if total is None else Fraction(total, unit) for total in sums]

    def _fold(
        self, value: Ratio, combine: Callable[[list[Fraction]], Fraction]
    ) -> list[Fraction | None]:
        found: list[list[Fraction]] = [[] for _ in range(len(self))]
        for group, item in zip(self.every(), value.fractions(), strict=True):
            if item is not None:
                found[group].append(item)
        return [combine(items) if items else None for items in found]


def _root(variance: Fraction) -> int:
    """The square root in units of the last decimal, rounded half up."""
    return (math.isqrt(math.floor(4 * variance * 10 ** (2 * MAX_DECIMALS))) + 1) // 2


def make_groups(
    roster: Roster, rules: Rules, typed: Mapping[str, Typed], findings: Findings, cache: Cache
) -> Groups:
    names = tuple(name for wanted in rules.group_by if (name := roster.find(wanted)))
    codes = None
    empty = msg("the cell is empty, but the rules group by it. Fill it in.")
    for name in names:
        found = value_codes(roster, name, typed, rules.alphabet, cache)
        is_empty = typed[name].is_blank() if name in typed else found.is_null()
        findings.mark(roster, name, is_empty, lambda _: empty)
        found = _dense(found.fill_null(0))
        codes = found if codes is None else _dense(codes.cast(pl.Int64) * len(roster) + found)
    return Groups(len(roster), names, codes)


def _dense(codes: pl.Series) -> pl.Series:
    return codes.unique().sort().search_sorted(codes).cast(pl.UInt32)
