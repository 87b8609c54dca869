"""Shows what a reload would change, and asks what it cannot settle."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem, QTabWidget, QWidget

from core.base.messages import tr, trn
from core.base.problems import CutlineError
from core.explain.reloads import MOST_LISTED, Report
from core.intake.reload_preview import ReloadPreview, preview_reload
from core.project.model import Project
from core.project.reloading.questions import Question
from gui.commands.reload_questions import QuestionList
from gui.state.worker import Worker
from gui.widgets.basic import button, heading, label, row
from gui.widgets.cell_text import LEFT
from gui.widgets.dialog import Dialog

_MOST_SENTENCES = 10
_QUESTION_LINES = 2.6
"""The height of a question, in lines of text."""
_MOST_QUESTIONS_IN_SIGHT = 4


def _table(name: str, titles: list[str]) -> QTableWidget:
    table = QTableWidget(0, len(titles))
    table.setAccessibleName(name)
    table.setHorizontalHeaderLabels(titles)
    table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    table.horizontalHeader().setDefaultAlignment(LEFT)
    table.verticalHeader().hide()
    table.verticalHeader().setDefaultSectionSize(table.fontMetrics().height() + 9)
    table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
    table.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
    table.setTabKeyNavigation(False)
    table.setWordWrap(False)
    return table


def _fill(table: QTableWidget, rows: Sequence[Sequence[str]]) -> None:
    table.setRowCount(len(rows))
    for number, texts in enumerate(rows):
        for position, text in enumerate(texts):
            table.setItem(number, position, QTableWidgetItem(text[:200]))


class ReloadDialog(Dialog):
    """Reload is enabled once every question has an answer."""

    def __init__(
        self,
        parent: QWidget,
        worker: Worker,
        title: str,
        preview: ReloadPreview,
        confirmed: Callable[[Project], object],
    ) -> None:
        super().__init__(parent, title, tr("Reload"))
        self._worker = worker
        self._preview = preview
        self._confirmed = confirmed
        self._answers: dict[str, str] = {}
        self.summary = label(wraps=True)
        self._complaint = label(tone="fault", wraps=True)
        self._questions_title = heading("", 1)
        self.questions = QuestionList()
        self.questions.answered.connect(self._answer)
        self._suggested = button(tr("Take the suggested answers"), self._take_suggestions)
        self.cells = _table(tr("Cells"), [tr("Candidate"), tr("Column"), tr("Before"), tr("After")])
        self.moves = _table(tr("Moves"), [tr("Who"), tr("Standing"), tr("Before"), tr("After")])
        self.moves.setColumnHidden(1, len(preview.before.rules.standings) == 1)
        self.lists = QTabWidget()
        self.lists.addTab(self.cells, "")
        self.lists.addTab(self.moves, "")
        self._limit = label(tr("The first {count} are listed.", count=MOST_LISTED), "soft")
        kept = tr(
            "Your corrections, withdrawals and decisions stay. One Undo takes the reload back."
        )
        self.lay_out(
            900, 640,
            row(self._questions_title, None, self._suggested), self.questions,
            heading(tr("What changes"), 1), self.summary, self.lists, self._limit,
            label(kept, "soft", wraps=True), self._complaint,
        )  # fmt: skip
        self._show(preview)

    def _show_questions(self, questions: Sequence[Question]) -> None:
        waiting = [question for question in questions if question.answer is None]
        title = trn("{n} question to answer", "{n} questions to answer", len(waiting))
        self._questions_title.setText(title if waiting else tr("All questions are answered"))
        self._suggested.setEnabled(any(question.suggested for question in waiting))
        self.questions.show_questions(questions)
        lines = _QUESTION_LINES * min(len(questions), _MOST_QUESTIONS_IN_SIGHT)
        self.questions.setFixedHeight(round(lines * self.fontMetrics().height()) + 8)
        for widget in (self._questions_title, self._suggested, self.questions):
            widget.setVisible(bool(questions))

    def _show_report(self, report: Report) -> None:
        sentences = [sentence.local() for sentence in report.sentences]
        if len(sentences) > _MOST_SENTENCES:
            sentences[_MOST_SENTENCES - 2 : -1] = ["…"]
        if not (sentences or report.cell_count or report.move_count):
            sentences = [tr("Nothing changes.")]
        self.summary.setText("\n".join(sentences))
        self.summary.setVisible(bool(sentences))
        blank = f"({tr('blank')})"
        cells = [
            (cell.who.local(), cell.column, cell.old or blank, cell.new or blank)
            for cell in report.cells
        ]
        moves = [(move.who.local(), move.standing, move.old, move.new) for move in report.moves]
        _fill(self.cells, cells)
        _fill(self.moves, moves)
        self.lists.setTabText(0, tr("Changed cells: {count}", count=report.cell_count))
        self.lists.setTabText(1, tr("Who moves: {count}", count=report.move_count))
        self._limit.setVisible(max(report.cell_count, report.move_count) > MOST_LISTED)

    def _show(self, preview: ReloadPreview) -> None:
        self._preview = preview
        self._complaint.hide()
        self._show_questions(preview.reload.questions)
        self._show_report(preview.report)
        self.ok.setEnabled(preview.reload.is_settled)

    def _fail(self, error: CutlineError) -> None:
        self._complaint.setText(error.problems[0].local())
        self._complaint.show()

    def _plan_again(self) -> None:
        self.ok.setEnabled(False)
        preview = self._preview
        work = partial(preview_reload, preview.before, preview.files, dict(self._answers))
        self._worker.submit(self, "plan", work, self._show, self._fail)

    def _answer(self, question: Question, value: str) -> None:
        """An answer that only one question can have is taken from the one that had it."""
        if any(option.value == value and option.is_exclusive for option in question.options):
            self._answers = {
                asked: given for asked, given in self._answers.items() if given != value
            }
        self._answers[question.id] = value
        self._plan_again()

    def _take_suggestions(self) -> None:
        given = set(self._answers.values())
        for question in self._preview.reload.questions:
            options = (option for option in question.options if option.value == question.suggested)
            option = next(options, None)
            if question.answer is not None or option is None:
                continue
            if not (option.is_exclusive and option.value in given):
                self._answers[question.id] = option.value
        self._plan_again()

    def accept(self) -> None:
        if self.ok.isEnabled():
            super().accept()
            self._confirmed(self._preview.reload.project)
