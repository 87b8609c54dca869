"""Lists what a sheet gets wrong, and asks about each value that may be deliberate."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from core.auditing.earlier import Earlier, EarlierCorrection, questions_of
from core.auditing.model import Audit, Finding
from core.auditing.questions import Correction, can_be_kept, is_overwritten, kept
from core.base.messages import excerpt, tr, trn
from core.base.problems import CutlineError
from core.readers.sheet_formulas.tree import Address
from gui.commands.formulas.findings_card import FindingCard, QuestionCard, Reply
from gui.commands.formulas.findings_paper import lay_out_findings
from gui.commands.formulas.findings_wording import Wording
from gui.publish.paper.paged import PagedDocument
from gui.publish.paper.printing import ask_and_print
from gui.publish.shelf import usual_paper
from gui.state.session import Session
from gui.widgets import file_dialogs
from gui.widgets.basic import button, column, holding, label, row, scrolled

_PAGE = 25
"""Findings. Only these have widgets, however many there are."""


class FindingsView(QWidget):
    """The questions come first, and then the other findings by their cells."""

    changed = Signal()
    """An answer was given or altered."""

    def __init__(self, audit: Audit, session: Session, earlier: Earlier | None = None) -> None:
        super().__init__()
        self._session = session
        self._replies: dict[Address, Reply] = {}
        self._questions: list[Finding] = []
        self._earlier = earlier or {}
        self.cards: list[FindingCard] = []
        self.summary = label(wraps=True)
        self.status = label(wraps=True)
        self._use_all = button(tr("Use the formula's value for the rest"), self._use_formulas)
        self._list = scrolled(QWidget())
        self._list.setAccessibleName(tr("What is wrong"))
        self._back = button(tr("Previous"), lambda: self._show_page(self._start - _PAGE))
        self._on = button(tr("Next"), lambda: self._show_page(self._start + _PAGE))
        self._position = label(tone="soft")
        self.outcome = label(wraps=True)
        """Of printing, which the window behind a dialog could not show."""
        self._outputs = [
            button(tr("Print…"), self._print),
            button(tr("Save as PDF…"), self._ask_target),
        ]
        self._lay_out()
        self.show_audit(audit)

    def _lay_out(self) -> None:
        asking = row(self.status, self._use_all)
        asking.setStretch(0, 1)
        foot = row(self._back, self._on, self._position, self.outcome, *self._outputs)
        foot.setStretch(3, 1)
        layout = column(self.summary, asking, self._list, foot)
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def show_audit(self, audit: Audit) -> None:
        """An answer stays if its question is still the same."""
        before = {(one.cell, one.stored, one.exact) for one in self._questions}
        self._audit = audit
        self._wording = Wording(audit)
        self._questions = questions_of(audit, self._earlier)
        self._asked = {(one.cell, one.kind) for one in self._questions}
        self._replies = {
            one.cell: self._replies[one.cell]
            for one in self._questions
            if (one.cell, one.stored, one.exact) in before and one.cell in self._replies
        }
        others = [one for one in audit.findings if (one.cell, one.kind) not in self._asked]
        self._listed = self._questions + others
        self.summary.setText(f"{self._wording.summary()} {self._wording.not_checked()}".strip())
        self._show_page(0)
        self._show_status()

    def unanswered(self) -> int:
        """A value that is kept counts until it has its reason."""
        return len(self._questions) - sum(reply.is_complete for reply in self._replies.values())

    def corrections(self) -> list[Correction]:
        replies = ((one, self._replies.get(one.cell)) for one in self._questions)
        return [
            kept(finding, reply.reason)
            for finding, reply in replies
            if reply and reply.keeps and reply.is_complete
        ]

    def dropped(self) -> list[EarlierCorrection]:
        """The earlier corrections that give way to the formula, or to a new typed value."""
        cells = (cell for cell, reply in self._replies.items() if not reply.leaves)
        return [self._earlier[cell] for cell in cells if cell in self._earlier]

    def _card(self, finding: Finding) -> FindingCard:
        earlier = self._earlier.get(finding.cell)
        if (finding.cell, finding.kind) in self._asked:
            reply = self._replies.get(finding.cell)
            question = QuestionCard(finding, self._wording, reply, earlier)
            question.replied.connect(self._take_reply)
            return question
        card = FindingCard(finding, self._wording)
        if earlier and can_be_kept(finding, self._audit):
            name = excerpt([*earlier.cells][-1])
            card.say(tr("It is kept as a correction, in “{column}”.", column=name), "soft")
        elif is_overwritten(finding) and finding.column not in self._audit.ranks:
            text = tr(
                "This column holds numbers, so a word cannot be kept in it. To leave someone out "
                "of the ranking, withdraw them."
            )
            card.say(text, "soft")
        elif is_overwritten(finding):
            text = tr(
                "A rank always follows from the marks, so this one cannot be kept. To part a tie, "
                "add a tie-break in the Rules tab, or decide it in the Teams tab."
            )
            card.say(text, "soft")
        return card

    def _show_page(self, start: int) -> None:
        self._start = start
        total = len(self._listed)
        self.cards = [self._card(finding) for finding in self._listed[start : start + _PAGE]]
        self._list.setWidget(holding(column(*self.cards, None, spacing=6)))
        end = start + len(self.cards)
        self._position.setText(
            tr("{first}–{last} of {total}", first=start + 1, last=end, total=total)
        )
        self._back.setEnabled(start > 0)
        self._on.setEnabled(end < total)
        for part in (self._back, self._on, self._position):
            part.setVisible(total > _PAGE)

    def _show_status(self) -> None:
        unasked = len(self._questions) - len(self._replies)
        self.status.setVisible(bool(self._questions))
        self._use_all.setVisible(bool(self._uncorrected()))
        self._use_all.setEnabled(bool(self._uncorrected() - self._replies.keys()))
        if not self._replies:
            self._use_all.setText(tr("Use the formula's value for all"))
        else:
            self._use_all.setText(tr("Use the formula's value for the rest"))
        if unasked:
            text = trn(
                "{n} value may have been changed on purpose. Choose what counts.",
                "{n} values may have been changed on purpose. Choose what counts.",
                unasked,
            )
        elif self.unanswered():
            first = next(one for one in self._questions if not self._replies[one.cell].is_complete)
            text = tr("Give the reason for keeping {cell}.", cell=self._wording.cell(first))
        else:
            text = tr("Every question is answered.")
        self.status.setText(text)

    def _take_reply(self, finding: Finding, reply: Reply) -> None:
        if self._replies.get(finding.cell) != reply:
            self._replies[finding.cell] = reply
            self._show_status()
            self.changed.emit()

    def _uncorrected(self) -> set[Address]:
        """The cells that one press can answer for. A correction is dropped only at its own card."""
        return {one.cell for one in self._questions} - self._earlier.keys()

    def _use_formulas(self) -> None:
        """A value that the user chose to keep stays kept, even while it lacks its reason."""
        self._replies = dict.fromkeys(self._uncorrected(), Reply(keeps=False)) | self._replies
        for card in self.cards:
            if isinstance(card, QuestionCard):
                card.show_reply(self._replies.get(card.finding.cell))
        self._show_status()
        self.changed.emit()

    def _pages(self) -> Callable[[], PagedDocument]:
        """For a job: it lays out the findings with the answers so far."""
        return partial(lay_out_findings, self._audit, dict(self._replies), usual_paper())

    def _print(self) -> None:
        ask = partial(ask_and_print, self, self._session)
        self._session.worker.submit(self, "print", self._pages(), ask, self._fail)

    def _ask_target(self) -> None:
        name = f"{Path(self._audit.file).stem}-check.pdf"
        file_dialogs.ask_document_target(self, tr("What is wrong"), name, "pdf", self._save)

    def _save(self, path: Path) -> None:
        lay_out = self._pages()
        self._session.write_file(
            path,
            lambda stream: lay_out().write_pdf(stream),
            then=partial(self._tell, tr("Saved as {name}.", name=path.name)),
            failed=self._fail,
        )

    def _tell(self, text: str) -> None:
        if isValid(self):  # its dialog may have been closed while the file was written
            self.outcome.setText(text)

    def _fail(self, error: CutlineError) -> None:
        if isValid(self):
            self.outcome.setText(error.problems[0].local())
        else:
            self._session.worker.refused.emit(error)
