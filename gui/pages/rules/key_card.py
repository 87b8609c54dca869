"""The lines of the scores' card for a score by an answer key, which its dialog edits."""

from functools import partial

from PySide6.QtWidgets import QWidget

from core.base.messages import excerpt, tr, trn
from core.base.problems import RulePath
from gui.pages.rules.builder import Builder
from gui.pages.rules.fields import as_number
from gui.widgets.basic import button, label


def _questions(form: Builder, path: RulePath) -> str:
    answers = form.value((*path, "answers"))
    if isinstance(answers, list):
        return trn("marks {n} question", "marks {n} questions", len(answers))
    return tr("marks the questions {range}", range=excerpt(answers, 40))


def _marks(form: Builder, path: RulePath, name: str, usual: str) -> QWidget:
    if isinstance(form.value(path), list):
        return form.keep(path, label(tr("varies"), "soft"))
    return form.text(path, name, usual, 60, as_number)


def add_key_lines(form: Builder, path: RulePath, name: QWidget, *ending: QWidget) -> None:
    """`ending` are the inputs that every score has after its definition."""
    edit = button(tr("Edit the key…"), partial(form.editor.edit_answer_key, path))
    for key in ("answers", "key", "amended"):
        form.keep((*path, key), edit)
    form.line(name, _questions(form, path), edit, None, *ending)
    changes = ""
    if count := len(form.items(*path, "amended")):
        changes = trn("{n} question was changed later.", "{n} questions were changed later.", count)
    form.line(
        tr("If right"),
        _marks(form, (*path, "right"), tr("If right"), "1"),
        tr("If wrong"),
        _marks(form, (*path, "wrong"), tr("If wrong"), "0"),
        changes,
        indent=1,
    )
