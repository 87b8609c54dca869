"""A standing with a row for each value of a column, such as a class or a school."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from core.base.messages import tr, trn
from core.base.names import formula_name
from core.frames.frame import Frame
from core.jobs import jobs
from gui.state.session import Session
from gui.widgets.basic import choice, label, offer, row
from gui.widgets.dialog import Dialog
from gui.widgets.inputs import text_edit


def show_last_standing(session: Session) -> None:
    assert session.project
    session.pick_standing(len(session.project.rules.standings) - 1)


class SummaryDialog(Dialog):
    """Offers the figures to tick, and the one to rank by."""

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        frame: Frame,
        per: str,
        measures: Sequence[str],
        subjects: Sequence[str],
    ) -> None:
        """`measures` are the scores and columns with numbers, the likeliest first."""
        super().__init__(parent, tr("Summarise by {name}", name=per), tr("Add"))
        self._session, self._frame, self._per, self._subjects = session, frame, per, subjects
        self.name = text_edit(tr("Name"), tr("By {name}", name=per))
        self.measure = choice(tr("Score"), [(name, name) for name in measures])
        self.best = QSpinBox(minimum=1, maximum=9_999, value=3)
        self.best.setAccessibleName(tr("How many count"))
        self.ticks = {
            "count": QCheckBox(tr("How many there are")),
            "mean": QCheckBox(tr("The mean")),
            "sum": QCheckBox(tr("The sum")),
            "highest": QCheckBox(tr("The sum of the highest few")),
            "lowest": QCheckBox(tr("The sum of the lowest few")),
        }
        self.each_subject = QCheckBox(tr("The mean of every subject"))
        self.each_subject.setHidden(len(subjects) < 2)
        empty = frame.columns[per].null_count() if per in frame.columns else 0
        self.skips_empty = QCheckBox(
            trn(
                "Leave out the {n} row with no value", "Leave out the {n} rows with no value", empty
            )
        )
        self.skips_empty.setHidden(not empty)
        self.skips_empty.setChecked(bool(empty))
        self.order = choice(tr("Rank by"))
        self.order.setSizeAdjustPolicy(self.order.SizeAdjustPolicy.AdjustToContents)
        self.direction = choice(
            tr("Direction"), [(tr("highest first"), "desc"), (tr("lowest first"), "asc")]
        )
        for word, tick in self.ticks.items():
            tick.setEnabled(bool(measures) or word == "count")
            tick.setChecked(tick.isEnabled() and word in ("count", "mean"))
            tick.toggled.connect(partial(self._follow, word))
        for signal in (
            self.measure.currentIndexChanged,
            self.best.valueChanged,
            self.name.textChanged,
        ):
            signal.connect(lambda: self._follow(""))
        self.lay_out(
            480, 360,
            row(label(tr("Name")), self.name),
            row(label(tr("Figures of")), self.measure, None),
            *self.ticks.values(),
            row(label(tr("How many count")), self.best, None),
            self.each_subject, self.skips_empty,
            row(label(tr("Rank by")), self.order, self.direction, None), None,
        )  # fmt: skip
        self._follow("mean")

    def _figures(self) -> dict[str, dict[str, object]]:
        known = jobs.summary_figures(self.measure.currentData() or "", self.best.value())
        return {word: score for word, score in known.items() if self.ticks[word].isChecked()}

    def _follow(self, ticked: str, is_on: bool = True) -> None:
        """The figure that was ticked last is the one to rank by."""
        figures = self._figures()
        offer(
            self.order,
            [(str(s["name"]), word) for word, s in figures.items()],
            ticked if is_on and ticked else None,
        )
        if ticked and is_on:
            self.direction.setCurrentIndex(int(ticked == "lowest"))
        self.best.setEnabled("highest" in figures or "lowest" in figures)
        self.ok.setEnabled(bool(figures and self.name.text().strip()))

    def accept(self) -> None:
        figures = self._figures()
        key = formula_name(str(figures[self.order.currentData()]["name"]))
        has_mean = [self.measure.currentData()] if "mean" in figures else []
        others = [name for name in self._subjects if name not in has_mean]
        more = [jobs.subject_means(others)] if self.each_subject.isChecked() else []
        edit = partial(
            jobs.add_summary,
            source=self._frame.name,
            name=self.name.text().strip(),
            per=self._per,
            scores=[*figures.values(), *more],
            order=f"{key} {self.direction.currentData()}",
            skips_empty=self.skips_empty.isChecked(),
        )
        if self._session.apply(tr("Summarise"), edit):
            show_last_standing(self._session)
            super().accept()
