"""Renames a score, a column or a standing, and with it every use of it in the rules' text."""

import re
from collections.abc import Callable, Collection, Iterable

from core.base.names import fold, formula_name, plain_name, unbracketed
from core.base.problems import CutlineError, RulePath
from core.rules.editing import value_at, with_value
from core.rules.model import Derivation, Formula, Rules, StandingRules
from core.rules.parse import parse_rules
from core.rules.parse_formulas import sort_key
from core.rules.rewriting import rewritten, with_text


class _Renamer:
    """Puts a new name in place of some old spellings. `source` is the rules' text so far."""

    def __init__(self, source: str, rules: Rules, old: Collection[str], name: str) -> None:
        self.source = source
        self._rules = rules
        self._old = old
        self._name = name
        self._rewritten: dict[Formula, Formula] = {}
        """One formula can be visited twice: for its members' names, and for its standing's."""

    def in_standing(self, standing: StandingRules, first_score: int = 0) -> None:
        """Rename the uses in this standing, and then in the standings that are derived from it.

        It stops after a score that has the old name, as from there on the name means that score.
        """
        for name, path in standing.columns():
            if fold(name) in self._old:
                self._set(path, self._name)
        for score in standing.scores[first_score:]:
            self._in_formulas(standing, [*score.for_each, *score.formulas()], depth=0)
            if fold(score.name) in self._old:
                return
        self._in_formulas(standing, standing.later_formulas(), depth=0)
        self._in_templates(standing)
        for later in self._rules.standings:
            if later.derivation and later.derivation.source == standing.name:
                self._in_derived(later, later.derivation)

    def _in_derived(self, standing: StandingRules, derivation: Derivation) -> None:
        self._in_formulas(standing, derivation.formulas(), depth=0)
        for score in standing.scores:
            self._in_formulas(standing, score.formulas(), depth=1)
        self._in_formulas(standing, standing.later_formulas(), depth=1)
        kept = (*derivation.per, *derivation.keep)
        is_kept = any(fold(column.source) in self._old for column in kept)
        if is_kept or not derivation.is_roll_up:  # then its own entrants have the column too
            self.in_standing(standing)

    def _in_formulas(
        self, standing: StandingRules, formulas: Iterable[Formula], depth: int
    ) -> None:
        sort_keys = {key.formula: key for key in standing.sort_keys()}
        for formula in formulas:
            current = self._rewritten.get(formula, formula)
            text = rewritten(current, self._old, self._name, depth)
            if text == current.source:
                continue
            self._rewritten[formula] = with_text(current, text)
            if formula in sort_keys:
                text = sort_key(text, sort_keys[formula].descending)
            self._set(formula.path, text)

    def _in_templates(self, standing: StandingRules) -> None:
        if not standing.text:
            return
        paths = {path for name, path in standing.text.fields() if fold(name) in self._old}
        for path in paths:
            template = str(value_at(self.source, path))
            self._set(path, re.sub(r"\{([^{}]*)\}", self._renamed_field, template))

    def _renamed_field(self, field: re.Match[str]) -> str:
        if fold(unbracketed(field[1])) in self._old:
            return "{" + self._name + "}"
        return field[0]

    def _set(self, path: RulePath, text: str) -> None:
        self.source = with_value(self.source, path, text)


def _parsed(source: str) -> Rules | None:
    try:
        return parse_rules(source, "")
    except CutlineError:
        return None


def with_formulas_rewritten(rules: Rules, rewrite: Callable[[Formula], str]) -> str:
    """The rules' text, with each formula as `rewrite` gives it. A sort key keeps its direction."""
    sort_keys = {key.formula: key for standing in rules.standings for key in standing.sort_keys()}
    source = rules.source
    for formula in rules.formulas():
        text = rewrite(formula)
        if text == formula.source:
            continue
        if formula in sort_keys:
            text = sort_key(text, sort_keys[formula].descending)
        source = with_value(source, formula.path, text)
    return source


def with_score_name(source: str, path: RulePath, name: str) -> str:
    """Rename the score at this path. Its uses are renamed too, unless the rules have faults."""
    renamed = with_value(source, (*path, "name"), name)
    rules = _parsed(source)
    if not rules or not name:
        return renamed
    standing = next(standing for standing in rules.standings if standing.path == path[:-2])
    index = int(path[-1])
    old = {fold(standing.scores[index].name)}
    if standing is rules.top:
        renamed = _with_worked_from(renamed, rules, old, name)
    renamer = _Renamer(renamed, rules, old, name)
    renamer.in_standing(standing, first_score=index + 1)
    return renamer.source


def _with_worked_from(source: str, rules: Rules, old: Collection[str], name: str) -> str:
    for column in rules.columns:
        names = [name if fold(read) in old else read for read in column.worked_from]
        if names != list(column.worked_from):
            source = with_value(source, (*column.path, "worked_from"), names)
    return source


def _with_corrections(source: str, rules: Rules, old: Collection[str], name: str) -> str:
    for score in rules.top.scores:
        keys = {"corrected_by": score.corrected_by, "overridden_by": score.overridden_by}
        for key, column in keys.items():
            if column and fold(column) in old:
                source = with_value(source, (*score.path, key), plain_name(name))
    return source


def with_column_name(source: str, old: Collection[str], name: str) -> str:
    """`old` has the column's folded spellings."""
    rules = parse_rules(source, "")
    if fold(rules.key or "") in old:
        source = with_value(source, ("key",), name)
    for index, column in enumerate(rules.unique):
        if fold(column) in old:
            source = with_value(source, ("unique", index), name)
    for lookup in rules.lookups:
        for index, column in enumerate(lookup.on):
            if fold(column) in old:
                source = with_value(source, (*lookup.path, "on", index), name)
    if rules.repeats and fold(rules.repeats.column or "") in old:
        repeats = sort_key(formula_name(name), rules.repeats.descending)
        source = with_value(source, ("repeats",), repeats)
    source = _with_worked_from(source, rules, old, name)
    source = _with_corrections(source, rules, old, name)
    renamer = _Renamer(source, rules, old, name)
    renamer.in_standing(rules.top)
    return renamer.source


def with_standing_name(source: str, path: RulePath, name: str | None) -> str:
    """Rename the standing at this path, and follow it in the `from` of the others."""
    renamed = with_value(source, (*path, "name"), name)
    rules = _parsed(source)
    if not rules:
        return renamed
    old = next((standing.name for standing in rules.standings if standing.path == path), None)
    new_source = name if path else None  # a standing with no `from` is derived from the roster's
    for later in rules.standings:
        if later.derivation and later.derivation.source == old:
            renamed = with_value(renamed, (*later.path, "from"), new_source)
    return renamed
