"""Finds seats under the rules that always hold: equal sizes, pins, together and apart.

That is graph colouring with bin packing. It is tried greedily, the hardest unit first. If that
fails, an integer programme finds seats or proves that there are none.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from core.allocation.solving import Entries, Numbers, choose_cheapest
from core.ways.split.puzzle import FREE, Puzzle


def firm_start(puzzle: Puzzle, earlier: Numbers | None = None) -> Numbers | None:
    """Seats that keep every firm rule, and as many `earlier` ones as is easy. None if none do."""
    bound = _bound_units(puzzle)
    seats = np.full(len(puzzle.units), FREE)
    must_move_fewest = earlier is not None and bool(bound)
    if must_move_fewest or not place_greedily(puzzle, seats, bound):
        solved = _solve(puzzle, bound, earlier)
        if solved is None:
            return None
        seats[bound] = solved
    if earlier is not None:
        _keep_while_there_is_room(puzzle, seats, earlier)
    place_greedily(puzzle, seats, np.flatnonzero(seats == FREE).tolist())
    return seats


def _bound_units(puzzle: Puzzle) -> list[int]:
    """Those that a firm rule concerns, the hardest to place first."""
    rivals = Counter[int]()
    for units in puzzle.apart.values():
        rivals.update(dict.fromkeys(units, len(units)))

    def ease(unit: int) -> tuple[bool, int, int, int]:
        return unit not in puzzle.pins, -len(puzzle.units[unit]), -rivals[unit], unit

    joined = np.flatnonzero(puzzle.sizes > 1).tolist()
    return sorted({*puzzle.pins, *rivals, *joined}, key=ease)


def _loads(puzzle: Puzzle, seats: Numbers) -> Numbers:
    """How many people each team has so far."""
    is_seated = seats != FREE
    return np.bincount(seats[is_seated], puzzle.sizes[is_seated], puzzle.teams).astype(int)


def _room(loads: Numbers, total: int) -> Numbers:
    """How many more each team can take. Only a few teams may be one larger than the rest."""
    size, larger_teams = divmod(total, len(loads))
    if (loads > size).sum() < larger_teams:
        size += 1
    return size - loads


def _keep_while_there_is_room(puzzle: Puzzle, seats: Numbers, earlier: Numbers) -> None:
    """For the units that are still free, which are all single people."""
    total = int(puzzle.sizes.sum())
    loads = _loads(puzzle, seats)
    for unit in np.flatnonzero((seats == FREE) & (earlier != FREE)):
        team = earlier[unit]
        if _room(loads, total)[team] > 0:
            seats[unit] = team
            loads[team] += 1


def place_greedily(
    puzzle: Puzzle, seats: Numbers, units: Sequence[int], *, bends: bool = False
) -> bool:
    """Seat these units in the emptiest teams that allow it, and return whether all could be.

    With `bends`, a unit that no team allows is seated all the same.
    """
    sizes = puzzle.sizes
    total = int(sizes.sum())
    loads = _loads(puzzle, seats)
    tags_of = defaultdict(list)
    for holders in puzzle.apart.values():
        for unit in holders:
            tags_of[unit].append(list(holders))
    for unit in units:
        is_full = _room(loads, total) < sizes[unit]
        has_rival = np.zeros(puzzle.teams + 1, bool)  # the last is for rivals who are FREE
        for holders in tags_of[unit]:
            has_rival[seats[holders]] = True
        fittest = int(np.lexsort((loads, is_full, has_rival[:-1]))[0])
        team = puzzle.pins.get(unit, fittest)
        if (is_full[team] or has_rival[team]) and not bends:
            return False
        seats[unit] = team
        loads[team] += sizes[unit]
    return True


class _Limits:
    """The rows of an integer programme, and what its options count under them."""

    def __init__(self) -> None:
        self._least: list[int] = []
        self._most: list[int] = []
        self._entries: list[Entries] = []

    def add(self, count: int, least: int, most: int) -> Numbers:
        """Returns the numbers of these new limits."""
        first = len(self._least)
        self._least += [least] * count
        self._most += [most] * count
        return first + np.arange(count)

    def count(self, options: Numbers, limits: Numbers, amounts: Numbers | int = 1) -> None:
        """The three are broadcast against each other."""
        self._entries.append(Entries(*map(np.ravel, np.broadcast_arrays(options, limits, amounts))))

    def choose_cheapest(self, costs: Numbers) -> Numbers | None:
        entries = Entries(*map(np.concatenate, zip(*self._entries, strict=True)))
        least = np.array(self._least)
        most = np.array(self._most)
        return choose_cheapest(costs, entries, least, most, is_network=False)


def _solve(puzzle: Puzzle, units: Sequence[int], earlier: Numbers | None) -> Numbers | None:
    """A team for each of these units under every firm rule, moving the fewest from `earlier`.

    There is an option for each unit in each team, and one for each team to be one of the larger.
    """
    teams = puzzle.teams
    size, larger_teams = divmod(int(puzzle.sizes.sum()), teams)
    joins = np.arange(len(units) * teams).reshape(len(units), teams)
    joins_of = dict(zip(units, joins, strict=True))
    is_larger = joins.size + np.arange(teams)

    limits = _Limits()
    one_team_each = limits.add(len(units), least=1, most=1)
    limits.count(joins, one_team_each[:, None])
    team_sizes = limits.add(teams, least=-1, most=size)
    limits.count(joins, team_sizes, puzzle.sizes[list(units), None])
    limits.count(is_larger, team_sizes, -1)
    limits.count(is_larger, limits.add(1, least=0, most=larger_teams))
    for unit, team in puzzle.pins.items():
        limits.count(joins_of[unit][team], limits.add(1, least=1, most=1))
    for holders in puzzle.apart.values():
        one_holder_a_team = limits.add(teams, least=0, most=1)
        for unit in holders:
            limits.count(joins_of[unit], one_holder_a_team)

    costs = np.zeros(joins.size + teams)
    for unit in units:
        if earlier is not None and earlier[unit] != FREE:
            costs[joins_of[unit][earlier[unit]]] = -len(puzzle.units[unit])
    taken = limits.choose_cheapest(costs)
    if taken is None:
        return None
    seats: Numbers = taken[joins].argmax(axis=1)
    return seats
