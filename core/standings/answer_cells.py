"""The answers to a question, spelt so that a workbook's numbers are read as what they are.

A workbook's number has a decimal point in any language. Under a decimal comma, its 3.142 would
pass for 3142, and so it is spelt 3,142.
"""

import re

import polars as pl

from core.base import arrays
from core.frames.derived import DerivedFrame
from core.frames.frame import Frame
from core.frames.roster import Roster
from core.values.cells import Cells

_LIKE_THOUSANDS = r"^[-+]?[1-9][0-9]{0,2}\.[0-9]{3}%?$"


def _are_native(frame: Frame, column: str) -> pl.Series | None:
    """True where a workbook held a number. None if it held none that could be misread."""
    if isinstance(frame, DerivedFrame) and column in frame.source.columns:
        in_source = _are_native(frame.source, column)
        return None if in_source is None else in_source.gather(frame.first)
    if not isinstance(frame, Roster) or column not in frame.sources:
        return None
    source = frame.sources[column]
    masks = [cells.native if cells else None for cells in source.parts]
    if all(mask is None for mask in masks):
        return None
    by_source_row = arrays.join(
        arrays.flags(False, len(table)) if mask is None else mask
        for table, mask in zip(frame.tables, masks, strict=True)
    )
    return arrays.take(by_source_row, source.pick).fill_null(False)


def answer_cells(frame: Frame, column: str, decimal_mark: str | None) -> pl.Series:
    """Each entrant's answer."""
    are_native = _are_native(frame, column) if decimal_mark == "," else None
    if are_native is None:
        return frame.columns[column]
    text = frame.text(column)
    is_misread = (are_native & text.str.contains(_LIKE_THOUSANDS)).fill_null(False)
    return text.str.replace(".", ",", literal=True).zip_with(is_misread, text)


def key_in_row(cells: Cells, key_row: int, decimal_mark: str | None) -> str:
    """What a sheet's row of keys says. In a workbook's column of numbers it is taken for one."""
    entry = cells.answer_in(key_row)
    is_native = cells.native is not None
    if is_native and decimal_mark == "," and re.match(_LIKE_THOUSANDS, entry):
        return entry.replace(".", ",")
    return entry
