"""Compares as a spreadsheet does: an empty cell is 0 or "", and text is above every number."""

from collections.abc import Iterable
from dataclasses import replace

from core.adopting.translating import causes
from core.adopting.translating import expressions as ex
from core.adopting.translating.blanks import Use
from core.adopting.translating.conditions import (
    MIRRORED,
    NEVER,
    both,
    choice,
    compare,
    either,
    negate,
    truth,
)
from core.adopting.translating.expressions import Expr
from core.adopting.translating.references import text_cell
from core.adopting.translating.site import Site
from core.adopting.translating.terms import Term, condition
from core.base.messages import excerpt, msg
from core.base.names import fold
from core.formulas.calculating import COMPARISONS
from core.values.kinds import Kind


def check_spellings(texts: Iterable[str], is_case_sensitive: bool = False) -> None:
    """The rules pass over stray spaces and kinds of dash, which a spreadsheet tells apart."""
    seen: dict[str, str] = {}
    for text in sorted(texts):
        first = seen.setdefault(fold(text), text)
        if first != text and (is_case_sensitive or first.lower() != text.lower()):
            raise causes.Untranslatable(
                msg(
                    "the sheet tells “{first}” from “{second}”, and the rules would not",
                    first=excerpt(first),
                    second=excerpt(text),
                )
            )


def is_no_text(site: Site, term: Term) -> Expr:
    """When it equals ""."""
    site.note(term, Use.TESTED)
    for name in term.sources:
        if spaces := site.work.contents(name).spaces:
            raise causes.odd_cell(*spaces)
    return either(term.empty, term.nothing)


def _number_is_word(site: Site, term: Term, word: str) -> Expr:
    if not (term.column and term.sources):
        if term.word != NEVER or term.sources:
            raise causes.mixed()
        return NEVER
    contents = site.work.contents(term.column)
    if not (contents.numbers or contents.text_numbers or term.column in site.work.blanks.marks):
        return is_text(site, text_cell(site, term.column), word)  # the column is still empty
    if any(map(str.isdigit, word)):
        if contents.numbers or not word.isdigit() or word != str(int(word)):
            raise causes.mixed()
        site.note(term, Use.PASSED_OVER)
        return compare("=", term.expr, ex.number(int(word)))
    check_spellings([word, *(text for text in contents.texts if fold(text) == fold(word))])
    site.note(term, Use.TESTED)
    site.notes.words.add(word.strip())
    return compare("=", term.expr, ex.text(word))


def is_text(site: Site, term: Term, text: str) -> Expr:
    """When it is this text, in any letter case."""
    if not text:
        return is_no_text(site, term)
    if term.kind is Kind.TRUTH:
        return NEVER
    if term.kind is Kind.NUMBER:
        return _number_is_word(site, term, text)
    check_spellings([text, *(other for other in ("", *term.texts) if fold(other) == fold(text))])
    if isinstance(term.expr.value, str):
        return truth(fold(term.expr.value) == fold(text))
    return compare("=", term.expr, ex.text(text))


def _texts_of(site: Site, term: Term) -> set[str]:
    return set(term.texts).union(*(site.work.contents(name).texts for name in term.sources))


def _check_letter_case(site: Site, left: Term, right: Term) -> None:
    """Only the texts that the two sides share can be taken for each other."""
    lefts, rights = _texts_of(site, left), _texts_of(site, right)
    shared = set(map(fold, lefts)) & set(map(fold, rights))
    check_spellings(
        (text for text in lefts | rights if fold(text) in shared), is_case_sensitive=True
    )


def _are_equal(site: Site, left: Term, right: Term) -> Expr:
    """For two sides of which at least one is no number."""
    if site.work.survey.book.is_case_sensitive:
        _check_letter_case(site, left, right)
    if isinstance(right.expr.value, str):
        return is_text(site, left, right.expr.value)
    if left.kind is not right.kind:
        raise causes.mixed()
    if left.kind is Kind.TRUTH:
        return choice(right.expr, left.expr, negate(left.expr))
    check_spellings(left.texts | right.texts)
    return compare("=", left.expr, right.expr)


def _text_above(left: Term, right: Term) -> Expr:
    """When the left side is text, and comes after the right one."""
    is_right_number = negate(right.gap)
    return either(both(left.word, negate(right.word)), both(left.nothing, is_right_number))


def _compare_numbers(site: Site, sign: str, left: Term, right: Term) -> Term:
    if NEVER not in (left.word, right.word) and len(site.work.blanks.words) > 1:
        raise causes.gaps_in(left.column or right.column or site.column.name)
    for one, other in ((left, right), (right, left)):
        if one.nothing != NEVER:  # it equals an empty cell, but not a zero
            site.note(other, Use.PASSED_OVER)
    level = either(
        both(left.word, right.word),
        both(left.nothing, either(right.nothing, right.empty)),
        both(left.empty, right.nothing),
    )
    first, second = site.without_empties(left), site.without_empties(right)
    holds = COMPARISONS[sign]
    test = either(
        compare(sign, first.expr, second.expr),
        _text_above(left, right) if holds(1, 0) else NEVER,
        _text_above(right, left) if holds(0, 1) else NEVER,
        level if holds(0, 0) else NEVER,
    )
    has_line = second.expr.number is not None and first.gap == NEVER and not second.failures
    return replace(condition(test, first, second), figure=first if has_line else None)


def compared(site: Site, sign: str, left: Term, right: Term) -> Term:
    if left.expr.value is not None and right.expr.value is None:
        sign, left, right = MIRRORED[sign], right, left
    if left.kind is right.kind is Kind.NUMBER:
        result = _compare_numbers(site, sign, left, right)
    elif sign in ("=", "<>"):
        equal = _are_equal(site, left, right)
        result = condition(equal if sign == "=" else negate(equal), left, right)
    else:
        raise causes.Untranslatable(msg("it asks which of two texts comes first"))
    return replace(result, expr=site.settled(result.expr))
