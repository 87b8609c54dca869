"""The way into this package: a file, the options to read it by, and the tables that it holds."""

from collections.abc import Sequence
from copy import copy
from functools import cached_property

from core.base.doubt_kinds import DoubtKind
from core.base.messages import Message, excerpt, msg
from core.base.problems import fault
from core.readers.counted import Counted
from core.readers.grid import Grid, Row
from core.readers.header_search import HeaderSearch
from core.readers.opened_file import OpenedFile
from core.readers.reading import Reading, read_counted
from core.readers.shape.header import HeaderGuess, is_figure
from core.readers.sheet_choice import SheetChoice
from core.readers.source import Source
from core.readers.table import ReadOptions, Table, Unsettled
from core.rules.model import Rules
from core.rules.needs import Need, needs_of


def _is_mostly_figures(row: Row) -> bool:
    fields = " ".join(row.cells).split()
    return 2 * sum(map(is_figure, fields)) > len(fields)


def _is_a_true_header(header: HeaderGuess) -> bool:
    """Whether a row under a lone number names columns, and is not a line of counted text."""
    if header.needs and header.matched == len(header.needs):
        return True
    if not header.is_text or len(header.row.filled) < 2 or _is_mostly_figures(header.row):
        return False
    return header.matched > 0 or header.grid.separator != " "


def _no_candidates(table: Table) -> Message:
    if any(unsettled.kind is DoubtKind.HEADER for unsettled in table.unsettled):
        return msg(
            "the file has no candidates below its header. It may have no header (--no-header), or "
            "its candidates may be columns (--sideways)."
        )
    return msg("the file has no candidates.")


class Document:
    """An opened file under one set of options. It can be tried with any rules, and then read."""

    def __init__(self, source: Source, options: ReadOptions) -> None:
        self._file = OpenedFile(source, options)
        self._finds_blocks = True
        """False for a table that is read again, which stays the block or the sheet that it was."""
        self._chosen: tuple[HeaderSearch, Rules | None, SheetChoice] | None = None
        """The last search for headers, which opening and reading both ask for."""
        self.options = options
        self.source = source
        self.name = source.name
        self.stamp = self._file.stamp
        self.text = self._file.text
        self.sheet_names = self._file.sheet_names
        self.grids = self._file.grids

    # Under other options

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
        document._finds_blocks = self._finds_blocks
        return document

    def for_table(self, options: ReadOptions) -> "Document":
        """This document as one table, which has these options from an earlier reading."""
        changed = self.with_options(options)
        changed._finds_blocks = False
        return changed

    # Its headers

    @property
    def _search(self) -> HeaderSearch:
        return HeaderSearch(self._file, self.options, self._finds_blocks)

    def holds(self, needs: Sequence[Need]) -> bool:
        """Whether the first rows mention each needed column, which is quicker than a search."""
        return all(map(self._file.words.find, needs))

    def header_of(self, grid: Grid, needs: Sequence[Need]) -> HeaderGuess | None:
        return self._search.header_of(grid, needs)

    def headers(self, rules: Rules | None) -> SheetChoice:
        """The header of each sheet to read, or a text's as its best separator splits it."""
        search = self._search
        last = self._chosen
        if not (last and last[0] == search and last[1] is rules):
            last = self._chosen = search, rules, search.choose(rules)
        return last[2]

    def header(self, rules: Rules | None) -> HeaderGuess:
        return self.headers(rules).chosen[0]

    def unsettled_header(self, header: HeaderGuess, rules: Rules | None) -> list[Unsettled]:
        """Empty unless the header may be a candidate, or the names of candidates in columns."""
        from core.readers.sheet_tables import SheetTables

        return SheetTables(self._file, self.options, rules).unsettled_header(header)

    def counted(self, rules: Rules | None) -> Counted | None:
        """The counted text, unless the lone number is only a title above a header."""
        counted = self._file.counted
        if not counted or self.options.is_sideways:
            return None
        if self.options.has_no_header:  # the lone number may be the first of a column
            return counted if counted.width > 1 else None
        may_suit_the_rules = rules is not None and self.holds(needs_of(rules))
        if not may_suit_the_rules and self._is_all_marks:
            return counted
        return None if _is_a_true_header(self.header(rules)) else counted

    @cached_property
    def _is_all_marks(self) -> bool:
        """Whether every row is mostly numbers, which spares looking for a header."""
        return all(map(_is_mostly_figures, self.grids[0].head))

    # Its tables

    def read_sheets(self, choice: SheetChoice, rules: Rules | None) -> list[Reading]:
        """A reading for each chosen header, with all that is unsettled about it."""
        from core.readers.sheet_tables import SheetTables  # counted text does without it

        return SheetTables(self._file, self.options, rules).read(choice)

    def read(self, rules: Rules | None) -> list[Reading]:
        """A reading for each sheet. It is a fault if the sheet is unclear, or has no candidates."""
        if counted := self.counted(rules):
            readings = [read_counted(self._file, counted, self.options, rules)]
        else:
            choice = self.headers(rules)
            self._check_rivals(choice)
            readings = self.read_sheets(choice, rules)
        if not any(len(reading.table) or reading.flaws.faults for reading in readings):
            raise fault(_no_candidates(readings[0].table), self.name)
        return readings

    def _check_rivals(self, choice: SheetChoice) -> None:
        if not choice.rivals or not choice.chosen[0].matched:
            return
        text = msg(
            "several sheets have the needed columns: {sheets}. Choose one (--sheet), or "
            "take them all (--all-sheets).",
            sheets=[excerpt(header.sheet) for header in (choice.chosen[0], *choice.rivals)],
        )
        raise fault(text, self.name)
