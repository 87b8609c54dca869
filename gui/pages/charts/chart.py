"""Shows the chart that is also published, at the window's size and in its colours, with a handle
on each line that can be moved."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from core.base.messages import tr
from core.explain.distribution import Cut, Distribution
from core.export.charts.svg import Chart, Inks, cut_label
from core.rules.model import Noun
from gui.pages.charts.line_handle import LineHandle
from gui.publish.paper.pictures import renderer
from gui.widgets.theme import colours

_GRIP = 6
"""How many pixels beside a line still take hold of it. More would cover narrow bars."""
_MOST_ROWS_KEPT = 3
"""Room is kept for so many rows of labels, so that the bars stay still while a line moves."""


class ChartView(QWidget):
    """Draws a distribution. It only shows a move, and leaves it to others to make it."""

    bar_clicked = Signal(int)
    previewed = Signal()
    """A line is at another place, and `shown` has it there."""
    moved = Signal(int)
    """The line of the band with this number was let go, where `shown` has it."""
    settled = Signal()
    """A move is over, whether it was made or abandoned."""

    def __init__(self) -> None:
        super().__init__()
        self.shown: Distribution | None = None
        self.handles: dict[int, LineHandle] = {}
        self._before_move: Distribution | None = None
        self.moving: int | None = None
        """The number of the band whose line is being moved."""
        self._drag_offset: float | None = None
        """While the mouse holds a line: how far to the right of the line it took hold."""
        self._noun: Noun = "candidates"
        self.setAccessibleName(tr("Distribution"))
        self.setMinimumSize(260, 180)
        self.setMouseTracking(True)

    @property
    def is_moving(self) -> bool:
        return self.moving is not None

    def draw(self, distribution: Distribution, noun: Noun, movable: Collection[int]) -> None:
        """`movable` has the numbers of the bands whose lines get a handle."""
        self._noun = noun
        for band in set(self.handles) - set(movable):
            handle = self.handles.pop(band)
            handle.hide()
            handle.deleteLater()
        for band in movable:
            if band not in self.handles:
                self._add_handle(band)
        self._show(distribution)

    def _add_handle(self, band: int) -> None:
        handle = LineHandle(self, band)
        handle.shifted.connect(self._shift)
        handle.released.connect(self._finish)
        handle.abandoned.connect(self._abandon)
        handle.show()
        QWidget.setTabOrder([self, *self.handles.values()][-1], handle)
        self.handles[band] = handle

    def _show(self, distribution: Distribution) -> None:
        self.shown = distribution
        self._place_handles()
        self.update()

    def chart(self) -> Chart:
        assert self.shown
        theme = colours()
        inks = Inks(theme.base, theme.soft, theme.line, theme.bar, theme.fault)
        rows = min(len(self.handles), _MOST_ROWS_KEPT)
        title = self.shown.measure.name
        return Chart(title, self.shown, self._noun, self.width(), self.height(), inks, rows)

    def _held_cuts(self) -> dict[LineHandle, Cut]:
        cuts = self.shown.cuts if self.shown else []
        return {self.handles[cut.band]: cut for cut in cuts if cut.band in self.handles}

    def _place_handles(self) -> None:
        """Each is lower than the one before, so that two lines at one score can be told apart."""
        if self.shown is None:
            return
        chart = self.chart()
        for turn, (handle, cut) in enumerate(self._held_cuts().items()):
            rows_that_fit = max(1, (chart.floor - chart.top) // handle.height())
            y = chart.top + turn % rows_that_fit * handle.height()
            handle.move(round(chart.x_of(cut)) - handle.width() // 2, y)
            handle.setAccessibleName(tr("Line: {line}", line=cut_label(cut, self.shown)))
            handle.setAccessibleDescription(
                tr("{count} in all. The arrow keys move the line.", count=cut.count)
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_handles()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.shown:
            svg = self.chart().svg()
            with QPainter(self) as painter:
                renderer(svg).render(painter, QRectF(self.rect()))

    def _handle_at(self, point: QPointF) -> LineHandle | None:
        handles = self.handles.values()
        under = (handle for handle in handles if handle.geometry().contains(point.toPoint()))
        near = (h for h in handles if abs(h.geometry().center().x() - point.x()) <= _GRIP)
        return next(under, None) or next(near, None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.is_moving:
            self._abandon()
        elif self.shown and event.button() == Qt.MouseButton.LeftButton:
            self._press(event.position())

    def _press(self, point: QPointF) -> None:
        if handle := self._handle_at(point):
            handle.setFocus()
            self._begin(handle.band)
            self._drag_offset = point.x() - self.chart().x_of(self._held_cuts()[handle])
        elif (bar := self.chart().bar_at(point.x())) is not None:
            self.bar_clicked.emit(bar)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag_offset is not None:
            self._drag_to(event.position().x() - self._drag_offset)
        elif self._handle_at(event.position()):
            self.setCursor(Qt.CursorShape.SplitHCursor)
        else:
            self.unsetCursor()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._drag_offset is not None:
            self._finish()

    def _drag_to(self, x: float) -> None:
        """Near where it started the line stays as it was, so that a click changes nothing."""
        start = self._before_move
        assert start
        chart = self.chart()
        cut = next(cut for cut in start.cuts if cut.band == self.moving)
        if abs(x - chart.x_of(cut)) < _GRIP / 2:
            self._preview(start)
        else:
            self._preview_after(start.steps_to(chart.value_at(x)))

    def _shift(self, band: int, change: int) -> None:
        """Where more is better, a line that goes to the right takes fewer in."""
        if self._drag_offset is not None:
            return
        if not self.is_moving:
            self._begin(band)
        assert self.shown and self.shown.lines
        if self.shown.measure.descending:
            change = -change
        self._preview_after(self.shown.lines.steps_after(band, change))

    def _begin(self, band: int) -> None:
        self.moving = band
        self._before_move = self.shown

    def _preview_after(self, steps: int) -> None:
        start = self._before_move
        assert start and start.lines and self.moving is not None
        lines = start.lines.moved(self.moving, steps)
        self._preview(start if lines is start.lines else start.with_lines(lines))

    def _preview(self, distribution: Distribution) -> None:
        if distribution is not self.shown:
            self._show(distribution)
            self.previewed.emit()

    def _finish(self) -> None:
        band = self.moving
        if band is None:
            return
        is_moved = self.shown is not self._before_move
        self.moving = None
        self._before_move = None
        self._drag_offset = None
        if is_moved:
            self.moved.emit(band)
        self.settled.emit()

    def _abandon(self) -> None:
        if self._before_move:
            self._preview(self._before_move)
            self._finish()
