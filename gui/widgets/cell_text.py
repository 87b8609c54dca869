"""Draws one line of text in a table's cell or header."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter

PAD = 10
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_ELIDE = Qt.TextElideMode.ElideRight


def draw_text(painter: QPainter, rect: QRect, align: Qt.AlignmentFlag, text: str) -> None:
    shown = painter.fontMetrics().elidedText(text[:2_000].replace("\n", " "), _ELIDE, rect.width())
    painter.drawText(rect, align, shown)
