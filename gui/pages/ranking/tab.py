"""The Ranking tab."""

from core.base import arrays
from core.base.messages import tr
from core.base.roles import Role
from core.standings.result import Result
from core.tables import listing
from gui.commands.commands import Commands
from gui.pages.listed.editable import EditableTab
from gui.pages.page import why_not_ranked
from gui.pages.ranking.model import RankingModel
from gui.state.session import Session
from gui.widgets.basic import label

_MOST_BEFORE_SCORES = 6


class RankingTab(EditableTab):
    """The standing in its order."""

    def __init__(self, session: Session, commands: Commands) -> None:
        self._ranking = RankingModel(session)
        super().__init__(session, self._ranking, tr("Ranking"))
        self._legend = label(tr("An underlined cell broke a tie."), "soft")
        self.bar.addWidget(self._legend)

    def refresh(self, result: Result) -> None:
        standing = self.session.standing
        self._legend.setVisible(standing is not None and len(standing.rules.order) > 1)
        if standing is None:
            self.table.placeholder = why_not_ranked()
            self.arrange(result, result.roster, [], arrays.indices(0))
            self.count.clear()
            return
        self.table.placeholder = tr("No candidates yet. Add them in the Candidates tab.")
        frame, changes = standing.frame, self.session.changes.get(standing.name)
        self._ranking.moved = (standing, changes.moved) if changes else None
        self._ranking.is_in_order = self.sorting is None
        columns = listing.listed_columns(standing, with_row=True)
        if len(frame.columns) > _MOST_BEFORE_SCORES:  # so that the result is in sight
            columns.sort(key=lambda c: c.role is Role.CELL and c.name != frame.label_column)
        self.arrange(result, frame, columns, standing.ranking.order)
        room = self.fontMetrics().horizontalAdvance(f"▲{len(frame)} {len(frame)}.5") + 28
        self.table.setColumnWidth(0, max(self.table.columnWidth(0), room))
