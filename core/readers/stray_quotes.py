"""Tells a quote that opens a cell from one that is only text, such as a ditto mark.

Two ditto marks are valid CSV: they enclose one cell, which swallows the rows between them. A quote
is text if it would swallow a row that is whole without it.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

DITTO = '"'
_FIGURE = re.compile(r"\W*\d[\W\d]*")


class StrayQuotes:
    """Knows what a file's whole rows look like."""

    def __init__(self, separator: str, sample: Sequence[str], width: int | None = None) -> None:
        """`sample` is some lines. With no header to give the `width`, most of those have it."""
        self.separator = separator
        self._sample = sample
        self._header_width = width

    @cached_property
    def width(self) -> int:
        if self._header_width:
            return self._header_width
        widths = Counter(len(self.cells(line)) for line in self._sample if line.strip())
        return max(widths, key=lambda width: (widths[width], width), default=1)

    @cached_property
    def _cell_pattern(self) -> re.Pattern[str]:
        mark = re.escape(self.separator)
        end = f"(?={mark}|$)"
        return re.compile(f'(?:^|{mark}) *(?:(") *{end}|"((?:[^"]|"")*)" *{end}|([^{mark}]*))')

    def cells(self, line: str) -> list[str]:
        """One line by itself. Only a pair of quotes around a cell is taken off."""
        # The space keeps an empty first cell from matching nothing.
        parts = self._cell_pattern.findall(" " + line.rstrip("\n"))
        return [
            (ditto or quoted.replace('""', '"') or plain).strip() for ditto, quoted, plain in parts
        ]

    @cached_property
    def _number_columns(self) -> list[int]:
        rows = [cells for cells in map(self.cells, self._sample) if self._has_all(cells)]
        columns = []
        for column in range(self.width):
            filled = [cells[column] for cells in rows if cells[column] not in ("", DITTO)]
            figures = sum(bool(_FIGURE.fullmatch(cell)) for cell in filled)
            if figures and 2 * figures >= len(filled):
                columns.append(column)
        return columns

    def _has_all(self, cells: Sequence[str]) -> bool:
        return len(cells) >= self.width and not any(cells[self.width :])

    def _is_whole(self, cells: Sequence[str]) -> bool:
        if not self._has_all(cells):
            return False
        marks = [cells[at] for at in self._number_columns if cells[at] not in ("", DITTO)]
        return bool(marks) and all(map(_FIGURE.fullmatch, marks))

    def _are_dittos(self, first: Sequence[str], last: Sequence[str]) -> bool:
        """Whether a cell's two quotes stand alone, each in a row like the other's."""
        if DITTO not in first or DITTO not in last:
            return False
        if self._has_all(first) and self._has_all(last):
            return True
        return first.index(DITTO) == last.index(DITTO) > 0

    def swallows(self, lines: Sequence[str]) -> bool:
        """Whether these lines, which CSV takes for one odd row, hold stray quotes."""
        first = self.cells(lines[0])
        if len(lines) == 1:
            is_unpaired = DITTO in first and lines[0].count('"') % 2 == 1
            return (is_unpaired or first.count(DITTO) > 1) and self._has_all(first)
        last = self.cells(lines[-1])
        if self._are_dittos(first, last):
            return True
        # The last line of a real cell is followed by the rest of its row, so it may look whole.
        opens_last_cell = self._has_all(first) and first[self.width - 1].startswith('"')
        if (opens_last_cell or self._is_whole(first)) and self._is_whole(last):
            return True
        return any(self._is_whole(self.cells(line)) for line in lines[1:-1])

    def is_left_open(self, lines: Sequence[str]) -> bool:
        """Whether a quote in the first line, which none of these properly closes, is only text."""
        first = self.cells(lines[0])
        if DITTO in first:
            return len(first) > 1
        following = next(filter(str.strip, lines[1:]), None)
        return self._is_whole(first) and (not following or self._is_whole(self.cells(following)))
