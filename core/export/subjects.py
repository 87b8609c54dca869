"""The table on a report card: a row for each subject, with its mark, grade, rank and mean."""

import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING

import polars as pl

from core.base import arrays
from core.base.messages import tr
from core.base.progress import checkpoint
from core.base.roles import ColumnKey, Role
from core.exact.digits import fraction_text
from core.exact.ratio import Ratio
from core.exact.several import Grouped
from core.explain.quoting import columns_read
from core.export.privacy import AllowList
from core.export.publication import PublishedColumn
from core.export.small_groups import FEWEST_IN_FIGURE
from core.formulas.syntax import ColumnRef
from core.frames.frame import Typed
from core.project.publish_options import Figure
from core.rules.model import Score
from core.rules.parts import out_of_text
from core.standings.standing import Standing
from core.values.kinds import Kind
from core.values.text import Categories

if TYPE_CHECKING:
    from core.rules.answer_key import AnswerKey


def figure_titles() -> dict[Figure, str]:
    return {
        "out_of": tr("Out of"),
        "grade": tr("Grade"),
        "rank": tr("Rank"),
        "mean": tr("Class mean"),
    }


@dataclass(frozen=True)
class _Subject:
    """A column of marks or a quiz's score, with the scores that are about it alone."""

    mark: PublishedColumn
    out_of: str | pl.Series
    """A quiz has a text for each entrant, as its versions may differ."""
    grade: ColumnKey | None
    rank: ColumnKey | None
    means: dict[int, str]
    """By the number of the class. A class that is too small has none."""

    def out_of_for(self, index: int) -> str:
        return self.out_of if isinstance(self.out_of, str) else self.out_of[index]

    def has(self, figure: Figure) -> bool:
        out_of = len(self.out_of)
        given = {"out_of": out_of, "grade": self.grade, "rank": self.rank, "mean": self.means}
        return bool(given[figure])


