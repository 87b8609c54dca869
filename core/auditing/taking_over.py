"""Makes a workbook's formulas the rules of the project that has it open."""

from dataclasses import replace
from pathlib import PurePath

from core.adopting.adoption import adopt
from core.adopting.known_rows import without_warnings_of_known_rows
from core.adopting.model import Choices
from core.auditing.corrections import rounding_first
from core.auditing.earlier import questions_of
from core.auditing.questions import can_be_kept
from core.auditing.reviewing import Review
from core.auditing.updating import can_update, updated
from core.base.names import fold
from core.base.problems import RulePath
from core.explain.score_words import score_in_words
from core.intake.sheet_column import name_sheets
from core.project import edits
from core.project.log import add_to_log
from core.project.model import LogEntry, Project
from core.readers.table import SHEET_COLUMN
from core.rules.editing import with_source, with_values
from core.rules.model import Rules, Score


def has_own_rules(project: Project) -> bool:
    """Whether the user has made rules, which would be lost."""
    return project.draft is not None or not (project.are_rules_guessed or project.rules.is_builtin)


def has_adopted_rules(project: Project) -> bool:
    return project.draft is None and bool(project.rules.replaced_columns)


def _meaning(score: Score, has_one_sheet: bool) -> str:
    """Within one sheet, a figure for each sheet is the same as one over everyone."""
    within = [fold(formula.source) for formula in score.within or ()]
    if has_one_sheet and within == [fold(SHEET_COLUMN)]:
        score = replace(score, within=None)
    return str(score_in_words(score))


def _differing(project: Project, review: Review, rules: Rules) -> list[str]:
    has_one_sheet = len(review.survey.sheets) == 1
    ours = {score.name: score for score in project.rules.top.scores}
    return [
        theirs.name
        for theirs in rules.top.scores
        if theirs.name not in ours
        or _meaning(ours[theirs.name], has_one_sheet) != _meaning(theirs, has_one_sheet)
    ]


def other_formulas(project: Project, review: Review) -> list[str]:
    """The scores that the sheet works out in another way than the project's rules do."""
    names = _differing(project, review, review.adoption.project.rules)
    for form in review.other_forms:
        same = {score.name for score in form.top.scores} - {*_differing(project, review, form)}
        names = [name for name in names if name not in same]
    return names


def matters_to_decide(project: Project, review: Review) -> set[object]:
    """Each is equal to the same matter in a later review, even if the sheet was sorted."""
    audit = review.audit
    faults = [one for one in audit.findings if one.kind != "blank" and not can_be_kept(one, audit)]
    findings = [*questions_of(audit, review.earlier), *faults]
    differing = other_formulas(project, review) if has_adopted_rules(project) else []
    theirs = [
        score for score in review.adoption.project.rules.top.scores if score.name in differing
    ]
    return {
        *((one.kind, one.name, one.column, one.stored, one.exact) for one in findings),
        *((score.name, str(score_in_words(score))) for score in theirs),
    }


def _with_corrections_of(earlier: Rules, rules: Rules) -> Rules:
    """A score goes on being corrected by the columns that corrected its namesake."""
    namesakes = {fold(score.name): score for score in earlier.top.scores}
    keys: dict[RulePath, object] = {}
    for score in rules.top.scores:
        if score.formula and (old := namesakes.get(fold(score.name))):
            named = {"corrected_by": old.corrected_by, "overridden_by": old.overridden_by}
            keys |= {(*score.path, key): column for key, column in named.items() if column}
    return with_source(rules, with_values(rules.source, keys)) if keys else rules


def changes_only_scores(project: Project, review: Review) -> bool:
    """Whether taking the formulas over leaves the user's own scores, bands and teams in place."""
    return has_adopted_rules(project) and can_update(project.rules, review.adoption.project.rules)


def take_over(project: Project, review: Review, choices: Choices) -> Project:
    """Only the rules change, so every edit and withdrawal stays."""
    unrounded = {score.name for score in project.rules.top.scores if score.is_exact}
    adoption = adopt(review.survey, choices)
    if changes_only_scores(project, review):
        rules = updated(
            project.rules, adoption, _differing(project, review, adoption.project.rules)
        )
    else:
        rules = _with_corrections_of(project.rules, adoption.project.rules)
    project = add_to_log(project, LogEntry("formulas", PurePath(review.survey.file).name))
    project = name_sheets(edits.choose_rules(project, rules))
    for score in rules.top.scores:
        if score.name in unrounded and (score.corrected_by or score.overridden_by):
            project = rounding_first(project, score)
    return without_warnings_of_known_rows(project, review.survey)
