"""CSV and its kin.

Polars splits a million rows many times faster than the csv module, but refuses what people type:
a quote inside a cell, or a space before one. Ditto marks it takes for a cell's quotes. From the
first such block on, the csv module reads.
"""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import TextIO

import polars as pl

from core.base import arrays, limits
from core.base.messages import excerpt, msg
from core.base.parallel import map_in_parallel
from core.base.problems import CutlineError, Place, Problem, ProblemLog
from core.base.progress import checkpoint
from core.base.sizes import check_candidates, check_columns
from core.readers.grid import HEAD_ROWS, WIDE, Body, Row, looks_compressed, stacked, trimmed
from core.readers.row_reader import RowReader
from core.readers.source import TextFile
from core.readers.stray_quotes import StrayQuotes

SEPARATORS = ("\t", ";", ",", "|", " ")
_BATCH_ROWS = 20_000
"""How many rows the csv module reads between checks for Cancel. More is quicker, and takes room."""
_LONGEST_CELL_LINES = 200
"""A block is lengthened by at most so many lines to close a quote. Past that the slow reader takes
over, which is right for a stray quote, and only slower for a true cell."""
_MOST_EXTRA_CELLS = 20
"""Polars reads a row with at most so many cells too many, as each is a whole column in memory."""

_Frames = Iterator[tuple[pl.DataFrame, pl.Series]]
"""Blocks of rows, each with the lines that they begin on."""


def _named_width(header: Row) -> int:
    """How many columns there are up to the last that has a name."""
    return max((column for column, cell in enumerate(header.cells) if cell), default=0) + 1


def _with_rest_of_cell(block: str, stream: TextIO) -> tuple[str, int]:
    """The block up to the end of any cell that it leaves open, and the number of its quotes."""
    quotes = block.count('"') if '"' in block else 0
    for _ in range(_LONGEST_CELL_LINES):
        if quotes % 2 == 0:
            break
        line = stream.readline()
        block += line
        quotes += line.count('"')
    return block, quotes


def _count_lines(block: str) -> int:
    ends = block.count("\n")
    return ends if block.endswith("\n") else ends + 1


def _heights(frame: pl.DataFrame, block: str, quotes: int) -> pl.Series:
    """How many of the block's lines each row takes."""
    heights = arrays.repeat(1, len(frame), pl.UInt32)
    if quotes and _count_lines(block) > len(frame):
        breaks = pl.sum_horizontal(pl.all().str.count_matches("\n", literal=True))
        heights += frame.select(breaks).to_series()
    return heights


def _rows_that_may_hide_cells(
    frame: pl.DataFrame, heights: pl.Series, strays: StrayQuotes
) -> pl.Series:
    """The tall or short rows whose cells hold enough separators to have swallowed other cells."""
    is_tall = heights > 1
    is_short = frame.to_series(strays.width - 1).is_null()
    suspects = is_tall
    if is_short.any():  # two ditto marks in one line enclose a cell that begins with a separator
        begins = pl.any_horizontal(pl.all().str.starts_with(strays.separator))
        suspects = is_tall | (is_short & frame.select(begins).to_series().fill_null(False))
    rows = suspects.arg_true()
    if rows.is_empty():
        return rows
    enclosed = pl.sum_horizontal(pl.all().str.count_matches(strays.separator, literal=True))
    # What follows a ditto mark is the end of its cell, so that is how the enclosed cell begins.
    starts = (pl.all().str.starts_with(end) for end in (strays.separator, "\n", " "))
    opens_alone = pl.any_horizontal(starts).fill_null(False)
    counts, may_be_ditto = frame[rows].select(counts=enclosed, may_be_ditto=opens_alone)
    separators_outside = frame.width - 1
    for_two_rows = max(0, 2 * (strays.width - 1) - separators_outside)
    may_hide_short_row = (is_short.gather(rows) | may_be_ditto) & (counts > 0)
    return rows.filter((counts >= for_two_rows) | may_hide_short_row)


def _has_strays(frame: pl.DataFrame, heights: pl.Series, block: str, strays: StrayQuotes) -> bool:
    """Whether Polars took stray quotes for a cell's. Python looks only at the likely rows."""
    rows = _rows_that_may_hide_cells(frame, heights, strays)
    if rows.is_empty():
        return False
    lines = block.split("\n")
    ends = heights.cum_sum().gather(rows)
    return any(
        strays.swallows(lines[end - height : end])
        for end, height in zip(ends, heights.gather(rows), strict=True)
    )


