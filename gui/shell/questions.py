"""The open doubts, at the head of the problem bar."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from core.base.answers import Answer, AskValues, OrderWords, SetCells, Show, TellApart
from core.base.doubt_kinds import DoubtKind
from core.base.doubts import Doubt
from core.base.messages import tr, trn
from core.base.problems import Problem
from core.jobs.leading import leading_job
from core.standings.guess_doubts import is_about_guessed_rules
from core.standings.result import Result
from gui.commands.jobs.registry import JOBS
from gui.shell.stale_cells import StaleCells, request_of
from gui.state.session import Session
from gui.widgets.basic import button, clear, column, heading, row, tool
from gui.widgets.doubts import doubt_banner
from gui.widgets.notices import BANNER_INDENT, Banner, Offer

_MOST_SHOWN = 2
"""More would leave a small window no room for the rows that they are about."""
_ABOUT_READING = (DoubtKind.ROW, DoubtKind.HEADER, DoubtKind.SHEET)
"""No job settles these, so they never wait for one."""


class Questions(QWidget):
    """Shows a few at a time. Each answer is one undo step, and makes room for the next.

    Where a table is plainly made for one job, the questions about its guessed ranking wait.
    """

    def __init__(self, session: Session, follow: Callable[[Problem], object]) -> None:
        super().__init__()
        self._session = session
        self._follow = follow
        self._doubts: Sequence[Doubt] = ()
        self._job_declined_for: int | None = None
        """The opening of work for which the user wanted the questions, and not the job."""
        self._rule_offers: Sequence[Offer] = ()
        self._first = 0
        self._stale_cells = StaleCells(self, session)
        self.banners: list[Banner] = []
        self.summary = heading("", 1)
        self._more = tool("down", tr("Show the next questions"), self._turn_page)
        self._without_job = button(tr("Go on without it"), self._decline_job)
        self._stack = column(spacing=0)
        top = row(self.summary, None, self._without_job, self._more)
        top.setContentsMargins(BANNER_INDENT, 4, 4, 4)
        self.setLayout(column(top, self._stack, spacing=0))
        self.hide()

    def show_result(self, result: Result, rule_offers: Sequence[Offer]) -> None:
        """`rule_offers` are more buttons for the question about guessed rules."""
        is_declined = self._job_declined_for == self._session.openings
        job = "" if is_declined else leading_job(result)
        self._doubts = [doubt for doubt in result.doubts if not job or doubt.kind in _ABOUT_READING]
        self._rule_offers = rule_offers
        self._first = 0
        text = trn(
            "Provisional: nothing can be exported or printed until {n} question is answered.",
            "Provisional: nothing can be exported or printed until {n} questions are answered.",
            len(self._doubts),
        )
        is_waiting_for_job = bool(job) and not self._doubts
        if is_waiting_for_job:
            text = tr("Provisional. Begin with “{job}”", job=JOBS[job].title)
        self._without_job.setVisible(is_waiting_for_job)
        self.summary.setText(text)
        self._more.setVisible(len(self._doubts) > _MOST_SHOWN)
        self._show_page()
        self.setVisible(bool(result.doubts))
        self._stale_cells.follow(result)

    def _decline_job(self) -> None:
        assert self._session.result
        self._job_declined_for = self._session.openings
        self.show_result(self._session.result, self._rule_offers)

    def _turn_page(self) -> None:
        self._first += _MOST_SHOWN
        if self._first >= len(self._doubts):
            self._first = 0
        self._show_page()

    def _show_page(self) -> None:
        clear(self._stack)
        self.banners = []
        for doubt in self._doubts[self._first : self._first + _MOST_SHOWN]:
            more = self._rule_offers if is_about_guessed_rules(doubt) else ()
            banner = doubt_banner(doubt, self._answer, more)
            self.banners.append(banner)
            self._stack.addWidget(banner)

    def _answer(self, doubt: Doubt, answer: Answer) -> None:
        """Carry out an answer, unless the work has changed since the question was asked.

        A doubt names rows and rules by their positions, which an edit may have moved.
        """
        self._session.finish_typing.emit()
        if not self._session.is_fresh:
            return
        step = answer.steps[0]
        if isinstance(step, Show):
            self._go_to(doubt, step)
        elif isinstance(step, OrderWords):
            from gui.commands.word_order import WordOrderDialog

            WordOrderDialog(self.window(), step.words, partial(self._order, doubt, answer)).open()
        elif isinstance(step, TellApart):
            from gui.commands.namesakes import NamesakesDialog

            NamesakesDialog(self.window(), step, partial(self._type, doubt, answer)).open()
        elif isinstance(step, AskValues):
            self._stale_cells.ask(doubt)
        elif request_of(doubt):
            self._stale_cells.answer(doubt, answer)
        else:
            self._apply(doubt, answer)

    def _go_to(self, doubt: Doubt, step: Show) -> None:
        if step.entrant:
            place = replace(doubt.place, column=step.column)
            self._follow(Problem(doubt.message, place, step.entrant))
        else:
            self._follow(doubt)

    def _order(self, doubt: Doubt, answer: Answer, words: Sequence[str]) -> None:
        step, *later = answer.steps
        assert isinstance(step, OrderWords)
        self._apply(doubt, Answer(answer.title, (replace(step, words=tuple(words)), *later)))

    def _type(self, doubt: Doubt, answer: Answer, typing: SetCells) -> None:
        self._apply(doubt, Answer(answer.title, (typing, *answer.steps[1:])))

    def _apply(self, doubt: Doubt, answer: Answer) -> None:
        from core.intake.answering import apply_answer, reads_files

        title = tr("Answer a question")
        edit = partial(apply_answer, doubt, answer)
        if reads_files(answer):
            self._session.apply_slowly(title, edit)
        else:
            self._session.apply(title, edit)
