"""Names that Excel accepts for sheets, and that still tell the standings apart."""

import re

from core.base.names import fold

_MOST_UNITS = 31
_REFUSED = re.compile(r"[\[\]:*?/\\\x00-\x1f\ufffe\uffff]")
_RESERVED = "history"


def excel_length(text: str) -> int:
    """Excel counts in units of UTF-16, so an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def _shortened(name: str, room: int) -> str:
    """It loses its middle, as similar names mostly differ at the end: “… 2026 U12”."""
    if excel_length(name) <= room:
        return name
    start = name[: room // 2]
    end = name[-(room // 2) :]
    while excel_length(f"{start}…{end}") > room:
        if len(start) >= len(end):
            start = start[:-1]
        else:
            end = end[1:]
    return f"{start.rstrip()}…{end.lstrip()}"


def sheet_name(wanted: str, others: list[str]) -> str:
    taken = {_RESERVED, *map(fold, others)}
    wanted = _REFUSED.sub(" ", wanted).strip(" '") or "_"
    name = _shortened(wanted, _MOST_UNITS)
    number = 1
    while fold(name) in taken:
        number += 1
        ending = f" ({number})"
        name = _shortened(wanted, _MOST_UNITS - len(ending)) + ending
    return name
