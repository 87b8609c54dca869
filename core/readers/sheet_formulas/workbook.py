"""The `FormulaBook` of one file."""

import re
from collections.abc import Sequence

from core.readers.sheet_formulas.moving import placed
from core.readers.sheet_formulas.parsing import parse
from core.readers.sheet_formulas.parts import Parts, Written, as_stored
from core.readers.sheet_formulas.patterns import ColumnPatterns
from core.readers.sheet_formulas.references import References
from core.readers.sheet_formulas.tree import Address, Node, Stored

_ONLY_IN_FILES = re.compile(r'("[^"]*")|_xl(?:fn|ws|pm)\.|COM\.MICROSOFT\.')
"""A text, which is kept, or a function's prefix, which no spreadsheet shows."""


class Workbook:
    """An XLSX or ODS file's values and formulas."""

    def __init__(self, parts: Parts) -> None:
        self.calculates_as_shown = parts.calculates_as_shown
        self.is_case_sensitive = parts.is_case_sensitive
        self._parts = parts
        self._references = References(parts)
        self._columns: dict[tuple[str, int], ColumnPatterns] = {}

    def stored(self, address: Address) -> Stored:
        return self.stored_column(address.sheet, address.column, [address.row])[0]

    def stored_column(self, sheet: str, column: int, rows: Sequence[int]) -> list[Stored]:
        values = self._parts.cells_of(sheet).values.get(column, {})
        return list(map(as_stored, map(values.get, rows)))

    def formula(self, address: Address) -> Node | None:
        pattern = self.patterns(address.sheet, address.column).at(address.row)
        return placed(pattern.tree, address.row) if pattern else None

    def formula_text(self, address: Address) -> str:
        pattern = self.patterns(address.sheet, address.column).at(address.row)
        if pattern is None:
            return ""
        return "=" + _ONLY_IN_FILES.sub(r"\1", pattern.text_at(address.row))

    def patterns(self, sheet: str, column: int) -> ColumnPatterns:
        def parse_in(written: Written, row: int) -> Node:
            return parse(written, Address(sheet, row, column), self._parts, self._references)

        if (sheet, column) not in self._columns:
            cells = self._parts.cells_of(sheet)
            self._columns[sheet, column] = ColumnPatterns(cells, column, parse_in)
        return self._columns[sheet, column]
