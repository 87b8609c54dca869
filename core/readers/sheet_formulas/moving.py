"""The references of a formula that is filled down, whose rows depend on the cell that holds it."""

from collections.abc import Callable
from dataclasses import dataclass

from core.readers.sheet_formulas.areas import Edge
from core.readers.sheet_formulas.tree import Call, Node, Operation, Reference

OWN_ROW = Edge(0, True)


@dataclass(frozen=True)
class Moving(Reference):
    """It has no `rows` yet. An edge that moves counts from the formula's own row."""

    top: Edge = OWN_ROW
    bottom: Edge = OWN_ROW

    def at(self, row: int) -> Reference:
        first, last = sorted((self.top.moved(row).number, self.bottom.moved(row).number))
        return Reference(self.sheet, self.left, self.right, range(first, last + 1))


def with_leaves(node: Node, change: Callable[[Node], Node]) -> Node:
    """The tree with each constant, reference and unreadable part changed, from left to right."""
    if isinstance(node, Operation):
        operands = [with_leaves(operand, change) for operand in node.operands]
        return Operation(node.operator, tuple(operands))
    if isinstance(node, Call):
        arguments = [with_leaves(argument, change) for argument in node.arguments]
        return Call(node.function, tuple(arguments))
    return change(node)


def placed(tree: Node, row: int) -> Node:
    """The formula as it is in this row."""
    return with_leaves(tree, lambda leaf: leaf.at(row) if isinstance(leaf, Moving) else leaf)
