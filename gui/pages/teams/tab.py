"""Each team's members, who was passed over and why, and the ties to decide."""

from functools import partial
from typing import Any

import polars as pl
from PySide6.QtCore import Qt

from core.allocation.model import Tie
from core.base.messages import excerpt, tr
from core.explain.draws import seeds_in_use
from core.explain.teams import decision_sentence
from core.project import edits
from core.project.model import Decision
from core.standings.group_names import group_heading
from core.standings.result import Result
from core.standings.standing import Standing
from core.tables import listing, views
from gui.commands.commands import Commands
from gui.commands.jobs.registry import JOBS
from gui.pages.listed.tab import ListedTab
from gui.pages.page import why_not_ranked
from gui.pages.teams.decision import DecisionDialog
from gui.pages.teams.model import TeamsModel
from gui.pages.teams.new_team import NewTeamDialog
from gui.pages.teams.view import Position, TeamsView, make_view
from gui.state.session import Session
from gui.widgets.basic import button, choice, clear, column, holding, label, offer, row
from gui.widgets.flow import Flow
from gui.widgets.notices import Banner

_MOST_BANNERS = 3
_MOST_GROUPS = 300
_MENU = Qt.ContextMenuPolicy.ActionsContextMenu
_NO_MENU = Qt.ContextMenuPolicy.NoContextMenu
"""A view that stands in place of the table also takes over the table's menu."""


def _can_take_a_first_team(standing: Standing | None) -> bool:
    """A built-in rule is complete as it is, so nothing is offered for it."""
    if standing is None or standing.all_rules.is_builtin:
        return False
    return bool(standing.rules.order) and not standing.rules.teams


