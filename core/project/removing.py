"""Removes candidates and columns, so that the project holds no more of them than recognises them.

That goes for the log too. Undo needs none of it, as it goes back to the earlier project.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import polars as pl

from core.base import arrays
from core.base.messages import msg
from core.base.problems import fault
from core.base.purposes import Purpose
from core.frames.roster import Roster
from core.project import edits, table_edits
from core.project.identity import Identity, as_in_file, identity_of, only_counts_rows
from core.project.log import add_to_log, subject
from core.project.model import LogEntry, Project
from core.readers.table import Table
from core.rules import editing

_NAMING_ACTIONS = ("cell", "overruled", "withdraw", "reinstate", "decline", "undecline", "remove")
"""The log's entries whose subject is an entrant's row and name."""


def _file_texts(table: Table, column_id: str) -> pl.Series:
    """A column as the file has it: the table's rows, and then those removed earlier."""
    traces = table.differences.removed_rows.values()
    earlier = pl.Series([trace.get(column_id) for trace in traces], dtype=pl.String)
    return arrays.join([as_in_file(table, column_id), earlier]).fill_null("")


def _telling_columns(table: Table, identity: Identity) -> list[list[str]]:
    """The ids of the columns that a trace may keep, in steps from the most telling to the least."""
    counters = []
    ids = []
    for column_id in identity.ids:
        if only_counts_rows(as_in_file(table, column_id)):
            counters.append(column_id)
        else:
            ids.append(column_id)
    naming = [*identity.key, *ids, *identity.names]
    grouping = [*identity.groups, *identity.repeating]
    if naming:
        return [naming, grouping, identity.marks]
    return [[*counters, *grouping, *identity.marks]]


def _traces(table: Table, rows: Sequence[int], identity: Identity) -> dict[int, dict[str, str]]:
    """What is kept of each removed row: its ids and name, and more only if others share those."""
    columns: dict[str, pl.Series] = {}
    waiting = [row for row in rows if table.lines[row]]
    traces: dict[int, dict[str, str]] = {table.ids[row]: {} for row in waiting}
    for more in _telling_columns(table, identity):
        columns |= {column_id: _file_texts(table, column_id) for column_id in more}
        if not (columns and waiting):
            break
        known = arrays.side_by_side(columns.values())
        for row, texts in zip(waiting, known[waiting].rows(), strict=True):
            traces[table.ids[row]] = dict(zip(columns, texts, strict=True))
        is_shared = known.is_duplicated()
        if 2 * is_shared.sum() < len(known):  # else a name is on many rows, as with results
            waiting = [row for row in waiting if is_shared[row]]
    return traces


def leaving_traces(table: Table, rows: Sequence[int], identity: Identity) -> Table:
    """The table without these rows, but with what keeps a reload from bringing them back."""
    traces = _traces(table, rows, identity) if table.origin.path and rows else {}
    smaller = table_edits.without_rows(table, rows)
    removed_rows = {**smaller.differences.removed_rows, **traces}
    return replace(smaller, differences=replace(smaller.differences, removed_rows=removed_rows))


def remove_candidates(project: Project, ids: Iterable[int]) -> Project:
    from core.project.declining import without_declines_of, without_emptied_roll_ups

    roster = edits.roster_of(project)
    indices = edits.indices_of(roster, ids).values()
    if not indices:
        return project
    rows = roster.rows_in_tables(indices)
    tables = []
    for position, table in enumerate(project.tables):
        tables.append(leaving_traces(table, rows[position], identity_of(roster, position)))
    gone = edits.row_ids(roster, indices)
    project = without_emptied_roll_ups(project, roster, indices)
    smaller = replace(
        without_declines_of(project, gone),
        tables=tuple(tables),
        withdrawn=project.withdrawn - gone,
        log=tuple(entry for entry in project.log if entry.candidate not in gone),
    )
    return add_to_log(smaller, *(LogEntry("remove", subject(roster, index)) for index in indices))


def _without_name(entry: LogEntry, roster: Roster, indices: Mapping[int, int]) -> LogEntry:
    if entry.action in ("decide", "undecide"):
        return replace(entry, old="", new="")
    if entry.action == "match":
        return replace(entry, subject="")
    if entry.action not in _NAMING_ACTIONS:
        return entry
    if entry.candidate is not None and entry.candidate in indices:
        return replace(entry, subject=subject(roster, indices[entry.candidate]))
    return replace(entry, subject=entry.subject.partition(" ")[0])


def without_names_in_log(project: Project) -> Project:
    """Take names out of the log and the notes, once a column that gave them is removed."""
    roster = edits.roster_of(project)
    mentioned = {entry.candidate for entry in project.log if entry.candidate is not None}
    indices = roster.indices_of_rows(mentioned)
    log = tuple(_without_name(entry, roster, indices) for entry in project.log)
    tables = []
    for table in project.tables:
        lines = set(table.lines.drop_nulls()) if table.notes else set()
        notes = tuple(note for note in table.notes if note.place.line not in lines)
        tables.append(replace(table, notes=notes))
    return replace(project, log=log, tables=tuple(tables))


def _without_roll_up_decisions(project: Project, roster: Roster, name: str) -> Project:
    """A roll-up's entrants are known by their values, so decisions and declines hold those."""
    from core.project.declining import without_declines

    by_column = set()
    for standing in project.rules.standings:
        if not standing.derivation:
            continue
        making = (*standing.derivation.per, *standing.derivation.sides)
        if any(roster.find(formula.source) == name for formula in making):
            by_column.add(standing.name)
    decisions = tuple(
        decision for decision in project.decisions if decision.standing not in by_column
    )
    smaller = without_declines(project, lambda decline: decline.standing in by_column)
    if smaller is project and len(decisions) == len(project.decisions):
        return project
    return without_names_in_log(replace(smaller, decisions=decisions))


def remove_column(project: Project, name: str) -> Project:
    roster = edits.roster_of(project)
    edits.refuse_gained(roster, name)
    tables = []
    for table, part in zip(project.tables, roster.sources[name].parts, strict=True):
        if table.columns == (part,):
            raise fault(msg("A table's last column cannot be removed."))
        smaller = table_edits.without_column(table, part) if part else table
        tables.append(replace(smaller, partners={}) if name == roster.key else smaller)
    column_ids = roster.column_ids(name)
    log = tuple(entry for entry in project.log if entry.column_id not in column_ids)
    project = replace(project, tables=tuple(tables), log=log)
    for position, column in enumerate(project.rules.columns):
        if column.name == name and not column.series:
            source = editing.with_value(project.rules.source, ("column", position), None)
            project = edits.change_rules(project, source)
    guess = roster.guesses[name]
    may_have_named = guess.purpose in (Purpose.NAME, Purpose.ID) or guess.is_corrected
    if may_have_named or name in (roster.key, *roster.label_columns):
        project = without_names_in_log(project)
    project = _without_roll_up_decisions(project, roster, name)
    return add_to_log(project, LogEntry("drop", column=name))
