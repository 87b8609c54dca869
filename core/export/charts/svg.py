"""Draws a distribution as SVG, for the window, paper and the web.

Floats serve only to place things. Every figure that is shown is exact.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from html import escape
from itertools import pairwise

from wcwidth import wcswidth

from core.base.messages import excerpt, tr, trn
from core.base.roles import Role
from core.exact.ratio import Ratio
from core.explain.distribution import Cut, Distribution, round_step
from core.explain.nouns import counted, noun_title
from core.export.charts.labels import Placed, place_labels
from core.rules.model import Noun

_LEFT = 56
_RIGHT = 20
_LEAST_TOP = 28
_BOTTOM = 44
"""The margins around the bars, in pixels."""
_LETTER = 7
"""About the width of a digit."""
_ROW = 15
"""The height of a row of the cuts' labels."""
_SIGNS = {">=": " ≥ ", "<=": " ≤ ", "": ": "}


@dataclass(frozen=True)
class Inks:
    """A chart's colours. Each is also a class, which a page's dark theme restyles."""

    paper: str = "#ffffff"
    ink: str = "#3d4653"
    grid: str = "#dfe3e8"
    bar: str = "#6c9bd2"
    cut: str = "#a8321f"


def _top_label(cut: Cut, top: str, score: str) -> str:
    name = excerpt(cut.name, 24)
    if cut.reaches_nobody:
        return tr("{band}: top {top}, nobody", band=name, top=top)
    return tr("{band}: top {top}, now {score}", band=name, top=top, score=score)


