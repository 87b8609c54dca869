"""Missing marks for which the set-up does not provide yet: new words, and empty cells."""

from dataclasses import dataclass

from core.base.names import fold
from core.jobs.mending import mend_blanks
from core.project import edits
from core.project.model import Project
from core.rules import editing
from core.rules.model import BlankPolicy
from core.standings.evaluate import evaluate

_MOST_WORDS = 8
"""More words than these are not excuses, but text in a column of marks."""


@dataclass(frozen=True)
class MissingMarks:
    """What stands in place of marks, and what the set-up does with the missing marks it knows."""

    words: tuple[str, ...]
    has_empty_cells: bool
    meaning: BlankPolicy


def missing_marks(project: Project) -> MissingMarks | None:
    """None if there are none, or the rules do not say what a missing mark means."""
    if project.rules.blank_means == "error":
        return None
    result = evaluate(project)
    words: dict[str, str] = {}
    for cells in result.faulty_cells:
        if cells.cause == "word":
            texts = result.roster.text(cells.column).filter(cells.mask).unique(maintain_order=True)
            for word in texts.filter(~texts.str.contains(r"\d|^#")).head(_MOST_WORDS + 1):
                words.setdefault(fold(word), word)
    has_empty_cells = any(cells.cause == "blank" for cells in result.faulty_cells)
    if len(words) > _MOST_WORDS or not (words or has_empty_cells):
        return None
    return MissingMarks(tuple(words.values()), has_empty_cells, project.rules.blank_means)


def provide_for(missing: MissingMarks, project: Project) -> Project:
    """Only the cells that are empty now are marked, so one that is cleared later is a fault."""
    source = project.rules.source
    for word in missing.words:
        source = editing.with_item(source, ("blanks", "marks"), word)
    project = edits.change_rules(project, source)
    if not missing.has_empty_cells:
        return project
    result = evaluate(project)
    blanks = [cells for cells in result.faulty_cells if cells.cause == "blank"]
    return mend_blanks(result, blanks, missing.meaning, project)
