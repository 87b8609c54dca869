"""A column has one highest mark, which its limit, its grades and the averages all go by."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from core.base.problems import RulePath
from core.formulas import syntax as fx
from core.frames.roster import Roster
from core.jobs import job_columns
from core.project import edits
from core.project.declaring import set_column_key
from core.project.model import Project
from core.rules import editing


def set_maximum(project: Project, names: Sequence[str], maximum: Decimal | None) -> Project:
    """With None there is no limit, and the averages stay as they are."""
    project = set_column_key(project, "max", dict.fromkeys(names, maximum))
    if maximum is None:
        return project
    return _with_parts_out_of(project, dict.fromkeys(names, maximum))


def _with_parts_out_of(project: Project, maxima: Mapping[str, Decimal]) -> Project:
    roster = edits.roster_of(project)
    changes: dict[RulePath, object] = {}
    for score in project.rules.top.scores:
        for part in score.weights:
            name = roster.find(part.of.root.name) if isinstance(part.of.root, fx.Name) else None
            if name and name in maxima and not job_columns.has_percentages(roster, name):
                changes[*part.of.path[:-1], "out_of"] = maxima[name]
    return edits.change_rules(project, editing.with_values(project.rules.source, changes))


def _is_as_in_file(roster: Roster, name: str, maximum: Decimal) -> bool:
    """If so it is not declared, so that next term's file can have another."""
    return all(cells.file_header and cells.maximum == maximum for cells in roster.cells_of(name))


def follow_average(project: Project, maxima: Mapping[str, Decimal]) -> Project:
    """Declare what the user has just said in an average. Percentages have their own scale."""
    roster = edits.roster_of(project)
    declared = roster.declarations(project.rules.columns)
    wanted = {}
    for name, maximum in maxima.items():
        if name not in roster.columns or job_columns.has_percentages(roster, name):
            continue
        column = declared.get(name)
        if column and column.series:  # numbered columns share one entry
            continue
        if (column and column.max) or not _is_as_in_file(roster, name, maximum):
            wanted[name] = maximum
    if not wanted:
        return project
    return _with_parts_out_of(set_column_key(project, "max", wanted), wanted)
