"""Finds a table's header, and with it the right separator or sheet."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from core.base.names import fold
from core.readers.grid import Grid, Row
from core.rules.needs import Need

_FIGURE = re.compile(r"[-+−]?[\d\s.,:/-]*\d\s*%?")


def is_figure(cell: str) -> bool:
    return bool(_FIGURE.fullmatch(cell))


@dataclass(frozen=True)
class HeaderGuess:
    """The row of a grid that is likeliest to be its header."""

    grid: Grid
    row: Row
    matched: int
    """How many of the needed columns the row holds."""
    is_text: bool

    @property
    def fit(self) -> tuple[int, int, int]:
        """How well the rows below suit this header. Higher is better."""
        width = len(self.row.cells)
        below = [row for row in self.grid.head if row.line >= self.row.line]
        same = sum(len(row.cells) == width for row in below)
        if self.grid.separator == " ":  # names hold spaces, so this is the last resort
            return self.matched, int(width > 1 and same == len(below)) - 1, -1
        within = sum(not any(row.cells[width:]) for row in below)
        return self.matched, (same if width > 1 else 0) + within, width


def _matched(row: Row, needs: Sequence[Need]) -> int:
    cells = set(map(fold, row.cells))
    return sum(not cells.isdisjoint(need.spellings) for need in needs)


def find_header(grid: Grid, needs: Sequence[Need], line: int | None = None) -> HeaderGuess | None:
    rows = [row for row in grid.head if line is None or row.line == line]
    if not rows:
        return None
    row = max(rows, key=lambda row: _matched(row, needs)) if needs else rows[0]
    if not _matched(row, needs):
        usual = Counter(len(row.filled) for row in reversed(rows)).most_common(1)[0][0]
        wide = [row for row in rows if len(row.filled) >= usual]
        texts = [row for row in wide if not any(map(is_figure, row.cells))]
        # A row of text far down is a candidate with no marks, not the header.
        row = next((row for row in texts if row in wide[:3]), wide[0])
    return HeaderGuess(grid, row, _matched(row, needs), not any(map(is_figure, row.cells)))
