"""Marks answers by a key. Python sees each column's distinct spellings, and never its rows."""

import operator
from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from fractions import Fraction
from functools import partial, reduce

import polars as pl

from core.base import arrays
from core.base.cache import Cache
from core.base.messages import Message, excerpt, msg
from core.base.parallel import map_in_parallel
from core.base.problems import ProblemLog
from core.base.progress import checkpoint
from core.exact.ratio import Ratio
from core.frames.derived import DerivedFrame
from core.frames.frame import Frame
from core.frames.roster import Roster
from core.rules.answer_key import FOR_EVERYONE, Question, Version
from core.rules.model import Rules, Score
from core.standings.answer_cells import answer_cells
from core.standings.score_values import rounded_as
from core.standings.sheet_versions import versions_sat
from core.values.answers import Entry, plain_answer

_MOST_COMPARED = 4
"""For up to this many spellings, comparing a column with each is quicker than hashing it."""

_Award = tuple[Fraction, pl.Series]
"""Marks, and who gets them."""


class Verdict(Enum):
    """What an answer is by its key, whether or not the question counts."""

    RIGHT = auto()
    WRONG = auto()
    BLANK = auto()


class Marker:
    """Judges the answers to one question."""

    def __init__(self, question: Question, rules: Rules) -> None:
        key = question.key if question.has_key else ""
        self.entry = Entry(
            key,
            question.also,
            rules.decimal_mark,
            key_mark=question.meaning.decimal_mark,
            is_ordered=question.meaning.order == "matters",
        )
        self._blanks = {plain_answer(mark) for mark in rules.blank_marks}

    def verdict(self, cell: object) -> Verdict:
        """A mark for a blank, such as a dash, is right where it is the key."""
        answer = "" if cell is None else plain_answer(str(cell))
        if not answer:
            return Verdict.BLANK
        if self.entry.accepts(answer):
            return Verdict.RIGHT
        return Verdict.BLANK if answer in self._blanks else Verdict.WRONG


def _tables_of(frame: Frame, column: str) -> pl.Series:
    """For each entrant, the position of the table that gives them this column."""
    if isinstance(frame, DerivedFrame):
        return _tables_of(frame.source, column).gather(frame.first)
    assert isinstance(frame, Roster)
    source = frame.sources[column]
    by_source_row = arrays.join(
        arrays.repeat(position, len(table), pl.UInt32)
        for position, table in enumerate(frame.tables)
    )
    return arrays.take(by_source_row, source.pick).fill_null(source.holders[0])


def sitters(frame: Frame, version: Version) -> pl.Series:
    """True for those who sat this version."""
    has_sat = arrays.flags(True, len(frame))
    if version.tables:
        has_sat = _tables_of(frame, version.questions[0].column).is_in(version.tables)
    if version.column:
        has_sat = has_sat & versions_sat(frame, version.column).eq_missing(version.cell)
    return has_sat


def _caution(
    question: Question, entry: Entry, right: Iterable[object], given: set[str]
) -> Message | None:
    """What to say if the answers show that the key may not mean what it is taken to."""
    if question.key == FOR_EVERYONE and FOR_EVERYONE in given:
        return msg(
            "the key * gives everyone the marks for “{name}”, though * is also an answer there. "
            "If it is the right one, write it as \\*.",
            name=excerpt(question.column),
        )
    if question.counts != "usual":
        return None
    guessed = sorted(str(cell) for cell in right if entry.is_guess(plain_answer(str(cell)), given))
    if not guessed:
        return None
    return msg(
        "“{answer}” counts as right for “{name}”, as the key “{key}” is read as several answers. "
        "If it is one, put \\ before its bar or comma.",
        answer=excerpt(guessed[0]),
        name=excerpt(question.column),
        key=excerpt(question.key),
    )


def _holds_any(cells: pl.Series, spellings: Sequence[object]) -> pl.Series:
    if len(spellings) > _MOST_COMPARED:
        return cells.is_in(spellings).fill_null(False)
    return reduce(operator.or_, map(cells.eq_missing, spellings))


def _mark_column(
    rules: Rules, answered: tuple[Question, pl.Series]
) -> tuple[list[_Award], Message | None]:
    """What one question awards, and what to warn of.

    Any answer earns the marks for a wrong one, and a right one earns the difference too.
    """
    question, cells = answered
    marker = Marker(question, rules)
    distinct = cells.unique().drop_nulls().to_list()
    spellings: dict[Verdict, list[object]] = defaultdict(list)
    for cell in distinct:
        spellings[marker.verdict(cell)].append(cell)
    given = {plain_answer(str(cell)) for cell in distinct}
    caution = _caution(question, marker.entry, spellings[Verdict.RIGHT], given)
    if question.counts != "usual":
        return [], caution
    awards = [(question.wrong, cells.is_not_null())]
    if blanks := spellings[Verdict.BLANK]:
        awards.append((-question.wrong, _holds_any(cells, blanks)))
    if right := spellings[Verdict.RIGHT]:
        awards.append((question.right - question.wrong, _holds_any(cells, right)))
    return [(marks, mask.rechunk()) for marks, mask in awards if marks], caution


def _marked(
    columns: Sequence[pl.Series], version: Version, rules: Rules
) -> tuple[Ratio, list[Message]]:
    """Everyone's marks as if they had sat this version, and what to warn of.

    The awards of the same marks are counted together, and multiplied only once.
    """
    counts: dict[Fraction, pl.Series] = {}
    cautions = []
    answered = zip(version.questions, columns, strict=True)
    for awards, caution in map_in_parallel(partial(_mark_column, rules), answered):
        checkpoint()
        if caution:
            cautions.append(caution)
        for marks, mask in awards:
            count = mask.cast(pl.UInt16)
            counts[marks] = counts[marks] + count if marks in counts else count
    for_everyone = sum(each.right for each in version.questions if each.counts == "everyone")
    total = Ratio.constant(for_everyone).stretched(len(columns[0]))
    for marks, count in counts.items():
        total = total + Ratio.integers(count.cast(pl.Int64)) * Ratio.constant(marks)
    return total, cautions


def marks_by_key(frame: Frame, score: Score, rules: Rules, log: ProblemLog, cache: Cache) -> Ratio:
    """Each entrant's total, rounded to the score's decimals."""
    assert score.answer_key
    total = None
    for version in score.answer_key.versions:
        columns = [
            answer_cells(frame, question.column, rules.decimal_mark)
            for question in version.questions
        ]
        settings = ("marks by key", version, rules.blank_marks, rules.decimal_mark)
        marks, cautions = cache.get(settings, columns, partial(_marked, columns, version, rules))
        log.warnings += [rules.problem((*score.path, "answers"), text) for text in cautions]
        total = marks if total is None else marks.where(sitters(frame, version), total)
    assert total is not None
    return rounded_as(score, total)
