"""Where a row stands among the others, and which of them bear out its figures."""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

import polars as pl

from core.readers.shape.columns import MOST_GAPS, Column
from core.readers.shape.figures import (
    Figure,
    Match,
    Number,
    are_round,
    compare,
    may_add_up,
    numbers_in,
    stands_out,
)
from core.readers.shape.labels import figures_named
from core.readers.shape.signs import Signs

EDGE = 8
"""How many rows at each end count as the table's edge, where summaries are looked for even with no
other sign. More would find longer unlabelled footers, and test more candidates for chance matches.
"""
_MOST_BLOCKS = 12
"""A year's total is looked for over this many classes. Each more is another span to add up, and
another chance of a false match."""
_LONGEST_BLOCK = 2_000
"""A row in the middle is compared with more rows than this only if it is large enough for a sum.
That saves time, and misses the unlabelled mean of a longer block."""
_MOST_BREAKS = 3 * _MOST_BLOCKS
"""The same holds for a span with more odd rows than this: a heading and two summaries a class."""
_NEARBY = 50
"""How many neighbours stand for the whole table in quick tests. More is steadier, and slower."""
_MANY_ODD = 200
"""With more odd rows than this, and over a quarter of all, gaps are taken to be normal. Most such
rows are then not added up, which saves time and may miss a mean among them."""


class RowSet:
    """Rows in order, so that those of a span are found quickly."""

    def __init__(self, rows: Collection[int] = ()) -> None:
        self._members = set(rows)
        self.in_order = sorted(self._members)

    def __contains__(self, row: int) -> bool:
        return row in self._members

    def add(self, row: int) -> None:
        if row not in self._members:
            self._members.add(row)
            insort(self.in_order, row)

    def within(self, span: range) -> list[int]:
        first = bisect_left(self.in_order, span.start)
        return self.in_order[first : bisect_left(self.in_order, span.stop)]

    def count_within(self, span: range) -> int:
        return bisect_left(self.in_order, span.stop) - bisect_left(self.in_order, span.start)

    def last_before(self, row: int, count: int) -> list[int]:
        end = bisect_left(self.in_order, row)
        return self.in_order[max(0, end - count) : end]

    def first_after(self, row: int, default: int) -> int:
        index = bisect_right(self.in_order, row)
        return self.in_order[index] if index < len(self.in_order) else default


def find_gaps(lines: pl.Series, signs: Signs) -> list[int]:
    """The rows that have an empty line above them, unless the whole table is spaced out."""
    if len(lines) < 2 or lines[-1] - lines[0] < len(lines):  # no line is missing
        return []
    rows = (lines.diff() > 1).arg_true()
    if 2 * len(rows) >= len(lines) and len(rows) > 1:
        return []
    gaps = []
    for row in rows[:MOST_GAPS]:
        # In text, a cell with line breaks takes several lines.
        height_above = 1 + "".join(signs.cells(row - 1)).count("\n")
        if lines[row] - lines[row - 1] > height_above:
            gaps.append(row)
    return gaps


def _is_sorted(numbers: Sequence[float]) -> bool:
    rising = sorted(numbers)
    return list(numbers) in (rising, rising[::-1])


def _strength(match: Match) -> tuple[bool, bool, bool]:
    return match.is_striking, match.is_sure, match.figures != {Figure.CEILING}


