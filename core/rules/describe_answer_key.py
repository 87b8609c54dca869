"""A score by an answer key, in plain words. The key itself is never among them."""

from collections.abc import Iterator, Sequence

from core.base.messages import Message, Quote, excerpt, msg, msgn, quote, some_things
from core.base.roles import ColumnKey, Role
from core.exact.digits import fraction_text
from core.formulas.syntax import Range
from core.rules.answer_key import FOR_EVERYONE, TAKEN_OUT, AnswerKey, Marks, Version

_MOST_NAMED = 20
"""Questions that one sentence names. More would say which they are, and fill a page with it."""
_LONGEST_NAME = 40


def question_names(names: Sequence[str], most: int = _MOST_NAMED) -> list[object]:
    """A form's headers are whole questions, so they are cut short."""
    return some_things([excerpt(name, _LONGEST_NAME) for name in names[:most]], len(names))


def _marks_phrase(marks: Marks) -> object:
    numbers = sorted(set(marks)) if isinstance(marks, tuple) else [marks]
    if len(numbers) == 1:
        return fraction_text(numbers[0])
    return msg(
        "from {least} to {most}",
        least=fraction_text(min(numbers, default=0)),
        most=fraction_text(max(numbers, default=0)),
    )


def key_meaning(key: AnswerKey, score: ColumnKey) -> Message:
    """What follows “Marks” is…"""
    marks = msg(
        "{right} for a right answer, {wrong} for a wrong one and 0 for a blank",
        right=quote(_marks_phrase(key.right), score),
        wrong=quote(_marks_phrase(key.wrong), score),
    )
    if isinstance(key.answers[0].root, Range):
        return msg(
            "the marks for the questions {range} by an answer key: {marks}",
            range=quote(key.answers[0].source, score),
            marks=marks,
        )
    return msgn(
        "the marks for {n} question by an answer key: {marks}",
        "the marks for {n} questions by an answer key: {marks}",
        len(key.answers),
        marks=marks,
    )


def _changes(
    taken_out: list[str], for_everyone: list[str], widened: list[str], score: ColumnKey
) -> Iterator[Message]:
    def named(names: list[str]) -> Quote:
        return quote(question_names(names), score)

    if taken_out:
        yield msg("Taken out, and counted for nobody: {questions}.", questions=named(taken_out))
    if for_everyone:
        yield msg("Everyone gets the marks for: {questions}.", questions=named(for_everyone))
    if widened:
        yield msg("A further answer was accepted for: {questions}.", questions=named(widened))


def _changes_in(version: Version, score: ColumnKey) -> Iterator[Message]:
    questions = version.questions
    yield from _changes(
        [question.column for question in questions if question.counts == "out"],
        [question.column for question in questions if question.counts == "everyone"],
        [question.column for question in questions if question.also and question.counts == "usual"],
        score,
    )


def _changes_as_written(key: AnswerKey, score: ColumnKey) -> Iterator[Message]:
    """Without a roster, a question of the key is known only by its number."""
    entries = list(enumerate(key.key or (), 1))
    taken_out = [str(number) for number, entry in entries if entry == TAKEN_OUT]
    for_everyone = [str(number) for number, entry in entries if entry == FOR_EVERYONE]
    widened = []
    for amendment in key.amended:
        if amendment.counts == "out":
            taken_out.append(amendment.question.source)
        elif amendment.counts == "everyone":
            for_everyone.append(amendment.question.source)
        elif amendment.also:
            widened.append(amendment.question.source)
    yield from _changes(taken_out, for_everyone, widened, score)


def key_changes(key: AnswerKey, score_name: str) -> Iterator[Message]:
    """Which questions are not marked by their key alone."""
    score = (Role.SCORE, score_name)
    if not key.versions:
        yield from _changes_as_written(key, score)
    if len(key.versions) > 1:
        yield msg("Each version of the test is marked by its own key.")
    for version in key.versions:
        for text in _changes_in(version, score):
            if version.title:
                yield msg("In “{table}”: {text}", table=quote(version.title, score), text=text)
            else:
                yield text
