"""Flows text and tables onto pages. Lengths are in points."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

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


@cache
def _font(size: float, is_bold: bool) -> tuple[QFont, QFontMetricsF]:
    font = QFont()
    font.setPixelSize(round(size * _FINE))
    font.setBold(is_bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setFeature(QFont.Tag("liga"), 0)  # so that a name with "fi" can be searched for
    return font, QFontMetricsF(font)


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

    def fill(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        self.pages[-1].append(
            lambda painter: painter.fillRect(QRectF(x, y, width, height), QColor(colour))
        )

    def paragraph(
        self, text: str, style: Style, before: float = 2, keep: float = 0, bullet: bool = False
    ) -> None:
        """`keep` is how much of what follows must fit on the same page."""
        indent = 10 if bullet else 0
        width = self.size.width() - indent
        self.need(before + _measure(text, style, width)[0] + keep)
        if self.y:
            self.y += before
        if bullet:
            self.put("•", style, 0, self.y, indent)
        self.y += self.put(text, style, indent, self.y, width)

    def bullets(
        self, title: str, sentences: Sequence[str], style: Style, before: float = 16
    ) -> None:
        if sentences:
            self.paragraph(title, style, before, keep=26)
        for sentence in sentences:
            self.paragraph(sentence, Style(9), bullet=True)

    def picture(self, svg: str, width: float, height: float) -> None:
        self.need(height + 6)
        area = QRectF(0, self.y + 6, width, height)
        self.pages[-1].append(lambda painter: renderer(svg).render(painter, area))
        self.y += height + 6

    def table(self, layout: "Columns", rows: Iterable[Sequence[str]]) -> None:
        """The titles are repeated on each page."""
        self.table_of_blocks(layout, ([cells] for cells in rows))

    def table_of_blocks(self, layout: "Columns", blocks: Iterable[Sequence[Sequence[str]]]) -> None:
        """The rows of a block share a stripe, and a page if one can hold them."""
        head = [Style(layout.size, True, SOFT)] * len(layout.titles)
        body = [Style(layout.size, is_bold) for is_bold in layout.bold]
        head_height = layout.height(layout.titles, head)
        self.y += 3
        is_first = True
        for number, rows in enumerate(blocks):
            heights = [layout.height(cells, body) for cells in rows]
            fits_a_page = sum(heights) + head_height <= self.size.height()
            together = sum(heights) if fits_a_page else heights[0]
            self.need(together + head_height if is_first else together)
            for cells, height in zip(rows, heights, strict=True):
                self.need(height)
                if is_first or not self.y:
                    self._row(layout, layout.titles, head)
                    self.y += head_height
                    self.fill(0, self.y - 0.8, sum(layout.widths), 0.8, ACCENT)
                    is_first = False
                if number % 2:
                    self.fill(0, self.y, sum(layout.widths), height, STRIPE)
                self._row(layout, cells, body)
                self.y += height
        self.fill(0, self.y, sum(layout.widths), 0.4, RULE)

    def _row(self, layout: "Columns", cells: Sequence[str], styles: Sequence[Style]) -> None:
        x = 0.0
        for text, style, width, is_right in zip(
            cells, styles, layout.widths, layout.right, strict=True
        ):
            self.put(text, style, x + _PAD, self.y + 2.5, width - 2 * _PAD, is_right)
            x += width


@dataclass(frozen=True)
class Columns:
    """The layout of a table on paper."""

    titles: Sequence[str]
    widths: Sequence[float]
    right: Sequence[bool]
    bold: Sequence[bool]
    size: float

    def height(self, cells: Sequence[str], styles: Sequence[Style]) -> float:
        parts = zip(cells, styles, self.widths, strict=True)
        return 5 + max(_measure(text, style, width - 2 * _PAD)[0] for text, style, width in parts)


def natural_widths(samples: Iterable[Sequence[str]], size: float) -> Iterator[float]:
    """Each column's width with nothing wrapped. A sample is its title and its longest cells."""
    for texts in samples:
        yield max(text_width(text, Style(size, True)) for text in texts) + 2 * _PAD + 1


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
