"""Asks which values of a column a table is to show."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from core.base.messages import tr
from core.tables import views
from gui.widgets.basic import button, label, row
from gui.widgets.dialog import Dialog

_CHECKED = Qt.CheckState.Checked
_UNCHECKED = Qt.CheckState.Unchecked


class FilterDialog(Dialog):
    """A tick for each value. None, in place of the kept values, stands for no filter."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        kept: list[str] | None,
        chosen: Callable[[list[str] | None], object],
        values: list[str],
    ) -> None:
        super().__init__(parent, title, tr("Filter"))
        self._values = values
        self._chosen = chosen
        self.list = QListWidget()
        self.list.setAccessibleName(title)
        for value in values:
            item = QListWidgetItem(value or f"({tr('blank')})", self.list)
            item.setCheckState(_CHECKED if kept is None or value in kept else _UNCHECKED)
        self.search = QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search"))
        self.search.textChanged.connect(self._tick_matches)
        ticks = row(
            button(tr("Tick all"), lambda: self._tick(lambda _: True)),
            button(tr("Tick none"), lambda: self._tick(lambda _: False)),
            None,
        )
        limit = label(tr("The commonest {count} are listed.", count=views.MOST_VALUES), "soft")
        self.lay_out(340, 420, self.search, ticks, self.list, limit)
        limit.setVisible(len(values) == views.MOST_VALUES)

    def _tick(self, is_wanted: Callable[[str], bool]) -> None:
        for position, value in enumerate(self._values):
            self.list.item(position).setCheckState(_CHECKED if is_wanted(value) else _UNCHECKED)

    def _tick_matches(self, text: str) -> None:
        self._tick(lambda value: text.casefold() in value.casefold())
        for position in range(self.list.count()):
            self.list.setRowHidden(position, not self._is_ticked(position))

    def _is_ticked(self, position: int) -> bool:
        return self.list.item(position).checkState() == _CHECKED

    def accept(self) -> None:
        kept = [value for position, value in enumerate(self._values) if self._is_ticked(position)]
        self._chosen(None if kept == self._values else kept)
        super().accept()
