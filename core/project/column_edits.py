"""Renaming columns, saying what they are for, and matching candidates across files."""

from collections.abc import Mapping
from dataclasses import replace
from unicodedata import normalize

from core.base.messages import excerpt, msg
from core.base.names import fold
from core.base.problems import fault
from core.base.purposes import Purpose
from core.frames.merge import fitted_rules
from core.frames.roster import Roster
from core.project import edits
from core.project.log import add_to_log
from core.project.model import LogEntry, Project
from core.project.placements import keeping_teams
from core.readers.table import Table
from core.rules import editing
from core.rules.renaming import with_column_name
from core.values.cells import Cells


def _with_changed_columns(project: Project, changed: Mapping[Cells, Cells]) -> Project:
    """`changed` goes from some columns, in tables of either kind, to what takes their place."""

    def with_changes(table: Table) -> Table:
        if changed.keys().isdisjoint(table.columns):
            return table
        return replace(table, columns=tuple(changed.get(cells, cells) for cells in table.columns))

    return replace(
        project,
        tables=tuple(map(with_changes, project.tables)),
        lookup_tables=tuple(map(with_changes, project.lookup_tables)),
    )


def _in_lookup_tables(roster: Roster, name: str) -> list[Cells]:
    """The look-up tables' columns of this name. One that is passed over must stay so."""
    namesakes = []
    for matched in roster.lookups:
        keys = dict(zip(matched.keys, matched.on, strict=True))
        for cells in matched.table.columns:
            if keys.get(cells, roster.find(cells.header)) == name:
                namesakes.append(cells)
    return namesakes


def _with_header(project: Project, roster: Roster, name: str, header: str) -> Project:
    parts = [*roster.cells_of(name), *_in_lookup_tables(roster, name)]
    return _with_changed_columns(project, {cells: replace(cells, header=header) for cells in parts})


def _refuse_numbered(project: Project, name: str) -> None:
    columns = fitted_rules(project.tables, project.rules).columns
    if any(column.series and column.name == name for column in columns):
        raise fault(msg("The rules find this column by its number, so it must keep its name."))


def _with_declared_name(source: str, roster: Roster, position: int, name: str, new: str) -> str:
    """Rename a `[[column]]` entry. If a file's header is the old name, it becomes an alias."""
    source = editing.with_value(source, ("column", position, "name"), new)
    parts = roster.cells_of(name)
    headers = [fold(cells.file_header or cells.header) for cells in parts]
    if fold(name) in headers:
        source = editing.with_item(source, ("column", position, "aliases"), name)
    return source


def rename_column(project: Project, name: str, new: str) -> Project:
    """The rules follow. A declared column keeps its header as an alias, for next year's file."""
    roster = edits.roster_of(project)
    rules = project.rules
    new = new.strip()
    if new == name:
        return project
    if not fold(new) or roster.find(new) not in (None, name):
        raise fault(msg("A column needs a name that no other has: “{name}”.", name=excerpt(new)))
    if not roster.find(new):
        edits.refuse_replaced(project, new)
    spellings = {spelling for spelling, column in roster.spellings.items() if column == name}
    source = with_column_name(rules.source, spellings, new)
    _refuse_numbered(project, name)
    declared = [column.name for column in rules.columns]
    if name in declared:
        source = _with_declared_name(source, roster, declared.index(name), name, new)
    renamed = project
    if source != rules.source:
        edits.refuse_draft(project)
        renamed = edits.replace_rules(project, editing.with_source(rules, source))
        renamed = keeping_teams(project, renamed)
        renamed = replace(renamed, are_rules_guessed=project.are_rules_guessed)
    renamed = _with_header(renamed, roster, name, new)
    renamed = edits.following_key(project, renamed)
    return add_to_log(renamed, LogEntry("rename", column=new, old=name, new=new))


def set_purpose(project: Project, name: str, purpose: Purpose | None) -> Project:
    """Say what a column is for. None goes back to the guess."""
    parts = edits.roster_of(project).cells_of(name)
    if all(cells.purpose == purpose for cells in parts):
        return project
    changed = {cells: replace(cells, purpose=purpose) for cells in parts}
    return _with_changed_columns(project, changed)


def _with_partner(table: Table, key: str, partner: str) -> Table:
    """The table's `key` now stands for `partner`, as do the keys that stood for `key`."""
    partners = {
        written: partner if meant == key else meant for written, meant in table.partners.items()
    }
    partners.setdefault(key, partner)
    return replace(table, partners=partners)


def match_candidates(project: Project, pairs: Mapping[int, int]) -> Project:
    """Make one candidate of each pair of ids: one of a later file, and one of an earlier."""
    roster = edits.roster_of(project)
    assert roster.key
    indices = edits.indices_of(roster, [*pairs, *pairs.values()])
    rows = edits.source_rows(roster, indices.values())
    column_ids = roster.column_ids(roster.key)
    tables = list(project.tables)
    entries = []
    for added, earlier in pairs.items():
        key = normalize("NFC", roster.cell(indices[added], roster.key))
        partner = normalize("NFC", roster.cell(indices[earlier], roster.key))
        for position in rows[indices[added]]:
            tables[position] = _with_partner(tables[position], key, partner)
        column_id = column_ids[min(rows[indices[added]])]  # `key_change` needs the respelt table
        entries.append(LogEntry("match", partner, roster.key, key, partner, "", earlier, column_id))
    return add_to_log(replace(project, tables=tuple(tables)), *entries)
