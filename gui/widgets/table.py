"""A table view that stays quick at any length, and draws the marks of a `Look`."""

import re

from PySide6.QtCore import QEvent, QItemSelectionRange, QPoint, QRect, Qt, Signal
from PySide6.QtGui import (
    QFont,
    QFontMetrics,
    QFontMetricsF,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygon,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QFrame,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)
from wcwidth import wcswidth

from gui.widgets.cell_text import LEFT, PAD, draw_text
from gui.widgets.frozen import FrozenColumns
from gui.widgets.header import HeaderView
from gui.widgets.look import LOOK, Look
from gui.widgets.paged_model import DataRole, Index, PagedModel
from gui.widgets.theme import colour


def _draw_in_columns(painter: QPainter, rect: QRect, text: str) -> None:
    """Start each word where a terminal would: a font borrowed for Korean has other widths."""
    step = QFontMetricsF(painter.font()).horizontalAdvance(" ")
    for word in re.finditer(r"\S+", text[:2_000]):
        left = round(step * max(wcswidth(text[: word.start()]), word.start()))
        painter.drawText(rect.adjusted(left, 0, 0, 0), LEFT, word[0])


def _row_spans(areas: list[QItemSelectionRange]) -> list[range]:
    """The areas' rows from the top, with those that touch or overlap joined."""
    spans: list[range] = []
    for top, end in sorted((area.top(), area.bottom() + 1) for area in areas):
        if spans and top <= spans[-1].stop:
            last = spans.pop()
            top, end = last.start, max(end, last.stop)
        spans.append(range(top, end))
    return spans


class _Cells(QStyledItemDelegate):
    def __init__(self, table: "TableView") -> None:
        super().__init__(table)
        self._table = table

    def _area(self, option: QStyleOptionViewItem, index: Index) -> QRect:
        """A group's first row has its heading above it."""
        has_heading = index.row() in self._table.headings
        return option.rect.adjusted(0, self._table.heading_height * has_heading, 0, 0)

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        editor.setGeometry(self._area(option, index))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        # Asked directly: going through Qt and back would take a third of the painting.
        model, rect = index.model(), self._area(option, index)
        look = model.data(index, LOOK) or Look()
        is_selected = option.state & QStyle.StateFlag.State_Selected
        back = "fault_back" if look.is_faulty else "stripe" if index.row() % 2 else "base"
        painter.save()
        painter.fillRect(rect, colour("selection" if is_selected else back))
        font = QFont(option.font)
        font.setBold(look.is_bold or look.broke_tie)
        font.setUnderline(look.broke_tie)
        font.setStrikeOut(look.is_struck)
        inner = rect.adjusted(PAD, 0, -PAD, 0)
        if look.moved:
            painter.setPen(colour("good" if look.moved > 0 else "fault"))
            painter.drawText(inner, LEFT, f"{'▲' if look.moved > 0 else '▼'}{abs(look.moved)}")
        painter.setFont(font)
        painter.setPen(colour("fault" if look.is_faulty else look.tone))
        align = model.data(index, DataRole.TextAlignmentRole) or LEFT
        text = model.data(index) or ""
        if look.is_in_columns and not text.isascii():
            _draw_in_columns(painter, inner, text)
        else:
            padding = painter.fontMetrics().horizontalAdvance(self._table.padding_at(index))
            draw_text(painter, inner.adjusted(0, 0, -padding, 0), align, text)
        if look.is_faulty:
            corner = rect.topLeft()
            painter.setBrush(colour("fault"))
            painter.drawPolygon(QPolygon([corner, corner + QPoint(8, 0), corner + QPoint(0, 8)]))
        if look.is_cut:
            painter.fillRect(rect.adjusted(0, rect.height() - 2, 0, 0), colour("accent"))
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QPen(colour("accent"), 1))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(rect.adjusted(0, 0, -1, -1))
        painter.restore()


