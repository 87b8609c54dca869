"""A weighted average, as a small table of subject, out of and weight."""

from decimal import Decimal

from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from core.base.messages import excerpt, tr
from core.exact.digits import fraction_text
from core.jobs import job_columns, jobs
from core.project import edits
from core.project.model import Project
from gui.state.session import Session
from gui.widgets.basic import choice, column, holding, label, literal, row, scrolled
from gui.widgets.dialog import Dialog
from gui.widgets.inputs import NumberEdit, text_edit


class AverageDialog(Dialog):
    """It starts from the sheet's rows of maxima and weights, if it has them."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Weighted average"), tr("Add"))
        assert session.project
        self._session, self._roster = session, edits.roster_of(session.project)
        self._known = [
            *session.project.rules.blank_marks,
            *(w for w, _ in session.project.rules.words),
        ]
        self.name: QLineEdit = text_edit(tr("Score name"), tr("Average"))
        self.rows: dict[str, tuple[QCheckBox, NumberEdit, NumberEdit]] = {}
        grid = QGridLayout()
        for at, title in enumerate((tr("Subject"), tr("Out of"), tr("Weight"))):
            grid.addWidget(label(title, "soft"), 0, at)
        for line, subject in enumerate(job_columns.subjects(self._roster), 1):
            tick = QCheckBox(literal(excerpt(subject.name, 40)))
            tick.setChecked(not self._roster.is_hidden(subject.name))
            out_of = NumberEdit(tr("Out of"), fraction_text(subject.out_of or 100))
            weight = NumberEdit(tr("Weight"), fraction_text(subject.weight or 1))
            self.rows[subject.name] = (tick, out_of, weight)
            for at, widget in enumerate(self.rows[subject.name]):
                grid.addWidget(widget, line, at)
            for signal in (tick.toggled, out_of.textChanged, weight.textChanged):
                signal.connect(self._check)
        grid.setColumnStretch(0, 1)
        ways = [
            (tr("Leave them out, and scale up the other weights"), "skip"),
            (tr("Count them as 0"), "zero"),
            (tr("Leave the candidate unranked"), "unranked"),
        ]
        self.blanks = choice(tr("Blanks"), ways, session.project.rules.blank_means)
        self._about_blanks = label(wraps=True)
        self.is_ranked_by = QCheckBox(tr("Rank by it"))
        self.is_ranked_by.setChecked(True)
        self.name.textChanged.connect(self._check)
        self.lay_out(
            500, 480,
            row(label(tr("Name")), self.name),
            scrolled(holding(column(grid, None))),
            self._about_blanks, self.blanks, self.is_ranked_by,
        )  # fmt: skip
        self._check()

    def _parts(self) -> list[tuple[str, Decimal, Decimal]]:
        """Empty while one of them is not filled in."""
        ticked = [
            (n, most.value(), w.value()) for n, (t, most, w) in self.rows.items() if t.isChecked()
        ]
        parts = [
            (name, most, weight) for name, most, weight in ticked if most and weight is not None
        ]
        return parts if len(parts) == len(ticked) else []

    def _check(self) -> None:
        names = [name for name, _, _ in self._parts()]
        self._words = job_columns.excuses(self._roster, names, self._known)
        has_empty = any(self._roster.columns[name].has_nulls() for name in names)
        found = [
            *(f"“{word}”" for word in self._words),
            *([tr("empty cells")] if has_empty else []),
        ]
        self._about_blanks.setText(tr("Some marks are missing: {what}.", what=found))
        for widget in (self._about_blanks, self.blanks):
            widget.setHidden(not found)
        self.ok.setEnabled(bool(names and self.name.text().strip()))

    def _changed(self, project: Project) -> Project:
        name, is_ranked_by = self.name.text().strip(), self.is_ranked_by.isChecked()
        project = jobs.add_weighted_average(project, name, self._parts(), is_ranked_by)
        if self.blanks.isHidden():
            return project
        return jobs.provide_for_blanks(project, self._words, self.blanks.currentData())

    def accept(self) -> None:
        if self._session.apply(tr("Weighted average"), self._changed):
            super().accept()
