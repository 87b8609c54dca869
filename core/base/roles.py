"""What a listed column is, which is also the unit in which things are published or left out."""

from enum import StrEnum


class Role(StrEnum):
    """The kinds of column in a listing."""

    RANK = "rank"
    ROW = "row"
    CELL = "cell"
    SCORE = "score"
    BAND = "band"
    TEAM = "team"
    WAY = "choice"
    """A column that a way of filling teams adds. Projects have saved this value."""
    REMARK = "remark"
    """A column that only a published page has, such as the one that says "Withdrawn"."""


ColumnKey = tuple[Role, str]
"""A role, and the name of the roster's column or of the score, or a `WayColumn`'s; else ''."""

RANK: ColumnKey = (Role.RANK, "")
ROW: ColumnKey = (Role.ROW, "")
BAND: ColumnKey = (Role.BAND, "")
TEAM: ColumnKey = (Role.TEAM, "")
