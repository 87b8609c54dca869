"""What each formula column reads, the order that follows, and circles and broken references."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, product

from core.adopting.survey import FormulaColumn, SheetSurvey, Survey
from core.base.messages import Message, excerpt, msg
from core.base.problems import CutlineError, Place, Problem
from core.readers.sheet_formulas.tree import (
    Address,
    Call,
    Node,
    Reference,
    Unreadable,
    references,
    walk,
)

_MOST_CELLS = 4_000
"""Of a range outside the candidates' rows, only so many cells are followed."""


@dataclass
class Reads:
    """The roster's columns that a formula column reads."""

    names: list[str] = field(default_factory=list)
    at_once: list[str] = field(default_factory=list)
    """Those of which it reads the candidate's own cell, so that they must come first."""
    has_other_rows: bool = False
    """It reads other candidates' cells too."""
    may_read_more: bool = False
    """It finds cells as it runs, as INDIRECT does, or it has no one formula."""


def place_of(survey: Survey, cell: Address, column: str) -> Place:
    sheet = next((sheet for sheet in survey.sheets if sheet.name == cell.sheet), None)
    return Place(survey.file, cell.row + 1, column, sheet.table.sheet if sheet else cell.sheet)


def is_marks_column(
    survey: Survey, sheet_name: str, column: int, rows: range, *, as_table: bool = False
) -> bool:
    """Whether some of these cells are a candidate's.

    A range beside most of the candidates is theirs, unless something is looked up in it.
    """
    sheet = next((sheet for sheet in survey.sheets if sheet.name == sheet_name), None)
    if sheet is None:
        return False
    covered = bisect_left(sheet.rows, rows.stop) - bisect_left(sheet.rows, rows.start)
    if column in survey.marks_columns[sheet_name]:
        return covered > 0
    return not as_table and column in sheet.names and covered > max(1, len(sheet.rows) // 2)


def _followed(survey: Survey, tree: Node, start: Address) -> Iterator[tuple[Address, Node]]:
    """A formula, and those outside the candidates' rows that it leads to."""
    waiting = [(start, tree)]
    seen = {start}
    while waiting:
        cell, formula = waiting.pop()
        yield cell, formula
        for cells in references(formula):
            sheet = cells.sheet or cell.sheet
            rows = cells.rows or range(0)
            columns = range(cells.left, cells.right + 1)
            outside = [at for at in columns if not is_marks_column(survey, sheet, at, rows)]
            for row, column in islice(product(rows, outside), _MOST_CELLS):
                other = Address(sheet, row, column)
                if other not in seen and (found := survey.book.formula(other)) is not None:
                    seen.add(other)
                    waiting.append((other, found))


def _marks_read(survey: Survey, cell: Address, tree: Node) -> Iterator[tuple[str, int, Reference]]:
    """The sheet and the column of each of the candidates' cells or ranges in one formula."""
    for cells in references(tree):
        sheet = cells.sheet or cell.sheet
        for column in range(cells.left, cells.right + 1):
            if cells.rows is None or is_marks_column(survey, sheet, column, cells.rows):
                yield sheet, column, cells


def reads_candidates(survey: Survey, cell: Address) -> bool:
    """Whether a formula outside the candidates' rows depends on their cells."""
    tree = survey.book.formula(cell)
    formulas = _followed(survey, tree, cell) if tree is not None else ()
    return any(any(_marks_read(survey, at, formula)) for at, formula in formulas)


def _error(survey: Survey, cell: Address, column: str, text: Message) -> CutlineError:
    return CutlineError([Problem(text, place_of(survey, cell, column))])


def circle(survey: Survey, cell: Address, column: str, names: list[str]) -> CutlineError:
    text = msg(
        "the formula in {cell} is circular: {chain}. Mend it in the workbook.",
        cell=cell.name,
        chain=" → ".join(map(excerpt, [*names, names[0]])),
    )
    return _error(survey, cell, column, text)


def _check_formula(survey: Survey, column: FormulaColumn, cell: Address, tree: Node) -> None:
    if any(isinstance(node, Unreadable) and "#REF" in node.text for node in walk(tree)):
        text = msg(
            "the formula in {cell} has a broken reference (#REF!), as cells that it read were "
            "deleted. Mend it in the workbook.",
            cell=cell.name,
        )
        raise _error(survey, cell, column.name, text)


def _hides_its_cells(tree: Node) -> bool:
    calls = (node for node in walk(tree) if isinstance(node, Call))
    is_roaming = any(call.function in ("INDIRECT", "OFFSET") for call in calls)
    return is_roaming or isinstance(tree, Unreadable)


def _running_reads(survey: Survey, sheet: SheetSurvey, column: FormulaColumn) -> list[str]:
    """The columns of which a running formula reads other rows. Its tree has lost those cells."""
    odd = {*column.typed_rows, *column.other_rows}
    cell = column.first._replace(row=next(row for row in reversed(sheet.rows) if row not in odd))
    tree = survey.book.formula(cell)
    if tree is None or not any(isinstance(node, Unreadable) for node in walk(column.tree)):
        return []
    return [
        sheet.names[at]
        for sheet_name, at, cells in _marks_read(survey, cell, tree)
        if sheet_name == sheet.name
        and at in sheet.names
        and cells.rows != range(cell.row, cell.row + 1)
    ]


def _add_reads(survey: Survey, sheet: SheetSurvey, column: FormulaColumn, reads: Reads) -> None:
    names = {other.name: other.names for other in survey.sheets}
    for cell, tree in _followed(survey, column.tree, column.first):
        _check_formula(survey, column, cell, tree)
        reads.may_read_more |= _hides_its_cells(tree)
        for sheet_name, at, cells in _marks_read(survey, cell, tree):
            name = names.get(sheet_name, {}).get(at)
            if name is None:
                continue
            reads.has_other_rows |= cells.rows is not None
            has_own_row = cells.rows is None or (
                column.first.row in cells.rows and not cells.slides
            )
            if has_own_row and sheet_name == sheet.name and name not in reads.at_once:
                reads.at_once.append(name)
            if name != column.name and name not in reads.names:
                reads.names.append(name)
    for name in _running_reads(survey, sheet, column):
        reads.has_other_rows = True
        if name != column.name and name not in reads.names:
            reads.names.append(name)


def read_columns(survey: Survey) -> dict[str, Reads]:
    """For each formula column, each after those that it reads. Raises if that cannot be."""
    found: dict[str, Reads] = {}
    for sheet in survey.sheets:
        on_sheet = {column.name: Reads() for column in sheet.formula_columns}
        for column in sheet.formula_columns:
            _add_reads(survey, sheet, column, on_sheet[column.name])
            reads = found.setdefault(column.name, Reads())
            reads.names = list(dict.fromkeys([*reads.names, *on_sheet[column.name].names]))
            reads.has_other_rows |= on_sheet[column.name].has_other_rows
            reads.may_read_more |= on_sheet[column.name].may_read_more
        _refuse_circles(survey, sheet, on_sheet)
    ordered: dict[str, Reads] = {}
    for name in found:
        _put_in_order(name, found, ordered, ())
    return ordered


def _refuse_circles(survey: Survey, sheet: SheetSurvey, reads: dict[str, Reads]) -> None:
    firsts = {column.name: column.first for column in sheet.formula_columns}
    sound: set[str] = set()

    def visit(name: str, path: list[str]) -> None:
        if name in path:
            raise circle(survey, firsts[name], name, path[path.index(name) :])
        if name in reads and name not in sound:
            for other in reads[name].at_once:
                visit(other, [*path, name])
            sound.add(name)

    for name in reads:
        visit(name, [])


def _put_in_order(
    name: str, found: dict[str, Reads], ordered: dict[str, Reads], path: tuple[str, ...]
) -> None:
    if name in found and name not in ordered and name not in path:
        for other in found[name].names:
            _put_in_order(other, found, ordered, (*path, name))
        ordered[name] = found[name]
