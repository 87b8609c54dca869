"""What a report card sets beside a mark: what it is out of, and the mean of the class."""

import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

import polars as pl

from core.base import arrays
from core.base.messages import tr
from core.base.progress import checkpoint
from core.base.roles import Role
from core.exact.digits import fraction_text
from core.exact.ratio import Ratio
from core.exact.several import Grouped
from core.export.cards.ranks import rank_groups
from core.export.cards.small_groups import FEWEST_IN_FIGURE
from core.export.notation.decimal_mark import Figures
from core.export.privacy import AllowList
from core.export.publication import PublishedColumn
from core.formulas.syntax import ColumnRef
from core.rules.parts import out_of_text
from core.standings.standing import Standing
from core.values.percentages import are_percentages
from core.values.text import Categories

if TYPE_CHECKING:
    from core.rules.answer_key import AnswerKey

TextOf = Callable[[int], str]
"""Gives a text for an entrant's index."""


class SubjectFigures:
    """Works the figures out for each mark of one standing."""

    def __init__(self, standing: Standing, allowed: AllowList, class_name: str) -> None:
        """The means go by the column `class_name`, published or not, or else by the groups."""
        self._standing = standing
        self._frame = standing.frame
        self._allowed = allowed
        self._figures = Figures(standing)
        self._scores = [
            score for score in standing.rules.scores if (Role.SCORE, score.name) in allowed.columns
        ]
        self.has_classes = class_name in self._frame.columns or bool(standing.groups.keys)
        self._classes = self._class_of_each(class_name)

    def rank_title(self, ranks: Sequence[PublishedColumn]) -> str:
        """It says among whom these were taken, if that is the same for all, and may be told."""
        ways = {tuple(rank_groups(rank, self._standing).keys) for rank in ranks}
        if len(ways) != 1:
            return tr("Rank")
        [keys] = ways
        if not keys:
            return tr("Rank among all") if self.has_classes else tr("Rank")
        if self._allowed.columns.issuperset(keys):
            return tr("Rank in {group}", group=[name for _, name in keys])
        return tr("Rank")

    def out_of(self, mark: PublishedColumn) -> TextOf | None:
        if mark.role is Role.SCORE:
            quiz = self._standing.score_named(mark.name).answer_key
            return self._out_of_quiz(quiz).item if quiz else None
        text = self._figures.text(self._out_of_column(mark.name))
        return (lambda _: text) if text else None

    def _out_of_column(self, name: str) -> str:
        """What the last weighted average takes the mark out of, or else the column's maximum."""
        parts = [part for score in self._scores for part in score.weights]
        for part in reversed(parts):
            node = self._standing.plan.nodes[part.of]
            if isinstance(node, ColumnRef) and node.name == name:
                return out_of_text(part)
        most = self._frame.maximum(name)
        if most is None:
            return ""
        if self._is_percent(name) and most in (1, 100):
            return "100%"
        return fraction_text(most)

    def _out_of_quiz(self, quiz: "AnswerKey") -> pl.Series:
        """The marks of the questions that count, in the version that each entrant sat."""
        from core.standings.marking import sitters

        frame = self._frame
        texts = arrays.repeat("", len(frame), pl.String)
        for version in quiz.versions:
            most = self._figures.text(fraction_text(version.maximum))
            maximum = arrays.repeat(most, len(frame), pl.String)
            texts = maximum.zip_with(sitters(frame, version), texts)
        return texts

    def _is_percent(self, name: str) -> bool:
        if name in self._frame.typed:
            return self._frame.typed[name].is_percent
        return are_percentages(self._frame.columns[name])

    def _class_of_each(self, class_name: str) -> pl.Series:
        """A number for each entrant's class. Those with none are a class too."""
        if class_name in self._frame.columns:
            classes = Categories.of(self._frame.text(class_name))
            return classes.codes.fill_null(len(classes.values))
        return self._standing.groups.every(arrays.indices(len(self._frame)))

    def _values(self, mark: PublishedColumn) -> Ratio:
        if mark.role is Role.SCORE:
            return self._standing.scores[mark.name]
        if mark.name in self._standing.columns:
            return self._standing.columns[mark.name]
        return self._frame.lenient_numbers(mark.name).value

    def class_mean(self, mark: PublishedColumn) -> TextOf | None:
        """A class that is too small has none."""
        checkpoint()
        class_count = arrays.extremes(self._classes)[1] + 1
        ranked = self._values(mark).only(self._standing.ranked)
        marks = Grouped(ranked, self._classes, class_count)
        is_shown = marks.count().compare(operator.ge, Ratio.constant(FEWEST_IN_FIGURE))
        means = marks.mean().only(is_shown)
        texts = self._mean_texts(mark, means)
        if not any(texts):
            return None
        return lambda index: self._figures.text(texts[self._classes[index]] or "")

    def _mean_texts(self, mark: PublishedColumn, means: Ratio) -> list[str | None]:
        is_percent = mark.role is Role.SCORE and self._standing.score_named(mark.name).is_percent
        if mark.role is Role.CELL:
            typed = self._frame.typed.get(mark.name)
            if typed and typed.type.spell:
                return [_spelt(typed.type.spell, mean) for mean in means.fractions()]
            is_percent = self._is_percent(mark.name)
        if is_percent:
            return ((means * Ratio.constant(100)).text(1, padded=True) + "%").to_list()
        return means.text(1, padded=True).to_list()


def _spelt(spell: Callable[[Fraction], str], mean: Fraction | None) -> str | None:
    return None if mean is None else spell(round(mean, 2))
