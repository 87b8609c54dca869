"""Each team's members, who was passed over and why, and the ties to decide."""

from functools import partial
from typing import TYPE_CHECKING

import polars as pl

from core.allocation.model import Tie
from core.base.messages import excerpt, tr, trn
from core.explain.draws import seeds_in_use
from core.explain.overview import seated_rows, team_rows
from core.explain.seats import decision_sentence
from core.project import edits
from core.project.model import Decision
from core.standings.result import Result
from core.standings.standing import Standing
from core.tables import listing, views
from gui.commands.commands import Commands
from gui.commands.jobs.choices import ChoicesDialog
from gui.commands.jobs.split import SplitDialog
from gui.pages.listed.tab import ListedTab
from gui.pages.page import why_not_ranked
from gui.pages.teams.decision import DecisionDialog
from gui.pages.teams.demand import DemandView, Overview, overview_of
from gui.pages.teams.model import TeamsModel
from gui.state.session import Session
from gui.widgets.basic import button, choice, clear, column, holding, label, offer, row
from gui.widgets.dialog import Dialog
from gui.widgets.notices import Banner

if TYPE_CHECKING:
    from gui.pages.teams.board import Board

_MOST_BANNERS = 3
_MOST_GROUPS = 300
_MOST_ON_BOARD, _MOST_LANES = 5_000, 100


def _fits_a_board(standing: Standing | None) -> bool:
    """A larger split is shown as a table."""
    if standing is None or len(standing.team_names) > _MOST_LANES:
        return False
    return len(standing.frame) > 0 and max(standing.groups.sizes) <= _MOST_ON_BOARD


