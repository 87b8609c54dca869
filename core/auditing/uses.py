"""How a sheet's formula uses the cells that it names."""

from collections.abc import Iterator
from typing import Literal

from core.auditing.cells import Sheet
from core.readers.sheet_formulas.tree import Call, Node, Operation, Reference, references, walk

ARITHMETIC = frozenset("+-*/^%")
_GATHERING = frozenset(
    {"SUM", "AVERAGE", "MIN", "MAX", "MEDIAN", "COUNT", "LARGE", "SMALL", "STDEV.P", "STDEVP"}
    | {"SUMPRODUCT"}
)
_CONVERTING = frozenset({"ROUND", "ROUNDUP", "ROUNDDOWN", "INT", "ABS", "SQRT", "POWER"})

TextUse = Literal["counted", "passed over", "other"]
"""What becomes of a number that is stored as text."""


def names_in(reference: Reference, sheet: Sheet) -> list[str]:
    """The columns of a sheet's candidates that a reference in that sheet takes in."""
    survey = sheet.survey
    if reference.sheet not in (None, survey.name) or not survey.rows:
        return []
    rows = reference.rows
    if rows is not None and (rows.stop <= survey.rows[0] or rows.start > survey.rows[-1]):
        return []
    columns = survey.names.items()
    return [name for column, name in columns if reference.left <= column <= reference.right]


def read_in_own_row(tree: Node, sheet: Sheet) -> list[str]:
    own = (reference for reference in references(tree) if reference.rows is None)
    return list(dict.fromkeys(name for reference in own for name in names_in(reference, sheet)))


def read_whole(tree: Node, sheet: Sheet) -> list[str]:
    whole = (reference for reference in references(tree) if reference.rows is not None)
    return list(dict.fromkeys(name for reference in whole for name in names_in(reference, sheet)))


def compared_whole(tree: Node, sheet: Sheet) -> list[str]:
    """The columns whose every cell goes into an operation, as in SUMPRODUCT(--(F4:F9>F4))."""
    operations = (node for node in walk(tree) if isinstance(node, Operation))
    operands = (operand for operation in operations for operand in operation.operands)
    ranges = (operand for operand in operands if isinstance(operand, Reference))
    return [name for reference in ranges for name in read_whole(reference, sheet)]


def text_uses(node: Node, sheet: Sheet, use: TextUse = "other") -> Iterator[tuple[str, TextUse]]:
    """Each column that the formula reads, with what becomes of a number there that is text."""
    if isinstance(node, Reference):
        if node.rows is not None and use == "other":  # a rank, or a count of those ahead
            use = "passed over"
        yield from ((name, use) for name in names_in(node, sheet))
    elif isinstance(node, Operation):
        for operand in node.operands:
            yield from text_uses(operand, sheet, _use_by(node))
    elif isinstance(node, Call):
        for argument in node.arguments:
            yield from text_uses(argument, sheet, _use_by(node))


def _use_by(node: Operation | Call) -> TextUse:
    if isinstance(node, Operation):
        return "counted" if node.operator in ARITHMETIC else "other"
    if node.function in _GATHERING:
        return "passed over"
    return "counted" if node.function in _CONVERTING else "other"
