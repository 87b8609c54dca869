"""What a function of the formula language is. The functions themselves are in `functions`."""

import pkgutil
from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY
from enum import Enum, auto
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from core.base.frozen import FrozenValue
from core.base.messages import Message
from core.base.roles import ColumnKey
from core.formulas import syntax as fx
from core.formulas.help import Help, Topic
from core.formulas.syntax import Stage
from core.values.kinds import Kind

if TYPE_CHECKING:  # these load Polars, which reading a rule file does not need
    from core.formulas.arguments import Arguments
    from core.formulas.value import Value

Nodes = Sequence[fx.Node]


class Reach(Enum):
    """Whose cells a function reads."""

    OWN = auto()
    MEMBERS = auto()
    """Names in its arguments are those of the standing that this one is derived from."""
    MATCH = auto()
    """It stands inside a function that reads the members, and tells of one member's match."""


class Kept(NamedTuple):
    """Which of one entrant's values a function counts, once they are sorted."""

    part: slice
    descending: bool


class Function(FrozenValue):
    """All that parsing, checking, calculating and explaining need to know of a function.

    It gives its result in one of three ways: `calculate`, `compares` or `spreads`.
    """

    name: str
    calculate: Callable[["Arguments"], "Value"] | None = None
    """Gives one value for each entrant, as most functions do."""
    _: KW_ONLY
    help: Help | None
    """None only for the signs + and -, which nobody calls by name."""
    compares: Callable[["Arguments"], Sequence["Value"]] | None = None
    """For a function that can only be a whole sort key: gives the values to compare in turn."""
    spreads: bool = False
    """It stands wherever a range may, for the members' values of its first argument."""

    # For parsing and checking.
    takes: tuple[Kind | None, ...] = (Kind.NUMBER,)
    """Each argument's kind; None for any."""
    optional: int = 0
    """How many of the last arguments may be left out."""
    is_several: bool = False
    """The last argument may be repeated, and may be a range."""
    ends_with_one: bool = False
    """With `is_several`: it is the first argument that may be repeated, and the last is single."""
    rewrite: Callable[[Nodes], Nodes] | None = None
    """Gives the arguments to work with, from the bound ones. May raise `FormulaError`."""
    kind_of: Callable[[int, int], Kind | None] | None = None
    """For any number of arguments: an argument's kind, given its index and how many there are."""
    maps_ranges: bool = False
    """Given a range where one may stand, it is applied to each of its columns."""
    reach: Reach = Reach.OWN
    gives: Kind = Kind.NUMBER
    outcomes: Callable[[Nodes], Nodes] | None = None
    """For a function that gives one of its arguments: which. Their kind replaces `gives`."""
    stage: Stage = Stage.START
    """How far the standing must have been worked out before it has a value."""
    check: Callable[[str, Nodes], Message | None] | None = None
    """Given the name and the arguments, finds a fault that shows in how they are written."""

    # For explaining and publishing.
    is_figure: bool = False
    """An explanation shows its value, and not its arguments'."""
    reads_the_group: bool = False
    """It is a figure of other entrants' values."""
    tells_of: ColumnKey | None = None
    """The listed column that it reveals, if a publication leaves that out."""
    used: Callable[["Arguments"], Nodes] | None = None
    """For one entrant, the arguments that counted, if some may not."""
    kept: Callable[["Arguments"], Kept] | None = None
    """For one entrant, which of the sorted values count, if some may not."""

    @property
    def is_sort_key(self) -> bool:
        return self.compares is not None

    def kind_at(self, index: int, count: int) -> Kind | None:
        """The kind that the argument at `index` needs, in a call with `count` arguments."""
        if self.kind_of:
            return self.kind_of(index, count)
        return self.takes[min(index, len(self.takes) - 1)]

    def takes_range_at(self, index: int, count: int) -> bool:
        if self.ends_with_one:
            return index < count - 1
        return self.is_several and index >= len(self.takes) - 1


@cache
def functions() -> dict[str, Function]:
    """The `FUNCTIONS` of every module in `functions`. They load Polars, so not before needed."""
    package = import_module("core.formulas.functions")
    names = sorted(module.name for module in pkgutil.iter_modules(package.__path__))
    modules = [import_module(f"{package.__name__}.{name}") for name in names]
    return {function.name: function for module in modules for function in module.FUNCTIONS}


def help_by_topic() -> dict[Topic, dict[str, Help]]:
    """Each function's help by its name, in the order in which users are shown them."""
    topics: dict[Topic, dict[str, Help]] = {topic: {} for topic in Topic}
    for name, function in functions().items():
        if function.help:
            topics[function.help.topic][name] = function.help
    return topics


def function_of(node: fx.Node) -> Function | None:
    return functions()[node.function] if isinstance(node, fx.Call) else None


def reads_members(node: fx.Node) -> bool:
    function = function_of(node)
    return function is not None and function.reach is Reach.MEMBERS


def is_spread(node: fx.Node) -> bool:
    """Whether the node is a call such as `each(x)`, which stands for several values."""
    function = function_of(node)
    return function is not None and function.spreads


def spread_parts(each: fx.Node) -> tuple[fx.Node, fx.Node | None]:
    """The value that a call of `each` takes from the members, and the condition if it has one."""
    value, *conditions = each.children
    return value, conditions[0] if conditions else None


def own_nodes(root: fx.Node) -> Iterator[fx.Node]:
    """Like `walk`, but not into the functions that read the members."""
    stack = [root]
    while stack:
        node = stack.pop()
        yield node
        if not reads_members(node):
            stack.extend(reversed(node.children))


def leniency_calls(root: fx.Node) -> list[fx.Call]:
    """The calls that compare readers. Each takes the mark, the reader and the applicant."""
    return [node for node in fx.walk(root) if fx.is_call_of(node, "leniency", "sub_panel_leniency")]


def functions_in(root: fx.Node) -> Iterator[Function]:
    return filter(None, map(function_of, own_nodes(root)))


def stage_of(root: fx.Node) -> Stage:
    """How far a standing must have been worked out before this formula has a value."""
    return max((function.stage for function in functions_in(root)), default=Stage.START)
