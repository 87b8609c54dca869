"""Splits candidates by the values of columns."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import polars as pl

from core.base import arrays
from core.base.cache import Cache
from core.base.messages import msg
from core.exact.ratio import Ratio
from core.frames.findings import FindingsLog
from core.frames.frame import Frame
from core.values.kinds import Alphabet
from core.values.model import State
from core.values.text import Categories


def categories(frame: Frame, name: str, cache: Cache) -> Categories:
    values = frame.columns[name]
    return cache.get("categories", [values], lambda: Categories.of(values))


def value_codes(frame: Frame, name: str, alphabet: Alphabet | None, cache: Cache) -> pl.Series:
    """Integers that are equal where the cells are, and null where they are blank.

    Given an alphabet, they also ascend as the values do.
    """
    column = frame.typed.get(name)
    if column and (column.state is None or not (column.state >= State.WORD).any()):
        return column.value.num.sortable()
    found = categories(frame, name, cache)
    if alphabet is None:
        return found.codes
    return cache.get(("order", alphabet), [found], lambda: found.order(alphabet))


@dataclass(frozen=True, eq=False)
class Groups:
    """The entrants of a frame, split into groups that are ranked apart."""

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


def make_groups(
    frame: Frame, wanted: Sequence[str], alphabet: Alphabet, findings: FindingsLog, cache: Cache
) -> Groups:
    names = tuple(name for one in wanted if (name := frame.find(one)))
    codes = None
    empty = msg("the cell is empty, but the rules group by it. Fill it in.")
    for name in names:
        found = value_codes(frame, name, alphabet, cache)
        is_empty = frame.typed[name].is_blank() if name in frame.typed else found.is_null()
        findings.mark(frame, name, is_empty, lambda _: empty)
        found = _dense(found.fill_null(0))
        codes = found if codes is None else _dense(codes.cast(pl.Int64) * len(frame) + found)
    return Groups(len(frame), names, codes)


def _dense(codes: pl.Series) -> pl.Series:
    return codes.unique().sort().search_sorted(codes).cast(pl.UInt32)
