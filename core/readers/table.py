"""One file's rows, as typed."""

from dataclasses import dataclass
from pathlib import PurePath

import polars as pl

from core.base.problems import Problem
from core.values.cells import Cells

FILL_IN = 0
"""The line of a row that was made to hold a cell of someone whom the file lacks."""


@dataclass(frozen=True)
class ReadOptions:
    """How to read a file. What is None is worked out from the file."""

    sheet: str | None = None
    encoding: str | None = None
    separator: str | None = None
    header_line: int | None = None
    keep_summaries: bool = False


@dataclass(frozen=True)
class Provenance:
    """Where a table came from, so that it can be read again."""

    path: str = ""
    stamp: tuple[int, int] | None = None
    options: ReadOptions = ReadOptions()
    renamed: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True, eq=False)
class Table:
    """The candidates' rows of one file or sheet."""

    name: str
    columns: tuple[Cells, ...]
    ids: pl.Series
    """Each row's identity in its project. Edits and decisions refer to it."""
    lines: pl.Series
    """The line or sheet row that the user sees; null for a row typed into the window."""
    separator: str = ""
    header_line: int | None = None
    origin: Provenance = Provenance()
    notes: tuple[Problem, ...] = ()
    """Warnings from reading the file."""

    def __len__(self) -> int:
        return len(self.ids)

    @property
    def stem(self) -> str:
        return PurePath(self.name).stem

    @property
    def headers(self) -> list[str]:
        return [column.header for column in self.columns]
