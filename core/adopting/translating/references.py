"""The cells that a formula reads one by one: the candidate's own, and those outside the rows."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Context, Decimal
from fractions import Fraction

from core.adopting.dependencies import circle, is_marks_column, reads_candidates
from core.adopting.translating import causes
from core.adopting.translating import expressions as ex
from core.adopting.translating.blanks import Use
from core.adopting.translating.causes import Untranslatable
from core.adopting.translating.conditions import compare
from core.adopting.translating.expressions import Expr
from core.adopting.translating.site import Site
from core.adopting.translating.terms import EMPTY, Term, constant
from core.base.messages import msg
from core.readers.sheet_formulas.tree import (
    Address,
    Constant,
    ConstantTable,
    ErrorValue,
    Node,
    Reference,
    Stored,
)
from core.values.kinds import Kind

_SHOWN_DIGITS = Context(prec=15)
"""A spreadsheet's number is what it shows. Further digits are the noise of binary fractions."""
_MOST_CELLS = 4_000
_LONGEST_TRAIL = 30
_MOST_WORDS = 2

Grid = list[list[Node]]


def stored_term(held: Stored) -> Term:
    if held is None:
        return EMPTY
    if isinstance(held, ErrorValue):
        raise Untranslatable(msg("it reads the error {error}", error=held.text))
    return constant(Fraction(_SHOWN_DIGITS.plus(held)) if isinstance(held, Decimal) else held)


def own_cell(site: Site, column: int, *, is_key: bool = False) -> Term:
    """`is_key` says that it is only put in order, for which times and dates will do."""
    name = site.sheet.names.get(column)
    if name is None:
        raise causes.other_rows(Reference(None, column, column, None))
    work = site.work
    if name in work.terms:
        return work.terms[name].given(site.facts)
    is_pending = any(other.name == name for other in site.sheet.formula_columns)
    if is_pending and name not in work.kept:
        raise causes.other_rows(Reference(None, column, column, None))
    contents = work.contents(name)
    if odd := contents.error or (None if is_key else contents.moment):
        raise causes.odd_cell(*odd)
    if contents.truths and contents.kind is not Kind.TRUTH:
        raise causes.gaps_in(name)
    if contents.kind is Kind.TRUTH:
        return Term(compare("=", ex.name(name), ex.text("TRUE")), Kind.TRUTH)
    if contents.kind is Kind.TEXT and name not in work.blanks.marks:
        return text_cell(site, name)
    return work.blanks.mark(name).given(site.facts)


def text_cell(site: Site, name: str) -> Term:
    contents = site.work.contents(name)
    cell = ex.name(name)
    texts = frozenset(contents.texts)
    term = Term(cell, Kind.TEXT, column=name, sources=frozenset({name}), texts=texts)
    no_text = site.settled(compare("=", cell, ex.NO_TEXT))
    return replace(term, nothing=no_text) if contents.nothings else replace(term, empty=no_text)


def as_mark(site: Site, term: Term, use: Use) -> Term:
    """A cell of a range of marks. A column with just a few words, and no number yet, is one too."""
    is_typed_text = term.kind is Kind.TEXT and term.column and term.sources
    if is_typed_text and len(term.texts) <= _MOST_WORDS:
        term = site.work.blanks.mark(term.column).given(site.facts)
    site.note(term, use)
    return term


def _outside_cell(site: Site, cell: Address) -> Term:
    """A formula there is followed, as it may be a figure of a whole column."""
    book = site.work.survey.book
    tree = book.formula(cell)
    held = book.stored(cell)
    if cell in site.trail:
        names = [other.name for other in site.trail[site.trail.index(cell) :]]
        raise circle(site.work.survey, cell, site.column.name, names)
    if tree is not None:
        is_live = reads_candidates(site.work.survey, cell)
        try:
            if len(site.trail) > _LONGEST_TRAIL:
                raise causes.odd_cell(cell, book.formula_text(cell))
            term = replace(site, trail=(*site.trail, cell)).term(tree)
            if term.expr.number is not None and not term.failures:
                return constant(term.expr.number)
            if is_live or term == EMPTY:
                return site.without_empties(term) if term.kind is Kind.NUMBER else term
        except Untranslatable:
            if is_live:
                raise
    if isinstance(held, ErrorValue):
        raise causes.odd_cell(cell, held.text or book.formula_text(cell))
    return stored_term(held)


