"""The Ranking tab."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSplitter

from core.base import arrays
from core.base.messages import msg, tr, trn
from core.explain.members import is_roll_up
from core.project import edits
from core.standings.result import Result
from core.standings.standing import Standing
from core.tables import listing, views
from gui.commands.commands import Commands
from gui.pages.listed.editable import EditableTab
from gui.pages.page import why_not_ranked
from gui.pages.ranking.members import MembersPane
from gui.pages.ranking.model import RankingModel
from gui.pages.ranking.withdrawing import is_made_of_matches, roster_ids
from gui.state.session import Session
from gui.widgets.basic import label


class RankingTab(EditableTab):
    """The standing in its order."""

    withdrew = Signal(str)
    """What to tell the user, as an entrant who is withdrawn leaves a derived standing."""

    def __init__(self, session: Session, commands: Commands) -> None:
        self._ranking = RankingModel(session)
        super().__init__(session, self._ranking, tr("Ranking"))
        self._legend = label(tr("An underlined cell broke a tie."), "soft")
        self.provisional = label(tr("Provisional"), "warning")
        self.bar.addWidget(self._legend)
        self.bar.addWidget(self.provisional)
        self.members = MembersPane(session)
        self.members.hide()
        split = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        split.addWidget(self.table)
        split.addWidget(self.members)
        split.setSizes([400, 260])
        self.body.addWidget(split, 1)

    def headings(self) -> dict[int, str]:
        standing = self.model.standing
        if standing is None or self.sorting:
            return {}
        return views.group_headings(standing, self.model.rows)

    def withdraw(self) -> None:
        standing = self.model.standing
        if standing is None or standing.derived_from is None:
            super().withdraw()
        elif is_made_of_matches(standing):
            text = msg(
                "A side cannot be withdrawn here, as its opponents' results would go with its "
                "matches. To annul those matches, withdraw their rows in the Candidates tab."
            )
            self.refuse(text)
        else:
            self._withdraw_members(standing)

    def _withdraw_members(self, standing: Standing) -> None:
        rows = self._chosen_rows()
        if not rows:
            return
        ids = roster_ids(standing, self.model.rows.gather(rows))
        if self._too_many(len(ids)):
            return
        edit = partial(edits.set_withdrawn, ids=ids, is_withdrawn=True)
        if self.session.apply(tr("Withdraw"), edit):
            text = trn(
                "{n} row of the roster was withdrawn. Reinstate it in the Candidates tab.",
                "{n} rows of the roster were withdrawn. Reinstate them in the Candidates tab.",
                len(ids),
            )
            self.withdrew.emit(text)

    def refresh(self, result: Result) -> None:
        standing = self.session.standing
        self._legend.setVisible(standing is not None and len(standing.rules.order) > 1)
        self.offer_declining(standing, self.bar)
        self.provisional.setVisible(bool(result.doubts))
        self.members.setVisible(standing is not None and is_roll_up(standing))
        if standing is None:
            self.table.placeholder = why_not_ranked()
            self.arrange(result, result.roster, [], arrays.indices(0))
            self.count.clear()
            return
        self.table.placeholder = tr("No candidates yet. Add them in the Candidates tab.")
        frame = standing.frame
        changes = self.session.changes.get(standing.name)
        self._ranking.moved = (standing, changes.moved) if changes else None
        self._ranking.is_in_order = self.sorting is None
        self.model.is_editable = standing.derived_from is None
        self.arrange(result, frame, listing.results_first(standing), standing.ranking.order)
        # The rank may be shared, as in 12.5, and have a move before it.
        room = self.fontMetrics().horizontalAdvance(f"▲{len(frame)} {len(frame)}.5") + 28
        self.table.setColumnWidth(0, max(self.table.columnWidth(0), room))
