"""How a candidate's answers were marked by a key."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from core.base.messages import Message, excerpt, msg, quote, some_things
from core.base.roles import Role
from core.exact.digits import fraction_text
from core.explain.values import Person
from core.formulas.syntax import ScoreRef
from core.rules.answer_key import AnswerKey, Question
from core.rules.describe_answer_key import question_names
from core.standings.marking import Marker, Verdict, sitters

_NEVER_PUBLISHED = (Role.CELL, "")
"""No column is called so, and so no publication shows what is quoted as telling of it."""
_MOST_CORRECTED = 8
"""Wrong answers that are shown beside their key. More would push the rest of Why out of sight."""


def _corrections(person: Person, wrong: Sequence[Question]) -> Message:
    pairs = []
    for question in wrong[:_MOST_CORRECTED]:
        pair = msg(
            "{question} “{answer}” (key “{key}”)",
            question=excerpt(question.column, 24),
            answer=excerpt(person.standing.frame.cell(person.index, question.column), 30),
            key=excerpt(question.key, 30),
        )
        pairs.append(pair)
    listed = quote(some_things(pairs, len(wrong)), _NEVER_PUBLISHED)
    return msg("Wrong answers given: {answers}.", answers=listed)


def key_sentences(person: Person, name: str, key: AnswerKey) -> Iterator[Message]:
    """Only the sentence with the wrong answers tells of the key, and it is never published."""
    standing = person.standing
    frame = standing.frame
    version = next(version for version in key.versions if sitters(frame, version)[person.index])
    score = (Role.SCORE, name)
    by_verdict: dict[Verdict, list[Question]] = defaultdict(list)
    for question in version.questions:
        if question.counts == "usual":
            cell = frame.columns[question.column][person.index]
            by_verdict[Marker(question, standing.all_rules).verdict(cell)].append(question)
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
        return quote(question_names([question.column for question in questions]), score)

    if right := by_verdict[Verdict.RIGHT]:
        yield msg("Right: {questions}.", questions=named(right))
    if wrong := by_verdict[Verdict.WRONG]:
        yield msg("Wrong: {questions}.", questions=named(wrong))
        yield _corrections(person, wrong)
    if blank := by_verdict[Verdict.BLANK]:
        yield msg("Not answered: {questions}.", questions=named(blank))
    if free := [question for question in version.questions if question.counts == "everyone"]:
        yield msg("Everyone gets the marks for: {questions}.", questions=named(free))
    if out := [question for question in version.questions if question.counts == "out"]:
        yield msg("Taken out, and counted for nobody: {questions}.", questions=named(out))
