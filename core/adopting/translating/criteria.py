"""The tests of COUNTIF and its kin, such as "<40", and those functions over the own row."""

import re
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from core.adopting.translating import causes
from core.adopting.translating import expressions as ex
from core.adopting.translating.blanks import Use
from core.adopting.translating.comparisons import is_text
from core.adopting.translating.conditions import NEVER, both, choice, compare, negate
from core.adopting.translating.expressions import Expr
from core.adopting.translating.references import cells_of, grid, listed
from core.adopting.translating.row_functions import Values, tally
from core.adopting.translating.site import Site
from core.adopting.translating.terms import Effect, Term, constant, made_of
from core.base.messages import msg
from core.readers.sheet_formulas.tree import Call, Constant, Node, Operation
from core.values.kinds import Kind

_SIGN = re.compile(r"(<>|<=|>=|<|>|=)?(.*)", re.DOTALL)
_NUMBER = re.compile(r" *([-+]?(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+))(%?) *")


class Criterion(NamedTuple):
    """Such as ">"&F4."""

    sign: str
    line: Term
    node: Node | None
    """Where the line comes from, unless it is written in the text."""


class Conditional(NamedTuple):
    """The arguments of COUNTIF, SUMIFS or the like."""

    what: str
    """COUNT, SUM, AVERAGE, MAX or MIN."""
    values: Node | None
    tests: list[tuple[Node, Node]]
    """Each range, and its criterion."""


def conditional(call: Call) -> Conditional:
    what = call.function.removesuffix("S").removesuffix("IF")
    arguments = list(call.arguments)
    values = None
    if what != "COUNT" and call.function.endswith("S"):
        values = arguments.pop(0)
    elif what != "COUNT":
        values = arguments.pop() if len(arguments) == 3 else arguments[0]
    if len(arguments) % 2:
        raise causes.this_use(call.function)
    return Conditional(what, values, list(zip(arguments[::2], arguments[1::2], strict=True)))


def has_wildcard(text: str) -> bool:
    return any(sign in text for sign in "*?~")


def _written_out(text: str, function: str) -> Criterion:
    parts = _SIGN.fullmatch(text)
    assert parts
    sign, rest = parts[1] or "=", parts[2]
    if number := _NUMBER.fullmatch(rest):
        return Criterion(sign, constant(Fraction(number[1]) / (100 if number[2] else 1)), None)
    if has_wildcard(rest):
        raise causes.wildcard(rest)
    is_another_kind = re.fullmatch(r"[-+\d\s.,:/%]+|true|false|#.+", rest, re.IGNORECASE)
    if sign not in ("=", "<>") or is_another_kind or text == "=":
        raise causes.this_use(function)
    return Criterion(sign, constant(rest), None)


def criterion(site: Site, node: Node, function: str) -> Criterion:
    sign = "="
    if isinstance(node, Operation) and node.operator == "&":
        start = site.term(node.operands[0]).expr.value
        if start not in ("=", "<>", "<", "<=", ">", ">="):
            raise causes.this_use(function)
        sign, node = str(start), node.operands[1]
    line = site.term(node)
    if isinstance(line.expr.value, str):
        return _written_out(sign * (sign != "=") + line.expr.value, function)
    if line.kind is Kind.TRUTH or line.expr == ex.BLANK:
        raise causes.this_use(function)
    return Criterion(sign, line, node)


def meets(site: Site, cell: Term, test: Criterion, function: str) -> Expr:
    """A gap passes only a test of being unequal."""
    line = test.line
    if line.gap != NEVER and line.expr.value is None:
        raise causes.gaps_in(line.column or site.column.name)
    if test.sign == "<>":
        if line.expr == ex.NO_TEXT:
            site.note(cell, Use.TESTED)
            site.check_spaces(cell)
            return negate(cell.empty)
        return negate(meets(site, cell, test._replace(sign="="), function))
    if isinstance(line.expr.value, str):
        return is_text(site, cell, line.expr.value)
    if line.kind is not Kind.NUMBER:
        raise causes.this_use(function)
    site.note(line, Use.PASSED_OVER)
    if cell.kind is not Kind.NUMBER or cell.expr == ex.BLANK:
        return NEVER
    site.note(cell, Use.PASSED_OVER)
    return compare(test.sign, cell.expr, line.expr)


