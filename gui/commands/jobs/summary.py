"""A standing with a row for each value of a column, such as a class or a school."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from core.base.messages import tr, trn
from core.jobs import summary as job
from core.jobs.context import JobContext
from core.jobs.summary import OF_THE_BEST, Figure, Summary
from core.project.model import Project
from gui.commands.jobs.derived import DerivedDialog
from gui.state.session import Session
from gui.widgets.basic import choice, holding, label, offer, row
from gui.widgets.inputs import CountBox

_MOST_COUNTED = 9_999


class SummaryDialog(DerivedDialog):
    """Offers the figures to tick, and the one to rank by."""

    def __init__(
        self, parent: QWidget, session: Session, context: JobContext, clicked: str
    ) -> None:
        self._summaries = job.read(context)
        existing = {summary.name: summary.per for summary in self._summaries}
        super().__init__(parent, session, context, tr("Compare groups"), existing, clicked)
        self._before: Summary | None = None
        self._make_inputs()
        self.lay_out(
            480, 420,
            self.which,
            row(label(tr("A row for each")), self.group, None),
            row(label(tr("Figures of")), self.measure, None),
            *(self._weighted if figure is Figure.WEIGHTED_MEAN else tick
              for figure, tick in self.ticks.items()),
            row(label(tr("How many count")), self.best, None),
            self.each_subject, self.skips_empty,
            row(label(tr("Rank by")), self.order, self.direction, None),
            row(label(tr("Name")), self.name), None,
        )  # fmt: skip
        self.each_subject.setHidden(len(context.subjects) < 2)
        self._fill()
        self.which.currentIndexChanged.connect(self._fill)
        self.group.currentIndexChanged.connect(self._follow_group_cells)
        for figure, tick in self.ticks.items():
            tick.clicked.connect(partial(self._follow_tick, figure))
        self.measure.currentIndexChanged.connect(self._follow_measure)
        self.best.valueChanged.connect(self._list_figures)
        self.name.textChanged.connect(self._list_figures)

    def _make_inputs(self) -> None:
        self.measure = choice(tr("Score"))
        self.best = CountBox(minimum=1, maximum=_MOST_COUNTED)
        self.best.setAccessibleName(tr("How many count"))
        self.ticks = {
            Figure.COUNT: QCheckBox(tr("How many there are")),
            Figure.MEAN: QCheckBox(tr("The mean")),
            Figure.WEIGHTED_MEAN: QCheckBox(tr("The mean, weighted by")),
            Figure.SUM: QCheckBox(tr("The sum")),
            Figure.SUM_HIGHEST: QCheckBox(tr("The sum of the highest few")),
            Figure.SUM_LOWEST: QCheckBox(tr("The sum of the lowest few")),
        }
        self.weight = choice(tr("Weight"))
        self._weighted = holding(row(self.ticks[Figure.WEIGHTED_MEAN], self.weight, None))
        self.each_subject = QCheckBox(tr("The mean of every subject"))
        self.skips_empty = QCheckBox()
        self.order = choice(tr("Rank by"))
        self.order.setSizeAdjustPolicy(self.order.SizeAdjustPolicy.AdjustToContents)
        directions = [(tr("highest first"), True), (tr("lowest first"), False)]
        self.direction = choice(tr("Direction"), directions)

    def _fill(self) -> None:
        self._before = [*self._summaries, None][self.which.currentIndex()]
        summary = self._before or job.new(self.context, self.new_group())
        self.show_name_and_group(summary.name, summary.per)
        measures = dict.fromkeys([*self.context.measures, summary.measure])
        offer(self.measure, [(name, name) for name in measures if name], summary.measure)
        self.best.setValue(summary.best)
        weights = dict.fromkeys(filter(None, [*job.weight_columns(self.context), summary.weight]))
        offer(self.weight, [(name, name) for name in weights], summary.weight)
        self._weighted.setVisible(bool(weights))
        for figure, tick in self.ticks.items():
            tick.setChecked(figure in summary.figures)
            tick.setEnabled(figure is Figure.COUNT or bool(summary.measure))
        self.each_subject.setChecked(bool(summary.subject_means))
        self.direction.setCurrentIndex(self.direction.findData(summary.is_descending))
        self._follow_group_cells()
        self.skips_empty.setChecked(bool(summary.skips_empty))
        self._list_figures()
        self._rank_by(summary.ranked_by)

    def _follow_group_cells(self) -> None:
        empty = job.empty_rows(self.context, self.group.currentData())
        text = trn(
            "Leave out the {n} row with no value", "Leave out the {n} rows with no value", empty
        )
        self.skips_empty.setText(text)
        self.skips_empty.setVisible(bool(empty) and not self._has_own_members())
        if empty:
            self.skips_empty.setChecked(True)

    def _has_own_members(self) -> bool:
        return self._before is not None and self._before.skips_empty is None

    def _figures(self) -> list[Figure]:
        return [figure for figure, tick in self.ticks.items() if tick.isChecked()]

    def _list_figures(self) -> None:
        """Offer those that are ticked to rank by."""
        measure = self.measure.currentData() or ""
        figures = self._figures()
        options = [
            (job.figure_name(figure, measure, self.best.value()), figure.value)
            for figure in figures
        ]
        if self._before and self._before.ranked_by is None:
            options.insert(0, (tr("as the rules say"), ""))
        offer(self.order, options)
        self.best.setEnabled(not OF_THE_BEST.isdisjoint(figures))
        self.weight.setEnabled(Figure.WEIGHTED_MEAN in figures)
        self.ok.setEnabled(bool(options and self.name.text().strip()))

    def _rank_by(self, figure: Figure | None) -> None:
        self.order.setCurrentIndex(self.order.findData(figure.value if figure else ""))

    def _follow_tick(self, figure: Figure) -> None:
        """A new summary is ranked by the figure that was ticked last."""
        self._list_figures()
        if self.ticks[figure].isChecked() and self._before is None:
            self._rank_by(figure)
            self._suggest_direction()

    def _follow_measure(self) -> None:
        self._list_figures()
        self._suggest_direction()

    def _suggest_direction(self) -> None:
        """The best group comes first, whether high or low figures are the good ones."""
        figure = self.order.currentData()
        if not figure:
            return
        is_descending = self.context.is_highest_first(self.measure.currentData() or "")
        if figure in (Figure.COUNT, Figure.SUM_LOWEST):
            is_descending = figure == Figure.COUNT
        self.direction.setCurrentIndex(self.direction.findData(is_descending))

    def _subject_means(self) -> tuple[str, ...]:
        if not self.each_subject.isChecked():
            return ()
        measure = self.measure.currentData()
        has_mean = self.ticks[Figure.MEAN].isChecked()
        names = self.context.subjects
        if self._before and self._before.subject_means:
            names = list(self._before.subject_means)
            had_mean = Figure.MEAN in self._before.figures
            if (measure, has_mean) == (self._before.measure, had_mean):
                return tuple(names)
            if had_mean and self._before.measure in self.context.subjects:
                names.append(self._before.measure)
        return tuple(name for name in dict.fromkeys(names) if not (has_mean and name == measure))

    def edit(self, context: JobContext) -> Project:
        ranked_by = self.order.currentData()
        summary = Summary(
            name=self.name.text().strip(),
            per=self.group.currentData(),
            measure=self.measure.currentData() or "",
            figures=frozenset(self._figures()),
            ranked_by=Figure(ranked_by) if ranked_by else None,
            is_descending=self.direction.currentData(),
            best=self.best.value(),
            subject_means=self._subject_means(),
            skips_empty=None if self._has_own_members() else self.skips_empty.isChecked(),
            weight=self.weight.currentData() if self.weight.isEnabled() else "",
        )
        return job.write(context, self._before, summary)
