"""Says which way a sheet's IF went in one row, from the values that the sheet stores."""

import operator
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from typing import Any

from core.formulas.calculating import COMPARISONS
from core.readers.sheet_formulas.book import FormulaBook
from core.readers.sheet_formulas.tree import (
    Address,
    Call,
    Constant,
    ErrorValue,
    Node,
    Operation,
    Reference,
    Stored,
)

_SUMS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


def _numbers(values: Sequence[Stored]) -> list[Decimal]:
    return [value for value in values if isinstance(value, Decimal)]


_FUNCTIONS: dict[str, Callable[[Sequence[Stored]], Stored]] = {
    "AND": all,
    "OR": any,
    "NOT": lambda values: not any(values),
    "TRUE": lambda _: True,
    "FALSE": lambda _: False,
    "ISBLANK": lambda values: all(value is None for value in values),
    "ISNUMBER": lambda values: bool(_numbers(values)),
    "ISTEXT": lambda values: any(isinstance(value, str) for value in values),
    "COUNT": lambda values: Decimal(len(_numbers(values))),
    "COUNTA": lambda values: Decimal(sum(value is not None for value in values)),
    "COUNTBLANK": lambda values: Decimal(sum(value in (None, "") for value in values)),
    "SUM": lambda values: Decimal(sum(_numbers(values))),
    "MIN": lambda values: min(_numbers(values), default=Decimal(0)),
    "MAX": lambda values: max(_numbers(values), default=Decimal(0)),
    "AVERAGE": lambda values: Decimal(sum(_numbers(values))) / len(_numbers(values)),
}


class _Unknown(Exception):
    """It takes more than is worked out here."""


def _comparable(value: Stored, other: Stored) -> tuple[int, Any]:
    """Numbers come before text, and text before truths. An empty cell is of the other's kind."""
    if value is None:
        value = "" if isinstance(other, str) else False if isinstance(other, bool) else Decimal(0)
    if isinstance(value, str):
        return 1, value.casefold()
    return (2 if isinstance(value, bool) else 0), value


def _operate(sign: str, operands: Sequence[Stored]) -> Stored:
    if sign in COMPARISONS:
        left, right = operands
        return bool(COMPARISONS[sign](_comparable(left, right), _comparable(right, left)))
    numbers = [Decimal(each or 0) for each in operands if isinstance(each, Decimal | bool | None)]
    if sign not in _SUMS or len(numbers) != 2:
        raise _Unknown
    return Decimal(_SUMS[sign](*numbers))


class Row:
    """One candidate's row of a sheet."""

    def __init__(self, book: FormulaBook, sheet: str, row: int) -> None:
        self._book = book
        self._sheet = sheet
        self._row = row

    def holds(self, condition: Node) -> bool | None:
        """None if that cannot be said."""
        try:
            return bool(self._value(condition))
        except (_Unknown, ArithmeticError):
            return None

    def _values(self, node: Node) -> Iterator[Stored]:
        if not isinstance(node, Reference):
            yield self._value(node)
            return
        rows = [self._row] if node.rows is None else node.rows
        if len(rows) > 1:
            raise _Unknown
        for row in rows:
            for column in range(node.left, node.right + 1):
                value = self._book.stored(Address(node.sheet or self._sheet, row, column))
                if isinstance(value, ErrorValue):
                    raise _Unknown
                yield value

    def _value(self, node: Node) -> Stored:
        if isinstance(node, Constant):
            return node.value
        if isinstance(node, Reference) and node.left == node.right:
            return next(self._values(node), None)
        if isinstance(node, Operation):
            return _operate(node.operator, [self._value(operand) for operand in node.operands])
        if isinstance(node, Call) and node.function in _FUNCTIONS:
            values = [value for argument in node.arguments for value in self._values(argument)]
            return _FUNCTIONS[node.function](values)
        raise _Unknown
