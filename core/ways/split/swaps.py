"""A split in progress, which knows what every swap of two units would change.

Its tables are brought up to date after each swap, so that a unit's swaps with all the others can be
weighed in a few operations on arrays.
"""

from collections import defaultdict

import numpy as np

from core.allocation.solving import Numbers
from core.ways.split.puzzle import Puzzle


class Sums:
    """Each team's sums of some columns. The cost is the sum of their squares.

    As the total is fixed, the cost is least when the teams' sums are equal.
    """

    def __init__(self, values: Numbers, seats: Numbers, teams: int) -> None:
        self._values = values
        self._seats = seats
        self.sums = np.zeros((teams, values.shape[1]))
        np.add.at(self.sums, seats, values)
        self._squares = (values * values).sum(axis=1)
        self._leaving = self._squares - (values * self.sums[seats]).sum(axis=1)
        """The terms of `changes` that depend only on one unit and its present team."""

    @property
    def cost(self) -> int:
        return sum(map(int, (self.sums * self.sums).sum(axis=1)))

    def changes(self, unit: int, partners: slice) -> Numbers:
        """What swapping a unit with each of some partners would add to the cost, halved.

        For values a and b in teams with the sums A and B, that is (b - a)(A - B) + (b - a)².
        """
        values = self._values[unit]
        home_sums = self.sums[self._seats[unit]]
        changes: Numbers = self._values[partners] @ (home_sums - 2 * values)
        changes += self._leaving[partners]
        changes += (self.sums @ values + self._leaving[unit])[self._seats[partners]]
        return changes

    def swapped(self, first: int, second: int, members: Numbers) -> None:
        """The seats are swapped already. `members` are those of the two teams."""
        difference = self._values[first] - self._values[second]
        self.sums[self._seats[first]] += difference
        self.sums[self._seats[second]] -= difference
        products = self._values[members] * self.sums[self._seats[members]]
        self._leaving[members] = self._squares[members] - products.sum(axis=1)


class Wishes:
    """Who has a friend. Each wish has a weight, which the search raises while it goes unmet."""

    def __init__(self, puzzle: Puzzle, seats: list[int], weight: int) -> None:
        self.wishes = puzzle.wishes
        self._seats = seats
        self.weights = [weight] * len(self.wishes)
        self.worth = np.zeros((puzzle.teams, len(seats)))
        """By team and unit: the weight of the wishes that the unit would meet by being there."""
        self.unmet: set[int] = set()
        self._concerning: list[set[int]] = [set() for _ in seats]
        """For each unit, the wishes that it makes or is named in."""
        for number, (wisher, friends) in enumerate(self.wishes):
            for unit in (wisher, *friends):
                self._concerning[unit].add(number)
            self.count(number, 1)

    def count(self, number: int, sign: int) -> None:
        """Add a wish to the tables (1), or take it out of them (-1)."""
        wisher, friends = self.wishes[number]
        seats = self._seats
        worth = self.worth
        weight = sign * self.weights[number]
        home = seats[wisher]
        friends_teams = [seats[friend] for friend in friends]
        for team in set(friends_teams):
            worth[team, wisher] += weight
        if home not in friends_teams:
            if sign > 0:
                self.unmet.add(number)
            else:
                self.unmet.discard(number)
            for friend in friends:
                worth[home, friend] += weight
        elif friends_teams.count(home) == 1:
            only_friend = friends[friends_teams.index(home)]
            worth[home, only_friend] += weight

    def reweigh(self, number: int, weight: int) -> None:
        self.count(number, -1)
        self.weights[number] = weight
        self.count(number, 1)

    def concerning(self, first: int, second: int) -> set[int]:
        return self._concerning[first] | self._concerning[second]

    def are_linked(self, first: int, second: int) -> bool:
        """Whether one wish concerns both. If so, `worth` misjudges their swap."""
        return not self._concerning[first].isdisjoint(self._concerning[second])

    def change(self, first: int, second: int) -> int:
        """Exactly what a swap would add to the weight of the unmet wishes."""
        seats = self._seats
        change = 0
        seats[first], seats[second] = seats[second], seats[first]
        for number in self.concerning(first, second):
            wisher, friends = self.wishes[number]
            is_unmet = seats[wisher] not in [seats[friend] for friend in friends]
            was_unmet = number in self.unmet
            if is_unmet and not was_unmet:
                change += self.weights[number]
            elif was_unmet and not is_unmet:
                change -= self.weights[number]
        seats[first], seats[second] = seats[second], seats[first]
        return change


