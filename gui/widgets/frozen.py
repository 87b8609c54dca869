"""Keeps some columns in view while a table is scrolled sideways."""

from PySide6.QtCore import QItemSelectionModel, QRect, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem, QTableView, QWidget

from gui.widgets.header import HeaderView
from gui.widgets.headings import Headings
from gui.widgets.theme import colour


class FrozenColumns(QWidget):
    """A picture of those columns over the table's left edge. It is cheaper than a second view."""

    def __init__(self, table: QTableView, header: HeaderView, headings: Headings) -> None:
        super().__init__(table)
        self._table = table
        self._header = header
        self._headings = headings
        self.wanted: list[int] = []
        self.shown: list[int] = []
        self.hide()

    def place(self) -> None:
        """Freeze each column that would slip under those before it, up to half of the view."""
        table = self._table
        view = table.viewport().geometry()
        width = 0
        self.shown = []
        for section in self.wanted:
            is_under = table.columnViewportPosition(section) < width
            if is_under and width + table.columnWidth(section) < view.width() / 2:
                self.shown.append(section)
                width += table.columnWidth(section)
        self.setGeometry(view.left(), 0, width, view.bottom() + 1)
        self.setVisible(bool(self.shown))
        self.raise_()
        self.update()

    def _header_height(self) -> int:
        return self._table.viewport().y()

    def _areas(self) -> dict[int, QRect]:
        """Where each frozen column is, from the top of its header down."""
        areas = {}
        left = 0
        for section in self.shown:
            width = self._table.columnWidth(section)
            areas[section] = QRect(left, 0, width, self.height())
            left += width
        return areas

    def _rows_in_view(self) -> range:
        table = self._table
        first = max(0, table.rowAt(0))
        last = table.rowAt(table.viewport().height())
        if last < 0:  # the rows end above the bottom
            return range(first, table.model().rowCount())
        return range(first, last + 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        top = self._header_height()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour("base"))
            for section, area in self._areas().items():
                self._paint_cells(painter, section, area)
                self._header.paintSection(painter, QRect(area.x(), 0, area.width(), top), section)
            painter.translate(0, top)
            self._headings.paint(painter)
            painter.fillRect(self.width() - 1, -top, 1, self.height(), colour("line"))

    def _paint_cells(self, painter: QPainter, section: int, area: QRect) -> None:
        table = self._table
        top = self._header_height()
        for row in self._rows_in_view():
            index = table.model().index(row, section)
            option = QStyleOptionViewItem()
            option.font = table.font()
            y = top + table.rowViewportPosition(row)
            option.rect = QRect(area.x(), y, area.width(), table.rowHeight(row))
            if table.selectionModel().isSelected(index):
                option.state = QStyle.StateFlag.State_Selected
            table.itemDelegate().paint(painter, option, index)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Do what the same press on the column itself would."""
        point = event.position().toPoint()
        for section, area in self._areas().items():
            if not area.contains(point):
                continue
            if point.y() < self._header_height():
                self._press_header(event, section, area)
            elif event.button() == Qt.MouseButton.LeftButton:
                self._select(self._table.rowAt(point.y() - self._header_height()), section)

    def _press_header(self, event: QMouseEvent, section: int, area: QRect) -> None:
        if self._header.is_for_menu(event, area):
            self._header.ask_menu(section, area)
        elif event.button() == Qt.MouseButton.LeftButton and self._header.sectionsClickable():
            self._header.sectionClicked.emit(section)

    def _select(self, row: int, section: int) -> None:
        """Select a cell, and leave the scroll as it is."""
        if row < 0:  # below the last
            return
        table = self._table
        table.setAutoScroll(False)
        flag = QItemSelectionModel.SelectionFlag.ClearAndSelect
        table.selectionModel().setCurrentIndex(table.model().index(row, section), flag)
        table.setAutoScroll(True)
        table.setFocus()
