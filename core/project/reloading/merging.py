"""The merge itself: of a file as it was read, as the user edited it, and as it is now."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import polars as pl

from core.base import arrays
from core.base.cache import Cache
from core.base.sizes import check_candidates, check_columns
from core.frames.roster import Roster
from core.project import edits, table_edits
from core.project.identity import identity_of
from core.project.joined import declined_rows, rows_with_work
from core.project.log import add_to_log
from core.project.model import LogEntry, Project
from core.project.reloading import matches
from core.project.reloading.cells import CellMerger, Corrections, corrections_in
from core.project.reloading.columns import fit_columns
from core.project.reloading.fates import Fates, Work, settle
from core.project.reloading.questions import Asker
from core.project.reloading.recognising import Recogniser
from core.project.reloading.strangers import Stranger, missing_rows, new_rows
from core.project.removing import leaving_traces
from core.readers.table import FILL_IN, Differences, Table


@dataclass(frozen=True, eq=False)
class Reread:
    """A table as its file has it now."""

    table: Table
    position: int
    """Of the project's table that it replaces or, for a new sheet, that it is like."""
    is_new_sheet: bool = False


def emptied(table: Table) -> Table:
    """The table with its columns, but no rows."""
    columns = [replace(cells, values=cells.values.clear(), native=None) for cells in table.columns]
    return replace(
        table,
        columns=tuple(columns),
        ids=table.ids.clear(),
        lines=table.lines.clear(),
        notes=(),
        unsettled=(),
        partners={},
        differences=Differences(removed_columns=table.differences.removed_columns),
    )


def _work_on(
    missing: Sequence[Stranger], project: Project, before: Roster, corrections: Corrections
) -> dict[int, Work]:
    """Of several kinds of work on a row, the one that matters most."""
    ids = [row.number for row in missing]
    linked = matches.linked_rows(before)
    work = dict.fromkeys(linked.filter(linked.is_in(ids)).to_list(), Work.LINKED)
    if project.placement:
        work |= dict.fromkeys(project.placement.teams, Work.LINKED)
    for by_row in corrections.values():
        work |= dict.fromkeys(by_row, Work.EDITED)
    work |= dict.fromkeys(rows_with_work(project), Work.DECIDED)
    work |= dict.fromkeys(declined_rows(project), Work.DECLINED)
    work |= dict.fromkeys(project.withdrawn, Work.WITHDRAWN)
    work |= {row.number: Work.ADDED for row in missing if not row.line}
    for table in project.tables:
        work |= dict.fromkeys(table.differences.removed_rows, Work.REMOVED)
    return work


def _with_old_traces(table: Table, old: Table, fates: Fates) -> Table:
    traces = old.differences.removed_rows
    kept = {row_id: trace for row_id, trace in traces.items() if row_id in fates.still_removed}
    removed_rows = {**kept, **table.differences.removed_rows}
    return replace(table, differences=replace(table.differences, removed_rows=removed_rows))


