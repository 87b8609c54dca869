"""Follows an edit with the question for a cell that it has made stale, as one undo step."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QTableView, QWidget

from core.base.answers import Answer, AskValues
from core.base.doubts import Doubt
from core.base.messages import tr
from core.standings.result import Result
from gui.state.session import Session


def request_of(doubt: Doubt) -> AskValues | None:
    step = doubt.answers[0].steps[0] if doubt.answers else None
    return step if isinstance(step, AskValues) else None


class StaleCells(QObject):
    """Asks once for each cell. Whatever is left open stays a question in the problem bar."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self._parent = parent
        self._session = session
        self._doubts: list[Doubt] = []
        self._asked: set[str] = set()
        self._raising_log: object = None
        """The log as the edit left it that made cells stale, while that edit is the last."""

    def follow(self, result: Result) -> None:
        if not self._session.is_fresh:
            return
        self._doubts = [doubt for doubt in result.doubts if request_of(doubt)]
        self._asked &= self._subjects()
        new = [doubt for doubt in self._doubts if not self._asked.issuperset(doubt.subjects)]
        log = result.project.log
        if not (new and self._session.can_amend and log[-1].action in ("cell", "answer")):
            self._put_off()
            return
        self._raising_log = log
        request = request_of(new[0])
        if request and not request.can_wait and not self._is_user_busy():
            self.ask(new[0])

    def _is_user_busy(self) -> bool:
        """A dialog would take the rest of what they are typing into a cell."""
        tables = self._parent.window().findChildren(QTableView)
        is_typing = any(table.state() is QTableView.State.EditingState for table in tables)
        return is_typing or QApplication.activeModalWidget() is not None

    def _subjects(self) -> set[str]:
        return {subject for doubt in self._doubts for subject in doubt.subjects}

    def _put_off(self) -> None:
        self._asked = self._subjects()

    def ask(self, doubt: Doubt) -> None:
        from gui.commands.formulas.new_values import NewValuesDialog

        self._asked.update(doubt.subjects)
        dialog = NewValuesDialog(self._parent.window(), doubt, partial(self.answer, doubt))
        dialog.rejected.connect(self._put_off)
        dialog.open()

    def answer(self, doubt: Doubt, answer: Answer) -> None:
        from core.intake.answering import apply_answer

        session = self._session
        assert session.project
        edit = partial(apply_answer, doubt, answer)
        if session.can_amend and session.project.log is self._raising_log:
            session.amend(edit)
        else:
            session.apply(tr("Answer a question"), edit)
