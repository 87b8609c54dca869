"""The few columns of a list for the notice board: who, their group and their result."""

from core.base.purposes import Purpose
from core.base.roles import RANK, ColumnKey, Role
from core.export.choosing.care import id_column
from core.formulas.syntax import ColumnRef, ScoreRef, walk
from core.standings.standing import Standing
from core.tables import listing


def _ranked_by(standing: Standing) -> set[ColumnKey]:
    """The column or score that the order names first, or the scores in its formula."""
    if not standing.rules.order:
        return set()
    node = standing.plan.nodes[standing.rules.order[0].formula]
    if isinstance(node, ColumnRef):
        return {(Role.CELL, node.name)}
    return {(Role.SCORE, part.name) for part in walk(node) if isinstance(part, ScoreRef)}


def short_columns(standing: Standing) -> set[ColumnKey]:
    frame = standing.frame
    who = [*frame.name_columns, *frame.label_columns, *frame.columns_for(Purpose.NAME)]
    if id_name := id_column(frame):
        who.append(id_name)
    cells = {(Role.CELL, name) for name in (*who, *frame.columns_for(Purpose.GROUP))}
    listed = listing.listed_columns(standing)
    results = {
        column.key for column in listed if column.role not in (Role.CELL, Role.SCORE, Role.WAY)
    }
    short = cells | results | set(standing.groups.keys)
    if standing.rules.way.goes_by_choice:  # where each goes is the result, and not who beat whom
        return short - {RANK}
    return short | _ranked_by(standing)
