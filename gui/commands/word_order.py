"""Has the user put a column's words in order, such as its grades."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QAbstractItemView, QListWidget, QWidget

from core.base.messages import tr
from gui.widgets.basic import button, column, label, move_current, row
from gui.widgets.dialog import Dialog


class WordOrderDialog(Dialog):
    """Gives the words back, best first."""

    def __init__(
        self, parent: QWidget, words: Sequence[str], ordered: Callable[[list[str]], object]
    ) -> None:
        super().__init__(parent, tr("Put the grades in order"), tr("Rank by this order"))
        self._ordered = ordered
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Grades, best first"))
        self.list.setDragDropMode(QAbstractItemView.DragDropMode.InternalMove)
        self.list.addItems(list(words))
        self.list.setCurrentRow(0)
        up = button(tr("Move up"), partial(move_current, self.list, -1), picture="up")
        down = button(tr("Move down"), partial(move_current, self.list, 1), picture="down")
        intro = label(tr("Drag the best to the top, and the worst to the bottom."), wraps=True)
        self.lay_out(420, 380, intro, row(self.list, column(up, down, None)))

    def accept(self) -> None:
        words = [self.list.item(number).text() for number in range(self.list.count())]
        super().accept()
        self._ordered(words)
