"""The distribution of each score, with its table, its lines and the candidates close to them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter

from core.base.doubts import UNANSWERED
from core.base.messages import Message, tr
from core.base.problems import fault
from core.explain.band_ties import BandTie, band_ties
from core.explain.distribution import Distribution, Measure, charted, distribution
from core.explain.empty_bands import why_empty
from core.explain.score_table import ScoreTable
from core.export.charts.svg import Chart
from core.jobs.line_moves import movable, move_line, why_fixed
from core.standings.group_names import group_heading
from core.standings.result import Result
from core.standings.standing import Standing
from gui.commands.jobs.registry import JOBS
from gui.pages.charts.chart import ChartView
from gui.pages.charts.near_list import NearList
from gui.pages.charts.score_table import ScoreTableModel
from gui.pages.charts.tie_notes import TieNotes
from gui.pages.charts.view import ChartsView
from gui.pages.page import why_not_ranked
from gui.publish.paper.pictures import png_of
from gui.state.session import Session
from gui.widgets import file_dialogs
from gui.widgets.basic import button, choice, column, label, offer, row
from gui.widgets.table import TableView

_MOST_GROUPS = 300
_ALL_GROUPS = -1
_MOST_PICKED = 200


@dataclass(frozen=True, eq=False)
class _Prepared:
    """All that the view shows, worked out on the worker."""

    standing: Standing
    group: int | None
    histogram: Distribution
    table: ScoreTable
    ties: Sequence[BandTie]
    """Those of all groups."""
    empty: Sequence[Message]
    """Why bands go to nobody in this group."""


def _prepare(standing: Standing, measure: Measure, group: int | None) -> _Prepared | None:
    histogram = distribution(standing, measure, group)
    if histogram is None:
        return None
    if histogram.lines:
        table = histogram.lines.table
        empty = list(why_empty(histogram.lines).values())
    else:
        empty = []
        table = ScoreTable(measure.values(standing).gather(histogram.listed), measure.descending)
    return _Prepared(standing, group, histogram, table, band_ties(standing), empty)


def _group_options(standing: Standing, tied: Collection[int] = ()) -> list[tuple[str, int]]:
    """There are none unless there are several groups. `tied` are those with a tie at a line."""
    count = len(standing.groups)
    if count < 2:
        return []
    options = []
    for group in range(min(count, _MOST_GROUPS)):
        title = group_heading(standing, group)
        options.append((tr("{group} (a tie)", group=title) if group in tied else title, group))
    return [*options, (tr("All groups"), _ALL_GROUPS)]


def _offers_lines(standing: Standing) -> bool:
    """A built-in rule that has no bands is complete without them."""
    if standing.all_rules.is_builtin and not standing.rules.bands:
        return False
    return bool(standing.rules.order)


def _hint(standing: Standing, histogram: Distribution) -> str:
    if histogram.lines and histogram.lines.lines:
        reason = why_fixed(histogram.lines)
        return reason.local() if reason else tr("Drag a line, or move it with the arrow keys.")
    if standing.is_of_candidates:
        return tr("Click a bar to select its candidates.")
    return tr("Click a bar to select those in it.")


class ScoresView(ChartsView):
    """One measure's histogram and table, beside those who are close to each cut."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._shown: _Prepared | None = None
        self._subject: object = None
        """What the table and the list were last scrolled for."""
        self._awaits_move = False
        """A line was moved, and the result that has it there is still to come."""
        self.chart = ChartView()
        self.chart.bar_clicked.connect(self._pick_bar)
        self.chart.previewed.connect(self._follow_line)
        self.chart.moved.connect(self._move)
        self.chart.settled.connect(self.catch_up)
        self.measure = choice(tr("Score"))
        self.group = choice(tr("Group"))
        for box in (self.measure, self.group):
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToContents)
            box.currentIndexChanged.connect(self.invalidate)
        self._draw = button(JOBS["lines"].title.local(), self._ask_lines)
        self._save = button(tr("Save chart…"), self.save)
        self._empty = label(tone="soft", wraps=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.ties = TieNotes(session)
        self.scores = ScoreTableModel(self)
        self.table = TableView(self.scores, tr("Every score"))
        self.table.header.setStretchLastSection(True)
        self.near = NearList()
        self.near.chosen.connect(self._pick_one)
        self._lay_out()

    def _lay_out(self) -> None:
        self._split = QSplitter(childrenCollapsible=False)
        for part in (self.chart, self.table, self.near):
            self._split.addWidget(part)
        self._split.setStretchFactor(0, 1)
        self._split.setSizes([440, 370, 210])
        self._split.hide()
        self._hint = label(tone="soft", wraps=True)
        bar = row(self.measure, self.group, self._hint, self._draw, self._save, margin=8)
        bar.setStretchFactor(self._hint, 1)
        layout = column(bar, spacing=0)
        layout.addWidget(self._split, 1)
        layout.addWidget(self._empty, 1)
        layout.addWidget(self.ties)
        self.setLayout(layout)

    def may_refresh(self) -> bool:
        """An older result would take a line out of the user's hand, or put it back for a moment."""
        return not self.chart.is_moving and (self.session.is_fresh or not self._awaits_move)

    def refresh(self, result: Result) -> None:
        self._awaits_move = False
        self.session.worker.drop(self, "view")
        standing = self.session.standing
        chartable = charted(standing) if standing else []
        groups = _group_options(standing) if standing else []
        self.measure.setVisible(bool(chartable))
        self.group.setVisible(bool(groups))
        self._draw.setVisible(bool(standing and chartable and _offers_lines(standing)))
        if not (standing and chartable):
            self._show(None)
            return
        offer(self.measure, [(measure.name, measure.name) for measure in chartable])
        offer(self.group, groups)
        measure = chartable[self.measure.currentIndex()]
        group = self.group.currentData() or 0
        work = partial(_prepare, standing, measure, None if group == _ALL_GROUPS else group)
        self.session.worker.submit(self, "view", work, self._show)

    def _show(self, prepared: _Prepared | None) -> None:
        if not self.may_refresh():
            self._mark_stale()
            return
        self._shown = prepared
        is_ranked = self.session.standing is not None
        self._empty.setText(tr("There are no figures to chart.") if is_ranked else why_not_ranked())
        self._empty.setVisible(prepared is None)
        self._split.setVisible(prepared is not None)
        self.ties.setVisible(prepared is not None)
        self._save.setEnabled(prepared is not None)
        self._hint.setText(_hint(prepared.standing, prepared.histogram) if prepared else "")
        if prepared is None:
            return
        standing = prepared.standing
        offer(self.group, _group_options(standing, {tie.group for tie in prepared.ties}))
        ties = [tie for tie in prepared.ties if tie.group == prepared.group]
        self.ties.fill(standing, ties, prepared.empty)
        lines = prepared.histogram.lines
        self.chart.draw(prepared.histogram, standing.noun, movable(lines) if lines else [])
        self._show_table(prepared)
        self.near.setVisible(bool(prepared.histogram.cuts))
        self.near.fill(standing, prepared.histogram)
        self._scroll_back_if_new(prepared)

    def _scroll_back_if_new(self, prepared: _Prepared) -> None:
        """The lists keep their place only through edits of what they show."""
        measure = prepared.histogram.measure
        subject = (self.session.openings, prepared.standing.name, measure, prepared.group)
        if subject != self._subject:
            self._subject = subject
            self.table.scrollToTop()
            self.near.scrollToTop()

    def _show_table(self, prepared: _Prepared) -> None:
        position = self.table.verticalScrollBar().value()
        self.scores.show(prepared.table, prepared.histogram)
        self.scores.mark_lines(prepared.histogram)
        self._fit_columns()
        self.table.doItemsLayout()
        self.table.verticalScrollBar().setValue(position)

    def _fit_columns(self) -> None:
        for section in range(self.scores.width):
            self.table.setColumnWidth(section, self.scores.needed_width(section, self.font()))

    def _follow_line(self) -> None:
        histogram = self.chart.shown
        band = self.chart.moving
        assert self._shown and histogram and histogram.lines and band is not None
        self.scores.mark_lines(histogram)
        self._fit_columns()
        step = histogram.lines.table.last_step_of(histogram.lines.line(band).reach)
        self.table.scrollTo(self.scores.index(step, 0), TableView.ScrollHint.PositionAtCenter)
        self.near.fill(self._shown.standing, histogram)
        self.near.bring_up(band)

    def _move(self, band: int) -> None:
        assert self.chart.shown and self.chart.shown.lines
        self.session.apply(tr("Move a line"), partial(move_line, self.chart.shown.lines, band))
        self._awaits_move = True
        self._mark_stale()  # if the move was refused, the line goes back

    def _ask_lines(self) -> None:
        JOBS["lines"].ask(self.window(), self.session)

    def _pick(self, indices: list[int]) -> None:
        if self._shown and indices:
            self.session.select([self._shown.standing.frame.ref(index) for index in indices])
            self.picked.emit()

    def _pick_one(self, index: int) -> None:
        self._pick([index])

    def _pick_bar(self, bar: int) -> None:
        if self._shown:
            self._pick(self._shown.histogram.in_bar(bar).head(_MOST_PICKED).to_list())

    def save(self) -> None:
        if self.session.result and self.session.result.doubts:
            self.session.worker.refused.emit(fault(UNANSWERED))
            return
        name = self.session.suggest_name("chart", "png")
        file_dialogs.ask_target(
            self, tr("Save chart"), name, ["PNG (*.png)", "SVG (*.svg)"], self._write
        )

    def _write(self, path: Path) -> None:
        if not self._shown:
            return
        histogram = self._shown.histogram
        svg = Chart(histogram.measure.name, histogram, self._shown.standing.noun).svg()
        data = svg.encode() if path.suffix.lower() == ".svg" else png_of(svg)
        self.session.write_file(path, lambda stream: stream.write(data))
