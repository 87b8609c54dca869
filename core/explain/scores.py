"""How a candidate's scores were worked out."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise

from core.base.messages import Message, Quote, excerpt, msg, msgn
from core.exact.digits import fraction_text, rounded
from core.explain.members import member_rows
from core.explain.quoting import RosterQuoting, columns_read
from core.explain.values import Person, Sentence, inputs, quote_from, shown, title_of
from core.formulas import syntax as fx
from core.formulas.function import function_of, leniency_calls, reads_members
from core.formulas.syntax import ColumnRef, ScoreRef
from core.formulas.value import as_number
from core.rules.describe import LENIENCY_MEANING, key_phrase, with_peers
from core.rules.describe_rounding import with_rounding
from core.rules.model import DEFAULT_DECIMALS, Formula, Score
from core.rules.parts import out_of_text
from core.standings.score_titles import score_title
from core.standings.score_values import weighted_percentage
from core.values.model import State
from core.values.percentages import percent_text

_MOST_FILLED_IN = 12
"""With more members, their values are not written into a formula."""


def _special_cells(person: Person) -> Iterator[Sentence]:
    standing = person.standing
    for name, typed in standing.frame.typed.items():
        if typed.value[person.index] is not None or typed.spec.is_correction:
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
        node = stack.pop()
        yield node
        if reads_members(node):
            continue
        function = function_of(node)
        is_choice = function and function.outcomes
        stack.extend(reversed(person.arguments_used(node) if is_choice else node.children))


def _dropped(person: Person, formula: Formula) -> Iterator[Sentence]:
    for node in _nodes_that_counted(person, person.standing.plan.nodes[formula]):
        function = function_of(node)
        if not (function and function.is_several):
            continue
        used = person.arguments_used(node)
        names = [
            f"{title_of(arg, formula)} ({shown(person.value(arg), decimals=6)})"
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


def _with_any_rounding(
    person: Person, score: Score, text: Message, value: Fraction | None
) -> Message:
    """`value` is what the working comes to. The score may differ, or just its figure."""
    kept = person.standing.scores[score.name][person.index]
    if score.is_exact and value is not None:
        kept = rounded(value, score.as_shown.places)
    return text if kept == value else with_rounding(text, score)


def _line_figure(person: Person, formula: Formula, line: fx.Node) -> Quote:
    """A line that is written as a percentage is shown as one."""
    written = title_of(line, formula)
    if isinstance(line, fx.Number) and "%" in written:
        return quote_from(line, written)
    return person.figure(line)


def _by_scale(person: Person, score: Score, formula: Formula, step: fx.Call) -> Message:
    """Which line of a `step` the candidate reached."""
    subject = step.args[0]
    lines = step.args[1:-1:2]
    result = person.figure(ScoreRef(0, 0, score.name))
    value = person.number(subject)
    if value is None:
        return msg("{left} = {right}", left=score.name, right=result)
    function = function_of(subject)
    is_percentage = function and function.maps_ranges
    args = {
        "name": score.name,
        "result": result,
        "what": title_of(subject, formula),
        "value": f"{person.figure(subject)}%" if is_percentage else person.figure(subject),
    }
    for line in lines:
        least = person.number(line)
        if least is not None and value >= least:
            reached = _line_figure(person, formula, line)
            return msg(
                "{name} = {result}, as {what} is {value}, which reaches {line}.",
                line=reached,
                **args,
            )
    lowest = _line_figure(person, formula, lines[-1])
    return msg(
        "{name} = {result}, as {what} is {value}, which is below {line}.", line=lowest, **args
    )


def _working(person: Person, score: Score, formula: Formula, node: fx.Node) -> Message:
    """Such as “total = a + b = 3 + 4 = 7”. A step that repeats the one before is left out."""
    standing = person.standing
    steps: list[object] = [score.name, title_of(node, formula)]
    has_many_members = len(member_rows(standing, person.index)) > _MOST_FILLED_IN
    if not (has_many_members and any(map(reads_members, inputs(node)))):
        steps.append(person.fill_in(formula, node))
    steps.append(person.figure(ScoreRef(0, 0, score.name)))
    text = msg("{text}", text=steps[0])
    for before, step in pairwise(steps):
        if str(step) != str(before):
            text = msg("{left} = {right}", left=text, right=step)
    if score.name in standing.scores:
        return _with_any_rounding(person, score, text, person.number(node))
    return text


def _with_meaning(person: Person, score: Score, meaning: object) -> Message:
    return msg(
        "{name} = {value}: {meaning}.",
        name=score_title(score, person.standing) if score.within else score.name,
        value=person.figure(ScoreRef(0, 0, score.name)),
        meaning=with_peers(meaning, score, RosterQuoting(person.standing)),
    )


def _meaning_in_a_panel(person: Person, formula: Formula, node: fx.Node) -> object:
    """Words in place of the working, which the sentences on the readings give. Else None."""
    if node in leniency_calls(node):
        return LENIENCY_MEANING
    is_count_or_mean = isinstance(node, fx.Call) and node.function in ("count", "mean")
    if not (person.standing.rules.reader and is_count_or_mean):
        return None
    from core.explain.wording import worded

    return worded(node, formula.source, of_readings=True)


def _as_corrected(person: Person, formula: Formula) -> fx.Node:
    """A formula's tree, without the corrections that this candidate does not have."""
    node = person.standing.plan.nodes[formula]
    for _ in formula.corrections:
        has_none, plain, corrected = node.children
        if not person.meets(has_none):
            return corrected
        node = plain
    return node


