"""The teams' table: members, contenders, and those passed over, each with the reason."""

from collections.abc import Sequence
from dataclasses import replace

import polars as pl
from PySide6.QtCore import QObject

from core.base.messages import msg
from core.explain.distribution import measures
from core.explain.seats import Seat
from core.explain.values import Person
from core.export.cells import clipboard_text
from core.standings.result import Result
from core.tables import listing
from core.tables.listing import ListedColumn
from gui.pages.listed.model import CandidatesModel
from gui.widgets.look import Look

_TEAM, _WHY = "listed team", "why"


class TeamsModel(CandidatesModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.is_editable = False
        self._listed = pl.DataFrame()
        self._reasons: dict[int, str] = {}

    def show_teams(self, result: Result, listed: pl.DataFrame) -> None:
        names = [*result.scope.groups.columns, result.roster.label_column]
        wanted = [(listing.RANK, ""), (listing.ROW, ""), *((listing.CELL, name) for name in names)]
        wanted += [(measure.role, measure.name) for measure in measures(result)[:1]]
        known = {column.key: column for column in listing.listed_columns(result, with_row=True)}
        team = replace(known[listing.TEAM, ""], role=_TEAM)
        why = ListedColumn(_WHY, "", msg("Why"), False, team.text)
        self._listed, self._reasons = listed, {}
        chosen = [known[key] for key in dict.fromkeys(wanted) if key in known]
        self.show(result, [team, *chosen, why], listed["index"])

    def text(self, row: int, at: int) -> str:
        assert self.result
        role = self.columns[at].role
        if role == _TEAM:
            return self.result.rules.teams[int(self._listed["team"][row])].name
        if role != _WHY:
            return super().text(row, at)
        if row not in self._reasons:
            seat = Seat(Person(self.result, self.rows[row]), self._listed["team"][row])
            self._reasons[row] = " ".join(sentence.text.local() for sentence in seat.sentences())
        return self._reasons[row]

    def cells_text(self, spans: Sequence[range], numbers: Sequence[int]) -> str:
        cells = [[self.text(row, at) or None for span in spans for row in span] for at in numbers]
        return clipboard_text([pl.Series(texts, dtype=pl.String) for texts in cells])

    def look(self, row: int, at: int) -> Look:
        look = super().look(row, at)
        here, *below = self._listed.slice(row, 2).select("group", "team", "is_member").rows()
        look.is_cut = not below or below[0][:2] != here[:2]
        look.is_bold = here[2] and self.columns[at].role == _TEAM
        look.tone = "text" if here[2] else "soft"
        return look
