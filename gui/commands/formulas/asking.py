"""Asks what a sheet's formulas do not say: whose rules count, missing marks, what to rank by."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QRadioButton, QWidget

from core.auditing.reviewing import Review
from core.base.messages import excerpt, tr
from gui.widgets.basic import choice, column, heading, holding, label, row, tip

_MOST_SENTENCES = 12
"""The tooltip has them all."""


class RulesQuestion(QWidget):
    """For a sheet whose formulas are not those that the rules came from. Else it is hidden."""

    changed = Signal()

    def __init__(self, scores: Sequence[str]) -> None:
        super().__init__()
        self.is_asked = bool(scores)
        names = [tr("“{text}”", text=excerpt(name, 40)) for name in scores[:_MOST_SENTENCES]]
        text = tr("The sheet and your rules differ in {columns}. Which count?", columns=names)
        question = heading(text, 1)
        question.setWordWrap(True)
        self.mine = QRadioButton(tr("My rules"))
        self.sheets = QRadioButton(tr("The sheet's formulas"))
        self.setLayout(column(question, row(self.mine, self.sheets, None, spacing=20), spacing=4))
        for answer in (self.mine, self.sheets):
            answer.toggled.connect(self.changed)
        if not self.is_asked:
            self.hide()

    @property
    def is_open(self) -> bool:
        return self.is_asked and not (self.mine.isChecked() or self.sheets.isChecked())


class MissingMarksQuestion(QWidget):
    """Neither answer is chosen until the user chooses. It is asked if a mark is missing."""

    changed = Signal()

    def __init__(self, review: Review) -> None:
        super().__init__()
        sentences = [sentence.local() for sentence in review.adoption.missing_marks]
        self.is_asked = bool(sentences)
        more = " …" if len(sentences) > _MOST_SENTENCES else ""
        in_sheet = label(" ".join(sentences[:_MOST_SENTENCES]) + more, wraps=True)
        in_sheet.setToolTip(tip("\n".join(sentences)))
        self.as_in_sheet = QRadioButton(tr("Count them as the sheet does"))
        self.ask = QRadioButton(tr("Let me decide afterwards"))
        self.setLayout(
            column(
                heading(tr("Some marks are missing. How are they to count?"), 1),
                in_sheet,
                row(self.as_in_sheet, self.ask, None, spacing=20),
                spacing=4,
            )
        )
        for answer in (self.as_in_sheet, self.ask):
            answer.toggled.connect(self.changed)

    @property
    def is_open(self) -> bool:
        return self.is_asked and not (self.as_in_sheet.isChecked() or self.ask.isChecked())

    @property
    def keeps_blanks(self) -> bool:
        """False where none is missing yet, so that the first one is asked about."""
        return self.as_in_sheet.isChecked()


class OrderQuestion(QWidget):
    """It starts at the guess, and is asked unless the sheet has its own ranks."""

    changed = Signal()

    def __init__(self, review: Review) -> None:
        super().__init__()
        adoption = review.adoption
        self.is_asked = adoption.is_order_guessed and bool(review.rankable)
        names = [(excerpt(name, 40), name) for name in review.rankable]
        self.column = choice(tr("Rank by"), names, adoption.ranked_by)
        ways = [(tr("highest first"), True), (tr("lowest first"), False)]
        is_descending = all(key.descending for key in adoption.project.rules.top.order[:1])
        self.direction = choice(tr("Direction"), ways, is_descending)
        question = heading(tr("The sheet has no ranks over everyone. What is to decide them?"), 1)
        answer = holding(row(label(tr("Rank by")), self.column, self.direction, None))
        self.setLayout(column(question, answer, spacing=4))
        for box in (self.column, self.direction):
            box.currentIndexChanged.connect(self.changed)

    @property
    def order(self) -> tuple[str, bool] | None:
        if not self.is_asked:
            return None
        return self.column.currentData(), self.direction.currentData()
