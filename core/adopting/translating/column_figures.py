"""A mean, sum, extreme, count or deviation of a whole column, or of the candidate's class."""

from collections.abc import Sequence
from typing import NamedTuple

from core.adopting.translating import causes
from core.adopting.translating import expressions as ex
from core.adopting.translating.blanks import Use
from core.adopting.translating.column_ranges import (
    WholeColumn,
    is_own_cell,
    refuse_errors,
    whole_column,
)
from core.adopting.translating.comparisons import check_spellings
from core.adopting.translating.conditions import ALWAYS, NEVER, both, choice, compare, negate
from core.adopting.translating.criteria import (
    Criterion,
    conditional,
    criterion,
    has_wildcard,
    meets,
)
from core.adopting.translating.expressions import Expr
from core.adopting.translating.references import as_mark, stored_term
from core.adopting.translating.row_functions import is_counted
from core.adopting.translating.site import Key, Recipe, Site
from core.adopting.translating.terms import Effect, Term, made_of
from core.readers.sheet_formulas.tree import Call, Node, Reference, walk
from core.values.kinds import Kind

_NAMES = {
    "SUM": "group_sum",
    "AVERAGE": "group_mean",
    "MEDIAN": "group_median",
    "MIN": "group_min",
    "MAX": "group_max",
    "STDEV.P": "group_stdev",
    "STDEVP": "group_stdev",
}


class Selection(NamedTuple):
    """Whom the criteria of COUNTIFS or its kin select."""

    own: list[tuple[WholeColumn, str]]
    """The columns that are held against the candidate's own cell, each with its sign."""
    test: Expr
    """The other criteria, which are the same for everyone."""


def _marks(site: Site, node: Node, function: str) -> Term:
    column = whole_column(site, node, function, ignores_zeros=function in ("SUM", "MAX"))
    refuse_errors(site, column)
    use = Use.SUMMED if function == "SUM" else Use.PASSED_OVER
    term = as_mark(site.for_anyone(), column.term, use)
    if term.kind is not Kind.NUMBER:
        raise causes.mixed()
    return term


def _in_groups(site: Site, formula: Expr, within: Sequence[str]) -> Expr:
    if not within:
        return formula
    return site.helper(Recipe(formula, within=(*site.work.within, *within)))


def _figure(
    site: Site, what: str, values: Expr, may_lack: bool, within: Sequence[str] = ()
) -> Term:
    found = ex.call(_NAMES[what], values)
    has_none = compare("=", ex.call("group_count", values), ex.ZERO) if may_lack else NEVER
    if what in ("SUM", "MIN", "MAX"):
        return Term(_in_groups(site, choice(has_none, ex.ZERO, found), within))
    result = Term(_in_groups(site, found, within))
    if within and may_lack:
        has_none = ex.call("isblank", result.expr)
    return result.failing(site.settled(has_none), Effect.BLANK)


def figure(site: Site, call: Call) -> Term:
    if len(call.arguments) != 1:
        raise causes.this_use(call.function)
    term = _marks(site, call.arguments[0], call.function)
    return _figure(site, call.function, term.expr, term.gap != NEVER)


def sample_deviation(site: Site, call: Call) -> Term:
    if len(call.arguments) != 1:
        raise causes.this_use(call.function)
    value = _marks(site, call.arguments[0], call.function).expr
    squares = ex.call("group_sum", ex.arithmetic("*", value, value))
    of_mean = ex.arithmetic("*", ex.call("group_sum", value), ex.call("group_mean", value))
    count = ex.call("group_count", value)
    spread = ex.arithmetic("-", squares, of_mean)
    variance = ex.arithmetic("/", spread, ex.arithmetic("-", count, ex.ONE))
    return Term(ex.call("sqrt", variance)).failing(compare("<", count, ex.number(2)), Effect.FAULT)


