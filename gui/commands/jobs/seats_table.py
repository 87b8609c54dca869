"""The teams of a placing by choice, each with its terms and how many chose it."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from core.base.messages import tr
from gui.commands.jobs.typed_teams import TeamRow, Term
from gui.widgets.basic import button, choice, label, row, tip
from gui.widgets.inputs import text_edit
from gui.widgets.theme import colour, icon

NAME, SEATS, MINIMUM, SLOT, DEMAND, FAULT = range(6)
_TERMS: dict[int, Term] = {SEATS: "seats", MINIMUM: "minimum", SLOT: "slot"}
_CLEARING = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
_LEAST_WIDTH = 84
_SLOT_WIDTH = 120
_LEAST_HEIGHT = 130


class SeatsTable(QTableWidget):
    """It shows rows, and tells what is typed into them. Whoever listens shows them again."""

    typed_in = Signal(object)
    """Its argument is a `Typed`."""

    def __init__(self) -> None:
        super().__init__(0, FAULT + 1)
        self.rows: Sequence[TeamRow] = ()
        self.setAccessibleName(tr("Teams"))
        self.setMinimumHeight(_LEAST_HEIGHT)
        self.setWordWrap(False)
        titles = [tr("Team"), tr("Seats"), tr("Min. size"), tr("Slot"), tr("Chosen by"), ""]
        self.setHorizontalHeaderLabels(titles)
        header = self.horizontalHeader()
        for column in (SEATS, MINIMUM, DEMAND):
            self.setColumnWidth(column, max(_LEAST_WIDTH, header.sectionSizeHint(column)))
        self.setColumnWidth(SLOT, _SLOT_WIDTH)
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        self.itemChanged.connect(self._tell_item)

    def show_teams(self, rows: Sequence[TeamRow], has_wishes_terms: bool) -> None:
        shown = self.rows
        self.rows = rows
        self.blockSignals(True)
        self.setRowCount(len(rows))
        for line, team in enumerate(rows):
            if line >= len(shown) or team != shown[line]:
                self._show_team(line, team)
        self.blockSignals(False)
        self.setColumnHidden(MINIMUM, not has_wishes_terms)
        self.setColumnHidden(SLOT, not has_wishes_terms)
        self.setColumnHidden(FAULT, not any(team.fault() for team in rows))
        self.resizeColumnToContents(FAULT)

    def _show_team(self, line: int, team: TeamRow) -> None:
        fault = team.fault()
        texts = [team.name, team.seats, team.minimum, team.slot, str(team.demand), fault]
        items = [self._item_at(line, column) for column in range(len(texts))]
        for item, text in zip(items, texts, strict=True):
            item.setText(text)
        items[NAME].setToolTip(tip(team.name))
        items[FAULT].setIcon(icon("fault", "fault") if fault else QIcon())
        items[FAULT].setForeground(colour("fault"))

    def _item_at(self, line: int, column: int) -> QTableWidgetItem:
        if item := self.item(line, column):
            return item
        item = QTableWidgetItem()
        if column in (SEATS, MINIMUM, DEMAND):
            item.setTextAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        if column == SLOT:
            item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        if column not in _TERMS:
            item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsEditable)
        self.setItem(line, column, item)
        return item

    def _tell_item(self, item: QTableWidgetItem) -> None:
        name = self.rows[item.row()].name
        self.typed_in.emit({name: {_TERMS[item.column()]: item.text().strip()}})

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _CLEARING:
            super().keyPressEvent(event)
            return
        cleared: dict[str, dict[Term, str]] = {}
        for item in self.selectedItems():
            if item.column() in _TERMS:
                cleared.setdefault(self.rows[item.row()].name, {})[_TERMS[item.column()]] = ""
        self.typed_in.emit(cleared)

    def current_term(self) -> Term:
        is_seen = not self.isColumnHidden(self.currentColumn())
        return _TERMS.get(self.currentColumn(), "seats") if is_seen else "seats"

    def several_selected(self) -> list[TeamRow]:
        """One row is no selection, as the last cell that was typed into stays selected."""
        lines = sorted({item.row() for item in self.selectedItems()})
        return [self.rows[line] for line in lines] if len(lines) > 1 else []

    def typed(self) -> dict[str, str]:
        """Each name's seats."""
        return {team.name: team.seats for team in self.rows}


class SetForMany(QWidget):
    """Gives one value to all the teams of a table, or to those that are selected."""

    def __init__(self, table: SeatsTable) -> None:
        super().__init__()
        self._table = table
        self._whom = label()
        terms = [(tr("Seats"), "seats"), (tr("Min. size"), "minimum"), (tr("Slot"), "slot")]
        self.term = choice(tr("What to set"), terms, "minimum")
        self.value = text_edit(tr("Value"))
        self.value.setFixedWidth(_SLOT_WIDTH)
        self.setLayout(row(self._whom, self.term, self.value, button(tr("Set"), self._set), None))
        table.itemSelectionChanged.connect(self._say_whom)
        self._say_whom()

    def _say_whom(self) -> None:
        if count := len(self._table.several_selected()):
            self._whom.setText(tr("For the selected ({count}):", count=count))
        else:
            self._whom.setText(tr("For all teams:"))

    def _set(self) -> None:
        """A name that has no seats is no team, so it gets none unless it is selected."""
        teams = self._table.several_selected()
        teams = teams or [team for team in self._table.rows if team.seats] or [*self._table.rows]
        texts = {self.term.currentData(): self.value.text().strip()}
        self._table.typed_in.emit({team.name: texts for team in teams})

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter sets the value, and does not close the dialog."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._set()
        else:
            super().keyPressEvent(event)
