"""The columns that Cutline's own diploma and letter can show, so that no other is offered."""

from core.base.purposes import Purpose
from core.base.roles import BAND, TEAM, ColumnKey, Role
from core.explain.distribution import measures
from core.export.choosing.care import id_column, name_keys
from core.export.word.places import places
from core.project.pick import Pick
from core.standings.standing import Standing


def starter_columns(standing: Standing, starter: str, pick: Pick) -> set[ColumnKey]:
    """Who the entrant is, their groups and their result. A letter also has the comments."""
    frame = standing.frame
    cells = [*frame.label_columns, *frame.columns_for(Purpose.GROUP)]
    if id_name := id_column(frame):
        cells.append(id_name)
    if starter == "letter":
        cells += frame.columns_for(Purpose.COMMENT)
    keys = {BAND, TEAM, *name_keys(standing), *((Role.CELL, name) for name in cells)}
    keys.update((measure.role, measure.name) for measure in measures(standing)[:1])
    for place, within in places(standing, pick).items():
        keys.update([place, *within])
    return keys
