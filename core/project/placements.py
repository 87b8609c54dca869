"""Edits of the teams that a project stores. A way's `basis` says for which rules they stand."""

from dataclasses import replace

from core.project.model import Project
from core.project.seeds import stored_seed


def keeping_teams(before: Project, after: Project) -> Project:
    """For a change of the rules that is to move nobody."""
    stored = before.placement
    seed = stored_seed(stored)
    if not stored or stored.basis != before.rules.top.basis_of_teams(seed):
        return after
    return replace(after, placement=replace(stored, basis=after.rules.top.basis_of_teams(seed)))


def mend(project: Project) -> Project:
    """Ask the next evaluation to move as few as it must for the way's firm rules to hold."""
    if project.placement is None:
        return project
    return replace(project, placement=replace(project.placement, needs_mending=True))
