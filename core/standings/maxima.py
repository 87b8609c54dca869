"""Settles what each part of a weighted score is out of."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction

from core.formulas import syntax as fx
from core.frames.frame import Frame
from core.frames.roster import Roster
from core.rules.model import Part, Rules
from core.standings.percent_flow import PercentFlow, operands_added, operands_of_its_scale
from core.standings.plan import Plan
from core.values.percentages import are_percentages

_OfColumn = Callable[[str], Fraction | None]
"""A column's maximum in the sheet."""


def sheet_maxima(frame: Frame, name: str, is_percent: bool) -> list[Fraction]:
    """What the sheets' rows of maxima say of a column. Over percentages, 100 is 100%."""
    if not isinstance(frame, Roster) or name not in frame.sources:
        return []
    maxima = set()
    for cells in frame.sources[name].parts:
        if not cells or not cells.maximum:
            continue
        most = cells.maximum
        if is_percent and (most == 100 or "%" in cells.out_of):
            most /= 100
        maxima.add(most)
    return sorted(maxima)


def agreed_maximum(frame: Frame, name: str, is_percent: bool) -> Fraction | None:
    maxima = sheet_maxima(frame, name, is_percent)
    return maxima[0] if len(maxima) == 1 else None


def _scaled(chain: fx.Chain) -> tuple[fx.Node, Fraction] | None:
    """The first operand and its factor, if all the others are numbers."""
    factor = Fraction(1)
    for sign, operand in zip(chain.operators, chain.args[1:], strict=True):
        number = fx.constant(operand)
        if sign not in ("*", "/") or number is None or number <= 0:
            return None
        factor *= number if sign == "*" else 1 / number
    return chain.args[0], factor


def _maximum_of(
    node: fx.Node, known: Mapping[str, Fraction | None], of_column: _OfColumn
) -> Fraction | None:
    """What a formula is out of, where that is plain.

    It is plain for a column, a `known` score, a multiple or a sum of those, and for the best or
    the mean of several that have the same maximum.
    """
    if isinstance(node, fx.ColumnRef) and node.kind is None:
        return of_column(node.name)
    if isinstance(node, fx.ScoreRef):
        return None if node.of_members else known.get(node.name)
    if isinstance(node, fx.Chain) and (scaled := _scaled(node)):
        operand, factor = scaled
        most = _maximum_of(operand, known, of_column)
        return None if most is None else most * factor
    added = operands_added(node)
    operands = added or operands_of_its_scale(node)
    maxima = [_maximum_of(operand, known, of_column) for operand in operands]
    if not maxima or None in maxima:
        return None
    if added:
        return sum(filter(None, maxima), Fraction(0))
    return maxima[0] if len(set(maxima)) == 1 else None


def _percent_columns(plan: Plan, frame: Frame, rules: Rules) -> list[str]:
    """The columns of percentages, among those that the plan's weighted scores may read."""
    nodes = [node for part in plan.parts() for node in plan.nodes_behind(plan.nodes[part.of])]
    source = plan.source
    while source:
        nodes += source.nodes.values()
        source = source.source
    names = {name for node in nodes for name in fx.roster_columns_in(node)}
    names -= {frame.find(column.name) for column in rules.columns if column.is_percent_points}
    return [name for name in names if are_percentages(frame.columns[name])]


def with_settled_parts(plan: Plan, frame: Frame, rules: Rules) -> Plan:
    percent_columns = _percent_columns(plan, frame, rules)
    flow = PercentFlow(plan, dict.fromkeys(percent_columns, Fraction(1)))

    def of_column(name: str) -> Fraction | None:
        return agreed_maximum(frame, name, name in percent_columns)

    of_scores: dict[str, Fraction | None] = {}
    for score in plan.rules.scores:
        if score.formula:
            of_scores[score.name] = _maximum_of(plan.nodes[score.formula], of_scores, of_column)
        elif score.answer_key:
            of_scores[score.name] = score.answer_key.maximum or None

    def settled(part: Part) -> Part:
        node = plan.nodes[part.of]
        out_of = part.out_of
        if not part.has_out_of:
            out_of = _maximum_of(node, of_scores, of_column) or out_of
        if flow.of(node):
            if out_of == 100:
                out_of = Fraction(1)
            if out_of <= 1:
                return replace(part, out_of=out_of, is_percent=True)
        return replace(part, out_of=out_of)

    scores = [
        replace(score, weights=tuple(map(settled, score.weights))) for score in plan.rules.scores
    ]
    return replace(plan, rules=replace(plan.rules, scores=tuple(scores)))
