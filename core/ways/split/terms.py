"""What a split must take into account."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from core.base.roles import ColumnKey
from core.exact.ratio import Ratio


@dataclass(frozen=True)
class Pair:
    """Two candidates, one of whom names the other in this column."""

    column: str
    first: int
    second: int


Bond = str | Pair
"""What keeps some candidates apart or together: a tag, as first typed, or a pair."""
Bonds = Mapping[Bond, Sequence[int]]
Tags = Mapping[str, Sequence[int]]
"""From a tag, as first typed, to the indices of those who have it."""


@dataclass(frozen=True, eq=False)
class Terms:
    """All go by index, and hold only those who are ranked."""

    balance: Mapping[ColumnKey, Ratio]
    spread: Mapping[ColumnKey, Tags]
    apart: Bonds
    together: Bonds
    pins: Mapping[int, int]
    friends: Mapping[int, Sequence[int]]
    """For each who names any: those who were found."""
