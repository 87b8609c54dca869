"""A row of widgets that wraps, as words do."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget

_GAP = 6


class Flow(QLayout):
    """Qt has no such layout of its own."""

    def __init__(self) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self.setContentsMargins(0, 0, 0, 0)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def begin_with(self, widgets: Sequence[QWidget]) -> None:
        """Put these of its widgets first, in this order. Tab then follows the new order."""
        places: dict[QWidget | None, int] = {widget: place for place, widget in enumerate(widgets)}
        self._items.sort(key=lambda item: places.get(item.widget(), len(places)))
        in_order = filter(None, (item.widget() for item in self._items))
        for earlier, later in pairwise(in_order):
            QWidget.setTabOrder(earlier, later)
        self.invalidate()

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        places = []
        corner = QPoint(0, 0)
        line_height = self.minimumSize().height()
        for item in self._items:
            if item.isEmpty():
                continue
            size = QSize(item.sizeHint().width(), line_height)
            if corner.x() and corner.x() + size.width() > width:
                corner = QPoint(0, corner.y() + line_height + _GAP)
            places.append((item, QRect(corner, size)))
            corner = corner + QPoint(size.width() + _GAP, 0)
        return places

    def heightForWidth(self, width: int) -> int:
        return max((area.bottom() + 1 for _, area in self._places(width)), default=0)

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        for item, place in self._places(area.width()):
            item.setGeometry(place.translated(area.topLeft()))

    def sizeHint(self) -> QSize:
        """All on one line."""
        widths = [item.sizeHint().width() for item in self._items if not item.isEmpty()]
        gaps = _GAP * max(len(widths) - 1, 0)
        return QSize(sum(widths) + gaps, self.minimumSize().height())

    def minimumSize(self) -> QSize:
        """Room for the largest item."""
        size = QSize(0, 0)
        for item in self._items:
            size = size.expandedTo(item.sizeHint())
        return size
