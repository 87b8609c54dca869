"""Notices a header that may be none: a candidate's row, or the names of candidates in columns.

It goes by the shapes of the cells. A known word only ever adds a sign.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, StrEnum, auto
from itertools import pairwise

from core.base.names import fold
from core.readers.grid import Row
from core.readers.purposes.headers import Hint, read_header
from core.readers.shape.header import HeaderGuess, find_header, is_figure, without_header
from core.rules.needs import ColumnFinder

_LOOK_AHEAD = 40
_GRADE = re.compile(r"[A-F][-+−*]?")
_YEAR = re.compile(r"(?:19|20)\d\d")
_DATE = re.compile(r"\d+([./-])\d+\1\d+.*")
_DAY_AND_MONTH = re.compile(r"\d\d\.\d\d\.?|\d+[/-]\d+")
_WHO = (Hint.PERSON, Hint.NAME_PART, Hint.ID)
_GROUPS = (Hint.CLASS, Hint.AFFILIATION)
_FIELDS = (*_GROUPS, Hint.TOTAL, Hint.LEVEL, Hint.NO_MARK)


class Layout(StrEnum):
    """How a table may be meant instead. The values are saved in projects."""

    NO_HEADER = "no_header"
    SIDEWAYS = "sideways"


class _Likeness(Enum):
    """How a header's cell compares with the cells below it."""

    LIKE = auto()
    UNLIKE = auto()
    UNCLEAR = auto()


def _names_a_field(cell: str) -> bool:
    """“School” does, and “Oak School” does not."""
    hint = read_header(cell)
    return hint in _WHO or (hint in _FIELDS and " " not in cell)


def _is_most(truths: Sequence[bool]) -> bool:
    return 2 * sum(truths) > len(truths)


def _is_full_name(cell: str) -> bool:
    words = cell.replace(",", " ").split()
    is_capitalised = len(words) > 1 and words[0][0].isupper() and words[-1][0].isupper()
    return is_capitalised and not any(map(str.isdigit, cell))


def _pattern(cell: str) -> str:
    """What a class, a code, an address or a grade shares with its kin; '' for plain words."""
    if "@" in cell:
        return "@"
    if _GRADE.fullmatch(cell):
        return "grade"
    if any(map(str.isdigit, cell)):
        return re.sub(r"\d+", "9", re.sub(r"[^\W\d]+", "a", cell))
    return ""


def _sort_of_figure(cell: str) -> str:
    if _DATE.fullmatch(cell):
        return "date"
    return "time" if ":" in cell else "number"


def _compare_figure(cell: str, figures: list[str]) -> _Likeness:
    if _sort_of_figure(cell) not in map(_sort_of_figure, figures):
        return _Likeness.UNLIKE
    if _YEAR.fullmatch(cell) and not any(re.match(r"\d{4}\b|[5-9]\d\d\b", one) for one in figures):
        return _Likeness.UNLIKE
    if _DAY_AND_MONTH.fullmatch(cell) and all(map(str.isdigit, figures)):
        return _Likeness.UNLIKE
    return _Likeness.LIKE


def _compare_text(cell: str, cells: list[str]) -> _Likeness:
    distinct = set(cells)
    if cell in distinct and len(distinct) > 1:
        return _Likeness.LIKE
    patterns = list(map(_pattern, cells))
    if not _is_most(list(map(bool, patterns))):
        return _Likeness.UNCLEAR
    if _pattern(cell) not in patterns:
        return _Likeness.UNLIKE
    return _Likeness.LIKE if _pattern(cell) else _Likeness.UNCLEAR


def _compare(row: Row, at: int, below: Sequence[Row]) -> _Likeness:
    cell = row.cell(at)
    cells = [other.cell(at) for other in below if other.cell(at)]
    figures = list(filter(is_figure, cells))
    if not cell or not cells:
        return _Likeness.UNCLEAR
    if is_figure(cell):
        return _compare_figure(cell, figures)
    if 2 * len(figures) <= len(cells):
        return _compare_text(cell, cells)
    is_a_blank_mark = any(cell in other.cells for other in below)
    if is_a_blank_mark or (row.cells.count(cell) > 1 and len(set(row.filled)) < 4):
        return _Likeness.LIKE
    return _Likeness.UNLIKE


