"""The weights of a standing's scores, and their trials."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil

import numpy as np
import polars as pl

from core.base.cache import Cache
from core.exact.ratio import Ratio
from core.frames.findings import FindingsLog
from core.margins.copied_frame import CopiedFrame, CopyScorer
from core.margins.copies import Copies
from core.margins.outcomes import NONE
from core.margins.routes import deciding_scores
from core.margins.trials import Trials, Work
from core.rules.model import Part, Score
from core.standings.evaluate import groups_of
from core.standings.result import Result
from core.standings.scope import Scope
from core.standings.score_values import rounded_as, weighted_sums
from core.standings.standing import Standing

WEIGHT_STEPS = 100
"""A step is the sum of a score's weights divided by this, and a weight moves at most so many."""


@dataclass(frozen=True, eq=False)
class Weight:
    """One part of a score with `weights`, as it is written."""

    score: Score
    position: int

    @property
    def part(self) -> Part:
        return self.score.weights[self.position]

    @property
    def step(self) -> Fraction:
        return sum((part.weight for part in self.score.weights), Fraction(0)) / WEIGHT_STEPS

    def value(self, steps: int) -> Fraction:
        return self.part.weight + steps * self.step


def weights_of(standing: Standing) -> list[Weight]:
    unknown = standing.of_unknown_effect
    scores = [score for score in standing.all_rules.top.scores if score.name not in unknown]
    return [Weight(score, position) for score in scores for position in range(len(score.weights))]


def furthest_weight_trials(standing: Standing, weights: Sequence[Weight]) -> Trials:
    """The longest move down and up of each weight on which the outcome may depend."""
    deciding = {score.path for score in deciding_scores(standing)}
    numbers = []
    steps = []
    for number, weight in enumerate(weights):
        if weight.score.path in deciding and weight.step:
            while_above_zero = max(0, ceil(weight.part.weight / weight.step) - 1)
            numbers += [number, number]
            steps += [-while_above_zero, WEIGHT_STEPS]
    trials = Trials(
        np.full(len(numbers), NONE), np.array(numbers, np.int64), np.array(steps, np.int64)
    )
    return trials[trials.steps != 0]


def _scorer_type(weights: Sequence[Weight], trials: Trials) -> type[CopyScorer]:
    """A scorer for a frame with a copy for each of these trials."""

    class Reweighing(CopyScorer):
        def score(self, scores: Iterable[Score]) -> None:
            for score in scores:
                super().score([score])
                numbers = [n for n, weight in enumerate(weights) if weight.score.path == score.path]
                if np.isin(trials.columns, numbers).any():
                    value = self._reweighed(score, numbers)
                    self.scope = replace(
                        self.scope, scores={**self.scope.scores, score.name: value}
                    )

        def _reweighed(self, score: Score, numbers: Sequence[int]) -> Ratio:
            """Both sums of a weighted mean are linear in a weight, so its change is added on."""
            frame = self.scope.frame
            assert isinstance(frame, CopiedFrame)
            values = [self.number(part.of, self.scope.present) for part in score.weights]
            points, total = weighted_sums(score.weights, values)
            for number, part, value in zip(numbers, score.weights, values, strict=True):
                by_copy = pl.Series(np.where(trials.columns == number, trials.steps, 0))
                steps = Ratio.integers(by_copy.gather(frame.copies))
                one_step = replace(part, weight=weights[number].step)
                more_points, more_weight = weighted_sums([one_step], [value])
                points += steps * more_points
                total += steps * more_weight
            return rounded_as(score, points / total)

    return Reweighing


class WeightCopies(Copies):
    """Each copy has one other weight."""

    def __init__(self, result: Result, weights: Sequence[Weight], work: Work) -> None:
        super().__init__(result, work, is_group_enough=False)
        self._weights = weights

    def _scorer(self, scope: Scope, trials: Trials, log: FindingsLog, cache: Cache) -> CopyScorer:
        scorer_type = _scorer_type(self._weights, trials)
        groups = groups_of(scope, log, cache, scorer_type)
        return scorer_type(replace(scope, groups=groups), log, cache)

    def effects(self, trials: Trials) -> pl.DataFrame:
        """A weight mostly changes the outcome within a few steps, so it pays as it goes."""
        self._work.spend(int(self.cost(trials.indices).sum()))
        return super().effects(trials)
