"""Counted text: a lone number N, then N lines of fields with no header."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import polars as pl

from core.base import arrays
from core.base.messages import msgn
from core.base.parallel import map_in_parallel
from core.base.problems import Place, Problem, ProblemLog
from core.base.sizes import check_candidates
from core.readers.grid import HEAD_ROWS, Body, compacted, looks_compressed, stacked, trimmed
from core.readers.source import TextFile

_COUNT = re.compile(r"[\s\ufeff]*?^[^\S\n]*\ufeff?([0-9]{1,30})([,;]*)[^\S\n]*$", re.MULTILINE)


@dataclass(frozen=True)
class _Split:
    """A block of lines, which are counted from its start."""

    columns: list[pl.Series]
    is_row: pl.Series
    """For each line: False if it is empty, or has too few fields or too many."""
    odd_lines: pl.Series
    odd_widths: pl.Series


def _fields(data: bytes, schema: dict[str, type[pl.DataType]]) -> list[pl.Series] | None:
    frame = pl.read_csv(data, has_header=False, separator=" ", quote_char=None, schema=schema)
    return None if any(column.has_nulls() for column in frame) else frame.get_columns()


def _all_as_text(data: bytes, keys: Sequence[str]) -> list[pl.Series] | None:
    columns = _fields(data, dict.fromkeys(keys, pl.String))
    return columns and compacted(columns)


def _with_numbers(block: str, data: bytes, keys: Sequence[str]) -> list[pl.Series] | None:
    """Reads as integers the fields that the first line has as such, which is quicker.

    A sign or a leading zero would be lost. Either makes the text longer than the values need.
    """
    first = block[: block.find("\n")].split(" ")
    types = [pl.Int32 if field.isdigit() else pl.String for field in first]
    if len(first) != len(keys) or not (found := _fields(data, dict(zip(keys, types, strict=True)))):
        return None
    needed = len(found[0]) * len(keys) - (not block.endswith("\n"))
    for at, column in enumerate(found):
        if column.dtype == pl.String:
            needed += int(column.str.len_bytes().sum())
            continue
        least, most = arrays.extremes(column)
        digits = range(1, len(str(most)))
        needed += len(column) + sum(int((column >= 10**power).sum()) for power in digits)
        if least >= 0 and most < 128:  # takes less room while it waits for the other blocks
            found[at] = column.cast(pl.Int8)
    return found if needed == len(data) else None


@dataclass(frozen=True)
class Counted:
    """A text file that begins with a lone number."""

    file: TextFile
    count: int
    line: int
    separator: str
    """A space stands for any white space."""
    width: int
    """How many fields most lines have."""

    @staticmethod
    def find(file: TextFile, start: str) -> "Counted | None":
        if not (found := _COUNT.match(start)):
            return None
        lines = [
            line for line in start[found.end() :].split("\n", HEAD_ROWS)[:HEAD_ROWS] if line.strip()
        ]
        widths = {
            separator: Counter(len(line.split(separator)) for line in lines).most_common(1)
            for separator in (None, ";", ",")
        }
        separator = max(widths, key=lambda s: widths[s][0][0] if lines else 0)
        line = start.count("\n", 0, found.end()) + 1
        width = widths[separator][0][0] if lines else 0
        return Counted(file, int(found[1]), line, separator or " ", width)

    def body(self, names: Sequence[str], flaws: ProblemLog) -> Body:
        blocks, is_row = [], [arrays.flags(False, 0)]
        line, found = self.line + 1, 0
        check_candidates(self.count, self.file.name, self.line)
        with self.file.open() as stream:
            for _ in range(self.line):
                stream.readline()
            for split in map_in_parallel(
                partial(self._split, len(names)), self.file.blocks(stream)
            ):
                describe = partial(self._about_width, split, line, names)
                flaws.fault_each(range(len(split.odd_lines)), describe)
                blocks.append(split.columns)
                is_row.append(split.is_row)
                line += len(split.is_row)
                found += int(split.is_row.sum()) + len(split.odd_lines)
                check_candidates(found, self.file.name)
        if found != self.count:
            text = msgn(
                "the count is {count}, but {n} line follows. Correct the count or the list.",
                "the count is {count}, but {n} lines follow. Correct the count or the list.",
                found,
                count=self.count,
            )
            flaws.faults.append(Problem(text, Place(self.file.name, self.line)))
        lines = pl.int_range(self.line + 1, line, dtype=pl.UInt32, eager=True)
        return Body(stacked(blocks, len(names)), lines.filter(arrays.join(is_row).rechunk()))

    def _about_width(self, split: _Split, line: int, names: Sequence[str], at: int) -> Problem:
        width = split.odd_widths[at]
        message = msgn(
            "the line has {n} field instead of {width}: {names}.",
            "the line has {n} fields instead of {width}: {names}.",
            width,
            width=len(names),
            names=list(names[:12]),
        )
        missing = names[width] if width < len(names) else ""
        return Problem(message, Place(self.file.name, line + split.odd_lines[at], missing))

    def _split(self, width: int, block: str) -> _Split:
        data, keys = block.encode(), [str(at) for at in range(width)]
        data = b" " + data if looks_compressed(data) else data
        # Fields split by single spaces are CSV, which is several times faster to read.
        if self.separator == " " and block.isascii() and "\t" not in block:
            for read in (partial(_with_numbers, block), _all_as_text):
                with suppress(pl.exceptions.PolarsError):
                    if columns := read(data, keys):
                        none = arrays.indices(0)
                        return _Split(columns, arrays.flags(True, len(columns[0])), none, none)
        text = pl.read_lines(data).to_series().str.strip_chars()
        if self.separator == " ":
            fields = text.str.extract_all(r"\S+")
        else:
            fields = text.str.split(self.separator)
        widths, is_filled = fields.list.len(), text.str.contains(r"[^\s,;]")
        is_row, odd = is_filled & (widths == width), (is_filled & (widths != width)).arg_true()
        frame = fields.filter(is_row).to_frame()
        frame = trimmed(frame.select(pl.first().list.get(int(key)).alias(key) for key in keys))
        return _Split(compacted(frame.get_columns()), is_row, odd, widths.gather(odd))
