"""One column of a file, as typed."""

from dataclasses import dataclass

import polars as pl


@dataclass(frozen=True, eq=False)
class Cells:
    """A header and the cells below it."""

    header: str
    values: pl.Series
    """Trimmed text, null where empty; or integers, where they print exactly as typed."""
    native: pl.Series | None = None
    """True where a spreadsheet held a number, whose text here has a decimal point."""

    def text(self) -> pl.Series:
        return self.values.cast(pl.String)
