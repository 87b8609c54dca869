"""The columns that only a page has: who is withdrawn, and who counted for a club or a school."""

from collections.abc import Iterator, Sequence

import polars as pl

from core.base import arrays
from core.base.messages import Message, msg, tr
from core.base.roles import Role
from core.explain.members import counted_members, is_roll_up
from core.export.disclosure import Disclosure
from core.export.lists.headings import withdrawn_label
from core.export.publication import PublishedColumn
from core.export.sheet_cells import for_sheets
from core.tables.listing import ListedColumn

_MOST_NAMED = 8
"""With more who count for one entrant, their names would fill the page. They are only marked."""
_BETWEEN_NAMES = ";\n"
"""Each gets a line. The semicolon parts them where lines are run on, as a name may have a comma."""


def _column(name: str, title: Message, texts: pl.Series) -> PublishedColumn:
    """`texts` goes by the entrants' indices."""
    return for_sheets(ListedColumn(Role.REMARK, name, title, False, texts.gather))


def _withdrawals(disclosure: Disclosure) -> Iterator[PublishedColumn]:
    present = disclosure.standing.present
    if disclosure.has("withdrawn") and len(disclosure.written((~present).arg_true())):
        labels = arrays.repeat(withdrawn_label(disclosure.standing), len(present), pl.String)
        yield _column("", msg("Remark"), arrays.null_unless(labels, ~present))


def _who_counted(roll_up: Disclosure, source: Disclosure) -> pl.DataFrame | None:
    """None unless the members' standing publishes all that decides who counts."""
    members = roll_up.standing.derived_from
    if not (members and members.source is source.standing and is_roll_up(roll_up.standing)):
        return None
    return counted_members(roll_up.standing, source.allowed.columns)


def _marks(source: Disclosure, roll_up: Disclosure, counted: pl.DataFrame) -> PublishedColumn:
    name = roll_up.standing.name
    marks = arrays.repeat(None, len(source.standing.frame), pl.String)
    title = msg("Counts for “{name}”", name=name)
    return _column(name, title, marks.scatter(counted["row"], tr("yes")))


def _names(
    source: Disclosure, roll_up: Disclosure, counted: pl.DataFrame
) -> Iterator[PublishedColumn]:
    """Nothing where the members have no names of their own, as a boat's races have none."""
    frame = roll_up.standing.frame
    if set(source.standing.frame.label_columns) <= set(frame.columns):
        return
    owners = arrays.repeat(None, len(source.standing.frame), counted["owner"].dtype)
    told_apart = source.shown.told_apart.beside([owners.scatter(counted["row"], counted["owner"])])
    named = counted.with_columns(name=told_apart.text(counted["row"]))
    lists = named.group_by("owner").agg(pl.col("name").str.join(_BETWEEN_NAMES), pl.len())
    if 0 < arrays.extremes(lists["len"])[1] <= _MOST_NAMED:
        texts = arrays.repeat(None, len(frame), pl.String).scatter(lists["owner"], lists["name"])
        yield _column("members", msg("Who counted"), texts)


def remark_columns(disclosure: Disclosure, written: Sequence[Disclosure]) -> list[PublishedColumn]:
    """Who counted is told only if both the members' standing and the roll-up are `written`."""
    columns: list[PublishedColumn] = []
    for other in written:
        if (counted := _who_counted(other, disclosure)) is not None:
            columns.append(_marks(disclosure, other, counted))
        if (counted := _who_counted(disclosure, other)) is not None:
            columns.extend(_names(other, disclosure, counted))
    columns.extend(_withdrawals(disclosure))
    return columns
