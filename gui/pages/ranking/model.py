"""The ranking's table: who moved, which cell broke a tie, and the cut under each team."""

import polars as pl
from PySide6.QtCore import QObject

from core.base.messages import tr, trn
from core.base.roles import Role
from core.explain.overview import last_seats, tie_breakers
from core.standings.standing import Standing
from gui.pages.listed.model import CandidatesModel
from gui.widgets.look import Look


class RankingModel(CandidatesModel):
    """The listing, with its marks."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.moved: tuple[Standing, pl.Series] | None = None
        """A standing, and how far each of its candidates moved."""
        self.shows_purposes = True
        self.is_in_order = True
        """False when sorted by another column, where a cut line would mislead."""

    def look(self, row: int, section: int) -> Look:
        standing = self.standing
        assert standing
        column = self.columns[section]
        look = super().look(row, section)
        broke = self.paged("broke", row, lambda first: tie_breakers(standing, self.page(first)))
        if column.key in broke:
            look.broke_tie = True
            look.note = tr("This cell broke a tie with a neighbour.")
        if self.is_in_order:
            look.is_cut = self.paged(
                "cut", row, lambda first: last_seats(standing, self.page(first))
            )
        if column.role is Role.RANK:
            look.is_bold = True
            look.moved = self._ranks_moved(row)
            if look.moved > 0:
                look.note = trn("Up {n} rank", "Up {n} ranks", look.moved)
            elif look.moved < 0:
                look.note = trn("Down {n} rank", "Down {n} ranks", -look.moved)
        elif column.role is Role.TEAM and self._has_declined(row):
            look.tone = "soft"
        elif column.role in (Role.TEAM, Role.BAND):
            look.tone = "accent"
        return look

    def _has_declined(self, row: int) -> bool:
        allocation = self.standing.allocation if self.standing else None
        return bool(allocation and allocation.decliner(self.rows[row]))

    def _ranks_moved(self, row: int) -> int:
        if self.moved is None:
            return 0
        standing, moves = self.moved
        if standing is not self.standing:  # its rows are still being searched or sorted
            return 0
        return self.paged("moved", row, lambda first: moves[self.page(first)].to_list()) or 0
