"""The open work: the tabs, the Why panel and the problem bar."""

from collections.abc import Callable
from functools import partial
from pkgutil import resolve_name
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSplitter, QTabWidget, QWidget

from core.base.entrants import EntrantRef
from core.base.messages import msg, tr
from core.base.problems import Problem, RulePath, fault
from core.jobs.guessed_rules import start_anew
from core.standings.result import Result
from core.tables.views import Narrowing
from gui.commands.commands import Commands
from gui.commands.jobs.registry import JOBS, Job
from gui.pages.candidates.tab import CandidatesTab
from gui.pages.charts.tab import ChartsTab
from gui.pages.listed.editable import EditableTab
from gui.pages.listed.tab import ListedTab
from gui.pages.output.tab import OutputTab
from gui.pages.page import Tab
from gui.pages.ranking.tab import RankingTab
from gui.pages.registry import PAGES
from gui.pages.rules.tab import RulesTab
from gui.pages.teams.tab import TeamsTab
from gui.pages.why.panel import WhyPanel
from gui.shell.job_bar import JobBar
from gui.shell.news import News
from gui.shell.problem_bar import ProblemBar
from gui.state.session import Session
from gui.state.watching import Watching
from gui.widgets.basic import choice, column, holding, label, offer, row
from gui.widgets.notices import Notices, Offer

T = TypeVar("T", bound=Tab)
_PICKER_WIDTH = 180
"""Wider would cover the last tab in a small window."""


def _standing_number(path: RulePath) -> int:
    """Which standing a rule belongs to. The one at the top of the file is 0."""
    if len(path) > 1 and path[0] == "standing" and isinstance(path[1], int):
        return path[1] + 1
    return 0


