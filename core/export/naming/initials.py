"""Shortens one person's name to the family name and initials, such as "Chen D."

However a name in one cell is written, at most one word of it stays whole, with its particles. So a
wrong guess at the family name shows the wrong word, and never the whole name.
"""

import re
import unicodedata
from collections.abc import Sequence

_HIDDEN = "*"
_ASIDES = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|<[^<>]*>|\"[^\"]*\"|“[^“”]*”|«[^«»]*»|\S*@\S*")
"""Nicknames, notes and addresses."""
_BETWEEN_WORDS = re.compile(r"[\s_/;&+|·・]+|(?<=\.)(?!-)")
_EAST_ASIAN = re.compile(r"[\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3\uf900-\ufaff]+")
_NAMESAKE_MARK = re.compile(r"[A-Z0-9]?")
"""Korean schools tell namesakes apart as 김민수A and 김민수B."""
_TITLES = frozenset({"mr", "mrs", "ms", "miss", "mx", "dr", "prof", "jr", "sr", "ii", "iii", "phd"})
_DEGREES = re.compile(r"(?:[ ,]+(?:M\.?D|Ph\.?D|Ed\.?D|DDS|MBA|[BM]\.?Sc|RN|CPA|Esq)\.?)+\s*$")
_SURE_PARTICLES = frozenset({"de", "del", "della", "der", "den", "von", "el", "dos", "st."})
_PARTICLES = _SURE_PARTICLES | {"van", "la", "le", "di", "da", "du", "do", "al", "bin", "ter", "zu"}
"""With a capital, these others may be given names, as Van and Al are."""
_ALSO_FAMILY_NAMES = frozenset({"la", "le", "do", "du"})
"""Particles that are whole family names in Vietnamese or Chinese, where those come first."""
_JOINING_WORDS = _PARTICLES | {"y", "e", "i", "los", "las", "das", "ibn", "bint", "binti"}
"""In small letters, these get no initial."""
_SHORT_FAMILY_NAMES = frozenset(
    "AN AU DO DU FU GU HA HE HO HU IM JI JO KO KU LE LI LO LU LY MA NA NG NI OH QI SO SU TO VO VU "
    "WU XU YE YI YU АН ЛИ НИ ЮН".split()
)
"""Any other two capitals are taken for initials."""
_VOWEL = re.compile(r"[AEIOUYАЕЁИОУЫЭЮЯ]")
_MOST_INITIALS = 3
"""More would tell more people apart, and be harder to read."""
_PATRONYMIC = re.compile(r"(?i)\w+(?:[ое]вич|ьич|[ое]вна|ична|ұлы|қызы)|оглы|кызы")


def words_of(name: str) -> list[str]:
    """Without titles, asides and whatever does not begin with a letter."""
    plain = _ASIDES.sub(" ", unicodedata.normalize("NFC", name))
    words = (word.strip("'’-") for word in _BETWEEN_WORDS.split(plain.replace(",", " ")))
    names = [word for word in words if word[:1].isalpha()]
    return [word for word in names if word.lower().rstrip(".") not in _TITLES] or names


def _without_degrees(name: str) -> str:
    """After a single word, as in "Smith, MD", the letters are initials."""
    plain = _DEGREES.sub("", name)
    return plain if len(words_of(plain)) > 1 else name


def is_east_asian(words: Sequence[str]) -> bool:
    return bool(words) and all(map(_EAST_ASIAN.match, words))


def _without_joining_words(words: Sequence[str]) -> Sequence[str]:
    return [word for word in words if word not in _JOINING_WORDS] or words


def _initial(word: str) -> str:
    """Jean-Luc gives J.-L., and al-Rashid gives R."""
    parts = [part for part in word.split("-") if part[:1].isalpha()]
    return "-".join(f"{part[0].upper()}." for part in _without_joining_words(parts))


def _initials(words: Sequence[str]) -> list[str]:
    return [_initial(word) for word in _without_joining_words(words)[:_MOST_INITIALS]]


def _is_initial(word: str) -> bool:
    return word.rstrip(".") == _initial(word).rstrip(".") and word.isupper()


