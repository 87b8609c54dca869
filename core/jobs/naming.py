"""How the jobs name and show what they add."""

import re
from collections.abc import Iterable

from core.base.names import formula_name, unbracketed

SHOWN_DECIMALS = 2


def listed(names: Iterable[str]) -> list[str]:
    """As a list in the rules must write them. Only a name that has brackets itself needs more."""
    return [name if name == unbracketed(name) else formula_name(name) for name in names]


def with_part_replaced(name: str, old: str, new: str) -> str:
    """A name that keeps saying what it is, in any language: “Top 3” becomes “Top 5”.

    The last mention is replaced, and a number only if it is whole.
    """
    mentions = list(re.finditer(rf"(?<!\d){re.escape(old)}(?!\d)", name))
    if not (old and mentions):
        return name
    return name[: mentions[-1].start()] + new + name[mentions[-1].end() :]
