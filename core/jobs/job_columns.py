"""The columns and values that the usual jobs start filled in with, by the columns' purposes."""

import re
from fractions import Fraction

from core.base.purposes import Purpose
from core.frames.frame import Frame
from core.frames.roster import Roster
from core.readers.purposes.guessing import Guess
from core.readers.purposes.headers import Hint
from core.readers.purposes.samples import Form
from core.standings.maxima import agreed_maximum
from core.values.cells import plain_number
from core.values.percentages import are_percentages
from core.values.time import TIME

_MOST_COLUMNS = 200
_MOST_DISTINCT_NAMES = 0.5
"""The share of others' names that may differ in a group. More would let parents pass for tutors."""
_TIME = re.compile(r"\d+:\d\d")


def _has_many_absences(frame: Frame, name: str) -> bool:
    """Whether words outnumber the marks of a column that the sheet gives a maximum."""
    guess = frame.guesses[name]
    if guess.purpose is not Purpose.OTHER or guess.is_corrected or guess.hint is not Hint.NONE:
        return False
    return bool(frame.maximum(name)) and any(map(plain_number, guess.sample.cells))


def mark_columns(frame: Frame) -> list[str]:
    marks = set(frame.columns_for(Purpose.MARK))
    names = [name for name in frame.guesses if name in marks or _has_many_absences(frame, name)]
    return sorted(names, key=frame.is_looked_up)[:_MOST_COLUMNS]


def own_marks(frame: Frame) -> list[str]:
    """Credits or seats from a look-up are nobody's marks, unless the user has said so."""
    names = mark_columns(frame)
    return [
        name for name in names if not frame.is_looked_up(name) or frame.guesses[name].is_corrected
    ]


def is_hidden(frame: Frame, name: str) -> bool:
    return isinstance(frame, Roster) and frame.is_hidden(name)


def weight_in_sheet(frame: Frame, name: str) -> Fraction | None:
    """What the first row of weights says of a column."""
    if not isinstance(frame, Roster):
        return None
    weights = (plain_number(cells.weight) for cells in frame.sources[name].parts if cells)
    return next(filter(None, weights), None)


def has_times(frame: Frame, name: str) -> bool:
    """The rules need not use the column yet."""
    if name in frame.typed:
        return frame.typed[name].type is TIME
    return name in frame.guesses and are_times(frame.guesses[name])


def are_times(guess: Guess) -> bool:
    if guess.purpose is not Purpose.MARK or guess.sample.form is not Form.FIGURES:
        return False
    times = sum(bool(_TIME.match(cell)) for cell in guess.sample.cells)
    return 2 * times > len(guess.sample.cells)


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


def _is_like_a_group(guess: Guess) -> bool:
    """Two namesakes make no group, and nor do twins' parents. A tutor's pupils do."""
    if guess.purpose is Purpose.NAME:
        is_the_entrants = guess.hint in (Hint.PERSON, Hint.NAME_PART)
        is_shared = guess.sample.repeats and guess.sample.distinct <= _MOST_DISTINCT_NAMES
        return is_shared and not is_the_entrants
    if guess.purpose in (Purpose.PRIVATE, Purpose.OTHER):
        return guess.sample.repeats
    return guess.purpose is Purpose.GROUP


def group_columns(frame: Frame) -> list[str]:
    """What one can group by: the groups, and any other values that repeat, such as a sex."""
    names = []
    for name, guess in frame.guesses.items():
        is_name = guess.purpose is Purpose.NAME and name in frame.label_columns
        if _is_like_a_group(guess) and not is_name:
            names.append(name)
    return names[:_MOST_COLUMNS]


def class_column(frame: Frame) -> str:
    """The group that a pupil is compared within, or ''."""
    for name in frame.columns_for(Purpose.GROUP):
        if frame.guesses[name].hint in (Hint.CLASS, Hint.SECTION, Hint.NONE):
            return name
    return ""


def headed(frame: Frame, hint: Hint) -> list[str]:
    return [name for name, guess in frame.guesses.items() if guess.hint is hint]


def key_column(frame: Frame) -> str | None:
    """An id that every row has, and no two share."""
    for name in frame.columns_for(Purpose.ID):
        if frame.columns[name].drop_nulls().n_unique() == len(frame):
            return name
    return None
