"""Asks which bands, teams, groups or people a publication is for."""

from collections.abc import Callable

import polars as pl
from PySide6.QtCore import QAbstractListModel, QObject, Qt, Signal
from PySide6.QtWidgets import QLineEdit, QListView, QWidget

from core.base import arrays
from core.base.messages import tr
from core.base.names import fold
from core.export.choosing.pick_choices import Tickable
from core.values.text import folded
from gui.widgets.basic import button, label, row
from gui.widgets.dialog import Dialog
from gui.widgets.paged_model import ROOT, DataRole, Index

_MOST_WITHOUT_SEARCH = 12
"""A list of more lines than this has to be scrolled, and so gets a search."""


class _Lines(QAbstractListModel):
    """The lines that a search leaves. A tick stays while its line is out of sight."""

    ticks_changed = Signal()

    def __init__(self, parent: QObject, tickable: Tickable) -> None:
        super().__init__(parent)
        self._texts = tickable.texts
        self._searched = folded(tickable.texts)
        self._shown = arrays.indices(len(tickable.texts))
        self.ticked = tickable.ticked.clone()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._shown)

    def data(self, index: Index, role: int = DataRole.DisplayRole) -> object:
        if role == DataRole.DisplayRole:
            return self._texts[self._shown[index.row()]]
        if role == DataRole.CheckStateRole:
            is_ticked = self.ticked[self._shown[index.row()]]
            return Qt.CheckState.Checked if is_ticked else Qt.CheckState.Unchecked
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsUserCheckable

    def setData(self, index: Index, value: object, role: int = DataRole.EditRole) -> bool:
        self._tick(self._shown.slice(index.row(), 1), Qt.CheckState(value) == Qt.CheckState.Checked)
        return True

    def tick_shown(self, is_ticked: bool) -> None:
        self._tick(self._shown, is_ticked)

    def _tick(self, lines: pl.Series, is_ticked: bool) -> None:
        if len(lines):
            self.ticked = self.ticked.scatter(lines, is_ticked)
            self.dataChanged.emit(self.index(0), self.index(len(self._shown) - 1))
            self.ticks_changed.emit()

    def search(self, query: str) -> None:
        matches = arrays.flags(True, len(self._texts))
        for word in fold(query).split():
            matches &= self._searched.str.contains(word, literal=True)
        self.beginResetModel()
        self._shown = matches.arg_true()
        self.endResetModel()


class PickDialog(Dialog):
    """A tick for each line. `chosen` gets the keys of those that are ticked."""

    def __init__(
        self, parent: QWidget, title: str, tickable: Tickable, chosen: Callable[[pl.Series], object]
    ) -> None:
        super().__init__(parent, title, tr("Choose"))
        self._keys = tickable.keys
        self._chosen = chosen
        self.lines = _Lines(self, tickable)
        self.list = QListView(uniformItemSizes=True)
        self.list.setAccessibleName(title)
        self.list.setModel(self.lines)
        self.search = QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search"))
        self.search.textChanged.connect(self.lines.search)
        self.count = label(tone="soft")
        self.lines.ticks_changed.connect(self._show_count)
        ticks = row(
            button(tr("Tick all"), lambda: self.lines.tick_shown(True)),
            button(tr("Tick none"), lambda: self.lines.tick_shown(False)),
            None,
        )
        is_long = len(self._keys) > _MOST_WITHOUT_SEARCH
        self.lay_out(380, 480 if is_long else 340, self.search, ticks, self.list, self.count)
        self.search.setVisible(is_long)
        self._show_count()

    def _show_count(self) -> None:
        count = int(self.lines.ticked.sum())
        self.count.setText(tr("Ticked: {count}", count=count))
        self.ok.setEnabled(count > 0)

    def accept(self) -> None:
        self._chosen(self._keys.filter(self.lines.ticked))
        super().accept()
