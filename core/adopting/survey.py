"""Where a workbook's candidates and formulas are. Rows and columns count from 0."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from core.readers.sheet_formulas.book import FormulaBook
from core.readers.sheet_formulas.tree import Address, Node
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
