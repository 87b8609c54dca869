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
    def is_typed_number(self) -> pl.Series:
        return self.is_typed & self.text.str.contains(r"^[-+]?[\d.,:%]+$").fill_null(False)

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


def _is_named(names: Sequence[_Column], ids: Sequence[_Column], count: int) -> pl.Series:
    if names:
        ids = [column for column in ids if not (column.is_calculated and column.numbers_the_rows)]
    return _in_any([~column.is_void for column in (*names, *ids)], count)


def _holds_nothing_typed(columns: Sequence[_Column], count: int) -> pl.Series:
    """A formula in a column of typed cells sums that column up, and so counts as typed."""
    is_typed = _in_any([column.is_typed for column in columns], count)
    sums_up = _in_any([column.is_result for column in columns if not column.is_calculated], count)
    return ~(is_typed | sums_up)


def _spare_rows(columns: Sequence[_Column], count: int) -> list[int]:
    names = [column for column in columns if column.has_names]
    if names and len(columns) > 1 and columns[0].numbers_the_rows:
        columns = columns[1:]  # such numbers are often written ahead too
    ids = [columns[0], *(column for column in columns if says_id(column.header))]
    is_named = _is_named(names, ids, count)
    spare = (~is_named & _holds_nothing_typed(columns, count)).arg_true().to_list()
    typed_marks = [column.is_typed_number for column in columns if column not in ids]
    if 2 * (is_named & _in_any(typed_marks, count)).sum() > is_named.sum():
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
