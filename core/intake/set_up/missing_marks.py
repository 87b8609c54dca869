"""Missing marks for which the set-up does not provide yet: new words, and empty cells."""

from dataclasses import dataclass

from core.base.names import fold
from core.jobs.mending import mend_blanks
from core.jobs.missing_marks import meaning_of, with_word_meaning
from core.project.model import Project
from core.rules.model import BlankPolicy, Rules
from core.standings.evaluate import evaluate

_MOST_WORDS = 8
"""More words than these are not excuses, but text in a column of marks."""


@dataclass(frozen=True)
class MissingMarks:
    """What stands in place of marks, and what the set-up does with the missing marks it knows."""

    words: tuple[str, ...]
    has_empty_cells: bool
    meaning: BlankPolicy


def _usual_meaning(rules: Rules) -> BlankPolicy | None:
    """What all the missing marks that the rules know of mean, if that is one thing."""
    meanings = {meaning_of(rules, mark) for mark in rules.blank_marks} or {rules.blank_means}
    meanings.discard("error")
    return meanings.pop() if len(meanings) == 1 else None


def missing_marks(project: Project) -> MissingMarks | None:
    """None if there are none, or the rules do not say what a missing mark means."""
    meaning = _usual_meaning(project.rules)
    if meaning is None:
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
    return MissingMarks(tuple(words.values()), has_empty_cells, meaning)


def provide_for(missing: MissingMarks, project: Project) -> Project:
    """Only the cells that are empty now are marked, so one that is cleared later is a fault."""
    for word in missing.words:
        project = with_word_meaning(word, missing.meaning, project)
    if not missing.has_empty_cells:
        return project
    result = evaluate(project)
    blanks = [cells for cells in result.faulty_cells if cells.cause == "blank"]
    return mend_blanks(result, blanks, missing.meaning, project)
