"""A table view that stays quick at any length."""

from PySide6.QtCore import QEvent, QItemSelectionRange, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QFrame, QTableView, QWidget

from gui.widgets.cell_text import PAD
from gui.widgets.cells import CellDelegate
from gui.widgets.frozen import FrozenColumns
from gui.widgets.header import HeaderView, in_two_lines
from gui.widgets.headings import Headings
from gui.widgets.paged_model import Index, PagedModel
from gui.widgets.theme import colour

# Measuring more than this would fit the columns better, and delay the table's first showing.
_MEASURED_COLUMNS = 40
_MEASURED_TOP_ROWS = 40
_MEASURED_BOTTOM_ROWS = 3
_MEASURED_CHARACTERS = 5_000
_NARROWEST_COLUMN = 56


def _row_spans(areas: list[QItemSelectionRange]) -> list[range]:
    """The areas' rows from the top, with those that touch or overlap joined."""
    spans: list[range] = []
    for top, end in sorted((area.top(), area.bottom() + 1) for area in areas):
        if spans and top <= spans[-1].stop:
            last = spans[-1]
            spans[-1] = range(last.start, max(end, last.stop))
        else:
            spans.append(range(top, end))
    return spans


class TableView(QTableView):
    """A grid whose selection is read as ranges."""

    editing_ended = Signal()
    backspace_pressed = Signal()

    def __init__(self, model: PagedModel, name: str) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self._model = model
        self.enter_goes_down = False
        self.header = HeaderView(self)
        self.headings = Headings(self)
        self.frozen = FrozenColumns(self, self.header, self.headings)
        self.placeholder = ""
        """Shown in the middle while there are no rows."""
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalHeader(self.header)
        self.header.sectionPressed.disconnect()  # a click sorts; it selects no column
        self.setItemDelegate(CellDelegate(self, model, self.headings))
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 11)
        self.setModel(model)
        model.modelAboutToBeReset.connect(lambda: self.headings.show({}))
        self.header.sectionResized.connect(self.frozen.place)
        self.selectionModel().selectionChanged.connect(lambda: self.frozen.update())

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.frozen.place()
        if dx and self.headings.texts:
            self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.frozen.place()

    def scrollTo(
        self, index: Index, hint: QTableView.ScrollHint = QTableView.ScrollHint.EnsureVisible
    ) -> None:
        """Bring a cell into view, and out from under the frozen columns."""
        super().scrollTo(index, hint)
        bar = self.horizontalScrollBar()
        while self.frozen.shown and index.isValid() and bar.value():
            hidden = self.frozen.width() - self.columnViewportPosition(index.column())
            if hidden <= 0:
                break
            bar.setValue(bar.value() - hidden)

    def needed_width(self, section: int, most: int = 300, *, has_arrows: bool = True) -> int:
        """A column's width by its title and a few rows at each end, so quick at any length."""
        model = self._model
        title = model.headerData(section, Qt.Orientation.Horizontal) or ""
        texts = {f"{title}  ↓ " if has_arrows else title}  # those of sorting and of the menu
        if self.header.wraps_titles:
            texts = set(in_two_lines(title))
        if section < _MEASURED_COLUMNS:
            rows = range(model.height)
            for row in {*rows[:_MEASURED_TOP_ROWS], *rows[-_MEASURED_BOTTOM_ROWS:]}:
                text = model.data(model.index(row, section)) or ""
                texts.add(text + model.padding(row, section))
        font = self.font()
        font.setBold(True)
        metrics = QFontMetrics(font)
        width = max(metrics.horizontalAdvance(text[:_MEASURED_CHARACTERS]) for text in texts)
        return max(_NARROWEST_COLUMN, min(most, width + 2 * PAD + 4))

    def selected_areas(self) -> list[QItemSelectionRange]:
        selection = self.selectionModel().selection()
        return [selection.at(number) for number in range(selection.count())]

    def selected_spans(self) -> tuple[list[range], list[int]]:
        """The selected rows and columns, from the selection's ranges, never cell by cell."""
        areas = self.selected_areas()
        sections: set[int] = set()
        for area in areas:
            sections.update(range(area.left(), area.right() + 1))
        return _row_spans(areas), sorted(sections)

    def selected_by_column(self) -> dict[int, list[range]]:
        """The selected rows of each column, however the selection was put together."""
        areas: dict[int, list[QItemSelectionRange]] = {}
        for area in self.selected_areas():
            for section in range(area.left(), area.right() + 1):
                areas.setdefault(section, []).append(area)
        return {section: _row_spans(areas[section]) for section in sorted(areas)}

    def is_selection_in_line(self) -> bool:
        """Whether the same rows are selected in every selected column."""
        columns = list(self.selected_by_column().values())
        return all(spans == columns[0] for spans in columns)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Two keys for macOS, where Qt has no F2, and where the delete key is Backspace."""
        index = self.currentIndex()
        if event.key() == Qt.Key.Key_F2 and index.flags() & Qt.ItemFlag.ItemIsEditable:
            self.edit(index)
        elif event.key() == Qt.Key.Key_Backspace:
            self.backspace_pressed.emit()
        else:
            super().keyPressEvent(event)

    def commit_editor(self) -> None:
        if self.state() != TableView.State.EditingState:
            return
        if editor := self.indexWidget(self.currentIndex()):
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
        if self.headings.texts:
            with QPainter(self.viewport()) as painter:
                self.headings.paint(painter)
        if not self.model().rowCount():
            with QPainter(self.viewport()) as painter:
                painter.setPen(colour("soft"))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                area = self.viewport().rect().adjusted(40, 0, -40, 0)
                painter.drawText(area, flags, self.placeholder)
