"""How names of columns, scores and words are matched."""

import re
import unicodedata

_INVISIBLE = re.compile("[\u200b\ufeff]")
_BARE = re.compile(r"[^\W\d]\w*")
KEYWORDS = frozenset({"and", "or", "not"})


def fold(name: str) -> str:
    """The form in which two spellings of one name are equal."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", name)).casefold().split())


def is_bare(name: str) -> bool:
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


def unused_name(name: str, taken: set[str]) -> str:
    """`name`, numbered if need be, so that its folded form is not in `taken`."""
    found, number = name, 1
    while fold(found) in taken:
        number += 1
        found = f"{name} ({number})"
    return found


def column_letter(index: int) -> str:
    return (column_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