class Workspace(QWidget):
    """What the window shows while work is open."""

    def __init__(self, session: Session, notices: Notices, commands: Commands) -> None:
        super().__init__()
        self._session = session
        self._commands = commands
        self._wants_why = True
        self.job_bar = JobBar(session, commands.opening, self.ask_job)
        self._make_tabs()
        self._make_picker()
        self.why = WhyPanel(session)
        self.problems = ProblemBar(session)
        self.news = News(session)
        self.watching = Watching(self, session, notices, commands.reloading.reload)
        self._lay_out()
        self.ranking.members.followed.connect(self._go_to_member)
        self.ranking.withdrew.connect(self.news.tell_of_edit)
        self.ranking.told.connect(self.news.tell_of_edit)
        self.candidates.told.connect(self.news.tell_of_edit)
        self.tabs.currentChanged.connect(self._place_why)
        self.tabs.currentChanged.connect(self._follow_draft)
        self.problems.followed.connect(self._follow)
        self.problems.files_wanted.connect(commands.opening.ask_add)
        self.news.tie_wanted.connect(self._show_tie)
        self.charts.picked.connect(partial(self.show_tab, self.ranking))
        self.charts.cell_wanted.connect(self._go_to)
        session.picked.connect(self._list_standings)
        session.changed.connect(self.follow_result)

    def _make_tabs(self) -> None:
        self.tabs = QTabWidget(documentMode=False)
        self.tabs.tabBar().setAccessibleName(tr("Views"))
        self.pages: dict[str, Tab] = {}
        for page in PAGES:
            tab_class = resolve_name(page.tab)
            self.pages[page.name] = tab_class(self._session, self._commands)
            self.tabs.addTab(self.pages[page.name], page.title.local())
        self.candidates = self._tab(CandidatesTab)
        self.rules = self._tab(RulesTab)
        self.ranking = self._tab(RankingTab)
        self.teams = self._tab(TeamsTab)
        self.charts = self._tab(ChartsTab)

    def _tab(self, kind: type[T]) -> T:
        return next(tab for tab in self.pages.values() if isinstance(tab, kind))

    def _make_picker(self) -> None:
        """The choice of standing, beside the tabs. It shows once there are several."""
        self.picker = choice(tr("Standing"))
        self.picker.setSizeAdjustPolicy(self.picker.SizeAdjustPolicy.AdjustToContents)
        self.picker.setMaximumWidth(_PICKER_WIDTH)
        self.picker.currentIndexChanged.connect(self._pick)
        self._corner = holding(row(label(tr("Standing"), "soft"), self.picker, margin=4))
        self.tabs.setCornerWidget(self._corner)
        self._corner.hide()

    def _lay_out(self) -> None:
        split = QSplitter(childrenCollapsible=False)
        split.addWidget(self.tabs)
        split.addWidget(self.why)
        split.setStretchFactor(0, 1)
        split.setSizes([860, 320])
        layout = column(self.job_bar, split, self.news, self.problems, spacing=0)
        layout.setStretchFactor(split, 1)
        self.setLayout(layout)

    def offer_in_table(self, page: str, actions: list[QAction]) -> None:
        tab = self.pages[page]
        assert isinstance(tab, ListedTab)
        tab.table.addActions(actions)
        tab.table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)

    def show_tab(self, tab: QWidget | None) -> None:
        """Bring a tab to the front, and give the keyboard to its table if it has one."""
        assert tab
        self.tabs.setCurrentWidget(tab)
        getattr(tab, "table", tab).setFocus()

    def show_why(self, wanted: bool) -> None:
        self._wants_why = wanted
        self._place_why()

    def _place_why(self) -> None:
        page = PAGES[self.tabs.currentIndex()]
        self.why.setVisible(self._wants_why and page.has_why_panel)

    def begin(self) -> None:
        """Show newly opened work where it is most useful."""
        result = self._session.result
        assert result
        if not result.standings or len(result.roster) == 0:
            self.show_tab(self.candidates)
        elif result.rules.top.way.is_selection:
            self.show_tab(self.ranking)
        else:
            self.show_tab(self.teams)

    def _rule_offers(self, result: Result) -> list[Offer]:
        """What else the user may want in place of built-in rules that were guessed."""
        if result.project.are_rules_guessed and result.rules.description:
            return [(tr("Start without them"), self._start_anew)]
        return []

    def _start_anew(self) -> None:
        self._session.apply(tr("Change the rules"), start_anew)
        self.show_tab(self.ranking)

    def ask_job(self, name: str) -> None:
        job = JOBS[name]
        dialog = job.ask(self, self._session)
        dialog.accepted.connect(partial(self._show_work_of, job))

    def _show_work_of(self, job: Job) -> None:
        if job.view:
            self.charts.show_view(job.view)
        self.show_tab(self.pages[job.page])

    def _standing_names(self) -> list[str]:
        assert self._session.result
        return [standing.name for standing in self._session.result.rules.standings]

    def show_standing(self, name: str, tab: QWidget | None = None) -> None:
        names = self._standing_names()
        if name in names and name != self._session.standing_name:
            self._session.pick_standing(names.index(name))
        self.show_tab(tab or self.ranking)

    def _show_tie(self, standing: str) -> None:
        self.show_standing(standing, self.teams)

    def _list_standings(self) -> None:
        names = self._standing_names()
        options = [(name, number) for number, name in enumerate(names)]
        offer(self.picker, options, names.index(self._session.standing_name))
        self.picker.view().setMinimumWidth(self.picker.sizeHint().width())
        self._corner.setVisible(len(names) > 1)

    def _pick(self, number: int) -> None:
        self._session.pick_standing(number)
        if self.tabs.currentWidget() is self.candidates:
            self.show_tab(self.ranking)

    def follow_result(self) -> None:
        result = self._session.result
        assert result
        self._list_standings()
        self.problems.show_result(result, self._rule_offers(result))
        self._follow_draft()
        self.job_bar.follow(result)
        self.news.show_result(result)

    def _follow_draft(self) -> None:
        """The Rules tab needs no warning, as it shows the fault where it is being typed."""
        project = self._session.project
        has_draft = project is not None and project.draft is not None
        self.news.warn_of_draft(has_draft and self.tabs.currentWidget() is not self.rules)

    def _go_to(self, entrant: EntrantRef, column: str = "") -> None:
        assert self._session.result
        if entrant.standing == self._session.result.roster.name:
            self.show_tab(self.candidates)
            self.candidates.go_to(entrant, column)
        else:
            self.show_standing(entrant.standing)
            self.ranking.go_to(entrant, column)

    def _go_to_member(self, member: EntrantRef) -> None:
        self.show_standing(member.standing)
        self.ranking.go_to(member)

    def _follow(self, problem: Problem) -> None:
        """Go to where a problem can be mended: a cell, a rule, or the preview of a file."""
        tables = self._session.project.lookup_tables if self._session.project else ()
        titles = [table.title for table in tables if table.place().title == problem.place.title]
        if titles:
            from gui.commands.lookups.dialog import show_table

            show_table(self, self._session, titles[0])
        elif problem.entrant:
            self._go_to(problem.entrant, problem.place.column)
        elif problem.rule is not None:
            self._session.pick_standing(_standing_number(problem.rule))
            self.show_tab(self.rules)
            self.rules.go_to(problem)
        elif self._session.project:
            for number, table in enumerate(self._session.project.tables):
                if problem in table.notes and table.can_be_previewed:
                    self._commands.reloading.reimport(number)

    def narrowing(self) -> Narrowing | None:
        """The search or filter of the table in front, or else of one behind it."""
        for tab in (self.tabs.currentWidget(), self.ranking, self.candidates):
            if isinstance(tab, ListedTab) and tab.narrowing:
                return tab.narrowing
        return None

    def column_menu(self) -> None:
        tab = self.tabs.currentWidget()
        if isinstance(tab, ListedTab):
            tab.table.header.ask_menu(tab.table.currentIndex().column())

    def copy(self) -> None:
        tab = self.tabs.currentWidget()
        if self.why.text.hasFocus():
            self.why.text.copy()
        elif isinstance(tab, ListedTab | OutputTab | ChartsTab):
            tab.copy()

    def edit(self, act: Callable[[EditableTab], None]) -> None:
        """Make an edit in the table in front."""
        self._session.finish_typing.emit()
        tab = self.tabs.currentWidget()
        if isinstance(tab, EditableTab):
            act(tab)
        else:
            text = msg("Make this change in the Candidates or the Ranking tab.")
            self._session.worker.refused.emit(fault(text))

    def decline(self) -> None:
        from gui.pages.listed.declining import ask_to_decline

        tab = self.tabs.currentWidget()
        if isinstance(tab, ListedTab) and tab.lacks_the_selected():
            tab.refuse(msg("Select one row first. Declines are made one at a time, in order."))
        else:
            ask_to_decline(self, self._session)

    def focus_search(self) -> None:
        tab = self.tabs.currentWidget()
        listed = tab if isinstance(tab, ListedTab) else self.ranking
        self.show_tab(listed)
        listed.search.setFocus()
        listed.search.selectAll()

    def sort_by_current(self) -> None:
        tab = self.tabs.currentWidget()
        if isinstance(tab, ListedTab) and tab.table.currentIndex().isValid():
            tab.sort_by(tab.table.currentIndex().column())

    def add_candidate(self) -> None:
        self.show_tab(self.candidates)
        self.candidates.add()