class TableView(QTableView):
    """A grid whose selection is read as ranges."""

    editing_ended = Signal()

    def __init__(self, model: PagedModel, name: str) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self._model = model
        self.enter_goes_down = False
        self.headings: dict[int, str] = {}
        """By the first row of each group."""
        self.heading_height = self.fontMetrics().height() + 14
        self.frozen = FrozenColumns(self)
        self.placeholder = ""
        """Shown in the middle while there are no rows."""
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.header = HeaderView(self)
        self.setHorizontalHeader(self.header)
        self.header.sectionPressed.disconnect()  # a click sorts; it selects no column
        self.setItemDelegate(_Cells(self))
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 11)
        self.setModel(model)
        model.modelAboutToBeReset.connect(lambda: self.show_headings({}))
        self.header.sectionResized.connect(self.frozen.place)
        self.selectionModel().selectionChanged.connect(lambda: self.frozen.update())

    def padding_at(self, index: Index) -> str:
        return self._model.padding(index.row(), index.column())

    def show_headings(self, headings: dict[int, str]) -> None:
        height = self.verticalHeader().defaultSectionSize()
        for row in self.headings.keys() | headings.keys():
            self.setRowHeight(row, height + self.heading_height * (row in headings))
        self.headings = headings

    def paint_headings(self, painter: QPainter) -> None:
        font = self.font()
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(colour("accent"))
        first = max(0, self.rowAt(0))
        for row in self.headings.keys() & range(first, first + self.height() // 12):
            area = QRect(0, self.rowViewportPosition(row), self.width(), self.heading_height)
            painter.fillRect(area, colour("info_back"))
            draw_text(painter, area.adjusted(PAD, 0, 0, 0), LEFT, self.headings[row])

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.frozen.place()
        if dx and self.headings:
            self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.frozen.place()

    def scrollTo(
        self, index: Index, hint: QTableView.ScrollHint = QTableView.ScrollHint.EnsureVisible
    ) -> None:
        """Also out from under the frozen columns."""
        super().scrollTo(index, hint)
        bar = self.horizontalScrollBar()
        while self.frozen.shown and index.isValid() and bar.value():
            hidden = self.frozen.width() - self.columnViewportPosition(index.column())
            if hidden <= 0:
                break
            bar.setValue(bar.value() - hidden)

    def needed_width(self, at: int, most: int = 300) -> int:
        """By the title and a few rows at each end, which is quick at any length."""
        model, font = self.model(), self.font()
        font.setBold(True)
        height = model.rowCount() if at < 40 else 0
        rows = {*range(min(height, 40)), *range(max(0, height - 3), height)}
        texts = {f"{model.headerData(at, Qt.Orientation.Horizontal) or ''}  ↓ "}
        cells = [model.index(row, at) for row in rows]
        texts |= {(model.data(cell) or "") + self.padding_at(cell) for cell in cells}
        metrics = QFontMetrics(font)
        width = max(metrics.horizontalAdvance(text[:5_000]) for text in texts)
        return max(56, min(most, width + 2 * PAD + 4))

    def selected_areas(self) -> list[QItemSelectionRange]:
        selection = self.selectionModel().selection()
        return [selection.at(number) for number in range(selection.count())]

    def selected_spans(self) -> tuple[list[range], list[int]]:
        """The selected rows and columns, from the selection's ranges, never cell by cell."""
        ranges = self.selected_areas()
        numbers = {at for r in ranges for at in range(r.left(), r.right() + 1)}
        return _row_spans(ranges), sorted(numbers)

    def selected_by_column(self) -> dict[int, list[range]]:
        """The selected rows of each column, however the selection was put together."""
        areas: dict[int, list[QItemSelectionRange]] = {}
        for area in self.selected_areas():
            for at in range(area.left(), area.right() + 1):
                areas.setdefault(at, []).append(area)
        return {at: _row_spans(areas[at]) for at in sorted(areas)}

    def is_selection_in_line(self) -> bool:
        """Whether the same rows are selected in every selected column."""
        columns = list(self.selected_by_column().values())
        return all(spans == columns[0] for spans in columns)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt has no F2 on macOS."""
        index = self.currentIndex()
        if event.key() == Qt.Key.Key_F2 and index.flags() & Qt.ItemFlag.ItemIsEditable:
            self.edit(index)
        else:
            super().keyPressEvent(event)

    def commit_editor(self) -> None:
        if self.state() == TableView.State.EditingState and (
            editor := self.indexWidget(self.currentIndex())
        ):
            self.commitData(editor)
            self.closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, hint)
        if self.enter_goes_down and hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache:
            below = self.currentIndex().siblingAtRow(self.currentIndex().row() + 1)
            if below.isValid():
                self.setCurrentIndex(below)
        self.editing_ended.emit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self.viewport().update()
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.headings:
            with QPainter(self.viewport()) as painter:
                self.paint_headings(painter)
        if not self.model().rowCount():
            with QPainter(self.viewport()) as painter:
                painter.setPen(colour("soft"))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(
                    self.viewport().rect().adjusted(40, 0, -40, 0), flags, self.placeholder
                )
