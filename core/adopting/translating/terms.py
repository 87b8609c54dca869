"""What a part of a sheet's formula is for each candidate: a value, a gap or an error."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from core.adopting.translating import causes
from core.adopting.translating import expressions as ex
from core.adopting.translating.conditions import ALWAYS, NEVER, both, choice, either, given, truth
from core.adopting.translating.expressions import Expr
from core.values.kinds import Kind


class Effect(Enum):
    """What a formula of the rules does where the sheet shows an error."""

    FAULT = auto()
    BLANK = auto()
    VALUE = auto()
    """It goes on as if nothing were wrong, so the score must be guarded."""
    NO_MATCH = auto()
    """A fault that is never made a blank, as it is most often a slip of typing."""


class Failure(NamedTuple):
    """When the sheet shows an error."""

    when: Expr
    effect: Effect


@dataclass(frozen=True)
class Term:
    """`expr` is the sheet's value, unless one of the conditions holds. It is blank in a gap."""

    expr: Expr
    kind: Kind = Kind.NUMBER
    empty: Expr = NEVER
    """When it is an empty cell."""
    nothing: Expr = NEVER
    """When it is the "" of a formula."""
    word: Expr = NEVER
    """When it is a word in place of a number."""
    failures: tuple[Failure, ...] = ()
    """In the order in which the sheet meets them."""
    column: str = ""
    """Set if it is just the candidate's own cell in this column."""
    sources: frozenset[str] = frozenset()
    """The typed columns whose cells it may be, unchanged."""
    texts: frozenset[str] = frozenset()
    """The texts that it can be on this sheet."""
    figure: "Term | None" = None
    """For a condition that holds a figure against a line, where that figure has no gaps."""

    @property
    def gap(self) -> Expr:
        """When it is no number, and no error."""
        return either(self.empty, self.nothing, self.word)

    @property
    def fails(self) -> Expr:
        return either(*(failure.when for failure in self.failures))

    def failing(self, when: Expr, effect: Effect) -> "Term":
        failure = Failure(when, effect)
        if when == NEVER or failure in self.failures:
            return self
        return replace(self, failures=(*self.failures, failure))

    def given(self, facts: Collection[Expr]) -> "Term":
        if not facts:
            return self
        failures = (Failure(given(facts, when), effect) for when, effect in self.failures)
        return replace(
            self,
            empty=given(facts, self.empty),
            nothing=given(facts, self.nothing),
            word=given(facts, self.word),
            failures=tuple(failure for failure in failures if failure.when != NEVER),
        )


EMPTY = Term(ex.BLANK, empty=ALWAYS)
ERROR = Term(ex.BLANK, failures=(Failure(ALWAYS, Effect.BLANK),))


def constant(value: Fraction | int | str | bool) -> Term:
    if isinstance(value, bool):
        return Term(truth(value), Kind.TRUTH)
    if isinstance(value, str):
        return Term(ex.text(value), Kind.TEXT, nothing=truth(not value), texts=frozenset({value}))
    return Term(ex.number(value))


def made_of(expr: Expr, *parts: Term, kind: Kind = Kind.NUMBER, keeps_blanks: bool = True) -> Term:
    """A result that fails where any of its parts does.

    `keeps_blanks` says that `expr` is blank wherever one of the parts is.
    """
    term = Term(expr, kind)
    for part in parts:
        is_dropped = bool(part.failures) and not expr.has(part.expr)
        for when, effect in part.failures:
            is_lost = is_dropped or (effect is Effect.BLANK and not keeps_blanks)
            term = term.failing(when, Effect.VALUE if is_lost else effect)
    return term


def condition(test: Expr, *parts: Term) -> Term:
    return made_of(test, *parts, kind=Kind.TRUTH, keeps_blanks=False)


def blank_of(kind: Kind) -> Expr:
    return {Kind.NUMBER: ex.BLANK, Kind.TEXT: ex.NO_TEXT}.get(kind, NEVER)


def as_text(term: Term) -> Term:
    """A condition, as a cell shows it."""
    shown = choice(term.expr, ex.text("TRUE"), ex.text("FALSE"))
    return replace(term, expr=shown, kind=Kind.TEXT, texts=frozenset({"TRUE", "FALSE"}))


def _has_no_kind(term: Term) -> bool:
    is_spaces = isinstance(term.expr.value, str) and not term.expr.value.strip()
    return is_spaces or term.expr == ex.BLANK


def _as_kind(term: Term, kind: Kind) -> Term:
    if term.kind is kind:
        return term
    if term.kind is Kind.TRUTH and kind is Kind.TEXT:
        return as_text(term)
    if not _has_no_kind(term) or (kind is Kind.TEXT and term.empty != NEVER):
        raise causes.mixed()
    converted = replace(term, expr=blank_of(kind), kind=kind)
    if kind is Kind.TRUTH:
        return condition(NEVER, term)
    return replace(converted, word=ALWAYS) if term.expr.value else converted


def _shared_kind(outcomes: Sequence[Term]) -> Kind:
    kinds = {term.kind for term in outcomes if not _has_no_kind(term)}
    if Kind.NUMBER in kinds or not kinds:
        return Kind.NUMBER
    has_gaps = any(term.kind is Kind.TEXT or term.gap != NEVER for term in outcomes)
    return Kind.TEXT if has_gaps else Kind.TRUTH


def one_of(
    tests: Sequence[Expr], outcomes: Sequence[Term], write: Callable[[list[Expr]], Expr]
) -> Term:
    """The outcome whose test holds. No two hold at once. `write` is given their formulas."""
    kind = _shared_kind(outcomes)
    outcomes = [_as_kind(term, kind) for term in outcomes]
    pairs = list(zip(tests, outcomes, strict=True))

    def when(part: Callable[[Term], Expr]) -> Expr:
        return either(*(both(test, part(term)) for test, term in pairs if part(term) != NEVER))

    result = Term(
        write([term.expr for term in outcomes]),
        kind,
        empty=when(lambda term: term.empty),
        nothing=when(lambda term: term.nothing),
        word=when(lambda term: term.word),
        sources=frozenset[str]().union(*(term.sources for term in outcomes)),
        texts=frozenset[str]().union(*(term.texts for term in outcomes)),
    )
    for test, term in pairs:
        for failure in term.failures:
            result = result.failing(both(test, failure.when), failure.effect)
    return result


def first_match(tests: Sequence[Expr], outcomes: Sequence[Term]) -> Term:
    """`one_of`, written as a list of cases. Someone who meets none is a fault."""

    def write(results: list[Expr]) -> Expr:
        return ex.call("ifs", *(part for pair in zip(tests, results, strict=True) for part in pair))

    return one_of(tests, outcomes, write)


def after(first: Term, result: Term, keeps_blanks: bool = False) -> Term:
    """A result that was chosen by `first`, and so fails where that does."""
    earlier = made_of(result.expr, first, keeps_blanks=keeps_blanks).failures
    return replace(result, failures=tuple(dict.fromkeys((*earlier, *result.failures))))
