"""Two small charts, drawn directly. Floats here only place things on screen."""

from collections.abc import Sequence
from fractions import Fraction

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from gui.widgets.theme import colour

_MIDDLE = Qt.AlignmentFlag.AlignVCenter


class BarChart(QWidget):
    """A bar for each label, with its count."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMinimumWidth(210)
        self.bars: Sequence[tuple[str, int]] = ()

    def show_bars(self, bars: Sequence[tuple[str, int]]) -> None:
        self.bars = bars
        self.setAccessibleDescription(", ".join(f"{text}: {count}" for text, count in bars))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.bars:
            return
        metrics, most = self.fontMetrics(), max(1, *(count for _, count in self.bars))
        left = 16 + max(metrics.horizontalAdvance(text) for text, _ in self.bars)
        room = self.width() - left - metrics.horizontalAdvance(str(most)) - 16
        step = min(metrics.height() + 12, self.height() / len(self.bars))
        with QPainter(self) as painter:
            for at, (text, count) in enumerate(self.bars):
                top, width = at * step, room * count / most
                tone = "line" if at == len(self.bars) - 1 else "bar"
                painter.fillRect(QRectF(left, top + 3, width, step - 6), colour(tone))
                painter.drawText(QRectF(8, top, left, step), _MIDDLE, text)
                painter.drawText(QRectF(left + width + 6, top, 200, step), _MIDDLE, str(count))


class BoxChart(QWidget):
    """A box for each label: the middle half of its values, their median, and their range."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFixedHeight(120)
        self.boxes: Sequence[tuple[str, Sequence[Fraction]]] = ()

    def show_boxes(self, boxes: Sequence[tuple[str, Sequence[Fraction]]]) -> None:
        self.boxes = boxes
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (values := [float(value) for _, box in self.boxes for value in box]):
            return
        least, most, line = min(values), max(values), self.fontMetrics().height()
        left, floor = 52, self.height() - line - 6
        step = (self.width() - left) / len(self.boxes)

        def level(value: float | Fraction) -> float:
            return floor - (float(value) - least) / (most - least or 1) * (floor - line / 2)

        with QPainter(self) as painter:
            for value in (least, most):
                painter.setPen(colour("line"))
                painter.drawLine(QLineF(left, level(value), self.width(), level(value)))
                painter.setPen(colour("soft"))
                area = QRectF(0, level(value) - line / 2, left - 6, line)
                painter.drawText(area, _MIDDLE | Qt.AlignmentFlag.AlignRight, f"{value:.4g}")
            for at, (text, box) in enumerate(self.boxes):
                middle, half = left + (at + 0.5) * step, min(26, step / 3)
                painter.setPen(colour("soft"))
                shown = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(step))
                painter.drawText(
                    QRectF(middle - step / 2, floor + 4, step, line),
                    Qt.AlignmentFlag.AlignHCenter,
                    shown,
                )
                if box:
                    low, first, median, third, high = map(level, box)
                    painter.drawLine(QLineF(middle, low, middle, high))
                    painter.fillRect(
                        QRectF(middle - half, third, 2 * half, first - third), colour("bar")
                    )
                    painter.setPen(QPen(colour("text"), 2))
                    painter.drawLine(QLineF(middle - half, median, middle + half, median))
