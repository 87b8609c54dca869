"""Says which columns a part of the rules tells of, so that a publication can leave it out."""

from core.base.roles import BAND, RANK, ColumnKey, Role
from core.formulas import syntax as fx
from core.formulas.binding import ColumnRef, ScoreRef
from core.rules.describe import Quoting
from core.rules.model import Formula
from core.standings.result import Result
from core.values.number import State


def columns_read(root: fx.Node) -> frozenset[ColumnKey]:
    found: set[ColumnKey] = set()
    for node in fx.walk(root):
        if isinstance(node, ColumnRef | ScoreRef):
            found.add((Role.CELL if isinstance(node, ColumnRef) else Role.SCORE, node.name))
        elif isinstance(node, fx.Call) and node.function in ("rank", "band"):
            found.add(RANK if node.function == "rank" else BAND)
    return frozenset(found)


class RosterQuoting(Quoting):
    """Quotes the rules as they apply to one roster."""

    def __init__(self, result: Result) -> None:
        self._result = result

    def about_formula(self, formula: Formula) -> frozenset[ColumnKey]:
        return columns_read(self._result.scope.plan.nodes[formula])

    def about_word(self, word: str) -> frozenset[ColumnKey]:
        """The columns that hold the word or, if none does, all that could."""
        typed = self._result.scope.typed
        state = State.WORD + [known for known, _ in self._result.rules.words].index(word)
        holders = [n for n, c in typed.items() if c.state is not None and (c.state == state).any()]
        return frozenset((Role.CELL, name) for name in holders or typed)

    def column_key(self, name: str) -> ColumnKey:
        return Role.CELL, self._result.roster.find(name) or ""
