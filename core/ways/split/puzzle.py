"""One group's split as tables of whole numbers, in the order of a draw.

A *unit* is a person, or several who stay together. Numbers are held as floats, which multiply far
faster, but all are whole and far below 2**53, so nothing is ever rounded.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

import numpy as np
import polars as pl

from core.allocation.solving import Numbers
from core.exact.ratio import Ratio
from core.ways.split.terms import Bond, Bonds, Pair, Terms

DEVIATION = 1_000
"""How many steps one standard deviation has."""
_FARTHEST = 12 * DEVIATION
_SQUARES_SCALE = 4 * DEVIATION
"""Squares count a quarter, so that equal means come before equal deviations."""
FREE = -1
T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Puzzle:
    """What to divide. The lists and the rows of the tables go by unit."""

    teams: int
    units: Sequence[Sequence[int]]
    """Each one's people, by index."""
    pins: Mapping[int, int]
    apart: Mapping[Bond, Sequence[int]]
    spread: Numbers
    """A column for each value: how many of the unit's people have it."""
    balance: Numbers
    """For each score: how far they are from its mean, and the same for the square of that."""
    wishes: Sequence[tuple[int, Sequence[int]]]
    """For each person who needs a friend: their unit, and their friends' units."""

    @property
    def sizes(self) -> Numbers:
        return np.array([len(unit) for unit in self.units], int)


def within(tags: Mapping[T, Sequence[int]], people: Mapping[int, int]) -> dict[T, list[int]]:
    found = {tag: [one for one in holders if one in people] for tag, holders in tags.items()}
    return {tag: holders for tag, holders in found.items() if len(holders) > 1}


def _units(people: Sequence[int], together: Bonds) -> list[list[int]]:
    turn = {person: at for at, person in enumerate(people)}
    unit_of = {person: [person] for person in people}
    for first, *others in within(together, turn).values():
        for other in others:
            small, large = sorted((unit_of[first], unit_of[other]), key=len)
            if small is not large:
                large += small
                unit_of.update(dict.fromkeys(small, large))
    distinct = {id(unit): unit for unit in unit_of.values()}
    return [sorted(unit, key=turn.__getitem__) for unit in distinct.values()]


def _rivals(apart: Bonds, unit_of: Mapping[int, int]) -> dict[Bond, list[int]]:
    """The tags in their order, and then the pairs in that of the draw, and not of the rows."""
    units = {
        bond: sorted(unit_of[person] for person in people)
        for bond, people in within(apart, unit_of).items()
    }
    bonds = sorted(units, key=lambda bond: units[bond] if isinstance(bond, Pair) else [])
    return {bond: units[bond] for bond in bonds}


def _standardised(values: Ratio) -> tuple[list[int], list[int]]:
    """A blank is at the mean, and so pulls no team either way."""
    numbers = values.rounded(12).num.to_list()
    present = [number for number in numbers if number is not None]
    count, total = len(present), sum(present)
    spread = math.isqrt(count * sum(number * number for number in present) - total * total)
    if not spread:
        return [0] * len(numbers), [0] * len(numbers)
    steps = [
        None if n is None else round(Fraction((n * count - total) * DEVIATION, spread))
        for n in numbers
    ]
    firsts = [0 if step is None else max(-_FARTHEST, min(_FARTHEST, step)) for step in steps]
    pairs = zip(steps, firsts, strict=True)
    return firsts, [0 if s is None else (f * f - DEVIATION**2) // _SQUARES_SCALE for s, f in pairs]


def make_puzzle(
    terms: Terms, people: Sequence[int], teams: int, *, joins_tags: bool = True
) -> Puzzle:
    """`people` are in the order of the draw. Without `joins_tags`, each is a unit alone."""
    units = _units(people, terms.together if joins_tags else {})
    unit_of = {person: at for at, unit in enumerate(units) for person in unit}
    owners, rows = [unit_of[person] for person in people], pl.Series(people, dtype=pl.UInt32)
    values = [
        holders for tags in terms.spread.values() for holders in within(tags, unit_of).values()
    ]
    spread = np.zeros((len(units), len(values)))
    for at, holders in enumerate(values):
        np.add.at(spread[:, at], [unit_of[one] for one in holders], 1)
    columns = [c for score in terms.balance.values() for c in _standardised(score.gather(rows))]
    balance = np.zeros((len(units), len(columns)))
    for at, column in enumerate(columns):
        np.add.at(balance[:, at], owners, column)
    wishes = []
    for person in people:
        named = sorted({unit_of[one] for one in terms.friends.get(person, ()) if one in unit_of})
        if named and unit_of[person] not in named:
            wishes.append((unit_of[person], named))
    return Puzzle(
        teams,
        units,
        {unit_of[person]: terms.pins[person] for person in people if person in terms.pins},
        _rivals(terms.apart, unit_of),
        spread,
        balance,
        wishes,
    )
