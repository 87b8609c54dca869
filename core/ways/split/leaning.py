"""A start in which nearly everyone has a friend, found by belief propagation with reinforcement.

Swaps alone leave about one in twenty without a friend in a large year, as whoever moves strands
those who named them. Here nobody is placed at first. Each unit has a *leaning* for every team: how
likely it is to end there. In each round:

1. Each wish sends a *message* to every unit that it concerns: for each team, how likely the wish is
   to be met if the unit goes there, given the others' leanings. This is belief propagation.
2. Teams that are on course to be too full or lopsided *push* units away.
3. Each unit's *bias* grows towards its present leanings. This reinforcement makes the leanings
   harden, until each unit is sure of one team (Braunstein and Zecchina, "Learning by Message
   Passing in Networks of Discrete Synapses", 2006).

Only adding, multiplying and dividing are used, and matrix products only of whole numbers, so that
every processor gets the same figures. A change to any constant changes the teams that a seed gives.
"""

import random

import numpy as np

from core.allocation.solving import Numbers
from core.base.progress import checkpoint
from core.ways.split.puzzle import DEVIATION, Puzzle

_MOST_FRIENDS = 4
"""Of each wish, only so many are heard. Every wish is padded to the longest, which costs time."""
_MOST_ROUNDS = 2_000
"""It ends a run that never settles, whose leanings are then taken as they are."""
_SETTLED_SURENESS = 0.95
_SETTLED_ROUNDS = 120
"""The run ends after so many rounds at that sureness. More give the last units time to decide."""
_UNMET = 1e-5
"""How likely a split with one more unmet wish is, beside one without. Less puts friends further
ahead of equal teams."""
_MESSAGE_RATE = 0.5
_PUSH_RATE = 0.3
"""The damping: how much of each new message, and of each new push, is taken. More is quicker, until
the leanings swing to and fro and never settle."""
_SIZE_SLACK = 0.02
_SPREAD_SLACK = 0.15
_MEAN_SLACK = 0.05
"""The variance that a team's size, counts and sums may have. Less slack makes the teams more alike
in that, and leaves less freedom for friends."""
_RIVAL_PUSH = 8
"""How hard a unit is pushed from a team by a rival who is sure to be there. What it fails to keep
apart, `firm_start` must move, which may part friends."""
_PIN_BIAS = 1_000
"""So large that nothing outweighs it."""
_FAST_GROWTH = 0.15
_SLOW_GROWTH = 0.007
_SETTLED_GROWTH = 0.02
"""How much bias a round adds before the teams take shape, while they do, and after. Slower growth
meets more wishes, and takes more rounds."""
_LEANING_STEPS = 1024
_VALUE_STEPS = 32
_PUSH_STEPS = 2.0**24
"""Leanings, values and pushes are made whole in these steps before a matrix product. Finer steps
are more exact, until a sum passes 2**53 and processors round it differently."""


def _exp(values: Numbers) -> Numbers:
    """Near enough to e to the power of values that are at most 0: (1 + x/64) to the 64th.

    The true function differs between processors. The floor keeps the base above 0.
    """
    powers: Numbers = np.maximum(1 + values / 64, 0.4)
    for _ in range(6):
        powers *= powers
    return powers


def _shares(values: Numbers) -> Numbers:
    """Scaled so that they add up to 1 over the teams."""
    shares: Numbers = values / values.sum(axis=-1, keepdims=True)
    return shares


class _Messages:
    """What each wish would have its wisher do, and each of the friends.

    The tables go by role, wish and team. Role 0 is the wisher, and the rest are the friends.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        nobody = len(puzzle.units)
        width = min(_MOST_FRIENDS, max(len(friends) for _, friends in puzzle.wishes))
        padding = [nobody] * width
        rows = [[wisher, *friends, *padding][: width + 1] for wisher, friends in puzzle.wishes]
        self._units = np.array(rows).T
        self._is_friend = (self._units[1:, :, None] < nobody).astype(np.float32)
        self._messages = np.ones((*self._units.shape, puzzle.teams), np.float32)
        self._layers = _layers(self._units.ravel(), nobody)

    def multiply_into(self, weights: Numbers) -> None:
        """Multiply each unit's weights by all the messages to it."""
        messages = self._messages.reshape(-1, weights.shape[1])
        for units, positions in self._layers:
            weights[units] *= messages[positions]

    def update(self, leanings: Numbers) -> None:
        # A wish must not hear its own message back, so that is divided out.
        heard = _shares(leanings.take(self._units, axis=0, mode="clip") / self._messages)
        friend_is_away = 1 - heard[1:] * self._is_friend * np.float32(1 - _UNMET)
        all_are_away = friend_is_away.prod(axis=0)
        # A friend is needed in a team if the wisher is there, and the other friends are not.
        is_met = heard[0] * all_are_away / friend_is_away
        is_met += np.maximum(1 - is_met.sum(axis=2, keepdims=True), _UNMET)  # met without them
        self._messages *= 1 - _MESSAGE_RATE
        self._messages[0] += _MESSAGE_RATE * (1 + _UNMET - all_are_away)
        self._messages[1:] += is_met * (_MESSAGE_RATE / is_met.max(axis=2, keepdims=True))


