"""Who moved between two versions of a standing."""

from collections.abc import Iterator
from dataclasses import dataclass

import polars as pl

from core.base import arrays
from core.base.messages import Message, msg, msgn, some
from core.standings.standing import Standing

_NAMED = 5


@dataclass(frozen=True, eq=False)
class Changes:
    """What an edit did to one standing."""

    moved: pl.Series
    """By index in the new result: how many ranks the candidate rose. Null if they had none."""
    sentences: list[Message]


def _matched(old: Standing, new: Standing) -> pl.Series | None:
    """Each new entrant's index in the old standing. None if they are the same."""
    if old.frame.ids.equals(new.frame.ids):
        return None
    before, after = (pl.DataFrame({"id": one.frame.ids}) for one in (old, new))
    return after.join(before.with_row_index(), "id", "left", maintain_order="left")["index"]


def _groupings(standing: Standing) -> dict[tuple[str, str], pl.Series]:
    """The indices in each team and each band."""
    found: dict[tuple[str, str], pl.Series] = {}
    has_cuts = standing.rules.way.is_selection
    for team in standing.allocation.teams if standing.allocation and has_cuts else ():
        found["team", team.name] = standing.ranking.order.gather(team.members)
    for name in dict.fromkeys(band.name for band in standing.rules.bands):
        numbers = [at for at, band in enumerate(standing.rules.bands) if band.name == name]
        found["band", name] = standing.bands.is_in(numbers).arg_true()
    return found


def _outside(
    standing: Standing, rows: pl.Series, other: Standing, others: pl.Series
) -> list[object]:
    rows = rows.filter(
        ~standing.frame.ids.gather(rows).is_in(other.frame.ids.gather(others).implode())
    )
    return some([standing.frame.label(index) for index in rows.head(_NAMED)], len(rows))


def _crossings(old: Standing, new: Standing) -> Iterator[Message]:
    before, after = _groupings(old), _groupings(new)
    for key in (key for key in after if key in before):
        if entered := _outside(new, after[key], old, before[key]):
            yield msg("Entered “{name}”: {who}.", name=key[1], who=entered)
        if left := _outside(old, before[key], new, after[key]):
            yield msg("Left “{name}”: {who}.", name=key[1], who=left)


def _moves(old: Standing, new: Standing, earlier: pl.Series | None) -> Iterator[Message]:
    """Who changed teams, where the teams are filled together."""
    if (
        new.rules.way.is_selection
        or not (old.allocation and new.allocation)
        or old.team_names != new.team_names
    ):
        return
    rows = arrays.indices(len(new.frame))
    before, after = old.team_text(rows if earlier is None else earlier), new.team_text(rows)
    moved = before.ne_missing(after).arg_true()
    for index in moved.head(_NAMED):
        who, was, now = new.frame.label(index), before[index], after[index]
        if was and now:
            yield msg("{who} moves from “{old}” to “{new}”.", who=who, old=was, new=now)
        else:
            yield (
                msg("Entered “{name}”: {who}.", name=now, who=who)
                if now
                else msg("Left “{name}”: {who}.", name=was, who=who)
            )
    if (rest := len(moved) - _NAMED) > 0:
        yield msgn("{n} more changed teams.", "{n} more changed teams.", rest)


def team_changes(old: Standing, new: Standing) -> list[Message]:
    """Who entered or left each team and band."""
    return [*_moves(old, new, _matched(old, new)), *_crossings(old, new)]


def changes(old: Standing, new: Standing) -> Changes:
    before, after = (r.ranking.ranks.cast(pl.Int32) for r in (old, new))
    earlier = _matched(old, new)
    moved = arrays.take(before, earlier) - after
    sentences = [*_moves(old, new, earlier), *_crossings(old, new)]
    if count := int((moved != 0).sum()):
        sentences.append(msgn("{n} candidate changed rank.", "{n} candidates changed rank.", count))
    return Changes(moved, sentences)
