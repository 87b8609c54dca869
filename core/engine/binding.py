"""Ties the names in formulas to a roster's columns and to the scores."""

from dataclasses import dataclass, replace

from core.messages import excerpt, msg
from core.names import fold
from core.problems import suggestion
from core.roster.roster import Roster
from core.rules import formula as fx
from core.rules.model import Rules


@dataclass(frozen=True, eq=False)
class ColumnRef(fx.Node):
    name: str
    as_typed: bool = False
    """The cell's text is meant, though the column holds numbers."""


@dataclass(frozen=True, eq=False)
class ScoreRef(fx.Node):
    name: str


class Binder:
    def __init__(self, roster: Roster, rules: Rules) -> None:
        self._roster = roster
        self._declared = [name for c in rules.columns if (name := roster.find(c.name))]
        self.scores: dict[str, str] = {}
        """The scores defined so far, by folded name."""

    def _ref(self, node: fx.Node, name: str) -> ColumnRef | ScoreRef:
        if score := self.scores.get(fold(name)):
            return ScoreRef(node.start, node.end, score)
        if column := self._roster.find(name):
            return ColumnRef(node.start, node.end, column)
        hint = suggestion(name, [*self._roster.columns, *self.scores.values()])
        raise fx.FormulaError(
            msg("there is no column “{name}”. {hint}", name=excerpt(name), hint=hint)
        )

    def _expand(self, node: fx.Range) -> list[fx.Node]:
        ends = [self._ref(node, node.first), self._ref(node, node.last)]
        columns = [self._roster.find(node.first), self._roster.find(node.last)]
        if all(isinstance(end, ScoreRef) for end in ends):
            sequence, names = list(self.scores.values()), [end.name for end in ends]
        elif None in columns:
            raise fx.FormulaError(msg("a range must run between two columns or two scores."))
        else:
            names = [name for name in columns if name]
            is_declared = all(name in self._declared for name in names)
            sequence = self._declared if is_declared else list(self._roster.columns)
        first, last = sorted(map(sequence.index, names))
        return [self._ref(node, name) for name in sequence[first : last + 1]]

    def bind(self, node: fx.Node) -> fx.Node:
        if isinstance(node, fx.Name):
            return self._ref(node, node.name)
        if isinstance(node, fx.Range):
            raise fx.FormulaError(
                msg("a range can only stand in a function of several values, as in sum(r1:r5).")
            )
        if not isinstance(node, fx.Call | fx.Chain):
            return node
        function = node.function if isinstance(node, fx.Call) else ""
        args: list[fx.Node] = []
        for arg in node.args:
            takes_range = function in fx.SEVERAL or (function in fx.BEST_OF and args)
            if isinstance(arg, fx.Range) and takes_range:
                args += self._expand(arg)
            else:
                args.append(self.bind(arg))
        return replace(node, args=tuple(args))


def columns_in(node: fx.Node) -> list[str]:
    return list(dict.fromkeys(n.name for n in fx.walk(node) if isinstance(n, ColumnRef)))


def scores_in(node: fx.Node) -> list[str]:
    return list(dict.fromkeys(n.name for n in fx.walk(node) if isinstance(n, ScoreRef)))
