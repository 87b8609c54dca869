"""Sets the highest possible mark of one column or of several."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from core.base.messages import excerpt, tr
from core.exact.digits import fraction_text
from core.frames.frame import Frame
from core.jobs.maxima import set_maximum
from gui.state.session import Session
from gui.widgets.basic import button, column, holding, label, literal, row, scrolled
from gui.widgets.dialog import Dialog
from gui.widgets.inputs import NumberEdit


class MaximumDialog(Dialog):
    """A mark above the maximum is then a fault, and averages and grades go by it."""

    def __init__(
        self, parent: QWidget, session: Session, frame: Frame, name: str, marks: Sequence[str]
    ) -> None:
        super().__init__(parent, tr("Highest possible mark"), tr("Set"))
        self._session = session
        most = frame.maximum(name)
        self.maximum = NumberEdit(tr("Highest possible mark"), fraction_text(most) if most else "")
        self.maximum.textChanged.connect(self._check)
        self.ticks = {mark: QCheckBox(literal(excerpt(mark))) for mark in marks}
        for mark, tick in self.ticks.items():
            tick.setChecked(mark == name)
            tick.toggled.connect(self._check)
        number = row(label(tr("Highest possible mark")), self.maximum, None)
        which = row(label(tr("In these columns")), None, button(tr("Tick all"), self._tick_all))
        ticks = scrolled(holding(column(*self.ticks.values(), None, margin=6)))
        note = tr("A higher mark is then a fault. Leave the number empty for no limit.")
        self.lay_out(420, 400, number, which, ticks, label(note, "soft", wraps=True))
        self._check()

    def _tick_all(self) -> None:
        for tick in self.ticks.values():
            tick.setChecked(True)

    def _ticked(self) -> list[str]:
        return [mark for mark, tick in self.ticks.items() if tick.isChecked()]

    def _check(self) -> None:
        value = self.maximum.value()
        is_empty = not self.maximum.text().strip()
        is_valid = is_empty or (value is not None and value > 0)
        self.ok.setEnabled(is_valid and bool(self._ticked()))

    def accept(self) -> None:
        edit = partial(set_maximum, names=self._ticked(), maximum=self.maximum.value())
        if self._session.apply(tr("Change the rules"), edit):
            super().accept()
