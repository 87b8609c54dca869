"""Offers to keep one row for each key, where some have sent a form twice."""

from dataclasses import replace

from core.base.names import formula_name
from core.project import edits
from core.project.model import Project
from core.readers.purposes.questions import says_forms_time
from core.readers.purposes.samples import Form
from core.rules import editing
from core.rules.parse_formulas import sort_key
from core.standings.result import Result


def repeats_to_offer(result: Result) -> tuple[str, str] | None:
    """The values of `repeats` that keep the latest and the first, if a form has a key twice."""
    roster = result.roster
    faulty = [cells.mask for cells in result.faulty_cells if cells.cause == "key twice"]
    if not faulty or result.rules.repeats:
        return None
    for name in filter(says_forms_time, roster.columns):
        are_dated = all(roster.text(name).filter(mask).null_count() == 0 for mask in faulty)
        if are_dated and roster.guesses[name].sample.form is Form.MOMENTS:
            return sort_key(formula_name(name), True), sort_key(formula_name(name), False)
    return None


def with_repeats(repeats: str, project: Project) -> Project:
    """It says nothing of the ranking, so one that was guessed is still to be accepted."""
    source = editing.with_value(project.rules.source, ("repeats",), repeats)
    return replace(edits.change_rules(project, source), are_rules_guessed=project.are_rules_guessed)