def _teams_with_room(puzzle: Puzzle, seats: Numbers) -> Numbers:
    """The smallest teams, unless all are of one size."""
    loads = np.bincount(seats, puzzle.sizes, puzzle.teams)
    return np.flatnonzero((loads == loads.min()) & (loads < loads.max()))


class Seating:
    """Only swaps that keep the firm rules are offered.

    A team that is short of the others holds an empty seat, which is a unit like any other, so that
    a move is a swap too. Empty seats are kept apart, as two in one team would make it too small.
    """

    def __init__(self, puzzle: Puzzle, seats: Numbers, is_fixed: Numbers, wish_weight: int) -> None:
        empty_seats = _teams_with_room(puzzle, seats)
        self._real_count = len(seats)
        self.seats = np.append(seats, empty_seats)
        self._seat_list: list[int] = self.seats.tolist()
        """The same seats, as a list is quicker for reading one at a time."""
        self.kinds = np.append(np.where(is_fixed, 0, puzzle.sizes), np.ones(len(empty_seats), int))
        """Each unit's size, as only units of one size are swapped. Those of kind 0 never move."""
        self._is_unlike = {int(kind): self.kinds != kind for kind in np.unique(self.kinds)}
        self._units = np.arange(len(self.seats))
        empty_rows = ((0, len(empty_seats)), (0, 0))
        self.spread = Sums(np.pad(puzzle.spread, empty_rows), self.seats, puzzle.teams)
        self.balance = Sums(np.pad(puzzle.balance, empty_rows), self.seats, puzzle.teams)
        self.wishes = Wishes(puzzle, self._seat_list, wish_weight)
        self._tags = defaultdict[int, list[Numbers]](list)
        """For each unit, the holders of each tag that keeps it apart."""
        self._rivals = np.zeros((puzzle.teams, len(self.seats)), np.int32)
        """How many of those in a team share a tag with a unit, once for each tag."""
        for holders in (*puzzle.apart.values(), range(self._real_count, len(self.seats))):
            units = np.array(holders, int)
            for unit in holders:
                self._tags[unit].append(units)
                self._rivals[self.seats[unit], units] += 1

    def real_seats(self) -> Numbers:
        """A copy of the seats, without the empty ones."""
        return self.seats[: self._real_count].copy()

    def barred(self, unit: int, partners: slice) -> Numbers:
        """Which of these swaps would change nothing, or break a firm rule."""
        home = self._seat_list[unit]
        seats = self.seats[partners]
        is_barred: Numbers = self._is_unlike[self.kinds[unit]][partners] | (seats == home)
        if tags := self._tags.get(unit):
            # Two rivals may swap, as each leaves the team that the other joins.
            shared = np.bincount(np.concatenate(tags), minlength=len(self.seats))[partners]
            is_barred |= self._rivals[home, partners] > shared
            is_barred |= self._rivals[:, unit][seats] > shared
        else:
            is_barred |= self._rivals[home, partners] > 0
        return is_barred

    def wish_changes(self, unit: int, partners: slice) -> Numbers:
        """What each swap would add to the weight of the unmet wishes, unless the two are linked."""
        worth = self.wishes.worth
        home = self._seat_list[unit]
        seats = self.seats[partners]
        changes: Numbers = worth[seats, self._units[partners]] - worth[home, partners]
        changes += (worth[home, unit] - worth[:, unit])[seats]
        return changes

    def swap(self, first: int, second: int) -> None:
        first_team = self._seat_list[first]
        second_team = self._seat_list[second]
        concerned = self.wishes.concerning(first, second)
        for number in concerned:
            self.wishes.count(number, -1)
        self._move(first, second_team)
        self._move(second, first_team)
        for number in concerned:
            self.wishes.count(number, 1)
        members = np.flatnonzero((self.seats == first_team) | (self.seats == second_team))
        self.spread.swapped(first, second, members)
        self.balance.swapped(first, second, members)

    def _move(self, unit: int, team: int) -> None:
        for holders in self._tags.get(unit, ()):
            self._rivals[self._seat_list[unit], holders] -= 1
            self._rivals[team, holders] += 1
        self._seat_list[unit] = self.seats[unit] = team
