"""Declining in the window. It is about the one selected entrant of the standing that is shown."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from core.base.messages import Message, msg, tr
from core.base.problems import fault
from core.project.decline import Decline
from core.project.declining import take_back_all_in
from core.project.model import Project
from core.standings.declines import lapsed_with_standing, standings_gone
from core.standings.standing import Standing
from gui.pages.listed.decline_dialogs import DeclineDialog, DeclinesDialog, summary, take_back
from gui.state.session import Session
from gui.widgets.basic import tip
from gui.widgets.notices import Banner


def _selected_index(session: Session) -> int | None:
    standing = session.standing
    ids = session.selected_in(standing.name) if standing else []
    return standing.frame.index_of(ids[0]) if standing and len(ids) == 1 else None


def _selected_decline(session: Session) -> Decline | None:
    standing = session.standing
    if not (standing and standing.allocation and standing.allocation.decliners):
        return None
    index = _selected_index(session)
    decliner = None if index is None else standing.allocation.decliner(index)
    return decliner.decline if decliner and not decliner.has_moved_up else None


def _refuse(session: Session, reason: Message) -> None:
    session.worker.refused.emit(fault(reason))


def ask_to_decline(parent: QWidget, session: Session) -> None:
    """For one who has declined already, it shows that decline, which can be taken back there."""
    session.finish_typing.emit()
    standing = session.standing
    index = _selected_index(session)
    if decline := _selected_decline(session):
        DeclinesDialog(parent, session, decline).open()
    elif standing is None or not standing.team_names:
        _refuse(session, msg("There are no teams here, so there is no seat to decline."))
    elif index is None:
        _refuse(session, msg("Select one row first. Declines are made one at a time, in order."))
    else:
        DeclineDialog(parent, session, standing, index).open()


class DeclineButton(QPushButton):
    """It declines for the selected entrant or, if they have declined, takes that back."""

    def __init__(self, session: Session, is_out_of_sight: Callable[[], bool] | None = None) -> None:
        """`is_out_of_sight` says whether the list beside the button lacks the selected entrant."""
        super().__init__(autoDefault=False)
        self._is_out_of_sight = is_out_of_sight
        self._session = session
        self.setToolTip(tip(tr("They give up any seat, and keep their scores, rank and band.")))
        self.clicked.connect(self._act)
        session.selected.connect(self.follow)
        session.changed.connect(self.follow)
        session.picked.connect(self.follow)
        self.follow()

    def follow(self) -> None:
        self.setDisabled(bool(self._is_out_of_sight and self._is_out_of_sight()))
        has_declined = _selected_decline(self._session) is not None
        self.setText(tr("Take back the decline") if has_declined else tr("Decline…"))

    def _act(self) -> None:
        if decline := _selected_decline(self._session):
            take_back(self._session, decline)
        else:
            ask_to_decline(self.window(), self._session)


def latest_decline(parent: QWidget, session: Session, standing: Standing) -> Banner:
    """It tells who moved up, or first of a decline that has lapsed."""
    assert standing.allocation
    decliners = standing.allocation.decliners
    lapsed = [decliner for decliner in decliners if decliner.index is None]
    decliner = (lapsed or decliners)[-1]
    offer = (tr("All declines…"), partial(_list_declines, parent, session, decliner.decline))
    text = summary(standing, decliner, with_reason=False).local()
    return Banner(text, "warning" if lapsed else "info", [offer])


def _list_declines(parent: QWidget, session: Session, chosen: Decline) -> None:
    DeclinesDialog(parent, session, chosen).open()


def banners_for_standings_gone(session: Session, project: Project) -> list[Banner]:
    """No tab shows the declines of a standing that is gone, so they are taken back here."""
    banners = []
    for name in standings_gone(project):
        title = tr("Take them back")
        take_back_all = partial(session.apply, title, partial(take_back_all_in, standing=name))
        text = lapsed_with_standing(name).local()
        banners.append(Banner(text, "warning", [(title, take_back_all)]))
    return banners
