"""Arithmetic, and the functions of one or two numbers."""

from dataclasses import replace
from fractions import Fraction

from core.adopting.translating import causes
from core.adopting.translating import expressions as ex
from core.adopting.translating.blanks import Use
from core.adopting.translating.conditions import NEVER, both, choice, compare
from core.adopting.translating.expressions import Expr
from core.adopting.translating.site import Site
from core.adopting.translating.terms import Effect, Term, made_of
from core.exact.digits import fraction_text
from core.formulas.syntax import MAX_DECIMALS
from core.readers.sheet_formulas.tree import Call
from core.values.kinds import Kind

ROUNDINGS = {"ROUND": "round", "ROUNDUP": "roundup", "ROUNDDOWN": "rounddown", "TRUNC": "rounddown"}
_TO_MULTIPLES = {
    "CEILING": "ceil",
    "CEILING.MATH": "ceil",
    "FLOOR": "floor",
    "FLOOR.MATH": "floor",
    "MROUND": "round",
}


def _faulting(site: Site, term: Term, when: Expr) -> Term:
    return term.failing(site.settled(when), Effect.FAULT)


def _is_zero(term: Term) -> Expr:
    return compare("=", term.expr, ex.ZERO)


def _is_negative(term: Term) -> Expr:
    return compare("<", term.expr, ex.ZERO)


def _power(site: Site, base: Term, exponent: Term) -> Term:
    power = ex.call("power", base.expr, exponent.expr)
    is_broken = compare("<>", exponent.expr, ex.call("floor", exponent.expr))
    if exponent.expr.number is not None and exponent.expr.number.denominator == 1:
        is_broken = NEVER
    result = made_of(power, base, exponent)
    if exponent.expr.number is not None and is_broken != NEVER:
        result = _faulting(site, result, _is_negative(base))
    else:
        result = _faulting(site, result, both(_is_negative(base), is_broken))
    return _faulting(site, result, both(_is_zero(base), _is_negative(exponent)))


def calculated(site: Site, sign: str, left: Term, right: Term) -> Term:
    """Both sides have been through `Site.as_number`."""
    if sign == "^":
        return _power(site, left, right)
    if sign == "*" and ex.ONE in (left.expr, right.expr):
        return made_of(left.expr if right.expr == ex.ONE else right.expr, left, right)
    result = made_of(ex.arithmetic(sign, left.expr, right.expr), left, right)
    return _faulting(site, result, _is_zero(right)) if sign == "/" else result


def signed(sign: str, term: Term) -> Term:
    """A minus before a number, or a % after it."""
    value = term.expr
    if sign == "-":
        return replace(
            term, expr=value.parts[0] if value.head == "negative" else ex.negative(value)
        )
    if value.number is not None and value.level is ex.Level.ATOM and "%" not in value.text:
        share = ex.number(value.number / 100)
        return replace(term, expr=replace(share, text=f"{fraction_text(value.number)}%"))
    return made_of(ex.arithmetic("/", value, ex.number(100)), term)


def _rounded(site: Site, call: Call) -> Term:
    value = site.number(call.arguments[0])
    digits = site.whole_number(call.arguments[1], call.function) if call.arguments[1:] else 0
    if abs(digits) > MAX_DECIMALS:
        raise causes.this_use(call.function)
    rounded = ex.call(ROUNDINGS[call.function], value.expr, ex.number(digits))
    return made_of(replace(rounded, places=max(digits, 0)), value)


def _to_multiple(site: Site, call: Call) -> Term:
    value = site.number(call.arguments[0])
    step = site.number(call.arguments[1]).expr.number if call.arguments[1:] else Fraction(1)
    if step is None or step <= 0:
        raise causes.this_use(call.function)
    size = ex.number(step)
    steps = value.expr if step == 1 else ex.arithmetic("/", value.expr, size)
    whole = replace(ex.call(_TO_MULTIPLES[call.function], steps), places=0)
    result = made_of(whole if step == 1 else ex.arithmetic("*", whole, size), value)
    if call.function == "MROUND":
        return result.failing(site.settled(_is_negative(value)), Effect.VALUE)
    return result


def _of_one(site: Site, call: Call) -> Term:
    value = site.number(call.arguments[0])
    function = "floor" if call.function == "INT" else call.function.lower()
    result = made_of(ex.call(function, value.expr), value)
    return _faulting(site, result, _is_negative(value)) if function == "sqrt" else result


def _mod(site: Site, call: Call) -> Term:
    value, divisor = map(site.number, call.arguments)
    result = made_of(ex.call("mod", value.expr, divisor.expr), value, divisor)
    return _faulting(site, result, _is_zero(divisor))


def _standardized(site: Site, call: Call) -> Term:
    value, mean, deviation = map(site.number, call.arguments)
    result = calculated(site, "/", calculated(site, "-", value, mean), deviation)
    if deviation.expr.head == "group_stdev":
        return result
    return result.failing(site.settled(_is_negative(deviation)), Effect.VALUE)


def _number_or_zero(site: Site, call: Call) -> Term:
    """N makes 0 of a word too."""
    term = site.term(call.arguments[0])
    if term.kind is not Kind.NUMBER:
        raise causes.this_use(call.function)
    site.note(term, Use.SUMMED)
    site.note(term, Use.ZERO)
    if term.sources and not site.work.blanks.keeps:
        return site.as_number(term)
    return made_of(choice(term.gap, ex.ZERO, term.expr), term)


FUNCTIONS = {
    "ROUND": (_rounded, 1, 2),
    "ROUNDUP": (_rounded, 1, 2),
    "ROUNDDOWN": (_rounded, 1, 2),
    "TRUNC": (_rounded, 1, 2),
    **dict.fromkeys(_TO_MULTIPLES, (_to_multiple, 1, 2)),
    **dict.fromkeys(("INT", "ABS", "SQRT"), (_of_one, 1, 1)),
    "N": (_number_or_zero, 1, 1),
    "STANDARDIZE": (_standardized, 3, 3),
    "MOD": (_mod, 2, 2),
    "POWER": (lambda site, call: _power(site, *map(site.number, call.arguments)), 2, 2),
}
