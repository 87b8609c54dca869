"""Rows that wait for a candidate: formulas were filled down into them, and nobody was entered.

They show 0, an error or the lowest grade, and count as empty rows.
"""

from collections import Counter
from collections.abc import Sequence

import polars as pl

from core.base import arrays
from core.readers.formula_rows import FormulaRows
from core.readers.grid import Body, Row
from core.readers.purposes.headers import says_id, says_name

_NOTHING = r"^(0%?|-|#.*|Err:\d+)$"
"""What a formula shows when it reads empty cells."""


class _Column:
    """One column of a sheet's body."""

    def __init__(self, header: str, values: pl.Series, is_formula: pl.Series) -> None:
        self.header = header
        self.text = values.cast(pl.String)
        is_filled = self.text.is_not_null()
        self.is_typed = is_filled & ~is_formula
        self.is_result = is_filled & is_formula
        self.is_calculated = 2 * is_formula.sum() > len(values)
        self.is_void = ~is_filled | (is_formula & self.text.str.contains(_NOTHING).fill_null(True))

    @property
    def has_names(self) -> bool:
        shown = self.text.filter(~self.is_void)
        words = shown.filter(shown.str.contains(r"\p{L}"))
        return says_name(self.header) or 2 * words.n_unique() > len(shown)

    @property
    def numbers_the_rows(self) -> bool:
        numbers = self.text.str.strip_suffix(".").cast(pl.Int32, strict=False).drop_nulls()
        return len(numbers) > 1 and numbers.equals(pl.int_range(1, len(numbers) + 1, eager=True))


def _in_any(flags: Sequence[pl.Series], count: int) -> pl.Series:
    found = arrays.flags(False, count)
    for flag in flags:
        found |= flag
    return found


def _with_a_twin(columns: Sequence[_Column], rows: list[int]) -> list[int]:
    cells = list(zip(*(column.text.gather(rows) for column in columns), strict=True))
    counts = Counter(cells)
    return [row for row, shown in zip(rows, cells, strict=True) if counts[shown] > 1]


def _spare_rows(columns: Sequence[_Column], count: int) -> list[int]:
    names = [column for column in columns if column.has_names]
    if names and len(columns) > 1 and columns[0].numbers_the_rows:
        columns = columns[1:]  # such numbers are often written ahead too
    ids = [columns[0], *(column for column in columns if says_id(column.header))]
    is_named = _in_any([~column.is_void for column in (*names, *ids)], count)
    is_typed = _in_any([column.is_typed for column in columns], count)
    sums_up = _in_any([column.is_result for column in columns if not column.is_calculated], count)
    spare = (~(is_named | is_typed | sums_up)).arg_true().to_list()
    if 2 * (is_named & is_typed).sum() > is_named.sum():
        return spare
    # The marks come by formula too, so a row may be someone whose name is missing.
    return _with_a_twin(columns, spare) if names else []


def without_spare_rows(
    body: Body, header: Row, formulas: FormulaRows, places: Sequence[int]
) -> Body:
    """`places` says where each of the body's columns is in the sheet."""
    count = len(body.lines)
    rows = body.lines - 1
    columns = [
        _Column(name, values, formulas.flags(place, rows))
        for name, values, place in zip(header.cells, body.columns, places, strict=False)
    ]
    if not any(column.is_calculated for column in columns):
        return body
    spare = _spare_rows(columns, count)
    return body.filter(arrays.flags(True, count).scatter(spare, False)) if spare else body
