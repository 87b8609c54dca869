"""Guesses what a frame's columns are good for, so that the usual jobs start filled in."""

from dataclasses import dataclass
from fractions import Fraction

import polars as pl

from core.base.names import fold, is_id_header
from core.frames.frame import Frame
from core.frames.roster import Roster
from core.intake.starter import holds_marks
from core.values.cells import Cells, plain_number
from core.values.text import folded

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


def excuses(frame: Frame, names: list[str], known: list[str]) -> list[str]:
    """The words that stand in these columns in place of marks, beside those that are `known`."""
    cells = [frame.text(name).unique(maintain_order=True) for name in names]
    texts = pl.concat([pl.Series(dtype=pl.String), *cells]).drop_nulls()
    words = texts.filter(~texts.str.contains(r"\d|^#"))
    words = words.filter(folded(words).is_first_distinct())
    return [word for word in words.head(12) if fold(word) not in map(fold, known)]
