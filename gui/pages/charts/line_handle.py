"""The grip by which a line on the chart is dragged, or moved with the keys."""

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QPen, QPolygon
from PySide6.QtWidgets import QWidget

from gui.widgets.theme import colour

_PAGE = 5
"""The scores that Page Up and Page Down move a line by."""
_SHIFTS = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Down: -1,
    Qt.Key.Key_PageDown: -_PAGE,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: 1,
    Qt.Key.Key_PageUp: _PAGE,
}


class LineHandle(QWidget):
    """It takes the keys. The mouse is left to the chart, so that the line itself can be dragged."""

    shifted = Signal(int, int)
    """Its band's number, and how many scores the line is to go to the right."""
    released = Signal()
    """No key is held any more."""
    abandoned = Signal()

    def __init__(self, parent: QWidget, band: int) -> None:
        super().__init__(parent)
        self.band = band
        self._is_key_held = False
        self.setFixedSize(30, 24)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        has_focus = self.hasFocus()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colour("text" if has_focus else "fault"), 3 if has_focus else 1.5))
            painter.setBrush(colour("accent" if has_focus else "base"))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(2, 2, -2, -2), 6, 6)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour("on_accent" if has_focus else "fault"))
            centre = QPoint(self.width() // 2, self.height() // 2)
            for side in (-1, 1):
                corners = [QPoint(2 * side, -5), QPoint(2 * side, 5), QPoint(9 * side, 0)]
                painter.drawPolygon(QPolygon([centre + corner for corner in corners]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _SHIFTS:
            self._is_key_held = True
            self.shifted.emit(self.band, _SHIFTS[key])
        elif key == Qt.Key.Key_Escape:
            self.abandoned.emit()
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        """A key that is held repeats, and all that it does is one move."""
        if self._is_key_held and not event.isAutoRepeat():
            self._is_key_held = False
            self.released.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """The release of the key or the button might never be heard of."""
        self.abandoned.emit()
        super().focusOutEvent(event)
