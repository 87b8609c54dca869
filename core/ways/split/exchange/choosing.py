"""Choices that come out the same on every machine, as numpy's own need not."""

import hashlib

import numpy as np

from core.allocation.solving import Numbers


class Lots:
    """Random numbers, from the hash of a seed."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._turn = 0

    def draw(self, count: int, below: int) -> Numbers:
        self._turn += 1
        digest = hashlib.shake_128(f"{self._seed} {self._turn}".encode()).digest(4 * count)
        numbers: Numbers = np.frombuffer(digest, "<u4").astype(int) % below
        return numbers


def cheapest(costs: Numbers, count: int) -> Numbers:
    """The positions of the lowest costs, in their own order. Of equal ones, the first stay."""
    if len(costs) <= count:
        return np.arange(len(costs))
    limit = np.partition(costs, count)[count]
    is_kept = costs < limit
    room = count - np.count_nonzero(is_kept)
    is_kept[np.flatnonzero(costs == limit)[:room]] = True
    return np.flatnonzero(is_kept)
