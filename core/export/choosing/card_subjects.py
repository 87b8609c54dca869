"""Which columns are a report card's subjects, and which scores go with each."""

import re

from core.base.names import fold
from core.base.purposes import Purpose
from core.base.roles import ColumnKey, Role
from core.export.choosing.care import answer_columns
from core.frames.frame import Frame
from core.readers.purposes import grades, reports
from core.readers.purposes.headers import Hint, says_question
from core.standings.standing import Standing


def _subject(name: str) -> str:
    """Folded: "maths", for "Maths mark T1"."""
    return fold(reports.subject_of(reports.split_term(name)[0]))


def _has_grades(frame: Frame, name: str) -> bool:
    """A bare "Grade" is of no subject, and letters under "Q1" are answers."""
    guess = frame.guesses[name]
    if guess.purpose is not Purpose.OTHER or guess.is_corrected:
        return False
    if guess.hint not in (Hint.NONE, Hint.LEVEL) or not grades.are_grades(guess.sample):
        return False
    if frame.is_looked_up(name):
        return False
    is_bare_grade = reports.says_grade_of(_subject(name), "")
    says_otherwise = grades.says_sorting(name) or says_question(name)
    return not (is_bare_grade or says_otherwise or reports.says_attendance(name))


def _is_aspect(name: str, subjects: set[str]) -> bool:
    """Whether it is such as "Art effort", where Art is a subject."""
    rests = reports.subjects_in(reports.split_term(name)[0])
    return any(grades.says_aspect(rests[subject]) for subject in subjects.intersection(rests))


def graded_subjects(standing: Standing) -> set[str]:
    """The subjects that are graded in letters or words, which no purpose tells from other texts."""
    frame = standing.frame
    graded = {name for name in frame.columns if _has_grades(frame, name)}
    graded -= answer_columns(standing.with_sources()[-1])
    graded -= {name for _, name in standing.groups.keys}
    subjects = set(map(_subject, [*frame.columns_for(Purpose.MARK), *graded]))
    return {name for name in graded if not _is_aspect(name, subjects)}


def known_subjects(standing: Standing) -> set[ColumnKey]:
    """A card has these even if no rule reads them. Other unread numbers could be anything."""
    frame = standing.frame
    chosen = [name for name in frame.columns_for(Purpose.MARK) if frame.guesses[name].is_corrected]
    return {(Role.CELL, name) for name in (*chosen, *graded_subjects(standing))}


def _is_named_in(column: str, score: str) -> bool:
    """As a whole word, so that "Total" is not named after a column called "a"."""
    subject = re.escape(_subject(column))
    return bool(re.search(rf"(?<![^\W_]){subject}(?![^\W_가-힣])", fold(score)))


def marks_behind_scores(standing: Standing) -> dict[ColumnKey, set[ColumnKey]]:
    """For each score such as "Art grade", which is named after all that it reads, those columns."""
    plan = standing.plan
    behind = {}
    for score in standing.rules.scores:
        names = {name for node in plan.nodes_of(score) for name in plan.columns_behind(node)}
        if names and all(_is_named_in(name, score.name) for name in names):
            behind[Role.SCORE, score.name] = {(Role.CELL, name) for name in names}
    return behind