class Surroundings:
    """What is known so far of a table's rows. The judge adds to it as it goes down the table."""

    def __init__(self, signs: Signs, gaps: Collection[int], unseen: Collection[int]) -> None:
        self._signs = signs
        self._count = signs.count
        self.gaps = RowSet(gaps)
        """These have an empty line above them."""
        self._unseen = RowSet(unseen)
        """Hidden, or left out by the user. A total may count these, or not."""
        self.odd = RowSet()
        """These have some sign of being no candidate. A total may count them, or not."""
        self.aside = RowSet()
        """Skipped, or in doubt."""
        self.skipped = RowSet()
        self.short_sums = RowSet()
        """These look like candidates, but are the sums of the two or three rows above them."""
        self._first = 0
        self._last = self._count - 1
        """The first and the last row that nothing speaks against."""
        self._incomplete: dict[int, set[Column]] = {}
        """Some of the candidates who leave a usual cell empty, with those columns."""

    def _is_ordinary(self, row: int) -> bool:
        return row not in self.odd and row not in self.aside

    def find_ends(self) -> None:
        """Finds the first and the last row that nothing speaks against."""
        rows = range(self._count)
        self._first = next(filter(self._is_ordinary, rows), 0)
        self._last = next(filter(self._is_ordinary, reversed(rows)), self._count - 1)
        self._find_incomplete()

    def _find_incomplete(self) -> None:
        inner = self.odd.within(range(self._first, self._last))
        rows = [row for row in inner if row not in self.aside][:_NEARBY]
        self._incomplete = {row: self._signs.gaps_in(row) for row in rows}

    def has_only_common_gaps(self, row: int) -> bool:
        """Whether each cell that it leaves empty is left empty by some candidate too."""
        common_gaps: set[Column] = set()
        for candidate, columns in self._incomplete.items():
            if candidate != row:
                common_gaps |= columns
        gaps = self._signs.gaps_in(row)
        return bool(gaps) and gaps <= common_gaps

    @property
    def is_crowded(self) -> bool:
        """So many rows are odd that they cannot all be summaries."""
        odd = len(self.odd.in_order)
        return odd > _MANY_ODD and 4 * odd > self._count

    def _nearby(self, row: int) -> range:
        return range(max(0, row - _NEARBY), min(self._count, row + _NEARBY))

    def is_in_order(self, row: int) -> bool:
        """Whether the list is sorted by a column or by their sum, and the row is in its place."""
        span = self._nearby(row)
        columns = [column.numbers_in(span) for column in self._signs.number_columns]
        table = []
        for neighbour, *numbers in zip(span, *columns, strict=True):
            is_listed = neighbour == row or neighbour not in self.aside
            if is_listed and numbers.count(None) < len(numbers):
                table.append([number or 0 for number in numbers])
        keys = [*zip(*table, strict=True), [sum(numbers) for numbers in table]]
        return any(map(_is_sorted, keys))

    def is_at_top(self, row: int) -> bool:
        """Every row above it is odd, skipped or in doubt."""
        return row <= self._first and row < EDGE

    def is_first(self, row: int) -> bool:
        """Every row above it is skipped or in doubt."""
        return row < EDGE and all(above in self.aside for above in range(row))

    def is_at_bottom(self, row: int) -> bool:
        return row >= self._last

    def is_near_the_end(self, row: int) -> bool:
        return row >= self._count - EDGE

    def is_at_an_end(self, row: int) -> bool:
        return self.is_first(row) or self.is_at_bottom(row)

    def is_beside_a_break(self, row: int) -> bool:
        """It adjoins an empty row, or one that may be no candidate."""
        has_gap = row in self.gaps or row + 1 in self.gaps
        return has_gap or row - 1 in self.aside or row + 1 in self.aside

    def is_beyond(self, row: int) -> bool:
        """An empty or a skipped row parts it from all the candidates."""
        if row < self._first:
            between = range(row + 1, self._first + 1)
        else:
            between = range(self._last + 1, row + 1)
        other_skipped = set(self.skipped.within(between)) - {row}
        return bool(other_skipped or self.gaps.within(between))

    def follows_a_summary(self, row: int, distance: int = 1) -> bool:
        """A row of figures that is below some candidates stands at most this far above it."""
        span = range(max(self._first + 1, row - distance), row)
        columns = self._signs.number_columns
        return any(numbers_in(columns, above) for above in self.aside.within(span))

    def towers(self, numbers: list[Number], row: int) -> bool:
        """Whether each of its numbers is far above those of most candidates near it."""
        span = self._nearby(row)
        left_out = {row, *self.aside.within(span)}
        return bool(numbers) and all(stands_out(number, span, left_out) for number in numbers)

    def may_head_the_table(self, numbers: list[Number], row: int) -> bool:
        """Whether a first row could be maxima or a total, going by the few rows below it."""
        if figures_named(self._signs.label(row)):
            return True
        match = compare(numbers, range(row + 1, min(self._count, row + 3)), [])
        if not match or Figure.CEILING not in match.figures:
            return False
        is_above_both = match.leads == len(match.comparisons)
        return are_round(numbers) or is_above_both

    def match_above(self, numbers: list[Number], row: int, may_be_a_sum: bool) -> Match | None:
        """The best match with its block, with several blocks, or with all the rows above it."""
        is_far_reaching = may_be_a_sum or self.is_near_the_end(row) or self.is_at_bottom(row)
        may_add_up_yet = True
        matches: list[Match] = []
        for span, is_for_sums_only in self._spans_above(row):
            if self._is_far(span) and not is_far_reaching:
                break
            if is_for_sums_only:
                may_add_up_yet = may_add_up_yet and self._may_add_up(numbers, span)
                if not may_add_up_yet:
                    continue
            matches += self._summaries_of(numbers, span, is_for_sums_only)
            if any(match.is_sure for match in matches):
                break
        return max(matches, key=_strength, default=None)

    def _summaries_of(
        self, numbers: list[Number], span: range, is_for_sums_only: bool
    ) -> Iterator[Match]:
        """Maxima stand above their rows, so below them it means nothing to exceed them all."""
        for match in self._matches(numbers, span):
            figures = match.figures - {Figure.CEILING}
            if figures and (match.is_large_sum or not is_for_sums_only):
                yield replace(match, figures=figures)

    def _is_far(self, span: range) -> bool:
        return len(span) > _LONGEST_BLOCK or self.odd.count_within(span) > _MOST_BREAKS

    def _may_add_up(self, numbers: list[Number], span: range) -> bool:
        """Whether it could be the sum of this span, or of one that begins higher up."""
        span = span[-_NEARBY:]
        unsure = {*self.odd.within(span), *self.aside.within(span), *self._unseen.within(span)}
        return any(may_add_up(number, span, unsure) for number in numbers)

    def _spans_above(self, row: int) -> Iterator[tuple[range, bool]]:
        """The runs of rows that it may sum up, shortest first, and whether only a sum counts.

        Among many spans some match by chance. So a mean or an extreme counts only for the row's
        own block, and for the whole table.
        """
        end = row
        while end - 1 in self.aside:
            end -= 1
        starts = {0, *self.gaps.last_before(end, _MOST_BLOCKS)}
        starts.update(above + 1 for above in self.aside.last_before(end, _MOST_BREAKS))
        chief_starts = {max(starts), self._start_of_table()}
        starts.update(above + 1 for above in self.short_sums.last_before(end, _MOST_BLOCKS))
        for start in sorted(starts, reverse=True):
            if start < end and start not in self.aside:
                yield range(start, end), start not in chief_starts

    def _start_of_table(self) -> int:
        return next((row for row in range(self._count) if row not in self.aside), 0)

    def match_below(self, numbers: list[Number], row: int) -> Match | None:
        """The best match with the block that it heads, or with all the rows below it."""
        start = row + 1
        while start in self.aside:
            start += 1
        ends = {self.gaps.first_after(start, self._count)}
        ends.add(self.odd.first_after(start, self._count))
        ends.add(self.aside.first_after(start, self._count))
        if self.is_at_top(row):
            ends.add(self._count)
        matches = []
        for end in sorted(ends, reverse=True):
            if start < end and (end - start <= _LONGEST_BLOCK or self.is_at_top(row)):
                has_all_candidates = end > self._last
                for match in self._matches(numbers, range(start, end)):
                    if has_all_candidates or match.is_large_sum:
                        matches.append(match)
        return max(filter(self._is_fair, matches), key=_strength, default=None)

    def _is_fair(self, match: Match) -> bool:
        """Anyone has the highest marks, once those who have more are left out."""
        if match.figures - {Figure.CEILING, Figure.HIGHEST}:
            return True
        return all(row in self.aside or row in self._unseen for row in match.left_out)

    def _matches(self, numbers: list[Number], span: range) -> Iterator[Match]:
        """Nobody knows which of the unsettled rows a total counts, so each likely way is tried."""
        aside = set(self.aside.within(span))
        odd = set(self.odd.within(span))
        unseen = set(self._unseen.within(span))
        skipped = set(self.skipped.within(span))
        at_top = {row for row in odd if row < self._first}
        topmost = set(sorted(at_top - aside)[:1])
        ways = [
            aside,
            aside | unseen,
            aside | odd,
            aside | odd | unseen,
            skipped,
            aside | topmost,
            aside | at_top,
            aside | (odd - at_top),
        ]
        for left_out in dict.fromkeys(map(frozenset, ways)):
            if match := compare(numbers, span, left_out):
                yield match
