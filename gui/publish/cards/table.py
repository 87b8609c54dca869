"""Draws a report card's table of subjects."""

from itertools import accumulate

from core.base.messages import tr
from core.export.cards.slip import NOTHING, SubjectRow, SubjectTable
from core.export.cards.wide_tables import fitting_parts
from gui.publish.cards.flow import CardFlow, line_height
from gui.publish.paper.fonts import ACCENT, RULE, SOFT, STRIPE, Style, text_width
from gui.publish.paper.table_sizing import fit_widths
from gui.publish.paper.wrapping import wrapped

_TITLE = Style(9, False, SOFT)
_TERM = Style(10, True, ACCENT)
_TEXT = Style(10)
_MARK = Style(10, True)
_PAD = 3.0
_LEAST_FOR_COMMENTS = 170
"""With less room than this beside the figures, a subject's comment goes under its row."""
_MOST_FOR_A_FIGURE = 76
"""Wider columns would take the eye too far from the subject."""
_MOST_FOR_A_SUBJECT = 130
"""Beside comments. A longer name wraps."""
_MOST_KEPT_WHOLE = 10
"""Letters. A figure such as "3 of 12" stays on one line."""


def _widest_word(text: str, style: Style) -> float:
    if len(text) <= _MOST_KEPT_WHOLE and text[:1].isdigit():
        return text_width(text, style)
    return max((text_width(word, style) for word in text.split()), default=0)


def _styles(table: SubjectTable) -> list[Style]:
    return [_MARK if is_mark else _TEXT for is_mark in table.head.is_mark]


def _least_widths(table: SubjectTable) -> list[float]:
    """Those at which no word is broken, in a cell, a title or a term's name."""
    widths = []
    for place, style in enumerate(_styles(table)):
        words = (_widest_word(row.cells[place], style) for row in table.rows)
        widths.append(max(_widest_word(table.head.titles[place], _TITLE), *words) + 2 * _PAD + 1)
    return table.head.widened_for_terms(widths, lambda name: _widest_word(name, _TERM) + 2 * _PAD)


def draw_table(flow: CardFlow, table: SubjectTable) -> None:
    """What is too wide for the card goes on in a further table."""

    def fits(part: SubjectTable) -> bool:
        return sum(_least_widths(part)) <= flow.size.width()

    parts = fitting_parts(table, fits)
    if len(parts) > 1:
        flow.is_cramped = True
    for part in parts:
        flow.space(14)
        _DrawnTable(flow, part).draw()


class _DrawnTable:
    """One table, fitted to the width of its card."""

    def __init__(self, flow: CardFlow, table: SubjectTable) -> None:
        self._flow = flow
        self._table = table
        self._room = flow.size.width()
        self._styles = _styles(table)
        self._margin = 1.5 if flow.is_compact else 3.5
        self._widths = self._fitted_widths()
        self._lefts = [0, *accumulate(self._widths)]
        self._has_comments_beside = self._room - self._lefts[-1] > 1

    def _fitted_widths(self) -> list[float]:
        """They fill the room, unless they leave it to the comments."""
        least = _least_widths(self._table)
        if sum(least) > self._room:
            self._flow.is_cramped = True
            return fit_widths(least, self._room)
        subject, *figures = least
        names = (text_width(row.cells[0], _TEXT) + 2 * _PAD + 1 for row in self._table.rows)
        whole_names = max(subject, *names)
        if any(row.comment for row in self._table.rows):
            narrow = [max(subject, min(whole_names, _MOST_FOR_A_SUBJECT)), *figures]
            if self._room - sum(narrow) >= _LEAST_FOR_COMMENTS:
                return [width + 4 for width in narrow]
        spare = max(0, self._room - whole_names - sum(figures)) / len(figures)
        figures = [max(width, min(width + spare, _MOST_FOR_A_FIGURE)) for width in figures]
        return [self._room - sum(figures), *figures]

    def draw(self) -> None:
        flow = self._flow
        flow.need(90)
        self._head()
        for number, row in enumerate(self._table.rows):
            self._row(row, is_striped=bool(number % 2))
        flow.fill(0, flow.y, self._room, 0.5, RULE)

    def _cell(self, lines: list[str], style: Style, place: int, y: float) -> None:
        if place == 0:
            self._flow.lines(lines, style, _PAD, y)
        else:
            self._flow.lines(lines, style, self._lefts[place], y, self._widths[place])

    def _wrapped(self, text: str, style: Style, place: int) -> list[str]:
        return wrapped(text, style, self._widths[place] - 2 * _PAD)

    def _term_spans(self) -> list[tuple[str, float, float]]:
        """Each term's name, left edge and width."""
        spans = []
        first = 0
        for name, count in self._table.head.terms:
            if name:
                spans.append((name, self._lefts[first], sum(self._widths[first : first + count])))
            first += count
        return spans

    def _term_rules(self, height: float) -> None:
        for _, left, _ in self._term_spans():
            self._flow.fill(left, self._flow.y, 0.5, height, RULE)

    def _head(self) -> None:
        flow = self._flow
        heights = [
            flow.lines(wrapped(name, _TERM, width - 2), _TERM, left, flow.y, width)
            for name, left, width in self._term_spans()
        ]
        terms = max(heights, default=0)
        titles = enumerate(self._table.head.titles)
        cells = [self._wrapped(title, _TITLE, place) for place, title in titles]
        bottom = flow.y + terms + max(map(len, cells)) * line_height(_TITLE)
        for place, lines in enumerate(cells):
            self._cell(lines, _TITLE, place, bottom - len(lines) * line_height(_TITLE))
        if self._has_comments_beside:
            left = self._lefts[-1] + 2 * _PAD
            flow.lines([tr("Comment")], _TITLE, left, bottom - line_height(_TITLE))
        self._term_rules(bottom + 2 - flow.y)
        flow.fill(0, bottom + 2, self._room, 0.9, ACCENT)
        flow.y = bottom + 2.9

    def _band(self, height: float, is_striped: bool) -> None:
        """Make room for a strip of a row, under the head again if that takes a new page."""
        flow = self._flow
        if flow.y + height > flow.size.height():
            flow.new_page()
            self._head()
        if is_striped:
            flow.fill(0, flow.y, self._room, height + 0.1, STRIPE)

    def _row(self, row: SubjectRow, is_striped: bool) -> None:
        """Line by line, so that even a comment longer than a page is whole."""
        flow = self._flow
        cells = [
            self._wrapped(text, self._styles[place], place) for place, text in enumerate(row.cells)
        ]
        figure_lines = max(map(len, cells))
        left = self._lefts[-1] + 2 * _PAD if self._has_comments_beside else 4 * _PAD
        comment = [] if self._has_comments_beside else [""] * figure_lines
        for paragraph in row.comment.splitlines():
            comment += wrapped(paragraph, _TEXT, self._room - left - _PAD)
        count = max(figure_lines, len(comment))
        for number in range(count):
            above = self._margin if number == 0 else 0
            below = self._margin if number == count - 1 else 0
            height = above + line_height(_TEXT) + below
            self._band(height, is_striped)
            if self._has_comments_beside or number < figure_lines:
                self._term_rules(height)
            for place, lines in enumerate(cells):
                style = _TEXT if lines == [NOTHING] else self._styles[place]
                self._cell(lines[number : number + 1], style, place, flow.y + above)
            flow.lines(comment[number : number + 1], _TEXT, left, flow.y + above)
            flow.y += height
