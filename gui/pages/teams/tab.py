"""Each team's members, who was passed over and why, and the ties to decide."""

from functools import partial

import polars as pl

from core.allocation.model import Tie
from core.base import arrays
from core.base.messages import tr, trn
from core.explain.overview import team_rows
from core.explain.seats import decision_sentence
from core.project import edits
from core.project.model import Decision
from core.standings.result import Result
from core.tables import listing, views
from gui.pages.listed.tab import ListedTab
from gui.pages.page import why_not_ranked
from gui.pages.teams.decision import DecisionDialog
from gui.pages.teams.model import TeamsModel
from gui.state.session import Session
from gui.widgets.basic import clear, column
from gui.widgets.notices import Banner

_MOST_BANNERS = 3


class TeamsTab(ListedTab):
    def __init__(self, session: Session) -> None:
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
        self._show_ties(result)
        if not result.selection or not result.rules.teams:
            self.session.worker.drop(self, "view")
            self.model.show(None, [], arrays.indices(0))
            self.count.clear()
            self.table.placeholder = why_not_ranked()
            if not result.rules.teams:
                self.table.placeholder = tr(
                    "These rules select no teams. Add one in the Rules tab."
                )
            return
        query = self.search.text().strip()
        self.table.placeholder = tr("Nobody matches the search.") if query else tr("No members.")

        def work() -> pl.DataFrame:
            rows = team_rows(result)
            found = views.matching(
                listing.listed_columns(result, with_row=True), rows["index"], query
            )
            return rows.filter(pl.col("index").is_in(found.implode()))

        self.compute(result, work, partial(self._show_rows, result))

    def _show_rows(self, result: Result, rows: pl.DataFrame) -> None:
        self.keeping_view(partial(self._teams.show_teams, result, rows))
        self.count.setText(trn("{n} member", "{n} members", int(rows["is_member"].sum())))

    def _show_ties(self, result: Result) -> None:
        for tie in result.undecided[:_MOST_BANNERS]:
            offer = (tr("Decide…"), partial(self.decide, result, tie))
            self._banners.addWidget(
                Banner(result.tie_problem(tie).message.local(), "warning", [offer])
            )
        lapsed = result.selection.lapsed if result.selection else ()
        standing = [decision for decision in result.project.decisions if decision not in lapsed]
        for decision in [*lapsed[:_MOST_BANNERS], *standing[-_MOST_BANNERS:]]:
            text = tr(
                "“{team}”: {decision}", team=decision.team, decision=decision_sentence(decision)
            )
            if decision in lapsed:
                text = tr("Lapsed, as the tie has changed or gone. {decision}", decision=text)
            offer = (tr("Remove decision"), partial(self._undecide, decision))
            self._banners.addWidget(
                Banner(text, "warning" if decision in lapsed else "info", [offer])
            )

    def _undecide(self, decision: Decision) -> None:
        self.session.apply(tr("Remove decision"), partial(edits.undecide, decision=decision))

    def decide(self, result: Result, tie: Tie) -> None:
        DecisionDialog(self, self.session, result, tie).open()
