"""Ties the names in formulas to columns and to scores."""

from collections.abc import Collection
from dataclasses import replace
from typing import Protocol

from core.base.messages import excerpt, msg
from core.base.names import fold
from core.base.problems import suggestion
from core.formulas import syntax as fx
from core.formulas.function import function_of
from core.formulas.syntax import ColumnRef, ScoreRef


class Nameable(Protocol):
    """The columns that a formula can name."""

    @property
    def columns(self) -> Collection[str]: ...

    def find(self, name: str) -> str | None: ...

    def columns_between(self, first: str, last: str) -> list[str]:
        """May raise `FormulaError`."""


def between(sequence: list[str], *ends: str) -> list[str]:
    first, last = sorted(map(sequence.index, ends))
    return sequence[first : last + 1]


class Binder:
    """Binds one standing's formulas, in the order in which its scores are defined."""

    def __init__(self, columns: Nameable, declared: list[str]) -> None:
        self._columns = columns
        self._declared = [name for wanted in declared if (name := columns.find(wanted))]
        self._scores: dict[str, str] = {}

    def add_score(self, name: str) -> None:
        self._scores[fold(name)] = name

    def _ref(self, node: fx.Node, name: str) -> ColumnRef | ScoreRef:
        if score := self._scores.get(fold(name)):
            return ScoreRef(node.start, node.end, score)
        if column := self._columns.find(name):
            return ColumnRef(node.start, node.end, column)
        hint = suggestion(name, [*self._columns.columns, *self._scores.values()])
        raise fx.FormulaError(
            msg("there is no column “{name}”. {hint}", name=excerpt(name), hint=hint)
        )

    def _expand(self, node: fx.Range) -> list[fx.Node]:
        ends = [self._ref(node, node.first), self._ref(node, node.last)]
        first, last = self._columns.find(node.first), self._columns.find(node.last)
        if all(isinstance(end, ScoreRef) for end in ends):
            names = between(list(self._scores.values()), *(end.name for end in ends))
        elif first is None or last is None:
            raise fx.FormulaError(msg("a range must run between two columns or two scores."))
        elif first in self._declared and last in self._declared:
            names = between(self._declared, first, last)
        else:
            names = self._columns.columns_between(first, last)
        return [self._ref(node, name) for name in names]

    def bind(self, node: fx.Node) -> fx.Node:
        if isinstance(node, fx.Name):
            return self._ref(node, node.name)
        if isinstance(node, fx.Range):
            raise fx.FormulaError(
                msg("a range can only stand in a function of several values, as in sum(r1:r5).")
            )
        if not isinstance(node, fx.Call | fx.Chain):
            return node
        function = function_of(node)
        args: list[fx.Node] = []
        for at, arg in enumerate(node.args):
            if isinstance(arg, fx.Range) and function and function.takes_range_at(at):
                args += self._expand(arg)
            else:
                args.append(self.bind(arg))
        return replace(node, args=tuple(args))
