"""Asks about percentages that meet a number of the rules which is on another scale."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import product

from core.base.answers import Accept, SetColumn, SetRule, Show, answer
from core.base.doubt_kinds import DoubtKind
from core.base.doubts import Doubt, Suspicion, quoted
from core.base.messages import Message, excerpt, msg
from core.base.problems import RulePath
from core.exact.digits import fraction_text
from core.formulas import syntax as fx
from core.frames.frame import Typed
from core.frames.roster import Roster
from core.rules.model import Rules
from core.standings.maxima import sheet_maxima
from core.standings.percent_flow import (
    Percentage,
    PercentFlow,
    operands_added,
    operands_of_its_scale,
)
from core.standings.plan import Plan

_FAR = 10
"""A number over this many times the largest value is on another scale."""
_MOST_SHARE = 2
"""Nothing is out of more than 200%."""


@dataclass(frozen=True)
class _Clash:
    """A column, and the number that it meets at some place in the rules."""

    column: str
    number: str
    """As it is written, or else the id of a column of plain marks."""
    path: RulePath


def percent_suspicions(roster: Roster, rules: Rules, plan: Plan) -> Iterator[Suspicion]:
    typed = roster.typed
    fractions = {name: _largest(column) for name, column in typed.items() if column.is_percent}
    fractions = {name: largest for name, largest in fractions.items() if largest}
    points = {name: _largest(c) for name, c in typed.items() if c.spec.is_percent_points}
    flow = PercentFlow(plan, fractions)
    with_points = [*_with_lines(plan, flow, _is_in_points), *_with_maxima(roster, plan, fractions)]
    with_points += _with_constants(plan, flow)
    with_fractions = list(_with_lines(plan, PercentFlow(plan, points), _is_a_fraction))
    for cause, clashes, describe in (
        ("points", with_points, _points_doubt),
        ("added", list(_with_plain_marks(roster, plan, flow)), _added_doubt),
        ("out of", list(_with_parts(roster, plan, flow)), _out_of_doubt),
        ("fraction", with_fractions, _fraction_doubt),
    ):
        if clashes:
            subjects = [f"{cause}:{roster.column_ids(c.column)[0]}:{c.number}" for c in clashes]
            ask = partial(describe, roster, rules)
            yield Suspicion(DoubtKind.SCALE, subjects, partial(_about_open_ones, ask, clashes))


def _about_open_ones(
    ask: Callable[[list[_Clash]], Doubt], clashes: list[_Clash], open_ones: Sequence[int]
) -> Doubt:
    return ask([clashes[at] for at in open_ones])


def _largest(typed: Typed) -> Fraction:
    least, most = typed.value.num.extremes
    return Fraction(max(most, -least), typed.value.unit or 1)


def _is_in_points(number: Fraction, written: str, largest: Fraction) -> bool:
    return "%" not in written and abs(number) > _FAR * largest


def _is_a_fraction(number: Fraction, written: str, largest: Fraction) -> bool:
    return ("%" in written or abs(number) < 1) and 0 < _FAR * abs(number) < largest


def _compared(node: fx.Node) -> list[tuple[fx.Node, fx.Node]]:
    """Each value that a node compares, with what it is compared with."""
    if fx.is_comparison(node):
        left, right = node.args
        return [(left, right), (right, left)]
    if isinstance(node, fx.Call) and node.function == "step":
        return [(node.args[0], line) for line in node.args[1:-1:2]]
    return []


def _with_lines(
    plan: Plan, flow: PercentFlow, is_far: Callable[[Fraction, str, Fraction], bool]
) -> Iterator[_Clash]:
    for formula, root in plan.nodes.items():
        for value, line in (pair for node in fx.walk(root) for pair in _compared(node)):
            number, written = fx.constant(line), formula.source[line.start : line.end]
            if number is None or not (percentage := flow.of(value)):
                continue
            if is_far(number, written, percentage.largest):
                yield from (_Clash(name, written, formula.path) for name in percentage.columns)


def _operands_on_one_scale(node: fx.Node) -> Sequence[fx.Node]:
    if isinstance(node, fx.Call) and node.function in ("sum_highest", "sum_lowest"):
        return node.args[1:]
    if isinstance(node, fx.Chain) and node.operators[0] in ("+", "-"):
        return node.args
    return operands_added(node) or operands_of_its_scale(node)


def _with_constants(plan: Plan, flow: PercentFlow) -> Iterator[_Clash]:
    """Such as a bonus of 5, or a floor of 40."""
    for formula, root in plan.nodes.items():
        for operands in map(_operands_on_one_scale, fx.walk(root)):
            percentages = list(filter(None, map(flow.of, operands)))
            for operand, percentage in product(operands, percentages):
                number, written = fx.constant(operand), formula.source[operand.start : operand.end]
                most = _MOST_SHARE * max(Fraction(1), percentage.largest)
                if number is not None and abs(number) > most and "%" not in written:
                    yield from (_Clash(name, written, formula.path) for name in percentage.columns)


def _with_maxima(roster: Roster, plan: Plan, fractions: dict[str, Fraction]) -> Iterator[_Clash]:
    """A declared maximum, or any that `percent()` divides by."""
    for name, largest in fractions.items():
        spec = roster.typed[name].spec
        if spec.max and spec.max > _FAR * largest and spec.max > 1:
            yield _Clash(name, fraction_text(spec.max), (*spec.path, "max"))
    for formula, root in plan.nodes.items():
        calls = (n for n in fx.walk(root) if isinstance(n, fx.Call) and n.function == "percent")
        for name in (name for call in calls for name in fx.roster_columns_in(call)):
            most = roster.maximum(name)
            if (
                name in fractions
                and most
                and most > _MOST_SHARE * max(Fraction(1), fractions[name])
            ):
                yield _Clash(name, fraction_text(most), formula.path)


def _outweighs(marks: Percentage, percentage: Percentage, plain: dict[str, Fraction]) -> bool:
    """Marks that a formula has brought down to a fraction do not."""
    if marks.largest > _FAR * percentage.largest:
        return True
    is_in_points = max(plain[name] for name in marks.columns) > _FAR
    return is_in_points and marks.largest > _MOST_SHARE * max(Fraction(1), percentage.largest)


def _with_plain_marks(roster: Roster, plan: Plan, flow: PercentFlow) -> Iterator[_Clash]:
    """Percentages that are added to, or averaged with, marks beside which they hardly count."""
    plain = {name: _largest(typed) for name, typed in roster.typed.items() if not typed.is_percent}
    plain_flow = PercentFlow(plan, plain)
    for formula, root in plan.nodes.items():
        for node in fx.walk(root):
            operands = _operands_on_one_scale(node)
            marks = list(filter(None, map(plain_flow.of, operands)))
            largest = max(marks, key=lambda mark: mark.largest, default=None)
            for percentage in filter(None, map(flow.of, operands)):
                if largest and _outweighs(largest, percentage, plain):
                    other = roster.column_ids(largest.columns[0])[0]
                    yield from (_Clash(name, other, formula.path) for name in percentage.columns)


def _with_parts(roster: Roster, plan: Plan, flow: PercentFlow) -> Iterator[_Clash]:
    """One that a sheet's own percentage contradicts is asked about with the sheet's maxima."""
    for part in plan.parts():
        percentage = flow.of(plan.nodes[part.of])
        if not percentage or part.out_of <= _MOST_SHARE * max(Fraction(1), percentage.largest):
            continue
        name = percentage.columns[0]
        is_alone = isinstance(plan.nodes[part.of], fx.ColumnRef)
        if not (is_alone and any(most <= 1 for most in sheet_maxima(roster, name, True))):
            path = (*part.of.path[:-1], "out_of")
            yield from (_Clash(n, fraction_text(part.out_of), path) for n in percentage.columns)


def _columns(clashes: Sequence[_Clash]) -> list[str]:
    return list(dict.fromkeys(clash.column for clash in clashes))


def _points_doubt(roster: Roster, rules: Rules, clashes: list[_Clash]) -> Doubt:
    names = _columns(clashes)
    cause = msg(
        "The percentages in {columns} meet the number {number} in the rules.",
        columns=quoted(names, len(names)),
        number=excerpt(clashes[0].number),
    )
    return _how_to_count(roster, rules, clashes, cause)


def _added_doubt(roster: Roster, rules: Rules, clashes: list[_Clash]) -> Doubt:
    names = _columns(clashes)
    cause = msg(
        "The percentages in {columns} are counted together with the plain marks in “{other}”.",
        columns=quoted(names, len(names)),
        other=excerpt(roster.names_by_column_id[clashes[0].number]),
    )
    return _how_to_count(roster, rules, clashes, cause)


def _how_to_count(roster: Roster, rules: Rules, clashes: list[_Clash], cause: Message) -> Doubt:
    names, first = _columns(clashes), clashes[0]
    largest = _largest(roster.typed[first.column])
    points, fraction = fraction_text(100 * largest), fraction_text(largest)
    question = msg(
        "{cause} Does {percent} count as {points} or as {fraction}?",
        cause=cause,
        percent=f"{points}%",
        points=points,
        fraction=fraction,
    )
    as_points = [SetColumn(name, "percent", "points") for name in names]
    return Doubt(
        question,
        rules.problem(first.path, question).place,
        rule=first.path,
        advice=msg('To count 85% as 85, give the column percent = "points".'),
        answers=(
            answer(msg("As {number}", number=points), *as_points),
            answer(msg("As {number}", number=fraction), Accept()),
        ),
    )


def _out_of_doubt(roster: Roster, rules: Rules, clashes: list[_Clash]) -> Doubt:
    names, first = _columns(clashes), clashes[0]
    question = msg(
        "The percentages in {columns} are weighted as marks out of {number}. What are they out of?",
        columns=quoted(names, len(names)),
        number=first.number,
    )
    out_of_all = [SetRule(path, 100) for path in dict.fromkeys(clash.path for clash in clashes)]
    as_points = [SetColumn(name, "percent", "points") for name in names]
    return Doubt(
        question,
        rules.problem(first.path[:-1], question).place,
        rule=first.path[:-1],
        advice=msg('Set out_of = 100, or give the column percent = "points".'),
        answers=(
            answer(msg("Out of {most}", most="100%"), *out_of_all),
            answer(msg("Out of {most}", most=f"{first.number}%"), *as_points),
            answer(msg("Keep as written"), Accept()),
        ),
    )


def _fraction_doubt(roster: Roster, rules: Rules, clashes: list[_Clash]) -> Doubt:
    names, first = _columns(clashes), clashes[0]
    question = msg(
        "In {columns}, 85% counts as 85, but the rules compare that with {number}, where 100% is "
        "only 1. Is that meant?",
        columns=quoted(names, len(names)),
        number=excerpt(first.number),
    )
    return Doubt(
        question,
        rules.problem(first.path, question).place,
        rule=first.path,
        advice=msg("Write the number as points, such as 85."),
        answers=(answer(msg("Show the rule"), Show()), answer(msg("Keep as written"), Accept())),
    )
