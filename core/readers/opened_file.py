"""A file of any kind whose first rows have been read, in each way that they could be meant."""

import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import PurePath

from core.base.files import stamp
from core.base.messages import msg
from core.base.problems import fault
from core.base.progress import checkpoint
from core.base.sizes import check_columns
from core.readers.counted import Counted
from core.readers.delimited import SEPARATORS, Delimited
from core.readers.grid import Grid
from core.readers.source import Source, TextFile
from core.readers.table import ReadOptions
from core.rules.needs import ColumnFinder

_MARKUP = re.compile(
    r"[\s\ufeff]*<(\?xml|!|(html|head|meta|style|body|title|link|div|p|h\d|center|table)[\s>])",
    re.IGNORECASE,
)
_START_CHARS = 2**17
"""How much of a text is searched for its header. It is split once by each separator, so more would
reach past longer titles, and slow down every large file."""
_SEARCHED_CELLS = 200
"""How many cells of each row are indexed as possible headers. More is slower on wide sheets."""


def _likely_separators(start: str, chosen: str | None) -> Sequence[str]:
    """The user's, or the one that a first line such as `sep=;` names, or else all the usual."""
    if chosen:
        return chosen
    declared = re.match(r'\ufeff?"?sep=(.)', start, re.IGNORECASE)
    if declared and declared[1].isascii():
        return [declared[1]]
    return SEPARATORS


def _split_text(file: TextFile, start: str, chosen_separator: str | None) -> list[Grid]:
    if not start.strip(" \t\n,;\ufeff"):
        return []
    grids: list[Grid] = []
    for separator in _likely_separators(start, chosen_separator):
        grid = Delimited(file, start, separator)
        if grid.head:
            grids.append(grid)
    if not grids:
        check_columns(start.count(",", 0, start.find("\n")), file.name, 1)
        raise fault(msg("no row can be read. Check the quotes in the first line."), file.name, 1)
    return grids


class OpenedFile:
    """The slow part of reading. A `Document` shares it with its copies under other options."""

    def __init__(self, source: Source, options: ReadOptions) -> None:
        checkpoint(msg("Reading {file}", file=PurePath(source.name).name))
        self.source = source
        self.name = source.name
        self.stamp = stamp(source.path) if source.path else None
        self.text: TextFile | None = None
        """None for a workbook."""
        self.counted: Counted | None = None
        """The text as counted text, if it begins with a lone number."""
        self.sheet_names: list[str] = []
        """All of a workbook's, whether they are read or not."""
        self.grids: Sequence[Grid] = []
        """The sheets, or the text as split by each likely separator."""
        self._turned: dict[Grid, Grid] = {}
        if source.is_workbook:
            from core.readers.workbooks.opening import read_workbook

            self.sheet_names, self.grids = read_workbook(source, options)
        else:
            self._open_text(TextFile(source, options.encoding), options)
        if not self.grids:
            raise fault(msg("the file is empty."), self.name)

    def _open_text(self, file: TextFile, options: ReadOptions) -> None:
        self.text = file
        with file.open() as stream:
            start = stream.read(_START_CHARS) + stream.readline(8 * _START_CHARS)
        if _MARKUP.match(start):
            from core.readers.workbooks.opening import read_web_page

            self.sheet_names, self.grids = read_web_page(file, options.sheets)
            return
        if not options.header:
            self.counted = Counted.find(file, start)
        self.grids = _split_text(file, start, options.separator)

    @property
    def has_several_sheets(self) -> bool:
        return len(self.sheet_names) > 1

    def turned(self, grid: Grid) -> Grid:
        """One of the grids, with its columns as rows."""
        from core.readers.turned import Turned

        if grid not in self._turned:
            self._turned[grid] = Turned(grid, self.name)
        return self._turned[grid]

    @cached_property
    def words(self) -> ColumnFinder:
        """Every cell in the first rows that could name a column."""
        names = []
        for grid in self.grids:
            for row in grid.head:
                names += [[cell] for cell in row.filled[:_SEARCHED_CELLS] if not cell.isdigit()]
        return ColumnFinder(names)
