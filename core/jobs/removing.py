"""Removes a column from the table, and from the rules too where they can do without it."""

from dataclasses import replace
from functools import partial

from core.base.names import fold, formula_name
from core.formulas import syntax as fx
from core.frames.roster import Roster
from core.jobs.leaving_out import without_column
from core.jobs.leaving_questions import with_questions_listed
from core.jobs.ranges import columns_in_range
from core.project import edits, removing
from core.project.model import Project
from core.rules import editing
from core.rules.model import Formula, Rules
from core.rules.needs import needs_of
from core.rules.renaming import with_formulas_rewritten


def _with_shorter_ranges(rules: Rules, roster: Roster, formula: Formula, name: str) -> str:
    """A range that ends at this column ends at its neighbour instead."""
    text = formula.source
    ranges = [node for node in fx.walk(formula.root) if isinstance(node, fx.Range)]
    for span in sorted(ranges, key=lambda span: -span.start):
        others = [column for column in columns_in_range(rules, roster, span) if column != name]
        if others and name in (roster.find(span.first), roster.find(span.last)):
            ends = dict.fromkeys([others[0], others[-1]])
            text = text[: span.start] + ":".join(map(formula_name, ends)) + text[span.end :]
    return text


def _without_range_ends(rules: Rules, roster: Roster, name: str) -> Rules:
    shorten = partial(_with_shorter_ranges, rules, roster, name=name)
    return editing.with_source(rules, with_formulas_rewritten(rules, shorten))


def _uses_column(rules: Rules, name: str) -> bool:
    """Whether they do more than declare it."""
    return any(fold(need.name) == fold(name) and not need.is_declared for need in needs_of(rules))


def remove_column(project: Project, name: str) -> tuple[Project, bool]:
    """Also whether it was taken out of the rules.

    Rules that cannot do without it stay as they are, and then have a fault that says so.
    """
    smaller = removing.remove_column(project, name)
    roster = edits.roster_of(project)
    listed = with_questions_listed(project.rules, roster, name)
    if listed is project.rules and not _uses_column(smaller.rules, name):
        return smaller, False
    shorter = _without_range_ends(listed, roster, name)
    rules = without_column(shorter, name)
    if rules is None:
        return smaller, False
    changed = edits.change_rules(smaller, rules.source)
    return replace(changed, are_rules_guessed=project.are_rules_guessed), True
