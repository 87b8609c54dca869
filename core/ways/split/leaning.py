"""A start in which nearly everyone has a friend, found by belief propagation.

Swaps alone leave about one in twenty without a friend in a large year, as whoever moves strands
those who named them. Here nobody is placed at first. Each unit *leans* towards every team, and in
each round tells the wishes that concern it, which answer with where they would have it go. Full or
lopsided teams push back. Habit grows until the leanings are seats.

Only adding, multiplying and dividing are used, and matrix products only of whole numbers, so that
every processor gets the same figures.
"""

import random

import numpy as np

from core.allocation.solving import Numbers
from core.base.progress import checkpoint
from core.ways.split.puzzle import DEVIATION, Puzzle

_MOST_FRIENDS = 4
_MOST_ROUNDS = 2_000
_SETTLED_ROUNDS = 120
_UNMET = 1e-5
"""How likely a split with one more unmet wish is, beside one without."""
_LISTENING, _YIELDING = 0.5, 0.3
"""How much of each new answer, and of each new push, is taken. More would never settle."""
_SIZE_SLACK, _SPREAD_SLACK, _MEAN_SLACK = 0.02, 0.15, 0.05
"""The variance that a team's size, counts and sums may have."""
_FINE = 1024
_STEP = 32


def _exp(values: Numbers) -> Numbers:
    """Near enough to e to the power of values that are at most 0."""
    found: Numbers = np.maximum(1 + values / 64, 0.4)
    for _ in range(6):
        found *= found
    return found


def _shares(values: Numbers) -> Numbers:
    found: Numbers = values / values.sum(axis=-1, keepdims=True)
    return found


class _Answers:
    """What each wish would have its own unit do, and each of its friends."""

    def __init__(self, puzzle: Puzzle) -> None:
        count, width = len(puzzle.units), min(_MOST_FRIENDS, max(len(f) for _, f in puzzle.wishes))
        rows = [[own, *friends, *[count] * width][: width + 1] for own, friends in puzzle.wishes]
        self._units = np.array(rows).T
        self._is_real = (self._units[1:, :, None] < count).astype(np.float32)
        self._answers = np.ones((*self._units.shape, puzzle.teams), np.float32)
        # Answers to one unit are multiplied in layers, each with at most one for any unit.
        targets, self._layers = self._units.ravel(), []
        left = np.flatnonzero(targets < count)
        while len(left):
            units, first = np.unique(targets[left], return_index=True)
            self._layers.append((units, left[first]))
            left = np.delete(left, first)

    def weigh(self, leanings: Numbers) -> None:
        flat = self._answers.reshape(-1, leanings.shape[1])
        for units, places in self._layers:
            leanings[units] *= flat[places]

    def listen(self, leanings: Numbers) -> None:
        told = _shares(leanings.take(self._units, axis=0, mode="clip") / self._answers)
        away = 1 - told[1:] * self._is_real * np.float32(1 - _UNMET)
        alone = away.prod(axis=0)
        needed = told[0] * alone / away
        needed += np.maximum(1 - needed.sum(axis=2, keepdims=True), _UNMET)
        self._answers *= 1 - _LISTENING
        self._answers[0] += _LISTENING * (1 + _UNMET - alone)
        self._answers[1:] += needed * (_LISTENING / needed.max(axis=2, keepdims=True))


class _Pushback:
    """What the teams' sizes, categories and means would have each unit do."""

    def __init__(self, puzzle: Puzzle) -> None:
        sizes, scores = puzzle.sizes[:, None], puzzle.balance[:, ::2] / DEVIATION
        usual = puzzle.spread.sum(axis=0) / sizes.sum()
        columns = np.hstack([sizes, puzzle.spread - sizes * usual, scores])
        self._values = np.rint(columns * _STEP)
        self._squares = self._values * self._values
        self._due = self._values.sum(axis=0) / puzzle.teams
        slack = [_SIZE_SLACK] + [_SPREAD_SLACK] * len(usual) + [_MEAN_SLACK] * scores.shape[1]
        self._slack = np.array(slack) * _STEP**2

        self._rivals = [np.array(holders) for holders in puzzle.apart.values()]

    def against(self, leanings: Numbers) -> Numbers:
        whole = np.rint(leanings * _FINE).astype(float)
        excess = whole.T @ self._values / _FINE - self._due
        give = np.rint(whole * (1 - leanings)).T @ self._squares / _FINE + self._slack

        scale = 2.0**24
        found: Numbers = self._values @ np.rint(excess / give * scale).T
        found -= self._squares @ np.rint(scale / give).T * (leanings - 0.5)
        found /= scale
        for holders in self._rivals:
            found[holders] += 8 * (leanings[holders].sum(axis=0) - leanings[holders])
        return found


def leaned_seats(puzzle: Puzzle, seed: str) -> Numbers:
    """They keep the firm rules only roughly."""
    draw, shape = random.Random(seed).random, (len(puzzle.units), puzzle.teams)
    habits = np.array([draw() / 10 for _ in range(shape[0] * shape[1])]).reshape(shape)
    for unit, team in puzzle.pins.items():
        habits[unit, team] = 1_000
    answers, pushback, pushes = _Answers(puzzle), _Pushback(puzzle), np.zeros(shape)
    settled = 0
    for _ in range(_MOST_ROUNDS):
        pull = habits - pushes
        weights = _exp(pull - pull.max(axis=1, keepdims=True))
        answers.weigh(weights)
        leanings = (_shares(weights + 1e-300) + 1e-12).astype(np.float32)
        answers.listen(leanings)
        pushes += _YIELDING * (pushback.against(leanings) - pushes)
        sureness = float(leanings.max(axis=1).mean())
        checkpoint(None, sureness)
        # Habit grows slowest while the teams take shape.
        is_shapeless, is_settled = sureness < 1.5 / puzzle.teams + 0.02, sureness > 0.95
        habits += (0.15 if is_shapeless else 0.02 if is_settled else 0.007) * leanings
        if (settled := settled + is_settled) > _SETTLED_ROUNDS:
            break
    found: Numbers = leanings.argmax(axis=1)
    return found
