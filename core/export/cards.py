"""Makes report cards from the columns that were chosen."""

import operator
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

import polars as pl

from core.base import arrays
from core.base.messages import tr
from core.base.progress import checkpoint
from core.base.roles import BAND, RANK, TEAM, ColumnKey, Role
from core.base.sorting import sort_rows
from core.exact.digits import fraction_text
from core.exact.ratio import Ratio
from core.exact.several import Grouped
from core.explain.explanation import sections
from core.explain.outcome import seat_words
from core.explain.placing import rank_sentence
from core.explain.quoting import columns_read
from core.explain.values import Person, Sentence
from core.export.care import roster_under
from core.export.privacy import AllowList
from core.export.publication import PublishedColumn, Slip, text_rows
from core.export.small_groups import FEWEST_IN_FIGURE, SmallGroups, Withheld
from core.formulas.syntax import ColumnRef
from core.frames.frame import Typed
from core.project.publish_options import Figure, PublishOptions
from core.rules.parts import out_of_text
from core.standings.standing import Standing
from core.values.kinds import Kind
from core.values.text import Categories


def figure_titles() -> dict[Figure, str]:
    return {
        "out_of": tr("Out of"),
        "grade": tr("Grade"),
        "rank": tr("Rank"),
        "mean": tr("Class mean"),
    }


@dataclass(frozen=True)
class _Subject:
    """A column of marks, with the scores that are about it alone."""

    mark: PublishedColumn
    out_of: str
    grade: ColumnKey | None
    rank: ColumnKey | None


