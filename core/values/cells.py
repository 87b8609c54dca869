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
    """True where a spreadsheet held a number, whose text here has a point or padding zeros."""
    aliases: tuple[str, ...] = ()
    """Its other names, from a header of several rows."""
    out_of: str = ""
    weight: str = ""
    """What the sheet's rows of maxima and of weights say of it."""

    def unpadded(self) -> pl.Series:
        text = self.text()
        if self.native is None:
            return text
        return text.str.replace(r"^0+(\d+)$", "${1}").zip_with(self.native, text)

    def text(self) -> pl.Series:
        return self.values.cast(pl.String)
