"""Each team's members, who was passed over and why, and the ties to decide."""

from functools import partial

import polars as pl

from core.allocation.model import Tie
from core.base.messages import tr, trn
from core.explain.overview import team_rows
from core.explain.seats import decision_sentence
from core.project import edits
from core.project.model import Decision
from core.standings.result import Result
from core.standings.standing import Standing
from core.tables import listing, views
from gui.commands.commands import Commands
from gui.pages.listed.tab import ListedTab
from gui.pages.page import why_not_ranked
from gui.pages.teams.decision import DecisionDialog
from gui.pages.teams.model import TeamsModel
from gui.state.session import Session
from gui.widgets.basic import clear, column
from gui.widgets.notices import Banner

_MOST_BANNERS = 3


class TeamsTab(ListedTab):
    """The teams, under a banner for each tie."""

    def __init__(self, session: Session, commands: Commands) -> None:
        self._teams = TeamsModel(session)
        super().__init__(session, self._teams, tr("Teams"))
        self.table.header.setSectionsClickable(False)
        self.table.header.setStretchLastSection(True)
        self._banners = column(spacing=0)
        self.body.insertLayout(0, self._banners)

    def sort_by(self, section: int) -> None:
        """The teams are always listed in their order."""

    def refresh(self, result: Result) -> None:
        clear(self._banners)
        standing = self.session.standing
        if standing:
            self._show_ties(standing)
        if not standing or not standing.team_names:
            self.session.worker.drop(self, "view")
            self.model.clear()
            self.count.clear()
            self.table.placeholder = why_not_ranked()
            if standing and not standing.rules.teams:
                self.table.placeholder = tr(
                    "These rules select no teams. Add one in the Rules tab."
                )
            return
        query = self.search.text().strip()
        self.table.placeholder = tr("Nobody matches the search.") if query else tr("No members.")

        def work() -> pl.DataFrame:
            rows = team_rows(standing)
            found = views.matching(
                listing.listed_columns(standing, with_row=True), rows["index"], query
            )
            return rows.filter(pl.col("index").is_in(found.implode()))

        self.compute(result, work, partial(self._show_rows, result, standing))

    def _show_rows(self, result: Result, standing: Standing, rows: pl.DataFrame) -> None:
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
