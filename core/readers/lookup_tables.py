"""Reads a look-up table. All its rows count, even one that is called Average or Total."""

from collections.abc import Sequence
from dataclasses import replace

from core.base.messages import msg
from core.base.names import fold
from core.base.problems import fault
from core.readers.document import Document
from core.readers.shape.header import HeaderGuess
from core.readers.sheet_choice import SheetChoice
from core.readers.source import Source
from core.readers.table import EVERY_LINE, ReadOptions, Table
from core.rules.needs import Need


def keeping_every_row(options: ReadOptions) -> ReadOptions:
    """Only the rows that the user skipped stay out."""
    return replace(options, keep=(EVERY_LINE,))


def named_needs(names: Sequence[str]) -> list[Need]:
    return [Need(name, frozenset({fold(name)}), ("lookup",)) for name in names]


def _merit(header: HeaderGuess) -> tuple[object, ...]:
    if header.grid.sheet is None:  # a text, as one of the separators splits it
        return header.fit
    return header.matched, not header.grid.is_hidden


def lookup_header(document: Document, needs: Sequence[Need]) -> HeaderGuess:
    """Of the sheets that the options name, or of all, the one that has the needed columns."""
    options = document.options
    sheets = set(map(fold, options.sheets))
    grids = [
        grid
        for grid in document.grids
        if (not sheets or fold(grid.sheet or "") in sheets)
        and options.separator in (None, grid.separator)
    ]
    headers = list(filter(None, (document.header_of(grid, needs) for grid in grids)))
    if not headers:
        raise fault(msg("the file is empty."), document.name)
    best = max(headers, key=_merit)
    rivals = [header.sheet for header in headers if _merit(header) == _merit(best)]
    if best.sheet and best.matched and len(rivals) > 1:
        text = msg(
            "several sheets could be the look-up table: {sheets}. Name one as its “file”.",
            sheets=rivals,
        )
        raise fault(text, document.name)
    return best


def read_lookup_table(document: Document, header: HeaderGuess) -> Table:
    whole = document.with_options(keeping_every_row(document.options))
    [reading] = whole.read_sheets(SheetChoice([header]), None)
    reading.flaws.raise_faults()
    table = reading.table
    origin = replace(table.origin, options=replace(table.origin.options, keep=()))
    sheet = table.sheet if len(document.grids) > 1 else ""  # the others are empty
    return replace(table, origin=origin, unsettled=(), sheet=sheet)


def read_again(table: Table) -> Table:
    """A table as its file has it now."""
    document = Document(Source.of(table.origin.path), table.origin.options)
    needs = named_needs([cells.file_header for cells in table.columns])
    read = read_lookup_table(document, lookup_header(document, needs))
    return replace(read, name=table.name, sheet=table.sheet, number=table.number)
