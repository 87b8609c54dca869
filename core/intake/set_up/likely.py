"""Guesses which new column is one that is gone, under another name."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from core.base.names import fold
from core.base.purposes import Purpose
from core.frames.roster import Roster
from core.intake.set_up.model import SetUp

_LEAST_LIKENESS = 0.7
"""A lower bar pairs more misspellings, and also more subjects that have nothing in common."""
_LIKENESS_OF_SHORT_FORM = 0.8


def _is_short_for(short: str, full: str) -> bool:
    """As “maths” is for “mathematics”, and “pe” for “physical education”."""
    initials = "".join(word[0] for word in full.split())
    stem = short.rstrip("s.")
    return short == initials or short in full.split() or (len(stem) > 2 and full.startswith(stem))


def _likeness(first: str, second: str) -> float:
    short, full = sorted((fold(first), fold(second)), key=len)
    likeness = SequenceMatcher(None, short, full).ratio()
    return max(likeness, _LIKENESS_OF_SHORT_FORM) if _is_short_for(short, full) else likeness


def _by_name(gone: Sequence[str], new: Sequence[str]) -> dict[str, str]:
    """Greedy matching: the most alike pair is made first."""
    pairs = [(_likeness(old, name), old, name) for old in gone for name in new]
    partners: dict[str, str] = {}
    for likeness, old, name in sorted(pairs, key=lambda pair: -pair[0]):
        if likeness >= _LEAST_LIKENESS and old not in partners and name not in partners.values():
            partners[old] = name
    return partners


def _neighbour_before(name: str, columns: Sequence[str], known: set[str]) -> str:
    """The nearest column to its left that both terms have, or ''."""
    before = columns[: columns.index(name)]
    return next((column for column in reversed(before) if column in known), "")


def _by_place(set_up: SetUp, roster: Roster, old: str, free: Sequence[str]) -> str | None:
    """A column for the same purpose, which stands where the old one stood."""
    earlier = set_up.column(old)
    if earlier is None:
        return None
    then = [column.name for column in set_up.columns]
    now = list(roster.columns)
    known = set(then).intersection(now)
    neighbour = _neighbour_before(old, then, known)
    in_place = [name for name in free if _neighbour_before(name, now, known) == neighbour]
    is_mark = earlier.purpose is Purpose.MARK
    for name in in_place:
        if earlier.is_purpose_corrected or (roster.purpose(name) is Purpose.MARK) == is_mark:
            return name
    alike = [name for name in free if roster.purpose(name) is earlier.purpose]
    return alike[0] if len(alike) == 1 and not is_mark else None


def likely_partners(
    set_up: SetUp, roster: Roster, gone: Sequence[str], new: Sequence[str]
) -> dict[str, str]:
    """For some of the columns that are gone, a new one each."""
    partners = _by_name(gone, new)
    for old in gone:
        free = [name for name in new if name not in partners.values()]
        if old not in partners and (name := _by_place(set_up, roster, old, free)):
            partners[old] = name
    return partners
