"""The rules that always hold: equal sizes, pins, together and apart."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from core.allocation.solving import Numbers, choose_cheapest
from core.allocation.split.puzzle import FREE, Puzzle
from core.allocation.split.reading import Terms
from core.base.messages import Message, excerpt, msg, some
from core.base.progress import checkpoint

Naming = Callable[[int], Message]
_MOST_TRIED = 60
"""With more tags than this, those in a conflict are not narrowed down one by one."""


def _who(people: Sequence[int], name: Naming) -> list[object]:
    return some([name(person) for person in sorted(people)[:8]], len(people))


def _together(terms: Terms, people: Sequence[int]) -> list[str]:
    inside = set(people)
    return [
        excerpt(tag)
        for tag, holders in terms.together.items()
        if len(inside.intersection(holders)) > 1
    ]


def plain_conflicts(
    puzzle: Puzzle, terms: Terms, teams: Sequence[str], name: Naming
) -> Iterator[tuple[str, Message]]:
    """Those that counting shows, each with the key of the rule at fault."""
    most = -(-int(puzzle.sizes.sum()) // puzzle.teams)
    for unit in (unit for unit in puzzle.units if len(unit) > 1):
        if len({terms.pins[one] for one in unit if one in terms.pins}) > 1:
            who = _who([one for one in unit if one in terms.pins], name)
            yield (
                "pin",
                msg(
                    "{who} stay together by {tags}, but are pinned to different teams.",
                    who=who,
                    tags=_together(terms, unit),
                ),
            )
        if len(unit) > most:
            yield (
                "together",
                msg(
                    "{who} stay together by {tags}, but a team holds at most {size}.",
                    who=_who(unit, name),
                    tags=_together(terms, unit),
                    size=most,
                ),
            )
    for tag, units in puzzle.apart.items():
        holders = [
            one for unit in set(units) for one in puzzle.units[unit] if one in terms.apart[tag]
        ]
        pinned = Counter(puzzle.pins[unit] for unit in units if unit in puzzle.pins)
        who = _who(holders, name)
        if len(set(units)) < len(units):
            joined = [one for unit in set(units) for one in puzzle.units[unit]]
            yield (
                "apart",
                msg(
                    "“{tag}” keeps {who} apart, but some of them stay together by {tags}.",
                    tag=excerpt(tag),
                    who=who,
                    tags=_together(terms, joined),
                ),
            )
        elif len(units) > puzzle.teams:
            yield (
                "apart",
                msg(
                    "“{tag}” keeps {who} apart, who are more than there are teams.",
                    tag=excerpt(tag),
                    who=who,
                ),
            )
        elif max(pinned.values(), default=0) > 1:
            yield (
                "apart",
                msg(
                    "“{tag}” keeps {who} apart, but two are pinned to one team.",
                    tag=excerpt(tag),
                    who=who,
                ),
            )
    pinned_to = defaultdict[int, list[int]](list)
    for number, team in puzzle.pins.items():
        pinned_to[team] += puzzle.units[number]
    for team, people in sorted(pinned_to.items()):
        if len(people) > most:
            yield (
                "pin",
                msg(
                    "{who} are pinned to “{team}”, which holds at most {size}.",
                    who=_who(people, name),
                    team=excerpt(teams[team]),
                    size=most,
                ),
            )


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


def hidden_conflict(
    terms: Terms, people: Sequence[int], puzzle_of: Callable[[Terms], Puzzle], name: Naming
) -> Message:
    """Names some rules that cannot hold together, though they could without any one of them."""

    def without(rules: Terms, key: str, item: object) -> Terms:
        known: Mapping[object, object] = getattr(rules, key)
        return replace(rules, **{key: {k: v for k, v in known.items() if k != item}})  # type: ignore[arg-type]

    terms, inside = replace(terms, balance={}, spread={}, friends={}), set(people)
    items = [(key, tag) for key in ("apart", "together", "pins") for tag in getattr(terms, key)]
    for key, item in items if len(items) <= _MOST_TRIED else ():
        checkpoint()
        if firm_start(puzzle_of(fewer := without(terms, key, item))) is None:
            terms = fewer
    tags = [f"“{excerpt(tag)}”" for tag in dict.fromkeys([*terms.apart, *terms.together])]
    pins = [msg("the pin of {who}", who=name(one)) for one in terms.pins if one in inside]
    rules = some([*tags, *pins][:20], len(tags) + len(pins))
    return msg(
        "teams of equal size cannot keep all of these: {rules}. Drop one, or change the number "
        "of teams.",
        rules=rules,
    )
