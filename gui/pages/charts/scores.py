"""The distribution of each score, with the cuts and the candidates close to them."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QSplitter

from core.base.doubts import UNANSWERED
from core.base.messages import tr
from core.base.problems import fault
from core.explain.distribution import Distribution, distribution, measures
from core.explain.values import Person, shown
from core.export.chart_svg import Chart, cut_label
from core.standings.group_names import group_heading
from core.standings.result import Result
from core.standings.standing import Standing
from gui.commands.commands import Commands
from gui.pages.charts.chart import ChartView
from gui.pages.charts.view import ChartsView
from gui.pages.page import why_not_ranked
from gui.publish.pictures import png_of
from gui.state.session import Session
from gui.widgets import file_dialogs
from gui.widgets.basic import button, choice, column, heading, holding, label, offer, row

_MOST_GROUPS = 300
_ALL_GROUPS = -1
_MOST_PICKED = 200
_INDEX = Qt.ItemDataRole.UserRole


def _group_options(standing: Standing) -> list[tuple[str, int]]:
    """There are none unless there are several groups to choose from."""
    count = len(standing.groups)
    if count < 2:
        return []
    options = [(group_heading(standing, group), group) for group in range(min(count, _MOST_GROUPS))]
    return [*options, (tr("All groups"), _ALL_GROUPS)]


class ScoresView(ChartsView):
    """One measure's histogram, beside those who are close to each cut."""

    def __init__(self, session: Session, commands: Commands) -> None:
        super().__init__(session, commands)
        self.chart = ChartView(self._pick_bar)
        self._shown: tuple[Standing, Distribution] | None = None
        self.measure = choice(tr("Score"))
        self.group = choice(tr("Group"))
        for box in (self.measure, self.group):
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToContents)
            box.currentIndexChanged.connect(self.invalidate)
        self._save = button(tr("Save chart…"), self.save)
        self._empty = label(tone="soft", wraps=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.near = QListWidget()
        self.near.setFrameShape(QListWidget.Shape.NoFrame)
        self.near.setAccessibleName(tr("Close to each cut"))
        self.near.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.near.itemClicked.connect(self._pick_item)
        self.near.itemActivated.connect(self._pick_item)
        self._lay_out()

    def _lay_out(self) -> None:
        title = row(heading(tr("Close to each cut"), 1), margin=6)
        self._side = holding(column(title, self.near, spacing=0))
        self._split = QSplitter(childrenCollapsible=False)
        self._split.addWidget(self.chart)
        self._split.addWidget(self._side)
        self._split.setStretchFactor(0, 1)
        self._split.setSizes([700, 250])
        self._split.hide()
        self._hint = label(tone="soft")
        bar = row(self.measure, self.group, self._hint, None, self._save, margin=8)
        layout = column(bar, spacing=0)
        layout.addWidget(self._split, 1)
        layout.addWidget(self._empty, 1)
        self.setLayout(layout)

    def refresh(self, result: Result) -> None:
        self.session.worker.drop(self, "view")
        standing = self.session.standing
        if standing is None:
            self.measure.hide()
            self.group.hide()
            self._show(None, None)
            return
        chartable = measures(standing)
        groups = _group_options(standing)
        offer(self.measure, [(measure.name, measure.name) for measure in chartable])
        offer(self.group, groups)
        self.measure.setVisible(bool(chartable))
        self.group.setVisible(bool(groups))
        if not chartable:
            self._show(standing, None)
            return
        measure = chartable[self.measure.currentIndex()]
        group = self.group.currentData()
        work = partial(distribution, standing, measure, None if group == _ALL_GROUPS else group)
        self.session.worker.submit(self, "view", work, partial(self._show, standing))

    def _show(self, standing: Standing | None, histogram: Distribution | None) -> None:
        self._shown = (standing, histogram) if standing and histogram else None
        self._empty.setText(tr("There are no figures to chart.") if standing else why_not_ranked())
        self._empty.setVisible(histogram is None)
        self._split.setVisible(histogram is not None)
        self._save.setEnabled(histogram is not None)
        if standing is None or standing.is_of_candidates:
            self._hint.setText(tr("Click a bar to select its candidates."))
        else:
            self._hint.setText(tr("Click a bar to select those in it."))
        if standing is None or histogram is None:
            return
        self.chart.draw(histogram, standing.noun)
        self._list_near(standing, histogram)

    def _list_near(self, standing: Standing, histogram: Distribution) -> None:
        self.near.clear()
        self._side.setVisible(bool(histogram.cuts))
        values = histogram.measure.values(standing)
        for cut in histogram.cuts:
            title = QListWidgetItem(cut_label(cut), self.near)
            font = title.font()
            font.setBold(True)
            title.setFont(font)
            title.setFlags(Qt.ItemFlag.ItemIsEnabled)
            for index in cut.inside + cut.outside:
                person = Person(standing, index)
                mark = "✓" if index in cut.inside else "✗"
                text = tr("{who} (rank {rank})", who=person.name, rank=person.rank)
                value = tr("{text}", text=shown(values, index))
                item = QListWidgetItem(f"  {mark}  {value}  {text}", self.near)
                item.setData(_INDEX, index)

    def _pick(self, indices: list[int]) -> None:
        if self._shown and indices:
            standing, _ = self._shown
            self.session.select([standing.frame.ref(index) for index in indices])
            self.picked.emit()

    def _pick_bar(self, bar: int) -> None:
        if self._shown:
            _, histogram = self._shown
            self._pick(histogram.in_bar(bar).head(_MOST_PICKED).to_list())

    def _pick_item(self, item: QListWidgetItem) -> None:
        index = item.data(_INDEX)
        if index is not None:  # else it is the title of a cut
            self._pick([index])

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
        standing, histogram = self._shown
        svg = Chart(histogram.measure.name, histogram, standing.noun).svg()
        data = svg.encode() if path.suffix.lower() == ".svg" else png_of(svg)
        self.session.write_file(path, lambda stream: stream.write(data))
