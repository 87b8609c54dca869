"""Gives a table that was just read the columns that the user made of it last time."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace

import polars as pl

from core.base import arrays
from core.base.messages import excerpt, msg
from core.base.names import fold
from core.project.reloading.questions import Asker, Option, Question
from core.readers.table import Differences, Table, unused_id
from core.values.cells import Cells

_GONE = "gone"
_COMPARED = 2_000
"""Cells compared to spot a renamed column. More would be slower, and hardly surer."""
_TESTS: tuple[Callable[[Cells, Cells], bool], ...] = (
    lambda old, new: (old.id, old.file_header) == (new.id, new.header),
    lambda old, new: fold(old.file_header) == fold(new.header),
    lambda old, new: fold(old.header) == fold(new.header),
)
"""When two columns are the same, surest first. By the last, the file has followed the user."""


def _removed(table: Table) -> list[Cells]:
    """An empty stand-in for each column that the user removed."""
    pairs = table.differences.removed_columns.items()
    return [
        Cells(header, pl.Series(), id=column_id, file_header=header) for column_id, header in pairs
    ]


def _unclear_headers(known: list[Cells], fresh: tuple[Cells, ...]) -> set[str]:
    """The headers that are on more columns than before, or on fewer, but still on some."""
    before = Counter(fold(cells.file_header) for cells in known if cells.file_header)
    after = Counter(fold(cells.header) for cells in fresh)
    return {header for header in before if after[header] not in (0, before[header])}


def _pair_by_header(known: list[Cells], fresh: tuple[Cells, ...]) -> dict[Cells, Cells]:
    """From each new column to the old one that it is."""
    pairs: dict[Cells, Cells] = {}
    unclear = _unclear_headers(known, fresh)
    waiting = [cells for cells in known if fold(cells.file_header) not in unclear]
    for is_same in _TESTS:
        for new in fresh:
            if new in pairs:
                continue
            old = next((old for old in waiting if is_same(old, new)), None)
            if old:
                pairs[new] = old
                waiting.remove(old)
    return pairs


def _is_likely_renamed(old: Cells, new: Cells) -> bool:
    """By nearly the same cells or, for a removed column, by a header that holds the other."""
    if not len(old.values):
        shorter, longer = sorted([fold(old.file_header), fold(new.header)], key=len)
        return shorter != longer and f" {shorter} " in f" {longer} "
    before = Counter(old.text().head(_COMPARED).drop_nulls())
    after = Counter(new.text().head(_COMPARED).drop_nulls())
    return 5 * (before & after).total() > 4 * before.total()


def _question(old: Cells, unknown: Mapping[str, Cells], path: str) -> Question:
    """One answer serves every sheet of the workbook."""
    options = [
        Option(value, msg("It is now “{name}”", name=excerpt(new.id)), is_exclusive=True)
        for value, new in unknown.items()
    ]
    likely = [value for value, new in unknown.items() if _is_likely_renamed(old, new)]
    name = old.id if old.id.startswith(f"{old.file_header} (") else old.file_header
    text = msg("The column “{name}” is not recognised in the file.", name=excerpt(name))
    options.append(Option(_GONE, msg("It is gone")))
    suggested = likely[0] if len(likely) == 1 else None
    return Question(f"column {old.id} in {path}", text, options, suggested)


def _pair_by_asking(
    missing: list[Cells], unpaired: list[Cells], path: str, asker: Asker
) -> dict[Cells, Cells]:
    """While a question is open its suggestion stands in, so that the preview is the likeliest."""
    unknown = {f"column {cells.id} in {path}": cells for cells in unpaired}
    pairs = {}
    taken: set[str] = set()
    for cells in missing:
        question = _question(cells, unknown, path)
        answer = asker.ask(question, taken)
        chosen = answer or question.suggested
        if chosen in unknown and chosen not in taken:
            pairs[unknown[chosen]] = cells
        if answer in unknown:
            taken.add(answer)
    return pairs


def _pair(old: Table, new: Table, known: list[Cells], asker: Asker) -> dict[Cells, Cells]:
    """From each column of the new table to the known one that it is, if any."""
    in_file = [cells for cells in old.columns if cells.file_header]
    if new.header_line is None and len(in_file) == len(new.columns):  # counted text has no header
        return dict(zip(new.columns, in_file, strict=True))
    pairs = _pair_by_header(known, new.columns)
    missing = [cells for cells in known if cells.file_header and cells not in pairs.values()]
    unpaired = [cells for cells in new.columns if cells not in pairs]
    if unpaired:
        pairs |= _pair_by_asking(missing, unpaired, new.origin.path, asker)
    return pairs


def fit_columns(old: Table, new: Table, asker: Asker) -> Table:
    """The new table with the old one's ids, names and purposes, and its added columns empty."""
    removed = _removed(old)
    known = [*old.columns, *removed]
    pairs = _pair(old, new, known, asker)
    ids = {cells.id for cells in known}
    columns = []
    still_removed = {}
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
