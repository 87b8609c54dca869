"""Finds the column that says which class each entrant is in."""

from collections.abc import Sequence

from core.base.purposes import Purpose
from core.base.roles import Role
from core.export.choosing.care import roster_under
from core.export.publication import PublishedColumn
from core.project.publish_options import Layout
from core.standings.standing import Standing


def chosen_class(standing: Standing, layout: Layout) -> str:
    """The name of the column that the user chose, whether it is published or not; else ''."""
    return roster_under(standing).names_by_column_id.get(layout.class_column, "")


def published_class(
    standing: Standing,
    layout: Layout,
    columns: Sequence[PublishedColumn],
    name_column: PublishedColumn,
) -> PublishedColumn | None:
    """What documents are handed out by: the chosen column, or else the first of groups."""
    chosen = chosen_class(standing, layout)
    names = [chosen] if chosen else standing.frame.columns_for(Purpose.GROUP)
    keys = [(Role.CELL, name) for name in names]
    for column in columns:
        if column.key in keys and column is not name_column:
            return column
    return None
