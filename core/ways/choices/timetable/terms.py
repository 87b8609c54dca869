"""What the rules ask of a placement, as numbers.

A table of *turns* has a row for each candidate and a column for each team. It holds the number of
the candidate's choice, from 0, or one of the numbers below. The lower, the more they want it.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from core.allocation.solving import Numbers
from core.base.names import fold
from core.rules.model import StandingRules
from core.ways.choices.way import Cap, choices_of, teams_of_one_subject

UNCHOSEN = 2**20
"""They did not choose the team, but may be given it."""
NO_TEAM = UNCHOSEN + 1
"""What a seat that they lack counts as."""
BARRED = NO_TEAM + 1
"""They cannot be given the team."""


@dataclass(frozen=True, eq=False)
class Terms:
    """They hold in each group. The arrays go by team."""

    sizes: Numbers
    minimums: Numbers
    slots: Numbers
    """The number of the first team of the same slot. A team with no slot is alone in one."""
    subjects: Numbers
    """Likewise, of the same subject."""
    caps: tuple[Cap, ...]
    take: int
    fills: bool

    @classmethod
    def of(cls, rules: StandingRules) -> Self:
        way = choices_of(rules)
        first_in_slot: dict[str, int] = {}
        slots = [
            first_in_slot.setdefault(fold(team.slot), number) if team.slot else number
            for number, team in enumerate(rules.teams)
        ]
        subjects = np.arange(len(slots))
        for teams in teams_of_one_subject(rules.teams):
            subjects[teams] = teams[0]
        return cls(
            sizes=np.array([team.size for team in rules.teams]),
            minimums=np.array([team.minimum for team in rules.teams]),
            slots=np.array(slots),
            subjects=subjects,
            caps=way.caps,
            take=way.take,
            fills=way.leftover == "fill",
        )

    @property
    def has_twin(self) -> Numbers:
        """Whether another team has the same subject."""
        has_twin: Numbers = np.bincount(self.subjects)[self.subjects] > 1
        return has_twin

    def reordered(self, order: Numbers) -> "Terms":
        """The same terms, with the teams numbered as they come in `order`."""
        numbers = np.argsort(order).tolist()
        caps = (Cap(tuple(numbers[team] for team in cap.teams), cap.size) for cap in self.caps)
        return Terms(
            sizes=self.sizes[order],
            minimums=self.minimums[order],
            slots=_first_alike(self.slots[order]),
            subjects=_first_alike(self.subjects[order]),
            caps=tuple(caps),
            take=self.take,
            fills=self.fills,
        )

    def as_text(self) -> str:
        """For a digest."""
        tables = (self.sizes, self.minimums, self.slots, self.subjects)
        by_team = [table.tolist() for table in tables]
        caps = [(cap.teams, cap.size) for cap in self.caps]
        return repr((by_team, caps, self.take, self.fills))


def _first_alike(kinds: Numbers) -> Numbers:
    """For each team, the number of the first team of its kind."""
    _, firsts, kind_of = np.unique(kinds, return_index=True, return_inverse=True)
    return firsts[kind_of]
