"""Decides each column's purpose, and which columns make a candidate's name.

Each column is first judged alone. What needs the other columns too comes after that: an id or a
name under a header that says nothing, and columns that name other candidates.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from core.base.names import fold
from core.base.purposes import GUARDED, Purpose
from core.readers.purposes.headers import NAME_HINTS, Hint, read_header
from core.readers.purposes.samples import Form, Sample, take_sample
from core.values.cells import Cells

_LAST_SCHOOL_YEAR = 13
"""Numbers up to this under “Grade” are school years. So marks out of 10 there are taken for years
too, and marks out of 20 are not."""
_NEARLY_AS_DISTINCT = 0.9
"""An earlier column of names wins if it has this share of the best one's variety, since namesakes
should not hand the name to a later column. Lower would let a column of towns win."""
_TURN = "first|second|third|fourth|fifth|sixth"
_NUMERIC = (Form.NUMBERS, Form.FIGURES)
_WORDY = (Form.NAMES, Form.WORDS, Form.SENTENCES, Form.EMPTY)
_BY_HINT = {
    Hint.ID: Purpose.ID,
    Hint.CLASS: Purpose.GROUP,
    Hint.PRIVATE: Purpose.PRIVATE,
    Hint.FRIENDS: Purpose.PRIVATE,
    Hint.NO_MARK: Purpose.OTHER,
    Hint.DATE: Purpose.OTHER,
}
"""These hold whatever the cells are."""
_BY_HINT_UNLESS_MARKS = {
    Hint.CONTACT: Purpose.CONTACT,
    Hint.COMMENT: Purpose.COMMENT,
    Hint.PRIVATE_OR_SUBJECT: Purpose.PRIVATE,
}
"""A German "Note" is a mark, and so is "Mobile apps". A postcode and an income are too long."""
_BY_HINT_UNLESS_NUMBERS = {
    Hint.APART: Purpose.PRIVATE,
    Hint.TOGETHER: Purpose.PRIVATE,
    Hint.CHOICE: Purpose.OTHER,
    Hint.PIN: Purpose.OTHER,
}
"""Pupils are marked on "Working together" and "Multiple choice"."""
_USUAL_PURPOSES = _BY_HINT | _BY_HINT_UNLESS_MARKS | _BY_HINT_UNLESS_NUMBERS
_BY_FORM = {
    Form.NUMBERS: Purpose.MARK,
    Form.FIGURES: Purpose.MARK,
    Form.PHONES: Purpose.CONTACT,
    Form.DATES: Purpose.PRIVATE,  # under a header that says nothing, they may be birthdays
    Form.CLASSES: Purpose.GROUP,
}


@dataclass(frozen=True)
class Guess:
    """A column's purpose, with the evidence for it."""

    purpose: Purpose
    hint: Hint
    sample: Sample
    is_corrected: bool = False
    """The user gave the purpose."""

    @property
    def is_own_name(self) -> bool:
        """Whether it is the candidate's name, and not a parent's or a friend's."""
        return self.purpose is Purpose.NAME and self.hint is not Hint.OTHERS_NAME


def _hint(cells: Cells) -> Hint:
    """Of a column's several names, one that calls for care counts first."""
    hints = [read_header(name) for name in (cells.header, *cells.aliases)]
    for hint in hints:
        if _USUAL_PURPOSES.get(hint) in GUARDED:
            return hint
    return next((hint for hint in hints if hint is not Hint.NONE), Hint.NONE)


def _is_school_year(cell: str) -> bool:
    return cell.isdecimal() and int(cell) <= _LAST_SCHOOL_YEAR


def _by_header(hint: Hint, sample: Sample) -> Purpose | None:
    """What the header says, unless the cells contradict it."""
    if hint in _BY_HINT:
        return _BY_HINT[hint]
    if hint in _BY_HINT_UNLESS_MARKS and not sample.is_marks:
        return _BY_HINT_UNLESS_MARKS[hint]
    if hint is Hint.PRIVATE_OR_SUBJECT and sample.is_flags:
        return Purpose.PRIVATE
    if hint in _BY_HINT_UNLESS_NUMBERS and sample.form not in _NUMERIC:
        return _BY_HINT_UNLESS_NUMBERS[hint]
    if hint in NAME_HINTS:
        return _under_a_name_header(hint, sample)
    return Purpose.GROUP if _is_a_group(hint, sample) else None


