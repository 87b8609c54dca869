"""Finds out which column, or which end of a column, holds the family name."""

import re
from collections.abc import Sequence

import polars as pl

from core.base.names import fold
from core.base.purposes import Purpose
from core.export.naming.initials import is_east_asian, says_family_is_first, words_of
from core.frames.frame import Frame
from core.project.publish_options import FamilyName
from core.readers.purposes.headers import Hint, read_header
from core.values.text import joined_texts

_FAMILY = re.compile(
    r"surname|(?:last|family|nach|familien)[ _]?name|^last\b|\bnom\b|apellido|cognome|sobrenome|"
    r"achternaam|nazwisko|фамилия|^성$|^姓$"
)
_GIVEN = re.compile(r"first|given|forename|vorname|prénom|nombre|voornaam|imię|\bимя")
_FAMILY_FIRST = re.compile(r"фио|ф\. ?и\.|^фи$|^name,? (?:vorname|first)")
_PATRONYMIC = re.compile(r"middle|отчество")
_SLAVIC_FAMILY = re.compile(r"(?i)\w{2,}(?:[оеё]ва?|ин|[сц]к(?:ий|ая)|ко|[ую]к|ян|дзе|швили)")
"""Not -ина, with which many given names end."""
_SAMPLED = 200
"""Names that a guess looks at. More would seldom change it."""


def own_name_columns(frame: Frame) -> Sequence[str]:
    """Those that make up an entrant's name, or else the name that a roll-up carries along."""
    return frame.name_columns or frame.columns_for(Purpose.NAME)[:1]


def family_column(names: Sequence[str]) -> str | None:
    """Of the columns that make up a name, the one whose header says that it is the family name."""
    if len(names) < 2:
        return None
    parts = (name for name in names if read_header(name) is Hint.NAME_PART)
    return next((name for name in parts if _FAMILY.search(fold(name))), None)


def split_off_middle(names: Sequence[str]) -> tuple[list[str], list[str]]:
    """The other columns, and those that hold only a middle name or a patronymic."""
    parts = [name for name in names if read_header(name) is Hint.NAME_PART]
    middle = [name for name in parts if _PATRONYMIC.search(fold(name))]
    others = [name for name in names if name not in middle]
    return (others, middle) if others else (middle, [])


def _by_header(header: str) -> bool | None:
    words = fold(header)
    if _FAMILY_FIRST.search(words):
        return True
    family = _FAMILY.search(words)
    given = _GIVEN.search(words)
    if family and given:
        return family.start() < given.start()
    return None


def _sample(frame: Frame, names: Sequence[str]) -> list[str]:
    rows = range(min(len(frame), _SAMPLED))
    return [" ".join(frame.cell(index, name) for name in names) for index in rows]


def _by_endings(names: Sequence[str]) -> bool:
    """Whether more first words than last ones end as Russian family names do."""
    votes = 0
    for words in filter(None, map(words_of, names)):
        votes += bool(_SLAVIC_FAMILY.fullmatch(words[0]))
        votes -= bool(_SLAVIC_FAMILY.fullmatch(words[-1]))
    return votes > 0


def is_family_first(frame: Frame, chosen: FamilyName) -> bool:
    """For names with no column of family names. Without a choice or any sign, it comes last."""
    if chosen != "guessed":
        return chosen == "first"
    names, _ = split_off_middle(own_name_columns(frame))
    by_header = _by_header(" ".join(names))
    if by_header is not None:
        return by_header
    sample = _sample(frame, names)
    said = [says_family_is_first(name) for name in sample if "," not in name]
    if said.count(True) != said.count(False):
        return said.count(True) > said.count(False)
    return _by_endings(sample)


def is_order_a_guess(frame: Frame) -> bool:
    """Whether some name could be read either way, so that the user should have a say."""
    names, _ = split_off_middle(own_name_columns(frame))
    if family_column(names):
        return False
    for name in _sample(frame, names):
        words = words_of(name)
        if len(words) > 1 and not is_east_asian(words) and says_family_is_first(name) is None:
            return True
    return False


def _from_family_name(name: str, is_family_last: bool) -> str:
    """`is_family_last` counts where the name does not say."""
    words = words_of(name)
    if not words or is_east_asian(words):
        return name
    is_first = says_family_is_first(name)
    is_last = is_family_last if is_first is None else not is_first
    return f"{words[-1]} {name}" if is_last else name


def for_filing(frame: Frame, shown: pl.Series, chosen: FamilyName) -> pl.Series:
    """Everyone's `shown` name, after the family name where that is known. Nothing is guessed."""
    names, _ = split_off_middle(own_name_columns(frame))
    if family := family_column(names):
        return joined_texts([frame.text(family), shown])
    is_last = chosen == "last" or (chosen == "guessed" and _by_header(" ".join(names)) is False)
    filed = (_from_family_name(name, is_last) for name in shown.fill_null(""))
    return pl.Series(filed, dtype=pl.String)
