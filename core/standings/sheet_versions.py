"""A test's versions that a column tells apart, each with its own row of correct answers."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

import polars as pl

from core.base import arrays
from core.base.messages import Message, excerpt, msg
from core.base.names import fold
from core.base.problems import Problem, ProblemLog
from core.frames.derived import DerivedFrame
from core.frames.frame import Frame
from core.frames.roster import Roster
from core.readers.purposes.questions import may_say_version, says_version
from core.standings.answer_cells import key_in_row
from core.values.answers import plain_answer
from core.values.cells import Cells

_LETTERED = ("form", "paper")
"""Under these headers, A and B are versions, while 7A and 7B are classes."""


@dataclass(frozen=True)
class KeyRow:
    """One of a sheet's rows of correct answers."""

    table: int
    number: int
    """Its position among its table's rows of keys."""
    entries: tuple[str | None, ...]
    """None where its table lacks the question."""

    @property
    def plain_entries(self) -> tuple[str, ...]:
        return tuple(plain_answer(entry or "") for entry in self.entries)


def versions_sat(frame: Frame, column: str) -> pl.Series:
    """Each entrant's version as `plain_answer` spells it, or null."""
    if isinstance(frame, DerivedFrame):
        return versions_sat(frame.source, column).gather(frame.first)
    cells = frame.text(column)
    plain = {text: plain_answer(text) for text in cells.unique().drop_nulls()}
    return cells.replace(plain)


class SheetVersions:
    """What a roster's rows of keys, and its column of versions, say of some questions."""

    def __init__(self, roster: Roster, questions: Sequence[str], decimal_mark: str | None) -> None:
        self.roster = roster
        self._questions = questions
        self._decimal_mark = decimal_mark

    def _versions_on_keys(self, name: str) -> set[str]:
        parts = filter(None, self.roster.sources[name].parts)
        return {plain_answer(answer) for cells in parts for answer in cells.answers if answer}

    def _holds_versions(self, name: str) -> bool:
        """A column that was renamed is known by its first header."""
        headers = [name, *(cells.id for cells in self.roster.sources[name].parts if cells)]
        if any(map(says_version, headers)):
            return True
        if any(fold(header) in _LETTERED for header in headers):
            cells = self.roster.text(name).drop_nulls()
            if cells.str.contains(r"^\p{L}$").all():
                return True
        return any(map(may_say_version, headers)) and len(self._versions_on_keys(name)) > 1

    @cached_property
    def column(self) -> str:
        """The column of versions, or ''. Of two, one that the keys fill comes first."""
        others = (name for name in self.roster.sources if name not in self._questions)
        names = list(filter(self._holds_versions, others))
        return next(filter(self._versions_on_keys, names), names[0] if names else "")

    def _parts(self, names: Sequence[str], table: int) -> list[Cells | None]:
        sources = map(self.roster.sources.get, names)
        return [source.parts[table] if source else None for source in sources]

    @cached_property
    def rows(self) -> list[KeyRow]:
        """Those that answer any of the questions."""
        rows = []
        for table in range(len(self.roster.tables)):
            parts = self._parts(self._questions, table)
            count = max((len(cells.answers) for cells in parts if cells), default=0)
            for number in range(count):
                entries = tuple(
                    key_in_row(cells, number, self._decimal_mark) if cells else None
                    for cells in parts
                )
                if any(entries):
                    rows.append(KeyRow(table, number, entries))
        return rows

    def _written_version(self, row: KeyRow) -> str:
        [cells] = self._parts([self.column], row.table)
        return cells.answer_in(row.number) if cells else ""

    def version_of(self, row: KeyRow) -> str:
        """As `plain_answer` spells it; '' if the row does not say."""
        return plain_answer(self._written_version(row))

    def row_of(self, table: int) -> tuple[str | None, ...]:
        """A table's one key. It is empty if the table has none, or several that differ."""
        rows = [row for row in self.rows if row.table == table]
        if rows and table not in self.tables_at_odds:
            return rows[0].entries
        return tuple("" if cells else None for cells in self._parts(self._questions, table))

    @cached_property
    def are_told_by_column(self) -> bool:
        """Whether there are different keys, and each says which version it is for."""
        if len({row.plain_entries for row in self.rows}) < 2:
            return False
        versions = set(map(self.version_of, self.rows))
        return len(versions) > 1 and "" not in versions

    @cached_property
    def tables_at_odds(self) -> list[int]:
        """The tables with keys that differ, and no version to tell them apart."""
        keys: dict[tuple[int, str], set[tuple[str, ...]]] = {}
        for row in self.rows:
            version = self.version_of(row) if self.are_told_by_column else ""
            keys.setdefault((row.table, version), set()).add(row.plain_entries)
        return [table for (table, _), different in keys.items() if len(different) > 1]

    def title(self, row: KeyRow) -> str:
        """It has the column's first header, so that a change to it outlives a renaming."""
        [cells] = self._parts([self.column], row.table)
        assert cells
        return f"{cells.id} {self._written_version(row)}"

    def by_version(self) -> list[tuple[KeyRow, list[int]]]:
        """Each key once. It comes with its tables only if another has the same version."""
        alike: dict[tuple[str, tuple[str, ...]], list[KeyRow]] = {}
        for row in self.rows:
            alike.setdefault((self.version_of(row), row.plain_entries), []).append(row)
        versions = [version for version, _ in alike]
        return [
            (rows[0], [row.table for row in rows] if versions.count(version) > 1 else [])
            for (version, _), rows in alike.items()
        ]

    def on_keys(self, tables: Collection[int]) -> set[str]:
        """The versions that have a key in these tables, or in any if none is named."""
        rows = (row for row in self.rows if not tables or row.table in tables)
        return set(map(self.version_of, rows)) - {""}

    @cached_property
    def needs_a_key(self) -> pl.Series:
        """False for those who answered nothing, or who are withdrawn."""
        has_answered = arrays.flags(False, len(self.roster))
        for name in self._questions:
            if name in self.roster.columns:
                has_answered = has_answered | self.roster.columns[name].is_not_null()
        return has_answered & self.roster.present

    def _why_unmarked(self, index: int) -> Message:
        if version := self.roster.cell(index, self.column):
            return msg(
                "there is no key for the version “{version}”. Correct this cell, or add that "
                "version's KEY row to the sheet.",
                version=excerpt(version),
            )
        return msg("the version is missing, so no key can mark these answers. Fill it in.")

    def refuse_unmarked(self, has_no_key: pl.Series) -> None:
        """Raise a fault for each of these candidates who needs one."""

        def problem(index: int) -> Problem:
            return self.roster.problem(index, self.column, self._why_unmarked(index))

        log = ProblemLog()
        log.fault_each(arrays.true_rows(has_no_key & self.needs_a_key), problem)
        log.raise_faults()
