"""Finds a table's header, which may have up to three rows.

The header stands directly above the data and is about as wide. Only among rows that do is the one
with the most needed names preferred, so a title is not the header because it holds one.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import chain, pairwise
from typing import NamedTuple

from core.base.frozen import FrozenValue
from core.base.names import column_letter, fold
from core.readers.grid import HEAD_ROWS, Grid, Row
from core.readers.header_choice import MOST_HEADER_ROWS
from core.rules.needs import ColumnFinder, Need
from core.rules.series import is_dated

MOST_ROWS = MOST_HEADER_ROWS
_LOOK_AHEAD = 20
"""How many rows below a header show which columns are in use. Fewer would be swayed by a few
absentees, and more by a second table further down."""
_LIKELIEST = 3
"""How many guesses in a row compete with one another. More would see past longer titles, and take
more absent candidates for the header."""
_FIGURE = re.compile(r"[-+−]?[\d\s.,:/-]*\d\s*%?")
_BARE_NUMBER = re.compile(r"\d+(\.\d+)*\.?")
_COMMA_IN_TEXT = re.compile(r"(?<=\d),(?=\d)|, (?!\d)")
"""A comma that separates no cells, as in “7,5” and “Lee, Ada”."""
_SEPARATOR = re.compile(r"[\t;|,]")


def is_figure(cell: str) -> bool:
    return bool(_FIGURE.fullmatch(cell))


def _is_fully_split(row: Row) -> bool:
    """Whether no separator is left in its cells."""
    return not _SEPARATOR.search(_COMMA_IN_TEXT.sub("", "\n".join(row.cells)))


def _headings(upper: Row, lower: Row) -> dict[int, range]:
    """The columns under each of a row's cells: those merged, else the empty ones to its right."""
    headings = {}
    is_merged = any(width > 1 for width in upper.spans.values())
    for start, cell in enumerate(upper.cells):
        if not cell:
            continue
        end = start + upper.spans.get(start, 1)
        has_more_below = lower.cell(start) not in ("", cell)
        if has_more_below and not is_merged:
            while not upper.cell(end) and lower.cell(end):
                end += 1
        headings[start] = range(start, end)
    return headings


def _stacked_headings(rows: Sequence[Row]) -> tuple[list[list[str]], list[list[str]]]:
    """For each column: the headings above it from the top down, and those above it alone."""
    width = max(len(row.cells) for row in rows)
    paths: list[list[str]] = [[] for _ in range(width)]
    unshared: list[list[str]] = [[] for _ in range(width)]
    for upper, lower in pairwise([*rows, Row(0, [], 0)]):
        for start, span in _headings(upper, lower).items():
            heading = " ".join(upper.cells[start].split())
            for column in span:
                if column >= width or paths[column][-1:] == [heading]:
                    continue
                paths[column].append(heading)
                if len(span) == 1:
                    unshared[column].append(heading)
    return paths, unshared


def _joined_names(rows: Sequence[Row]) -> list[tuple[str, ...]]:
    """Each column's names under a header of several rows, such as “Maths” and “Term 1 Maths”.

    The lowest heading comes first, unless it is a bare number or another column has it too.
    """
    paths, unshared = _stacked_headings(rows)
    lowest = [fold(path[-1]) if path else "" for path in paths]
    columns = []
    for path, own_headings, lowest_heading in zip(paths, unshared, lowest, strict=True):
        longest_first = [" ".join(path[start:]) for start in range(len(path))] or [""]
        is_unclear = lowest.count(lowest_heading) > 1 or _BARE_NUMBER.fullmatch(lowest_heading)
        shown = longest_first[0] if is_unclear else longest_first[-1]
        columns.append(tuple(dict.fromkeys([shown, *longest_first, *own_headings])))
    return columns


def _is_a_date(name: str) -> bool:
    """A bare number is no date here, as rows of marks, which repeat, are tried as headers too."""
    has_digit = any(map(str.isdigit, name))
    return has_digit and not name.isdigit() and is_dated(name)


def _with_dates_told_apart(columns: list[tuple[str, ...]]) -> list[tuple[str, ...]]:
    """Two races on one day become “12 May (1)” and “12 May (2)”."""
    counts = Counter(names[0] for names in columns if names[0])
    turns = {name: 0 for name, count in counts.items() if count > 1 and _is_a_date(name)}
    told_apart = []
    for names in columns:
        shown = names[0]
        if shown in turns:
            turns[shown] += 1
            told_apart.append((f"{shown} ({turns[shown]})", *names))
        else:
            told_apart.append(names)
    return told_apart