def _under_a_name_header(hint: Hint, sample: Sample) -> Purpose | None:
    """Numbers under “Student” are ids, and those under “Name writing” are not names at all."""
    if hint is Hint.PERSON:
        return Purpose.NAME if sample.has_letters or not sample.cells else Purpose.ID
    return Purpose.NAME if sample.form in _WORDY else None


def _is_a_group(hint: Hint, sample: Sample) -> bool:
    if hint is Hint.AFFILIATION:
        return sample.repeats and sample.form not in _NUMERIC
    if hint in (Hint.LEVEL, Hint.SECTION) and sample.form is Form.NUMBERS:
        return all(map(_is_school_year, sample.cells))
    return hint is Hint.SECTION


def _by_cells(sample: Sample) -> Purpose:
    if sample.form in (Form.CODES, Form.PADDED) and sample.distinct == 1:
        return Purpose.ID
    if sample.form is Form.SENTENCES and sample.distinct > 0.5:
        return Purpose.COMMENT
    return _BY_FORM.get(sample.form, Purpose.OTHER)


def _alone(cells: Cells) -> Guess:
    hint = _hint(cells)
    sample = take_sample(cells.values)
    if cells.purpose:
        return Guess(cells.purpose, hint, sample, is_corrected=True)
    if sample.form is Form.ADDRESSES:
        return Guess(Purpose.CONTACT, hint, sample)
    if sample.form is Form.PERSONAL_NUMBERS:
        return Guess(Purpose.PRIVATE, hint, sample)
    return Guess(_by_header(hint, sample) or _by_cells(sample), hint, sample)


def _is_open(guess: Guess) -> bool:
    """Whether neither the user nor the header has said what the column is."""
    return guess.hint is Hint.NONE and not guess.is_corrected


def _is_leading_id(guesses: Sequence[Guess]) -> bool:
    """Whether the first column numbers the rows, or holds long numbers that all differ."""
    if len(guesses) < 2 or not _is_open(guesses[0]) or guesses[0].purpose in GUARDED:
        return False
    sample = guesses[0].sample
    has_other_marks = any(guess.purpose is Purpose.MARK for guess in guesses[1:])
    is_long = all(cell.isdigit() and len(cell) > 4 for cell in sample.cells)
    is_before_a_name = guesses[1].sample.form is Form.NAMES
    is_an_id = is_long and sample.distinct == 1 and is_before_a_name and has_other_marks
    return is_an_id or sample.counts_up


def _share_a_stem(first: str, second: str) -> bool:
    """Whether two headers end alike, as Etunimi and Sukunimi do."""
    first = fold(first)
    second = fold(second)
    return min(len(first), len(second)) > 4 and first[-4:] == second[-4:]


def _may_be_the_name(guess: Guess) -> bool:
    """Where no two rows share a club or a school, those are the candidates."""
    is_entrant = guess.hint is Hint.AFFILIATION and guess.purpose is Purpose.OTHER
    is_possible = _is_open(guess) or (is_entrant and not guess.is_corrected)
    return is_possible and guess.sample.form is Form.NAMES and guess.sample.is_mostly_filled


def _may_be_mere_words(guess: Guess) -> bool:
    """Whether the cells are single words with capitals, which Asthma is as much as Ada."""
    has_capitals = any(cell[0].isupper() for cell in guess.sample.cells)
    return guess.hint is Hint.NONE and has_capitals and guess.sample.is_single_words


