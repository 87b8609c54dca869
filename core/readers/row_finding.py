"""Recognises the rows that the user skipped or kept, after their file has changed.

A row's fingerprint is made from its words, so that its marks may change. Namesakes share it, so
it is followed by what tells them apart: their place among themselves, their ids and their marks.
"""

import hashlib
from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

import polars as pl

from core.base import arrays
from core.readers.shape.header import wording
from core.readers.shape.signs import Signs
from core.readers.table import Lines, fingerprint


@dataclass(frozen=True)
class _Traits:
    """What tells a row from its namesakes."""

    place: int = 0
    namesakes: int = 0
    """With the row itself; 0 if that is not known."""
    ids: str = ""
    marks: str = ""
    """These are digests, or '' where a namesake has the same."""


def _split(text: str) -> tuple[str, _Traits]:
    """A stored text's fingerprint and traits."""
    match text.split("\t"):
        case [word, digest, place, namesakes, ids, marks] if (place + namesakes).isdecimal():
            return f"{word}\t{digest}", _Traits(int(place or 0), int(namesakes or 0), ids, marks)
        case _:
            return text, _Traits()


def _digest(cells: Sequence[str]) -> str:
    if not any(cells):
        return ""
    return hashlib.sha256("\t".join(cells).encode(errors="replace")).hexdigest()[:8]


def _telling_digests(rows: Iterable[list[str]], columns: list[int]) -> list[str]:
    """A digest of each row's cells in these columns; '' where another row has the same."""
    digests = []
    for cells in rows:
        digests.append(_digest([cells[column] for column in columns]))
    counts = Counter(digests)
    return [digest if counts[digest] == 1 else "" for digest in digests]


class RowFinder:
    """Makes the texts that recognise a table's rows, and finds the rows by them."""

    def __init__(self, signs: Signs, lines: pl.Series) -> None:
        self._signs = signs
        self._lines = lines

    def _cells(self, rows: Collection[int]) -> dict[int, list[str]]:
        indices = pl.Series(sorted(rows), dtype=pl.UInt32)
        columns = [
            column.cells.values.gather(indices).cast(pl.String).fill_null("")
            for column in self._signs.columns
        ]
        return {row: cells for row, *cells in zip(indices, *columns, strict=True)}

    def _namesakes(self, fingerprints: Collection[str]) -> dict[str, dict[int, _Traits]]:
        """The rows that have each fingerprint, in order."""
        words = list({text.partition("\t")[0] for text in fingerprints})
        holders: set[int] = set()
        for column in self._signs.columns:
            holders.update(arrays.rows_with(column.cells.text(), words))
        groups: dict[str, dict[int, list[str]]] = {text: {} for text in fingerprints}
        for row, cells in self._cells(holders).items():
            text = fingerprint(wording(cells))
            if text in groups:
                groups[text][row] = cells
        columns = self._signs.columns
        id_places = [columns.index(column) for column in self._signs.ids if not column.counts_rows]
        mark_places = [columns.index(column) for column in self._signs.marks]
        return {text: _traits(rows, id_places, mark_places) for text, rows in groups.items()}

    def texts(self, rows: Collection[int]) -> dict[int, str]:
        """For each row, the text to store so that `find` can recognise it."""
        if not rows:
            return {}
        by_row = {row: fingerprint(wording(cells)) for row, cells in self._cells(rows).items()}
        groups = self._namesakes(set(by_row.values()))
        texts = {}
        for row, text in by_row.items():
            traits = groups[text].get(row, _Traits())
            parts = [text, traits.place, traits.namesakes, traits.ids, traits.marks]
            texts[row] = "\t".join(map(str, parts))
        return texts

    def find(self, stored: Sequence[Lines]) -> dict[Lines, int]:
        """Each one's row, if it is still there. No row is given to two."""
        if not stored:
            return {}
        wanted: dict[str, dict[Lines, _Traits]] = {}
        for lines in stored:
            text, traits = _split(lines.text)
            wanted.setdefault(text, {})[lines] = traits
        rows: dict[Lines, int] = {}
        for text, namesakes in self._namesakes(wanted).items():
            paired = _pair_by_traits(wanted[text], namesakes)
            rows |= paired
            rows |= self._pair_by_place(wanted[text], list(namesakes), paired)
        return rows

    def _pair_by_place(
        self, wanted: dict[Lines, _Traits], namesakes: list[int], paired: dict[Lines, int]
    ) -> dict[Lines, int]:
        """Pairs the rest by their order among their namesakes, or else by the nearest line.

        If a namesake has gone it may be the very row, so then nothing is paired.
        """
        free = sorted(set(namesakes) - set(paired.values()))
        rows = {}
        for lines, traits in wanted.items():
            if lines in paired or not free or traits.namesakes > len(namesakes):
                continue
            line = lines.first
            if traits.namesakes == len(namesakes) and traits.place < len(namesakes):
                line = self._lines[namesakes[traits.place]]
            rows[lines] = free.pop(self._nearest(free, line))
        return rows

    def _nearest(self, rows: list[int], line: int) -> int:
        """The index, in these sorted rows, of the one nearest to the line."""
        after = bisect_left(rows, line, key=lambda row: self._lines[row])
        sides = [index for index in (after - 1, after) if 0 <= index < len(rows)]
        return min(sides, key=lambda index: abs(self._lines[rows[index]] - line))


def _traits(
    rows: dict[int, list[str]], id_places: list[int], mark_places: list[int]
) -> dict[int, _Traits]:
    ids = _telling_digests(rows.values(), id_places)
    marks = _telling_digests(rows.values(), mark_places)
    traits = {}
    for place, row in enumerate(rows):
        traits[row] = _Traits(place, len(rows), ids[place], marks[place])
    return traits


def _pair_by_traits(wanted: dict[Lines, _Traits], rows: dict[int, _Traits]) -> dict[Lines, int]:
    """Pairs stored rows with the namesakes that have the same ids, or else the same marks."""
    by_ids = {traits.ids: row for row, traits in rows.items() if traits.ids}
    by_marks = {traits.marks: row for row, traits in rows.items() if traits.marks}
    paired = {lines: by_ids[traits.ids] for lines, traits in wanted.items() if traits.ids in by_ids}
    taken = set(paired.values())
    for lines, traits in wanted.items():
        row = by_marks.get(traits.marks)
        if lines in paired or row is None or row in taken:
            continue
        if not (traits.ids and rows[row].ids):  # another id is another person
            paired[lines] = row
            taken.add(row)
    return paired
