"""One column of a file, as typed."""

import re
from fractions import Fraction
from functools import cached_property

import polars as pl

from core.base.frozen import Frozen
from core.base.purposes import Purpose
from core.values.guards import unguarded


def plain_number(text: str) -> Fraction | None:
    match = re.fullmatch(r"([0-9]{1,30}(?:[.,][0-9]{1,30})?) ?%?", text)
    return Fraction(match[1].replace(",", ".")) if match else None


class Cells(Frozen):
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
    answers: tuple[str, ...] = ()
    """What each of the sheet's rows of correct answers says of it. An added column has none."""
    is_hidden: bool = False
    """It is hidden in its sheet."""
    purpose: Purpose | None = None
    """Set only where the user corrected the guess."""
    id: str = ""
    """Tells it from the table's other columns through every rename. It is its first header."""
    file_header: str = ""
    """What the file calls it; '' if the user added it."""

    @property
    def maximum(self) -> Fraction | None:
        return plain_number(self.out_of)

    @cached_property
    def has_figure(self) -> pl.Series:
        """True for a cell with a digit. No other can be a number, a date or a time."""
        search = self.text().to_frame().lazy().select(pl.first().str.contains(r"[\d½¼¾]"))
        return search.collect().to_series().rechunk()

    @cached_property
    def bare(self) -> pl.Series:
        """The text that a number, a time or a date is read from."""
        return unguarded(self.text())

    def answer_in(self, key_row: int) -> str:
        return self.answers[key_row] if key_row < len(self.answers) else ""

    def unpadded(self) -> pl.Series:
        """The text without the leading zeros that a spreadsheet only displayed."""
        text = self.text()
        if self.native is None:
            return text
        return text.str.replace(r"^0+(\d+)$", "${1}").zip_with(self.native, text)

    def text(self) -> pl.Series:
        return self.values.cast(pl.String)
