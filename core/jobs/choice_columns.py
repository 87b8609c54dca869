"""Finds the columns of a sheet or a form's export that hold the choices."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise

import polars as pl

from core.base.names import fold
from core.frames.frame import Frame
from core.jobs import job_columns
from core.jobs.choice_headers import best_first, grid_question, question_in
from core.jobs.chosen_names import chosen_names
from core.readers.purposes.headers import Hint
from core.readers.purposes.samples import Form
from core.values.text import folded_few
from core.ways.choices.reading import GRID_NUMBER

_ROWS_TRIED = 1_000


def hold_numbers(frame: Frame, columns: Sequence[str]) -> bool:
    """Whether these could be a grid, as they hold 1, 2, 3 or “1st choice”."""
    guesses = [frame.guesses[name] for name in columns if name in frame.guesses]
    cells = [cell for guess in guesses for cell in guess.sample.cells]
    numbers = [cell for cell in cells if re.match(GRID_NUMBER, cell)]
    return len(guesses) > 1 and 2 * len(numbers) > len(cells)


def look_like_a_grid(frame: Frame, columns: Sequence[str]) -> bool:
    """Numbers under “Choice 1” and “Choice 2” are the teams' names."""
    are_turns = all(question_in(name).turn for name in columns)
    return hold_numbers(frame, columns) and not are_turns


def grid_columns(frame: Frame) -> list[str]:
    """Those of a form's questions that have each team numbered. Ratings count only if alone."""
    by_question = defaultdict(list)
    for name in frame.guesses:
        if (question := grid_question(name)) is not None:
            by_question[question].append(name)
    grids = [names for names in by_question.values() if look_like_a_grid(frame, names)]
    rankings = [names for names in grids if not _are_ratings(frame, names)] or grids[:1]
    return [name for names in rankings for name in names]


def _are_ratings(frame: Frame, columns: Sequence[str]) -> bool:
    """As under “How sure are you, from 1 to 5?”, where most give one number twice."""
    numbers = [frame.text(name).head(_ROWS_TRIED).str.extract(GRID_NUMBER) for name in columns]
    given = pl.select(pl.concat_list(numbers).list.drop_nulls()).to_series()
    repeating = (given.list.n_unique() < given.list.len()).sum()
    return 2 * repeating > max(2, (given.list.len() > 0).sum())


def _is_free_text(frame: Frame, name: str, others: Sequence[str]) -> bool:
    """As under “Why is it your first choice?” or “Anything else? (optional)”.

    A column that names anything that the others do is never left out.
    """
    if frame.guesses[name].sample.form is not Form.SENTENCES and "optional" not in fold(name):
        return False
    counts = chosen_names(frame, [name], ())
    elsewhere = chosen_names(frame, [other for other in others if other != name], ())
    return _are_mostly_distinct(counts) and set(map(fold, counts)).isdisjoint(map(fold, elsewhere))


def _are_mostly_distinct(counts: Mapping[str, int]) -> bool:
    return 4 * len(counts) >= 3 * sum(counts.values())


def _holds_rankings(frame: Frame, name: str) -> bool:
    """Microsoft Forms writes a ranking into one cell, as “Art;Band;Chess;”."""
    cells = frame.guesses[name].sample.cells
    if not (cells and all(";" in cell for cell in cells)):
        return False
    return not _are_mostly_distinct(chosen_names(frame, [name], ()))


def ranking_columns(frame: Frame) -> list[str]:
    return [name for name in frame.guesses if _holds_rankings(frame, name)]


def _alike_neighbours(frame: Frame) -> list[str]:
    names = job_columns.group_columns(frame)
    values = {name: set(chosen_names(frame, [name], ())) for name in names}
    alike = []
    for left, right in pairwise(names):
        if 2 * len(values[left] & values[right]) > len(values[left]):
            alike += [left, right]
    return list(dict.fromkeys(alike))


def choice_columns(frame: Frame) -> list[str]:
    """By their headers; else rankings; else neighbours that draw on the same few names."""
    if grid := grid_columns(frame):
        return grid
    headed = job_columns.headed(frame, Hint.CHOICE)
    columns = [name for name in headed if not _is_free_text(frame, name, headed)]
    if not columns:
        columns = ranking_columns(frame)
    return best_first(columns or headed or _alike_neighbours(frame))


def count_without_choices(frame: Frame, columns: Sequence[str], blank_marks: Sequence[str]) -> int:
    """How many have nothing in any of these columns, as they never answered."""
    blanks = folded_few(pl.Series(["", *blank_marks])).implode()
    is_silent = pl.repeat(True, len(frame), eager=True)
    for name in columns:
        if name in frame.columns:
            is_silent &= folded_few(frame.text(name).fill_null("")).is_in(blanks)
    return int(is_silent.sum())
