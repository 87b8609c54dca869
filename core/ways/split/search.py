"""Improves a split by local search over swaps of two units.

Each step takes one unit, weighs its swap with every other at once, and makes the best if it helps.
Random noise in that weighing, the *heat*, lets it make some swaps that do harm. The noise follows
the Gumbel distribution, so a swap is picked with the Boltzmann odds of simulated annealing.
There are three phases:

1. `even_out` walks at a constant heat until the values to spread are shared out evenly.
2. `befriend` anneals, and raises the weight of each wish that stays unmet. That is the breakout
   method (Morris, "The Breakout Method for Escaping from Local Minima", 1993).
3. `settle` is iterated local search: it takes only swaps that help, and shakes the teams when
   there are none.

Friends leave few swaps that part nobody, so `exchange` takes over if they still miss an aim.

Effort is counted in steps and never in seconds, so any machine finds the same teams. A change to
any constant, or to the order of the random draws, changes the teams that a seed gives.
"""

import math
import random
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from core.allocation.solving import Numbers
from core.base.progress import checkpoint
from core.ways.split.aims import Aims, least_spread_cost
from core.ways.split.exchange.rounds import exchanged
from core.ways.split.firm import firm_start
from core.ways.split.leaning import leaned_seats
from core.ways.split.puzzle import DEVIATION, Puzzle
from core.ways.split.swaps import Seating, Sums

_WINDOW = 1_500
"""The most partners that one step weighs. More find better swaps, and make each step slower."""
_NOISE_STEPS = 64
"""Noise is held in whole 64ths, so that no cost is ever rounded."""
_NEVER = 2.0**60
"""The cost of a swap that is not allowed."""
_ONE_DEVIATION = DEVIATION**2
"""What it costs to put two teams' sums one deviation off."""
_WISH = 10 * _ONE_DEVIATION
"""What an unmet wish costs at first. More wins friends sooner, and leaves the means less equal."""
_WISH_RAISE = _WISH // 100
"""What a wish gains each time it is picked while unmet. More leaves a dead end sooner, but upsets
more of what was good."""
_FOCUS = 0.8
"""The share of `befriend`'s steps that go to an unmet wish. The rest keep the means equal."""
_FIRST_HEAT = 0.5
_COOLING = 0.3
"""`befriend` begins at the first heat and loses this much, both in `_ONE_DEVIATION`s. More heat
meets more wishes, and leaves more for `settle` to tidy."""
_SHAKES = 3
_SHAKING_HEAT = 2**30
"""`settle` makes this many swaps at a heat that drowns the scores, but not the spread or a wish.
More of them reach farther, and take longer to recover from."""
_STEPS_BETWEEN_CHECKS = 500
"""How often progress is reported, and Cancel can take effect."""
_MANY_TEAMS = 10
"""From here on, friends are so rarely together by chance that `leaning` is worth its time."""
_MOST_LEANINGS = 400_000
"""Units times teams. Past this `leaning` is too slow, and some go without a friend instead."""
_MOST_TRIES = 4
_UNITS_IN_ALL_TRIES = 600
"""A split that misses an aim is tried again with another seed, but only a small one is so quick."""


class _Weights(NamedTuple):
    """How much each aim counts in a step."""

    spread: int
    wishes: int
    balance: int


_IN_ORDER = _Weights(spread=2**44, wishes=2**12, balance=1)
"""Each aim outweighs all that come after it."""
_ONLY_SPREAD = _Weights(spread=1024, wishes=0, balance=0)
_EVENING_HEAT = 128
"""An eighth of the least harm to the spread: enough to choose among equal swaps, and to make a
harmful one only now and then."""


class _Cost(NamedTuple):
    """Costs compare in the order of the aims."""

    unevenness: int
    unmet_wishes: int
    imbalance: int


