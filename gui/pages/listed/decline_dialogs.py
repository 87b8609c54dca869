"""The dialog that asks why someone declines, and the one that lists a standing's declines."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QWidget

from core.allocation.decliner import Decliner
from core.base.messages import Message, tr
from core.explain.declines import decline_record, decline_summary
from core.explain.later_standings import drawn_from, effects_of_decline
from core.explain.namesakes import distinct_label
from core.explain.outcome import seat_words
from core.explain.values import Person
from core.export.notation.dates import day_of
from core.project.decline import Decline
from core.project.model import Project
from core.standings import declines
from core.standings.standing import Standing
from gui.state.session import Session
from gui.widgets.basic import heading, label, row
from gui.widgets.dialog import Dialog
from gui.widgets.inputs import text_edit
from gui.widgets.notices import Banner


def summary(standing: Standing, decliner: Decliner, with_reason: bool) -> Message:
    return decline_summary(standing, decliner, partial(distinct_label, standing.frame), with_reason)


def take_back(session: Session, decline: Decline) -> None:
    """In the standing where it was made, which may be earlier than the one that is shown."""
    standing = session.result.standings.get(decline.standing) if session.result else None
    if not (standing and standing.allocation):
        return
    for decliner in standing.allocation.decliners:
        if decliner.decline == decline:
            edit = partial(declines.take_back, standing=standing, decliner=decliner)
            session.apply(tr("Take back the decline"), edit)
            return


def _who_sees_the_reason(project: Project) -> str:
    if any(chosen.has_decline_reasons for chosen in project.publishing.publications):
        return tr(
            "The reason will be published, as “Give the reasons for declines” is ticked in Publish."
        )
    return tr(
        "Only those who open this project see the reason. What you publish says who declined, and "
        "gives the reason only if you tick that there."
    )


class DeclineDialog(Dialog):
    """Asks for the reason, and says what would change in later standings."""

    def __init__(self, parent: QWidget, session: Session, standing: Standing, index: int) -> None:
        super().__init__(parent, tr("Decline"), tr("Decline"))
        result = session.result
        assert result
        self._session = session
        self._standing = standing
        self._index = index
        difference = tr(
            "Whoever declines gives up any seat but keeps their scores, rank and band, whereas "
            "Withdraw takes them out of the ranking, which can change the results of others."
        )
        self.reason = text_edit(tr("Reason"))
        self.reason.setPlaceholderText(tr("Required"))
        self.reason.textChanged.connect(self._check)
        self.effects = Banner("", "warning")
        self.effects.hide()
        self.lay_out(
            560, 230,
            heading(distinct_label(standing.frame, index).local()),
            label(seat_words(standing, Person(standing, index).rows)[0], "soft", wraps=True),
            label(difference, wraps=True),
            self.effects,
            row(label(tr("Reason")), self.reason),
            label(_who_sees_the_reason(result.project), "soft", wraps=True),
            None,
        )  # fmt: skip
        self._is_waiting = bool(drawn_from(result, standing))
        if self._is_waiting:
            work = partial(effects_of_decline, result, standing, index)
            session.worker.submit(self, "effects", work, self._show_effects)
        self._check()

    def _show_effects(self, sentences: list[Message]) -> None:
        self._is_waiting = False
        self.effects.text.setText("\n".join(sentence.local() for sentence in sentences))
        self.effects.setVisible(bool(sentences))
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
        self._check()

    def _check(self) -> None:
        self.ok.setEnabled(bool(self.reason.text().strip()) and not self._is_waiting)

    def accept(self) -> None:
        edit = partial(
            declines.decline, standing=self._standing, index=self._index, reason=self.reason.text()
        )
        self._session.apply(tr("Decline"), edit)
        super().accept()


class DeclinesDialog(Dialog):
    """Lists the declines in the order in which they were made, and takes back the chosen one."""

    def __init__(self, parent: QWidget, session: Session, chosen: Decline) -> None:
        super().__init__(parent, tr("Declines"), tr("Take back the decline"))
        assert session.result
        standing = session.result.standings[chosen.standing]
        assert standing.allocation
        self._session = session
        self._decliners = [
            decliner
            for decliner in standing.allocation.decliners
            if decliner.decline.standing == standing.name
        ]
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setSpacing(3)
        self.list.setAccessibleName(tr("Declines"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        name_of = partial(distinct_label, standing.frame)
        for decliner in self._decliners:
            day = day_of(decliner.decline.time)
            record = decline_record(standing, decliner, name_of, day, with_reason=True)
            self.list.addItem(record.local())
            if decliner.decline == chosen:
                self.list.setCurrentRow(self.list.count() - 1)
        warning = tr("If a decline is taken back, those who moved up for it can lose their seats.")
        self.lay_out(640, 380, self.list, label(warning, "soft", wraps=True))

    def accept(self) -> None:
        take_back(self._session, self._decliners[self.list.currentRow()].decline)
        super().accept()
