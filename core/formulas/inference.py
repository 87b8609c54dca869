"""Works out from its uses what each column holds."""

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime

from core.formulas import syntax as fx
from core.formulas.function import function_of
from core.values.date import DAY, seconds
from core.values.kinds import Kind


def outcomes(node: fx.Node) -> list[fx.Node]:
    """The node itself or, for a function such as `if`, all that it can give."""
    found, stack = [], [node]
    while stack:
        current = stack.pop()
        if (function := function_of(current)) and function.outcomes:
            stack += function.outcomes(current.children)
        else:
            found.append(current)
    return found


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
        return Kind.TRUTH if node.operators[0] in fx.COMPARISONS | fx.LOGIC else Kind.NUMBER
    if function := function_of(node):
        return function.gives
    return Kind.TEXT if isinstance(node, fx.Text) else Kind.NUMBER


def known_kind(node: fx.Node, kinds: Mapping[str, Kind]) -> Kind | None:
    """What a node without `outcomes` gives, as far as is known."""
    return node.kind or kinds.get(node.name) if isinstance(node, fx.Ref) else own_kind(node)


def infer_kinds(
    kinds: dict[str, Kind],
    formulas: Iterable[tuple[fx.Node, Kind | None]],
    guess: Callable[[str], Kind],
) -> None:
    """Add to `kinds` every column whose use shows what it is, or whose cells must.

    Each formula comes with the kind that it must give; a sort key with None.
    """

    def settle(nodes: Iterable[fx.Node], kind: Kind | None) -> None:
        for leaf in (leaf for node in nodes for leaf in outcomes(node)):
            if isinstance(leaf, fx.ColumnRef) and not known_kind(leaf, kinds):
                kinds[leaf.name] = kind or guess(leaf.name)

    def spread() -> None:
        """What is compared with a number is a number, and so on."""
        before = -1
        while before != len(kinds):
            before = len(kinds)
            for node in comparisons:
                leaves = [leaf for side in node.args for leaf in outcomes(side)]
                seen = {known_kind(leaf, kinds) for leaf in leaves}
                if Kind.NUMBER in seen:
                    settle(node.args, Kind.NUMBER)
                elif Kind.DATE in seen or any(map(day_written, leaves)):
                    settle(node.args, Kind.DATE)

    formulas = list(formulas)
    nodes = [node for root, _ in formulas for node in fx.walk(root)]
    comparisons = list(filter(fx.is_comparison, nodes))
    settle((root for root, kind in formulas if kind is Kind.NUMBER), Kind.NUMBER)
    for node in nodes:
        function = function_of(node)
        for at, child in enumerate(node.children):
            wanted = function.kind_at(at, len(node.children)) if function else own_kind(node)
            if wanted in (Kind.NUMBER, Kind.DATE):
                settle([child], wanted)
    spread()
    settle((root for root, kind in formulas if kind is None), None)
    spread()
    settle((a for n in comparisons if n.operators[0] not in ("=", "<>") for a in n.args), None)
