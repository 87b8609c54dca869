"""The frame that comes from files: one or more tables, seen as one."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import field
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from typing import TYPE_CHECKING, TypeVar

import polars as pl

from core.base import arrays
from core.base.frozen import Frozen
from core.base.messages import Message, msg
from core.base.names import fold
from core.base.problems import Place
from core.exact.ratio import BLANK, Ratio
from core.formulas.binding import between
from core.formulas.syntax import FormulaError
from core.frames.frame import Frame
from core.frames.linking import Link
from core.frames.spellings import Same
from core.readers.table import Table
from core.values.cells import Cells
from core.values.model import Values
from core.values.number import lenient_numbers

if TYPE_CHECKING:
    from core.frames.gained import Gained, Matched

T = TypeVar("T")


def with_gaps_joined(tables: Sequence[Table], parts: Sequence[T | None]) -> Iterator[T | int]:
    """A column's parts in order. For each run of tables that lack it, their number of rows.

    Where each of many files brings a column, work for each missing part would be quadratic.
    """
    missing = 0
    for table, part in zip(tables, parts, strict=True):
        if part is None:
            missing += len(table)
            continue
        if missing:
            yield missing
            missing = 0
        yield part
    if missing:
        yield missing


class ColumnSource(Frozen):
    """Where a roster column's cells are. A *source row* counts through all the tables."""

    parts: tuple[Cells | None, ...]
    """The column in each table that has it. None has a column that a look-up gives."""
    pick: pl.Series | None
    """Each candidate's source row. None if that is their index."""

    @property
    def holders(self) -> list[int]:
        """The positions of the tables that have the column."""
        return [position for position, cells in enumerate(self.parts) if cells]


