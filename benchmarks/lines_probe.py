"""Drags a line in the real app. Run as: python -m benchmarks.lines_probe ROSTER RULES"""

import sys
import time
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.probe import Probe, Steps, fail
from gui.app import launch
from gui.pages.charts.scores import ScoresView

_LEFT = Qt.MouseButton.LeftButton
_DRAGS = 5
_MOVES = 10
_PIXELS = 4
"""Of each move of the mouse."""


class LinesProbe(Probe):
    """Its timings are `drag`, for each move of the mouse, and `release`."""

    def drags(self) -> Steps:
        yield from self._open()
        yield from self._step("chart", partial(self.window.content.show_page, "charts"))
        view = self.window.workspace.charts.view
        assert isinstance(view, ScoresView)
        for turn in range(_DRAGS):
            point = view.chart.handles[1].geometry().center()
            QTest.mousePress(view.chart, _LEFT, pos=point)
            for _ in range(_MOVES):
                point += QPoint(_PIXELS if turn % 2 else -_PIXELS, 0)
                self._move(view, point)
            steps = self.session.undo_stack.count()
            yield from self._step("release", partial(QTest.mouseRelease, view.chart, _LEFT))
            assert self.session.undo_stack.count() == steps + 1

    def _move(self, view: ScoresView, point: QPoint) -> None:
        began = time.perf_counter()
        QTest.mouseMove(view.chart, point)
        QApplication.sendPostedEvents()  # the painting
        self.timings.setdefault("drag", []).append(time.perf_counter() - began)


if __name__ == "__main__":
    app, desktop = launch([])
    sys.excepthook = fail
    LinesProbe(desktop, "drags", sys.argv[1:])
    app.exec()
