"""A table's header, with an arrow for each column's menu."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QWidget

from gui.widgets.cell_text import LEFT, PAD, draw_text
from gui.widgets.look import CAPTION
from gui.widgets.paged_model import DataRole
from gui.widgets.theme import colour, icon

_ARROW = 16
_GRIP = 4
"""The edge that is left free, for dragging the column wider."""


def in_two_lines(title: str) -> list[str]:
    """Parted at the space that leaves the longer line shortest. One word stays one line."""
    ways = [[title[:at], title[at + 1 :]] for at, letter in enumerate(title) if letter == " "]
    return min(ways, key=lambda lines: max(map(len, lines)), default=[title])


class HeaderView(QHeaderView):
    """Draws itself: Qt's own drawing asks every row whether it is selected."""

    menu_requested = Signal(int, QPoint)
    """A column, and where on the screen its menu belongs."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self.has_menus = False
        self.wraps_titles = False
        """Whether titles take two lines, for narrow columns that have no captions."""
        self.filtered: set[int] = set()
        self.sorted_by: tuple[int, bool] | None = None
        """A column, and whether it is descending."""
        self.setSectionsClickable(True)
        self.setHighlightSections(False)

    def _title(self, section: int) -> str:
        title: str = self.model().headerData(section, self.orientation()) or ""
        if self.sorted_by == (section, False):
            return f"{title} ↑"
        if self.sorted_by == (section, True):
            return f"{title} ↓"
        return title

    def _title_font(self) -> QFont:
        font = self.font()
        font.setWeight(QFont.Weight.DemiBold)
        return font

    def _caption(self, section: int) -> str:
        return self.model().headerData(section, self.orientation(), CAPTION) or ""

    def _caption_font(self) -> QFont:
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * 0.82)
        return font

    def _title_height(self) -> int:
        return self.fontMetrics().height() + 14

    def sizeHint(self) -> QSize:
        if self.wraps_titles:
            return QSize(0, self._title_height() + self.fontMetrics().height())
        has_captions = any(map(self._caption, range(self.count())))
        caption_height = QFontMetrics(self._caption_font()).height() if has_captions else 0
        return QSize(0, self._title_height() + caption_height)

    def _alignment(self, section: int) -> Qt.AlignmentFlag:
        role = DataRole.TextAlignmentRole
        return self.model().headerData(section, self.orientation(), role) or LEFT

    def _area(self, section: int) -> QRect:
        left = self.sectionViewportPosition(section)
        return QRect(left, 0, self.sectionSize(section), self.height())

    def _button_in(self, area: QRect) -> QRect:
        """It is at the right end of every column, so no two arrows meet at a border."""
        left = area.x() + area.width() - _ARROW - _GRIP
        return QRect(left, 0, _ARROW, self._title_height())

    def menu_button(self, section: int) -> QRect:
        return self._button_in(self._area(section))

    def ask_menu(self, section: int, area: QRect | None = None) -> None:
        """`area` is where the section is drawn, if it is frozen away from its own place."""
        if self.has_menus and section >= 0:
            if area is None:
                area = self._area(section)
            self.menu_requested.emit(section, self.mapToGlobal(QPoint(area.x(), self.height())))

    def is_for_menu(self, event: QMouseEvent, area: QRect) -> bool:
        """Whether a press on the section that is drawn in this area asks for its menu."""
        if event.button() == Qt.MouseButton.RightButton:
            return True
        return self.has_menus and self._button_in(area).contains(event.position().toPoint())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        section = self.logicalIndexAt(event.position().toPoint())
        if section >= 0 and self.is_for_menu(event, self._area(section)):
            self.ask_menu(section)
        else:
            super().mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:  # beyond the last column
            end = self.length() - self.offset()
            painter.fillRect(end, 0, self.width(), self.height(), colour("window"))
            painter.fillRect(end, self.height() - 1, self.width(), 1, colour("line"))

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        painter.fillRect(rect, colour("window"))
        painter.setPen(colour("line"))
        painter.drawLine(rect.bottomLeft(), rect.bottomRight())
        painter.drawLine(rect.topRight() + QPoint(0, 7), rect.bottomRight() - QPoint(0, 7))
        align = self._alignment(section)
        inner = rect.adjusted(PAD, 0, -PAD, 0)
        title_area = QRect(inner.left(), inner.top(), inner.width(), self._title_height())
        if self.has_menus:
            button = self._button_in(rect)
            self._paint_menu_button(painter, button, section)
            title_area.setRight(button.left() - 2)
        painter.setPen(colour("soft"))
        painter.setFont(self._title_font())
        title = self._title(section)
        for line in in_two_lines(title) if self.wraps_titles else [title]:
            draw_text(painter, title_area, align, line)
            title_area.translate(0, self.fontMetrics().height())
        caption_area = inner.adjusted(0, self._title_height() - 7, 0, -5)
        painter.setFont(self._caption_font())
        draw_text(painter, caption_area, align, self._caption(section))

    def _paint_menu_button(self, painter: QPainter, button: QRect, section: int) -> None:
        middle = button.center()
        picture = icon("filter", "accent") if section in self.filtered else icon("down", "soft")
        picture.paint(painter, middle.x() - 6, middle.y() - 5, 13, 13)
