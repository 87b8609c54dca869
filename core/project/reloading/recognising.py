"""Recognises the rows of a changed file, where their cells leave no doubt.

A row is recognised by cells that only it has, both before and after: by its key, else by an id,
else by its name with as few other cells as tell it apart. Position is never used.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import polars as pl

from core.base import arrays
from core.base.progress import checkpoint
from core.frames.partners import are_alike
from core.project.identity import Identity, as_in_file, only_counts_rows
from core.readers.table import Table
from core.values.text import folded


@dataclass(frozen=True, eq=False)
class Version:
    """Some rows' cells at one time, by the ids of their columns."""

    ids: pl.Series
    texts: Mapping[str, pl.Series]

    def form(self, column_ids: Sequence[str], *, is_exact: bool = False) -> pl.Series:
        """These cells of each row as one text, or null if they are all empty."""
        if not column_ids:
            return arrays.repeat(None, len(self.ids), pl.String)
        cells = arrays.side_by_side(self.texts[column_id] for column_id in column_ids)
        joined = pl.concat_str(pl.all().fill_null(""), separator="\0")
        text = cells.select(pl.when(pl.any_horizontal(pl.all().is_not_null())).then(joined))
        return text.to_series() if is_exact else folded(text.to_series())

    def without(self, ids: pl.Series) -> "Version":
        is_left = ~self.ids.is_in(ids.implode())
        texts = {column_id: text.filter(is_left) for column_id, text in self.texts.items()}
        return Version(self.ids.filter(is_left), texts)


def as_it_is(table: Table, ids: pl.Series) -> Version:
    return Version(ids, {cells.id: cells.text() for cells in table.columns})


def as_it_was_read(table: Table) -> Version:
    """Without the user's work. Of the removed rows, only their traces are left."""
    is_from_file = table.lines.fill_null(0) > 0
    removed = table.differences.removed_rows
    texts = {}
    for cells in table.columns:
        traces = pl.Series(
            [kept.get(cells.id) or None for kept in removed.values()], dtype=pl.String
        )
        texts[cells.id] = arrays.join([as_in_file(table, cells.id).filter(is_from_file), traces])
    removed_ids = pl.Series(list(removed), dtype=pl.UInt32)
    return Version(arrays.join([table.ids.filter(is_from_file), removed_ids]), texts)


def _pairs(old: Version, new: Version, columns: Sequence[str], is_exact: bool) -> pl.DataFrame:
    """The ids and places of the rows that have the same cells here, and are alone in that."""
    sides = []
    for side, version in (("old", old), ("new", new)):
        rows = pl.DataFrame({"form": version.form(columns, is_exact=is_exact), side: version.ids})
        is_alone = pl.col("form").is_unique() & pl.col("form").is_not_null()
        sides.append(rows.with_row_index(f"{side} place").filter(is_alone))
    return sides[0].join(sides[1], "form")


def _tells_most_apart(version: Version, columns: Sequence[str]) -> bool:
    form = version.form(columns, is_exact=True)
    return 2 * int((form.is_unique() & form.is_not_null()).sum()) > len(form)


