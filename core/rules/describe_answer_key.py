"""A score by an answer key, in plain words. The key itself is never among them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from core.base.messages import Message, Quote, excerpt, msg, msgn, quote, some_things
from core.base.roles import ColumnKey, Role
from core.exact.digits import fraction_text
from core.formulas.syntax import Range
from core.rules.answer_key import (
    FOR_EVERYONE,
    TAKEN_OUT,
    Amendment,
    AnswerKey,
    Marks,
    Question,
    Version,
)

_MOST_NAMED = 20
"""Questions that one sentence names. More would say which they are, and fill a page with it."""
_LONGEST_LISTED = 20
_LONGEST_CUT = 40
_LONGEST_WHOLE = 500
"""Letters of a name that stands bare in a list, in quotes in a list, and in a line of its own."""


def is_short_name(name: str) -> bool:
    """Whether it can stand in a list as it is. A form's headers are whole questions, and cannot."""
    return len(name) <= _LONGEST_LISTED and "," not in name


def _in_quotes(name: str, width: int) -> Message:
    return msg("“{text}”", text=excerpt(name, width))


def question_names(names: Sequence[str], most: int = _MOST_NAMED) -> list[object]:
    """Long names are cut short, and set in quotes so that they do not run together."""
    named = names[:most]
    if all(map(is_short_name, named)):
        return some_things([excerpt(name) for name in named], len(names))
    return some_things([_in_quotes(name, _LONGEST_CUT) for name in named], len(names))


def _line_by_line(names: Sequence[str]) -> list[list[object]]:
    """Short names share a sentence. A long one is given in full, and has its own."""
    short = list(filter(is_short_name, names))
    lines = [question_names(short)] if short else []
    return lines + [[_in_quotes(name, _LONGEST_WHOLE)] for name in names if name not in short]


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


@dataclass
class _Changed:
    """The names of the questions that each kind of change was made to."""

    taken_out: list[str] = field(default_factory=list)
    for_everyone: list[str] = field(default_factory=list)
    widened: list[str] = field(default_factory=list)
    ordered: list[str] = field(default_factory=list)

    def note(self, name: str, change: Question | Amendment) -> None:
        if change.counts == "out":
            self.taken_out.append(name)
        elif change.counts == "everyone":
            self.for_everyone.append(name)
        else:
            if change.also:
                self.widened.append(name)
            if change.meaning.order == "matters":
                self.ordered.append(name)

    def sentences(self, score: ColumnKey) -> Iterator[Message]:
        def lines(names: list[str]) -> list[Quote]:
            return [quote(line, score) for line in _line_by_line(names)]

        for line in lines(self.taken_out):
            yield msg("Taken out, and counted for nobody: {questions}.", questions=line)
        for line in lines(self.for_everyone):
            yield msg("Everyone gets the marks for: {questions}.", questions=line)
        for line in lines(self.widened):
            yield msg("A further answer was accepted for: {questions}.", questions=line)
        for line in lines(self.ordered):
            yield msg("The order of the answer matters for: {questions}.", questions=line)


def _changes_in(version: Version, score: ColumnKey) -> Iterator[Message]:
    changed = _Changed()
    for question in version.questions:
        changed.note(question.column, question)
    return changed.sentences(score)


def _changes_as_written(key: AnswerKey, score: ColumnKey) -> Iterator[Message]:
    """Without a roster, a question of the key is known only by its number."""
    entries = list(enumerate(key.key or (), 1))
    changed = _Changed(
        taken_out=[str(number) for number, entry in entries if entry == TAKEN_OUT],
        for_everyone=[str(number) for number, entry in entries if entry == FOR_EVERYONE],
    )
    for amendment in key.amended:
        changed.note(amendment.question.source, amendment)
    return changed.sentences(score)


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
