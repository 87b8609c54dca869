"""A weighted average, as a small table of subject, out of and weight."""

from dataclasses import dataclass
from decimal import Decimal

from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from core.base.messages import tr
from core.jobs import average as job
from core.jobs import job_columns
from core.jobs.average import Average, Part
from core.jobs.context import JobContext
from core.jobs.missing_marks import missing_marks
from core.project.model import Project
from core.rules.describe_rounding import WAY_TITLES
from gui.commands.jobs.base import JobDialog, tick_for, which_to_change
from gui.commands.jobs.missing_marks import MissingMarksForm
from gui.state.session import Session
from gui.widgets.basic import choice, clear, column, holding, label, offer, row, scrolled
from gui.widgets.inputs import NumberEdit, text_edit

_MOST_DECIMALS = 4


def _text(number: Decimal | None) -> str:
    return "" if number is None else f"{number:f}"


@dataclass(frozen=True)
class _Row:
    """One subject's inputs."""

    tick: QCheckBox
    out_of: NumberEdit
    weight: NumberEdit
    may_be_empty: bool
    """The rules leave its maximum to the sheet."""

    def part(self, name: str) -> Part | None:
        """None while it is not filled in."""
        out_of = self.out_of.value()
        weight = self.weight.value()
        if weight is None or weight < 0:
            return None
        if self.may_be_empty and not self.out_of.text().strip():
            return Part(name, None, weight)
        return Part(name, out_of, weight) if out_of and out_of > 0 else None


def _first_shown(averages: list[Average], column: str) -> int:
    """The one that was clicked, or else one that counts the column, or else the one ranked by."""

    def fit(average: Average) -> tuple[bool, bool, bool]:
        counts_it = any(part.name == column for part in average.parts)
        return average.name == column, counts_it, average.is_ranked_by

    return averages.index(max(averages, key=fit)) if averages else 0


class AverageDialog(JobDialog):
    """A new one starts from the sheet's rows of maxima and weights, if it has them."""

    def __init__(
        self, parent: QWidget, session: Session, context: JobContext, clicked: str
    ) -> None:
        super().__init__(parent, session, context, tr("Weighted average"), tr("Add"))
        self._averages = job.read(context)
        self._before: Average | None = None
        names = [average.name for average in self._averages]
        first = _first_shown(self._averages, clicked)
        self.which = which_to_change(names, tr("A new average"), first)
        self.name = text_edit(tr("Score name"))
        self.rows: dict[str, _Row] = {}
        self._grid = QGridLayout()
        self._grid.setColumnStretch(0, 1)
        self.missing = MissingMarksForm()
        self.decimals = choice(tr("Rounding"))
        ways = [(title.local(), name) for name, title in WAY_TITLES.items()]
        self.rounding = choice(tr("Way of rounding"), ways)
        self.is_ranked_by = QCheckBox(tr("Rank by it"))
        self.lay_out(
            540, 540,
            self.which,
            row(label(tr("Name")), self.name),
            scrolled(holding(column(self._grid, None))),
            self.missing,
            row(label(tr("Rounded")), self.rounding, self.decimals, None),
            self.is_ranked_by,
        )  # fmt: skip
        self._fill()
        self.which.currentIndexChanged.connect(self._fill)
        self.name.textChanged.connect(self._check)

    def _fill(self) -> None:
        self._before = [*self._averages, None][self.which.currentIndex()]
        average = self._before or job.new(self.context)
        self.name_button(is_new=self._before is None)
        self.is_ranked_by.setChecked(average.is_ranked_by)
        self.is_ranked_by.setDisabled(bool(self._before and average.is_ranked_by))
        self._show_rounding(average)
        clear(self._grid)
        self.rows = {}
        for position, title in enumerate((tr("Subject"), tr("Out of"), tr("Weight"))):
            self._grid.addWidget(label(title, "soft"), 0, position)
        counted = {part.name: part for part in average.parts}
        offered = {part.name: part for part in job.offered_parts(self.context, self._before)}
        for name, part in (offered | counted).items():
            self._add_row(part, is_counted=name in counted)
        self.name.setText(average.name)
        self._follow_ticks()

    def _show_rounding(self, average: Average) -> None:
        """Each number of decimals is offered as an example, such as 0.00."""
        counts = sorted({*range(_MOST_DECIMALS + 1), average.decimals or 0})
        examples = [(f"{0:.{count}f}", count) for count in counts]
        offer(self.decimals, [(tr("up to 6 decimals"), None), *examples])
        self.decimals.setCurrentIndex([None, *counts].index(average.decimals))
        self.rounding.setCurrentIndex(self.rounding.findData(average.rounding))

    def _add_row(self, part: Part, is_counted: bool) -> None:
        inputs = _Row(
            tick_for(part.name),
            NumberEdit(tr("Out of"), _text(part.out_of)),
            NumberEdit(tr("Weight"), _text(part.weight)),
            may_be_empty=part.out_of is None,
        )
        if inputs.may_be_empty:
            inputs.out_of.setPlaceholderText(tr("sheet's"))
        inputs.tick.setChecked(is_counted)
        inputs.tick.toggled.connect(self._follow_ticks)
        inputs.out_of.textChanged.connect(self._check)
        inputs.weight.textChanged.connect(self._check)
        self.rows[part.name] = inputs
        for position, widget in enumerate((inputs.tick, inputs.out_of, inputs.weight)):
            self._grid.addWidget(widget, len(self.rows), position)

    def count(self, name: str) -> None:
        """Tick a column, and ask for its maximum if nothing says what that is."""
        inputs = self.rows[name]
        inputs.tick.setChecked(True)
        if job_columns.out_of(self.context.frame, name) is None:
            inputs.out_of.clear()
            inputs.out_of.setFocus()
        else:
            inputs.weight.setFocus()

    def _ticked(self) -> list[str]:
        return [name for name, inputs in self.rows.items() if inputs.tick.isChecked()]

    def _follow_ticks(self) -> None:
        """A mark that went missing since the average was made is not excused unasked."""
        for inputs in self.rows.values():
            inputs.out_of.setEnabled(inputs.tick.isChecked())
            inputs.weight.setEnabled(inputs.tick.isChecked())
        missing = missing_marks(self.context.frame, self.context.project.rules, self._ticked())
        self.missing.show_marks(missing, is_new=self._before is None)
        self._check()

    def _parts(self) -> list[Part]:
        """Empty while one of them is not filled in."""
        parts = []
        for name in self._ticked():
            part = self.rows[name].part(name)
            if part is None:
                return []
            parts.append(part)
        return parts

    def _check(self) -> None:
        has_weight = any(part.weight for part in self._parts())
        self.ok.setEnabled(has_weight and bool(self.name.text().strip()))

    def edit(self, context: JobContext) -> Project:
        average = Average(
            self.name.text().strip(),
            tuple(self._parts()),
            self.is_ranked_by.isChecked(),
            self.missing.changes(),
            self.decimals.currentData(),
            self.rounding.currentData(),
        )
        return job.write(context, self._before, average)
