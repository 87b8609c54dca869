"""Puts the user's edits into a look-up table that was just read again."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from core.base.messages import excerpt, msg
from core.base.names import fold
from core.project import lookup_edits, table_edits
from core.project.identity import as_in_file
from core.project.log import add_to_log
from core.project.model import LogEntry, Project
from core.project.reloading.cells import FILES, MINE, Correction, cell_question
from core.project.reloading.columns import fit_columns
from core.project.reloading.questions import Asker, Option, Question
from core.readers.table import Table

Texts = Mapping[str, str]
"""A row's cells, by the ids of their columns."""


@dataclass(frozen=True, eq=False)
class _Row:
    """A row from before."""

    id: int
    in_file: Texts | None
    """None if the user added it."""
    now: Texts | None
    """None if the user removed it."""


def _rows_as_texts(table: Table, is_as_in_file: bool = False) -> list[Texts]:
    columns = {
        cells.id: (as_in_file(table, cells.id) if is_as_in_file else cells.text()).fill_null("")
        for cells in table.columns
    }
    return [dict(zip(columns, texts, strict=True)) for texts in zip(*columns.values(), strict=True)]


def _earlier_rows(table: Table) -> list[_Row]:
    versions = zip(_rows_as_texts(table, True), _rows_as_texts(table), strict=True)
    rows = [
        _Row(row_id, in_file if line else None, now)
        for row_id, line, (in_file, now) in zip(table.ids, table.lines, versions, strict=True)
    ]
    removed = table.differences.removed_rows
    return rows + [_Row(row_id, trace, None) for row_id, trace in removed.items()]


class _Merger:
    """A row is known by all its cells if those are unchanged, and else by those that must match."""

    def __init__(self, old: Table, new: Table, key_ids: Sequence[str], asker: Asker) -> None:
        self._old = old
        self._table = new
        self._fresh = _rows_as_texts(new)
        self._key_ids = key_ids
        self._asker = asker
        self._rows = _earlier_rows(old)
        self._places: dict[_Row, int] = {}
        """Where each row that is recognised now stands."""
        self.overruled: list[LogEntry] = []

    def _recognise(self, earlier: Mapping[_Row, Texts | None], column_ids: Sequence[str]) -> None:
        def form(texts: Texts) -> tuple[str, ...]:
            return tuple(fold(texts.get(column_id, "")) for column_id in column_ids)

        taken = set(self._places.values())
        free: dict[tuple[str, ...], list[int]] = defaultdict(list)
        for place, fresh in enumerate(self._fresh):
            if place not in taken and any(form(fresh)):
                free[form(fresh)].append(place)
        for row, texts in earlier.items():
            if texts and row not in self._places and free[form(texts)]:
                self._places[row] = free[form(texts)].pop(0)

    def _title(self, texts: Texts) -> str:
        key = ", ".join(texts.get(column_id, "") for column_id in self._key_ids)
        return f"{self._old.title}: {excerpt(key, 40)}"

    def _keep_cells(self, row: _Row, now: Texts, place: int) -> None:
        for position, cells in enumerate(self._table.columns):
            mine = Correction((row.in_file or {}).get(cells.id, ""), now.get(cells.id, ""))
            theirs = self._fresh[place][cells.id]
            is_same_key = cells.id in self._key_ids and fold(mine.text) == fold(theirs)
            if mine.text in (mine.in_file, theirs) or is_same_key:
                continue
            if theirs != mine.in_file:
                who = self._title(now)
                question_id = f"cell {row.id} {cells.id} in {self._old.title}"
                question = cell_question(question_id, who, cells.header, mine, theirs, MINE)
                if self._asker.ask(question) == FILES:
                    entry = LogEntry("overruled", who, cells.header, mine.text, theirs)
                    self.overruled.append(entry)
                    continue
            self._table = table_edits.with_cells(self._table, position, {place: mine.text})

    def _is_kept(self, row: _Row, now: Texts) -> bool:
        """For a row that the file lacks."""
        if row.in_file is None or row.in_file == now:
            return row.in_file is None
        text = msg("You edited the row {row}, which the file no longer has.", row=self._title(now))
        options = [Option(MINE, msg("Keep it")), Option(FILES, msg("It is gone"))]
        question = Question(f"row {row.id} in {self._old.title}", text, options, MINE)
        return self._asker.ask(question) != FILES

    def _append(self, now: Texts) -> None:
        place = len(self._table)
        table = table_edits.with_rows(self._table, [lookup_edits.unused_row_id(self._table)], None)
        for position, cells in enumerate(table.columns):
            table = table_edits.with_cells(table, position, {place: now.get(cells.id, "")})
        self._table = table

    def merged(self) -> Table:
        in_file = {row: row.in_file for row in self._rows}
        self._recognise(in_file, [cells.id for cells in self._old.columns])
        self._recognise(in_file, self._key_ids)
        self._recognise({row: row.now for row in self._rows}, self._key_ids)
        removed = []
        for row in self._rows:
            place = self._places.get(row)
            if row.now is None:
                removed += [] if place is None else [place]
            elif place is not None:
                self._keep_cells(row, row.now, place)
            elif self._is_kept(row, row.now):
                self._append(row.now)
        return lookup_edits.without_rows(self._table, removed)


def merge_lookup_table(project: Project, title: str, read: Table, asker: Asker) -> Project:
    """While the asker has open questions, this is provisional."""
    old = lookup_edits.table_titled(project, title)
    assert old is not None
    table = fit_columns(old, read, asker)
    entries = [LogEntry("reload", old.title)]
    if old.differences.cells or old.differences.removed_rows or old.lines.has_nulls():
        key_ids = [cells.id for cells in lookup_edits.key_columns(project, old)]
        merger = _Merger(old, table, key_ids, asker)
        table = merger.merged()
        entries += merger.overruled
    return add_to_log(lookup_edits.with_table(project, old, table), *entries)
