"""Flows text and tables onto pages. Lengths are in points."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from itertools import zip_longest

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QRawFont, QTextLayout

from core.base.messages import tr
from core.base.progress import checkpoint
from gui.publish.pictures import renderer

INK = "#1c2430"
SOFT = "#566170"
ACCENT = "#1f4e79"
RULE = "#c9cfd7"
STRIPE = "#f1f4f7"
_FINE = 20
"""Text is set this many times too large and scaled down, so that no width is rounded to a pixel."""
_PAD = 4.0
_MOST_WIDTHS_KEPT = 20_000
"""Pages repeat most of their words and figures, which Qt is slow to measure. More take memory."""
CELL_MARGINS = 2 * _PAD + 1
"""What a column needs beyond its text, with a point to spare for rounding."""
_MOST_LINES = 20
"""A cell is cut after this many lines, so that a page can always hold a row."""
_MOST_TITLE_LINES = 6
_LONGEST_TURNED = 100.0
"""A turned title wraps at this length. More would take too much of each page."""
_WRAP = Qt.TextFlag.TextWordWrap
_ANYWHERE = Qt.TextFlag.TextWrapAnywhere
Drawings = list[Callable[[QPainter], None]]
"""What is on one page, as the steps that paint it."""


@dataclass(frozen=True)
class Style:
    """How some text is set."""

    size: float = 9.5
    is_bold: bool = False
    colour: str = INK


def _family() -> str:
    """The typeface that the system borrows for the language's script; '' if it needs none.

    Korean set in one typeface looks even, and a PDF that embeds fewer fonts is made much faster.
    """
    layout = QTextLayout(tr("Results"), QFont())
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    usual = QRawFont.fromFont(QFont()).familyName()
    families = (run.rawFont().familyName() for run in line.glyphRuns())
    return next((family for family in families if family != usual), "")


def follow_language() -> None:
    """Forget the fonts before a document is laid out, as the language may have changed."""
    _font.cache_clear()
    text_width.cache_clear()


@cache
def _font(size: float, is_bold: bool) -> tuple[QFont, QFontMetricsF]:
    font = QFont()
    if family := _family():
        font.setFamily(family)
    font.setPixelSize(round(size * _FINE))
    font.setBold(is_bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setFeature(QFont.Tag("liga"), 0)  # so that a name with "fi" can be searched for
    return font, QFontMetricsF(font)


@lru_cache(_MOST_WIDTHS_KEPT)
def text_width(text: str, style: Style) -> float:
    return _font(style.size, style.is_bold)[1].horizontalAdvance(text) / _FINE


def _measure(text: str, style: Style, width: float) -> tuple[float, int]:
    """The height of wrapped text, and the flag that wraps it within the width."""
    metrics = _font(style.size, style.is_bold)[1]
    if "\n" not in text and text_width(text, style) <= width:
        return metrics.height() / _FINE, 0
    room = QRectF(0, 0, width * _FINE, 1e7)
    flag = _WRAP if metrics.boundingRect(room, _WRAP, text).width() <= room.width() else _ANYWHERE
    return metrics.boundingRect(room, flag, text).height() / _FINE, int(flag)


def text_height(text: str, style: Style, width: float) -> float:
    return _measure(text, style, width)[0]


def _fitting_length(text: str, style: Style, width: float, height: float) -> int:
    """How many letters from the start fit a box: at least one, and whole words if possible."""
    most = min(len(text), int(8 * width * height / style.size**2))  # no letter is narrower
    length = bisect_right(
        range(1, most + 1), height, key=lambda end: text_height(text[:end], style, width)
    )
    last_space = text.rfind(" ", 0, length + 1)
    return last_space if length < len(text) and last_space > length / 2 else max(length, 1)


def shortened(text: str, style: Style, width: float, lines: int) -> str:
    """With an ellipsis in place of what does not fit so many lines."""
    height = (lines + 0.4) * text_height("", style, width)
    if text_height(text, style, width) <= height:
        return text
    return text[: _fitting_length(text, style, width - style.size, height)].rstrip() + "…"


@dataclass
class Flow:
    """Pages that are being filled from the top."""

    size: QSizeF
    pages: list[Drawings] = field(default_factory=lambda: [[]])
    y: float = 0

    def new_page(self) -> None:
        checkpoint()
        self.pages.append([])
        self.y = 0

    def need(self, height: float) -> None:
        """Start a new page unless this much still fits, or the page is empty."""
        if self.y and self.y + height > self.size.height():
            self.new_page()

    def put(
        self, text: str, style: Style, x: float, y: float, width: float, is_right: bool = False
    ) -> float:
        """Place text on the current page, and return its height."""
        height, flag = _measure(text, style, width)
        flags = flag | Qt.TextFlag.TextDontClip
        if is_right:
            flags |= Qt.AlignmentFlag.AlignRight

        def draw(painter: QPainter) -> None:
            painter.save()
            painter.scale(1 / _FINE, 1 / _FINE)
            painter.setFont(_font(style.size, style.is_bold)[0])
            painter.setPen(QColor(style.colour))
            area = QRectF(x * _FINE, y * _FINE, width * _FINE, height * _FINE)
            if flag or is_right:
                painter.drawText(area, flags, text)
            else:  # on the row's baseline, even in a font borrowed for Korean
                ascent = _font(style.size, style.is_bold)[1].ascent()
                painter.drawText(QPointF(area.left(), area.top() + ascent), text)
            painter.restore()

        if text:
            self.pages[-1].append(draw)
        return height

    def later(self, place: Callable[["Flow"], object]) -> None:
        """Have `place` put things on this page only when it is painted, which saves memory."""
        size = self.size

        def draw(painter: QPainter) -> None:
            page = Flow(size)
            place(page)
            for step in page.pages[0]:
                step(painter)

        self.pages[-1].append(draw)

    def fill(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        self.pages[-1].append(
            lambda painter: painter.fillRect(QRectF(x, y, width, height), QColor(colour))
        )

    def paragraph(
        self, text: str, style: Style, before: float = 2, keep: float = 0, bullet: bool = False
    ) -> None:
        """`keep` is how much of what follows must fit on the same page.

        One that is longer than a page goes on over the next.
        """
        indent = 10 if bullet else 0
        width = self.size.width() - indent
        height = text_height(text, style, width)
        is_long = height + keep > self.size.height()
        self.need(before + (4 * style.size if is_long else height + keep))
        if self.y:
            self.y += before
        if bullet:
            self.put("•", style, 0, self.y, indent)
        while is_long and text:
            end = _fitting_length(text, style, width, self.size.height() - self.y - keep)
            if end == len(text):
                break
            self.put(text[:end], style, indent, self.y, width)
            text = text[end:].lstrip()
            self.new_page()
        self.y += self.put(text, style, indent, self.y, width)

    def bullets(
        self, title: str, sentences: Sequence[str], style: Style, before: float = 16
    ) -> None:
        if sentences:
            self.paragraph(title, style, before, keep=26)
        for sentence in sentences:
            self.paragraph(sentence, Style(9), bullet=True)

    def picture(self, svg: str, area: QRectF) -> None:
        self.pages[-1].append(lambda painter: renderer(svg).render(painter, area))

    def table(self, layout: "Columns", rows: Iterable[Sequence[str]]) -> None:
        """The titles are repeated on each page."""
        self.table_of_blocks(layout, ([cells] for cells in rows))

    def table_of_blocks(self, layout: "Columns", blocks: Iterable[Sequence[Sequence[str]]]) -> None:
        """The rows of a block share a stripe, and a page if one can hold them."""
        self.y += 3
        is_first = True
        for number, rows in enumerate(blocks):
            fitted = [layout.fitted(cells) for cells in rows]
            heights = [row.height for row in fitted]
            fits_a_page = sum(heights) + layout.head_height <= self.size.height()
            together = sum(heights) if fits_a_page else heights[0]
            self.need(together + layout.head_height if is_first else together)
            for row in fitted:
                self.need(row.height)
                if is_first or not self.y:
                    self.titles(layout, 0, self.y)
                    self.y += layout.head_height
                    is_first = False
                self.row(layout, row, 0, self.y, is_striped=number % 2 == 1)
                self.y += row.height
        self.fill(0, self.y, layout.width, 0.4, RULE)

    def titles(self, layout: "Columns", x: float, y: float) -> None:
        """They stand on the line that is under them."""
        style = layout.head_style
        bottom = y + layout.head_height - 2.5
        self.fill(x, y + layout.head_height - 0.8, layout.width, 0.8, ACCENT)
        for place, (title, (left, inner)) in enumerate(zip(layout.head, layout.spans, strict=True)):
            is_right = layout.right[place]
            if place in layout.turned:
                thickness = text_height(title, style, _LONGEST_TURNED)
                shift = inner - thickness + 2 if is_right else -2
                self._put_turned(title, style, x + left + shift, bottom - 1)
            else:
                top = bottom - text_height(title, style, inner)
                self.put(title, style, x + left, top, inner, is_right)

    def _put_turned(self, text: str, style: Style, left: float, bottom: float) -> None:
        """It reads upwards."""

        def turn(painter: QPainter) -> None:
            painter.save()
            painter.translate(left, bottom)
            painter.rotate(-90)

        self.pages[-1].append(turn)
        self.put(text, style, 0, 0, _LONGEST_TURNED)
        self.pages[-1].append(QPainter.restore)

    def row(self, layout: "Columns", row: "Row", x: float, y: float, is_striped: bool) -> None:
        if is_striped:
            self.fill(x, y, layout.width, row.height, STRIPE)
        for text, style, (left, inner), is_right in zip(
            row.cells, layout.styles, layout.spans, layout.right, strict=True
        ):
            self.put(text, style, x + left, y + 2.5, inner, is_right)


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


def natural_widths(samples: Iterable[Sequence[str]], size: float) -> Iterator[float]:
    """Each column's width with nothing wrapped. A sample is its title and its longest cells."""
    for texts in samples:
        yield max(cell_width(text, Style(size, True)) for text in texts)


def fit_widths(
    natural: Sequence[float], room: float, is_number: Sequence[bool] = ()
) -> list[float]:
    """Widths that fill the room. If it is short, the widest columns give way and wrap."""
    if sum(natural) <= room:
        return _widened(natural, room, is_number)
    return _narrowed(natural, room)


def _widened(natural: Sequence[float], room: float, is_number: Sequence[bool]) -> list[float]:
    """Texts get most of the spare room. If the columns' kinds are not known, all get the same."""
    shares = [1.0] * len(natural)
    if is_number:
        shares = [10 if number else width for width, number in zip(natural, is_number, strict=True)]
    spare = (room - sum(natural)) / sum(shares)
    return [width + spare * share for width, share in zip(natural, shares, strict=True)]


def _narrowed(natural: Sequence[float], room: float) -> list[float]:
    """Max-min fair shares: narrow columns keep their widths, and the others split what is left."""
    left = ceiling = room
    for done, width in enumerate(sorted(natural)):
        ceiling = left / (len(natural) - done)
        if width > ceiling:
            break
        left -= width
    return [min(width, ceiling) for width in natural]
