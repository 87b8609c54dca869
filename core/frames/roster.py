"""The candidates: one or more tables, seen as one."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, chain

import polars as pl

from core.base import arrays
from core.base.messages import Message, excerpt, msg
from core.base.names import fold, is_name_header, is_whole_name_header
from core.base.problems import Place, Problem, ProblemLog
from core.readers.table import Table
from core.values.cells import Cells


@dataclass(frozen=True, eq=False)
class RosterColumn:
    name: str
    parts: tuple[Cells | None, ...]
    """The column in each table that has it."""
    pick: pl.Series | None
    """Each candidate's source row, counting through all tables. None if that is their index."""
    values: pl.Series


@dataclass(frozen=True, eq=False)
class Roster:
    tables: tuple[Table, ...]
    columns: dict[str, RosterColumn]
    ids: pl.Series
    first: pl.Series | None
    """Each candidate's first source row. None unless rows were merged by key."""
    owner: pl.Series | None
    """Each source row's candidate."""
    spellings: dict[str, str]
    """From a folded name or alias to the column's name."""
    key: str | None
    wanted_label: str | None

    def __len__(self) -> int:
        return len(self.ids)

    def find(self, name: str) -> str | None:
        return self.spellings.get(fold(name))

    def text(self, name: str, rows: pl.Series | None = None) -> pl.Series:
        return arrays.take(self.columns[name].values, rows).cast(pl.String)

    def cell(self, index: int, name: str) -> str:
        value = self.columns[name].values[index]
        return "" if value is None else str(value)

    def index_of(self, candidate_id: int) -> int | None:
        found: int | None = self.ids.index_of(candidate_id)
        return found

    @cached_property
    def label_column(self) -> str | None:
        if self.wanted_label:
            return self.find(self.wanted_label)
        heads = {name: column.values.head(20) for name, column in self.columns.items()}
        texts = [
            name
            for name, head in heads.items()
            if 2 * head.cast(pl.String).str.contains(r"\p{L}").sum() > head.count()
        ]
        whole = filter(is_whole_name_header, self.columns)
        return next(chain(whole, filter(is_name_header, texts), texts), None)

    def name_columns(self) -> list[str]:
        """All the columns that may hold people's names."""
        return [n for n in self.columns if n == self.label_column or is_name_header(n)]

    def label(self, index: int) -> Message:
        if self.label_column and (text := self.cell(index, self.label_column)):
            return msg("{text}", text=excerpt(text))
        return msg("No. {row}", row=index + 1)

    @cached_property
    def offsets(self) -> list[int]:
        return [0, *accumulate(map(len, self.tables))]

    def locate(self, source_row: int) -> tuple[int, int]:
        """The table of a source row, and the row within it."""
        at = bisect_right(self.offsets, source_row) - 1
        return at, source_row - self.offsets[at]

    def source_place(self, source_row: int, column: str) -> Place:
        at, row = self.locate(source_row)
        return Place(self.tables[at].name, self.tables[at].lines[row] or None, column)

    def place(self, index: int, name: str) -> Place:
        """Where a cell stands or, if `name` is no column, where the candidate does."""
        column = self.columns.get(name)
        rows = column.pick if column else self.first
        source_row = index if rows is None else rows[index]
        if source_row is not None:
            return self.source_place(source_row, name)
        assert column
        holder = next(t for t, part in zip(self.tables, column.parts, strict=True) if part)
        return Place(holder.name, None, name)

    def problem(self, index: int, name: str, message: Message) -> Problem:
        place = self.place(index, name)
        if place.line is None:
            message = msg("{who}: {what}", who=self.label(index), what=message)
        return Problem(message, place, candidate=index)


@dataclass(frozen=True, eq=False)
class FaultyCells:
    """The cells of one column that share a fault."""

    column: str
    mask: pl.Series
    describe: Callable[[int], Message]


@dataclass
class Findings(ProblemLog):
    """A report that also knows every faulty cell, for the window to mark."""

    faulty_cells: list[FaultyCells] = field(default_factory=list)

    def mark(
        self, roster: Roster, column: str, mask: pl.Series, describe: Callable[[int], Message]
    ) -> None:
        if mask.any():
            self.faulty_cells.append(FaultyCells(column, mask, describe))
            self.fault_each(
                arrays.true_rows(mask), lambda i: roster.problem(i, column, describe(i))
            )
