"""Breaks text into lines. All the text on paper is broken here."""

import re
from collections.abc import Iterator

from PySide6.QtCore import QTextBoundaryFinder

from gui.publish.paper.fonts import Style, font_height, text_width

_WORD = re.compile(r"[\S\xa0\u202f]+")
"""A no-break space, as between a number's thousands, is part of it."""
_NARROWEST_LETTER = 0.125
"""In the size of its type. It bounds how much of a very long text has to be measured."""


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
    for word in _WORD.findall(paragraph):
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


def lines_of(text: str, style: Style, width: float) -> list[str]:
    """At least one line. The text keeps its own line ends."""
    if "\n" not in text and text_width(text, style) <= width:
        return [text]
    lines = []
    for paragraph in text.split("\n"):
        lines += wrapped(paragraph, style, width) or [""]
    return lines


def text_height(text: str, style: Style, width: float) -> float:
    return len(lines_of(text, style, width)) * font_height(style)


def shortened(text: str, style: Style, width: float, most_lines: int) -> str:
    """With an ellipsis in place of what does not fit so many lines."""
    most_letters = int((most_lines + 1) * max(1, width / (_NARROWEST_LETTER * style.size)))
    lines = lines_of(text[:most_letters], style, width)
    if len(lines) <= most_lines and len(text) <= most_letters:
        return text
    *whole, last = lines[:most_lines]
    ending = lines_of(last, style, width - text_width("…", style) - 1)[0]
    return "\n".join([*whole, f"{ending}…"])
