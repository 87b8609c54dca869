"""A split in progress, which knows what every swap of two units would change."""

from collections import defaultdict

import numpy as np

from core.allocation.solving import Numbers
from core.ways.split.puzzle import Puzzle


class Sums:
    """Each team's sums of some columns. Their cost is the sum of their squares."""

    def __init__(self, values: Numbers, seats: Numbers, teams: int) -> None:
        self._values, self._seats = values, seats
        self.sums = np.zeros((teams, values.shape[1]))
        np.add.at(self.sums, seats, values)
        self._squares = (values * values).sum(axis=1)
        self._rest = self._squares - (values * self.sums[seats]).sum(axis=1)

    @property
    def cost(self) -> int:
        return sum(map(int, (self.sums * self.sums).sum(axis=1)))

    def changes(self, unit: int, others: slice) -> Numbers:
        """What swapping a unit with each of some others would add to the cost, halved."""
        own, home = self._values[unit], self.sums[self._seats[unit]]
        found: Numbers = self._values[others] @ (home - 2 * own) + self._rest[others]
        found += (self.sums @ own + self._rest[unit])[self._seats[others]]
        return found

    def swapped(self, first: int, second: int, members: Numbers) -> None:
        """The seats are swapped already. `members` are those of the two teams."""
        difference = self._values[first] - self._values[second]
        self.sums[self._seats[first]] += difference
        self.sums[self._seats[second]] -= difference
        products = self._values[members] * self.sums[self._seats[members]]
        self._rest[members] = self._squares[members] - products.sum(axis=1)


class Wishes:
    """Who has a friend. Each wish has a weight, which grows while it goes unmet."""

    def __init__(self, puzzle: Puzzle, seats: list[int], weight: int) -> None:
        self.wishes, self._seats = puzzle.wishes, seats
        self.weights = [weight] * len(self.wishes)
        self.worth = np.zeros((puzzle.teams, len(seats)))
        """The weight of the wishes that a unit would meet by being in a team."""
        self.unmet: set[int] = set()
        self._concerning: list[set[int]] = [set() for _ in seats]
        for number, (unit, friends) in enumerate(self.wishes):
            for one in (unit, *friends):
                self._concerning[one].add(number)
            self.count(number, 1)

    def count(self, number: int, sign: int) -> None:
        """Add a wish to the tables, or take it out of them."""
        unit, friends = self.wishes[number]
        seats, worth, weight = self._seats, self.worth, sign * self.weights[number]
        home, teams = seats[unit], [seats[friend] for friend in friends]
        for team in set(teams):
            worth[team, unit] += weight
        if home not in teams:
            (self.unmet.add if sign > 0 else self.unmet.discard)(number)
            for friend in friends:
                worth[home, friend] += weight
        elif teams.count(home) == 1:
            worth[home, friends[teams.index(home)]] += weight

    def reweigh(self, number: int, weight: int) -> None:
        self.count(number, -1)
        self.weights[number] = weight
        self.count(number, 1)

    def concerning(self, first: int, second: int) -> set[int]:
        return self._concerning[first] | self._concerning[second]

    def are_linked(self, first: int, second: int) -> bool:
        """If so, `worth` misjudges their swap."""
        return not self._concerning[first].isdisjoint(self._concerning[second])

    def change(self, first: int, second: int) -> int:
        """Exactly what a swap would add to the weight of the unmet wishes."""
        seats, change = self._seats, 0
        seats[first], seats[second] = seats[second], seats[first]
        for number in self.concerning(first, second):
            unit, friends = self.wishes[number]
            is_unmet = all(seats[friend] != seats[unit] for friend in friends)
            change += (is_unmet - (number in self.unmet)) * self.weights[number]
        seats[first], seats[second] = seats[second], seats[first]
        return change


class Board:
    """Only swaps that keep the firm rules are offered.

    A team that is one short of the others holds an empty seat, which is a unit like any other.
    """

    def __init__(self, puzzle: Puzzle, seats: Numbers, fixed: Numbers, wish_weight: int) -> None:
        loads = np.bincount(seats, puzzle.sizes, puzzle.teams)
        empty = np.flatnonzero(loads == loads.min()) if loads.min() < loads.max() else seats[:0]
        self.count, more = len(seats), ((0, len(empty)), (0, 0))
        self.seats = np.append(seats, empty)
        self._seat_list: list[int] = self.seats.tolist()
        self.kinds = np.append(np.where(fixed, 0, puzzle.sizes), np.ones(len(empty), int))
        """Only units of one size are swapped. Those of kind 0 never move."""
        self._is_unlike = {int(kind): self.kinds != kind for kind in np.unique(self.kinds)}
        self.spread = Sums(np.pad(puzzle.spread, more), self.seats, puzzle.teams)
        self.balance = Sums(np.pad(puzzle.balance, more), self.seats, puzzle.teams)
        self.wishes = Wishes(puzzle, self._seat_list, wish_weight)
        self._tags = defaultdict[int, list[Numbers]](list)
        self._rivals = np.zeros((puzzle.teams, len(self.seats)), np.int32)
        """How many of those in a team share a tag with a unit, once for each tag."""
        for holders in (*puzzle.apart.values(), range(self.count, len(self.seats))):
            units = np.array(holders, int)
            for unit in holders:
                self._tags[unit].append(units)
                self._rivals[self.seats[unit], units] += 1

    def barred(self, unit: int, others: slice) -> Numbers:
        home, seats = self._seat_list[unit], self.seats[others]
        found: Numbers = self._is_unlike[self.kinds[unit]][others] | (seats == home)
        if tags := self._tags.get(unit):
            shared = np.bincount(np.concatenate(tags), minlength=len(self.seats))[others]
            found |= (self._rivals[home, others] > shared) | (self._rivals[seats, unit] > shared)
        else:
            found |= self._rivals[home, others] > 0
        return found

    def wish_changes(self, unit: int, others: slice, units: Numbers) -> Numbers:
        """About what each swap would add to the weight of the unmet wishes."""
        worth, home, seats = self.wishes.worth, self._seat_list[unit], self.seats[others]
        found: Numbers = worth[seats, units[others]] - worth[home, others]
        found += (worth[home, unit] - worth[:, unit])[seats]
        return found

    def swap(self, first: int, second: int) -> None:
        concerned, seats = self.wishes.concerning(first, second), self._seat_list
        for number in concerned:
            self.wishes.count(number, -1)
        one, other = seats[first], seats[second]
        for unit, old, new in ((first, one, other), (second, other, one)):
            seats[unit] = self.seats[unit] = new
            for holders in self._tags.get(unit, ()):
                self._rivals[old, holders] -= 1
                self._rivals[new, holders] += 1
        for number in concerned:
            self.wishes.count(number, 1)
        members = np.flatnonzero((self.seats == one) | (self.seats == other))
        self.spread.swapped(first, second, members)
        self.balance.swapped(first, second, members)
