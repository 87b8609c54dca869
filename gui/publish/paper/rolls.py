"""Sets lists of rows on pages: short ones side by side, and a long one in columns."""

import math
from bisect import bisect_right
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate, pairwise

from PySide6.QtCore import QSizeF

from core.base.messages import tr
from core.base.progress import checkpoint
from gui.publish.paper.flow import Flow
from gui.publish.paper.fonts import RULE, SOFT, Style, text_width
from gui.publish.paper.table import Columns, Row
from gui.publish.paper.table_sizing import Field, size_that_fits, sized, tight_width
from gui.publish.paper.wrapping import shortened, text_height

_GUTTER = 18.0
_MOST_ABREAST = 4
_FEWEST_PARTED = 3
"""A page neither begins nor ends a list with fewer rows."""
_MOST_KEPT_WHOLE = 8
"""A list of no more rows is not parted. More would leave larger gaps at the foot of pages."""
_FEWEST_IN_COLUMNS = 16
"""A shorter list reads better in one column."""
_MOST_ON_OWN_PAGE = 32
"""A class of this size fills its page in one column. Two would leave half of it empty."""
_MOST_WASTE = 1.6
"""Lists go side by side while their rows' boxes are at most so many times as large as they are."""


@dataclass(frozen=True)
class Line:
    """A paragraph that stays with what follows it, as a heading does."""

    text: str
    style: Style
    before: float

    def fitted(self, width: float) -> "Line":
        return replace(self, text=shortened(self.text, self.style, width, 4))

    def height(self, width: float) -> float:
        return self.before + text_height(self.fitted(width).text, self.style, width)


def lines_height(flow: Flow, lines: Sequence[Line]) -> float:
    return sum(line.height(flow.size.width()) for line in lines)


def put_lines(flow: Flow, lines: Sequence[Line], keep: float) -> None:
    """On one page with each other, and with `keep` of what follows."""
    flow.need(lines_height(flow, lines) + keep)
    for line in lines:
        flow.paragraph(line.fitted(flow.size.width()).text, line.style, line.before)


@dataclass(frozen=True)
class Roll:
    """A list of rows, such as a class, or a group's ranking."""

    title: str
    about: str
    """What stands beside the title, such as "28 pupils"."""
    rows: Sequence[Sequence[str]]
    note: str = ""
    section: str = ""
    """What a further page calls it, if it has no title."""
    run_on: Collection[int] = ()
    """The rows that share a stripe with the one before, and a page if one can hold them."""


