"""The open doubts, at the head of the problem bar."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from core.base.answers import Answer, Show
from core.base.doubts import Doubt
from core.base.messages import tr
from core.base.problems import Problem
from core.standings.result import Result
from gui.state.session import Session
from gui.widgets.basic import clear, column
from gui.widgets.doubts import doubt_banner
from gui.widgets.notices import Banner

_MOST_SHOWN = 3


class Questions(QWidget):
    """Shows the first few. Each answer is one undo step, and makes room for the next."""

    def __init__(self, session: Session, follow: Callable[[Problem], object]) -> None:
        super().__init__()
        self._session, self._follow = session, follow
        self._stack = column(spacing=0)
        self.setLayout(self._stack)
        self.banners: list[Banner] = []

    def show_result(self, result: Result) -> None:
        clear(self._stack)
        self.banners = [doubt_banner(one, self._answer) for one in result.doubts[:_MOST_SHOWN]]
        for banner in self.banners:
            self._stack.addWidget(banner)

    def _answer(self, doubt: Doubt, answer: Answer) -> None:
        from core.intake.answering import apply_answer, reads_files

        first = answer.steps[0]
        edit = partial(apply_answer, doubt, answer)
        if isinstance(first, Show) and first.entrant:
            place = replace(doubt.place, column=first.column)
            self._follow(Problem(doubt.message, place, first.entrant))
        elif isinstance(first, Show):
            self._follow(doubt)
        elif reads_files(answer):
            self._session.apply_slowly(tr("Answer a question"), edit)
        else:
            self._session.apply(tr("Answer a question"), edit)
