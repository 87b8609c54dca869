"""The questions of a quiz, each with a tick, its correct answer and its marks."""

from collections.abc import Callable, Sequence
from decimal import Decimal

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QCompleter,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from core.base.messages import tr
from core.jobs.answer_key import Line
from core.rules.answer_key import Order
from core.values.answers import Entry, literal
from gui.widgets.basic import tip
from gui.widgets.inputs import typed_number

QUESTION, KEY, ORDER, RIGHT, WRONG = range(5)
_MOST_OFFERED = 30
_Index = QModelIndex | QPersistentModelIndex


class _AnswerPicker(QStyledItemDelegate):
    """Edits a correct answer in a box that also offers the answers which were given."""

    def __init__(self, table: "KeyTable", given: Callable[[str], list[str]]) -> None:
        super().__init__(table)
        self._table = table
        self._given = given

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: _Index) -> QWidget:
        box = QComboBox(parent, editable=True)
        box.setAccessibleName(tr("Correct answer"))
        # The usual completer would turn a typed A into the first answer that begins so.
        box.setCompleter(QCompleter(box))
        answers = self._given(self._table.columns[index.row()])
        box.addItems(sorted(map(literal, answers[:_MOST_OFFERED])))
        box.currentTextChanged.connect(lambda: self.commitData.emit(box))
        return box

    def setEditorData(self, editor: QWidget, index: _Index) -> None:
        assert isinstance(editor, QComboBox)
        if editor.currentText() != index.data():
            editor.blockSignals(True)
            editor.setCurrentIndex(editor.findText(index.data()))
            editor.setEditText(index.data())
            editor.blockSignals(False)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: _Index) -> None:
        assert isinstance(editor, QComboBox)
        model.setData(index, editor.currentText())


class KeyTable(QTableWidget):
    """A row for each column that could be a question."""

    def __init__(self, given: Callable[[str], list[str]]) -> None:
        """`given` lists the answers in a column."""
        super().__init__(0, 5)
        self.columns: list[str] = []
        self._orders: list[Order | None] = []
        """What the rules say of each row's order."""
        self.setAccessibleName(tr("Questions"))
        titles = [
            tr("Question"),
            tr("Correct answer"),
            tr("Order matters"),
            tr("If right"),
            tr("If wrong"),
        ]
        self.setHorizontalHeaderLabels(titles)
        header = self.horizontalHeader()
        self.resizeColumnsToContents()
        header.setSectionResizeMode(QUESTION, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(KEY, 180)
        header.setHighlightSections(False)
        self.verticalHeader().hide()
        self.setWordWrap(False)
        self.setEditTriggers(QTableWidget.EditTrigger.AllEditTriggers)
        self.setItemDelegateForColumn(KEY, _AnswerPicker(self, given))

    def show_lines(self, lines: Sequence[Line], counted: Sequence[str]) -> None:
        self.columns = [line.column for line in lines]
        self._orders = [line.order for line in lines]
        self.blockSignals(True)
        self.setRowCount(len(lines))
        for row, line in enumerate(lines):
            name = QTableWidgetItem(line.column)
            name.setToolTip(tip(line.column))
            name.setFlags(name.flags() & ~Qt.ItemFlag.ItemIsEditable)
            is_counted = line.column in counted
            name.setCheckState(Qt.CheckState.Checked if is_counted else Qt.CheckState.Unchecked)
            self.setItem(row, QUESTION, name)
            self.setItem(row, KEY, QTableWidgetItem(line.key))
            self.setItem(row, ORDER, QTableWidgetItem())
            for column, marks in ((RIGHT, line.right), (WRONG, line.wrong)):
                item = QTableWidgetItem(f"{marks:f}")
                item.setTextAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
                self.setItem(row, column, item)
        self.blockSignals(False)

    def offer_orders(self, decimal_mark: str | None) -> None:
        """Give a tick for its order to each key that is a list. With none, the column is hidden."""
        self.blockSignals(True)
        lists = 0
        for row, order in enumerate(self._orders):
            tick = self.cell(row, ORDER)
            if not Entry(self.cell(row, KEY).text(), (), decimal_mark).is_a_list:
                tick.setFlags(Qt.ItemFlag.ItemIsEnabled)
                tick.setData(Qt.ItemDataRole.CheckStateRole, None)
                continue
            lists += 1
            if tick.data(Qt.ItemDataRole.CheckStateRole) is None:
                tick.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsUserCheckable)
                matters = order == "matters"
                tick.setCheckState(Qt.CheckState.Checked if matters else Qt.CheckState.Unchecked)
        self.blockSignals(False)
        self.setColumnHidden(ORDER, not lists)

    def _order(self, row: int) -> Order | None:
        """A tick that was never set says nothing, so that the answers can still raise a doubt."""
        tick = self.cell(row, ORDER)
        if tick.data(Qt.ItemDataRole.CheckStateRole) is None:
            return self._orders[row]
        if tick.checkState() == Qt.CheckState.Checked:
            return "matters"
        return "any" if self._orders[row] else None

    def cell(self, row: int, column: int) -> QTableWidgetItem:
        item = self.item(row, column)
        assert item
        return item

    def ticked_rows(self) -> list[int]:
        rows = range(self.rowCount())
        return [
            row for row in rows if self.cell(row, QUESTION).checkState() == Qt.CheckState.Checked
        ]

    def fill(self, column: int, texts: dict[int, str]) -> None:
        """Set these rows' cells, with no signal for each."""
        self.blockSignals(True)
        for row, text in texts.items():
            self.cell(row, column).setText(text)
        self.blockSignals(False)

    def texts(self, column: int) -> list[str]:
        """One column of the ticked rows."""
        return [self.cell(row, column).text().strip() for row in self.ticked_rows()]

    def typed(self) -> list[tuple[str, ...]]:
        """The ticked rows' texts."""
        columns = (KEY, RIGHT, WRONG)
        return [
            (self.columns[row], *(self.cell(row, column).text().strip() for column in columns))
            for row in self.ticked_rows()
        ]

    def lines(self) -> list[Line] | None:
        """None while some marks are no number."""
        lines = []
        for row, (column, key, *texts) in zip(self.ticked_rows(), self.typed(), strict=True):
            marks: list[Decimal | None] = [typed_number(text.replace("−", "-")) for text in texts]
            right, wrong = marks
            if right is None or wrong is None:
                return None
            lines.append(Line(column, key, right, wrong, self._order(row)))
        return lines
