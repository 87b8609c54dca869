"""Draws a distribution as SVG, for the window, paper and the web.

Floats serve only to place things. Every figure that is shown is exact.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from html import escape

from core.base.messages import excerpt
from core.base.roles import Role
from core.exact.digits import fraction_text
from core.explain.distribution import Cut, Distribution, round_step
from core.explain.nouns import noun_title
from core.rules.model import Noun

_LEFT = 56
_RIGHT = 20
_TOP = 58
_BOTTOM = 44
"""The margins around the bars, in pixels."""
_LETTER = 7
"""About the width of a digit."""
_LABEL_LINES = 3
"""The cuts' labels take turns on this many lines. More would overlap less, but shorten the bars."""
_SIGNS = {">=": " ≥ ", "<=": " ≤ ", "<>": " ≠ ", "": ": "}


@dataclass(frozen=True)
class Inks:
    """A chart's colours. Each is also a class, which a page's dark theme restyles."""

    paper: str = "#ffffff"
    ink: str = "#3d4653"
    grid: str = "#dfe3e8"
    bar: str = "#6c9bd2"
    cut: str = "#a8321f"


def cut_label(cut: Cut) -> str:
    sign = _SIGNS.get(cut.comparison, f" {cut.comparison} ")
    return excerpt(cut.name, 24) + sign + fraction_text(cut.value, 6)


@dataclass(frozen=True)
class Chart:
    """A histogram with its cuts, laid out for one size, so that its text is never shrunk."""

    title: str
    distribution: Distribution
    noun: Noun
    """What the bars count."""
    width: int = 640
    height: int = 270
    inks: Inks = Inks()

    def _x(self, bars: float) -> float:
        share = min(max(bars / len(self.distribution.counts), 0), 1)
        return _LEFT + share * (self.width - _LEFT - _RIGHT)

    def bar_at(self, x: float) -> int | None:
        bars = range(len(self.distribution.counts))
        return next((bar for bar in bars if self._x(bar) <= x < self._x(bar + 1)), None)

    def _text(self, x: float, y: float, text: object, anchor: str, ink: str = "ink") -> str:
        place = f'x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"'
        style = f'class="{ink}" fill="{getattr(self.inks, ink)}"'
        return f"<text {place} {style}>{escape(excerpt(text, 80))}</text>"

    def _box(self, x: float, y: float, width: float, height: float, ink: str) -> str:
        place = f'x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}"'
        return f'<rect {place} class="{ink}" fill="{getattr(self.inks, ink)}"/>'

    @property
    def _floor(self) -> int:
        return self.height - _BOTTOM

    @property
    def _room(self) -> float:
        """The width of all the bars together."""
        return self._x(len(self.distribution.counts)) - _LEFT

    def _ticks(self) -> range:
        """The counts at which the grid has a line."""
        tallest = max(self.distribution.counts)
        step = int(round_step(Fraction(tallest), 5, Fraction(1)))
        return range(0, tallest + step, step)

    def _bars(self) -> Iterator[str]:
        counts = self.distribution.counts
        ticks = self._ticks()
        unit = (self._floor - _TOP) / ticks[-1]
        for count in ticks:
            y = self._floor - count * unit
            yield self._box(_LEFT, y, self._room, 1, "grid")
            yield self._text(_LEFT - 8, y + 4, count, "end")
        width = max(1, self._room / len(counts) - 2)
        for bar, count in enumerate(counts):
            height = count * unit
            yield self._box(self._x(bar) + 1, self._floor - height, width, height, "bar")

    def _axes(self) -> Iterator[str]:
        bar_count = len(self.distribution.counts)
        edges = [fraction_text(self.distribution.edge(bar), 6) for bar in range(bar_count + 1)]
        labels_that_fit = int(self._room / (max(map(len, edges)) + 2) / _LETTER)
        label_count = max(1, min(10, labels_that_fit))
        for bar in range(0, len(edges), math.ceil(bar_count / label_count)):
            yield self._text(self._x(bar), self._floor + 17, edges[bar], "middle")
        yield self._text(_LEFT + self._room / 2, self.height - 8, self.title, "middle")
        if self._ticks()[-1] < 10_000:  # else the counts need the room
            yield f'<g transform="translate(14 {(_TOP + self._floor) / 2}) rotate(-90)">'
            yield self._text(0, 0, noun_title(self.noun).local(), "middle") + "</g>"

    def _cuts(self) -> Iterator[str]:
        for number, cut in enumerate(sorted(self.distribution.cuts, key=lambda cut: cut.value)):
            x = self._x(float((cut.value - self.distribution.start) / self.distribution.width))
            level = 14 + 15 * (number % _LABEL_LINES)
            label = cut_label(cut)
            dashes = ' stroke-dasharray="5 3"' if cut.role is Role.BAND else ""
            path = f"M{x:.1f} {level + 4}V{self._floor}"
            yield f'<path d="{path}" stroke="{self.inks.cut}" stroke-width="1.5"{dashes}/>'
            is_right = x + len(label) * _LETTER > self.width
            yield self._text(x, level, label, "end" if is_right else "start", "cut")

    def svg(self) -> str:
        size = f'viewBox="0 0 {self.width} {self.height}" width="{self.width}"'
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} height="{self.height}" role="img" '
            f'font-family="sans-serif" font-size="12">'
            f"<title>{escape(excerpt(self.title, 200))}</title>"
            f"{self._box(0, 0, self.width, self.height, 'paper')}"
            f"{''.join([*self._bars(), *self._axes(), *self._cuts()])}</svg>"
        )