class SubjectTable:
    """Finds the subjects among a standing's published columns, and gives each entrant's table."""

    def __init__(
        self,
        standing: Standing,
        columns: Sequence[PublishedColumn],
        allowed: AllowList,
        wanted: frozenset[Figure],
        class_column: str,
    ) -> None:
        """The means go by `class_column`. If there is none, they go by the standing's groups."""
        self._standing = standing
        self._wanted = wanted
        self._class_column = class_column
        self._scores = [
            score for score in standing.rules.scores if (Role.SCORE, score.name) in allowed.columns
        ]
        self._quizzes = {
            (Role.SCORE, score.name): score.answer_key for score in self._scores if score.answer_key
        }
        self._classes = self._class_of_each()
        self._subjects = [self._subject(column) for column in columns if self._is_mark(column)]
        self._figures = [figure for figure in figure_titles() if self._is_shown(figure)]

    @property
    def column_keys(self) -> set[ColumnKey]:
        """The columns that belong to a subject, which the rest of the card leaves out."""
        keys: set[ColumnKey] = set()
        for subject in self._subjects:
            keys.update(filter(None, [subject.mark.key, subject.grade, subject.rank]))
        return keys

    def rows(self, index: int, cells: Mapping[ColumnKey, str]) -> list[tuple[str, ...]]:
        """The titles, and then a row for each subject. `cells` are this entrant's."""
        if not self._subjects:
            return []
        rows = [self._titles()]
        for subject in self._subjects:
            figures = {
                "out_of": subject.out_of_for(index),
                "grade": cells.get(subject.grade, "") if subject.grade else "",
                "rank": cells.get(subject.rank, "") if subject.rank else "",
                "mean": subject.means.get(self._classes[index], ""),
            }
            texts = [cells[subject.mark.key], *(figures[name] for name in self._figures)]
            rows.append((subject.mark.title.local(), *(text or "–" for text in texts)))
        return rows

    def _titles(self) -> tuple[str, ...]:
        titles = figure_titles()
        if not (self._class_column in self._standing.frame.columns or self._standing.groups.keys):
            titles["mean"] = tr("Mean of all")
        return tr("Subject"), tr("Mark"), *(titles[name] for name in self._figures)

    def _is_mark(self, column: PublishedColumn) -> bool:
        standing = self._standing
        frame = self._standing.frame
        if column.key in self._quizzes:
            return True
        if column.role is not Role.CELL or column.name not in standing.columns:
            return False
        if column.name in (frame.key, self._class_column) or column.key in standing.groups.keys:
            return False
        return frame.kind(column.name) is Kind.NUMBER

    def _is_shown(self, figure: Figure) -> bool:
        return figure in self._wanted and any(subject.has(figure) for subject in self._subjects)

    def _subject(self, mark: PublishedColumn) -> _Subject:
        scores = [score for score in self._scores if self._columns_read_by(score) == {mark.key}]
        grades = [score for score in scores if score.name in self._standing.text_scores]
        ranks = [score for score in scores if score.rank_by and not score.follows_order]
        quiz = self._quizzes.get(mark.key)
        return _Subject(
            mark,
            out_of=self._out_of_quiz(quiz) if quiz else self._out_of(mark.name),
            grade=_key_of_first(grades),
            rank=_key_of_first(ranks),
            means=self._class_means(mark),
        )

    def _columns_read_by(self, score: Score) -> set[ColumnKey]:
        formulas = [score.formula] if score.formula else [key.formula for key in score.rank_by]
        nodes = self._standing.plan.nodes
        return {key for formula in formulas for key in columns_read(nodes[formula])}

    def _out_of(self, name: str) -> str:
        """What the last weighted average takes the mark out of, or else the column's maximum."""
        parts = [part for score in self._scores for part in score.weights]
        for part in reversed(parts):
            node = self._standing.plan.nodes[part.of]
            if isinstance(node, ColumnRef) and node.name == name:
                return out_of_text(part)
        frame = self._standing.frame
        most = frame.maximum(name)
        if most is None:
            return ""
        if frame.typed[name].is_percent and most in (1, 100):
            return "100%"
        return fraction_text(most)

    def _out_of_quiz(self, quiz: "AnswerKey") -> pl.Series:
        """The marks of the questions that count, in the version that each entrant sat."""
        from core.standings.marking import sitters

        frame = self._standing.frame
        texts = arrays.repeat("", len(frame), pl.String)
        for version in quiz.versions:
            maximum = arrays.repeat(fraction_text(version.maximum), len(frame), pl.String)
            texts = maximum.zip_with(sitters(frame, version), texts)
        return texts

    def _class_of_each(self) -> pl.Series:
        """A number for each entrant's class. Those with none are a class too."""
        frame = self._standing.frame
        if self._class_column in frame.columns:
            classes = Categories.of(frame.text(self._class_column))
            return classes.codes.fill_null(len(classes.values))
        return self._standing.groups.every(arrays.indices(len(frame)))

    def _class_means(self, mark: PublishedColumn) -> dict[int, str]:
        if "mean" not in self._wanted:
            return {}
        checkpoint()
        standing = self._standing
        class_count = arrays.extremes(self._classes)[1] + 1
        is_quiz = mark.key in self._quizzes
        values = standing.scores[mark.name] if is_quiz else standing.columns[mark.name]
        marks = Grouped(values.only(standing.ranked), self._classes, class_count)
        is_shown = marks.count().compare(operator.ge, Ratio.constant(FEWEST_IN_FIGURE))
        spell = _one_decimal if is_quiz else partial(_mean_text, standing.frame.typed[mark.name])
        return {
            number: spell(mean)
            for number, mean in enumerate(marks.mean().only(is_shown).fractions())
            if mean is not None
        }


def _key_of_first(scores: Sequence[Score]) -> ColumnKey | None:
    return (Role.SCORE, scores[0].name) if scores else None


def _mean_text(typed: Typed, mean: Fraction) -> str:
    if typed.type.spell:
        return typed.type.spell(round(mean, 2))
    if typed.is_percent:
        return f"{_one_decimal(100 * mean)}%"
    return _one_decimal(mean)


def _one_decimal(value: Fraction) -> str:
    text: str = Ratio.constant(value).text(1, padded=True)[0]
    return text
