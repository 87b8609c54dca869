"""IF and its kin, and the functions that test a cell."""

from collections.abc import Sequence
from dataclasses import replace

from core.adopting.translating import causes
from core.adopting.translating import expressions as ex
from core.adopting.translating.blanks import Use
from core.adopting.translating.conditions import NEVER, both, choice, either, negate, truth
from core.adopting.translating.expressions import Expr
from core.adopting.translating.references import is_range
from core.adopting.translating.site import FALSE, Site
from core.adopting.translating.terms import ERROR, Effect, Term, after, condition, constant, one_of
from core.readers.sheet_formulas.tree import Call, Constant, Node, Operation, Reference, walk
from core.values.kinds import Kind

_LOOK_UPS = frozenset({"VLOOKUP", "HLOOKUP", "LOOKUP", "XLOOKUP", "MATCH"})


def outcome(site: Site, node: Node) -> Term:
    term = constant(0) if node == Constant(None) else site.term(node)
    if term.kind is Kind.TEXT:
        site.notes.uses.update((name, Use.SHOWN) for name in term.sources)
    return term


def _as_steps(test: Expr, then: Expr, otherwise: Expr) -> Expr | None:
    """A ladder of IFs over one figure, as a scale. None if it is none."""
    if test.head not in (">=", "<") or test.parts[1].number is None:
        return None
    figure, line = test.parts
    above, below = (then, otherwise) if test.head == ">=" else (otherwise, then)
    upper, lower = (_rungs(figure, part) for part in (above, below))
    if upper is None or lower is None:
        return None
    rungs = [*upper, line, *lower]
    lines = [rung.number or 0 for rung in rungs[1::2]]
    if lines != sorted(set(lines), reverse=True):
        return None
    pairs = (part for pair in zip(rungs[1::2], rungs[::2], strict=False) for part in pair)
    return ex.call("step", figure, *pairs, rungs[-1])


def _rungs(figure: Expr, part: Expr) -> list[Expr] | None:
    """Results and the lines between them, from the highest down."""
    if part.value is not None or part == ex.BLANK:
        return [part]
    if part.head == "if":
        part = _as_steps(*part.parts) or part
    if part.head != "step" or part.parts[0] != figure:
        return None
    *pairs, lowest = part.parts[1:]
    swapped = (item for pair in zip(pairs[1::2], pairs[::2], strict=True) for item in pair)
    return [*swapped, lowest]


def chosen(test: Term, then: Term, otherwise: Term) -> Term:
    """Where the test fails, the figure of a scale is blank, and so is the scale's result."""
    result = one_of(
        [test.expr, negate(test.expr)], [then, otherwise], lambda parts: choice(test.expr, *parts)
    )
    is_choice = result.expr.head == "if" and result.expr.parts[0] == test.expr
    if test.figure and is_choice and result.kind is not Kind.TRUTH:
        steps = _as_steps(*result.expr.parts)
        if steps and (len(steps.parts) > 4 or test.failures):
            return after(test.figure, replace(result, expr=steps), keeps_blanks=True)
    return after(test, result)


def _if_else(site: Site, test: Term, then: Node, otherwise: Node) -> Term:
    if test.expr.value is not None:
        return after(test, outcome(site, then if test.expr.value else otherwise))
    for failure in test.failures:
        site = site.where(negate(failure.when))
    return chosen(
        test,
        outcome(site.where(test.expr), then),
        outcome(site.where(negate(test.expr)), otherwise),
    )


def _if(site: Site, call: Call) -> Term:
    test, then, *rest = call.arguments
    return _if_else(site, site.test(test), then, rest[0] if rest else Constant(False))


def _ifs(site: Site, call: Call) -> Term:
    if len(call.arguments) % 2:
        raise causes.this_use(call.function)
    test, then, *rest = call.arguments
    return _if_else(
        site, site.test(test), then, Call("IFS", tuple(rest)) if rest else Call("NA", ())
    )


def _switch(site: Site, call: Call) -> Term:
    value, *rest = call.arguments
    arguments: list[Node] = []
    for option, result in zip(rest[::2], rest[1::2], strict=False):
        arguments += [Operation("=", (value, option)), result]
    if len(rest) % 2:
        arguments += [Constant(True), rest[-1]]
    return _ifs(site, Call("IFS", tuple(arguments)))


def _catchable(site: Site, call: Call) -> Term:
    """The first argument. IFNA and ISNA are told apart only from errors that cannot happen."""
    inner = call.arguments[0]
    term = site.term(inner)
    site.notes.uses.update((name, Use.CAUGHT) for name in _typed_columns_in(site, inner))
    if (
        call.function in ("IFNA", "ISNA")
        and term.failures
        and not _fails_only_to_match(site, inner)
    ):
        raise causes.this_use(call.function)
    return term


