"""The teams' table: members, contenders, and those passed over, each with the reason."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

import polars as pl
from PySide6.QtCore import QObject

from core.base.messages import msg, tr
from core.base.roles import RANK, ROW, TEAM, Role
from core.explain.distribution import measures
from core.explain.teams import row_sentences, team_sections
from core.explain.values import Person
from core.export.cells import clipboard_text
from core.standings.result import Result
from core.standings.standing import Standing
from core.tables import listing
from gui.pages.listed.model import CandidatesModel
from gui.widgets.look import Look
from gui.widgets.paged_model import PAGE


def _reason(person: Person, team: int | None) -> str:
    """Someone who is listed under no team gets the whole account."""
    if team is None:
        sentences = [sentence for _, section in team_sections(person) for sentence in section]
    else:
        sentences = row_sentences(person, team)
    return " ".join(sentence.text.local() for sentence in sentences)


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
        if standing.rules.reader:  # an applicant's id tells namesakes apart
            wanted += [(Role.CELL, name) for name in standing.frame.key_columns]
        wanted += [(Role.CELL, name) for name in standing.frame.label_columns]
        wanted += [(measure.role, measure.name) for measure in measures(standing)[:1]]
        wanted += [column.key for column in standing.rules.way.added_columns]
        known = {column.key: column for column in listing.window_columns(standing)}
        why = replace(known[TEAM], name="why", title=msg("Why"))
        self._listed = listed
        self._reasons = {}
        chosen = [known[key] for key in dict.fromkeys(wanted) if key in known]
        self.show(result, standing.frame, [known[TEAM], *chosen, why], listed["index"])

    def _status(self, standing: Standing, row: int) -> str:
        """Only a member carries the team's name."""
        _, team, is_member = self._part(row)
        if is_member:
            return standing.team_names[team]
        if standing.allocation and (left := standing.allocation.decliner(self.rows[row])):
            return tr("Moved up") if left.has_moved_up else tr("Declined")
        if any(tie.team == team and self.rows[row] in tie.contenders for tie in standing.undecided):
            return tr("Undecided")
        return self.outsider_status

    def _of_seat(self, standing: Standing, row: int, column: int) -> str:
        """Under one team, a member's Choice is what that team was to them."""
        assert standing.allocation
        key = self.columns[column].key
        added = next(each for each in standing.rules.way.added_columns if each.key == key)
        listed = self._listed.slice(row, 1)
        value = standing.allocation.seat_values(added, listed["index"], listed["team"])[0]
        return tr("not chosen") if value is None else str(value)

    def text(self, row: int, column: int) -> str:
        assert self.standing
        if self.columns[column].key == TEAM:
            return self._status(self.standing, row)
        if self.columns[column].role is Role.WAY and self.standing.is_timetable:
            _, _, is_member = self._part(row)
            if is_member:
                return self._of_seat(self.standing, row, column)
        if self.columns[column].role is not Role.TEAM:
            return super().text(row, column)
        if row not in self._reasons:
            person = Person(self.standing, self.rows[row])
            self._reasons[row] = _reason(person, self._listed["team"][row])
        return self._reasons[row]

    def cells_text(self, spans: Sequence[range], numbers: Sequence[int]) -> str:
        rows = list(chain.from_iterable(spans))
        columns = []
        for column in numbers:
            texts = [self.text(row, column) or None for row in rows]
            columns.append(pl.Series(texts, dtype=pl.String))
        return clipboard_text(columns)

    def _part(self, row: int) -> tuple[int, int, bool]:
        """The row's group and team, and whether it is a member's."""

        def page(first: int) -> list[Any]:
            return self._listed.slice(first, PAGE).select("group", "team", "is_member").rows()

        part: tuple[int, int, bool] = self.paged("part", row, page)
        return part

    def look(self, row: int, column: int) -> Look:
        look = super().look(row, column)
        part = self._part(row)
        _, _, is_member = part
        look.is_cut = row + 1 == self.height or self._part(row + 1) != part
        look.is_bold = is_member and self.columns[column].key == TEAM
        look.tone = "text" if is_member else "soft"
        return look
