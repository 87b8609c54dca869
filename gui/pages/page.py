"""What all tabs share: they follow the session, but only while they are seen."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from core.base.messages import tr
from core.standings.result import Result
from gui.state.session import Session

T = TypeVar("T")
INLINE_ROWS = 20_000
"""Up to this many candidates, a view is quicker to make than to hand to the worker."""


def why_not_ranked() -> str:
    return tr("The ranking appears once the faults listed below are mended.")


class Tab(QWidget):
    """A part of the window that presents the session's result."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._is_stale = True
        session.changed.connect(self.invalidate)
        session.picked.connect(self.invalidate)
        session.worker.cancelled.connect(self._mark_stale)

    def _mark_stale(self) -> None:
        self._is_stale = True

    def invalidate(self) -> None:
        """Refresh now if the tab is seen, and otherwise when it is next shown."""
        self._is_stale = True
        self.catch_up()

    def catch_up(self) -> None:
        if self._is_stale and self.isVisible() and self.session.result and self.may_refresh():
            self._is_stale = False
            self.refresh(self.session.result)

    def may_refresh(self) -> bool:
        return True

    def showEvent(self, event: QShowEvent) -> None:
        self.catch_up()

    def refresh(self, result: Result) -> None:
        """Show this result. Every tab has to say how."""
        raise NotImplementedError

    def compute(self, result: Result, work: Callable[[], T], done: Callable[[T], object]) -> None:
        """Give `done` what `work` returns: at once for a short roster, else from the worker."""
        self.session.worker.drop(self, "view")
        if len(result.roster) <= INLINE_ROWS:
            done(work())
        else:
            self.session.worker.submit(self, "view", work, done)
