"""What every kind of workbook tells of its formulas."""

from collections.abc import Sequence
from typing import Protocol

from core.readers.sheet_formulas.tree import Address, Node, Stored


class FormulaBook(Protocol):
    """An opened workbook, with all its sheets."""

    calculates_as_shown: bool
    """“Precision as displayed”: each number counts as its cell's format rounds it."""
    is_case_sensitive: bool
    """Its = tells "Yes" from "yes", as in a workbook that was begun in LibreOffice."""

    def stored(self, address: Address) -> Stored:
        """What was typed there, or what the spreadsheet last calculated."""

    def stored_column(self, sheet: str, column: int, rows: Sequence[int]) -> list[Stored]:
        """`stored`, for many rows at once."""

    def formula(self, address: Address) -> Node | None:
        """None if the cell has none. Each reference names its rows, even the cell's own."""

    def formula_text(self, address: Address) -> str:
        """As a spreadsheet shows it, such as =SUM(C9:E9); '' if the cell has none."""
