"""Finds the best placement of one group, as a 0-1 integer programme that is solved aim by aim."""

import numpy as np

from core.allocation.solving import Entries, Numbers, choose_cheapest
from core.ways.choices.timetable.terms import BARRED, UNCHOSEN, Terms


def best_placement(terms: Terms, turns: Numbers, earlier: Numbers) -> Numbers:
    """Who holds which team. Of equal placements, it takes one that keeps most `earlier` seats."""
    count, team_count = turns.shape
    people, teams = np.nonzero(turns != BARRED)
    holds = np.zeros_like(earlier)
    if not len(people):
        return holds
    seats = np.arange(len(people))
    is_chosen = turns[people, teams] < UNCHOSEN
    levels = len(seats) + np.arange(count * terms.take)
    served = levels[-1] + 1 + np.arange(count)
    runs = served[-1] + 1 + np.arange(team_count)
    parts: list[Entries] = []
    most: list[int] = []

    def limit(tops: list[int], *sums: tuple[Numbers, Numbers | int, Numbers | int]) -> None:
        for columns, rows, amounts in sums:
            parts.append(Entries(*np.broadcast_arrays(columns, rows + len(most), amounts)))
        most.extend(tops)

    everyone, all_teams = np.arange(count), np.arange(team_count)
    limit([terms.take] * count, (seats, people, 1))
    limit([0] * count, (seats, people, -1), (levels, np.tile(everyone, terms.take), 1))
    limit([0] * count, (seats[is_chosen], people[is_chosen], -1), (served, everyone, 1))
    pairs, pair = np.unique(people * team_count + terms.slots[teams], return_inverse=True)
    limit([1] * len(pairs), (seats, pair, 1))
    limit([0] * team_count, (seats, teams, 1), (runs, all_teams, -terms.sizes))
    limit([0] * team_count, (seats, teams, -1), (runs, all_teams, terms.minimums))
    for cap in terms.caps:
        limit([cap.size], (seats[np.isin(teams, cap.teams)], 0, 1))
    aims = [(level, np.full(count, -1)) for level in np.split(levels, terms.take)]
    if terms.fills:
        aims += [(served, np.full(count, -1)), (seats, (~is_chosen).astype(int))]
    aims.append((seats, np.where(is_chosen, turns[people, teams] + 1, 0)))
    if earlier.any():
        aims.append((seats, -earlier[people, teams].astype(int)))
    for columns, amounts in aims:
        costs = np.zeros(runs[-1] + 1, int)
        costs[columns] = amounts
        entries = Entries(*map(np.concatenate, zip(*parts, strict=True)))
        least = np.full(len(most), -np.inf)
        taken = choose_cheapest(costs, entries, least, np.array(most), is_network=False)
        assert taken is not None
        limit([int(costs[taken].sum())], (columns, 0, amounts))
        holds[people, teams] = taken[seats]
    return holds
