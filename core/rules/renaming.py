"""Renames a score, a column or a standing, and with it every use of it in the rules' text."""

import re
from collections.abc import Collection, Iterable

from core.base.names import fold, formula_name, unbracketed
from core.base.problems import CutlineError, RulePath
from core.rules.editing import value_at, with_value
from core.rules.model import Formula, Rules, StandingRules
from core.rules.parse import parse_rules
from core.rules.rewriting import rewritten, with_text


class _Renamer:
    def __init__(self, source: str, rules: Rules, old: Collection[str], name: str) -> None:
        self.source, self._rules, self._old, self._name = source, rules, old, name
        self._texts: dict[Formula, Formula] = {}

    def _in_formulas(
        self, standing: StandingRules, formulas: Iterable[Formula], depth: int
    ) -> None:
        keys = {key.formula: key for key in standing.sort_keys()}
        for formula in formulas:
            now = self._texts.get(formula, formula)
            if (text := rewritten(now, self._old, self._name, depth)) != now.source:
                self._texts[formula] = with_text(now, text)
                if formula in keys:
                    text += " desc" if keys[formula].descending else " asc"
                self._set(formula.path, text)

    def _set(self, path: RulePath, text: str) -> None:
        self.source = with_value(self.source, path, text)

    def _in_templates(self, standing: StandingRules) -> None:
        fields = standing.text.fields() if standing.text else ()
        for path in {path for field, path in fields if fold(field) in self._old}:
            text = re.sub(
                r"\{([^{}]*)\}",
                lambda m: f"{{{self._name}}}" if fold(unbracketed(m[1])) in self._old else m[0],
                str(value_at(self.source, path)),
            )
            self._set(path, text)

    def in_standing(self, standing: StandingRules, first_score: int = 0) -> None:
        """Up to a score that takes the name, and on into the standings drawn from this one."""
        for name, path in standing.columns():
            if fold(name) in self._old:
                self._set(path, self._name)
        for score in standing.scores[first_score:]:
            self._in_formulas(standing, [*score.for_each, *score.formulas()], 0)
            if fold(score.name) in self._old:
                return
        self._in_formulas(standing, standing.later_formulas(), 0)
        self._in_templates(standing)
        for later in self._rules.standings:
            if not (derivation := later.derivation) or derivation.source != standing.name:
                continue
            self._in_formulas(later, derivation.formulas(), 0)
            inner = [formula for score in later.scores for formula in score.formulas()]
            self._in_formulas(later, [*inner, *later.later_formulas()], 1)
            kept = (fold(one.source) for one in (*derivation.per, *derivation.keep))
            if not derivation.is_roll_up or any(name in self._old for name in kept):
                self.in_standing(later)


def _parsed(source: str) -> Rules | None:
    try:
        return parse_rules(source, "")
    except CutlineError:
        return None


def with_score_name(source: str, path: RulePath, name: str) -> str:
    """Its uses follow if the rules are valid enough to tell."""
    renamed = with_value(source, (*path, "name"), name)
    if not (rules := _parsed(source)) or not name:
        return renamed
    standing, at = next(one for one in rules.standings if one.path == path[:-2]), int(path[-1])
    renamer = _Renamer(renamed, rules, {fold(standing.scores[at].name)}, name)
    renamer.in_standing(standing, at + 1)
    return renamer.source


def with_column_name(source: str, old: Collection[str], name: str) -> str:
    """`old` has the column's folded spellings."""
    rules = parse_rules(source, "")
    if fold(rules.key or "") in old:
        source = with_value(source, ("key",), name)
    for at, column in enumerate(rules.unique):
        if fold(column) in old:
            source = with_value(source, ("unique", at), name)
    if rules.repeats and fold(rules.repeats.column or "") in old:
        direction = "desc" if rules.repeats.descending else "asc"
        source = with_value(source, ("repeats",), f"{formula_name(name)} {direction}")
    renamer = _Renamer(source, rules, old, name)
    renamer.in_standing(rules.top)
    return renamer.source


def with_standing_name(source: str, path: RulePath, name: str | None) -> str:
    renamed, rules = with_value(source, (*path, "name"), name), _parsed(source)
    old = next((one.name for one in rules.standings if one.path == path), None) if rules else None
    for later in rules.standings if rules else ():
        if later.derivation and later.derivation.source == old:
            renamed = with_value(renamed, (*later.path, "from"), name if path else None)
    return renamed
