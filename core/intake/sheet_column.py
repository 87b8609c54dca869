"""Gives appended sheets a column that says which of them each row is from."""

from dataclasses import replace

import polars as pl

from core.base import arrays
from core.base.names import fold
from core.project.model import Project
from core.readers.table import SHEET_COLUMN, Table
from core.rules.needs import needs_of
from core.values.cells import Cells


def with_sheet_column(table: Table) -> Table:
    """Add the column, unless the table has it, or had it and the user renamed or removed it."""
    ids = [*(cells.id for cells in table.columns), *table.differences.removed_columns]
    if fold(SHEET_COLUMN) in map(fold, [*table.headers, *ids]):
        return table
    values = arrays.repeat(table.sheet or table.stem, len(table), pl.String)
    cells = Cells(SHEET_COLUMN, values, id=SHEET_COLUMN, file_header=SHEET_COLUMN)
    return replace(table, columns=(*table.columns, cells))


def name_sheets(project: Project) -> Project:
    """Appended sheets gain a column that says which each row is from."""
    rules = project.rules
    sheets = sum(bool(table.sheet) for table in project.tables)
    is_needed = any(fold(SHEET_COLUMN) in need.spellings for need in needs_of(rules))
    are_appended = sheets > 1 and not rules.key
    if are_appended or (sheets and is_needed):
        return replace(project, tables=tuple(map(with_sheet_column, project.tables)))
    return project
