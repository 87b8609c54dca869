"""Finds the user's work in a project of format 1 or 2, which recorded it only in its log.

The log is gone through from its end, and each edit is undone on a copy of the cells. What is left
is what the files said. On the way, entries about removed candidates and columns are dropped.
"""

from collections import defaultdict
from dataclasses import replace
from itertools import chain

from core.project import edits
from core.project.identity import identity_of
from core.project.model import LogEntry, Project
from core.project.publishing import COLUMN_TAG
from core.project.removing import without_names_in_log
from core.readers.purposes.headers import NAME_HINTS, read_header
from core.readers.table import Table


class _Recovery:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._roster = edits.roster_of(project)
        self._names_then: dict[str, str | None] = {}
        """From a column's name at the time to today's, or to None if it was removed."""
        self._cells_then: dict[str, list[str]] = {}
        self._corrected: dict[str, set[int]] = defaultdict(set)
        self._added_columns: set[str] = set()
        self._removed: list[tuple[str, str]] = []
        """The name and the whole row of each removed candidate."""

    def _column(self, name: str) -> str | None:
        today = self._names_then.get(name, name)
        return self._roster.find(today) if today else None

    def _cells(self, name: str) -> list[str]:
        if name not in self._cells_then:
            self._cells_then[name] = self._roster.text(name).fill_null("").to_list()
        return self._cells_then[name]

    def _is_called(self, index: int, label: str) -> bool:
        return not label or any(self._cells(name)[index] == label for name in self._roster.columns)

    def _whose(self, entry: LogEntry, name: str) -> int | None:
        """By the entry's row number if that fits, as it does unless rows were removed since."""
        if entry.candidate is not None:
            return self._roster.indices_of_rows([entry.candidate]).get(entry.candidate)
        number, _, label = entry.subject.partition(" ")
        label = "" if label == entry.old else label
        cells = self._cells(name)
        row = int(number) - 1 if number.isdecimal() else 0
        nearest_first = chain(range(min(row, len(cells) - 1), -1, -1), range(row + 1, len(cells)))
        for index in nearest_first:
            if cells[index] == entry.new and self._is_called(index, label):
                return index
        return None

    def _is_about_removed(self, entry: LogEntry) -> bool:
        label = entry.subject.partition(" ")[2]
        return bool(label) and any(label == name for name, _ in self._removed)

    def _undo_cell(self, entry: LogEntry) -> LogEntry | None:
        name = self._column(entry.column)
        if name is None:
            return None
        index = self._whose(entry, name)
        if index is None:
            is_gone = entry.candidate is not None or self._is_about_removed(entry)
            return None if is_gone else replace(entry, column_id=self._roster.column_ids(name)[0])
        if self._cells(name)[index] == entry.new:
            self._cells(name)[index] = entry.old
            self._corrected[name].add(index)
        candidate = self._roster.ids[index]
        return replace(entry, candidate=candidate, column_id=self._roster.column_ids(name)[0])

    def undo(self, entry: LogEntry) -> LogEntry | None:
        """Gives the entry as format 3 keeps it."""
        match entry.action:
            case "cell":
                return self._undo_cell(entry)
            case "rename":
                self._names_then[entry.old] = self._names_then.pop(entry.new, entry.new)
            case "drop":
                self._names_then[entry.column] = None
            case "column":
                self._added_columns.update(filter(None, [self._column(entry.column)]))
            case "remove":
                self._removed.append((entry.subject.partition(" ")[2], entry.old))
                return replace(entry, old="")
            case _:
                pass
        return entry

    def _with_corrections(self, at: int, table: Table) -> Table:
        said: dict[str, dict[int, str]] = defaultdict(dict)
        for name, indices in self._corrected.items():
            cells = self._roster.sources[name].parts[at]
            for index, rows in edits.source_rows(self._roster, indices).items():
                text = self._cells_then[name][index]
                if cells and at in rows and text != self._roster.cell(index, name):
                    said[cells.id][table.ids[rows[at]]] = text
        added = [self._roster.sources[name].parts[at] for name in self._added_columns]
        columns = [replace(c, file_header="") if c in added else c for c in table.columns]
        differences = replace(table.differences, cells=dict(said))
        return replace(table, columns=tuple(columns), differences=differences)

    def _trace(self, at: int, label: str, row: str) -> dict[str, str]:
        """The log has a removed candidate's cells, which still fit if the columns are the same."""
        roster, identity = self._roster, identity_of(self._roster, at)
        wanted = [*identity.key, *identity.ids, *identity.names] or identity.marks
        texts = row.split(", ")
        if len(texts) != len(roster.columns):
            return dict.fromkeys(identity.names[:1], label)
        parts = (roster.sources[name].parts[at] for name in roster.columns)
        pairs = zip(parts, texts, strict=True)
        return {cells.id: text for cells, text in pairs if cells and cells.id in wanted}

    def with_tables(self) -> Project:
        """The log does not say which table a removed row was in, so each keeps its trace."""
        tables, next_id = [], self._project.next_id
        for at, table in enumerate(self._project.tables):
            if table.origin.path:
                table = self._with_corrections(at, table)
                traces = [self._trace(at, label, row) for label, row in self._removed]
                removed_rows = dict(enumerate(traces, next_id))
                next_id += len(traces)
                differences = replace(table.differences, removed_rows=removed_rows)
                table = replace(table, differences=differences)
            tables.append(table)
        return replace(self._project, tables=tuple(tables), next_id=next_id)


def _with_column_ids(project: Project) -> Project:
    """The publishing choices named the roster's columns, and so lost them on a rename."""
    roster, publishing = edits.roster_of(project), project.publishing

    def by_id(tags: frozenset[str]) -> frozenset[str]:
        changed: set[str] = set()
        for tag in tags:
            name = tag.removeprefix("cell:")
            if tag.startswith("cell:") and name in roster.columns:
                changed.update(COLUMN_TAG + one for one in roster.column_ids(name))
            else:
                changed.add(tag)
        return frozenset(changed)

    formats = {}
    for form, chosen in publishing.formats.items():
        assert chosen.layout
        name = chosen.layout.class_column
        column_id = roster.column_ids(name)[0] if name in roster.columns else ""
        layout = replace(chosen.layout, class_column=column_id)
        formats[form] = replace(chosen, layout=layout, ticked=by_id(chosen.ticked))
    hidden, known = by_id(publishing.hidden), by_id(publishing.known)
    return replace(
        project, publishing=replace(publishing, hidden=hidden, known=known, formats=formats)
    )


def with_work_from_log(project: Project) -> Project:
    recovery = _Recovery(project)
    entries = [recovery.undo(entry) for entry in reversed(project.log)]
    log = tuple(entry for entry in reversed(entries) if entry)
    project = _with_column_ids(replace(recovery.with_tables(), log=log))
    removed = (table.differences.removed_columns.values() for table in project.tables)
    if any(read_header(header) in NAME_HINTS for headers in removed for header in headers):
        return without_names_in_log(project)
    return project