class Fit(NamedTuple):
    """How well a separator suits a text. Fits are compared field by field, and higher is better."""

    is_table: bool
    """Most rows have as many cells as the header, which has several."""
    needs_in_file: int
    """How many needed columns the file itself names. A made-up name matches by any separator."""
    is_fully_split: bool
    needs_matched: int
    regularity: int
    width: int


class HeaderGuess(FrozenValue):
    """Some rows of a grid, taken as its header."""

    grid: Grid
    rows: tuple[Row, ...]
    needs: Sequence[Need] = ()
    block: int = 0
    """Which of its sheet's blocks that stand side by side it heads, from 1."""
    whole: "HeaderGuess | None" = None
    """For a block: the header of the whole sheet."""
    is_made_up: bool = False
    """The file has no header, and its one row holds names that were given to the columns."""

    @property
    def sheet(self) -> str:
        """The workbook's sheet that it is on; '' in a text file."""
        return (self.whole or self).grid.sheet or ""

    @property
    def begins_its_sheet(self) -> bool:
        """Whether it heads the whole sheet, or the first of its blocks."""
        return self.block <= 1

    @cached_property
    def row(self) -> Row:
        """The header as one row, with the name that each column is shown by."""
        return Row(self.rows[0].line, [names[0] for names in self.names], self.rows[-1].last_line)

    @cached_property
    def names(self) -> list[tuple[str, ...]]:
        """For each column: the name that it is shown by, and then its others."""
        if len(self.rows) == 1:
            return _with_dates_told_apart([(cell,) for cell in self.rows[0].cells])
        return _with_dates_told_apart(_joined_names(self.rows))

    @cached_property
    def finder(self) -> ColumnFinder:
        return ColumnFinder(self.names)

    @cached_property
    def matched(self) -> int:
        """How many of the needed columns it holds."""
        return sum(map(self.finder.has, self.needs))

    @cached_property
    def needed_columns(self) -> set[int]:
        return {column for need in self.needs for column in self.finder.find(need)}

    @property
    def first_column(self) -> int:
        return next(column for column, cell in enumerate(self.row.cells) if cell)

    @property
    def is_vouched_for(self) -> bool:
        """Whether the rules need one of its words. The first may as well be a row's label."""
        words = (self.row.cells[column] for column in self.needed_columns - {self.first_column})
        return any(len(word) > 1 and not is_figure(word) for word in words)

    @property
    def repeats_names(self) -> bool:
        """Whether its names come twice or more, as over lists that stand side by side."""
        names = list(map(fold, self.rows[-1].filled))
        if len(names) > 4 and names.count(names[0]) == 1:
            del names[0]  # it may number the rows of all the lists
        return len(names) >= 2 * len(set(names))

    @property
    def is_text(self) -> bool:
        return not any(map(is_figure, self.rows[0].cells))

    @cached_property
    def below(self) -> list[Row]:
        return [row for row in self.grid.head if row.line > self.rows[-1].line]

    @cached_property
    def cover(self) -> float:
        """The share that it names of the columns which the rows below it fill."""
        filled = _usually_filled(self.below[:_LOOK_AHEAD])
        named = {column for column, names in enumerate(self.names) if names[0]}
        return len(filled & named) / len(filled) if filled else 1

    @cached_property
    def fit(self) -> Fit:
        """How well the separator suits the header and the rows below it."""
        width = len(self.names)
        rows = [*self.rows, *self.below]
        as_wide = sum(len(row.cells) == width for row in rows)
        needs_in_file = 0 if self.is_made_up else self.matched
        if self.grid.separator == " ":  # names hold spaces, so this is the last resort
            regularity = 0 if width > 1 and as_wide == len(rows) else -1
            return Fit(False, needs_in_file, False, self.matched, regularity, width=-1)
        regularity = sum(not any(row.cells[width:]) for row in rows)
        if width > 1:
            regularity += as_wide
        is_table = width > 1 and 2 * as_wide > len(rows)
        is_split = is_table and 2 * sum(map(_is_fully_split, rows)) > len(rows)
        return Fit(is_table, needs_in_file, is_split, self.matched, regularity, width)


def _usually_filled(rows: Sequence[Row], only_figures: bool = False) -> set[int]:
    """The columns that most of these rows fill."""
    counts: dict[int, int] = {}
    for row in rows:
        for column, cell in enumerate(row.cells):
            if cell and (not only_figures or is_figure(cell)):
                counts[column] = counts.get(column, 0) + 1
    return {column for column, count in counts.items() if 2 * count > len(rows)}


