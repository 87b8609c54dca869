"""Shows a preview one page at a time."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QImage, QKeyEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QLabel,
    QPlainTextEdit,
    QScrollArea,
    QSpinBox,
    QStackedWidget,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from core.base.messages import tr
from gui.publish.preview import Cells, Page, Prose, Sample
from gui.state.worker import Worker
from gui.widgets.basic import column, fixed_font, holding, label, row, tool

_MOST_COLUMNS = 50
_AROUND_PAPER = 10
_NARROWEST_PAPER = 200
_NARROWEST_CAPTION = 160
"""Beside the buttons that turn the page. With less room, it goes above them."""


class PreviewPane(QWidget):
    """A page of a `Sample`, with the buttons that turn it."""

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self._worker = worker
        self._sample: Sample | None = None
        self.caption = label(tone="soft", wraps=True)
        self._pager = self._make_pager()
        policy = self._pager.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._pager.setSizePolicy(policy)
        self._top = row(self.caption, self._pager)
        self._top.setStretch(0, 1)
        self._top.setAlignment(self._pager, Qt.AlignmentFlag.AlignRight)
        whole = column(self._top, self._make_views(), spacing=4)
        whole.setStretch(1, 1)
        self.setLayout(whole)
        self.clear()

    def _make_pager(self) -> QWidget:
        self.number = QSpinBox(minimum=1)
        self.number.setKeyboardTracking(False)
        self.number.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.number.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.number.setAccessibleName(tr("Page"))
        self.number.valueChanged.connect(self._turn)
        self.page_count = label()
        self.back = tool("up", tr("Previous page"), self.number.stepDown)
        self.forward = tool("down", tr("Next page"), self.number.stepUp)
        parts = (self.back, self.forward, label(tr("Page")), self.number, self.page_count)
        return holding(row(*parts, spacing=4))

    def _make_views(self) -> QWidget:
        self.paper = QLabel(alignment=Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.paper.setMargin(_AROUND_PAPER)
        self._desk = QScrollArea(widgetResizable=True)
        self._desk.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._desk.setWidget(self.paper)
        self.text = QPlainTextEdit(readOnly=True, lineWrapMode=QPlainTextEdit.LineWrapMode.NoWrap)
        self.text.setFont(fixed_font())
        self.prose = QPlainTextEdit(readOnly=True)
        self.prose.document().setDocumentMargin(2 * _AROUND_PAPER)
        self.cells = QTableWidget()
        self.cells.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.cells.setTabKeyNavigation(False)
        self._views = QStackedWidget()
        for view in (self._desk, self.text, self.prose, self.cells):
            view.setAccessibleName(tr("Preview"))
            self._views.addWidget(view)
        return self._views

    def clear(self) -> None:
        self._worker.drop(self, "page")
        self._sample = None
        self.caption.setText(tr("Preview"))
        self._pager.hide()
        self.paper.clear()
        self._views.setCurrentWidget(self._desk)

    def show_sample(self, sample: Sample) -> None:
        """It stays on the same page, so that the effect of a tick can be seen there."""
        self._sample = sample
        self._pager.show()
        with QSignalBlocker(self.number):
            self.number.setMaximum(max(1, sample.page_count))
        self.page_count.setText(f"/ {sample.page_count}")
        self._ask_for_page()

    def go_to_start(self) -> None:
        """For another publication, whose sample is yet to come."""
        self.clear()
        self.number.setValue(1)

    def _turn(self) -> None:
        self._desk.verticalScrollBar().setValue(0)
        self._ask_for_page()

    def _paper_width(self) -> int:
        """In the screen's own pixels, with room left for a scroll bar."""
        beside = 2 * (_AROUND_PAPER + self._desk.frameWidth())
        beside += self._desk.verticalScrollBar().sizeHint().width()
        width = max(_NARROWEST_PAPER, self._views.width() - beside)
        return round(width * self.devicePixelRatioF())

    def _ask_for_page(self) -> None:
        number = self.number.value()
        self.back.setEnabled(number > 1)
        self.forward.setEnabled(number < self.number.maximum())
        if self._sample and self._sample.page_count:
            work = partial(self._sample.page, number - 1, self._paper_width())
            self._worker.submit(self, "page", work, self._show_page)

    def _show_page(self, page: Page) -> None:
        assert self._sample
        self.caption.setText(self._sample.caption or tr("Preview"))
        if isinstance(page, QImage):
            page.setDevicePixelRatio(self.devicePixelRatioF())
            self.paper.setPixmap(QPixmap.fromImage(page))
            self._views.setCurrentWidget(self._desk)
        elif isinstance(page, Cells):
            self._show_cells(page)
            self._views.setCurrentWidget(self.cells)
        elif isinstance(page, Prose):
            self.prose.setPlainText(page.text)
            self._views.setCurrentWidget(self.prose)
        else:
            self.text.setPlainText(page)
            self._views.setCurrentWidget(self.text)

    def _show_cells(self, cells: Cells) -> None:
        if cells.sheet:
            self.caption.setText(cells.sheet)
        self.cells.setColumnCount(min(len(cells.titles), _MOST_COLUMNS))
        self.cells.setRowCount(len(cells.rows))
        self.cells.setHorizontalHeaderLabels(cells.titles)
        numbers = range(cells.first_row, cells.first_row + len(cells.rows))
        self.cells.setVerticalHeaderLabels(list(map(str, numbers)))
        for position, texts in enumerate(cells.rows):
            for place, text in enumerate(texts[:_MOST_COLUMNS]):
                self.cells.setItem(position, place, QTableWidgetItem(text))
        self.cells.resizeColumnsToContents()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after a page's number must not go on to the dialog, which would save."""
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not (is_enter and self.focusWidget() is self.number):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        is_narrow = self.width() - self._pager.sizeHint().width() < _NARROWEST_CAPTION
        ways = QBoxLayout.Direction
        self._top.setDirection(ways.TopToBottom if is_narrow else ways.LeftToRight)
        if self._views.currentWidget() is self._desk:
            self._ask_for_page()
