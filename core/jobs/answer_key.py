"""Scores a quiz by an answer key, and ranks by that."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

import polars as pl

from core.base.messages import tr
from core.base.names import unused_name
from core.exact.digits import as_decimal
from core.frames.frame import Frame
from core.frames.roster import Roster
from core.jobs.choice_headers import question_in
from core.jobs.context import JobContext, context_of
from core.jobs.form_points import Marked, marked_by_form
from core.jobs.missing_marks import meaning_of, with_word_meaning
from core.jobs.naming import listed
from core.jobs.order import starting_total, without_unused_score
from core.jobs.rule_editor import RuleEditor
from core.project.model import Project
from core.readers.purposes import questions as guessing
from core.readers.purposes.headers import Hint
from core.rules.answer_key import Amendment, Marks, Meaning, Order, amended_value, marks_at
from core.rules.model import Score, StandingRules
from core.rules.parse_formulas import name_formula
from core.standings.answer_cells import answer_cells
from core.standings.answer_keys import key_in_sheets
from core.standings.result import Result
from core.values.answers import literal

_SEARCHED_ROWS = 2_000
"""The answers that are offered come from so many rows. More would find rarer ones, and be slow."""
_USUAL_RIGHT = Decimal(1)
_USUAL_WRONG = Decimal(0)
_DASH = "-"


@dataclass(frozen=True)
class Line:
    """One question, as the dialog has it."""

    column: str
    key: str
    """'' where each version of the test has its own."""
    right: Decimal = _USUAL_RIGHT
    wrong: Decimal = _USUAL_WRONG
    order: Order | None = None


@dataclass(frozen=True)
class Quiz:
    """A score by an answer key."""

    name: str
    lines: tuple[Line, ...]
    is_ranked_by: bool
    keeps_amendments: bool = True
    is_from_points: bool = False
    """Its key was worked out from the points that a form gave."""

    @property
    def columns(self) -> list[str]:
        return [line.column for line in self.lines]


def context_for(project: Project, result: Result, standing: StandingRules) -> JobContext:
    """A faulty key hides its standing. The roster's columns then stand in for that one's."""
    if standing.name in result.standings:
        return context_of(project, result, standing.name)
    return JobContext(project, replace(result.roster, name=standing.name), None)


def _keyed_columns(frame: Frame) -> list[str]:
    return frame.keyed_columns if isinstance(frame, Roster) else []


def suits(context: JobContext) -> bool:
    """A form of wishes has no right answers."""
    guesses = context.frame.guesses
    wishes = [name for name in guesses if guesses[name].hint is Hint.CHOICE]
    questions = [name for name in guesses if name not in wishes or not question_in(name).turn]
    is_a_quiz = guessing.is_a_quiz({name: guesses[name] for name in questions})
    return bool(_keyed_columns(context.frame)) or is_a_quiz


def is_set_up(context: JobContext) -> bool:
    return any(score.answer_key for score in context.rules.scores)


def _roster(context: JobContext) -> Frame:
    return context.standing.with_sources()[-1].frame if context.standing else context.frame


def sheet_key(context: JobContext, columns: Sequence[str]) -> tuple[str, ...] | None:
    """None if the test has versions with different keys."""
    return key_in_sheets(_roster(context), columns, context.project.rules.decimal_mark)


def answers_given(frame: Frame, column: str, decimal_mark: str | None = None) -> list[str]:
    """The commonest first."""
    cells = answer_cells(frame, column, decimal_mark)
    cells = cells.head(_SEARCHED_ROWS).drop_nulls().cast(pl.String)
    counts = cells.alias("answer").value_counts()
    return counts.sort("count", "answer", descending=[True, False])["answer"].to_list()


def keys_beside(frame: Frame, columns: Sequence[str]) -> dict[str, list[str]]:
    """The correct answers that Moodle or a scanner wrote beside each question."""
    beside = guessing.keys_beside(frame.columns, columns)
    return {question: answers_given(frame, column) for question, column in beside.items()}


def offered_columns(context: JobContext, quiz: Quiz) -> list[str]:
    """In the file's order, unless the quiz has another. A pasted key follows it."""
    frame = context.frame
    wanted = {*guessing.possible_questions(frame.guesses), *quiz.columns}
    wanted -= set(frame.name_columns) - set(quiz.columns)
    in_file_order = [name for name in frame.columns if name in wanted]
    counted = [name for name in quiz.columns if name in frame.columns]
    if counted == [name for name in in_file_order if name in counted]:
        return in_file_order
    return list(dict.fromkeys([*counted, *in_file_order]))


