"""What the list of close calls may show, in the window and outside it."""

from core.base.roles import Role
from core.export.choosing.care import id_column
from core.export.choosing.hiding import hidden_cells, out_of_view, up_to_date
from core.margins.naming import Showing
from core.project.publishing import tags_of
from core.standings.result import Result
from core.tables.listing import listed_columns


def showing_in_window(result: Result) -> Showing:
    """Without what the window's tables hide."""
    roster = result.roster
    keys = {column.key for column in listed_columns(result.standing(roster.name))}
    keys.update((Role.CELL, name) for name in roster.columns)
    hidden = out_of_view(result.project.publishing, result, keys)
    return Showing(id_column(roster), frozenset(hidden))


def showing_outside(result: Result) -> Showing:
    """For paper and the command's text: also without what is hidden from publications."""
    roster = result.roster
    publishing = up_to_date(result.project.publishing, result)
    hidden = {(Role.CELL, name) for name in hidden_cells(publishing, roster)}
    for column in listed_columns(result.standing(roster.name)):
        if tags_of(column.key, roster) & (publishing.hidden | publishing.out_of_view):
            hidden.add(column.key)
    return Showing(id_column(roster), frozenset(hidden))
