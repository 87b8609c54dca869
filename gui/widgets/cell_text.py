"""Draws one line of text in a table's cell or header."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter

PAD = 10
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
LONGEST_DRAWN = 2_000
"""Characters. No cell is so wide, and measuring more of them is slow."""
_ELIDE = Qt.TextElideMode.ElideRight


def draw_text(painter: QPainter, rect: QRect, align: Qt.AlignmentFlag, text: str) -> None:
    line = text[:LONGEST_DRAWN].replace("\n", " ")
    shown = painter.fontMetrics().elidedText(line, _ELIDE, rect.width())
    painter.drawText(rect, align, shown)
