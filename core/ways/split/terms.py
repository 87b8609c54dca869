"""What a split must take into account."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from core.base.messages import Message
from core.base.roles import ColumnKey
from core.exact.ratio import Ratio

T = TypeVar("T")
Seats = Mapping[int, int]
"""From the index of each of one group's people to their team's number."""
Naming = Callable[[int], Message]
"""From a candidate's index to their name."""
MOST_NAMED = 8
"""How many people a sentence names before it counts the rest."""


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
    """All go by index, and hold only those who are ranked and have not declined."""

    balance: Mapping[ColumnKey, Ratio]
    spread: Mapping[ColumnKey, Tags]
    apart: Bonds
    together: Bonds
    pins: Mapping[int, int]
    friends: Mapping[int, Sequence[int]]
    """For each who names any: those who were found."""


def within(tags: Mapping[T, Sequence[int]], people: Container[int]) -> dict[T, list[int]]:
    """The tags that several of these people share, each with its holders among them."""
    shared = {}
    for tag, holders in tags.items():
        present = [person for person in holders if person in people]
        if len(present) > 1:
            shared[tag] = present
    return shared
