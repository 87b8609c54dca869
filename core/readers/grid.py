"""What all readers give: a few first rows to find the header in, and then the body."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

import polars as pl

from core.base import arrays
from core.base.frozen import FrozenValue
from core.base.names import column_letter
from core.base.parallel import map_in_parallel
from core.base.problems import ProblemLog
from core.values.cells import Cells

if TYPE_CHECKING:
    from core.readers.formula_rows import FormulaRows

HEAD_ROWS = 100
"""How many filled rows are searched for the header. More would reach past longer titles, and slow
the opening of every sheet."""
WIDE = 50
"""With more columns, such as a quiz's answers, text stays in the pieces that it was read in. That
halves the memory and saves a copy, and makes picking rows from those columns slower."""


class Row(FrozenValue):
    """A filled row, and the lines that it takes."""

    line: int
    cells: list[str]
    last_line: int
    spans: Mapping[int, int] = field(default_factory=dict)
    """For each merged cell that begins in this row: how many of the row's cells it covers."""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        """A short row ends in empty cells."""
        return self.cells[column] if column < len(self.cells) else ""


def _stack(pieces: Sequence[pl.Series]) -> pl.Series:
    """One column in one piece, as picking rows from many pieces is several times slower."""
    if all(piece.dtype == pl.Int8 for piece in pieces):
        return arrays.join(pieces).rechunk().cast(pl.Int32)
    wide = (piece.cast(pl.Int32) if piece.dtype == pl.Int8 else piece for piece in pieces)
    return arrays.join(wide).rechunk()


def _stack_unless_text(pieces: Sequence[pl.Series]) -> pl.Series:
    is_text = all(piece.dtype == pl.String for piece in pieces)
    return arrays.join(pieces) if is_text else _stack(pieces)


def stacked(blocks: Sequence[Sequence[pl.Series]], width: int) -> list[pl.Series]:
    """Whole columns, from those of each block of rows."""
    if not blocks:
        return [pl.Series(dtype=pl.String)] * width
    stack = _stack if width <= WIDE else _stack_unless_text
    each = map if len(blocks) == 1 else map_in_parallel  # one block has nothing to copy
    return list(each(stack, zip(*blocks, strict=True)))


@dataclass
class Body:
    """The rows below a header, as columns of trimmed text."""

    columns: list[pl.Series]
    lines: pl.Series
    natives: list[pl.Series | None] = field(default_factory=list)
    """For each column of a workbook: which cells were stored as numbers, and not typed as text."""
    merged: list[tuple[int, range]] = field(default_factory=list)
    """Each cell that is merged down several rows: its column, and its lines."""

    def filter(self, keep: pl.Series) -> "Body":
        if keep.all():
            return self
        natives = [None if mask is None else mask.filter(keep) for mask in self.natives]
        columns = [column.filter(keep) for column in self.columns]
        return Body(columns, self.lines.filter(keep), natives, self.merged)

    def without_empty_rows(self) -> "Body":
        if not self.columns or not all(column.has_nulls() for column in self.columns):
            return self
        is_filled = pl.any_horizontal(column.is_not_null() for column in self.columns)
        return self.filter(pl.select(is_filled).to_series())

    def compacted(self) -> "Body":
        return Body(compacted(self.columns), self.lines, self.natives, self.merged)


def _first_cell(column: pl.Series) -> str:
    """The first that is filled. Dropping a column's empty cells would copy all of it."""
    first = column.first()
    return str(column.drop_nulls().first() if first is None else first)


def compacted(columns: Sequence[pl.Series]) -> list[pl.Series]:
    """Columns of plainly written whole numbers as integers, at a quarter of the memory."""
    likely = [
        str(index)
        for index, column in enumerate(columns)
        if column.dtype == pl.String and _first_cell(column).isdigit()
    ]
    if not likely:
        return list(columns)
    frame = arrays.side_by_side(columns)
    # Text at or after "1" has no sign and no leading zero.
    plain = (pl.col(likely) >= "1") | (pl.col(likely) == "0")
    numbers = frame.select(pl.when(plain).then(pl.col(likely).cast(pl.Int32, strict=False)))
    exact = {}
    for column in numbers:
        if column.null_count() == frame[column.name].null_count():  # every cell was converted
            exact[column.name] = column
    return [exact.get(column.name, column) for column in frame]


def looks_compressed(data: bytes) -> bool:
    """Polars unpacks whatever begins as zlib does, and so can a line of text."""
    return data.startswith((b"x^", b"x\x01", b"x\xda"))


def trimmed(frame: pl.DataFrame) -> pl.DataFrame:
    """The cells without outer spaces, and null where that leaves nothing."""
    bare = pl.all().str.strip_chars()
    return frame.select(pl.when(bare != "").then(bare))


class Grid(Protocol):
    """A sheet, or a text file as split by one separator."""

    sheet: str | None
    separator: str
    head: list[Row]
    is_hidden: bool
    hidden_lines: frozenset[int]

    @property
    def formula_rows(self) -> "FormulaRows | None":
        """Known only for a whole, upright sheet of an XLSX or ODS file."""

    def column_number(self, column: int) -> int:
        """Where a row's cell stands in the file, from 0. Empty columns may have been left out."""

    def hidden_columns(self, header: Row) -> set[int]:
        """Which of the header's cells, counted from 0, stand in a hidden column."""

    def body(self, header: Row, flaws: ProblemLog) -> Body:
        """The rows below the header. Rows that cannot be split are reported and left out."""


def make_columns(
    names: Sequence[Sequence[str]],
    body: Body,
    number_of: Callable[[int], int],
    hidden: Container[int] = (),
) -> list[Cells]:
    """`names` has each column's header and aliases. One with neither header nor cells is dropped.

    `number_of` gives a column's place in the file, whose letter names it if it has no header.
    """
    natives = body.natives or [None] * len(names)
    columns = []
    for index, (values, native, (header, *aliases)) in enumerate(
        zip(body.columns, natives, names, strict=True)
    ):
        if header or values.count():
            name = header or f"Column {column_letter(number_of(index))}"
            columns.append(Cells(name, values, native, tuple(aliases), is_hidden=index in hidden))
    return columns