class TeamsTab(ListedTab):
    """The teams, under a banner for each tie and one for the declines."""

    def __init__(self, session: Session, commands: Commands) -> None:
        self._teams = TeamsModel(session)
        super().__init__(session, self._teams, tr("Teams"))
        self.table.header.setSectionsClickable(False)
        self.table.header.setStretchLastSection(True)
        self._banners = column(spacing=0)
        self.body.insertLayout(0, self._banners)
        self.group = choice(tr("Group"))
        self.group.setSizeAdjustPolicy(self.group.SizeAdjustPolicy.AdjustToContents)
        self.group.currentIndexChanged.connect(self.invalidate)
        self._groups = holding(row(label(tr("Group")), self.group, None, margin=8))
        self.body.insertWidget(1, self._groups)
        self.body.setStretchFactor(self.table, 3)
        self._offers = [
            button(job.title.local(), partial(self._ask_job, job.name))
            for job in JOBS.values()
            if job.page == "teams"
        ]
        self._adder = button(tr("Add a team…"), self._ask_for_team)
        self.seed = label(tone="soft")
        self._buttons = Flow()
        self.bar.addWidget(self.seed)
        self.bar.addWidget(holding(self._buttons))
        for widget in (self._adder, *self._offers):
            self._buttons.addWidget(widget)
        self.view: TeamsView | None = None
        """That of the shown standing's way, if it has teams."""
        self._views: dict[str, TeamsView] = {}
        self._last_good: tuple[Result, Standing] | None = None
        session.opened.connect(self._forget_teams)

    def _forget_teams(self) -> None:
        self._last_good = None

    def _ask_job(self, name: str) -> None:
        JOBS[name].ask(self, self.session)

    def _ask_for_team(self) -> None:
        self.session.finish_typing.emit()
        if standing := self.session.standing:
            NewTeamDialog(self, self.session, standing.rules).open()

    def sort_by(self, section: int) -> None:
        """The teams are always listed in their order."""

    def _teams_to_show(self, result: Result) -> tuple[Result, Standing | None]:
        """While a fault keeps a placement or a split from being made, the last one stays."""
        standing = self.session.standing
        if standing and standing.allocation:
            self._last_good = None if standing.rules.way.is_selection else (result, standing)
        elif self._last_good and self._last_good[1].name == self.session.standing_name:
            text = tr("These are the teams from before the fault that is listed below.")
            self._banners.addWidget(Banner(text, "warning"))
            return self._last_good
        return result, standing

    def _view_of(self, standing: Standing) -> TeamsView:
        way = standing.rules.way
        if way.key not in self._views:
            view = self._views[way.key] = make_view(way, self.session)
            view.changed.connect(self.invalidate)
            view.addActions(self.table.actions())
            self.body.insertWidget(2, view, 2)
            for widget in view.bar_buttons:
                self._buttons.addWidget(widget)
        return self._views[way.key]

    def _arrange(self, result: Result, standing: Standing | None, position: Position) -> None:
        """Show the parts that suit the way of filling teams."""
        is_view_seen = position is not Position.HIDDEN
        has_table = position is not Position.IN_PLACE_OF_TABLE
        for view in self._views.values():
            view.setVisible(view is self.view and is_view_seen)
            view.setContextMenuPolicy(_NO_MENU if has_table else _MENU)
            for widget in view.bar_buttons:
                widget.setVisible(view is self.view)
        self.offer_declining(standing if has_table else None, self._buttons)
        self._offer_groups(standing)
        self._groups.setVisible(is_view_seen and self.group.count() > 1)
        self._adder.setVisible(_can_take_a_first_team(standing))
        for widget in self._offers:
            widget.setVisible(not (result.rules.top.teams or result.rules.is_builtin))
        for widget in (self.table, self.search, self.count):
            widget.setVisible(has_table)
        margin = 8 if has_table else 0
        self.bar.setContentsMargins(margin, margin, margin, margin)
        seeds = seeds_in_use(standing) if standing and self.view and has_table else []
        self.seed.setText(tr("Seed: {seed}", seed=excerpt(", ".join(seeds))))
        self.seed.setVisible(bool(seeds))

    def _offer_groups(self, standing: Standing | None) -> None:
        options = []
        if standing:
            for group in range(min(len(standing.groups), _MOST_GROUPS)):
                options.append((group_heading(standing, group), group))
        offer(self.group, options)

    def refresh(self, result: Result) -> None:
        clear(self._banners)
        self.session.worker.drop(self, "view")
        result, standing = self._teams_to_show(result)
        if standing:
            self._show_ties(standing)
            self._show_declines(standing)
        if standing is None or not (standing.team_names and len(standing.groups)):
            self._show_no_teams(result, standing)
            return
        self.view = self._view_of(standing)
        position = self.view.position(standing)
        self._arrange(result, standing, position)
        group = self.group.currentData() or 0
        if position is not Position.HIDDEN:
            self.view.show_teams(standing, group)
        if position is Position.IN_PLACE_OF_TABLE:
            self.model.clear()
        else:
            self._list(result, standing, self.view, group)

    def _show_no_teams(self, result: Result, standing: Standing | None) -> None:
        self.view = None
        self._arrange(result, standing, Position.HIDDEN)
        self.model.clear()
        self.count.clear()
        if _can_take_a_first_team(standing):
            self.table.placeholder = tr(
                "There are no teams yet. Press “Add a team…” to select those at the top of the "
                "ranking."
            )
        elif standing and not standing.rules.teams:
            self.table.placeholder = tr("These rules select no teams. Add one in the Rules tab.")
        elif standing and not len(standing.groups):
            self.table.placeholder = tr("No members.")
        else:
            self.table.placeholder = why_not_ranked()

    def _list(self, result: Result, standing: Standing, view: TeamsView, group: int) -> None:
        query = self.search.text().strip()
        self.table.placeholder = tr("Nobody matches the search.") if query else tr("No members.")

        def work() -> tuple[pl.DataFrame, Any]:
            rows = view.rows(standing, group, is_searched=bool(query))
            columns = listing.listed_columns(standing, with_row=True)
            matches = views.matching(columns, rows["index"], query)
            rows = rows.filter(pl.col("index").is_in(matches.implode()))
            return rows, view.summary(standing, group)

        def show(worked_out: tuple[pl.DataFrame, Any]) -> None:
            rows, summary = worked_out
            view.show_summary(summary)
            self._teams.outsider_status = view.outsider_status()
            self.keeping_view(partial(self._teams.show_teams, result, standing, rows))
            self.count.setText(view.count_of(rows))

        self.compute(result, work, show)

    def _show_ties(self, standing: Standing) -> None:
        if not (allocation := standing.allocation):
            return
        for tie in allocation.undecided[:_MOST_BANNERS]:
            offer = (tr("Decide…"), partial(self.decide, standing, tie))
            text = standing.tie_problem(tie).message.local()
            self._banners.addWidget(Banner(text, "warning", [offer]))
        lapsed = allocation.lapsed
        in_force = [tie.decision for tie in allocation.decided if tie.decision]
        most = 1 if allocation.decliners else _MOST_BANNERS  # each decline can bring a decision
        for decision in [*lapsed[:most], *in_force[-most:]]:
            text = tr(
                "“{team}”: {decision}", team=decision.team, decision=decision_sentence(decision)
            )
            if decision in lapsed:
                text = tr("Lapsed, as the tie has changed or gone. {decision}", decision=text)
            offer = (tr("Remove decision"), partial(self._undecide, standing, decision))
            self._banners.addWidget(
                Banner(text, "warning" if decision in lapsed else "info", [offer])
            )

    def _show_declines(self, standing: Standing) -> None:
        is_shown = standing is self.session.standing
        if is_shown and standing.allocation and standing.allocation.decliners:
            from gui.pages.listed.declining import latest_decline

            self._banners.addWidget(latest_decline(self, self.session, standing))

    def _undecide(self, standing: Standing, decision: Decision) -> None:
        edit = partial(edits.undecide, frame=standing.frame, decision=decision)
        self.session.apply(tr("Remove decision"), edit)

    def decide(self, standing: Standing, tie: Tie) -> None:
        DecisionDialog(self, self.session, standing, tie).open()
