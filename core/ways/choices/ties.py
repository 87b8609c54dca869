"""The ties of a placement by merit, and the teams that they keep open.

A *turn* is the number of one of a candidate's choices, from 0. `merit` explains units and levels.
"""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
import polars as pl

from core.allocation.model import Tie
from core.allocation.solving import Numbers
from core.ways.choices.merit import Market
from core.ways.choices.reading import NOBODY


def at_turns(table: Numbers, turns: Numbers) -> Numbers:
    """Each candidate's entry for one of their choices, or `NOBODY`."""
    return np.where(turns == NOBODY, NOBODY, table[np.arange(len(turns)), turns])


def ties_in(market: Market, turns: Numbers, team_count: int) -> Iterator[Tie]:
    """A unit that is too full has taken all who tie for its last seat."""
    sizes = market.sizes
    units = at_turns(market.units, turns)
    levels = at_turns(market.levels, turns)
    counts = np.bincount(units[units != NOBODY], minlength=len(sizes))
    is_too_full = np.append(counts > sizes, False)  # the last is for NOBODY
    crowded = np.flatnonzero(is_too_full[units])
    if not len(crowded):
        return
    crowded = crowded[np.lexsort((levels[crowded], units[crowded]))]
    for members in np.split(crowded, np.flatnonzero(np.diff(units[crowded])) + 1):
        unit = int(units[members[0]])
        tied = members[levels[members] == levels[members[-1]]]
        group, team = divmod(unit, team_count)
        free_seats = int(sizes[unit]) - (len(members) - len(tied))
        yield Tie(team, group, pl.Series(tied, dtype=pl.UInt32), free_seats)


def open_groups(
    market: Market, best: Numbers, worst: Numbers, team_count: int
) -> dict[int, list[int]]:
    """For each team, the groups in which someone may still end up in it."""
    unsure = np.flatnonzero(best != worst)
    turns = np.arange(market.units.shape[1])
    is_possible = (turns >= best[unsure, None]) & (turns <= worst[unsure, None])
    groups = defaultdict(list)
    for unit in np.setdiff1d(market.units[unsure][is_possible], [NOBODY]).tolist():
        group, team = divmod(unit, team_count)
        groups[team].append(group)
    return groups
