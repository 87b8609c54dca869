"""Reads one result of a match, such as 2-1 or ½-½. It loads no Polars."""

import re
from fractions import Fraction

_GOALS = r"[0-9]{1,9}(?:[.,][0-9]{1,3})?|(?:[0-9]{1,9} ?)?½|(?:[0-9]{1,9} )?1/2"
_RESULT = re.compile(rf"({_GOALS})\s*[-–—−:]\s*({_GOALS})")
_DASH = re.compile("[–—−]")
PER_GOAL = 1_000
"""Goals are counted in thousandths."""


def _thousandths(text: str) -> int:
    if text.endswith(("½", "1/2")):
        whole = int(text.removesuffix("½").removesuffix("1/2").strip() or 0)
        return whole * PER_GOAL + PER_GOAL // 2
    return int(Fraction(text.replace(",", ".")) * PER_GOAL)


def read_result(text: str) -> tuple[int, int] | None:
    """Each side's goals, in thousandths; None if the text is no result."""
    match = _RESULT.fullmatch(text.strip())
    if match is None:
        return None
    return _thousandths(match[1]), _thousandths(match[2])


def bare_spelling(text: str) -> str:
    """Without regard to letter case, spaces or the kind of dash."""
    return _DASH.sub("-", "".join(text.casefold().split()))
