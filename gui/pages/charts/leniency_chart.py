"""A bar for each reader, to the left for one who marks low. Floats only place things on screen."""

from dataclasses import dataclass
from fractions import Fraction

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from core.base.messages import excerpt, tr
from core.exact.digits import fraction_text
from core.standings.leniency import Reader
from gui.widgets.cell_text import LEFT, RIGHT
from gui.widgets.theme import colour

_GAP = 8
_WIDEST_NAME = 0.3
"""As a share of the chart's width."""


@dataclass(frozen=True)
class Line:
    """A reader or, with no `leniency`, a heading."""

    name: str
    leniency: Fraction | None = None
    figure: str = ""
    shared: str = ""


def _reader_line(reader: Reader, decimals: int) -> Line:
    size = fraction_text(abs(reader.leniency), decimals, decimals)
    sign = "+" if reader.leniency > 0 else "−"
    figure = size if Fraction(size) == 0 else sign + size
    return Line(excerpt(reader.name), reader.leniency, figure, str(reader.shared))


def _lines(sub_panels: list[list[Reader]], decimals: int) -> list[Line]:
    """In each sub-panel, whoever marks lowest comes first."""
    lines = []
    for number, readers in enumerate(sub_panels, 1):
        if len(readers) == 1:
            lines.append(Line(tr("{reader} shares no applicant", reader=excerpt(readers[0].name))))
            continue
        if len(sub_panels) > 1:
            lines.append(Line(tr("Sub-panel {number}", number=number)))
        for reader in sorted(readers, key=lambda reader: reader.leniency):
            lines.append(_reader_line(reader, decimals))
    return lines


class LeniencyChart(QWidget):
    """It is as high as its lines need, and so belongs in a scroll area."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("How harsh each reader is"))
        self.setMinimumWidth(340)
        self.lines: list[Line] = []
        self.sides = ("", "")
        """What those on the left are, and those on the right."""

    @property
    def _step(self) -> int:
        return self.fontMetrics().height() + 10

    def show_readers(
        self, sub_panels: list[list[Reader]], decimals: int, is_descending: bool
    ) -> None:
        self.lines = _lines(sub_panels, decimals)
        if is_descending:
            self.sides = (tr("harsher"), tr("more lenient"))
        else:
            self.sides = (tr("more lenient"), tr("harsher"))
        self.setAccessibleDescription(
            ", ".join(f"{line.name} {line.figure}".strip() for line in self.lines)
        )
        self.setMinimumHeight(self._step * (len(self.lines) + 2))
        self.update()

    def _widest(self, texts: list[str]) -> int:
        return max(map(self.fontMetrics().horizontalAdvance, texts), default=0)

    def _plot(self) -> QRectF:
        """The room between the names and the counts, on the first line."""
        names = [line.name for line in self.lines if line.leniency is not None]
        left = min(self._widest(names), self.width() * _WIDEST_NAME) + 2 * _GAP
        counts = [*tr("Shared readings").split(), *(line.shared for line in self.lines)]
        right = self.width() - self._widest(counts) - 2 * _GAP
        return QRectF(left, 0, right - left, self._step)

    def paintEvent(self, event: QPaintEvent) -> None:
        plot = self._plot()
        longest = max((abs(float(line.leniency or 0)) for line in self.lines), default=0) or 1
        scale = (plot.width() / 2 - _GAP) / longest
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), colour("base"))
            self._draw_titles(painter, plot)
            for number, line in enumerate(self.lines, 2):
                area = plot.translated(0, number * self._step - _GAP)
                if line.leniency is None:
                    self._draw_heading(painter, line, area)
                else:
                    self._draw_reader(painter, line, area, scale * line.leniency)

    def _draw_titles(self, painter: QPainter, plot: QRectF) -> None:
        height = 2 * self._step - _GAP
        middle = plot.center().x()
        left, right = self.sides
        painter.setPen(colour("soft"))
        painter.drawText(QRectF(0, 0, middle - _GAP, height), RIGHT, f"← {left}")
        painter.drawText(QRectF(middle + _GAP, 0, middle, height), LEFT, f"{right} →")
        counts = QRectF(plot.right(), 0, self.width() - plot.right() - _GAP, height)
        painter.drawText(counts, RIGHT | Qt.TextFlag.TextWordWrap, tr("Shared readings"))

    def _draw_heading(self, painter: QPainter, line: Line, area: QRectF) -> None:
        painter.setPen(colour("line"))
        painter.drawLine(QLineF(_GAP, area.top(), self.width() - _GAP, area.top()))
        painter.setPen(colour("soft"))
        painter.drawText(QRectF(_GAP, area.top(), self.width(), area.height()), LEFT, line.name)

    def _draw_reader(self, painter: QPainter, line: Line, area: QRectF, length: float) -> None:
        """The figure stands across the axis from its bar, where there is always room."""
        middle = area.center().x()
        top = area.top()
        height = area.height()
        bar = QRectF(middle, top + 4, length, height - 8).normalized()
        painter.fillRect(bar, colour("bar"))
        painter.setPen(colour("soft"))
        painter.drawLine(QLineF(middle, top, middle, area.bottom()))
        painter.drawText(QRectF(0, top, self.width() - _GAP, height), RIGHT, line.shared)
        painter.setPen(colour("text"))
        room = int(area.left()) - 2 * _GAP + 1
        name = self.fontMetrics().elidedText(line.name, Qt.TextElideMode.ElideRight, room)
        painter.drawText(QRectF(_GAP, top, area.left(), height), LEFT, name)
        if length < 0:
            painter.drawText(QRectF(middle + _GAP, top, middle, height), LEFT, line.figure)
        else:
            painter.drawText(QRectF(0, top, middle - _GAP, height), RIGHT, line.figure)
