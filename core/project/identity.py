"""The columns by which a table's rows are recognised when its file is read again."""

from collections.abc import Collection
from dataclasses import astuple, dataclass

import polars as pl

from core.base.purposes import GUARDED, Purpose
from core.frames.roster import Roster
from core.readers.table import Table


@dataclass(frozen=True)
class Identity:
    """Ids of one table's columns, by what they say of who a row is."""

    key: list[str]
    """One column, or none."""
    ids: list[str]
    names: list[str]
    groups: list[str]
    marks: list[str]

    def within(self, column_ids: Collection[str]) -> "Identity":
        """Without the columns that a table no longer has."""
        return Identity(*([one for one in ids if one in column_ids] for ids in astuple(self)))


def identity_of(roster: Roster, position: int) -> Identity:
    def column_ids(names: list[str]) -> list[str]:
        parts = (roster.sources[name].parts[position] for name in names)
        return [cells.id for cells in parts if cells]

    ids = [name for name in roster.columns_for(Purpose.ID) if name != roster.key]
    labels = [name for name in roster.label_columns if name != roster.key and name not in ids]
    names = [name for name in labels if roster.purpose(name) not in GUARDED]
    return Identity(
        key=column_ids([roster.key] if roster.key else []),
        ids=column_ids(ids),
        names=column_ids(names),
        groups=column_ids(roster.columns_for(Purpose.GROUP)),
        marks=column_ids(roster.columns_for(Purpose.MARK)),
    )


def only_counts_rows(texts: pl.Series) -> bool:
    """Whether a column is 1, 2, 3 and so on, perhaps with gaps. That is position, and no id."""
    numbers = texts.drop_nulls().str.strip_suffix(".").cast(pl.Int64, strict=False)
    if not len(numbers) or numbers.has_nulls():
        return False
    return bool(numbers[0] <= 1 and numbers.is_sorted() and numbers[-1] <= 2 * len(numbers))


def as_in_file(table: Table, column_id: str) -> pl.Series:
    """A column's texts without the user's corrections."""
    texts = next(cells for cells in table.columns if cells.id == column_id).text()
    said = table.differences.cells.get(column_id)
    if not said:
        return texts
    originals = {row_id: text or None for row_id, text in said.items()}
    return table.ids.replace_strict(originals, default=texts, return_dtype=pl.String)
