"""Scores a quiz by an answer key, which is taken from the sheet, pasted, typed or picked."""

from functools import cache, partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QWidget

from core.base.messages import excerpt, tr
from core.base.problems import RulePath
from core.jobs import answer_key as job
from core.jobs.answer_key import Line, Quiz, context_for
from core.jobs.context import JobContext
from core.jobs.typed_key import StrayLabelError, split_key, with_option_text
from core.project.model import Project
from core.rules.answer_key import FOR_EVERYONE, TAKEN_OUT
from core.rules.describe_answer_key import question_names
from core.values.answers import Entry, plain_answer
from gui.commands.jobs.base import JobDialog, which_to_change
from gui.commands.jobs.key_table import KEY, RIGHT, WRONG, KeyTable
from gui.state.session import Session
from gui.widgets.basic import button, label, row
from gui.widgets.inputs import NumberEdit, text_edit

_MOST_NAMED = 5


def _named(columns: list[str]) -> list[object]:
    return question_names(columns, _MOST_NAMED)


class AnswerKeyDialog(JobDialog):
    """The table is what counts. The fields above it fill a whole column of it at once."""

    def __init__(
        self, parent: QWidget, session: Session, context: JobContext, clicked: str
    ) -> None:
        super().__init__(parent, session, context, tr("Score by an answer key"), tr("Add"))
        self._quizzes = job.read(context)
        self._before: Quiz | None = None
        self._is_from_points = False
        self._misfit = ""
        """Why the whole key that was typed does not fit the ticked questions."""
        self._decimal_mark = context.project.rules.decimal_mark
        self._given = cache(
            partial(job.answers_given, context.frame, decimal_mark=self._decimal_mark)
        )
        names = [quiz.name for quiz in self._quizzes]
        first = names.index(clicked) if clicked in names else 0
        self.which = which_to_change(names, tr("A new score"), first)
        self._make_inputs()
        self._lay_out()
        self._fill()
        self.which.currentIndexChanged.connect(self._fill)
        self.name.textChanged.connect(self._check)
        self.right.textChanged.connect(partial(self._set_marks, RIGHT))
        self.wrong.textChanged.connect(partial(self._set_marks, WRONG))
        self.whole_key.textChanged.connect(self._spread_key)
        self.table.itemChanged.connect(self._follow_table)

    def _make_inputs(self) -> None:
        self.name = text_edit(tr("Score name"))
        self.right = NumberEdit(tr("If right"))
        self.wrong = NumberEdit(tr("If wrong"))
        self.whole_key = QPlainTextEdit(tabChangesFocus=True)
        self.whole_key.setAccessibleName(tr("The whole key"))
        self.whole_key.setPlaceholderText(
            tr("The whole key at once: ABDC…, 1. A 2. B…, or a row or a column of cells")
        )
        self.whole_key.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 16)
        self._paste = button(tr("Paste"), self._paste_key)
        self._from_sheet = button(tr("Use the sheet's key"), self._use_sheet_key)
        self.table = KeyTable(self._given)
        self.note = label(wraps=True)
        self.keeps_amendments = QCheckBox(tr("Keep the changes made in the Questions view"))
        self.is_ranked_by = QCheckBox(tr("Rank by it"))

    def _lay_out(self) -> None:
        hint = tr("B|D takes either answer, A,C needs both, and * gives everyone the marks.")
        self.lay_out(
            680, 580,
            self.which,
            row(
                label(tr("Name")), self.name,
                label(tr("If right")), self.right,
                label(tr("If wrong")), self.wrong,
            ),
            row(self.whole_key, self._paste, self._from_sheet),
            self.table, label(hint, "soft", wraps=True), self.note,
            row(self.is_ranked_by, self.keeps_amendments, None, spacing=18),
        )  # fmt: skip

    def _fill(self) -> None:
        self._before = [*self._quizzes, None][self.which.currentIndex()]
        quiz = self._before or job.new(self.context)
        self._is_from_points = quiz.is_from_points
        self.name_button(is_new=self._before is None)
        self.is_ranked_by.setChecked(quiz.is_ranked_by)
        self.is_ranked_by.setDisabled(bool(self._before and quiz.is_ranked_by))
        score = self.context.score(quiz.name) if self._before else None
        self.keeps_amendments.setChecked(True)
        amended = score.answer_key.amended if score and score.answer_key else ()
        self.keeps_amendments.setVisible(any(each != each.only_its_meaning() for each in amended))
        counted = {line.column: line for line in quiz.lines}
        usual = quiz.lines[0] if quiz.lines else Line("", "")
        lines = []
        for column in job.offered_columns(self.context, quiz):
            in_sheet = job.sheet_key(self.context, [column]) or ("",)
            lines.append(counted.get(column) or Line(column, in_sheet[0], usual.right, usual.wrong))
        self.table.show_lines(lines, quiz.columns)
        self.name.setText(quiz.name)
        self.whole_key.clear()
        self._follow_table()

    def _ticked(self) -> list[str]:
        return [self.table.columns[row] for row in self.table.ticked_rows()]

    def _set_marks(self, column: int, text: str) -> None:
        self.table.fill(column, dict.fromkeys(range(self.table.rowCount()), text))
        self._check()

    def _follow_table(self) -> None:
        """A field for all the marks is empty while the questions have different ones."""
        for column, field in ((RIGHT, self.right), (WRONG, self.wrong)):
            texts = set(self.table.texts(column))
            field.blockSignals(True)
            field.setText(texts.pop() if len(texts) == 1 else "")
            field.blockSignals(False)
        if self._misfit:
            self._spread_key()
        self._check()

    def _paste_key(self) -> None:
        self.whole_key.setPlainText(QGuiApplication.clipboard().text())

    def _use_sheet_key(self) -> None:
        self.whole_key.clear()
        key = job.sheet_key(self.context, self._ticked()) or ()
        self.table.fill(KEY, dict(zip(self.table.ticked_rows(), key, strict=False)))
        self._check()

    def _typed_key(self) -> tuple[list[str], str]:
        """An answer for each ticked question, or else why the key does not fit them."""
        text = self.whole_key.toPlainText()
        ticked = self._ticked()
        if not text.strip():
            return [], ""
        try:
            key = split_key(text, ticked, self._given)
        except StrayLabelError as error:
            return [], tr(
                "“{label}” in this key is no ticked question, or comes twice. Correct the key or "
                "the ticks.",
                label=excerpt(error.label, 30),
            )
        if len(key) == len(ticked):
            return key, ""
        return [], tr(
            "Answers in this key: {given}. Questions ticked: {count}. Correct the key or the "
            "ticks.",
            given=len(key),
            count=len(ticked),
        )

    def _spread_key(self) -> None:
        """A key that does not fit changes nothing, and waits for the ticks to fit it."""
        key, self._misfit = self._typed_key()
        rows = self.table.ticked_rows()
        if key:
            texts = {
                row: with_option_text(entry, self._given(self.table.columns[row]))
                for row, entry in zip(rows, key, strict=True)
            }
            self.table.fill(KEY, texts)
        self._check()

    def _lacking_a_key(self, lines: list[Line]) -> list[str]:
        """Sound rules may have taken a question out by leaving its key empty."""
        old_lines = self._before.lines if self._before and self.context.standing else ()
        out = {line.column for line in old_lines if line.key == TAKEN_OUT}
        return [line.column for line in lines if not line.key and line.column not in out]

    def _obstacle(self, has_versions: bool) -> str:
        """What keeps the dialog from being accepted, or ''."""
        lines = self.table.lines()
        if lines is None:
            return tr("Give the marks as numbers.")
        if not lines:
            return tr("Tick the columns that hold the answers.")
        if self._misfit:
            return self._misfit
        lacking = [] if has_versions else self._lacking_a_key(lines)
        if lacking:
            return tr("Give the correct answer to: {questions}.", questions=_named(lacking))
        return ""

    def _was_given(self, line: Line) -> bool:
        entry = Entry(line.key, (), self._decimal_mark)
        return any(entry.accepts(plain_answer(answer)) for answer in self._given(line.column))

    def _caution(self, has_versions: bool) -> str:
        if has_versions:
            return tr("Each version of the test is marked by its own key.")
        beside = job.keys_beside(self.context.frame, self._ticked())
        if varying := [column for column, answers in beside.items() if len(answers) > 1]:
            return tr(
                "The file gives different correct answers in different rows, so one key may not "
                "fit everyone: {questions}.",
                questions=_named(varying),
            )
        keyed = (line for line in self.table.lines() or () if line.key not in ("", FOR_EVERYONE))
        if unmet := [line.column for line in keyed if not self._was_given(line)]:
            return tr(
                "Nobody seems to have given this answer to: {questions}.", questions=_named(unmet)
            )
        return ""

    def _remarks(self) -> list[str]:
        """What was made of the file unasked."""
        remarks = []
        if self._is_from_points and not self.whole_key.toPlainText():
            remarks.append(tr("The key and the marks were worked out from the points in the file."))
        if left_out := job.left_out(self.context.frame, self._ticked()):
            remarks.append(
                tr(
                    "Not ticked, though the sheet's key fills them: {columns}.",
                    columns=question_names(left_out),
                )
            )
        return remarks

    def _check(self) -> None:
        in_sheet = job.sheet_key(self.context, self._ticked())
        has_versions = in_sheet is None
        self.table.setColumnHidden(KEY, has_versions)
        self.table.offer_orders(self._decimal_mark)
        self.whole_key.setHidden(has_versions)
        self._paste.setHidden(has_versions)
        key = tuple(self.table.texts(KEY))
        self._from_sheet.setVisible(any(in_sheet or ()) and key != in_sheet)
        obstacle = self._obstacle(has_versions)
        notes = [*self._remarks(), obstacle or self._caution(has_versions)]
        self.note.setText("\n".join(filter(None, notes)))
        self.ok.setEnabled(not obstacle and bool(self.name.text().strip()))

    def edit(self, context: JobContext) -> Project:
        quiz = Quiz(
            self.name.text().strip(),
            tuple(self.table.lines() or ()),
            self.is_ranked_by.isChecked(),
            self.keeps_amendments.isChecked(),
        )
        return job.write(context, self._before, quiz)


def edit_key(parent: QWidget, session: Session, path: RulePath) -> None:
    """Open the dialog for the score at this path of the rules, in whichever standing it is."""
    session.finish_typing.emit()
    project = session.to_store()
    assert session.result
    for standing in project.rules.standings:
        for score in standing.scores:
            if score.path == path:
                context = context_for(project, session.result, standing)
                AnswerKeyDialog(parent, session, context, score.name).open()
