"""Asks what a key means, where its two readings would mark the answers differently."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from core.base.answers import AddToRule, Answer, answer
from core.base.doubt_kinds import DoubtKind
from core.base.doubts import Doubt, Suspicion
from core.base.messages import Message, excerpt, msg
from core.frames.frame import Frame
from core.rules.answer_key import Amendment, Meaning, Question, Version, amendment_keys
from core.rules.model import Rules, Score
from core.rules.parse_formulas import name_formula
from core.standings.answer_cells import answer_cells
from core.standings.marking import Marker, Verdict, sitters
from core.values.answers import items_of, plain_answer

_FEWEST_REORDERINGS = Fraction(4, 5)
"""A question may be about order if this share of its answers have just the key's items. Less would
also ask about boxes to tick, and more would let a few careless answers hide a question of order."""


@dataclass(frozen=True)
class _Asked:
    """One question of one version, with what is needed to try its key both ways."""

    frame: Frame
    rules: Rules
    score: Score
    version: Version
    question: Question

    def answers(self) -> Counter[str]:
        """How many gave each spelling."""
        cells = answer_cells(self.frame, self.question.column, self.rules.decimal_mark)
        cells = cells.filter(sitters(self.frame, self.version)).drop_nulls()
        counts = cells.alias("answer").value_counts().sort("answer")
        return Counter({str(cell): count for cell, count in counts.rows()})

    def marker(self, meaning: Meaning) -> Marker:
        question = replace(self.question, meaning=self.question.meaning.updated(meaning))
        return Marker(question, self.rules)

    def first_disputed(self, answers: Counter[str], first: Meaning, second: Meaning) -> str | None:
        """The commonest answer that is right by only one of two meanings."""
        by_first = self.marker(first)
        by_second = self.marker(second)
        for text, _ in answers.most_common():
            if by_first.verdict(text) is not by_second.verdict(text):
                return text
        return None

    def _entry_of_amended(self, meaning: Meaning) -> dict[str, object]:
        name = name_formula(self.question.column, ())
        return amendment_keys(Amendment(name, (), "usual", meaning, self.version.title, ()))

    def as_written(self) -> str:
        """The keys that name the question in a rule file. TOML quotes a text as JSON does."""
        keys = self._entry_of_amended(Meaning()).items()
        return ", ".join(f"{key} = {json.dumps(text, ensure_ascii=False)}" for key, text in keys)

    def button(self, title: Message, meaning: Meaning) -> Answer:
        path = (*self.score.path, "amended")
        return answer(title, AddToRule(path, self._entry_of_amended(meaning)))

    def suspicion(self, cause: str, text: Message, advice: Message, *buttons: Answer) -> Suspicion:
        problem = self.rules.problem((*self.score.path, "answers"), text)
        doubt = Doubt(text, problem.place, rule=problem.rule, advice=advice, answers=buttons)
        subject = f"{cause}:{self.score.path}:{self.version.title}:{self.question.column}"
        return Suspicion(DoubtKind.ANSWER, [subject], lambda _: doubt)


def _is_about_order(answers: Counter[str], in_any_order: Marker) -> bool:
    """Whether they are several orders of the key's items, and hardly any other set."""
    verdicts = {text: in_any_order.verdict(text) for text in answers}
    right = [text for text in answers if verdicts[text] is Verdict.RIGHT]
    orders = {items_of(plain_answer(text)) for text in right}
    sets = {tuple(sorted(order)) for order in orders}
    answered = sum(count for text, count in answers.items() if verdicts[text] is not Verdict.BLANK)
    reordered = sum(answers[text] for text in right)
    return len(orders) > len(sets) and reordered >= _FEWEST_REORDERINGS * answered


def _about_order(asked: _Asked) -> Iterator[Suspicion]:
    answers = asked.answers()
    matters = Meaning(order="matters")
    is_free = Meaning(order="any")
    if not _is_about_order(answers, asked.marker(is_free)):
        return
    disputed = asked.first_disputed(answers, matters, is_free)
    if disputed is None:
        return
    text = msg(
        "The answers to “{name}” list the same things in different orders. Does the order matter, "
        "so that “{answer}” is wrong?",
        name=excerpt(asked.question.column),
        answer=excerpt(disputed),
    )
    advice = msg(
        'Give the score amended = [{{ {question}, order = "matters" }}], or the same with '
        'order = "any".',
        question=asked.as_written(),
    )
    yield asked.suspicion(
        "order",
        text,
        advice,
        asked.button(msg("The order matters"), matters),
        asked.button(msg("Any order is right"), is_free),
    )


def _about_comma(asked: _Asked, number: str) -> Iterator[Suspicion]:
    decimals = Meaning(decimal_mark=",")
    thousands = Meaning(decimal_mark=".")
    disputed = asked.first_disputed(asked.answers(), decimals, thousands)
    if disputed is None:
        return
    text = msg(
        "The key to “{name}” has {number}. Is that thousands or decimals? It decides whether "
        "“{answer}” is right.",
        name=excerpt(asked.question.column),
        number=number,
        answer=excerpt(disputed),
    )
    advice = msg(
        'For decimals, give the score amended = [{{ {question}, decimal_mark = "," }}], '
        'and for thousands the same with ".".',
        question=asked.as_written(),
    )
    yield asked.suspicion(
        "comma",
        text,
        advice,
        asked.button(msg("Decimals"), decimals),
        asked.button(msg("Thousands"), thousands),
    )


def key_suspicions(frame: Frame, score: Score, rules: Rules) -> Iterator[Suspicion]:
    assert score.answer_key
    for version in score.answer_key.versions:
        for question in version.questions:
            if question.counts != "usual":
                continue
            asked = _Asked(frame, rules, score, version, question)
            entry = Marker(question, rules).entry
            if entry.is_a_list and question.meaning.order is None:
                yield from _about_order(asked)
            if number := entry.number_with_two_values:
                yield from _about_comma(asked, number)
