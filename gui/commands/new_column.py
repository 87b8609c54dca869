"""Adds a column, which may be a new test whose marks are about to be typed."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from core.base.messages import excerpt, tr
from core.jobs import average
from core.jobs.context import JobContext
from core.jobs.new_column import add_test
from core.project import edits
from core.project.model import Project
from gui.commands.jobs.base import JobDialog
from gui.state.session import Session
from gui.widgets.basic import label, literal, row
from gui.widgets.inputs import NumberEdit, text_edit


class NewColumnDialog(JobDialog):
    """With a maximum, the column is one of marks, and one tick counts it in the average."""

    def __init__(self, parent: QWidget, session: Session, context: JobContext) -> None:
        super().__init__(parent, session, context, tr("Add column"), tr("Add"))
        self._average = average.main_average(context)
        self.name = text_edit(tr("The column's name:"))
        self.out_of = NumberEdit(tr("For a test, the highest mark:"))
        self.is_counted = QCheckBox()
        self.weight = NumberEdit(tr("Weight"))
        form = QFormLayout()
        for edit in (self.name, self.out_of):
            form.addRow(edit.accessibleName(), edit)
        if self._average:
            name = excerpt(self._average.name)
            self.is_counted.setText(literal(tr("Count in “{name}”", name=name)))
            weight = average.shared_weight(self._average)
            self.weight.setText("" if weight is None else f"{weight:f}")
            form.addRow(self.is_counted, row(label(tr("with weight")), self.weight, None))
        self.lay_out(440, 160, form, None)
        for signal in (self.name.textChanged, self.out_of.textChanged, self.weight.textChanged):
            signal.connect(self._check)
        self.is_counted.toggled.connect(self._check)
        self._check()

    def _check(self) -> None:
        is_counted = self.is_counted.isChecked()
        self.weight.setEnabled(is_counted)
        is_complete = bool(self.name.text().strip())
        if is_counted or self.out_of.text().strip():
            is_complete &= (self.out_of.value() or 0) > 0
        if is_counted:
            is_complete &= (self.weight.value() or 0) > 0
        self.ok.setEnabled(is_complete)

    def edit(self, context: JobContext) -> Project:
        name = self.name.text().strip()
        out_of = self.out_of.value()
        weight = self.weight.value()
        if out_of is None:
            return edits.add_column(context.project, name)
        project = add_test(context.project, name, out_of)
        if not (self._average and self.is_counted.isChecked() and weight):
            return project
        counting = average.with_part(self._average, average.Part(name, out_of, weight))
        with_test = replace(context, project=project, frame=edits.roster_of(project))
        return average.write(with_test, self._average, counting)
