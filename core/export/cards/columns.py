"""Gives each published column its place on a report card, by what the column is for."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from core.base.messages import msg, tr
from core.base.names import fold
from core.base.purposes import Purpose
from core.base.roles import BAND, RANK, TEAM, ColumnKey, Role
from core.explain.quoting import columns_read
from core.export.choosing.card_subjects import graded_subjects
from core.export.publication import PublishedColumn
from core.formulas import syntax as fx
from core.frames.frame import Frame
from core.frames.roster import Roster
from core.project.publish_options import Figure
from core.readers.purposes import reports
from core.readers.purposes.headers import Hint
from core.rules.model import Score
from core.standings.standing import Standing
from core.values.kinds import Kind


@dataclass
class Marking:
    """One subject in one term: its mark, and the columns that are about that mark alone."""

    subject: str
    term: str
    mark: PublishedColumn | None
    """None if only its grade or its rank is published."""
    grade: PublishedColumn | None
    rank: PublishedColumn | None
    details: dict[str, PublishedColumn] = field(default_factory=dict)
    """Such as the effort, by their titles."""
    comments: list[tuple[str, PublishedColumn]] = field(default_factory=list)
    """Each after the term that it names, or ''."""

    @property
    def columns(self) -> list[PublishedColumn]:
        """Those of its mark, grade and rank that are published."""
        return list(filter(None, [self.mark, self.grade, self.rank]))

    def has_row(self, wanted: Collection[Figure]) -> bool:
        has_grade = self.grade and "grade" in wanted
        has_rank = self.rank and "rank" in wanted
        return bool(self.mark or has_grade or has_rank)


def is_attendance(frame: Frame, name: str) -> bool:
    """A note about absences is a comment, and what the user calls a mark is a subject."""
    guess = frame.guesses[name]
    is_guessed_mark = guess.purpose is Purpose.MARK and not guess.is_corrected
    return (is_guessed_mark or guess.purpose is Purpose.OTHER) and reports.says_attendance(name)


def _has_a_later_term(roster: Roster, name: str) -> bool:
    """As "History" has in "History spring", if that came with a later file."""
    last = max(roster.sources[name].holders, default=0)
    for other, source in roster.sources.items():
        if min(source.holders, default=0) > last and fold(name) in fold(other):
            subject, term = reports.split_term(other)
            if term and fold(subject) == fold(name):
                return True
    return False


def _subject_and_term(frame: Frame, name: str) -> tuple[str, str]:
    """The term is in the column's name, or is the name of the only sheet or file that has it."""
    subject, term = reports.split_term(name)
    if term or not isinstance(frame, Roster) or name not in frame.sources:
        return subject, term
    source = frame.sources[name]
    if len(source.holders) == 1:
        [position] = source.holders
        table = frame.tables[position]
        cells = source.parts[position]
        if cells and reports.says_term(table.sheet or table.stem):
            return cells.header, table.sheet or table.stem
    return subject, tr("Earlier") if _has_a_later_term(frame, name) else ""


def _is_average(score: Score, standing: Standing) -> bool:
    """Whether it is a weighted average, or the plain mean of some columns."""
    if score.formula is None:
        return bool(score.weights)
    node = standing.plan.nodes[score.formula]
    if fx.is_call_of(node, "round", "rounddown", "roundup"):
        node = node.children[0]
    are_columns = all(isinstance(part, fx.ColumnRef) for part in node.children)
    return fx.is_call_of(node, "mean") and are_columns


