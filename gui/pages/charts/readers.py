"""How harsh each of a panel's readers is, where they disagree, and whom evening them out moves."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QCheckBox, QSplitter, QTabWidget

from core.base.messages import excerpt, msg, tr
from core.jobs.evening import Evenness, set_evenness
from core.jobs.panel_report import Disagreement, Move, PanelReport, Reading, panel_report
from core.rules.panel import panel_of
from core.standings.result import Result
from gui.pages.charts.leniency_chart import LeniencyChart
from gui.pages.charts.view import ChartsView
from gui.pages.page import why_not_ranked
from gui.state.session import Session
from gui.widgets.basic import column, holding, label, row, scrolled
from gui.widgets.table import TableView
from gui.widgets.text_model import TextModel

_LONGEST_READER = 24
_WIDEST_COLUMN = 240
_GAP_TITLES = (
    msg("Applicant"),
    msg("{text}", text="⚑"),
    msg("Gap"),
    msg("Evened gap"),
    msg("Lowest mark"),
    msg("Highest mark"),
)
_GAP_FIGURES = range(2, len(_GAP_TITLES))
_HIGHEST_COLUMN = 5
_MOVE_TITLES = (msg("Applicant"), msg("Rank"), msg("Result"))
_MOVE_FIGURES = (1,)


class _List(TableView):
    """A short table of texts, in which a click leads elsewhere."""

    def __init__(self, model: TextModel, name: str) -> None:
        super().__init__(model, name)
        self._texts = model
        self.setSelectionBehavior(TableView.SelectionBehavior.SelectRows)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def fill(self, rows: Sequence[Sequence[str]]) -> None:
        self._texts.show_rows(rows)
        for section in range(self._texts.width):
            width = self.needed_width(section, _WIDEST_COLUMN, has_arrows=False)
            self.setColumnWidth(section, width)


def _change(before: str, after: str) -> str:
    nothing = tr("none")
    return before if before == after else f"{before or nothing} → {after or nothing}"


def _reading_text(reading: Reading) -> str:
    return f"{excerpt(reading.reader, _LONGEST_READER)}: {reading.mark}"


def _disagreement_texts(disagreement: Disagreement) -> list[str]:
    return [
        disagreement.name,
        "⚑" if disagreement.is_near_a_cut else "",
        disagreement.gap,
        disagreement.evened_gap,
        _reading_text(disagreement.lowest),
        _reading_text(disagreement.highest),
    ]


def _move_texts(move: Move) -> list[str]:
    return [move.name, _change(*move.ranks), _change(*move.outcomes)]


def _summary(report: PanelReport, is_evened: bool) -> str:
    if is_evened:
        lead = tr("Ranks that evening out has changed: {count}.", count=report.moved_count)
    else:
        lead = tr("Ranks that evening out would change: {count}.", count=report.moved_count)
    if len(report.sub_panels) < 2:
        return lead
    return f"{lead} {tr('Sub-panels that share no applicant are not compared with each other.')}"


class ReadersView(ChartsView):
    """The tick, above the chart of readers and the two lists of applicants."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._report: PanelReport | None = None
        self.evens_out = QCheckBox(tr("Even out the readers"))
        self.evens_out.clicked.connect(self._even_out)
        self.summary = label(tone="soft", wraps=True)
        self.chart = LeniencyChart()
        self.gaps = _List(TextModel(self, _GAP_TITLES, _GAP_FIGURES), tr("Where readers disagree"))
        self.gaps.clicked.connect(self._go_to_reading)
        self.gaps.activated.connect(self._go_to_reading)
        self.moves = _List(TextModel(self, _MOVE_TITLES, _MOVE_FIGURES), tr("Who moves"))
        self.moves.clicked.connect(self._go_to_applicant)
        self.moves.activated.connect(self._go_to_applicant)
        self._empty = label(why_not_ranked(), "soft", wraps=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._empty.hide()
        self._lay_out()

    def _lay_out(self) -> None:
        self.lists = QTabWidget(documentMode=True)
        hints = {
            self.gaps: tr("⚑ is near a cut. Click a mark to go to its reading."),
            self.moves: tr("Each change is as marked → evened out."),
        }
        for table, hint in hints.items():
            page = column(table, row(label(hint, "soft", wraps=True), margin=6), spacing=0)
            self.lists.addTab(holding(page), table.accessibleName())
        self._split = QSplitter(childrenCollapsible=False)
        self._split.addWidget(scrolled(self.chart))
        self._split.addWidget(self.lists)
        self._split.setSizes([400, 620])
        bar = row(self.evens_out, self.summary, margin=8, spacing=16)
        bar.setStretch(1, 1)
        layout = column(bar, spacing=0)
        layout.addWidget(self._split, 1)
        layout.addWidget(self._empty, 1)
        self.setLayout(layout)

    def refresh(self, result: Result) -> None:
        panel = panel_of(result.rules)
        self.evens_out.setChecked(bool(panel and panel.evening))
        is_evened = bool(panel and panel.evening and panel.applicants.name in result.standings)
        self.evens_out.setEnabled(panel is not None)
        work = partial(panel_report, result)
        self.session.worker.submit(self, "view", work, partial(self._show, is_evened))

    def _show(self, is_evened: bool, report: PanelReport | None) -> None:
        self._report = report
        self._split.setVisible(report is not None)
        self._empty.setVisible(report is None)
        if report is None:
            self.summary.clear()
            return
        self.summary.setText(_summary(report, is_evened))
        self.chart.show_readers(report.sub_panels, report.decimals, report.is_descending)
        self.gaps.fill(list(map(_disagreement_texts, report.disagreements)))
        self.moves.fill(list(map(_move_texts, report.moves)))

    def _even_out(self, is_wanted: bool) -> None:
        evenness = Evenness.WHOLE_PANEL if is_wanted else Evenness.NONE
        title = tr("Even out the readers") if is_wanted else tr("Do not even out the readers")
        if not self.session.apply(title, partial(set_evenness, evenness)):
            self.evens_out.setChecked(not is_wanted)

    def _go_to_reading(self, index: QModelIndex) -> None:
        assert self._report
        disagreement = self._report.disagreements[index.row()]
        is_highest = index.column() == _HIGHEST_COLUMN
        reading = disagreement.highest if is_highest else disagreement.lowest
        self.cell_wanted.emit(reading.ref, self._report.mark_column)

    def _go_to_applicant(self, index: QModelIndex) -> None:
        assert self._report
        self.cell_wanted.emit(self._report.moves[index.row()].ref, "")