def left_out(frame: Frame, questions: Sequence[str]) -> list[str]:
    """The columns that could be questions and have an answer in the sheet's key, but are none."""
    possible = guessing.possible_questions(frame.guesses)
    return [name for name in _keyed_columns(frame) if name in possible and name not in questions]


def _likely_questions(frame: Frame, by_form: Mapping[str, Marked | None]) -> list[str]:
    """What the sheet's key leaves empty is none, nor is what a form gives no points for."""
    if keyed := _keyed_columns(frame):
        return [name for name in guessing.guess_questions(frame.guesses, keyed) if name in keyed]
    questions = guessing.guess_questions(frame.guesses)
    with_points = [
        name for name, marked in by_form.items() if marked and (marked.right or name in questions)
    ]
    return with_points or questions


def _with_points(line: Line, marked: Marked | None, takes_key: bool) -> Line:
    if marked is None:
        return line
    line = replace(line, right=marked.right or line.right, wrong=marked.wrong)
    return replace(line, key=marked.key, order=marked.order) if takes_key else line


def new(context: JobContext) -> Quiz:
    """The likely questions, with whatever the file says of their key and their marks."""
    frame = context.frame
    has_key_row = bool(_keyed_columns(frame))
    by_form = marked_by_form(frame, context.project.rules.decimal_mark)
    columns = _likely_questions(frame, by_form)
    key = dict(zip(columns, sheet_key(context, columns) or (), strict=False))
    for question, answers in keys_beside(frame, columns).items():
        if len(answers) == 1 and not has_key_row:
            key[question] = literal(answers[0])
    takes_key = not has_key_row and not any(key.values())
    lines = tuple(
        _with_points(Line(name, key.get(name, "")), by_form.get(name), takes_key)
        for name in columns
    )
    taken = {*frame.spellings, *(name.casefold() for name in context.score_names)}
    is_from_points = takes_key and any(line.key for line in lines)
    name = unused_name(tr("Marks"), taken)
    return Quiz(name, lines, is_ranked_by=True, is_from_points=is_from_points)


def _marks_at(marks: Marks, position: int, usual: Decimal) -> Decimal:
    """A list may be too short, which is what the dialog is then opened to mend."""
    if isinstance(marks, tuple) and position >= len(marks):
        return usual
    return as_decimal(marks_at(marks, position))


def _read(context: JobContext, score: Score) -> Quiz:
    written = score.answer_key
    assert written
    columns = context.names_in(written.answers)
    entries = sheet_key(context, columns) if written.key is None else written.key
    key = dict(zip(columns, entries or (), strict=False))
    orders = {
        context.spelling(amendment.question.source): amendment.meaning.order
        for amendment in written.amended
        if amendment.meaning.order and entries is not None
    }
    lines = []
    for position, name in enumerate(columns):
        right = _marks_at(written.right, position, _USUAL_RIGHT)
        wrong = _marks_at(written.wrong, position, _USUAL_WRONG)
        lines.append(Line(name, key.get(name, ""), right, wrong, orders.get(name)))
    order = context.rules.order
    is_ranked_by = bool(order) and context.name_in(order[0].formula) == score.name
    return Quiz(score.name, tuple(lines), is_ranked_by)


