"""Makes a tree of a formula's text. formualizer parses it, and nothing is calculated."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache
from typing import Any

import formualizer

from core.base import limits
from core.base.messages import excerpt, msg
from core.readers.sheet_formulas.areas import corners, split_sheet, unquoted
from core.readers.sheet_formulas.moving import Moving
from core.readers.sheet_formulas.parts import Parts, Written, as_stored
from core.readers.sheet_formulas.references import References, broken, unknown
from core.readers.sheet_formulas.tree import (
    Address,
    Call,
    Constant,
    ConstantTable,
    ErrorValue,
    Node,
    Operation,
    Reference,
    Stored,
    Unreadable,
)

Syntax = dict[str, Any]
"""A node as formualizer gives it."""

_OPERATORS = frozenset("+ - * / ^ & = <> < <= > >= %".split())
_PREFIX = re.compile(r"^(?:_XLFN\.|_XLWS\.|COM\.MICROSOFT\.)+")
_MOST_NODES = 20_000
"""Names that use one another twice over could otherwise make a tree of any size."""
_TAKE_VALUES = frozenset(
    "ROUND ROUNDUP ROUNDDOWN INT ABS SQRT POWER IF IFS IFERROR NOT ISBLANK".split()
)
_TAKE_A_VALUE_FIRST = frozenset("RANK RANK.EQ RANK.AVG VLOOKUP HLOOKUP LOOKUP MATCH".split())


class _TooLarge(Exception):
    pass


@lru_cache(maxsize=1024)
def tokens_of(text: str) -> tuple[tuple[str, Any], ...]:
    """Each piece of a formula and its kind. Empty if it cannot be split."""
    try:
        tokens = formualizer.tokenize(f"={text}")
    except (formualizer.TokenizerError, formualizer.ParserError):
        return ()
    return tuple((token.value, token.subtype) for token in tokens if token is not None)


@lru_cache(maxsize=1024)
def _syntax(text: str) -> Syntax | Unreadable:
    try:
        syntax: Syntax = formualizer.parse(f"={text}").to_dict()
    except (formualizer.TokenizerError, formualizer.ParserError) as error:
        if re.search("too deep|limit exceeded", str(error)):
            raise _TooLarge from None
        if "#REF!" in text:
            return broken(text)
        return Unreadable(msg("Cutline cannot read the way that it is written"), text)
    return syntax


def _one_cell_of(node: Node) -> Node:
    """Where one value is wanted, a column's range stands for its cell in the formula's row."""
    if type(node) is Reference and node.left == node.right and len(node.rows or ()) > 1:
        return Moving(node.sheet, node.left, node.right, None)
    return node


def _with_single_values(node: Node) -> Node:
    """An ordinary formula, such as =Test+Exam, in which those are the names of whole columns."""
    if isinstance(node, Operation):
        return Operation(node.operator, tuple(map(_with_single_values, node.operands)))
    if isinstance(node, Call) and node.function in _TAKE_VALUES:
        return Call(node.function, tuple(map(_with_single_values, node.arguments)))
    if isinstance(node, Call) and node.function in _TAKE_A_VALUE_FIRST and node.arguments:
        first, *others = node.arguments
        return Call(node.function, (_with_single_values(first), *others))
    return _one_cell_of(node)


def _constant(node: Node) -> Stored:
    match node:
        case Constant(value):
            return value
        case Operation("-", (Constant(Decimal() as number),)):
            return number.copy_negate()
        case _:
            return ErrorValue("#VALUE!")


@dataclass(frozen=True)
class _Context:
    """The text that is being read: a cell's formula, or that of a name in it."""

    written: Written
    scope: str | None
    """The sheet whose own names it can use."""
    names: tuple[tuple[str | None, str], ...] = ()
    """Those that led here."""
    depth: int = 0


