"""Counted text: a lone number N, then N lines of fields with no header."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import polars as pl

from core.base import arrays
from core.base.frozen import FrozenValue
from core.base.messages import msgn
from core.base.parallel import map_in_parallel
from core.base.problems import Place, Problem, ProblemLog
from core.base.sizes import check_candidates
from core.readers.grid import HEAD_ROWS, Body, compacted, looks_compressed, stacked, trimmed
from core.readers.source import TextFile

_COUNT = re.compile(r"[\s\ufeff]*?^[^\S\n]*\ufeff?([0-9]{1,30})([,;]*)[^\S\n]*$", re.MULTILINE)


class _Split(FrozenValue):
    """A block of lines, which are counted from its start."""

    columns: list[pl.Series]
    is_row: pl.Series
    """For each line: False if it is empty, or has too few fields or too many."""
    odd_lines: pl.Series
    """The lines that have too few fields or too many."""
    odd_widths: pl.Series


def _fields(data: bytes, schema: dict[str, type[pl.DataType]]) -> list[pl.Series] | None:
    """The columns of lines that are split by single spaces; None if a field is missing."""
    frame = pl.read_csv(data, has_header=False, separator=" ", quote_char=None, schema=schema)
    return None if any(column.has_nulls() for column in frame) else frame.get_columns()


def _all_as_text(data: bytes, keys: Sequence[str]) -> list[pl.Series] | None:
    columns = _fields(data, dict.fromkeys(keys, pl.String))
    return compacted(columns) if columns else None


def _with_numbers(block: str, data: bytes, keys: Sequence[str]) -> list[pl.Series] | None:
    """Reads as integers the fields that the first line has as such, which is quicker.

    A sign or a leading zero would be lost. Either makes the text longer than the values need, so
    the bytes that they need are counted, and None is returned unless they are all of the text.
    """
    first_line = block[: block.find("\n")].split(" ")
    if len(first_line) != len(keys):
        return None
    types = [pl.Int32 if field.isdigit() else pl.String for field in first_line]
    columns = _fields(data, dict(zip(keys, types, strict=True)))
    if not columns:
        return None
    needed_bytes = len(columns[0]) * len(keys)  # a space or a line's end follows each field
    if not block.endswith("\n"):
        needed_bytes -= 1
    for index, column in enumerate(columns):
        if column.dtype == pl.String:
            needed_bytes += int(column.str.len_bytes().sum())
            continue
        least, most = arrays.extremes(column)
        needed_bytes += _count_digits(column, most)
        if least >= 0 and most < 128:  # takes less room while it waits for the other blocks
            columns[index] = column.cast(pl.Int8)
    return columns if needed_bytes == len(data) else None


def _count_digits(numbers: pl.Series, most: int) -> int:
    """Each number has one digit, and another for each power of ten that it reaches."""
    powers = range(1, len(str(most)))
    return len(numbers) + sum(int((numbers >= 10**power).sum()) for power in powers)


def _split_as_csv(block: str, data: bytes, keys: Sequence[str]) -> _Split | None:
    """Fields split by single spaces are CSV, which is several times faster to read."""
    if not block.isascii() or "\t" in block:
        return None
    for read in (partial(_with_numbers, block), _all_as_text):
        with suppress(pl.exceptions.PolarsError):
            if columns := read(data, keys):
                nothing = arrays.indices(0)
                return _Split(columns, arrays.flags(True, len(columns[0])), nothing, nothing)
    return None


def _split_any_lines(data: bytes, keys: Sequence[str], separator: str) -> _Split:
    text = pl.read_lines(data).to_series().str.strip_chars()
    fields = text.str.extract_all(r"\S+") if separator == " " else text.str.split(separator)
    widths = fields.list.len()
    is_filled = text.str.contains(r"[^\s,;]")
    is_row = is_filled & (widths == len(keys))
    odd_lines = (is_filled & (widths != len(keys))).arg_true()
    frame = fields.filter(is_row).to_frame()
    frame = trimmed(frame.select(pl.first().list.get(int(key)).alias(key) for key in keys))
    return _Split(compacted(frame.get_columns()), is_row, odd_lines, widths.gather(odd_lines))


def _usual_width(lines: Sequence[str], separator: str) -> int:
    """How many fields most of the lines have. A space stands for any white space."""
    if not lines:
        return 0
    splitter = None if separator == " " else separator
    widths = Counter(len(line.split(splitter)) for line in lines)
    return max(widths, key=widths.__getitem__)


class Counted(FrozenValue):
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
        """None unless the `start` of the file is a lone number."""
        count = _COUNT.match(start)
        if not count:
            return None
        following = start[count.end() :].split("\n", HEAD_ROWS)[:HEAD_ROWS]
        lines = [line for line in following if line.strip()]
        widths = {separator: _usual_width(lines, separator) for separator in " ;,"}
        separator = max(widths, key=widths.__getitem__)
        line = start.count("\n", 0, count.end()) + 1
        return Counted(file, int(count[1]), line, separator, widths[separator])

    def body(self, names: Sequence[str], flaws: ProblemLog) -> Body:
        check_candidates(self.count, self.file.name, self.line)
        blocks = []
        is_row = [arrays.flags(False, 0)]
        line = self.line + 1
        filled_lines = 0
        with self.file.open() as stream:
            for _ in range(self.line):
                stream.readline()
            split_block = partial(self._split, len(names))
            for split in map_in_parallel(split_block, self.file.blocks(stream)):
                describe = partial(self._about_width, split, line, names)
                flaws.fault_each(range(len(split.odd_lines)), describe)
                blocks.append(split.columns)
                is_row.append(split.is_row)
                line += len(split.is_row)
                filled_lines += int(split.is_row.sum()) + len(split.odd_lines)
                check_candidates(filled_lines, self.file.name)
        if filled_lines != self.count:
            text = msgn(
                "the count is {count}, but {n} line follows. Correct the count or the list.",
                "the count is {count}, but {n} lines follow. Correct the count or the list.",
                filled_lines,
                count=self.count,
            )
            flaws.faults.append(Problem(text, Place(self.file.name, self.line)))
        lines = pl.int_range(self.line + 1, line, dtype=pl.UInt32, eager=True)
        return Body(stacked(blocks, len(names)), lines.filter(arrays.join(is_row).rechunk()))

    def _about_width(self, split: _Split, line: int, names: Sequence[str], index: int) -> Problem:
        width = split.odd_widths[index]
        message = msgn(
            "the line has {n} field instead of {width}: {names}.",
            "the line has {n} fields instead of {width}: {names}.",
            width,
            width=len(names),
            names=list(names[:12]),
        )
        missing = names[width] if width < len(names) else ""
        return Problem(message, Place(self.file.name, line + split.odd_lines[index], missing))

    def _split(self, width: int, block: str) -> _Split:
        data = block.encode()
        if looks_compressed(data):
            data = b" " + data
        keys = [str(number) for number in range(width)]
        if self.separator == " " and (split := _split_as_csv(block, data, keys)):
            return split
        return _split_any_lines(data, keys, self.separator)
