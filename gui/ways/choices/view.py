"""Above the teams of a placement: each team's demand and cut-off, and who got which choice."""

from dataclasses import dataclass
from typing import Any

import polars as pl
from PySide6.QtCore import QObject, Qt

from core.base.messages import tr
from core.standings.standing import Standing
from core.ways.choices.demand import choices_granted, demands, team_and_queue
from gui.commands.jobs.registry import JOBS
from gui.pages.teams.view import Position, TeamsView
from gui.state.session import Session
from gui.widgets.bars import BarChart
from gui.widgets.basic import button, row
from gui.widgets.paged_model import DataRole, Index, PagedModel
from gui.widgets.table import TableView

_MOST_BARS = 6


@dataclass(frozen=True)
class Overview:
    """A row of texts for each team, and a bar for each choice."""

    rows: list[list[str]]
    bars: list[tuple[str, int]]


def overview_of(standing: Standing, group: int) -> Overview:
    rows = []
    for demand in demands(standing, group):
        team = standing.rules.teams[demand.team]
        filled = tr("{found} of {total}", found=demand.filled, total=team.size)
        figures = (demand.first_choices, demand.all_choices, filled, demand.cut_off, demand.waiting)
        rows.append([team.name, *(tr("{text}", text=figure) for figure in figures)])
    *granted, unseated = choices_granted(standing, group)
    bars = []
    for number, count in enumerate(granted[:_MOST_BARS], 1):
        bars.append((tr("Choice {number}", number=number), count))
    if later := granted[_MOST_BARS:]:
        bars.append((tr("Later"), sum(later)))
    bars.append((tr("No seat"), unseated))
    return Overview(rows, bars)


class _Model(PagedModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[list[str]] = []
        self._titles = [
            tr("Team"),
            tr("First choice"),
            tr("Any choice"),
            tr("Seats filled"),
            tr("Cut-off"),
            tr("Waiting"),
        ]

    def show(self, rows: list[list[str]]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.resize(len(rows), len(self._titles))
        self.endResetModel()

    def _cell(self, text: str, column: int, role: int) -> Any:
        if role == DataRole.TextAlignmentRole and column > 0:
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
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
        return self._cell(self._titles[section], section, role)


class View(TeamsView):
    """The team that is selected here has its members and its waiting list shown below."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.bar_buttons = [button(tr("Teams and seats…"), self._ask_for_seats)]
        self.team = 0
        self.model = _Model(self)
        self.table = TableView(self.model, tr("Demand"))
        self.chart = BarChart(tr("Choices granted"))
        self.table.setSelectionBehavior(TableView.SelectionBehavior.SelectRows)
        self.table.setSelectionMode(TableView.SelectionMode.SingleSelection)
        self.table.selectionModel().currentRowChanged.connect(self._pick)
        layout = row(self.table, self.chart)
        layout.setStretch(0, 3)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def _pick(self, index: Index) -> None:
        if index.isValid() and index.row() != self.team:
            self.team = index.row()
            self.changed.emit()

    def _ask_for_seats(self) -> None:
        JOBS["choices"].ask(self, self.session)

    def position(self, standing: Standing) -> Position:
        return Position.ABOVE_TABLE

    def show_teams(self, standing: Standing, group: int) -> None:
        self.team = min(self.team, len(standing.team_names) - 1)

    def rows(self, standing: Standing, group: int, is_searched: bool) -> pl.DataFrame:
        """A search goes through the members of all the teams."""
        if is_searched:
            return super().rows(standing, group, is_searched)
        return team_and_queue(standing, self.team, group)

    def outsider_status(self) -> str:
        return tr("Waiting list")

    def summary(self, standing: Standing, group: int) -> Overview:
        return overview_of(standing, group)

    def show_summary(self, overview: Overview) -> None:
        self.chart.show_bars(overview.bars)
        if overview.rows != self.model.rows:
            self.model.show(overview.rows)
            for column in range(self.model.width):
                self.table.setColumnWidth(column, self.table.needed_width(column))
        self.table.selectRow(self.team)
