"""Draws a table's cells, with the marks of their `Look`."""

import re

from PySide6.QtCore import QObject, QPoint, QRect, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPen, QPolygon
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget
from wcwidth import wcswidth

from gui.widgets.cell_text import LEFT, LONGEST_DRAWN, PAD, draw_text
from gui.widgets.headings import Headings
from gui.widgets.look import LOOK, Look
from gui.widgets.paged_model import DataRole, Index, PagedModel
from gui.widgets.theme import colour


def _background(look: Look, row: int, state: QStyle.StateFlag) -> str:
    if state & QStyle.StateFlag.State_Selected:
        return "selection"
    if look.is_faulty:
        return "fault_back"
    return "stripe" if row % 2 else "base"


def _font(look: Look, usual: QFont) -> QFont:
    font = QFont(usual)
    font.setBold(look.is_bold or look.broke_tie)
    font.setUnderline(look.broke_tie)
    font.setStrikeOut(look.is_struck)
    return font


def _draw_move(painter: QPainter, rect: QRect, moved: int) -> None:
    if moved > 0:
        painter.setPen(colour("good"))
        painter.drawText(rect, LEFT, f"▲{moved}")
    else:
        painter.setPen(colour("fault"))
        painter.drawText(rect, LEFT, f"▼{-moved}")


def _draw_in_columns(painter: QPainter, rect: QRect, text: str) -> None:
    """Start each word where a terminal would: a font borrowed for Korean has other widths."""
    step = QFontMetricsF(painter.font()).horizontalAdvance(" ")
    for word in re.finditer(r"\S+", text[:LONGEST_DRAWN]):
        left = round(step * max(wcswidth(text[: word.start()]), word.start()))
        painter.drawText(rect.adjusted(left, 0, 0, 0), LEFT, word[0])


def _draw_edges(painter: QPainter, rect: QRect, look: Look, state: QStyle.StateFlag) -> None:
    """A corner for a fault, a line under a team's last seat, and a frame for the focus."""
    if look.is_faulty:
        corner = rect.topLeft()
        painter.setBrush(colour("fault"))
        painter.drawPolygon(QPolygon([corner, corner + QPoint(8, 0), corner + QPoint(0, 8)]))
    if look.is_cut:
        painter.fillRect(rect.adjusted(0, rect.height() - 2, 0, 0), colour("accent"))
    if state & QStyle.StateFlag.State_HasFocus:
        painter.setPen(QPen(colour("accent"), 1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(rect.adjusted(0, 0, -1, -1))


class CellDelegate(QStyledItemDelegate):
    """It calls the model directly, as going through Qt and back takes a third of the painting."""

    def __init__(self, parent: QObject, model: PagedModel, headings: Headings) -> None:
        super().__init__(parent)
        self._model = model
        self._headings = headings

    def _area(self, option: QStyleOptionViewItem, index: Index) -> QRect:
        return option.rect.adjusted(0, self._headings.room_above(index.row()), 0, 0)

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        editor.setGeometry(self._area(option, index))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look = self._model.data(index, LOOK) or Look()
        state = option.state
        rect = self._area(option, index)
        inner = rect.adjusted(PAD, 0, -PAD, 0)
        painter.save()
        painter.fillRect(rect, colour(_background(look, index.row(), state)))
        if look.moved:
            _draw_move(painter, inner, look.moved)
        painter.setFont(_font(look, option.font))
        painter.setPen(colour("fault" if look.is_faulty else look.tone))
        self.draw_value(painter, inner, index, look)
        _draw_edges(painter, rect, look, state)
        painter.restore()

    def draw_value(self, painter: QPainter, rect: QRect, index: Index, look: Look) -> None:
        text = self._model.data(index) or ""
        if look.is_in_columns and not text.isascii():
            _draw_in_columns(painter, rect, text)
            return
        align = self._model.data(index, DataRole.TextAlignmentRole) or LEFT
        padding = self._model.padding(index.row(), index.column())
        padding_width = painter.fontMetrics().horizontalAdvance(padding)
        draw_text(painter, rect.adjusted(0, 0, -padding_width, 0), align, text)
