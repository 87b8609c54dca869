"""Finds a table's header, which may have up to three rows.

The header stands directly above the data and is about as wide. Only among rows that do is the one
with the most needed names preferred, so a title is not the header because it holds one.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from core.base.names import column_letter, fold
from core.readers.grid import HEAD_ROWS, Grid, Row
from core.readers.header_choice import MOST_HEADER_ROWS
from core.rules.needs import ColumnFinder, Need
from core.rules.series import is_dated

MOST_ROWS = MOST_HEADER_ROWS
_LOOK_AHEAD = 20
_FIGURE = re.compile(r"[-+−]?[\d\s.,:/-]*\d\s*%?")
_BARE_NUMBER = re.compile(r"\d+(\.\d+)*\.?")
_COMMA_IN_TEXT = re.compile(r"(?<=\d),(?=\d)|, (?!\d)")
"""As in “7,5” and “Lee, Ada”."""
_SEPARATOR = re.compile(r"[\t;|,]")


def is_figure(cell: str) -> bool:
    return bool(_FIGURE.fullmatch(cell))


def _is_fully_split(row: Row) -> bool:
    """Whether no separator is left in its cells."""
    return not _SEPARATOR.search(_COMMA_IN_TEXT.sub("", "\n".join(row.cells)))


def _headings(upper: Row, lower: Row) -> dict[int, range]:
    """The columns under each of a row's cells: those merged, else the empty ones to its right."""
    found = {}
    is_merged = any(width > 1 for width in upper.spans.values())
    for at in (at for at, cell in enumerate(upper.cells) if cell):
        end = at + upper.spans.get(at, 1)
        has_below = lower.cell(at) not in ("", upper.cells[at])
        while not is_merged and has_below and not upper.cell(end) and lower.cell(end):
            end += 1
        found[at] = range(at, end)
    return found


def _is_a_date(name: str) -> bool:
    """A bare number is none. Marks often repeat, and their rows are tried as headers too."""
    has_digit = any(map(str.isdigit, name))
    return has_digit and not name.isdigit() and is_dated(name)


def _with_dates_told_apart(columns: list[tuple[str, ...]]) -> list[tuple[str, ...]]:
    """Two races on one day become “12 May (1)” and “12 May (2)”."""
    counts = Counter(names[0] for names in columns if names[0])
    turns = {name: 0 for name, count in counts.items() if count > 1 and _is_a_date(name)}
    found = []
    for names in columns:
        if (date := names[0]) in turns:
            turns[date] += 1
            found.append((f"{date} ({turns[date]})", *names))
        else:
            found.append(names)
    return found


