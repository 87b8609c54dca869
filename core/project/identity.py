"""The columns by which a table's rows are recognised when its file is read again."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import astuple, dataclass

import polars as pl

from core.base.purposes import Purpose
from core.frames.roster import Roster
from core.readers.purposes.guessing import Guess
from core.readers.purposes.headers import Hint
from core.readers.purposes.samples import Form
from core.readers.table import Table


@dataclass(frozen=True)
class Identity:
    """Ids of one table's columns, by what they say of who a row is."""

    key: list[str]
    """One column, or none."""
    ids: list[str]
    names: list[str]
    birthdays: list[str]
    groups: list[str]
    repeating: list[str]
    """Other columns of a few values, such as the race in a file with a row for each result."""
    marks: list[str]

    def within(self, column_ids: Collection[str]) -> "Identity":
        """Without the columns that a table no longer has."""
        fields = []
        for ids in astuple(self):
            fields.append([column_id for column_id in ids if column_id in column_ids])
        return Identity(*fields)


def _repeating_columns(roster: Roster, apart_from: Collection[str]) -> list[str]:
    """The shown columns of a few values, and those by which the rules tell repeats apart."""
    names = [
        name for name in roster.columns_for(Purpose.OTHER) if roster.guesses[name].sample.repeats
    ]
    names += [name for name in roster.unique_by if name not in (*apart_from, *names)]
    if roster.repeats_by:
        names.append(roster.repeats_by)
    return [name for name in names if not roster.is_hidden(name)]


def identity_of(roster: Roster, position: int) -> Identity:
    """With no key, id or name, an e-mail address serves as the id."""

    def column_ids(names: Iterable[str]) -> list[str]:
        parts = (roster.sources[name].parts[position] for name in names)
        return [cells.id for cells in parts if cells]

    def where(test: Callable[[Guess], bool]) -> list[str]:
        return [name for name, guess in roster.guesses.items() if test(guess)]

    ids = [name for name in roster.columns_for(Purpose.ID) if name != roster.key]
    names = [name for name in roster.name_columns if name != roster.key and name not in ids]
    if not (roster.key or names):
        ids += where(lambda guess: guess.sample.form is Form.ADDRESSES)[:1]
    birthdays = where(lambda guess: guess.hint is Hint.PRIVATE and guess.sample.form is Form.DATES)
    repeating = _repeating_columns(roster, apart_from=[*ids, *names])
    return Identity(
        key=column_ids([roster.key] if roster.key else []),
        ids=column_ids(ids),
        names=column_ids(names),
        birthdays=column_ids(birthdays),
        groups=column_ids(roster.columns_for(Purpose.GROUP)),
        repeating=column_ids(repeating),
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
