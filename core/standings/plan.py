"""The rules as they apply to one roster: names bound, kinds known, formulas checked."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial

import polars as pl

from core.base.messages import Message, excerpt, msg
from core.base.names import fold
from core.base.problems import Problem
from core.formulas import checking as kd
from core.formulas import syntax as fx
from core.formulas.binding import Binder, ColumnRef, columns_in, scores_in
from core.frames.roster import Findings, Roster
from core.frames.typed import CellReader
from core.rules.model import Column, Formula, Rules
from core.rules.needs import needs_of
from core.values.date import has_dates

_ERROR = r"^#(N/A|NAME\?|NOT CALCULATED|Н/Д|ИМЯ\?|[\p{Lu}/0]+!)$"
_TIME_OR_SHARE = r"^\d+(:\d\d){1,2}([.,]\d+)?( ?[aApP][mM])?$|^\d+([.,]\d+)? ?/ ?\d+([.,]\d+)?$"


@dataclass(frozen=True, eq=False)
class Plan:
    nodes: dict[Formula, fx.Node]
    kinds: dict[str, str]
    """What each column is. One that is not here is text."""
    specs: tuple[Column, ...]
    """The number and date columns."""
    used: frozenset[str]
    spared: frozenset[str]
    """The columns in which a blank is no fault."""
    late_scores: frozenset[str]
    """The scores that need to know who is ranked."""

    def columns_behind(self, node: fx.Node, rules: Rules) -> set[str]:
        """The roster columns that a node depends on, through scores too."""
        columns, scores = set(columns_in(node)), set(scores_in(node))
        for score in reversed(rules.scores):
            if score.name in scores:
                columns.update(columns_in(self.nodes[score.formula]))
                scores.update(scores_in(self.nodes[score.formula]))
        return columns


def _declared_kind(column: Column) -> str | None:
    if column.type:
        return kd.NUMBER if column.type == "integer" else column.type
    if column.date_format:
        return kd.DATE
    return kd.NUMBER if (column.min, column.max) != (None, None) else None


def _sniff(roster: Roster, reader: CellReader, findings: Findings, name: str) -> str:
    """What a sort key is, going by its cells."""
    column = roster.columns[name]
    if column.values.dtype.is_integer():
        return kd.NUMBER
    digits = column.values.filter(column.values.str.contains(r"\d"))
    if has_dates(digits):
        return kd.DATE
    if digits.str.contains(_TIME_OR_SHARE).any():
        findings.mark(
            roster,
            name,
            column.values.str.contains(_TIME_OR_SHARE).fill_null(False),
            lambda index: msg(
                "“{value}” looks like a time or a share, which would sort wrongly as text. "
                'Write plain numbers, or give the column type = "text".',
                value=excerpt(roster.cell(index, name)),
            ),
        )
        return kd.TEXT
    is_number = any(reader.spellings(cells).has_numbers() for cells in column.parts if cells)
    figures = digits.str.contains(r"^\p{Sc}? ?\d|^\p{L}{3,} \d{4}$")
    if not is_number and 2 * figures.sum() > column.values.count():
        text = msg(
            "“{value}” and the like are sorted as text, so 9 comes after 10. If they are figures, "
            'write plain numbers; if not, give the column type = "text".',
            value=excerpt(digits.filter(figures)[0]),
        )
        findings.warnings.append(Problem(text, replace(roster.place(0, name), line=None)))
    return kd.NUMBER if is_number else kd.TEXT


def make_plan(roster: Roster, rules: Rules, reader: CellReader, findings: Findings) -> Plan | None:
    @contextmanager
    def about(formula: Formula) -> Iterator[None]:
        try:
            yield
        except fx.FormulaError as error:
            findings.faults.append(rules.problem(formula.path, error.message))

    known_faults = len(findings.faults)
    binder, nodes = Binder(roster, rules), {}
    for score in rules.scores:
        with about(score.formula):
            nodes[score.formula] = binder.bind(score.formula.root)
        binder.scores[fold(score.name)] = score.name
    numbers = [score.formula for score in rules.scores] + [value for _, value in rules.words]
    keys = [key.formula for key in rules.order + rules.list_ties_by]
    truths = [*filter(None, [rules.ranked]), *rules.conditions()]
    for formula in numbers[len(rules.scores) :] + keys + truths:
        with about(formula):
            nodes[formula] = binder.bind(formula.root)
    if len(findings.faults) > known_faults:
        return None

    declared = {name: c for c in rules.columns if (name := roster.find(c.name))}
    kinds = {name: kind for name, c in declared.items() if (kind := _declared_kind(c))}
    sniff = partial(_sniff, roster, reader, findings)
    kd.infer(
        kinds, nodes.values(), map(nodes.__getitem__, numbers), map(nodes.__getitem__, keys), sniff
    )
    known_faults = len(findings.faults)
    wanted = dict.fromkeys(numbers, kd.NUMBER) | dict.fromkeys(truths, kd.TRUTH)
    for formula, node in nodes.items():
        with about(formula):
            checker = kd.Checker(formula.source, kinds)
            nodes[formula], kind = checker.check(node)
            checker.expect(node, kind, wanted.get(formula, kind))

    late: set[str] = set()
    for score in rules.scores:
        node = nodes[score.formula]
        if fx.calls(node) & fx.GROUP_FUNCTIONS or late.intersection(scores_in(node)):
            late.add(score.name)
    if rules.ranked and (circular := late.intersection(scores_in(nodes[rules.ranked]))):
        text = msg(
            "who is ranked cannot depend on “{name}”, which uses a group function.",
            name=min(circular),
        )
        findings.faults.append(rules.problem(rules.ranked.path, text))
    if len(findings.faults) > known_faults:
        return None

    specs = tuple(
        _spec(name, kinds[name], declared.get(name))
        for name in roster.columns
        if kinds.get(name) in (kd.NUMBER, kd.DATE)
    )
    used = {name for node in nodes.values() for name in columns_in(node)}
    used |= {name for need in needs_of(rules) if (name := roster.find(need.name))}
    _check_text(roster, rules, used - {spec.name for spec in specs}, declared, findings)
    return Plan(nodes, kinds, specs, frozenset(used), _spared(nodes), frozenset(late))


def _check_text(
    roster: Roster, rules: Rules, names: set[str], declared: dict[str, Column], findings: Findings
) -> None:
    """A spreadsheet's error must not pass as text in a column that the rules use."""
    for name, column in roster.columns.items():
        is_any_name = name == roster.label_column and name in declared
        if name not in names or is_any_name or column.values.dtype != pl.String:
            continue
        if column.values.str.starts_with("#").any():
            is_error = column.values.str.contains(_ERROR) & ~column.values.is_in(rules.blank_marks)
            findings.mark(
                roster, name, is_error.fill_null(False), partial(_about_error, roster, name)
            )


def _about_error(roster: Roster, name: str, index: int) -> Message:
    return msg(
        "“{value}” is a spreadsheet's error, not a value. Recalculate or correct it.",
        value=roster.cell(index, name),
    )


def _spec(name: str, kind: str, declared: Column | None) -> Column:
    column = declared or Column(name)
    return replace(column, name=name, type=column.type or kind)


def _spared(nodes: dict[Formula, fx.Node]) -> frozenset[str]:
    listing: set[str] = set()
    deciding: set[str] = set()
    tested = set()
    for formula, root in nodes.items():
        (listing if formula.path[0] == "list_ties_by" else deciding).update(columns_in(root))
        for node in fx.walk(root):
            if isinstance(node, fx.Call) and node.function == "isblank":
                tested |= {arg.name for arg in node.args if isinstance(arg, ColumnRef)}
    return frozenset(tested | (listing - deciding))
