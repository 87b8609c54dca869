"""One cell of a web page's table."""

import math
import re
from typing import Any

from core.readers.workbooks.display import Display
from core.readers.workbooks.runs import Effect, Run, shown_text
from core.readers.workbooks.web_styles import Attributes, is_hidden

_STYLE_EFFECTS = {
    re.compile(r"line-through", re.IGNORECASE): Effect.STRUCK,
    re.compile(r"vertical-align\s*:\s*super", re.IGNORECASE): Effect.RAISED,
    re.compile(r"vertical-align\s*:\s*sub", re.IGNORECASE): Effect.LOWERED,
}
_TAG_EFFECTS = {
    "sup": Effect.RAISED,
    "sub": Effect.LOWERED,
    **dict.fromkeys(("s", "del", "strike"), Effect.STRUCK),
    **dict.fromkeys(("script", "style", "template", "rt", "rp"), Effect.HIDDEN),
}
_BREAKS = ("br", "hr", "p", "div", "li")
_NEVER_CLOSED = ("br", "hr", "img", "input", "wbr", "meta", "link", "area", "embed", "source")
_FIGURE = re.compile(r"\D*(?P<digits>\d+(?:[.,'\s]\d+)*)\D*")
_ALWAYS_A_NUMBER = re.compile(r"#+|-|[-−]?[\d.,]+E[-+]\d+")
"""A column that is too narrow, an accountant's zero, or a power of ten."""
_ROUNDING = 0.501
"""Half of the last digit, and a little for the error of floats."""


def _effect(tag: str, attributes: Attributes) -> Effect | None:
    if is_hidden(attributes):
        return Effect.HIDDEN
    if style := attributes.get("style"):
        for pattern, effect in _STYLE_EFFECTS.items():
            if pattern.search(style):
                return effect
    return _TAG_EFFECTS.get(tag)


def _stored_number(attributes: Attributes) -> float | None:
    """What Excel (`x:num`) or LibreOffice (`sdval`) keeps behind a rounded cell."""
    try:
        number = float(attributes.get("x:num") or attributes.get("sdval") or "")
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def _is_rounded_from(text: str, number: float) -> bool:
    """Whether the text has just one figure, which is this number to some decimal places."""
    figure = _FIGURE.fullmatch(text)
    if not figure:
        return False
    groups = re.findall(r"\d+", figure["digits"])
    digits = float("".join(groups))
    places = (0, len(groups[-1])) if len(groups) > 1 else (0,)
    # The last separator may be a decimal point, or may only group thousands.
    for count in places:
        scaled = abs(number) * 10 ** min(count, 30)
        if abs(scaled - digits) <= _ROUNDING:
            return True
    return False


def _unrounded(text: str, number: float) -> Any:
    """The number behind the text. A date or a time, stored as days, stays as it is shown."""
    if text.endswith("%") and _is_rounded_from(text, number * 100):
        return Display().apply(number)
    if re.fullmatch(r"0[0-9]{1,29}", text) and int(text) == number:
        return Display(len(text)).apply(number)
    if _ALWAYS_A_NUMBER.fullmatch(text) or _is_rounded_from(text, number):
        return number
    return text


class WebCell:
    """A cell whose content is being read."""

    def __init__(self, tag: str, attributes: Attributes, height: int, width: int) -> None:
        self.height = height
        self.width = width
        self.is_heading = tag == "th"
        self.is_hidden = bool(attributes) and is_hidden(attributes)
        self._number = _stored_number(attributes) if attributes else None
        self._runs: list[Run] = []
        self._tags: list[str] = []
        self._effects = [Effect.PLAIN]
        """That of the cell, and then that inside each of its open tags."""

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag in _BREAKS:
            self.add(" ")
        if tag in _NEVER_CLOSED:
            return
        effect = self._effects[-1]
        if effect is not Effect.HIDDEN:
            effect = _effect(tag, attributes) or effect
        self._tags.append(tag)
        self._effects.append(effect)

    def end(self, tag: str) -> None:
        """Also closes whatever was left open inside the tag."""
        while tag in self._tags:
            self._effects.pop()
            if self._tags.pop() == tag:
                break
        if tag in _BREAKS:
            self.add(" ")

    def add(self, text: str) -> None:
        self._runs.append(Run(text, self._effects[-1]))

    def clear(self) -> None:
        self._runs = []
        self._number = None

    def value(self) -> Any:
        text = re.sub(r"[ \t\n]+", " ", shown_text(self._runs)).strip()
        return text if self._number is None else _unrounded(text, self._number)
