"""Makes a table of each chosen sheet, with its warnings and all that is unsettled about it."""

from dataclasses import dataclass, replace

import polars as pl

from core.base.doubt_kinds import DoubtKind
from core.base.messages import excerpt, msg
from core.base.problems import Place, Problem, ProblemLog
from core.readers.grid import Row
from core.readers.opened_file import OpenedFile
from core.readers.reading import Reading, first_log, make_table
from core.readers.shape.header import HeaderGuess, wording
from core.readers.sheet_choice import SheetChoice
from core.readers.sheet_reading import read_sheet
from core.readers.table import ColumnPlace, Lines, ReadOptions, Unsettled
from core.rules.model import Rules

_QUOTED_CELLS = 4
"""How many of a row's cells a question about it shows."""


def _first_cells(row: Row) -> tuple[str, ...]:
    if len(row.filled) > _QUOTED_CELLS:
        return (*row.filled[:_QUOTED_CELLS], "…")
    return tuple(row.filled)


def _has_formulas(header: HeaderGuess, lines: pl.Series) -> bool:
    formulas = header.grid.formula_rows
    if not formulas:
        return False
    rows = lines - 1
    columns = map(header.grid.column_number, range(len(header.names)))
    return any(formulas.fill_most_of(column, rows) for column in columns)


@dataclass(frozen=True)
class SheetTables:
    """Reads the sheets of one file, under one set of options. A text with a header is one sheet."""

    file: OpenedFile
    options: ReadOptions
    rules: Rules | None

    def read(self, choice: SheetChoice) -> list[Reading]:
        return [self._read(header, choice) for header in choice.chosen]

    def _read(self, header: HeaderGuess, choice: SheetChoice) -> Reading:
        log = self._reports(header, choice)
        place = self._place(header)
        sheet = read_sheet(header, place, self.options, log, self.rules)
        options = self._options_of(header, sheet.options)
        table = replace(
            make_table(self.file, sheet.columns, sheet.lines, options, log),
            separator=header.grid.separator,
            header_line=None if header.is_made_up else header.row.line,
            sheet=place.sheet,
            has_formulas=_has_formulas(header, sheet.lines),
            unsettled=(
                *self.unsettled_header(header),
                *self._unsettled_sheets(header, choice),
                *sheet.unsettled,
            ),
        )
        return Reading(table, log, sheet)

    def _place(self, header: HeaderGuess) -> Place:
        kind = ColumnPlace if self.options.is_sideways else Place
        if header.block or self.file.has_several_sheets:
            return kind(self.file.name, sheet=header.grid.sheet or "")
        return kind(self.file.name)

    def _sheet_name(self, header: HeaderGuess) -> str:
        """A workbook's only sheet goes unnamed."""
        return header.sheet if self.file.has_several_sheets else ""

    def _options_of(self, header: HeaderGuess, options: ReadOptions) -> ReadOptions:
        """The options that read just this table again."""
        whole = header.whole or header
        named: tuple[Lines, ...] = ()
        if self.options.named_header(self.file.name, whole.grid.sheet):
            words = wording(whole.rows[0].cells)
            named = (Lines(whole.row.line, whole.rows[-1].line, self._sheet_name(header), words),)
        return replace(
            options,
            sheets=(header.sheet,) if header.sheet else (),
            all_sheets=False,
            header=named,
            has_no_header=header.is_made_up,
            block=header.block or options.block,
        )

    def unsettled_header(self, header: HeaderGuess) -> list[Unsettled]:
        """Empty unless the header may be a candidate, or the names of candidates in columns."""
        if header.is_made_up or header.block or header.is_vouched_for or self._is_named(header):
            return []
        from core.readers.shape.layout import likelier_layout

        is_merged = bool(self.rules and self.rules.key)
        likelier = likelier_layout(header, self.options.is_sideways, is_merged)
        if likelier is None:
            return []
        layout, row = likelier
        return [Unsettled(DoubtKind.HEADER, layout.value, row.line, _first_cells(row))]

    def _is_named(self, header: HeaderGuess) -> bool:
        """Whether this is the header that the user named, and not one guessed after that went."""
        named = self.options.named_header(self.file.name, header.grid.sheet)
        return named is not None and named.text in ("", wording(header.rows[0].cells))

    def _unsettled_sheets(self, header: HeaderGuess, choice: SheetChoice) -> list[Unsettled]:
        """Only the first table is asked about the sheets that were passed over."""
        if header.grid.is_hidden and not self.options.sheets and header.begins_its_sheet:
            from core.readers.near_sheets import hidden_sheet

            return [hidden_sheet(header, choice.passed_over)]
        if choice.passed_over and header is choice.chosen[0]:
            from core.readers.near_sheets import near_sheets

            return near_sheets(header, choice.passed_over)
        return []

    def _reports(self, header: HeaderGuess, choice: SheetChoice) -> ProblemLog:
        """What is said of the whole file goes with its first table."""
        is_first = header is choice.chosen[0] and header.begins_its_sheet
        log = first_log(self.file, self.options) if is_first else ProblemLog()
        if is_first and self.options.all_sheets and choice.passed_over:
            from core.readers.near_sheets import classes_left_out

            texts = classes_left_out(header, choice.passed_over)
            log.warnings += [Problem(text, Place(self.file.name)) for text in texts]
        if header.block == 1 and header.whole:
            log.warnings.append(self._about_blocks(header.whole, header.row.line))
        return log

    def _about_blocks(self, whole: HeaderGuess, line: int) -> Problem:
        from core.readers.blocks import find_blocks

        blocks = find_blocks(whole, is_known=True)
        text = msg(
            "lists that stand side by side are read as one: {names}.",
            names=[excerpt(block.grid.sheet) for block in blocks[:12]],
        )
        return Problem(text, Place(self.file.name, line, sheet=self._sheet_name(whole)))
