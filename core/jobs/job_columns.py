"""The columns and values that the usual jobs start filled in with, by the columns' purposes."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from string import ascii_uppercase

import polars as pl

from core.base.names import fold
from core.base.purposes import Purpose
from core.frames.frame import Frame
from core.frames.roster import Roster
from core.readers.purposes.headers import Hint
from core.standings.maxima import agreed_maximum
from core.values.cells import plain_number
from core.values.percentages import are_percentages
from core.values.text import folded

_MOST_COLUMNS = 200


@dataclass(frozen=True)
class Subject:
    """A column of marks, with what the sheet says of it."""

    name: str
    out_of: Fraction | None
    weight: Fraction | None


def mark_columns(frame: Frame) -> list[str]:
    return frame.columns_for(Purpose.MARK)[:_MOST_COLUMNS]


def subjects(roster: Roster) -> list[Subject]:
    found = []
    for name in mark_columns(roster):
        weights = (plain_number(cells.weight) for cells in roster.sources[name].parts if cells)
        found.append(Subject(name, out_of(roster, name), next(filter(None, weights), None)))
    return found


def has_percentages(frame: Frame, name: str) -> bool:
    """Whether a column's marks are fractions of 1. The rules need not use it yet."""
    if name in frame.typed:
        return frame.typed[name].is_percent
    return name in frame.columns and are_percentages(frame.columns[name])


def out_of(frame: Frame, name: str) -> Fraction | None:
    """What a part of a weighted average starts with. For percentages, 100 means 100%."""
    if not has_percentages(frame, name):
        return frame.maximum(name)
    in_sheet = agreed_maximum(frame, name, is_percent=True)
    return in_sheet if in_sheet and in_sheet < 1 else Fraction(100)


def group_columns(frame: Frame) -> list[str]:
    """What one can group by: the groups, and any other values that repeat, such as a sex."""
    names = []
    for name, guess in frame.guesses.items():
        is_possible = guess.purpose in (Purpose.NAME, Purpose.PRIVATE, Purpose.OTHER)
        if guess.purpose is Purpose.GROUP or (is_possible and guess.sample.repeats):
            names.append(name)
    return names[:_MOST_COLUMNS]


def class_column(frame: Frame) -> str:
    """The group that a pupil is compared within, or ''."""
    for name in frame.columns_for(Purpose.GROUP):
        if frame.guesses[name].hint in (Hint.CLASS, Hint.SECTION, Hint.NONE):
            return name
    return ""


def excuses(frame: Frame, names: list[str], known: list[str]) -> list[str]:
    """The words that stand in these columns in place of marks, beside those that are `known`."""
    cells = [frame.text(name).unique(maintain_order=True) for name in names]
    texts = pl.concat([pl.Series(dtype=pl.String), *cells]).drop_nulls()
    words = texts.filter(~texts.str.contains(r"\d|^#"))
    words = words.filter(folded(words).is_first_distinct())
    return [word for word in words.head(12) if fold(word) not in map(fold, known)]


def headed(frame: Frame, hint: Hint) -> list[str]:
    return [name for name, guess in frame.guesses.items() if guess.hint is hint]


def chosen_names(frame: Frame, names: Sequence[str], blank_marks: Sequence[str]) -> dict[str, int]:
    """What these columns of choices name, as first typed, and how often."""
    cells = pl.concat([pl.Series(dtype=pl.String), *map(frame.text, names)]).drop_nulls()
    typed = cells.head(200_000).str.split(";").explode().str.strip_chars()
    items = pl.DataFrame({"typed": typed, "folded": folded(typed)})
    items = items.filter(~pl.col("folded").is_in(folded(pl.Series(["", *blank_marks])).implode()))
    counted = items.group_by("folded").agg(pl.first("typed"), pl.len()).sort("folded")
    return dict(counted.select("typed", "len").rows())


def choice_columns(frame: Frame) -> list[str]:
    """By their headers; else the neighbouring columns that draw on the same few names."""
    if found := headed(frame, Hint.CHOICE):
        return found
    names = group_columns(frame)
    values = {name: set(chosen_names(frame, [name], ())) for name in names}
    alike = [(a, b) for a, b in pairwise(names) if 2 * len(values[a] & values[b]) > len(values[a])]
    return list(dict.fromkeys(name for pair in alike for name in pair))


def key_column(frame: Frame) -> str | None:
    """An id that every row has, and no two share."""
    ids = frame.columns_for(Purpose.ID)
    return next((n for n in ids if frame.columns[n].drop_nulls().n_unique() == len(frame)), None)


def names_like(known: Sequence[str], count: int) -> list[str]:
    """At least `count` names for teams, such as 7A to 7D, given some of them."""
    stems, letters = {name[:-1] for name in known}, [name[-1] for name in known]
    if len(stems) != 1 or not all(letter in ascii_uppercase for letter in letters):
        return [] if all(map(str.isdecimal, known)) else list(known)
    last = max(count, *(ascii_uppercase.index(letter) + 1 for letter in letters))
    return [known[0][:-1] + letter for letter in ascii_uppercase[:last]]
