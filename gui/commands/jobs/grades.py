"""Grades by a scale."""

from collections.abc import Sequence
from decimal import Decimal
from functools import partial

from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from core.base.messages import tr
from core.frames.frame import Frame
from core.jobs import jobs
from gui.state.session import Session
from gui.widgets.basic import button, column, holding, label, row, scrolled
from gui.widgets.dialog import Dialog
from gui.widgets.inputs import NumberEdit, text_edit

_SCALE = (("90", "A"), ("80", "B"), ("70", "C"), ("60", "D"))


class GradesDialog(Dialog):
    """A line that is left empty is left out."""

    def __init__(
        self, parent: QWidget, session: Session, frame: Frame, name: str, subjects: Sequence[str]
    ) -> None:
        """`subjects` are the columns of marks, if this is one of them."""
        super().__init__(parent, tr("Grade {name} by a scale", name=name), tr("Add"))
        self._session, self._frame, self._name, self._subjects = session, frame, name, subjects
        self.lines: list[tuple[NumberEdit, QLineEdit]] = []
        self._grid, self.last = QGridLayout(), text_edit(tr("Grade"), "E")
        self.for_all = QCheckBox(tr("For every subject"))
        self.for_all.setHidden(len(subjects) < 2)
        self.as_percent = QCheckBox(tr("The lines are percentages of each maximum"))
        self.as_percent.setChecked(True)
        for signal in (self.for_all.toggled, self.last.textChanged):
            signal.connect(self._check)
        for line, grade in _SCALE:
            self._add_line(line, grade)
        more = button(tr("Add a line"), self._add_line, picture="plus")
        self.lay_out(
            420, 400,
            scrolled(holding(column(self._grid, row(more, None), None))),
            row(label(tr("Below all these:")), self.last),
            self.as_percent, self.for_all,
        )  # fmt: skip

    def _add_line(self, line: str = "", grade: str = "") -> None:
        pair = NumberEdit(tr("At least"), line), text_edit(tr("Grade"), grade)
        for at, widget in enumerate((label(tr("At least")), pair[0], label(tr("gets")), pair[1])):
            self._grid.addWidget(widget, len(self.lines), at)
        self.lines.append(pair)
        for edit in pair:
            edit.textChanged.connect(self._check)
        self._check()

    def _names(self) -> Sequence[str]:
        return self._subjects if self.for_all.isChecked() else [self._name]

    def _scale(self) -> list[tuple[Decimal, str]]:
        pairs = ((line.value(), grade.text().strip()) for line, grade in self.lines)
        return [(line, grade) for line, grade in pairs if line is not None and grade]

    def _check(self) -> None:
        has_maxima = self._subjects and any(map(self._frame.maximum, self._names()))
        self.as_percent.setHidden(not has_maxima)
        lines = {line for line, _ in self._scale()}
        begun = sum(bool(line.text() or grade.text()) for line, grade in self.lines)
        self.ok.setEnabled(0 < len(lines) == begun)

    def accept(self) -> None:
        as_percent = self.as_percent.isChecked() and not self.as_percent.isHidden()
        project = self._session.project
        assert project
        measures = {
            name: jobs.measure_of(project, self._frame, name, as_percent) for name in self._names()
        }
        edit = partial(
            jobs.add_grades,
            standing=self._frame.name,
            measures=measures,
            scale=self._scale(),
            last=self.last.text().strip(),
        )
        if self._session.apply(tr("Grade by a scale"), edit):
            super().accept()
