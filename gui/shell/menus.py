"""The window's actions, with their menus, shortcuts and toolbar."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolBar, QWidget

from core.base.messages import tr
from gui.pages.registry import PAGES
from gui.platform import settings
from gui.platform.language import LANGUAGES
from gui.widgets.basic import button, literal, tip
from gui.widgets.theme import icon

if TYPE_CHECKING:
    from gui.shell.main_window import MainWindow

Key = QKeySequence.StandardKey


class Menus(QObject):
    """Every action of the window, by name."""

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self.actions: dict[str, QAction] = {}
        self._need_work: list[QAction] = []
        bar = window.menuBar()
        self._file(bar.addMenu(tr("&File")))
        self._edit(bar.addMenu(tr("&Edit")))
        self._rules(bar.addMenu(tr("&Rules")))
        self._view(bar.addMenu(tr("&View")))
        help_menu = bar.addMenu(tr("&Help"))
        self._add(help_menu, "manual", tr("Manual"), window.show_manual, "F1", always=True)
        if sys.platform != "darwin":
            self._add(
                help_menu,
                "install",
                tr("Add Cutline to the applications menu"),
                partial(window.integrate, True),
                always=True,
            )
            self._add(
                help_menu,
                "uninstall",
                tr("Remove Cutline from the applications menu"),
                partial(window.integrate, False),
                always=True,
            )
        self._add(help_menu, "about", tr("About Cutline"), window.show_about, always=True)
        self._toolbar()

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
        action = self.actions[name] = menu.addAction(text)
        action.setShortcuts(
            QKeySequence.keyBindings(keys) if isinstance(keys, Key) else [QKeySequence(keys)]
        )
        action.triggered.connect(lambda: act())
        if not always:
            self._need_work.append(action)
        return action

    def _file(self, menu: QMenu) -> None:
        window, add = self._window, partial(self._add, menu)
        opening, saving = window.opening, window.saving
        add("new", tr("New empty roster"), opening.open_empty, "Ctrl+N", always=True)
        add("open", tr("Open…"), opening.ask_open, "Ctrl+O", always=True)
        self.recent = menu.addMenu(tr("Open recent"))
        menu.aboutToShow.connect(self.list_recent)
        add(
            "paste-roster",
            tr("Paste cells as a new roster"),
            opening.paste_roster,
            "Ctrl+Shift+V",
            always=True,
        )
        add("add-files", tr("Add files…"), opening.ask_add, "Ctrl+Shift+O")
        add("reload", tr("Reload from the files…"), window.reloading.reload_all, "F5")
        self.previews = menu.addMenu(tr("Correct how a file was read"))
        menu.aboutToShow.connect(self.list_tables)
        menu.addSeparator()
        add("save", tr("Save project"), saving.save, "Ctrl+S")
        add("save-as", tr("Save project as…"), saving.save_as, "Ctrl+Shift+S")
        menu.addSeparator()
        add("export", tr("Export text…"), saving.export_text, "Ctrl+E")
        add("publish", tr("Publish…"), window.publish, "Ctrl+Shift+E")
        add("print", tr("Print…"), partial(window.publish, to_printer=True), "Ctrl+P")
        menu.addSeparator()
        add("quit", tr("Quit"), window.close, "Ctrl+Q", always=True).setMenuRole(
            QAction.MenuRole.QuitRole
        )

    def list_recent(self) -> None:
        self.recent.clear()
        for name in settings.recent_files():
            action = self.recent.addAction(literal(f"{Path(name).name}  —  {Path(name).parent}"))
            action.triggered.connect(
                lambda _=False, name=name: self._window.opening.open_files([name])
            )
        self.recent.setEnabled(bool(self.recent.actions()))

    def list_tables(self) -> None:
        self.previews.clear()
        project, reimport = self._window.session.project, self._window.reloading.reimport
        for at, table in enumerate(project.tables if project else ()):
            if table.can_be_previewed:
                action = self.previews.addAction(literal(f"{table.title}…"))
                action.triggered.connect(lambda _=False, at=at: reimport(at))
        self.previews.setEnabled(bool(self.previews.actions()))

    def _edit(self, menu: QMenu) -> None:
        window, add = self._window, partial(self._add, menu)
        add("undo", tr("Undo"), window.session.undo, Key.Undo, always=True)
        add("redo", tr("Redo"), window.session.redo, Key.Redo, always=True)
        menu.addSeparator()
        add("copy", tr("Copy"), lambda: window.workspace.copy(), Key.Copy)
        add("paste", tr("Paste"), window.paste, Key.Paste, always=True)
        add(
            "clear",
            tr("Clear cells"),
            lambda: window.workspace.edit(lambda tab: tab.clear_cells()),
            "Del",
        )
        add(
            "fill",
            tr("Fill down"),
            lambda: window.workspace.edit(lambda tab: tab.fill_down()),
            "Ctrl+D",
        )
        add(
            "correct",
            tr("Correct with a reason…"),
            lambda: window.workspace.edit(lambda tab: tab.correct()),
            "Ctrl+R",
        )
        add("search", tr("Search"), lambda: window.workspace.focus_search(), "Ctrl+F")
        menu.addSeparator()
        add("add", tr("Add candidate"), lambda: window.workspace.add_candidate(), "Ctrl+Shift+A")
        add(
            "withdraw",
            tr("Withdraw or reinstate"),
            lambda: window.workspace.edit(lambda tab: tab.withdraw()),
            "Ctrl+Shift+W",
        )
        add(
            "remove",
            tr("Remove candidates…"),
            lambda: window.workspace.edit(lambda tab: tab.remove()),
            "Ctrl+Del",
        )
        add("column", tr("Add column…"), lambda: window.workspace.candidates.add_column())
        add("column-menu", tr("This column…"), lambda: window.workspace.column_menu(), "Alt+Down")
        add("partners", tr("Match candidates…"), window.opening.ask_partners)
        menu.addSeparator()
        add("log", tr("Log of edits"), window.show_log, "Ctrl+L")

    def _rules(self, menu: QMenu) -> None:
        window, add = self._window, partial(self._add, menu)
        add("average", tr("Weighted average…"), lambda: window.workspace.ask_average())
        add("choices", tr("Place by choice…"), lambda: window.workspace.ask_choices())
        add("split", tr("Split into balanced teams…"), lambda: window.workspace.ask_split())
        menu.addSeparator()
        add("gallery", tr("Built-in rules…"), window.opening.show_gallery, "Ctrl+G", always=True)
        add("open-rules", tr("Open rules…"), window.opening.ask_rules, always=True)
        add("save-rules", tr("Save rules…"), window.saving.save_rules)

    def _view(self, menu: QMenu) -> None:
        window, add = self._window, partial(self._add, menu)
        for at, page in enumerate(PAGES, 1):
            add(f"tab-{at}", page.title.local(), partial(window.show_page, page.name), f"Ctrl+{at}")
        menu.addSeparator()
        why: QAction = add(
            "why", tr("Why panel"), lambda: window.workspace.show_why(why.isChecked()), "Ctrl+I"
        )
        why.setCheckable(True)
        why.setChecked(True)
        add(
            "sort",
            tr("Sort by this column"),
            lambda: window.workspace.sort_by_current(),
            "Ctrl+Shift+R",
        )
        add("problem", tr("Next problem"), lambda: window.workspace.problems.follow_next(), "F8")
        menu.addSeparator()
        themes = {"": tr("Follow the system"), "light": tr("Light"), "dark": tr("Dark")}
        self._options(menu.addMenu(tr("Theme")), "theme", themes, window.theme_chosen.emit)
        languages = {"": tr("Follow the system"), **LANGUAGES}
        self._options(
            menu.addMenu(tr("Language")), "language", languages, window.language_chosen.emit
        )

    def _options(
        self, menu: QMenu, key: str, options: dict[str, str], chosen: Callable[[str], object]
    ) -> None:
        group = QActionGroup(menu)
        for value, text in options.items():
            action = self._add(menu, f"{key}-{value}", text, partial(chosen, value), always=True)
            action.setCheckable(True)
            action.setChecked(value == settings.text(key))
            group.addAction(action)

    def _toolbar(self) -> None:
        bar = QToolBar(tr("Toolbar"), movable=False, iconSize=QSize(20, 20))
        bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        bar.toggleViewAction().setVisible(False)
        self._window.addToolBar(bar)
        self.actions["save"].setIconText(tr("Save"))
        for name in ("open", "add-files", "save", "", "undo", "redo", "", "export", "publish"):
            if not name:
                bar.addSeparator()
                continue
            action = self.actions[name]
            action.setIcon(icon(name))
            action.setIconText(action.iconText().rstrip("…"))
            if name in ("undo", "redo"):
                action.setPriority(QAction.Priority.LowPriority)
            bar.addAction(action)
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        bar.addWidget(gap)
        self.rules_button = button("", partial(self._window.show_page, "rules"), picture="rules")
        self.rules_button.setFlat(True)
        self._rules_place = bar.addWidget(self.rules_button)

    def follow(self) -> None:
        """Enable and name the actions as the session stands."""
        session = self._window.session
        project, stack = session.project, session.undo_stack
        for action in self._need_work:
            action.setEnabled(project is not None)
        for name, is_possible, text in (
            (
                "undo",
                stack.canUndo(),
                tr("Undo: {step}", step=stack.undoText()) if stack.canUndo() else tr("Undo"),
            ),
            (
                "redo",
                stack.canRedo(),
                tr("Redo: {step}", step=stack.redoText()) if stack.canRedo() else tr("Redo"),
            ),
        ):
            self.actions[name].setEnabled(is_possible)
            self.actions[name].setText(literal(text))
            self.actions[name].setToolTip(tip(text))
        self._rules_place.setVisible(project is not None)
        if project:
            rules = project.rules
            self.actions["reload"].setEnabled(bool(project.sources))
            self.actions["partners"].setEnabled(bool(rules.key and project.tables[1:]))
            name = rules.origin if rules.is_builtin else rules.title or Path(rules.origin).name
            shown = self.rules_button.fontMetrics().elidedText(
                name, Qt.TextElideMode.ElideRight, 220
            )
            self.rules_button.setText(literal(tr("Rules: {name}", name=shown)))
