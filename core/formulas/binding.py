"""Ties the names in formulas to a roster's columns and to the scores."""

import re
from dataclasses import dataclass, replace

from core.base.messages import excerpt, msg
from core.base.names import fold
from core.base.problems import suggestion
from core.formulas import syntax as fx
from core.frames.roster import Roster
from core.rules.model import Rules


@dataclass(frozen=True, eq=False)
class ColumnRef(fx.Node):
    name: str
    as_typed: bool = False
    """The cell's text is meant, though the column holds numbers."""


@dataclass(frozen=True, eq=False)
class ScoreRef(fx.Node):
    name: str


def _between(sequence: list[str], ends: list[str]) -> list[str]:
    first, last = sorted(map(sequence.index, ends))
    return sequence[first : last + 1]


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
            if not is_declared:
                self._check_files(node, names)
        return [self._ref(node, name) for name in _between(sequence, names)]

    def _check_files(self, node: fx.Range, ends: list[str]) -> None:
        """A range in the files' order must mean the same whichever file comes first."""
        roster, meanings = self._roster, set()
        for at, table in enumerate(roster.tables):
            names = {column.parts[at]: name for name, column in roster.columns.items()}
            sequence = [names[cells] for cells in table.columns if cells in names]
            if set(ends) <= set(sequence):
                meanings.add(frozenset(inside := _between(sequence, ends)))
                headers = [
                    fold(cells.header) for cells in table.columns if names.get(cells) in inside
                ]
                if len(set(headers)) < len(headers):
                    raise fx.FormulaError(
                        msg(
                            "the range {first}:{last} has two columns of one name. Rename one.",
                            first=node.first,
                            last=node.last,
                        )
                    )
        together = _between(list(roster.columns), ends)
        is_series = len({re.sub(r"\d+", "", fold(name)) for name in together}) == 1
        if meanings != {frozenset(together)} and (
            meanings or not (is_series or len(together) == 2)
        ):
            raise fx.FormulaError(
                msg(
                    "the files do not agree on which columns stand in {first}:{last}. List them "
                    "one by one.",
                    first=node.first,
                    last=node.last,
                )
            )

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
