"""One group's split as tables of whole numbers, in the order of a draw.

A *unit* is a person, or several who stay together. Numbers are held as floats, which multiply far
faster, but all are whole and far below 2**53, so nothing is ever rounded.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
import polars as pl

from core.allocation.solving import Numbers
from core.exact.ratio import Ratio
from core.ways.split.terms import Bond, Bonds, Pair, Terms, within

DEVIATION = 1_000
"""How many steps one standard deviation has. Finer steps would bring the costs nearer to 2**53."""
_FARTHEST = 12 * DEVIATION
"""A score farther from the mean counts as this far, so that one outlier cannot swamp the rest."""
_SQUARES_SCALE = 4 * DEVIATION
"""Squares count a quarter, so that equal means come before equal deviations."""
_DECIMALS = 12
"""Scores are rounded to this before they are standardised, which is far finer than a step."""
FREE = -1
"""The seat of a unit that has none yet."""


@dataclass(frozen=True, eq=False)
class Puzzle:
    """What to divide. The lists and the rows of the tables go by unit."""

    teams: int
    units: Sequence[Sequence[int]]
    """Each unit's people, by index."""
    pins: Mapping[int, int]
    """From a unit to its team."""
    apart: Mapping[Bond, Sequence[int]]
    """For each bond, the units that must be on different teams."""
    spread: Numbers
    """A column for each value: how many of the unit's people have it."""
    balance: Numbers
    """Two columns for each score: how far the unit's people are from its mean, and the same for
    the square of that. Equal sums of the first make equal means, and of the second deviations."""
    marked: Numbers
    """A column for each score: how many of the unit's people have no blank there."""
    wishes: Sequence[tuple[int, Sequence[int]]]
    """For each person who needs a friend: their unit, and their friends' units."""

    @property
    def sizes(self) -> Numbers:
        return np.array([len(unit) for unit in self.units], int)

    @property
    def is_pinned(self) -> Numbers:
        return np.isin(np.arange(len(self.units)), list(self.pins))

    @property
    def balance_of_means(self) -> Numbers:
        """The first of each score's two columns."""
        return self.balance[:, ::2]


def make_puzzle(
    terms: Terms, people: Sequence[int], teams: int, *, joins_tags: bool = True
) -> Puzzle:
    """`people` are in the order of the draw. Without `joins_tags`, each is a unit alone."""
    units = _units(people, terms.together if joins_tags else {})
    unit_of = {}
    for unit, members in enumerate(units):
        unit_of.update(dict.fromkeys(members, unit))
    return Puzzle(
        teams=teams,
        units=units,
        pins={unit_of[person]: terms.pins[person] for person in people if person in terms.pins},
        apart=_rivals(terms.apart, unit_of),
        spread=_spread_table(terms, unit_of, len(units)),
        balance=_balance_table(terms, people, unit_of, len(units)),
        marked=_marked_table(terms, people, unit_of, len(units)),
        wishes=_wishes(terms, people, unit_of),
    )


def _units(people: Sequence[int], together: Bonds) -> list[list[int]]:
    """Joins those who share a bond, always adding the smaller unit to the larger."""
    turn_of = {person: turn for turn, person in enumerate(people)}
    unit_of = {person: [person] for person in people}
    for first, *partners in within(together, turn_of).values():
        for partner in partners:
            small, large = sorted((unit_of[first], unit_of[partner]), key=len)
            if small is not large:
                large += small
                unit_of.update(dict.fromkeys(small, large))
    distinct = {id(unit): unit for unit in unit_of.values()}
    return [sorted(unit, key=turn_of.__getitem__) for unit in distinct.values()]


def _rivals(apart: Bonds, unit_of: Mapping[int, int]) -> dict[Bond, list[int]]:
    """The tags in their order, and then the pairs in that of the draw, and not of the rows."""
    units = {}
    for bond, people in within(apart, unit_of).items():
        units[bond] = sorted(unit_of[person] for person in people)
    bonds = sorted(units, key=lambda bond: units[bond] if isinstance(bond, Pair) else [])
    return {bond: units[bond] for bond in bonds}


def _spread_table(terms: Terms, unit_of: Mapping[int, int], unit_count: int) -> Numbers:
    holders_by_value: list[list[int]] = []
    for values in terms.spread.values():
        holders_by_value += within(values, unit_of).values()
    table = np.zeros((unit_count, len(holders_by_value)))
    for column, holders in enumerate(holders_by_value):
        np.add.at(table[:, column], [unit_of[person] for person in holders], 1)
    return table


def _balance_table(
    terms: Terms, people: Sequence[int], unit_of: Mapping[int, int], unit_count: int
) -> Numbers:
    rows = pl.Series(people, dtype=pl.UInt32)
    columns: list[list[int]] = []
    for scores in terms.balance.values():
        columns += _standardised(scores.gather(rows))
    units = [unit_of[person] for person in people]
    table = np.zeros((unit_count, len(columns)))
    for column, steps in enumerate(columns):
        np.add.at(table[:, column], units, steps)
    return table


def _marked_table(
    terms: Terms, people: Sequence[int], unit_of: Mapping[int, int], unit_count: int
) -> Numbers:
    rows = pl.Series(people, dtype=pl.UInt32)
    units = [unit_of[person] for person in people]
    table = np.zeros((unit_count, len(terms.balance)), int)
    for column, scores in enumerate(terms.balance.values()):
        is_marked = [number is not None for number in scores.gather(rows).num.to_list()]
        np.add.at(table[:, column], units, is_marked)
    return table


def _standardised(scores: Ratio) -> tuple[list[int], list[int]]:
    """Each score's z-score in steps, and how far its square is from the mean of the squares.

    A blank has 0 for both, and so pulls no team either way.
    """
    numbers = scores.rounded(_DECIMALS).num.to_list()
    present = [number for number in numbers if number is not None]
    count = len(present)
    total = sum(present)
    # This is the standard deviation times the count, which keeps it whole.
    deviation = math.isqrt(count * sum(number * number for number in present) - total * total)
    distances = [0] * len(numbers)
    squares = [0] * len(numbers)
    for position, number in enumerate(numbers):
        if number is None or not deviation:
            continue
        steps = round(Fraction((number * count - total) * DEVIATION, deviation))
        steps = max(-_FARTHEST, min(_FARTHEST, steps))
        distances[position] = steps
        squares[position] = (steps * steps - DEVIATION**2) // _SQUARES_SCALE
    return distances, squares


def _wishes(
    terms: Terms, people: Sequence[int], unit_of: Mapping[int, int]
) -> list[tuple[int, list[int]]]:
    """Someone who stays together with a friend has no wish left."""
    wishes = []
    for person in people:
        friends = terms.friends.get(person, ())
        named = sorted({unit_of[friend] for friend in friends if friend in unit_of})
        if named and unit_of[person] not in named:
            wishes.append((unit_of[person], named))
    return wishes
