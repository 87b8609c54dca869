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
from core.rules.model import Formula, Rules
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
    fractions = {}
    points = {}
    for name, typed in roster.typed.items():
        if typed.is_percent and (largest := _largest(typed)):
            fractions[name] = largest
        if typed.spec.is_percent_points:
            points[name] = _largest(typed)
    flow = PercentFlow(plan, fractions)
    with_points = [
        *_with_lines(plan, flow, _is_in_points),
        *_with_maxima(roster, plan, fractions),
        *_with_constants(plan, flow),
    ]
    with_fractions = list(_with_lines(plan, PercentFlow(plan, points), _is_a_fraction))
    for cause, clashes, describe in (
        ("points", with_points, _points_doubt),
        ("added", list(_with_plain_marks(roster, plan, flow)), _added_doubt),
        ("out of", list(_with_parts(roster, plan, flow)), _out_of_doubt),
        ("fraction", with_fractions, _fraction_doubt),
    ):
        if clashes:
            subjects = [_subject(roster, cause, clash) for clash in clashes]
            ask = partial(describe, roster, rules)
            yield Suspicion(DoubtKind.SCALE, subjects, partial(_about_open_ones, ask, clashes))


def _subject(roster: Roster, cause: str, clash: _Clash) -> str:
    return f"{cause}:{roster.column_ids(clash.column)[0]}:{clash.number}"


def _about_open_ones(
    ask: Callable[[list[_Clash]], Doubt], clashes: list[_Clash], open_ones: Sequence[int]
) -> Doubt:
    return ask([clashes[position] for position in open_ones])


def _largest(typed: Typed) -> Fraction:
    least, most = typed.value.num.extremes
    return Fraction(max(most, -least), typed.value.unit or 1)


def _all_nodes(plan: Plan) -> Iterator[tuple[Formula, fx.Node]]:
    """Every part of every formula, with the formula that it is in."""
    for formula, root in plan.nodes.items():
        for node in fx.walk(root):
            yield formula, node


def _clashes(percentage: Percentage, number: str, path: RulePath) -> list[_Clash]:
    return [_Clash(column, number, path) for column in percentage.columns]


def _is_beyond_any_share(number: Fraction, largest: Fraction) -> bool:
    """Whether it is too large to be on the scale of percentages that reach `largest`."""
    return number > _MOST_SHARE * max(Fraction(1), largest)


def _is_in_points(number: Fraction, written: str, largest: Fraction) -> bool:
    return "%" not in written and abs(number) > _FAR * largest


def _is_a_fraction(number: Fraction, written: str, largest: Fraction) -> bool:
    return ("%" in written or abs(number) < 1) and 0 < _FAR * abs(number) < largest


def _compared(node: fx.Node) -> list[tuple[fx.Node, fx.Node]]:
    """Each value that a node compares, with what it is compared with."""
    if fx.is_comparison(node):
        left, right = node.args
        return [(left, right), (right, left)]
    if fx.is_call_of(node, "step"):
        return [(node.args[0], line) for line in node.args[1:-1:2]]
    return []


def _with_lines(
    plan: Plan, flow: PercentFlow, is_far: Callable[[Fraction, str, Fraction], bool]
) -> Iterator[_Clash]:
    """Percentages that are compared with a number, such as a pass mark of 50."""
    for formula, node in _all_nodes(plan):
        for value, line in _compared(node):
            number = fx.constant(line)
            if number is None:
                continue
            written = formula.source[line.start : line.end]
            percentage = flow.of(value)
            if percentage and is_far(number, written, percentage.largest):
                yield from _clashes(percentage, written, formula.path)


def _operands_on_one_scale(node: fx.Node) -> Sequence[fx.Node]:
    if fx.is_call_of(node, "sum_highest", "sum_lowest"):
        return node.args[1:]
    if isinstance(node, fx.Chain) and node.operators[0] in ("+", "-"):
        return node.args
    return operands_added(node) or operands_of_its_scale(node)


def _with_constants(plan: Plan, flow: PercentFlow) -> Iterator[_Clash]:
    """Percentages that stand beside a number, such as a bonus of 5 or a floor of 40."""
    for formula, node in _all_nodes(plan):
        operands = _operands_on_one_scale(node)
        percentages = list(filter(None, map(flow.of, operands)))
        for operand, percentage in product(operands, percentages):
            number = fx.constant(operand)
            written = formula.source[operand.start : operand.end]
            if number is None or "%" in written:
                continue
            if _is_beyond_any_share(abs(number), percentage.largest):
                yield from _clashes(percentage, written, formula.path)


def _with_maxima(roster: Roster, plan: Plan, fractions: dict[str, Fraction]) -> Iterator[_Clash]:
    """Percentages that meet a declared maximum, or any that `percent()` divides by."""
    for name, largest in fractions.items():
        spec = roster.typed[name].spec
        if spec.max and spec.max > _FAR * largest and spec.max > 1:
            yield _Clash(name, fraction_text(spec.max), (*spec.path, "max"))
    for formula, node in _all_nodes(plan):
        if not fx.is_call_of(node, "percent"):
            continue
        for name in fx.roster_columns_in(node):
            most = roster.maximum(name)
            if name in fractions and most and _is_beyond_any_share(most, fractions[name]):
                yield _Clash(name, fraction_text(most), formula.path)


def _outweighs(marks: Percentage, percentage: Percentage, plain: dict[str, Fraction]) -> bool:
    """Whether plain marks drown the percentage. They do not once a formula has scaled them down."""
    if marks.largest > _FAR * percentage.largest:
        return True
    is_in_points = max(plain[name] for name in marks.columns) > _FAR
    return is_in_points and _is_beyond_any_share(marks.largest, percentage.largest)


def _with_plain_marks(roster: Roster, plan: Plan, flow: PercentFlow) -> Iterator[_Clash]:
    """Percentages that are added to, or averaged with, marks beside which they hardly count."""
    plain = {name: _largest(typed) for name, typed in roster.typed.items() if not typed.is_percent}
    plain_flow = PercentFlow(plan, plain)
    for formula, node in _all_nodes(plan):
        operands = _operands_on_one_scale(node)
        marks = filter(None, map(plain_flow.of, operands))
        largest = max(marks, key=lambda mark: mark.largest, default=None)
        if largest is None:
            continue
        for percentage in filter(None, map(flow.of, operands)):
            if _outweighs(largest, percentage, plain):
                column_id = roster.column_ids(largest.columns[0])[0]
                yield from _clashes(percentage, column_id, formula.path)


def _with_parts(roster: Roster, plan: Plan, flow: PercentFlow) -> Iterator[_Clash]:
    """Percentages that are weighted as marks out of some number.

    If a sheet's own maximum contradicts that number, `maxima_doubts` asks instead.
    """
    for part in plan.parts():
        node = plan.nodes[part.of]
        percentage = flow.of(node)
        if not percentage or not _is_beyond_any_share(part.out_of, percentage.largest):
            continue
        if isinstance(node, fx.ColumnRef):
            maxima = sheet_maxima(roster, percentage.columns[0], is_percent=True)
            if any(most <= 1 for most in maxima):
                continue
        yield from _clashes(percentage, fraction_text(part.out_of), (*part.of.path[:-1], "out_of"))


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
    names = _columns(clashes)
    first = clashes[0]
    largest = _largest(roster.typed[first.column])
    points = fraction_text(100 * largest)
    fraction = fraction_text(largest)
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
    names = _columns(clashes)
    first = clashes[0]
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
    names = _columns(clashes)
    first = clashes[0]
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
