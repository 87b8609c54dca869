"""The syntax tree of a formula."""

from collections.abc import Iterator
from enum import IntEnum, auto
from fractions import Fraction
from typing import TypeGuard

from core.base.frozen import Frozen
from core.base.messages import Message
from core.values.kinds import Kind


class FormulaError(Exception):
    """A fault in a formula, whose place the caller knows."""

    def __init__(self, message: Message) -> None:
        super().__init__(str(message))
        self.message = message


class Node(Frozen):
    """A part of a formula."""

    start: int
    end: int
    """Where the node stands in the formula's text."""

    @property
    def children(self) -> tuple["Node", ...]:
        return ()


class Number(Node):
    """A number that is written out."""

    value: Fraction


class Text(Node):
    """Text in quotes."""

    value: str


class Name(Node):
    """A name that is not yet tied to a column or a score."""

    name: str


class Range(Node):
    """Such as `r1:r5`."""

    first: str
    last: str


class Call(Node):
    """A function, or one of the prefixes `-` and `not`."""

    function: str
    args: tuple[Node, ...]

    @property
    def children(self) -> tuple[Node, ...]:
        return self.args


class Chain(Node):
    """Operands joined by operators of one precedence. Flat, so that a long sum is not deep."""

    operators: tuple[str, ...]
    args: tuple[Node, ...]

    @property
    def children(self) -> tuple[Node, ...]:
        return self.args

    @property
    def is_arithmetic(self) -> bool:
        """Whether it gives a number. Any other chain gives a condition."""
        return self.operators[0] not in COMPARISONS | LOGIC

    def signed_operands(self) -> list[tuple[str, Node]]:
        """Each operand with the operator before it. The first has a +, even in a product."""
        return list(zip(("+", *self.operators), self.args, strict=True))


class Test(Chain):
    """One of the comparisons that a call of `countif` stands for, once its names are bound."""


COMPARISONS = frozenset({"=", "<>", "<", "<=", ">", ">="})
LOGIC = frozenset({"and", "or"})
MAX_DECIMALS = 12


class Stage(IntEnum):
    """How far a standing must have been worked out before a function has a value."""

    START = auto()
    CELLS = auto()
    RANKED = auto()
    """It is known who is ranked."""
    RANKS = auto()
    BANDS = auto()
    TEAMS = auto()


def walk(node: Node) -> Iterator[Node]:
    """The node and all below it, left to right."""
    stack = [node]
    while stack:
        current = stack.pop()
        yield current
        stack.extend(reversed(current.children))


def constant(node: Node) -> Fraction | None:
    """The number that is written here, if it is just a number."""
    if isinstance(node, Call) and node.function == "-":
        inner = constant(node.args[0])
        return None if inner is None else -inner
    return node.value if isinstance(node, Number) else None


def is_call_of(node: Node, *functions: str) -> TypeGuard[Call]:
    """Whether the node is a call of any of these functions."""
    return isinstance(node, Call) and node.function in functions


def is_comparison(node: Node) -> TypeGuard[Chain]:
    return isinstance(node, Chain) and node.operators[0] in COMPARISONS


class Ref(Node):
    """A name that is tied to a column or a score."""

    name: str
    kind: Kind | None = None
    """None for a roster's column, whose kind is worked out from all its uses."""
    of_members: bool = False
    """It is the source standing's, as inside `each`."""


class ColumnRef(Ref):
    """A name tied to a column."""

    as_typed: bool = False
    """The cell's text is meant, though the column holds numbers."""


class ScoreRef(Ref):
    """A name tied to a score."""


def _own_names(root: Node, kind: type[Ref]) -> list[str]:
    """Each name once, without the members'."""
    refs = (node for node in walk(root) if isinstance(node, kind) and not node.of_members)
    return list(dict.fromkeys(ref.name for ref in refs))


def columns_in(root: Node) -> list[str]:
    return _own_names(root, ColumnRef)


def scores_in(root: Node) -> list[str]:
    return _own_names(root, ScoreRef)


def roster_columns_in(root: Node) -> list[str]:
    """The roster's columns that a formula names, also inside `each` and `members`."""
    return [node.name for node in walk(root) if isinstance(node, ColumnRef) and node.kind is None]
