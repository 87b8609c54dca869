"""The rules that always hold: equal sizes, pins, together and apart."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from core.allocation.solving import Numbers, choose_cheapest
from core.ways.split.puzzle import FREE, Puzzle


def _bound_units(puzzle: Puzzle) -> list[int]:
    """Those that a firm rule concerns, the hardest to place first."""
    rivals = Counter[int]()
    for units in puzzle.apart.values():
        rivals.update(dict.fromkeys(units, len(units)))
    bound = {*puzzle.pins, *rivals, *np.flatnonzero(puzzle.sizes > 1).tolist()}
    return sorted(bound, key=lambda u: (u not in puzzle.pins, -len(puzzle.units[u]), -rivals[u], u))


def _room(loads: Numbers, total: int) -> Numbers:
    """How many more each team can take. Only a few teams may be one larger than the rest."""
    least, larger = divmod(total, len(loads))
    found: Numbers = least - loads + int((loads > least).sum() < larger)
    return found


def place_greedily(
    puzzle: Puzzle, seats: Numbers, units: Sequence[int], *, bends: bool = False
) -> bool:
    """Seat these units in the emptiest teams that allow it. With `bends`, no unit is refused."""
    sizes, total = puzzle.sizes, int(puzzle.sizes.sum())
    loads = np.bincount(seats[seats != FREE], sizes[seats != FREE], puzzle.teams).astype(int)
    tags_of = defaultdict(list)
    for holders in puzzle.apart.values():
        for unit in holders:
            tags_of[unit].append(list(holders))
    for unit in units:
        is_short, has_rival = _room(loads, total) < sizes[unit], np.zeros(puzzle.teams + 1, bool)
        for holders in tags_of[unit]:
            has_rival[seats[holders]] = True
        team = puzzle.pins.get(unit, int(np.lexsort((loads, is_short, has_rival[:-1]))[0]))
        if (is_short[team] or has_rival[team]) and not bends:
            return False
        seats[unit] = team
        loads[team] += sizes[unit]
    return True


def _solve(puzzle: Puzzle, units: Sequence[int], earlier: Numbers | None = None) -> Numbers | None:
    """A team for each of these units under every firm rule, moving the fewest from `earlier`."""
    count, teams, sizes = len(units), puzzle.teams, puzzle.sizes[list(units)]
    least, larger = divmod(int(puzzle.sizes.sum()), teams)
    place = {unit: at for at, unit in enumerate(units)}
    options = np.arange(count * teams).reshape(count, teams)
    extra, each_team = count * teams + np.arange(teams), np.arange(teams)
    parts = [
        (options.ravel(), np.repeat(np.arange(count), teams), np.ones(options.size)),
        (options.ravel(), count + np.tile(each_team, count), np.repeat(sizes, teams)),
        (extra, count + each_team, -np.ones(teams)),
        (extra, np.full(teams, count + teams), np.ones(teams)),
    ]
    lower, upper = [1] * count + [-1] * teams + [0], [1] * count + [least] * teams + [larger]
    for unit, team in puzzle.pins.items():
        parts.append((options[place[unit], team : team + 1], np.array([len(lower)]), np.ones(1)))
        lower, upper = [*lower, 1], [*upper, 1]
    for holders in puzzle.apart.values():
        parts += [
            (options[place[unit]], len(lower) + each_team, np.ones(teams)) for unit in holders
        ]
        lower, upper = lower + [0] * teams, upper + [1] * teams
    costs = np.zeros(count * teams + teams)
    for unit in (unit for unit in units if earlier is not None and earlier[unit] != FREE):
        assert earlier is not None
        costs[options[place[unit], earlier[unit]]] = -len(puzzle.units[unit])
    first, second, third = map(np.concatenate, zip(*parts, strict=True))
    taken = choose_cheapest(
        costs, (first, second, third), (np.array(lower), np.array(upper)), is_network=False
    )
    return None if taken is None else taken[: count * teams].reshape(count, teams).argmax(axis=1)


def firm_start(puzzle: Puzzle, earlier: Numbers | None = None) -> Numbers | None:
    """Seats that keep every firm rule, and as many `earlier` ones as is easy. None if none do."""
    bound, seats = _bound_units(puzzle), np.full(len(puzzle.units), FREE)
    if (earlier is not None and bound) or not place_greedily(puzzle, seats, bound):
        if (found := _solve(puzzle, bound, earlier)) is None:
            return None
        seats[bound] = found
    sizes, total = puzzle.sizes, int(puzzle.sizes.sum())
    loads = np.bincount(seats[bound], sizes[bound], puzzle.teams).astype(int)
    for unit in np.flatnonzero((seats == FREE) & (earlier != FREE)) if earlier is not None else ():
        assert earlier is not None
        if _room(loads, total)[earlier[unit]] > 0:
            seats[unit] = earlier[unit]
            loads[earlier[unit]] += 1
    place_greedily(puzzle, seats, np.flatnonzero(seats == FREE).tolist())
    return seats
