"""Makes the scores of one formula column, from its formula on each sheet."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from core.adopting.survey import FormulaColumn, SheetSurvey
from core.adopting.translating import causes
from core.adopting.translating import expressions as ex
from core.adopting.translating.blanks import Use
from core.adopting.translating.causes import Untranslatable
from core.adopting.translating.conditions import NEVER, choice, compare, either, is_blank, negate
from core.adopting.translating.expressions import Expr
from core.adopting.translating.site import Notes, Recipe, Site, Work
from core.adopting.translating.terms import (
    Effect,
    Failure,
    Term,
    as_text,
    blank_of,
    first_match,
)
from core.base.messages import excerpt, msg
from core.base.names import fold
from core.readers.table import SHEET_COLUMN
from core.rules.model import DEFAULT_DECIMALS
from core.values.kinds import Kind


@dataclass(frozen=True)
class Draft:
    """A formula column as scores: those that it needs, and last its own."""

    name: str
    scores: dict[str, Recipe]
    kind: Kind
    rank: Recipe | None
    """Set if it is a rank, though maybe only for some candidates."""
    notes: Notes


def formula_columns(work: Work, name: str) -> Iterator[tuple[SheetSurvey, FormulaColumn]]:
    for sheet in work.survey.sheets:
        column = next((column for column in sheet.formula_columns if column.name == name), None)
        if column is None:
            cause = msg("the sheet “{sheet}” has no formula for it", sheet=excerpt(sheet.name))
            raise Untranslatable(cause)
        yield sheet, column


def _as_shown(site: Site) -> Term:
    """The formula's result. A cell shows an empty one that it is handed as 0."""
    term = site.term(site.column.tree)
    contents = site.work.contents(site.column.name)
    if term.kind is Kind.NUMBER:
        if term.word != NEVER and contents.texts:
            raise causes.mixed()
        return site.without_empties(term)
    if term.empty != NEVER and contents.numbers:
        raise causes.mixed()
    site.notes.uses.update((name, Use.SHOWN) for name in term.sources)
    return replace(term, empty=NEVER, nothing=either(term.empty, term.nothing))


def _check_sheet_column(work: Work) -> None:
    if any(fold(SHEET_COLUMN) in map(fold, sheet.names.values()) for sheet in work.survey.sheets):
        raise Untranslatable(
            msg("the sheets cannot be told apart, as they have a column called Sheet")
        )


def _on_all_sheets(work: Work, terms: list[Term]) -> Term:
    """A sheet that the rules do not know is a fault, unless all have one formula."""
    if all(term == terms[0] for term in terms):
        return terms[0]
    if all(replace(term, texts=terms[0].texts) == terms[0] for term in terms):
        return replace(terms[0], texts=frozenset[str]().union(*(term.texts for term in terms)))
    _check_sheet_column(work)
    names = [sheet.table.sheet or sheet.name for sheet in work.survey.sheets]
    tests = [compare("=", ex.name(SHEET_COLUMN), ex.text(name)) for name in names]
    return first_match(tests, terms)


def _with_errors_blank(term: Term, shows_errors: bool) -> Term:
    """Where the sheet fails, the score is blank or a fault.

    An error that the sheet shows today becomes a blank, so that the others can be ranked.
    """
    guarded = {Effect.VALUE, Effect.FAULT} if shows_errors else {Effect.VALUE}
    guards = [when for when, effect in term.failures if effect in guarded]
    blanks = [when for when, effect in term.failures if effect in (*guarded, Effect.BLANK)]
    return replace(
        term,
        expr=choice(either(*guards), blank_of(term.kind), term.expr),
        failures=tuple(Failure(when, Effect.BLANK) for when in dict.fromkeys(blanks)),
    )


def _own_cell(name: str, term: Term, is_truth: bool) -> Term:
    """The score as later formulas read it. With one cause for a blank, they need only ask that."""
    places = term.expr.places
    cell = ex.name(name, places if places is not None and places <= DEFAULT_DECIMALS else None)
    result = replace(term, expr=cell, column=name, sources=frozenset(), figure=None)
    blank = is_blank(cell) if term.kind is Kind.NUMBER else compare("=", cell, ex.NO_TEXT)
    reasons = [when for when in (term.nothing, term.word, term.fails) if when != NEVER]
    if len(reasons) == 1 and term.fails != NEVER:
        result = replace(result, failures=(Failure(blank, Effect.BLANK),))
    elif len(reasons) == 1 and term.nothing != NEVER:
        result = replace(result, nothing=blank)
    elif len(reasons) == 1:
        result = replace(result, word=blank)
    if is_truth:
        failures = tuple(Failure(when, Effect.VALUE) for when, _ in result.failures)
        return Term(compare("=", cell, ex.text("TRUE")), Kind.TRUTH, failures=failures)
    return result


def _outcomes(formula: Expr) -> list[Expr]:
    if formula.head != "if":
        return [formula]
    return [leaf for branch in formula.parts[1:] for leaf in _outcomes(branch)]


def _rank_behind(formula: Expr, notes: Notes) -> tuple[Recipe | None, bool]:
    """The rank that a formula gives, if it gives one, and whether the formula adds nothing."""
    ranks = {ex.name(name): recipe for recipe, name in notes.helpers.items() if recipe.keys}
    leaves = (leaf for leaf in _outcomes(formula) if leaf.head not in ("blank", "group_max"))
    figures = {leaf for leaf in leaves if leaf.value is None}
    rank = ranks.get(figures.pop()) if len(figures) == 1 else None
    if rank is None or formula.head != "if":
        return rank, rank is not None
    test, then, otherwise = formula.parts
    if otherwise == ex.BLANK:
        test, then, otherwise = negate(test), otherwise, then
    is_needless = test in (rank.gap, is_blank(rank.keys[0].expr))
    return rank, is_needless and then == ex.BLANK and otherwise in ranks


def _recipes(work: Work, name: str, formula: Expr, notes: Notes) -> dict[str, Recipe]:
    own = Recipe(formula, within=work.within if formula.has("group_") else ())
    for recipe, helper in notes.helpers.items():
        if formula == ex.name(helper):
            own = recipe
    rank, is_bare = _rank_behind(formula, notes)
    own = rank if rank and is_bare else own
    needed = {helper: recipe for recipe, helper in notes.helpers.items() if recipe != own}
    scores = {**needed, name: own}
    if work.within and any(recipe.within for recipe in scores.values()):
        _check_sheet_column(work)
    return scores


def draft_column(work: Work, name: str) -> Draft:
    """Raises `Untranslatable`. Otherwise later columns can read this one."""
    notes = Notes()
    if work.survey.book.calculates_as_shown:
        raise causes.as_shown()
    sites = [Site(work, sheet, column, notes) for sheet, column in formula_columns(work, name)]
    term = _on_all_sheets(work, list(map(_as_shown, sites)))
    is_truth = term.kind is Kind.TRUTH
    error = work.contents(name).error
    shows_errors = error is not None and error[1].startswith("#")
    term = _with_errors_blank(as_text(term) if is_truth else term, shows_errors)
    scores = _recipes(work, name, term.expr, notes)
    rank, _ = _rank_behind(term.expr, notes)
    work.terms[name] = _own_cell(name, term, is_truth)
    work.scores += scores
    return Draft(name, scores, term.kind, rank, notes)