def _typed_columns_in(site: Site, node: Node) -> list[str]:
    ranges = (part for part in walk(node) if isinstance(part, Reference) and part.rows is None)
    columns = (column for cells in ranges for column in range(cells.left, cells.right + 1))
    names = (site.sheet.names.get(column, "") for column in columns)
    return [name for name in names if name in site.work.blanks.marks]


def _fails_only_to_match(site: Site, node: Node) -> bool:
    if not isinstance(node, Call):
        return False
    if node.function == "INDEX":
        places = node.arguments[1:]
        return all(isinstance(at, Constant) or _fails_only_to_match(site, at) for at in places)
    return node.function in _LOOK_UPS and not site.term(node.arguments[0]).failures


def with_fallback(term: Term, fallback: Term) -> Term:
    """`fallback` where the term fails."""
    sound = replace(term, failures=())
    only = term.failures[0]
    if len(term.failures) == 1 and only.effect is Effect.NO_MATCH and term.expr.head == "ifs":
        tests = [only.when, negate(only.when)]
        parts = term.expr.parts
        joined = one_of(tests, [fallback, sound], lambda exprs: ex.call("ifs", *parts, exprs[0]))
        if joined.kind is term.kind and len(parts) % 2 == 0:
            return joined
    return chosen(condition(term.fails), fallback, sound)


def _if_error(site: Site, call: Call) -> Term:
    term = _catchable(site, call)
    if term.kind is Kind.TEXT:
        site.notes.uses.update((name, Use.SHOWN) for name in term.sources)
    if not term.failures:
        return term
    return with_fallback(term, outcome(site, call.arguments[1]))


def _tests(site: Site, call: Call) -> Sequence[Term]:
    """AND and OR pass over an empty cell that they are given, which is too rare to copy."""
    for argument in call.arguments:
        is_cell = isinstance(argument, Reference)
        if is_range(argument) or (is_cell and site.term(argument).kind is not Kind.TRUTH):
            raise causes.this_use(call.function)
    return [site.test(argument) for argument in call.arguments]


def _joined(site: Site, call: Call) -> Term:
    tests = _tests(site, call)
    join = both if call.function == "AND" else either
    result = condition(join(*(test.expr for test in tests)), *tests)
    for test in tests[1:]:
        if test.expr.can_fault:  # the rules skip it once the answer is known, and a sheet does not
            result = result.failing(test.fails, Effect.VALUE)
    return result


def _not(site: Site, call: Call) -> Term:
    test = site.test(call.arguments[0])
    return condition(negate(test.expr), test)


def _inspected(site: Site, call: Call) -> Term:
    term = site.term(call.arguments[0])
    site.note(term, Use.TESTED)
    return term


def _is_blank(site: Site, call: Call) -> Term:
    term = _inspected(site, call)
    site.check_spaces(term)
    if term.kind is Kind.TRUTH or not isinstance(call.arguments[0], Reference):
        raise causes.this_use(call.function)
    return condition(term.empty)


def is_number(term: Term) -> Expr:
    return both(negate(term.fails), negate(term.gap)) if term.kind is Kind.NUMBER else NEVER


def _is_text(site: Site, call: Call) -> Term:
    term = _inspected(site, call)
    site.check_spaces(term)
    has_text = negate(term.empty) if term.kind is Kind.TEXT else either(term.nothing, term.word)
    return condition(both(negate(term.fails), has_text))


FUNCTIONS = {
    "IF": (_if, 2, 3),
    "IFS": (_ifs, 2, None),
    "SWITCH": (_switch, 3, None),
    "IFERROR": (_if_error, 2, 2),
    "IFNA": (_if_error, 2, 2),
    "AND": (_joined, 1, None),
    "OR": (_joined, 1, None),
    "NOT": (_not, 1, 1),
    "ISBLANK": (_is_blank, 1, 1),
    "ISTEXT": (_is_text, 1, 1),
    "ISNUMBER": (lambda site, call: condition(is_number(_inspected(site, call))), 1, 1),
    "ISERROR": (lambda site, call: condition(_catchable(site, call).fails), 1, 1),
    "ISNA": (lambda site, call: condition(_catchable(site, call).fails), 1, 1),
    "NA": (lambda site, call: ERROR, 0, 0),
    "TRUE": (lambda site, call: condition(truth(True)), 0, 0),
    "FALSE": (lambda site, call: FALSE, 0, 0),
}
