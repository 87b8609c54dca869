"""Ranges that run down a column of candidates, and widening those that miss some."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from core.adopting.dependencies import is_marks_column
from core.adopting.model import WidenedRange
from core.adopting.translating import causes
from core.adopting.translating.causes import Untranslatable
from core.adopting.translating.conditions import NEVER
from core.adopting.translating.references import own_cell
from core.adopting.translating.site import Site
from core.adopting.translating.terms import Term
from core.base.messages import msg
from core.readers.sheet_formulas.tree import Address, ErrorValue, Node, Reference, Stored, walk


@dataclass(frozen=True)
class WholeColumn:
    """All the candidates of a sheet in one column."""

    column: int
    name: str
    term: Term
    """Any candidate's cell in it."""
    others: Sequence[Stored]
    """What the range's other cells hold, such as the header, and empty rows after the last."""


def is_column_range(site: Site, node: Node) -> bool:
    if not isinstance(node, Reference) or node.rows is None:
        return False
    sheet = node.sheet or site.home
    columns = range(node.left, node.right + 1)
    has_marks = any(is_marks_column(site.work.survey, sheet, at, node.rows) for at in columns)
    return has_marks and (len(node.rows) > 1 or node.slides)


def _rows_read_by(site: Site, row: int, reference: Reference) -> range | None:
    """The same range's rows in another candidate's formula."""
    tree = site.work.survey.book.formula(Address(site.sheet.name, row, site.column.column))
    if tree is None:
        return None
    pairs = zip(walk(site.column.tree), walk(tree), strict=False)
    twin = next((theirs for ours, theirs in pairs if ours is reference), None)
    return twin.rows if isinstance(twin, Reference) else None


def _has_blocks(site: Site, reference: Reference, covered: Sequence[int]) -> bool:
    """Whether the first candidates share this range, and the last ones another beside it."""
    column = site.column
    odd = {*column.typed_rows, *column.other_rows}
    regular = [row for row in site.sheet.rows if row not in odd]
    if site.trail or len(regular) < 2:
        return False
    second, last = (_rows_read_by(site, row, reference) for row in (regular[1], regular[-1]))
    return second == reference.rows and last is not None and last.start > covered[-1]


def _is_one_group(site: Site, covered: Sequence[int], left_out: Sequence[int]) -> bool:
    """Whether a row between them, or a column such as the class, sets apart those it covers."""
    sheet = site.sheet
    book = site.work.survey.book
    if min(len(covered), len(left_out)) < 2:
        return False
    if left_out[0] > covered[-1] + 1 or left_out[-1] < covered[0] - 1:
        return True
    worked = {column.column for column in sheet.formula_columns}
    for column in sheet.names.keys() - worked:
        inside = set(book.stored_column(sheet.name, column, covered))
        outside = set(book.stored_column(sheet.name, column, left_out))
        are_few = 2 * len(inside) <= len(covered) and 2 * len(outside) <= len(left_out)
        if are_few and inside.isdisjoint(outside) and None not in inside | outside:
            return True
    return False


def _widen(site: Site, reference: Reference, rows: range) -> None:
    everyone = site.sheet.rows
    covered = [row for row in everyone if row in rows]
    if len(covered) == len(everyone) and not reference.slides:
        return
    left_out = [row for row in everyone if row not in rows]
    is_window = reference.slides and 2 * len(covered) <= len(everyone)
    if _has_blocks(site, reference, covered) or _is_one_group(site, covered, left_out):
        raise Untranslatable(
            msg(
                "the range {cells} covers only one block of the candidates",
                cells=causes.range_name(reference),
            )
        )
    if is_window:
        raise causes.other_rows(reference)
    taken = replace(reference, rows=range(everyone[0], everyone[-1] + 1))
    written = causes.range_name(reference)
    widened = WidenedRange(
        site.column.first, written, causes.range_name(taken), reference.slides, is_table=False
    )
    site.notes.widened.append(widened)


def has_negatives(site: Site, column: int) -> bool:
    values = site.work.survey.book.stored_column(site.sheet.name, column, site.sheet.rows)
    return any(isinstance(held, Decimal) and held < 0 for held in values)


def _other_cells(
    site: Site, reference: Reference, rows: range, ignores_zeros: bool
) -> list[Stored]:
    """Those of a range that slides are left out with the slip."""
    sheet = site.sheet
    others = [] if reference.slides else sorted(set(rows).difference(sheet.rows))
    values = site.work.survey.book.stored_column(sheet.name, reference.left, others)
    if ignores_zeros and 0 in values and not has_negatives(site, reference.left):
        values = [None if held == 0 else held for held in values]
    for row, held in zip(others, values, strict=True):
        if isinstance(held, Decimal | ErrorValue):
            raise Untranslatable(
                msg(
                    "the range {cells} takes in {cell}, which is no candidate's",
                    cells=causes.range_name(reference),
                    cell=Address(sheet.name, row, reference.left).name,
                )
            )
    return values


def whole_column(
    site: Site, node: Node, function: str, *, is_key: bool = False, ignores_zeros: bool = False
) -> WholeColumn:
    """`ignores_zeros`: further zeros at the low end change nothing, as in a sum or a maximum.

    Rows that were filled down, and wait for a candidate, have such zeros.
    """
    if not (isinstance(node, Reference) and node.rows and is_column_range(site, node)):
        raise causes.this_use(function)
    if node.left != node.right or (node.sheet or site.home) != site.sheet.name:
        raise causes.other_rows(node)
    _widen(site, node, node.rows)
    others = _other_cells(site, node, node.rows, ignores_zeros)
    term = own_cell(site.for_anyone(), node.left, is_key=is_key)
    return WholeColumn(node.left, site.sheet.names[node.left], term, others)


def refuse_errors(site: Site, column: WholeColumn) -> None:
    """One error in a range is an error for everyone who reads it."""
    if column.term.fails != NEVER and column.name not in site.work.mended:
        error = site.work.contents(column.name).error
        if error and error[1].startswith("#"):
            raise causes.odd_cell(*error)


def is_own_cell(site: Site, node: Node | None, column: int) -> bool:
    if not isinstance(node, Reference) or node.rows is not None:
        return False
    return node.left == node.right == column and (node.sheet or site.home) == site.sheet.name
