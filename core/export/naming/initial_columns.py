"""A standing's columns of names, as a publication with initials shows them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial

import polars as pl

from core.base import arrays
from core.base.messages import msg
from core.base.progress import checkpoint
from core.base.purposes import Purpose
from core.base.roles import ColumnKey, Role
from core.export.choosing.care import id_column
from core.export.naming import initials
from core.export.naming.name_order import (
    family_column,
    is_family_first,
    own_name_columns,
    split_off_middle,
)
from core.export.publication import PublishedColumn
from core.export.sheet_cells import for_sheets
from core.frames.frame import Frame
from core.project.publish_options import FamilyName
from core.standings.standing import Standing
from core.tables.listing import ListedColumn
from core.values.text import joined_texts

_BATCH = 5_000
"""Names shortened between checkpoints. More would make Cancel wait longer."""


def _each(shorten: Callable[..., str], *texts: pl.Series) -> pl.Series:
    """Calls `shorten` once for each distinct row of the texts. A row of blanks stays blank."""
    rows = arrays.side_by_side([text.fill_null("") for text in texts])
    distinct = rows.unique()
    shortened: list[str | None] = []
    for batch in distinct.iter_slices(_BATCH):
        checkpoint()
        shortened += [shorten(*cells) if any(cells) else None for cells in batch.iter_rows()]
    known = distinct.with_columns(pl.Series("short", shortened, dtype=pl.String))
    return rows.join(known, rows.columns, "left", maintain_order="left")["short"]


def _with_text(column: ListedColumn, text: Callable[[pl.Series], pl.Series]) -> PublishedColumn:
    return for_sheets(replace(column, text=text, is_number=False))


class Initials:
    """Shortens the names of one frame."""

    def __init__(self, frame: Frame, family_name: FamilyName) -> None:
        self._frame = frame
        self._family_name = family_name
        self._own = own_name_columns(frame)
        self._family = family_column(self._own)

    @cached_property
    def _is_family_first(self) -> bool:
        return is_family_first(self._frame, self._family_name)

    def _joined(self, names: Sequence[str], rows: pl.Series) -> pl.Series:
        return joined_texts([self._frame.text(name, rows) for name in names])

    def _whole(self, names: Sequence[str], rows: pl.Series) -> pl.Series:
        """The name that these published columns make."""
        if self._family and self._family in names and len(names) > 1:
            given, middle = split_off_middle([name for name in names if name != self._family])
            family = self._frame.text(self._family, rows)
            return _each(initials.shortened_parts, family, self._joined(given + middle, rows))
        if len(names) < len(self._own):
            return _each(initials.initials_alone, self._joined(names, rows))
        shorten = partial(initials.shortened, is_family_first=self._is_family_first)
        whole, middle = split_off_middle(names)
        middle_texts = [self._frame.text(name, rows) for name in middle[:1]]
        return _each(shorten, self._joined(whole, rows), *middle_texts)

    def _others(self, column: ListedColumn, rows: pl.Series) -> pl.Series:
        return _each(initials.initials_alone, column.text(rows))

    def _is_own(self, column: ListedColumn) -> bool:
        return column.role is Role.CELL and column.name in self._own

    def shortened(self, columns: Sequence[ListedColumn]) -> dict[ColumnKey, PublishedColumn]:
        """What is shown in place of these published columns of names, by their keys.

        The parts of the entrant's own name become one column. Any other keeps only initials, as it
        may repeat that name in another order.
        """
        own = [column for column in columns if self._is_own(column)]
        shown = {}
        for column in columns:
            if column not in own:
                shown[column.key] = _with_text(column, partial(self._others, column))
            elif column is own[0]:
                whole = column if len(own) == 1 else replace(column, title=msg("Name"))
                names = [part.name for part in own]
                shown[column.key] = _with_text(whole, partial(self._whole, names))
        return shown


class ToldApart:
    """Adds to a name that others have too the published details that differ among them.

    Two who are both "Chen D." become "Chen D. (7A)" and "Chen D. (7B)". That is for where a name
    stands alone. In a row, the details have their own columns.
    """

    def __init__(
        self,
        name: PublishedColumn,
        details: Sequence[PublishedColumn],
        count: int,
        known: Sequence[pl.Series] = (),
    ) -> None:
        self._name = name
        self._details = details
        self._count = count
        self._known = known

    def beside(self, known: Sequence[pl.Series]) -> "ToldApart":
        """For where the reader sees these too, by the entrants' indices. None is said twice."""
        return ToldApart(self._name, self._details, self._count, known)

    @cached_property
    def _texts_and_keys(self) -> tuple[pl.Series, list[ColumnKey]]:
        everyone = arrays.indices(self._count)
        texts = self._name.text(everyone)
        keys = []
        for column in self._details:
            table = pl.DataFrame({"name": texts, "detail": column.text(everyone)})
            alike = ["name", *map(pl.lit, self._known)]
            differs = pl.col("detail").n_unique().over(alike) > 1
            with_detail = pl.format("{} ({})", "name", "detail")
            told = pl.when(differs).then(with_detail).fill_null(pl.col("name"))
            texts = table.select(told).to_series()
            if not texts.equals(table["name"]):
                keys.append(column.key)
        return texts, keys

    def text(self, rows: pl.Series) -> pl.Series:
        if not self._details:
            return self._name.text(rows)
        texts, _ = self._texts_and_keys
        return texts.gather(rows)

    def needed_columns(self) -> list[ColumnKey]:
        """Those of the details that tell somebody apart."""
        if not self._details:
            return []
        _, keys = self._texts_and_keys
        return keys


def telling_columns(standing: Standing) -> list[str]:
    """Those that tell namesakes apart, best first: the id, and then the groups."""
    frame = standing.frame
    ranked_apart = [name for role, name in standing.groups.keys if role is Role.CELL]
    names = [id_column(frame), *frame.columns_for(Purpose.GROUP), *ranked_apart]
    return list(dict.fromkeys(filter(None, names)))


def telling_details(
    name: PublishedColumn, published: Sequence[PublishedColumn], standing: Standing
) -> list[PublishedColumn]:
    """Those of the `telling_columns` that are published beside the name."""
    cells = {column.name: column for column in published if column.role is Role.CELL}
    telling = telling_columns(standing)
    return [cells[column] for column in telling if column in cells and column != name.name]
