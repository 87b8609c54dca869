"""Says which columns a part of the rules tells of, so that a publication can leave it out."""

from core.base.names import fold
from core.base.roles import ColumnKey, Role
from core.formulas import syntax as fx
from core.formulas.function import function_of
from core.formulas.syntax import ColumnRef, ScoreRef
from core.frames.roster import Roster
from core.rules.describe import Quoting
from core.rules.model import Formula, Lookup, StandingRules
from core.standings.standing import Standing
from core.values.model import State


def columns_read(root: fx.Node) -> frozenset[ColumnKey]:
    keys: set[ColumnKey] = set()
    for node in fx.walk(root):
        function = function_of(node)
        if isinstance(node, ColumnRef):
            keys.add((Role.CELL, node.name))
        elif isinstance(node, ScoreRef):
            keys.add((Role.SCORE, node.name))
        elif function and function.tells_of:
            keys.add(function.tells_of)
    return frozenset(keys)


class RosterQuoting(Quoting):
    """Quotes the rules as they apply to one roster."""

    def __init__(self, standing: Standing) -> None:
        self._standing = standing

    def is_of_candidates(self, rules: StandingRules) -> bool:
        return self._standing.is_of_candidates

    def about_formula(self, formula: Formula) -> frozenset[ColumnKey]:
        return columns_read(formula.uncorrected(self._standing.plan.nodes[formula]))

    def looked_up(self, lookup: Lookup) -> list[str]:
        roster = self._standing.with_sources()[-1].frame
        if not isinstance(roster, Roster):
            return []
        names = (name for name, gained in roster.gained.items() if gained.matched.lookup == lookup)
        return [name for name in names if name in roster.used]

    def about_word(self, word: str) -> frozenset[ColumnKey]:
        """The columns that hold the word or, if none does, all that could."""
        typed = self._standing.frame.typed
        words = [known for known, _ in self._standing.all_rules.words]
        state = State.WORD + words.index(word) if word in words else int(State.BLANK)
        holders = [
            name
            for name, column in typed.items()
            if column.state is not None and (column.state == state).any()
        ]
        return frozenset((Role.CELL, name) for name in holders or typed)

    def column_key(self, name: str) -> ColumnKey:
        column = self._standing.frame.find(name)
        scores = (score.name for score in self._standing.rules.scores)
        score = next((known for known in scores if fold(known) == fold(name)), None)
        if score and not column:
            return Role.SCORE, score
        return Role.CELL, column or ""
