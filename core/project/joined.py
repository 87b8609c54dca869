"""Work on candidates who are made of several rows.

Withdrawals, decisions, declines and placements name rows. A candidate's id is that of their first
row, which changes when rows are joined, so the work is matched to the candidates anew on each
evaluation.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from core.base.entrants import EntrantRef
from core.frames.roster import Roster
from core.project.model import Decision, Placement, Project
from core.project.refolding import refolded

if TYPE_CHECKING:
    from core.project.decline import Decline


def declined_rows(project: Project) -> set[int]:
    ids = (decline.entrant.id for decline in project.declines)
    return {entrant_id for entrant_id in ids if isinstance(entrant_id, int)}


def rows_with_work(project: Project) -> set[int]:
    """The ids that a withdrawal, a decline or a decision names."""
    ids = declined_rows(project).union(project.withdrawn)
    for decision in project.decisions:
        ids.update(entrant.id for entrant in decision.order if isinstance(entrant.id, int))
    return ids


def _with_other_id(entrant: EntrantRef, new_ids: Mapping[int, int]) -> EntrantRef:
    if isinstance(entrant.id, int) and entrant.id in new_ids:
        return EntrantRef(entrant.standing, new_ids[entrant.id])
    return entrant


def _decision(decision: Decision, new_ids: Mapping[int, int]) -> Decision:
    order = (_with_other_id(entrant, new_ids) for entrant in decision.order)
    return replace(decision, order=tuple(dict.fromkeys(order)))


def _decline(decline: "Decline", new_ids: Mapping[int, int]) -> "Decline":
    members = tuple(new_ids.get(row, row) for row in decline.members)
    return replace(decline, entrant=_with_other_id(decline.entrant, new_ids), members=members)


def _placement(placement: Placement, new_ids: Mapping[int, int]) -> Placement:
    moved = {new_ids[row]: row for row in placement.teams if row in new_ids}
    stayed = {row: row for row in placement.teams if row not in new_ids}
    rows = (moved | stayed).items()
    seats = ((candidate, team) for candidate, row in rows for team in placement.teams_of(row))
    return Placement.of_seats(placement.basis, seats, placement.needs_mending)


def handed_over(project: Project, new_ids: Mapping[int, int]) -> Project:
    """The work on these ids goes to others. Whoever had a team of their own keeps it."""
    if not new_ids:
        return project
    return replace(
        project,
        withdrawn=frozenset(new_ids.get(row, row) for row in project.withdrawn),
        decisions=tuple(_decision(decision, new_ids) for decision in project.decisions),
        declines=tuple(_decline(decline, new_ids) for decline in project.declines),
        placement=_placement(project.placement, new_ids) if project.placement else None,
    )


def by_candidate(project: Project, roster: Roster) -> Project:
    """The project with its work under the ids of this roster's candidates."""
    project = refolded(project)
    if roster.owner is None:
        return project
    placed = project.placement.teams if project.placement else ()
    members = (decline.members for decline in project.declines)
    indices = roster.indices_of_rows(rows_with_work(project).union(placed, *members))
    pairs = zip(indices, roster.ids.gather(list(indices.values())), strict=True)
    return handed_over(project, {row: first for row, first in pairs if row != first})
