"""What a web page's own style sheets hide, strike out or raise.

Only simple selectors are followed, such as `.note`, `td.key`, `.tab.open` and `#old`.
"""

import re
from typing import NamedTuple

Attributes = dict[str, str | None]

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|<!--|-->", re.DOTALL)
_SIMPLE_SELECTOR = re.compile(r"([a-zA-Z][a-zA-Z0-9]*)?((?:[.#][\w-]+)*)")
_MATTERS = re.compile(
    r"(?<![\w-])(?:(?:display|visibility|clip)\s*:[^;]*|"
    r"text-decoration\s*:[^;]*line-through|vertical-align\s*:\s*(?:super|sub))",
    re.IGNORECASE,
)
_DISPLAY = re.compile(r"(?<![\w-])display\s*:\s*([\w-]+)", re.IGNORECASE)
_VISIBILITY = re.compile(r"(?<![\w-])visibility\s*:\s*(\w+)", re.IGNORECASE)
_CLIPPED_AWAY = re.compile(
    r"(?<![\w-])clip\s*:\s*rect\(\s*(?:[01](?:px)?[\s,]+){3}[01](?:px)?\s*\)"
)
"""How text is kept for screen readers alone."""


def _last(pattern: re.Pattern[str], style: str) -> str:
    values: list[str] = pattern.findall(style)
    return values[-1].lower() if values else ""


def _hides(style: str) -> bool:
    """Of two values for one property, the later counts."""
    if _last(_DISPLAY, style) == "none" or _last(_VISIBILITY, style) in ("collapse", "hidden"):
        return True
    return bool(_CLIPPED_AWAY.search(style))


def is_hidden(attributes: Attributes) -> bool:
    style = attributes.get("style")
    return "hidden" in attributes or bool(style and _hides(style))


class _Rule(NamedTuple):
    """A simple selector, and the part of its style that matters."""

    tag: str
    marks: frozenset[str]
    """The classes and the id that a tag must have, each with its . or #."""
    style: str

    @property
    def strength(self) -> tuple[bool, int, bool]:
        """CSS's specificity: an id beats any classes, and those beat a tag."""
        return any(mark[0] == "#" for mark in self.marks), len(self.marks), bool(self.tag)


def _outer_blocks(sheet: str) -> list[tuple[str, str]]:
    """Each rule's selectors and its style. Rules inside others, as in `@media`, are left out."""
    blocks = []
    depth = 0
    selectors = ""
    before = ""  # the text since the last brace
    for piece in re.split(r"([{}])", _COMMENT.sub("", sheet)):
        if piece == "{":
            selectors = before.rpartition(";")[2] if depth == 0 else ""
            depth += 1
        elif piece == "}":
            blocks.append((selectors, before))
            depth = max(0, depth - 1)
            selectors = ""
        else:
            before = piece
    return blocks


def _rule(selector: str, style: str) -> _Rule | None:
    parts = re.split(r"[\s>+~]+", selector.strip())
    # Whether `.open .row` applies is not worked out, so it may show a row but never hides one.
    if len(parts) > 1 and (_hides(style) or not _DISPLAY.search(style)):
        return None
    simple = _SIMPLE_SELECTOR.fullmatch(parts[-1])
    if not simple or not simple[2]:
        return None
    marks = frozenset(re.findall(r"[.#][\w-]+", simple[2]))
    return _Rule((simple[1] or "").lower(), marks, style)


class StyleSheets:
    """The rules of the `style` tags that have been read so far."""

    def __init__(self) -> None:
        self._rules: dict[str, list[tuple[int, _Rule]]] = {}
        """By one of the classes or the id that they need, each with its turn."""
        self._count = 0
        self._known: dict[tuple[str, str | None, str | None], str] = {}
        """The style for a tag, its classes and its id."""

    def add(self, sheet: str) -> None:
        self._known.clear()
        for selectors, declarations in _outer_blocks(sheet):
            style = ";".join(_MATTERS.findall(declarations))
            if not style:
                continue
            for selector in selectors.split(","):
                if rule := _rule(selector, style):
                    self._count += 1
                    self._rules.setdefault(min(rule.marks), []).append((self._count, rule))

    def _style_for(self, tag: str, classes: str | None, tag_id: str | None) -> str:
        marks = {f".{name}" for name in (classes or "").split()} | {f"#{tag_id or ''}"}
        fitting = []
        for mark in marks:
            for turn, rule in self._rules.get(mark, ()):
                if rule.tag in ("", tag) and rule.marks <= marks:
                    fitting.append((rule.strength, turn, rule.style))
        return ";".join(style for _, _, style in sorted(fitting))

    def applied(self, tag: str, attributes: Attributes) -> Attributes:
        """The attributes, with the style of the tag's rules before its own."""
        if not self._rules or not attributes:
            return attributes
        key = (tag, attributes.get("class"), attributes.get("id"))
        if key not in self._known:
            self._known[key] = self._style_for(*key)
        if style := self._known[key]:
            return {**attributes, "style": f"{style};{attributes.get('style') or ''}"}
        return attributes
