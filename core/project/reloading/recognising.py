"""Recognises the rows of a changed file, where their cells leave no doubt.

A row is recognised by cells that only it has, both before and after: by its key, else by an id,
else by its name with as few other cells as tell it apart. Position is never used.
"""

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
        cells = pl.DataFrame({str(at): self.texts[one] for at, one in enumerate(column_ids)})
        joined = pl.concat_str(pl.all().fill_null(""), separator="\0")
        text = cells.select(pl.when(pl.any_horizontal(pl.all().is_not_null())).then(joined))
        return text.to_series() if is_exact else folded(text.to_series())


def as_it_is(table: Table) -> Version:
    return Version(table.ids, {cells.id: cells.text() for cells in table.columns})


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


def _pairs(old: Version, old_form: pl.Series, new_form: pl.Series) -> pl.DataFrame:
    """Where a form is unique on both sides: the old row's `id` and `place`, and the new `row`."""
    is_own = pl.col("form").is_unique() & pl.col("form").is_not_null()
    before = pl.DataFrame({"form": old_form, "id": old.ids}).with_row_index("place")
    after = pl.DataFrame({"form": new_form}).with_row_index("row")
    return before.filter(is_own).join(after.filter(is_own), "form")


def _tells_most_apart(form: pl.Series) -> bool:
    return 2 * int((form.is_unique() & form.is_not_null()).sum()) > len(form)


class Recogniser:
    """Finds the old id of each row of one table."""

    def __init__(self, old: Table, new: Table, identity: Identity) -> None:
        self._old, self._new = old, as_it_is(new)
        self._was_read = as_it_was_read(old)
        from_file = {cells.id for cells in new.columns if cells.file_header}
        self._shared = [c.id for c in old.columns if c.file_header and c.id in from_file]
        self._identity = identity.within(self._shared)
        self.names = self._identity.names
        self.old_ids = arrays.repeat(None, len(new), pl.UInt32)
        """For each new row; null while it is not recognised."""

    def _renamed(self, old: Version, pairs: pl.DataFrame) -> pl.DataFrame:
        """Those of the pairs whose names differ, and whether either name is another row's."""
        before, after = old.form(self.names), self._new.form(self.names)
        named = pairs.with_columns(
            was=before.gather(pairs["place"]), now=after.gather(pairs["row"])
        )
        is_anothers = pl.col("was").is_in(after.implode()) | pl.col("now").is_in(before.implode())
        return named.filter(pl.col("was") != pl.col("now")).with_columns(is_anothers=is_anothers)

    def _is_only_position(self, column_id: str) -> bool:
        """Whether an id column counts the rows, or has been numbered anew."""
        before, after = self._was_read, self._new
        if only_counts_rows(before.texts[column_id]) or only_counts_rows(after.texts[column_id]):
            return True
        pairs = _pairs(before, before.form([column_id]), after.form([column_id]))
        renamed = self._renamed(before, pairs)
        return bool(renamed["was"].is_in(after.form(self.names).implode()).any())

    @cached_property
    def ids(self) -> list[str]:
        """The columns of ids that can be trusted, the key first."""
        trusted = [one for one in self._identity.ids if not self._is_only_position(one)]
        return [*self._identity.key, *trusted]

    def _take(self, pairs: pl.DataFrame) -> None:
        is_open = self.old_ids.gather(pairs["row"]).is_null()
        is_free = ~pairs["id"].is_in(self.old_ids.drop_nulls().implode())
        pairs = pairs.filter(is_open & is_free)
        self.old_ids = self.old_ids.clone().scatter(pairs["row"], pairs["id"])

    def _by_id(self, old: Version, column_id: str) -> None:
        """An id under another name is in doubt, unless that is a mended spelling."""
        for is_exact in (True, False):
            if self._is_done(old):
                return
            forms = [one.form([column_id], is_exact=is_exact) for one in (old, self._new)]
            pairs = _pairs(old, *forms)
            renamed = self._renamed(old, pairs)
            is_mended = are_alike(renamed["was"], renamed["now"]) & ~renamed["is_anothers"]
            in_doubt = renamed.filter(~is_mended)["row"]
            self._take(pairs.filter(~pl.col("row").is_in(in_doubt.implode())))

    def _ways(self, old: Version) -> list[list[str]]:
        """Sets of columns to go by, each with the ids, so that two ids never make one row."""
        identity = self._identity
        filled = [one for one in self._shared if old.texts[one].count()]
        others = [one for one in filled if one not in (*identity.key, *identity.ids)]
        groups = [one for one in others if one in identity.groups]
        marks = [one for one in others if one in identity.marks]
        all_but_marks = [one for one in others if one not in marks]
        with_names = [[], groups, all_but_marks, [*groups, *marks], others]
        ways = (tuple(dict.fromkeys([*self.ids, *self.names, *more])) for more in with_names)
        return [list(way) for way in dict.fromkeys(ways) if way]

    def _by_cells(self, old: Version) -> None:
        """A set of columns that few rows differ in could match one by chance, unless it is all."""
        ways = self._ways(old)
        for way in ways:
            checkpoint()
            if self._is_done(old):
                return
            form = old.form(way)
            is_named = bool(self.names) and way != [*self.ids, *self.names]
            if way is ways[-1] or is_named or _tells_most_apart(form):
                self._take(_pairs(old, form, self._new.form(way)))

    def _is_done(self, old: Version) -> bool:
        recognised = self.old_ids.drop_nulls()
        return len(recognised) == len(self.old_ids) or old.ids.is_in(recognised.implode()).all()

    def _is_unchanged(self) -> bool:
        old, new = self._was_read, self._new
        if self._old.differences.removed_rows or len(old.ids) != len(new.ids) or not self._shared:
            return False
        return all(old.texts[one].equals(new.texts[one]) for one in self._shared)

    def run(self) -> None:
        """First by what the file said, and then by what the user made of it."""
        if self._is_unchanged():
            self.old_ids = self._was_read.ids
            return
        for old in (self._was_read, as_it_is(self._old)):
            for column_id in self.ids:
                self._by_id(old, column_id)
            self._by_cells(old)
