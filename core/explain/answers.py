"""How a candidate's answers were marked by a key."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from core.base.messages import Message, excerpt, msg, quote, some_things
from core.base.roles import Role
from core.exact.digits import fraction_text
from core.explain.values import Person
from core.formulas.syntax import ScoreRef
from core.rules.answer_key import AnswerKey, Question, Version
from core.rules.describe_answer_key import is_short_name
from core.standings.answer_cells import answer_cells
from core.standings.marking import Marker, Verdict, sitters

_NEVER_PUBLISHED = (Role.CELL, "")
"""No column is called so, and so no publication shows what is quoted as telling of it."""
_MOST_CORRECTED = 8
"""Wrong answers that are shown beside their key. More would push the rest of Why out of sight."""
_MOST_LISTED = 20
"""Questions that one sentence lists. More would say which they are, and fill the panel with it."""


def _titles(version: Version) -> dict[str, object]:
    """What each question is called in a list: its name, or its number if any name is long."""
    columns = [question.column for question in version.questions]
    if all(map(is_short_name, columns)):
        return {column: excerpt(column) for column in columns}
    return {column: msg("no. {number}", number=number) for number, column in enumerate(columns, 1)}


def _given(person: Person, question: Question) -> object:
    standing = person.standing
    cells = answer_cells(standing.frame, question.column, standing.all_rules.decimal_mark)
    return cells[person.index]


def _by_verdict(person: Person, version: Version) -> dict[Verdict, list[Question]]:
    """The questions that are marked by their key."""
    by_verdict: dict[Verdict, list[Question]] = defaultdict(list)
    for question in version.questions:
        if question.counts == "usual":
            marker = Marker(question, person.standing.all_rules)
            by_verdict[marker.verdict(_given(person, question))].append(question)
    return by_verdict


def _correction(person: Person, question: Question, title: object) -> Message:
    if isinstance(title, Message):
        title = msg("{number}, “{name}”", number=title, name=excerpt(question.column, 120))
    return msg(
        "Answer to {question}: “{answer}” (key “{key}”).",
        question=quote(title, _NEVER_PUBLISHED),
        answer=quote(excerpt(_given(person, question)), _NEVER_PUBLISHED),
        key=quote(excerpt(question.key), _NEVER_PUBLISHED),
    )


def key_sentences(person: Person, name: str, key: AnswerKey) -> Iterator[Message]:
    """Only the sentences with a wrong answer tell of the key, and they are never published."""
    standing = person.standing
    frame = standing.frame
    sat = (version for version in key.versions if sitters(frame, version)[person.index])
    version = next(sat, key.versions[0])  # someone absent may have none
    score = (Role.SCORE, name)
    titles = _titles(version)
    by_verdict = _by_verdict(person, version)
    yield msg(
        "{name} = {value} out of {most}: {right} right, {wrong} wrong, {blank} blank.",
        name=quote(name, score),
        value=person.figure(ScoreRef(0, 0, name)),
        most=quote(fraction_text(version.maximum), score),
        right=len(by_verdict[Verdict.RIGHT]),
        wrong=len(by_verdict[Verdict.WRONG]),
        blank=len(by_verdict[Verdict.BLANK]),
    )
    if version.title:
        yield msg("The key is that of “{table}”.", table=quote(version.title, score))

    def named(questions: Sequence[Question]) -> object:
        listed = [titles[question.column] for question in questions[:_MOST_LISTED]]
        return quote(some_things(listed, len(questions)), score)

    if right := by_verdict[Verdict.RIGHT]:
        yield msg("Right: {questions}.", questions=named(right))
    if wrong := by_verdict[Verdict.WRONG]:
        yield msg("Wrong: {questions}.", questions=named(wrong))
        for question in wrong[:_MOST_CORRECTED]:
            yield _correction(person, question, titles[question.column])
    if blank := by_verdict[Verdict.BLANK]:
        yield msg("Not answered: {questions}.", questions=named(blank))
    if free := [question for question in version.questions if question.counts == "everyone"]:
        yield msg("Everyone gets the marks for: {questions}.", questions=named(free))
    if out := [question for question in version.questions if question.counts == "out"]:
        yield msg("Taken out, and counted for nobody: {questions}.", questions=named(out))
