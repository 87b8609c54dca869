"""The one drawing of a distribution, for the window, paper and the web. Floats only place it."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from html import escape

from core.base.messages import excerpt, tr
from core.base.roles import Role
from core.exact.digits import fraction_text
from core.explain.distribution import Cut, Distribution, round_step

_LEFT, _RIGHT, _TOP, _BOTTOM = 56, 20, 58, 44
_LETTER = 7
"""About the width of a digit."""


@dataclass(frozen=True)
class Inks:
    """A chart's colours. Each is also a class, which a page's dark theme restyles."""

    paper: str = "#ffffff"
    ink: str = "#3d4653"
    grid: str = "#dfe3e8"
    bar: str = "#6c9bd2"
    cut: str = "#a8321f"


def cut_label(cut: Cut) -> str:
    sign = {">=": " ≥ ", "<=": " ≤ ", "<>": " ≠ ", "": ": "}.get(cut.comparison)
    return excerpt(cut.name, 24) + (sign or f" {cut.comparison} ") + fraction_text(cut.value, 6)


@dataclass(frozen=True)
class Chart:
    """A histogram with its cuts, laid out for one size, so that its text is never shrunk."""

    title: str
    found: Distribution
    width: int = 640
    height: int = 270
    inks: Inks = Inks()

    def _x(self, bars: float) -> float:
        share = min(max(bars / len(self.found.counts), 0), 1)
        return _LEFT + share * (self.width - _LEFT - _RIGHT)

    def bar_at(self, x: float) -> int | None:
        bars = range(len(self.found.counts))
        return next((bar for bar in bars if self._x(bar) <= x < self._x(bar + 1)), None)

    def _text(self, x: float, y: float, text: object, anchor: str, ink: str = "ink") -> str:
        place = f'x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"'
        style = f'class="{ink}" fill="{getattr(self.inks, ink)}"'
        return f"<text {place} {style}>{escape(excerpt(text, 80))}</text>"

    def _box(self, x: float, y: float, width: float, height: float, ink: str) -> str:
        place = f'x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}"'
        return f'<rect {place} class="{ink}" fill="{getattr(self.inks, ink)}"/>'

    def _bars(self) -> Iterator[str]:
        counts, floor = self.found.counts, self.height - _BOTTOM
        step = int(round_step(Fraction(max(counts)), 5, Fraction(1)))
        ticks = range(0, max(counts) + step, step)
        unit, room = (floor - _TOP) / ticks[-1], self._x(len(counts)) - _LEFT
        for count in ticks:
            yield self._box(_LEFT, floor - count * unit, room, 1, "grid")
            yield self._text(_LEFT - 8, floor - count * unit + 4, count, "end")
        for bar, count in enumerate(counts):
            width = max(1, room / len(counts) - 2)
            yield self._box(self._x(bar) + 1, floor - count * unit, width, count * unit, "bar")
        edges = [fraction_text(self.found.edge(bar), 6) for bar in range(len(counts) + 1)]
        most = max(1, min(10, int(room / (max(map(len, edges)) + 2) / _LETTER)))
        for bar in range(0, len(edges), -(-len(counts) // most)):
            yield self._text(self._x(bar), floor + 17, edges[bar], "middle")
        yield self._text(_LEFT + room / 2, self.height - 8, self.title, "middle")
        if ticks[-1] < 10_000:  # else the counts need the room
            yield f'<g transform="translate(14 {(_TOP + floor) / 2}) rotate(-90)">'
            yield self._text(0, 0, tr("Candidates"), "middle") + "</g>"

    def _cuts(self) -> Iterator[str]:
        for at, cut in enumerate(sorted(self.found.cuts, key=lambda cut: cut.value)):
            x = self._x(float((cut.value - self.found.start) / self.found.width))
            level, label = 14 + 15 * (at % 3), cut_label(cut)
            dashes = ' stroke-dasharray="5 3"' if cut.role is Role.BAND else ""
            path = f"M{x:.1f} {level + 4}V{self.height - _BOTTOM}"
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
            f"{''.join([*self._bars(), *self._cuts()])}</svg>"
        )
