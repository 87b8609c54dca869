"""The rows that were not recognised, and who among the newcomers each of them likely is."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import polars as pl

from core.base import arrays
from core.base.names import fold
from core.frames.partners import likely_pairs
from core.project import table_edits
from core.project.reloading.recognising import Recogniser
from core.readers.table import Table

_MOST_NAMESAKES = 30
"""Past this many of one name, they are not compared cell by cell."""


@dataclass(frozen=True, eq=False)
class Stranger:
    """A row from before that the file seems to lack, or a row of the file that seems new."""

    table: int
    """Which of the file's tables it is in."""
    number: int
    """The id of a row from before, or the place in its table of a row of the file."""
    line: int | None
    name: str
    ids: str
    cells: Mapping[str, str]
    is_known: bool
    """It has a name or an id that can be trusted."""

    @property
    def words(self) -> tuple[str, ...]:
        """The name in any order and letter case, so that "Li, Ada" is "Ada Li"."""
        return tuple(sorted(re.findall(r"\w+", fold(self.name))))

    def may_be(self, other: "Stranger") -> bool:
        """Whether two rows can be one person, though an id may have been given to someone else.

        They can if a name is missing, the names share a word, or most other cells agree.
        """
        if not (self.name and other.name) or set(self.words) & set(other.words):
            return True
        shared_besides_id = self.shared_cells(other) - 1
        return 2 * shared_besides_id > len(self.cells) - 1

    def shared_cells(self, other: "Stranger") -> int:
        return sum(text == other.cells.get(column) for column, text in self.cells.items() if text)


@dataclass(frozen=True)
class Likely:
    """A newcomer whom a row from before probably is."""

    newcomer: Stranger
    is_only_alike: bool = False
    """The names are close, and nothing more."""


def _stranger(
    table: int, number: int, line: int | None, cells: Mapping[str, str], known: Recogniser
) -> Stranger:
    name = " ".join(filter(None, map(cells.get, known.names)))
    ids = " ".join(filter(None, map(cells.get, known.numbers)))
    is_known = bool(name or (ids and known.ids))
    return Stranger(table, number, line, name, ids, cells, is_known)


def _strangers(
    position: int, table: Table, rows: list[int], numbers: Sequence[int], known: Recogniser
) -> Iterator[Stranger]:
    columns = [table_edits.texts_at(cells, rows) for cells in table.columns]
    column_ids = [cells.id for cells in table.columns]
    for number, line, *texts in zip(numbers, table.lines[rows], *columns, strict=True):
        yield _stranger(position, number, line, dict(zip(column_ids, texts, strict=True)), known)


def missing_rows(position: int, old: Table, known: Recogniser) -> list[Stranger]:
    """The old rows that were not recognised, with removed ones and those that the user added."""
    recognised = known.old_ids.drop_nulls()
    rows = list(arrays.true_rows(~old.ids.is_in(recognised.implode())))
    missing = list(_strangers(position, old, rows, old.ids[rows].to_list(), known)) if rows else []
    removed = old.differences.removed_rows
    seen = set(recognised.filter(recognised.is_in(list(removed))))
    for row_id, trace in removed.items():
        if row_id not in seen:
            missing.append(_stranger(position, row_id, None, trace, known))
    return missing


def new_rows(position: int, new: Table, known: Recogniser) -> list[Stranger]:
    rows = list(arrays.true_rows(known.old_ids.is_null()))
    return list(_strangers(position, new, rows, rows, known)) if rows else []


def _closest_first(
    missing: Sequence[Stranger], newcomers: Sequence[Stranger]
) -> list[tuple[Stranger, Stranger]]:
    if max(len(missing), len(newcomers)) > _MOST_NAMESAKES:
        return list(zip(missing, newcomers, strict=False))
    pairs = [(old, new) for old in missing for new in newcomers]
    return sorted(pairs, key=lambda pair: -pair[0].shared_cells(pair[1]))


class _Suggester:
    """Pairs greedily: each call pairs only those whom the earlier calls left."""

    def __init__(self, missing: Sequence[Stranger], newcomers: Sequence[Stranger]) -> None:
        self._missing = missing
        self._free = dict.fromkeys(newcomers)
        self.likely: dict[Stranger, Likely] = {}

    def _waiting(self) -> list[Stranger]:
        return [old for old in self._missing if old not in self.likely]

    def _suggest(self, old: Stranger, new: Stranger, is_only_alike: bool = False) -> None:
        if old not in self.likely and new in self._free:
            self.likely[old] = Likely(new, is_only_alike)
            del self._free[new]

    def by(self, sign: Callable[[Stranger], Hashable]) -> None:
        """Pair those who share a sign. An empty one is none."""
        missing = defaultdict(list)
        newcomers = defaultdict(list)
        for old in self._waiting():
            missing[sign(old)].append(old)
        for new in self._free:
            newcomers[sign(new)].append(new)
        for shared in filter(None, missing):
            for old, new in _closest_first(missing[shared], newcomers[shared]):
                if old.may_be(new):
                    self._suggest(old, new)

    def by_likeness(self) -> None:
        missing = self._waiting()
        newcomers = list(self._free)
        names = [
            pl.Series([row.name or row.ids for row in rows], dtype=pl.String)
            for rows in (missing, newcomers)
        ]
        for new, old in likely_pairs(*names).items():
            self._suggest(missing[old], newcomers[new], is_only_alike=True)


def _name_in_table(row: Stranger) -> tuple[int, tuple[str, ...]] | None:
    return (row.table, row.words) if row.words else None


def _place_if_nameless(row: Stranger) -> tuple[int, int] | None:
    return (row.table, row.line) if row.line and not (row.name or row.ids) else None


def suggest(missing: Sequence[Stranger], newcomers: Sequence[Stranger]) -> dict[Stranger, Likely]:
    """Across all of a file's tables, as a pupil may have moved to another class's sheet."""
    if not (missing and newcomers):
        return {}
    suggester = _Suggester(missing, newcomers)
    suggester.by(_name_in_table)
    suggester.by(lambda row: row.words)
    suggester.by(lambda row: row.ids)
    suggester.by_likeness()
    suggester.by(_place_if_nameless)
    return suggester.likely
