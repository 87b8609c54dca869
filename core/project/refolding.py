"""Folds again the text that a project stores in folded form.

An earlier release's `fold` kept some differences, such as the kind of apostrophe, that today's
ignores. What it saved would otherwise no longer match.
"""

import json
import re
from dataclasses import replace

from core.base.entrants import BETWEEN_VALUES, EntrantRef
from core.base.names import fold
from core.project.model import Decision, Placement, Project
from core.project.seeds import stored_seed

_ODD_IN_JSON = re.compile(r"\\u[0-9a-f]{4}|`")


def _entrant(entrant: EntrantRef) -> EntrantRef:
    if isinstance(entrant.id, int):
        return entrant
    values = map(fold, entrant.id.split(BETWEEN_VALUES))
    return EntrantRef(entrant.standing, BETWEEN_VALUES.join(values))


def _decision(decision: Decision) -> Decision:
    return replace(decision, order=tuple(dict.fromkeys(map(_entrant, decision.order))))


def _character(match: re.Match[str]) -> str:
    character = json.loads(f'"{match[0]}"')
    return json.dumps(fold(character))[1:-1]


def _placement(placement: Placement | None, basis: str) -> Placement | None:
    """A split's basis has the folded names of its columns."""
    if placement is None or placement.basis == basis:
        return placement
    if _ODD_IN_JSON.sub(_character, placement.basis) == basis:
        return replace(placement, basis=basis)
    return placement


def refolded(project: Project) -> Project:
    """The project, so that its decisions find a roll-up's entrants and its split still stands."""
    decisions = tuple(map(_decision, project.decisions))
    basis = project.rules.top.basis_of_teams(stored_seed(project.placement))
    placement = _placement(project.placement, basis)
    if decisions == project.decisions and placement is project.placement:
        return project
    return replace(project, decisions=decisions, placement=placement)
