"""Teams from the top, in the Teams tab."""

import polars as pl

from core.standings.standing import Standing
from core.ways.top.passed_over import team_rows
from gui.pages.teams.view import TeamsView


class View(TeamsView):
    """The table also lists those whom each team passed over."""

    def rows(self, standing: Standing, group: int, is_searched: bool) -> pl.DataFrame:
        return team_rows(standing)
