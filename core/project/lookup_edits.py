"""Adds, edits and removes look-up tables. A table is named by its title, and a row by its id."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from core.base import arrays
from core.base.doubt_kinds import DoubtKind
from core.base.messages import excerpt, msg
from core.base.names import fold, unused_name
from core.base.problems import fault
from core.frames.lookups import table_for
from core.project import edits, table_edits
from core.project.identity import as_in_file
from core.project.log import add_to_log
from core.project.model import LogEntry, Project
from core.readers.table import Table
from core.rules import editing
from core.rules.model import Lookup, Missing
from core.values.cells import Cells

Pairs = Sequence[tuple[str, str]]
"""The columns that must match: each as the roster calls it, and as the table does."""


def table_titled(project: Project, title: str) -> Table | None:
    return next((table for table in project.lookup_tables if table.title == title), None)


def _table(project: Project, title: str) -> Table:
    table = table_titled(project, title)
    if table is None:
        raise fault(msg("{table} is no longer a look-up table.", table=title))
    return table


def lookups_in(project: Project, table: Table) -> list[Lookup]:
    lookups = project.rules.lookups
    return [lookup for lookup in lookups if table_for(lookup, project.lookup_tables) is table]


def key_columns(project: Project, table: Table) -> Sequence[Cells]:
    """What tells the rows apart. In a table that the rules do not use, the first column does."""
    matches = edits.roster_of(project).lookups
    return next((m.keys for m in matches if m.table is table and m.keys), table.columns[:1])


def row_title(table: Table, keys: Sequence[Cells], row: int) -> str:
    """What the log calls a row."""
    texts = [table_edits.texts_at(cells, [row])[0] for cells in keys]
    return f"{table.title}: {', '.join(texts)}" if any(texts) else table.title


def with_table(project: Project, old: Table, new: Table) -> Project:
    tables = tuple(new if table is old else table for table in project.lookup_tables)
    return replace(project, lookup_tables=tables)


def set_cells(project: Project, title: str, changes: Mapping[tuple[int, str], str]) -> Project:
    """`changes` go from the ids of a row and of a column to the new text."""
    before = _table(project, title)
    keys = key_columns(project, before)
    positions = {cells.id: position for position, cells in enumerate(before.columns)}
    table = before
    entries = []
    for (row_id, column_id), typed in changes.items():
        row = before.ids.index_of(row_id)
        if row is None or column_id not in positions:
            continue
        cells = before.columns[positions[column_id]]
        [old] = table_edits.texts_at(cells, [row])
        new = typed.strip()
        if new != old:
            table = table_edits.with_cells(table, positions[column_id], {row: new})
            who = row_title(before, keys, row)
            entries.append(LogEntry("lookup cell", who, cells.header, old, new))
    return add_to_log(with_table(project, before, table), *entries) if entries else project


def unused_row_id(table: Table) -> int:
    return 1 + max([arrays.extremes(table.ids)[1], *table.differences.removed_rows])


def add_row(project: Project, title: str, key: Sequence[str] = ()) -> Project:
    """`key` has its cells in the columns that must match, unless it is to be empty."""
    before = _table(project, title)
    table = table_edits.with_rows(before, [unused_row_id(before)], None)
    positions = [before.columns.index(cells) for cells in key_columns(project, before)]
    for position, text in zip(positions, key, strict=False):
        table = table_edits.with_cells(table, position, {len(before): text})
    who = row_title(table, [table.columns[position] for position in positions], len(before))
    return add_to_log(with_table(project, before, table), LogEntry("lookup add", who))


def paste_rows(
    project: Project, title: str, row_id: int | None, position: int, rows: Sequence[Sequence[str]]
) -> Project:
    """From this row and this column on, with new rows as needed. A copied header is left out."""
    table = _table(project, title)
    columns = table.columns[position : position + len(rows[0])]
    if len(columns) < len(rows[0]):
        raise fault(msg("The copied cells go past the table's last column. Paste further left."))
    pairs = zip(rows[0], columns, strict=True)
    if all(fold(text) in (fold(cells.header), fold(cells.file_header)) for text, cells in pairs):
        rows = rows[1:]
    first = None if row_id is None else table.ids.index_of(row_id)
    ids = [] if first is None else table.ids.slice(first, len(rows)).to_list()
    unused = unused_row_id(table)
    new_ids = list(range(unused, unused + len(rows) - len(ids)))
    if new_ids:
        project = with_table(project, table, table_edits.with_rows(table, new_ids, None))
    changes = {
        (pasted_id, cells.id): text
        for pasted_id, texts in zip([*ids, *new_ids], rows, strict=True)
        for cells, text in zip(columns, texts, strict=True)
    }
    return set_cells(project, title, changes)


def without_rows(table: Table, rows: Sequence[int]) -> Table:
    """What the file says in them is kept, so that a reload leaves them out again."""
    in_file = {cells.id: as_in_file(table, cells.id) for cells in table.columns}
    traces = dict(table.differences.removed_rows)
    for row in rows:
        if table.origin.path and table.lines[row]:
            traces[table.ids[row]] = {name: texts[row] or "" for name, texts in in_file.items()}
    smaller = table_edits.without_rows(table, rows)
    return replace(smaller, differences=replace(smaller.differences, removed_rows=traces))


def remove_rows(project: Project, title: str, row_ids: Collection[int]) -> Project:
    table = _table(project, title)
    rows = arrays.rows_with(table.ids, list(row_ids)).to_list()
    if not rows:
        return project
    keys = key_columns(project, table)
    entries = [LogEntry("lookup remove", row_title(table, keys, row)) for row in rows]
    return add_to_log(with_table(project, table, without_rows(table, rows)), *entries)


def set_missing(project: Project, lookup: Lookup, missing: Missing) -> Project:
    source = editing.with_value(project.rules.source, (*lookup.path, "missing"), missing)
    return edits.change_rules(project, source)


def remove_table(project: Project, title: str) -> Project:
    """Its look-ups go too, and so does what the rules declare of the columns that it gave."""
    table = _table(project, title)
    roster = edits.roster_of(project)
    gained = {name for name, column in roster.gained.items() if column.table is table}
    paths = [column.path for column in project.rules.columns if roster.find(column.name) in gained]
    paths += [lookup.path for lookup in lookups_in(project, table)]
    if paths:
        removals = dict.fromkeys(reversed(paths))
        project = edits.change_rules(project, editing.with_values(project.rules.source, removals))
    others = tuple(other for other in project.lookup_tables if other is not table)
    return add_to_log(replace(project, lookup_tables=others), LogEntry("lookup drop", title))


def lookup_to_replace(project: Project, table: Table, pairs: Pairs) -> Lookup | None:
    """One on the same columns that has no table, or has an earlier version of this one."""
    on = {fold(column) for column, _ in pairs}
    headers = set(map(fold, table.headers))
    for lookup in project.rules.lookups:
        old = table_for(lookup, project.lookup_tables)
        if set(map(fold, lookup.on)) != on:
            continue
        if old is None or fold(old.short_name) == fold(table.short_name):
            return lookup
        if headers.issuperset(fold(cells.file_header) for cells in old.columns):
            return lookup
    return None


def under_roster_names(table: Table, pairs: Pairs, earlier: Table | None) -> Table:
    """The columns that must match take the roster's names, and the others their earlier ones."""
    matching = {header: column for column, header in pairs}
    columns = () if earlier is None else earlier.columns
    renamed = {fold(cells.file_header): cells.header for cells in columns}
    taken = set(map(fold, matching.values()))
    headers = []
    for header in table.headers:
        name = matching.pop(header, None) or unused_name(renamed.get(fold(header), header), taken)
        taken.add(fold(name))
        headers.append(name)
    return table_edits.with_headers(table, headers)