class _Measured:
    """A roll whose rows are measured, and which can put any run of them on a page."""

    def __init__(self, roll: Roll, layout: Columns, width: float) -> None:
        self.roll = roll
        self.layout = layout
        self._width = width
        self._title_style = Style(layout.size + 1.5, is_bold=True)
        self._soft = Style(layout.head_style.size, colour=SOFT)
        self.has_about_below = not self._fits_beside(roll.title, roll.about)
        self.rows: list[Row] = []
        for cells in roll.rows:
            if len(self.rows) % 200 == 0:
                checkpoint()
            self.rows.append(layout.fitted(cells))
        self.tops = [0.0, *accumulate(row.height for row in self.rows)]
        """Where each row would begin on an endless page, and then where the last would end."""
        self.head_height = 3 + layout.head_height if self.rows else 0
        self.note_height = 3 + text_height(roll.note, self._soft, width) if roll.note else 0

    @property
    def body_height(self) -> float:
        """Of all that is under its caption, when it is whole and in one column."""
        return self.head_height + self.tops[-1] + self.note_height

    def _after(self, title: str) -> float:
        return text_width(title, self._title_style) + self.layout.size

    def _fits_beside(self, title: str, about: str) -> bool:
        return self._after(title) + text_width(about, self._soft) <= self._width

    def caption_height(self, is_continued: bool = False) -> float:
        return self.caption(Flow(QSizeF()), 0, 0, is_continued)

    def caption(self, flow: Flow, x: float, y: float, is_continued: bool = False) -> float:
        """Put its title, and beside or under that what it is about. Gives their height."""
        title = self.roll.title
        about = self.roll.about
        if is_continued:
            title = title or self.roll.section
            about = tr("continued")
        if not title:
            return 0
        title = shortened(title, self._title_style, self._width, 3)
        top = y + self.layout.size
        bottom = top + flow.put(title, self._title_style, x, top, self._width)
        if self._fits_beside(title, about) and not self.has_about_below:
            left = self._after(title)
            rise = self._title_style.size - self._soft.size  # onto the title's baseline
            flow.put(about, self._soft, x + left, top + 0.95 * rise, self._width - left)
        elif about:
            bottom += flow.put(about, self._soft, x, bottom, self._width)
        return bottom - y

    def column(self, start: int, end: int, x: float, y: float, flow: Flow) -> None:
        """Put these rows under the titles."""
        self.layout.put_titles(flow, x, y + 3)
        y += self.head_height
        is_striped = False
        for number, row in enumerate(self.rows[start:end], start):
            if number > start and number not in self.roll.run_on:
                is_striped = not is_striped
            self.layout.put_row(flow, row, x, y, is_striped)
            y += row.height
        flow.fill(x, y, self.layout.width, 0.4, RULE)

    def note(self, flow: Flow, x: float, y: float) -> None:
        flow.put(self.roll.note, self._soft, x, y + 3, self._width)

    def run_start(self, row: int, after: int) -> int:
        """Where the run that holds this row begins, or the row if that is not `after` another."""
        start = row
        while start in self.roll.run_on:
            start -= 1
        return start if start > after else row

    def breaks(self, start: int, stop: int, height: float, abreast: int) -> list[int]:
        """The row that begins each column of this height, and then the first that is left."""
        breaks = [start]
        for _ in range(abreast):
            fitting = bisect_right(self.tops, self.tops[breaks[-1]] + height + 0.001) - 1
            if fitting < stop:
                fitting = self.run_start(fitting, after=breaks[-1])
            breaks.append(max(breaks[-1], min(fitting, stop)))
        return breaks

    def even_breaks(self, start: int, stop: int, abreast: int) -> list[int]:
        """For the lowest columns that hold these rows, found by bisection."""
        low = 0.0
        high = self.tops[stop] - self.tops[start]
        while high - low > 0.5:
            middle = (low + high) / 2
            if self.breaks(start, stop, middle, abreast)[-1] == stop:
                high = middle
            else:
                low = middle
        return self.breaks(start, stop, high, abreast)


def _column_width(flow: Flow, abreast: int) -> float:
    return (flow.size.width() + _GUTTER) / abreast - _GUTTER


def _column_left(flow: Flow, place: int, abreast: int) -> float:
    return place * (_column_width(flow, abreast) + _GUTTER)


def _rows_for_page(roll: _Measured, start: int, room: float, keep: float, abreast: int) -> int:
    """Where this page's rows end. If `keep` does not fit after the last, a few wait for it."""
    count = len(roll.rows)
    if roll.breaks(start, count, room - roll.note_height - keep, abreast)[-1] == count:
        return count
    if start == 0 and count <= _MOST_KEPT_WHOLE:
        return start
    last_few = roll.run_start(count - _FEWEST_PARTED, after=start)
    end = roll.breaks(start, last_few, room, abreast)[-1]
    return end if end - start >= _FEWEST_PARTED * abreast else start


def _put_page_of_rows(flow: Flow, roll: _Measured, start: int, end: int, abreast: int) -> None:
    tallest = 0.0
    for place, (first, stop) in enumerate(pairwise(roll.even_breaks(start, end, abreast))):
        if first < stop:
            left = _column_left(flow, place, abreast)
            flow.later(partial(roll.column, first, stop, left, flow.y))
            tallest = max(tallest, roll.tops[stop] - roll.tops[first])
    flow.y += roll.head_height + tallest


def _put_in_columns(
    flow: Flow, roll: _Measured, abreast: int, lead: Sequence[Line], keep: float
) -> None:
    """Over as many pages as it takes, each with its title and its columns' titles."""
    start = 0
    while True:
        above = lines_height(flow, lead) + roll.caption_height(start > 0)
        room = flow.size.height() - flow.y - above - roll.head_height
        end = _rows_for_page(roll, start, room, keep, abreast)
        fits = end > start if roll.rows else room >= roll.note_height + keep
        if not fits and flow.y:
            flow.new_page()
            continue
        if not fits and roll.rows:  # its rows are so tall that even a whole page holds few
            fitting = roll.breaks(start, len(roll.rows) - 1, room, abreast)[-1]
            end = max(fitting, start + 1)
        put_lines(flow, lead, 0)
        flow.y += roll.caption(flow, 0, flow.y, start > 0)
        _put_page_of_rows(flow, roll, start, end, abreast)
        if end == len(roll.rows):
            break
        flow.new_page()
        start = end
        lead = ()
    roll.note(flow, 0, flow.y)
    flow.y += roll.note_height