def _unheaded_names(columns: Sequence[Cells], guesses: Sequence[Guess]) -> list[int]:
    """The column of names whose cells differ most, and a neighbour with the other half."""
    filled = [index for index, guess in enumerate(guesses) if _may_be_the_name(guess)]
    if not filled:
        return []
    most = max(guesses[index].sample.distinct for index in filled)
    best = next(
        index for index in filled if guesses[index].sample.distinct >= _NEARLY_AS_DISTINCT * most
    )
    if len(set(guesses[best].sample.cells)) <= 3 and guesses[best].sample.repeats:
        return []
    for neighbour in (best - 1, best + 1):
        if neighbour in filled and _share_a_stem(columns[best].header, columns[neighbour].header):
            return [best, neighbour]
    has_ids = any(guess.purpose is Purpose.ID for guess in guesses)
    if has_ids and _may_be_mere_words(guesses[best]):  # a list with ids need have no names
        return []
    return [best]


def _names_the_same_people(guess: Guess, names: set[str]) -> bool:
    if not _is_open(guess) or guess.sample.form is not Form.NAMES:
        return False
    return 2 * sum(cell in names for cell in guess.sample.cells) > len(guess.sample.cells)


def guess_purposes(columns: Sequence[Cells]) -> list[Guess]:
    """A guess for each column of a table. A purpose that the user gave a column stands."""
    guesses = [_alone(cells) for cells in columns]
    if _is_leading_id(guesses):
        guesses[0] = replace(guesses[0], purpose=Purpose.ID)
    if not any(guess.is_own_name for guess in guesses):
        parts = _unheaded_names(columns, guesses)
        for index in parts:
            hint = Hint.NAME_PART if len(parts) > 1 else Hint.PERSON
            guesses[index] = replace(guesses[index], purpose=Purpose.NAME, hint=hint)
    names: set[str] = set()
    for guess in guesses:
        if guess.purpose is Purpose.NAME:
            names.update(guess.sample.cells)
    for index, guess in enumerate(guesses):
        if _names_the_same_people(guess, names):
            guesses[index] = replace(guess, purpose=Purpose.NAME, hint=Hint.OTHERS_NAME)
    return guesses


def _is_inside(part: Guess, whole: Guess) -> bool:
    """Whether one column repeats a word of the other, as first names do of full names."""
    words = {word for cell in whole.sample.cells for word in cell.replace(",", " ").split()}
    inside = sum(cell in words for cell in part.sample.cells)
    return not whole.sample.is_single_words and 2 * inside > len(part.sample.cells)


def _own_names(names: Mapping[str, Guess]) -> list[str]:
    """Which of the columns of names make up the candidate's."""
    parts = [name for name, guess in names.items() if guess.hint is Hint.NAME_PART]
    for whole, guess in names.items():
        if guess.hint is Hint.PERSON:
            missing_parts = [part for part in parts if not _is_inside(names[part], guess)]
            return [whole, *missing_parts]
    corrected = [name for name, guess in names.items() if guess.is_corrected]
    if parts or corrected:
        return parts + corrected
    likeliest_first = sorted(names, key=lambda name: names[name].hint is Hint.OTHERS_NAME)
    return likeliest_first[:1]


def guess_label(guesses: Mapping[str, Guess], is_for_draw: bool = False) -> tuple[str, ...]:
    """What to call a candidate by: their name, in one column or several, or else any text.

    A draw only has to tell candidates apart, and for that even the time of their answer will do.
    """
    names = {name: guess for name, guess in guesses.items() if guess.purpose is Purpose.NAME}
    if own_names := _own_names(names):
        return tuple(name for name in guesses if name in own_names)
    texts = [
        name
        for name, guess in guesses.items()
        if guess.sample.has_letters or guess.hint is Hint.PERSON
    ]
    fit = [name for name in texts if is_for_draw or not _calls_nobody(name, guesses[name])]
    if len(fit) < len(texts):
        fit += [name for name, guess in guesses.items() if guess.purpose is Purpose.ID]
    fit.sort(key=lambda name: guesses[name].purpose in GUARDED)
    return tuple(fit[:1])


def _calls_nobody(header: str, guess: Guess) -> bool:
    """Whether it says when a form was sent, or what was chosen in it."""
    cells = guess.sample.cells
    are_rankings = 2 * sum(";" in cell for cell in cells) > len(cells)
    are_choices = guess.hint is Hint.CHOICE or re.fullmatch(_TURN, fold(header))
    return bool(are_choices or are_rankings or guess.sample.form is Form.MOMENTS)
