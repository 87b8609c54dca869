"""Breaks text into lines, so that a long text can go on over a page's end."""

import re
from collections.abc import Iterator

from PySide6.QtCore import QTextBoundaryFinder

from gui.publish.flow import Style, text_width


def _letters(word: str) -> Iterator[str]:
    """As a reader counts them, so that no accent is parted from its letter."""
    units = word.encode("utf-16-le")
    finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, word)
    start = 0
    while (end := finder.toNextBoundary()) > 0:
        yield units[2 * start : 2 * end].decode("utf-16-le")
        start = end


def _parts(word: str, style: Style, width: float) -> Iterator[str]:
    """A word that is longer than a line breaks after its hyphens, and failing that anywhere."""
    if text_width(word, style) <= width:
        yield word
        return
    for part in re.split(r"(?<=-)(?=.)", word):
        yield from [part] if text_width(part, style) <= width else _letters(part)


def _pieces(paragraph: str, style: Style, width: float) -> Iterator[tuple[str, str]]:
    """What no line may end within, each after what parts it from the one before."""
    for word in paragraph.split():
        for place, part in enumerate(_parts(word, style, width)):
            yield "" if place else " ", part


def wrapped(paragraph: str, style: Style, width: float) -> list[str]:
    """Greedy line breaking at spaces. Only a word that is longer than a line is broken."""
    lines: list[str] = []
    filled = 0.0
    for gap, piece in _pieces(paragraph, style, width):
        longer = filled + text_width(gap, style) + text_width(piece, style)
        if lines and longer <= width:
            lines[-1] += gap + piece
            filled = longer
        else:
            lines.append(piece)
            filled = text_width(piece, style)
    return lines
