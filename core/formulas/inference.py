"""Works out from its uses what each column holds."""

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime

from core.formulas import syntax as fx
from core.formulas.function import function_of
from core.values.date import DAY, seconds
from core.values.kinds import Kind

KindOf = Callable[[str], Kind]
"""Gives the kind of the column of this name."""


def outcomes(node: fx.Node) -> list[fx.Node]:
    """The node itself or, for a function such as `if`, all that it can give."""
    leaves = []
    stack = [node]
    while stack:
        current = stack.pop()
        if (function := function_of(current)) and function.outcomes:
            stack += function.outcomes(current.children)
        else:
            leaves.append(current)
    return leaves


def day_written(node: fx.Node) -> int | None:
    """The number of the day, if the node is text such as '2009-07-01'."""
    if not isinstance(node, fx.Text):
        return None
    try:
        return seconds(datetime.strptime(node.value.strip(), "%Y-%m-%d")) // DAY
    except ValueError:
        return None


def own_kind(node: fx.Node) -> Kind:
    """What a node gives, unless it is a column or has `outcomes`."""
    if isinstance(node, fx.Chain):
        return Kind.NUMBER if node.is_arithmetic else Kind.TRUTH
    if function := function_of(node):
        return function.gives
    return Kind.TEXT if isinstance(node, fx.Text) else Kind.NUMBER


def known_kind(node: fx.Node, kinds: Mapping[str, Kind]) -> Kind | None:
    """What a node without `outcomes` gives, as far as is known."""
    if isinstance(node, fx.Ref):
        return node.kind or kinds.get(node.name)
    return own_kind(node)


def _leaves(nodes: Iterable[fx.Node]) -> list[fx.Node]:
    return [leaf for node in nodes for leaf in outcomes(node)]


def _settle(kinds: dict[str, Kind], nodes: Iterable[fx.Node], kind_of: KindOf) -> None:
    """Give a kind to each column that these nodes can give, unless it has one already."""
    for leaf in _leaves(nodes):
        if isinstance(leaf, fx.ColumnRef) and not known_kind(leaf, kinds):
            kinds[leaf.name] = kind_of(leaf.name)


def _settle_as(kinds: dict[str, Kind], nodes: Iterable[fx.Node], kind: Kind) -> None:
    _settle(kinds, nodes, lambda name: kind)


def _settle_operands(kinds: dict[str, Kind], node: fx.Node) -> None:
    """What arithmetic or a function needs as a number or a date is one."""
    function = function_of(node)
    for index, child in enumerate(node.children):
        wanted = function.kind_at(index, len(node.children)) if function else own_kind(node)
        if wanted is Kind.NUMBER or wanted is Kind.DATE:
            _settle_as(kinds, [child], wanted)


def _settle_compared(kinds: dict[str, Kind], comparisons: list[fx.Chain]) -> None:
    """What is compared with a number or a date is one too. It repeats until nothing is learnt."""
    known_before = -1
    while known_before != len(kinds):
        known_before = len(kinds)
        for comparison in comparisons:
            leaves = _leaves(comparison.args)
            seen = {known_kind(leaf, kinds) for leaf in leaves}
            if Kind.NUMBER in seen:
                _settle_as(kinds, comparison.args, Kind.NUMBER)
            elif Kind.DATE in seen or any(map(day_written, leaves)):
                _settle_as(kinds, comparison.args, Kind.DATE)


def infer_kinds(
    kinds: dict[str, Kind], formulas: Iterable[tuple[fx.Node, Kind | None]], guess: KindOf
) -> None:
    """Add to `kinds` every column whose use shows what it is, or that is put in order.

    Each formula comes with the kind that it must give; a sort key with None. Uses come first.
    `guess` goes by a column's cells, and is asked only where no use has settled its kind.
    """
    formulas = list(formulas)
    nodes = [node for root, _ in formulas for node in fx.walk(root)]
    comparisons = list(filter(fx.is_comparison, nodes))
    _settle_as(kinds, [root for root, kind in formulas if kind is Kind.NUMBER], Kind.NUMBER)
    for node in nodes:
        _settle_operands(kinds, node)
    _settle_compared(kinds, comparisons)
    _settle(kinds, [root for root, kind in formulas if kind is None], guess)
    _settle_compared(kinds, comparisons)
    for comparison in comparisons:
        if comparison.operators[0] not in ("=", "<>"):
            _settle(kinds, comparison.args, guess)
