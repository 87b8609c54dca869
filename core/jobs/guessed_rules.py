"""Edits after which the rules are guessed anew, and so are still to be accepted."""

from dataclasses import replace

from core.base.purposes import Purpose
from core.jobs import jobs
from core.jobs.starter import starting_rules
from core.project import edits
from core.project.model import Project


def start_anew(project: Project) -> Project:
    """Put a starting rule in place of the rules."""
    changed = edits.set_rules(project, starting_rules(project.tables[0]))
    return replace(changed, are_rules_guessed=True)


def set_purpose(project: Project, name: str, purpose: Purpose | None) -> Project:
    """A starting rule follows the columns of marks, and is then another guess."""
    changed = jobs.set_purpose(project, name, purpose)
    if changed.rules is project.rules:
        return changed
    return replace(changed, are_rules_guessed=True)
