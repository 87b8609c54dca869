"""Improves a split by swaps. Its effort is counted in steps, so any machine finds the same teams.

Each step takes one unit, and weighs its swap with every other at once. Noise in that weighing
gets the search out of dead ends.
"""

import math
import random
from dataclasses import dataclass, replace

import numpy as np

from core.allocation.solving import Numbers
from core.base.progress import checkpoint
from core.ways.split.board import Board, Sums
from core.ways.split.firm import firm_start
from core.ways.split.leaning import leaned_seats
from core.ways.split.puzzle import DEVIATION, Puzzle

_WINDOW = 1_500
"""The most units that one step looks at."""
_NEVER = 2.0**60
_UNIT = DEVIATION**2
"""What it costs to put two teams' sums one deviation off."""
_WISH = 10 * _UNIT
_FEW_TEAMS = 10
_MOST_LEANINGS = 400_000
_MOST_TRIES = 4
_UNITS_IN_ALL_TRIES = 600
"""Only a small split is quick enough to be tried again."""


@dataclass(frozen=True)
class _Weights:
    spread: int
    wishes: int
    balance: int


_IN_ORDER = _Weights(2**44, 2**12, 1)
"""Each aim outweighs all that come after it."""


def _evenness(puzzle: Puzzle) -> int:
    """The least cost that the spread can have: no value differs by more than 1."""
    each, larger = np.divmod(puzzle.spread.sum(axis=0).astype(int), puzzle.teams)
    return int((larger * (each + 1) ** 2 + (puzzle.teams - larger) * each**2).sum())


