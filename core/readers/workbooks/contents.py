"""What every kind of workbook gives for one sheet."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from core.base import limits
from core.base.messages import excerpt, msg
from core.base.problems import Problem, fault
from core.readers.formula_rows import FormulaRows

UNCALCULATED = "#NOT CALCULATED"
"""Stands for a formula that has no result, which must not pass as a blank."""
_CELLS_PER_FILLED = 20
"""A large sheet may span so many cells for each filled one. More admits sparser sheets, whose empty
cells all take memory."""

Cell = tuple[int, int]
"""A row and a column of the sheet, from 0."""


class Merge(NamedTuple):
    """A merged area. Rows and columns count from 0, and the ends are included."""

    top: int
    left: int
    bottom: int
    right: int


@dataclass
class Contents:
    """A sheet's values, perhaps without its empty rows and columns."""

    name: str
    is_hidden: bool
    rows: list[list[Any]]
    """All of one width, with '' for an empty cell."""
    row_numbers: list[int]
    column_numbers: list[int]
    """Where each of the rows and columns stands in the sheet, from 0."""
    merges: list[Merge] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: list[range] = field(default_factory=list)
    """By their place in the sheet, from 0. A range may run far past the last filled column."""
    hidden_cells: list[Merge] = field(default_factory=list)
    """The area of each cell that is hidden by itself, as only a web page's can be."""
    encoding: str | None = None
    """What its text was read as, if the file is not Unicode and may be read otherwise."""
    warnings: list[Problem] = field(default_factory=list)
    formula_rows: FormulaRows | None = None

    def correct(self, corrections: Mapping[Cell, Any]) -> None:
        """Replace the values of some filled cells."""
        for (row, column), value in corrections.items():
            cells = self.rows[bisect_right(self.row_numbers, row) - 1]
            cells[bisect_right(self.column_numbers, column) - 1] = value

    def widen(self, row_numbers: list[int], column_numbers: list[int]) -> None:
        """Add empty cells at the ends, up to these rows and columns."""
        self.row_numbers = row_numbers
        self.column_numbers = column_numbers
        self.rows += [[] for _ in range(len(row_numbers) - len(self.rows))]
        for row in self.rows:
            row += [""] * (len(column_numbers) - len(row))


def check_sheet_size(file: str, sheet: str, rows: int, columns: int, filled: int) -> None:
    """Refuse a sheet with this many filled rows, columns and cells, before they are read."""
    if rows * columns > max(limits.SPARSE_CELLS, _CELLS_PER_FILLED * filled):
        text = msg(
            "the sheet “{sheet}” spans {rows} rows and {columns} columns, but is nearly empty. "
            "Clear the stray cells beside its table.",
            sheet=excerpt(sheet),
            rows=f"{rows:,}",
            columns=f"{columns:,}",
        )
        raise fault(text, file)
    if rows > limits.CANDIDATES or columns > limits.COLUMNS or rows * columns > limits.SHEET_CELLS:
        text = msg(
            "the sheet “{sheet}” is too large. Cutline reads at most {rows} rows, {columns} "
            "columns and {cells} cells.",
            sheet=excerpt(sheet),
            rows=f"{limits.CANDIDATES:,}",
            columns=f"{limits.COLUMNS:,}",
            cells=f"{limits.SHEET_CELLS:,}",
        )
        raise fault(text, file)


def from_cells(
    file: str, name: str, is_hidden: bool, cells: Mapping[int, Mapping[int, Any]]
) -> Contents:
    """`cells` has the filled cells by row, ascending, and then by column."""
    columns = sorted({column for row in cells.values() for column in row})
    filled = sum(map(len, cells.values()))
    check_sheet_size(file, name, len(cells), len(columns), filled)
    rows = [[row.get(column, "") for column in columns] for row in cells.values()]
    return Contents(name, is_hidden, rows, list(cells), columns)
