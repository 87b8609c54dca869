"""A histogram with its cuts, drawn by pyqtgraph. Floats here only place things on screen."""

from collections.abc import Callable
from html import escape
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QWidget

from core.base.messages import tr
from core.base.roles import Role
from core.explain.distribution import Distribution
from core.export.chart_svg import count_ticks, cut_label, value_ticks
from gui.widgets.basic import column
from gui.widgets.theme import colour


class Chart(QWidget):
    """Draws a distribution, and tells which bar was clicked."""

    def __init__(self, clicked: Callable[[int], None]) -> None:
        super().__init__()
        self._clicked = clicked
        self._found: Distribution | None = None
        self.plot = pg.PlotWidget(enableMenu=False)
        self.plot.setAccessibleName(tr("Distribution"))
        self.plot.setMouseEnabled(False, False)
        self.plot.hideButtons()
        self.plot.showGrid(y=True, alpha=0.2)
        self.plot.getPlotItem().setContentsMargins(10, 10, 20, 10)
        self.plot.scene().sigMouseClicked.connect(self._click)
        self.setLayout(column(self.plot))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self._found:
            self.draw(self._found)

    def draw(self, found: Distribution) -> None:
        """The x axis counts bars, so that long numbers lose nothing."""
        self._found, plot = found, self.plot
        plot.clear()
        plot.setBackground(colour("base"))
        axes = {
            "bottom": (found.measure.name, value_ticks(found)),
            "left": (tr("Candidates"), [(count, str(count)) for count in count_ticks(found)]),
        }
        for side, (title, ticks) in axes.items():
            axis = plot.getAxis(side)
            axis.setPen(colour("soft"))
            axis.setTextPen(colour("soft"))
            axis.enableAutoSIPrefix(False)
            axis.setLabel(escape(title))
            axis.setTicks([ticks])
        bars, top = len(found.counts), count_ticks(found)[-1]
        plot.addItem(
            pg.BarGraphItem(
                x0=list(range(bars)),
                width=1,
                height=found.counts,
                brush=colour("bar"),
                pen=colour("base"),
            )
        )
        for at, cut in enumerate(sorted(found.cuts, key=lambda cut: cut.value)):
            x, y = float((cut.value - found.start) / found.width), top * (1.16 - 0.05 * (at % 3))
            dash = Qt.PenStyle.DashLine if cut.role is Role.BAND else Qt.PenStyle.SolidLine
            plot.plot([x, x], [0, y], pen=pg.mkPen(colour("fault"), width=2, style=dash))
            anchor = (1 if x > bars * 0.75 else 0, 0.8)
            text = pg.TextItem(cut_label(cut), colour("fault"), anchor=anchor)
            text.setPos(x, y)
            plot.addItem(text)
        plot.setRange(xRange=(-bars * 0.02, bars * 1.02), yRange=(0, top * 1.22), padding=0)

    def _click(self, event: Any) -> None:
        x = self.plot.getViewBox().mapSceneToView(event.scenePos()).x()
        if self._found and 0 <= x < len(self._found.counts):
            self._clicked(int(x))
