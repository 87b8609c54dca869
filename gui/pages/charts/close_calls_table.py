"""The table of close calls, in which one cell of each row holds several marks."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QFontMetrics, QMouseEvent, QPainter

from core.margins.listing import MARKS_SECTION, Listing
from gui.widgets.cell_text import LEFT, PAD, draw_text
from gui.widgets.cells import CellDelegate
from gui.widgets.look import Look
from gui.widgets.paged_model import Index, PagedModel
from gui.widgets.table import TableView

_USUAL_WIDTH = 350
"""That of the marks. More leaves less room for what would change."""
_MOST_LINES = 4
"""Beyond this the column grows wider instead, as a mark must be seen to be clicked."""
_MEASURED_ROWS = 40
_GAP = 14

_Places = list[tuple[str, QRect]]


class _MarksDelegate(CellDelegate):
    """Draws each mark in its own place."""

    def __init__(
        self, table: TableView, model: PagedModel, places: Callable[[int, QRect], _Places]
    ) -> None:
        super().__init__(table, model, table.headings)
        self._places = places

    def draw_value(self, painter: QPainter, rect: QRect, index: Index, look: Look) -> None:
        for text, place in self._places(index.row(), rect):
            draw_text(painter, place, LEFT, text)


class MarksTable(TableView):
    """The marks stand in a grid, and it knows which of them was clicked."""

    def __init__(self, model: PagedModel, name: str) -> None:
        super().__init__(model, name)
        self._listing: Listing | None = None
        self._per_line = 1
        self._one_line_height = self.verticalHeader().defaultSectionSize()
        self._click: QPoint | None = None
        """Where the pointer is, while a click is being handled."""
        self.setItemDelegateForColumn(MARKS_SECTION, _MarksDelegate(self, model, self._places))

    def fit_marks(self, listing: Listing) -> None:
        """Make room for the row that has the most marks."""
        self._listing = listing
        if not len(listing):
            return
        metrics = self.fontMetrics()
        measured = range(min(len(listing), _MEASURED_ROWS))
        texts = {text for row in measured for _, text in listing.marks(row)}
        width = max(map(metrics.horizontalAdvance, texts)) + _GAP
        most = max(map(len, listing.margins.entries))
        lines = min(ceil(most / max(_USUAL_WIDTH // width, 1)), _MOST_LINES)
        self._per_line = ceil(most / lines)
        height = self._one_line_height + (lines - 1) * metrics.height()
        self.verticalHeader().setDefaultSectionSize(height)
        title = self.model().headerData(MARKS_SECTION, Qt.Orientation.Horizontal)
        bold = self.font()
        bold.setBold(True)
        for_title = QFontMetrics(bold).horizontalAdvance(title) + _GAP
        self.setColumnWidth(MARKS_SECTION, max(self._per_line * width, for_title) + 2 * PAD)

    def forget_marks(self) -> None:
        self._listing = None

    def _places(self, row: int, area: QRect) -> _Places:
        """Each of a row's marks, and where it stands in the area of the cell's text."""
        assert self._listing is not None
        marks = self._listing.marks(row)
        width = area.width() // self._per_line
        height = self.fontMetrics().height()
        top = area.top() + (area.height() - ceil(len(marks) / self._per_line) * height) // 2
        places = []
        for position, (_, text) in enumerate(marks):
            line, across = divmod(position, self._per_line)
            place = QRect(area.left() + across * width, top + line * height, width, height)
            places.append((text, place))
        return places

    def places_of_marks(self, row: int) -> list[QRect]:
        cell = self.visualRect(self.model().index(row, MARKS_SECTION))
        return [place for _, place in self._places(row, cell.adjusted(PAD, 0, -PAD, 0))]

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._click = event.position().toPoint()
        super().mouseReleaseEvent(event)
        self._click = None

    def chosen_mark(self, row: int) -> int:
        """Which of this row's marks is being clicked. Beside them, or by a key, it is the first."""
        for position, place in enumerate(self.places_of_marks(row)):
            if self._click is not None and place.contains(self._click):
                return position
        return 0
