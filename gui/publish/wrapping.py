"""Breaks text into lines, so that a long text can go on over a page's end."""

from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtCore import QTextBoundaryFinder

from gui.publish.flow import Style, text_width

width_of = lru_cache(20_000)(text_width)
"""Cards repeat most of their words and figures, and Qt is slow to measure them."""


def _letters(word: str) -> Iterator[str]:
    """As a reader counts them, so that no accent is parted from its letter."""
    units = word.encode("utf-16-le")
    finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, word)
    start = 0
    while (end := finder.toNextBoundary()) > 0:
        yield units[2 * start : 2 * end].decode("utf-16-le")
        start = end


def _pieces(paragraph: str, style: Style, width: float) -> Iterator[tuple[str, str]]:
    """What no line may end within, each after what parts it from the one before."""
    for word in paragraph.split():
        if width_of(word, style) <= width:
            yield " ", word
            continue
        for place, letter in enumerate(_letters(word)):
            yield "" if place else " ", letter


def wrapped(paragraph: str, style: Style, width: float) -> list[str]:
    """Greedy line breaking at spaces. Only a word that is longer than a line is broken."""
    lines: list[str] = []
    filled = 0.0
    for gap, piece in _pieces(paragraph, style, width):
        longer = filled + width_of(gap, style) + width_of(piece, style)
        if lines and longer <= width:
            lines[-1] += gap + piece
            filled = longer
        else:
            lines.append(piece)
            filled = width_of(piece, style)
    return lines
