"""The blocks that a protocol is made of, and how they follow each other onto pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QRectF

from gui.publish.paper import letterhead
from gui.publish.paper.flow import Flow, bullet_indent
from gui.publish.paper.fonts import ACCENT, SOFT, Style
from gui.publish.paper.rolls import Line, Rolls, put_lines
from gui.publish.paper.wrapping import text_height

_CHART_SCALE = 0.7
"""Points for each pixel of a chart, which makes its labels just over 8 points."""
_CHART_HEIGHT = 215.0
_NARROWEST_CHART = 430.0
_MOST_KEPT_WHOLE = 5
_MOST_MOVED = 0.5
"""The share of a page that may stay empty, so that what belongs together is on one page."""


@dataclass(frozen=True)
class Heading:
    """It stays with the block after it."""

    text: str
    level: Literal["section", "group", "detail"] = "section"

    def line(self, size: float) -> Line:
        if self.level == "section":
            return Line(self.text, Style(size + 4, True, ACCENT), 2 * size)
        if self.level == "group":
            return Line(self.text, Style(size + 2.5, True), 1.3 * size)
        return Line(self.text, Style(size, colour=SOFT), 2)


@dataclass(frozen=True)
class Sentences:
    """Paragraphs, or the items of a list. There is at least one."""

    texts: Sequence[str]
    has_bullets: bool = True

    def put(self, flow: Flow, size: float, lead: Sequence[Line], keep: float) -> None:
        style = Style(size)
        first = text_height(self.texts[0], style, flow.size.width() - bullet_indent(style)) + 3
        if len(self.texts) == 1:
            first += keep
        put_lines(flow, lead, first if first <= flow.size.height() else 6 * size)
        for number, text in enumerate(self.texts, 1):
            after = keep if number == len(self.texts) else 0
            flow.paragraph(text, style, 3, after, self.has_bullets)


@dataclass(frozen=True)
class Charts:
    """As many to a row as the paper's width allows."""

    charts: Sequence[Callable[[int, int], str]]

    def put(self, flow: Flow, size: float, lead: Sequence[Line], keep: float) -> None:
        abreast = max(1, min(len(self.charts), int(flow.size.width() // _NARROWEST_CHART)))
        width = flow.size.width() / abreast
        for start in range(0, len(self.charts), abreast):
            is_last = start + abreast >= len(self.charts)
            put_lines(flow, lead, size + _CHART_HEIGHT + (keep if is_last else 0))
            for place, draw in enumerate(self.charts[start : start + abreast]):
                svg = draw(round(width / _CHART_SCALE), round(_CHART_HEIGHT / _CHART_SCALE))
                flow.picture(svg, QRectF(place * width, flow.y + size, width, _CHART_HEIGHT))
            flow.y += size + _CHART_HEIGHT
            lead = ()


@dataclass(frozen=True)
class Signatures:
    """They stay with the end of the block before them, and so are never alone on a page."""

    signers: Sequence[str]


class PageBreak:
    """What follows starts a page."""


@dataclass(frozen=True)
class Together:
    """Blocks that start a new page rather than be parted, unless that leaves too much empty."""

    blocks: Sequence["Block"]

    def put(self, flow: Flow, size: float, lead: Sequence[Line], keep: float) -> None:
        trial = Flow(flow.size, y=1)  # not at the very top, where a heading has no space above it
        put_blocks(trial, self.blocks, size, lead)
        room = flow.size.height() - flow.y
        if len(trial.pages) == 1 and room <= _MOST_MOVED * flow.size.height():
            flow.need(trial.y + keep)
        put_blocks(flow, self.blocks, size, lead, keep)


Block = Heading | Sentences | Rolls | Charts | Together | Signatures | PageBreak


def _room_to_keep(flow: Flow, following: Block) -> float:
    """Of a great many lines to sign, only the first stay with what they sign."""
    if not isinstance(following, Signatures):
        return 0
    return min(letterhead.signatures_height(flow, following.signers) + 1, flow.size.height() / 2)


def titled_list(title: str, texts: Sequence[str]) -> list[Block]:
    """Nothing, if there are no texts. A short list stays on one page."""
    if not texts:
        return []
    sentences = Sentences(texts)
    return [Heading(title), Together([sentences]) if len(texts) <= _MOST_KEPT_WHOLE else sentences]


def put_blocks(
    flow: Flow, blocks: Sequence[Block], size: float, lead: Sequence[Line] = (), keep: float = 0
) -> None:
    """`size` is that of the type in lists and sentences.

    The `lead` stays with the first block, and room for `keep` stays after the last.
    """
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        if isinstance(block, Heading):
            lead = [*lead, block.line(size)]
        elif isinstance(block, PageBreak):
            flow.new_page()
        elif isinstance(block, Signatures):
            letterhead.signatures(flow, block.signers)
        else:
            block.put(flow, size, lead, _room_to_keep(flow, following) if following else keep)
            lead = []
