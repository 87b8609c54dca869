"""Finds the user's work in a project of format 1 or 2, which recorded it only in its log.

The log is gone through from its end, and each edit is undone on a copy of the cells. What is left
is what the files said. On the way, entries about removed candidates and columns are dropped.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.base.doubts import token
from core.base.purposes import Purpose
from core.project import edits
from core.project.identity import identity_of
from core.project.model import LogEntry, Project
from core.project.publishing import COLUMN_TAG, NamedPublication
from core.project.removing import without_names_in_log
from core.project.typed_marks import typing_subject
from core.readers.purposes.headers import NAME_HINTS, read_header
from core.readers.table import Table

_MOST_TRIED = 200
"""Namesakes tried for one entry. More would make a long log slow to open."""


@dataclass(frozen=True)
class _Removed:
    """A removed candidate, as the log has them."""

    label: str
    texts: list[str]
    columns: list[str] | None
    """Today's names of the columns that there were then; None if one has been removed since."""


def _row_number(entry: LogEntry) -> int:
    number = entry.subject.partition(" ")[0]
    return int(number) if number.isdecimal() else 0


def _are_removed_together(earlier: LogEntry, later: LogEntry) -> bool:
    are_removals = earlier.action == later.action == "remove"
    return are_removals and earlier.time == later.time and _row_number(earlier) < _row_number(later)


def _steps(log: Sequence[LogEntry]) -> list[list[LogEntry]]:
    """Each entry by itself, but those that were removed in one go together."""
    steps: list[list[LogEntry]] = []
    for entry in log:
        if steps and _are_removed_together(steps[-1][-1], entry):
            steps[-1].append(entry)
        else:
            steps.append([entry])
    return steps


def _shape(text: str) -> str:
    return re.sub(r"\d", "0", text)


