"""The Publish dialog's lists of columns and standings, each with a tick."""

from collections.abc import Collection

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from core.base.messages import tr
from core.export.choosing.care import Care
from core.export.choosing.ticks import Item, Ticks
from gui.widgets.basic import tip

_CHECKED = Qt.CheckState.Checked
_UNCHECKED = Qt.CheckState.Unchecked


def _title(item: Item, ticks: Ticks, is_only_mentioned: bool) -> str:
    """With the reason why it needs a tick, where that is not plain."""
    if item.care is Care.BARRED:
        return tr("{name} (would tell who someone is)", name=item.title)
    if item.care is Care.PRIVATE:
        return tr("{name} (private)", name=item.title)
    if ticks.is_hidden(item) and not ticks.is_ticked(item):
        return tr("{name} (hidden by you)", name=item.title)
    if is_only_mentioned:
        return tr("{name} (only in rules and appeals)", name=item.title)
    return item.title


class TickList(QListWidget):
    """A list with ticks. It only reports a click, and its owner then shows the items anew."""

    ticked = Signal(object, bool)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.listed: list[Item] = []
        self.itemChanged.connect(self._report)

    def _report(self, entry: QListWidgetItem) -> None:
        self.ticked.emit(self.listed[self.row(entry)], entry.checkState() == _CHECKED)

    def show_items(self, items: list[Item], ticks: Ticks, mentioned: Collection[Item] = ()) -> None:
        """Those that are only `mentioned` come last, and say so."""
        first_mentioned = len(items)
        items = [*items, *mentioned]
        self.blockSignals(True)
        if [item.title for item in items] != [item.title for item in self.listed]:
            self.clear()
            self.addItems([item.title for item in items])
        self.listed = items
        for number, item in enumerate(items):
            entry = self.item(number)
            entry.setText(_title(item, ticks, number >= first_mentioned))
            entry.setToolTip(tip(entry.text()))
            entry.setCheckState(_CHECKED if ticks.is_ticked(item) else _UNCHECKED)
            flags = entry.flags() | Qt.ItemFlag.ItemIsEnabled
            if item.care is Care.BARRED:
                flags &= ~Qt.ItemFlag.ItemIsEnabled
            entry.setFlags(flags)
        self.blockSignals(False)
