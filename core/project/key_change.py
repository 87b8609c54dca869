"""Gives the tables the matches of another key, when the files come to merge by another column.

`Table.partners` holds the matches of the present key alone, as a spelling means something else in
another column. Matches of equal keys can be made again at any time. The others cannot, so they are
kept in the log, whose "match" entries name a table's column, and are read from there when that
column is the key again.
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from unicodedata import normalize

import polars as pl

from core.frames.merge import key_cells
from core.project.equal_keys import match_equal_keys, without_case_notes
from core.project.log import add_to_log
from core.project.model import LogEntry, Project
from core.values.cells import Cells


def _key_columns(project: Project) -> dict[str, tuple[int, Cells]]:
    """The key's column in each table that has it, and that table's position, by column id."""
    parts = enumerate(key_cells(project.tables, project.rules))
    return {f"{position}:{cells.id}": (position, cells) for position, cells in parts if cells}


def _spellings(cells: Cells) -> pl.Series:
    return cells.text().str.normalize("NFC")


def _is_typed_key(entry: LogEntry, key_ids: Collection[str]) -> bool:
    return entry.action == "cell" and entry.column_id in key_ids


def _typed_since_reading(log: Iterable[LogEntry], key_ids: Collection[str]) -> set[str]:
    """These keys mean themselves, as equal keys are matched only when a file is read."""
    typed: set[str] = set()
    for entry in log:
        if entry.action in ("file", "reload"):
            typed.clear()
        elif _is_typed_key(entry, key_ids):
            typed.add(normalize("NFC", entry.new))
    return typed


def _logged_partners(
    log: Iterable[LogEntry], column_id: str, key_ids: Collection[str]
) -> dict[str, str]:
    """One table's logged matches, the oldest first. Typing a key ends that spelling's match."""
    partners: dict[str, str] = {}
    for entry in log:
        if entry.action == "match" and entry.column_id == column_id:
            partners.pop(entry.old, None)
            partners[entry.old] = entry.new
        elif _is_typed_key(entry, key_ids):
            partners.pop(normalize("NFC", entry.new), None)
    return partners


def _still_fitting(partners: dict[str, str], cells: Cells) -> dict[str, str]:
    """Without the matches that a reload has outdated, which would give two rows one key."""
    if not partners:
        return {}
    spellings = _spellings(cells)
    in_table = set(spellings.filter(spellings.is_in([*partners, *partners.values()])))
    taken = in_table - partners.keys()
    fitting = {}
    for key, partner in reversed(partners.items()):
        if key in in_table and partner not in taken:
            fitting[key] = partner
            taken.add(partner)
    return fitting


def _matched_anew(project: Project) -> Project:
    """With only the present key's matches: those in the log, and then those of equal keys."""
    tables = []
    for table in project.tables:
        tables.append(replace(table, partners={}, notes=without_case_notes(table.notes)))
    columns = _key_columns(project)
    for column_id, (position, cells) in columns.items():
        partners = _still_fitting(_logged_partners(project.log, column_id, columns), cells)
        tables[position] = replace(tables[position], partners=partners)
    project = replace(project, tables=tuple(tables))
    if len(columns) < len(tables):
        return project
    return match_equal_keys(project, _typed_since_reading(project.log, columns))


def _unlogged_matches(project: Project) -> Iterator[LogEntry]:
    """Entries for the matches that would not come back, such as those that a reload has kept."""
    if not any(table.partners for table in project.tables):
        return
    remade = _matched_anew(project).tables
    for column_id, (position, cells) in _key_columns(project).items():
        table = project.tables[position]
        lost = dict(table.partners.items() - remade[position].partners.items())
        rows = pl.DataFrame({"key": _spellings(cells), "id": table.ids})
        rows = rows.filter(pl.col("key").is_in(list(lost)) & pl.col("key").is_first_distinct())
        for key, row_id in rows.rows():
            partner = lost[key]
            yield LogEntry("match", partner, cells.header, key, partner, "", row_id, column_id)


def follow_key(before: Project, after: Project) -> Project:
    """`after`, with the matches of its key if that is another column. A new name is not that."""
    if _key_columns(before).keys() == _key_columns(after).keys():
        return after
    return _matched_anew(add_to_log(after, *_unlogged_matches(before)))