class _Recovery:
    """Walks back through the log, keeping the rows and columns as they were at each entry."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._roster = edits.roster_of(project)
        self._rows_then: list[int | None] = list(range(len(self._roster))) if project.log else []
        """Today's index of each row at the time, or None if it was removed since."""
        self._is_order_known = True
        self._names_then: dict[str, str | None] = {}
        """From a column's name at the time to today's, or to None if it was removed."""
        self._cells_then: dict[str, list[str]] = {}
        self._holders: dict[str, dict[str, list[int]]] = {}
        self._corrected: dict[str, set[int]] = defaultdict(set)
        self._added_columns: set[str] = set()
        self._has_lost_a_column = False
        self._removed: list[_Removed] = []
        self._removed_labels: set[str] = set()

    def _column(self, name: str) -> str | None:
        today = self._names_then.get(name, name)
        return self._roster.find(today) if today else None

    def _cells(self, name: str) -> list[str]:
        if name not in self._cells_then:
            self._cells_then[name] = self._roster.text(name).fill_null("").to_list()
        return self._cells_then[name]

    def _holding(self, name: str, text: str) -> list[int]:
        """The candidates who have this cell today."""
        if name not in self._holders:
            self._holders[name] = defaultdict(list)
            for index, cell in enumerate(self._roster.text(name).fill_null("")):
                self._holders[name][cell].append(index)
        return self._holders[name][text]

    def _has_row(self, row: int) -> bool:
        """Whether the roster had this row at the time."""
        return 0 <= row < len(self._rows_then)

    def _suspects(self, entry: LogEntry, name: str) -> list[int]:
        """Those of the entry's name. Failing that, its row, and the first who has its value."""
        label = entry.subject.partition(" ")[2]
        suspects = []
        for column in self._roster.label_columns:
            suspects += self._holding(column, label)[:_MOST_TRIED]
        if suspects:
            return suspects
        row = _row_number(entry) - 1
        if self._has_row(row):
            index = self._rows_then[row]
            if index is not None:
                suspects.append(index)
        if holders := self._holding(name, entry.new):
            suspects.append(holders[0])
        return suspects

    def _search(self, entry: LogEntry, name: str) -> int | None:
        """A reload or a match has moved the rows, so the entry's name and value must tell."""
        row = _row_number(entry) - 1
        cells = self._cells(name)
        fitting = [index for index in self._suspects(entry, name) if cells[index] == entry.new]
        return min(fitting, key=lambda index: abs(index - row), default=None)

    def _whose(self, entry: LogEntry, name: str) -> int | None:
        if entry.candidate is not None:
            return self._roster.indices_of_rows([entry.candidate]).get(entry.candidate)
        row = _row_number(entry) - 1
        if self._is_order_known and self._has_row(row):
            index = self._rows_then[row]
            if index is None or self._cells(name)[index] == entry.new:
                return index
        return self._search(entry, name)

    def _is_about_someone_removed(self, entry: LogEntry) -> bool:
        row = _row_number(entry) - 1
        if self._has_row(row) and self._rows_then[row] is None:
            return True
        return entry.subject.partition(" ")[2] in self._removed_labels

    def _undo_cell(self, entry: LogEntry) -> LogEntry | None:
        name = self._column(entry.column)
        if name is None:
            return None
        index = self._whose(entry, name)
        column_id = self._roster.column_ids(name)[0]
        if index is None:
            if entry.reason or self._is_about_someone_removed(entry):
                return None
            return replace(entry, column_id=column_id)
        if self._cells(name)[index] == entry.new:
            self._cells(name)[index] = entry.old
            self._corrected[name].add(index)
        return replace(entry, candidate=self._roster.ids[index], column_id=column_id)

    def _undo(self, entry: LogEntry) -> LogEntry | None:
        match entry.action:
            case "cell":
                return self._undo_cell(entry)
            case "add":
                row = _row_number(entry) - 1
                if self._has_row(row):
                    del self._rows_then[row]
            case "rename":
                self._names_then[entry.old] = self._names_then.pop(entry.new, entry.new)
            case "drop":
                self._names_then[entry.column] = None
                self._has_lost_a_column = True
            case "column":
                if name := self._column(entry.column):
                    self._added_columns.add(name)
            case "reload" | "match":
                self._is_order_known = False
            case _:
                pass
        return entry

    def _undo_removal(self, entries: list[LogEntry]) -> list[LogEntry]:
        """Those removed in one go have their row numbers from before it, ascending."""
        columns = [name for name in self._roster.columns if name not in self._added_columns]
        for entry in entries:
            self._rows_then.insert(_row_number(entry) - 1, None)
            label = entry.subject.partition(" ")[2]
            texts = entry.old.split(", ")
            is_whole = not self._has_lost_a_column and len(texts) == len(columns)
            self._removed.append(_Removed(label, texts, columns if is_whole else None))
            if label:
                self._removed_labels.add(label)
        return [replace(entry, old="") for entry in entries]

    def undo_all(self) -> tuple[LogEntry, ...]:
        """Gives the log as format 3 keeps it."""
        kept: list[LogEntry] = []
        for step in reversed(_steps(self._project.log)):
            if step[0].action == "remove":
                kept += reversed(self._undo_removal(step))
            elif entry := self._undo(step[0]):
                kept.append(entry)
        return tuple(reversed(kept))

    def _with_corrections(self, position: int, table: Table) -> Table:
        said: dict[str, dict[int, str]] = defaultdict(dict)
        for name, indices in self._corrected.items():
            cells = self._roster.sources[name].parts[position]
            for index, rows in edits.source_rows(self._roster, indices).items():
                text = self._cells_then[name][index]
                if cells and position in rows and text != self._roster.cell(index, name):
                    said[cells.id][table.ids[rows[position]]] = text
        added = [self._roster.sources[name].parts[position] for name in self._added_columns]
        columns = [
            replace(cells, file_header="") if cells in added else cells for cells in table.columns
        ]
        differences = replace(table.differences, cells=dict(said))
        return replace(table, columns=tuple(columns), differences=differences)

    def _cells_of(self, removed: _Removed) -> dict[str, str]:
        """By today's columns. If those have changed, only the name and the ids can be told."""
        roster = self._roster
        if removed.columns:
            return dict(zip(removed.columns, removed.texts, strict=True))
        cells: dict[str, str] = {}
        for name in filter(None, [roster.key, *roster.columns_for(Purpose.ID)]):
            shapes = set(map(_shape, roster.guesses[name].sample.cells))
            fitting = [text for text in removed.texts if _shape(text) in shapes]
            if fitting:
                cells[name] = fitting[0]
        if removed.label and len(roster.name_columns) == 1:
            cells[roster.name_columns[0]] = removed.label
        return cells

    def _traces(self, position: int) -> list[dict[str, str]]:
        identity = identity_of(self._roster, position)
        wanted = [*identity.key, *identity.ids, *identity.names]
        wanted = wanted or [*identity.groups, *identity.marks]
        traces = []
        for removed in self._removed:
            cells = self._cells_of(removed)
            parts = (
                (self._roster.sources[name].parts[position], text) for name, text in cells.items()
            )
            traces.append({part.id: text for part, text in parts if part and part.id in wanted})
        return [trace for trace in traces if trace]

    def with_tables(self) -> Project:
        """The log does not say which table a removed row was in, so each keeps its trace."""
        tables = []
        next_id = self._project.next_id
        for position, table in enumerate(self._project.tables):
            if table.origin.path:
                table = self._with_corrections(position, table)
                traces = self._traces(position)
                removed_rows = dict(enumerate(traces, next_id))
                next_id += len(traces)
                differences = replace(table.differences, removed_rows=removed_rows)
                table = replace(table, differences=differences)
            tables.append(table)
        return replace(self._project, tables=tuple(tables), next_id=next_id)


def _with_column_ids(project: Project) -> Project:
    """The publishing choices named the roster's columns, and so lost them on a rename."""
    roster = edits.roster_of(project)
    publishing = project.publishing

    def by_id(tags: frozenset[str]) -> frozenset[str]:
        changed: set[str] = set()
        for tag in tags:
            name = tag.removeprefix("cell:")
            if tag.startswith("cell:") and name in roster.columns:
                changed.update(COLUMN_TAG + column_id for column_id in roster.column_ids(name))
            else:
                changed.add(tag)
        return frozenset(changed)

    def with_ids(chosen: NamedPublication) -> NamedPublication:
        name = chosen.layout.class_column
        column_id = roster.column_ids(name)[0] if name in roster.columns else ""
        layout = replace(chosen.layout, class_column=column_id)
        return replace(
            chosen, layout=layout, ticked=by_id(chosen.ticked), unticked=by_id(chosen.unticked)
        )

    publishing = replace(publishing, hidden=by_id(publishing.hidden), known=by_id(publishing.known))
    return replace(project, publishing=publishing.with_each(with_ids))


def with_work_from_log(project: Project) -> Project:
    recovery = _Recovery(project)
    log = recovery.undo_all()
    project = _with_column_ids(replace(recovery.with_tables(), log=log))
    for table in project.tables:
        removed = table.differences.removed_columns.values()
        if any(read_header(header) in NAME_HINTS for header in removed):
            return without_names_in_log(project)
    return project


def with_typing_accepted(project: Project) -> Project:
    """Marks that were typed before such things were asked about are not asked about now."""
    typed = (entry for entry in project.log if entry.action == "cell")
    return replace(
        project, accepted=frozenset(token(None, typing_subject(entry)) for entry in typed)
    )