def read(context: JobContext) -> list[Quiz]:
    return [_read(context, score) for score in context.rules.scores if score.answer_key]


def _marks_value(marks: list[Decimal], usual: Decimal) -> object:
    if len(set(marks)) > 1:
        return marks
    return None if marks[0] == usual else marks[0]


def _keys(context: JobContext, quiz: Quiz) -> dict[str, object]:
    """The questions are listed, as a range would misplace the key if the file's columns moved.

    A key that is the sheet's own is not copied, so that a reload brings its corrections.
    """
    key = [line.key for line in quiz.lines]
    in_sheet = sheet_key(context, quiz.columns)
    return {
        "answers": listed(quiz.columns),
        "key": None if in_sheet in (None, tuple(key)) else key,
        "right": _marks_value([line.right for line in quiz.lines], _USUAL_RIGHT),
        "wrong": _marks_value([line.wrong for line in quiz.lines], _USUAL_WRONG),
    }


def _with_orders(
    context: JobContext, amended: Sequence[Amendment], before: Sequence[Line], quiz: Quiz
) -> list[Amendment]:
    """The amendments, with what the dialog says of order where that is not as it was."""
    old_orders = {line.column: line.order for line in before}
    changed = {
        line.column: line.order for line in quiz.lines if line.order != old_orders.get(line.column)
    }
    amendments = []
    for amendment in amended:
        if context.spelling(amendment.question.source) in changed:
            amendment = replace(amendment, meaning=replace(amendment.meaning, order=None))
        amendments.append(amendment)
    for column, order in changed.items():
        amendments.append(Amendment(name_formula(column, ()), (), "usual", Meaning(order), "", ()))
    return amendments


def _change(editor: RuleEditor, before: Quiz, quiz: Quiz) -> None:
    context = editor.context
    score = context.score(before.name)
    assert score and score.answer_key
    old = _keys(context, before)
    wanted = _keys(context, quiz)
    is_sound = context.standing is not None
    changes = {key: value for key, value in wanted.items() if value != old[key] or not is_sound}
    if "answers" in changes:
        changes = wanted
    amended = score.answer_key.amended
    kept = [each for each in amended if context.spelling(each.question.source) in quiz.columns]
    if not quiz.keeps_amendments:
        kept = [amendment.only_its_meaning() for amendment in kept]
    entries = amended_value(_with_orders(context, kept, before.lines, quiz))
    if entries != amended_value(amended):
        changes["amended"] = entries
    if changes:
        path = editor.score_path(before.name)
        editor.set_all({(*path, key): value for key, value in changes.items()})


def _with_dashes_as_blanks(project: Project, frame: Frame, quiz: Quiz) -> Project:
    columns = filter(guessing.has_dashes_for_blanks, quiz.columns)
    has_dashes = any((frame.text(name) == _DASH).any() for name in columns)
    if has_dashes and meaning_of(project.rules, _DASH) == "error":
        return with_word_meaning(_DASH, "skip", project)
    return project


def write(context: JobContext, before: Quiz | None, quiz: Quiz) -> Project:
    """`before` is the quiz to change, or None for a new one."""
    editor = RuleEditor(context)
    if before:
        _change(editor, before, quiz)
        name = editor.rename_score(before.name, quiz.name)
    else:
        keys = _keys(context, quiz)
        keys["amended"] = amended_value(_with_orders(context, (), (), quiz))
        keys = {key: value for key, value in keys.items() if value is not None}
        name = editor.add_score(quiz.name, keys)
    guessed = None
    if quiz.is_ranked_by and not (before and before.is_ranked_by):
        editor.rank_by(name, is_descending=True)
        guessed = starting_total(context) if context.project.are_rules_guessed else None
    project = without_unused_score(editor.finish(), guessed)
    return project if before else _with_dashes_as_blanks(project, context.frame, quiz)