def _height_side_by_side(rolls: Sequence[_Measured]) -> float:
    return max(roll.caption_height() for roll in rolls) + max(roll.body_height for roll in rolls)


def _put_side_by_side(
    flow: Flow, rolls: Sequence[_Measured], abreast: int, lead: Sequence[Line], keep: float
) -> None:
    """One row of whole lists."""
    height = _height_side_by_side(rolls)
    put_lines(flow, lead, height + keep)
    top = flow.y + max(roll.caption_height() for roll in rolls)
    for place, roll in enumerate(rolls):
        left = _column_left(flow, place, abreast)
        roll.caption(flow, left, flow.y)
        if roll.rows:
            flow.later(partial(roll.column, 0, len(roll.rows), left, top))
        roll.note(flow, left, top + roll.head_height + roll.tops[-1])
    flow.y += height


def _batches(rolls: Sequence[_Measured], size: int) -> list[Sequence[_Measured]]:
    return [rolls[start : start + size] for start in range(0, len(rolls), size)]


@dataclass(frozen=True)
class Rolls:
    """Lists that have the same columns, and so get the same widths."""

    fields: Sequence[Field]
    rolls: Sequence[Roll]
    has_page_each: bool = False

    def put(self, flow: Flow, size: float, lead: Sequence[Line], keep: float) -> None:
        size = size_that_fits(self.fields, size, flow.size.width())
        fitting = (flow.size.width() + _GUTTER) // (tight_width(self.fields, size) + _GUTTER)
        most = max(1, min(int(fitting), _MOST_ABREAST))
        rows = self._rows_of_lists(flow, size, most, lines_height(flow, lead) + keep)
        for number, rolls in enumerate(rows):
            is_last = number == len(rows) - 1
            _put_side_by_side(flow, rolls, len(rows[0]), lead, keep if is_last else 0)
            lead = ()
        if not rows:
            self._put_in_turn(flow, size, most, lead, keep)

    def _rows_of_lists(
        self, flow: Flow, size: float, most: int, taken: float
    ) -> list[Sequence[_Measured]]:
        """The lists, side by side. There are none if they are too long or too unequal for that."""
        abreast = math.ceil(len(self.rolls) / math.ceil(len(self.rolls) / most))
        room = flow.size.height() - taken
        if flow.y < flow.size.height() / 2:  # which a new page would leave half empty
            room -= flow.y
        longest = max(len(roll.rows) for roll in self.rolls)
        if abreast == 1 or self.has_page_each or longest * size > room:
            return []
        width = _column_width(flow, abreast)
        layout = sized(self.fields, size, width)
        measured = [_Measured(roll, layout, width) for roll in self.rolls]
        if any(roll.has_about_below for roll in measured):  # so that all look alike
            for roll in measured:
                roll.has_about_below = True
        rows = _batches(measured, abreast)
        heights = [_height_side_by_side(rolls) for rolls in rows]
        is_even = abreast * sum(heights) <= _MOST_WASTE * sum(roll.body_height for roll in measured)
        is_short = longest < _FEWEST_IN_COLUMNS
        return rows if max(heights) <= room and (is_even or is_short) else []

    def _put_in_turn(
        self, flow: Flow, size: float, most: int, lead: Sequence[Line], keep: float
    ) -> None:
        longest = max(len(roll.rows) for roll in self.rolls)
        abreast = max(1, min(most, 2 * longest // _FEWEST_IN_COLUMNS))
        if self.has_page_each and longest <= _MOST_ON_OWN_PAGE:
            abreast = 1
        layout = sized(self.fields, size, _column_width(flow, abreast))
        for number, roll in enumerate(self.rolls):
            is_only_a_note = roll.note and not roll.rows
            if number > 0 and self.has_page_each and not is_only_a_note:
                flow.new_page()
            is_last = number == len(self.rolls) - 1
            measured = _Measured(roll, layout, flow.size.width())
            columns = abreast if len(roll.rows) > _FEWEST_PARTED else 1
            _put_in_columns(flow, measured, columns, lead, keep if is_last else 0)
            lead = ()
