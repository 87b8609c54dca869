"""How a team that was filled by choice stands: whom it turned away, and at what figure."""

from collections.abc import Sequence
from dataclasses import dataclass

import polars as pl

from core.base.messages import Message
from core.base.roles import ColumnKey


@dataclass(frozen=True, eq=False)
class Queue:
    """Of one team in one group."""

    seats: int
    waiting: pl.Series
    """The indices of those who prefer it to what they got, in its order."""
    places: Sequence[int]
    """Of the `waiting`. Those who tie share one."""
    is_ordered: bool
    """If not, all who wait are tied."""
    cut_off: Message | None
    """The figure of the last in an open seat, if anyone was turned away by merit."""
    reserved_cut_off: Message | None
    """The same for its reserved seats, if they reach further down."""
    behind_cut_offs: frozenset[ColumnKey]
    """The columns that the cut-offs tell of."""
    behind_waiting: frozenset[ColumnKey]
    """The columns that the waiting list tells of."""
