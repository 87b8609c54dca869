"""Finds a needed column that one of several appended tables spells in its own way."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches

from core.base.names import fold
from core.project.model import Project
from core.readers.table import Table
from core.rules.needs import needs_of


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
    return next((spare[one] for one in get_close_matches(fold(name), spare, 1, cutoff=0.5)), None)


def misspelt_columns(project: Project) -> Iterator[Misspelt]:
    """Files that are merged by a key need not have the same columns."""
    if project.rules.key or len(project.tables) < 2:
        return
    needs = [need for need in needs_of(project.rules) if not (need.file or need.is_numbered)]
    needed = {spelling for need in needs for spelling in need.spellings}
    headers = {table: set(map(fold, table.headers)) for table in project.tables}
    for need in needs:
        holders = [table for table in project.tables if headers[table] & need.spellings]
        if not holders:
            continue
        taken = needed.union(*(headers[table] for table in holders))
        by_spelling: dict[str, Misspelt] = {}
        for table in project.tables:
            if table not in holders and (spelt := _nearest(need.name, table, taken)):
                found = by_spelling.setdefault(fold(spelt), Misspelt(need.name, spelt, []))
                found.tables.append(table)
        yield from by_spelling.values()
