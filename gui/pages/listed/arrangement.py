"""Which columns a table hides, moves or filters by. It changes no result and no export."""

from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from core.base.messages import tr
from core.base.roles import ColumnKey
from core.tables import views
from core.tables.listing import ListedColumn
from gui.widgets.basic import button, label, row
from gui.widgets.dialog import Dialog

_CHECKED, _UNCHECKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


@dataclass
class Arrangement:
    """One table's, for one standing."""

    hidden: set[ColumnKey] = field(default_factory=set)
    order: list[ColumnKey] = field(default_factory=list)
    filters: dict[ColumnKey, list[str]] = field(default_factory=dict)
    """The texts that are kept."""

    def shown(self, columns: list[ListedColumn]) -> list[ListedColumn]:
        """A column that was not there when they were moved goes last."""
        places = {key: at for at, key in enumerate(self.order)}
        kept = [column for column in columns if column.key not in self.hidden] or columns
        return sorted(kept, key=lambda column: places.get(column.key, len(places)))


class FilterDialog(Dialog):
    """A tick for each value of a column."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        kept: list[str] | None,
        chosen: Callable[[list[str] | None], object],
        values: list[str],
    ) -> None:
        super().__init__(parent, title, tr("Filter"))
        self._values, self._chosen = values, chosen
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
        for at, value in enumerate(self._values):
            self.list.item(at).setCheckState(_CHECKED if is_wanted(value) else _UNCHECKED)

    def _tick_matches(self, text: str) -> None:
        self._tick(lambda value: text.casefold() in value.casefold())
        for at in range(self.list.count()):
            self.list.setRowHidden(at, self.list.item(at).checkState() != _CHECKED)

    def accept(self) -> None:
        pairs = enumerate(self._values)
        kept = [value for at, value in pairs if self.list.item(at).checkState() == _CHECKED]
        self._chosen(None if kept == self._values else kept)
        super().accept()