class _TreeMaker:
    """Makes the tree of one cell."""

    def __init__(self, parts: Parts, references: References, cell: Address) -> None:
        self._parts = parts
        self._references = references
        self._cell = cell
        self._nodes = 0

    def tree(self, context: _Context) -> Node:
        syntax = _syntax(context.written.text)
        return syntax if isinstance(syntax, Unreadable) else self._node(syntax, context)

    def _node(self, syntax: Syntax, outer: _Context) -> Node:
        self._nodes += 1
        if outer.depth > limits.NESTING or self._nodes > _MOST_NODES:
            raise _TooLarge
        context = _Context(outer.written, outer.scope, outer.names, outer.depth + 1)
        match syntax["node_type"]:
            case "Literal":
                return self._literal(syntax["value"], context)
            case "Omitted":
                return Constant(None)
            case "Reference":
                return self._reference(syntax["reference"], context)
            case "UnaryOp":
                return self._operation(syntax["operator"], [syntax["operand"]], context)
            case "BinaryOp":
                operands = [syntax["left"], syntax["right"]]
                return self._operation(syntax["operator"], operands, context)
            case "Function":
                return self._call(syntax["name"], syntax["args"], context)
            case "Array":
                return ConstantTable(tuple(self._row(row, context) for row in syntax["rows"]))
            case _:
                cause = msg("Cutline cannot read the way that it is written")
                return Unreadable(cause, context.written.text)

    def _row(self, items: list[Syntax], context: _Context) -> tuple[Stored, ...]:
        return tuple(_constant(self._node(item, context)) for item in items)

    def _literal(self, value: Any, context: _Context) -> Node:
        """formualizer gives an error and a text alike, so the tokens must tell them apart."""
        if isinstance(value, str) and value.startswith("#"):
            tokens = tokens_of(context.written.text)
            errors = [text for text, kind in tokens if kind == formualizer.TokenSubType.Error]
            if any(error.upper().endswith(value) for error in errors):
                return broken(value) if value == "#REF!" else Constant(ErrorValue(value))
        if isinstance(value, int) and not isinstance(value, bool):
            return Constant(Decimal(value))
        return Constant(as_stored(value))

    def _operation(self, operator: str, syntaxes: list[Syntax], context: _Context) -> Node:
        operands = tuple([self._node(syntax, context) for syntax in syntaxes])
        if operator in _OPERATORS:
            return Operation(operator, operands)
        if operator == "@":
            return _one_cell_of(operands[0])
        if operator == ":" and (joined := self._joined(syntaxes, context)):
            return joined
        for operand in operands:
            if isinstance(operand, Unreadable):
                return operand
        return Unreadable(msg("it builds a range from other ranges or formulas"), operator)

    def _joined(self, ends: list[Syntax], context: _Context) -> Node | None:
        """A range whose ends both name their sheet: Scale!A1:Scale!B6."""
        first, last = (split_sheet(end.get("reference", "")) for end in ends)
        area = f"{first[1]}:{last[1]}"
        if first[0] != last[0] or not corners(area):
            return None
        return self._reference(f"{first[0]}!{area}" if first[0] else area, context)

    def _call(self, name: str, syntaxes: list[Syntax], context: _Context) -> Node:
        function = _PREFIX.sub("", name.upper())
        arguments = tuple([self._node(syntax, context) for syntax in syntaxes])
        if function in ("TRUE", "FALSE") and not arguments:
            return Constant(function == "TRUE")
        if function == "SINGLE" and len(arguments) == 1:  # how a file spells @
            return _one_cell_of(arguments[0])
        return Call(function, arguments)

    def _reference(self, text: str, context: _Context) -> Node:
        prefix, rest = split_sheet(text)
        sheet = self._references.sheet(unquoted(prefix)) if prefix else self._cell.sheet
        if isinstance(sheet, Unreadable):
            return sheet
        if ends := corners(rest):
            origin = Address(sheet, context.written.row, context.written.column)
            return self._references.area(sheet, ends, origin, self._cell)
        if "[" in rest or self._references.is_table(rest):
            return self._references.in_table(rest, self._cell)
        if "#REF!" in rest:
            return broken(rest)
        return self._named(rest, sheet if prefix else context.scope, context)

    def _named(self, name: str, scope: str | None, context: _Context) -> Node:
        """A sheet's own name comes before the workbook's."""
        for key in ((scope, name.lower()), (None, name.lower())):
            if key in context.names:
                cause = msg("the name “{name}” is worked out from itself", name=excerpt(name))
                return Unreadable(cause, name)
            if written := self._parts.names.get(key):
                names = (*context.names, key)
                return self.tree(replace(context, written=written, scope=key[0], names=names))
        return unknown(name)


def parse(written: Written, cell: Address, parts: Parts, references: References) -> Node:
    """The formula as that cell's column has it. References that move with it are `Moving`."""
    try:
        tree = _TreeMaker(parts, references, cell).tree(_Context(written, cell.sheet))
    except _TooLarge:
        return Unreadable(msg("it is too long, or too deeply nested"))
    return tree if written.is_array else _with_single_values(tree)
