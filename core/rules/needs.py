"""Which roster columns a set of rules needs, before any roster is seen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from core.base.names import fold
from core.base.problems import RulePath
from core.exact.digits import fraction_text
from core.formulas import syntax as fx
from core.rules.model import Formula, Mention, Rules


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

    @property
    def is_declared(self) -> bool:
        return self.path[0] == "column"

    def applies_to(self, holder: Holder) -> bool:
        if isinstance(self.file, str):
            return fold(self.file) in (fold(holder.stem), fold(holder.sheet))
        return self.file in (None, holder.number)


def _names(formula: Formula, scores: set[str]) -> Iterator[tuple[str, RulePath]]:
    for node in fx.walk(formula.root):
        names = [node.name] if isinstance(node, fx.Name) else []
        names += [node.first, node.last] if isinstance(node, fx.Range) else []
        yield from ((name, formula.path) for name in names if fold(name) not in scores)


def _mentions(rules: Rules) -> Iterator[Mention]:
    scores: set[str] = set()
    for score in rules.top.scores:
        for formula in score.formulas():
            yield from _names(formula, scores)
        scores.add(fold(score.name))
    for formula in rules.top.later_formulas():
        yield from _names(formula, scores)
    if rules.key:
        yield rules.key, ("key",)
    yield from rules.top.columns()
    if rules.top.text:
        yield from (found for found in rules.top.text.fields() if fold(found[0]) not in scores)


def needs_of(rules: Rules) -> tuple[Need, ...]:
    """The declared columns in their order, then the others that the rules name."""
    found = {
        fold(column.name): Need(
            column.name,
            frozenset(map(fold, [column.name, *column.aliases])),
            ("column", at, "name"),
            column.file,
            ""
            if column.max is None
            else f" ({fraction_text(column.min or 0)}–{fraction_text(column.max)})",
        )
        for at, column in enumerate(rules.columns)
    }
    aliases = {spelling for need in found.values() for spelling in need.spellings}
    for name, path in _mentions(rules):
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
