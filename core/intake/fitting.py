"""Which built-in rules suit a file, and whether one may be used without asking."""

import operator
from collections.abc import Container, Iterable
from fractions import Fraction

from core.base import arrays
from core.base.doubts import quoted
from core.base.messages import Message, msg
from core.base.names import fold
from core.base.purposes import Purpose
from core.formulas import syntax as fx
from core.frames.findings import FindingsLog
from core.frames.merge import assemble, fitted_rules
from core.frames.roster import Roster
from core.project.model import Project
from core.readers.document import Document
from core.rules.gallery import RECOGNISED, builtin_rules
from core.rules.model import Rules, Score
from core.rules.needs import needs_of
from core.standings.evaluate import evaluate
from core.standings.standing import Standing
from core.values.cells import plain_number

_RULES_BY_FIELDS = {4: "korean-english-math", 6: "jupiter-teams"}
"""Counted text has no header, so the number of fields in a line says which rule it is for."""


def _fits(document: Document, rules: Rules) -> bool:
    needs = needs_of(rules)
    return document.holds(needs) and document.header(rules).matched == len(needs)


def fitting_rules(document: Document) -> list[Rules]:
    """The built-in rules that suit the file's shape or header."""
    counted = document.counted(None)
    if counted and counted.width in _RULES_BY_FIELDS:
        return [builtin_rules(_RULES_BY_FIELDS[counted.width])]
    return [rules for rules in map(builtin_rules, RECOGNISED) if _fits(document, rules)]


def _names_in(score: Score) -> set[str]:
    """The folded names in a score's formulas."""
    nodes = (node for formula in score.formulas() for node in fx.walk(formula.root))
    return {fold(node.name) for node in nodes if isinstance(node, fx.Name)}


def _formula_nodes(score: Score) -> Iterable[fx.Node]:
    return fx.walk(score.formula.root) if score.formula else ()


def _divides_by_a_maximum(score: Score) -> bool:
    if score.weights:
        return True
    for node in _formula_nodes(score):
        if isinstance(node, fx.Call) and node.function == "percent":
            return True
        if isinstance(node, fx.Chain) and "/" in node.operators:
            divided = node.operators.index("/")
            if isinstance(node.args[divided], fx.Name) and fx.constant(node.args[divided + 1]):
                return True
    return False


def _without_maxima(rules: Rules, roster: Roster) -> list[str]:
    """The columns that a score divides by a maximum, though the sheet gives them none."""
    names: set[str] = set()
    for score in filter(_divides_by_a_maximum, rules.top.scores):
        names |= _names_in(score)
    names |= {fold(column.name) for column in rules.columns if fold(column.series) in names}
    divided = set(map(roster.find, names))
    return [
        name
        for name, source in roster.sources.items()
        if name in divided and not all(cells.maximum for cells in source.parts if cells)
    ]


def _with_other_maxima(rules: Rules, roster: Roster) -> list[str]:
    names = []
    for column in rules.columns:
        name = roster.find(column.name)
        if name and column.max and roster.maximum(name) not in (None, column.max):
            names.append(name)
    return names


def _multipliers(rules: Rules) -> dict[str, Fraction]:
    """The weight of each name that a score weights, as in `project / 50 * 100 * 30%`."""
    weights = {}
    for score in rules.top.scores:
        for node in _formula_nodes(score):
            if isinstance(node, fx.Chain) and node.operators[-1] == "*":
                name = node.args[0]
                weight = fx.constant(node.args[-1])
                if isinstance(name, fx.Name) and weight:
                    weights[fold(name.name)] = weight
    return weights


def _columns_behind(name: str, rules: Rules, roster: Roster) -> set[str]:
    """The roster's columns that a column's, a series' or a score's name stands for."""
    names = {name}
    for score in reversed(rules.top.scores):
        if fold(score.name) in names:
            names |= _names_in(score)
    names |= {fold(column.name) for column in rules.columns if fold(column.series) in names}
    return set(filter(None, map(roster.find, names)))


def _weights_in_sheets(roster: Roster, names: Container[str | None]) -> list[tuple[str, Fraction]]:
    weights = []
    for name, source in roster.sources.items():
        for cells in filter(None, source.parts):
            weight = plain_number(cells.weight)
            if name in names and weight is not None:
                weights.append((name, weight))
    return weights


def _with_other_weights(rules: Rules, roster: Roster) -> list[str]:
    """The columns that have weights in the sheet, unless the rules' are in the same proportion."""
    needed = {roster.find(need.name) for need in needs_of(rules)}
    given = _weights_in_sheets(roster, needed)
    in_rules = {name: Fraction(1) for name, _ in given}
    names = list(in_rules)
    for name, weight in _multipliers(rules).items():
        columns = _columns_behind(name, rules, roster)
        in_rules |= {column: weight / len(columns) for column in columns}
    ratios = {weight / in_rules[name] for name, weight in given}
    return names if len(ratios) > 1 else []


def _is_a_score(standing: Standing, name: str) -> bool:
    """Whether a column holds the figures of one of the scores, to the places that it shows."""
    given = standing.frame.lenient_numbers(name)
    places = 0 if given.places is None else max(0, arrays.extremes(given.places)[1])
    for score in standing.scores.values():
        if not given.value.compare(operator.ne, score.rounded(places)).any():
            return True
    return False


def _passed_over(project: Project, rules: Rules, roster: Roster) -> list[str]:
    """The columns of marks that the rules neither read nor work out for themselves."""
    if any(standing.derivation and standing.derivation.sides for standing in rules.standings):
        return []  # a match's other numbers, such as its round, are nobody's marks
    needed = {roster.find(need.name) for need in needs_of(rules)}
    unread = [name for name in roster.columns if name not in needed]
    marks = [name for name in unread if roster.purpose(name) is Purpose.MARK]
    if not marks:
        return []
    result = evaluate(project)
    top = result.standings.get(rules.top.name)
    marks = [name for name in marks if name not in result.roster.used]
    return [name for name in marks if top is None or not _is_a_score(top, name)]


def misfit(project: Project) -> Message | None:
    """A reason to doubt that the built-in rules are the user's, or None if there is none."""
    rules = fitted_rules(project.tables, project.rules)
    roster = assemble(project.tables, project.rules, FindingsLog())
    if names := _without_maxima(rules, roster):
        return msg("the file does not say what {names} are out of", names=quoted(names, len(names)))
    if names := _with_other_maxima(rules, roster):
        return msg("the file gives other maxima for {names}", names=quoted(names, len(names)))
    if names := _with_other_weights(rules, roster):
        return msg("the file gives other weights for {names}", names=quoted(names, len(names)))
    if names := _passed_over(project, rules, roster):
        return msg("it neither reads nor agrees with {names}", names=quoted(names, len(names)))
    return None
