"""The colours and the type of pages, and how large a line of text is. Lengths are in points."""

from dataclasses import dataclass
from functools import cache, lru_cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QRawFont, QTextLayout

from core.base.messages import tr

INK = "#1c2430"
SOFT = "#566170"
ACCENT = "#1f4e79"
RULE = "#c9cfd7"
STRIPE = "#f1f4f7"
_FINE = 20
"""Text is set this many times too large and scaled down, so that no width is rounded to a pixel."""
_MOST_WIDTHS_KEPT = 20_000
"""Pages repeat most of their words and figures, which Qt is slow to measure. More take memory."""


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


def font_height(style: Style) -> float:
    return _font(style.size, style.is_bold)[1].height() / _FINE


def draw_line(text: str, style: Style, x: float, top: float, painter: QPainter) -> None:
    """On the style's baseline, even where the letters come from a font borrowed for Korean."""
    font, metrics = _font(style.size, style.is_bold)
    painter.save()
    painter.scale(1 / _FINE, 1 / _FINE)
    painter.setFont(font)
    painter.setPen(QColor(style.colour))
    painter.drawText(QPointF(x * _FINE, top * _FINE + metrics.ascent()), text)
    painter.restore()