def cell_term(site: Site, reference: Reference) -> Term:
    sheet = reference.sheet or site.home
    if reference.left != reference.right or len(reference.rows or "1") != 1 or reference.slides:
        raise causes.other_rows(reference)
    if reference.rows is None:
        if sheet != site.sheet.name:
            raise causes.other_rows(reference)
        return own_cell(site, reference.left)
    cell = Address(sheet, reference.rows[0], reference.left)
    if is_marks_column(site.work.survey, sheet, reference.left, reference.rows):
        raise causes.other_rows(reference)
    return _outside_cell(site, cell)


def is_range(node: Node) -> bool:
    if isinstance(node, Reference):
        return node.left != node.right or len(node.rows or "1") > 1
    return isinstance(node, ConstantTable)


def grid(site: Site, node: Node) -> Grid:
    """A range or a table of constants, as rows of single cells."""
    if isinstance(node, ConstantTable):
        return [[Constant(value) for value in row] for row in node.rows]
    if not isinstance(node, Reference):
        return [[node]]
    columns = range(node.left, node.right + 1)
    if node.rows is None:
        is_own = (node.sheet or site.home) == site.sheet.name
        cells = [replace(node, left=column, right=column) for column in columns]
        return [[_unless_empty(site, cell) if is_own else cell for cell in cells]]
    return _outside_grid(site, node, node.rows, columns)


def _outside_grid(site: Site, node: Reference, rows: range, columns: range) -> Grid:
    sheet = node.sheet or site.home
    survey = site.work.survey
    if node.slides or any(
        is_marks_column(survey, sheet, at, rows, as_table=True) for at in columns
    ):
        raise causes.other_rows(node)
    if len(rows) * len(columns) > _MOST_CELLS:
        raise Untranslatable(
            msg(
                "the table {cells} is too large for a formula, and would do better as a look-up",
                cells=causes.range_name(node),
            )
        )
    return [
        [Reference(node.sheet, column, column, range(row, row + 1)) for column in columns]
        for row in rows
    ]


def _unless_empty(site: Site, cell: Reference) -> Node:
    """The roster leaves out a column that has neither a header nor a cell."""
    sheet = site.sheet
    if cell.left in sheet.names:
        return cell
    values = site.work.survey.book.stored_column(sheet.name, cell.left, sheet.rows)
    return Constant(None) if values.count(None) == len(values) else cell


def cells_of(site: Site, node: Node) -> list[Node]:
    return [cell for row in grid(site, node) for cell in row]


def _is_run(names: list[str], among: Sequence[str]) -> bool:
    first = among.index(names[0]) if names[0] in among else len(among)
    return list(among[first : first + len(names)]) == names


def _can_be_range(site: Site, names: list[str]) -> bool:
    """Whether the rules would read first:last as just these columns."""
    work = site.work
    if any(name in work.terms for name in names):
        return _is_run(names, work.scores)
    are_ends_declared = {names[0], names[-1]} <= work.declared
    if are_ends_declared and not work.declared.issuperset(names):
        return False
    return all(_is_run(names, sheet.table.headers) for sheet in work.survey.sheets)


def listed(site: Site, terms: Sequence[Term]) -> list[Expr]:
    """The cells of one range as a function's arguments: a range too, where that is the same."""
    cells = [term.expr for term in terms]
    names = [term.column for term in terms]
    if len(names) < 3 or not all(names) or not _can_be_range(site, names):
        return cells
    written = f"{cells[0].text}:{cells[-1].text}"
    return [Expr(written, head=":", parts=tuple(cells), places=ex.most_places(*cells))]
