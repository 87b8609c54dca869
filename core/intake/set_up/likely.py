"""Finds the new column that is one that is gone, under another name, where that is evident.

A partner counts in the other's place and takes over its hiding, so a subject's position in the
sheet is not enough: Music may stand where Art stood.
"""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from difflib import SequenceMatcher

from core.base.names import fold
from core.base.purposes import Purpose
from core.frames.roster import Roster
from core.intake.set_up.model import EarlierColumn, SetUp
from core.readers.purposes.headers import Hint

_LEAST_LIKENESS = 0.8
"""A lower bar pairs more misspellings, and also History with Chemistry."""
_SAME_THING = {
    Hint.PERSON: "name",
    Hint.ID: "id",
    Hint.CLASS: "class",
    Hint.SECTION: "class",
    Hint.COMMENT: "comment",
}
"""Headers with these hints are words for one thing. “School” and “House” share a hint, too."""


def _words(name: str) -> list[str]:
    """Without numbers, which change from term to term."""
    return re.sub(r"[\d\s_.,:;()/-]+", " ", fold(name)).split()


def _is_short_for(short: str, full: str) -> bool:
    """As “maths” is for “mathematics”, and “pe” for “physical education”."""
    initials = "".join(word[0] for word in full.split())
    stem = short.rstrip("s")
    is_cut_short = " " not in full and len(stem) > 2 and full.startswith(stem)
    return short == initials or is_cut_short


def _likeness(first: str, second: str) -> float:
    return SequenceMatcher(None, first, second).ratio()


def _are_alike(old: str, new: str) -> bool:
    """Shared words are set aside, or “Autumn term Art” would be like “Autumn term Music”."""
    old_words = _words(old)
    new_words = _words(new)
    shared = set(old_words).intersection(new_words)
    old_rest = " ".join(word for word in old_words if word not in shared)
    new_rest = " ".join(word for word in new_words if word not in shared)
    short, full = sorted((old_rest, new_rest), key=len)
    if not short:
        return bool(shared) or not full
    return _is_short_for(short, full) or _likeness(short, full) >= _LEAST_LIKENESS


def _telling_words(names: Collection[str]) -> dict[str, set[str]]:
    """Each column's words that no other column of its table has: “art” of “Autumn Art”."""
    counts = Counter(word for name in names for word in set(_words(name)))
    return {name: {word for word in _words(name) if counts[word] == 1} for name in names}


def _by_name(
    set_up: SetUp, roster: Roster, gone: Sequence[str], new: Sequence[str]
) -> dict[str, str]:
    """Greedy matching: the most alike pair is made first."""
    then = _telling_words({*gone, *(column.name for column in set_up.columns)})
    now = _telling_words(roster.columns)
    pairs = []
    for old in gone:
        for name in new:
            is_alike = _are_alike(old, name) or bool(then[old] and then[old] == now[name])
            if is_alike and could_be(set_up.column(old), roster, name):
                pairs.append((_likeness(fold(old), fold(name)), old, name))
    partners: dict[str, str] = {}
    for _, old, name in sorted(pairs, key=lambda pair: -pair[0]):
        if old not in partners and name not in partners.values():
            partners[old] = name
    return partners


def _by_meaning(earlier: EarlierColumn, roster: Roster, free: Sequence[str]) -> str | None:
    """The only column whose header says the same in another word, as “Form” does for “Class”."""
    meaning = _SAME_THING.get(earlier.hint)
    if meaning is None or earlier.purpose is Purpose.MARK:
        return None
    others = [name for name in free if roster.purpose(name) is not Purpose.MARK]
    alike = [name for name in others if _SAME_THING.get(roster.guesses[name].hint) == meaning]
    return alike[0] if len(alike) == 1 else None


def likely_partners(
    set_up: SetUp, roster: Roster, gone: Sequence[str], new: Sequence[str]
) -> dict[str, str]:
    """For some of the columns that are gone, a new one each."""
    partners = _by_name(set_up, roster, gone, new)
    for old in gone:
        earlier = set_up.column(old)
        if old in partners or earlier is None:
            continue
        free = [name for name in new if name not in partners.values()]
        if partner := _by_meaning(earlier, roster, free):
            partners[old] = partner
    return partners


def could_be(earlier: EarlierColumn | None, roster: Roster, name: str) -> bool:
    """Marks do not turn into text, nor text into marks. An empty column could be either."""
    if earlier is None or earlier.is_purpose_corrected or roster.columns[name].is_null().all():
        return True
    return (earlier.purpose is Purpose.MARK) == (roster.purpose(name) is Purpose.MARK)