class Delimited:
    """The `Grid` of a text file, as split by one separator."""

    formula_rows = None
    sheet: str | None = None
    is_hidden = False
    hidden_lines: frozenset[int] = frozenset()

    def __init__(self, file: TextFile, start: str, separator: str) -> None:
        self._file = file
        self.separator = separator
        self._likely_lines = file.source.size * (start.count("\n") + 1) // (len(start) + 1)
        self._first_lines = start.split("\n", 2 * HEAD_ROWS)[:-1] or [start]
        self.head: list[Row] = []
        quotes = StrayQuotes(separator, self._first_lines)
        reader = RowReader(io.StringIO(start), quotes, file.name)
        with suppress(CutlineError):  # `body` reports it, if this is the right separator
            for row in islice(reader.rows(1), HEAD_ROWS):
                if row.line == 1:
                    row.cells[0] = row.cells[0].lstrip("\ufeff")
                    if row.cells[0].lower().startswith("sep="):
                        continue
                self.head.append(row)

    def column_number(self, column: int) -> int:
        return column

    def hidden_columns(self, header: Row) -> set[int]:
        return set()

    def body(self, header: Row, flaws: ProblemLog) -> Body:
        if self._likely_lines > limits.CANDIDATES:  # count first, keeping nothing in memory
            for _ in self._parts(header, ProblemLog()):
                pass
        parts = list(map_in_parallel(Body.compacted, self._parts(header, flaws)))
        lines = arrays.join([arrays.indices(0), *(part.lines for part in parts)]).rechunk()
        return Body(stacked([part.columns for part in parts], len(header.cells)), lines)

    def _parts(self, header: Row, flaws: ProblemLog) -> Iterator[Body]:
        count = 0
        for frame, lines in self._frames(header, flaws):
            part = self._within(header, frame, lines, flaws).without_empty_rows()
            count += len(part.lines)
            check_candidates(count - HEAD_ROWS, self._file.name)  # summary rows go later
            yield part

    def _frames(self, header: Row, flaws: ProblemLog) -> _Frames:
        width = len(header.cells)
        line = header.last_line + 1
        strays = StrayQuotes(
            self.separator, self._first_lines, header.last_line, _named_width(header)
        )
        with self._file.open() as stream:
            for _ in range(header.last_line):
                stream.readline()
            for block in self._file.blocks(stream, is_wide=width > WIDE):
                block, quotes = _with_rest_of_cell(block, stream)
                split = self._split_strictly(block, quotes, width, strays)
                if split is None:
                    reader = RowReader(chain(io.StringIO(block), stream), strays, self._file.name)
                    yield from self._leniently(reader.rows(line), width)
                    flaws.warn_each(reader.unquoted_lines, self._about_unquoted)
                    return
                frame, heights = split
                if quotes or self._may_have_spaces(block):
                    frame = trimmed(frame)
                yield frame, heights.cum_sum() - heights + line
                line += int(heights.sum())

    def _split_strictly(
        self, block: str, quotes: int, width: int, strays: StrayQuotes
    ) -> tuple[pl.DataFrame, pl.Series] | None:
        """The block's cells and each row's height, or None if Polars would misread its quotes."""
        if quotes % 2:
            return None
        frame = self._split(block, width)
        if frame is None:
            return None
        heights = _heights(frame, block, quotes)
        if quotes and _has_strays(frame, heights, block, strays):
            return None
        return frame, heights

    def _may_have_spaces(self, block: str) -> bool:
        if not block.isascii() or " " in block:
            return True
        return self.separator != "\t" and "\t" in block

    def _about_unquoted(self, line: int) -> Problem:
        text = msg("the quote in this row is read as plain text, as the row is whole without it.")
        return Problem(text, Place(self._file.name, line))

    def _split(self, block: str, width: int) -> pl.DataFrame | None:
        """The block's cells, or None if its quotes are not strictly those of CSV."""
        edge = re.escape(self.separator) + '\n"'
        quote_inside_a_cell = f'"(?<=[^{edge}]")(?=[^{edge}])'
        if self.separator == " " or re.search(quote_inside_a_cell, block):
            return None
        data = block.encode()
        if looks_compressed(data):
            return None

        def read(columns: int) -> pl.DataFrame | None:
            schema = dict.fromkeys(map(str, range(columns)), pl.String)
            try:
                return pl.read_csv(
                    data,
                    has_header=False,
                    separator=self.separator,
                    schema=schema,
                    missing_columns="insert",
                    raise_if_empty=False,
                )
            except pl.exceptions.PolarsError:
                return None

        if (frame := read(width)) is not None:
            return frame
        counts = pl.read_lines(data).to_series().str.count_matches(self.separator, literal=True)
        widest = arrays.extremes(counts)[1] + 1
        return read(widest) if width < widest <= width + _MOST_EXTRA_CELLS else None

    def _leniently(self, rows: Iterator[Row], width: int) -> _Frames:
        """Each frame has one column more, with the first cell that stands beyond the header."""
        while batch := list(islice(rows, _BATCH_ROWS)):
            checkpoint()
            cells = []
            for row in batch:
                if len(row.cells) > limits.COLUMNS:
                    check_columns(len(row.filled), self._file.name, row.line)
                beyond = next(filter(None, row.cells[width:]), "")
                padding = [""] * (width - len(row.cells))
                cells.append([*row.cells[:width], *padding, beyond])
            schema = dict.fromkeys(map(str, range(width + 1)), pl.String)
            frame = trimmed(pl.DataFrame(cells, schema, orient="row"))
            yield frame, pl.Series([row.line for row in batch], dtype=pl.UInt32)

    def _within(
        self, header: Row, frame: pl.DataFrame, lines: pl.Series, flaws: ProblemLog
    ) -> Body:
        """The rows that have nothing beyond the header."""
        width = len(header.cells)
        columns = frame.get_columns()
        body = Body(columns[:width], lines)
        suspects = columns[width:]
        if self.separator == ",":
            # Under a header's empty last cell a remark is harmless, but a figure may have been
            # pushed there by a decimal comma.
            for column in columns[_named_width(header) : width]:
                is_digits = column.str.contains(r"^\d+$").fill_null(False)
                suspects.append(arrays.null_unless(column, is_digits))
        if not suspects:
            return body
        beyond = pl.select(pl.coalesce(suspects)).to_series()

        def describe(row: int) -> Problem:
            text = msg(
                "“{value}” stands beyond the last column of the header. Put quotes around a "
                "cell that holds the separator, or name the column.",
                value=excerpt(beyond[row]),
            )
            return Problem(text, Place(self._file.name, lines[row]))

        flaws.fault_each(arrays.true_rows(beyond.is_not_null()), describe)
        return body.filter(beyond.is_null())
