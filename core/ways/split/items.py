"""The tags and names in the cells of a split's columns."""

from collections.abc import Sequence
from typing import NamedTuple

import polars as pl

from core.allocation.lists import items_in
from core.allocation.model import Contest
from core.frames.frame import Frame
from core.frames.roster import Roster
from core.ordering.groups import Divider


class Item(NamedTuple):
    """One tag or name in a candidate's cell."""

    holder: int
    column: str
    typed: str
    folded: str


def items_of(
    contest: Contest, column: Divider, rows: pl.Series | None = None, whole: Sequence[str] = ()
) -> list[Item]:
    """In row order. Unless `rows` are given, only those of the pool."""
    if rows is None:
        rows = contest.pool.arg_true()
    known = pl.Series(whole, dtype=pl.String)
    spellings, items = items_in(column.text(rows), contest.all_rules.blank_marks, known)
    cells = pl.DataFrame({"index": rows, "spelling": spellings})
    listed = cells.join(items, "spelling").sort("index", "turn").select("index", "typed", "folded")
    return [Item(index, column.key[1], typed, folded) for index, typed, folded in listed.rows()]


def subject_of(frame: Frame, item: Item) -> str:
    """What names the item in an answer, through a rename and a reload."""
    column = item.column
    if isinstance(frame, Roster) and column in frame.columns:
        column = frame.column_ids(column)[0]
    return f"{column} {frame.ids[item.holder]} {item.folded}"