@dataclass(frozen=True)
class HeaderGuess:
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

    @cached_property
    def row(self) -> Row:
        """The header as one row, with the name that each column is shown by."""
        return Row(self.rows[0].line, [names[0] for names in self.names], self.rows[-1].last_line)

    @cached_property
    def names(self) -> list[tuple[str, ...]]:
        """For each column: the name that it is shown by, and then its others."""
        if len(self.rows) == 1:
            return _with_dates_told_apart([(cell,) for cell in self.rows[0].cells])
        return _with_dates_told_apart(self._joined_names())

    def _joined_names(self) -> list[tuple[str, ...]]:
        width = max(len(row.cells) for row in self.rows)
        paths: list[list[str]] = [[] for _ in range(width)]
        own: list[list[str]] = [[] for _ in range(width)]
        for upper, lower in pairwise([*self.rows, Row(0, [], 0)]):
            for start, span in _headings(upper, lower).items():
                name = " ".join(upper.cells[start].split())
                for at in (at for at in span if at < width and paths[at][-1:] != [name]):
                    paths[at].append(name)
                    if len(span) == 1:  # a heading over one column names it too
                        own[at].append(name)
        lowest = [fold(path[-1]) if path else "" for path in paths]
        found = []
        for path, mine, name in zip(paths, own, lowest, strict=True):
            joined = [" ".join(path[start:]) for start in range(len(path))] or [""]
            is_unclear = lowest.count(name) > 1 or _BARE_NUMBER.fullmatch(name)
            found.append(tuple(dict.fromkeys([joined[0 if is_unclear else -1], *joined, *mine])))
        return found

    @cached_property
    def finder(self) -> ColumnFinder:
        return ColumnFinder(self.names)

    @cached_property
    def matched(self) -> int:
        """How many of the needed columns it holds."""
        return sum(bool(self.finder.find(need)) for need in self.needs)

    @cached_property
    def needed_columns(self) -> set[int]:
        return {at for need in self.needs for at in self.finder.find(need)}

    @property
    def first_column(self) -> int:
        return next(at for at, cell in enumerate(self.row.cells) if cell)

    @property
    def is_vouched_for(self) -> bool:
        """Whether the rules need one of its words. The first may as well be a row's label."""
        words = (self.row.cells[at] for at in self.needed_columns - {self.first_column})
        return any(len(word) > 1 and not is_figure(word) for word in words)

    @property
    def repeats_names(self) -> bool:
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
        named = {at for at, names in enumerate(self.names) if names[0]}
        return len(filled & named) / len(filled) if filled else 1

    @property
    def fit(self) -> tuple[bool, int, bool, int, int, int]:
        """How well the separator suits the rows below. Higher is better."""
        width, rows = len(self.names), [*self.rows, *self.below]
        same = sum(len(row.cells) == width for row in rows)
        found = 0 if self.is_made_up else self.matched  # a made-up name matches by any separator
        if self.grid.separator == " ":  # names hold spaces, so this is the last resort
            return False, found, False, self.matched, int(width > 1 and same == len(rows)) - 1, -1
        within = sum(not any(row.cells[width:]) for row in rows)
        is_table = width > 1 and 2 * same > len(rows)
        is_split = is_table and 2 * sum(map(_is_fully_split, rows)) > len(rows)
        return is_table, found, is_split, self.matched, (same if width > 1 else 0) + within, width


def _usually_filled(rows: Sequence[Row], only_figures: bool = False) -> set[int]:
    counts: dict[int, int] = {}
    for row in rows:
        for at, cell in enumerate(row.cells):
            if cell and (not only_figures or is_figure(cell)):
                counts[at] = counts.get(at, 0) + 1
    return {at for at, count in counts.items() if 2 * count > len(rows)}


def _is_numbering(cells: Sequence[str]) -> bool:
    if not all(map(_BARE_NUMBER.fullmatch, cells)):
        return False
    numbers = [tuple(map(int, cell.rstrip(".").split("."))) for cell in cells]
    return all(a < b for a, b in pairwise(numbers))


def _continues(top: Row, upper: Row, lower: Row, data: Sequence[Row]) -> bool:
    """Whether `lower` is a further row of the header that begins with `top`."""
    if lower.line != upper.last_line + 1 or not data:
        return False
    own = [at for at, cell in enumerate(lower.cells) if cell and cell != upper.cell(at)]
    groups = [span for span in _headings(upper, lower).values() if len(span) > 1]
    grouped = {at for span in groups for at in span}
    parts = [[lower.cell(at) for at in span] for span in groups]
    is_names = all(_is_numbering(part) or not any(map(is_figure, part)) for part in parts)
    if not own or not is_names or any(is_figure(lower.cells[at]) for at in set(own) - grouped):
        return False
    filled = _usually_filled(data)
    # Some column, such as the name's, has its header above and nothing new in this row.
    has_stub = any(top.cell(at) and at not in own and at not in grouped for at in filled)
    repeats = len({fold(lower.cells[at]) for at in own}) < len(own)
    if has_stub:
        is_merged_down = any(upper.spans.get(at) == 1 and at not in own for at in filled)
        return bool(grouped & filled) or is_merged_down
    # Else it is whole by itself, and the row above must be headings, and not a title.
    is_indented = not upper.cell(own[0]) and all(map(str.strip, upper.filled))
    is_over_marks = bool(grouped) and grouped <= _usually_filled(data, only_figures=True)
    return (is_indented or len(groups) > 1) and (repeats or (is_indented and is_over_marks))


