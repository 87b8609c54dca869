"""Lines up the decimal points in a column of numbers, as if the shorter ones ended in zeros."""

import re
from collections.abc import Iterable

_NUMBER = re.compile(r"[-−]?\d+([.,]\d+)?")


def longest_fraction(cells: Iterable[str]) -> str:
    """With its point, such as ".25"; or '' if every number is whole."""
    numbers = filter(None, map(_NUMBER.fullmatch, set(cells)))
    return max((number[1] or "" for number in numbers), key=len, default="")


def unseen_end(text: str, fraction: str) -> str:
    """What a cell lacks of its column's longest fraction. A word lacks nothing."""
    number = _NUMBER.fullmatch(text) if fraction else None
    return fraction[len(number[1] or "") :] if number else ""
