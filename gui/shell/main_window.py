"""The one main window: it puts its parts together, and asks before it closes."""

from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow

from core.base.messages import tr
from core.base.problems import CutlineError
from gui.commands.commands import Commands
from gui.commands.opening import Opening
from gui.commands.reloading import Reloading
from gui.commands.saving import Saving
from gui.platform import settings
from gui.shell.content import Content
from gui.shell.help import Help
from gui.shell.menus import Menus
from gui.shell.progress import Progress
from gui.shell.toolbar import Toolbar
from gui.state.autosave import Autosave
from gui.state.session import Session
from gui.widgets.basic import column, holding
from gui.widgets.notices import Notices

if TYPE_CHECKING:
    from gui.shell.workspace import Workspace

_USUAL_SIZE = QSize(1220, 720)
_FRAME = QSize(16, 48)
"""Room for the title bar and the borders, whose size is not known until the window shows."""
_MOST_RECOVERIES = 3
_LASTING_TOPICS = ("recovery ", "closing")
"""How the topics begin of the notices that are not about the open work."""


class MainWindow(QMainWindow):
    """The menus, the notices and the status bar, around the welcome page or the workspace."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.session = session
        self._may_lose_work = False
        self._is_waiting_to_close = False
        self.notices = Notices()
        self.saving = Saving(self, session, self.notices)
        self.opening = Opening(self, session, self.notices, self.saving)
        self.reloading = Reloading(self, session, self.notices)
        commands = Commands(self.opening, self.saving, self.reloading)
        self.content = Content(session, self.notices, commands)
        help_commands = Help(self, session.worker, self.notices)
        self.menus = Menus(self, session, commands, self.content, help_commands)
        self.toolbar = Toolbar(self.menus.actions, partial(self.content.show_page, "rules"))
        self.progress = Progress(session.worker)
        self._lay_out()
        self._connect_session()
        self._follow()
        self.content.welcome.setFocus()
        if session.project:  # the window was made again, in another language
            self.content.show_work()
            self.workspace.follow_result()

    def _lay_out(self) -> None:
        self.addToolBar(self.toolbar)
        layout = column(self.notices, self.content, spacing=0)
        layout.setStretch(1, 1)
        self.setCentralWidget(holding(layout))
        self.statusBar().addPermanentWidget(self.progress)
        self.statusBar().setMinimumHeight(self.progress.sizeHint().height() + 6)
        if not self.restoreGeometry(settings.data("geometry")):
            self.resize(_USUAL_SIZE.boundedTo(self.screen().availableSize() - _FRAME))

    def _connect_session(self) -> None:
        session = self.session
        session.opened.connect(self.statusBar().clearMessage)
        session.closed.connect(self.statusBar().clearMessage)
        for signal in (session.edited, session.stored, session.undo_stack.indexChanged):
            signal.connect(self._follow)
        session.closed.connect(self._follow)
        session.closed.connect(self._forget_notices)
        session.edited.connect(self._forget_error)
        session.wrote.connect(self._announce)
        session.worker.refused.connect(self._refuse)
        session.worker.cancelled.connect(self._announce_cancel)
        for signal in (session.worker.refused, session.worker.crashed, session.worker.cancelled):
            signal.connect(self._stay_open)
        queued = Qt.ConnectionType.QueuedConnection
        for worker in (session.worker, session.saver):
            worker.busy_changed.connect(self._close_once_written, queued)

    @property
    def workspace(self) -> "Workspace":
        return self.content.workspace

    def _follow(self) -> None:
        # Qt puts its mark for unsaved work in place of [*], and takes a doubled one for text.
        name = self.session.work_name.replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] — Cutline" if name else "Cutline[*]")
        self.setWindowModified(self.session.is_unsaved)
        self.menus.follow()
        project = self.session.project
        self.toolbar.name_rules(project.rules if project else None)

    def _forget_error(self) -> None:
        self.notices.dismiss("error")

    def _forget_notices(self) -> None:
        """Dismiss all that was said of the closed work."""
        for topic in self.notices.texts():
            if not topic.startswith(_LASTING_TOPICS):
                self.notices.dismiss(topic)

    def _announce(self, path: Path) -> None:
        self._forget_error()
        self.statusBar().showMessage(tr("Written to {path}", path=path), 15_000)

    def _announce_cancel(self) -> None:
        self.statusBar().showMessage(tr("Cancelled."), 5_000)

    def _refuse(self, error: CutlineError) -> None:
        self.notices.refuse(error)

    def offer_recovery(self, recovery: Autosave) -> None:
        for path in recovery.left_behind()[:_MOST_RECOVERIES]:
            time = f"{datetime.fromtimestamp(path.stat().st_mtime):%Y-%m-%d %H:%M}"
            restore = partial(self.saving.before_losing_work, partial(recovery.restore, path))
            offers = [(tr("Restore"), restore), (tr("Discard"), partial(recovery.discard, path))]
            text = tr("Cutline stopped with unsaved work at {time}.", time=time)
            self.notices.tell(f"recovery {path.stem}", text, "warning", offers)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        urls = event.mimeData().urls()
        self.opening.open_files([url.toLocalFile() for url in urls if url.isLocalFile()])

    def remember(self) -> None:
        """Keep what is being typed, and the window's size and place, as the window is to go."""
        self.session.finish_typing.emit()
        settings.keep("geometry", self.saveGeometry())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.remember()
        if self.session.is_writing:
            event.ignore()
            self._is_waiting_to_close = True
            self.notices.tell("closing", tr("Cutline will close once the file is written."))
        elif self.session.is_unsaved and not self._may_lose_work:
            event.ignore()
            self.saving.before_losing_work(self._close_anyway)

    def _close_once_written(self) -> None:
        if self._is_waiting_to_close and not self.session.is_writing:
            self._is_waiting_to_close = False
            self.notices.dismiss("closing")
            self.close()

    def _stay_open(self) -> None:
        """Give up closing, so that the user sees why a file was not written."""
        self._may_lose_work = False
        self._is_waiting_to_close = False
        self.notices.dismiss("closing")

    def _close_anyway(self) -> None:
        self._may_lose_work = True
        self.close()