def _starting_at(grid: Grid, at: int, needs: Sequence[Need]) -> HeaderGuess:
    head, end = grid.head, at + 1
    while end < min(len(head), at + MOST_ROWS) and _continues(
        head[at], head[end - 1], head[end], head[end + 1 : end + _LOOK_AHEAD]
    ):
        end += 1
    return HeaderGuess(grid, tuple(head[at:end]), needs)


def _is_title_of(guess: HeaderGuess, later: HeaderGuess) -> bool:
    """Whether a later row is plainly a better header, with nothing but more title between."""
    if not later.is_text or len(later.row.filled) <= len(guess.row.filled):
        return False
    figures = _usually_filled(later.below[:_LOOK_AHEAD], only_figures=True)
    names = later.row.cells
    has_names = all(later.row.cell(at) and not is_figure(names[at]) for at in figures)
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
    words = [guess.row.cell(at) for at in _usually_filled(below, only_figures=True)]
    is_one_word = len(words) > 1 and len(set(words)) == 1
    is_used_below = any(word and word in row.cells for word in words for row in below)
    is_under_names = any(map(says_whole_name, above.row.filled))
    return is_one_word or is_used_below or is_under_names or not below


def find_header(grid: Grid, needs: Sequence[Need]) -> HeaderGuess:
    if all(len(row.cells) == 1 for row in grid.head) and len(needs) > 1:
        return HeaderGuess(grid, (grid.head[0],), needs)  # it is not split by this separator
    guesses, at = [], 0
    while at < len(grid.head):
        guesses.append(guess := _starting_at(grid, at, needs))
        at += len(guess.rows)
        if guess.cover == 1 and guess.is_text and guess.matched == len(needs) and guess.below:
            break  # nothing below can be better
    wide = [guess for guess in guesses if guess.cover > 0.5] or guesses
    likely = [
        guess
        for at, guess in enumerate(wide)
        if not any(_is_title_of(guess, later) for later in wide[at + 1 : at + 4])
    ]
    best = max(likely, key=lambda guess: guess.matched)
    if best.matched:
        return best
    widest = max(guess.cover for guess in likely[:3])
    first = [guess for guess in likely[:3] if guess.cover == widest or guess.is_text]
    # A row of text far down is a candidate with no marks, not the header.
    texts = (guess for guess in first if guess.is_text and not _is_absentee(guess, first[0]))
    return next(texts, first[0])


def without_header(grid: Grid, needs: Sequence[Need]) -> HeaderGuess:
    """The columns take the declared names if there is one for each, and else their letters."""
    declared = [need.name for need in needs if need.is_declared]
    lengths = Counter(len(row.cells) for row in grid.head)
    # An odd long row has a stray separator, and must not make a column of its own.
    usual = max(lengths, key=lambda length: (lengths[length], length))
    width = max(lengths) if max(lengths) == len(declared) else max(usual, len(grid.head[0].cells))
    filled = [at for at in range(width) if any(row.cell(at) for row in grid.head)]
    if len(declared) == len(filled):
        names = dict(zip(filled, declared, strict=True))
    elif len(declared) == width:
        names = dict(enumerate(declared))
    else:
        lettered = filled if filled and len(grid.head) < HEAD_ROWS else range(width)
        names = {at: column_letter(grid.column_number(at)) for at in lettered}
    line = grid.head[0].line - 1
    row = Row(line, [names.get(at, "") for at in range(width)], line)
    return HeaderGuess(grid, (row,), needs, is_made_up=True)


def wording(cells: Sequence[str]) -> str:
    """What tells a row from the others even after its marks have changed."""
    filled = [cell for cell in cells if cell]
    return "\t".join([cell for cell in filled if not is_figure(cell)] or filled)
