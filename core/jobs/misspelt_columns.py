"""Finds a needed column that one of several appended tables spells in its own way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from core.base.names import fold
from core.project.model import Project
from core.readers.table import Table
from core.rules.needs import Need, needs_of

_LEAST_LIKENESS = 0.5
"""Lower would offer unrelated headers, and higher would miss “Maths” for “Mathematics”."""


@dataclass(frozen=True)
class Misspelt:
    """The tables that have `spelt` in place of the column `name`."""

    name: str
    spelt: str
    tables: list[Table]


def _nearest(name: str, table: Table, taken: set[str]) -> str | None:
    """Round 1 is not at all like Round 2."""
    digits = list(filter(str.isdigit, name))
    spare = {
        fold(header): header
        for header in table.headers
        if fold(header) not in taken and list(filter(str.isdigit, header)) == digits
    }
    nearest = get_close_matches(fold(name), spare, 1, cutoff=_LEAST_LIKENESS)
    return spare[nearest[0]] if nearest else None


def _other_spellings(need: Need, tables: Sequence[Table], needed: set[str]) -> list[Misspelt]:
    """A header that stands beside the needed one in some table is another column."""
    lacking = []
    taken = set(needed)
    for table in tables:
        headers = set(map(fold, table.headers))
        if headers & need.spellings:
            taken |= headers
        else:
            lacking.append(table)
    if len(lacking) == len(tables):
        return []
    by_spelling: dict[str, Misspelt] = {}
    for table in lacking:
        if spelt := _nearest(need.name, table, taken):
            misspelt = by_spelling.setdefault(fold(spelt), Misspelt(need.name, spelt, []))
            misspelt.tables.append(table)
    return list(by_spelling.values())


def misspelt_columns(project: Project) -> Iterator[Misspelt]:
    """Files that are merged by a key need not have the same columns."""
    if project.rules.key or len(project.tables) < 2:
        return
    needs = [need for need in needs_of(project.rules) if not (need.file or need.is_numbered)]
    needed = {spelling for need in needs for spelling in need.spellings}
    for need in needs:
        yield from _other_spellings(need, project.tables, needed)
