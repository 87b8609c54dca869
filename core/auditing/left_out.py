"""Finds a column of marks that was added after its sum was written."""

from collections.abc import Iterator
from decimal import Decimal

from core.adopting.survey import FormulaColumn
from core.auditing.cells import Cells, Sheet
from core.auditing.figures import is_empty
from core.auditing.model import Finding
from core.auditing.uses import names_in
from core.base.messages import excerpt, msg
from core.base.purposes import Purpose
from core.readers.sheet_formulas.tree import Address, Call, Node, Reference, references, walk

_SUMS = ("SUM", "SUMPRODUCT")


def _columns_passed(formula: FormulaColumn, sheet: Sheet) -> Iterator[int]:
    """Those between the range of each of the formula's sums and the formula."""
    sums = (node for node in walk(formula.tree) if isinstance(node, Call))
    for call in (call for call in sums if call.function in _SUMS):
        for added in references(call):
            if added.rows is None and added.left < added.right and names_in(added, sheet):
                yield from range(added.right + 1, formula.column)
                yield from range(formula.column + 1, added.left)


def _trees(cells: Cells, sheet: Sheet) -> Iterator[Node]:
    for formula in sheet.survey.formula_columns:
        yield formula.tree
        others = (sheet.address(row, formula.name) for row in formula.other_rows)
        yield from filter(None, map(cells.book.formula, others))


def _is_read(cells: Cells, sheet: Sheet, name: str) -> bool:
    """By the formula of any candidate, on any sheet."""

    def reads(reference: Reference, home: Sheet) -> bool:
        is_of_sheet = (reference.sheet or home.survey.name) == sheet.survey.name
        return is_of_sheet and name in names_in(reference, sheet)

    return any(
        reads(reference, home)
        for home in cells.sheets
        for tree in _trees(cells, home)
        for reference in references(tree)
    )


def _holds_marks(cells: Cells, sheet: Sheet, name: str) -> bool:
    """An id, a class and a date are numbers too, but nobody adds them up."""
    if name in sheet.formulas or cells.roster.purpose(name) is not Purpose.MARK:
        return False
    stored = cells.stored(name)
    is_number = (~cells.roster.lenient_numbers(name).value.is_blank()).to_list()
    filled = [index for index in sheet.indices.values() if not is_empty(stored[index])]
    numbers = sum(isinstance(stored[index], Decimal) and is_number[index] for index in filled)
    return 2 * numbers > len(filled)


def _finding(cells: Cells, sheet: Sheet, name: str, formula: FormulaColumn) -> Finding:
    survey = sheet.survey
    row = survey.rows[0] if survey.header_row is None else survey.header_row
    message = msg(
        "“{column}” stands between “{total}” and the marks that it adds up, but no formula reads "
        "it: {cell} has {formula}. The rule leaves it out too. If it should count, widen the sum.",
        column=excerpt(name),
        total=excerpt(formula.name),
        cell=formula.first.name,
        formula=excerpt(cells.book.formula_text(formula.first)),
    )
    return Finding(Address(survey.name, row, sheet.columns[name]), "left_out", name, message)


def left_out_findings(cells: Cells) -> Iterator[Finding]:
    for sheet in cells.sheets:
        sums: dict[str, FormulaColumn] = {}
        for formula in sheet.survey.formula_columns:
            for name in filter(None, map(sheet.survey.names.get, _columns_passed(formula, sheet))):
                sums.setdefault(name, formula)
        for name, formula in sums.items():
            if _holds_marks(cells, sheet, name) and not _is_read(cells, sheet, name):
                yield _finding(cells, sheet, name, formula)
