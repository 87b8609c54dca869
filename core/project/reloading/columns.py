"""Gives a table that was just read the columns that the user made of it last time."""

from collections.abc import Callable
from dataclasses import replace

import polars as pl

from core.base import arrays
from core.base.messages import excerpt, msg
from core.base.names import fold
from core.project.reloading.questions import Asker, Option, Question
from core.readers.table import Differences, Table, unused_id
from core.values.cells import Cells

_GONE = "gone"
_TESTS: tuple[Callable[[Cells, Cells], bool], ...] = (
    lambda old, new: (old.id, old.file_header) == (new.id, new.header),
    lambda old, new: fold(old.file_header) == fold(new.header),
    lambda old, new: fold(old.header) == fold(new.header),
)
"""When two columns are the same, surest first. By the last, the file has followed the user."""


def _removed(table: Table) -> list[Cells]:
    pairs = table.differences.removed_columns.items()
    return [Cells(header, pl.Series(), id=one, file_header=header) for one, header in pairs]


def _pair_by_header(known: list[Cells], fresh: tuple[Cells, ...]) -> dict[Cells, Cells]:
    """From each new column to the old one that it is."""
    pairs: dict[Cells, Cells] = {}
    waiting = list(known)
    for is_same in _TESTS:
        for new in (cells for cells in fresh if cells not in pairs):
            if old := next((old for old in waiting if is_same(old, new)), None):
                pairs[new] = old
                waiting.remove(old)
    return pairs


def _ask_about(old: Cells, unknown: list[Cells], taken: set[str], asker: Asker) -> str | None:
    """One answer serves every sheet of the workbook."""
    options = [
        Option(f"column {new.header}", msg("It is now “{name}”", name=excerpt(new.header)), True)
        for new in unknown
    ]
    text = msg("The column “{name}” is no longer in the file.", name=excerpt(old.file_header))
    options.append(Option(_GONE, msg("It is gone")))
    return asker.ask(Question(f"column {old.file_header}", text, options), taken)


def _pair(old: Table, new: Table, known: list[Cells], asker: Asker) -> dict[Cells, Cells]:
    in_file = [cells for cells in old.columns if cells.file_header]
    if new.header_line is None and len(in_file) == len(new.columns):  # counted text has no header
        return dict(zip(new.columns, in_file, strict=True))
    pairs = _pair_by_header(known, new.columns)
    missing = [cells for cells in known if cells.file_header and cells not in pairs.values()]
    unknown = {f"column {cells.header}": cells for cells in new.columns if cells not in pairs}
    taken: set[str] = set()
    for cells in missing if unknown else ():
        answer = _ask_about(cells, list(unknown.values()), taken, asker)
        if answer in unknown:
            pairs[unknown[answer]] = cells
            taken.add(answer)
    return pairs


def fit_columns(old: Table, new: Table, asker: Asker) -> Table:
    """The new table with the old one's ids, names and purposes, and its added columns empty."""
    removed = _removed(old)
    known = [*old.columns, *removed]
    pairs = _pair(old, new, known, asker)
    ids = {cells.id for cells in known}
    columns, still_removed = [], {}
    for cells in new.columns:
        before = pairs.get(cells)
        if before is None:
            columns.append(replace(cells, id=unused_id(cells.header, ids)))
            ids.add(columns[-1].id)
        elif before in removed:
            still_removed[before.id] = cells.header
        else:
            columns.append(
                replace(cells, id=before.id, header=before.header, purpose=before.purpose)
            )
    for cells in old.columns:
        if not cells.file_header and cells not in pairs.values():
            empty = arrays.repeat(None, len(new), pl.String)
            columns.append(replace(cells, values=empty, native=None))
    if len(pairs) == len(new.columns):  # a removed column may be back next time
        still_removed = {**old.differences.removed_columns, **still_removed}
    differences = Differences(removed_columns=still_removed)
    return replace(new, columns=tuple(columns), differences=differences)