def _is_numbering(cells: Sequence[str]) -> bool:
    if not all(map(_BARE_NUMBER.fullmatch, cells)):
        return False
    numbers = [tuple(map(int, cell.rstrip(".").split("."))) for cell in cells]
    return all(earlier < later for earlier, later in pairwise(numbers))


class _RowPair:
    """A row of a header, and the row below it, which may be part of the header too."""

    def __init__(self, upper: Row, lower: Row) -> None:
        self._upper = upper
        self._lower = lower
        self._new = {
            column for column, cell in enumerate(lower.cells) if cell and cell != upper.cell(column)
        }
        """The columns in which the lower row says something new."""
        self._groups = [span for span in _headings(upper, lower).values() if len(span) > 1]
        """The runs of columns that share a heading in the upper row."""
        self._grouped = set(chain.from_iterable(self._groups))

    def lower_has_names(self) -> bool:
        """Whether the lower row adds words, or numbers that count up under one heading."""
        for span in self._groups:
            cells = [self._lower.cell(column) for column in span]
            if not _is_numbering(cells) and any(map(is_figure, cells)):
                return False
        ungrouped = [self._lower.cells[column] for column in self._new - self._grouped]
        return bool(self._new) and not any(map(is_figure, ungrouped))

    def lower_leaves_a_column_to(self, top: Row, used: set[int]) -> bool:
        """Whether some column, such as the name's, is headed above and has nothing new below."""
        return any(top.cell(column) for column in used - self._new - self._grouped)

    def upper_spans(self, used: set[int]) -> bool:
        """Whether a heading stands over several of the columns, or is merged down into the row."""
        is_merged_down = any(self._upper.spans.get(column) == 1 for column in used - self._new)
        return bool(self._grouped & used) or is_merged_down

    def upper_is_headings(self, data: Sequence[Row]) -> bool:
        """Whether the upper row groups the columns of a whole header, and is no mere title."""
        upper = self._upper
        names = {fold(self._lower.cells[column]) for column in self._new}
        repeats_names = len(names) < len(self._new)
        is_indented = not upper.cell(min(self._new)) and all(map(str.strip, upper.filled))
        if not is_indented:
            return len(self._groups) > 1 and repeats_names
        mark_columns = _usually_filled(data, only_figures=True)
        is_over_marks = bool(self._grouped) and self._grouped <= mark_columns
        return repeats_names or is_over_marks


def _continues(header_rows: Sequence[Row], lower: Row, data: Sequence[Row]) -> bool:
    """Whether `lower` is a further row of this header, with the `data` below it."""
    upper = header_rows[-1]
    if lower.line != upper.last_line + 1 or not data:
        return False
    pair = _RowPair(upper, lower)
    if not pair.lower_has_names():
        return False
    used = _usually_filled(data)
    if pair.lower_leaves_a_column_to(header_rows[0], used):
        return pair.upper_spans(used)
    return pair.upper_is_headings(data)


def _starting_at(grid: Grid, start: int, needs: Sequence[Need]) -> HeaderGuess:
    head = grid.head
    end = start + 1
    while end < min(len(head), start + MOST_ROWS):
        data = head[end + 1 : end + _LOOK_AHEAD]
        if not _continues(head[start:end], head[end], data):
            break
        end += 1
    return HeaderGuess(grid, tuple(head[start:end]), needs)


def _is_title_of(guess: HeaderGuess, later: HeaderGuess) -> bool:
    """Whether a later row is plainly a better header, with nothing but more title between."""
    if not later.is_text or len(later.row.filled) <= len(guess.row.filled):
        return False
    figures = _usually_filled(later.below[:_LOOK_AHEAD], only_figures=True)
    names = [later.row.cell(column) for column in figures]
    has_names = all(names) and not any(map(is_figure, names))
    is_apart = later.rows[0].line > guess.rows[-1].last_line + 1
    return has_names and later.cover > guess.cover and (bool(figures) or is_apart)


def _is_absentee(guess: HeaderGuess, above: HeaderGuess) -> bool:
    """Whether a row of text is a candidate with words for marks, under a header with figures."""
    if guess is above or above.cover < 1:
        return False
    from core.readers.purposes.headers import says_whole_name

    if any(map(says_whole_name, guess.row.filled)):
        return False
    below = guess.below[:_LOOK_AHEAD]
    words = [guess.row.cell(column) for column in _usually_filled(below, only_figures=True)]
    is_one_word = len(words) > 1 and len(set(words)) == 1
    is_used_below = any(word in row.cells for word in filter(None, words) for row in below)
    is_under_names = any(map(says_whole_name, above.row.filled))
    return is_one_word or is_used_below or is_under_names or not below


