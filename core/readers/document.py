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
from core.base.doubt_kinds import DoubtKind
from core.base.files import stamp
from core.base.messages import Message, excerpt, msg
from core.base.names import fold
from core.base.problems import Place, Problem, ProblemLog, fault
from core.base.progress import checkpoint
from core.base.sizes import check_candidates, check_columns
from core.readers.counted import Counted
from core.readers.delimited import SEPARATORS, Delimited
from core.readers.grid import Grid, Row, make_columns
from core.readers.shape.header import HeaderGuess, find_header, is_figure, without_header, wording
from core.readers.sheet_choice import SheetChoice, choose_sheets
from core.readers.source import Source, TextFile
from core.readers.table import (
    ColumnPlace,
    Lines,
    Provenance,
    ReadOptions,
    Table,
    Unsettled,
    as_read,
)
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
_QUOTED_CELLS = 4


@dataclass(frozen=True)
class Reading:
    """A table, and what was wrong with its file."""

    table: Table
    flaws: ProblemLog
    """Lines that could not be read, and are not in the table."""
    sheet: "SheetReading | None" = None
    """None for counted text."""


def _named_header(grid: Grid, named: Lines, needs: Sequence[Need]) -> HeaderGuess | None:
    first, last = named.first, named.last
    if named.text:
        lines = [row.line for row in grid.head if wording(row.cells) == named.text]
        if not lines:
            return find_header(grid, needs)
        shift = min(lines, key=lambda line: abs(line - first)) - first
        first, last = first + shift, last + shift
    rows = tuple(row for row in grid.head if first <= row.line <= last)
    return HeaderGuess(grid, rows, needs) if rows else None


def _first_cells(row: Row) -> tuple[str, ...]:
    more = ["…"] if len(row.filled) > _QUOTED_CELLS else []
    return (*row.filled[:_QUOTED_CELLS], *more)


def _no_candidates(table: Table) -> Message:
    if any(unsettled.kind is DoubtKind.HEADER for unsettled in table.unsettled):
        return msg(
            "the file has no candidates below its header. It may have no header (--no-header), or "
            "its candidates may be columns (--sideways)."
        )
    return msg("the file has no candidates.")


