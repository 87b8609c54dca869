"""A file's rows as a grid, with a tick for each that is the header or a candidate."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from core.base.messages import tr
from core.base.names import column_letter
from core.intake.previewing import ShownRow, Use, caption
from core.readers.shape.header import HeaderGuess
from gui.widgets.basic import tip
from gui.widgets.theme import colour

HEADER, CANDIDATE, REASON, FIRST_CELL = range(4)
_MOST_COLUMNS = 60
_LEAST_WIDTH = 60
_WIDEST_CELL = 170
_WIDEST_REASON = 290
_BACKS = {Use.HEADER: "selection", Use.IN_DOUBT: "warning_back", Use.CANDIDATE: "base"}


class SheetGrid(QTableWidget):
    """It changes nothing itself: a click is reported, and the rows are shown anew."""

    header_clicked = Signal(int)
    candidate_clicked = Signal(int, bool)
    """A line, and whether it is to be a candidate."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: Sequence[ShownRow] = ()
        self.is_lookup = False
        """Whether the rows are a look-up table's, and so no candidates."""
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setAccessibleName(tr("Preview"))
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        self.itemChanged.connect(self._report)

    def _report(self, item: QTableWidgetItem) -> None:
        line = self.rows[item.row()].line
        if item.column() == HEADER:
            self.header_clicked.emit(line)
        else:
            self.candidate_clicked.emit(line, item.checkState() == Qt.CheckState.Checked)

    def show_rows(self, rows: Sequence[ShownRow], header: HeaderGuess, is_turned: bool) -> None:
        """Rows and columns are labelled as in the file, also when they have changed places."""
        self.rows = rows
        width = min(max((len(row.cells) for row in rows), default=0), _MOST_COLUMNS)
        letters = _column_titles(header, width, is_turned)
        lines = [column_letter(row.line - 1) if is_turned else row.line for row in rows]
        last_head = header.grid.head[-1].line
        self.blockSignals(True)
        self.clearContents()
        self.setRowCount(len(rows))
        self.setColumnCount(FIRST_CELL + len(letters))
        titles = [
            tr("Header"),
            tr("In the table") if self.is_lookup else tr("Candidate"),
            "",
            *letters,
        ]
        self.setHorizontalHeaderLabels(titles)
        self.setVerticalHeaderLabels([f" {line} " for line in lines])
        for number, row in enumerate(rows):
            texts = ["", "", caption(row).local(), *row.cells]
            for column in range(self.columnCount()):
                text = texts[column] if column < len(texts) else ""
                self.setItem(number, column, _item(row, column, text, last_head))
        self._span_titles(len(letters))
        self._fit_columns()
        self.blockSignals(False)

    def _span_titles(self, width: int) -> None:
        """A title must not widen the first column."""
        self.clearSpans()
        for number, row in enumerate(self.rows):
            if row.use is Use.TITLE and not any(row.cells[1:]) and width > 1:
                self.setSpan(number, FIRST_CELL, 1, width)

    def _fit_columns(self) -> None:
        self.resizeColumnsToContents()
        for column in range(self.columnCount()):
            width = max(self.columnWidth(column), _LEAST_WIDTH)
            widest = _WIDEST_REASON if column == REASON else _WIDEST_CELL
            self.setColumnWidth(column, min(width, widest))


def _column_titles(header: HeaderGuess, width: int, is_turned: bool) -> list[str]:
    if header.is_made_up:
        return [header.row.cell(column) for column in range(width)]
    numbers = map(header.grid.column_number, range(width))
    return [str(number + 1) if is_turned else column_letter(number) for number in numbers]


def _item(row: ShownRow, column: int, text: str, last_head: int) -> QTableWidgetItem:
    item = QTableWidgetItem(text[:200])
    item.setFlags(Qt.ItemFlag.ItemIsEnabled)
    item.setBackground(colour(_BACKS.get(row.use, "window")))
    item.setToolTip(tip(text[:500]) if len(text) > 20 else "")
    is_out = row.use in (Use.TITLE, Use.SKIPPED)
    font = item.font()
    font.setBold(row.use is Use.HEADER and column >= FIRST_CELL)
    font.setItalic(column == REASON)
    item.setFont(font)
    item.setForeground(colour("soft" if is_out or column == REASON else "text"))
    ticks = {}
    if row.line <= last_head:
        ticks[HEADER] = row.use is Use.HEADER
    if row.use not in (Use.TITLE, Use.HEADER):
        ticks[CANDIDATE] = not is_out
    if column in ticks:
        item.setFlags(item.flags() | Qt.ItemFlag.ItemIsUserCheckable)
        item.setCheckState(Qt.CheckState.Checked if ticks[column] else Qt.CheckState.Unchecked)
    return item
