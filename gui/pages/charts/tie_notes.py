"""Says why a band is empty, and offers both ways where a tie takes one past its count or share."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from core.base.messages import Message, excerpt, tr
from core.explain.band_ties import BandTie
from core.jobs.group_tables import can_set_apart
from core.jobs.line_moves import settle_tie
from core.rules.model import BandTies
from core.standings.standing import Standing
from gui.state.session import Session
from gui.widgets.basic import clear, column
from gui.widgets.notices import Banner


def _ticked(title: str, is_chosen: bool) -> str:
    return f"✓ {title}" if is_chosen else title


class TieNotes(QWidget):
    """A banner for each such tie and band in the group that is shown."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._stack = column(spacing=0)
        self.setLayout(self._stack)
        self.banners: list[Banner] = []

    def fill(self, standing: Standing, ties: Sequence[BandTie], empty: Sequence[Message]) -> None:
        """`empty` says why bands go to nobody."""
        clear(self._stack)
        self.banners = [self._banner(standing, tie) for tie in ties]
        if empty:
            self.banners.append(Banner(" ".join(text.local() for text in empty), "info", []))
        for banner in self.banners:
            self._stack.addWidget(banner)

    def _banner(self, standing: Standing, tie: BandTie) -> Banner:
        text = tie.text.local()
        if not can_set_apart(standing):
            text += " " + tr("Your choice holds for every group.")
        band = excerpt(standing.rules.bands[tie.number].name, 20)
        take_in = tr("Take them in (“{band}” for {count})", band=band, count=tie.count_with)
        leave_out = tr("Leave them out (“{band}” for {count})", band=band, count=tie.count_without)
        offers = [
            (_ticked(take_in, tie.is_taken_in), partial(self._settle, standing, tie, "all")),
            (_ticked(leave_out, not tie.is_taken_in), partial(self._settle, standing, tie, "none")),
        ]
        return Banner(text, "warning", offers)

    def _settle(self, standing: Standing, tie: BandTie, ties: BandTies) -> None:
        if tie.is_taken_in != (ties == "all"):
            edit = partial(settle_tie, standing, tie.number, tie.group, ties)
            self._session.apply(tr("Settle a tie at a line"), edit)
