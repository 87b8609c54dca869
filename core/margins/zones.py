"""The stretches of a group's listing inside which the order decides no seat.

A team without quotas is settled by how many of its pool stand above, in and below the run at its
cut. That run holds either its last member or the first of its pool who is no member, so those two
are the *edges* of the zones. A team with quotas goes down the ranking one run at a time, so each
spot down to its last member or contender is a zone of its own. Of those below, it asks only who is
in the pool.

Each decline moves the cuts further down, so every spot from the earliest cut to the last edge is
then a zone. With both declines and quotas, every spot is a zone down to the last candidate who held
a seat or was in a tie at any time. No filling or refilling asked for the order of those below.
"""

from dataclasses import dataclass

import numpy as np

from core.base import arrays
from core.base.entrants import EntrantId
from core.formulas.calculating import calculate
from core.formulas.value import as_truth
from core.margins.outcomes import NONE, Aspect, Flags, Numbers, as_flags, as_numbers
from core.rules.model import Team
from core.standings.standing import Standing

_BELOW_ALL = 2**40
"""A spot below any in a listing."""


@dataclass(frozen=True, eq=False)
class Zones:
    """Those of several groups, or of several trials."""

    edges: Numbers
    """A row of spots for each."""
    tops: Numbers
    depths: Numbers
    """For each, the spots from and to which every spot is a zone."""

    @staticmethod
    def of_every_spot(count: int, teams: int) -> "Zones":
        """For where nothing is known of what decides."""
        edges = np.full((count, 2 * teams), NONE)
        return Zones(edges, np.full(count, NONE), np.full(count, _BELOW_ALL))

    def take_over(self, rows: Numbers, other: "Zones") -> None:
        """These rows become the other's."""
        self.edges[rows] = other.edges
        self.tops[rows] = other.tops
        self.depths[rows] = other.depths

    def of(self, rows: Numbers, spots: Numbers) -> Numbers:
        """Numbers that are equal where two spots are in the same zone of the same row."""
        zones = np.minimum(np.maximum(spots, self.tops[rows] - 1), self.depths[rows] + 1)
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


class _Entrants:
    """A standing's entrants, each with their spot and the number of their row of `Zones`."""

    def __init__(self, standing: Standing, spots: Numbers, rows: Numbers) -> None:
        self._standing = standing
        self._spots = spots
        self._rows = rows
        self.count = int(rows.max(initial=NONE)) + 1

    def last(self, chosen: Flags) -> Numbers:
        """For each row, the spot of the lowest of these."""
        chosen = chosen & (self._rows != NONE)
        spots = np.full(self.count, NONE)
        np.maximum.at(spots, self._rows[chosen], self._spots[chosen])
        return spots

    def first(self, chosen: Flags) -> Numbers:
        chosen = chosen & (self._rows != NONE)
        spots = np.full(self.count, _BELOW_ALL)
        np.minimum.at(spots, self._rows[chosen], self._spots[chosen])
        return spots

    def earliest_cuts(self) -> Numbers:
        """For each row, a spot above which all get their seat in any filling without quotas.

        Each team's pool is taken as large as it can be: without only those sure of an earlier team.
        """
        listing = as_numbers(self._standing.ranking.order)
        is_free = self._rows != NONE
        earliest = np.full(self.count, _BELOW_ALL)
        allocation = self._standing.allocation
        assert allocation
        groups = as_numbers(self._standing.groups.every())
        for number, team in enumerate(self._standing.rules.teams):
            sizes = as_numbers(allocation.sizes_of(number))
            is_in_pool = is_free & _eligible(self._standing, team)
            pool = listing[is_in_pool[listing]]
            turns = np.arange(len(pool)) - np.searchsorted(self._rows[pool], self._rows[pool])
            has_last_seat = np.zeros(len(listing), np.bool_)
            has_last_seat[pool[turns == sizes[groups[pool]] - 1]] = True
            cuts = self.first(has_last_seat)
            earliest = np.minimum(earliest, cuts)
            is_free &= ~(is_in_pool & (self._spots < cuts[self._rows]) & (sizes[groups] > 0))
        return earliest


def _ever_reached(standing: Standing) -> Flags:
    """Those who have a seat, who gave one up, or who were in a tie before or after any decline."""
    allocation = standing.allocation
    assert allocation
    is_reached: Flags = as_numbers(allocation.seat) != NONE
    for decliner in allocation.decliners:
        if decliner.index is not None and decliner.team is not None:
            is_reached[decliner.index] = True
    for tie in allocation.ties_on_the_way:
        is_reached[tie.contenders.to_numpy()] = True
    return is_reached


def find_zones(
    standing: Standing, outcomes: Numbers, spots: Numbers, rows: Numbers, declined: list[EntrantId]
) -> Zones:
    """`rows` has the row of zones that each entrant's group is to get, or `NONE`."""
    teams = standing.rules.teams
    entrants = _Entrants(standing, spots, rows)
    zones = Zones.of_every_spot(entrants.count, len(teams))
    if declined and any(team.quotas for team in teams):
        return Zones(zones.edges, zones.tops, entrants.last(_ever_reached(standing)))
    seats = outcomes[:, Aspect.SEAT]
    wants_a_seat = ~as_flags(standing.frame.ids.is_in(declined))
    depths = np.full(entrants.count, NONE)
    for number, team in enumerate(teams):
        is_member = seats == number
        if team.quotas:
            is_considered = is_member | (outcomes[:, Aspect.TIE] == number)
            depths = np.maximum(depths, entrants.last(is_considered))
            continue
        is_left = _eligible(standing, team) & wants_a_seat & ((seats == NONE) | (seats > number))
        zones.edges[:, 2 * number] = entrants.last(is_member)
        zones.edges[:, 2 * number + 1] = entrants.first(is_left)
    if declined:
        return Zones(zones.edges, entrants.earliest_cuts(), zones.edges.max(axis=1, initial=NONE))
    return Zones(zones.edges, zones.tops, depths)
