"""The part of the Teams tab that belongs to a way of filling teams."""

from enum import Enum, auto
from pkgutil import resolve_name
from typing import Any

import polars as pl
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from core.base.messages import tr, trn
from core.explain.overview import seated_rows
from core.rules.way import Way
from core.standings.standing import Standing
from gui.state.session import Session


class Position(Enum):
    """Where a view stands. One that is seen shows one group at a time, which the user picks."""

    HIDDEN = auto()
    ABOVE_TABLE = auto()
    IN_PLACE_OF_TABLE = auto()


class TeamsView(QWidget):
    """As it is, it stays hidden and has the tab's table list each team's members.

    A way has its view, or this class, as `View` in `gui/ways/<key>/view.py`. On each refresh the
    tab asks for `position`, and calls `show_teams` if the view is seen.
    Unless the view replaces the table, it then
    calls `rows` and `summary`, and last `show_summary`. For a large roster those two run on the
    worker, so they must touch no widget.
    """

    changed = Signal()
    """It asks for a refresh."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.bar_buttons: list[QWidget] = []
        """They stand beside the search box while the rules have this way."""

    def position(self, standing: Standing) -> Position:
        return Position.HIDDEN

    def show_teams(self, standing: Standing, group: int) -> None:
        """Show what is quick to work out."""

    def rows(self, standing: Standing, group: int, is_searched: bool) -> pl.DataFrame:
        """Whom the table lists, with the columns of `seated_rows`."""
        return seated_rows(standing)

    def outsider_status(self) -> str:
        """What the table calls someone who is listed under a team, and is no member of it."""
        return tr("Passed over")

    def count_of(self, rows: pl.DataFrame) -> str:
        """What stands beside the search box, for the rows that are listed."""
        return trn("{n} member", "{n} members", int(rows["is_member"].sum()))

    def summary(self, standing: Standing, group: int) -> Any:
        """Figures that take long to work out."""

    def show_summary(self, summary: Any) -> None:
        """Show what `summary` gave."""


def make_view(way: Way, session: Session) -> TeamsView:
    view: TeamsView = resolve_name(f"gui.ways.{way.key}.view:View")(session)
    return view
