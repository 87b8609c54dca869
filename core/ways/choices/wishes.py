"""Places as many as possible, with the least sum of their choices' numbers."""

import numpy as np

from core.allocation.solving import Numbers, choose_cheapest
from core.ways.choices.reading import NOBODY


def grant_wishes(slots: Numbers, sizes: Numbers, earlier: Numbers | None) -> Numbers:
    """Which of their choices each gets, from 0; or `NOBODY`. The rows are in the order of a draw.

    Of equal placements, it takes one that leaves the most in their `earlier` slots.
    """
    count, width = slots.shape
    people, turns = np.nonzero((slots != NOBODY) & (sizes[slots] > 0))
    found = np.full(count, NOBODY, np.int32)
    if not len(people):
        return found
    wanted = slots[people, turns]
    # One more is placed by a chain of moves that passes each slot at most once.
    longest = min(count, len(np.unique(wanted))) + 1
    costs = turns - width * longest
    if earlier is not None:
        costs = costs * longest - (wanted == earlier[people])
    options = np.arange(len(people))
    entries = np.tile(options, 2), np.append(people, count + wanted), np.ones(2 * len(options))
    most = np.append(np.ones(count), sizes)
    taken = choose_cheapest(costs, entries, (np.zeros(len(most)), most), is_network=True)
    assert taken is not None  # placing nobody is always possible
    found[people[taken]] = turns[taken]
    return found
