"""Whom a publication is for. It is a description and no list, so that it follows an appeal."""

from typing import Literal

from core.base.entrants import EntrantId
from core.base.frozen import FrozenValue

PickKind = Literal[
    "everyone",
    "medallists",
    "bands",
    "teams",
    "no-band",
    "no-team",
    "groups",
    "ranks",
    "people",
    "lapsed",
]


class Option(FrozenValue):
    """A band, a team or a group, as it was when the pick was made."""

    name: str
    is_picked: bool = True
    definition: str = ""
    """What the rules said of a band or a team. It shows whether a new name is a mere rename."""


class Pick(FrozenValue):
    """Only the fields of its kind are filled."""

    kind: PickKind = "everyone"
    options: tuple[Option, ...] = ()
    """All the bands or all the teams, in the rules' order; or the groups that are picked."""
    column: str = ""
    """For groups: the tag of the column or the score whose values they are.

    For ranks: the tag of a score that is a rank, or '' for the standing's own.
    """
    last_rank: int = 0
    people: frozenset[EntrantId] = frozenset()

    @property
    def names(self) -> list[str]:
        return [option.name for option in self.options if option.is_picked]


EVERYONE = Pick()
LAPSED = Pick("lapsed")
"""In place of a pick that was made among others, such as last term's. The user chooses again."""
