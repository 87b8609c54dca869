"""The bands that head each group of rows in a table."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QTableView

from gui.widgets.cell_text import LEFT, PAD, draw_text
from gui.widgets.theme import colour

_LOWEST_ROW = 12
"""No row is lower, which bounds how many are in view."""


class Headings:
    """A heading is no row of the model: its group's first row is made higher, to hold both."""

    def __init__(self, table: QTableView) -> None:
        self._table = table
        self._height = table.fontMetrics().height() + 14
        self.texts: dict[int, str] = {}
        """By the first row of each group."""

    def room_above(self, row: int) -> int:
        return self._height if row in self.texts else 0

    def show(self, texts: dict[int, str]) -> None:
        changed_rows = self.texts.keys() | texts.keys()
        self.texts = texts
        usual_height = self._table.verticalHeader().defaultSectionSize()
        for row in changed_rows:
            self._table.setRowHeight(row, usual_height + self.room_above(row))

    def paint(self, painter: QPainter) -> None:
        table = self._table
        font = table.font()
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(colour("accent"))
        first = max(0, table.rowAt(0))
        in_view = range(first, first + table.height() // _LOWEST_ROW)
        for row in self.texts.keys() & in_view:
            area = QRect(0, table.rowViewportPosition(row), table.width(), self._height)
            painter.fillRect(area, colour("info_back"))
            draw_text(painter, area.adjusted(PAD, 0, 0, 0), LEFT, self.texts[row])
