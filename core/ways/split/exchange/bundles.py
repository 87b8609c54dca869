"""The groups that can leave a team and strand nobody, and the teams that they could join.

A set of teammates is a *mask*: an integer with a bit for each place in the team.
"""

from typing import NamedTuple

import numpy as np

from core.allocation.solving import Numbers
from core.ways.split.aims import Aims
from core.ways.split.exchange.choosing import Lots
from core.ways.split.lists import Lists

MOST_PLACES = 63
"""The bits of a mask. Teams that are larger have enough freedom for swaps to even them out."""
_LARGEST = 8
"""The most units in a bundle. Larger ones take time, and seldom find another of their size."""
_RANDOM_TEAMS = 2
"""How many teams are tried for a bundle that could go anywhere. More make a round slower."""
NO_WISH = -1
"""It picks the last row of a table by wish, so such tables have a spare row at the end."""


class Bundles(NamedTuple):
    """The arrays go by bundle."""

    teams: Numbers
    masks: Numbers
    units: Lists
    open_wishes: Numbers
    """Two columns: the members' wishes that the bundle itself does not meet, or `NO_WISH`."""
    stranded_wishes: Lists
    """Those of others that only the bundle meets. Nearly every bundle has none."""


class Moves(NamedTuple):
    """Each is a bundle and a team that it could join. The arrays go by move."""

    bundles: Numbers
    teams: Numbers
    friends: Numbers
    """For each of the bundle's open wishes, the mask of those in that team who would meet it."""
    rivals: Numbers
    """The mask of those who would have to leave that team."""


def _union(masks: Numbers, is_counted: Numbers) -> Numbers:
    """For each column, the union of the masks that count."""
    union: Numbers = np.bitwise_or.reduce(masks * is_counted, axis=0)
    return union


