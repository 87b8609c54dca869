"""Finds the widths of a table's columns on paper, from its titles and samples of its cells."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from gui.publish.paper.fonts import Style, text_width
from gui.publish.paper.points import longest_fraction, unseen_end
from gui.publish.paper.table import CELL_MARGINS, Columns, cell_width, title_style, turned_width

SMALLEST = 8.0
"""No type on paper is smaller."""
_WIDEST = 24
"""In letter heights. A longer text wraps, even where there is room."""
_WIDEST_WHEN_TIGHT = 15
_WIDEST_WHEN_SQUEEZED = 11
_WIDEST_WORD_OF_TITLE = 11
"""The same, where room is short. Less would save pages, and wrap more names and titles."""
_OUTLIER = 1.2
"""A column's longest texts wrap only if they are so many times as wide as the usual ones."""
_ORDINARY_NAME = 9
"""In letter heights, which is about 17 letters. More would leave fewer columns to a page."""
_SAMPLED = 150
"""The cells that are measured for each width. More take longer, and fewer let a wide one wrap."""
_MOST_STRETCHED = 1.7
"""A table is at most so many times as wide as its texts, so that the eye can follow a row."""


def _length(text: str) -> int:
    """A Korean letter, which is wide, has three bytes."""
    return len(text.encode(errors="replace"))


def _widest(by_length: Sequence[str], is_bold: bool) -> float:
    """Of some texts, the longest first: the greatest width, in letter heights."""
    style = Style(SMALLEST, is_bold)
    sample = islice(dict.fromkeys(by_length), _SAMPLED)
    return max((text_width(text, style) for text in sample), default=0) / style.size


@dataclass(frozen=True)
class Field:
    """A column of a table, before it has a width."""

    title: str
    is_number: bool
    is_bold: bool
    longest: float
    """The width of its longest cell, in letter heights."""
    usual: float
    """The same, if the longest tenth of a column of texts may wrap between their words."""
    fraction: str = ""
    """The longest of its numbers' fractions."""

    @classmethod
    def of(cls, title: str, cells: Sequence[str], is_number: bool, is_bold: bool) -> "Field":
        if is_number:
            fraction = longest_fraction(cells)
            padded = [text + unseen_end(text, fraction) for text in dict.fromkeys(cells)]
            longest = _widest(sorted(padded, key=_length, reverse=True), is_bold)
            return cls(title, is_number, is_bold, longest, longest, fraction)
        lines = (line for text in cells for line in text.split("\n"))
        by_length = sorted(lines, key=_length, reverse=True)
        longest = _widest(by_length, is_bold)
        wrapping = len(by_length) // 10
        words = [word for text in by_length[:wrapping] for word in text.split()]
        words.sort(key=_length, reverse=True)
        usual = max(_widest(by_length[wrapping:], is_bold), _widest(words, is_bold))
        if longest <= _OUTLIER * usual:
            usual = longest
        return cls(title, is_number, is_bold, longest, usual)

    def for_names(self) -> "Field":
        """A name of an ordinary length does not wrap, however short the others are."""
        return replace(self, usual=max(self.usual, min(self.longest, _ORDINARY_NAME)))

    def _upright_title(self, size: float) -> float:
        """A title wraps between its words, into about three lines."""
        style = title_style(size)
        word = max(cell_width(word, style) for word in [*self.title.split(), ""])
        return min(max(word, cell_width(self.title, style) / 2.5), _WIDEST_WORD_OF_TITLE * size)

    def is_turned(self, size: float) -> bool:
        """In a squeezed table. Marks are turned alike; the rank and the main score are not."""
        if self.is_bold:
            return False
        cells = self._tight_cells(size, _WIDEST_WHEN_SQUEEZED)
        upright = max(cells, self._upright_title(size))
        turned = max(cells, turned_width(self.title, title_style(size)))
        return turned <= upright if self.is_number else turned < upright

    def _tight_cells(self, size: float, widest: int) -> float:
        return min(self.usual * size + CELL_MARGINS, widest * size)

    def tight(self, size: float, is_squeezed: bool = False) -> float:
        """The least width at which it still reads well."""
        cells = self._tight_cells(
            size, _WIDEST_WHEN_SQUEEZED if is_squeezed else _WIDEST_WHEN_TIGHT
        )
        if is_squeezed and self.is_turned(size):
            return max(cells, turned_width(self.title, title_style(size)))
        return max(cells, self._upright_title(size))

    def easy(self, size: float, is_squeezed: bool = False) -> float:
        """The width at which nothing wraps, but very long texts."""
        cells = min(self.longest * size + CELL_MARGINS, _WIDEST * size)
        if is_squeezed:
            return max(cells, self.tight(size, is_squeezed))
        title = min(cell_width(self.title, title_style(size)), _WIDEST_WORD_OF_TITLE * size)
        return max(cells, title, self.tight(size))


def tight_width(fields: Sequence[Field], size: float, is_squeezed: bool = False) -> float:
    """A squeezed table has its titles turned, and its long texts wrap sooner."""
    return sum(field.tight(size, is_squeezed) for field in fields)


def size_that_fits(fields: Sequence[Field], wanted: float, room: float) -> float:
    """The wanted size of type, or else the largest below it at which the table fits.

    Where it must be squeezed in any size, that is allowed for.
    """
    is_squeezed = tight_width(fields, SMALLEST) > room
    size = wanted
    while size > SMALLEST and tight_width(fields, size, is_squeezed) > room:
        size = max(size - 1, SMALLEST)
    return size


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


def _widths(
    tight: Sequence[float], easy: Sequence[float], room: float, is_number: Sequence[bool]
) -> list[float]:
    if sum(easy) <= room:
        return fit_widths(easy, min(room, sum(easy) * _MOST_STRETCHED), is_number)
    if sum(tight) >= room:
        return fit_widths(tight, room)
    share = (room - sum(tight)) / (sum(easy) - sum(tight))
    return [least + share * (most - least) for least, most in zip(tight, easy, strict=True)]


def _indents(fields: Sequence[Field], spare: Sequence[float], size: float) -> list[float]:
    """A text after a figure keeps its distance if it can, or "97" and "1" would read as one."""
    indents = [0.0]
    for place in range(1, len(fields)):
        follows_figure = fields[place - 1].is_number and not fields[place].is_number
        indents.append(max(0, min(size, spare[place])) if follows_figure else 0)
    return indents


def sized(fields: Sequence[Field], size: float, room: float) -> Columns:
    """The table is squeezed only if it cannot fit otherwise."""
    is_squeezed = tight_width(fields, size) > room
    tight = [field.tight(size, is_squeezed) for field in fields]
    easy = [field.easy(size, is_squeezed) for field in fields]
    is_number = [field.is_number for field in fields]
    widths = _widths(tight, easy, room, () if is_squeezed else is_number)
    spare = [width - needed for width, needed in zip(widths, easy, strict=True)]
    turned = (place for place, field in enumerate(fields) if is_squeezed and field.is_turned(size))
    return Columns(
        titles=[field.title for field in fields],
        widths=widths,
        right=is_number,
        bold=[field.is_bold for field in fields],
        size=size,
        turned=frozenset(turned),
        indents=_indents(fields, spare, size),
        fractions=[field.fraction for field in fields],
    )
