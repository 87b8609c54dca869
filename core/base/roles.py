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
    CHOICE = "choice"


ColumnKey = tuple[Role, str]
"""A role, and the name of the roster's column or of the score; else ''."""

RANK: ColumnKey = (Role.RANK, "")
ROW: ColumnKey = (Role.ROW, "")
BAND: ColumnKey = (Role.BAND, "")
TEAM: ColumnKey = (Role.TEAM, "")


CHOICE: ColumnKey = (Role.CHOICE, "")
