"""Whether someone can join a team that they want, while everyone else stays where they are."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from core.allocation.solving import Numbers
from core.ways.choices.timetable.terms import Terms
from core.ways.choices.way import Cap


class Step(NamedTuple):
    """One way of joining a team, and all that stands in the way of it."""

    leaves: int | None
    """The team that they would give up for it, if any."""
    is_closed: bool
    """The team does not run, and one member would be too few."""
    is_full: bool
    full_cap: Cap | None
    is_needed: bool
    """The team that they would leave cannot spare them."""

    @property
    def is_possible(self) -> bool:
        return not (self.is_closed or self.is_full or self.full_cap or self.is_needed)


@dataclass(frozen=True, eq=False)
class Mover:
    """One candidate. The arrays go by team, and `join` changes them in place."""

    terms: Terms
    turns: Numbers
    holds: Numbers
    filled: Numbers
    """How many members each team has in their group."""

    def step_to(self, team: int) -> Step:
        """For a team that they want: the best step that is possible, or else the best."""
        steps = [self._step(team, leaves) for leaves in self._could_leave(team)]
        return next((step for step in steps if step.is_possible), steps[0])

    def join(self, team: int) -> bool:
        """Returns whether it was possible."""
        step = self.step_to(team)
        if not step.is_possible:
            return False
        self.holds[team] = True
        self.filled[team] += 1
        if step.leaves is not None:
            self.holds[step.leaves] = False
            self.filled[step.leaves] -= 1
        return True

    def _could_leave(self, team: int) -> list[int | None]:
        """The least wanted comes first. None stands for a seat that they still lack."""
        held: list[int] = np.flatnonzero(self.holds).tolist()
        for kinds in (self.terms.slots, self.terms.subjects):
            if alike := [other for other in held if kinds[other] == kinds[team]]:
                return [*alike]
        worse = [other for other in held if self.turns[other] > self.turns[team]]
        worse.sort(key=lambda other: -self.turns[other])
        return [None, *worse] if len(held) < self.terms.take else [*worse]

    def _step(self, team: int, leaves: int | None) -> Step:
        terms = self.terms
        filled = self.filled
        caps = (cap for cap in terms.caps if team in cap.teams and leaves not in cap.teams)
        return Step(
            leaves=leaves,
            is_closed=filled[team] == 0 and terms.minimums[team] > 1,
            is_full=filled[team] >= terms.sizes[team],
            full_cap=next((cap for cap in caps if filled[list(cap.teams)].sum() >= cap.size), None),
            is_needed=leaves is not None and 1 < filled[leaves] <= terms.minimums[leaves],
        )
