"""What a reload must keep of candidates who are merged from several files."""

from collections.abc import Sequence
from dataclasses import replace

import polars as pl

from core.base import arrays
from core.frames.roster import Roster
from core.frames.spellings import respelt
from core.project.declining import without_declines_of
from core.project.identity import identity_of
from core.project.joined import handed_over, rows_with_work
from core.project.model import Project
from core.readers.table import Table


def _all_ids(tables: Sequence[Table]) -> pl.Series:
    return arrays.join(table.ids for table in tables)


def linked_rows(roster: Roster) -> pl.Series:
    """The ids of the rows whose candidates have other rows too."""
    ids = _all_ids(roster.tables)
    return ids.clear() if roster.owner is None else ids.filter(roster.owner.is_duplicated())


def _keys(table: Table, key_id: str) -> pl.DataFrame:
    texts = [cells.text() for cells in table.columns if cells.id == key_id]
    keys = texts[0] if texts else arrays.repeat(None, len(table), pl.String)
    return pl.DataFrame({"id": table.ids, "key": keys.str.normalize("NFC")})


def keeping_matches(before: Roster, position: int, table: Table) -> Table:
    """A row whose key is now spelt otherwise stays with its partners in the other files."""
    if not before.is_merged or position >= len(before.tables):
        return table
    [key_id] = identity_of(before, position).key
    pairs = _keys(before.tables[position], key_id).join(_keys(table, key_id), "id")
    is_linked = pl.col("id").is_in(linked_rows(before).implode())
    changed = pairs.filter(is_linked & (pl.col("key") != pl.col("key_right")))
    if before.kept is not None:  # a row that stopped being a repeat is someone else's
        changed = changed.filter(~pl.col("key").is_in(pairs["key_right"].implode()))
    partners = dict(table.partners)
    meant = {new: partners.get(old, old) for _, old, new in changed.rows()}
    for old in changed["key"]:
        partners.pop(old, None)
    partners |= {new: partner for new, partner in meant.items() if new != partner}
    return replace(table, partners=partners)


def has_removed_key(before: Roster, position: int, keys: pl.Series, has_repeats: bool) -> pl.Series:
    """Whether each key is that of a candidate who was removed, and is not to come back by it.

    Unless the rules allow repeats, only what was removed from the other tables counts.
    """
    assert before.key
    removed: set[str] = set()
    for table, cells in enumerate(before.sources[before.key].parts):
        if cells and (has_repeats or (before.is_merged and table != position)):
            traces = before.tables[table].differences.removed_rows.values()
            removed.update(trace.get(cells.id, "") for trace in traces)
    if not removed - {""}:
        return arrays.flags(False, len(keys))
    shown = respelt(pl.Series(sorted(removed - {""})), before.same)
    gone = shown.filter(~shown.is_in(before.text(before.key).implode()))
    return respelt(keys, before.same).is_in(gone.implode()).fill_null(False)


def with_work_on_remaining_rows(project: Project, before: Roster) -> Project:
    """If a row has left its file, its work goes to the candidate's row in another, or lapses."""
    placed = project.placement.teams if project.placement else ()
    logged = {entry.candidate for entry in project.log if entry.candidate is not None}
    named = pl.Series(list(rows_with_work(project).union(placed, logged)), dtype=pl.UInt32)
    remaining = _all_ids(project.tables)
    gone = named.filter(~named.is_in(remaining.implode())).to_list()
    heirs = {}
    if before.owner is not None and gone:
        rows = pl.DataFrame({"index": before.owner, "id": _all_ids(before.tables)})
        left = dict(rows.filter(pl.col("id").is_in(remaining.implode())).reverse().rows())
        indices = before.indices_of_rows(gone)
        heirs = {row_id: left[index] for row_id, index in indices.items() if index in left}
    log = [
        replace(entry, candidate=heirs[entry.candidate]) if entry.candidate in heirs else entry
        for entry in project.log
    ]
    project = without_declines_of(handed_over(project, heirs), set(gone))
    return replace(project, withdrawn=project.withdrawn.difference(gone), log=tuple(log))