class CardColumns:
    """The columns of one standing's cards, part by part. The name and the outcome are in none."""

    def __init__(
        self,
        standing: Standing,
        columns: Sequence[PublishedColumn],
        class_name: str,
        wanted: Collection[Figure],
    ) -> None:
        self._standing = standing
        self._frame = standing.frame
        self._class_name = class_name
        self._wanted = wanted
        self._published = {column.key: column for column in columns}
        self._graded = graded_subjects(standing)
        self._markings: dict[ColumnKey, Marking] = {}
        self.about: list[PublishedColumn] = []
        """Who the entrant is, such as their class."""
        self.figures: list[PublishedColumn] = []
        self.attendance: list[PublishedColumn] = []
        self.comments: list[PublishedColumn] = []
        self._grades: dict[ColumnKey, PublishedColumn] = {}
        self._ranks: dict[ColumnKey, PublishedColumn] = {}
        self._find_grades_and_ranks()
        self._find_subjects()
        self._has_terms = self._find_terms()
        self._rows = self._rows_by_subject()
        placed = {column.key for marking in self.markings for column in marking.columns}
        placed.update([RANK, BAND, TEAM])
        for column in columns:
            if column.key not in placed:
                self._place(column)

    @property
    def markings(self) -> list[Marking]:
        return list(self._markings.values())

    def _is_subject(self, name: str) -> bool:
        frame = self._frame
        guess = frame.guesses[name]
        if name in (frame.key, self._class_name) or is_attendance(frame, name):
            return False
        if (Role.CELL, name) in self._standing.groups.keys:
            return False
        if name in self._graded:
            return True
        if frame.is_looked_up(name) and not guess.is_corrected:
            return False
        if guess.is_corrected or guess.hint is Hint.NO_MARK:
            return guess.purpose is Purpose.MARK
        is_counted = name in self._standing.columns and frame.kind(name) is Kind.NUMBER
        return guess.purpose is Purpose.MARK or (guess.purpose is Purpose.OTHER and is_counted)

    def _mark_keys(self) -> list[ColumnKey]:
        """Published or not. A total that the sheet has beside its subjects is none of them."""
        names = list(filter(self._is_subject, self._frame.columns))
        parts = [name for name in names if self._frame.guesses[name].hint is not Hint.TOTAL]
        quizzes = [score.name for score in self._standing.rules.scores if score.answer_key]
        cells = [(Role.CELL, name) for name in parts or names]
        return cells + [(Role.SCORE, name) for name in quizzes]

    def _read_by(self, score: Score) -> set[ColumnKey]:
        formulas = [score.formula] if score.formula else [key.formula for key in score.rank_by]
        nodes = self._standing.plan.nodes
        return {key for formula in formulas for key in columns_read(nodes[formula])}

    def _find_grades_and_ranks(self) -> None:
        """The first of each that is published, by the one column that it is worked out from."""
        for score in self._standing.rules.scores:
            column = self._published.get((Role.SCORE, score.name))
            read = self._read_by(score)
            if column is None or len(read) != 1:
                continue
            role, name = read.pop()
            if score.name in self._standing.text_scores:
                if reports.says_grade_of(score.name, name):
                    self._grades.setdefault((role, name), column)
            elif score.rank_by and not (score.follows_order or score.among):
                self._ranks.setdefault((role, name), column)

    def _marking(self, key: ColumnKey, subject: str, term: str = "") -> Marking:
        mark = self._published.get(key)
        return Marking(subject, term, mark, self._grades.get(key), self._ranks.get(key))

    def _find_subjects(self) -> None:
        """An unticked mark's name is used only if its grade or its rank says it anyway."""
        for role, name in self._mark_keys():
            marking = self._marking((role, name), name)
            if not marking.columns:
                continue
            published_name = marking.columns[0].name
            if fold(name) not in fold(published_name):
                marking.subject = published_name
            self._markings[role, name] = marking

    def _find_terms(self) -> bool:
        """Terms count only if some subject has two, so that "Final exam" stays a subject."""
        split = [_subject_and_term(self._frame, marking.subject) for marking in self.markings]
        places = {(fold(subject), fold(term)) for subject, term in split}
        subjects = [subject for subject, term in places if term]
        has_terms = len(set(subjects)) < len(subjects) and len(places) == len(split)
        if has_terms:
            for marking, (subject, term) in zip(self.markings, split, strict=True):
                marking.subject = subject
                marking.term = term
        self._shorten_subjects()
        return has_terms

    def _shorten_subjects(self) -> None:
        """Call "Maths mark" just "Maths", unless two subjects would then be called the same."""
        names = {marking.subject for marking in self.markings}
        if len({fold(reports.subject_of(name)) for name in names}) == len(set(map(fold, names))):
            for marking in self.markings:
                marking.subject = reports.subject_of(marking.subject)

    def _rows_by_subject(self) -> dict[str, list[Marking]]:
        """The markings that are in the table, by their folded subjects."""
        rows: dict[str, list[Marking]] = {}
        for marking in self.markings:
            if marking.has_row(self._wanted):
                rows.setdefault(fold(marking.subject), []).append(marking)
        return rows

    def _without_term(self, name: str) -> tuple[str, str]:
        """The name and the term, if the card has terms."""
        return _subject_and_term(self._frame, name) if self._has_terms else (name, "")

    def _marking_named_in(self, name: str) -> tuple[Marking, str] | None:
        """The marking that a column such as "Art effort" is about, and the rest of its name.

        The longest subject that fits counts. With no term named, it is the last term's.
        """
        rest, term = self._without_term(name)
        titles = reports.subjects_in(rest)
        for subject in sorted(titles, key=len, reverse=True):
            for marking in reversed(self._rows.get(subject, [])):
                if not term or fold(term) == fold(marking.term):
                    return marking, titles[subject]
        return None

    def _with_term(self, column: PublishedColumn) -> PublishedColumn:
        """Titled with its term, which only its sheet or its file may have said."""
        name, term = self._without_term(column.name)
        if not term:
            return column
        return replace(column, title=msg("{name} ({term})", name=name, term=term))

    def _place(self, column: PublishedColumn) -> None:
        if column.role is Role.CELL:
            self._place_cells(column)
        elif column.role is Role.ROW:
            self.about.append(column)
        elif column.role is Role.SCORE and column.name in self._standing.text_scores:
            self._place_text_score(column)
        elif column.role is Role.SCORE and reports.says_attendance(column.name):
            self.attendance.append(column)
        elif marking := self._over_the_terms(column):
            self._markings[column.key] = marking
        else:
            self.figures.append(column)

    def _place_text_score(self, column: PublishedColumn) -> None:
        marking, title = self._marking_named_in(column.name) or (None, "")
        is_a_grade = reports.says_grade_of(title, "")  # which has its own column and tick
        if marking and title not in marking.details and not is_a_grade:
            marking.details[title] = column
        else:
            self.figures.append(column)

    def _place_cells(self, column: PublishedColumn) -> None:
        purpose = self._frame.purpose(column.name)
        marking, title = self._marking_named_in(column.name) or (None, "")
        if purpose is Purpose.COMMENT and marking:
            _, term = self._without_term(column.name)
            marking.comments.append((term, column))
        elif purpose is Purpose.COMMENT:
            self.comments.append(self._with_term(column))
        elif is_attendance(self._frame, column.name):
            self.attendance.append(self._with_term(column))
        elif marking and purpose is Purpose.OTHER and title not in marking.details:
            marking.details[title] = column
        elif purpose is Purpose.MARK and self._is_subject(column.name):
            self.figures.append(column)
        else:
            self.about.append(column)

    def _subject_behind(self, score: Score) -> str:
        """The subject, if the score reads several of its marks and nothing else; else ''."""
        plan = self._standing.plan
        names = {name for node in plan.nodes_of(score) for name in plan.columns_behind(node)}
        read = [self._markings.get((Role.CELL, name)) for name in names]
        subjects = {marking.subject if marking else "" for marking in read}
        return subjects.pop() if len(read) > 1 and len(subjects) == 1 else ""

    def _over_the_terms(self, column: PublishedColumn) -> Marking | None:
        """A number that is worked out from one subject's terms stands beside them.

        It must be their average, or be named after the subject. Any other keeps its own name.
        """
        is_number = column.role is Role.SCORE and column.name in self._standing.scores
        if not (self._has_terms and is_number):
            return None
        score = self._standing.score_named(column.name)
        subject = self._subject_behind(score)
        if score.rank_by or not subject:
            return None
        term = reports.subjects_in(column.name).get(fold(subject))
        if term is None:
            if fold(column.name) != fold(subject) and not _is_average(score, self._standing):
                return None
            term = tr("Overall")
        for marking in self.markings:
            if (fold(marking.subject), fold(marking.term)) == (fold(subject), fold(term)):
                return None
        return self._marking(column.key, subject, term)
