"""A split as a board, with a column for each team."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QItemSelectionModel, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QHBoxLayout, QListWidgetItem, QMenu, QPushButton, QSizePolicy

from core.base.answers import MendSplit
from core.base.entrants import EntrantRef
from core.base.messages import excerpt, msg, tr
from core.base.problems import fault
from core.exact.digits import fraction_text
from core.explain.draws import seed_of_teams
from core.project import placements
from core.project.model import Project
from core.standings.standing import Standing
from core.ways.split import edits as split_edits
from core.ways.split.figures import TeamFigures, quartiles, team_figures
from core.ways.split.record import split_record
from core.ways.split.shortfalls import FIRM, Shortfall
from core.ways.split.way import Split
from gui.pages.listed.declining import DeclineButton
from gui.pages.teams.view import Position, TeamsView
from gui.state.session import Session
from gui.ways.split.lane import ID, Lane
from gui.widgets.bars import BoxChart
from gui.widgets.basic import (
    button,
    choice,
    clear,
    column,
    holding,
    label,
    literal,
    offer,
    row,
    scrolled,
    tip,
)
from gui.widgets.flow import Flow
from gui.widgets.theme import icon

_EditOfSome = Callable[[Project, Sequence[int]], Project]
"""An edit of the candidates who have these ids."""
_MOST_ON_BOARD = 5_000
_MOST_LANES = 100
"""The board makes an item for each candidate and a list for each team, which is slow past these."""


def _fits_a_board(standing: Standing) -> bool:
    """A larger split is shown as a table."""
    if len(standing.team_names) > _MOST_LANES or not len(standing.frame):
        return False
    return bool(max(standing.groups.sizes) <= _MOST_ON_BOARD)


def _figures_text(figures: TeamFigures) -> str:
    lines = []
    for name, mean in figures.means.items():
        shown = "–" if mean is None else fraction_text(mean, 2, 2)
        lines.append(f"{name}  {shown}")
    for counts in figures.counts.values():
        lines.append(" · ".join(f"{value}\u00a0{count}" for value, count in counts.items()))
    return "\n".join(lines)


def _mark(item: QListWidgetItem, shortfall: Shortfall | None, is_pinned: bool) -> None:
    if shortfall:
        tone = "fault" if shortfall.aim in FIRM else "warning"
        item.setIcon(icon(tone, tone))
        item.setToolTip(tip(shortfall.message.local()))
    elif is_pinned:
        item.setIcon(icon("pin", "accent"))
        item.setToolTip(tip(tr("Pinned to it.")))
    else:
        item.setIcon(icon("blank"))


class View(TeamsView):
    """The board. A move is one undo step, and stays as a pin."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._is_drawing = False
        """While the board changes the selection itself, it tells the session nothing of it."""
        self._standing: Standing | None = None
        self._group = 0
        self.lanes: list[Lane] = []
        self._row = row(margin=8)
        self.seed = label(tone="soft")
        self.measure = choice(tr("Score"))
        self.measure.currentIndexChanged.connect(self._draw_chart)
        self.chart = BoxChart(tr("Distribution"))
        self.chart.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        legend = column(self.measure, label(tr("Median and middle half"), "soft"), None)
        self._below = holding(row(legend, self.chart, margin=8))
        layout = column(self._make_bar(), scrolled(holding(self._row)), self._below, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def _make_bar(self) -> QHBoxLayout:
        self._mover = QPushButton(tr("Move to"), autoDefault=False)
        self._mover.setMenu(QMenu(self._mover))
        self._mover.setToolTip(tip(tr("Or drag them, or press Ctrl+Left or Ctrl+Right.")))
        self._taggers = [
            self._for_selected(tr("Keep apart"), partial(split_edits.tag, key="apart")),
            self._for_selected(tr("Keep together"), partial(split_edits.tag, key="together")),
        ]
        self._clearer = self._for_selected(tr("Clear pins and tags"), split_edits.untag)
        self._mend = self._for_all(tr("Mend"), placements.mend)
        hint = tr("Moves as few as it can, so that the sizes and the tags hold again.")
        self._mend.setToolTip(tip(hint))
        again = self._for_all(tr("Split again"), split_edits.split_again)
        for_selected = Flow()
        left = holding(for_selected)
        for widget in (self._mover, *self._taggers, self._clearer, DeclineButton(self.session)):
            for_selected.addWidget(widget)
        return row(left, None, self._mend, self.seed, again, margin=8)

    def _for_selected(self, title: str, edit: _EditOfSome) -> QPushButton:
        return button(title, partial(self._edit, title, edit))

    def _for_all(self, title: str, edit: Callable[[Project], Project]) -> QPushButton:
        return button(title, partial(self._apply, title, edit))

    def _ids(self) -> list[int]:
        """Those of the selected, in all the teams."""
        ids = []
        for lane in self.lanes:
            ids += [item.data(ID) for item in lane.names.selectedItems()]
        return ids

    def _edit(self, title: str, edit: _EditOfSome) -> None:
        if ids := self._ids():
            self._apply(title, lambda project: edit(project, ids))

    def _apply(self, title: str, edit: Callable[[Project], Project]) -> None:
        """The board outlasts its rules until they have a result, and a fault can put that off."""
        project = self.session.project
        if project and isinstance(project.rules.top.way, Split):
            self.session.apply(title, edit)
        else:
            text = msg("These teams are from earlier rules, and can no longer be changed.")
            self.session.worker.refused.emit(fault(text))

    def move_to(self, team: int) -> None:
        if self._standing and 0 <= team < len(self.lanes):
            name = self._standing.team_names[team]
            self._edit(tr("Move to {team}", team=name), partial(split_edits.pin, team=name))
            self.lanes[team].names.setFocus()

    def _step(self, team: int, step: int, takes_along: bool) -> None:
        if takes_along:
            self.move_to(team + step)
        elif 0 <= team + step < len(self.lanes):
            names = self.lanes[team + step].names
            names.setFocus()
            position = min(self.lanes[team].names.currentRow(), names.count() - 1)
            names.setCurrentRow(position, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def _select(self, lane: Lane) -> None:
        """With Ctrl, a selection spans several teams."""
        if self._is_drawing or not self._standing:
            return
        if not QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ControlModifier:
            self._is_drawing = True
            for neighbour in self.lanes:
                if neighbour is not lane:
                    neighbour.names.clearSelection()
            self._is_drawing = False
        self.session.select([EntrantRef(self._standing.name, entrant) for entrant in self._ids()])
        self._enable()

    def _enable(self) -> None:
        count = len(self._ids())
        self._mover.setEnabled(count > 0)
        self._clearer.setEnabled(count > 0)
        for tagger in self._taggers:
            tagger.setEnabled(count > 1)

    def _make_lanes(self, names: Sequence[str]) -> None:
        if len(names) != len(self.lanes):
            clear(self._row)
            self.lanes = [Lane() for _ in names]
            for team, lane in enumerate(self.lanes):
                self._row.addWidget(lane, 1)
                # Queued, as the drag must end before its list is filled anew.
                lane.names.dropped_on.connect(
                    partial(self.move_to, team), Qt.ConnectionType.QueuedConnection
                )
                lane.names.stepped.connect(partial(self._step, team))
                lane.names.itemSelectionChanged.connect(partial(self._select, lane))
        self._mover.menu().clear()
        for team, name in enumerate(names):
            self._mover.menu().addAction(literal(name)).triggered.connect(
                lambda _=False, team=team: self.move_to(team)
            )

    def position(self, standing: Standing) -> Position:
        return Position.IN_PLACE_OF_TABLE if _fits_a_board(standing) else Position.HIDDEN

    def show_teams(self, standing: Standing, group: int) -> None:
        self._standing = standing
        self._group = group
        self._is_drawing = True
        self._make_lanes(standing.team_names)
        self._fill_lanes(standing, group)
        self._is_drawing = False
        record = split_record(standing.allocation)
        is_broken = any(shortfall.aim in FIRM for shortfall in record.shortfalls[group])
        self._mend.setVisible(is_broken and not self._is_mending_asked())
        self.seed.setText(tr("Seed: {seed}", seed=excerpt(seed_of_teams(standing))))
        scores = record.terms.balance
        offer(self.measure, [(name, number) for number, (_, name) in enumerate(scores)])
        self._below.setVisible(bool(scores))
        self._draw_chart()
        self._enable()

    def _fill_lanes(self, standing: Standing, group: int) -> None:
        record = split_record(standing.allocation)
        frame = standing.frame
        shortfalls = record.shortfalls[group]
        first_shortfall: dict[int, Shortfall] = {}
        for shortfall in reversed(shortfalls):
            first_shortfall.update(dict.fromkeys(shortfall.people, shortfall))
        is_uneven = any(shortfall.aim == "into" for shortfall in shortfalls)
        warning = "  ⚠" if is_uneven else ""
        selected = self.session.selected_in(standing.name)
        teams = zip(self.lanes, standing.team_names, team_figures(standing, group), strict=True)
        for lane, name, figures in teams:
            lane.title.setText(f"{name}  ·  {len(figures.members)}{warning}")
            lane.figures.setText(_figures_text(figures))
            lane.names.setAccessibleName(name)
            scrolled_to = lane.names.verticalScrollBar().value()
            lane.names.clear()
            by_name = sorted((frame.label(index).local(), index) for index in figures.members)
            for text, index in by_name:
                item = QListWidgetItem(text, lane.names)
                item.setData(ID, frame.ids[index])
                _mark(item, first_shortfall.get(index), is_pinned=index in record.terms.pins)
                if item.data(ID) in selected:
                    lane.names.setCurrentItem(item, QItemSelectionModel.SelectionFlag.Select)
            lane.names.verticalScrollBar().setValue(scrolled_to)

    def _is_mending_asked(self) -> bool:
        """The problem bar has the button until the user answers that the split may stay broken."""
        doubts = self.session.result.doubts if self.session.result else ()
        for doubt in doubts:
            if any(answer.steps == (MendSplit(),) for answer in doubt.answers):
                return True
        return False

    def _draw_chart(self) -> None:
        standing = self._standing
        if standing and self.measure.count():
            scores = list(split_record(standing.allocation).terms.balance)
            boxes = quartiles(standing, self._group, scores[self.measure.currentIndex()])
            self.chart.show_boxes(list(zip(standing.team_names, boxes, strict=True)))
