"""The window's actions, with their menus and shortcuts."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from core.base.messages import tr
from gui.commands.commands import Commands
from gui.commands.jobs.registry import JOBS
from gui.pages.registry import PAGES
from gui.platform import settings
from gui.platform.language import LANGUAGES
from gui.shell.content import Content
from gui.shell.help import Help
from gui.state.session import Session
from gui.widgets.basic import literal, tip

if TYPE_CHECKING:
    from gui.pages.listed.editable import EditableTab
    from gui.shell.workspace import Workspace

Key = QKeySequence.StandardKey
_IN_TABLES = {
    "candidates": ("copy", "paste", "clear", "fill", "correct", "withdraw", "remove"),
    "ranking": ("copy", "paste", "clear", "fill", "correct", "withdraw", "decline", "remove"),
    "teams": ("copy", "decline"),
}
"""By tab: the actions that a right click in its table offers."""


class Menus(QObject):
    """Every action of the window, by name.

    An action reaches the workspace through a lambda, so that making the menus does not make it.
    """

    language_chosen = Signal(str)
    theme_chosen = Signal(str)

    def __init__(
        self,
        window: QMainWindow,
        session: Session,
        commands: Commands,
        content: Content,
        help_commands: Help,
    ) -> None:
        super().__init__(window)
        self._session = session
        self._commands = commands
        self._content = content
        self.actions: dict[str, QAction] = {}
        self._need_work: list[QAction] = []
        bar = window.menuBar()
        self._file(bar.addMenu(tr("&File")), window.close)
        self._edit(bar.addMenu(tr("&Edit")))
        self._rules(bar.addMenu(tr("&Rules")))
        self._view(bar.addMenu(tr("&View")))
        self._help(bar.addMenu(tr("&Help")), help_commands)
        content.workspace_made.connect(self._equip_workspace)

    @property
    def _workspace(self) -> "Workspace":
        return self._content.workspace

    def _add(
        self,
        menu: QMenu,
        name: str,
        text: str,
        act: Callable[[], object],
        keys: str | Key = "",
        *,
        always: bool = False,
    ) -> QAction:
        """Add an action, which is enabled only while work is open unless it is for `always`."""
        action = menu.addAction(text)
        if isinstance(keys, Key):
            action.setShortcuts(keys)
        else:
            action.setShortcut(QKeySequence(keys))
        action.triggered.connect(lambda: act())
        self.actions[name] = action
        if not always:
            self._need_work.append(action)
        return action

    def _file(self, menu: QMenu, quit_cutline: Callable[[], object]) -> None:
        add = partial(self._add, menu)
        opening = self._commands.opening
        saving = self._commands.saving
        add("new", tr("New empty roster"), opening.open_empty, "Ctrl+N", always=True)
        add("open", tr("Open…"), opening.ask_open, "Ctrl+O", always=True)
        self.recent = menu.addMenu(tr("Open recent"))
        menu.aboutToShow.connect(self.list_recent)
        title = tr("Paste cells as a new roster")
        add("paste-roster", title, opening.paste_roster, "Ctrl+Shift+V", always=True)
        add("add-files", tr("Add files…"), opening.ask_add, "Ctrl+Shift+O")
        add("reload", tr("Reload from the files…"), self._commands.reloading.reload_all, "F5")
        self.previews = menu.addMenu(tr("Correct how a file was read"))
        menu.aboutToShow.connect(self.list_tables)
        menu.addSeparator()
        add("save", tr("Save project"), saving.save, "Ctrl+S")
        add("save-as", tr("Save project as…"), saving.save_as, "Ctrl+Shift+S")
        menu.addSeparator()
        add("export", tr("Export text…"), saving.export_text, "Ctrl+E")
        add("publish", tr("Publish…"), self._content.publish, "Ctrl+Shift+E")
        add("publish-again", tr("Publish all again…"), saving.publish_again)
        add("print", tr("Print…"), partial(self._content.publish, to_printer=True), "Ctrl+P")
        menu.addSeparator()
        add("close", tr("Close"), self._content.close_work, "Ctrl+W")
        quit_action = add("quit", tr("Quit"), quit_cutline, "Ctrl+Q", always=True)
        quit_action.setMenuRole(QAction.MenuRole.QuitRole)

    def list_recent(self) -> None:
        self.recent.clear()
        for name in settings.recent_files():
            path = Path(name)
            action = self.recent.addAction(literal(f"{path.name}  —  {path.parent}"))
            action.triggered.connect(partial(self._open_recent, name))
        self.recent.setEnabled(bool(self.recent.actions()))

    def _open_recent(self, name: str) -> None:
        self._commands.opening.open_files([name])

    def list_tables(self) -> None:
        self.previews.clear()
        project = self._session.project
        tables = project.tables if project else ()
        for number, table in enumerate(tables):
            if table.can_be_previewed:
                action = self.previews.addAction(literal(f"{table.title}…"))
                action.triggered.connect(partial(self._reimport, number))
        self.previews.setEnabled(bool(self.previews.actions()))

    def _reimport(self, number: int) -> None:
        self._commands.reloading.reimport(number)

    def _edit(self, menu: QMenu) -> None:
        add = partial(self._add, menu)

        def add_edit(name: str, text: str, act: Callable[["EditableTab"], None], keys: str) -> None:
            add(name, text, lambda: self._workspace.edit(act), keys)

        add("undo", tr("Undo"), self._session.undo, Key.Undo, always=True)
        add("redo", tr("Redo"), self._session.redo, Key.Redo, always=True)
        menu.addSeparator()
        add("copy", tr("Copy"), lambda: self._workspace.copy(), Key.Copy)
        add("paste", tr("Paste"), self._content.paste, Key.Paste, always=True)
        add_edit("clear", tr("Clear cells"), lambda tab: tab.clear_cells(), "Del")
        add_edit("fill", tr("Fill down"), lambda tab: tab.fill_down(), "Ctrl+D")
        add_edit("correct", tr("Correct with a reason…"), lambda tab: tab.correct(), "Ctrl+R")
        add("search", tr("Search"), lambda: self._workspace.focus_search(), "Ctrl+F")
        menu.addSeparator()
        add("add", tr("Add candidate"), lambda: self._workspace.add_candidate(), "Ctrl+Shift+A")
        title = tr("Withdraw or reinstate")
        add_edit("withdraw", title, lambda tab: tab.withdraw(), "Ctrl+Shift+W")
        add("decline", tr("Decline…"), lambda: self._workspace.decline())
        add_edit("remove", tr("Remove candidates…"), lambda tab: tab.remove(), "Ctrl+Del")
        add("column", tr("Add column…"), lambda: self._workspace.candidates.add_column())
        add("column-menu", tr("This column…"), lambda: self._workspace.column_menu(), "Alt+Down")
        add("partners", tr("Match candidates…"), self._commands.opening.ask_partners)
        add("lookups", tr("Look-up tables…"), self._commands.opening.show_lookup_tables)
        menu.addSeparator()
        add("log", tr("Log of edits"), self._content.show_log, "Ctrl+L")

    def _rules(self, menu: QMenu) -> None:
        add = partial(self._add, menu)
        opening = self._commands.opening
        for name, job in JOBS.items():
            add(name, job.title.local(), partial(self._ask_job, name))
        add("jobs", tr("Jobs that suit this table"), lambda: self._workspace.job_bar.offer_jobs())
        menu.addSeparator()
        add("formulas", tr("Use the sheet's formulas…"), opening.formulas.ask)
        add("gallery", tr("Built-in rules…"), opening.show_gallery, "Ctrl+G", always=True)
        add("set-up", tr("Use the set-up of an earlier project…"), opening.ask_set_up)
        add("open-rules", tr("Open rules…"), opening.ask_rules, always=True)
        add("save-rules", tr("Save rules…"), self._commands.saving.save_rules)

    def _ask_job(self, name: str) -> None:
        self._workspace.ask_job(name)

    def _view(self, menu: QMenu) -> None:
        add = partial(self._add, menu)
        for number, page in enumerate(PAGES, 1):
            show = partial(self._content.show_page, page.name)
            add(f"tab-{number}", page.title.local(), show, f"Ctrl+{number}")
        menu.addSeparator()
        why = add("why", tr("Why panel"), self._follow_why, "Ctrl+I")
        why.setCheckable(True)
        why.setChecked(True)
        title = tr("Sort by this column")
        add("sort", title, lambda: self._workspace.sort_by_current(), "Ctrl+Shift+R")
        add("problem", tr("Next problem"), lambda: self._workspace.problems.follow_next(), "F8")
        menu.addSeparator()
        themes = {"": tr("Follow the system"), "light": tr("Light"), "dark": tr("Dark")}
        self._setting(menu.addMenu(tr("Theme")), "theme", themes, self.theme_chosen.emit)
        languages = {"": tr("Follow the system"), **LANGUAGES}
        language_menu = menu.addMenu(tr("Language"))
        self._setting(language_menu, "language", languages, self.language_chosen.emit)

    def _follow_why(self) -> None:
        self._workspace.show_why(self.actions["why"].isChecked())

    def _setting(
        self, menu: QMenu, key: str, options: dict[str, str], chosen: Callable[[str], object]
    ) -> None:
        """Fill a menu with a setting's options, of which the stored one is ticked."""
        group = QActionGroup(menu)
        for value, text in options.items():
            action = self._add(menu, f"{key}-{value}", text, partial(chosen, value), always=True)
            action.setCheckable(True)
            action.setChecked(value == settings.text(key))
            group.addAction(action)

    def _help(self, menu: QMenu, commands: Help) -> None:
        add = partial(self._add, menu, always=True)
        add("manual", tr("Manual"), commands.show_manual, "F1")
        if sys.platform != "darwin":
            add("install", tr("Add Cutline to the applications menu"), commands.install)
            add("uninstall", tr("Remove Cutline from the applications menu"), commands.uninstall)
        add("about", tr("About Cutline"), commands.show_about)

    def _equip_workspace(self) -> None:
        for page, names in _IN_TABLES.items():
            self._workspace.offer_in_table(page, [self.actions[name] for name in names])
        if not self.actions["why"].isChecked():  # it was unticked before the last work was closed
            self._follow_why()

    def follow(self) -> None:
        """Enable and name the actions as the session stands."""
        project = self._session.project
        for action in self._need_work:
            action.setEnabled(project is not None)
        if project:
            self.actions["reload"].setEnabled(bool(project.sources))
            can_match = bool(project.rules.key) and len(project.tables) > 1
            self.actions["partners"].setEnabled(can_match)
            self.actions["lookups"].setEnabled(bool(project.lookup_tables))
        stack = self._session.undo_stack
        undo = tr("Undo: {step}", step=stack.undoText()) if stack.canUndo() else tr("Undo")
        redo = tr("Redo: {step}", step=stack.redoText()) if stack.canRedo() else tr("Redo")
        self._name_step("undo", undo, stack.canUndo())
        self._name_step("redo", redo, stack.canRedo())

    def _name_step(self, name: str, text: str, is_possible: bool) -> None:
        action = self.actions[name]
        action.setEnabled(is_possible)
        action.setText(literal(text))
        action.setToolTip(tip(text))