def _by_formula(person: Person, score: Score, formula: Formula) -> Iterator[Message]:
    node = _as_corrected(person, formula)
    if meaning := _meaning_in_a_panel(person, formula, node):
        yield _with_meaning(person, score, meaning)
        return
    while isinstance(node, fx.Call) and node.function == "if":
        test, if_so, if_not = node.args
        args = {"name": score.name, "condition": title_of(test, formula)}
        if person.meets(test):
            yield msg("For {name}, {condition} holds.", **args)
            node = if_so
        else:
            yield msg("For {name}, {condition} does not hold.", **args)
            node = if_not
    if isinstance(node, fx.Call) and node.function == "step":
        yield _by_scale(person, score, formula, node)
        return
    working = _working(person, score, formula, node)
    yield msg("{text}", text=with_peers(working, score, RosterQuoting(person.standing)))
    yield from (sentence.text for sentence in _dropped(person, formula))


def _by_weights(person: Person, score: Score) -> Iterator[Message]:
    parts = []
    left_out = []
    for part in score.weights:
        node = person.standing.plan.nodes[part.of]
        mark = person.number(node)
        if mark is None:
            left_out.append(title_of(node, part.of))
            continue
        figure = person.figure(node)
        if part.is_percent:
            figure = quote_from(node, percent_text(mark, DEFAULT_DECIMALS))
        text = msg(
            "{part} {value}/{most} × {weight}",
            part=title_of(node, part.of),
            value=figure,
            most=out_of_text(part),
            weight=fraction_text(part.weight),
        )
        parts.append(text)
    value: object = person.figure(ScoreRef(0, 0, score.name))
    if parts and score.rounding != "half_up":
        marks = [person.value(person.standing.plan.nodes[part.of]) for part in score.weights]
        exact = weighted_percentage(score, list(map(as_number, marks)))[0]
        value = _with_any_rounding(person, score, msg("{text}", text=value), exact)
    if parts:
        yield msg(
            "{name} = {value}, the weighted percentage of {parts}.",
            name=score.name,
            value=value,
            parts=parts,
        )
    if left_out:
        yield msg(
            "Left out of {name} with their weights: {parts}.", name=score.name, parts=left_out
        )


def _by_rank(person: Person, score: Score) -> Iterator[Message]:
    quoting = RosterQuoting(person.standing)
    keys = msg("the rank by {keys}", keys=[key_phrase(key, quoting) for key in score.rank_by])
    yield _with_meaning(person, score, keys)


def score_sentences(person: Person) -> list[Sentence]:
    standing = person.standing
    sentences = [] if standing.derived_from else list(_special_cells(person))
    for score in standing.rules.scores:
        ref = ScoreRef(0, 0, score.name)
        if score.answer_key:
            from core.explain.answers import key_sentences

            sentences += map(Sentence, key_sentences(person, score.name, score.answer_key))
            continue
        if score.formula:
            texts = list(_by_formula(person, score, score.formula))
        elif score.weights:
            texts = list(_by_weights(person, score))
        elif score.rank_by:
            texts = list(_by_rank(person, score))
        else:
            texts = [msg("{left} = {right}", left=score.name, right=person.figure(ref))]
        # Which branch was taken tells of the conditions, so all of it is published or none.
        nodes = (_as_corrected(person, formula) for formula in score.formulas())
        about = columns_read(ref).union(*map(columns_read, nodes))
        sentences += [Sentence(msg("{text}", text=Quote(text, about))) for text in texts]
    return sentences
