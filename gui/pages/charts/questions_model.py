"""The table of a quiz's questions."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from core.base.messages import msg, tr
from core.exact.digits import fraction_text
from core.explain.questions import Analysis
from gui.pages.charts.question_panel import percent
from gui.widgets.look import Look
from gui.widgets.text_model import TextModel

NUMBER, QUESTION, GOT_IT, SEPARATION, NOTE = range(5)
_TITLES = (
    msg("{text}", text="#"),
    msg("Question"),
    msg("Got it"),
    msg("Separates"),
    msg("{text}", text=""),
)


def _note(analysis: Analysis) -> str:
    question = analysis.question
    if question.counts == "out":
        return tr("Taken out")
    if question.counts == "everyone":
        return tr("For everyone")
    if analysis.is_suspect:
        return tr("Check the key")
    return tr("Key widened") if question.also else ""


def _texts(number: int, analysis: Analysis) -> list[str]:
    separation = analysis.separation
    return [
        str(number),
        analysis.question.column,
        percent(analysis.share_right),
        "" if separation is None else fraction_text(separation, 2, 2).replace("-", "−"),
        _note(analysis),
    ]


class QuestionsModel(TextModel):
    """A row for each question, under the number that Why gives it."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, _TITLES, figures=(NUMBER, GOT_IT, SEPARATION))
        self.analyses: Sequence[Analysis] = []

    def show_analyses(self, analyses: Sequence[Analysis]) -> None:
        self.analyses = analyses
        self.show_rows([_texts(number, analysis) for number, analysis in enumerate(analyses, 1)])

    def has_tip(self, section: int) -> bool:
        return section == QUESTION

    def look(self, row: int, section: int) -> Look:
        if section == NUMBER:
            return Look(tone="soft")
        return Look(is_bold=section == NOTE and self.analyses[row].is_suspect)
