"""The pages of one report card. Lengths are in points."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.base.messages import tr
from gui.publish.paper.flow import Flow
from gui.publish.paper.fonts import SOFT, Style, text_width
from gui.publish.paper.wrapping import wrapped

_LEADING = 1.35
"""A line's height, in the size of its type."""


def line_height(style: Style) -> float:
    return _LEADING * style.size


@dataclass
class CardFlow(Flow):
    """Each page after the first says whose it is, so that loose sheets cannot be mixed up."""

    name: str = ""
    is_compact: bool = False
    """It has less room between its parts, to fit its share of a page."""
    is_cramped: bool = False
    """Some table was too wide, and had to be cut in two or to break its words."""

    @property
    def is_one_page(self) -> bool:
        """Whether it fits its room both ways."""
        return len(self.pages) == 1 and not self.is_cramped

    def new_page(self) -> None:
        super().new_page()
        style = Style(10, True, SOFT)
        heading = tr("{name} (continued)", name=self.name)
        for line in wrapped(heading, style, self.size.width())[:2]:
            self.y += self.lines([line], style, 0, self.y)
        self.y += 10

    def space(self, height: float) -> None:
        self.y += height / 2 if self.is_compact else height

    def lines(
        self, lines: Sequence[str], style: Style, x: float, y: float, centred_in: float = 0
    ) -> float:
        """Place lines that are already wrapped, and return their height."""
        for number, line in enumerate(lines):
            width = text_width(line, style)
            left = x + (centred_in - width) / 2 if centred_in else x
            self.put(line, style, left, y + number * line_height(style), width + 1)
        return len(lines) * line_height(style)

    def running_text(self, text: str, style: Style) -> None:
        for line in wrapped(text, style, self.size.width()):
            self.need(line_height(style))
            self.y += self.lines([line], style, 0, self.y)
