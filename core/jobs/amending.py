"""Changes how one question counts after the test was sat. The key stays, so nothing is lost."""

from dataclasses import dataclass

from core.base.names import fold
from core.base.problems import RulePath
from core.jobs.uses import all_scores
from core.project import edits
from core.project.model import Project
from core.rules import editing
from core.rules.answer_key import Amendment, Question, amended_value
from core.rules.parse_formulas import name_formula


@dataclass(frozen=True)
class Change:
    """All that is to differ from one question's key."""

    score: RulePath
    spellings: frozenset[str]
    """The folded names that the rules may call the question by."""
    version: str
    question: Question
    """As it is to be."""


def _is_replaced(amendment: Amendment, change: Change) -> bool:
    is_same_version = not change.version or fold(amendment.version) == fold(change.version)
    return is_same_version and fold(amendment.question.source) in change.spellings


def amend(change: Change, project: Project) -> Project:
    scores = (score for score in all_scores(project.rules) if score.path == change.score)
    key = next((score.answer_key for score in scores), None)
    if key is None:  # the score went while its figures were still shown
        return project
    amended = [amendment for amendment in key.amended if not _is_replaced(amendment, change)]
    question = change.question
    name = name_formula(question.column, ())
    amended.append(
        Amendment(name, question.also, question.counts, question.meaning, change.version, ())
    )
    entries = amended_value(amended)
    source = editing.with_value(project.rules.source, (*change.score, "amended"), entries)
    return edits.change_rules(project, source)
