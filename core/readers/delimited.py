"""CSV and its kin.

Polars splits a million rows many times faster than the csv module, but refuses what people type:
a quote inside a cell, or a space before one. From the first such block on, the csv module reads.
"""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice

import polars as pl

from core.base import arrays, limits
from core.base.messages import excerpt, msg
from core.base.parallel import map_in_parallel
from core.base.problems import CutlineError, Place, Problem, ProblemLog, fault
from core.base.progress import checkpoint
from core.base.sizes import check_candidates, check_columns
from core.readers.grid import HEAD_ROWS, Body, Row, looks_compressed, stacked, trimmed
from core.readers.source import TextFile

SEPARATORS = ("\t", ";", ",", "|", " ")
_BATCH_ROWS = 20_000


def _rows(lines: Iterable[str], separator: str, first_line: int, name: str) -> Iterator[Row]:
    consumed: list[str] = []

    def recorded() -> Iterator[str]:
        for line in lines:
            consumed.append(line)
            yield line

    line = first_line
    try:
        for cells in csv.reader(recorded(), delimiter=separator, skipinitialspace=True):
            # A lenient reader lets an unclosed quote swallow the rows below it.
            if len(consumed) > 1 or (cells and cells[-1].endswith("\n")):
                list(csv.reader(consumed, delimiter=separator, skipinitialspace=True, strict=True))
            if any(cells := [cell.strip() for cell in cells]):
                yield Row(line, cells, line + len(consumed) - 1)
            line += len(consumed)
            consumed.clear()
    except csv.Error:
        text = msg(
            "a quote opens here and is not closed, or the cell has over {limit} characters. "
            "Close or remove the quote.",
            limit=csv.field_size_limit(),
        )
        raise fault(text, name, line) from None


class Delimited:
    """The `Grid` of a text file, as split by one separator."""

    sheet: str | None = None
    is_hidden = False
    hidden_lines: frozenset[int] = frozenset()

    def __init__(self, file: TextFile, start: str, separator: str) -> None:
        self._file, self.separator = file, separator
        self._likely_lines = file.source.size * (start.count("\n") + 1) // (len(start) + 1)
        self.head: list[Row] = []
        with suppress(CutlineError):  # `body` reports it, if this is the right separator
            for row in islice(_rows(io.StringIO(start), separator, 1, file.name), HEAD_ROWS):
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
        body = Body(stacked([part.columns for part in parts], len(header.cells)), lines)
        self._check_tall_cells(body, flaws)
        return body

    def _parts(self, header: Row, flaws: ProblemLog) -> Iterator[Body]:
        count = 0
        for frame, lines in self._frames(header):
            part = self._within(header, frame, lines, flaws).without_empty_rows()
            count += len(part.lines)
            check_candidates(count - HEAD_ROWS, self._file.name)  # summary rows go later
            yield part

    def _check_tall_cells(self, body: Body, flaws: ProblemLog) -> None:
        """Two stray quotes, such as ditto marks, are valid CSV, yet swallow the rows between."""
        text = msg(
            "a quoted cell runs over several lines and seems to hold other rows. Check its quotes."
        )
        for column in body.columns:
            if column.dtype == pl.String:
                tall = column.str.contains("\n", literal=True).arg_true()
                marks = column.gather(tall).str.count_matches(self.separator, literal=True)
                lines = body.lines.gather(tall.filter(marks >= max(1, len(body.columns) - 1)))
                flaws.warn_each(
                    lines.to_list(), lambda line: Problem(text, Place(self._file.name, line))
                )

    def _frames(self, header: Row) -> Iterator[tuple[pl.DataFrame, pl.Series]]:
        width, line = len(header.cells), header.last_line + 1
        with self._file.open() as stream:
            for _ in range(header.last_line):
                stream.readline()
            for block in self._file.blocks(stream):
                quotes = block.count('"') if '"' in block else 0
                for _ in range(200):  # the block may end inside a cell of several lines
                    if quotes % 2:
                        block += (more := stream.readline())
                        quotes += more.count('"')
                frame = None if quotes % 2 else self._split(block, width)
                if frame is None:
                    yield from self._leniently(chain(io.StringIO(block), stream), width, line)
                    return
                heights = arrays.repeat(1, len(frame), pl.UInt32)
                if quotes and block.count("\n") + (block[-1] != "\n") > len(frame):
                    breaks = pl.sum_horizontal(pl.all().str.count_matches("\n", literal=True))
                    heights += frame.select(breaks).to_series()
                is_bare = block.isascii() and not quotes and " " not in block
                is_bare = is_bare and (self.separator == "\t" or "\t" not in block)
                yield frame if is_bare else trimmed(frame), heights.cum_sum() - heights + line
                line += int(heights.sum())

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
        self, lines: Iterable[str], width: int, first_line: int
    ) -> Iterator[tuple[pl.DataFrame, pl.Series]]:
        rows = _rows(lines, self.separator, first_line, self._file.name)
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
        named = max(at for at, cell in enumerate(header.cells) if cell) + 1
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
