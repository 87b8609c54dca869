"""Ties a project's declines to the entrants of a standing, and makes and takes back one."""

import polars as pl

from core.allocation.model import Decliner
from core.base import arrays
from core.project import edits
from core.project.declining import add_decline, log_entry, without_declines
from core.project.joined import by_candidate
from core.project.log import add_to_log
from core.project.model import Decline, Project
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


def decliners_in(scope: Scope, declines: list[Decline]) -> tuple[Decliner, ...]:
    frame = scope.frame
    is_roll_up = frame.ids.dtype == pl.String
    ids = [decline.entrant.id for decline in declines]
    rows = arrays.rows_with(frame.ids, [id for id in ids if isinstance(id, str) == is_roll_up])
    indices = dict(zip(frame.ids.gather(rows), rows, strict=True))
    decliners = []
    for decline in declines:
        index = indices.get(decline.entrant.id)
        if index is None and is_roll_up and decline.members:
            index = _renamed(scope, decline)
        decliners.append(Decliner(decline, index))
    return tuple(decliners)


def decline(project: Project, standing: Scope, index: int, reason: str) -> Project:
    """The entrant at this index wants no seat."""
    members: tuple[int, ...] = ()
    if isinstance(standing.frame.ids[index], str):
        rows = _roster_rows(standing).filter(pl.col("entrant") == index)
        members = tuple(rows["id"].sort())
    return add_decline(project, standing.frame, index, reason, members)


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
