"""Has the engine work out one score at a time, from the rule's figures or from others."""

from collections.abc import Mapping
from dataclasses import replace

import polars as pl

from core.base.cache import Cache
from core.base.sorting import Key
from core.exact.ratio import Ratio
from core.formulas.function import function_of
from core.formulas.syntax import Stage, columns_in, scores_in, walk
from core.formulas.value import Value
from core.frames.findings import FindingsLog
from core.frames.roster import Roster
from core.project.model import Project
from core.rules.model import Score, SortKey
from core.standings.evaluate import scored_despite_faults
from core.standings.scoring import Scorer

Figures = Mapping[str, Value]
"""Scores, by their names."""


class Working:
    """A score that cannot be worked out for someone is blank for them."""

    def __init__(self, project: Project) -> None:
        self._cache = Cache()
        self.scope = scored_despite_faults(project, self._cache)
        assert isinstance(self.scope.frame, Roster)
        self.roster = self.scope.frame
        self.scores = self.scope.rules.scores
        self.exact: Figures = {**self.scope.scores, **self.scope.text_scores}

    def scores_read(self, score: Score) -> set[str]:
        return {name for node in self.scope.plan.nodes_of(score) for name in scores_in(node)}

    def numbers_read(self, score: Score) -> set[str]:
        """The roster's columns of numbers that it reads, unless it only groups by them."""
        nodes = self.scope.plan.nodes_of(replace(score, within=None))
        return {name for node in nodes for name in columns_in(node) if name in self.scope.columns}

    def looks_at_others(self, score: Score) -> bool:
        """Whether one candidate's figure depends on another's."""
        roots = self.scope.plan.nodes_of(score)
        functions = (function_of(node) for root in roots for node in walk(root))
        return bool(score.rank_by) or any(each and each.stage >= Stage.RANKED for each in functions)

    def _scorer(self, figures: Figures, passed_over: Mapping[str, pl.Series]) -> Scorer:
        columns = dict(self.scope.columns)
        for name, mask in passed_over.items():
            columns[name] = columns[name].only(~mask)
        scope = replace(
            self.scope,
            columns=columns,
            scores={name: each for name, each in figures.items() if isinstance(each, Ratio)},
            text_scores={
                name: each for name, each in figures.items() if not isinstance(each, Ratio)
            },
        )
        return Scorer(scope, FindingsLog(), self._cache)

    def work_out(
        self, score: Score, figures: Figures, passed_over: Mapping[str, pl.Series]
    ) -> Value:
        """`passed_over` has, by column, the marks that are to be left out."""
        is_as_ruled = all(figures[name] is self.exact[name] for name in self.scores_read(score))
        if is_as_ruled and not passed_over:
            return self.exact[score.name]
        scorer = self._scorer(figures, passed_over)
        scorer.score([score])
        if score.name in scorer.scope.text_scores:
            return scorer.scope.text_scores[score.name]
        return scorer.scope.scores[score.name]

    def key_values(
        self, key: SortKey, figures: Figures, passed_over: Mapping[str, pl.Series]
    ) -> list[Value]:
        return self._scorer(figures, passed_over).key_values(key, self.scope.present)

    def sort_keys(self, key: SortKey, values: list[Value]) -> list[Key]:
        return self._scorer({}, {}).sort_keys(key, values)
