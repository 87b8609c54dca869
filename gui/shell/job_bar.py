"""Asks what the user wants to do with a table that has no rules, and offers the jobs for it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QPushButton

from core.base.messages import tr
from core.jobs.leading import leading_job
from core.standings.result import Result
from gui.commands.jobs.registry import JOBS
from gui.commands.opening import Opening
from gui.state.session import Session
from gui.widgets.basic import button, column, heading, holding, row, set_tone, tip, tool
from gui.widgets.flow import Flow


class JobBar(QFrame):
    """It stays until it is closed, as one table often needs several jobs."""

    def __init__(
        self, session: Session, opening: Opening, ask_job: Callable[[str], object]
    ) -> None:
        super().__init__()
        self._session = session
        self._opening = opening
        self._ask_job = ask_job
        self._offered_for: int | None = None
        """The opening of work for which it was last shown. It comes by itself once for each."""
        self.buttons: dict[str, QPushButton] = {}
        self._flow = Flow()
        session.picked.connect(self._follow_pick)
        self.setProperty("banner", "info")
        self.hide()

    def follow(self, result: Result) -> None:
        if self._offered_for == self._session.openings:
            if not self.isHidden():
                self._show_jobs(result)
        elif result.project.are_rules_guessed and not result.rules.description:
            self.offer_jobs()
        else:
            self.hide()

    def _follow_pick(self) -> None:
        if self._session.result and not self.isHidden():
            self._show_jobs(self._session.result)

    def offer_jobs(self) -> None:
        assert self._session.result
        self._offered_for = self._session.openings
        if not self.buttons:
            self._build()
        self._put_first(leading_job(self._session.result))
        self._show_jobs(self._session.result)
        self.show()

    def _put_first(self, leading: str) -> None:
        """The others keep their order, for the keyboard too."""
        names = sorted(self.buttons, key=lambda name: name != leading)
        self._flow.begin_with([self.buttons[name] for name in names])

    def _build(self) -> None:
        flow = self._flow
        offers = holding(flow)
        for name, job in JOBS.items():
            self.buttons[name] = button(job.title.local(), partial(self._ask_job, name))
            self.buttons[name].setAccessibleName(job.title.local())
            self.buttons[name].setToolTip(tip(job.about.local()))
            flow.addWidget(self.buttons[name])
        flow.addWidget(button(tr("Use an earlier set-up…"), self._opening.ask_set_up))
        flow.addWidget(button(tr("Built-in rules…"), self._opening.show_gallery))
        question = heading(tr("What do you want to do with this table?"), 1)
        top = row(question, None, tool("close", tr("Dismiss"), self.hide))
        layout = column(top, offers, spacing=2)
        layout.setContentsMargins(12, 4, 5, 10)
        self.setLayout(layout)

    def _show_jobs(self, result: Result) -> None:
        """A job that is set up has a tick, and its button opens it again."""
        from core.jobs.context import context_of

        of_roster = context_of(result.project, result, result.roster.name)
        of_shown = context_of(result.project, result, self._session.standing_name)
        leading = leading_job(result)
        for name, job in JOBS.items():
            set_tone(self.buttons[name], "main" if name == leading else "")
            context = of_shown if job.is_for_shown else of_roster
            is_set_up = job.is_set_up(context)
            title = job.title.local()
            self.buttons[name].setText(f"✓ {title}" if is_set_up else title)
            self.buttons[name].setVisible(is_set_up or name == leading or job.suits(context))
