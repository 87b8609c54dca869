"""What a function of the formula language is. The functions themselves are in `functions`."""

import pkgutil
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from core.base.messages import Message
from core.base.roles import ColumnKey
from core.formulas import syntax as fx
from core.formulas.syntax import Stage
from core.values.kinds import Kind

if TYPE_CHECKING:
    from core.formulas.calculating import Arguments

Value = Any
"""A `Ratio` for numbers and dates, and a series for folded text and for conditions."""

Nodes = Sequence[fx.Node]


class Reach(Enum):
    """Whose cells a function reads."""

    OWN = auto()
    MEMBERS = auto()
    """Names in its arguments are those of the standing that this one is drawn from."""
    MATCH = auto()
    """It stands inside such a function, and tells of one member's match."""


@dataclass(frozen=True)
class Function:
    """All that parsing, checking, calculating and explaining need to know of a function."""

    name: str
    calculate: Callable[["Arguments"], Value]
    takes: tuple[Kind | None, ...] = (Kind.NUMBER,)
    """Each argument's kind; None for any."""
    optional: int = 0
    """How many of the last arguments may be left out."""
    is_several: bool = False
    """The last argument may be repeated, and may be a range."""
    kind_of: Callable[[int, int], Kind | None] | None = None
    """For any number of arguments: each one's kind, given its place and how many there are."""
    spreads: bool = False
    """It gives several values, and stands wherever a range may."""
    maps_ranges: bool = False
    """Given a range where one may stand, it is applied to each of its columns."""
    reach: Reach = Reach.OWN
    gives: Kind = Kind.NUMBER
    outcomes: Callable[[Nodes], Nodes] | None = None
    """For a function that gives one of its arguments: which. Their kind replaces `gives`."""
    stage: Stage = Stage.START
    check: Callable[[str, Nodes], Message | None] | None = None
    """Given the name and the arguments, finds a fault in numbers that are written out."""
    is_sort_key: bool = False
    """It can only be a whole sort key, and gives a list of the values to compare in turn."""
    is_figure: bool = False
    """An explanation shows its value, and not its arguments'."""
    reads_the_group: bool = False
    """It is a figure of other entrants' values."""
    tells_of: ColumnKey | None = None
    """The listed column that it reveals, if a publication leaves that out."""
    used: Callable[["Arguments"], Nodes] | None = None
    """For one candidate, the arguments that counted, if some may not."""

    kept: Callable[["Arguments"], tuple[slice, bool]] | None = None
    """For one entrant, which of the sorted values count, and whether they are sorted downwards."""

    def kind_at(self, at: int, count: int) -> Kind | None:
        if self.kind_of:
            return self.kind_of(at, count)
        return self.takes[min(at, len(self.takes) - 1)]

    def takes_range_at(self, at: int) -> bool:
        return self.is_several and at >= len(self.takes) - 1


@cache
def functions() -> dict[str, Function]:
    """The `FUNCTIONS` of every module in `functions`. They load Polars, so not before needed."""
    package = import_module("core.formulas.functions")
    names = sorted(module.name for module in pkgutil.iter_modules(package.__path__))
    modules = [import_module(f"{package.__name__}.{name}") for name in names]
    return {function.name: function for module in modules for function in module.FUNCTIONS}


def function_of(node: fx.Node) -> Function | None:
    return functions()[node.function] if isinstance(node, fx.Call) else None


def reads_members(node: fx.Node) -> bool:
    return bool((function := function_of(node)) and function.reach is Reach.MEMBERS)


def own_nodes(root: fx.Node) -> Iterator[fx.Node]:
    """Like `walk`, but not into the functions that read the members."""
    stack = [root]
    while stack:
        yield (node := stack.pop())
        stack.extend(() if reads_members(node) else reversed(node.children))


def functions_in(root: fx.Node) -> Iterator[Function]:
    return filter(None, map(function_of, own_nodes(root)))


def stage_of(root: fx.Node) -> Stage:
    return max((function.stage for function in functions_in(root)), default=Stage.START)