def _without_questions_about(sheet: Table, table: Table) -> Table:
    """A sheet that is looked up in is no longer suspected of holding candidates."""
    if table.origin.path != sheet.origin.path:
        return table
    unsettled = [
        question
        for question in table.unsettled
        if question.kind is not DoubtKind.SHEET or question.words[:1] != sheet.origin.options.sheets
    ]
    return replace(table, unsettled=tuple(unsettled))


def add_lookup(project: Project, table: Table, pairs: Pairs) -> Project:
    """Store a table, and have the rules look up in it."""
    lookup = lookup_to_replace(project, table, pairs)
    earlier = table_for(lookup, project.lookup_tables) if lookup else None
    name = table.short_name
    others = [other for other in project.lookup_tables if other is not earlier]
    namesakes = [other for other in others if fold(other.short_name) == fold(name)]
    if any(lookups_in(project, other) for other in namesakes):
        text = msg(
            "Another look-up table is called “{name}”. Remove it, or rename this file or sheet.",
            name=excerpt(name),
        )
        raise fault(text)
    source = project.rules.source
    if lookup:
        source = editing.with_value(source, (*lookup.path, "file"), name)
    else:
        item = {"file": name, "on": [column for column, _ in pairs]}
        source = editing.with_item(source, ("lookup",), item)
    kept = [other for other in others if other not in namesakes]
    stored = replace(
        project,
        tables=tuple(_without_questions_about(table, other) for other in project.tables),
        lookup_tables=(*kept, under_roster_names(table, pairs, earlier)),
    )
    return add_to_log(edits.change_rules(stored, source), LogEntry("file", table.title))