class Roster(Frame, kw_only=True):
    """The candidates, who know the files and lines that they came from."""

    tables: tuple[Table, ...]
    sources: Mapping[str, ColumnSource]
    link: Link | None
    """None if each source row is a candidate of its own."""
    same: Same
    unique_by: tuple[str, ...]
    """The columns that the rules' `unique` names. Empty if any is missing."""
    repeats_by: str | None
    """The column that the rules' `repeats` names."""
    respelt_columns: frozenset[str] = frozenset()
    """The columns in which the rules' `same` has replaced spellings."""
    used: frozenset[str] = frozenset()
    """The columns that the rules read, name or declare."""
    in_formulas: frozenset[str] = frozenset()
    """Those of them that a formula reads."""
    withdrawn: frozenset[int] = frozenset()
    """By the candidates' ids. Only an evaluated roster knows them."""
    lookups: tuple["Matched", ...] = ()
    gained: Mapping[str, "Gained"] = field(default_factory=dict)
    """The columns that come from look-up tables."""

    @property
    def owner(self) -> pl.Series | None:
        """Each source row's candidate, even if `repeats` leaves the row out."""
        return self.link.owner if self.link else None

    @property
    def kept(self) -> pl.Series | None:
        return self.link.kept if self.link else None

    @property
    def unreadable(self) -> Mapping[int, Message]:
        return self.link.unreadable if self.link else {}

    @cached_property
    def is_kept(self) -> pl.Series:
        """By source row: false for a repeat that is left out."""
        if self.kept is None:
            return arrays.flags(True, self.offsets[-1])
        return self.kept == arrays.indices(len(self.kept))

    @cached_property
    def present(self) -> pl.Series:
        """False for those who are withdrawn."""
        return ~self.ids.is_in(list(self.withdrawn))

    @property
    def is_merged(self) -> bool:
        """Whether several tables were merged by the key."""
        keys = self.sources[self.key].parts if self.key else ()
        return len(keys) > 1 and all(keys)

    def is_counted(self, position: int) -> bool:
        """Whether a table was read from counted text."""
        table = self.tables[position]
        options = table.origin.options
        has_layout = table.header_line or options.has_no_header or options.is_sideways
        return not has_layout and table.lines.count() > 0

    def columns_in(self, position: int) -> list[str]:
        """The roster's columns that one table has."""
        return [name for name, source in self.sources.items() if source.parts[position]]

    def rows_in_tables(self, indices: Collection[int]) -> list[list[int]]:
        """For each table, all its rows that are these candidates', with any repeats."""
        rows = sorted(indices) if self.owner is None else arrays.rows_with(self.owner, [*indices])
        by_table: list[list[int]] = [[] for _ in self.tables]
        for position, row in map(self.locate, rows):
            by_table[position].append(row)
        return by_table

    def rows_to_edit(self, position: int, row: int, name: str) -> list[int]:
        """A table's row, and its repeats if the column is one that makes them repeats."""
        if self.kept is None or name not in (self.key, *self.unique_by):
            return [row]
        start, end = self.offsets[position : position + 2]
        return (self.kept[start:end] == start + row).arg_true().to_list() or [row]

    @cached_property
    def offsets(self) -> list[int]:
        """The source row at which each table starts, and then the number of source rows."""
        return [0, *accumulate(map(len, self.tables))]

    def locate(self, source_row: int) -> tuple[int, int]:
        """The table of a source row, and the row within it."""
        position = bisect_right(self.offsets, source_row) - 1
        return position, source_row - self.offsets[position]

    def source_place(self, source_row: int, column: str) -> Place:
        position, row = self.locate(source_row)
        return self.tables[position].place(self.tables[position].lines[row] or None, column)

    def _first_row(self, index: int) -> int:
        """The first of a candidate's source rows that count."""
        row = self.link.first[index] if self.link else index
        return int(row if self.kept is None else self.kept[row])

    def table_of(self, index: int) -> Table:
        """The first table that has this candidate."""
        return self.tables[self.locate(self._first_row(index))[0]]

    def is_looked_up(self, name: str) -> bool:
        return name in self.gained

    def with_matched_columns(self, names: Collection[str]) -> set[str]:
        """These columns, and those by which any of them is looked up."""
        behind = set(names)
        for name in reversed(list(self.gained)):
            if name in behind:
                behind.update(self.gained[name].matched.on)
        return behind

    def cells_of(self, name: str) -> list[Cells]:
        """A column in each table that has it, which may be a look-up table."""
        if name in self.gained:
            return [self.gained[name].cells]
        return [cells for cells in self.sources[name].parts if cells]

    def pick_of(self, name: str) -> pl.Series | None:
        """Each candidate's source row or, for a gained column, their row of its table."""
        return self.gained[name].rows if name in self.gained else self.sources[name].pick

    def rows_to_report(self, name: str, mask: pl.Series) -> Sequence[int]:
        """A cell of a look-up table is one fault, however many candidates have it."""
        if name in self.gained:
            rows = arrays.null_unless(self.gained[name].rows, mask)
            mask = mask & (rows.is_null() | rows.is_first_distinct())
        return arrays.true_rows(mask)

    def place(self, index: int, name: str) -> Place:
        gained = self.gained.get(name)
        if gained and (row := gained.rows[index]) is not None:
            return gained.table.place(gained.table.lines[row], name)
        source = self.sources.get(name)
        source_row = self._first_row(index)
        if source and source.pick is not None:
            source_row = source.pick[index]
        if source_row is not None:
            return self.source_place(source_row, name)
        assert source
        return self.tables[source.holders[0]].place(None, name)

    def as_cells(self, name: str) -> Cells:
        """The column as one, with the files' headers for it and what the user said that it is."""
        parts = self.cells_of(name)
        headers = []
        for cells in parts:
            headers += [cells.header, cells.id]
        purpose = next((cells.purpose for cells in parts if cells.purpose), None)
        return Cells(
            name, self.columns[name], aliases=tuple(dict.fromkeys(headers)), purpose=purpose
        )

    def column_ids(self, name: str) -> list[str]:
        """What names a column through every rename: each table's position, and its id there."""
        if name in self.gained:
            return [self.gained[name].column_id]
        parts = enumerate(self.sources[name].parts)
        return [f"{position}:{cells.id}" for position, cells in parts if cells]

    @cached_property
    def names_by_column_id(self) -> Mapping[str, str]:
        return {column_id: name for name in self.columns for column_id in self.column_ids(name)}

    @cached_property
    def namesakes(self) -> Mapping[str, set[str]]:
        """By column id: the columns that have the same header in an earlier table, if any do."""
        namesakes = {}
        by_header: dict[str, set[str]] = {}
        for position in range(len(self.tables)):
            parts = {name: source.parts[position] for name, source in self.sources.items()}
            held = {name: cells for name, cells in parts.items() if cells}
            for cells in held.values():
                if earlier := by_header.get(fold(cells.id)):
                    namesakes[f"{position}:{cells.id}"] = set(earlier)
            for name, cells in held.items():
                for header in (cells.id, cells.header, name):
                    by_header.setdefault(fold(header), set()).add(name)
        return namesakes

    def parted_from(self, name: str) -> list[str]:
        """The columns that this one was set apart from, as History Term 2 is from History."""
        if len(self.tables) == 1:
            return []
        return sorted(self.namesakes.get(self.column_ids(name)[0], ()))

    def is_only_parted(self, name: str) -> bool:
        """Whether it was set apart, and no formula reads it. The rules may have it all the same."""
        return name not in self.in_formulas and bool(self.parted_from(name))

    def indices_of_rows(self, row_ids: Collection[int]) -> dict[int, int]:
        """The candidate that each of these rows is part of, if it is still there."""
        all_ids = arrays.join(table.ids for table in self.tables)
        rows = arrays.rows_with(all_ids, list(row_ids))
        indices = rows if self.owner is None else self.owner.gather(rows)
        return dict(zip(all_ids.gather(rows).to_list(), indices.to_list(), strict=True))

    @property
    def keyed_columns(self) -> list[str]:
        """Those that a sheet's row of correct answers fills."""
        return [
            name
            for name, source in self.sources.items()
            if any(any(cells.answers) for cells in source.parts if cells)
        ]

    def is_hidden(self, name: str) -> bool:
        """Whether a sheet hides the column, or one that it was set apart from."""
        names = (name, *self.parted_from(name))
        return any(cells.is_hidden for other in names for cells in self.cells_of(other))

    def lenient_numbers(self, name: str) -> Values:
        """The column is read file by file, as each file has its own decimal mark."""
        if gained := self.gained.get(name):
            read = lenient_numbers(gained.cells)
            shown = None if read.places is None else read.places.gather(gained.rows)
            return Values(read.value.gather(gained.rows), places=shown)
        source = self.sources[name]
        parts = []
        places = []
        for part in with_gaps_joined(self.tables, source.parts):
            read = Values(BLANK.stretched(part)) if isinstance(part, int) else lenient_numbers(part)
            parts.append(read.value)
            if read.places is None:
                places.append(arrays.repeat(0, len(read.value), pl.Int8))
            else:
                places.append(read.places)
        value = Ratio.concat(parts)
        if source.pick is not None:
            value = value.gather(source.pick)
        return Values(value, places=arrays.take(arrays.join(places), source.pick))

    def unpadded(self, name: str) -> pl.Series | None:
        source = self.sources[name]
        if all(cells.native is None for cells in self.cells_of(name)):
            return None
        if gained := self.gained.get(name):
            return gained.cells.unpadded().gather(gained.rows)
        texts = (
            arrays.repeat(None, part, pl.String) if isinstance(part, int) else part.unpadded()
            for part in with_gaps_joined(self.tables, source.parts)
        )
        return arrays.take(arrays.join(texts), source.pick)

    def maximum(self, name: str) -> Fraction | None:
        """The maximum in the rules, or else that in the sheets' rows of maxima, if they agree."""
        if declared := super().maximum(name):
            return declared
        maxima = {cells.maximum for cells in self.sources[name].parts if cells} - {None}
        return maxima.pop() if len(maxima) == 1 else None

    def _range_in_table(self, position: int, first: str, last: str) -> frozenset[str] | None:
        """The columns from `first` to `last` in one table's order; None if it lacks either end."""
        table = self.tables[position]
        names = {source.parts[position]: name for name, source in self.sources.items()}
        sequence = [names[cells] for cells in table.columns if cells in names]
        if first not in sequence or last not in sequence:
            return None
        inside = frozenset(between(sequence, first, last))
        headers = [fold(cells.header) for cells in table.columns if names.get(cells) in inside]
        if len(set(headers)) < len(headers):
            text = msg(
                "the range {first}:{last} has two columns of one name. Rename one.",
                first=first,
                last=last,
            )
            raise FormulaError(text)
        return inside

    def columns_between(self, first: str, last: str) -> list[str]:
        """A range in the files' order must mean the same whichever file comes first."""
        ends = [self.gained[name].matched for name in (first, last) if name in self.gained]
        if len(ends) == 2 and ends[0] is ends[1]:
            return super().columns_between(first, last)
        positions = range(len(self.tables))
        meanings = {self._range_in_table(position, first, last) for position in positions} - {None}
        together = super().columns_between(first, last)
        is_series = len({re.sub(r"\d+", "", fold(name)) for name in together}) == 1
        is_evident = not meanings and (is_series or len(together) == 2)
        if meanings != {frozenset(together)} and not is_evident:
            text = msg(
                "the files do not agree on which columns stand in {first}:{last}. List them "
                "one by one.",
                first=first,
                last=last,
            )
            raise FormulaError(text)
        return together
