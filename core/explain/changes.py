"""Who moved between two results."""

from collections.abc import Iterator
from dataclasses import dataclass

import polars as pl

from core.base import arrays
from core.base.messages import Message, msg, msgn, some
from core.standings.result import Result

_NAMED = 5


@dataclass(frozen=True, eq=False)
class Changes:
    moved: pl.Series
    """By index in the new result: how many ranks the candidate rose. Null if they had none."""
    sentences: list[Message]


def _matched(old: Result, new: Result) -> pl.Series | None:
    """Each new candidate's index in the old result. None if they are the same."""
    if old.roster.ids.equals(new.roster.ids):
        return None
    slots = arrays.repeat(None, max(old.project.next_id, new.project.next_id), pl.UInt32)
    return slots.scatter(old.roster.ids, arrays.indices(len(old.roster))).gather(new.roster.ids)


def _groupings(result: Result) -> dict[tuple[str, str], pl.Series]:
    """The indices in each team and each band."""
    found: dict[tuple[str, str], pl.Series] = {}
    for record in result.selection.records if result.selection else ():
        found["team", record.team.name] = result.ranking.order.gather(record.members)
    if (bands := result.scope.bands) is not None:
        for name in dict.fromkeys(band.name for band in result.rules.bands):
            numbers = [at for at, band in enumerate(result.rules.bands) if band.name == name]
            found["band", name] = bands.is_in(numbers).arg_true()
    return found


def _outside(result: Result, rows: pl.Series, other: Result, others: pl.Series) -> list[object]:
    marked = arrays.flags(False, max(result.project.next_id, other.project.next_id))
    marked = marked.scatter(other.roster.ids.gather(others), True)
    rows = rows.filter(~marked.gather(result.roster.ids.gather(rows)))
    return some([result.roster.label(index) for index in rows.head(_NAMED)], len(rows))


def _crossings(old: Result, new: Result) -> Iterator[Message]:
    before, after = _groupings(old), _groupings(new)
    for key in (key for key in after if key in before):
        if entered := _outside(new, after[key], old, before[key]):
            yield msg("Entered “{name}”: {who}.", name=key[1], who=entered)
        if left := _outside(old, before[key], new, after[key]):
            yield msg("Left “{name}”: {who}.", name=key[1], who=left)


def changes(old: Result, new: Result) -> Changes:
    """Both must be ranked."""
    before, after = (r.ranking.ranks.cast(pl.Int32) for r in (old, new))
    moved = arrays.take(before, _matched(old, new)) - after
    sentences = list(_crossings(old, new))
    if count := int((moved != 0).sum()):
        sentences.append(msgn("{n} candidate changed rank.", "{n} candidates changed rank.", count))
    return Changes(moved, sentences)
