"""What a merge field's switches do to a cell: letter case, and pictures of numbers and dates."""

import re
from collections.abc import Callable
from datetime import datetime
from decimal import Decimal
from fractions import Fraction
from functools import partial
from math import floor
from typing import NamedTuple

from core.base.messages import excerpt, msg
from core.export.word.package import TemplateError

_LONGEST_PICTURE = 64
"""Matching a much longer one would be slow."""
_PLAIN_NUMBER = re.compile(r"[-+]?([0-9]+(\.[0-9]+)?|\.[0-9]+)")
_LITERAL = r"(?:'[^']*'|[^#0-9x.,;'+\-`])*"
_NUMBER_PICTURE = re.compile(
    rf"(?P<before>{_LITERAL})"
    r"(?P<whole>#+(?P<group>[, \xa0])#*0*(?<=[#0]{3})|#+0*|0+)"
    r"(?:(?P<point>[.,])(?P<fraction>0+#*|#+))?"
    rf"(?P<after>{_LITERAL})"
)
_DATE_PIECE = re.compile(r"'[^']*'|([A-Za-z])\1*|.", re.DOTALL)
_DATE_CODES = {
    "d": "{0.day}",
    "dd": "{0.day:02}",
    "M": "{0.month}",
    "MM": "{0.month:02}",
    "yy": "{0:%y}",
    "yyyy": "{0.year:04}",
    "H": "{0.hour}",
    "HH": "{0.hour:02}",
    "mm": "{0.minute:02}",
    "ss": "{0.second:02}",
}
"""Names of months and days are left out, as Word takes them from the computer's language."""


class Cell(NamedTuple):
    """An entrant's value for one field."""

    text: str
    """As a page shows it, which may be rounded."""
    plain: str = ""
    """A number with all its digits, a point and no grouping; a percentage; or an ISO date."""
    score: Fraction | None = None
    blocks: str = ""
    """The XML of paragraphs and tables, for a field that stands for those and not for a text."""

    def number(self) -> Fraction | None:
        """A percentage is the number before its sign, as a reader of the template would expect."""
        if self.score is not None:
            return self.score
        digits = self.plain or self.text
        if digits.endswith("%"):
            digits = digits.removesuffix("%").replace(",", ".")
        digits = digits.strip().replace("−", "-")
        return Fraction(Decimal(digits)) if _PLAIN_NUMBER.fullmatch(digits) else None


Switch = Callable[[Cell], str]


def unsupported(switch: str) -> TemplateError:
    text = msg("Cutline cannot follow the switch “{switch}”.", switch=excerpt(switch))
    return TemplateError(text)


def _capitals(text: str, count: int) -> str:
    """The first letter of so many words, or of all for 0. As in Word, the others stay."""
    return re.sub(r"(?<!\S)\S", lambda letter: letter[0].upper(), text, count=count)


LETTER_CASES: dict[str, Callable[[str], str]] = {
    "upper": str.upper,
    "lower": str.lower,
    "caps": partial(_capitals, count=0),
    "firstcap": partial(_capitals, count=1),
}


def _number_text(picture: re.Match[str], cell: Cell) -> str:
    """Rounded half away from zero. Where Word pads a `#` with a space, nothing is put."""
    number = cell.number()
    if number is None:
        raise TemplateError(msg("“{text}” is not a number.", text=excerpt(cell.text)))
    places = picture["fraction"] or ""
    units = floor(abs(number) * 10 ** len(places) + Fraction(1, 2))
    whole_part, fraction_part = divmod(units, 10 ** len(places))
    whole = str(Decimal(whole_part))  # Python writes no integer of thousands of digits
    fraction = str(fraction_part).zfill(len(places))
    whole = whole.zfill(picture["whole"].count("0"))
    if picture["group"]:
        whole = re.sub(r"(?<=\d)(?=(\d{3})+$)", picture["group"], whole)
    fraction = fraction.rstrip("0").ljust(places.count("0"), "0")
    digits = whole + picture["point"] + fraction if fraction else whole
    sign = "-" if number < 0 and units else ""
    return sign + picture["before"].replace("'", "") + digits + picture["after"].replace("'", "")


def number_switch(picture: str) -> Switch:
    """For pictures such as `0.00`, `0,0`, `#,##0` and `0.0%`."""
    parsed = _NUMBER_PICTURE.fullmatch(picture) if len(picture) <= _LONGEST_PICTURE else None
    if not parsed:
        raise unsupported(f"\\# {picture}")
    may_be_grouping = parsed["point"] == "," and len(parsed["fraction"]) == 3
    if may_be_grouping or (parsed["point"] and parsed["point"] == parsed["group"]):
        raise unsupported(f"\\# {picture}")
    return partial(_number_text, parsed)


def _date_text(pattern: str, cell: Cell) -> str:
    text = cell.plain or cell.text
    try:
        return pattern.format(datetime.fromisoformat(text if "-" in text else ""))
    except ValueError:
        message = msg("“{text}” is not a date such as 2031-05-17.", text=excerpt(cell.text))
        raise TemplateError(message) from None


def date_switch(picture: str) -> Switch:
    """For pictures in digits, such as `dd.MM.yyyy`."""
    pattern = ""
    for piece in _DATE_PIECE.finditer(picture):
        if not piece[1]:
            pattern += piece[0].strip("'").replace("{", "{{").replace("}", "}}")
        elif piece[0] in _DATE_CODES:
            pattern += _DATE_CODES[piece[0]]
        else:
            raise unsupported(f"\\@ {picture}")
    return partial(_date_text, pattern)