class Bundler:
    """Finds the bundles and moves of one set of seats."""

    def __init__(self, aims: Aims, seats: Numbers, lots: Lots) -> None:
        self._aims = aims
        self._seats = seats
        self._lots = lots
        self._members = aims.members(seats)
        self._bits = np.empty(len(seats), int)
        """Each unit's mask."""
        self._bits[self._members.items] = 1 << self._members.places
        self._friends = self._masks_by_team(aims.friends)
        self._rivals = self._masks_by_team(aims.rivals)
        # These three have a column for each team, and a row for each wish that is made in it.
        self._wishes = aims.members(seats[aims.wishers]).as_columns(NO_WISH)
        self._wishers = np.append(self._bits[aims.wishers], 0)[self._wishes]
        self._near_friends = self._friends[self._wishes, np.arange(aims.teams)]

    def _masks_by_team(self, lists: Lists) -> Numbers:
        """By list and team: the list's units who are in the team."""
        masks = np.zeros((lists.count + 1, self._aims.teams), int)
        np.bitwise_or.at(masks, (lists.owners, self._seats[lists.items]), self._bits[lists.items])
        return masks

    def bundles(self) -> Bundles:
        aims, seats = self._aims, self._seats
        own = self._with_stranded(seats, self._bits)
        first, second = self._fellow_travellers()
        lonely = aims.wishers[aims.is_unmet(seats)]
        kinds = [
            (seats, own),
            # With their friends, so that a clique can move whole.
            (seats, self._with_stranded(seats, self._with_friends(seats, own))),
            (seats[first], self._with_stranded(seats[first], own[first] | own[second])),
            # Whoever has no friend may also go alone. Those left behind may be easier to help.
            (seats[lonely], self._bits[lonely]),
            # Nobody, so that one team may grow while another shrinks.
            (np.arange(aims.teams), np.zeros(aims.teams, int)),
        ]
        teams, masks = map(np.concatenate, zip(*kinds, strict=True))
        return self._described(*self._distinct_and_free(teams, masks))

    def _with_stranded(self, teams: Numbers, masks: Numbers) -> Numbers:
        """Adds whoever would lose their last friend, and so on, unless a bundle gets too large."""
        masks = masks.copy()
        have_friend = self._wishers * (self._near_friends != 0)
        growing = np.flatnonzero(np.bitwise_count(masks) <= _LARGEST)
        while len(growing):
            before = masks[growing]
            friends_left = self._near_friends.take(teams[growing], axis=1) & ~before
            after = before | _union(have_friend.take(teams[growing], axis=1), friends_left == 0)
            masks[growing] = after
            growing = growing[(after != before) & (np.bitwise_count(after) <= _LARGEST)]
        return masks

    def _with_friends(self, teams: Numbers, masks: Numbers) -> Numbers:
        is_inside = self._wishers.take(teams, axis=1) & masks != 0
        wider: Numbers = masks | _union(self._near_friends.take(teams, axis=1), is_inside)
        return wider

    def _fellow_travellers(self) -> tuple[Numbers, Numbers]:
        """Some pairs of teammates who both have a friend in the same other team."""
        aims = self._aims
        wishers = aims.wishers[aims.friends.owners]
        homes = self._seats[wishers]
        goals = self._seats[aims.friends.items]
        routes = homes * aims.teams + goals
        shuffle = self._lots.draw(len(routes), below=len(routes))
        order = np.argsort(routes * len(routes) + shuffle, kind="stable")
        first, second = order[:-1], order[1:]
        is_pair = (routes[first] == routes[second]) & (homes != goals)[first]
        return wishers[first[is_pair]], wishers[second[is_pair]]

    def _distinct_and_free(self, teams: Numbers, masks: Numbers) -> tuple[Numbers, Numbers]:
        """Drops repeats, and those that are too large or hold a pinned unit."""
        pinned = self._members.sums((self._bits * self._aims.is_pinned)[:, None])[:, 0]
        is_free = (np.bitwise_count(masks) <= _LARGEST) & (masks & pinned[teams] == 0)
        teams, masks = teams[is_free], masks[is_free]
        order = np.lexsort((masks, teams))
        teams, masks = teams[order], masks[order]
        is_new = (np.diff(teams, prepend=-1) != 0) | (np.diff(masks, prepend=-1) != 0)
        return teams[is_new], masks[is_new]

    def _described(self, teams: Numbers, masks: Numbers) -> Bundles:
        """Drops those with over two open wishes, as hardly any team would meet them all."""
        is_open = self._wishers.take(teams, axis=1) & masks != 0
        is_open &= self._near_friends.take(teams, axis=1) & masks == 0
        is_kept = is_open.sum(axis=0) <= 2
        wishes = np.where(is_open, self._wishes.take(teams, axis=1), NO_WISH)
        first = wishes.max(axis=0)
        second = np.where(wishes == first, NO_WISH, wishes).max(axis=0)
        teams, masks = teams[is_kept], masks[is_kept]
        owners, units = self._members.pick(teams)
        is_inside = self._bits[units] & masks[owners] != 0
        members = Lists(owners[is_inside], units[is_inside], len(masks))
        open_wishes = np.column_stack([first, second])[is_kept]
        return Bundles(teams, masks, members, open_wishes, self._stranded_wishes(teams, masks))

    def _stranded_wishes(self, teams: Numbers, masks: Numbers) -> Lists:
        friends = self._near_friends.take(teams, axis=1)
        is_stranded = (friends != 0) & (friends & ~masks == 0)
        is_stranded &= self._wishers.take(teams, axis=1) & masks == 0
        bundles, rows = np.nonzero(is_stranded.T)
        return Lists(bundles, self._wishes[rows, teams[bundles]], len(masks))

    def moves(self, bundles: Bundles) -> Moves:
        """To each team with a friend who meets the first open wish. With none to lose, anywhere."""
        aims = self._aims
        first_wishes = bundles.open_wishes[:, 0]
        wishing = np.flatnonzero(first_wishes != NO_WISH)
        owners, friends = aims.friends.pick(first_wishes[wishing])
        is_met_now = self._friends[bundles.open_wishes, bundles.teams[:, None]] != 0
        roaming = np.repeat(np.flatnonzero(~is_met_now.any(axis=1)), _RANDOM_TEAMS)
        movers = np.append(wishing[owners], roaming)
        teams = np.append(self._seats[friends], self._lots.draw(len(roaming), below=aims.teams))
        friends_there = self._friends[bundles.open_wishes[movers], teams[:, None]]
        would_lose_friend = (is_met_now[movers] & (friends_there == 0)).any(axis=1)
        is_kept = (teams != bundles.teams[movers]) & ~would_lose_friend
        movers, teams = movers[is_kept], teams[is_kept]
        rivals = self._rivals_there(bundles.units, movers, teams)
        return Moves(movers, teams, friends_there[is_kept], rivals)

    def _rivals_there(self, units: Lists, movers: Numbers, teams: Numbers) -> Numbers:
        positions, bonds = self._aims.bonds.pick(units.items)
        moves, bonds = Lists(units.owners[positions], bonds, units.count).pick(movers)
        masks = np.zeros(len(movers), int)
        np.bitwise_or.at(masks, moves, self._rivals[bonds, teams[moves]])
        return masks
