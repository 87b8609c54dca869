"""The open work: the tabs, the Why panel and the problem bar."""

from collections.abc import Callable
from functools import partial
from pkgutil import resolve_name
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSplitter, QTabWidget, QWidget

from core.base.entrants import EntrantRef
from core.base.messages import msg, tr, trn
from core.base.problems import Problem, fault
from core.jobs.guessed_rules import start_anew
from core.jobs.job_columns import headed, mark_columns
from core.readers.purposes.headers import Hint
from core.standings.result import Result
from core.tables.views import Narrowing
from gui.commands.commands import Commands
from gui.commands.jobs.average import AverageDialog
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
from gui.widgets.basic import choice, column, holding, label, offer, row
from gui.widgets.notices import Notices, Offer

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
        self.why, self.problems, self.news = WhyPanel(session), ProblemBar(session), Notices()
        split = QSplitter(childrenCollapsible=False)
        split.addWidget(self.tabs)
        split.addWidget(self.why)
        split.setStretchFactor(0, 1)
        split.setSizes([860, 320])
        layout = column(split, self.news, self.problems, spacing=0)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.watching = Watching(self, session, notices, commands.reloading.reload)
        self.picker = choice(tr("Standing"))
        self.picker.setSizeAdjustPolicy(self.picker.SizeAdjustPolicy.AdjustToContents)
        self._corner = holding(row(label(tr("Standing"), "soft"), self.picker, margin=4))
        self.tabs.setCornerWidget(self._corner)
        self._corner.hide()
        self.picker.currentIndexChanged.connect(self._pick)
        session.picked.connect(self._list_standings)
        self.ranking.members.followed.connect(self._go_to_member)
        self.ranking.withdrew.connect(self._tell_of_withdrawal)
        session.edited.connect(self._forget_withdrawal)
        self.tabs.currentChanged.connect(self._place_why)
        self.tabs.currentChanged.connect(self._follow_draft)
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
        listing = self.ranking if result.rules.top.fills_from_the_top else self.teams
        self.show_tab(listing if is_listed else self.candidates)

    def _rule_offers(self, result: Result) -> list[Offer]:
        """What else the user may want in place of rules that were guessed."""
        roster = result.roster
        if not result.project.are_rules_guessed:
            return []
        if result.rules.description:
            return [(tr("Start without them"), self._start_anew)]
        if headed(roster, Hint.CHOICE):
            return [(tr("Place by choice…"), self.ask_choices)]
        if headed(roster, Hint.FRIENDS) or headed(roster, Hint.APART):
            return [(tr("Split into balanced teams…"), self.ask_split)]
        if len(mark_columns(roster)) > 1:
            return [(tr("Weighted average…"), self.ask_average)]
        return []

    def _start_anew(self) -> None:
        self._session.apply(tr("Change the rules"), start_anew)
        self.show_tab(self.ranking)

    def ask_average(self) -> None:
        self._session.finish_typing.emit()
        dialog = AverageDialog(self, self._session)
        dialog.accepted.connect(partial(self.show_standing, self._session.standing_name))
        dialog.open()

    def ask_choices(self) -> None:
        self.show_tab(self.teams)
        self.teams.ask_choices()

    def ask_split(self) -> None:
        self.show_tab(self.teams)
        self.teams.ask_split()

    def show_standing(self, name: str, tab: QWidget | None = None) -> None:
        assert self._session.result
        names = [one.name for one in self._session.result.rules.standings]
        if name in names and name != self._session.standing_name:
            self._session.pick_standing(names.index(name))
        self.show_tab(tab or self.ranking)

    def _list_standings(self) -> None:
        assert self._session.result
        names = [one.name for one in self._session.result.rules.standings]
        offer(
            self.picker,
            [(name, at) for at, name in enumerate(names)],
            names.index(self._session.standing_name),
        )
        self._corner.setVisible(len(names) > 1)

    def _pick(self, number: int) -> None:
        self._session.pick_standing(number)
        if self.tabs.currentWidget() is self.candidates:
            self.show_tab(self.ranking)

    def _moves(self, result: Result) -> str:
        """What the last edit did to each standing."""
        texts = []
        for name, changes in self._session.changes.items():
            text = " ".join(sentence.local() for sentence in changes.sentences[:9])
            if text and result.rules.standings[1:]:
                text = tr("{who}: {what}", who=name, what=text)
            texts.append(text)
        return "  ".join(filter(None, texts))

    def follow_result(self) -> None:
        result = self._session.result
        assert result
        self._list_standings()
        self.problems.show_result(result, self._rule_offers(result))
        self._follow_draft()
        self.news.dismiss("moved", "tie", "stale")
        if moves := self._moves(result):
            self.news.tell("moved", moves)
        if ties := [one.name for one in result.standings.values() for _ in one.undecided]:
            text = trn(
                "{n} tie for a seat needs a decision.",
                "{n} ties for a seat need a decision.",
                len(ties),
            )
            show = partial(self.show_standing, ties[0], self.teams)
            self.news.tell("tie", text, "warning", [(tr("Show in Teams"), show)])

    def _follow_draft(self) -> None:
        """In the Rules tab, the fault is already shown where it is being typed."""
        self.news.dismiss("draft")
        project = self._session.project
        if project and project.draft is not None and self.tabs.currentWidget() is not self.rules:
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

    def _go_to(self, entrant: EntrantRef, column: str = "") -> None:
        assert self._session.result
        tab = (
            self.candidates
            if entrant.standing == self._session.result.roster.name
            else self.ranking
        )
        if tab is self.ranking:
            self.show_standing(entrant.standing)
        self.show_tab(tab)
        tab.go_to(entrant, column)

    def _go_to_member(self, member: EntrantRef) -> None:
        self.show_standing(member.standing)
        self.ranking.go_to(member)

    def _follow(self, problem: Problem) -> None:
        if problem.entrant:
            self._go_to(problem.entrant, problem.place.column)
        elif problem.rule is not None:
            number = (
                problem.rule[1] if problem.rule[:1] == ("standing",) and problem.rule[1:] else -1
            )
            self._session.pick_standing(number + 1 if isinstance(number, int) else 0)
            self.show_tab(self.rules)
            self.rules.go_to(problem)
        elif self._session.project:
            for at, table in enumerate(self._session.project.tables):
                if problem in table.notes and table.can_be_previewed:
                    self._commands.reloading.reimport(at)

    def narrowing(self) -> Narrowing | None:
        """The search or filter of the table in front, or else of one behind it."""
        tabs = [self.tabs.currentWidget(), self.ranking, self.candidates]
        in_force = (tab.narrowing for tab in tabs if isinstance(tab, ListedTab))
        return next(filter(None, in_force), None)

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
        self._session.finish_typing.emit()
        tab = self.tabs.currentWidget()
        if isinstance(tab, EditableTab):
            act(tab)
        else:
            text = msg("Make this change in the Candidates or the Ranking tab.")
            self._session.worker.refused.emit(fault(text))

    def _tell_of_withdrawal(self, text: str) -> None:
        self.news.tell("withdrawn", text)

    def _forget_withdrawal(self) -> None:
        self.news.dismiss("withdrawn")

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
