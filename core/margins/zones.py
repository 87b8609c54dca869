"""The stretches of a group's listing inside which the order decides no seat.

A team without quotas is settled by how many of its pool stand above, in and below the run at its
cut. That run holds either its last member or the first of its pool who is no member, so those two
are the *edges* of the zones. A team with quotas goes down the ranking one run at a time, so each
spot down to its last member or contender is a zone of its own. Of those below, it asks only who is
in the pool.
"""

from dataclasses import dataclass

import numpy as np

from core.base import arrays
from core.formulas.calculating import calculate
from core.formulas.value import as_truth
from core.margins.outcomes import NONE, Aspect, Flags, Numbers, as_flags
from core.rules.model import Team
from core.standings.standing import Standing

_BELOW_ALL = 2**40
"""A spot below any in a listing."""


@dataclass(frozen=True, eq=False)
class Zones:
    """Those of several groups, or of several trials."""

    edges: Numbers
    """A row of spots for each."""
    depths: Numbers
    """For each, the spot down to which every spot is a zone."""

    @staticmethod
    def of_every_spot(count: int, teams: int) -> "Zones":
        """For where nothing is known of what decides."""
        return Zones(np.full((count, 2 * teams), NONE), np.full(count, _BELOW_ALL))

    def of(self, rows: Numbers, spots: Numbers) -> Numbers:
        """Numbers that are equal where two spots are in the same zone of the same row."""
        zones = np.minimum(spots, self.depths[rows] + 1)
        for column in self.edges.T:
            zones += np.sign(spots - column[rows])
        return zones


def _eligible(standing: Standing, team: Team) -> Flags:
    is_ranked = as_flags(standing.ranked)
    if team.eligible is None:
        return is_ranked
    entrants = standing.entrants_at(arrays.indices(len(standing.frame)))
    holds = as_truth(calculate(standing.plan.nodes[team.eligible], entrants))
    return is_ranked & as_flags(holds)


def find_zones(
    standing: Standing, outcomes: Numbers, spots: Numbers, groups: Numbers, count: int
) -> Zones:
    """The zones of `count` groups, given each entrant's outcome, spot and group."""
    teams = standing.rules.teams
    seats = outcomes[:, Aspect.SEAT]
    edges = np.full((count, 2 * len(teams)), NONE)
    depths = np.full(count, NONE)
    for number, team in enumerate(teams):
        is_member = seats == number
        if team.quotas:
            is_considered = is_member | (outcomes[:, Aspect.TIE] == number)
            np.maximum.at(depths, groups[is_considered], spots[is_considered])
            continue
        is_left = _eligible(standing, team) & ((seats == NONE) | (seats > number))
        last_member = np.full(count, NONE)
        np.maximum.at(last_member, groups[is_member], spots[is_member])
        first_left = np.full(count, _BELOW_ALL)
        np.minimum.at(first_left, groups[is_left], spots[is_left])
        edges[:, 2 * number] = last_member
        edges[:, 2 * number + 1] = first_left
    return Zones(edges, depths)