def cut_label(cut: Cut, histogram: Distribution, decimal_mark: str = ".") -> str:
    """A count or a share is named as such, as its score changes when a mark is corrected."""
    score: str = histogram.texts(Ratio.constant(cut.value), is_label=True)[0]
    score = score.replace(".", decimal_mark)
    if cut.top:
        return _top_label(cut, cut.top.text.replace(".", decimal_mark), score)
    sign = _SIGNS.get(cut.comparison, f" {cut.comparison} ")
    if cut.comparison and cut.name[-1:].isdigit():  # “8 ≥ 41” would read as a false sum
        sign = ":" + sign
    name = excerpt(cut.name, 24)
    if cut.seats is not None:
        name = trn("{team} ({n} seat)", "{team} ({n} seats)", cut.seats, team=name)
    label = name + sign + score
    return tr("{line}, nobody", line=label) if cut.reaches_nobody else label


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
    least_rows: int = 0
    """Of labels to leave room for, so that the bars keep still while a line is moved."""
    decimal_mark: str = "."

    def _x(self, bars: float) -> float:
        share = min(max(bars / len(self.distribution.counts), 0), 1)
        return _LEFT + share * (self.width - _LEFT - _RIGHT)

    def bar_at(self, x: float) -> int | None:
        bars = range(len(self.distribution.counts))
        return next((bar for bar in bars if self._x(bar) <= x < self._x(bar + 1)), None)

    def value_at(self, x: float) -> Fraction:
        bars = Fraction(x - _LEFT) / Fraction(self._room) * len(self.distribution.counts)
        return self.distribution.start + bars * self.distribution.width

    def x_of(self, cut: Cut) -> float:
        histogram = self.distribution
        return self._x(float((histogram.position(cut) - histogram.start) / histogram.width))

    @cached_property
    def _labels(self) -> list[str]:
        return [
            cut_label(cut, self.distribution, self.decimal_mark) for cut in self.distribution.cuts
        ]

    @cached_property
    def _label_widths(self) -> list[int]:
        return [_LETTER * max(wcswidth(label), len(label)) for label in self._labels]

    @cached_property
    def _placed(self) -> list[Placed]:
        xs = [self.x_of(cut) for cut in self.distribution.cuts]
        return place_labels(xs, self._label_widths, self.width)

    @property
    def top(self) -> int:
        """Where the tallest bar may end."""
        rows = max([self.least_rows, *(label.row + 1 for label in self._placed)])
        return max(_LEAST_TOP, _ROW * (rows + 1))

    def _text(self, x: float, y: float, text: object, anchor: str, ink: str = "ink") -> str:
        place = f'x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"'
        style = f'class="{ink}" fill="{getattr(self.inks, ink)}"'
        return f"<text {place} {style}>{escape(excerpt(text, 80))}</text>"

    def _box(self, x: float, y: float, width: float, height: float, ink: str) -> str:
        place = f'x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}"'
        return f'<rect {place} class="{ink}" fill="{getattr(self.inks, ink)}"/>'

    @property
    def floor(self) -> int:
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
        unit = (self.floor - self.top) / ticks[-1]
        for count in ticks:
            y = self.floor - count * unit
            yield self._box(_LEFT, y, self._room, 1, "grid")
            yield self._text(_LEFT - 8, y + 4, count, "end")
        width = max(1, self._room / len(counts) - 2)
        for bar, count in enumerate(counts):
            height = count * unit
            yield self._box(self._x(bar) + 1, self.floor - height, width, height, "bar")

    def _axes(self) -> Iterator[str]:
        bar_count = len(self.distribution.counts)
        values = Ratio.of([self.distribution.edge(bar) for bar in range(bar_count + 1)])
        edges = self.distribution.notation.texts(values, 6).to_list()
        labels_that_fit = int(self._room / (max(map(len, edges)) + 2) / _LETTER)
        label_count = max(1, min(10, labels_that_fit))
        bars = range(0, len(edges), math.ceil(bar_count / label_count))
        shift = 0.0
        if self.distribution.width == self.distribution.grain == 1:  # a bar is one score
            step = int(round_step(Fraction(bar_count - 1), label_count, Fraction(1)))
            bars = range(-int(self.distribution.start) % step, bar_count, step)
            shift = 0.5
        for bar in bars:
            x = min(self._x(bar + shift), self.width - len(edges[bar]) * _LETTER / 2)
            yield self._text(
                x, self.floor + 17, edges[bar].replace(".", self.decimal_mark), "middle"
            )
        yield self._text(_LEFT + self._room / 2, self.height - 8, self.title, "middle")
        if self._ticks()[-1] < 10_000:  # else the counts need the room
            yield f'<g transform="translate(14 {(self.top + self.floor) / 2}) rotate(-90)">'
            yield self._text(0, 0, noun_title(self.noun).local(), "middle") + "</g>"

    def _baseline(self, label: Placed) -> int:
        return self.top - _ROW * label.row - 12

    def _cuts(self) -> Iterator[str]:
        for cut, label in zip(self.distribution.cuts, self._placed, strict=True):
            dashes = ' stroke-dasharray="5 3"' if cut.role is Role.BAND else ""
            path = f"M{self.x_of(cut):.1f} {self._baseline(label) + 4}V{self.floor}"
            yield f'<path d="{path}" stroke="{self.inks.cut}" stroke-width="1.5"{dashes}/>'

    def _cut_labels(self) -> Iterator[str]:
        """Each is set against the end of its room that is nearer to its line."""
        labels = zip(self._labels, self._label_widths, self._placed, strict=True)
        for cut, (text, width, label) in zip(self.distribution.cuts, labels, strict=True):
            y = self._baseline(label)
            yield self._box(label.left, y - 11, width, _ROW - 1, "paper")
            if self.x_of(cut) > label.left + width / 2:
                yield self._text(label.left + width, y, text, "end", "cut")
            else:
                yield self._text(label.left, y, text, "start", "cut")

    def _in_words(self) -> str:
        """For a screen reader: the cuts, and the count of each bar that is not empty."""
        histogram = self.distribution
        edges = Ratio.of([histogram.edge(bar) for bar in range(len(histogram.counts) + 1)])
        spans = pairwise(histogram.notation.texts(edges, 6))
        bars = []
        for (start, end), count in zip(spans, histogram.counts, strict=True):
            if count:
                span = start if histogram.width == histogram.grain else f"{start}–{end}"
                bars.append(f"{span}: {counted(self.noun, count).local()}")
        return "; ".join([*self._labels, *bars])

    def svg(self) -> str:
        size = f'viewBox="0 0 {self.width} {self.height}" width="{self.width}"'
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} height="{self.height}" role="img" '
            f'font-family="sans-serif" font-size="12">'
            f"<title>{escape(excerpt(self.title, 200))}</title>"
            f"<desc>{escape(self._in_words())}</desc>"
            f"{self._box(0, 0, self.width, self.height, 'paper')}"
            f"{''.join([*self._bars(), *self._axes(), *self._cuts(), *self._cut_labels()])}</svg>"
        )
