"""Makes cyclic exchanges, round after round, and keeps the best seats that they pass through."""

import numpy as np

from core.allocation.solving import Numbers
from core.base.progress import checkpoint
from core.ways.split.aims import Aims, Miss
from core.ways.split.exchange.bundles import MOST_PLACES, Bundler
from core.ways.split.exchange.choosing import Lots
from core.ways.split.exchange.cycles import helpful_cycles
from core.ways.split.exchange.penalties import Penalties
from core.ways.split.exchange.replacements import replacements
from core.ways.split.puzzle import DEVIATION

_WORK = 60_000_000
"""It gives 1,000 people in 40 teams about 1,500 rounds, and 5,000 in 200 teams about 150. More
rescues a few hard splits, and makes those slower."""
_MOST_CELLS = 4_000_000
"""Teams times wishes and bonds. Each round fills tables of this size, so more takes too long."""
_PATIENCE = 150
_PATIENCE_WHEN_NEAR = 400
_NEAR = DEVIATION // 7
"""The search ends after so many rounds with no gain. It waits longer, and at least a round for each
unit, if the means are this near to good. Patience is all wasted where no better seats exist."""
_MOST_PATIENCE_A_UNIT = 2
"""A small split has few exchanges to try, and is expected at once."""
_LONGEST_DETOUR = 50
"""After so many rounds with a worse spread or fewer friends, it goes back to the best seats. Longer
detours may end somewhere better, but most never end."""


def exchanged(aims: Aims, seats: Numbers, seed: str) -> Numbers:
    """Seats that are no worse than these, and keep the firm rules as these do."""
    lots = Lots(seed)
    penalties = Penalties(aims)
    best = seats
    least_miss = miss = aims.miss(seats)
    idle_rounds = detour = 0
    rounds = _affordable_rounds(aims, seats)
    for number in range(rounds):
        if not any(least_miss) or idle_rounds > _patience(least_miss, len(seats)):
            break
        checkpoint(None, number / rounds)
        penalties.update(seats, miss, least_miss)
        seats = _after_round(aims, seats, penalties, lots)
        miss = aims.miss(seats)
        idle_rounds += 1
        if miss < least_miss:
            best, least_miss, idle_rounds = seats, miss, 0
        detour = detour + 1 if miss.before_means > least_miss.before_means else 0
        if detour > _LONGEST_DETOUR:
            seats, miss, detour = best, least_miss, 0
    return best


def _affordable_rounds(aims: Aims, seats: Numbers) -> int:
    cells = aims.teams * (aims.friends.count + aims.rivals.count)
    if cells > _MOST_CELLS or aims.loads(seats).max() > MOST_PLACES:
        return 0
    units, columns = aims.values.shape
    # Finding bundles and cycles takes about as long as pricing 20 columns.
    work_of_a_round: int = units * (columns + 20) + cells // 4
    return _WORK // work_of_a_round


def _patience(miss: Miss, units: int) -> int:
    is_near = 0 < miss.excess_gap <= _NEAR
    patience = max(_PATIENCE_WHEN_NEAR, units) if is_near else _PATIENCE
    return min(patience, _MOST_PATIENCE_A_UNIT * units)


def _after_round(aims: Aims, seats: Numbers, penalties: Penalties, lots: Lots) -> Numbers:
    bundler = Bundler(aims, seats, lots)
    bundles = bundler.bundles()
    priced = replacements(aims, seats, bundles, bundler.moves(bundles), penalties)
    seats = seats.copy()
    for cycle in helpful_cycles(priced, bundles.teams):
        positions, units = bundles.units.pick(np.array(cycle))
        next_teams = np.roll(bundles.teams[cycle], -1)
        seats[units] = next_teams[positions]
    return seats
