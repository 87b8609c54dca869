"""Grades by a scale, as a table of lines."""

from decimal import Decimal

from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from core.base.messages import tr
from core.jobs import scale as job
from core.jobs.context import JobContext
from core.jobs.scale import Lines, Scale
from core.project.model import Project
from gui.commands.jobs.base import JobDialog, TickForAll, tick_for, which_to_change
from gui.state.session import Session
from gui.widgets.basic import button, clear, column, heading, holding, label, row, scrolled
from gui.widgets.inputs import NumberEdit, text_edit


def _title(scale: Scale) -> str:
    grades = [*(grade for _, grade in scale.lines), scale.last]
    return tr("{who}: {what}", who=" ".join(grades), what=", ".join(scale.columns))


class ScaleDialog(JobDialog):
    """A line that is left empty is left out. A scale that grades nothing goes."""

    def __init__(
        self, parent: QWidget, session: Session, context: JobContext, clicked: str
    ) -> None:
        super().__init__(parent, session, context, tr("Grade by a scale"), tr("Add"))
        self._scales = job.read(context)
        self._before: Scale | None = None
        self._clicked = clicked
        titles = [_title(scale) for scale in self._scales]
        self.which = which_to_change(titles, tr("A new scale"), self._first_shown())
        self.lines: list[tuple[NumberEdit, QLineEdit]] = []
        self._grid = QGridLayout()
        self.last = text_edit(tr("Grade"))
        self.as_percent = QCheckBox(tr("The lines are percentages of each maximum"))
        self.clash = label(tone="fault", wraps=True)
        graded = [name for scale in self._scales for name in scale.columns]
        self.ticks = {name: tick_for(name) for name in [*context.measures, *graded]}
        subjects = [self.ticks[name] for name in context.subjects]
        self.for_all = TickForAll(tr("For every subject"), subjects)
        self._lay_out_parts()
        self.for_all.setHidden(len(subjects) < 2)
        self._fill()
        self.lines[0][0].setFocus()
        self.which.currentIndexChanged.connect(self._fill)
        self.last.textChanged.connect(self._check)
        self.as_percent.toggled.connect(self._check)
        for tick in self.ticks.values():
            tick.toggled.connect(self._check)

    def _first_shown(self) -> int:
        """A column that has no grades yet gets a new scale."""
        if not self._clicked:
            return 0
        scale = job.scale_of(self.context, self._clicked)
        return self._scales.index(scale) if scale else len(self._scales)

    def _lay_out_parts(self) -> None:
        more = button(tr("Add a line"), self._add_line, picture="plus")
        below = row(label(tr("Below all these:")), self.last)
        lines = scrolled(holding(column(self._grid, below, row(more, None), None)))
        ticks = scrolled(holding(column(*self.ticks.values(), None)))
        sides = row(
            column(heading(tr("The scale"), 1), lines),
            column(heading(tr("Give a grade for"), 1), self.for_all, ticks),
            spacing=24,
        )
        self.lay_out(620, 420, self.which, sides, self.as_percent, self.clash)

    def _new_scale(self) -> Scale:
        """It starts with the lines of the last one, and joins that if they stay the same."""
        columns = (self._clicked,) if self._clicked in self.ticks else ()
        if not self._scales:
            return Scale(columns or tuple(self.context.subjects))
        return Scale(columns, self._scales[-1].lines, self._scales[-1].last)

    def _fill(self) -> None:
        self._before = [*self._scales, None][self.which.currentIndex()]
        scale = self._before or self._new_scale()
        self.name_button(is_new=self._before is None)
        clear(self._grid)
        self.lines = []
        for line, grade in scale.lines:
            self._add_line(f"{line:f}", grade)
        self.last.setText(scale.last)
        self.as_percent.setChecked(scale.as_percent)
        for name, tick in self.ticks.items():
            tick.setChecked(name in scale.columns)
        self._check()

    def _add_line(self, line: str = "", grade: str = "") -> None:
        line_edit = NumberEdit(tr("At least"), line)
        grade_edit = text_edit(tr("Grade"), grade)
        widgets = (label(tr("At least")), line_edit, label(tr("gets")), grade_edit)
        for position, widget in enumerate(widgets):
            self._grid.addWidget(widget, len(self.lines), position)
        self.lines.append((line_edit, grade_edit))
        line_edit.textChanged.connect(self._check)
        grade_edit.textChanged.connect(self._check)
        if not line:
            line_edit.setFocus()

    def _columns(self) -> tuple[str, ...]:
        """Those that it had come first, in their order."""
        known = self._before.columns if self._before else ()
        names = dict.fromkeys([*known, *self.ticks])
        return tuple(name for name in names if self.ticks[name].isChecked())

    def _lines(self) -> Lines:
        """Empty while a line is half filled in, or two are the same."""
        grades: dict[Decimal, str] = {}
        for line_edit, grade_edit in self.lines:
            line = line_edit.value()
            grade = grade_edit.text().strip()
            if not (line_edit.text().strip() or grade):
                continue
            if line is None or line in grades or not grade:
                return ()
            grades[line] = grade
        return tuple(sorted(grades.items(), reverse=True))

    def _check(self) -> None:
        columns = self._columns()
        has_shares = any(job.needs_share(self.context, name) for name in columns)
        self.as_percent.setVisible(has_shares)
        plain = []
        if has_shares and self.as_percent.isChecked():
            known = self._before.columns if self._before and self._before.as_percent else ()
            plain = job.without_maximum(
                self.context, (name for name in columns if name not in known)
            )
        text = tr(
            "No highest mark is known for {names}, so percentages cannot grade it. Untick it, "
            "and give it a scale of its own.",
            names=plain[:3],
        )
        self.clash.setText(text)
        self.clash.setVisible(bool(plain))
        self.ok.setEnabled(bool(self._lines()) and bool(columns or self._before) and not plain)

    def edit(self, context: JobContext) -> Project:
        last = self.last.text().strip()
        scale = Scale(self._columns(), self._lines(), last, self.as_percent.isChecked())
        return job.write(context, self._before, scale)
