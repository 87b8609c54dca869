"""One file's rows, as typed, and how they were read."""

import hashlib
from collections.abc import Collection, Iterable, Mapping
from dataclasses import field, replace
from functools import cached_property
from pathlib import PurePath

import polars as pl

from core.base.doubt_kinds import DoubtKind
from core.base.frozen import Frozen, FrozenValue
from core.base.messages import excerpt
from core.base.names import column_letter, fold
from core.base.problems import Place, Problem
from core.rules.needs import Holder
from core.values.cells import Cells

FILL_IN = 0
"""The line of a row that was made to hold a cell of someone whom the file lacks."""
SHEET_COLUMN = "Sheet"


class ColumnPlace(Place):
    """A place in a table whose candidates are columns. Its line is a column, shown as a letter."""

    def __str__(self) -> str:
        where = f"{self.title}:{column_letter(self.line - 1)}" if self.line else self.title
        return "".join(f"{part}: " for part in (where, excerpt(self.column)) if part)


class Lines(FrozenValue):
    """Some lines that the user named, to say what they are."""

    first: int
    last: int
    where: str = ""
    """A sheet or a file; '' for any."""
    text: str = ""
    """Finds the first line again if the file changes: a header's words, or a row's fingerprint."""

    def applies_to(self, file: str, sheet: str | None) -> bool:
        names = ("", file, PurePath(file).name, PurePath(file).stem, sheet or "")
        return fold(self.where) in map(fold, names)


EVERY_LINE = Lines(1, 2**31 - 1)
"""To keep, in a look-up table."""


class ReadOptions(FrozenValue):
    """How to read a file. What is not given is worked out from the file."""

    sheets: tuple[str, ...] = ()
    all_sheets: bool = False
    encoding: str | None = None
    separator: str | None = None
    header: tuple[Lines, ...] = ()
    skip: tuple[Lines, ...] = ()
    keep: tuple[Lines, ...] = ()
    has_no_header: bool = False
    is_sideways: bool = False
    """The candidates are columns."""
    block: int = 0
    """Which of a sheet's blocks that stand side by side, from 1; 0 for the whole sheet."""

    def named_header(self, file: str, sheet: str | None) -> Lines | None:
        """The lines that the user last named as this sheet's header."""
        named = [lines for lines in self.header if lines.applies_to(file, sheet)]
        return named[-1] if named else None

    def laid_out(self, has_no_header: bool, is_sideways: bool) -> "ReadOptions":
        """These options in another layout. Turning a sheet drops what was said of its lines."""
        changed = replace(self, has_no_header=has_no_header, is_sideways=is_sideways, header=())
        if is_sideways == self.is_sideways:
            return changed
        return replace(changed, skip=(), keep=())


class Unsettled(FrozenValue):
    """What reading a file could not settle. It becomes a doubt when the table is ranked."""

    kind: DoubtKind
    cause: str
    """One word. It is saved in projects, so it never changes."""
    line: int
    """0 if it is about no line."""
    words: tuple[str, ...] = ()
    """The details. A row has its fingerprint, and then the ids of the columns of names. A merged
    cell has its column's id and its last line. A header has its first cells."""


class Provenance(FrozenValue):
    """Where a table came from, so that it can be read again."""

    path: str = ""
    stamp: tuple[int, int] | None = None
    options: ReadOptions = ReadOptions()
    known_sheets: tuple[str, ...] = ()
    """All that the workbook had, so that a reload can tell which are new."""


class Differences(FrozenValue):
    """The user's work on a table: how it differs from its file. Rows and columns go by their ids.

    An added row is one with no line, and an added column one with no `file_header`.
    """

    cells: Mapping[str, Mapping[int, str]] = field(default_factory=dict)
    """By column and then by row: what the file says where the user typed something else."""
    removed_rows: Mapping[int, Mapping[str, str]] = field(default_factory=dict)
    """By row and then by column: the few cells that recognise it."""
    removed_columns: Mapping[str, str] = field(default_factory=dict)
    """The file's header of each."""


def fingerprint(words: str) -> str:
    """A row's first word and a digest of them all, so that its other cells are stored only once."""
    first = words.partition("\t")[0]
    digest = hashlib.sha256(words.encode(errors="replace")).hexdigest()
    return f"{first}\t{digest[:16]}"


def unused_id(header: str, taken: Collection[str]) -> str:
    column_id = header
    number = 1
    while column_id in taken:
        number += 1
        column_id = f"{header} ({number})"
    return column_id


def as_read(columns: Iterable[Cells]) -> tuple[Cells, ...]:
    """Columns that have just come from a file, with their ids."""
    by_id: dict[str, Cells] = {}
    for cells in columns:
        column_id = unused_id(cells.header, by_id)
        by_id[column_id] = replace(cells, id=column_id, file_header=cells.header)
    return tuple(by_id.values())


class Table(Frozen):
    """The rows of one file or sheet: candidates, or a look-up table's."""

    name: str
    columns: tuple[Cells, ...]
    ids: pl.Series
    """Each row's identity in its project. Edits and decisions refer to it."""
    lines: pl.Series
    """The line or sheet row that the user sees; null for a row typed into the window.

    Where candidates are columns it is the column, with 1 for A.
    """
    separator: str = ""
    header_line: int | None = None
    origin: Provenance = Provenance()
    notes: tuple[Problem, ...] = ()
    """Warnings from reading the file."""
    sheet: str = ""
    """Named only in a workbook of several. A block is named by its heading."""
    partners: Mapping[str, str] = field(default_factory=dict)
    """From a key as this table spells it to the same candidate's key in another."""
    differences: Differences = Differences()
    unsettled: tuple[Unsettled, ...] = ()
    number: int = 0
    """For a look-up table that the rules name by a number: which of the files it was, from 1."""
    has_formulas: bool = False
    """Some column of its sheet has a formula in most candidates' rows. It is not saved."""

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def stem(self) -> str:
        return PurePath(self.name).stem

    @property
    def short_name(self) -> str:
        """What a look-up calls it."""
        return self.sheet or self.stem

    @property
    def title(self) -> str:
        return Place(PurePath(self.name).name, sheet=self.sheet).title

    @property
    def headers(self) -> list[str]:
        return [column.header for column in self.columns]

    @property
    def can_be_previewed(self) -> bool:
        """Whether it came from a file on disk, other than counted text."""
        is_a_sheet = bool(self.header_line) or self.origin.options.has_no_header
        return is_a_sheet and bool(self.origin.path)

    def place(self, line: int | None = None, column: str = "") -> Place:
        kind = ColumnPlace if self.origin.options.is_sideways else Place
        return kind(self.name, line, column, self.sheet)

    def as_holder(self, position: int) -> Holder:
        return Holder(position + 1, self.stem, self.sheet)
