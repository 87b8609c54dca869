"""SUM, AVERAGE and their kin over cells of the candidate's own row, and over constants."""

import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from core.adopting.translating import causes
from core.adopting.translating import expressions as ex
from core.adopting.translating.blanks import Use
from core.adopting.translating.conditions import (
    ALWAYS,
    NEVER,
    both,
    choice,
    compare,
    either,
    negate,
)
from core.adopting.translating.expressions import Expr
from core.adopting.translating.logic import is_number
from core.adopting.translating.references import as_mark, cells_of, is_range, listed
from core.adopting.translating.site import Site
from core.adopting.translating.terms import Effect, Term, constant, made_of
from core.readers.sheet_formulas.tree import Call, Constant, ConstantTable, Node, Reference
from core.values.kinds import Kind

_NAMES = {"SUM": "sum", "AVERAGE": "mean", "MEDIAN": "median", "MIN": "min", "MAX": "max"}
_OF_CONSTANTS: dict[str, Callable[[list[Fraction]], Fraction | int]] = {
    "SUM": sum,
    "AVERAGE": statistics.mean,
    "MEDIAN": statistics.median,
    "MIN": min,
    "MAX": max,
}


@dataclass
class Values:
    """The numbers that a function is given. It passes over the gaps among them."""

    site: Site
    terms: list[Term] = field(default_factory=list)
    written: list[Expr] = field(default_factory=list)

    @property
    def constants(self) -> list[Fraction]:
        """Empty unless all are constants."""
        known = [term.expr.number for term in self.terms if term.expr.number is not None]
        has_failures = any(term.failures for term in self.terms)
        return known if len(known) == len(self.terms) and not has_failures else []

    @property
    def count(self) -> Expr:
        return ex.call("count", *self.written) if self.terms else ex.ZERO

    def fewer_than(self, wanted: Expr) -> Expr:
        sure = sum(term.gap == NEVER for term in self.terms)
        if wanted.number is not None and sure >= wanted.number:
            return NEVER
        if wanted == ex.ONE:
            return self.site.settled(compare("=", self.count, ex.ZERO))
        return self.site.settled(compare("<", self.count, wanted))

    def result(self, expr: Expr) -> Term:
        return made_of(expr, *self.terms, keeps_blanks=False)


def _places_listed(node: Node) -> list[Node]:
    """LARGE(C4:G4,{1,2}) is two values."""
    if isinstance(node, Call) and node.function in ("LARGE", "SMALL") and len(node.arguments) == 2:
        cells, places = node.arguments
        if isinstance(places, ConstantTable):
            each = (Constant(place) for row in places.rows for place in row)
            return [Call(node.function, (cells, place)) for place in each]
    return [node]


def _given_directly(site: Site, node: Node, use: Use) -> Term:
    """Text is then an error. But IF and its kin hand a cell on as it is."""
    term = constant(0) if node == Constant(None) else site.term(node)
    if not term.sources or term.kind is not Kind.NUMBER:
        return site.as_number(term)
    site.note(term, use)
    return replace(term, nothing=NEVER).failing(term.nothing, Effect.BLANK)


def _cells(site: Site, node: Node, use: Use) -> list[Term]:
    cells = [as_mark(site, site.term(cell), use) for cell in cells_of(site, node)]
    for cell in cells:
        if cell.kind is not Kind.NUMBER and cell.failures:
            raise causes.mixed()
    return [cell for cell in cells if cell.kind is Kind.NUMBER and cell.empty != ALWAYS]


def values_of(site: Site, arguments: Sequence[Node], use: Use) -> Values:
    values = Values(site)
    for node in (each for argument in arguments for each in _places_listed(argument)):
        if isinstance(node, Reference | ConstantTable):
            terms = _cells(site, node, use)
        else:
            terms = [_given_directly(site, node, use)]
        values.terms += terms
        values.written += listed(site, terms)
    return values


def figure(site: Site, call: Call) -> Term:
    """Of nothing, a sum or an extreme is zero, and a mean or a median an error."""
    function = call.function
    values = values_of(site, call.arguments, Use.SUMMED if function == "SUM" else Use.PASSED_OVER)
    if values.constants:
        return constant(_OF_CONSTANTS[function](values.constants))
    has_none = values.fewer_than(ex.ONE)
    found = ex.call(_NAMES[function], *values.written) if values.terms else ex.BLANK
    if function in ("AVERAGE", "MEDIAN"):
        return values.result(found).failing(has_none, Effect.BLANK)
    if function == "SUM" and has_none != NEVER:
        return values.result(ex.call("sum", *values.written, ex.ZERO))
    return values.result(choice(has_none, ex.ZERO, found))


def at_place(site: Site, call: Call) -> Term:
    values = values_of(site, call.arguments[:1], Use.PASSED_OVER)
    place = site.number(call.arguments[1])
    wanted = place.expr.number
    if not values.terms or place.expr.places != 0 or (wanted is not None and wanted < 1):
        raise causes.this_use(call.function)
    found = ex.call(call.function.lower(), *values.written, place.expr)
    result = made_of(found, *values.terms, place, keeps_blanks=False)
    result = result.failing(compare("<", place.expr, ex.ONE), Effect.FAULT)
    return result.failing(values.fewer_than(place.expr), Effect.BLANK)


def deviation(site: Site, call: Call) -> Term:
    values = values_of(site, call.arguments, Use.PASSED_OVER)
    if not values.terms:
        raise causes.this_use(call.function)
    mean = ex.call("mean", *values.written)
    squares = ex.call("mean", *(ex.arithmetic("*", term.expr, term.expr) for term in values.terms))
    variance = ex.arithmetic("-", squares, ex.arithmetic("*", mean, mean))
    return values.result(ex.call("sqrt", variance)).failing(values.fewer_than(ex.ONE), Effect.BLANK)


def count(site: Site, call: Call) -> Term:
    """Unlike the others, it passes over errors too."""
    if not all(isinstance(node, Reference | ConstantTable) for node in call.arguments):
        raise causes.this_use(call.function)
    values = values_of(site, call.arguments, Use.COUNTED)
    return constant(len(values.constants)) if values.constants else Term(values.count)


def is_counted(site: Site, term: Term, function: str) -> Expr:
    """COUNTA counts all but empty cells, and COUNTBLANK those and a formula's ""."""
    site.note(term, Use.COUNTED)
    site.check_spaces(term)
    if term.kind is Kind.TRUTH:
        raise causes.this_use(function)
    if function == "COUNT":
        return is_number(term)
    if function == "COUNTA":
        return negate(term.empty)
    return both(either(term.empty, term.nothing), negate(term.fails))


def tally(tests: Sequence[Expr]) -> Expr:
    """How many of the tests hold."""
    ones = [choice(test, ex.ONE, ex.ZERO) for test in tests if test.value is None]
    sure = sum(test == ALWAYS for test in tests)
    return ex.added([*ones, ex.number(sure)] if sure else ones)


def count_cells(site: Site, call: Call) -> Term:
    if not all(isinstance(node, Reference) or is_range(node) for node in call.arguments):
        raise causes.this_use(call.function)
    terms = [site.term(cell) for node in call.arguments for cell in cells_of(site, node)]
    tests = [is_counted(site, term, call.function) for term in terms]
    are_marks = all(term.kind is Kind.NUMBER and term.sources for term in terms)
    if are_marks and all(either(term.word, term.nothing) == NEVER for term in terms):
        filled = values_of(site, call.arguments, Use.COUNTED).count
        is_filled = call.function == "COUNTA"
        return Term(filled if is_filled else ex.arithmetic("-", ex.number(len(terms)), filled))
    return Term(tally(tests))
