"""Who moved between two versions of a standing."""

from collections.abc import Iterator
from dataclasses import dataclass

import polars as pl

from core.base import arrays
from core.base.messages import Message, msg, msgn
from core.explain.nouns import counted, some_of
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
    before = pl.DataFrame({"id": old.frame.ids})
    after = pl.DataFrame({"id": new.frame.ids})
    return after.join(before.with_row_index(), "id", "left", maintain_order="left")["index"]


def _groupings(standing: Standing) -> dict[tuple[str, str], pl.Series]:
    """The indices in each team and each band."""
    groupings: dict[tuple[str, str], pl.Series] = {}
    if standing.allocation and standing.rules.way.is_selection:
        for team in standing.allocation.teams:
            groupings["team", team.name] = standing.ranking.order.gather(team.members)
    bands = standing.rules.bands
    for name in dict.fromkeys(band.name for band in bands):
        numbers = [number for number, band in enumerate(bands) if band.name == name]
        groupings["band", name] = standing.bands.is_in(numbers).arg_true()
    return groupings


def _names_outside(standing: Standing, rows: pl.Series, ids: pl.Series) -> list[object]:
    """The first names of those of these rows whose ids are not among `ids`."""
    rows = rows.filter(~standing.frame.ids.gather(rows).is_in(ids.implode()))
    names = [standing.frame.label(index) for index in rows.head(_NAMED)]
    return some_of(standing.noun, names, len(rows))


def _crossings(old: Standing, new: Standing) -> Iterator[Message]:
    """Who crossed the cut of a band, or of a team that is filled from the top."""
    before = _groupings(old)
    for (kind, name), new_rows in _groupings(new).items():
        old_rows = before.get((kind, name))
        if old_rows is None:
            continue
        if entered := _names_outside(new, new_rows, old.frame.ids.gather(old_rows)):
            yield msg("Entered “{name}”: {who}.", name=name, who=entered)
        if left := _names_outside(old, old_rows, new.frame.ids.gather(new_rows)):
            yield msg("Left “{name}”: {who}.", name=name, who=left)


def _move(who: Message, old_teams: list[str], new_teams: list[str]) -> Message:
    """A team that they keep is not named."""
    old_team = "; ".join(team for team in old_teams if team not in new_teams)
    new_team = "; ".join(team for team in new_teams if team not in old_teams)
    if old_team and new_team:
        return msg("{who} moves from “{old}” to “{new}”.", who=who, old=old_team, new=new_team)
    if new_team:
        return msg("Entered “{name}”: {who}.", name=new_team, who=who)
    return msg("Left “{name}”: {who}.", name=old_team, who=who)


def _moves(old: Standing, new: Standing, earlier: pl.Series | None) -> Iterator[Message]:
    """Who changed teams, where the teams are filled together."""
    has_same_teams = old.allocation and new.allocation and old.team_names == new.team_names
    if new.rules.way.is_selection or not has_same_teams:
        return
    rows = arrays.indices(len(new.frame))
    old_rows = rows if earlier is None else earlier
    moved = old.team_text(old_rows).ne_missing(new.team_text(rows)).arg_true()
    before = old.team_lists(old_rows.gather(moved))
    after = new.team_lists(moved)
    differs = before.list.sort() != after.list.sort()  # the same teams may come in another order
    moves = pl.DataFrame({"index": moved, "before": before, "after": after}).filter(differs)
    for index, old_teams, new_teams in moves.head(_NAMED).rows():
        yield _move(new.frame.label(index), old_teams, new_teams)
    if (rest := len(moves) - _NAMED) > 0:
        yield msgn("{n} more changed teams.", "{n} more changed teams.", rest)


def _are_comparable(old: Standing, new: Standing) -> bool:
    """They are not if one is a roll-up and the other lists the members themselves."""
    return old.frame.has_roll_up_ids == new.frame.has_roll_up_ids


def team_changes(old: Standing, new: Standing) -> list[Message]:
    """Who entered or left each team and band."""
    if not _are_comparable(old, new):
        return []
    return [*_moves(old, new, _matched(old, new)), *_crossings(old, new)]


def _changed_rank(standing: Standing, count: int) -> Message:
    if standing.is_of_candidates:
        return msgn("{n} candidate changed rank.", "{n} candidates changed rank.", count)
    return msg("{entrants} changed rank.", entrants=counted(standing.noun, count))


def changes(old: Standing, new: Standing) -> Changes:
    if not _are_comparable(old, new):
        return Changes(arrays.repeat(None, len(new.frame), pl.Int32), [])
    before = old.ranking.ranks.cast(pl.Int32)
    after = new.ranking.ranks.cast(pl.Int32)
    earlier = _matched(old, new)
    moved = arrays.take(before, earlier) - after
    sentences = [*_moves(old, new, earlier), *_crossings(old, new)]
    if count := int((moved != 0).sum()):
        sentences.append(_changed_rank(new, count))
    return Changes(moved, sentences)
