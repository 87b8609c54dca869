"""Every value that a score takes in one group, best first, with how many have it and reach it."""

from bisect import bisect_left, bisect_right
from fractions import Fraction

import polars as pl

from core.base import arrays
from core.exact.digits import fraction_text
from core.exact.ratio import Ratio


def share_text(count: int, entrants: int) -> str:
    return f"{fraction_text(Fraction(100 * count, entrants or 1), 1)}%"


class ScoreTable:
    """A *step* is one of the distinct values, numbered from the best."""

    def __init__(self, values: Ratio, is_descending: bool) -> None:
        """`values` are the ranked entrants'. A blank reaches no step, but counts in shares."""
        self.is_descending = is_descending
        self.entrants = len(values)
        steps = (
            pl.DataFrame({"code": values.sortable(), "row": arrays.indices(len(values))})
            .drop_nulls()
            .group_by("code")
            .agg(pl.col("row").first(), pl.len().cast(pl.Int64))
            .sort("code", descending=is_descending)
        )
        self.values = values.gather(steps["row"])
        self.counts = steps["len"]
        self.reaching = self.counts.cum_sum()
        """For each step: how many have its value or a better one."""

    def __len__(self) -> int:
        return len(self.counts)

    def value(self, step: int) -> Fraction:
        value = self.values[step]
        assert value is not None
        return value

    def reach(self, steps: int) -> int:
        """How many the first few steps hold together."""
        return int(self.reaching[steps - 1]) if steps else 0

    def steps_within(self, count: int) -> int:
        """How many whole steps the first `count` entrants fill."""
        return bisect_right(self.reaching, count)

    def last_step_of(self, count: int) -> int:
        """The step of the last of the first `count` entrants, or the last step if that is blank."""
        return min(bisect_left(self.reaching, count), len(self) - 1)

    def nearest_step(self, value: Fraction) -> int:
        sign = -1 if self.is_descending else 1
        after = bisect_left(range(len(self)), sign * value, key=lambda n: sign * self.value(n))
        neighbours = [step for step in (after - 1, after) if 0 <= step < len(self)]
        return min(neighbours, key=lambda step: abs(self.value(step) - value))
