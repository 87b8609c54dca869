"""A split as a board, with a column for each team."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QItemSelectionModel, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QListWidgetItem, QMenu, QPushButton, QSizePolicy

from core.base.answers import MendSplit
from core.base.entrants import EntrantRef
from core.base.messages import excerpt, tr
from core.exact.digits import fraction_text
from core.explain.draws import seed_of_teams
from core.project import placements
from core.project.model import Project
from core.standings.standing import Standing
from core.ways.split import edits as split_edits
from core.ways.split.record import FIRM, SplitAllocation
from core.ways.split.way import TagKey
from core.ways.split.why import TeamFigures, quartiles, team_figures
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
from gui.widgets.theme import icon

_MOST_ON_BOARD = 5_000
_MOST_LANES = 100
"""The board makes an item for each candidate and a list for each team, which is slow past these."""


def _fits_a_board(standing: Standing) -> bool:
    """A larger split is shown as a table."""
    if len(standing.team_names) > _MOST_LANES or not len(standing.frame):
        return False
    return bool(max(standing.groups.sizes) <= _MOST_ON_BOARD)


def _figures_text(figures: TeamFigures) -> str:
    means = ["–" if mean is None else fraction_text(mean, 2, 2) for mean in figures.means.values()]
    lines = [f"{name}  {mean}" for name, mean in zip(figures.means, means, strict=True)]
    for counts in figures.counts.values():
        lines.append(" · ".join(f"{value}\u00a0{count}" for value, count in counts.items()))
    return "\n".join(lines)


class View(TeamsView):
    """A move is one undo step, and stays as a pin."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._is_drawing = False
        self._shown: tuple[Standing, int] | None = None
        self.lanes: list[Lane] = []
        self._row = row(margin=8)
        self._mover = QPushButton(tr("Move to"), autoDefault=False)
        self._mover.setMenu(QMenu(self._mover))
        self._mover.setToolTip(tip(tr("Or drag them, or press Ctrl+Left or Ctrl+Right.")))
        self._for_one = [
            self._mover,
            button(
                tr("Clear pins and tags"),
                partial(self._edit, tr("Clear pins and tags"), split_edits.untag),
            ),
        ]
        ties: dict[TagKey, str] = {
            "apart": tr("Keep apart"),
            "together": tr("Keep together"),
        }
        self._for_two = [
            button(text, partial(self._edit, text, partial(split_edits.tag, key=key)))
            for key, text in ties.items()
        ]
        self._mend = button(tr("Mend"), lambda: session.apply(tr("Mend"), placements.mend))
        self._mend.setToolTip(
            tip(tr("Moves as few as it can, so that the sizes and the tags hold again."))
        )
        again = button(
            tr("Split again"), lambda: session.apply(tr("Split again"), split_edits.split_again)
        )
        self.seed = label(tone="soft")
        self.measure, self.chart = choice(tr("Score")), BoxChart(tr("Distribution"))
        self.measure.currentIndexChanged.connect(self._draw_chart)
        self._below = holding(
            row(
                column(self.measure, label(tr("Median and middle half"), "soft"), None),
                self.chart,
                margin=8,
            )
        )
        self.chart.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        bar = row(
            self._mover,
            *self._for_two,
            self._for_one[1],
            None,
            self._mend,
            self.seed,
            again,
            margin=8,
        )
        layout = column(bar, scrolled(holding(self._row)), self._below, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def _ids(self) -> list[int]:
        return [item.data(ID) for lane in self.lanes for item in lane.names.selectedItems()]

    def _edit(self, title: str, edit: Callable[[Project, Sequence[int]], Project]) -> None:
        if ids := self._ids():
            self.session.apply(title, lambda project: edit(project, ids))

    def move_to(self, team: int) -> None:
        if self._shown and 0 <= team < len(self.lanes):
            name = self._shown[0].team_names[team]
            self._edit(tr("Move to {team}", team=name), partial(split_edits.pin, team=name))
            self.lanes[team].names.setFocus()

    def _step(self, team: int, step: int, takes_along: bool) -> None:
        if takes_along:
            self.move_to(team + step)
        elif 0 <= team + step < len(self.lanes):
            names = self.lanes[team + step].names
            names.setFocus()
            names.setCurrentRow(
                min(self.lanes[team].names.currentRow(), names.count() - 1),
                QItemSelectionModel.SelectionFlag.ClearAndSelect,
            )

    def _select(self, lane: Lane) -> None:
        """With Ctrl, a selection spans several teams."""
        if self._is_drawing or not self._shown:
            return
        if not QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ControlModifier:
            self._is_drawing = True
            for other in (other for other in self.lanes if other is not lane):
                other.names.clearSelection()
            self._is_drawing = False
        self.session.select([EntrantRef(self._shown[0].name, one) for one in self._ids()])
        self._enable()

    def _enable(self) -> None:
        for buttons, least in ((self._for_one, 1), (self._for_two, 2)):
            for one in buttons:
                one.setEnabled(len(self._ids()) >= least)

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
        allocation, frame = standing.allocation, standing.frame
        assert isinstance(allocation, SplitAllocation)
        self._shown, self._is_drawing = (standing, group), True
        self._make_lanes(standing.team_names)
        shortfalls = allocation.shortfalls[group]
        marks = {one: found for found in reversed(shortfalls) for one in found.people}
        is_uneven, selected = (
            any(one.aim == "into" for one in shortfalls),
            self.session.selected_in(standing.name),
        )
        for lane, name, figures in zip(
            self.lanes, standing.team_names, team_figures(standing, group), strict=True
        ):
            lane.title.setText(f"{name}  ·  {len(figures.members)}" + ("  ⚠" if is_uneven else ""))
            lane.figures.setText(_figures_text(figures))
            lane.names.setAccessibleName(name)
            position = lane.names.verticalScrollBar().value()
            lane.names.clear()
            for text, index in sorted(
                (frame.label(index).local(), index) for index in figures.members
            ):
                item = QListWidgetItem(text, lane.names)
                item.setData(ID, frame.ids[index])
                item.setIcon(icon("blank"))
                if mark := marks.get(index):
                    tone = "fault" if mark.aim in FIRM else "warning"
                    item.setIcon(icon(tone, tone))
                    item.setToolTip(tip(mark.message.local()))
                elif index in allocation.terms.pins:
                    item.setIcon(icon("pin", "accent"))
                    item.setToolTip(tip(tr("Pinned to it.")))
                if item.data(ID) in selected:
                    lane.names.setCurrentItem(item, QItemSelectionModel.SelectionFlag.Select)
            lane.names.verticalScrollBar().setValue(position)
        self._is_drawing = False
        is_broken = any(one.aim in FIRM for one in shortfalls)
        self._mend.setVisible(is_broken and not self._is_mending_asked())
        self.seed.setText(tr("Seed: {seed}", seed=excerpt(seed_of_teams(standing))))
        offer(self.measure, [(name, at) for at, (_, name) in enumerate(allocation.terms.balance)])
        self._below.setVisible(bool(allocation.terms.balance))
        self._draw_chart()
        self._enable()

    def _is_mending_asked(self) -> bool:
        """The problem bar has the button until the user answers that the split may stay broken."""
        doubts = self.session.result.doubts if self.session.result else ()
        return any(answer.steps == (MendSplit(),) for doubt in doubts for answer in doubt.answers)

    def _draw_chart(self) -> None:
        if self._shown and self.measure.count():
            standing, group = self._shown
            assert isinstance(standing.allocation, SplitAllocation)
            boxes = quartiles(
                standing,
                group,
                list(standing.allocation.terms.balance)[self.measure.currentIndex()],
            )
            self.chart.show_boxes(list(zip(standing.team_names, boxes, strict=True)))