def _as_countif(site: Site, cells: list[Term], tests: list[Expr], test: Criterion) -> Expr | None:
    """The rules' own countif, where it means the same."""
    line = test.line.expr
    is_plain = tests == [compare(test.sign, cell.expr, line) for cell in cells]
    if not is_plain or test.sign == "<>" or line.value is None or line.places is None:
        return None
    if line.number is not None:
        line = ex.text(test.sign + ex.number(line.number).text) if test.sign != "=" else line
    elif not str(line.value).isalpha() or any(cell.kind is Kind.NUMBER for cell in cells):
        return None
    return ex.call("countif", *listed(site, cells), line)


def _shape(site: Site, node: Node) -> list[int]:
    return list(map(len, grid(site, node)))


def _figure(site: Site, what: str, chosen: list[tuple[Expr, Term]]) -> Term:
    values = Values(site)
    for test, term in chosen:
        if term.kind is Kind.NUMBER and test != NEVER and term.expr != ex.BLANK:
            site.note(term, Use.SUMMED if what == "SUM" else Use.PASSED_OVER)
            part = Term(
                choice(test, term.expr, ex.BLANK), empty=negate(both(test, negate(term.gap)))
            )
            for when, effect in term.failures:
                part = part.failing(both(test, when), effect)
            values.terms.append(part)
            values.written.append(part.expr)
    if what == "SUM":
        return values.result(ex.call("sum", *values.written, ex.ZERO))
    has_none = values.fewer_than(ex.ONE)
    function = "mean" if what == "AVERAGE" else what.lower()
    found = ex.call(function, *values.written) if values.terms else ex.BLANK
    if what == "AVERAGE":
        return values.result(found).failing(has_none, Effect.BLANK)
    return values.result(choice(has_none, ex.ZERO, found))


def _criteria(site: Site, call: Call) -> list[Criterion]:
    _, values, pairs = conditional(call)
    ranges = [cells for cells, _ in pairs] + ([values] if values else [])
    if any(_shape(site, cells) != _shape(site, ranges[0]) for cells in ranges):
        raise causes.this_use(call.function)
    criteria = [criterion(site, node, call.function) for _, node in pairs]
    if any(test.line.expr.value is None for test in criteria) and not _is_own(site, ranges[0]):
        raise causes.Untranslatable(
            msg("its {function} searches a list of records elsewhere", function=call.function)
        )
    return criteria


def over_row(site: Site, call: Call) -> Term:
    what, values, pairs = conditional(call)
    criteria = _criteria(site, call)
    columns = [list(map(site.term, cells_of(site, cells))) for cells, _ in pairs]
    tests = [
        both(*(meets(site, *pair, call.function) for pair in zip(cells, criteria, strict=True)))
        for cells in zip(*columns, strict=True)
    ]
    lines = [test.line for test in criteria]
    if values is None:
        short = _as_countif(site, columns[0], tests, criteria[0]) if len(pairs) == 1 else None
        return made_of(short or tally(tests), *lines, keeps_blanks=False)
    chosen = list(zip(tests, map(site.term, cells_of(site, values)), strict=True))
    result = _figure(site, what, chosen)
    failures = made_of(result.expr, *lines, keeps_blanks=False).failures
    return replace(result, failures=(*failures, *result.failures))


def _is_own(site: Site, cells: Node) -> bool:
    """A list elsewhere that is searched for each candidate is data, and no part of a rule."""
    return any(
        not isinstance(cell, Constant) and site.term(cell).column for cell in cells_of(site, cells)
    )
