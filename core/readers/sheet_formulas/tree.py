"""A spreadsheet formula as a tree. Names, table references and shared formulas are resolved."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from core.base.messages import Message
from core.base.names import column_letter


class Address(NamedTuple):
    """One cell. Rows and columns count from 0."""

    sheet: str
    row: int
    column: int

    @property
    def name(self) -> str:
        """Such as F12."""
        return f"{column_letter(self.column)}{self.row + 1}"


@dataclass(frozen=True)
class ErrorValue:
    """Such as #REF!, or a formula that was never calculated."""

    text: str


Stored = Decimal | str | bool | ErrorValue | None
"""What a cell holds. A number has the digits that the file gives, and None is an empty cell."""


@dataclass(frozen=True)
class Constant:
    """A value that is written in the formula. None is an argument that was left out."""

    value: Stored


@dataclass(frozen=True)
class ConstantTable:
    """Such as {0,"F";50,"E"}."""

    rows: tuple[tuple[Stored, ...], ...]


@dataclass(frozen=True)
class Reference:
    """A cell or a range. Its ends are included."""

    sheet: str | None
    """None for the formula's own sheet."""
    left: int
    right: int
    rows: range | None
    """None for the formula's own row. A whole column, such as F:F, ends with the filled rows."""
    slides: bool = field(default=False, compare=False)
    """In a column's formula: `rows` are its first cell's, and later cells have others."""


@dataclass(frozen=True)
class Operation:
    """One of + - * / ^ & = <> < <= > >= with two operands, or of + - % with one."""

    operator: str
    operands: tuple["Node", ...]


@dataclass(frozen=True)
class Call:
    """A function, in capitals and without a prefix such as _xlfn: RANK.EQ."""

    function: str
    arguments: tuple["Node", ...]


@dataclass(frozen=True)
class Unreadable:
    """A part that has no tree, such as a link to another file."""

    cause: Message = field(compare=False)
    text: str = ""


Node = Constant | ConstantTable | Reference | Operation | Call | Unreadable


def walk(node: Node) -> Iterator[Node]:
    """The node, and all that is inside it."""
    yield node
    if isinstance(node, Operation):
        for operand in node.operands:
            yield from walk(operand)
    elif isinstance(node, Call):
        for argument in node.arguments:
            yield from walk(argument)


def references(tree: Node) -> list[Reference]:
    """The cells and ranges that a formula names, from left to right."""
    return [node for node in walk(tree) if isinstance(node, Reference)]
