"""Ties a project's declines to the entrants of a standing, and makes and takes back one."""

import polars as pl

from core.allocation.decliner import Decliner
from core.base import arrays
from core.base.messages import Message, excerpt, msg
from core.base.roles import Role
from core.frames.derived import DerivedFrame
from core.frames.roster import Roster
from core.project import edits
from core.project.decline import Decline
from core.project.declining import add_decline, log_entry, without_declines
from core.project.joined import by_candidate
from core.project.log import add_to_log
from core.project.model import Project
from core.project.publishing import tags_of
from core.standings.scope import Scope


def _roster_rows(scope: Scope) -> pl.DataFrame:
    """Each `entrant`'s index beside the `id` of each roster row behind them."""
    entrants = rows = arrays.indices(len(scope.frame))
    while scope.derived_from:
        members = scope.derived_from.of(rows)
        entrants = entrants.gather(members.owners)
        rows = members.rows
        scope = members.source
    return pl.DataFrame({"entrant": entrants, "id": scope.frame.ids.gather(rows)}).unique()


def _renamed(scope: Scope, decline: Decline) -> int | None:
    """The one entrant who has all that is left of a decline's rows, if those are most of theirs.

    A school whose only pupil goes to another school has not become that school.
    """
    rows = _roster_rows(scope).with_columns(is_known=pl.col("id").is_in(list(decline.members)))
    remaining = rows.filter("is_known")["id"].n_unique()
    counts = rows.group_by("entrant").agg(known=pl.sum("is_known"), size=pl.len())
    holders = counts.filter(pl.col("known") == remaining)
    if len(holders) != 1 or 2 * remaining <= holders["size"][0]:
        return None
    return int(holders["entrant"][0])


def _naming_tags(scope: Scope) -> list[frozenset[str]]:
    """For each column or score whose values make a roll-up's entrants, the tags that it has."""
    frame = root = scope.frame
    assert isinstance(frame, DerivedFrame)
    while isinstance(root, DerivedFrame):
        root = root.source
    assert isinstance(root, Roster)
    return [tags_of((Role.CELL, name), root) for name in frame.named_by]


def _members(scope: Scope, index: int) -> tuple[int, ...]:
    return tuple(_roster_rows(scope).filter(pl.col("entrant") == index)["id"].sort())


def _in_roll_up(scope: Scope, decline: Decline, same_id: int | None) -> int | None:
    """Whose decline it is. `same_id` is the index of the entrant who has its id, if any.

    Once other columns make the entrants, only one with the same id and the same rows is the same.
    """
    columns = _naming_tags(scope)
    has_same_columns = len(columns) == len(decline.named_by) and all(
        not tags.isdisjoint(decline.named_by) for tags in columns
    )
    if has_same_columns:
        return _renamed(scope, decline) if same_id is None else same_id
    if same_id is not None and set(_members(scope, same_id)) == set(decline.members):
        return same_id
    return None


def decliners_in(scope: Scope, declines: list[Decline]) -> tuple[Decliner, ...]:
    frame = scope.frame
    ids = [decline.entrant.id for decline in declines]
    rows = arrays.rows_with(frame.ids, list(filter(frame.could_have, ids)))
    indices = dict(zip(frame.ids.gather(rows), rows, strict=True))
    decliners = []
    for decline in declines:
        index = indices.get(decline.entrant.id)
        if frame.has_roll_up_ids:
            index = _in_roll_up(scope, decline, index)
        decliners.append(Decliner(decline, index))
    return tuple(decliners)


def standings_gone(project: Project) -> list[str]:
    """The names of those that have declines, and that the rules no longer have."""
    names = dict.fromkeys(decline.standing for decline in project.declines)
    present = {standing.name for standing in project.rules.standings}
    return [name for name in names if name not in present]


def lapsed_with_standing(name: str) -> Message:
    return msg(
        "The declines in “{name}” have lapsed, as there is no longer a standing of that name.",
        name=excerpt(name),
    )


def decline(project: Project, standing: Scope, index: int, reason: str) -> Project:
    """The entrant at this index wants no seat."""
    if not standing.frame.has_roll_up_ids:
        return add_decline(project, standing.frame, index, reason)
    named_by = tuple(map(min, _naming_tags(standing)))
    return add_decline(project, standing.frame, index, reason, _members(standing, index), named_by)


def take_back(project: Project, standing: Scope, decliner: Decliner) -> Project:
    """Remove a decline. Two rows that became one candidate may each have one, and both go."""
    stored = project.declines_in(standing.frame.name)
    seen = by_candidate(project, edits.roster_of(project)).declines_in(standing.frame.name)
    dropped = []
    for decline, other in zip(stored, decliners_in(standing, seen), strict=True):
        is_same_entrant = decliner.index is not None and other.index == decliner.index
        if is_same_entrant or other.decline == decliner.decline:
            dropped.append(decline)
    if not dropped:
        return project
    entry = log_entry("undecline", standing.frame, decliner.index)
    return add_to_log(without_declines(project, dropped.__contains__), entry)
