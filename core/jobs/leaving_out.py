"""Takes a column out of the rules, with its part of an average, its rank and its grade."""

from core.base.names import fold
from core.base.problems import CutlineError, RulePath
from core.formulas import syntax as fx
from core.jobs.leaving_questions import paths_of_question
from core.jobs.uses import (
    all_scores,
    folded_names,
    is_made_of,
    lone_name,
)
from core.rules import editing
from core.rules.model import Formula, Rules, Score
from core.rules.needs import needs_of

_TAKE_ANY_NUMBER = ("sum", "mean", "median", "max", "min", "count")
"""The functions that mean the same with one value fewer."""


def _without_term(formula: Formula, root: fx.Chain, gone: set[str]) -> str | None:
    """`a + c` for `a + b + c`."""
    if set(root.operators) != {"+"} or not all(isinstance(node, fx.Name) for node in root.args):
        return None
    kept = [node for node in root.args if lone_name(node) not in gone]
    if len(kept) == len(root.args):
        return None
    return " + ".join(formula.source[node.start : node.end] for node in kept)


def _without_argument(formula: Formula, gone: set[str]) -> str | None:
    """`sum(a, c)` for `sum(a, b, c)`. Any other formula would need the user's judgement."""
    root = formula.root
    if isinstance(root, fx.Chain):
        return _without_term(formula, root, gone)
    if not isinstance(root, fx.Call) or root.function not in _TAKE_ANY_NUMBER:
        return None
    names = list(map(lone_name, root.args))
    are_plain = all(isinstance(node, fx.Name | fx.Range) for node in root.args)
    if not are_plain or gone.isdisjoint(names):
        return None
    kept = [node for node in root.args if lone_name(node) not in gone]
    arguments = ", ".join(formula.source[node.start : node.end] for node in kept)
    return f"{root.function}({arguments})"


class _Removal:
    """Removes one use at a time, and reads the rules anew after each, as their paths shift."""

    def __init__(self, rules: Rules, column: str) -> None:
        self.rules = rules
        self.gone = {fold(column)}
        """The folded names of the column, and of the scores that have gone with it."""

    def _set(self, path: RulePath, value: str | None) -> None:
        source = editing.with_value(self.rules.source, path, value)
        self.rules = editing.with_source(self.rules, source)

    def _from_score(self, score: Score) -> bool:
        if is_made_of(score, self.gone):
            self.gone.add(fold(score.name))
            self._set(score.path, None)
            return True
        for entry in score.for_each:
            if lone_name(entry.root) in self.gone:
                self.gone.add(fold(score.name_for(entry.source)))
                self._set(entry.path if score.for_each[1:] else score.path, None)
                return True
        for part in score.weights:
            if lone_name(part.of.root) in self.gone:
                self._set(part.of.path[:-1], None)
                return True
        if score.formula and (shorter := _without_argument(score.formula, self.gone)):
            self._set(score.formula.path, shorter)
            return True
        return False

    def _from_answer_key(self, score: Score) -> bool:
        paths = paths_of_question(score, self.gone)
        if paths:
            source = editing.with_values(self.rules.source, dict.fromkeys(paths))
            self.rules = editing.with_source(self.rules, source)
        return bool(paths)

    def _from_tie_breaks(self) -> bool:
        for standing in self.rules.standings:
            for key in standing.order[1:] + standing.list_ties_by:
                if lone_name(key.formula.root) in self.gone:
                    self._set(key.formula.path, None)
                    return True
        return False

    def _from_kept(self) -> bool:
        """Also from `reader`, without which the applicants are still ranked."""
        for standing in self.rules.standings:
            kept = standing.derivation.keep if standing.derivation else ()
            for formula in filter(None, [*kept, standing.reader]):
                if lone_name(formula.root) in self.gone:
                    self._set(formula.path, None)
                    return True
        return False

    def _from_ways(self) -> bool:
        """From a list such as a split's `friends`, but from no team's terms."""
        for standing in self.rules.standings:
            table = (*standing.path, standing.way.key)
            for formula in standing.way.formulas():
                is_listed = formula.is_name and formula.path[: len(table)] == table
                if is_listed and lone_name(formula.root) in self.gone:
                    self._set(formula.path, None)
                    return True
        return False

    def _from_declarations(self) -> bool:
        for column in self.rules.columns:
            if fold(column.name) in self.gone:
                self.gone.update(map(fold, column.aliases))
                self._set(column.path, None)
                return True
        return False

    def remove_next_use(self) -> bool:
        """False once there is none that can be removed."""
        if self._from_declarations() or self._from_tie_breaks() or self._from_ways():
            return True
        if self._from_kept() or any(map(self._from_score, all_scores(self.rules))):
            return True
        return any(map(self._from_answer_key, all_scores(self.rules)))

    @property
    def is_complete(self) -> bool:
        named = {name for formula in self.rules.formulas() for name in folded_names(formula)}
        named.update(fold(need.name) for need in needs_of(self.rules))
        return self.gone.isdisjoint(named)


def without_column(rules: Rules, column: str) -> Rules | None:
    """None if the rules cannot do without it, as when they group or rank by it."""
    removal = _Removal(rules, column)
    try:
        while removal.remove_next_use():
            pass
    except CutlineError:
        return None
    return removal.rules if removal.is_complete else None
