"""The table of close calls, which knows which mark of a row was clicked."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QMouseEvent

from core.margins.listing import BETWEEN_MARKS, MARKS_SECTION
from gui.widgets.cell_text import PAD
from gui.widgets.table import TableView


class MarksTable(TableView):
    """One cell of each row holds several marks."""

    _click_x: float | None = None
    """Where the pointer is, while a click is being handled."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._click_x = event.position().x()
        super().mouseReleaseEvent(event)
        self._click_x = None

    def chosen_mark(self, index: QModelIndex, marks: Sequence[str]) -> int:
        """Which of this row's marks is being clicked. Beside them, or by a key, it is the first."""
        if self._click_x is None or index.column() != MARKS_SECTION:
            return 0
        into_text = self._click_x - self.visualRect(index).left() - PAD
        for position in range(len(marks)):
            so_far = BETWEEN_MARKS.join(marks[: position + 1]) + BETWEEN_MARKS
            if into_text < self.fontMetrics().horizontalAdvance(so_far):
                return position
        return 0
