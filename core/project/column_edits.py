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
from core.project import edits, table_edits
from core.project.log import add_to_log
from core.project.model import LogEntry, Project
from core.project.split_edits import keeping_split
from core.rules import editing
from core.rules.renaming import with_column_name


def _with_header(project: Project, roster: Roster, name: str, header: str) -> Project:
    tables = []
    for table, part in zip(project.tables, roster.sources[name].parts, strict=True):
        headers = [header if cells is part else cells.header for cells in table.columns]
        tables.append(table_edits.with_headers(table, headers) if part else table)
    return replace(project, tables=tuple(tables))


def rename_column(project: Project, name: str, new: str) -> Project:
    """The rules follow. A declared column keeps its header as an alias, for next year's file."""
    roster, new, rules = edits.roster_of(project), new.strip(), project.rules
    if new == name:
        return project
    if not fold(new) or roster.find(new) not in (None, name):
        raise fault(msg("A column needs a name that no other has: “{name}”.", name=excerpt(new)))
    spellings = {spelling for spelling, column in roster.spellings.items() if column == name}
    source = with_column_name(rules.source, spellings, new)
    if any(
        column.series and column.name == name
        for column in fitted_rules(project.tables, rules).columns
    ):
        raise fault(msg("The rules find this column by its number, so it must keep its name."))
    declared = next((at for at, column in enumerate(rules.columns) if column.name == name), None)
    if declared is None:
        project = _with_header(project, roster, name, new)
    else:
        source = editing.with_value(source, ("column", declared, "name"), new)
        if any(cells and fold(cells.header) == fold(name) for cells in roster.sources[name].parts):
            source = editing.with_item(source, ("column", declared, "aliases"), name)
    if source != rules.source:
        changed = keeping_split(project, edits.change_rules(project, source))
        project = replace(changed, are_rules_guessed=project.are_rules_guessed)
    return add_to_log(project, LogEntry("rename", column=new, old=name, new=new))


def set_purpose(project: Project, name: str, purpose: Purpose | None) -> Project:
    """None goes back to the guess."""
    parts = edits.roster_of(project).sources[name].parts
    if all(cells.purpose == purpose for cells in parts if cells):
        return project
    tables = []
    for table, part in zip(project.tables, parts, strict=True):
        columns = [replace(c, purpose=purpose) if c is part else c for c in table.columns]
        tables.append(replace(table, columns=tuple(columns)))
    return replace(project, tables=tuple(tables))


def match_candidates(project: Project, pairs: Mapping[int, int]) -> Project:
    """Make one candidate of each pair of ids: one of a later file, and one of an earlier."""
    roster, entries = edits.roster_of(project), []
    assert roster.key
    indices = edits.indices_of(roster, [*pairs, *pairs.values()])
    rows = edits.source_rows(roster, indices.values())
    partners = [dict(table.partners) for table in project.tables]
    for added, earlier in pairs.items():
        own, other = (
            normalize("NFC", roster.cell(indices[one], roster.key)) for one in (added, earlier)
        )
        for at in rows[indices[added]]:
            partners[at] = {
                key: other if known == own else known for key, known in partners[at].items()
            }
            partners[at].setdefault(own, other)
        column_id = roster.column_ids(roster.key)[0]
        entries.append(LogEntry("match", other, roster.key, own, other, "", earlier, column_id))
    tables = tuple(replace(t, partners=p) for t, p in zip(project.tables, partners, strict=True))
    return add_to_log(replace(project, tables=tables), *entries)
