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
from core.readers.grid import HEAD_ROWS, Body, Row, looks_compressed, stacked, trimmed
from core.readers.row_reader import RowReader
from core.readers.source import TextFile
from core.readers.stray_quotes import StrayQuotes

SEPARATORS = ("\t", ";", ",", "|", " ")
_BATCH_ROWS = 20_000


def _named(header: Row) -> int:
    """How many columns there are up to the last that has a name."""
    return max((at for at, cell in enumerate(header.cells) if cell), default=0) + 1


def _with_rest_of_cell(block: str, stream: TextIO) -> tuple[str, int]:
    """A block may end inside a cell of several lines. Also gives the number of its quotes."""
    quotes = block.count('"') if '"' in block else 0
    for _ in range(200):
        if quotes % 2:
            block += (more := stream.readline())
            quotes += more.count('"')
    return block, quotes


def _heights(frame: pl.DataFrame, block: str, quotes: int) -> pl.Series:
    """How many of the block's lines each row takes."""
    heights = arrays.repeat(1, len(frame), pl.UInt32)
    if quotes and block.count("\n") + (block[-1] != "\n") > len(frame):
        breaks = pl.sum_horizontal(pl.all().str.count_matches("\n", literal=True))
        heights += frame.select(breaks).to_series()
    return heights


def _has_strays(frame: pl.DataFrame, heights: pl.Series, block: str, strays: StrayQuotes) -> bool:
    """Python looks only at the rows whose cells hold enough separators to hide other cells."""
    is_tall = heights > 1
    is_short = frame.to_series(strays.width - 1).is_null()
    suspects = is_tall
    if is_short.any():  # two ditto marks in one line enclose a cell that begins with a separator
        begins = pl.any_horizontal(pl.all().str.starts_with(strays.separator))
        suspects = is_tall | (is_short & frame.select(begins).to_series().fill_null(False))
    if not suspects.any():
        return False
    rows = suspects.arg_true()
    enclosed = pl.sum_horizontal(pl.all().str.count_matches(strays.separator, literal=True))
    # What follows a ditto mark is the end of its cell, so that is how the enclosed cell begins.
    starts = (pl.all().str.starts_with(end) for end in (strays.separator, "\n", " "))
    opens_alone = pl.any_horizontal(starts).fill_null(False)
    counts, may_be_ditto = frame[rows].select(counts=enclosed, may_be_ditto=opens_alone)
    for_two_rows = 2 * (strays.width - 1) - (frame.width - 1)
    may_hide_short_row = (is_short.gather(rows) | may_be_ditto) & (counts > 0)
    rows = rows.filter((counts >= for_two_rows) | may_hide_short_row)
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

    sheet: str | None = None
    is_hidden = False
    hidden_lines: frozenset[int] = frozenset()

    def __init__(self, file: TextFile, start: str, separator: str) -> None:
        self._file, self.separator = file, separator
        self._likely_lines = file.source.size * (start.count("\n") + 1) // (len(start) + 1)
        self._first_lines = start.split("\n", 2 * HEAD_ROWS)[:-1] or [start]
        self.head: list[Row] = []
        quotes = StrayQuotes(separator, self._first_lines)
        with suppress(CutlineError):  # `body` reports it, if this is the right separator
            for row in islice(RowReader(io.StringIO(start), quotes, file.name).rows(1), HEAD_ROWS):
                if row.line == 1:
                    row.cells[0] = row.cells[0].lstrip("\ufeff")
                if row.line > 1 or not row.cells[0].lower().startswith("sep="):
                    self.head.append(row)

    def column_number(self, at: int) -> int:
        return at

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

    def _frames(self, header: Row, flaws: ProblemLog) -> Iterator[tuple[pl.DataFrame, pl.Series]]:
        width, line = len(header.cells), header.last_line + 1
        strays = StrayQuotes(self.separator, self._first_lines, header.last_line, _named(header))
        with self._file.open() as stream:
            for _ in range(header.last_line):
                stream.readline()
            for block in self._file.blocks(stream):
                block, quotes = _with_rest_of_cell(block, stream)
                frame = None if quotes % 2 else self._split(block, width)
                if frame is not None:
                    heights = _heights(frame, block, quotes)
                    if quotes and _has_strays(frame, heights, block, strays):
                        frame = None
                if frame is None:
                    reader = RowReader(chain(io.StringIO(block), stream), strays, self._file.name)
                    yield from self._leniently(reader.rows(line), width)
                    flaws.warn_each(reader.unquoted_lines, self._about_unquoted)
                    return
                is_bare = block.isascii() and not quotes and " " not in block
                is_bare = is_bare and (self.separator == "\t" or "\t" not in block)
                yield frame if is_bare else trimmed(frame), heights.cum_sum() - heights + line
                line += int(heights.sum())

    def _about_unquoted(self, line: int) -> Problem:
        text = msg("the quote in this row is read as plain text, as the row is whole without it.")
        return Problem(text, Place(self._file.name, line))

    def _split(self, block: str, width: int) -> pl.DataFrame | None:
        """The block's cells, or None if its quotes are not strictly those of CSV."""
        edge = re.escape(self.separator) + '\n"'
        if self.separator == " " or re.search(f'"(?<=[^{edge}]")(?=[^{edge}])', block):
            return None
        if looks_compressed(data := block.encode()):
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
        return read(widest) if width < widest <= width + 20 else None

    def _leniently(
        self, rows: Iterator[Row], width: int
    ) -> Iterator[tuple[pl.DataFrame, pl.Series]]:
        while batch := list(islice(rows, _BATCH_ROWS)):
            checkpoint()
            cells = []
            for row in batch:
                if len(row.cells) > limits.COLUMNS:
                    check_columns(len(row.filled), self._file.name, row.line)
                beyond = next(filter(None, row.cells[width:]), "")
                cells.append([*row.cells[:width], *[""] * (width - len(row.cells)), beyond])
            schema = dict.fromkeys(map(str, range(width + 1)), pl.String)
            frame = trimmed(pl.DataFrame(cells, schema, orient="row"))
            yield frame, pl.Series([row.line for row in batch], dtype=pl.UInt32)

    def _within(
        self, header: Row, frame: pl.DataFrame, lines: pl.Series, flaws: ProblemLog
    ) -> Body:
        """The rows that have nothing beyond the header."""
        width = len(header.cells)
        columns = frame.get_columns()
        named = _named(header)
        # Under a header's empty last cell a remark is harmless, but a figure may have been
        # pushed there by a decimal comma.
        spilled = [
            arrays.null_unless(c, c.str.contains(r"^\d+$").fill_null(False))
            for c in columns[named:width]
        ]
        body = Body(columns[:width], lines)
        if not (suspects := columns[width:] + spilled * (self.separator == ",")):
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
