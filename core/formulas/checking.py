"""Works out which columns hold numbers or dates, and checks that formulas make sense."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from datetime import datetime
from fractions import Fraction

from core.base.messages import Message, excerpt, msg
from core.formulas import syntax as fx
from core.formulas.binding import ColumnRef
from core.rules.model import MAX_DECIMALS
from core.values.date import DAY, seconds

NUMBER, DATE, TEXT, TRUTH = "number", "date", "text", "truth"
_NAMES = {
    NUMBER: msg("a number"),
    DATE: msg("a date"),
    TEXT: msg("text"),
    TRUTH: msg("a condition"),
}
_NOT_CALCULATING = {"if", "isblank", "not"}


def _is_comparison(node: fx.Node) -> bool:
    return isinstance(node, fx.Chain) and node.operators[0] in fx.COMPARISONS


def outcomes(node: fx.Node) -> list[fx.Node]:
    """The node itself or, for `if`, all that it can give."""
    found, stack = [], [node]
    while stack:
        current = stack.pop()
        if isinstance(current, fx.Call) and current.function == "if":
            stack += current.args[1:]
        else:
            found.append(current)
    return found


def _day(node: fx.Node) -> int | None:
    try:
        is_date = isinstance(node, fx.Text) and node.value.count("-") == 2
        text = node.value.strip() if is_date and isinstance(node, fx.Text) else ""
        return seconds(datetime.strptime(text, "%Y-%m-%d")) // DAY
    except ValueError:
        return None


def _own_kind(node: fx.Node) -> str:
    """What a node other than a column or `if` gives."""
    if isinstance(node, fx.Chain):
        return TRUTH if node.operators[0] in fx.COMPARISONS | fx.LOGIC else NUMBER
    if isinstance(node, fx.Call):
        return {"not": TRUTH, "isblank": TRUTH, "band": TEXT}.get(node.function, NUMBER)
    return TEXT if isinstance(node, fx.Text) else NUMBER


def infer(
    kinds: dict[str, str],
    roots: Iterable[fx.Node],
    numeric: Iterable[fx.Node],
    sort_keys: Iterable[fx.Node],
    sniff: Callable[[str], str],
) -> None:
    """Add to `kinds` every column whose use or cells show what it is."""

    def settle(nodes: Iterable[fx.Node], kind: Callable[[str], str]) -> None:
        for leaf in (leaf for node in nodes for leaf in outcomes(node)):
            if isinstance(leaf, ColumnRef) and leaf.name not in kinds:
                kinds[leaf.name] = kind(leaf.name)

    def spread() -> None:
        before = -1
        while before != len(kinds):
            before = len(kinds)
            for node in comparisons:
                leaves = [leaf for side in node.args for leaf in outcomes(side)]
                seen = {
                    kinds.get(n.name) if isinstance(n, ColumnRef) else _own_kind(n) for n in leaves
                }
                if NUMBER in seen:
                    settle(node.args, lambda _: NUMBER)
                elif DATE in seen or any(map(_day, leaves)):
                    settle(node.args, lambda _: DATE)

    nodes = [node for root in roots for node in fx.walk(root)]
    comparisons = [n for n in nodes if isinstance(n, fx.Chain) and _is_comparison(n)]
    settle(numeric, lambda _: NUMBER)
    for node in nodes:
        is_call = isinstance(node, fx.Call) and node.function not in _NOT_CALCULATING
        if is_call or (isinstance(node, fx.Chain) and _own_kind(node) == NUMBER):
            settle(node.children, lambda _: NUMBER)
    spread()
    settle(sort_keys, sniff)
    spread()
    settle((a for n in comparisons if n.operators[0] not in ("=", "<>") for a in n.args), sniff)


def constant(node: fx.Node) -> Fraction | None:
    if isinstance(node, fx.Call) and node.function == "-":
        inner = constant(node.args[0])
        return None if inner is None else -inner
    return node.value if isinstance(node, fx.Number) else None


class Checker:
    """Checks one formula, and rewrites its date literals as day numbers."""

    def __init__(self, source: str, kinds: Mapping[str, str]) -> None:
        self._source, self._kinds = source, kinds

    def _shown(self, node: fx.Node) -> str:
        return excerpt(
            node.name if isinstance(node, ColumnRef) else self._source[node.start : node.end]
        )

    def expect(self, node: fx.Node, found: str, wanted: str) -> None:
        if found != wanted:
            raise fx.FormulaError(
                msg(
                    "“{part}” is {found}, but {wanted} is needed here.",
                    part=self._shown(node),
                    found=_NAMES[found],
                    wanted=_NAMES[wanted],
                )
            )

    def check(self, node: fx.Node) -> tuple[fx.Node, str]:
        if isinstance(node, ColumnRef):
            return node, self._kinds.get(node.name, TEXT)
        if not isinstance(node, fx.Call | fx.Chain):
            return node, _own_kind(node)
        checked = list(map(self.check, node.args))
        args, kinds = [arg for arg, _ in checked], [kind for _, kind in checked]
        function = node.function if isinstance(node, fx.Call) else node.operators[0]
        kind = _own_kind(node)
        if function in fx.COMPARISONS:
            args = self._compared(args, kinds, function)
        elif function == "if":
            self.expect(args[0], kinds[0], TRUTH)
            self.expect(args[2], kinds[2], kind := kinds[1])
        elif function != "isblank":
            for arg, found in checked:
                self.expect(arg, found, kind)
        if problem := _literal_problem(function, args):
            raise fx.FormulaError(problem)
        return replace(node, args=tuple(args)), kind

    def _compared(self, args: list[fx.Node], kinds: list[str], operator: str) -> list[fx.Node]:
        for at in (0, 1):
            mine, other = args[at], args[1 - at]
            if not isinstance(other, fx.Text) or kinds[at] not in (NUMBER, DATE):
                continue
            if kinds[at] == DATE and (day := _day(other)) is not None:
                args[1 - at] = fx.Number(other.start, other.end, Fraction(day))
                return args
            is_equality = operator in ("=", "<>")
            if kinds[at] == NUMBER and is_equality and re.fullmatch(r"[0-9]{1,30}", other.value):
                args[1 - at] = fx.Number(other.start, other.end, Fraction(other.value))
                return args
            is_figure = any(ch.isdigit() for ch in other.value)
            if isinstance(mine, ColumnRef) and is_equality and not is_figure:
                args[at] = replace(mine, as_typed=True)
                return args
            raise fx.FormulaError(
                msg(
                    "“{part}” is {found}. Write a number without quotes, and a date as "
                    "'2009-07-01'.",
                    part=self._shown(mine),
                    found=_NAMES[kinds[at]],
                )
            )
        self.expect(args[1], kinds[1], kinds[0])
        return args


def countback_parts(node: fx.Call) -> tuple[tuple[fx.Node, ...], int]:
    """The values that a countback compares, and how many of the best it looks at."""
    depth = constant(node.args[-1]) if len(node.args) > 1 else None
    return (node.args, len(node.args)) if depth is None else (node.args[:-1], int(depth))


def _literal_problem(function: str, args: list[fx.Node]) -> Message | None:
    if function == "round" and len(args) == 2:
        places = constant(args[1])
        if places is None or places.denominator != 1 or abs(places) > MAX_DECIMALS:
            return msg("the decimals of round() must be a whole number, at most 12.")
    count = None
    if function in fx.BEST_OF or (function == "countback" and len(args) > 1):
        count = constant(args[-1 if function == "countback" else 0])
    if count is not None and (count.denominator != 1 or count < 1):
        return msg("the count in {name}() must be a whole number above 0.", name=function)
    return None
