"""The questions of a reload, each a sentence with a box of answers beside it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QScrollArea

from core.base.messages import tr
from core.project.reloading.questions import Question
from gui.widgets.basic import column, holding, label

_MOST_SHOWN = 50
"""Further questions take these ones' place once they are all answered."""


def _asked(questions: Sequence[Question]) -> list[object]:
    """What the questions ask, apart from how they are answered."""
    return [(question.id, question.options) for question in questions]


class _Answers(QComboBox):
    def __init__(self, question: Question) -> None:
        super().__init__()
        self.setAccessibleName(question.text.local())
        self.setPlaceholderText(tr("Choose…"))
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        for option in question.options:
            text = option.text.local()
            if option.value == question.suggested:
                text = tr("{answer} (suggested)", answer=text)
            self.addItem(text, option.value)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling through the questions must not answer them."""
        event.ignore()


class QuestionList(QScrollArea):
    """It changes nothing itself: an answer is reported, and the questions are shown anew."""

    answered = Signal(object, str)

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setAccessibleName(tr("Questions to answer"))
        self.boxes: dict[str, QComboBox] = {}
        self._shown: list[Question] = []

    def _page(self, questions: Sequence[Question]) -> Sequence[Question]:
        """The page with the first open question, or the last page once all are answered."""
        waiting = [number for number, question in enumerate(questions) if question.answer is None]
        in_view = waiting[0] if waiting else max(0, len(questions) - 1)
        start = in_view - in_view % _MOST_SHOWN
        return questions[start : start + _MOST_SHOWN]

    def _lay_out(self, questions: Sequence[Question]) -> None:
        position = self.verticalScrollBar().value()
        grid = QGridLayout()
        holder = holding(column(grid, None))
        self.boxes = {}
        for line, question in enumerate(questions):
            box = self.boxes[question.id] = _Answers(question)
            box.currentIndexChanged.connect(partial(self._report, question, box))
            grid.addWidget(label(question.text.local(), wraps=True), line, 0)
            grid.addWidget(box, line, 1)
        grid.setHorizontalSpacing(14)
        grid.setColumnStretch(0, 6)
        grid.setColumnStretch(1, 5)
        self.setWidget(holder)
        self.verticalScrollBar().setValue(position)

    def show_questions(self, questions: Sequence[Question]) -> None:
        page = self._page(questions)
        if _asked(page) != _asked(self._shown):
            self._lay_out(page)
        self._shown = list(page)
        for question in page:
            box = self.boxes[question.id]
            box.blockSignals(True)
            box.setCurrentIndex(box.findData(question.answer) if question.answer else -1)
            box.blockSignals(False)

    def _report(self, question: Question, box: QComboBox, index: int) -> None:
        self.answered.emit(question, box.itemData(index))
