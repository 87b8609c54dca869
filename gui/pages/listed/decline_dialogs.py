"""The dialog that asks why someone declines, and the one that lists a standing's declines."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QWidget

from core.allocation.model import Decliner
from core.base.messages import tr
from core.explain.declines import decline_summary
from core.explain.outcome import seat_words
from core.explain.values import Person
from core.standings import declines
from core.standings.standing import Standing
from gui.state.session import Session
from gui.widgets.basic import heading, label, row
from gui.widgets.dialog import Dialog
from gui.widgets.inputs import text_edit


def take_back(session: Session, decliner: Decliner) -> None:
    if result := session.result:
        standing = result.standings.get(decliner.decline.standing)
        if standing:
            edit = partial(declines.take_back, standing=standing, decliner=decliner)
            session.apply(tr("Take back the decline"), edit)


class DeclineDialog(Dialog):
    """Asks for the reason."""

    def __init__(self, parent: QWidget, session: Session, standing: Standing, index: int) -> None:
        super().__init__(parent, tr("Decline"), tr("Decline"))
        self._session = session
        self._standing = standing
        self._index = index
        person = Person(standing, index)
        difference = tr(
            "Whoever declines gives up any seat but keeps their scores, rank and band, whereas "
            "Withdraw takes them out of the ranking, which can change the results of others."
        )
        self.reason = text_edit(tr("Reason"))
        self.reason.setPlaceholderText(tr("Required. It is shown in explanations and reports."))
        self.reason.textChanged.connect(self._check)
        self.lay_out(
            560, 190,
            heading(person.name.local()),
            label(seat_words(standing, person.rows)[0], "soft", wraps=True),
            label(difference, wraps=True),
            row(label(tr("Reason")), self.reason),
            None,
        )  # fmt: skip
        self._check()

    def _check(self) -> None:
        self.ok.setEnabled(bool(self.reason.text().strip()))

    def accept(self) -> None:
        edit = partial(
            declines.decline, standing=self._standing, index=self._index, reason=self.reason.text()
        )
        self._session.apply(tr("Decline"), edit)
        super().accept()


class DeclinesDialog(Dialog):
    """Lists the declines in the order in which they were made, and takes back the chosen one."""

    def __init__(self, parent: QWidget, session: Session, chosen: Decliner) -> None:
        super().__init__(parent, tr("Declines"), tr("Take back the decline"))
        assert session.result
        standing = session.result.standings[chosen.decline.standing]
        assert standing.allocation
        self._session = session
        self._decliners = standing.allocation.decliners
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setSpacing(3)
        self.list.setAccessibleName(tr("Declines"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for decliner in self._decliners:
            summary = decline_summary(standing, decliner, standing.frame.label)
            self.list.addItem(tr("{who}: {what}", who=decliner.decline.time[:10], what=summary))
            if decliner.decline == chosen.decline:
                self.list.setCurrentRow(self.list.count() - 1)
        warning = tr("If a decline is taken back, those who moved up for it can lose their seats.")
        self.lay_out(640, 380, self.list, label(warning, "soft", wraps=True))

    def accept(self) -> None:
        take_back(self._session, self._decliners[self.list.currentRow()])
        super().accept()
