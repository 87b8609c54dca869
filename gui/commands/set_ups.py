"""Offers the set-up of earlier work for a table that has no rules yet, and brings it over.

Nothing of `core.intake.set_up` is loaded until there is such a table, and earlier work to look at.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from core.base.messages import excerpt, tr
from core.base.problems import CutlineError
from gui.commands.jobs.registry import JOBS
from gui.platform import settings
from gui.state.session import Session
from gui.widgets import file_dialogs
from gui.widgets.notices import Notices

if TYPE_CHECKING:
    from core.intake.set_up.carrying import Proposal, Settlement
    from core.intake.set_up.model import SetUp
    from core.project.model import Project
    from core.readers.table import Table

_TOPIC = "set-up"
_LINES_TOPIC = "earlier lines"
_TABLES_TOPIC = "earlier tables"


def _find(
    project: "Project", last_open: "tuple[str, Project] | None", paths: Sequence[str]
) -> "SetUp | None":
    from core.intake.set_up.finding import fitting_set_up
    from core.intake.set_up.model import set_up_of

    return fitting_set_up(project, set_up_of(*last_open) if last_open else None, paths)


def _read(path: str) -> "SetUp":
    from core.intake.set_up.finding import read_set_up

    return read_set_up(path)


def _propose(project: "Project", set_up: "SetUp") -> "Proposal":
    from core.intake.set_up.carrying import propose

    return propose(project, set_up)


class SetUps(QObject):
    """The offer stands for as long as the rules are only a guess, and returns after an undo."""

    used = Signal()
    """A set-up was brought over, and its first result is in."""

    def __init__(self, window: QWidget, session: Session, notices: Notices) -> None:
        super().__init__(window)
        self._window = window
        self._session = session
        self._notices = notices
        self._last_open: tuple[str, Project] | None = None
        self._looked_for: tuple[int, int] | None = None
        """Which opening, with how many tables, the offer is about."""
        self._fitting: SetUp | None = None
        self._earlier_tables: list[Table] = []
        """The look-up tables that came with a set-up, while a notice says so."""
        session.edited.connect(self._follow)
        session.closed.connect(self._forget)
        if session.project:  # the window was rebuilt in another language
            self._follow()

    def note_work_to_be_replaced(self, successor: "Project") -> None:
        """The open work's set-up can be offered for its successor, even if it was never saved."""
        self._notices.dismiss(_LINES_TOPIC)
        project = self._session.project
        if not successor.are_rules_guessed:
            self._last_open = None
        elif project and not project.are_rules_guessed:
            self._last_open = (self._session.work_name, project)

    def _forget(self) -> None:
        self._last_open = None
        self._follow()

    def _follow(self) -> None:
        session = self._session
        project = self._session.project
        tables = project.lookup_tables if project else ()
        if self._earlier_tables and not any(table in tables for table in self._earlier_tables):
            self._earlier_tables = []
            self._notices.dismiss(_TABLES_TOPIC)
        wanted = None
        if project and project.are_rules_guessed:
            wanted = (session.openings, len(project.tables))
        if wanted == self._looked_for:
            return
        self._looked_for = wanted
        self._fitting = None
        self._notices.dismiss(_TOPIC)
        session.worker.drop(self, "find")
        if not (project and wanted):
            return
        paths = settings.recent_set_ups()
        if paths or self._last_open:
            work = partial(_find, project, self._last_open, paths)
            session.worker.submit(self, "find", work, self._keep_fitting)

    def _keep_fitting(self, set_up: "SetUp | None") -> None:
        self._fitting = set_up
        self._offer()

    def _offer(self) -> None:
        if set_up := self._fitting:
            text = tr("The set-up of “{name}” fits this file.", name=set_up.name)
            offers = [(tr("Use this set-up"), partial(self._compare, set_up))]
            self._notices.tell(_TOPIC, text, offers=offers)

    def ask(self) -> None:
        """Let the user pick any project or rule file, and use its set-up."""
        filters = [tr("Projects and rules") + " (*.cutline *.toml)", tr("All files") + " (*)"]
        title = tr("Use the set-up of an earlier project")
        file_dialogs.ask_sources(self._window, title, filters, self._read_chosen)

    def _read_chosen(self, paths: Sequence[str]) -> None:
        self._session.worker.submit(self, "use", partial(_read, paths[0]), self._compare)

    def _compare(self, set_up: "SetUp") -> None:
        session = self._session
        session.finish_typing.emit()
        project = session.project
        opening = session.openings
        assert project

        def compared(proposal: "Proposal") -> None:
            if session.project is project:
                self._settle(proposal)
            elif session.openings == opening:  # edited meanwhile
                self._compare(set_up)

        session.worker.submit(
            self, "use", partial(_propose, project, set_up), compared, self._refuse
        )

    def _settle(self, proposal: "Proposal") -> None:
        from gui.commands.set_up_dialog import SetUpDialog

        use: Callable[[Settlement], None] = partial(self._use, self._session.project, proposal)
        if proposal.has_differences:
            dialog = SetUpDialog(self._window, proposal, use)
            dialog.rejected.connect(self._offer)
            dialog.open()
            return
        try:
            use(proposal.settlement)
        except CutlineError as error:
            self._refuse(error)

    def _use(
        self, compared: "Project | None", proposal: "Proposal", settlement: "Settlement"
    ) -> None:
        """What is hidden is apart from undo, so it is kept by a step of its own."""
        from core.intake.set_up.carrying import carry_over
        from core.intake.set_up.keys import has_written_key

        session = self._session
        if session.project is not compared:
            self._compare(proposal.comparison.set_up)
            return
        project = carry_over(proposal.comparison, settlement, session.to_store())
        title = tr("Use the set-up of {name}", name=proposal.comparison.set_up.name)
        session.apply(title, lambda _: project)
        session.keep_publishing(project.publishing)
        session.changed.connect(self.used, Qt.ConnectionType.SingleShotConnection)
        if has_written_key(project.rules):
            text = tr("The earlier answer key is in use. If this is another test, change it.")
            offers = [(tr("Edit the key…"), partial(JOBS["answer_key"].ask, self._window, session))]
            self._notices.tell("key", text, "warning", offers)
        self._warn_of_earlier_lines(project)
        self._warn_of_earlier_tables(project, proposal.comparison.set_up)

    def _warn_of_earlier_tables(self, project: "Project", set_up: "SetUp") -> None:
        """Last year's seats would fill this year's teams, and nothing else would show it."""
        earlier = {(table.title, table.origin) for table in set_up.lookup_tables}
        tables = [t for t in project.lookup_tables if (t.title, t.origin) in earlier]
        if not tables:
            return
        from gui.commands.lookups.dialog import show_table

        self._earlier_tables = tables
        text = tr(
            "These look-up tables are from last time: {names}. Check them, or add newer ones.",
            names=[table.title for table in tables],
        )
        edit = partial(show_table, self._window, self._session, tables[0].title)
        self._notices.tell(_TABLES_TOPIC, text, "warning", [(tr("Edit the table…"), edit)])

    def _warn_of_earlier_lines(self, project: "Project") -> None:
        """A line that was moved for one group was moved for the candidates that it had then."""
        names = []
        for standing in project.rules.standings:
            for band in standing.bands:
                if any(setting and setting.named for setting in (band.top, band.ties, band.line)):
                    names.append(excerpt(band.name, 20))
        if names:
            text = tr(
                "These bands keep the lines that were set for each group last time: {names}. Check "
                "them in the Charts tab.",
                names=names,
            )
            self._notices.tell(_LINES_TOPIC, text, "warning")

    def _refuse(self, error: CutlineError) -> None:
        self._notices.refuse(error)
        self._offer()
