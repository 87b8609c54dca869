"""What the Help menu does."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from core.base.messages import tr
from gui.state.worker import Worker
from gui.widgets.notices import Notices


class Help(QObject):
    """The manual, the About box, and Cutline's entry in the system's applications menu."""

    def __init__(self, window: QWidget, worker: Worker, notices: Notices) -> None:
        super().__init__(window)
        self._window = window
        self._worker = worker
        self._notices = notices

    def show_manual(self) -> None:
        from gui.shell.manual import ManualDialog

        manual = self._window.findChild(ManualDialog) or ManualDialog(self._window)
        manual.show()

    def show_about(self) -> None:
        from gui.shell.about import AboutDialog

        AboutDialog(self._window).open()

    def install(self) -> None:
        from gui.platform import menu_entry

        text = tr("Cutline is now in the applications menu, and opens .cutline files.")
        self._change_menu_entry(menu_entry.install, text)

    def uninstall(self) -> None:
        from gui.platform import menu_entry

        text = tr("Cutline is no longer in the applications menu.")
        self._change_menu_entry(menu_entry.uninstall, text)

    def _change_menu_entry(self, change: Callable[[], object], when_done: str) -> None:
        self._worker.submit(self, None, change, lambda _: self._notices.tell("menu", when_done))
