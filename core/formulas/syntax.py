"""The syntax tree of a formula."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from core.base.messages import Message


class FormulaError(Exception):
    def __init__(self, message: Message) -> None:
        super().__init__(str(message))
        self.message = message


@dataclass(frozen=True, eq=False)
class Node:
    start: int
    end: int
    """Where the node stands in the formula's text."""

    @property
    def children(self) -> tuple["Node", ...]:
        return ()


@dataclass(frozen=True, eq=False)
class Number(Node):
    value: Fraction


@dataclass(frozen=True, eq=False)
class Text(Node):
    value: str


@dataclass(frozen=True, eq=False)
class Name(Node):
    name: str


@dataclass(frozen=True, eq=False)
class Range(Node):
    first: str
    last: str


@dataclass(frozen=True, eq=False)
class Call(Node):
    """A function, or one of the prefixes `-` and `not`."""

    function: str
    args: tuple[Node, ...]

    @property
    def children(self) -> tuple[Node, ...]:
        return self.args


@dataclass(frozen=True, eq=False)
class Chain(Node):
    """Operands joined by operators of one precedence. Flat, so that a long sum is not deep."""

    operators: tuple[str, ...]
    args: tuple[Node, ...]

    @property
    def children(self) -> tuple[Node, ...]:
        return self.args


COMPARISONS = frozenset({"=", "<>", "<", "<=", ">", ">="})
LOGIC = frozenset({"and", "or"})
GROUP_FUNCTIONS = frozenset({"group_max", "group_min", "group_mean", "group_stdev"})
RANK_FUNCTIONS = frozenset({"rank", "tied", "entrants"})
SEVERAL = frozenset({"sum", "mean", "min", "max", "count", "countback"})
BEST_OF = frozenset({"sum_highest", "sum_lowest"})
ARITY: dict[str, tuple[int, int | None]] = {
    **dict.fromkeys(sorted(SEVERAL), (1, None)),
    **dict.fromkeys(sorted(BEST_OF), (2, None)),
    **dict.fromkeys(["ceil", "floor", "abs", "isblank", *sorted(GROUP_FUNCTIONS)], (1, 1)),
    **dict.fromkeys(["row", "band", "candidates", *sorted(RANK_FUNCTIONS)], (0, 0)),
    "round": (1, 2),
    "if": (3, 3),
}
"""The fewest and the most arguments of each function."""


def walk(node: Node) -> Iterator[Node]:
    """The node and all below it, left to right."""
    stack = [node]
    while stack:
        yield (current := stack.pop())
        stack.extend(reversed(current.children))


def calls(node: Node) -> set[str]:
    return {found.function for found in walk(node) if isinstance(found, Call)}
