"""Counted text: a lone number N, then N lines of fields with no header."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import polars as pl

from core import series as sr
from core.messages import msgn
from core.problems import Place, Problem, Report
from core.project import check_candidates
from core.readers.grid import HEAD_ROWS, Body, trimmed
from core.readers.source import TextFile

_COUNT = re.compile(r"[\s\ufeff]*?^[^\S\n]*\ufeff?([0-9]{1,30})([,;]*)[^\S\n]*$", re.MULTILINE)


@dataclass(frozen=True)
class Counted:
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

    def body(self, names: Sequence[str], flaws: Report) -> Body:
        parts, line, found = [], self.line + 1, 0
        check_candidates(self.count, self.file.name, self.line)
        with self.file.open() as stream:
            for _ in range(self.line):
                stream.readline()
            for block in self.file.blocks(stream):
                part, height, filled = self._block(block, line, names, flaws)
                parts.append(part.compacted())
                line, found = line + height, found + filled
                check_candidates(found, self.file.name)
        if found != self.count:
            text = msgn(
                "the count is {count}, but {n} line follows. Correct the count or the list.",
                "the count is {count}, but {n} lines follow. Correct the count or the list.",
                found,
                count=self.count,
            )
            flaws.faults.append(Problem(text, Place(self.file.name, self.line)))
        return Body.stacked(parts, len(names))

    def _block(
        self, block: str, line: int, names: Sequence[str], flaws: Report
    ) -> tuple[Body, int, int]:
        """The block's good rows, its number of lines, and how many of those are filled."""
        data, keys = block.encode(), [str(at) for at in range(len(names))]
        if self.separator == " " and block.isascii() and "\t" not in block:
            with suppress(pl.exceptions.PolarsError):
                schema = dict.fromkeys(keys, pl.String)
                frame = pl.read_csv(
                    data, has_header=False, separator=" ", quote_char=None, schema=schema
                )
                if not any(column.has_nulls() for column in frame):
                    return (
                        Body(frame.get_columns(), sr.indices(len(frame)) + line),
                        len(frame),
                        len(frame),
                    )
        text = pl.read_lines(data).to_series().str.strip_chars()
        if self.separator == " ":
            fields = text.str.extract_all(r"\S+")
        else:
            fields = text.str.split(self.separator)
        widths, is_filled = fields.list.len(), text.str.contains(r"[^\s,;]")

        def describe(row: int) -> Problem:
            message = msgn(
                "the line has {n} field instead of {width}: {names}.",
                "the line has {n} fields instead of {width}: {names}.",
                widths[row],
                width=len(names),
                names=list(names[:12]),
            )
            missing = names[widths[row]] if widths[row] < len(names) else ""
            return Problem(message, Place(self.file.name, line + row, missing))

        flaws.fault_each(sr.true_rows(is_filled & (widths != len(names))), describe)
        good = (is_filled & (widths == len(names))).arg_true()
        frame = fields.gather(good).to_frame()
        frame = trimmed(frame.select(pl.first().list.get(int(key)).alias(key) for key in keys))
        return Body(frame.get_columns(), good + line), len(text), int(is_filled.sum())
