"""Guesses what a frame's columns are good for, so that the usual jobs start filled in."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from string import ascii_uppercase

import polars as pl

from core.base.names import fold, is_id_header
from core.frames.frame import Frame
from core.frames.roster import Roster
from core.intake.starter import holds_marks
from core.values.cells import Cells, plain_number
from core.values.text import folded

_HEADERS = {
    "choices": r"choice|wish|preference|option|wahl|wunsch|지망|희망|выбор|приоритет",
    "friends": r"friend|freund|친구|друг\b|друзья",
    "apart": r"apart|separate|분리|врозь|раздел",
    "together": r"together|동반|вместе",
    "notes": r"\bnotes\b|comment|remark|bemerk|notiz|비고|메모|특이|примеч|коммент|заметк",
    "class": r"class|form\b|klasse|section|반$|학급|класс|группа|^sheet$",
    "pin": r"\bpin|fixed|고정|закреп",
}
_SAMPLE = 2_000
_MOST_COLUMNS = 200


@dataclass(frozen=True)
class Subject:
    """A column of marks, with what the sheet says of it."""

    name: str
    out_of: Fraction | None
    weight: Fraction | None


def mark_columns(frame: Frame) -> list[str]:
    columns = list(frame.columns.items())[:_MOST_COLUMNS]
    return [
        name for name, values in columns if name != frame.key and holds_marks(Cells(name, values))
    ]


def subjects(roster: Roster) -> list[Subject]:
    found = []
    for name in mark_columns(roster):
        weights = (plain_number(cells.weight) for cells in roster.sources[name].parts if cells)
        found.append(Subject(name, roster.maximum(name), next(filter(None, weights), None)))
    return found


def group_columns(frame: Frame) -> list[str]:
    """Those whose values repeat, such as a class, a school, or a name in a list of results."""
    marks, found = mark_columns(frame), []
    for name, values in list(frame.columns.items())[:_MOST_COLUMNS]:
        head = values.head(_SAMPLE)
        is_mostly_filled = 2 * head.count() > len(head)
        if is_mostly_filled and head.n_unique() < head.count() and name not in marks:
            found += [] if is_id_header(name) else [name]
    return found


def free_text_columns(frame: Frame) -> list[str]:
    """Those that may hold remarks on people: headed so, or with phrases that seldom repeat."""
    found = headed(frame, "notes")
    for name, values in frame.columns.items():
        head = values.head(_SAMPLE).drop_nulls().cast(pl.String)
        phrases = head.filter(head.str.contains(r"\p{L}\W* \W*\p{L}"))
        if 2 * len(phrases) > len(head) and 5 * head.n_unique() > 4 * len(head):
            found.append(name)
    kept = {frame.key, frame.label_column, *frame.name_columns(), *frame.typed, *frame.texts}
    return [name for name in found if name not in kept]


def excuses(frame: Frame, names: list[str], known: list[str]) -> list[str]:
    """The words that stand in these columns in place of marks, beside those that are `known`."""
    cells = [frame.text(name).unique(maintain_order=True) for name in names]
    texts = pl.concat([pl.Series(dtype=pl.String), *cells]).drop_nulls()
    words = texts.filter(~texts.str.contains(r"\d|^#"))
    words = words.filter(folded(words).is_first_distinct())
    return [word for word in words.head(12) if fold(word) not in map(fold, known)]


def headed(frame: Frame, purpose: str) -> list[str]:
    """The columns whose headers suggest one of the purposes in `_HEADERS`."""
    return [name for name in frame.columns if re.search(_HEADERS[purpose], fold(name))]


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
    if found := headed(frame, "choices"):
        return found
    names = group_columns(frame)
    values = {name: set(chosen_names(frame, [name], ())) for name in names}
    alike = [(a, b) for a, b in pairwise(names) if 2 * len(values[a] & values[b]) > len(values[a])]
    return list(dict.fromkeys(name for pair in alike for name in pair))


def key_column(frame: Frame) -> str | None:
    """An id that every row has, and no two share."""
    ids = (name for name in frame.columns if is_id_header(name))
    return next((n for n in ids if frame.columns[n].drop_nulls().n_unique() == len(frame)), None)


def names_like(known: Sequence[str], count: int) -> list[str]:
    """At least `count` names for teams, such as 7A to 7D, given some of them."""
    stems, letters = {name[:-1] for name in known}, [name[-1] for name in known]
    if len(stems) != 1 or not all(letter in ascii_uppercase for letter in letters):
        return [] if all(map(str.isdecimal, known)) else list(known)
    last = max(count, *(ascii_uppercase.index(letter) + 1 for letter in letters))
    return [known[0][:-1] + letter for letter in ascii_uppercase[:last]]
