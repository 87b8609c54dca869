"""Reads the lines that a user names, as in `--skip 4,7-9,7B:12`."""

import re

from core.base.messages import excerpt, msg
from core.base.problems import fault

Span = tuple[int, int, str]
"""The first line, the last line, and the sheet or file; '' for any."""


def line_spans(text: str) -> list[Span]:
    spans = []
    for part in text.split(","):
        named = re.fullmatch(r"(?:(.+):)?\s*([0-9]{1,9})(?:-([0-9]{1,9}))?", part.strip())
        if not named:
            raise fault(msg("write lines as 4,7-9 or SHEET:4, not “{text}”.", text=excerpt(part)))
        spans.append((int(named[2]), int(named[3] or named[2]), named[1] or ""))
    return spans