class Recogniser:
    """Finds the old id of each row of one table. A new row's id is its place until then."""

    def __init__(self, old: Table, new: Table, identity: Identity) -> None:
        self._old = old
        self._was_read = as_it_was_read(old)
        self._new = as_it_is(new, arrays.indices(len(new)))
        from_file = {cells.id for cells in new.columns if cells.file_header}
        self._shared = [
            cells.id for cells in old.columns if cells.file_header and cells.id in from_file
        ]
        self._identity = identity.within(self._shared)
        self.names = self._identity.names
        self.old_ids = arrays.repeat(None, len(new), pl.UInt32)
        """For each new row; null while it is not recognised."""

    def _renamed(self, old: Version, new: Version, pairs: pl.DataFrame) -> pl.DataFrame:
        """Those of the pairs whose names differ, with what they were and are."""
        named = pairs.with_columns(
            was=old.form(self.names, is_exact=True).gather(pairs["old place"]),
            now=new.form(self.names, is_exact=True).gather(pairs["new place"]),
        ).filter(pl.col("was") != pl.col("now"))
        named = named.with_columns(was=folded(named["was"]), now=folded(named["now"]))
        return named.filter(pl.col("was") != pl.col("now"))

    def _has_moved(self, renamed: pl.DataFrame) -> pl.Series:
        """Whether the old name is now on another row, or the new one was on another."""
        if not len(renamed):
            return arrays.flags(False, 0)
        before = self._was_read.form(self.names).implode()
        after = self._new.form(self.names).implode()
        return renamed["was"].is_in(after) | renamed["now"].is_in(before)

    def _is_only_position(self, column_id: str) -> bool:
        """Whether an id column counts the rows, or has been numbered anew."""
        old = self._was_read
        new = self._new
        if only_counts_rows(old.texts[column_id]) or only_counts_rows(new.texts[column_id]):
            return True
        if not self.names:
            return False
        pairs = _pairs(old, new, [column_id], is_exact=True)
        return self._has_moved(self._renamed(old, new, pairs)).any()

    @cached_property
    def ids(self) -> list[str]:
        """The columns of ids that can be trusted, the key first."""
        trusted = [
            column_id for column_id in self._identity.ids if not self._is_only_position(column_id)
        ]
        return [*self._identity.key, *trusted]

    def _take(self, pairs: pl.DataFrame) -> None:
        is_open = self.old_ids.gather(pairs["new"]).is_null()
        is_free = ~pairs["old"].is_in(self.old_ids.drop_nulls().implode())
        pairs = pairs.filter(is_open & is_free).sort("new")
        self.old_ids = self.old_ids.clone().scatter(pairs["new"], pairs["old"])

    def _by_id(self, old: Version, new: Version, column_id: str, is_exact: bool) -> None:
        """An id under another name is in doubt, unless that is a mended spelling."""
        pairs = _pairs(old, new, [column_id], is_exact)
        renamed = self._renamed(old, new, pairs)
        is_mended = are_alike(renamed["was"], renamed["now"]) & ~self._has_moved(renamed)
        in_doubt = renamed.filter(~is_mended)["new"]
        self._take(pairs.filter(~pl.col("new").is_in(in_doubt.implode())))

    @cached_property
    def numbers(self) -> list[str]:
        """The ids or, in a file with no names, even those that may only count the rows."""
        return self.ids if self.names else [*self._identity.key, *self._identity.ids]

    @cached_property
    def _filled(self) -> list[str]:
        """The columns that both versions have, and that were not empty."""
        return [column_id for column_id in self._shared if self._was_read.texts[column_id].count()]

    @cached_property
    def _personal(self) -> list[str]:
        """The ids, the name and the birthday. Rows that differ in these never pair."""
        birthdays = [
            column_id for column_id in self._identity.birthdays if column_id in self._filled
        ]
        return [*self.numbers, *self.names, *birthdays]

    @cached_property
    def _ways(self) -> list[list[str]]:
        """Sets of columns to recognise rows by, the smallest first. Each has the personal ones."""
        identity = self._identity
        personal = self._personal
        others = [
            column_id for column_id in self._filled if column_id not in (*personal, *identity.ids)
        ]
        groups = [column_id for column_id in others if column_id in identity.groups]
        all_but_marks = [column_id for column_id in others if column_id not in identity.marks]
        ways = []
        if self.names:
            if _tells_most_apart(self._was_read, personal):
                ways.append(personal)
            ways += [[*personal, *more] for more in (groups, all_but_marks) if more]
        elif not self.numbers and _tells_most_apart(self._was_read, [*personal, *all_but_marks]):
            ways.append([*personal, *all_but_marks])
        return [*ways, [*personal, *others]]

    def _by_traces(self, old: Version, new: Version) -> None:
        """A removed row must agree in all that was kept of it."""
        untrusted = set(self._identity.ids) - set(self.numbers)
        by_columns = defaultdict(list)
        for row_id, trace in self._old.differences.removed_rows.items():
            columns = (
                column_id
                for column_id in trace
                if column_id in self._shared and column_id not in untrusted
            )
            by_columns[tuple(columns)].append(row_id)
        for way, row_ids in by_columns.items():
            self._take(_pairs(old, new, way, is_exact=False).filter(pl.col("old").is_in(row_ids)))

    def _by_cells(self, old: Version, new: Version, way: Sequence[str], is_exact: bool) -> None:
        checkpoint()
        is_removed = pl.col("old").is_in(list(self._old.differences.removed_rows))
        self._take(_pairs(old, new, way, is_exact).filter(~is_removed))

    def _is_unchanged(self) -> bool:
        old = self._was_read
        new = self._new
        if self._old.differences.removed_rows or len(old.ids) != len(new.ids) or not self._shared:
            return False
        return all(old.texts[column_id].equals(new.texts[column_id]) for column_id in self._shared)

    def _first_pass(self) -> None:
        """Nearly everyone is found here, by an id or a name that is their own and unchanged."""
        if self.ids:
            self._by_id(self._was_read, self._new, self.ids[0], is_exact=True)
        else:
            self._by_cells(self._was_read, self._new, self._ways[0], is_exact=True)

    def run(self) -> None:
        """First by what the file said, and then by what the user made of it."""
        if self._is_unchanged():
            self.old_ids = self._was_read.ids
            return
        self._first_pass()
        # The rest are compared with all of one another, so that nobody is found by elimination.
        settled = self.old_ids.drop_nulls()
        new = self._new.without(self.old_ids.is_not_null().arg_true().cast(pl.UInt32))
        for version in (self._was_read, as_it_is(self._old, self._old.ids)):
            old = version.without(settled)
            if not (len(old.ids) and len(new.ids)):
                continue
            for column_id in self.ids:
                self._by_id(old, new, column_id, is_exact=True)
                self._by_id(old, new, column_id, is_exact=False)
            for way in self._ways:
                self._by_cells(old, new, way, is_exact=False)
            self._by_traces(old, new)
