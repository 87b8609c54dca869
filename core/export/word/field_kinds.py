"""What Word's kinds of field do, which decides whether one is filled, kept or refused."""

import re
from urllib.parse import unquote

from core.export.word.word_fields import WordField, fields_within

_OF_MAIL_MERGE = frozenset(
    "MERGEFIELD ADDRESSBLOCK GREETINGLINE NEXT NEXTIF SKIPIF MERGEREC MERGESEQ MERGEBARCODE "
    "ASK FILLIN SET".split()
)
_FETCHING = frozenset(
    "DDE DDEAUTO INCLUDE INCLUDETEXT INCLUDEPICTURE IMPORT LINK DATABASE RD MACROBUTTON "
    "PRINT".split()
)
"""Fields that would read another file or start a program. Only their last result is kept."""
CALCULATING = frozenset({"=", "IF", "COMPARE"})
"""Fields in whose code a bookmark's name stands for its text."""
_OTHERS = frozenset(
    "ADDIN ADVANCE AUTHOR AUTONUM AUTONUMLGL AUTONUMOUT AUTOTEXT AUTOTEXTLIST BARCODE BIBLIOGRAPHY "
    "BIDIOUTLINE CITATION COMMENTS CREATEDATE DATE DISPLAYBARCODE DOCPROPERTY DOCVARIABLE EDITTIME "
    "EQ FILENAME FILESIZE FORMCHECKBOX FORMDROPDOWN FORMTEXT GOTOBUTTON HYPERLINK INDEX INFO "
    "KEYWORDS LASTSAVEDBY LISTNUM NOTEREF NUMCHARS NUMPAGES NUMWORDS PAGE PAGEREF PRINTDATE "
    "PRIVATE QUOTE REF REVNUM SAVEDATE SECTION SECTIONPAGES SEQ SHAPE STYLEREF SUBJECT SYMBOL TA "
    "TC TEMPLATE TIME TITLE TOA TOC USERADDRESS USERINITIALS USERNAME XE".split()
)
_KNOWN = _OF_MAIL_MERGE | _FETCHING | CALCULATING | _OTHERS | {""}
_NAME_IN_BRACES = re.compile(r'\{(?![0-9A-Fa-f-]{36}\}|")[^{}]+\}')
"""Neither a GUID nor JSON, which the addresses of shared files and citations hold."""


def names_a_field(code: str) -> bool:
    """In an address, Word writes braces as %7b and %7d."""
    return bool(_NAME_IN_BRACES.search(unquote(code)))


def is_echo(word_field: WordField) -> bool:
    """Whether it repeats a passage. Word takes an unknown kind for the name of a bookmark."""
    return word_field.kind in ("REF", "STYLEREF") or word_field.kind not in _KNOWN


def depends_on_entrant(word_field: WordField) -> bool:
    parts = fields_within(word_field)
    return any(part.kind in _OF_MAIL_MERGE or names_a_field(part.instruction) for part in parts)


def may_fetch(word_field: WordField) -> bool:
    """A field whose kind is spelt by another field could turn out to be any."""
    kinds = (part.kind for part in fields_within(word_field))
    return any(kind in _FETCHING or "\ufffc" in kind for kind in kinds)
