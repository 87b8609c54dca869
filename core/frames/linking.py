"""Works out which rows of the tables make each candidate. A *source row* counts through all."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

import polars as pl

from core.base import arrays
from core.base.cache import Cache
from core.base.frozen import Frozen
from core.base.messages import Message
from core.base.names import fold
from core.frames.spellings import Same, respelt
from core.readers.table import FILL_IN, Table
from core.rules.model import Rules
from core.values.cells import Cells

if TYPE_CHECKING:
    from core.frames.repeats import Repeated

PartsByName = Mapping[str, Sequence[Cells | None]]
"""From a folded name in the rules to that column in each table."""


class Link(Frozen):
    """How source rows become fewer candidates: by sharing a key, or by being repeats."""

    first: pl.Series
    """Each candidate's first source row."""
    owner: pl.Series
    """Each source row's candidate."""
    kept: pl.Series | None
    """For each source row, the one that `repeats` keeps for it. None if nothing is repeated."""
    unreadable: Mapping[int, Message]
    """The faults of the source rows that `repeats` cannot put in order."""

    @cached_property
    def rows(self) -> pl.Series:
        """All the source rows."""
        return arrays.indices(len(self.owner))


def key_text(table: Table, cells: Cells, same: Same) -> pl.Series:
    """Keys as they are compared: however their letters are encoded, and as they were matched."""
    text = respelt(cells.text(), same)
    if same or not cells.values.dtype.is_integer():
        text = text.str.normalize("NFC")
    if not table.partners:
        return text
    written = respelt(pl.Series(list(table.partners)), same).str.normalize("NFC")
    meant = respelt(pl.Series(list(table.partners.values())), same).str.normalize("NFC")
    pairs = zip(written, meant, strict=True)
    return text.replace({key: partner for key, partner in pairs if key != partner})


def _repeated(
    table: Table, position: int, parts: PartsByName, rules: Rules, same: Same
) -> "Repeated | None":
    if not rules.repeats:
        return None
    from core.frames.repeats import find_repeated, joined_forms

    def column(name: str | None) -> Cells | None:
        return parts[fold(name)][position] if name and fold(name) in parts else None

    key = column(rules.key)
    deciding = column(rules.repeats.column)
    if rules.repeats.column and not deciding:
        return None
    forms = [key_text(table, key, same)] if key else []
    unique = [respelt(cells.values, same) for cells in map(column, rules.unique) if cells]
    if unique and len(unique) == len(rules.unique):
        forms.append(joined_forms(unique))
    return find_repeated(table, forms, deciding, rules)


def _kept_rows(
    tables: Sequence[Table], parts: PartsByName, rules: Rules, same: Same
) -> tuple[pl.Series | None, dict[int, Message]]:
    """The `kept` and `unreadable` of a `Link`."""
    repeats = [
        _repeated(table, position, parts, rules, same) for position, table in enumerate(tables)
    ]
    if not any(repeats):
        return None, {}
    kept = []
    offset = 0
    unreadable: dict[int, Message] = {}
    for table, repeated in zip(tables, repeats, strict=True):
        if repeated:
            kept.append(repeated.kept + offset)
            unreadable |= {offset + row: why for row, why in repeated.unreadable.items()}
        else:
            kept.append(arrays.indices(len(table)) + offset)
        offset += len(table)
    return arrays.join(kept), unreadable


def _earliest(turn: pl.Series, shared: pl.Series) -> pl.Series:
    """For each row, the least turn of those that share its value. A null is shared with none."""
    least = pl.min("turn").over("shared")
    earliest = pl.when(pl.col("shared").is_null()).then("turn").otherwise(least)
    return pl.DataFrame({"shared": shared, "turn": turn}).select(earliest).to_series()


def kept_keys(
    tables: Sequence[Table], keys: Sequence[Cells | None], same: Same, kept: pl.Series | None
) -> list[pl.Series]:
    """Each table's keys, with a null for each repeat that is left out."""
    texts = []
    offset = 0
    for table, cells in zip(tables, keys, strict=True):
        text = key_text(table, cells, same) if cells else arrays.repeat(None, len(table), pl.String)
        if kept is not None:
            is_kept = kept.slice(offset, len(table)) == arrays.indices(len(table)) + offset
            text = arrays.null_unless(text, is_kept)
        texts.append(text)
        offset += len(table)
    return texts


def _without_repeats(keys: pl.Series) -> pl.Series:
    """A key repeated within a file is a fault; until it is mended the rows stay apart."""
    return arrays.null_unless(keys, keys.is_first_distinct())


def _keys_to_link(
    tables: Sequence[Table], keys: Sequence[Cells | None], same: Same, cache: Cache
) -> Iterator[pl.Series]:
    """Each table's, where `repeats` leaves no row out."""

    def of_table(table: Table, cells: Cells | None) -> pl.Series:
        assert cells
        return _without_repeats(key_text(table, cells, same))

    linking = ("keys to link", *same.items())
    for table, cells in zip(tables, keys, strict=True):
        yield cache.get(linking, [table.partners, cells], partial(of_table, table, cells))


def link_rows(
    tables: Sequence[Table], parts: PartsByName, rules: Rules, same: Same, cache: Cache
) -> Link | None:
    """Which source rows make each candidate, or None if each row is a candidate of its own.

    Each row gets a *turn*: its number, but after all others if an edit added it to fill a gap in a
    file. Rows that belong together then take the earliest of their turns, so the distinct turns
    are the candidates, in order.
    """
    keys = parts.get(fold(rules.key), ()) if rules.key else ()
    is_merged = len(keys) > 1 and all(keys)
    kept, unreadable = _kept_rows(tables, parts, rules, same)
    if kept is None and not is_merged:
        return None
    is_fill_in = arrays.join(table.lines for table in tables).eq_missing(FILL_IN)
    count = len(is_fill_in)
    turn = arrays.indices(count) + is_fill_in.cast(pl.UInt32) * count
    if kept is not None:
        turn = _earliest(turn, kept)
    if is_merged:
        if kept is None:
            key = arrays.join(_keys_to_link(tables, keys, same, cache))
        else:
            key = arrays.join(map(_without_repeats, kept_keys(tables, keys, same, kept)))
        turn = arrays.take(_earliest(turn, key), kept)
    first = turn.unique().sort() % max(count, 1)
    owner = turn.rank("dense") - 1
    return Link(first, owner, kept, unreadable)
