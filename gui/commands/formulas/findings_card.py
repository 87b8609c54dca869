"""One finding, with its question if the cell may have been changed on purpose."""

from dataclasses import dataclass

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QLayout, QRadioButton, QSizePolicy

from core.auditing.earlier import EarlierCorrection
from core.auditing.model import Finding
from core.base.messages import excerpt, tr
from gui.commands.formulas.findings_wording import Wording
from gui.widgets.basic import column, heading, label, literal, row
from gui.widgets.inputs import text_edit


@dataclass(frozen=True)
class Reply:
    """What the user said of a cell that was typed over."""

    keeps: bool
    reason: str = ""
    leaves: bool = False
    """The correction that the project has already stays as it is."""

    @property
    def is_complete(self) -> bool:
        return not self.keeps or bool(self.reason.strip())


class FindingCard(QFrame):
    """The cell, what is wrong with it, and whose rank that changed."""

    def __init__(self, finding: Finding, wording: Wording) -> None:
        super().__init__()
        self.finding = finding
        self.setProperty("tone", "card")
        self.cell = heading(wording.cell(finding), 1)
        subject = label(wording.subject(finding), "soft")
        subject.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        title = row(self.cell, subject)
        title.setStretch(1, 1)
        self._lines = column(title, margin=10, spacing=4)
        self.setLayout(self._lines)
        self.say(wording.message(finding))
        if finding.moves:
            moves = wording.moves(finding.moves)
            self.say(tr("Ranks, once it is put right: {moves}", moves=moves), "warning")

    def say(self, text: str, tone: str = "") -> None:
        line = label(text, tone, wraps=True)
        line.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        line.setMinimumWidth(1)  # or one long word would widen the whole list
        self._lines.addWidget(line)


class QuestionCard(FindingCard):
    """Neither answer is chosen until the user chooses."""

    replied = Signal(object, object)
    """The finding and its `Reply`."""

    def __init__(
        self,
        finding: Finding,
        wording: Wording,
        reply: Reply | None,
        earlier: EarlierCorrection | None,
    ) -> None:
        super().__init__(finding, wording)
        now = excerpt([*earlier.cells.values()][-1], 24) if earlier else ""
        self.leave = QRadioButton(literal(tr("Leave the earlier correction: {value}", value=now)))
        exact = excerpt(finding.exact, 24) or tr("blank")
        use = tr("Use the formula's value: {value}", value=exact)
        if finding.kind == "corrected":  # its value depends on whose formula is to count
            use = tr("Remove the correction")
        keep = tr("Keep {value} as a correction", value=excerpt(finding.stored, 24))
        self.use = QRadioButton(literal(use))
        self.keep = QRadioButton(literal(keep))
        self.reason = text_edit(tr("Reason"))
        self.reason.setPlaceholderText(tr("Give the reason. The protocol lists it as an appeal."))
        self._lines.addLayout(self._answers())
        self.keep.setVisible(finding.kind != "corrected")
        self.leave.setVisible(earlier is not None)
        self.show_reply(reply)
        self.leave.toggled.connect(self._report)
        self.use.toggled.connect(self._report)
        self.keep.toggled.connect(self._report)
        self.keep.clicked.connect(self._ask_reason)
        self.reason.textChanged.connect(self._report)

    def _answers(self) -> QLayout:
        return column(
            row(self.use, self.keep, self.leave, None, spacing=20), self.reason, spacing=4
        )

    def show_reply(self, reply: Reply | None) -> None:
        if reply:
            self.reason.setText(reply.reason)
            otherwise = self.leave if reply.leaves else self.use
            (self.keep if reply.keeps else otherwise).setChecked(True)
        self.reason.setVisible(self.keep.isChecked())

    def _ask_reason(self) -> None:
        self.reason.setFocus()

    def _report(self) -> None:
        self.reason.setVisible(self.keep.isChecked())
        keeps, leaves = self.keep.isChecked(), self.leave.isChecked()
        if keeps or leaves or self.use.isChecked():
            self.replied.emit(self.finding, Reply(keeps, self.reason.text(), leaves))
