"""Many short lists of numbers in one array, so that numpy can go through them all at once."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from core.allocation.solving import Numbers


def ranges(starts: Numbers, stops: Numbers) -> tuple[Numbers, Numbers]:
    """For every number in each of these ranges: which range it is in, and the number."""
    lengths = stops - starts
    owners = np.repeat(np.arange(len(lengths)), lengths)
    shifts = stops - np.cumsum(lengths)
    return owners, np.arange(len(owners)) + shifts[owners]


class Lists:
    """`items` has all the lists, one after another, and `owners` the list that each item is in."""

    def __init__(self, owners: Numbers, items: Numbers, count: int) -> None:
        self.owners = owners
        self.items = items
        self.count = count
        self.starts = np.append(0, np.cumsum(np.bincount(owners, minlength=count)))

    @classmethod
    def of(cls, lists: Sequence[Sequence[int]]) -> "Lists":
        owners = np.repeat(np.arange(len(lists)), np.array([len(one) for one in lists], int))
        return cls(owners, np.fromiter(chain.from_iterable(lists), int), len(lists))

    @property
    def places(self) -> Numbers:
        """Each item's position in its own list."""
        places: Numbers = np.arange(len(self.items)) - self.starts[self.owners]
        return places

    def as_columns(self, padding: int) -> Numbers:
        """A table with a column for each list."""
        places = self.places
        table = np.full((places.max() + 1, self.count), padding)
        table[places, self.owners] = self.items
        return table

    def turned(self, count: int) -> "Lists":
        """For each of the `count` possible items, the lists that it is in."""
        order = np.argsort(self.items, kind="stable")
        return Lists(self.items[order], self.owners[order], count)

    def pick(self, numbers: Numbers) -> tuple[Numbers, Numbers]:
        """For every item of these lists: its list's position in `numbers`, and the item."""
        owners, positions = ranges(self.starts[numbers], self.starts[numbers + 1])
        return owners, self.items[positions]

    def sums(self, table: Numbers) -> Numbers:
        """For each list, the sum of the table's rows that it names."""
        running = np.zeros((len(self.items) + 1, table.shape[1]), int)
        np.cumsum(table.take(self.items, axis=0), axis=0, out=running[1:])
        return np.diff(running.take(self.starts, axis=0), axis=0)