class _Search:
    def __init__(self, puzzle: Puzzle, seats: Numbers, fixed: Numbers, seed: str) -> None:
        self._puzzle, self._fixed, self._even = puzzle, fixed, _evenness(puzzle)
        self._random = random.Random(seed).random  # the one method that Python keeps stable
        self._board = Board(puzzle, seats, fixed, _WISH)
        self._movable = np.flatnonzero(self._board.kinds > 0).tolist()
        self._units = np.arange(len(self._board.seats))
        draws = (self._random() or 0.5 for _ in range(4 * _WINDOW))
        self._noise = np.array([round(64 * math.log(-math.log(draw))) for draw in draws], float)
        self.best, self._least = seats, self._cost()

    def _cost(self) -> tuple[int, int, int]:
        board = self._board
        return board.spread.cost - self._even, len(board.wishes.unmet), board.balance.cost

    @property
    def is_even(self) -> bool:
        return not self._least[0]

    def shortfall(self) -> tuple[int, int, bool]:
        """Of the best seats: the unevenness, the unmet wishes, and whether means are far apart."""
        puzzle = self._puzzle
        loads = np.bincount(self.best, puzzle.sizes, puzzle.teams)
        sums = Sums(puzzle.balance[:, ::2], self.best, puzzle.teams).sums
        means = sums[loads > 0] / loads[loads > 0, None]
        are_far_apart = bool((np.ptp(means, axis=0) > DEVIATION / 10).any())
        return self._least[0], self._least[1], are_far_apart

    def _return_to_best(self) -> None:
        self._board = Board(self._puzzle, self.best, self._fixed, _WISH)
        self._movable = np.flatnonzero(self._board.kinds > 0).tolist()
        self._units = np.arange(len(self._board.seats))

    def _pick(self, items: list[int]) -> int:
        return items[int(self._random() * len(items))]

    def step(
        self, unit: int, weights: _Weights, heat: int = 0, among: Numbers | None = None
    ) -> bool:
        """Make a unit's best swap, if it seems to help."""
        board = self._board
        if not board.kinds[unit]:
            return False
        start = int(self._random() * max(0, len(self._units) - _WINDOW + 1))
        others = slice(start, start + _WINDOW)
        rest = board.balance.changes(unit, others) * weights.balance
        rest += board.spread.changes(unit, others) * weights.spread
        if heat:
            at = int(self._random() * 3 * _WINDOW)
            rest += self._noise[at : at + len(rest)] * (heat // 64)
        rest[board.barred(unit, others)] = _NEVER
        if among is not None:
            rest[~np.isin(self._units[others], among)] = _NEVER
        costs, checked = rest, set()
        if has_wishes := weights.wishes and board.wishes.wishes:
            costs = rest + board.wish_changes(unit, others, self._units) * weights.wishes
        while costs[at := int(costs.argmin())] < 0:
            if at in checked or not (has_wishes and board.wishes.are_linked(unit, start + at)):
                board.swap(unit, start + at)
                may_be_best = len(board.wishes.unmet) <= self._least[1] or self._least[0]
                if may_be_best and (cost := self._cost()) < self._least:
                    self.best, self._least = board.seats[: board.count].copy(), cost
                return True
            checked.add(at)
            costs[at] = rest[at] + board.wishes.change(unit, start + at) * weights.wishes
        return False

    def even_out(self) -> None:
        """Wander among equally even splits, until one is as even as can be or none gets better."""
        self._return_to_best()
        idle, patience = 0, min(40 * len(self._movable), 2_000 + 3 * len(self._movable))
        while self._least[0] and idle < patience:
            checkpoint()
            before = self._least[0]
            self.step(self._pick(self._movable), _Weights(1024, 0, 0), 128)
            idle = idle + 1 if self._least[0] == before else 0

    def befriend(self) -> None:
        """Mostly move those who lack a friend, or their friends. Their wishes gain weight."""
        self._return_to_best()
        wishes, count = self._board.wishes, len(self._movable)
        steps = min(100 * count, max(10_000, 40 * count), 400_000) if wishes.wishes else 0
        for turn in range(steps):
            share, unit = turn / steps, self._pick(self._movable)
            if turn % 500 == 0:
                checkpoint(None, share)
            if wishes.unmet and self._random() < 0.8:
                number = self._pick(sorted(wishes.unmet))
                own, friends = wishes.wishes[number]
                unit = own if self._random() < 0.5 else self._pick(list(friends))
                wishes.reweigh(number, wishes.weights[number] + _WISH // 100)
            for number, weight in enumerate(wishes.weights) if turn % (2 * count) == 0 else ():
                wishes.reweigh(number, (9 * weight + _WISH) // 10)
            spread = int(_WISH * (1 + 3 * share * share * share * share))
            self.step(unit, _Weights(spread, 1, 1), int(_UNIT * (0.5 - 0.3 * share)))

    def settle(self) -> None:
        """Take every swap that helps. With steps to spare, shake the teams up and go again."""
        self._return_to_best()
        count = len(self._movable)
        sweeps = max(4, min(80, 8_000 // max(count, 1)))
        for sweep in range(sweeps):
            helped = False
            for turn, unit in enumerate(self._movable):
                if turn % 500 == 0:
                    checkpoint(None, (sweep + turn / count) / sweeps)
                helped |= self.step(unit, _IN_ORDER)
            if not any(self._least):
                return
            for _ in range(3 if count and not helped else 0):
                self.step(self._pick(self._movable), _IN_ORDER, 2**30)


def _searched(puzzle: Puzzle, seats: Numbers, fixed: Numbers, seed: str) -> _Search:
    search = _Search(puzzle, seats, fixed, seed)
    search.even_out()
    search.befriend()
    search.settle()
    return search


def improve(puzzle: Puzzle, seats: Numbers, fixed: Numbers, seed: str) -> Numbers:
    """The best seats found from these, which keep the firm rules. The `fixed` units stay."""
    return _searched(puzzle, seats, fixed, seed).best


def _best_of_tries(puzzle: Puzzle, seats: Numbers, fixed: Numbers, seed: str) -> Numbers:
    """Friends leave so little freedom that about one seed in ten misses an aim by bad luck."""
    best = _searched(puzzle, seats, fixed, seed)
    tries = min(_MOST_TRIES, _UNITS_IN_ALL_TRIES // len(seats)) if puzzle.wishes else 1
    for number in range(1, tries):
        if not any(best.shortfall()):
            break
        other = _searched(puzzle, seats, fixed, f"{seed} {number}")
        best = min(best, other, key=_Search.shortfall)
    return best.best


def find_split(puzzle: Puzzle, seats: Numbers, seed: str) -> Numbers:
    """Begins from any seats that keep the firm rules."""
    fixed = np.isin(np.arange(len(seats)), list(puzzle.pins))
    is_hard = puzzle.teams >= _FEW_TEAMS and 4 * len(puzzle.wishes) > len(seats)
    if not is_hard or len(seats) * puzzle.teams > _MOST_LEANINGS:
        return _best_of_tries(puzzle, seats, fixed, seed)
    leaned = firm_start(puzzle, leaned_seats(puzzle, seed))
    assert leaned is not None
    # So little freedom is left that it all goes to the means, and none to the deviations.
    search = _Search(replace(puzzle, balance=puzzle.balance[:, ::2]), leaned, fixed, seed)
    search.befriend()
    search.settle()
    if not search.is_even:
        search.even_out()
        search.befriend()
        search.settle()
    return search.best


def least_harmful(puzzle: Puzzle, seats: Numbers, earlier: Numbers, seed: str) -> Numbers:
    """Whoever was moved only to make room may be spared, if a teammate suits the move better."""
    search = _Search(puzzle, seats, np.isin(np.arange(len(seats)), list(puzzle.pins)), seed)
    for unit in np.flatnonzero(seats != earlier).tolist():
        stayed = np.flatnonzero((search.best == earlier) & (earlier == earlier[unit]))
        search.step(unit, _IN_ORDER, among=stayed)
    return search.best
