"""Marks such as 8/12 that a spreadsheet took for dates, and saved as dates."""

import polars as pl

from core.values.cells import Cells
from core.values.months import MONTH_NAME

_SAMPLE = 2_000
_NO_YEAR = rf"(?i)^(\d\d?(-|\. ?){MONTH_NAME}\.?|{MONTH_NAME}[-.]\d\d|\d\d?[월月] ?\d\d?[일日])$"
_OTHER_MONTH = r"^((0[1-9]|[12]\d|3[01])\.\p{Ll}{3}|\p{Ll}{3}\.\d\d)$"
"""A month in any language shows by its shape, as in 08.gru. Text such as 10-day has a dash."""
_WITH_YEAR = r"^(\d{4}-\d\d-\d\d|\d\d?/\d\d?/(\d\d){1,2}|\d\d?\.\d\d?\.\d{4})$"
_MARK = r"^\d+([.,]\d+)? ?/ ?\d+$"
_DAY_OF_MONTH = r"^(0?[1-9]|1[0-2])/(0?[1-9]|[12]\d|3[01])$"


def are_dates(text: pl.Series) -> pl.Series:
    """True for a date as a spreadsheet saves it."""
    has_no_year = text.str.contains(_NO_YEAR) | text.str.contains(_OTHER_MONTH)
    return (has_no_year | text.str.contains(_WITH_YEAR)).fill_null(False)


def are_spoilt_marks(cells: Cells) -> bool:
    """Dates with no year; or dates among marks, such as 15/20, that could not be made dates."""
    if cells.values.dtype.is_integer():
        return False
    text = cells.values.filter(cells.has_figure).head(_SAMPLE)
    is_date = are_dates(text)
    is_mark = text.str.contains(_MARK)
    if not is_date.any() or 2 * (is_date | is_mark).sum() < len(text):
        return False
    is_no_date = is_mark & ~text.str.contains(_DAY_OF_MONTH)
    mostly_with_year = 2 * text.str.contains(_WITH_YEAR).sum() > len(text)
    return is_no_date.any() or not mostly_with_year
