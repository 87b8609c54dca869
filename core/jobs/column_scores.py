"""Scores that do the same to each of several columns, such as a rank or a grade in each subject.

The rules write them as one score with `for_each`, or as a score for each column.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from core.base.names import fold, formula_name
from core.formulas import syntax as fx
from core.jobs.context import JobContext
from core.jobs.naming import listed
from core.jobs.rule_editor import RuleEditor
from core.rules.model import IT, Score

_EACH = "{it}"


@dataclass(frozen=True)
class ColumnScore:
    """A score as it is written, and the columns or scores that it is worked out for."""

    score: Score
    columns: tuple[str, ...]

    @property
    def subject(self) -> str:
        """What stands for the column in its formula."""
        return IT if self.score.for_each else formula_name(self.columns[0])


def column_score(context: JobContext, score: Score, subject: fx.Node) -> ColumnScore | None:
    """None unless `subject` is a bare name, which with `for_each` must be `it`."""
    if not isinstance(subject, fx.Name):
        return None
    if not score.for_each:
        return ColumnScore(score, (context.spelling(subject.name),))
    if fold(subject.name) != IT:
        return None
    return ColumnScore(score, tuple(context.names_in(score.for_each)))


def set_columns(editor: RuleEditor, written: ColumnScore, columns: Sequence[str]) -> None:
    """With no column left, the score goes."""
    if tuple(columns) == written.columns:
        return
    if columns:
        editor.set((*editor.score_path(written.score.name), "for_each"), listed(columns))
    else:
        editor.remove_score(written.score.name)
    editor.note_removed(
        [written.score.name_for(name) for name in written.columns if name not in columns]
    )


def joining(editor: RuleEditor, written: ColumnScore, columns: Sequence[str]) -> list[str]:
    """Those of these that can join a score's list. Another score may stand after it, so cannot."""
    if not written.score.for_each:
        return []
    free = [name for name in columns if editor.is_free(written.score.name_for(name))]
    return [name for name in free if not editor.context.is_score(name)]


def add_for_columns(
    editor: RuleEditor,
    columns: Sequence[str],
    name_for: Callable[[str], str],
    keys_for: Callable[[str], Mapping[str, object]],
) -> None:
    """`name_for` is given a column's name, and `keys_for` what stands for it in a formula."""
    names = [name_for(column) for column in columns]
    pattern = name_for(_EACH)
    can_share = editor.context.score(pattern) is None and all(
        map(editor.is_free, [pattern, *names])
    )
    if len(columns) > 1 and can_share:
        editor.add_score(pattern, {"for_each": listed(columns), **keys_for(IT)})
        for name in names:
            editor.take_name(name)
        return
    for column, name in zip(columns, names, strict=True):
        editor.add_score(name, keys_for(formula_name(column)))