class _Merger:
    """A three-way merge: it fits the columns, recognises the rows, and puts the user's work back.

    `_old`, `_new` and `_known` each have an item for each reread, which `number` counts.
    """

    def __init__(
        self, project: Project, rereads: Sequence[Reread], asker: Asker, cache: Cache
    ) -> None:
        self._project = project
        self._rereads = rereads
        self._asker = asker
        self._before = edits.roster_of(project, cache)
        self._next_id = project.next_id
        self._old: list[Table] = []
        self._new: list[Table] = []
        self._known: list[Recogniser] = []
        for reread in rereads:
            old = project.tables[reread.position]
            if reread.is_new_sheet:
                old = emptied(old)
            new = fit_columns(old, replace(reread.table, partners=old.partners), asker)
            check_columns(len(new.columns), new.name)
            known = Recogniser(old, new, identity_of(self._before, reread.position))
            known.run()
            self._old.append(old)
            self._new.append(new)
            self._known.append(known)
        self._corrections = corrections_in(self._old)

    def _fates(self) -> Fates:
        missing = []
        newcomers = []
        for number, known in enumerate(self._known):
            missing += missing_rows(number, self._old[number], known)
            newcomers += new_rows(number, self._new[number], known)
        work = _work_on(missing, self._project, self._before, self._corrections)
        return settle(missing, newcomers, work, self._new, self._asker)

    def _with_ids(self, number: int, fates: Fates) -> Table:
        """Those who are known keep their ids, and newcomers get new ones."""
        ids = self._known[number].old_ids.clone()
        paired = {new.number: old for old, new in fates.partners.items() if new.table == number}
        if paired:
            rows = sorted(paired)
            ids = ids.scatter(rows, [paired[row] for row in rows])
        fresh = ids.is_null().cum_sum().cast(pl.Int64) + (self._next_id - 1)
        self._next_id += ids.null_count()
        return replace(self._new[number], ids=ids.fill_null(fresh).cast(pl.UInt32))

    def _without_removed(self, table: Table, position: int) -> Table:
        identity = identity_of(self._before, position)
        removed = [row_id for old in self._old for row_id in old.differences.removed_rows]
        is_removed = table.ids.is_in(removed)
        has_repeats = self._project.rules.repeats is not None
        for cells in table.columns:
            if cells.id not in identity.key:
                continue
            was_removed = matches.has_removed_key(self._before, position, cells.text(), has_repeats)
            is_removed |= was_removed & (table.ids >= self._project.next_id)
        shared = {cells.id for cells in table.columns}
        return leaving_traces(table, list(arrays.true_rows(is_removed)), identity.within(shared))

    def _with_kept_rows(self, table: Table, old: Table, fates: Fates) -> Table:
        """Rows that the file lost and the user keeps become added rows, with all that they hold."""
        rows = arrays.rows_with(old.ids, list(fates.kept)).to_list()
        if not rows:
            return table
        first = len(table)
        lines = [FILL_IN if line == FILL_IN else None for line in old.lines[rows]]
        table = table_edits.with_rows(table, old.ids[rows].to_list(), None)
        all_lines = arrays.join(
            [table.lines.head(first), pl.Series(lines, dtype=table.lines.dtype)]
        )
        table = replace(table, lines=all_lines)
        old_columns = {cells.id: cells for cells in old.columns}
        for number, cells in enumerate(table.columns):
            if cells.id in old_columns:
                texts = table_edits.texts_at(old_columns[cells.id], rows)
                table = table_edits.with_cells(table, number, dict(enumerate(texts, first)))
        return table

    def merged(self) -> Project:
        fates = self._fates()
        blank_marks = self._project.rules.blank_marks
        cell_merger = CellMerger(self._before, self._corrections, self._asker, blank_marks)
        tables = list(self._project.tables)
        for number, reread in enumerate(self._rereads):
            position = len(tables) if reread.is_new_sheet else reread.position
            table = self._without_removed(self._with_ids(number, fates), reread.position)
            table = _with_old_traces(table, self._old[number], fates)
            table = cell_merger.merge(table, position)
            table = self._with_kept_rows(table, self._old[number], fates)
            table = matches.keeping_matches(self._before, position, table)
            if reread.is_new_sheet:
                tables.append(table)
            else:
                tables[position] = table
        sizes = [len(table) for table in tables]
        check_candidates(max(sizes) if self._project.rules.key else sum(sizes), self._new[0].name)
        project = replace(self._project, tables=tuple(tables), next_id=self._next_id)
        project = matches.with_work_on_remaining_rows(project, self._before)
        reloaded = [LogEntry("reload", table.title) for table in self._new]
        return add_to_log(project, *reloaded, *cell_merger.overruled)


def merge_file(project: Project, rereads: Sequence[Reread], asker: Asker, cache: Cache) -> Project:
    """`rereads` are all from one file. While the asker has open questions, this is provisional.

    The cache goes from file to file, so that the other files' columns are not merged for each.
    """
    cache.next_run()
    return _Merger(project, rereads, asker, cache).merged()
