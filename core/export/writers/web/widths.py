"""Estimates how wide a column must be, in ems of the table's own type.

The reader's font is unknown, so the figures are those of DejaVu Sans, which is among the widest.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import polars as pl
from wcwidth import wcwidth

from core.export.publication import PublishedColumn

_LETTER = 0.64
_CAPITAL = 0.72
_THIN_LETTER = 0.36
_THIN_LETTERS = " .,:'-fijlrt"
_BROAD_LETTER = 1.0
_BROAD_LETTERS = "%@mwMWжмфшщыюЖМФШЩЫЮ"
"""Korean, Chinese and Japanese letters are as broad as these."""
_BOLD = 1.14
_LINE = 1.25
"""The thickness of one line of a title that is turned on its side."""
_MOST_TITLE_LINES = 4
"""A title of many words widens its column, so that the header stays about this low."""
_TURNED_LENGTH = 10
"""Where a turned title wraps, as in `grid.css`. A taller header is not repeated on each sheet."""
_LONGEST_WORD = 10
"""A longer word may be broken. More would let one long name widen a whole column."""
_LONGEST_TITLE = 14
"""Where an upright title wraps, even within a word, as in `results.css`."""
_LONGEST_TEXT = 20
"""A longer text wraps, so that it does not squeeze the other columns."""
_SHORT_TITLE = 2.6
"""One such as P1 or 국어 stays upright. Turned, it would save next to nothing."""
_SAMPLE = 200
"""How many cells are measured, beside the longest. More take longer, and change little."""


@dataclass(frozen=True)
class Medium:
    """How far a table is squeezed before it gives way."""

    padding: float
    """Of both sides of a cell together, as in `results.css`."""
    least_share: float
    """Of a text's width. With less, names take more lines, but the table stays a table."""


SCREEN = Medium(padding=0.8, least_share=0.6)
PAPER = Medium(padding=0.6, least_share=0.4)
"""Cards read well on a screen, but folded rows are a last resort."""


@dataclass(frozen=True)
class Widths:
    """Of one column, with its padding."""

    wanted: float
    """Nine in ten of its cells fit on one line."""
    least: float
    """Its cells and its title wrap between words."""
    turned: float
    """The same, with its title on its side if that saves room."""

    @property
    def is_turned(self) -> bool:
        return self.turned < self.least


def total(columns: Sequence[Widths]) -> Widths:
    return Widths(
        wanted=sum(widths.wanted for widths in columns),
        least=sum(widths.least for widths in columns),
        turned=sum(widths.turned for widths in columns),
    )


def _letter_width(letter: str) -> float:
    if letter in _THIN_LETTERS:
        return _THIN_LETTER
    if letter in _BROAD_LETTERS or wcwidth(letter) == 2:
        return _BROAD_LETTER
    return _CAPITAL if letter.isupper() else _LETTER


def _width(text: str) -> float:
    return sum(map(_letter_width, text))


def _widest_word(text: str) -> float:
    return min(_LONGEST_WORD, max(map(_width, text.split()), default=0))


def _of_cells(column: PublishedColumn, rows: pl.Series, medium: Medium) -> tuple[float, float]:
    """The width that they want, and the least that will do. A number is never broken."""
    longest = column.longest(rows, 5)
    if not longest:
        return _LETTER, _LETTER
    if column.is_number:
        widest = max(map(_width, longest))
        return widest, widest
    texts = column.text(rows).drop_nulls()
    sample = texts.gather_every(math.ceil(len(texts) / _SAMPLE)).to_list()
    widths = sorted(map(_width, sample))
    usual = min(_LONGEST_TEXT, widths[len(widths) * 9 // 10])
    least = max(usual * medium.least_share, *map(_widest_word, sample))
    return max(usual, least), least


def measure(
    column: PublishedColumn, rows: pl.Series, medium: Medium, *, is_bold: bool, may_turn: bool
) -> Widths:
    wanted, least = _of_cells(column, rows, medium)
    if is_bold:
        wanted *= _BOLD
        least *= _BOLD
    title = column.title.local()
    title_length = min(_width(title) * _BOLD, _MOST_TITLE_LINES * _LONGEST_TITLE)
    title_word = max(map(_width, title.split()), default=0) * _BOLD
    upright = max(least, min(title_word, _LONGEST_TITLE), title_length / _MOST_TITLE_LINES)
    turned = upright
    if may_turn and title_length > _SHORT_TITLE:
        thickness = math.ceil(title_length / _TURNED_LENGTH) * _LINE
        turned = min(upright, max(least, thickness))
    padding = medium.padding
    return Widths(max(wanted, upright) + padding, upright + padding, turned + padding)
