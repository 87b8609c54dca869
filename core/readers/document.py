"""An opened file of any kind, and the table that it holds."""

import re
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from pathlib import PurePath

from core.base import arrays
from core.base.files import stamp
from core.base.messages import excerpt, msg
from core.base.names import column_letter
from core.base.problems import ProblemLog, fault
from core.base.progress import checkpoint
from core.base.sizes import check_candidates, check_columns
from core.readers.counted import Counted
from core.readers.delimited import SEPARATORS, Delimited
from core.readers.grid import Body, Grid
from core.readers.header import HeaderGuess, find_header, is_figure
from core.readers.source import Source, TextFile
from core.readers.summaries import summary_rows
from core.readers.table import Provenance, ReadOptions, Table
from core.rules.gallery import builtin_names, builtin_rules
from core.rules.model import Rules
from core.rules.needs import Need, needs_of
from core.values.cells import Cells

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_START_CHARS = 2**17
_RULES_BY_FIELDS = {4: "korean-english-math", 6: "jupiter-teams"}


@dataclass(frozen=True)
class Reading:
    """A table, and what was wrong with its file."""

    table: Table
    flaws: ProblemLog
    """Lines that could not be read, and are not in the table."""


class Document:
    """A file whose first rows have been read, in each way that they could be meant."""

    def __init__(self, source: Source, options: ReadOptions) -> None:
        checkpoint(msg("Reading {file}", file=PurePath(source.name).name))
        self.source, self.options, self.name = source, options, source.name
        self._stamp = stamp(source.path) if source.path else None
        self.text: TextFile | None = None
        self._counted: Counted | None = None
        self._hidden: list[Grid] = []
        self.grids: Sequence[Grid]
        """The sheets, or the text as split by each likely separator."""
        if source.start(4) in _WORKBOOKS:
            from core.readers.workbooks.opening import read_sheets

            self.grids = sheets = [
                sheet for sheet in read_sheets(source, options.sheet) if sheet.head
            ]
            self._hidden = [sheet for sheet in sheets if sheet.is_hidden]
        else:
            self.grids = self._split(TextFile(source, options.encoding))
        if not self.grids:
            raise fault(msg("the file is empty."), self.name)

    def _split(self, file: TextFile) -> list[Delimited]:
        self.text = file
        with file.open() as stream:
            start = stream.read(_START_CHARS) + stream.readline(8 * _START_CHARS)
        if re.match(r"\s*<(\?xml|!doctype|html|table)", start, re.IGNORECASE):
            text = msg("this is a web page or XML. Open it in a spreadsheet and save it as XLSX.")
            raise fault(text, self.name)
        self._counted = None if self.options.header_line else Counted.find(file, start)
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
        """This document, with choices that it has already made now named by the user."""
        named = copy(self)
        named.options = options
        named.grids = [
            grid
            for grid in self.grids
            if options.sheet in (None, grid.sheet) and options.separator in (None, grid.separator)
        ]
        return named

    def needs(self, rules: Rules | None) -> list[Need]:
        stem = PurePath(self.name).stem
        return [need for need in needs_of(rules) if need.applies_to(stem)] if rules else []

    def headers(self, rules: Rules | None) -> list[HeaderGuess]:
        """The best header; or several, if they are on sheets that are equally good."""
        needs = self.needs(rules)
        found = [find_header(grid, needs, self.options.header_line) for grid in self.grids]
        headers = [header for header in found if header]
        if not headers:
            raise fault(
                msg("there is no header on this line."), self.name, self.options.header_line
            )
        if self.text:
            return [max(headers, key=lambda header: header.fit)]
        merits = [(header.matched, header.grid not in self._hidden) for header in headers]
        best = [h for h, merit in zip(headers, merits, strict=True) if merit == max(merits)]
        return sorted(best, key=lambda header: len(header.row.filled) < 2)  # notes come last

    def counted(self, rules: Rules | None) -> Counted | None:
        """The counted text, unless the lone number is only a title above a header."""
        if not self._counted:
            return None
        header, needs = self.headers(rules)[0], self.needs(rules)
        if needs and header.matched == len(needs):
            return None
        fields = " ".join(header.row.cells).split()
        is_marks = 2 * sum(map(is_figure, fields)) > len(fields)
        is_header = header.is_text and len(header.row.filled) > 1 and not is_marks
        return (
            None
            if is_header and (header.matched or header.grid.separator != " ")
            else self._counted
        )

    def fitting_rules(self) -> list[Rules]:
        """The built-in rules that suit the file's shape or header."""
        counted = self.counted(None)
        if counted and counted.width in _RULES_BY_FIELDS:
            return [builtin_rules(_RULES_BY_FIELDS[counted.width])]
        return [
            rules
            for rules in map(builtin_rules, builtin_names())
            if self.headers(rules)[0].matched == len(self.needs(rules))
        ]

    def read(self, rules: Rules | None) -> Reading:
        flaws = ProblemLog(
            warnings=self.text.notes() if self.text and not self.options.encoding else []
        )
        options = self.options
        if counted := self.counted(rules):
            names = self._field_names(counted, rules)
            body, separator = counted.body(names, flaws), counted.separator
            columns = _columns(names, body, int)
        else:
            header = self._one_header(rules)
            check_columns(len(header.row.filled), self.name, header.row.line)
            body, separator = header.grid.body(header.row, flaws), header.grid.separator
            columns = _columns(header.row.cells, body, header.grid.column_number)
            check_columns(len(columns), self.name, header.row.line)
            if not options.keep_summaries and (
                skipped := summary_rows(self.name, columns, body.lines, flaws)
            ):
                body = body.filter(arrays.flags(True, len(body.lines)).scatter(skipped, False))
                columns = _columns(header.row.cells, body, header.grid.column_number)
            options = replace(options, sheet=header.grid.sheet)
        check_candidates(len(body.lines), self.name)
        if not len(body.lines) and not flaws.faults:
            raise fault(msg("the file has no candidates."), self.name)
        path = str(self.source.path.absolute()) if self.source.path else ""
        table = Table(
            self.name,
            tuple(columns),
            arrays.indices(len(body.lines)),
            body.lines,
            separator,
            None if counted else header.row.line,
            Provenance(path, self._stamp, options),
            tuple(flaws.warnings),
        )
        return Reading(table, flaws)

    def _one_header(self, rules: Rules | None) -> HeaderGuess:
        headers = self.headers(rules)
        if len(headers) > 1 and headers[0].matched:
            text = msg(
                "several sheets have the needed columns: {sheets}. Choose one (--sheet).",
                sheets=[excerpt(header.grid.sheet) for header in headers],
            )
            raise fault(text, self.name)
        return headers[0]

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


def _columns(headers: Sequence[str], body: Body, number_of: Callable[[int], int]) -> list[Cells]:
    natives = body.natives or [None] * len(headers)
    return [
        Cells(header or f"Column {column_letter(number_of(at))}", values, native)
        for at, (header, values, native) in enumerate(
            zip(headers, body.columns, natives, strict=True)
        )
        if header or values.count()
    ]
