"""How names of columns, scores and words are matched."""

import re
import unicodedata
from functools import lru_cache

_INVISIBLE = "\u200b\ufeff"
_APOSTROPHES = "`\u00b4\u02b9\u02bb\u02bc\u2018\u2019\u201b\u2032\uff07\uff40"
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe58\ufe63"
_WIDE_AND_NARROW = range(0xFF01, 0xFFEF)
_BARE = re.compile(r"[^\W\d]\w*")
KEYWORDS = frozenset({"and", "or", "not"})


def _usual_widths() -> dict[str, str]:
    """Only width is undone. NFKC would also make 12 of 1², and 1 of ①."""
    usual = {}
    for letter in map(chr, _WIDE_AND_NARROW):
        if decomposition := unicodedata.decomposition(letter):
            usual[letter] = chr(int(decomposition.split()[1], 16))
    return usual


PLAIN_FORMS = {
    **_usual_widths(),
    **dict.fromkeys(_APOSTROPHES, "'"),
    **dict.fromkeys(_DASHES, "-"),
    **dict.fromkeys(_INVISIBLE, ""),
    "ς": "σ",
    "ß": "ss",
}
"""What folding puts in the place of a character, once the text is in lower case."""
_TO_PLAIN_FORMS = str.maketrans(PLAIN_FORMS)


@lru_cache(4_096)
def fold(name: str) -> str:
    """The form in which two spellings of one name are equal.

    It ignores letter case, the kind of apostrophe or dash, the width of letters, runs of spaces and
    how accents are encoded. `core.values.text.folded` does the same to a column.
    """
    plain = name.upper().lower().translate(_TO_PLAIN_FORMS)
    return " ".join(unicodedata.normalize("NFC", plain).split())


def is_bare(name: str) -> bool:
    """Whether a formula can write the name without square brackets."""
    return bool(_BARE.fullmatch(name)) and name.casefold() not in KEYWORDS


def formula_name(name: str) -> str:
    """The name as a formula must write it."""
    return name if is_bare(name) else "[" + " ".join(name.split()).replace("]", "]]") + "]"


def formula_text(text: str) -> str:
    """Text as a formula must write it."""
    return "'" + text.replace("'", "''") + "'"


def unbracketed(name: str) -> str:
    name = name.strip()
    return name[1:-1].replace("]]", "]") if name[:1] == "[" and name[-1:] == "]" else name


def plain_name(name: str) -> str:
    """What `unbracketed` makes this name of. One that stands in brackets needs another pair."""
    return name if unbracketed(name) == name else formula_name(name)


def unused_name(name: str, taken: set[str], reached: dict[str, int] | None = None) -> str:
    """`name`, numbered if need be, so that its folded form is not in `taken`.

    While `taken` only grows, `reached` keeps each name's last number, to count on from there.
    """
    reached = {} if reached is None else reached
    number = reached.get(name, 1)
    numbered = name if number == 1 else f"{name} ({number})"
    while fold(numbered) in taken:
        number += 1
        numbered = f"{name} ({number})"
    reached[name] = number
    return numbered


def column_letter(index: int) -> str:
    """A spreadsheet's name for the column at an index from 0: A to Z, then AA."""
    last = chr(ord("A") + index % 26)
    return last if index < 26 else column_letter(index // 26 - 1) + last
