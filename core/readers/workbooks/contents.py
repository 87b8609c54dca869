"""What every kind of workbook gives for one sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from core.base import limits
from core.base.messages import excerpt, msg
from core.base.problems import fault

UNCALCULATED = "#NOT CALCULATED"
"""Stands for a formula that has no result, which must not pass as a blank."""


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


def check_sheet_size(file: str, sheet: str, rows: int, columns: int) -> None:
    """Refuse a sheet with this many filled rows and columns, before they are read."""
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
    check_sheet_size(file, name, len(cells), len(columns))
    rows = [[row.get(column, "") for column in columns] for row in cells.values()]
    return Contents(name, is_hidden, rows, list(cells), columns)
