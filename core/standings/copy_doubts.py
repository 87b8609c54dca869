"""Asks about appended files that have the same rows."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

import polars as pl

from core.base.answers import Accept, Remove, answer
from core.base.doubt_kinds import DoubtKind
from core.base.doubts import Doubt, Suspicion
from core.base.messages import msg
from core.frames.roster import Roster
from core.readers.table import SHEET_COLUMN


def rows_of_table(roster: Roster, position: int) -> pl.Series:
    """The candidates that an appended table gives."""
    start, end = roster.offsets[position : position + 2]
    rows = pl.int_range(start, end, dtype=pl.UInt32, eager=True)
    return rows if roster.owner is None else roster.owner.gather(rows).unique().sort()


def _digest(roster: Roster, position: int) -> tuple[object, ...]:
    """The same for tables with the same rows, in whatever order."""
    texts: dict[str, pl.Series] = {}
    for name in roster.columns_in(position):
        cells = roster.sources[name].parts[position]
        if cells and cells.file_header and cells.id != SHEET_COLUMN:
            texts[str(len(texts))] = cells.text()
    if not texts:
        return (position,)
    hashes = pl.DataFrame(texts).hash_rows()
    return len(hashes), len(texts), hashes.sum()


def find_copies(roster: Roster) -> dict[int, int]:
    """From the position of each table that is a copy to that of the first like it."""
    if roster.key:
        return {}
    sizes = Counter(map(len, roster.tables))
    firsts: dict[tuple[object, ...], int] = {}
    copies = {}
    for position, table in enumerate(roster.tables):
        is_possible = sizes[len(table)] > 1 and not roster.is_counted(position)
        if is_possible and roster.present.gather(rows_of_table(roster, position)).any():
            first = firsts.setdefault(_digest(roster, position), position)
            if first != position:
                copies[position] = first
    return copies


def _doubt(roster: Roster, copy: int, first: int, _: object) -> Doubt:
    ids = roster.ids.gather(rows_of_table(roster, copy))
    return Doubt(
        msg(
            "{copy} has the same rows as {file}. Should they count twice?",
            copy=roster.tables[copy].title,
            file=roster.tables[first].title,
        ),
        roster.tables[copy].place(),
        advice=msg("If not, leave one of them out."),
        answers=(
            answer(msg("Remove the copy"), Remove(tuple(ids))),
            answer(msg("Count both"), Accept()),
        ),
    )


def copy_suspicions(roster: Roster, copies: dict[int, int]) -> Iterator[Suspicion]:
    for copy, first in copies.items():
        describe = partial(_doubt, roster, copy, first)
        yield Suspicion(DoubtKind.TWICE, [f"copy\n{first}\n{copy}"], describe)
