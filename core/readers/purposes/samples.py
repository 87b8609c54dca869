"""What a sample of a column's cells looks like, in any language."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

import polars as pl

_SEARCHED_ROWS = 2_000
"""How far down filled cells are looked for. More finds them in sparser columns, and is slower."""
_SAMPLED_CELLS = 60
"""How many cells Python tries the patterns on. More is steadier, and slower on wide sheets."""

ADDRESS = r"[^\s@]+@[^\s@]+\.\w"
SERIAL = r"\D{0,3}(\d{1,18})\.?"
_YEAR_FIRST = r"\d{4}[-./년] ?\d\d?[-./월] ?\d\d?[.일]?"
_YEAR_LAST = r"\d\d?([-./ ])(?:\d\d?|[^\W\d]{3,}\.?)\1\d\d(?:\d\d)?"
_DAY = f"(?:{_YEAR_FIRST}|{_YEAR_LAST})"
_HAS_PHONE_LENGTH = r"(?=(?:\D*\d){7,15}\D*$)"
_SMALL_WORDS = frozenset("al bin da de del della den der di dos du el la le van von y".split())


class Form(Enum):
    """What most of the cells are."""

    EMPTY = auto()
    ADDRESSES = auto()
    PERSONAL_NUMBERS = auto()
    """Such as a Korean resident's number, or a social security number."""
    DATES = auto()
    MOMENTS = auto()
    NUMBERS = auto()
    PADDED = auto()
    """Digits after a leading zero."""
    PHONES = auto()
    CLASSES = auto()
    """Such as 7A."""
    FIGURES = auto()
    """Times, and numbers with a unit."""
    CODES = auto()
    GRADES = auto()
    NAMES = auto()
    SENTENCES = auto()
    WORDS = auto()


_PATTERNS = {
    Form.PERSONAL_NUMBERS: r"\d{6}-\d{7}|\d{3}-\d\d-\d{4}",
    Form.DATES: _DAY,
    Form.MOMENTS: _DAY + r"[ T].*\d:\d\d.*",
    Form.PHONES: _HAS_PHONE_LENGTH + r"(?!0\.\d+$)(?:[+(0][\d ()./-]+|\d[\d ()-]*-\d+)",
    Form.PADDED: r"0\d\d+",
    Form.NUMBERS: r"[-−]?[0-9]+(?:[.,][0-9]+)? ?%?",
    Form.CLASSES: r"\d\d? ?[-./]? ?(?:[A-ZА-ЯЁ]|[a-fа-е]|반|班|組)",
    Form.FIGURES: r"\d+(?::\d\d)+(?:[.,]\d+)?|\d+(?:[.,]\d+)? ?(?:[a-z]{1,3}|점|/ ?\d+)",
    Form.CODES: r"[^\W\d]{1,4}[-/ ]?\d[\w/-]*|\d+[-/]\d{3,}[\d/-]*",
    Form.GRADES: r"[A-FU][-+−*]?",
}
"""A cell has the first form that fits all of it."""


@dataclass(frozen=True)
class Sample:
    """Some of a column's filled cells, from its top."""

    cells: list[str]
    form: Form
    distinct: float
    """The share of the filled cells that differ, from 0 to 1."""
    is_mostly_filled: bool

    @property
    def repeats(self) -> bool:
        return self.is_mostly_filled and self.distinct < 1

    @property
    def has_letters(self) -> bool:
        return _is_most([any(map(str.isalpha, cell)) for cell in self.cells])

    @property
    def is_long_digits(self) -> bool:
        return _is_most([cell.isdigit() and len(cell) > 3 for cell in self.cells])

    @property
    def is_marks(self) -> bool:
        """Whether they are small numbers or grades."""
        return self.form in (Form.NUMBERS, Form.FIGURES, Form.GRADES) and not self.is_long_digits

    @property
    def is_flags(self) -> bool:
        return set(self.cells) <= {"0", "1"}

    @property
    def counts_up(self) -> bool:
        """Whether they number the rows. A few marks may go up by one by chance."""
        return is_serial(self.cells) and (len(self.cells) > 5 or self._has_no_step_back)

    @property
    def _has_no_step_back(self) -> bool:
        numbers = _serial_numbers(self.cells)
        begins_as_marks_do = 1 < numbers[0] <= 100
        return numbers == sorted(numbers) and not begins_as_marks_do

    @property
    def is_single_words(self) -> bool:
        return _is_most([" " not in cell for cell in self.cells])


def _is_most(truths: Sequence[bool]) -> bool:
    return 2 * sum(truths) > len(truths)


def _serial_numbers(cells: Sequence[str]) -> list[int]:
    """The numbers in those of the cells that are written like 7, 7. or S007."""
    matches = [re.fullmatch(SERIAL, cell) for cell in cells]
    return [int(match[1]) for match in matches if match]


def is_serial(cells: Sequence[str]) -> bool:
    """Whether the cells mostly count up by one."""
    numbers = _serial_numbers(cells)
    steps = [later - earlier for earlier, later in pairwise(numbers)]
    return len(steps) > 0 and 2 * steps.count(1) >= len(steps) and 2 * len(numbers) > len(cells)


def _is_like_a_name(cell: str) -> bool:
    """A few words, none in lower case. Scripts without capitals pass by their length."""
    words = [word for word in cell.split() if word not in _SMALL_WORDS]
    if not 0 < len(words) <= 5 or re.search(r"[\d:;!?=]", cell):
        return False
    if not cell[0].isalpha() or any(word[0].islower() for word in words):
        return False
    return cell[0].isupper() or len(words) <= 3


def is_a_moment(cell: str) -> bool:
    """Whether it is a date with a time of day."""
    return bool(re.fullmatch(_PATTERNS[Form.MOMENTS], cell))


def _form_of_cell(cell: str) -> Form:
    for form, pattern in _PATTERNS.items():
        if re.fullmatch(pattern, cell):
            return form
    if _is_like_a_name(cell):
        return Form.NAMES
    return Form.SENTENCES if cell.count(" ") > 1 else Form.WORDS


def _form_of(cells: Sequence[str]) -> Form:
    if not cells:
        return Form.EMPTY
    addresses = sum(bool(re.search(ADDRESS, cell)) for cell in cells if "@" in cell)
    if 4 * addresses >= len(cells):
        return Form.ADDRESSES
    known = {cell: _form_of_cell(cell) for cell in set(cells)}
    forms = [known[cell] for cell in cells]
    commonest = max(Form, key=forms.count)
    return commonest if 2 * forms.count(commonest) > len(forms) else Form.WORDS


def take_sample(values: pl.Series) -> Sample:
    head = values.head(_SEARCHED_ROWS)
    filled = head.drop_nulls()
    cells = [str(cell)[:200] for cell in filled.head(_SAMPLED_CELLS).to_list()]
    is_numbers = bool(cells) and values.dtype.is_integer()
    return Sample(
        cells=cells,
        form=Form.NUMBERS if is_numbers else _form_of(cells),
        distinct=filled.n_unique() / max(1, len(filled)),
        is_mostly_filled=2 * len(filled) > len(head),
    )
