"""An opened file of any kind, and the tables that it holds."""

import re
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import PurePath
from typing import TYPE_CHECKING

import polars as pl

from core.base import arrays
from core.base.files import stamp
from core.base.messages import excerpt, msg
from core.base.names import fold
from core.base.problems import Place, Problem, ProblemLog, fault
from core.base.progress import checkpoint
from core.base.sizes import check_candidates, check_columns
from core.readers.counted import Counted
from core.readers.delimited import SEPARATORS, Delimited
from core.readers.grid import Grid, make_columns
from core.readers.shape.header import HeaderGuess, find_header, is_figure, wording
from core.readers.sheet_choice import SheetChoice, choose_sheets
from core.readers.source import Source, TextFile
from core.readers.table import Lines, Provenance, ReadOptions, Table, as_read
from core.rules.model import Rules
from core.rules.needs import ColumnFinder, Need, needs_of
from core.values.cells import Cells

if TYPE_CHECKING:
    from core.readers.sheet_reading import SheetReading

_MARKUP = re.compile(
    r"[\s\ufeff]*<(\?xml|!|(html|head|meta|style|body|title|link|div|p|h\d|center|table)[\s>])",
    re.I,
)
_START_CHARS = 2**17


@dataclass(frozen=True)
class Reading:
    """A table, and what was wrong with its file."""

    table: Table
    flaws: ProblemLog
    """Lines that could not be read, and are not in the table."""
    sheet: "SheetReading | None" = None
    """None for counted text."""


