"""Tells a quote that opens a cell from one that is only text, such as a ditto mark.

Two ditto marks are valid CSV: they enclose one cell, which swallows the rows between them. A quote
is text if it would swallow a row that is whole without it. A line of a comment may have as many
separators as a row, but it is seldom written as the file's rows are.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

DITTO = '"'
_FIGURE = re.compile(r"\W*\d[\W\d]*")
_IN_QUOTES = re.compile(r'"[^"]*"?')


class StrayQuotes:
    """Knows what a file's whole rows look like."""

    def __init__(
        self, separator: str, lines: Sequence[str], header_end: int = 0, width: int | None = None
    ) -> None:
        """`lines` begin the file. With no header to give the `width`, most of those have it."""
        self.separator = separator
        self._lines = lines
        self._sample = lines[header_end:]
        self._header_width = width

    @cached_property
    def width(self) -> int:
        if self._header_width:
            return self._header_width
        widths = Counter(len(self.cells(line)) for line in self._sample if line.strip())
        return max(widths, key=lambda width: (widths[width], width), default=1)

    @cached_property
    def _cell_pattern(self) -> re.Pattern[str]:
        """Matches a cell, in one of three groups: a ditto mark, quoted text, or plain text."""
        mark = re.escape(self.separator)
        end = f"(?={mark}|$)"
        return re.compile(f'(?:^|{mark}) *(?:(") *{end}|"((?:[^"]|"")*)" *{end}|([^{mark}]*))')

    def cells(self, line: str) -> list[str]:
        """The cells of one line by itself. Only a pair of quotes around a cell is taken off."""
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

    def _has_marks(self, cells: Sequence[str]) -> bool:
        """Whether there are numbers in the number columns, as far as the cells reach."""
        reached = [cells[column] for column in self._number_columns if column < len(cells)]
        marks = [cell for cell in reached if cell not in ("", DITTO)]
        return bool(marks) and all(map(_FIGURE.fullmatch, marks))

    def _is_whole(self, cells: Sequence[str]) -> bool:
        return self._has_all(cells) and self._has_marks(cells)

    @cached_property
    def _sound_rows(self) -> list[str]:
        """The full rows that no quote can have swallowed, with each quoted cell as one quote."""
        rows = _IN_QUOTES.sub('"', "\n".join(self._lines)).split("\n")
        return [row for row in rows if row.count(self.separator) >= self.width - 1]

    @cached_property
    def _has_spaced_rows(self) -> bool:
        """Whether some sound row has a space after every separator, as prose has."""
        mark = self.separator
        if mark == " ":
            return True
        return any(row.count(mark) == row.count(mark + " ") for row in self._sound_rows)

    @cached_property
    def _quotes_every_row(self) -> bool:
        """Whether every row begins with a quote, as from a program that quotes all text."""
        return len(self._sound_rows) > 2 and all(row.startswith('"') for row in self._sound_rows)

    def _is_written_as_a_row(self, line: str) -> bool:
        if self._quotes_every_row and not line.startswith('"'):
            return False
        quoted_cell = f'(?:^|(?<={re.escape(self.separator)}))"[^"]*"'
        is_spaced = self.separator + " " in re.sub(quoted_cell, "", line.rstrip())
        return self._has_spaced_rows or not is_spaced

    def _is_a_row(self, line: str) -> bool:
        return self._is_whole(self.cells(line)) and self._is_written_as_a_row(line)

    def _are_dittos(self, first: Sequence[str], last: Sequence[str]) -> bool:
        """Whether a cell's two quotes stand alone, each in a row like the other's."""
        if DITTO not in first or DITTO not in last:
            return False
        if self._has_all(first) and self._has_all(last):
            return True
        if first.index(DITTO) == last.index(DITTO) > 0:
            return True
        return self._has_marks(last[: last.index(DITTO)])

    def swallows(self, lines: Sequence[str]) -> bool:
        """Whether these lines, which CSV takes for one odd row, hold stray quotes."""
        first = self.cells(lines[0])
        if len(lines) == 1:
            is_unpaired = DITTO in first and lines[0].count('"') % 2 == 1
            return (is_unpaired or first.count(DITTO) > 1) and self._has_all(first)
        if self._are_dittos(first, self.cells(lines[-1])):
            return True
        # The last line of a real cell is followed by the rest of its row, so it may look whole.
        opens_last_cell = self._has_all(first) and first[self.width - 1].startswith('"')
        if (opens_last_cell or self._is_a_row(lines[0])) and self._is_a_row(lines[-1]):
            return True
        return any(map(self._is_a_row, lines[1:-1]))

    def is_left_open(self, lines: Sequence[str]) -> bool:
        """Whether a quote in the first line, which none of these properly closes, is only text."""
        first = self.cells(lines[0])
        if DITTO in first:
            return len(first) > 1
        following = next(filter(str.strip, lines[1:]), None)
        return self._is_whole(first) and (not following or self._is_whole(self.cells(following)))
