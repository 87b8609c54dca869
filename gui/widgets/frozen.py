"""Keeps some columns in view while a table is scrolled sideways."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QItemSelectionModel, QRect, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem, QWidget

from gui.widgets.theme import colour

if TYPE_CHECKING:
    from gui.widgets.table import TableView


class FrozenColumns(QWidget):
    """A picture of those columns over the table's left edge. It is cheaper than a second view."""

    def __init__(self, table: "TableView") -> None:
        super().__init__(table)
        self._table = table
        self.wanted: list[int] = []
        self.shown: list[int] = []
        self.hide()

    def place(self) -> None:
        """A column is frozen once it would slip under those before it."""
        table, width, view = self._table, 0, self._table.viewport().geometry()
        self.shown = []
        for at in self.wanted:
            is_under = table.columnViewportPosition(at) < width
            if is_under and width + table.columnWidth(at) < view.width() / 2:
                self.shown.append(at)
                width += table.columnWidth(at)
        self.setGeometry(view.left(), 0, width, view.bottom() + 1)
        self.setVisible(bool(self.shown))
        self.raise_()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        table, top, left = self._table, self._table.viewport().y(), 0
        first, last = table.rowAt(0), table.rowAt(table.viewport().height())
        rows = range(max(first, 0), table.model().rowCount() if last < 0 else last + 1)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour("base"))
            for at in self.shown:
                width = table.columnWidth(at)
                for row in rows:
                    index, option = table.model().index(row, at), QStyleOptionViewItem()
                    y = top + table.rowViewportPosition(row)
                    option.font, option.rect = (
                        table.font(),
                        QRect(left, y, width, table.rowHeight(row)),
                    )
                    if table.selectionModel().isSelected(index):
                        option.state = QStyle.StateFlag.State_Selected
                    table.itemDelegate().paint(painter, option, index)
                table.header.paintSection(painter, QRect(left, 0, width, top), at)
                left += width
            painter.translate(0, top)
            table.paint_headings(painter)
            painter.fillRect(left - 1, -top, 1, self.height(), colour("line"))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click selects the cell, and leaves the scroll as it is."""
        table, point = self._table, event.position().toPoint()
        row, x = table.rowAt(point.y() - table.viewport().y()), point.x()
        for at in self.shown if row >= 0 and event.button() == Qt.MouseButton.LeftButton else ():
            if (x := x - table.columnWidth(at)) < 0:
                table.setAutoScroll(False)
                flag = QItemSelectionModel.SelectionFlag.ClearAndSelect
                table.selectionModel().setCurrentIndex(table.model().index(row, at), flag)
                table.setAutoScroll(True)
                table.setFocus()
                return
