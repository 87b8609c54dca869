"""Where a formula is being translated, and what has been translated so far."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from core.adopting.model import WidenedRange
from core.adopting.survey import FormulaColumn, SheetSurvey, Survey
from core.adopting.translating import causes
from core.adopting.translating import expressions as ex
from core.adopting.translating.blanks import Blanks, Use
from core.adopting.translating.conditions import NEVER, choice, compare, facts_of, given, negate
from core.adopting.translating.contents import Contents
from core.adopting.translating.expressions import Expr
from core.adopting.translating.terms import Effect, Term, condition, constant, made_of
from core.base.messages import tr
from core.base.names import fold, unused_name
from core.readers.sheet_formulas.tree import Address, Node
from core.readers.table import SHEET_COLUMN
from core.values.kinds import Kind

_MOST_PARTS = 30_000
"""For one column on one sheet. Some parts are read twice, which doubles with each level."""


class Key(NamedTuple):
    """One thing that a rank goes by."""

    expr: Expr
    is_descending: bool


@dataclass(frozen=True)
class Recipe:
    """How a score is worked out: by a formula, or else as a rank."""

    formula: Expr | None = None
    keys: tuple[Key, ...] = ()
    within: tuple[str, ...] = ()
    among: Expr | None = None
    style: str = "1224"
    gap: Expr = field(default=NEVER, compare=False)
    """When a rank's first key is missing, which leaves the rank blank."""


@dataclass
class Notes:
    """What translating one column found, besides its formula."""

    uses: set[tuple[str, Use]] = field(default_factory=set)
    words: set[str] = field(default_factory=set)
    widened: list[WidenedRange] = field(default_factory=list)
    helpers: dict[Recipe, str] = field(default_factory=dict)
    """The scores that its formula needs before it, and their names."""
    looks_up_empties: bool = False
    """It looks a cell up in a scale, and some of those cells are empty."""
    parts: int = 0
    """How many parts of its formulas have been translated."""


@dataclass
class Work:
    """One pass over a workbook's formula columns."""

    survey: Survey
    contents: Callable[[str], Contents]
    blanks: Blanks
    kept: set[str]
    """Formula columns that are read like typed ones."""
    declared: frozenset[str]
    """The columns that the rule file lists."""
    translate: Callable[["Site", Node], Term]
    finds_empty_as_zero: bool = False
    """In a scale, one spreadsheet program finds an empty cell at 0, and another not at all."""
    terms: dict[str, Term] = field(default_factory=dict)
    """The candidate's own cell in each column that is adopted so far."""
    scores: list[str] = field(default_factory=list)
    """The names of the scores so far, in order."""
    mended: set[str] = field(default_factory=set)
    """The columns whose stored values may not be the rule's."""

    @property
    def within(self) -> tuple[str, ...]:
        """What tells the sheets apart."""
        return (SHEET_COLUMN,) if len(self.survey.sheets) > 1 else ()


def _zero_if(is_empty: Expr, value: Expr) -> Expr:
    """In a choice, the zero goes into the branch that needs it."""
    if value.head != "if" or is_empty.value is not None:
        return choice(is_empty, ex.ZERO, value)
    test, then, otherwise = value.parts
    return choice(
        test,
        _zero_if(given(facts_of(test), is_empty), then),
        _zero_if(given(facts_of(negate(test)), is_empty), otherwise),
    )


@dataclass(frozen=True)
class Site:
    """A part of one column's formula on one sheet."""

    work: Work
    sheet: SheetSurvey
    column: FormulaColumn
    notes: Notes
    facts: frozenset[Expr] = frozenset()
    """What holds for all who reach this part."""
    trail: tuple[Address, ...] = ()
    """The cells outside the candidates' rows that have led here."""

    @property
    def home(self) -> str:
        """The sheet on which this formula is written."""
        return self.trail[-1].sheet if self.trail else self.sheet.name

    def where(self, test: Expr) -> "Site":
        return replace(self, facts=self.facts | facts_of(test))

    def for_anyone(self) -> "Site":
        """What is known of this candidate does not hold for the others in a column."""
        return replace(self, facts=frozenset())

    def settled(self, test: Expr) -> Expr:
        return given(self.facts, test)

    def term(self, node: Node) -> Term:
        self.notes.parts += 1
        if self.notes.parts > _MOST_PARTS * len(self.work.survey.sheets):
            raise causes.too_long()
        return self.work.translate(self, node).given(self.facts)

    def note(self, term: Term, use: Use) -> None:
        if term.kind is Kind.NUMBER:
            self.notes.uses.update((name, use) for name in term.sources)

    def check_spaces(self, term: Term) -> None:
        """The rules cannot tell an empty cell from one with spaces, or with a formula's ""."""
        for name in term.sources:
            contents = self.work.contents(name)
            if contents.spaces:
                raise causes.odd_cell(*contents.spaces)
            if contents.empties and contents.nothings:
                raise causes.gaps_in(name)

    def as_number(self, term: Term) -> Term:
        """As arithmetic takes it: an empty cell is zero, and text is an error."""
        if term.kind is Kind.TRUTH:
            return made_of(choice(term.expr, ex.ONE, ex.ZERO), term, keeps_blanks=False)
        if term.kind is Kind.TEXT:
            if term.expr == ex.NO_TEXT:
                return Term(ex.BLANK).failing(term.nothing, Effect.BLANK)
            raise causes.mixed()
        filled = self.without_empties(term)
        return made_of(filled.expr, filled).failing(filled.gap, Effect.BLANK)

    def without_empties(self, term: Term) -> Term:
        """With zero for an empty cell, unless the user has said that it is none."""
        self.check_spaces(term)
        if term.empty != NEVER or self.has_no_gaps(term):
            self.note(term, Use.ZERO)
        if term.empty == NEVER:
            return term
        if term.sources and not self.work.blanks.keeps:
            return replace(term, empty=NEVER).failing(term.empty, Effect.BLANK)
        return replace(term, expr=_zero_if(term.empty, term.expr), empty=NEVER, column="")

    def has_no_gaps(self, term: Term) -> bool:
        """Whether the rules read one of its columns as filled."""
        return any(self.work.blanks.meaning(name) != "skip" for name in term.sources)

    def number(self, node: Node) -> Term:
        return self.as_number(self.term(node))

    def test(self, node: Node) -> Term:
        """As IF takes it: any number but zero holds."""
        term = self.term(node)
        if term.kind is Kind.TRUTH:
            return term
        figure = self.as_number(term)
        return condition(compare("<>", figure.expr, ex.ZERO), figure)

    def whole_number(self, node: Node, function: str) -> int:
        """An argument that must be the same for everyone."""
        value = self.number(node).expr.number
        if value is None:
            raise causes.this_use(function)
        return int(value)

    def helper(self, recipe: Recipe) -> Expr:
        """A score of its own, for a part that cannot stand inside a formula."""
        helpers = self.notes.helpers
        if recipe not in helpers:
            columns = (name for sheet in self.work.survey.sheets for name in sheet.names.values())
            taken = set(map(fold, [*columns, *self.work.scores, *helpers.values()]))
            wanted = tr("{column}: group figure", column=self.column.name)
            if recipe.keys:
                wanted = tr("{column}: rank", column=self.column.name)
            helpers[recipe] = unused_name(wanted, taken)
        return ex.name(helpers[recipe], recipe.formula.places if recipe.formula else 1)


FALSE = constant(False)
