"""A table whose columns have their widths: it measures and draws its titles and its rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest

from PySide6.QtGui import QPainter

from gui.publish.paper.flow import Flow
from gui.publish.paper.fonts import ACCENT, SOFT, STRIPE, Style, text_width
from gui.publish.paper.points import unseen_end
from gui.publish.paper.wrapping import shortened, text_height

_PAD = 4.0
CELL_MARGINS = 2 * _PAD + 1
"""What a column needs beyond its text, with a point to spare for rounding."""
_MOST_LINES = 20
"""A cell is cut after this many lines, so that a page can always hold a row."""
_MOST_TITLE_LINES = 6
_LONGEST_TURNED = 100.0
"""A turned title wraps at this length. More would take too much of each page."""


@dataclass(frozen=True, slots=True)
class Row:
    """A table's row, measured."""

    cells: Sequence[str]
    height: float


@dataclass(frozen=True)
class Columns:
    """The layout of a table on paper."""

    titles: Sequence[str]
    widths: Sequence[float]
    right: Sequence[bool]
    bold: Sequence[bool]
    size: float
    turned: frozenset[int] = frozenset()
    """The positions of the titles that read upwards, to save width."""
    indents: Sequence[float] = ()
    """How much further in than usual each column's texts begin."""
    fractions: Sequence[str] = ()
    """The longest fraction in each column, by which its points are lined up."""

    @property
    def width(self) -> float:
        return sum(self.widths)

    @cached_property
    def spans(self) -> list[tuple[float, float]]:
        """Where each column's texts begin, and how wide they may be."""
        spans = []
        left = 0.0
        for width, indent in zip_longest(self.widths, self.indents, fillvalue=0.0):
            spans.append((left + _PAD + indent, width - 2 * _PAD - indent))
            left += width
        return spans

    @cached_property
    def styles(self) -> list[Style]:
        return [Style(self.size, is_bold) for is_bold in self.bold]

    @property
    def head_style(self) -> Style:
        return title_style(self.size)

    @cached_property
    def head(self) -> list[str]:
        """The titles as they are printed."""
        titles = []
        for place, (title, (_, inner)) in enumerate(zip(self.titles, self.spans, strict=True)):
            if place in self.turned:
                titles.append(_turned_title(title, self.head_style))
            else:
                titles.append(shortened(title, self.head_style, inner, _MOST_TITLE_LINES))
        return titles

    @cached_property
    def head_height(self) -> float:
        heights = []
        for place, (title, (_, inner)) in enumerate(zip(self.head, self.spans, strict=True)):
            if place in self.turned:
                heights.append(min(text_width(title, self.head_style) + 2, _LONGEST_TURNED))
            else:
                heights.append(text_height(title, self.head_style, inner))
        return 5 + max(heights)

    def height(self, cells: Sequence[str], styles: Sequence[Style]) -> float:
        parts = zip(cells, styles, self.spans, strict=True)
        return 5 + max(text_height(text, style, inner) for text, style, (_, inner) in parts)

    def fitted(self, cells: Sequence[str]) -> Row:
        height = self.height(cells, self.styles)
        if height <= _MOST_LINES * self.size:
            return Row(cells, height)
        parts = zip(cells, self.styles, self.spans, strict=True)
        cut = [shortened(text, style, inner, _MOST_LINES) for text, style, (_, inner) in parts]
        return Row(cut, self.height(cut, self.styles))

    def put_titles(self, flow: Flow, x: float, y: float) -> None:
        """They stand on the line that is under them."""
        style = self.head_style
        bottom = y + self.head_height - 2.5
        flow.fill(x, y + self.head_height - 0.8, self.width, 0.8, ACCENT)
        for place, (title, (left, inner)) in enumerate(zip(self.head, self.spans, strict=True)):
            is_right = self.right[place]
            if place in self.turned:
                thickness = text_height(title, style, _LONGEST_TURNED)
                shift = inner - thickness + 2 if is_right else -2
                _put_turned(flow, title, style, x + left + shift, bottom - 1)
            else:
                top = bottom - text_height(title, style, inner)
                flow.put(title, style, x + left, top, inner, is_right)

    def put_row(self, flow: Flow, row: Row, x: float, y: float, is_striped: bool) -> None:
        if is_striped:
            flow.fill(x, y, self.width, row.height, STRIPE)
        for text, style, (left, inner), is_right, fraction in zip(
            row.cells, self.styles, self.spans, self.right, self.fractions, strict=True
        ):
            end = unseen_end(text, fraction)
            if end and text_width(text + end, style) <= inner:
                inner -= text_width(end, style)
            flow.put(text, style, x + left, y + 2.5, inner, is_right)


def _put_turned(flow: Flow, text: str, style: Style, left: float, bottom: float) -> None:
    """It reads upwards."""

    def turn(painter: QPainter) -> None:
        painter.save()
        painter.translate(left, bottom)
        painter.rotate(-90)

    flow.pages[-1].append(turn)
    flow.put(text, style, 0, 0, _LONGEST_TURNED)
    flow.pages[-1].append(QPainter.restore)


def title_style(size: float) -> Style:
    """Of the titles over cells of this size. Over large type they grow less."""
    return Style(min(size, max(10, 0.75 * size)), True, SOFT)


def _turned_title(title: str, style: Style) -> str:
    return shortened(title, style, _LONGEST_TURNED, 2)


def turned_width(title: str, style: Style) -> float:
    """What a column needs for its title, if that is turned."""
    return text_height(_turned_title(title, style), style, _LONGEST_TURNED) + 4


def cell_width(text: str, style: Style) -> float:
    """What a column needs for this text, with nothing wrapped."""
    return text_width(text, style) + CELL_MARGINS
