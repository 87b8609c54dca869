"""Asks for the new values of a column that only the sheet can work out."""

from collections.abc import Callable

from PySide6.QtWidgets import QGridLayout, QWidget

from core.base.answers import AcceptOthers, Answer, AskValues, SetCells, StaleCell
from core.base.doubts import Doubt
from core.base.messages import excerpt, tr
from gui.widgets.basic import column, heading, holding, label, scrolled
from gui.widgets.dialog import Dialog
from gui.widgets.inputs import text_edit


class NewValuesDialog(Dialog):
    """Gives back an answer for the cells that were filled in. The others stay in doubt."""

    def __init__(self, parent: QWidget, doubt: Doubt, answered: Callable[[Answer], object]) -> None:
        step = doubt.answers[0].steps[0]
        assert isinstance(step, AskValues)
        name = excerpt(step.column, 40)
        super().__init__(parent, tr("New value of “{column}”", column=name), tr("Apply"))
        self._doubt = doubt
        self._step = step
        self._answered = answered
        self.values = [text_edit(cell.who.local()) for cell in step.cells]
        for value in self.values:
            value.setFixedWidth(120)
            value.textChanged.connect(self._check)
        self._check()
        for button in self.buttons.buttons():
            if button is not self.ok:
                button.setText(tr("Decide later"))
        lead = tr(
            "Cutline could not take over the sheet's formula for “{column}”, and what that formula "
            "reads has changed. Type the value that it gives now. Until then the result is "
            "provisional.",
            column=name,
        )
        cells = scrolled(holding(column(self._grid(), None)))
        self.lay_out(600, 180 + 34 * min(len(self.values), 10), label(lead, wraps=True), cells)
        self.values[0].setFocus()

    def _grid(self) -> QGridLayout:
        grid = QGridLayout()
        titles = ["", tr("Worked out from"), tr("Before"), tr("After")]
        for place, title in enumerate(titles):
            grid.addWidget(label(title, "soft"), 0, place)
        for line, (cell, value) in enumerate(zip(self._step.cells, self.values, strict=True), 1):
            grid.addWidget(heading(excerpt(cell.who.local(), 30), 1), line, 0)
            grid.addWidget(label(self._read(cell), wraps=True), line, 1)
            grid.addWidget(label(excerpt(cell.text, 20) or tr("blank")), line, 2)
            grid.addWidget(value, line, 3)
        grid.setHorizontalSpacing(16)
        grid.setColumnStretch(1, 1)
        return grid

    def _read(self, cell: StaleCell) -> str:
        pairs = zip(self._step.read, cell.read, strict=True)
        parts = (f"{excerpt(name, 24)} {excerpt(text, 14) or tr('blank')}" for name, text in pairs)
        return excerpt(" · ".join(parts), 200)

    def _filled(self) -> list[int]:
        return [place for place, value in enumerate(self.values) if value.text().strip()]

    def _check(self) -> None:
        self.ok.setEnabled(bool(self._filled()))

    def accept(self) -> None:
        filled = self._filled()
        step = self._step
        texts = {(step.cells[at].candidate, step.column): self.values[at].text() for at in filled}
        subjects = tuple(self._doubt.subjects[at] for at in filled)
        super().accept()
        title = self._doubt.answers[0].title
        self._answered(Answer(title, (SetCells(texts), AcceptOthers(subjects))))