def _is_unbeatable(guesses: Sequence[HeaderGuess]) -> bool:
    """Whether the last of these has as many needed names as any rows below it could have.

    Each of many merged files has only a few of them. A column's name begins with one of its cells.
    """
    *earlier, guess = guesses
    if guess.matched == len(guess.needs):
        return True
    if guess.matched <= max((other.matched for other in earlier), default=0):
        return False
    cells = {cell for row in guess.below for cell in row.cells if cell}
    starts = tuple(fold(cell).replace(" ", "") for cell in cells)
    possible = (any(name.startswith(starts) for name in need.unspaced) for need in guess.needs)
    return sum(possible) <= guess.matched


def _guesses(grid: Grid, needs: Sequence[Need]) -> list[HeaderGuess]:
    """Each row or run of rows that could be the header, from the top."""
    guesses = []
    start = 0
    while start < len(grid.head):
        guess = _starting_at(grid, start, needs)
        guesses.append(guess)
        if guess.cover == 1 and guess.is_text and guess.below and _is_unbeatable(guesses):
            break
        start += len(guess.rows)
    return guesses


def _without_titles(guesses: list[HeaderGuess]) -> list[HeaderGuess]:
    """Those that are about as wide as their data, and have no better header just below."""
    wide = [guess for guess in guesses if guess.cover > 0.5] or guesses
    likely = []
    for index, guess in enumerate(wide):
        following = wide[index + 1 : index + 1 + _LIKELIEST]
        if not any(_is_title_of(guess, later) for later in following):
            likely.append(guess)
    return likely


def _best_by_shape(guesses: list[HeaderGuess]) -> HeaderGuess:
    """The first that is all text and no absent candidate, or else the widest."""
    widest = max(guess.cover for guess in guesses)
    finalists = [guess for guess in guesses if guess.cover == widest or guess.is_text]
    for guess in finalists:
        if guess.is_text and not _is_absentee(guess, finalists[0]):
            return guess
    return finalists[0]


def find_header(grid: Grid, needs: Sequence[Need]) -> HeaderGuess:
    if all(len(row.cells) == 1 for row in grid.head) and len(needs) > 1:
        return HeaderGuess(grid, (grid.head[0],), needs)  # it is not split by this separator
    likely = _without_titles(_guesses(grid, needs))
    best = max(likely, key=lambda guess: guess.matched)
    if best.matched:
        return best
    # A row of text far down is a candidate with no marks, not the header.
    return _best_by_shape(likely[:_LIKELIEST])


def _width_without_header(grid: Grid, declared: int) -> int:
    """An odd long row has a stray separator, and must not make a column of its own."""
    lengths = Counter(len(row.cells) for row in grid.head)
    if max(lengths) == declared:
        return declared
    usual = max(lengths, key=lambda length: (lengths[length], length))
    return max(usual, len(grid.head[0].cells))


def _made_up_names(grid: Grid, declared: list[str], width: int) -> dict[int, str]:
    """The columns take the declared names if there is one for each, and else their letters."""
    filled = [column for column in range(width) if any(row.cell(column) for row in grid.head)]
    if len(declared) == len(filled):
        return dict(zip(filled, declared, strict=True))
    if len(declared) == width:
        return dict(enumerate(declared))
    has_seen_every_row = len(grid.head) < HEAD_ROWS
    lettered = filled if filled and has_seen_every_row else range(width)
    return {column: column_letter(grid.column_number(column)) for column in lettered}


def without_header(grid: Grid, needs: Sequence[Need]) -> HeaderGuess:
    """A made-up header, on the line above the first row."""
    declared = [need.name for need in needs if need.is_declared]
    width = _width_without_header(grid, len(declared))
    names = _made_up_names(grid, declared, width)
    line = grid.head[0].line - 1
    row = Row(line, [names.get(column, "") for column in range(width)], line)
    return HeaderGuess(grid, (row,), needs, is_made_up=True)


def wording(cells: Sequence[str]) -> str:
    """What tells a row from the others even after its marks have changed."""
    filled = [cell for cell in cells if cell]
    return "\t".join([cell for cell in filled if not is_figure(cell)] or filled)
