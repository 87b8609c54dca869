"""Finds the look-up tables for rules that are put to an open project."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from core.base.names import fold
from core.base.problems import CutlineError
from core.frames.lookups import table_for
from core.intake.lookup_files import read_table, sheet_for
from core.project.lookup_edits import under_roster_names
from core.project.model import Project
from core.project.table_edits import with_headers
from core.readers.document import Document
from core.readers.source import Source
from core.readers.table import Differences, Provenance, ReadOptions, Table
from core.rules.model import Lookup, Rules


def to_carry(project: Project) -> tuple[Table, ...]:
    """A sheet of the earlier candidates' workbook lets go of it, as that is last term's."""
    rosters = {table.origin.path for table in project.tables}
    tables = []
    for table in project.lookup_tables:
        if table.origin.path in rosters:
            origin = Provenance(options=table.origin.options)
            table = replace(table, origin=origin, differences=Differences())
        tables.append(table)
    return tuple(tables)


def _in_own_workbooks(project: Project, lookup: Lookup, rules: Rules) -> Table | None:
    """A workbook that cannot be read now is passed over, as the user has not asked for it."""
    paths = (table.origin.path for table in project.tables if table.origin.known_sheets)
    for path in filter(None, dict.fromkeys(paths)):
        with suppress(CutlineError):
            document = Document(Source.of(path), ReadOptions())
            if sheet_for(lookup, document):
                return read_table(document, lookup, rules)
    return None


def _table_for(
    project: Project, lookup: Lookup, rules: Rules, carried: Sequence[Table]
) -> Table | None:
    earlier = table_for(lookup, carried)
    own = table_for(lookup, project.lookup_tables)
    if own is None:
        own = _in_own_workbooks(project, lookup, rules)
    if own is None or earlier is None:
        return earlier if own is None else own
    return under_roster_names(own, [], earlier)


def tables_for(project: Project, rules: Rules, carried: Sequence[Table] = ()) -> tuple[Table, ...]:
    """The project's own come first, then its workbooks' sheets, and then the `carried` ones."""
    replaced = [table_for(lookup, project.lookup_tables) for lookup in rules.lookups]
    tables = [table for table in project.lookup_tables if table not in replaced]
    for lookup in rules.lookups:
        table = _table_for(project, lookup, rules, carried)
        if table is not None and table_for(lookup, tables) is None:
            tables.append(table)
    return tuple(tables)


def with_columns_renamed(tables: Sequence[Table], names: Mapping[str, str]) -> tuple[Table, ...]:
    """A column that must match follows the roster's, if that has another name this time."""
    new_names = {fold(old): new for old, new in names.items()}
    return tuple(
        with_headers(table, [new_names.get(fold(header), header) for header in table.headers])
        for table in tables
    )