class Cards:
    """The cards of one standing."""

    def __init__(
        self,
        standing: Standing,
        options: PublishOptions,
        columns: Sequence[PublishedColumn],
        allowed: AllowList,
    ) -> None:
        """`allowed` holds no name and no key: in a sentence, one could be someone else's."""
        self._standing, self._options = standing, options
        self._columns, self._allowed = columns, allowed
        frame = standing.frame
        column_id = options.layout.class_column
        self._class_column = roster_under(standing).names_by_column_id.get(column_id, "")
        unmarked = {
            (Role.CELL, frame.key),
            (Role.CELL, self._class_column),
            *standing.groups.keys,
        }
        self._subjects = [
            self._subject(column)
            for column in columns
            if column.role is Role.CELL and column.key not in unmarked
            if column.name in standing.columns and frame.kind(column.name) is Kind.NUMBER
        ]
        self._classes = self._class_of_each()
        self._means = [self._class_means(one.mark.name) for one in self._subjects]
        has = {
            "out_of": any(one.out_of for one in self._subjects),
            "grade": any(one.grade for one in self._subjects),
            "rank": any(one.rank for one in self._subjects),
            "mean": any(self._means),
        }
        self._figures = [
            name for name in figure_titles() if has[name] and name in options.layout.figures
        ]

    def _subject(self, mark: PublishedColumn) -> _Subject:
        standing, nodes = self._standing, self._standing.plan.nodes
        grade, rank, most = None, None, self._maximum(mark.name)
        for score in standing.rules.scores:
            key = (Role.SCORE, score.name)
            for part in score.weights if key in self._allowed.columns else ():
                node = nodes[part.of]
                if isinstance(node, ColumnRef) and node.name == mark.name:
                    most = out_of_text(part)
            formulas = [score.formula] if score.formula else [k.formula for k in score.rank_by]
            read = set[ColumnKey]().union(*(columns_read(nodes[one]) for one in formulas))
            if read == {mark.key} and key in self._allowed.columns:
                grade = grade or (key if score.name in standing.text_scores else None)
                rank = rank or (key if score.rank_by else None)
        return _Subject(mark, most, grade, rank)

    def _maximum(self, name: str) -> str:
        frame = self._standing.frame
        most = frame.maximum(name)
        if most is None:
            return ""
        if frame.typed[name].is_percent and most in (1, 100):
            return "100%"
        return fraction_text(most)

    def _class_of_each(self) -> pl.Series:
        """A number for each entrant's class. Those with none are a class too."""
        standing, name = self._standing, self._class_column
        if name in standing.frame.columns:
            classes = Categories.of(standing.frame.text(name))
            return classes.codes.fill_null(len(classes.values))
        return standing.groups.every(arrays.indices(len(standing.frame)))

    def _class_means(self, name: str) -> dict[int, str]:
        if "mean" not in self._options.layout.figures:
            return {}
        checkpoint()
        standing, size = self._standing, arrays.extremes(self._classes)[1] + 1
        marks = Grouped(standing.columns[name].only(standing.ranked), self._classes, size)
        is_shown = marks.count().compare(operator.ge, Ratio.constant(FEWEST_IN_FIGURE))
        typed = standing.frame.typed[name]
        return {
            one: _mean_text(typed, mean)
            for one, mean in enumerate(marks.mean().only(is_shown).fractions())
            if mean is not None
        }

    def _table(self, index: int, cells: dict[ColumnKey | None, str]) -> list[tuple[str, ...]]:
        titles = figure_titles()
        if not (self._class_column in self._standing.frame.columns or self._standing.groups.keys):
            titles["mean"] = tr("Mean of all")
        rows = [(tr("Subject"), tr("Mark"), *(titles[name] for name in self._figures))]
        for subject, means in zip(self._subjects, self._means, strict=True):
            figures = {
                "out_of": subject.out_of,
                "grade": cells.get(subject.grade, ""),
                "rank": cells.get(subject.rank, ""),
                "mean": means.get(self._classes[index], ""),
            }
            texts = [cells[subject.mark.key], *(figures[name] for name in self._figures)]
            rows.append((subject.mark.title.local(), *(text or "–" for text in texts)))
        return rows if self._subjects else []

    def _outcome(self, person: Person, band: str) -> list[str]:
        standing, found = self._standing, []
        if RANK in self._allowed.columns and standing.rules.order:
            is_ranked = person.rank is not None
            found += (
                _permitted([rank_sentence(person)], self._allowed)
                if is_ranked
                else [tr("Not ranked.")]
            )
        if band:
            found.append(tr("Result: {band}.", band=band))
        if TEAM in self._allowed.columns and standing.allocation:
            found.append(seat_words(standing, person.rows)[0] + ".")
        return found

    def _working(self, index: int, withheld: Withheld) -> list[tuple[str, list[str]]]:
        scores = {(Role.SCORE, name) for name in withheld.workings}
        allowed = AllowList(self._allowed.columns - scores)
        topics = {role for role, _ in allowed.columns} if withheld.has_neighbours else set()
        parts = [
            (part.title.local(), _permitted(part.sentences, allowed))
            for part in sections(self._standing, index, with_names=False)
            if part.topic in topics or part.topic is Role.SCORE
        ]
        return [part for part in parts if part[1]]

    def _in_order(self, name_column: PublishedColumn, rows: pl.Series) -> pl.Series:
        """By class and name, as cards are handed out. With no class, as they are ranked."""
        key = (Role.CELL, self._class_column)
        by_class = next((column for column in self._columns if column.key == key), None)
        if by_class:
            keys = [by_class.sort_key(rows), name_column.sort_key(rows)]
            rows = rows.gather(sort_rows(keys, len(rows)))
        return rows[: self._options.most_rows]

    def slips(self, name_column: PublishedColumn, rows: pl.Series) -> Iterator[Slip]:
        rows, small_groups = self._in_order(name_column, rows), SmallGroups(self._standing)
        columns = [column for column in self._columns if column is not name_column]
        in_table = {key for one in self._subjects for key in (one.mark.key, one.grade, one.rank)}
        others = [c for c in columns if c.key not in in_table | {RANK, BAND, TEAM}]
        texts = text_rows([name_column, *columns], rows)
        for index, (name, *values) in zip(rows, texts, strict=True):
            checkpoint()
            cells: dict[ColumnKey | None, str] = {
                column.key: value for column, value in zip(columns, values, strict=True)
            }
            withheld = small_groups.withheld(index)
            shown = [c for c in others if c.role is Role.CELL or c.name not in withheld.figures]
            filled = [(c.role, (c.title.local(), cells[c.key])) for c in shown if cells[c.key]]
            yield Slip(
                row=index + 1,
                name=tr("No. {row}", row=name) if name_column.role is Role.ROW else name,
                about=[pair for role, pair in filled if role in (Role.CELL, Role.ROW)],
                subjects=self._table(index, cells),
                figures=[pair for role, pair in filled if role not in (Role.CELL, Role.ROW)],
                outcome=self._outcome(Person(self._standing, index), cells.get(BAND, "")),
                sections=self._working(index, withheld) if self._options.layout.has_working else [],
            )


def _permitted(sentences: Sequence[Sentence], allowed: AllowList) -> list[str]:
    """Each sentence in full, or else in brief, or else not at all."""
    texts = []
    for sentence in sentences:
        forms = [form for form in (sentence.text, sentence.brief) if form and allowed.allows(form)]
        texts += [form.local() for form in forms[:1]]
    return texts


def _mean_text(typed: Typed, mean: Fraction) -> str:
    if typed.type.spell:
        return typed.type.spell(round(mean, 2))
    if typed.is_percent:
        return f"{_one_decimal(100 * mean)}%"
    return _one_decimal(mean)


def _one_decimal(value: Fraction) -> str:
    text: str = Ratio.constant(value).text(1, padded=True)[0]
    return text