class Document:
    """A file whose first rows have been read, in each way that they could be meant."""

    def __init__(self, source: Source, options: ReadOptions) -> None:
        checkpoint(msg("Reading {file}", file=PurePath(source.name).name))
        self.source, self.options, self.name = source, options, source.name
        self.stamp = stamp(source.path) if source.path else None
        self.text: TextFile | None = None
        self._counted: Counted | None = None
        self._turned: dict[Grid, Grid] = {}
        self.finds_blocks = True
        """False for a table that is read again, which stays the block or the sheet that it was."""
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

    def reopened(self, options: ReadOptions) -> "Document":
        """This document under any other options."""
        if self.text is None:
            return self.with_options(options)
        document = Document(self.source, options)
        document.finds_blocks = self.finds_blocks
        return document

    def for_table(self, options: ReadOptions) -> "Document":
        """This document as one table, which has these options from an earlier reading."""
        changed = self.with_options(options)
        changed.finds_blocks = False
        return changed

    def _named_lines(self, grid: Grid) -> Lines | None:
        named = [one for one in self.options.header if one.applies_to(self.name, grid.sheet)]
        return named[-1] if named else None

    def header_of(self, grid: Grid, needs: Sequence[Need]) -> HeaderGuess | None:
        """One that the user named is found by its words if the file has changed."""
        named = self._named_lines(grid)
        if self.options.is_sideways:
            grid = self._turn(grid)
        if not grid.head:
            return None
        if named:
            return _named_header(grid, named, needs)
        if self.options.has_no_header:
            return without_header(grid, needs)
        header = find_header(grid, needs)
        if header.is_text or not header.matched:
            return header
        # A row of marks is no header just because the rules need its label.
        from core.readers.shape.layout import top_row

        return top_row(header)

    def _turn(self, grid: Grid) -> Grid:
        from core.readers.turned import Turned

        if grid not in self._turned:
            self._turned[grid] = Turned(grid, self.name)
        return self._turned[grid]

    def _wanted_grids(self) -> list[Grid]:
        wanted = list(map(fold, self.options.sheets))
        grids = [
            grid
            for grid in self.grids
            if (not wanted or grid.sheet is None or fold(grid.sheet) in wanted)
            and self.options.separator in (None, grid.separator)
        ]
        if wanted and self.sheet_names:
            grids.sort(key=lambda grid: wanted.index(fold(grid.sheet or "")))
        if grids and self.options.is_sideways and not self.sheet_names:  # turning is slow
            return [max(grids, key=lambda grid: find_header(grid, ()).fit)]
        return grids

    def headers(self, rules: Rules | None) -> SheetChoice:
        """The header of each sheet to read, or a text's as its best separator splits it."""
        needs = needs_of(rules) if rules else ()
        grids = self._wanted_grids()
        headers = [header for grid in grids if (header := self.header_of(grid, needs))]
        if not headers:
            line = self.options.header[-1].first if self.options.header else None
            raise fault(msg("there is no header on this line."), self.name, line)
        if self.sheet_names:
            choice = choose_sheets(headers, rules, self.options)
        else:
            choice = SheetChoice([max(headers, key=lambda header: header.fit)])
        if not any(header.repeats_names for header in choice.chosen):
            return choice
        from core.readers.blocks import tell_blocks_apart

        parts = [part for header in choice.chosen for part in self._parts(header)]
        tell_blocks_apart(parts)
        return replace(choice, chosen=parts)

    def _parts(self, header: HeaderGuess) -> list[HeaderGuess]:
        """Those of the sheet's blocks that are wanted, or else the whole sheet."""
        from core.readers.blocks import find_blocks

        if number := self.options.block:
            blocks = find_blocks(header, is_known=True) or [header]
            return [blocks[min(number, len(blocks)) - 1]]
        if self.finds_blocks and not self.options.is_sideways:
            return find_blocks(header) or [header]
        return [header]

    def header(self, rules: Rules | None) -> HeaderGuess:
        return self.headers(rules).chosen[0]

    def counted(self, rules: Rules | None) -> Counted | None:
        """The counted text, unless the lone number is only a title above a header."""
        if not self._counted or self.options.is_sideways:
            return None
        if self.options.has_no_header:  # unless the lone number is the first of a column
            return self._counted if self._counted.width > 1 else None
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

    def _options_of(self, header: HeaderGuess, options: ReadOptions) -> ReadOptions:
        """Those that read just this table again."""
        whole = header.whole or header
        named: tuple[Lines, ...] = ()
        if self._named_lines(whole.grid):
            sheet = header.sheet if len(self.sheet_names) > 1 else ""
            words = wording(whole.rows[0].cells)
            named = (Lines(whole.row.line, whole.rows[-1].line, sheet, words),)
        return replace(
            options,
            sheets=(header.sheet,) if header.sheet else (),
            all_sheets=False,
            header=named,
            has_no_header=header.is_made_up,
            block=header.block or options.block,
        )

    def unsettled_header(self, header: HeaderGuess, rules: Rules | None) -> list[Unsettled]:
        """Empty unless the header may be a candidate, or the names of candidates in columns."""
        if header.is_made_up or header.block or header.is_vouched_for or self._is_named(header):
            return []
        from core.readers.shape.layout import likelier_layout

        found = likelier_layout(header, self.options.is_sideways, bool(rules and rules.key))
        if found is None:
            return []
        layout, row = found
        return [Unsettled(DoubtKind.HEADER, layout.value, row.line, _first_cells(row))]

    def _is_named(self, header: HeaderGuess) -> bool:
        named = self._named_lines(header.grid)
        return named is not None and named.text in ("", wording(header.rows[0].cells))

    def _unsettled_sheets(self, header: HeaderGuess, choice: SheetChoice) -> list[Unsettled]:
        """Only the first table is asked about the sheets that were passed over."""
        is_hidden = header.grid.is_hidden and not self.options.sheets and header.block < 2
        if not is_hidden and not (choice.passed_over and header is choice.chosen[0]):
            return []
        from core.readers.near_sheets import hidden_sheet, near_sheets

        if is_hidden:
            return [hidden_sheet(header, choice.passed_over)]
        return near_sheets(header, choice.passed_over)

    def _read_sheet(self, header: HeaderGuess, log: ProblemLog) -> Reading:
        from core.readers.sheet_reading import read_sheet  # counted text does without it

        grid = header.grid
        is_named = header.block or len(self.sheet_names) > 1
        kind = ColumnPlace if self.options.is_sideways else Place
        place = kind(self.name, sheet=grid.sheet or "" if is_named else "")
        sheet = read_sheet(header, place, self.options, log)
        table = self._table(
            sheet.columns, sheet.lines, self._options_of(header, sheet.options), log
        )
        table = replace(
            table,
            separator=grid.separator,
            header_line=None if header.is_made_up else header.row.line,
            sheet=place.sheet,
            unsettled=sheet.unsettled,
        )
        return Reading(table, log, sheet)

    def _reports(self, header: HeaderGuess, choice: SheetChoice) -> ProblemLog:
        """What is said of the whole file goes with its first table."""
        is_first = header is choice.chosen[0] and header.block < 2
        log = self._notes() if is_first else ProblemLog()
        if is_first and self.options.all_sheets and choice.passed_over:
            from core.readers.near_sheets import classes_left_out

            texts = classes_left_out(header, choice.passed_over)
            log.warnings += [Problem(text, Place(self.name)) for text in texts]
        if header.block == 1 and header.whole:
            from core.readers.blocks import find_blocks

            blocks = find_blocks(header.whole, is_known=True)
            text = msg(
                "lists that stand side by side are read as one: {names}.",
                names=[excerpt(block.grid.sheet) for block in blocks[:12]],
            )
            sheet = header.sheet if len(self.sheet_names) > 1 else ""
            log.warnings.append(Problem(text, Place(self.name, header.row.line, sheet=sheet)))
        return log

    def read_sheets(self, choice: SheetChoice, rules: Rules | None) -> list[Reading]:
        """A reading for each chosen header, with all that is unsettled about it."""
        readings = []
        for header in choice.chosen:
            reading = self._read_sheet(header, self._reports(header, choice))
            unsettled = (
                *self.unsettled_header(header, rules),
                *self._unsettled_sheets(header, choice),
                *reading.table.unsettled,
            )
            readings.append(replace(reading, table=replace(reading.table, unsettled=unsettled)))
        return readings

    def read(self, rules: Rules | None) -> list[Reading]:
        """A reading for each sheet."""
        if counted := self.counted(rules):
            readings = [self._read_counted(counted, rules)]
        else:
            choice = self.headers(rules)
            if choice.rivals and choice.chosen[0].matched:
                text = msg(
                    "several sheets have the needed columns: {sheets}. Choose one (--sheet), or "
                    "take them all (--all-sheets).",
                    sheets=[excerpt(one.sheet) for one in (choice.chosen[0], *choice.rivals)],
                )
                raise fault(text, self.name)
            readings = self.read_sheets(choice, rules)
        if not any(len(reading.table) or reading.flaws.faults for reading in readings):
            raise fault(_no_candidates(readings[0].table), self.name)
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