def _layers(receivers: Numbers, nobody: int) -> list[tuple[Numbers, Numbers]]:
    """Sorts messages into layers, each with its units and the positions of their messages.

    A layer has at most one message for any unit, so that it can be multiplied in at once.
    """
    layers = []
    remaining = np.flatnonzero(receivers < nobody)
    while len(remaining):
        units, firsts = np.unique(receivers[remaining], return_index=True)
        layers.append((units, remaining[firsts]))
        remaining = np.delete(remaining, firsts)
    return layers


class _Pushback:
    """What the teams' sizes, categories and means would have each unit do.

    Each is a sum over many units, so it is taken to be normally distributed.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        sizes = puzzle.sizes[:, None]
        scores = puzzle.balance_of_means / DEVIATION
        usual_shares = puzzle.spread.sum(axis=0) / sizes.sum()
        columns = np.hstack([sizes, puzzle.spread - sizes * usual_shares, scores])
        self._values = np.rint(columns * _VALUE_STEPS)
        self._squares = self._values * self._values
        self._fair_sums = self._values.sum(axis=0) / puzzle.teams
        slack = [_SIZE_SLACK]
        slack += [_SPREAD_SLACK] * len(usual_shares)
        slack += [_MEAN_SLACK] * scores.shape[1]
        self._slack = np.array(slack) * _VALUE_STEPS**2
        self._rivals = [np.array(holders) for holders in puzzle.apart.values()]

    def against(self, leanings: Numbers) -> Numbers:
        """By unit and team: the push, as the logarithm of how much less likely it makes a seat."""
        steps = np.rint(leanings * _LEANING_STEPS).astype(float)
        excess = steps.T @ self._values / _LEANING_STEPS - self._fair_sums
        variance = np.rint(steps * (1 - leanings)).T @ self._squares / _LEANING_STEPS + self._slack
        pushes: Numbers = self._values @ np.rint(excess / variance * _PUSH_STEPS).T
        # The excess counts the unit's own leaning, which must not push it.
        pushes -= self._squares @ np.rint(_PUSH_STEPS / variance).T * (leanings - 0.5)
        pushes /= _PUSH_STEPS
        for holders in self._rivals:
            pushes[holders] += _RIVAL_PUSH * (leanings[holders].sum(axis=0) - leanings[holders])
        return pushes


def _first_biases(puzzle: Puzzle, seed: str) -> Numbers:
    """Slight and random, as the teams are all alike until something tells them apart."""
    draw = random.Random(seed).random
    draws = [draw() / 10 for _ in range(len(puzzle.units) * puzzle.teams)]
    biases = np.array(draws).reshape(len(puzzle.units), puzzle.teams)
    for unit, team in puzzle.pins.items():
        biases[unit, team] = _PIN_BIAS
    return biases


def _growth(sureness: float, teams: int) -> float:
    is_hardly_above_chance = sureness < 1.5 / teams + 0.02
    if is_hardly_above_chance:
        return _FAST_GROWTH
    if sureness > _SETTLED_SURENESS:
        return _SETTLED_GROWTH
    return _SLOW_GROWTH


def leaned_seats(puzzle: Puzzle, seed: str) -> Numbers:
    """Each unit's likeliest team. These keep the firm rules only roughly."""
    biases = _first_biases(puzzle, seed)
    messages = _Messages(puzzle)
    pushback = _Pushback(puzzle)
    pushes = np.zeros(biases.shape)
    settled_rounds = 0
    for _ in range(_MOST_ROUNDS):
        pulls = biases - pushes
        weights = _exp(pulls - pulls.max(axis=1, keepdims=True))
        messages.multiply_into(weights)
        leanings = (_shares(weights + 1e-300) + 1e-12).astype(np.float32)  # none may be 0
        messages.update(leanings)
        pushes += _PUSH_RATE * (pushback.against(leanings) - pushes)
        sureness = float(leanings.max(axis=1).mean())
        checkpoint(None, sureness)
        biases += _growth(sureness, puzzle.teams) * leanings
        if sureness > _SETTLED_SURENESS:
            settled_rounds += 1
        if settled_rounds > _SETTLED_ROUNDS:
            break
    seats: Numbers = leanings.argmax(axis=1)
    return seats
