"""Which roster columns a set of rules needs, before any roster is seen."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from core.base.names import fold
from core.base.problems import RulePath
from core.exact.digits import fraction_text
from core.formulas import syntax as fx
from core.formulas.function import Reach, function_of
from core.rules.model import IT, Formula, Mention, Rules, Score, StandingRules


class Holder(NamedTuple):
    """The ways in which a column's `file` can name a table."""

    number: int
    stem: str
    sheet: str


@dataclass(frozen=True)
class Need:
    """A column that the rules name."""

    name: str
    spellings: frozenset[str]
    """The folded headers that match."""
    path: RulePath
    file: str | int | None = None
    bounds: str = ""
    """Such as ' (0–10)', to show beside the name."""
    is_numbered: bool = False

    @property
    def is_declared(self) -> bool:
        return self.path[0] == "column"

    def applies_to(self, holder: Holder) -> bool:
        if isinstance(self.file, str):
            return fold(self.file) in (fold(holder.stem), fold(holder.sheet))
        return self.file in (None, holder.number)


def names_in(formula: Formula) -> Iterator[tuple[fx.Node, list[str], int]]:
    """Each name or range, its ends, and how many standings back it is looked up."""
    stack = [(formula.root, 0)]
    while stack:
        node, depth = stack.pop()
        if isinstance(node, fx.Name):
            yield node, [node.name], depth
        elif isinstance(node, fx.Range):
            yield node, [node.first, node.last], depth
        elif function := function_of(node):
            depth += {Reach.OWN: 0, Reach.MEMBERS: 1, Reach.MATCH: -1}[function.reach]
        stack.extend((child, depth) for child in reversed(node.children))


def is_named(score: Score, name: str) -> bool:
    """With `for_each`, any name that fits its pattern may be one of its scores."""
    if not score.for_each:
        return fold(score.name) == fold(name)
    parts = map(re.escape, fold(score.name).split("{it}"))
    return bool(re.fullmatch(".+".join(parts), fold(name)))


def _is_rosters(
    rules: Rules, standing: StandingRules | None, name: str, known: int | None = None
) -> bool:
    """Whether a name means a roster's column, in a standing of which some scores are `known`."""
    while standing and not any(is_named(score, name) for score in standing.scores[:known]):
        if standing.derivation is None or standing.derivation.is_roll_up:
            return standing.derivation is None
        standing, known = rules.source_of(standing), None
    return False


def _names(
    rules: Rules, standing: StandingRules, formula: Formula, known: int | None = None
) -> Iterator[Mention]:
    for _, names, depth in names_in(formula):
        holder: StandingRules | None = standing
        for _ in range(depth):
            holder = holder and rules.source_of(holder)
        for name in names:
            if depth and any(fold(score.name) == fold(name) for score in standing.scores[:known]):
                continue  # if the members have no such column, planning says what is wrong
            if _is_rosters(rules, holder, name, None if depth else known):
                yield name, formula.path


def _mentions(rules: Rules, standing: StandingRules) -> Iterator[Mention]:
    if standing.derivation and (source := rules.source_of(standing)):
        for formula in standing.derivation.formulas():
            yield from _names(rules, source, formula)
    for at, score in enumerate(standing.scores):
        for formula in (*score.for_each, *score.formulas()):
            found = _names(rules, standing, formula, at)
            yield from (one for one in found if not (score.for_each and fold(one[0]) == IT))
    for formula in standing.later_formulas():
        yield from _names(rules, standing, formula)
    if rules.key and standing is rules.top:
        yield rules.key, ("key",)
    for name, path in standing.columns():
        if _is_rosters(rules, standing, name, None if "group_by" in path else 0):
            yield name, path
    for name, path in standing.text.fields() if standing.text else ():
        if _is_rosters(rules, standing, name):
            yield name, path


def _mentions_of_repeats(rules: Rules) -> Iterator[Mention]:
    yield from ((name, ("unique", at)) for at, name in enumerate(rules.unique))
    if rules.repeats and rules.repeats.column:
        yield rules.repeats.column, ("repeats",)


def needs_of(rules: Rules) -> tuple[Need, ...]:
    """The declared columns in their order, then the others that the rules name."""
    found = {
        fold(column.name): Need(
            column.name,
            frozenset(map(fold, [column.name, *column.aliases])),
            (*column.path, "name"),
            column.file,
            ""
            if column.max is None
            else f" ({fraction_text(column.min or 0)}–{fraction_text(column.max)})",
            bool(column.series),
        )
        for column in rules.columns
    }
    aliases = {spelling for need in found.values() for spelling in need.spellings}
    aliases |= {fold(column.series) for column in rules.columns if column.series}
    mentions = [one for each in rules.standings for one in _mentions(rules, each)]
    for name, path in (*mentions, *_mentions_of_repeats(rules)):
        if fold(name) not in aliases:
            found.setdefault(fold(name), Need(name, frozenset({fold(name)}), path))
    return tuple(found.values())


class ColumnFinder:
    """Finds the columns that match a needed name: by header, else by alias, else without spaces."""

    def __init__(self, names: Sequence[Sequence[str]]) -> None:
        """`names` has each column's header, and then its other names."""
        self._by_header: dict[str, set[int]] = {}
        self._by_alias: dict[str, set[int]] = {}
        self._unspaced: dict[str, set[int]] = {}
        for at, spellings in enumerate(names):
            for turn, name in enumerate(map(fold, spellings)):
                (self._by_alias if turn else self._by_header).setdefault(name, set()).add(at)
                self._unspaced.setdefault(name.replace(" ", ""), set()).add(at)

    def find(self, need: Need) -> list[int]:
        unspaced = [name.replace(" ", "") for name in need.spellings]
        for known, wanted in (
            (self._by_header, need.spellings),
            (self._by_alias, need.spellings),
            (self._unspaced, unspaced),
        ):
            if found := {at for name in wanted for at in known.get(name, ())}:
                return sorted(found)
        return []