class _Search:
    """`best` has the best seats so far. Each phase begins from them."""

    def __init__(self, puzzle: Puzzle, seats: Numbers, is_fixed: Numbers, seed: str) -> None:
        self._puzzle = puzzle
        self._is_fixed = is_fixed
        self._least_spread_cost = least_spread_cost(puzzle)
        self._random = random.Random(seed).random  # the one method that Python keeps stable
        self._noise = np.array([self._draw_noise() for _ in range(4 * _WINDOW)], float)
        """Drawn once. Each step reads a stretch of it, from a random place."""
        self.best = seats
        self._return_to_best()
        self._best_cost = self._cost()

    def _draw_noise(self) -> int:
        draw = self._random() or 0.5  # 0 has no logarithm
        return round(_NOISE_STEPS * math.log(-math.log(draw)))

    def _return_to_best(self) -> None:
        self._seating = Seating(self._puzzle, self.best, self._is_fixed, _WISH)
        # These include the empty seats, whose number changes as unequal teams are evened out.
        self._movable: list[int] = np.flatnonzero(self._seating.kinds > 0).tolist()

    def _cost(self) -> _Cost:
        seating = self._seating
        unevenness = seating.spread.cost - self._least_spread_cost
        return _Cost(unevenness, len(seating.wishes.unmet), seating.balance.cost)

    @property
    def is_even(self) -> bool:
        return not self._best_cost.unevenness

    def _pick(self, items: Sequence[int]) -> int:
        return items[int(self._random() * len(items))]

    def step(
        self, unit: int, weights: _Weights, heat: int = 0, among: Numbers | None = None
    ) -> bool:
        """Make a unit's best swap, if it seems to help. `among` limits the partners."""
        seating = self._seating
        if not seating.kinds[unit]:
            return False
        start = int(self._random() * max(0, len(seating.seats) - _WINDOW + 1))
        partners = slice(start, start + _WINDOW)
        costs = seating.balance.changes(unit, partners) * weights.balance
        costs += seating.spread.changes(unit, partners) * weights.spread
        if heat:
            offset = int(self._random() * 3 * _WINDOW)
            costs += self._noise[offset : offset + len(costs)] * (heat // _NOISE_STEPS)
        costs[seating.barred(unit, partners)] = _NEVER
        if among is not None:
            costs[~np.isin(start + np.arange(len(costs)), among)] = _NEVER
        partner = self._best_partner(unit, partners, costs, weights.wishes)
        if partner is None:
            return False
        seating.swap(unit, partner)
        self._keep_if_best()
        return True

    def _best_partner(
        self, unit: int, partners: slice, other_costs: Numbers, wish_weight: int
    ) -> int | None:
        """Adds the wishes to the other costs. None if no swap then has a cost below 0.

        The quick figure is wrong for two units that are linked, so a leader of that kind is worked
        out exactly, and must then lead again.
        """
        wishes = self._seating.wishes
        has_wishes = bool(wish_weight and wishes.wishes)
        costs = other_costs
        if has_wishes:
            costs = other_costs + self._seating.wish_changes(unit, partners) * wish_weight
        corrected = set()
        while True:
            leader = int(costs.argmin())
            if costs[leader] >= 0:
                return None
            partner: int = partners.start + leader
            if not has_wishes or leader in corrected or not wishes.are_linked(unit, partner):
                return partner
            corrected.add(leader)
            costs[leader] = other_costs[leader] + wishes.change(unit, partner) * wish_weight

    def _keep_if_best(self) -> None:
        if self.is_even and len(self._seating.wishes.unmet) > self._best_cost.unmet_wishes:
            return  # it cannot be, and the whole cost takes longer to work out
        cost = self._cost()
        if cost < self._best_cost:
            self.best = self._seating.real_seats()
            self._best_cost = cost

    def even_out(self) -> None:
        """Wander among equally even splits, until one is as even as can be or none gets better."""
        self._return_to_best()
        count = len(self._movable)
        patience = min(40 * count, 2_000 + 3 * count)  # all wasted if no even split exists
        idle_steps = 0
        while not self.is_even and idle_steps < patience:
            checkpoint()
            before = self._best_cost.unevenness
            self.step(self._pick(self._movable), _ONLY_SPREAD, _EVENING_HEAT)
            if self._best_cost.unevenness == before:
                idle_steps += 1
            else:
                idle_steps = 0

    def befriend(self) -> None:
        """Mostly move those who lack a friend, or their friends."""
        self._return_to_best()
        if not self._puzzle.wishes:
            return
        count = len(self._movable)
        # A small split can afford 100 steps a unit, a large one 40, and the largest fewer.
        steps = min(100 * count, max(10_000, 40 * count), 400_000)
        for turn in range(steps):
            progress = turn / steps
            if turn % _STEPS_BETWEEN_CHECKS == 0:
                checkpoint(None, progress)
            unit = self._pick(self._movable)
            if self._seating.wishes.unmet and self._random() < _FOCUS:
                unit = self._press_an_unmet_wish()
            if turn % (2 * count) == 0:
                self._fade_wish_weights()
            # The spread may give way to a wish at first, and grows to four wishes at the end.
            spread = int(_WISH * (1 + 3 * progress * progress * progress * progress))
            heat = int(_ONE_DEVIATION * (_FIRST_HEAT - _COOLING * progress))
            self.step(unit, _Weights(spread, wishes=1, balance=1), heat)

    def _press_an_unmet_wish(self) -> int:
        """Raise the weight of one, and return a unit whose move could meet it."""
        wishes = self._seating.wishes
        number = self._pick(sorted(wishes.unmet))
        wishes.reweigh(number, wishes.weights[number] + _WISH_RAISE)
        wisher, friends = wishes.wishes[number]
        return wisher if self._random() < 0.5 else self._pick(friends)

    def _fade_wish_weights(self) -> None:
        """Each loses a tenth of what it gained, so that old dead ends are forgotten."""
        wishes = self._seating.wishes
        for number, weight in enumerate(wishes.weights):
            wishes.reweigh(number, (9 * weight + _WISH) // 10)

    def settle(self) -> None:
        """Take every swap that helps. With steps to spare, shake the teams up and go again."""
        self._return_to_best()
        count = len(self._movable)
        if not count:
            return
        sweeps = max(4, min(80, 8_000 // count))  # about 8,000 steps; more even the means further
        for sweep in range(sweeps):
            has_helped = False
            for turn, unit in enumerate(self._movable):
                if turn % _STEPS_BETWEEN_CHECKS == 0:
                    checkpoint(None, (sweep + turn / count) / sweeps)
                has_helped |= self.step(unit, _IN_ORDER)
            if not any(self._best_cost):
                return
            if not has_helped:
                for _ in range(_SHAKES):
                    self.step(self._pick(self._movable), _IN_ORDER, _SHAKING_HEAT)

    def run_all_phases(self) -> None:
        self.even_out()
        self.befriend()
        self.settle()


def _searched(puzzle: Puzzle, seats: Numbers, is_fixed: Numbers, seed: str) -> _Search:
    search = _Search(puzzle, seats, is_fixed, seed)
    search.run_all_phases()
    return search


def improve(puzzle: Puzzle, seats: Numbers, is_fixed: Numbers, seed: str) -> Numbers:
    """The best seats found from these, which keep the firm rules. The fixed units stay."""
    return _searched(puzzle, seats, is_fixed, seed).best


def find_split(puzzle: Puzzle, seats: Numbers, seed: str) -> Numbers:
    """Begins from any seats that keep the firm rules."""
    if not puzzle.wishes:
        return improve(puzzle, seats, puzzle.is_pinned, seed)
    has_many_wishes = 4 * len(puzzle.wishes) > len(seats)
    is_hard = has_many_wishes and puzzle.teams >= _MANY_TEAMS
    if is_hard and len(seats) * puzzle.teams <= _MOST_LEANINGS:
        return exchanged(Aims(puzzle), _from_leanings(puzzle, seed), seed)
    return _best_of_tries(puzzle, seats, seed)


def _best_of_tries(puzzle: Puzzle, seats: Numbers, seed: str) -> Numbers:
    """Friends leave so little freedom that a seed may miss an aim by bad luck."""
    aims = Aims(puzzle)
    tries = min(_MOST_TRIES, _UNITS_IN_ALL_TRIES // len(seats))
    found = []
    for own_seed in [seed, *(f"{seed} {number}" for number in range(1, tries))]:
        swapped = improve(puzzle, seats, puzzle.is_pinned, own_seed)
        found.append(exchanged(aims, swapped, own_seed))
        if not any(aims.miss(found[-1])):
            break
    return min(found, key=lambda one: (aims.miss(one), Sums(puzzle.balance, one, aims.teams).cost))


def _from_leanings(puzzle: Puzzle, seed: str) -> Numbers:
    """Evening out would part friends, so it is left until it proves to be needed."""
    seats = firm_start(puzzle, leaned_seats(puzzle, seed))
    assert seats is not None
    # So little freedom is left that it all goes to the means, and none to the deviations.
    means_only = replace(puzzle, balance=puzzle.balance_of_means)
    search = _Search(means_only, seats, puzzle.is_pinned, seed)
    search.befriend()
    search.settle()
    if not search.is_even:
        search.run_all_phases()
    return search.best


def least_harmful(puzzle: Puzzle, seats: Numbers, earlier: Numbers, seed: str) -> Numbers:
    """Whoever was moved only to make room may be spared, if a teammate suits the move better."""
    search = _Search(puzzle, seats, puzzle.is_pinned, seed)
    for unit in np.flatnonzero(seats != earlier).tolist():
        stayed = np.flatnonzero((search.best == earlier) & (earlier == earlier[unit]))
        search.step(unit, _IN_ORDER, among=stayed)
    return search.best
