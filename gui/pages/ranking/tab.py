"""The Ranking tab."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter

from core.base import arrays
from core.base.messages import tr
from core.explain.members import is_roll_up
from core.standings.result import Result
from core.tables import listing, views
from gui.commands.commands import Commands
from gui.pages.listed.editable import EditableTab
from gui.pages.page import why_not_ranked
from gui.pages.ranking.members import MembersPane
from gui.pages.ranking.model import RankingModel
from gui.state.session import Session
from gui.widgets.basic import label


class RankingTab(EditableTab):
    """The standing in its order."""

    def __init__(self, session: Session, commands: Commands) -> None:
        self._ranking = RankingModel(session)
        super().__init__(session, self._ranking, tr("Ranking"))
        self._legend = label(tr("An underlined cell broke a tie."), "soft")
        self.bar.addWidget(self._legend)
        self.members = MembersPane(session)
        self.members.hide()
        split = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        split.addWidget(self.table)
        split.addWidget(self.members)
        split.setSizes([400, 260])
        self.body.addWidget(split, 1)

    def headings(self) -> dict[int, str]:
        standing = self.model.standing
        return (
            views.group_headings(standing, self.model.rows) if standing and not self.sorting else {}
        )

    def refresh(self, result: Result) -> None:
        standing = self.session.standing
        self._legend.setVisible(standing is not None and len(standing.rules.order) > 1)
        self.members.setVisible(standing is not None and is_roll_up(standing))
        if standing is None:
            self.table.placeholder = why_not_ranked()
            self.arrange(result, result.roster, [], arrays.indices(0))
            self.count.clear()
            return
        self.table.placeholder = tr("No candidates yet. Add them in the Candidates tab.")
        frame, changes = standing.frame, self.session.changes.get(standing.name)
        self._ranking.moved = (standing, changes.moved) if changes else None
        self._ranking.is_in_order = self.sorting is None
        self.model.is_editable = standing.drawn_from is None
        self.arrange(result, frame, listing.results_first(standing), standing.ranking.order)
        room = self.fontMetrics().horizontalAdvance(f"▲{len(frame)} {len(frame)}.5") + 28
        self.table.setColumnWidth(0, max(self.table.columnWidth(0), room))
