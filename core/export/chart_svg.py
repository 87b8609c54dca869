"""A distribution as SVG, for reports and for saving. Floats here only place things on the page."""

from collections.abc import Iterator
from fractions import Fraction
from html import escape

from core.base.messages import excerpt, tr
from core.base.roles import Role
from core.exact.digits import fraction_text
from core.explain.distribution import Cut, Distribution, round_step

WIDTH, HEIGHT = 640, 270
_LEFT, _RIGHT, _TOP, _BOTTOM = 56, 620, 58, 226
_INK, _GRID, _BAR, _CUT = "#3d4653", "#dfe3e8", "#6c9bd2", "#a8321f"


def cut_label(cut: Cut) -> str:
    return f"{excerpt(cut.name, 24)}: {fraction_text(cut.value, 6)}"


def count_ticks(found: Distribution) -> range:
    step = int(round_step(Fraction(max(found.counts)), 5, Fraction(1)))
    return range(0, max(found.counts) + step, step)


def value_ticks(found: Distribution) -> list[tuple[int, str]]:
    """Some edges of bars, each with its value."""
    edges = range(0, len(found.counts) + 1, -(-len(found.counts) // 10))
    return [(bar, fraction_text(found.edge(bar), 6)) for bar in edges]


def _text(x: float, y: float, text: object, anchor: str, colour: str = _INK) -> str:
    place = f'x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"'
    return f'<text {place} fill="{colour}">{escape(excerpt(text, 80))}</text>'


def _line(x1: float, y1: float, x2: float, y2: float, style: str) -> str:
    return f'<line x1="{x1:.1f}" y1="{y1:.1f}" x2="{x2:.1f}" y2="{y2:.1f}" {style}/>'


def _parts(title: str, found: Distribution) -> Iterator[str]:
    bars = len(found.counts)
    top = count_ticks(found)[-1]

    def x(value: Fraction) -> float:
        return _LEFT + float((value - found.start) / (found.width * bars)) * (_RIGHT - _LEFT)

    def y(count: int) -> float:
        return _BOTTOM - count / top * (_BOTTOM - _TOP)

    for count in count_ticks(found):
        yield _line(_LEFT, y(count), _RIGHT, y(count), f'stroke="{_GRID}"')
        yield _text(_LEFT - 8, y(count) + 4, count, "end")
    for bar, count in enumerate(found.counts):
        left, right = x(found.edge(bar)) + 1, x(found.edge(bar + 1)) - 1
        size = f'width="{right - left:.1f}" height="{_BOTTOM - y(count):.1f}"'
        yield f'<rect x="{left:.1f}" y="{y(count):.1f}" {size} fill="{_BAR}"/>'
    for bar, value in value_ticks(found):
        yield _text(x(found.edge(bar)), _BOTTOM + 17, value, "middle")
    yield _text((_LEFT + _RIGHT) / 2, HEIGHT - 8, title, "middle")
    yield f'<g transform="translate(14 {(_TOP + _BOTTOM) / 2}) rotate(-90)">'
    yield _text(0, 0, tr("Candidates"), "middle") + "</g>"
    for at, cut in enumerate(sorted(found.cuts, key=lambda cut: cut.value)):
        dashes = ' stroke-dasharray="5 3"' if cut.role is Role.BAND else ""
        level, is_right = 14 + 15 * (at % 3), x(cut.value) > WIDTH * 0.75
        yield _line(
            x(cut.value),
            level + 4,
            x(cut.value),
            _BOTTOM,
            f'stroke="{_CUT}" stroke-width="1.5"{dashes}',
        )
        yield _text(x(cut.value), level, cut_label(cut), "end" if is_right else "start", _CUT)


def chart_svg(title: str, found: Distribution) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" '
        f'height="{HEIGHT}" role="img" font-family="sans-serif" font-size="12">'
        f"<title>{escape(excerpt(title, 200))}</title>"
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>'
        f"{''.join(_parts(title, found))}</svg>"
    )
