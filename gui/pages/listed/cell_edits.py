"""Edits of cells that were picked in a table, which may lag behind the project."""

from collections.abc import Collection, Mapping

from core.base.messages import msg
from core.base.problems import CutlineError, fault
from core.frames.roster import Roster
from core.project import edits
from core.project.model import Project

Cell = tuple[int, str]
"""A candidate's id and a roster column."""


def out_of_date() -> CutlineError:
    return fault(msg("The table is not up to date with your last change. Try again once it is."))


def _locate(roster: Roster, cells: Collection[Cell]) -> dict[int, int]:
    """Each candidate's index. Raises if a candidate or a column is gone."""
    indices = edits.indices_of(roster, {candidate for candidate, _ in cells})
    for candidate, name in cells:
        if candidate not in indices or name not in roster.columns:
            raise out_of_date()
    return indices


def write_cells(project: Project, changes: Mapping[Cell, str]) -> Project:
    """Write all of them, or refuse."""
    _locate(edits.roster_of(project), changes)
    return edits.set_cells(project, changes)


def copy_cells(project: Project, sources: Mapping[Cell, Cell]) -> Project:
    """Give each cell the text that its source has in the project."""
    roster = edits.roster_of(project)
    indices = _locate(roster, [*sources, *sources.values()])
    changes = {}
    for target, (candidate, name) in sources.items():
        changes[target] = roster.cell(indices[candidate], name)
    return edits.set_cells(project, changes)
