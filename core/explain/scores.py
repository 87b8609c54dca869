"""How a candidate's scores were worked out."""

from collections.abc import Iterator
from itertools import pairwise

from core.base.messages import Quote, excerpt, msg, msgn
from core.exact.digits import fraction_text
from core.explain.quoting import columns_read
from core.explain.values import Person, Sentence, quote_from, title_of
from core.formulas import syntax as fx
from core.formulas.function import function_of
from core.formulas.syntax import ColumnRef, ScoreRef
from core.rules.model import Formula
from core.values.model import State


def _special_cells(person: Person) -> Iterator[Sentence]:
    standing = person.standing
    for name, typed in standing.frame.typed.items():
        if typed.value[person.index] is not None:
            continue
        node = ColumnRef(0, 0, name)
        value = standing.columns[name][person.index]
        if typed.state is not None and typed.state[person.index] >= State.WORD:
            text = msg(
                "{column} is “{word}”, which counts as {value}.",
                column=quote_from(node, name),
                word=quote_from(node, excerpt(standing.frame.cell(person.index, name))),
                value=person.figure(node),
            )
        elif value is None:
            text = msg("{column} has no value, and is left out.", column=quote_from(node, name))
        else:
            text = msg("{column} has no value, which counts as 0.", column=quote_from(node, name))
        yield Sentence(text)


def _nodes_that_counted(person: Person, root: fx.Node) -> Iterator[fx.Node]:
    """The nodes that counted for this candidate: not those in a branch not taken."""
    stack = [root]
    while stack:
        yield (node := stack.pop())
        function = function_of(node)
        is_choice = function and function.outcomes
        stack.extend(reversed(person.arguments_used(node) if is_choice else node.children))


def _dropped(person: Person, formula: Formula) -> Iterator[Sentence]:
    for node in _nodes_that_counted(person, person.standing.plan.nodes[formula]):
        if not (function := function_of(node)) or not function.is_several:
            continue
        used = person.arguments_used(node)
        names = [
            f"{title_of(arg, formula)} ({fraction_text(person.value(arg)[0], 6)})"
            for arg in node.children
            if arg not in used
        ]
        if names:
            text = msgn(
                "{n} result was dropped: {names}.",
                "{n} results were dropped: {names}.",
                len(names),
                names=quote_from(node, names),
            )
            yield Sentence(text)


def score_sentences(person: Person) -> list[Sentence]:
    standing = person.standing
    found = list(_special_cells(person))
    for score in standing.rules.scores:
        node, ref = standing.plan.nodes[score.formula], ScoreRef(0, 0, score.name)
        start = len(found)
        while isinstance(node, fx.Call) and node.function == "if":
            test = node.args[0]
            holds = person.value(test)[0]
            answer = msg(
                "For {name}, {condition} holds.",
                name=quote_from(ref, score.name),
                condition=quote_from(test, title_of(test, score.formula)),
            )
            if not holds:
                answer = msg("For {name}, {condition} does not hold.", **answer.args)
            found.append(Sentence(answer))
            node = node.args[1 if holds else 2]
        working = person.fill_in(score.formula, node)
        name, part = quote_from(ref, score.name), quote_from(node, title_of(node, score.formula))
        steps = [name, part, working, person.figure(ref)]
        text = msg("{text}", text=steps[0])
        for before, step in pairwise(steps):
            if str(step) != str(before):
                text = msg("{left} = {right}", left=text, right=step)
        if person.value(node)[0] != standing.scores[score.name][person.index]:
            text = msgn(
                "{working}, rounded to {n} decimal",
                "{working}, rounded to {n} decimals",
                score.places,
                working=text,
            )
        found += [Sentence(text), *_dropped(person, score.formula)]
        # Which branch was taken tells of the conditions, so all of it is published or none.
        whole = standing.plan.nodes[score.formula]
        about = columns_read(whole) | columns_read(ref)
        found[start:] = [Sentence(msg("{text}", text=Quote(s.text, about))) for s in found[start:]]
    return found
