"""Works out from the evidence how an added file combines with the roster, and the rules for it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import polars as pl

from core.base.names import fold, is_id_header, is_name_header, unused_name
from core.frames.roster import Roster
from core.intake.starter import holds_marks
from core.project import edits
from core.project.model import Project
from core.readers.table import Table
from core.rules import editing
from core.rules.needs import needs_of
from core.values.cells import Cells
from core.values.text import folded

_MOST_KEYS = 6


@dataclass(frozen=True)
class Overlap:
    """What merging by a column of the roster and a header of the file would give."""

    column: str
    header: str
    matched: int
    only_in_roster: int
    only_in_file: int
    are_same_people: bool


def _names_agree(roster: Roster, table: Table, column: str, cells: Cells) -> bool:
    """Row numbers are the same in any two files, so the names tell whether the people are."""
    label = roster.label_column
    names = [
        c for c in table.columns if fold(c.header) == fold(label or "") or is_name_header(c.header)
    ]
    if not label or label == column or not names:
        return True
    known = pl.DataFrame({"key": folded(roster.text(column)), "name": folded(roster.text(label))})
    new = pl.DataFrame({"key": folded(cells.text()), "name": folded(names[0].text())})
    pairs = known.unique("key").join(new.unique("key"), "key")
    return 2 * (pairs["name"] == pairs["name_right"]).sum() > len(pairs)


def measure_overlap(roster: Roster, table: Table, column: str, header: str) -> Overlap:
    cells = table.columns[table.headers.index(header)]
    known, new = (
        folded(keys).drop_nulls().unique() for keys in (roster.text(column), cells.text())
    )
    matched = int(new.is_in(known.implode()).sum())
    is_key = len(known) == len(roster) and len(new) == len(table)
    is_most = 2 * matched > min(len(roster), len(table))
    are_same = is_key and is_most and _names_agree(roster, table, column, cells)
    return Overlap(column, header, matched, len(roster) - matched, len(table) - matched, are_same)


def _possible_keys(columns: Sequence[Cells]) -> list[str]:
    samples = [(cells, cells.values.head(2_000)) for cells in columns]
    return [
        cells.header
        for cells, head in samples
        if 10 * head.n_unique() >= 9 * len(head)
        and (is_id_header(cells.header) or not holds_marks(cells))
    ][:_MOST_KEYS]


def best_overlap(roster: Roster, table: Table) -> Overlap | None:
    """The likeliest pair of keys, whether or not the people seem to be the same."""
    columns = (
        [roster.key] if roster.key else _possible_keys([Cells(*c) for c in roster.columns.items()])
    )
    found = [
        measure_overlap(roster, table, column, header)
        for column in columns
        for header in _possible_keys(table.columns)
    ]
    return max(
        found,
        key=lambda one: (one.are_same_people, one.matched, fold(one.column) == fold(one.header)),
        default=None,
    )


def _short_title(table: Table) -> str:
    """What sets a round apart, without its year, so that the name suits next year's file too."""
    return table.sheet or re.sub(r"[-_ ]*(19|20)\d\d(?!\d)[-_ ]*", " ", table.stem).strip()


def source_for_merging(project: Project, table: Table, column: str, header: str) -> str:
    """Rules that merge by `column`, and keep the new file's marks apart from their namesakes."""
    rules, roster, position = project.rules, edits.roster_of(project), len(project.tables)
    source = editing.with_value(rules.source, ("key",), column)
    declared = {one.name: at for at, one in enumerate(rules.columns)}
    needs = [need for need in needs_of(rules) if need.applies_to(table.as_holder(position))]
    if fold(header) != fold(column) and roster.find(header) != column:
        if column in declared:
            source = editing.with_item(source, ("column", declared[column], "aliases"), header)
        else:
            source = editing.with_item(source, ("column",), {"name": column, "aliases": [header]})
    taken = set(roster.spellings)
    for cells in table.columns:
        name = roster.find(cells.header)
        is_claimed = any(need.file and fold(cells.header) in need.spellings for need in needs)
        if not name or cells.header == header or is_claimed or not holds_marks(cells):
            continue
        if name in declared and not rules.columns[declared[name]].file:
            holder = next(at for at, part in enumerate(roster.sources[name].parts) if part)
            source = editing.with_value(source, ("column", declared[name], "file"), holder + 1)
        own = unused_name(f"{cells.header} {_short_title(table)}".strip(), taken)
        taken.add(fold(own))
        entry = {"name": own, "file": position + 1, "aliases": [cells.header]}
        source = editing.with_item(source, ("column",), entry)
    return source
