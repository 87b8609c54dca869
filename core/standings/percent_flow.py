"""Follows percentages from their columns through the formulas that plainly keep their scale."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from core.formulas import syntax as fx
from core.formulas.function import function_of, is_spread
from core.standings.plan import Plan

_RESCALING = 10
"""A factor of this size makes points of a percentage."""
_AMONG_ALL = frozenset({"min", "max", "mean", "median", "countback"})
"""The functions whose value lies among all their arguments'."""
_LIKE_THE_FIRST = frozenset(
    {"round", "rounddown", "roundup", "abs", "each"}
    | {"group_max", "group_min", "group_mean", "group_median"}
)
"""Those whose value is on the scale of their first argument."""


@dataclass(frozen=True)
class Percentage:
    """A value that is worked out from columns of percentages alone."""

    columns: tuple[str, ...]
    largest: Fraction
    """It is never larger than this."""


def operands_of_its_scale(node: fx.Node) -> Sequence[fx.Node]:
    """The operands, if the node's value lies among theirs."""
    function = function_of(node)
    if function is None:
        return ()
    if function.outcomes:
        return function.outcomes(node.children)
    if function.name in _AMONG_ALL:
        return node.children
    if function.name == "trimmed_mean":
        return node.children[1:]
    if function.name in ("large", "small"):
        return node.children[:-1]
    return node.children[:1] if function.name in _LIKE_THE_FIRST else ()


def operands_added(node: fx.Node) -> Sequence[fx.Node]:
    """The operands, if the node is their sum."""
    if isinstance(node, fx.Chain):
        return node.args if set(node.operators) == {"+"} else ()
    return _unless_members(node.args) if fx.is_call_of(node, "sum") else ()


def _unless_members(operands: Sequence[fx.Node]) -> Sequence[fx.Node]:
    """Nothing is known of the size of a sum over members, as their number is not known."""
    return () if any(map(is_spread, operands)) else operands


def _averaged(chain: fx.Chain) -> Sequence[fx.Node]:
    """What is added up, if the chain is a sum divided by a count."""
    if list(chain.operators) != ["/"]:
        return ()
    total, count = chain.args
    if fx.is_call_of(total, "sum") and fx.is_call_of(count, "count", "members"):
        return total.args
    return ()


class PercentFlow:
    """One standing's formulas, given the largest value of each column of percentages."""

    def __init__(self, plan: Plan, largest: Mapping[str, Fraction]) -> None:
        self._plan = plan
        self._largest = largest
        self._source = PercentFlow(plan.source, largest) if plan.source else None
        self._scores: dict[str, Percentage | None] = {}
        for score in plan.rules.scores:
            if score.formula:
                self._scores[score.name] = self.of(plan.nodes[score.formula])
            elif score.is_carried and self._source:
                self._scores[score.name] = self._source._scores.get(score.name)

    def of(self, node: fx.Node) -> Percentage | None:
        """None unless the node is plainly on the scale of its columns."""
        if isinstance(node, fx.Ref):
            return self._of_name(node)
        if isinstance(node, fx.Chain) and node.operators[0] in ("*", "/"):
            return self._of_product(node)
        if isinstance(node, fx.Chain) and node.operators[0] in ("+", "-"):
            return self._of_several(node.args, is_sum=True)
        if fx.is_call_of(node, "sum_highest", "sum_lowest"):
            return self._of_several(_unless_members(node.args[1:]), is_sum=True)
        if operands := operands_added(node):
            return self._of_several(operands, is_sum=True)
        return self._of_several(operands_of_its_scale(node), is_sum=False)

    def _of_name(self, ref: fx.Ref) -> Percentage | None:
        if isinstance(ref, fx.ScoreRef):
            holder = self._source if ref.of_members and self._source else self
            return holder._scores.get(ref.name)
        if ref.kind is None:
            is_percent = ref.name in self._largest
            return Percentage((ref.name,), self._largest[ref.name]) if is_percent else None
        carried = self._plan.carried.get(ref.name)
        return self._of_name(carried) if isinstance(carried, fx.ScoreRef) else None

    def _of_several(self, operands: Sequence[fx.Node], is_sum: bool) -> Percentage | None:
        """A number up to 1 may stand among them, as in `max(a, 40%)`."""
        columns: list[str] = []
        sizes = []
        for operand in operands:
            number = fx.constant(operand)
            if number is not None and abs(number) <= 1:
                sizes.append(abs(number))
            elif percentage := self.of(operand):
                columns += percentage.columns
                sizes.append(percentage.largest)
            else:
                return None
        if not columns:
            return None
        largest = sum(sizes, Fraction(0)) if is_sum else max(sizes)
        return Percentage(tuple(dict.fromkeys(columns)), largest)

    def _of_product(self, chain: fx.Chain) -> Percentage | None:
        if averaged := _averaged(chain):
            return self._of_several(averaged, is_sum=False)
        factor = Fraction(1)
        varying = []
        for sign, operand in zip(("*", *chain.operators), chain.args, strict=True):
            if number := fx.constant(operand):
                factor *= abs(number) if sign == "*" else 1 / abs(number)
            elif sign == "*":
                varying.append(operand)
            else:
                return None
        if len(varying) != 1 or factor >= _RESCALING:
            return None
        percentage = self.of(varying[0])
        if percentage is None:
            return None
        return Percentage(percentage.columns, factor * percentage.largest)
