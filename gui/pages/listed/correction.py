"""Edits a cell with a reason, as an appeal needs."""

from functools import partial

from PySide6.QtWidgets import QFormLayout, QWidget

from core.base.messages import excerpt, tr
from core.project import edits
from gui.pages.listed.model import CandidatesModel
from gui.state.session import Session
from gui.widgets.basic import heading, label
from gui.widgets.dialog import Dialog
from gui.widgets.inputs import text_edit


class CorrectionDialog(Dialog):
    """Asks for the new value and the reason."""

    def __init__(
        self, parent: QWidget, session: Session, model: CandidatesModel, row: int, section: int
    ) -> None:
        super().__init__(parent, tr("Correct with a reason…").rstrip("…"), tr("Correct"))
        assert model.frame is not None
        self._session = session
        self._old = model.text(row, section)
        self._candidate = model.id_at(row)
        self._column = model.columns[section].name
        self.value = text_edit(tr("After"), self._old)
        self.reason = text_edit(tr("Reason"))
        self.reason.setPlaceholderText(tr("The protocol lists it as an appeal."))
        self.value.selectAll()
        rows = QFormLayout()
        rows.addRow(tr("Before"), label(excerpt(self._old) or tr("blank")))
        for edit in (self.value, self.reason):
            rows.addRow(edit.accessibleName(), edit)
            edit.textChanged.connect(self._check)
        who = model.frame.label(model.rows[row]).local()
        self.lay_out(480, 190, heading(f"{who} · {excerpt(self._column)}"), rows)
        self._check()

    def _check(self) -> None:
        is_changed = self.value.text().strip() != self._old
        self.ok.setEnabled(is_changed and bool(self.reason.text().strip()))

    def accept(self) -> None:
        edit = partial(
            edits.correct,
            candidate=self._candidate,
            name=self._column,
            text=self.value.text(),
            reason=self.reason.text(),
        )
        self._session.apply(tr("Edit {column}", column=self._column), edit)
        super().accept()
