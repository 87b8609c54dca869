"""Finds the empty marks that a formula takes for zero."""

from collections.abc import Iterator, Sequence

from core.adopting.survey import FormulaColumn
from core.auditing.branches import Row
from core.auditing.cells import Sheet
from core.auditing.model import Finding
from core.auditing.tracing import Trace
from core.auditing.uses import ARITHMETIC, names_in, read_in_own_row
from core.base.messages import excerpt, msg
from core.readers.sheet_formulas.tree import Call, Node, Operation, Reference, references


class _EmptyCell:
    """Follows a formula through the branches that it takes in this cell's row."""

    def __init__(self, row: Row, sheet: Sheet, name: str) -> None:
        self._row = row
        self._sheet = sheet
        self._name = name

    def _is_in(self, reference: Reference) -> bool:
        return reference.rows is None and self._name in names_in(reference, self._sheet)

    def is_zero_in(self, node: Node, is_operand: bool = False) -> bool:
        """`is_operand` says that the node's own value goes into arithmetic."""
        if isinstance(node, Reference):
            return is_operand and self._is_in(node)
        if isinstance(node, Operation):
            return any(self.is_zero_in(each, node.operator in ARITHMETIC) for each in node.operands)
        if not isinstance(node, Call):
            return False
        if node.function in ("IF", "IFS"):
            return self._is_zero_in_branches(node.arguments, is_operand)
        if node.function == "IFERROR":
            return any(self.is_zero_in(each, is_operand) for each in node.arguments[:1])
        return any(self.is_zero_in(each, node.function == "SUMPRODUCT") for each in node.arguments)

    def _is_zero_in_branches(self, arguments: Sequence[Node], is_operand: bool) -> bool:
        """They are conditions and values in turn, and perhaps a last value for all other cases."""
        if len(arguments) < 2:
            return any(self.is_zero_in(value, is_operand) for value in arguments)
        condition, value, *rest = arguments
        if self.is_zero_in(condition):
            return True
        holds = self._row.holds(condition)
        if holds is None and any(map(self._is_in, references(condition))):
            return False
        if holds is not False and self.is_zero_in(value, is_operand):
            return True
        return not holds and self._is_zero_in_branches(rest, is_operand)


def _in_formula(trace: Trace, sheet: Sheet, formula: FormulaColumn) -> Iterator[Finding]:
    cells = trace.cells
    overwritten = trace.columns[formula.name].overwritten
    for name in read_in_own_row(formula.tree, sheet):
        if name in sheet.formulas:
            continue
        stored = cells.stored(name)
        for row in [row for row, index in sheet.indices.items() if stored[index] is None]:
            index = sheet.indices[row]
            cell = _EmptyCell(Row(cells.book, sheet.survey.name, row), sheet, name)
            if index in overwritten or not cell.is_zero_in(formula.tree):
                continue
            message = msg(
                "“{column}” for {who} is empty, and “{formula}” takes it for 0. Fill in the mark, "
                "or type 0 if that is what it is.",
                column=excerpt(name),
                who=cells.who(index),
                formula=excerpt(formula.name),
            )
            address = sheet.address(row, name)
            yield Finding(address, "blank", name, message, index + 1, cells.names[index])


def blank_findings(trace: Trace) -> Iterator[Finding]:
    for sheet in trace.cells.sheets:
        for formula in sheet.survey.formula_columns:
            if formula.name in trace.columns:
                yield from _in_formula(trace, sheet, formula)
