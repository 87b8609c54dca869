"""The Add dialog's choice of a look-up, with the columns that must match."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QRadioButton, QWidget

from core.base.messages import excerpt, tr, trn
from core.frames.roster import Roster
from core.intake.lookup_proposal import Fit, measure
from core.intake.word_scale import is_scale, points_by_word
from core.project.lookup_edits import Pairs
from core.project.model import Project
from core.readers.table import Table
from gui.state.worker import Worker
from gui.widgets.basic import choice, label, offer, row

_MOST_NAMED = 8
_EACH = "\0"
"""In place of a column's name, for all that hold the table's words."""


def _in_words(fit: Fit) -> str:
    sentences = [
        trn(
            "{n} of {total} has a row in the table.",
            "{n} of {total} have a row in the table.",
            fit.matched,
            total=fit.total,
        )
    ]
    if fit.first_unmatched:
        sentences.append(tr("There is none for “{value}”.", value=fit.first_unmatched))
    if fit.repeated:
        sentences.append(tr("“{value}” has two rows, so one must go.", value=fit.repeated))
    if fit.gained:
        names = [excerpt(name, 30) for name in fit.gained[:_MOST_NAMED]]
        sentences.append(tr("They gain: {names}.", names=names))
    else:
        sentences.append(tr("It has no column that the candidates lack."))
    if fit.replaced:
        sentences.append(tr("It replaces {table}, with any edits in it.", table=fit.replaced))
    return " ".join(sentences)


def _scale_in_words(table: Table, names: Sequence[str]) -> str:
    points = [f"{excerpt(word, 20)} = {number}" for word, number in points_by_word(table).items()]
    return tr(
        "{names} become marks, in which {points}. To change these later, see “Blanks and words” "
        "in the Rules tab.",
        names=[excerpt(name, 30) for name in names],
        points=points if len(points) <= _MOST_NAMED else [*points[:_MOST_NAMED], "…"],
    )


class LookupChoice(QWidget):
    """A radio button, and one or two pairs of columns."""

    changed = Signal()
    described = Signal(str)

    def __init__(self, worker: Worker, project: Project) -> None:
        super().__init__()
        self._worker = worker
        self._project = project
        self._further: Pairs = ()
        """A look-up in the rules may match on more columns than the boxes show."""
        self._scale: Pairs = ()
        self.button = QRadioButton(tr("A look-up table, where"))
        self.column = choice(tr("Column to match"))
        self.header = choice(tr("Column to match in this file"))
        self.second_column = choice(tr("Second column to match"))
        self.second_header = choice(tr("Second column to match in this file"))
        self._and = label(tr("and"))
        self._second_is = label(tr("is"))
        first = (self.column, label(tr("is")), self.header)
        second = (self._and, self.second_column, self._second_is, self.second_header)
        self.setLayout(row(self.button, *first, *second, None))
        for box in self._boxes:
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToContents)
            box.currentIndexChanged.connect(self._note_change)

    @property
    def _boxes(self) -> tuple[QComboBox, ...]:
        return self.column, self.header, self.second_column, self.second_header

    def _note_change(self) -> None:
        self._further = ()
        self.changed.emit()

    def offer_columns(
        self, roster: Roster, table: Table, likely: Pairs | None, scale_columns: Sequence[str]
    ) -> None:
        """Without `likely` pairs, the boxes keep what they have, or start from a shared column."""
        columns = [(name, name) for name in roster.columns]
        headers = [(name, name) for name in table.headers]
        if likely is None and self.header.currentData() not in table.headers:
            shared = [(name, header) for header in table.headers if (name := roster.find(header))]
            likely = shared[:1]
        self._scale = [(name, table.headers[0]) for name in scale_columns]
        each = [(tr("each of {names}", names=list(scale_columns)), _EACH)] if scale_columns else []
        if likely and is_scale(likely):
            likely = [(_EACH, table.headers[0])]
        chosen: list[str | None] = [None] * 4
        if likely is not None:
            chosen = [*(name for pair in likely[:2] for name in pair), "", "", "", ""]
            self._further = likely[2:]
        options = (columns + each, headers, [(tr("(nothing else)"), ""), *columns], headers)
        for box, its_options, name in zip(self._boxes, options, chosen, strict=False):
            offer(box, its_options, name)

    def pairs(self) -> Pairs:
        """A column that is chosen twice counts once."""
        if self.column.currentData() == _EACH:
            return self._scale
        first = (self.column.currentData(), self.header.currentData())
        second = (self.second_column.currentData(), self.second_header.currentData())
        if not second[0] or first[0] == second[0] or first[1] == second[1]:
            return [first]
        return [first, second, *self._further]

    def describe(self, roster: Roster, table: Table) -> None:
        """Emit `described` with what would happen, if this is the choice."""
        is_each = self.column.currentData() == _EACH
        for box in self._boxes:
            box.setEnabled(self.button.isChecked())
        if is_each:
            offer(self.header, [(name, name) for name in table.headers], table.headers[0])
            self.header.setEnabled(False)
        for widget in (self._and, self.second_column):
            widget.setVisible(not is_each)
        for widget in (self._second_is, self.second_header):
            widget.setVisible(not is_each and bool(self.second_column.currentData()))
        self._worker.drop(self, "fit")
        if self.button.isChecked() and is_each:
            self.described.emit(_scale_in_words(table, [name for name, _ in self._scale]))
        elif self.button.isChecked():
            work = partial(measure, self._project, roster, table, self.pairs())
            self._worker.submit(self, "fit", work, self._show)

    def _show(self, fit: Fit) -> None:
        self.described.emit(_in_words(fit))
