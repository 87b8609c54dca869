"""Which roster columns a set of rules needs, before any roster is seen."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from core.base.frozen import FrozenValue
from core.base.names import fold
from core.base.problems import RulePath
from core.exact.digits import fraction_text
from core.formulas import syntax as fx
from core.formulas.function import Reach, function_of
from core.rules.model import IT, Column, Formula, Mention, Rules, Score, StandingRules


class Holder(NamedTuple):
    """The ways in which a column's `file` can name a table."""

    number: int
    stem: str
    sheet: str


class Need(FrozenValue):
    """A column that the rules name."""

    name: str
    spellings: frozenset[str]
    """The folded headers that match."""
    path: RulePath
    file: str | int | None = None
    bounds: str = ""
    """Such as ' (0–10)', to show beside the name."""
    is_numbered: bool = False
    is_optional: bool = False

    @property
    def is_declared(self) -> bool:
        return self.path[0] == "column"

    @cached_property
    def unspaced(self) -> frozenset[str]:
        return frozenset(name.replace(" ", "") for name in self.spellings)

    def applies_to(self, holder: Holder) -> bool:
        if isinstance(self.file, str):
            return fold(self.file) in (fold(holder.stem), fold(holder.sheet))
        return self.file in (None, holder.number)


_STANDINGS_BACK = {Reach.OWN: 0, Reach.MEMBERS: 1, Reach.MATCH: -1}


def names_in(formula: Formula) -> Iterator[tuple[fx.Node, list[str], int]]:
    """Each name or range of a formula: its node, its name or its two ends, and its depth.

    The depth is how many standings back the name is looked up. In `each(mark)` it is 1, as `mark`
    belongs to the members.
    """
    stack = [(formula.root, 0)]
    while stack:
        node, depth = stack.pop()
        if isinstance(node, fx.Name):
            yield node, [node.name], depth
        elif isinstance(node, fx.Range):
            yield node, [node.first, node.last], depth
        elif function := function_of(node):
            depth += _STANDINGS_BACK[function.reach]
        stack.extend((child, depth) for child in reversed(node.children))


def is_named(score: Score, name: str) -> bool:
    """With `for_each`, any name that fits its pattern may be one of its scores."""
    if not score.for_each:
        return fold(score.name) == fold(name)
    parts = map(re.escape, fold(score.name).split("{it}"))
    return bool(re.fullmatch(".+".join(parts), fold(name)))


def _is_roster_column(
    rules: Rules, standing: StandingRules | None, name: str, known_scores: int | None = None
) -> bool:
    """Whether a name, used in this standing, means a column of the roster.

    Only the standing's first `known_scores` scores can take the name; None means all of them.
    """
    while standing:
        if any(is_named(score, name) for score in standing.scores[:known_scores]):
            return False
        if standing.derivation is None:
            return True
        if standing.derivation.is_roll_up:
            return False
        standing = rules.source_of(standing)
        known_scores = None
    return False


def _standing_back(rules: Rules, standing: StandingRules, depth: int) -> StandingRules | None:
    for _ in range(depth):
        source = rules.source_of(standing)
        if source is None:
            return None
        standing = source
    return standing


def _mentions_in_formula(
    rules: Rules, standing: StandingRules, formula: Formula, known_scores: int | None = None
) -> Iterator[Mention]:
    for _, names, depth in names_in(formula):
        holder = _standing_back(rules, standing, depth)
        for name in names:
            if depth == 0:
                is_needed = _is_roster_column(rules, standing, name, known_scores)
            elif any(fold(score.name) == fold(name) for score in standing.scores[:known_scores]):
                is_needed = False  # if the members have no such column, planning says what is wrong
            else:
                is_needed = _is_roster_column(rules, holder, name)
            if is_needed:
                yield name, formula.path


