"""The table of a quiz's questions."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject, Qt

from core.base.messages import tr
from core.exact.digits import fraction_text
from core.explain.questions import Analysis
from gui.pages.charts.question_panel import percent
from gui.widgets.basic import tip
from gui.widgets.cell_text import LEFT
from gui.widgets.look import LOOK, Look
from gui.widgets.paged_model import DataRole, Index, PagedModel

NUMBER, QUESTION, GOT_IT, SEPARATION, NOTE = range(5)
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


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


def _alignment(section: int) -> Qt.AlignmentFlag:
    return LEFT if section in (QUESTION, NOTE) else _RIGHT


class QuestionsModel(PagedModel):
    """A row for each question, under the number that Why gives it."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.analyses: Sequence[Analysis] = []
        self._rows: list[list[str]] = []
        self._titles = ["#", tr("Question"), tr("Got it"), tr("Separates"), ""]

    def show(self, analyses: Sequence[Analysis]) -> None:
        self.beginResetModel()
        self.analyses = analyses
        self._rows = [_texts(number, analysis) for number, analysis in enumerate(analyses, 1)]
        self.resize(len(analyses), len(self._titles))
        self.endResetModel()

    def _look(self, row: int, section: int) -> Look:
        if section == NUMBER:
            return Look(tone="soft")
        return Look(is_bold=section == NOTE and self.analyses[row].is_suspect)

    def data(self, index: Index, role: int = DataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        text = self._rows[index.row()][index.column()]
        if role == DataRole.DisplayRole:
            return text
        if role == DataRole.ToolTipRole and index.column() == QUESTION:
            return tip(text)
        if role == DataRole.TextAlignmentRole:
            return _alignment(index.column())
        return self._look(index.row(), index.column()) if role == LOOK else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = DataRole.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role == DataRole.TextAlignmentRole:
            return _alignment(section)
        return self._titles[section] if role == DataRole.DisplayRole else None
