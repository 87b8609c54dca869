"""Above the teams of a placement: each team's demand and cut-off, and who got which choice."""

from collections.abc import Callable
from typing import Any

import polars as pl
from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QPushButton

from core.base.messages import tr
from core.standings.standing import Standing
from core.ways.choices.demand import short_rows, team_and_queue, unchosen_rows
from gui.commands.jobs.registry import JOBS
from gui.pages.teams.view import Position, TeamsView
from gui.state.session import Session
from gui.ways.choices.overview import Overview, overview_of
from gui.widgets.bars import BarChart
from gui.widgets.basic import button, column, label, row
from gui.widgets.paged_model import DataRole, Index, PagedModel
from gui.widgets.table import TableView


class _Model(PagedModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[list[str]] = []
        self.titles: list[str] = []
        self._wordy_columns = 1

    def show(self, overview: Overview) -> None:
        self.beginResetModel()
        self.rows = overview.rows
        self.titles = overview.titles
        self._wordy_columns = overview.wordy_columns
        self.resize(len(self.rows), len(self.titles))
        self.endResetModel()

    def _cell(self, text: str, column: int, role: int) -> Any:
        if role == DataRole.TextAlignmentRole:
            is_wordy = column < self._wordy_columns
            side = Qt.AlignmentFlag.AlignLeft if is_wordy else Qt.AlignmentFlag.AlignRight
            return side | Qt.AlignmentFlag.AlignVCenter
        return text if role == DataRole.DisplayRole else None

    def data(self, index: Index, role: int = DataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        return self._cell(self.rows[index.row()][index.column()], index.column(), role)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = DataRole.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        return self._cell(self.titles[section], section, role)


class View(TeamsView):
    """The team that is selected here has its members and its waiting list shown below.

    In a timetable, two buttons list instead the seats that were not chosen, or who is short.
    """

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.idle = label(tone="warning", wraps=True)
        self.unchosen = self._toggle()
        self.short = self._toggle()
        self.bar_buttons = [button(tr("Teams and seats…"), self._ask_for_seats)]
        self.team = 0
        self._lists_others: Callable[[Standing, int], pl.DataFrame] | None = None
        self.model = _Model(self)
        self.table = TableView(self.model, tr("Demand"))
        self.table.header.wraps_titles = True
        self.chart = BarChart(tr("Choices granted"))
        self.table.setSelectionBehavior(TableView.SelectionBehavior.SelectRows)
        self.table.setSelectionMode(TableView.SelectionMode.SingleSelection)
        self.table.selectionModel().currentRowChanged.connect(self._pick)
        beside = column(self.chart, self.idle, self.unchosen, self.short, spacing=4)
        beside.setStretch(0, 1)
        beside.setContentsMargins(0, 0, 8, 0)
        layout = row(self.table, beside)
        layout.setStretch(0, 7)
        layout.setStretch(1, 2)
        self.setLayout(layout)

    def _pick(self, index: Index) -> None:
        if index.isValid() and (index.row() != self.team or self._lists_others):
            self.team = index.row()
            self._list_only(None)

    def _toggle(self) -> QPushButton:
        toggle = QPushButton(autoDefault=False)
        toggle.setCheckable(True)
        toggle.hide()
        toggle.clicked.connect(lambda: self._press(toggle))
        return toggle

    def _press(self, toggle: QPushButton) -> None:
        self._list_only(toggle if toggle.isChecked() else None)

    def _list_only(self, toggle: QPushButton | None) -> None:
        """`rows` runs on the worker, so it goes by `_lists_others`, and not by the buttons."""
        listers = {self.unchosen: unchosen_rows, self.short: short_rows}
        self._lists_others = listers[toggle] if toggle else None
        for each in (self.unchosen, self.short):
            each.setChecked(each is toggle)
        self.changed.emit()

    def _ask_for_seats(self) -> None:
        JOBS["choices"].ask(self, self.session)

    def position(self, standing: Standing) -> Position:
        return Position.ABOVE_TABLE

    def show_teams(self, standing: Standing, group: int) -> None:
        self.team = min(self.team, len(standing.team_names) - 1)

    def rows(self, standing: Standing, group: int, is_searched: bool) -> pl.DataFrame:
        """A search goes through the members of all the teams."""
        if lister := self._lists_others:
            return lister(standing, group)
        if is_searched:
            return super().rows(standing, group, is_searched)
        return team_and_queue(standing, self.team, group)

    def outsider_status(self) -> str:
        return tr("Short of seats") if self.short.isChecked() else tr("Waiting list")

    def count_of(self, rows: pl.DataFrame) -> str:
        """A button that is pressed has the count."""
        return "" if self._lists_others else super().count_of(rows)

    def summary(self, standing: Standing, group: int) -> Overview:
        return overview_of(standing, group)

    def show_summary(self, overview: Overview) -> None:
        self.chart.show_bars(overview.bars)
        self.chart.setMinimumHeight(len(overview.bars) * self.fontMetrics().height())
        if (overview.titles, overview.rows) != (self.model.titles, self.model.rows):
            self.model.show(overview)
            for number in range(self.model.width):
                self.table.setColumnWidth(number, self.table.needed_width(number))
        self.idle.setText(overview.idle)
        self.idle.setVisible(bool(overview.idle))
        self.unchosen.setText(tr("Seats not chosen: {count}", count=overview.unchosen))
        self.short.setText(tr("Short of seats: {count}", count=overview.short))
        for toggle, count in ((self.unchosen, overview.unchosen), (self.short, overview.short)):
            toggle.setVisible(count > 0)
            if toggle.isChecked() and not count:
                QTimer.singleShot(0, self, toggle.click)  # once the tab has shown these rows
        if self._lists_others:
            self.table.selectionModel().clear()
        else:
            self.table.selectRow(self.team)
