"""Works out how an added file could merge with the roster."""

from dataclasses import dataclass

import polars as pl

from core.base.names import fold, unused_name
from core.intake.drafts import Draft
from core.intake.starter import holds_marks
from core.project import edits
from core.project.model import Project
from core.readers.table import Table
from core.rules import editing
from core.rules.editing import with_source
from core.rules.model import Rules
from core.rules.needs import needs_of
from core.values.cells import Cells


def rules_for_merging(project: Project, table: Table, key: str) -> Rules:
    """Rules that merge by `key`, and keep the new file's marks apart from their namesakes."""
    rules, roster = project.rules, edits.roster_of(project)
    source = editing.with_value(rules.source, ("key",), key)
    taken = set(roster.spellings)
    for cells in table.columns:
        name = roster.find(cells.header)
        is_claimed = any(
            n.file and n.applies_to(table.stem) and fold(cells.header) in n.spellings
            for n in needs_of(rules)
        )
        if not name or name == roster.find(key) or is_claimed or not holds_marks(cells):
            continue
        declared = next((at for at, c in enumerate(rules.columns) if c.name == name), None)
        if declared is not None and not rules.columns[declared].file:
            holder = next(
                t for t, part in zip(roster.tables, roster.sources[name].parts, strict=True) if part
            )
            source = editing.with_value(source, ("column", declared, "file"), holder.stem)
        own = unused_name(f"{cells.header} {table.stem}", taken)
        column = {"name": own, "file": table.stem, "aliases": [cells.header]}
        source = editing.with_item(source, ("column",), column)
    return with_source(rules, source)


@dataclass(frozen=True)
class Shared:
    """A column that could merge a file: of its first values, how many the roster has."""

    name: str
    known: int
    seen: int


def shared_columns(project: Project, found: Draft) -> list[Shared]:
    """The file's columns of different values, other than marks, that the roster has too."""
    roster, header, shared = edits.roster_of(project), found.header, []
    rows = [row.cells for row in header.grid.head if row.line > header.row.line]
    for at, title in enumerate(header.row.cells):
        values = pl.Series([row[at] for row in rows if any(row[at : at + 1])], dtype=pl.String)
        name = roster.find(title)
        if (
            name
            and len(roster)
            and values.is_unique().all()
            and not holds_marks(Cells(title, values))
        ):
            text = roster.text(name)
            shared.append(
                Shared(name, text.filter(text.is_in(values.implode())).n_unique(), len(values))
            )
    # Row numbers are the same in any two files, so the names tell whether the people are.
    if any(s.name == roster.label_column and not s.known for s in shared):
        shared.sort(key=lambda s: s.name != roster.label_column)
    return shared
