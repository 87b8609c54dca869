"""Shows the chart that is also published, at the window's size and in its colours."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from core.base.messages import tr
from core.explain.distribution import Distribution
from core.export.chart_svg import Chart, Inks
from core.rules.model import Noun
from gui.publish.pictures import renderer
from gui.widgets.theme import colours


class ChartView(QWidget):
    """Draws a distribution, and tells which bar was clicked."""

    def __init__(self, clicked: Callable[[int], None]) -> None:
        super().__init__()
        self._clicked = clicked
        self._distribution: Distribution | None = None
        self._noun: Noun = "candidates"
        self.setAccessibleName(tr("Distribution"))
        self.setMinimumSize(260, 180)

    def draw(self, distribution: Distribution, noun: Noun) -> None:
        self._noun = noun
        self._distribution = distribution
        self.update()

    def _chart(self, distribution: Distribution) -> Chart:
        theme = colours()
        inks = Inks(theme.base, theme.soft, theme.line, theme.bar, theme.fault)
        return Chart(
            distribution.measure.name, distribution, self._noun, self.width(), self.height(), inks
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._distribution:
            svg = self._chart(self._distribution).svg()
            with QPainter(self) as painter:
                renderer(svg).render(painter, QRectF(self.rect()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._distribution:
            bar = self._chart(self._distribution).bar_at(event.position().x())
            if bar is not None:
                self._clicked(bar)
