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
"""How many rows a header is compared with. More is steadier, but reaches into footers."""
_SIGNS_OF_SIDEWAYS = 2
"""How many signs it takes to ask. One alone would question many a small, wide gradebook."""
_GRADE = re.compile(r"[A-F][-+−*]?")
_YEAR = re.compile(r"(?:19|20)\d\d")
_AS_LARGE_AS_A_YEAR = re.compile(r"\d{4}\b|[5-9]\d\d\b")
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
    """Whether it is a usual header. “School” is, and “Oak School” is not."""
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
    if _YEAR.fullmatch(cell) and not any(map(_AS_LARGE_AS_A_YEAR.match, figures)):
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


def _filled_in(column: int, rows: Sequence[Row]) -> list[str]:
    return [row.cell(column) for row in rows if row.cell(column)]


def _compare(row: Row, column: int, below: Sequence[Row]) -> _Likeness:
    cell = row.cell(column)
    cells = _filled_in(column, below)
    figures = list(filter(is_figure, cells))
    if not cell or not cells:
        return _Likeness.UNCLEAR
    if is_figure(cell):
        return _compare_figure(cell, figures)
    if 2 * len(figures) <= len(cells):
        return _compare_text(cell, cells)
    # A word above figures is their header, unless it stands for a missing mark, as “abs” does.
    is_used_below = any(cell in later.cells for later in below)
    fills_the_row = row.cells.count(cell) > 1 and len(set(row.filled)) < 4
    if is_used_below or fills_the_row:
        return _Likeness.LIKE
    return _Likeness.UNLIKE


def _numbers_its_columns(cells: Sequence[str]) -> bool:
    """Whether the cells count up, as in 1 2 3, 1.1 1.2 2.1, 2024 2025, or A B C."""
    if len(cells) < 2:
        return False
    if all(map(_YEAR.fullmatch, cells)):
        return {int(later) - int(earlier) for earlier, later in pairwise(cells)} in ({1}, {-1})
    if "".join(cells) == "ABCDEF"[: len(cells)]:
        return len(cells) > 2
    if not all(re.fullmatch(r"\d{1,3}(\.\d{1,2})?\.?", cell) for cell in cells):
        return False
    numbers = [tuple(map(int, cell.rstrip(".").split("."))) for cell in cells]
    if len(numbers) == 2:  # two marks are too often in step by chance
        return False
    is_long_or_first = len(numbers) > 4 or set(numbers[0]) == {1}
    are_in_step = all(later in _next_numbers(earlier) for earlier, later in pairwise(numbers))
    return is_long_or_first and are_in_step


def _next_numbers(number: tuple[int, ...]) -> set[tuple[int, ...]]:
    """After task 1.2 may come 1.3, 2 or 2.1."""
    return {(*number[:-1], number[-1] + 1), (number[0] + 1,), (number[0] + 1, 1)}


def _is_like_the_rows(row: Row, below: Sequence[Row]) -> bool:
    """Whether more of its cells are like those below them than are unlike them."""
    likeness = [_compare(row, column, below) for column in range(len(row.cells))]
    like = [column for column, verdict in enumerate(likeness) if verdict is _Likeness.LIKE]
    marks = [
        column
        for column in like
        if is_figure(row.cells[column]) or _GRADE.fullmatch(row.cells[column])
    ]
    if _numbers_its_columns([row.cells[column] for column in marks]) and like == marks:
        return False
    return len(like) >= max(1, likeness.count(_Likeness.UNLIKE))


def _rows_below(header: HeaderGuess) -> list[Row]:
    """The first rows below the header, without its repeats on later pages."""
    return [row for row in header.below[:_LOOK_AHEAD] if row.filled != header.rows[0].filled]


def _has_a_headers_word(header: HeaderGuess, below: Sequence[Row]) -> bool:
    """Whether it has a word that the rules need or that names a field, and no row below has."""
    for column, cell in enumerate(header.rows[0].cells):
        if not cell or is_figure(cell):
            continue
        is_known = column in header.needed_columns or _names_a_field(cell)
        if is_known and cell not in _filled_in(column, below):
            return True
    return False


def _would_fit_without(header: HeaderGuess, below: Sequence[Row]) -> bool:
    """The rules find nothing in this header, and all that they need without it."""
    if header.matched or not header.needs:
        return False
    row = header.rows[0]
    is_unlike = any(
        _compare(row, column, below) is _Likeness.UNLIKE for column in range(len(row.cells))
    )
    return not is_unlike and without_header(header.grid, header.needs).matched == len(header.needs)


def _is_a_known_word(cell: str) -> bool:
    """Whether it is any known header or its plural, such as “Team Name” or “Players”."""
    return any(read_header(word) is not Hint.NONE for word in (cell, cell.removesuffix("s")))


def _is_outside_a_set(cell: str, cells: Sequence[str]) -> bool:
    """Whether the cells are a few values that repeat, and this is none of them."""
    lone = sum(count == 1 for count in Counter(cells).values())
    return cell not in cells and 3 * lone < len(cells)


def _could_be_a_name(cell: str) -> bool:
    return len(cell) > 1 and cell[0].isalpha() and not cell[0].islower() and not _pattern(cell)


def _heads_its_column(row: Row, column: int, below: Sequence[Row]) -> bool:
    """Whether the cell is written unlike those below it, or is a known header that they lack."""
    cell = row.cells[column]
    cells = _filled_in(column, below)
    if _compare(row, column, below) is _Likeness.UNLIKE or _is_outside_a_set(cell, cells):
        return True
    return _is_a_known_word(cell) and cell not in cells