def _starred(words: Sequence[str]) -> str:
    """As Korean notices do: 김민수 gives 김*수, and 이훈 gives 이*."""
    text = "".join(words)
    letters = "".join(_EAST_ASIAN.findall(text))
    rest = text.removeprefix(letters)
    mark = rest if _NAMESAKE_MARK.fullmatch(rest) else ""
    if len(letters) < 3:
        return letters[:-1] + _HIDDEN + mark
    return letters[0] + _HIDDEN * (len(letters) - 2) + letters[-1] + mark


def initials_alone(name: str) -> str:
    """Each word's initial, for a name of which no word may stay whole."""
    words = words_of(name)
    if is_east_asian(words):
        return _starred(words)
    if sum(map(len, words)) <= 1:
        return _HIDDEN
    return " ".join(_initials(words))


def _count_before_comma(name: str) -> int:
    """How many words stand before a comma that given names follow. 0 if there is no such comma."""
    before, _, after = _ASIDES.sub(" ", _without_degrees(name)).partition(",")
    given = [word for word in words_of(after) if word.lower().rstrip(".") not in _TITLES]
    return len(words_of(before)) if given else 0


def _are_joined_initials(word: str) -> bool:
    """Such as JA or JRR, but not LI or KIM."""
    if not (word.isalpha() and word.isupper()) or word in _SHORT_FAMILY_NAMES:
        return False
    return len(word) == 2 or (len(word) == 3 and not _VOWEL.search(word))


def _alphabetic_words(name: str) -> list[str]:
    """A name may be followed by its own script, as in "Minsu Kim 김민수". JA gives J and A."""
    words: list[str] = []
    for word in words_of(_without_degrees(name)):
        if _are_joined_initials(word) and not name.isupper():
            words += list(word)
        elif not _EAST_ASIAN.match(word):
            words.append(word)
    return words


def says_family_is_first(name: str) -> bool | None:
    """By a comma, a patronymic, capitals or initials. None if the name itself does not say."""
    words = _alphabetic_words(name)
    if len(words) < 2:
        return None
    if "," in name and _count_before_comma(name):
        return True
    if len(words) > 2 and _PATRONYMIC.fullmatch(words[1]):
        return False
    if len(words) > 2 and _PATRONYMIC.fullmatch(words[-1]):
        return True
    first, last = words[0], words[-1]
    if _is_initial(first) != _is_initial(last):
        return _is_initial(last)
    if first.isupper() != last.isupper():
        return first.isupper()
    return None


def _is_particle_before_family(word: str) -> bool:
    return word in _PARTICLES or word.lower() in _SURE_PARTICLES


def _count_leading_family(name: str, words: Sequence[str]) -> int:
    """How many of the first words are the family name with its particles."""
    before_comma = _count_before_comma(name)
    first = words[0]
    if not before_comma and first.lower() in _ALSO_FAMILY_NAMES and not first.islower():
        return 1
    most = min(before_comma or len(words), len(words) - 1)
    count = 1
    while count < most and words[count - 1].lower() in _PARTICLES:
        count += 1
    return count


def _family_and_others(
    name: str, words: list[str], is_family_first: bool
) -> tuple[list[str], list[str]]:
    """Each has a word at least."""
    if is_family_first:
        end = _count_leading_family(name, words)
        return words[:end], words[end:]
    start = len(words) - 1
    while start > 1 and _is_particle_before_family(words[start - 1]):
        start -= 1
    return words[start:], words[:start]


def shortened(name: str, middle: str = "", *, is_family_first: bool) -> str:
    """For a whole name in one cell. `is_family_first` counts where the name does not say.

    `middle` is from a cell of its own, which the name may repeat.
    """
    words = _alphabetic_words(name)
    if len(words) < 2:
        return initials_alone(f"{name} {middle}")
    said = says_family_is_first(name)
    family, others = _family_and_others(name, words, is_family_first if said is None else said)
    others += [word for word in words_of(middle) if word not in words]
    return " ".join([*family, *_initials(others)])


def shortened_parts(family: str, given: str) -> str:
    """For a name whose family name has a cell of its own. Either cell may repeat the other."""
    family_words = words_of(family)
    given_words = words_of(given)
    if not given_words or not family_words:
        return initials_alone(f"{family} {given}")
    if is_east_asian([*family_words, *given_words]):
        return _starred([*family_words, *given_words])
    only_family = [word for word in family_words if word not in given_words] or family_words
    only_given = [word for word in given_words if word not in only_family]
    if not only_given:
        return initials_alone(family)
    return " ".join([*only_family, *_initials(only_given)])
