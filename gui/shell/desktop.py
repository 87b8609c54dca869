"""The running application: one session, and the window that shows it."""

import sys
import threading
from collections.abc import Sequence
from importlib import import_module
from types import TracebackType

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from core.base.messages import tr
from core.base.problems import CutlineError
from core.base.templates import load_template
from gui.platform import crash_log
from gui.platform.language import Language
from gui.shell.main_window import MainWindow
from gui.state.autosave import Autosave
from gui.state.session import Session
from gui.widgets import theme

_PRELOADED = (
    "core.intake.opening",
    "core.explain.explanation",
    "core.project.storage",
    "chardet",
    "wcwidth",
)
_PRELOAD_MS = 300
"""Late enough for the first painting to be over."""
_PRELOAD_CHECK_MS = 50


def _preload() -> None:
    """Polars takes longer to load than the window takes to appear, so it loads behind it."""
    for name in _PRELOADED:
        import_module(name)
    load_template("why.html")


class Desktop(QObject):
    """Owns all that outlasts a window, which is made again when the language changes."""

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        self._app = app
        self._preloader = threading.Thread(target=_preload, name="preload", daemon=True)
        self._language = Language(self)
        self.theme = theme.Theme(app, self)
        self.session = Session(self)
        self.session.worker.crashed.connect(self._report)
        self.autosave = Autosave(self.session)
        self.autosave.worker.refused.connect(self._warn_of_autosave)
        self.autosave.worker.crashed.connect(self._tell_of_crash)
        self.window = self._new_window()
        if sys.platform == "darwin":  # elsewhere, files come as arguments
            self.watch_file_events()

    def watch_file_events(self) -> None:
        """Open the files that macOS hands over, as when one is dropped on the Dock."""
        self._app.installEventFilter(self)

    def _new_window(self) -> MainWindow:
        window = MainWindow(self.session)
        window.menus.language_chosen.connect(self._switch_language)
        window.menus.theme_chosen.connect(self.theme.choose)
        return window

    def start(self, files: Sequence[str] = ()) -> None:
        self.window.show()
        self.window.offer_recovery(self.autosave)
        if files:
            self.window.opening.open_files(files)
        else:
            QTimer.singleShot(_PRELOAD_MS, self, self._start_preloading)

    def _start_preloading(self) -> None:
        self._preloader.start()
        self._prepare_workspace()

    def _prepare_workspace(self) -> None:
        """Wait for the preloader by looking. A signal from it could meet a deleted `Desktop`."""
        if self._preloader.is_alive():
            QTimer.singleShot(_PRELOAD_CHECK_MS, self, self._prepare_workspace)
        else:
            self.window.workspace.ensurePolished()

    def stop(self) -> None:
        self._app.removeEventFilter(self)
        self.session.worker.stop()
        self.session.saver.stop()
        self.autosave.stop()

    def _switch_language(self, code: str) -> None:
        """Widgets take their texts when they are made, so the window is made again."""
        self._language.choose(code)
        old = self.window
        old.remember()
        self.window = self._new_window()
        self.window.show()
        old.hide()
        old.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.window.opening.open_files([event.file()])
            return True
        return False

    def catch_errors(self) -> None:
        """Turn an exception that nothing caught into a notice, so that the work stays open."""

        def hook(kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
            if isinstance(error, KeyboardInterrupt):
                self.window.close()
            else:
                self.session.worker.crashed.emit(error)

        sys.excepthook = hook

    def _report(self, error: BaseException) -> None:
        self.autosave.save_now()
        self._tell_of_crash(error)

    def _warn_of_autosave(self, error: CutlineError) -> None:
        text = tr(
            "Autosave failed, so save your work soon. {reason}", reason=error.problems[0].local()
        )
        self.window.notices.tell("autosave", text, "warning")

    def _tell_of_crash(self, error: BaseException) -> None:
        text = tr("Something went wrong inside Cutline. Your work is still here.")
        if isinstance(error, MemoryError):
            text = tr("There is not enough memory for that. Your work is still here.")
        elif path := crash_log.write(error):
            text += " " + tr("A log with no roster data is in {path}.", path=path)
        self.window.notices.tell("crash", text, "fault")
