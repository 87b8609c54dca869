"""What a roster knows of the columns that it gained from look-up tables."""

from dataclasses import dataclass

import polars as pl

from core.readers.table import Table
from core.rules.model import Lookup
from core.values.cells import Cells


@dataclass(frozen=True, eq=False)
class Matched:
    """One look-up, as it was applied to a roster."""

    lookup: Lookup
    table: Table
    on: tuple[str, ...]
    """The roster's names for the columns that must match. Empty if either side lacks one."""
    keys: tuple[Cells, ...]
    """The same columns in the table."""
    rows: pl.Series
    """Each candidate's row of the table; null if none matches."""


@dataclass(frozen=True, eq=False)
class Gained:
    """A column of a look-up table that the roster has gained."""

    matched: Matched
    cells: Cells

    @property
    def table(self) -> Table:
        return self.matched.table

    @property
    def rows(self) -> pl.Series:
        return self.matched.rows

    @property
    def column_id(self) -> str:
        return f"look-up {self.table.short_name}:{self.cells.id}"