def _numbers_its_columns(cells: Sequence[str]) -> bool:
    """As tasks, years and letters do: 1 2 3, 1.1 1.2 2.1, 2024 2025, or A B C."""
    if len(cells) < 2:
        return False
    if all(map(_YEAR.fullmatch, cells)):
        return {int(b) - int(a) for a, b in pairwise(cells)} in ({1}, {-1})
    if "".join(cells) == "ABCDEF"[: len(cells)]:
        return len(cells) > 2
    if not all(re.fullmatch(r"\d{1,3}(\.\d{1,2})?\.?", cell) for cell in cells):
        return False
    numbers = [tuple(map(int, cell.rstrip(".").split("."))) for cell in cells]
    if len(numbers) == 2:  # two marks are too often in step by chance
        return False
    is_long_or_first = len(numbers) > 4 or set(numbers[0]) == {1}
    return is_long_or_first and all(b in _next_numbers(a) for a, b in pairwise(numbers))


def _next_numbers(number: tuple[int, ...]) -> set[tuple[int, ...]]:
    return {(*number[:-1], number[-1] + 1), (number[0] + 1,), (number[0] + 1, 1)}


def _is_like_the_rows(row: Row, below: Sequence[Row]) -> bool:
    """Whether more of its cells are like those below them than are unlike them."""
    likeness = [_compare(row, at, below) for at in range(len(row.cells))]
    like = [at for at, one in enumerate(likeness) if one is _Likeness.LIKE]
    marks = [at for at in like if is_figure(row.cells[at]) or _GRADE.fullmatch(row.cells[at])]
    if _numbers_its_columns([row.cells[at] for at in marks]) and like == marks:
        return False
    return len(like) >= max(1, likeness.count(_Likeness.UNLIKE))


def _rows_below(header: HeaderGuess) -> list[Row]:
    """Without the header's repeats on later pages."""
    return [row for row in header.below[:_LOOK_AHEAD] if row.filled != header.rows[0].filled]


def _has_a_headers_word(header: HeaderGuess, below: Sequence[Row]) -> bool:
    """One that the rules need, or that names a field, and that no row below has."""
    row = header.rows[0]
    for at, cell in enumerate(row.cells):
        is_a_word = (
            cell and not is_figure(cell) and (at in header.needed_columns or _names_a_field(cell))
        )
        if is_a_word and all(other.cell(at) != cell for other in below):
            return True
    return False


def _would_fit_without(header: HeaderGuess, below: Sequence[Row]) -> bool:
    """The rules find nothing in this header, and all that they need without it."""
    if header.matched or not header.needs:
        return False
    row = header.rows[0]
    is_unlike = any(_compare(row, at, below) is _Likeness.UNLIKE for at in range(len(row.cells)))
    return not is_unlike and without_header(header.grid, header.needs).matched == len(header.needs)


def _is_a_known_word(cell: str) -> bool:
    """Such as “Team Name” or “Players”."""
    return any(read_header(word) is not Hint.NONE for word in (cell, cell.removesuffix("s")))


def _is_outside_a_set(cell: str, cells: Sequence[str]) -> bool:
    """Whether the cells are a few values that repeat, and this is none of them."""
    lone = sum(count == 1 for count in Counter(cells).values())
    return cell not in cells and 3 * lone < len(cells)


def _is_one_more_name(row: Row, below: Sequence[Row]) -> bool:
    """In a list with no marks, a header shows only by how it is written or by its words."""
    if any(map(is_figure, row.cells)):
        return False
    columns = {
        at: [other.cell(at) for other in below if other.cell(at)]
        for at, cell in enumerate(row.cells)
        if cell
    }
    for at, cells in columns.items():
        cell = row.cells[at]
        if _compare(row, at, below) is _Likeness.UNLIKE or _is_outside_a_set(cell, cells):
            return False
        if _is_a_known_word(cell) and cell not in cells:
            return False
    for at, cells in columns.items():
        has_full_names = _is_most(list(map(_is_full_name, cells)))
        if has_full_names and _is_full_name(row.cells[at]) and len(cells) > 1:
            return True
        if len(columns) == 1 and not has_full_names:
            return all(map(_could_be_a_name, [row.cells[at], *cells]))
    return False


def _lacks_a_header(header: HeaderGuess) -> bool:
    below = _rows_below(header)
    if len(header.rows) > 1 or _has_a_headers_word(header, below):
        return False
    row = header.rows[0]
    if not below:
        return not header.is_text
    if _is_like_the_rows(row, below) or _would_fit_without(header, below):
        return True
    if _is_one_more_name(row, below):
        return True
    # An absent candidate's row is all text, and may have been preferred to the rows above it.
    above = [other for other in header.grid.head if other.line < row.line]
    as_full = [other for other in above if len(other.filled) >= max(2, len(row.filled))]
    return any(_is_like_the_rows(other, below) and is_figure(other.filled[-1]) for other in as_full)


