"""What a standing is ranked by, and how its list is divided."""

from core.jobs.context import JobContext
from core.jobs.naming import listed
from core.jobs.rule_editor import RuleEditor, user_of
from core.jobs.uses import ranking_total
from core.project import edits
from core.project.model import Project
from core.rules import editing
from core.rules.model import Score


def starting_total(context: JobContext) -> Score | None:
    """The sum that a starting rule ranks by. Ask only while the rules are a starting rule's."""
    if context.project.rules.description or context.rules.derivation:
        return None
    return ranking_total(context.rules)


def without_unused_score(project: Project, unwanted: Score | None) -> Project:
    """For a guessed total, which would else fault cells and be published though nobody chose it."""
    if unwanted is None or user_of(project.rules, (), unwanted.name):
        return project
    score = next(score for score in project.rules.top.scores if score.name == unwanted.name)
    return edits.change_rules(project, editing.with_value(project.rules.source, score.path, None))


def rank_by(context: JobContext, name: str, is_descending: bool) -> Project:
    """The column becomes the first sort key. The tie-breaks stay."""
    editor = RuleEditor(context)
    editor.rank_by(name, is_descending)
    guessed = starting_total(context) if context.project.are_rules_guessed else None
    return without_unused_score(editor.finish(), guessed)


def can_rank_by(context: JobContext, name: str) -> bool:
    """Not by a rank that follows the order itself."""
    return context.standing is None or name not in context.standing.plan.last_scores


def listed_by(context: JobContext) -> list[str]:
    return [context.spelling(name) for name in context.rules.group_by]


def list_apart(context: JobContext, column: str, is_apart: bool) -> Project:
    """A list of its own, with its own ranks, for each value of a column; or no longer."""
    columns = [name for name in listed_by(context) if name != column]
    if is_apart:
        columns.append(column)
    editor = RuleEditor(context)
    editor.set(("group_by",), listed(columns) or None)
    return editor.finish()
