"""Splits candidates by the values of columns."""

from collections.abc import Callable, Sequence
from functools import cached_property

import polars as pl

from core.base import arrays
from core.base.cache import Cache
from core.base.frozen import Frozen
from core.base.roles import ColumnKey
from core.exact.ratio import Ratio
from core.frames.frame import Frame
from core.values.kinds import Alphabet
from core.values.model import State
from core.values.text import Categories

_MOST_SLOTS_PER_CODE = 4
"""Past this, a table of slots costs more memory and time than sorting the codes does."""


def categories(frame: Frame, name: str, cache: Cache) -> Categories:
    values = frame.columns[name]
    return cache.get("categories", [values], lambda: Categories.of(values))


def value_codes(frame: Frame, name: str, alphabet: Alphabet | None, cache: Cache) -> pl.Series:
    """Integers that are equal where the cells are, and null where they are blank.

    Given an alphabet, they also ascend as the values do.
    """
    column = frame.typed.get(name)
    if column and (column.state is None or not (column.state >= State.WORD).any()):
        return column.value.sortable()
    texts = categories(frame, name, cache)
    if alphabet is None:
        return texts.codes
    return cache.get(("order", alphabet), [texts], lambda: texts.order(alphabet))


class Divider(Frozen):
    """A column or a score whose values make groups."""

    key: ColumnKey
    codes: pl.Series
    """Equal where the values are, and null where they are blank."""
    text: Callable[[pl.Series], pl.Series]


class Groups(Frozen):
    """The entrants of a frame, split into groups that are ranked apart."""

    candidates: int
    dividers: tuple[Divider, ...] = ()
    codes: pl.Series | None = None
    """Each candidate's group, numbered from 0 in listing order. None if there is just one."""

    @property
    def keys(self) -> list[ColumnKey]:
        return [divider.key for divider in self.dividers]

    def name_of(self, index: int) -> str:
        """The values that put an entrant in their group."""
        rows = pl.Series([index], dtype=pl.UInt32)
        return ", ".join(divider.text(rows)[0] or "" for divider in self.dividers)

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
        """One value for each group becomes one for each of these candidates, or for all."""
        return per_group if self.codes is None else per_group.gather(self.every(rows))


def make_groups(count: int, dividers: Sequence[Divider]) -> Groups:
    """A group for each mix of the dividers' values. A blank counts as a value, and comes last."""
    codes = None
    for divider in dividers:
        blank_code = arrays.extremes(divider.codes)[1] + 1
        divider_codes = _dense(divider.codes.cast(pl.Int64).fill_null(blank_code))
        if codes is None:
            codes = divider_codes
        else:
            codes = _dense(codes.cast(pl.Int64) * count + divider_codes)
    return Groups(count, tuple(dividers), codes)


def _dense(codes: pl.Series) -> pl.Series:
    """The codes numbered from 0 in the same order, with no gaps.

    Codes that lie close together go through a table of slots, as in a counting sort.
    """
    least, most = arrays.extremes(codes)
    if most - least > _MOST_SLOTS_PER_CODE * len(codes) or not len(codes):
        return codes.unique().sort().search_sorted(codes).cast(pl.UInt32)
    slots = (codes - least).cast(pl.UInt32)
    is_used = arrays.repeat(0, most - least + 1, pl.UInt32).scatter(slots, 1)
    return (is_used.cum_sum() - 1).gather(slots)
