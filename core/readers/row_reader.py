"""Reads delimited text a row at a time, and forgives what people type."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator

from core.base.messages import msg
from core.base.problems import fault
from core.readers.grid import Row
from core.readers.stray_quotes import DITTO, StrayQuotes


class RowReader:
    """Reads rows with the csv module, and takes back the lines that a stray quote swallowed."""

    def __init__(self, lines: Iterable[str], quotes: StrayQuotes, file: str) -> None:
        self._lines = iter(lines)
        self._quotes = quotes
        self._file = file
        self._consumed: list[str] = []
        """The lines that the csv module has taken for the present row."""
        self._taken_back: deque[str] = deque()
        self.unquoted_lines: list[int] = []
        """Where a quote was taken as text, though it is no ditto mark."""

    def __iter__(self) -> "RowReader":
        return self

    def __next__(self) -> str:
        """The next line, for the csv module."""
        text = self._taken_back.popleft() if self._taken_back else next(self._lines)
        if not text.endswith("\n"):  # so that a quote left open in the last line shows
            text += "\n"
        self._consumed.append(text)
        return text

    def rows(self, line: int) -> Iterator[Row]:
        """The filled rows. `line` is the number of the first line."""
        records = csv.reader(self, delimiter=self._quotes.separator, skipinitialspace=True)
        while (cells := self._next_cells(records, line)) is not None:
            height = len(self._consumed)
            cells = [cell.strip() for cell in cells]
            if any(cells):
                yield Row(line, cells, line + height - 1)
            line += height
            self._consumed.clear()

    def _next_cells(self, records: Iterator[list[str]], line: int) -> list[str] | None:
        """The next row's cells, or None at the end."""
        consumed = self._consumed
        try:
            cells = next(records, None)
            if not cells or '"' not in consumed[0]:
                return cells
            if len(consumed) > 1 or cells[-1].endswith("\n"):
                self._check_quotes_close()
        except csv.Error:
            if self._quotes.is_left_open(consumed):
                return self._first_line_alone(line)
            text = msg(
                "a quote opens here and is not closed, or the cell has over {limit} characters. "
                "Close or remove the quote.",
                limit=csv.field_size_limit(),
            )
            raise fault(text, self._file, line) from None
        has_unpaired_quote = consumed[0].count('"') % 2 == 1
        is_odd = len(consumed) > 1 or len(cells) < self._quotes.width or has_unpaired_quote
        if is_odd and self._quotes.swallows(consumed):
            return self._first_line_alone(line)
        return cells

    def _check_quotes_close(self) -> None:
        """Raises `csv.Error` for an unclosed quote, which a lenient reader lets swallow rows."""
        separator = self._quotes.separator
        list(csv.reader(self._consumed, delimiter=separator, skipinitialspace=True, strict=True))

    def _first_line_alone(self, line: int) -> list[str]:
        """Reads the row's first line with its quote as text, and puts the other lines back."""
        self._taken_back.extendleft(reversed(self._consumed[1:]))
        del self._consumed[1:]
        cells = self._quotes.cells(self._consumed[0])
        if DITTO not in cells:
            self.unquoted_lines.append(line)
        return cells
