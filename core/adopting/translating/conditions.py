"""Writes conditions of the rules, and leaves out what is known to hold or to fail."""

from collections.abc import Collection
from dataclasses import replace

from core.adopting.translating.expressions import ZERO, Expr, Level, call
from core.formulas.calculating import COMPARISONS

ALWAYS = Expr("1 = 1", Level.COMPARISON, value=True)
NEVER = Expr("1 = 0", Level.COMPARISON, value=False)
MIRRORED = {"=": "=", "<>": "<>", "<": ">", "<=": ">=", ">": "<", ">=": "<="}
"""The sign that says the same once the two sides have changed places."""
_OPPOSITE = {"=": "<>", "<>": "=", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_COUNTS = ("count", "group_count")


def truth(holds: bool) -> Expr:
    return ALWAYS if holds else NEVER


def compare(sign: str, left: Expr, right: Expr) -> Expr:
    """As the rules compare: it fails if either side is a blank number."""
    if left.number is not None and right.number is not None:
        return truth(COMPARISONS[sign](left.number, right.number))
    if left.head in _COUNTS and sign == ">" and right == ZERO:
        sign = "<>"
    written = f"{left.inside(Level.SUM)} {sign} {right.inside(Level.SUM)}"
    can_fault = left.can_fault or right.can_fault
    return Expr(written, Level.COMPARISON, sign, (left, right), can_fault=can_fault)


def negate(test: Expr) -> Expr:
    if test.value is not None:
        return truth(not test.value)
    if test.head == "not":
        return test.parts[0]
    if test.head in COMPARISONS:
        left, right = test.parts
        is_never_blank = left.head in _COUNTS and right.number is not None
        if is_never_blank or isinstance(right.value, str):
            return compare(_OPPOSITE[test.head], left, right)
    written = f"not {test.inside(Level.ATOM)}"
    return Expr(written, Level.NOT, "not", (test,), can_fault=test.can_fault)


def choice(test: Expr, then: Expr, otherwise: Expr) -> Expr:
    if test.value is not None:
        return then if test.value else otherwise
    return then if then == otherwise else call("if", test, then, otherwise)


def _joined(word: str, tests: tuple[Expr, ...], decisive: Expr) -> Expr:
    """A test that can fault is worked out only if those before it have not decided."""
    parts: list[Expr] = []
    for test in tests:
        parts += test.parts if test.head == word else [test]
    parts = [part for part in dict.fromkeys(parts) if part != negate(decisive)]
    if decisive in parts or not set(parts).isdisjoint(map(negate, parts)):
        return decisive
    if len(parts) < 2:
        return parts[0] if parts else negate(decisive)
    for index, part in enumerate(parts):
        if index and part.can_fault:
            before = _joined(word, tuple(parts[:index]), decisive)
            rest = _joined(word, tuple(parts[index:]), decisive)
            return choice(before, rest, NEVER) if word == "and" else choice(before, ALWAYS, rest)
    written = f" {word} ".join(part.inside(Level.NOT) for part in parts)
    level = Level.AND if word == "and" else Level.OR
    return Expr(written, level, word, tuple(parts), can_fault=parts[0].can_fault)


def both(*tests: Expr) -> Expr:
    return _joined("and", tests, NEVER)


def either(*tests: Expr) -> Expr:
    return _joined("or", tests, ALWAYS)


def facts_of(test: Expr) -> set[Expr]:
    """All that is known where this holds."""
    facts = {test}
    parts: list[Expr] = []
    if test.head == "and":
        parts = list(test.parts)
    elif test.head == "not" and test.parts[0].head == "or":
        parts = list(map(negate, test.parts[0].parts))
    return facts.union(*map(facts_of, parts))


def given(facts: Collection[Expr], test: Expr) -> Expr:
    """The test, without what the facts settle."""
    if test in facts or negate(test) in facts:
        return truth(test in facts)
    parts = (given(facts, part) for part in test.parts)
    if test.head in ("and", "or"):
        return both(*parts) if test.head == "and" else either(*parts)
    return negate(*parts) if test.head == "not" else test


def is_blank(value: Expr) -> Expr:
    return replace(call("isblank", value), places=0)
