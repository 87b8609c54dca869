"""The open work: the tabs, the Why panel and the problem bar."""

from collections.abc import Callable
from functools import partial
from pkgutil import resolve_name
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSplitter, QTabWidget, QWidget

from core.base.messages import excerpt, tr, trn
from core.base.problems import Problem
from core.intake.starter import ORIGIN
from gui.commands.commands import Commands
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
from gui.shell.problem_bar import ProblemBar
from gui.state.session import Session
from gui.state.watching import Watching
from gui.widgets.basic import column
from gui.widgets.notices import Notices

T = TypeVar("T", bound=Tab)


class Workspace(QWidget):
    """What the window shows while work is open."""

    def __init__(self, session: Session, notices: Notices, commands: Commands) -> None:
        super().__init__()
        self._session, self._commands = session, commands
        self._wants_why = True
        self.tabs = QTabWidget(documentMode=False)
        self.tabs.tabBar().setAccessibleName(tr("Views"))
        self.pages: dict[str, Tab] = {}
        for page in PAGES:
            self.pages[page.name] = resolve_name(page.tab)(session, commands)
            self.tabs.addTab(self.pages[page.name], page.title.local())
        self.candidates, self.rules = self._tab(CandidatesTab), self._tab(RulesTab)
        self.ranking, self.teams = self._tab(RankingTab), self._tab(TeamsTab)
        self.why, self.problems, self.news = WhyPanel(session), ProblemBar(), Notices()
        split = QSplitter(childrenCollapsible=False)
        split.addWidget(self.tabs)
        split.addWidget(self.why)
        split.setStretchFactor(0, 1)
        split.setSizes([860, 320])
        layout = column(split, self.news, self.problems, spacing=0)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.watching = Watching(self, session, notices)
        self.tabs.currentChanged.connect(self._place_why)
        self.problems.followed.connect(self._follow)
        self._tab(ChartsTab).picked.connect(partial(self.show_tab, self.ranking))

        session.changed.connect(self.follow_result)
        session.worker.cancelled.connect(self._offer_recalculation)

    def _tab(self, kind: type[T]) -> T:
        return next(tab for tab in self.pages.values() if isinstance(tab, kind))

    def offer_in_tables(self, actions: list[QAction]) -> None:
        for tab in (self.candidates, self.ranking):
            tab.table.addActions(actions)
            tab.table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)

    def show_tab(self, tab: QWidget | None) -> None:
        assert tab
        self.tabs.setCurrentWidget(tab)
        getattr(tab, "table", tab).setFocus()

    def show_why(self, wanted: bool) -> None:
        self._wants_why = wanted
        self._place_why()

    def _place_why(self) -> None:
        self.why.setVisible(self._wants_why and PAGES[self.tabs.currentIndex()].has_why_panel)

    def begin(self) -> None:
        """Show newly opened work where it is most useful."""
        result = self._session.result
        assert result
        is_listed = bool(result.standings) and len(result.roster) > 0
        self.show_tab(self.ranking if is_listed else self.candidates)
        self.news.dismiss("starter")
        if result.rules.origin == ORIGIN and len(result.roster) and not self._session.path:
            key = excerpt((result.rules.top.scores or result.rules.top.order)[0].formula.source, 90)
            text = tr(
                "This roster has no rules yet, so it is ranked by “{key}” to start with.", key=key
            )
            self.news.tell(
                "starter",
                text,
                "info",
                [(tr("Edit the rules"), partial(self.show_tab, self.rules))],
            )

    def follow_result(self) -> None:
        result, standing = self._session.result, self._session.standing
        changes = self._session.changes.get(standing.name) if standing else None
        assert result
        self.problems.show_result(result)
        self._follow_draft(result.project.draft is None)
        self.news.dismiss("moved", "tie", "stale")
        if any(entry.action == "rules" for entry in result.project.log[-1:]):
            self.news.dismiss("starter")
        if changes and changes.sentences:
            self.news.tell(
                "moved", " ".join(sentence.local() for sentence in changes.sentences[:9])
            )
        if standing and (ties := standing.undecided):
            text = trn(
                "{n} tie for a seat needs a decision.",
                "{n} ties for a seat need a decision.",
                len(ties),
            )
            self.news.tell(
                "tie", text, "warning", [(tr("Show in Teams"), partial(self.show_tab, self.teams))]
            )

    def _follow_draft(self, is_valid: bool) -> None:
        self.news.dismiss("draft")
        if not is_valid:
            text = tr(
                "The rules being edited have a fault, so results and exports follow the last "
                "valid ones."
            )
            self.news.tell("draft", text, "warning")

    def _offer_recalculation(self) -> None:
        if not self._session.is_fresh:
            text = tr("What is shown is from before your last change.")
            self.news.tell(
                "stale", text, "warning", [(tr("Rank again"), self._session.recalculate)]
            )

    def _follow(self, problem: Problem) -> None:
        if problem.entrant:
            self.show_tab(self.candidates)
            self.candidates.go_to(problem.entrant, problem.place.column)
        elif problem.rule is not None:
            self.show_tab(self.rules)
            self.rules.go_to(problem)
        elif self._session.project:
            for at, table in enumerate(self._session.project.tables):
                if problem in table.notes and table.can_be_previewed:
                    self._commands.opening.reimport(at)

    def column_menu(self) -> None:
        if isinstance(tab := self.tabs.currentWidget(), ListedTab):
            tab.table.header.ask_menu(tab.table.currentIndex().column())

    def copy(self) -> None:
        if self.why.text.hasFocus():
            self.why.text.copy()
        elif isinstance(tab := self.tabs.currentWidget(), ListedTab | OutputTab):
            tab.copy()

    def edit(self, act: Callable[[EditableTab], None]) -> None:
        """Make an edit in the table in front."""
        if isinstance(tab := self.tabs.currentWidget(), EditableTab):
            act(tab)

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
