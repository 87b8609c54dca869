"""The log of edits."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from core.base.messages import tr
from core.project.log import ACTIONS
from core.project.model import LogEntry
from gui.widgets.basic import tip
from gui.widgets.dialog import Dialog
from gui.widgets.paged_model import DataRole, Index, PagedModel
from gui.widgets.table import TableView


class LogModel(PagedModel):
    """Newest first."""

    def __init__(self, parent: QObject, log: Sequence[LogEntry]) -> None:
        super().__init__(parent)
        self._log = log
        self._titles = [
            tr("Time"),
            tr("Change"),
            tr("Concerning"),
            tr("Column"),
            tr("Before"),
            tr("After"),
            tr("Reason"),
        ]
        self.resize(len(log), len(self._titles))

    def data(self, index: Index, role: int = DataRole.DisplayRole) -> Any:
        if not index.isValid() or role not in (DataRole.DisplayRole, DataRole.ToolTipRole):
            return None
        entry = self._log[-1 - index.row()]
        action = ACTIONS[entry.action].local() if entry.action in ACTIONS else entry.action
        time = entry.time[:19].replace("T", " ")  # to the second
        texts = (time, action, entry.subject, entry.column, entry.old, entry.new, entry.reason)
        text = texts[index.column()]
        return text if role == DataRole.DisplayRole else tip(text)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = DataRole.DisplayRole
    ) -> Any:
        is_title = orientation == Qt.Orientation.Horizontal and role == DataRole.DisplayRole
        return self._titles[section] if is_title else None


class LogDialog(Dialog):
    """Lists the edits in force."""

    def __init__(self, parent: QWidget, log: Sequence[LogEntry]) -> None:
        super().__init__(parent, tr("Log of edits"))
        self.table = TableView(LogModel(self, log), tr("Log of edits"))
        self.table.placeholder = tr("Nothing has been changed yet.")
        self.table.header.setStretchLastSection(True)
        for section in range(self.table.model().columnCount() - 1):
            self.table.setColumnWidth(section, self.table.needed_width(section, 170))
        self.lay_out(1100, 460, self.table)