class TeamsTab(ListedTab):
    """The teams, under a banner for each tie."""

    def __init__(self, session: Session, commands: Commands) -> None:
        self._teams = TeamsModel(session)
        super().__init__(session, self._teams, tr("Teams"))
        self.table.header.setSectionsClickable(False)
        self.table.header.setStretchLastSection(True)
        self._banners = column(spacing=0)
        self.body.insertLayout(0, self._banners)
        self.group, self.demand = choice(tr("Group")), DemandView()
        self.group.setSizeAdjustPolicy(self.group.SizeAdjustPolicy.AdjustToContents)
        self.group.currentIndexChanged.connect(self.invalidate)
        self.demand.team_picked.connect(self.invalidate)
        self._groups = holding(row(label(tr("Group")), self.group, None, margin=8))
        self.body.insertWidget(1, self._groups)
        self.body.insertWidget(2, self.demand, 2)
        self.body.setStretchFactor(self.table, 3)
        self._offers = [
            button(tr("Place by choice…"), self.ask_choices),
            button(tr("Split into balanced teams…"), self.ask_split),
        ]
        self._seats = button(tr("Teams and seats…"), self.ask_choices)
        self.seed = label(tone="soft")
        for one in (self.seed, *self._offers, self._seats):
            self.bar.addWidget(one)
        self.board: Board | None = None
        self._last_good: tuple[Result, Standing] | None = None
        session.opened.connect(self._forget_teams)

    def _forget_teams(self) -> None:
        self._last_good = None

    def _ask(self, dialog: Dialog) -> None:
        dialog.accepted.connect(partial(self.session.pick_standing, 0))
        dialog.open()

    def ask_choices(self) -> None:
        self.session.finish_typing.emit()
        self._ask(ChoicesDialog(self, self.session))

    def ask_split(self) -> None:
        self.session.finish_typing.emit()
        self._ask(SplitDialog(self, self.session))

    def sort_by(self, section: int) -> None:
        """The teams are always listed in their order."""

    def _teams_to_show(self, result: Result) -> tuple[Result, Standing | None]:
        """While a fault keeps a placement or a split from being made, the last one stays."""
        standing = self.session.standing
        if standing and standing.allocation:
            self._last_good = None if standing.rules.fills_from_the_top else (result, standing)
        elif self._last_good and self._last_good[1].name == self.session.standing_name:
            text = tr("These are the teams from before the fault that is listed below.")
            self._banners.addWidget(Banner(text, "warning"))
            return self._last_good
        return result, standing

    def _arrange(self, result: Result, standing: Standing | None) -> bool:
        """Show the parts that suit the way of filling teams. Returns whether that is the board."""
        rules = standing.rules if standing and standing.team_names else None
        count = len(standing.groups) if standing else 1
        is_board = bool(standing and rules and rules.split) and _fits_a_board(standing)
        names = map(standing.group_name, range(min(count, _MOST_GROUPS))) if standing else ()
        offer(self.group, [(name, at) for at, name in enumerate(names)])
        self._groups.setVisible(count > 1 and bool(is_board or (rules and rules.choices)))
        for widget in (self.demand, self._seats):
            widget.setVisible(bool(rules and rules.choices))
        for widget in self._offers:
            widget.setVisible(not (result.rules.top.teams or result.rules.is_builtin))
        for part in (self.table, self.search, self.count):
            part.setVisible(not is_board)
        seeds = seeds_in_use(standing) if standing and rules and not is_board else []
        self.seed.setText(tr("Seed: {seed}", seed=excerpt(", ".join(seeds))))
        self.seed.setVisible(bool(seeds))
        self.bar.setContentsMargins(*[0 if is_board else 8] * 4)
        if is_board and self.board is None:
            from gui.pages.teams.board import Board  # it loads numpy

            self.board = Board(self.session)
            self.body.addWidget(self.board, 1)
        if self.board:
            self.board.setVisible(is_board)
        return is_board

    def refresh(self, result: Result) -> None:
        clear(self._banners)
        self.session.worker.drop(self, "view")
        result, standing = self._teams_to_show(result)
        if standing:
            self._show_ties(standing)
        if self._arrange(result, standing) and standing and self.board:
            self.model.clear()
            self.board.show_split(standing, self.group.currentData() or 0)
        elif standing and standing.team_names:
            self._list(result, standing)
        else:
            self.model.clear()
            self.count.clear()
            self.table.placeholder = why_not_ranked()
            if standing and not standing.rules.teams:
                self.table.placeholder = tr(
                    "These rules select no teams. Add one in the Rules tab."
                )

    def _list(self, result: Result, standing: Standing) -> None:
        query, group = self.search.text().strip(), self.group.currentData() or 0
        self.table.placeholder = tr("Nobody matches the search.") if query else tr("No members.")
        team = self.demand.team = min(self.demand.team, len(standing.team_names) - 1)

        def work() -> tuple[pl.DataFrame, Overview | None]:
            if standing.rules.fills_from_the_top:
                rows = team_rows(standing)
            elif standing.rules.choices and not query:
                from core.explain.choices import team_and_queue

                rows = team_and_queue(standing, team, group)
            else:
                rows = seated_rows(standing)
            found = views.matching(
                listing.listed_columns(standing, with_row=True), rows["index"], query
            )
            overview = overview_of(standing, group) if standing.rules.choices else None
            return rows.filter(pl.col("index").is_in(found.implode())), overview

        self.compute(result, work, partial(self._show_rows, result, standing))

    def _show_rows(
        self, result: Result, standing: Standing, found: tuple[pl.DataFrame, Overview | None]
    ) -> None:
        rows, overview = found
        if overview:
            self.demand.show_overview(overview)
        self.keeping_view(partial(self._teams.show_teams, result, standing, rows))
        self.count.setText(trn("{n} member", "{n} members", int(rows["is_member"].sum())))

    def _show_ties(self, standing: Standing) -> None:
        if not (allocation := standing.allocation):
            return
        for tie in allocation.undecided[:_MOST_BANNERS]:
            offer = (tr("Decide…"), partial(self.decide, standing, tie))
            text = standing.tie_problem(tie).message.local()
            self._banners.addWidget(Banner(text, "warning", [offer]))
        lapsed = allocation.lapsed
        in_force = [tie.decision for tie in allocation.decided if tie.decision]
        for decision in [*lapsed[:_MOST_BANNERS], *in_force[-_MOST_BANNERS:]]:
            text = tr(
                "“{team}”: {decision}", team=decision.team, decision=decision_sentence(decision)
            )
            if decision in lapsed:
                text = tr("Lapsed, as the tie has changed or gone. {decision}", decision=text)
            offer = (tr("Remove decision"), partial(self._undecide, standing, decision))
            self._banners.addWidget(
                Banner(text, "warning" if decision in lapsed else "info", [offer])
            )

    def _undecide(self, standing: Standing, decision: Decision) -> None:
        edit = partial(edits.undecide, frame=standing.frame, decision=decision)
        self.session.apply(tr("Remove decision"), edit)

    def decide(self, standing: Standing, tie: Tie) -> None:
        DecisionDialog(self, self.session, standing, tie).open()
