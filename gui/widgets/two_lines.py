"""Draws an entry of a list as a title, with a softer line below it."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from gui.widgets.theme import colour

SECOND_LINE = Qt.ItemDataRole.AccessibleDescriptionRole
_MARGIN_ACROSS = 8
_MARGIN_DOWN = 4

Index = QModelIndex | QPersistentModelIndex


class TwoLines(QStyledItemDelegate):
    """The second line is the entry's `SECOND_LINE`, which a screen reader gives too."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, 2 * (option.fontMetrics.height() + _MARGIN_DOWN))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        style = option.widget.style()
        style.drawControl(QStyle.ControlElement.CE_ItemViewItem, option, painter, option.widget)
        box = option.rect.adjusted(_MARGIN_ACROSS, _MARGIN_DOWN, -_MARGIN_ACROSS, -_MARGIN_DOWN)
        lines = (
            (index.data(), Qt.AlignmentFlag.AlignTop, "text"),
            (index.data(SECOND_LINE), Qt.AlignmentFlag.AlignBottom, "soft"),
        )
        is_selected = option.state & QStyle.StateFlag.State_Selected
        painter.save()
        for text, alignment, tone in lines:
            painter.setPen(
                option.palette.highlightedText().color() if is_selected else colour(tone)
            )
            fitting = option.fontMetrics.elidedText(text, Qt.TextElideMode.ElideMiddle, box.width())
            painter.drawText(box, alignment, fitting)
        painter.restore()
