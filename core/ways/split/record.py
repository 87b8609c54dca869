"""The record of a split."""

from collections.abc import Sequence

from core.allocation.model import Allocation
from core.ways.split.shortfalls import Shortfall
from core.ways.split.terms import Seats, Terms


class SplitAllocation(Allocation):
    """Everyone who is ranked, on one of several teams that are alike."""

    terms: Terms
    seats: Sequence[Seats]
    shortfalls: Sequence[Sequence[Shortfall]]
    """Both by group."""


def split_record(allocation: Allocation | None) -> SplitAllocation:
    """For teams that are known to be those of a split."""
    assert isinstance(allocation, SplitAllocation)
    return allocation
