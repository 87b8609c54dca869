"""Declining in the window. It is about the one selected entrant of the standing that is shown."""

from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from core.allocation.model import Decliner
from core.base.messages import Message, msg, tr
from core.base.problems import fault
from core.explain.declines import decline_summary
from core.standings.standing import Standing
from gui.pages.listed.decline_dialogs import DeclineDialog, DeclinesDialog, take_back
from gui.state.session import Session
from gui.widgets.basic import tip
from gui.widgets.notices import Banner


def _selected_index(session: Session) -> int | None:
    standing = session.standing
    ids = session.selected_in(standing.name) if standing else []
    return standing.frame.index_of(ids[0]) if standing and len(ids) == 1 else None


def _selected_decliner(session: Session) -> Decliner | None:
    standing = session.standing
    if not (standing and standing.allocation and standing.allocation.decliners):
        return None
    index = _selected_index(session)
    return None if index is None else standing.allocation.decliner(index)


def _refuse(session: Session, reason: Message) -> None:
    session.worker.refused.emit(fault(reason))


def ask_to_decline(parent: QWidget, session: Session) -> None:
    """For one who has declined already, it shows that decline, which can be taken back there."""
    session.finish_typing.emit()
    standing = session.standing
    index = _selected_index(session)
    if decliner := _selected_decliner(session):
        DeclinesDialog(parent, session, decliner).open()
    elif standing is None or not standing.team_names:
        _refuse(session, msg("There are no teams here, so there is no seat to decline."))
    elif index is None:
        _refuse(session, msg("Select one row first. Declines are made one at a time, in order."))
    else:
        DeclineDialog(parent, session, standing, index).open()


class DeclineButton(QPushButton):
    """It declines for the selected entrant or, if they have declined, takes that back."""

    def __init__(self, session: Session) -> None:
        super().__init__(autoDefault=False)
        self._session = session
        self.setToolTip(tip(tr("They give up any seat, and keep their scores, rank and band.")))
        self.clicked.connect(self._act)
        session.selected.connect(self._follow)
        session.changed.connect(self._follow)
        session.picked.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        has_declined = _selected_decliner(self._session) is not None
        self.setText(tr("Take back the decline") if has_declined else tr("Decline…"))

    def _act(self) -> None:
        if decliner := _selected_decliner(self._session):
            take_back(self._session, decliner)
        else:
            ask_to_decline(self.window(), self._session)


def latest_decline(parent: QWidget, session: Session, standing: Standing) -> Banner:
    """It tells who moved up, or first of a decline that has lapsed."""
    assert standing.allocation
    decliners = standing.allocation.decliners
    lapsed = [decliner for decliner in decliners if decliner.index is None]
    decliner = (lapsed or decliners)[-1]
    text = decline_summary(standing, decliner, standing.frame.label).local()
    offers = [(tr("Take back"), partial(take_back, session, decliner))]
    if len(decliners) > 1:
        offers.append((tr("All declines…"), partial(_list_declines, parent, session, decliner)))
    return Banner(text, "warning" if lapsed else "info", offers)


def _list_declines(parent: QWidget, session: Session, chosen: Decliner) -> None:
    DeclinesDialog(parent, session, chosen).open()
