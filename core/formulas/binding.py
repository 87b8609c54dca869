"""Ties the names in formulas to columns and to scores."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from core.base.frozen import FrozenValue
from core.base.messages import excerpt, msg
from core.base.names import fold, formula_name
from core.base.problems import suggestion
from core.formulas import syntax as fx
from core.formulas.function import Function, Reach, function_of, functions
from core.formulas.syntax import ColumnRef, ScoreRef
from core.values.kinds import Kind


class Nameable(Protocol):
    """The columns that a formula can name."""

    @property
    def columns(self) -> Collection[str]: ...

    def find(self, name: str) -> str | None: ...

    def columns_between(self, first: str, last: str) -> list[str]:
        """May raise `FormulaError`."""


def between(sequence: list[str], *ends: str) -> list[str]:
    """From one end to the other, both included, whichever comes first."""
    first, last = sorted(map(sequence.index, ends))
    return sequence[first : last + 1]


class DeclaredOrder(FrozenValue):
    """The columns that the rules declare, in that order."""

    names: tuple[str, ...] = ()
    ends: frozenset[str] = frozenset()
    """A range follows this order if it runs between two of these."""

    def between(self, first: str, last: str) -> list[str] | None:
        """None if the range follows the files' order."""
        return between(list(self.names), first, last) if {first, last} <= self.ends else None


@dataclass
class Binder:
    """Binds one standing's formulas, in the order in which its scores are defined."""

    columns: Nameable
    declared: DeclaredOrder = field(default_factory=DeclaredOrder)
    series: Mapping[str, list[str]] = field(default_factory=dict)
    """The numbered columns of each folded name."""
    kinds: Mapping[str, Kind] = field(default_factory=dict)
    """Of the columns that are not the roster's."""
    source: "Binder | None" = None
    """That of the standing which this one is derived from."""
    has_matches: bool = False
    scores: dict[str, tuple[str, Kind]] = field(default_factory=dict)
    """By folded name: the name and the kind of each score that is defined so far."""
    outer: "Binder | None" = None
    """Set while this one binds the inside of another standing's `each` or `members`."""

    def add_score(self, name: str, kind: Kind) -> None:
        self.scores[fold(name)] = name, kind

    def for_members(self) -> "Binder":
        if self.source is None:
            raise fx.FormulaError(
                msg("each() and members() belong in a standing that is drawn from another.")
            )
        return replace(self.source, outer=self)

    def _ref(self, node: fx.Node, name: str) -> ColumnRef | ScoreRef:
        """A name that is both a score's and a column's means the score."""
        of_members = self.outer is not None
        if score := self.scores.get(fold(name)):
            return ScoreRef(node.start, node.end, *score, of_members)
        if column := self.columns.find(name):
            return ColumnRef(node.start, node.end, column, self.kinds.get(column), of_members)
        source = self.source
        if source and (fold(name) in source.scores or source.columns.find(name)):
            raise fx.FormulaError(
                msg(
                    "“{name}” belongs to the members. Put it in each(), as in "
                    "sum(each({written})), or list it under “keep”.",
                    name=excerpt(name),
                    written=formula_name(excerpt(name)),
                )
            )
        hint = suggestion(name, [*self.columns.columns, *self._score_names()])
        raise fx.FormulaError(
            msg("there is no column “{name}”. {hint}", name=excerpt(name), hint=hint)
        )

    def _score_names(self) -> list[str]:
        return [name for name, _ in self.scores.values()]

    def expand(self, node: fx.Node) -> list[fx.Node] | None:
        """What a range or the name of numbered columns stands for. None for any other node."""
        if isinstance(node, fx.Name) and fold(node.name) in self.series.keys() - self.scores.keys():
            return [self._ref(node, name) for name in self.series[fold(node.name)]]
        if not isinstance(node, fx.Range):
            return None
        ends = [self._ref(node, node.first), self._ref(node, node.last)]
        first = self.columns.find(node.first)
        last = self.columns.find(node.last)
        if all(isinstance(end, ScoreRef) for end in ends):
            names = between(self._score_names(), *(end.name for end in ends))
        elif first is None or last is None:
            raise fx.FormulaError(msg("a range must run between two columns or two scores."))
        else:
            names = self.declared.between(first, last) or self.columns.columns_between(first, last)
        return [self._ref(node, name) for name in names]

    def _bind_several(self, node: fx.Node) -> Sequence[fx.Node]:
        """An argument that stands where a range may."""
        function = function_of(node)
        if isinstance(node, fx.Call) and function:
            if function.spreads:
                return [self._bind_call(node, function)]
            if function.maps_ranges and (columns := self.expand(node.args[0])):
                return [replace(node, args=(column,)) for column in columns]
        return self.expand(node) or [self.bind(node)]

    def _binder_inside(self, function: Function) -> "Binder":
        """The one that knows the names in this function's arguments."""
        if function.reach is Reach.OWN:
            return self
        if function.reach is Reach.MEMBERS:
            return self.for_members()
        if self.outer and self.outer.has_matches:
            return self.outer
        raise fx.FormulaError(
            msg(
                "{name}() belongs inside each() or members(), in a standing with “sides” and "
                "“scored”.",
                name=function.name,
            )
        )

    def _bind_call(self, call: fx.Call, function: Function) -> fx.Node:
        binder = self._binder_inside(function)
        args: list[fx.Node] = []
        for index, arg in enumerate(call.args):
            if function.takes_range_at(index, len(call.args)):
                args += binder._bind_several(arg)
            else:
                args.append(binder.bind(arg))
        if function.rewrite:
            args = list(function.rewrite(args))
        return replace(call, args=tuple(args))

    def bind(self, node: fx.Node) -> fx.Node:
        if isinstance(node, fx.Name):
            return self._ref(node, node.name)
        if isinstance(node, fx.Range):
            raise fx.FormulaError(
                msg("a range can only stand in a function of several values, as in sum(r1:r5).")
            )
        if isinstance(node, fx.Chain):
            return replace(node, args=tuple(map(self.bind, node.args)))
        if not isinstance(node, fx.Call):
            return node
        function = functions()[node.function]
        if function.spreads:
            raise fx.FormulaError(
                msg("each() can only stand in a function of several values, as in sum(each(x)).")
            )
        return self._bind_call(node, function)
