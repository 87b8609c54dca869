"""The middle of the window: the welcome page until something is open, then the workspace."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from gui.commands.commands import Commands
from gui.shell.welcome import Welcome
from gui.state.session import Session
from gui.widgets.notices import Notices

if TYPE_CHECKING:
    from gui.shell.workspace import Workspace


class Content(QStackedWidget):
    """Shows whichever of the two suits the session."""

    workspace_made = Signal()

    def __init__(self, session: Session, notices: Notices, commands: Commands) -> None:
        super().__init__()
        self._session = session
        self._notices = notices
        self._commands = commands
        self._workspace: Workspace | None = None
        self.welcome = Welcome(commands.opening)
        self.addWidget(self.welcome)
        session.opened.connect(self.show_work)
        commands.opening.set_ups.used.connect(self.show_work)
        commands.opening.formulas.used.connect(self.show_work)
        session.closed.connect(self._show_welcome)

    @property
    def workspace(self) -> "Workspace":
        """It is made when first needed, as it loads Polars."""
        if self._workspace is None:
            from gui.shell.workspace import Workspace

            self._workspace = Workspace(self._session, self._notices, self._commands)
            self.addWidget(self._workspace)
            self.workspace_made.emit()
        return self._workspace

    def show_work(self) -> None:
        workspace = self.workspace
        workspace.begin()
        self.setCurrentWidget(workspace)
        workspace.show_tab(workspace.tabs.currentWidget())

    def close_work(self) -> None:
        self._commands.saving.before_losing_work(self._session.close)

    def _show_welcome(self) -> None:
        """Delete the workspace, with all that it watches, and list the recent files anew."""
        old_pages = [self.welcome, self._workspace]
        self._workspace = None
        self.welcome = Welcome(self._commands.opening)
        self.addWidget(self.welcome)
        self.setCurrentWidget(self.welcome)
        self.welcome.setFocus()
        for page in old_pages:
            if page is not None:
                self.removeWidget(page)
                page.deleteLater()

    def show_page(self, name: str) -> None:
        self.workspace.show_tab(self.workspace.pages[name])

    def paste(self) -> None:
        """Paste into the table in front or, on the welcome page, as a new roster."""
        if self._session.project:
            self.workspace.edit(lambda tab: tab.paste())
        else:
            self._commands.opening.paste_roster()

    def publish(self, *, to_printer: bool = False) -> None:
        self._commands.saving.publish(self.workspace.narrowing(), to_printer=to_printer)

    def show_log(self) -> None:
        from gui.shell.log import LogDialog

        assert self._session.project
        LogDialog(self.window(), self._session.project.log).open()
