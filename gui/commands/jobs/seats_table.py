"""The teams of a placing by choice, each with its seats and how many chose it."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from core.base.messages import tr
from core.base.names import fold

NAME, SEATS, DEMAND = range(3)
_MOST_TEAMS = 5_000


class SeatsTable(QTableWidget):
    """Only the seats can be typed. A name whose seats are left empty is no team."""

    def __init__(self) -> None:
        super().__init__(0, 3)
        self.setAccessibleName(tr("Teams"))
        self.setHorizontalHeaderLabels([tr("Team"), tr("Seats"), tr("Chosen by")])
        self.horizontalHeader().setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()

    def show_teams(self, seats: Mapping[str, str], demand: Mapping[str, int]) -> None:
        counts = {fold(name): count for name, count in demand.items()}
        names = list(seats)[:_MOST_TEAMS]
        self.blockSignals(True)
        self.setRowCount(len(names))
        for line, name in enumerate(names):
            self._put(line, NAME, name)
            self._put(line, SEATS, seats[name])
            self._put(line, DEMAND, str(counts.get(fold(name), 0)))
        self.blockSignals(False)

    def _put(self, line: int, column: int, text: str) -> None:
        item = QTableWidgetItem(text)
        if column != NAME:
            item.setTextAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        if column != SEATS:
            item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsEditable)
        self.setItem(line, column, item)

    def _text(self, line: int, column: int) -> str:
        item = self.item(line, column)
        return item.text().strip() if item else ""

    def typed(self) -> dict[str, str]:
        return {self._text(line, NAME): self._text(line, SEATS) for line in range(self.rowCount())}

    def seats(self) -> dict[str, int]:
        return {name: int(text) for name, text in self.typed().items() if text.isdecimal()}

    def mistyped(self) -> list[str]:
        return [name for name, text in self.typed().items() if text and not text.isdecimal()]