class Document:
    """A file whose first rows have been read, in each way that they could be meant."""

    def __init__(self, source: Source, options: ReadOptions) -> None:
        checkpoint(msg("Reading {file}", file=PurePath(source.name).name))
        self.source, self.options, self.name = source, options, source.name
        self.stamp = stamp(source.path) if source.path else None
        self.text: TextFile | None = None
        self._counted: Counted | None = None
        self.sheet_names: list[str] = []
        """All of a workbook's, whether they are read or not."""
        self.grids: Sequence[Grid]
        """The sheets, or the text as split by each likely separator."""
        if source.is_workbook:
            from core.readers.workbooks.opening import read_workbook

            self.sheet_names, self.grids = read_workbook(source, options)
        else:
            self.grids = self._read_text(TextFile(source, options.encoding))
        if not self.grids:
            raise fault(msg("the file is empty."), self.name)

    def _read_text(self, file: TextFile) -> Sequence[Grid]:
        self.text = file
        with file.open() as stream:
            start = stream.read(_START_CHARS) + stream.readline(8 * _START_CHARS)
        if _MARKUP.match(start):
            from core.readers.workbooks.opening import read_web_page

            self.sheet_names, sheets = read_web_page(file, self.options.sheets)
            return sheets
        self._counted = None if self.options.header else Counted.find(file, start)
        told = re.match(r'\ufeff?"?sep=(.)', start, re.IGNORECASE)
        chosen = self.options.separator or (told[1] if told and told[1].isascii() else None)
        grids = [Delimited(file, start, separator) for separator in chosen or SEPARATORS]
        if start.strip(" \t\n,;\ufeff") and not any(grid.head for grid in grids):
            check_columns(start.count(",", 0, start.find("\n")), self.name, 1)
            raise fault(
                msg("no row can be read. Check the quotes in the first line."), self.name, 1
            )
        return [grid for grid in grids if grid.head] if start.strip(" \t\n,;\ufeff") else []

    def with_options(self, options: ReadOptions) -> "Document":
        """This document under other options, which must not change its encoding."""
        changed = copy(self)
        changed.options = options
        return changed

    def _named_header(self, grid: Grid, needs: Sequence[Need]) -> HeaderGuess | None:
        """The header that the user named. It is found by its words if the file has changed."""
        named = [one for one in self.options.header if one.applies_to(self.name, grid.sheet)]
        if not named:
            return find_header(grid, needs)
        first, last, text = named[-1].first, named[-1].last, named[-1].text
        if text:
            lines = [row.line for row in grid.head if wording(row.cells) == text]
            if not lines:
                return find_header(grid, needs)
            shift = min(lines, key=lambda line: abs(line - first)) - first
            first, last = first + shift, last + shift
        rows = tuple(row for row in grid.head if first <= row.line <= last)
        return HeaderGuess(grid, rows, needs) if rows else None

    def headers(self, rules: Rules | None) -> SheetChoice:
        """The header of each sheet to read, or a text's as its best separator splits it."""
        needs, options = needs_of(rules) if rules else (), self.options
        wanted = list(map(fold, options.sheets))
        grids = [
            grid
            for grid in self.grids
            if (not wanted or grid.sheet is None or fold(grid.sheet) in wanted)
            and options.separator in (None, grid.separator)
        ]
        headers = [header for grid in grids if (header := self._named_header(grid, needs))]
        if not headers:
            line = options.header[-1].first if options.header else None
            raise fault(msg("there is no header on this line."), self.name, line)
        if not self.sheet_names:
            return SheetChoice([max(headers, key=lambda header: header.fit)], [], [])
        if wanted:
            headers.sort(key=lambda header: wanted.index(fold(header.grid.sheet or "")))
        return choose_sheets(headers, rules, options)

    def header(self, rules: Rules | None) -> HeaderGuess:
        return self.headers(rules).chosen[0]

    def counted(self, rules: Rules | None) -> Counted | None:
        """The counted text, unless the lone number is only a title above a header."""
        if not self._counted:
            return None
        if not (rules and self.holds(needs_of(rules))) and self._is_all_marks:
            return self._counted
        header = self.header(rules)
        if header.needs and header.matched == len(header.needs):
            return None
        fields = " ".join(header.row.cells).split()
        is_marks = 2 * sum(map(is_figure, fields)) > len(fields)
        is_header = header.is_text and len(header.row.filled) > 1 and not is_marks
        return (
            None
            if is_header and (header.matched or header.grid.separator != " ")
            else self._counted
        )

    @cached_property
    def _words(self) -> ColumnFinder:
        rows = (row for grid in self.grids for row in grid.head)
        return ColumnFinder(
            [[cell] for row in rows for cell in row.filled[:200] if not cell.isdigit()]
        )

    @cached_property
    def _is_all_marks(self) -> bool:
        """Whether every row is mostly numbers, which spares looking for a header."""
        rows = (" ".join(row.cells).split() for row in self.grids[0].head)
        return all(2 * sum(map(is_figure, fields)) > len(fields) for fields in rows)

    def holds(self, needs: Sequence[Need]) -> bool:
        """A quick test that spares looking for a header."""
        return all(map(self._words.find, needs))

    def _notes(self) -> ProblemLog:
        is_named = self.options.encoding or not self.text
        return ProblemLog(warnings=self.text.notes() if self.text and not is_named else [])

    def _table(
        self, columns: Sequence[Cells], lines: pl.Series, options: ReadOptions, log: ProblemLog
    ) -> Table:
        check_candidates(len(lines), self.name)
        path = str(self.source.path.absolute()) if self.source.path else ""
        origin = Provenance(path, self.stamp, options, tuple(self.sheet_names))
        ids = arrays.indices(len(lines))
        return Table(
            self.name, as_read(columns), ids, lines, origin=origin, notes=tuple(log.warnings)
        )

    def _read_counted(self, counted: Counted, rules: Rules | None) -> Reading:
        names, log = self._field_names(counted, rules), self._notes()
        body = counted.body(names, log)
        for named in self.options.skip:
            if named.applies_to(self.name, None):
                body = body.filter(~body.lines.is_between(named.first, named.last))
        columns = make_columns([[name] for name in names], body, int)
        table = self._table(columns, body.lines, self.options, log)
        return Reading(replace(table, separator=counted.separator), log)

    def read_sheet(self, header: HeaderGuess, log: ProblemLog | None = None) -> Reading:
        from core.readers.sheet_reading import read_sheet  # counted text does without it

        grid, log = header.grid, log or ProblemLog()
        place = Place(self.name, sheet=grid.sheet or "" if len(self.sheet_names) > 1 else "")
        sheet = read_sheet(header, place, self.options, log)
        named = [one for one in self.options.header if one.applies_to(self.name, grid.sheet)]
        lines = Lines(
            header.row.line, header.rows[-1].line, place.sheet, wording(header.rows[0].cells)
        )
        options = replace(
            sheet.options,
            sheets=(grid.sheet,) if grid.sheet else (),
            all_sheets=False,
            header=(lines,) if named else (),
        )
        table = self._table(sheet.columns, sheet.lines, options, log)
        table = replace(
            table,
            separator=grid.separator,
            header_line=lines.first,
            sheet=place.sheet,
            unsettled=sheet.unsettled,
        )
        return Reading(table, log, sheet)

    def read(self, rules: Rules | None) -> list[Reading]:
        """A reading for each sheet."""
        if counted := self.counted(rules):
            readings = [self._read_counted(counted, rules)]
        else:
            choice, log = self.headers(rules), self._notes()
            if choice.rivals and choice.chosen[0].matched:
                text = msg(
                    "several sheets have the needed columns: {sheets}. Choose one (--sheet), or "
                    "take them all (--all-sheets).",
                    sheets=[excerpt(one.grid.sheet) for one in choice.chosen + choice.rivals],
                )
                raise fault(text, self.name)
            log.warnings += [Problem(text, Place(self.name)) for text in choice.warnings]
            first, *others = choice.chosen
            readings = [self.read_sheet(first, log), *map(self.read_sheet, others)]
        if not any(len(reading.table) or reading.flaws.faults for reading in readings):
            raise fault(msg("the file has no candidates."), self.name)
        return readings

    def _field_names(self, counted: Counted, rules: Rules | None) -> list[str]:
        if rules and rules.columns:
            return [column.name for column in rules.columns]
        if not counted.width:
            text = msg("the count is {count}, but no candidates follow.", count=counted.count)
        elif rules:
            text = msg(
                "counted text has no header, so the rules must list its fields as [[column]]."
            )
        else:
            text = msg(
                "the number of fields in a line is {width}. The built-in rules take 4 (a name and "
                "three marks) or 6 (a grade and five rounds). For others, name a rule file "
                "(--rules).",
                width=counted.width,
            )
        raise fault(text, self.name, counted.line + bool(counted.width))
