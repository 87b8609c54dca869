"""Two small charts, drawn directly. Floats here only place things on screen."""

from collections.abc import Sequence
from fractions import Fraction

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from gui.widgets.theme import colour

_MIDDLE = Qt.AlignmentFlag.AlignVCenter
_AXIS_WIDTH = 52
_WIDEST_BOX = 52


class BarChart(QWidget):
    """A bar for each label, with its count. The last bar is grey."""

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
        metrics = self.fontMetrics()
        most = max(1, *(count for _, count in self.bars))
        left = 16 + max(metrics.horizontalAdvance(text) for text, _ in self.bars)
        room = self.width() - left - metrics.horizontalAdvance(str(most)) - 16
        step = min(metrics.height() + 12, self.height() / len(self.bars))
        with QPainter(self) as painter:
            for position, (text, count) in enumerate(self.bars):
                top = position * step
                width = room * count / most
                tone = "line" if position == len(self.bars) - 1 else "bar"
                painter.fillRect(QRectF(left, top + 3, width, step - 6), colour(tone))
                painter.drawText(QRectF(8, top, left, step), _MIDDLE, text)
                painter.drawText(QRectF(left + width + 6, top, 200, step), _MIDDLE, str(count))


def _draw_box(painter: QPainter, middle: float, width: float, levels: Sequence[float]) -> None:
    low, first_quartile, median, third_quartile, high = levels
    left = middle - width / 2
    painter.drawLine(QLineF(middle, low, middle, high))
    box = QRectF(left, third_quartile, width, first_quartile - third_quartile)
    painter.fillRect(box, colour("bar"))
    painter.setPen(QPen(colour("text"), 2))
    painter.drawLine(QLineF(left, median, left + width, median))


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
        values = [float(value) for _, box in self.boxes for value in box]
        if not values:
            return
        least = min(values)
        most = max(values)
        extent = (most - least) or 1
        metrics = self.fontMetrics()
        line = metrics.height()
        floor = self.height() - line - 6
        step = (self.width() - _AXIS_WIDTH) / len(self.boxes)

        def level(value: float | Fraction) -> float:
            return floor - (float(value) - least) / extent * (floor - line / 2)

        with QPainter(self) as painter:
            for value in (least, most):
                self._draw_rule(painter, value, level(value))
            for position, (text, box) in enumerate(self.boxes):
                area = QRectF(_AXIS_WIDTH + position * step, floor + 4, step, line)
                shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(step))
                painter.setPen(colour("soft"))
                painter.drawText(area, Qt.AlignmentFlag.AlignHCenter, shown)
                if box:
                    width = min(_WIDEST_BOX, step * 2 / 3)
                    _draw_box(painter, area.center().x(), width, list(map(level, box)))

    def _draw_rule(self, painter: QPainter, value: float, level: float) -> None:
        line = self.fontMetrics().height()
        painter.setPen(colour("line"))
        painter.drawLine(QLineF(_AXIS_WIDTH, level, self.width(), level))
        painter.setPen(colour("soft"))
        area = QRectF(0, level - line / 2, _AXIS_WIDTH - 6, line)
        painter.drawText(area, _MIDDLE | Qt.AlignmentFlag.AlignRight, f"{value:.4g}")
