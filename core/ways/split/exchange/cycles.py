"""Finds cycles of replacements that cost less than nothing, and visit no team twice.

It is a beam search: many paths grow at once, a replacement at a time, and only the cheapest go on.
A path is dropped as soon as it costs 0 or more. That loses no cycle, as any that helps has a start
from which it is ahead all the way round (Lin and Kernighan, "An Effective Heuristic Algorithm for
the Traveling-Salesman Problem", 1973).
"""

from collections.abc import Iterator

import numpy as np

from core.allocation.solving import Numbers
from core.ways.split.exchange.choosing import cheapest
from core.ways.split.exchange.replacements import Replacements
from core.ways.split.lists import Lists

_LONGEST = 9
"""The most teams in a cycle. Longer ones are seldom needed, and each length takes as long again."""
_REPLACEMENTS = 125
_PATHS = 40
"""For each team, how many of the cheapest replacements are used, and how many paths go on. More
find better cycles, and make a round slower."""


def helpful_cycles(replacements: Replacements, teams: Numbers) -> list[list[int]]:
    """The best that share no team. Each bundle of a cycle takes the place of the next.

    `teams` has each bundle's.
    """
    chosen = []
    used_teams: set[int] = set()
    for _, cycle in sorted(_cycles(replacements, teams)):
        its_teams = teams[cycle].tolist()
        if used_teams.isdisjoint(its_teams):
            used_teams.update(its_teams)
            chosen.append(cycle)
    return chosen


def _cycles(replacements: Replacements, teams: Numbers) -> Iterator[tuple[int, list[int]]]:
    """The cheapest of each length, with their costs."""
    team_count = int(teams.max()) + 1
    kept = cheapest(replacements.costs, _REPLACEMENTS * team_count)
    # By joining bundle, and then by leaving one, so that a pair can be looked up.
    pairs = replacements.joining[kept] * len(teams) + replacements.leaving[kept]
    pairs, firsts = np.unique(pairs, return_index=True)
    joining, leaving, costs = (column[kept[firsts]] for column in replacements)
    onward = Lists(joining, np.arange(len(pairs)), len(teams))
    # Past 63 teams some share a bit, which only rules out a few paths that were sound.
    team_bits = 1 << teams % 63

    paths = np.arange(len(teams))[:, None]
    totals = np.zeros(len(teams), int)
    visited = team_bits
    for _ in range(_LONGEST - 1):
        path, step = onward.pick(paths[:, -1])
        totals = totals[path] + costs[step]
        is_hopeful = (totals < 0) & (visited[path] & team_bits[leaving[step]] == 0)
        going_on = np.flatnonzero(is_hopeful)
        if not len(going_on):
            return
        going_on = going_on[cheapest(totals[going_on], _PATHS * team_count)]
        path, ends, totals = path[going_on], leaving[step[going_on]], totals[going_on]
        paths = np.column_stack([paths.take(path, axis=0), ends])
        visited = visited[path] | team_bits[ends]

        wanted = ends * len(teams) + paths[:, 0]
        closing = np.searchsorted(pairs, wanted).clip(max=len(pairs) - 1)
        whole = totals + costs[closing]
        closed = np.flatnonzero((pairs[closing] == wanted) & (whole < 0))
        closed = closed[cheapest(whole[closed], team_count)]
        yield from zip(whole[closed].tolist(), paths[closed].tolist(), strict=True)