def _is_row_of_figures(cells: Sequence[str]) -> bool:
    """The first cell is its label."""
    return _is_most(list(map(is_figure, cells[1:])))


def top_row(header: HeaderGuess) -> HeaderGuess:
    """The header, or the one above it if it is a row of a table whose label the rules need."""
    label, *others = header.row.filled
    if header.needed_columns != {header.first_column}:
        return header
    if read_header(label) in _WHO or any(map(_names_a_field, others)):
        return header
    top = find_header(header.grid, ())
    between = [row.filled for row in top.below if row.line < header.row.line]
    is_inside_a_table = len(others) > 1 and any(len(row) > len(others) for row in between)
    if is_inside_a_table or not header.below or _is_row_of_figures(header.row.filled):
        return replace(top, needs=header.needs)
    return header


def _needs_are_labels(top: HeaderGuess, labels: list[str], is_merged: bool) -> bool:
    """The rules need what the header lacks and the first column has."""
    if is_merged and labels and read_header(labels[-1]) is Hint.TOTAL:
        labels = labels[:-1]  # the column of that name may be another file's
    finder = ColumnFinder([[label] for label in labels if label and not is_figure(label)])
    return any(finder.find(need) and not top.finder.find(need) for need in top.needs)


def _is_row_of_words(cells: Sequence[str]) -> bool:
    """Absences do not count, as they are few words, often repeated."""
    return all(cells) and not any(map(is_figure, cells)) and len(set(cells)) > 1


def _numbers_tests(labels: Sequence[str]) -> bool:
    """Quiz 1 and Quiz 2 do. Pupil 1 and Pupil 2 do not."""
    stems = Counter(found[1] for one in labels if (found := re.fullmatch(r"(\D+?) ?\d\d?", one)))
    return any(n > 1 and read_header(stem) not in (*_WHO, *_GROUPS) for stem, n in stems.items())


def _signs_of_sideways(names: Sequence[str], rows: Sequence[list[str]]) -> int:
    """`names` are the header's cells after the first. Each row begins with its label."""
    labels = [row[0] for row in rows]
    has_figures = any(map(_is_row_of_figures, rows))
    signs = int(len(names) > max(3, len(rows)))
    signs += _numbers_tests(labels)
    signs += has_figures and any(_is_row_of_words(row[1:]) for row in rows)
    for number, row in enumerate(rows):
        may_be_a_footer = number > 0 and read_header(row[0]) is Hint.TOTAL
        signs += _names_a_field(row[0]) and all(row) and not may_be_a_footer
    words = fold(" ".join(names)).split()
    if all(map(_is_full_name, names)) and not any(map(_is_full_name, labels[:2])):
        is_plain = len(names) > 2 and not _is_most([bool(_pattern(label)) for label in labels])
        signs += (5 * len(set(words)) > 4 * len(words)) * (1 + is_plain)
    return signs


def _could_be_a_name(cell: str) -> bool:
    return len(cell) > 1 and cell[0].isalpha() and not cell[0].islower() and not _pattern(cell)


def _is_sideways(top: HeaderGuess, is_merged: bool) -> bool:
    head = [top.rows[-1], *top.below]
    first = min(next(at for at, cell in enumerate(row.cells) if cell) for row in head)
    columns = [at for at, cell in enumerate(top.rows[-1].cells) if cell and at > first]
    names = [top.rows[-1].cells[at] for at in columns]
    if not columns or top.needed_columns & set(columns) or any(map(_names_a_field, names)):
        return False
    rows = [[row.cell(at) for at in (first, *columns)] for row in _rows_below(top)]
    if _needs_are_labels(top, [row.cell(first) for row in top.below], is_merged):
        return True
    if len(names) < 2 or not rows or not all(map(_could_be_a_name, names)):
        return False
    labels = [row[0] for row in rows]
    if len(set(labels)) < len(labels):
        return False
    is_dated = all(_DATE.fullmatch(label) for label in labels)
    if is_dated and read_header(top.rows[-1].cell(first)) is Hint.PERSON:
        return True
    return _signs_of_sideways(names, rows) >= 2


def likelier_layout(
    header: HeaderGuess, is_turned: bool, is_merged: bool
) -> tuple[Layout, Row] | None:
    """With the row that suggests it. Merged files need not each have the needed columns."""
    top = top_row(header)
    if not is_turned and _is_sideways(top, is_merged):
        return Layout.SIDEWAYS, top.rows[-1]
    if _lacks_a_header(header):
        return Layout.NO_HEADER, header.rows[0]
    return None