def _mentions_in_scores(rules: Rules, standing: StandingRules) -> Iterator[Mention]:
    """A score can use only the scores before it."""
    for index, score in enumerate(standing.scores):
        for formula in (*score.for_each, *score.formulas()):
            for name, path in _mentions_in_formula(rules, standing, formula, known_scores=index):
                if not (score.for_each and fold(name) == IT):
                    yield name, path


def _bare_mentions(rules: Rules, standing: StandingRules) -> Iterator[Mention]:
    """The names outside formulas. Of these, only `group_by` and the text can mean a score."""
    for name, path in standing.columns():
        known_scores = None if "group_by" in path else 0
        if _is_roster_column(rules, standing, name, known_scores):
            yield name, path
    if standing.text:
        for name, path in standing.text.fields():
            if _is_roster_column(rules, standing, name):
                yield name, path


def _mentions_in_standing(rules: Rules, standing: StandingRules) -> Iterator[Mention]:
    source = rules.source_of(standing)
    if standing.derivation and source:
        for formula in standing.derivation.formulas():
            yield from _mentions_in_formula(rules, source, formula)
    yield from _mentions_in_scores(rules, standing)
    for formula in standing.later_formulas():
        yield from _mentions_in_formula(rules, standing, formula)
    if rules.key and standing is rules.top:
        yield rules.key, ("key",)
    yield from _bare_mentions(rules, standing)


def _mentions(rules: Rules) -> Iterator[Mention]:
    """Each place where the rules name a column of the roster."""
    for standing in rules.standings:
        yield from _mentions_in_standing(rules, standing)
    for index, name in enumerate(rules.unique):
        yield name, ("unique", index)
    if rules.repeats and rules.repeats.column:
        yield rules.repeats.column, ("repeats",)
    for lookup in rules.lookups:
        for index, name in enumerate(lookup.on):
            yield name, (*lookup.path, "on", index)


def _declared_need(column: Column) -> Need:
    bounds = ""
    if column.max is not None:
        bounds = f" ({fraction_text(column.min or 0)}–{fraction_text(column.max)})"
    return Need(
        name=column.name,
        spellings=frozenset(map(fold, [column.name, *column.aliases])),
        path=(*column.path, "name"),
        file=column.file,
        bounds=bounds,
        is_numbered=bool(column.series),
    )


def needs_of(rules: Rules) -> tuple[Need, ...]:
    """The declared columns in their order, then the others that the rules name."""
    needs = {fold(column.name): _declared_need(column) for column in rules.columns}
    declared = {spelling for need in needs.values() for spelling in need.spellings}
    declared |= {fold(column.series) for column in rules.columns if column.series}
    for name, path in _mentions(rules):
        if fold(name) not in declared:
            needs.setdefault(fold(name), Need(name, frozenset({fold(name)}), path))
    return tuple(needs.values())


class ColumnFinder:
    """Finds the columns that match a needed name: by header, else by alias, else without spaces."""

    def __init__(self, names: Sequence[Sequence[str]]) -> None:
        """`names` has each column's header, and then its other names."""
        self._by_header: dict[str, set[int]] = {}
        self._by_alias: dict[str, set[int]] = {}
        self._unspaced: dict[str, set[int]] = {}
        for index, spellings in enumerate(names):
            for turn, name in enumerate(map(fold, spellings)):
                columns = self._by_header if turn == 0 else self._by_alias
                columns.setdefault(name, set()).add(index)
                self._unspaced.setdefault(name.replace(" ", ""), set()).add(index)

    def has(self, need: Need) -> bool:
        return not self._unspaced.keys().isdisjoint(need.unspaced)

    def find(self, need: Need) -> list[int]:
        if not self.has(need):
            return []
        for columns, wanted in (
            (self._by_header, need.spellings),
            (self._by_alias, need.spellings),
            (self._unspaced, need.unspaced),
        ):
            indices = {index for name in wanted for index in columns.get(name, ())}
            if indices:
                return sorted(indices)
        return []
