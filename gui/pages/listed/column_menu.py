"""What a column's header offers."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from core.base.messages import excerpt, tr
from core.base.purposes import MEANINGS, Purpose
from core.base.roles import Role
from core.frames.frame import Frame
from core.jobs.following_names import rename_column
from core.jobs.guessed_rules import set_purpose
from core.project.model import Project
from core.tables.listing import ListedColumn
from gui.state.session import Session
from gui.widgets.dialog import ask_text
from gui.widgets.menus import add_item, add_tick


class ColumnMenu(QMenu):
    """The menu of one listed column."""

    told = Signal(str)
    """A sentence on what an edit did besides what was asked."""

    def __init__(
        self, parent: QWidget, session: Session, frame: Frame, column: ListedColumn
    ) -> None:
        from gui.pages.listed.job_items import JobItems  # the jobs load with the first menu

        super().__init__(parent)
        assert session.result
        self._parent = parent
        self._session = session
        self._frame = frame
        self._name = column.name
        self.aboutToHide.connect(self.deleteLater)
        is_still_there = session.to_store().rules.standing(frame.name)  # the table may lag an undo
        if is_still_there and column.role in (Role.CELL, Role.SCORE):
            self._job_items = JobItems(parent, session, frame, column)
            self._job_items.add_to(self)
        if column.role is Role.CELL and frame.name == session.result.roster.name:
            self.addSeparator()
            self._offer_purposes(self.addMenu(tr("This column holds")))
            add_item(self, tr("Rename…"), self._ask_name)
            if gained := session.result.roster.gained.get(column.name):
                show = partial(self._show_lookup_table, gained.table.title)
                add_item(self, tr("Edit the look-up table…"), show)
            else:
                add_item(self, tr("Remove column"), self._remove)

    def _show_lookup_table(self, title: str) -> None:
        from gui.commands.lookups.dialog import show_table

        show_table(self._parent, self._session, title)

    def _offer_purposes(self, menu: QMenu) -> None:
        guess = self._frame.guesses[self._name]
        for purpose, meaning in MEANINGS.items():
            choose = partial(self._set_purpose, purpose)
            action = add_tick(menu, meaning.local(), purpose is guess.purpose, choose)
            action.setEnabled(self._frame.can_have(self._name, purpose))
        if not all(action.isEnabled() for action in menu.actions()):
            note = menu.addAction(tr("The rules use it in a way that excludes the rest."))
            note.setEnabled(False)
        if guess.is_corrected:
            menu.addSeparator()
            add_item(menu, tr("Let Cutline guess"), partial(self._set_purpose, None))

    def _set_purpose(self, purpose: Purpose | None) -> None:
        edit = partial(set_purpose, name=self._name, purpose=purpose)
        self._session.apply(tr("Say what {column} holds", column=self._name), edit)

    def _ask_name(self) -> None:
        session = self._session
        name = self._name

        def rename(new: str) -> None:
            edit = partial(rename_column, name=name, new=new)
            session.apply(tr("Rename column"), edit)

        ask_text(self._parent, tr("Rename column"), tr("The column's name:"), name, rename)

    def _remove(self) -> None:
        from core.jobs.removing import remove_column

        is_out_of_rules = False

        def remove(project: Project) -> Project:
            nonlocal is_out_of_rules
            project, is_out_of_rules = remove_column(project, self._name)
            return project

        self._session.apply(tr("Remove column"), remove)
        if is_out_of_rules:
            text = tr(
                "“{name}” is removed, and the rules no longer use it. Undo brings it back.",
                name=excerpt(self._name),
            )
            self.told.emit(text)
