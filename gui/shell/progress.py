"""The status bar's progress, which appears only once work has taken half a second."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QProgressBar, QWidget

from core.base.messages import Message, tr
from gui.state.worker import Worker
from gui.widgets.basic import button, label, row


class Progress(QWidget):
    """The stage of the worker's job, with Cancel."""

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self._stage = label()
        self._bar = QProgressBar(textVisible=False, maximum=0)
        self._bar.setFixedSize(160, 12)
        self._bar.setAccessibleName(tr("Progress"))
        self.cancel = button(tr("Cancel"), worker.cancel)
        self.cancel.setShortcut(QKeySequence(QKeySequence.StandardKey.Cancel))
        self.setLayout(row(self._stage, self._bar, self.cancel))
        self.hide()
        self._delay = QTimer(self, singleShot=True, interval=500)
        self._delay.timeout.connect(self.show)
        worker.busy_changed.connect(self._follow)
        worker.progressed.connect(self._advance)

    def _follow(self, is_busy: bool) -> None:
        if not is_busy:
            self._delay.stop()
            self._stage.clear()
            self.hide()
        elif not self._delay.isActive():
            self._delay.start()

    def _advance(self, stage: Message | None, done: float | None) -> None:
        if stage:
            self._stage.setText(stage.local() + "…")
        if done is None:  # with no maximum, the bar only shows that work goes on
            self._bar.setMaximum(0)
            self._bar.setValue(0)
        else:
            self._bar.setMaximum(100)
            self._bar.setValue(int(done * 100))
