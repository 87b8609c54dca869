"""A decline, as the ways of filling teams see it."""

from dataclasses import dataclass

from core.project.decline import Decline

Move = tuple[int, int]
"""The index of someone who got a seat, or a better one, and the number of its team."""


@dataclass(frozen=True)
class Decliner:
    """A decline, whom it is about, and in an `Allocation` what came of it."""

    decline: Decline
    index: int | None
    """None if the entrant is no longer in the standing."""
    team: int | None = None
    """The one that they left. Of several, it is the first."""
    moves: tuple[Move, ...] = ()
    has_moved_up: bool = False
    """They made no decline, but got a seat by this one in an earlier standing, and so left this."""
    further_teams: tuple[int, ...] = ()
    """The others that they left."""

    @property
    def teams(self) -> tuple[int, ...]:
        """All that they left."""
        return () if self.team is None else (self.team, *self.further_teams)
