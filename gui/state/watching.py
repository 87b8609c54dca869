"""Notices when a source file or the project file changes on disk."""

from collections.abc import Callable
from functools import partial
from pathlib import PurePath

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from core.base.files import stamp
from core.base.messages import tr
from gui.state.session import Session
from gui.widgets.notices import Notices

_INTERVAL_MS = 1_000


class Watching(QObject):
    """Polls, because spreadsheets save by replacing the file, which ends a system watch."""

    def __init__(
        self,
        parent: QObject,
        session: Session,
        notices: Notices,
        reload: Callable[[list[str]], object],
    ) -> None:
        super().__init__(parent)
        self._session = session
        self._notices = notices
        self._reload = reload
        self._told: dict[str, tuple[int, int]] = {}
        """Each file's stamp when the user was last told of it. Its notice's topic is its path."""
        timer = QTimer(self, interval=_INTERVAL_MS)
        timer.timeout.connect(self.check)
        timer.start()
        session.opened.connect(self._forget)

    def _forget(self) -> None:
        self._notices.dismiss(*self._told)
        self._told.clear()

    def _is_news(self, path: str, known: tuple[int, int] | None) -> bool:
        """Whether a file differs from the `known` stamp. Each change is news only once."""
        now = stamp(path)
        if now is None or now in (known, self._told.get(path)):
            return False
        self._told[path] = now
        return True

    def _take_offer(self, path: str) -> None:
        """If the reload is cancelled or fails, the offer comes back."""
        self._told.pop(path, None)
        self._reload([path])

    def check(self) -> None:
        session = self._session
        if not session.project or session.worker.is_busy or QApplication.activeModalWidget():
            return
        for origin in session.project.origins:
            if self._is_news(origin.path, origin.stamp):
                self._offer_reload(origin.path)
        path = session.path
        if path and session.is_changed_on_disk and self._is_news(str(path), session.stamp):
            text = tr("{name} has been changed by another program.", name=path.name)
            self._notices.tell(str(path), text, "warning")

    def _offer_reload(self, path: str) -> None:
        text = tr(
            "{name} has changed on disk. Reloading keeps your work, and first shows what has "
            "changed.",
            name=PurePath(path).name,
        )
        offer = (tr("Reload…"), partial(self._take_offer, path))
        self._notices.tell(path, text, "warning", [offer])
