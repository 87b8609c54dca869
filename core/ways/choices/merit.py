"""Deferred acceptance, in rounds over whole columns.

A *slot* is one team in one group. A *level* is a place in a team's order: lower is better, and
those who are tied share one. A cut-off only ever rises, or the result would depend on row order.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from core.allocation.solving import Numbers
from core.base.progress import checkpoint
from core.ways.choices.reading import NOBODY

Blocks = Sequence[tuple[int, Numbers]]
"""For each block of reserved seats: how many, and for whom."""


@dataclass(frozen=True, eq=False)
class Market:
    """Each row is a candidate, and each column one of their choices."""

    slots: Numbers
    """`NOBODY` where there is no choice, or the candidate is not eligible."""
    levels: Numbers
    sizes: Numbers
    """By slot."""
    reserved: Mapping[int, Blocks]
    """By slot."""


def refused_with_reserves(applicants: Numbers, size: int, blocks: Blocks) -> Numbers:
    """`applicants` are in the team's order. The open seats go first, and unused ones last."""
    is_taken = np.arange(len(applicants)) < size - sum(count for count, _ in blocks)
    for count, qualifies in blocks:
        is_taken[np.flatnonzero(qualifies[applicants] & ~is_taken)[:count]] = True
    rest: Numbers = applicants[~is_taken]
    return rest[size - int(is_taken.sum()) :]


def accept_deferred(market: Market, takes_ties: bool) -> Numbers:
    """Which of their choices each candidate gets, from 0; or `NOBODY`."""
    count, width = market.slots.shape
    nowhere = len(market.sizes)
    turn = np.full(count, -1, np.int32)
    held, level = np.full(count, nowhere, np.int64), np.zeros(count, np.int64)
    worst = np.append(np.where(market.sizes > 0, np.iinfo(np.int32).max, -1), -1)
    has_reserves = np.isin(np.arange(nowhere + 1), list(market.reserved))
    sizes, waiting = np.append(market.sizes, count), np.arange(count)
    while len(waiting):
        checkpoint()
        held[waiting] = nowhere
        is_changed = np.zeros(nowhere + 1, bool)
        while len(waiting):  # each goes on to their next choice whose cut-off they meet
            turn[waiting] += 1
            waiting = waiting[turn[waiting] < width]
            slots, levels = (part[waiting, turn[waiting]] for part in (market.slots, market.levels))
            meets = levels <= worst[slots]
            held[waiting[meets]], level[waiting[meets]] = slots[meets], levels[meets]
            is_changed[slots[meets]] = True
            waiting = waiting[~meets]
        counts = np.bincount(held, minlength=nowhere + 1)
        is_over = is_changed & (counts > sizes)
        over, members = np.flatnonzero(is_over), np.flatnonzero(is_over[held])
        members_slots = held[members]
        in_order = np.sort(members_slots << 32 | level[members]) & 0xFFFFFFFF
        first_out = np.cumsum(counts[over]) - counts[over] + sizes[over]
        cut = in_order[first_out - 1] if takes_ties else in_order[first_out] - 1
        worst[over] = np.where(has_reserves[over], worst[over], cut)
        refused = [members[level[members] > worst[members_slots]]]
        for slot in over[has_reserves[over]]:
            own = members[members_slots == slot]
            own = own[np.argsort(level[own])]
            refused.append(refused_with_reserves(own, sizes[slot], market.reserved[slot]))
        waiting = np.concatenate(refused)
    return np.where(held == nowhere, NOBODY, turn)
