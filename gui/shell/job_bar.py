"""Asks what the user wants to do with a table that has no rules, and offers the jobs for it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy

from core.base.messages import tr
from core.standings.result import Result
from gui.commands.jobs.registry import JOBS
from gui.widgets.basic import button, column, heading, holding, row, tip, tool
from gui.widgets.flow import Flow
from gui.widgets.notices import Offer


class JobBar(QFrame):
    """It stays until it is closed, as one table often needs several jobs."""

    def __init__(self, ask_job: Callable[[str], object], other_offers: Sequence[Offer]) -> None:
        super().__init__()
        self.setProperty("banner", "info")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.buttons: dict[str, QPushButton] = {}
        flow = Flow()
        offers = holding(flow)
        for name, job in JOBS.items():
            self.buttons[name] = button(job.title.local(), partial(ask_job, name))
            self.buttons[name].setAccessibleName(job.title.local())
            self.buttons[name].setToolTip(tip(job.about.local()))
            flow.addWidget(self.buttons[name])
        for title, act in other_offers:
            flow.addWidget(button(title, act))
        question = heading(tr("What do you want to do with this table?"), 1)
        top = row(question, None, tool("close", tr("Dismiss"), self.hide))
        layout = column(top, offers, spacing=2)
        layout.setContentsMargins(12, 4, 5, 10)
        self.setLayout(layout)

    def show_result(self, result: Result) -> None:
        """A job that is set up has a tick, and its button opens it again."""
        from core.jobs.context import context_of

        context = context_of(result.project, result, result.roster.name)
        for name, job in JOBS.items():
            is_set_up = job.is_set_up(context)
            title = job.title.local()
            self.buttons[name].setText(f"✓ {title}" if is_set_up else title)
            self.buttons[name].setVisible(is_set_up or job.suits(context))