def at_place(site: Site, call: Call) -> Term:
    """The third highest is the lowest of those who are ranked third or better."""
    value = _marks(site, call.arguments[0], call.function).expr
    place = site.number(call.arguments[1]).expr
    if place.number is None or place.number < 1 or place.places != 0:
        raise causes.this_use(call.function)
    is_large = call.function == "LARGE"
    rank = site.helper(Recipe(keys=(Key(value, is_large),), within=site.work.within))
    best = choice(compare("<=", rank, place), value, ex.BLANK)
    found = ex.call("group_min" if is_large else "group_max", best)
    return Term(found).failing(compare("<", ex.call("group_count", value), place), Effect.VALUE)


def _how_many(test: Expr) -> Expr:
    is_filled = test.head == "not" and test.parts[0].head == "isblank"
    return ex.call("group_count", test.parts[0].parts[0] if is_filled else test)


def count(site: Site, call: Call) -> Term:
    if len(call.arguments) != 1:
        raise causes.this_use(call.function)
    column = whole_column(site, call.arguments[0], call.function, is_key=True)
    for held in set(column.others):
        if is_counted(site, stored_term(held), call.function) != NEVER:
            raise causes.this_use(call.function)
    return Term(_how_many(is_counted(site.for_anyone(), column.term, call.function)))


def check_class(site: Site, column: WholeColumn) -> None:
    """A column that the rules are to group by must tell the same groups apart."""
    contents = site.work.contents(column.name)
    if contents.blanks:
        raise causes.gaps_in(column.name)
    check_spellings(contents.texts)
    for text in contents.texts:
        if has_wildcard(text):
            raise causes.wildcard(text)
        if text.startswith(("<", ">", "=")):
            raise causes.odd_cell(contents.texts[text], text)


def _fixed_test(site: Site, column: WholeColumn, test: Criterion, function: str) -> Expr:
    nodes = walk(test.node) if test.node else ()
    if any(isinstance(node, Reference) and node.rows is None for node in nodes):
        raise causes.this_use(function)
    if test.line.failures:
        raise causes.this_use(function)
    return meets(site.for_anyone(), column.term, test, function)


def selection(site: Site, pairs: Sequence[tuple[Node, Node]], function: str) -> Selection:
    ranges = {cells.rows for cells, _ in pairs if isinstance(cells, Reference)}
    if len(ranges) != 1:
        raise causes.this_use(function)
    own = []
    tests = []
    takes_others = True
    for cells, node in pairs:
        test = criterion(site, node, function)
        is_own = isinstance(cells, Reference) and is_own_cell(site, test.node, cells.left)
        column = whole_column(site, cells, function, ignores_zeros=is_own and test.sign == ">")
        if is_own:
            own.append((column, test.sign))
            takes_others = False
            continue
        tests.append(_fixed_test(site, column, test, function))
        others = (meets(site, stored_term(held), test, function) for held in set(column.others))
        takes_others = takes_others and any(other != NEVER for other in others)
    if takes_others:
        raise causes.this_use(function)
    return Selection(own, both(*tests))


def conditional_figure(site: Site, call: Call) -> Term:
    what, values, pairs = conditional(call)
    own, test = selection(site, pairs, call.function)
    for column, sign in own:
        if sign != "=":
            raise causes.this_use(call.function)
        check_class(site, column)
    within = [column.name for column, _ in own]
    if within and test.has("group_"):  # that figure is everyone's, and would become the class's
        raise causes.this_use(call.function)
    if values is None:
        return Term(_in_groups(site, _how_many(test), within))
    first = pairs[0][0]
    if not (isinstance(values, Reference) and isinstance(first, Reference)):
        raise causes.this_use(call.function)
    if values.rows != first.rows:
        raise causes.this_use(call.function)
    term = _marks(site, values, what)
    may_lack = both(test, negate(term.gap)) != ALWAYS
    return _figure(site, what, choice(test, term.expr, ex.BLANK), may_lack, within)


def total_of(term: Term) -> Term:
    """The sum of everyone's value, which fails for all if it does for one."""
    total = made_of(ex.call("group_sum", term.expr))
    if term.fails == NEVER:
        return total
    return total.failing(compare(">", ex.call("group_count", term.fails), ex.ZERO), Effect.VALUE)
