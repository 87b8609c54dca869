"""References as a formula spells them, such as 'Term 1'!$C5:E5."""

import re
from typing import NamedTuple

from core.base.names import column_letter
from core.readers.workbooks.xlsx import column_number

SHEET_ROWS = 2**20
SHEET_COLUMNS = 2**14
_WITH_SHEET = re.compile(r"('(?:[^']|'')+'|(?:\[[^\]]*\])?[^'!\[]*)!(.*)", re.DOTALL)
_CORNER = re.compile(r"(?:(\$?)([A-Za-z]{1,3}))?(?:(\$?)([1-9][0-9]{0,7}))?")


class Edge(NamedTuple):
    """A row or a column, from 0. Without a $ it moves when its formula is copied."""

    number: int
    moves: bool

    def moved(self, steps: int) -> "Edge":
        return Edge(self.number + steps, True) if self.moves else self

    @property
    def dollar(self) -> str:
        return "" if self.moves else "$"


class Corner(NamedTuple):
    """One end of a range. F:F has no rows, and 2:3 no columns."""

    column: Edge | None
    row: Edge | None

    def column_at(self, steps: int) -> int:
        """Its column in a copy that is so many columns to the right."""
        assert self.column
        return self.column.moved(steps).number % SHEET_COLUMNS

    def letters_at(self, steps: int) -> str:
        return self.column.dollar + column_letter(self.column_at(steps)) if self.column else ""


def split_sheet(reference: str) -> tuple[str | None, str]:
    """The sheet as it is written, if there is one, and the rest."""
    parts = _WITH_SHEET.fullmatch(reference)
    return (parts[1], parts[2]) if parts else (None, reference)


def unquoted(sheet: str) -> str:
    return sheet[1:-1].replace("''", "'") if sheet.startswith("'") else sheet


def _corner(text: str) -> Corner | None:
    parts = _CORNER.fullmatch(text)
    if not parts or not text:
        return None
    column = Edge(column_number(parts[2].upper()), not parts[1]) if parts[2] else None
    row = Edge(int(parts[4]) - 1, not parts[3]) if parts[4] else None
    if column and column.number >= SHEET_COLUMNS:  # such as the name ZZZ1
        return None
    return Corner(column, row)


def corners(text: str) -> list[Corner]:
    """One for a cell and two for a range. None for anything else, such as a name."""
    ends = text.split(":")
    found = [corner for corner in map(_corner, ends) if corner]
    kinds = {(bool(corner.column), bool(corner.row)) for corner in found}
    if len(found) != len(ends) or len(kinds) != 1:
        return []
    is_cell = len(found) == 1 and kinds == {(True, True)}
    return found if is_cell or len(found) == 2 else []
