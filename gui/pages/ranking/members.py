"""The members of the selected entrant of a roll-up, with those who counted marked."""

from functools import partial

import polars as pl
from PySide6.QtCore import QModelIndex, Signal

from core.base.messages import msg, tr
from core.base.roles import Role
from core.explain.members import counted_rows, is_roll_up, member_rows
from core.standings.result import Result
from core.standings.standing import Standing
from core.tables import listing
from core.tables.listing import ListedColumn
from gui.pages.listed.model import CandidatesModel
from gui.pages.page import Tab
from gui.state.session import Session
from gui.widgets.basic import column, heading, label, row
from gui.widgets.table import TableView


def _source(standing: Standing) -> Standing:
    return standing.with_sources()[1]


def _members(standing: Standing, index: int) -> tuple[pl.Series, pl.Series]:
    """An entrant's members, in the order of their own standing, and those of them who counted."""
    ranking = _source(standing).ranking
    places = ranking.position.gather(member_rows(standing, index))
    return ranking.order.gather(places.sort()), counted_rows(standing, index)


def _ticks(counted: pl.Series, rows: pl.Series) -> pl.Series:
    did_count = rows.is_in(counted.implode())
    return pl.select(pl.when(did_count).then(pl.lit("✓")).otherwise(pl.lit(""))).to_series()


class MembersPane(Tab):
    """Under the ranking. A double click leads to the member in their own standing."""

    followed = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.model = CandidatesModel(self)
        self.model.is_editable = False
        self.table = TableView(self.model, tr("Members"))
        self.table.activated.connect(self._follow)
        self._title = heading(tr("Members"), 1)
        self._hint = label(tone="soft")
        self.setLayout(column(row(self._title, None, self._hint, margin=6), self.table, spacing=0))
        session.selected.connect(self.invalidate)

    def _name_the_members(self, are_readings: bool) -> None:
        if are_readings:
            self._title.setText(tr("Readings"))
            self._hint.setText(tr("Double-click a reading to go to it."))
            self.table.placeholder = tr("Select an applicant above to see their readings.")
        else:
            self._title.setText(tr("Members"))
            self._hint.setText(tr("Double-click one to go to them."))
            self.table.placeholder = tr("Select a row above to see its members.")

    def refresh(self, result: Result) -> None:
        standing = self.session.standing
        self.session.worker.drop(self, "view")
        self.model.clear()
        are_readings = bool(standing and standing.rules.reader)
        self._name_the_members(are_readings)
        if standing is None or not is_roll_up(standing):
            return
        ids = self.session.selected_in(standing.name)
        index = standing.frame.index_of(ids[0]) if ids else None
        if index is not None:
            name = standing.frame.label(index)
            if are_readings:
                self._title.setText(tr("Readings of {name}", name=name))
            else:
                self._title.setText(tr("Members of {name}", name=name))
            show = partial(self._show, result, _source(standing))
            self.compute(result, partial(_members, standing, index), show)

    def _show(self, result: Result, source: Standing, members: tuple[pl.Series, pl.Series]) -> None:
        rows, counted = members
        ticks = ListedColumn(Role.BAND, "counted", msg("Counted"), False, partial(_ticks, counted))
        self.model.show(result, source.frame, [ticks, *listing.results_first(source)], rows)
        for section in range(self.model.width):
            self.table.setColumnWidth(section, self.table.needed_width(section))

    def _follow(self, index: QModelIndex) -> None:
        self.followed.emit(self.model.ref_at(index.row()))