def _is_one_more_name(row: Row, below: Sequence[Row]) -> bool:
    """Whether, in a list with no marks, the row is written just as the names below it are."""
    if any(map(is_figure, row.cells)):
        return False
    columns = [column for column, cell in enumerate(row.cells) if cell]
    if any(_heads_its_column(row, column, below) for column in columns):
        return False
    for column in columns:
        cells = _filled_in(column, below)
        has_full_names = _is_most(list(map(_is_full_name, cells)))
        if has_full_names and _is_full_name(row.cells[column]) and len(cells) > 1:
            return True
        if len(columns) == 1 and not has_full_names:
            return all(map(_could_be_a_name, [row.cells[column], *cells]))
    return False


def _has_candidates_above(header: HeaderGuess, below: Sequence[Row]) -> bool:
    """An absent candidate's row is all text, and may have been preferred to the rows above it."""
    row = header.rows[0]
    for above in header.grid.head:
        if above.line >= row.line or len(above.filled) < max(2, len(row.filled)):
            continue
        if _is_like_the_rows(above, below) and is_figure(above.filled[-1]):
            return True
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
    return _is_one_more_name(row, below) or _has_candidates_above(header, below)


def _is_row_of_figures(cells: Sequence[str]) -> bool:
    """Whether most cells after the first, which is the row's label, are figures."""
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
    """Whether the cells are differing words. One word repeated is an absence from every test."""
    return all(cells) and not any(map(is_figure, cells)) and len(set(cells)) > 1


def _numbers_tests(labels: Sequence[str]) -> bool:
    """Whether the labels are like Quiz 1 and Quiz 2, and not like Pupil 1 and Pupil 2."""
    stems: Counter[str] = Counter()
    for label in labels:
        if numbered := re.fullmatch(r"(\D+?) ?\d\d?", label):
            stems[numbered[1]] += 1
    repeated = [stem for stem, count in stems.items() if count > 1]
    return any(read_header(stem) not in (*_WHO, *_GROUPS) for stem in repeated)


def _count_rows_of_fields(rows: Sequence[list[str]]) -> int:
    """How many full rows have a label such as Class, which would usually head a column."""
    count = 0
    for number, row in enumerate(rows):
        may_be_a_footer = number > 0 and read_header(row[0]) is Hint.TOTAL
        if _names_a_field(row[0]) and all(row) and not may_be_a_footer:
            count += 1
    return count


def _signs_from_full_names(names: Sequence[str], labels: Sequence[str]) -> int:
    """Full names across the top are one sign. Three or more, over plain labels, are two."""
    if not all(map(_is_full_name, names)) or any(map(_is_full_name, labels[:2])):
        return 0
    words = fold(" ".join(names)).split()
    if 5 * len(set(words)) <= 4 * len(words):  # headers such as “Maths Test” share their words
        return 0
    are_labels_codes = _is_most([bool(_pattern(label)) for label in labels])
    return 2 if len(names) > 2 and not are_labels_codes else 1


def _signs_of_sideways(names: Sequence[str], rows: Sequence[list[str]]) -> int:
    """`names` are the header's cells after the first. Each row begins with its label."""
    labels = [row[0] for row in rows]
    is_wider_than_long = len(names) > max(3, len(rows))
    has_figures = any(map(_is_row_of_figures, rows))
    has_rows_of_both_kinds = has_figures and any(_is_row_of_words(row[1:]) for row in rows)
    signs = sum([is_wider_than_long, _numbers_tests(labels), has_rows_of_both_kinds])
    return signs + _count_rows_of_fields(rows) + _signs_from_full_names(names, labels)


def _looks_sideways(corner: str, names: Sequence[str], rows: Sequence[list[str]]) -> bool:
    """Whether the cells alone suggest it. `corner` is the header's cell above the labels."""
    if len(names) < 2 or not rows or not all(map(_could_be_a_name, names)):
        return False
    labels = [row[0] for row in rows]
    if len(set(labels)) < len(labels):
        return False
    if all(map(_DATE.fullmatch, labels)) and read_header(corner) is Hint.PERSON:
        return True
    return _signs_of_sideways(names, rows) >= _SIGNS_OF_SIDEWAYS


def _first_filled_column(row: Row) -> int:
    return next(column for column, cell in enumerate(row.cells) if cell)


def _is_sideways(top: HeaderGuess, is_merged: bool) -> bool:
    """Whether the header names candidates, and the first column says what each row holds."""
    header = top.rows[-1]
    first = min(map(_first_filled_column, [header, *top.below]))
    columns = [column for column, cell in enumerate(header.cells) if cell and column > first]
    names = [header.cells[column] for column in columns]
    if not columns or top.needed_columns & set(columns) or any(map(_names_a_field, names)):
        return False
    if _needs_are_labels(top, [row.cell(first) for row in top.below], is_merged):
        return True
    rows = [[row.cell(column) for column in (first, *columns)] for row in _rows_below(top)]
    return _looks_sideways(header.cell(first), names, rows)


def likelier_layout(
    header: HeaderGuess, is_turned: bool, is_merged: bool
) -> tuple[Layout, Row] | None:
    """Another way to read the table, with the row that suggests it; None if the header is sound.

    `is_merged` says that the file is one of several, which need not each have the needed columns.
    """
    top = top_row(header)
    if not is_turned and _is_sideways(top, is_merged):
        return Layout.SIDEWAYS, top.rows[-1]
    if _lacks_a_header(header):
        return Layout.NO_HEADER, header.rows[0]
    return None
