"""A decline, as a project holds it."""

from dataclasses import dataclass

from core.base.entrants import EntrantRef


@dataclass(frozen=True)
class Decline:
    """An entrant wants no seat in their standing's teams, and keeps their scores, rank and band."""

    entrant: EntrantRef
    reason: str
    time: str = ""
    members: tuple[int, ...] = ()
    """For a roll-up's entrant: the ids of the roster's rows behind it, which outlast its name."""
    named_by: tuple[str, ...] = ()
    """For a roll-up's entrant: a tag for each column or score whose values make its id."""

    @property
    def standing(self) -> str:
        return self.entrant.standing
