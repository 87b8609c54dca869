"""Finds the header of each grid to read, heeding what the user said of headers and sheets."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from core.base.frozen import FrozenValue
from core.base.messages import msg
from core.base.names import fold
from core.base.problems import fault
from core.readers.grid import Grid
from core.readers.opened_file import OpenedFile
from core.readers.shape.header import HeaderGuess, find_header, without_header, wording
from core.readers.sheet_choice import SheetChoice, choose_sheets
from core.readers.table import Lines, ReadOptions
from core.rules.model import Rules
from core.rules.needs import Need, needs_of


def _named_header(grid: Grid, named: Lines, needs: Sequence[Need]) -> HeaderGuess | None:
    """The header that the user named. If the file has changed, it is found by its words."""
    shift = 0
    if named.text:
        lines = [row.line for row in grid.head if wording(row.cells) == named.text]
        if not lines:
            return find_header(grid, needs)
        shift = min((line - named.first for line in lines), key=abs)
    rows = tuple(row for row in grid.head if named.first <= row.line - shift <= named.last)
    return HeaderGuess(grid, rows, needs) if rows else None


def _guessed_header(grid: Grid, needs: Sequence[Need]) -> HeaderGuess:
    header = find_header(grid, needs)
    if header.is_text or not header.matched:
        return header
    # A row of marks is no header just because the rules need its label.
    from core.readers.shape.layout import top_row

    return top_row(header)


def _may_be_a_table(grid: Grid) -> bool:
    return grid.separator != " " and any(len(row.cells) > 1 for row in grid.head)


def _without_lookups(headers: list[HeaderGuess], rules: Rules | None) -> list[HeaderGuess]:
    """A look-up table holds no candidates, so it is read for them only for want of another."""
    others = [header for header in headers if not (rules and rules.looks_up_in(header.sheet))]
    return others or headers


class HeaderSearch(FrozenValue):
    """The search in one file, under one set of options."""

    file: OpenedFile
    options: ReadOptions
    finds_blocks: bool

    def header_of(self, grid: Grid, needs: Sequence[Need]) -> HeaderGuess | None:
        """None if the grid is empty, or has nothing on the lines that the user named."""
        named = self.options.named_header(self.file.name, grid.sheet)
        if self.options.is_sideways:
            grid = self.file.turned(grid)
        if not grid.head:
            return None
        if named:
            return _named_header(grid, named, needs)
        if self.options.has_no_header:
            return without_header(grid, needs)
        return _guessed_header(grid, needs)

    def choose(self, rules: Rules | None) -> SheetChoice:
        """The header of each sheet to read, or a text's as its best separator splits it."""
        headers = self._all_headers(needs_of(rules) if rules else ())
        if self.file.sheet_names:
            choice = choose_sheets(_without_lookups(headers, rules), rules, self.options)
        else:
            choice = SheetChoice([max(headers, key=lambda header: header.fit)])
        if not any(header.repeats_names for header in choice.chosen):
            return choice
        from core.readers.blocks import tell_blocks_apart

        parts = [part for header in choice.chosen for part in self._parts(header)]
        tell_blocks_apart(parts)
        return replace(choice, chosen=parts)

    def _all_headers(self, needs: Sequence[Need]) -> list[HeaderGuess]:
        grids = self._wanted_grids()
        if not self.file.sheet_names:
            # A separator that makes a table fits best, so the others need not be tried then.
            likely = self._headers_in(filter(_may_be_a_table, grids), needs)
            if any(header.fit.is_table for header in likely):
                return likely
        headers = self._headers_in(grids, needs)
        if not headers:
            line = self.options.header[-1].first if self.options.header else None
            raise fault(msg("there is no header on this line."), self.file.name, line)
        return headers

    def _headers_in(self, grids: Iterable[Grid], needs: Sequence[Need]) -> list[HeaderGuess]:
        headers = (self.header_of(grid, needs) for grid in grids)
        return [header for header in headers if header]

    def _wanted_grids(self) -> list[Grid]:
        separator = self.options.separator
        grids = [grid for grid in self.file.grids if separator in (None, grid.separator)]
        if self.file.sheet_names:
            return self._in_named_order(grids)
        if grids and self.options.is_sideways:  # turning is slow, so choose the separator first
            return [max(grids, key=lambda grid: find_header(grid, ()).fit)]
        return grids

    def _in_named_order(self, sheets: list[Grid]) -> list[Grid]:
        """The sheets that the user named, in that order; all of them if none was named."""
        wanted = list(map(fold, self.options.sheets))
        if not wanted:
            return sheets
        named = [grid for grid in sheets if fold(grid.sheet or "") in wanted]
        return sorted(named, key=lambda grid: wanted.index(fold(grid.sheet or "")))

    def _parts(self, header: HeaderGuess) -> list[HeaderGuess]:
        """Those of the sheet's blocks that are wanted, or else the whole sheet."""
        from core.readers.blocks import find_blocks

        if number := self.options.block:
            blocks = find_blocks(header, is_known=True) or [header]
            return [blocks[min(number, len(blocks)) - 1]]
        if self.finds_blocks and not self.options.is_sideways:
            return find_blocks(header) or [header]
        return [header]
