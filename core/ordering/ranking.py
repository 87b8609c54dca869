"""The listing and its ranks.

A *place* is a position in the listing, from 0; an *index* is a position in the roster.
A *run* is a stretch of the listing that shares one rank. A rank style is named by what it gives
four entrants of whom the middle two tie: 1224 is standard competition ranking, 1223 dense, 1334
modified competition, and 2.5 fractional.
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property
from itertools import chain

import polars as pl

from core.base import arrays
from core.base.progress import checkpoint
from core.base.sorting import Key, sort_rows
from core.exact.ints import Ints, whole
from core.exact.ratio import Ratio
from core.ordering.groups import Groups
from core.rules.model import RankStyle


class Ranking:
    """The order of a frame's entrants. Ranks are worked out from it when first asked for."""

    def __init__(
        self,
        groups: Groups,
        ranked: pl.Series,
        order: Sequence[Sequence[Key]],
        listing: Sequence[Key],
        style: RankStyle,
    ) -> None:
        """`order` has the keys of each entry of the rules' `order`: a countback has several."""
        self.groups = groups
        self.ranked = ranked
        self.entries = order
        self._style = style
        self._lead = [] if groups.codes is None else [Key(groups.codes)]
        keys = list(chain(*order, listing))
        if not ranked.all():
            self._lead.append(Key((~ranked).cast(pl.UInt8)))
            keys = [Key(arrays.null_unless(key.values, ranked), key.descending) for key in keys]
        self.order = sort_rows(self._lead + keys, len(ranked))
        """The index at each place."""

    def __len__(self) -> int:
        return len(self.order)

    @cached_property
    def position(self) -> pl.Series:
        """The place of each index."""
        return arrays.inverse(self.order)

    @cached_property
    def entrants(self) -> pl.Series:
        """How many are ranked in each group."""
        if self.ranked.all():
            return self.groups.sizes
        listed = pl.concat([pl.Series([False]), self.ranked.gather(self.order)]).cum_sum()
        starts = self.groups.starts
        return listed.gather(starts + self.groups.sizes) - listed.gather(starts)

    @cached_property
    def _is_start(self) -> pl.Series:
        """True at each place that begins a run, as some key differs from the place above."""
        is_start = arrays.indices(len(self)) == 0
        for key in chain(self._lead, *self.entries):
            checkpoint()
            if 4 * is_start.sum() < 3 * len(self):
                values = key.values.gather(self.order)
                is_start = is_start | values.ne_missing(values.shift(1))
                continue
            # At most a quarter are still level with the place above, so only those are looked at.
            level = (~is_start).arg_true()
            if len(level):
                here = key.values.gather(self.order[level])
                above = key.values.gather(self.order[level - 1])
                is_start = is_start.scatter(level, here.ne_missing(above))
        return is_start

    @cached_property
    def runs(self) -> pl.Series:
        """The number of the run at each place."""
        return self._is_start.cum_sum() - 1

    @cached_property
    def _bounds(self) -> pl.Series:
        """The place at which each run begins, and then the end of the listing."""
        return pl.concat([self._is_start, pl.Series([True])]).arg_true()

    def prepare(self) -> None:
        """Work out now what is otherwise worked out when first asked for."""
        for name in ("position", "entrants", "runs", "_bounds"):
            checkpoint()
            getattr(self, name)

    def _group_start(self, places: pl.Series) -> pl.Series | int:
        if self.groups.codes is None:
            return 0
        return self.groups.starts.gather(self.groups.every(self.order.gather(places)))

    def _if_ranked(self, values: pl.Series, places: pl.Series) -> pl.Series:
        """The values, but null for the unranked. Without an order, nobody has a rank."""
        if not self.entries:
            return values.clear(len(values))
        if self.ranked.all():
            return values
        return arrays.null_unless(values, self.ranked[self.order[places]])

    def rank(self, places: pl.Series) -> pl.Series:
        """The 1224 rank at each of these places; null for the unranked."""
        first = self._bounds[self.runs[places]]
        return self._if_ranked(first - self._group_start(places) + 1, places)

    @cached_property
    def ranks(self) -> pl.Series:
        """The 1224 rank of each index."""
        return self.rank(arrays.indices(len(self))).gather(self.position)

    def tied(self, places: pl.Series) -> pl.Series:
        """How many share the rank at each of these places."""
        runs = self.runs.gather(places)
        return self._if_ranked(self._bounds.gather(runs + 1) - self._bounds.gather(runs), places)

    def styled_rank(self, places: pl.Series) -> Ratio:
        """The rank in the rules' style."""
        match self._style:
            case "1224":
                return Ratio.integers(self.rank(places))
            case "1223":
                start = self._group_start(places)
                before = 0 if isinstance(start, int) else self.runs.gather(start)
                return Ratio.integers(
                    self._if_ranked(self.runs.gather(places) - before + 1, places)
                )
            case "1334":
                return Ratio.integers(self.rank(places) + self.tied(places) - 1)
            case "2.5":
                return Ratio(Ints(2 * self.rank(places) + self.tied(places) - 1), whole(2))

    def shown_rank(self, places: pl.Series) -> pl.Series:
        rank = self.styled_rank(places)
        return rank.num.strings() if rank.unit == 1 else rank.text(1)

    def within_group(self, places: pl.Series, group: int) -> pl.Series:
        """The indices at those of these ascending places that are in one group."""
        start = self.groups.starts[group]
        end = start + self.groups.sizes[group]
        return self.order[places[bisect_left(places, start) : bisect_left(places, end)]]

    def run_of(self, index: int) -> int:
        return int(self.runs[self.position[index]])

    def group_name(self, group: int) -> str:
        """The group's values, as the one at its top has them."""
        if not self.groups.dividers:
            return ""
        return self.groups.name_of(self.order[self.groups.starts[group]])

    def deciders(self, first: pl.Series, second: pl.Series) -> pl.Series:
        """For pairs of indices, the first entry of `order` that tells them apart, or null."""
        deciding = arrays.repeat(None, len(first), pl.UInt32)
        for position, entry in reversed(list(enumerate(self.entries))):
            for key in entry:
                differs = key.values[first].ne_missing(key.values[second])
                deciding = arrays.repeat(position, len(first), pl.UInt32).zip_with(
                    differs, deciding
                )
        return deciding

    def neighbour(self, index: int, step: int) -> int | None:
        """The ranked candidate listed just above (-1) or below (1) in the same group."""
        place = self.position[index] + step
        if not (self.entries and self.ranked[index]) or not 0 <= place < len(self):
            return None
        neighbour: int = self.order[place]
        is_near = self.ranked[neighbour] and self.groups.of(neighbour) == self.groups.of(index)
        return neighbour if is_near else None
