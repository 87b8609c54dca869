"""Where a workbook's candidates and formulas are. Rows and columns count from 0."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from core.readers.sheet_formulas.book import FormulaBook
from core.readers.sheet_formulas.tree import Address, Node, references
from core.readers.table import Table


@dataclass(frozen=True, eq=False)
class FormulaColumn:
    """A column in which more than half of the candidates' cells hold a formula."""

    name: str
    column: int
    tree: Node
    """The one that more than half of them hold. It is `Unreadable` if they have none in common."""
    first: Address
    """The first cell that holds it."""
    typed_rows: Sequence[int]
    """The candidates' rows that hold a typed value, or nothing."""
    other_rows: Sequence[int]
    """Those that hold another formula."""


@dataclass(frozen=True, eq=False)
class SheetSurvey:
    """One sheet of candidates."""

    name: str
    table: Table
    """As the file has it now, without any work that was done in the window."""
    rows: Sequence[int]
    """Where each of the table's rows is."""
    header_row: int | None
    names: Mapping[int, str]
    """What the roster calls each of the sheet's columns."""
    formula_columns: Sequence[FormulaColumn]
    """From left to right."""


@dataclass(frozen=True, eq=False)
class Survey:
    """A workbook, of which at least one sheet has a formula column."""

    file: str
    book: FormulaBook
    sheets: Sequence[SheetSurvey]
    """In the order of the roster's tables."""

    @cached_property
    def marks_columns(self) -> dict[str, set[int]]:
        """For each sheet, the candidates' columns. A scale that stands beside them is none."""
        found = {}
        for sheet in self.sheets:
            columns = {column.column for column in sheet.formula_columns}
            for column in sheet.formula_columns:
                for cells in references(column.tree):
                    if cells.rows is None and cells.sheet in (None, sheet.name):
                        columns.update(range(cells.left, cells.right + 1))
            for at in sheet.names.keys() - columns:
                if self.book.stored(Address(sheet.name, sheet.rows[-1], at)) is not None:
                    columns.add(at)
            found[sheet.name] = columns
        return found
