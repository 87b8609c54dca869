"""Edits after which the rules are guessed anew, and so are still to be accepted."""

from dataclasses import replace

from core.base.purposes import Purpose
from core.jobs.starter import has_starting_rules, starting_rules
from core.project import column_edits, edits
from core.project.model import Project


def start_anew(project: Project) -> Project:
    """Put a starting rule in place of the rules. The files stay merged."""
    from core.jobs.keeping_apart import merged_as_before

    changed = edits.set_rules(project, starting_rules(project.tables[0]))
    return replace(merged_as_before(project, changed), are_rules_guessed=True)


def set_purpose(project: Project, name: str, purpose: Purpose | None) -> Project:
    """A starting rule follows the columns of marks, and is then another guess."""
    changed = column_edits.set_purpose(project, name, purpose)
    if changed is project or project.draft is not None or not has_starting_rules(project):
        return changed
    if has_starting_rules(changed):
        return changed
    return start_anew(changed)
