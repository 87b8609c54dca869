"""Placing by wishes: as many as possible, with the least sum of their choices' numbers.

This is a minimum-cost flow from the candidates to the units, solved as a linear programme.
"""

import numpy as np

from core.allocation.solving import Entries, Numbers, choose_cheapest
from core.ways.choices.reading import NOBODY


def grant_wishes(units: Numbers, sizes: Numbers, earlier: Numbers | None) -> Numbers:
    """Which of their choices each gets, from 0; or `NOBODY`. The rows are in the order of a draw.

    Of equal placements, it takes one that leaves the most in their `earlier` units.
    """
    count, width = units.shape
    people, turns = np.nonzero((units != NOBODY) & (sizes[units] > 0))
    granted = np.full(count, NOBODY, np.int32)
    if not len(people):
        return granted
    wanted = units[people, turns]
    # One more is placed by a chain of moves that passes each unit at most once. A seat is worth
    # more than the longest chain can cost in choices, and a choice more than it can in moves.
    longest_chain = min(count, len(np.unique(wanted))) + 1
    costs = turns - width * longest_chain
    if earlier is not None:
        stays = (wanted == earlier[people]).astype(int)
        costs = costs * longest_chain - stays
    # Each option counts under two limits: its candidate's one seat, and its unit's size.
    entries = Entries(
        options=np.tile(np.arange(len(people)), 2),
        limits=np.append(people, count + wanted),
        amounts=np.ones(2 * len(people)),
    )
    most = np.append(np.ones(count), sizes)
    taken = choose_cheapest(costs, entries, np.zeros(len(most)), most, is_network=True)
    assert taken is not None  # placing nobody is always possible
    granted[people[taken]] = turns[taken]
    return granted
