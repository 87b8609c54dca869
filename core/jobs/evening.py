"""Evens a panel's readers out, or stops doing so, and mends the faults that this can bring."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from core.base.messages import Message, msg, tr
from core.base.names import formula_name
from core.formulas.syntax import MAX_DECIMALS
from core.jobs.context import JobContext
from core.jobs.job_columns import has_percentages
from core.jobs.naming import SHOWN_DECIMALS
from core.jobs.rule_editor import RuleEditor
from core.project import edits
from core.project.model import Project
from core.rules import editing
from core.rules.model import Rules, Score
from core.rules.panel import Panel, panel_of

_PERCENT_DECIMALS = SHOWN_DECIMALS + 2
"""For marks that are fractions of 1, so that they are as fine as the others."""


class Evenness(Enum):
    """Among whom the readers are evened out."""

    NONE = auto()
    WHOLE_PANEL = auto()
    SUB_PANELS = auto()


def evenness_of(panel: Panel) -> Evenness:
    if panel.evening is None:
        return Evenness.NONE
    return Evenness.SUB_PANELS if panel.evening.is_within_sub_panels else Evenness.WHOLE_PANEL


def decimals_for(context: JobContext, criteria: tuple[str, ...]) -> int:
    are_fractions = any(has_percentages(context.frame, name) for name in criteria)
    return _PERCENT_DECIMALS if are_fractions else SHOWN_DECIMALS


def mean_formula(mark: str) -> str:
    return f"mean(each({formula_name(mark)}))"


def leniency_formula(evenness: Evenness, mark: str, reader: str, applicant: str) -> str:
    function = "sub_panel_leniency" if evenness is Evenness.SUB_PANELS else "leniency"
    return f"{function}({', '.join(map(formula_name, [mark, reader, applicant]))})"


def evened_formula(mark: str, leniency: str) -> str:
    return f"{formula_name(mark)} - {formula_name(leniency)}"


def set_formula(editor: RuleEditor, score: Score, formula: str) -> None:
    """For a score of any standing, so long as none before it has been removed."""
    editor.source = editing.with_value(editor.source, (*score.path, "formula"), formula)


def with_evenness(context: JobContext, evenness: Evenness) -> Project:
    """`context` is that of the readings. Rules that have no panel stay as they are."""
    panel = panel_of(context.project.rules)
    if panel is None or evenness is evenness_of(panel):
        return context.project
    editor = RuleEditor(context)
    formula = leniency_formula(evenness, panel.mark, panel.reader, panel.applicant)
    if panel.evening is None:
        # Only the mean is rounded. Rounding each reading first could reverse two applicants.
        decimals = {"decimals": MAX_DECIMALS, "shown_decimals": panel.mean.places}
        leniency = editor.add_score(tr("Leniency"), {"formula": formula, **decimals})
        evened = editor.add_score(
            tr("Evened mark"), {"formula": evened_formula(panel.mark, leniency), **decimals}
        )
        set_formula(editor, panel.mean, mean_formula(evened))
    elif evenness is Evenness.NONE:
        set_formula(editor, panel.mean, mean_formula(panel.mark))
        editor.remove_score(panel.evening.evened.name)
        editor.remove_score(panel.evening.leniency.name)
    else:
        set_formula(editor, panel.evening.leniency, formula)
    return editor.finish()


def set_evenness(evenness: Evenness, project: Project) -> Project:
    """`with_evenness`, as an edit."""
    return with_evenness(JobContext(project, edits.roster_of(project), None), evenness)


def ways_back(rules: Rules, are_apart: bool) -> list[tuple[Message, Callable[[Project], Project]]]:
    """The edits that give a result again, when the readers cannot be compared."""
    if panel_of(rules) is None:
        return []
    ways = {Evenness.NONE: msg("Do not even out the readers")}
    if are_apart:
        ways[Evenness.SUB_PANELS] = msg("Even out only those who share applicants")
    return [(title, partial(set_evenness, way)) for way, title in ways.items()]
