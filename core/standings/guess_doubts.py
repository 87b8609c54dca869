"""Asks whether the rules that were guessed are the right ones."""

from collections.abc import Sequence

from core.base.answers import AcceptRules, Show, answer
from core.base.doubts import Doubt
from core.base.messages import Message, excerpt, msg, some_things
from core.formulas.syntax import Name, walk
from core.frames.roster import Roster
from core.project.ranked_by import scores_behind_order
from core.readers.purposes.samples import Form
from core.rules.model import Rules, SortKey

_TEXTS = (Form.GRADES, Form.NAMES, Form.WORDS, Form.SENTENCES, Form.ADDRESSES, Form.CODES)


def is_about_guessed_rules(doubt: Doubt) -> bool:
    steps = (step for offered in doubt.answers for step in offered.steps)
    return any(isinstance(step, AcceptRules) for step in steps)


def _direction(key: SortKey, roster: Roster, names: list[str]) -> Message:
    column = roster.find(names[0]) if len(names) == 1 else None
    if column is None or roster.guesses[column].sample.form not in _TEXTS:
        return msg("highest first") if key.descending else msg("lowest first")
    if column in roster.typed:  # its words have been put in order
        return msg("best first")
    return msg("from Z to A") if key.descending else msg("from A to Z")


def _starting_question(rules: Rules, roster: Roster) -> Message:
    key = rules.top.order[0]
    scores = scores_behind_order(rules.top)
    formula = next((score.formula for score in scores if score.formula), key.formula)
    names = [node.name for node in walk(formula.root) if isinstance(node, Name)]
    shown = [excerpt(name, 30) for name in names]
    if len(names) > 1 and key.descending:
        return msg(
            "This file has no rules yet. Is it to be ranked by the sum of {names}?",
            names=some_things(shown[:8], len(names)),
        )
    if len(names) > 1:
        return msg(
            "This file has no rules yet. Is it to be ranked by the sum of {names}, lowest first?",
            names=some_things(shown[:8], len(names)),
        )
    return msg(
        "This file has no rules yet. Is it to be ranked by “{name}”, {direction}?",
        name=shown,
        direction=_direction(key, roster, names),
    )


def ask_about_guessed_rules(rules: Rules, roster: Roster, open_ones: Sequence[int]) -> Doubt:
    if rules.description:
        question = msg(
            "The columns suggest the built-in rules “{title}”, but they may not be yours. Are "
            "they the right rules?",
            title=Message(rules.title.replace("{", "{{").replace("}", "}}")),
        )
    else:
        question = _starting_question(rules, roster)
    answers = (
        answer(msg("Yes, use these rules"), AcceptRules()),
        answer(msg("Edit the rules"), Show()),
    )
    return Doubt(question, rule=("order",), answers=answers)
