"""The one main window: the welcome page until something is open, then the workspace."""

from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from core.base.messages import tr
from core.base.problems import CutlineError
from gui.commands.commands import Commands
from gui.commands.opening import Opening
from gui.commands.reloading import Reloading
from gui.commands.saving import Saving
from gui.platform import settings
from gui.shell.menus import Menus
from gui.shell.progress import Progress
from gui.shell.welcome import Welcome
from gui.state.autosave import Autosave
from gui.state.session import Session
from gui.widgets.basic import column, holding
from gui.widgets.notices import Notices

if TYPE_CHECKING:
    from gui.shell.workspace import Workspace


class MainWindow(QMainWindow):
    """The menus, the notices and the status bar, around the welcome page or the workspace."""

    language_chosen = Signal(str)
    theme_chosen = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.session = session
        self._workspace: Workspace | None = None
        self._may_close = self._is_closing = False
        self.notices = Notices()
        self.saving = Saving(self, session, self.notices)
        self.opening = Opening(self, session, self.notices, self.saving)
        self.reloading = Reloading(self, session, self.notices)
        self.welcome = Welcome(self.opening)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.welcome)
        layout = column(self.notices, self._pages, spacing=0)
        layout.setStretch(1, 1)
        self.setCentralWidget(holding(layout))
        self.menus = Menus(self)
        self.progress = Progress(session.worker)
        self.statusBar().addPermanentWidget(self.progress)
        self.statusBar().setMinimumHeight(self.progress.sizeHint().height() + 6)
        if not self.restoreGeometry(settings.data("geometry")):
            self.resize(QSize(1220, 720).boundedTo(self.screen().availableSize()))
        session.opened.connect(self._begin)
        for signal in (session.edited, session.stored, session.undo_stack.indexChanged):
            signal.connect(self._follow)
        session.edited.connect(self._forget_error)
        session.wrote.connect(self._announce)
        session.worker.refused.connect(self._refuse)
        session.worker.cancelled.connect(self._announce_cancel)
        for signal in (session.worker.refused, session.worker.crashed, session.worker.cancelled):
            signal.connect(self._stay_open)
        for worker in (session.worker, session.saver):
            worker.busy_changed.connect(
                self._close_once_written, Qt.ConnectionType.QueuedConnection
            )
        self._follow()
        self.welcome.setFocus()
        if session.project:
            self._begin()
            self.workspace.follow_result()

    @property
    def workspace(self) -> "Workspace":
        """Made when first needed, as it loads Polars."""
        if self._workspace is None:
            from gui.shell.workspace import Workspace

            self._workspace = Workspace(
                self.session, self.notices, Commands(self.opening, self.saving, self.reloading)
            )
            self._pages.addWidget(self._workspace)
            names = ("copy", "paste", "clear", "fill", "correct", "withdraw", "remove")
            self._workspace.offer_in_tables([self.menus.actions[name] for name in names])
        return self._workspace

    def _begin(self) -> None:
        self.statusBar().clearMessage()
        self.workspace.begin()
        self._pages.setCurrentWidget(self.workspace)
        self.workspace.show_tab(self.workspace.tabs.currentWidget())

    def _follow(self) -> None:
        name = self.session.work_name.replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] — Cutline" if name else "Cutline[*]")
        self.setWindowModified(self.session.is_unsaved)
        self.menus.follow()

    def _forget_error(self) -> None:
        self.notices.dismiss("error")

    def _announce(self, path: Path) -> None:
        self._forget_error()
        self.statusBar().showMessage(tr("Written to {path}", path=path), 15_000)

    def _announce_cancel(self) -> None:
        self.statusBar().showMessage(tr("Cancelled."), 5_000)

    def _refuse(self, error: CutlineError) -> None:
        self.notices.refuse(error)

    def offer_recovery(self, recovery: Autosave) -> None:
        for path in recovery.left_behind()[:3]:
            time = f"{datetime.fromtimestamp(path.stat().st_mtime):%Y-%m-%d %H:%M}"
            restore = partial(self.saving.before_losing_work, partial(recovery.restore, path))
            offers = [(tr("Restore"), restore), (tr("Discard"), partial(recovery.discard, path))]
            text = tr("Cutline stopped with unsaved work at {time}.", time=time)
            self.notices.tell(f"recovery {path.stem}", text, "warning", offers)

    def show_page(self, name: str) -> None:
        self.workspace.show_tab(self.workspace.pages[name])

    def paste(self) -> None:
        if self.session.project:
            self.workspace.edit(lambda tab: tab.paste())
        else:
            self.opening.paste_roster()

    def publish(self, *, to_printer: bool = False) -> None:
        self.saving.publish(self.workspace.narrowing(), to_printer=to_printer)

    def show_log(self) -> None:
        from gui.shell.log import LogDialog

        assert self.session.project
        LogDialog(self, self.session.project.log).open()

    def show_manual(self) -> None:
        from gui.shell.manual import ManualDialog

        (self.findChild(ManualDialog) or ManualDialog(self)).show()

    def show_about(self) -> None:
        from gui.shell.manual import AboutDialog

        AboutDialog(self).open()

    def integrate(self, is_wanted: bool) -> None:
        from gui.platform import menu_entry

        text = tr("Cutline is no longer in the applications menu.")
        if is_wanted:
            text = tr("Cutline is now in the applications menu, and opens .cutline files.")
        work = menu_entry.install if is_wanted else menu_entry.uninstall
        self.session.worker.submit(self, None, work, lambda _: self.notices.tell("menu", text))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.opening.open_files(
            [u.toLocalFile() for u in event.mimeData().urls() if u.isLocalFile()]
        )

    def remember(self) -> None:
        self.session.finish_typing.emit()
        settings.keep("geometry", self.saveGeometry())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.remember()
        if self.session.is_writing:
            event.ignore()
            self._is_closing = True
            self.notices.tell("closing", tr("Cutline will close once the file is written."))
        elif self.session.is_unsaved and not self._may_close:
            event.ignore()
            self.saving.before_losing_work(self._close_anyway)

    def _close_once_written(self) -> None:
        if self._is_closing and not self.session.is_writing:
            self._is_closing = False
            self.notices.dismiss("closing")
            self.close()

    def _stay_open(self) -> None:
        """So that the user sees why a file was not written."""
        self._may_close = self._is_closing = False
        self.notices.dismiss("closing")

    def _close_anyway(self) -> None:
        self._may_close = True
        self.close()
