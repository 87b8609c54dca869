"""Settles what each part of a weighted score is out of."""

from collections.abc import Collection
from dataclasses import replace
from fractions import Fraction

from core.formulas import syntax as fx
from core.frames.frame import Frame
from core.frames.roster import Roster
from core.rules.model import Part, Rules
from core.rules.parts import PercentPart
from core.standings.percent_flow import PercentFlow, operands_added, operands_of_its_scale
from core.standings.plan import Plan
from core.values.percentages import are_percentages


def sheet_maxima(frame: Frame, name: str, is_percent: bool) -> list[Fraction]:
    """What the sheets' rows of maxima say of a column. Over percentages, 100 is 100%."""
    if not isinstance(frame, Roster) or name not in frame.sources:
        return []
    maxima = set()
    for cells in frame.sources[name].parts:
        if cells and (most := cells.maximum):
            is_hundredths = is_percent and (most == 100 or "%" in cells.out_of)
            maxima.add(most / 100 if is_hundredths else most)
    return sorted(maxima)


def agreed_maximum(frame: Frame, name: str, is_percent: bool) -> Fraction | None:
    maxima = sheet_maxima(frame, name, is_percent)
    return maxima[0] if len(maxima) == 1 else None


def _maximum_of(node: fx.Node, frame: Frame, percent_columns: Collection[str]) -> Fraction | None:
    """By the sheet: of a column, of a sum of columns, or of the best or the mean of equal ones."""
    if isinstance(node, fx.ColumnRef) and node.kind is None:
        return agreed_maximum(frame, node.name, node.name in percent_columns)
    added = operands_added(node)
    operands = added or operands_of_its_scale(node)
    maxima = [_maximum_of(operand, frame, percent_columns) for operand in operands]
    if not maxima or None in maxima:
        return None
    if added:
        return sum(filter(None, maxima), Fraction(0))
    return maxima[0] if len(set(maxima)) == 1 else None


def _percent_columns(plan: Plan, frame: Frame, rules: Rules) -> list[str]:
    """Of those that the plan's weights may read."""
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

    def settled(part: Part) -> Part:
        node, out_of = plan.nodes[part.of], part.out_of
        if not part.has_out_of:
            out_of = _maximum_of(node, frame, percent_columns) or out_of
        if flow.of(node) and (out_of == 100 or out_of <= 1):
            out_of = Fraction(1) if out_of == 100 else out_of
            return PercentPart(part.of, out_of, part.weight, part.has_out_of)
        return replace(part, out_of=out_of)

    scores = [
        replace(score, weights=tuple(map(settled, score.weights))) for score in plan.rules.scores
    ]
    return replace(plan, rules=replace(plan.rules, scores=tuple(scores)))
