"""The Ranking tab."""

from core.base import arrays
from core.base.messages import tr
from core.standings.result import Result
from core.tables import listing
from gui.pages.listed.editable import EditableTab
from gui.pages.page import why_not_ranked
from gui.pages.ranking.model import RankingModel
from gui.state.session import Session
from gui.widgets.basic import label

_MOST_BEFORE_SCORES = 6


class RankingTab(EditableTab):
    def __init__(self, session: Session) -> None:
        self._ranking = RankingModel(session)
        super().__init__(session, self._ranking, tr("Ranking"))
        self._legend = label(tr("An underlined cell broke a tie."), "soft")
        self.bar.addWidget(self._legend)

    def refresh(self, result: Result) -> None:
        self._legend.setVisible(result.is_ranked and len(result.rules.order) > 1)
        if not result.is_ranked:
            self.table.placeholder = why_not_ranked()
            self.arrange(result, [], arrays.indices(0))
            self.count.clear()
            return
        self.table.placeholder = tr("No candidates yet. Add them in the Candidates tab.")
        changes = self.session.changes
        self._ranking.moved = (result, changes.moved) if changes else None
        self._ranking.is_in_order = self.sorting is None
        columns = listing.listed_columns(result, with_row=True)
        if len(result.roster.columns) > _MOST_BEFORE_SCORES:  # so that the result is in sight
            label_column = result.roster.label_column
            columns.sort(key=lambda c: c.role == listing.CELL and c.name != label_column)
        self.arrange(result, columns, result.ranking.order)
        room = (
            self.fontMetrics().horizontalAdvance(f"▲{len(result.roster)} {len(result.roster)}.5")
            + 28
        )
        self.table.setColumnWidth(0, max(self.table.columnWidth(0), room))
