"""Flows text and pictures onto pages. Lengths are in points."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from core.base.progress import checkpoint
from gui.publish.paper.fonts import Style, draw_line, font_height, text_width
from gui.publish.paper.pictures import renderer
from gui.publish.paper.wrapping import lines_of

Drawings = list[Callable[[QPainter], None]]
"""What is on one page, as the steps that paint it."""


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
        lines = lines_of(text, style, width)
        height = font_height(style)
        for number, line in enumerate(lines):
            left = x + width - text_width(line, style) if is_right else x
            if line:
                self.pages[-1].append(partial(draw_line, line, style, left, y + number * height))
        return len(lines) * height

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
        indent = bullet_indent(style) if bullet else 0
        width = self.size.width() - indent
        lines = lines_of(text, style, width)
        height = len(lines) * font_height(style)
        is_long = height + keep > self.size.height()
        self.need(before + (4 * style.size if is_long else height + keep))
        if self.y:
            self.y += before
        if bullet:
            self.put("•", style, 0, self.y, indent)
        for number, line in enumerate(lines, 1):
            if is_long:
                self.need(font_height(style) + (keep if number == len(lines) else 0))
            self.y += self.put(line, style, indent, self.y, width)

    def bullets(
        self, title: str, sentences: Sequence[str], style: Style, before: float = 16
    ) -> None:
        if sentences:
            self.paragraph(title, style, before, keep=26)
        for sentence in sentences:
            self.paragraph(sentence, Style(9), bullet=True)

    def picture(self, svg: str, area: QRectF) -> None:
        self.pages[-1].append(lambda painter: renderer(svg).render(painter, area))


def bullet_indent(style: Style) -> float:
    return max(10, style.size)
