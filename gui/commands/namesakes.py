"""Has the user say which rows are about another person of the same name."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from core.base.answers import SetCells, TellApart
from core.base.messages import excerpt, tr
from core.base.names import fold
from gui.widgets.basic import label, row
from gui.widgets.dialog import Dialog
from gui.widgets.inputs import text_edit


class NamesakesDialog(Dialog):
    """Gives back the typing of a new name into the rows that were ticked."""

    def __init__(
        self, parent: QWidget, step: TellApart, chosen: Callable[[SetCells], object]
    ) -> None:
        super().__init__(parent, tr("Tell the namesakes apart"), tr("Tell them apart"))
        self._step = step
        self._chosen = chosen
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Readings"))
        for text in step.rows.values():
            item = QListWidgetItem(text.local(), self.list)
            item.setCheckState(Qt.CheckState.Unchecked)
        self.name = text_edit(tr("Call that person"), step.free_name)
        self.list.itemChanged.connect(self._check)
        self.name.textChanged.connect(self._check)
        self._check()
        lead = tr("Tick the readings that are of the other “{name}”.", name=excerpt(step.name))
        naming = row(label(self.name.accessibleName()), self.name)
        self.lay_out(560, 340, label(lead, wraps=True), self.list, naming)

    def _ticked(self) -> list[int]:
        """The candidates' ids."""
        return [
            candidate
            for position, candidate in enumerate(self._step.rows)
            if self.list.item(position).checkState() is Qt.CheckState.Checked
        ]

    def _check(self) -> None:
        """Each of the two needs a reading, and a name of their own."""
        is_divided = 0 < len(self._ticked()) < self.list.count()
        has_own_name = fold(self.name.text()) not in ("", fold(self._step.name))
        self.ok.setEnabled(is_divided and has_own_name)

    def accept(self) -> None:
        cells = [(candidate, self._step.column) for candidate in self._ticked()]
        typing = SetCells(dict.fromkeys(cells, self.name.text()))
        super().accept()
        self._chosen(typing)
