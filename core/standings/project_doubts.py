"""The doubts that come from how a project was read and edited, and not from its formulas."""

from collections.abc import Iterator, Sequence
from functools import partial

from core.base.answers import AcceptRules, Show, answer
from core.base.doubts import Doubt, Suspicion
from core.base.messages import Message, excerpt, msg, some
from core.formulas.syntax import Name, walk
from core.frames.roster import Roster
from core.project.model import Project
from core.rules.model import Rules


def project_suspicions(project: Project, roster: Roster) -> Iterator[Suspicion]:
    """A clean file has none, so what finds them is loaded only when it is needed."""
    for position, table in enumerate(project.tables):
        if table.unsettled:
            from core.readers.layout_doubts import layout_suspicions
            from core.readers.row_doubts import row_suspicions

            yield from layout_suspicions(project.tables, position)
            yield from row_suspicions(project.tables, position, project.withdrawn)
    if project.are_rules_guessed:
        yield Suspicion(None, ["guessed rules"], partial(_guessed_rules, project.rules))
    if project.log:
        from core.standings.far_marks import far_mark_suspicions

        yield from far_mark_suspicions(project, roster)


def is_about_guessed_rules(doubt: Doubt) -> bool:
    return any(isinstance(step, AcceptRules) for one in doubt.answers for step in one.steps)


def _starting_question(rules: Rules) -> Message:
    key = rules.top.order[0]
    formula = next((score.formula for score in rules.top.scores if score.formula), key.formula)
    names = [excerpt(node.name, 30) for node in walk(formula.root) if isinstance(node, Name)]
    if len(names) > 1:
        return msg(
            "This file has no rules yet. Is it to be ranked by the sum of {names}?",
            names=some(names[:8], len(names)),
        )
    return msg(
        "This file has no rules yet. Is it to be ranked by “{name}”, {direction}?",
        name=names,
        direction=msg("highest first") if key.descending else msg("lowest first"),
    )


def _guessed_rules(rules: Rules, open_ones: Sequence[int]) -> Doubt:
    if rules.description:
        question = msg(
            "The columns suggest the built-in rules “{title}”, but they may not be yours. Are "
            "they the right rules?",
            title=Message(rules.title.replace("{", "{{").replace("}", "}}")),
        )
    else:
        question = _starting_question(rules)
    answers = (
        answer(msg("Yes, use these rules"), AcceptRules()),
        answer(msg("Edit the rules"), Show()),
    )
    return Doubt(question, rule=("order",), answers=answers)
