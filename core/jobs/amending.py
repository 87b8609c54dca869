"""Changes how one question counts after the test was sat. The key stays, so nothing is lost."""

from dataclasses import dataclass

from core.base.names import fold
from core.base.problems import RulePath
from core.jobs.naming import listed
from core.jobs.uses import all_scores
from core.project import edits
from core.project.model import Project
from core.rules import editing
from core.rules.answer_key import Amendment, Counts
from core.rules.parse_formulas import name_formula


@dataclass(frozen=True)
class Change:
    """All that is to differ from one question's key."""

    score: RulePath
    spellings: frozenset[str]
    """The folded names that the rules may call the question by."""
    column: str
    version: str
    also: tuple[str, ...]
    counts: Counts


def amendment_keys(amendment: Amendment) -> dict[str, object]:
    """As the rules write it."""
    keys: dict[str, object] = {"question": listed([amendment.question.source])[0]}
    if amendment.also:
        keys["also"] = list(amendment.also)
    if amendment.counts != "usual":
        keys["counts"] = amendment.counts
    if amendment.version:
        keys["version"] = amendment.version
    return keys


def _is_replaced(amendment: Amendment, change: Change) -> bool:
    is_same_version = not change.version or fold(amendment.version) == fold(change.version)
    return is_same_version and fold(amendment.question.source) in change.spellings


def amend(change: Change, project: Project) -> Project:
    scores = (score for score in all_scores(project.rules) if score.path == change.score)
    key = next((score.answer_key for score in scores), None)
    if key is None:  # the score went while its figures were still shown
        return project
    amended = [amendment for amendment in key.amended if not _is_replaced(amendment, change)]
    if change.also or change.counts != "usual":
        question = name_formula(change.column, ())
        amended.append(Amendment(question, change.also, change.counts, change.version, ()))
    entries = list(map(amendment_keys, amended)) or None
    source = editing.with_value(project.rules.source, (*change.score, "amended"), entries)
    return edits.change_rules(project, source)
