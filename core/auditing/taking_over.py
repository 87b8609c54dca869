"""Makes a workbook's formulas the rules of the project that has it open."""

from collections.abc import Sequence
from pathlib import PurePath

from core.adopting.adoption import adopt
from core.adopting.model import Adoption, Choices
from core.auditing.corrections import with_corrections
from core.auditing.questions import Correction
from core.auditing.reviewing import Review
from core.base.names import fold
from core.base.problems import RulePath
from core.explain.score_words import score_in_words
from core.intake.sheet_column import name_sheets
from core.project import edits
from core.project.log import add_to_log
from core.project.model import LogEntry, Project
from core.rules.editing import with_source, with_values
from core.rules.model import Rules


def has_own_rules(project: Project) -> bool:
    """Whether the user has made rules, which would be lost."""
    return project.draft is not None or not (project.are_rules_guessed or project.rules.is_builtin)


def _meanings(rules: Rules) -> set[tuple[str, str]]:
    return {(score.name, str(score_in_words(score))) for score in rules.top.scores}


def has_the_formulas(project: Project, adoption: Adoption) -> bool:
    """Whether its rules came from these formulas, whatever was added to them since."""
    if project.draft is not None or not project.rules.replaced_columns:
        return False
    return _meanings(adoption.project.rules) <= _meanings(project.rules)


def _with_corrections_of(earlier: Rules, rules: Rules) -> Rules:
    """A score goes on being corrected by the columns that corrected its namesake."""
    namesakes = {fold(score.name): score for score in earlier.top.scores}
    keys: dict[RulePath, object] = {}
    for score in rules.top.scores:
        if score.formula and (old := namesakes.get(fold(score.name))):
            named = {"corrected_by": old.corrected_by, "overridden_by": old.overridden_by}
            keys |= {(*score.path, key): column for key, column in named.items() if column}
    return with_source(rules, with_values(rules.source, keys)) if keys else rules


def take_over(
    project: Project, review: Review, choices: Choices, corrections: Sequence[Correction]
) -> Project:
    """Only the rules change, so every edit and withdrawal stays."""
    if not has_the_formulas(project, review.adoption):
        rules = _with_corrections_of(project.rules, adopt(review.survey, choices).project.rules)
        project = add_to_log(project, LogEntry("formulas", PurePath(review.survey.file).name))
        project = name_sheets(edits.choose_rules(project, rules))
    return with_corrections(project, corrections)
