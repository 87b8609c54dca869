"""The teams' table: members, contenders, and those passed over, each with the reason."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import polars as pl
from PySide6.QtCore import QObject

from core.base.messages import msg, tr
from core.base.roles import RANK, ROW, TEAM, Role
from core.explain.distribution import measures
from core.explain.teams import explainer_of
from core.explain.values import Person
from core.export.cells import clipboard_text
from core.standings.result import Result
from core.standings.standing import Standing
from core.tables import listing
from gui.pages.listed.model import CandidatesModel
from gui.widgets.look import Look
from gui.widgets.paged_model import PAGE


class TeamsModel(CandidatesModel):
    """A row for each entrant whom a team concerns."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.is_editable = False
        self.outsider_status = ""
        """What stands in place of the team's name for someone who is no member."""
        self._listed = pl.DataFrame()
        self._reasons: dict[int, str] = {}

    def show_teams(self, result: Result, standing: Standing, listed: pl.DataFrame) -> None:
        wanted = [RANK, ROW, *standing.groups.keys]
        wanted += [(Role.CELL, name) for name in standing.frame.label_columns]
        wanted += [(measure.role, measure.name) for measure in measures(standing)[:1]]
        wanted += [column.key for column in standing.rules.way.added_columns]
        known = {column.key: column for column in listing.listed_columns(standing, with_row=True)}
        why = replace(known[TEAM], name="why", title=msg("Why"))
        self._listed, self._reasons = listed, {}
        chosen = [known[key] for key in dict.fromkeys(wanted) if key in known]
        self.show(result, standing.frame, [known[TEAM], *chosen, why], listed["index"])

    def _status(self, standing: Standing, row: int) -> str:
        """Only a member carries the team's name."""
        _, team, is_member = self._part(row)
        if is_member:
            return standing.team_names[team]
        if any(tie.team == team and self.rows[row] in tie.contenders for tie in standing.undecided):
            return tr("Undecided")
        return self.outsider_status

    def text(self, row: int, at: int) -> str:
        assert self.standing
        if self.columns[at].key == TEAM:
            return self._status(self.standing, row)
        if self.columns[at].role is not Role.TEAM:
            return super().text(row, at)
        if row not in self._reasons:
            person = Person(self.standing, self.rows[row])
            sentences = explainer_of(self.standing).about_team(person, self._listed["team"][row])
            self._reasons[row] = " ".join(sentence.text.local() for sentence in sentences)
        return self._reasons[row]

    def cells_text(self, spans: Sequence[range], numbers: Sequence[int]) -> str:
        cells = [[self.text(row, at) or None for span in spans for row in span] for at in numbers]
        return clipboard_text([pl.Series(texts, dtype=pl.String) for texts in cells])

    def _part(self, row: int) -> tuple[int, int, bool]:
        """The row's group and team, and whether it is a member's."""

        def page(first: int) -> list[Any]:
            return self._listed.slice(first, PAGE).select("group", "team", "is_member").rows()

        part: tuple[int, int, bool] = self.paged("part", row, page)
        return part

    def look(self, row: int, at: int) -> Look:
        look = super().look(row, at)
        here = self._part(row)
        look.is_cut = row + 1 == self.height or self._part(row + 1) != here
        look.is_bold = here[2] and self.columns[at].key == TEAM
        look.tone = "text" if here[2] else "soft"
        return look
