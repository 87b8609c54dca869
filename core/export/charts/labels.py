"""Places the labels of a chart's cuts in rows above the bars, so that no line runs through one.

A line rises as far as its own label. So a label goes above every line that it reaches over, which
makes a staircase of those that are close together.
"""

from collections.abc import Sequence
from dataclasses import dataclass

_GAP = 6
"""The pixels that are kept free beside a label."""
_MOST_ROWS = 6
"""More would shorten the bars. Past these the staircase starts again, and lines pass behind."""


@dataclass(frozen=True)
class Placed:
    """Where one label stands."""

    left: float
    row: int
    """0 is just above the bars."""


def _leftwards(xs: Sequence[float], widths: Sequence[float]) -> list[Placed]:
    """Each label ends at its line, unless the chart's edge is in the way."""
    placed: dict[int, Placed] = {}
    for number in sorted(range(len(xs)), key=lambda number: xs[number]):
        left = max(0, xs[number] - widths[number])
        rows_in_the_way = [
            label.row for other, label in placed.items() if label.left + widths[other] + _GAP > left
        ]
        row = max(rows_in_the_way, default=-1) + 1
        placed[number] = Placed(left, row)
    return [
        Placed(placed[number].left, placed[number].row % _MOST_ROWS) for number in range(len(xs))
    ]


def place_labels(xs: Sequence[float], widths: Sequence[float], chart_width: float) -> list[Placed]:
    """`xs` are the lines. All labels go to the side on which fewer of them meet the edge."""
    pairs = list(zip(xs, widths, strict=True))
    cramped_on_the_left = sum(x < width for x, width in pairs)
    cramped_on_the_right = sum(x + width > chart_width for x, width in pairs)
    if cramped_on_the_left <= cramped_on_the_right:
        return _leftwards(xs, widths)
    mirrored = _leftwards([chart_width - x for x in xs], widths)
    return [
        Placed(chart_width - label.left - width, label.row)
        for label, width in zip(mirrored, widths, strict=True)
    ]
