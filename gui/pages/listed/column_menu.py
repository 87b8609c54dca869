"""What a column's header offers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from core.base.messages import tr
from core.base.roles import Role
from core.project import column_edits
from core.tables.listing import ListedColumn
from gui.state.session import Session
from gui.widgets.dialog import ask_text


class ColumnMenu(QMenu):
    """The menu of one listed column."""

    def __init__(self, parent: QWidget, session: Session, column: ListedColumn) -> None:
        super().__init__(parent)
        self._parent, self._session, self._column = parent, session, column
        self.aboutToHide.connect(self.deleteLater)
        if column.role is Role.CELL:
            self.offer(tr("Rename…"), self._ask_name)
            self.offer(tr("Remove column"), self._remove)

    def offer(self, text: str, act: Callable[[], object]) -> None:
        self.addAction(text).triggered.connect(lambda: act())

    def _ask_name(self) -> None:
        session, name = self._session, self._column.name

        def rename(new: str) -> None:
            edit = partial(column_edits.rename_column, name=name, new=new)
            session.apply(tr("Rename column"), edit)

        ask_text(self._parent, tr("Rename column"), tr("The column's name:"), name, rename)

    def _remove(self) -> None:
        edit = partial(column_edits.remove_column, name=self._column.name)
        self._session.apply(tr("Remove column"), edit)
