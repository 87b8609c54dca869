"""A cell's value as text. Of display formats, only padding zeros, percent and clocks count."""

import datetime as dt
import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

BUILT_IN_FORMATS = {
    **dict.fromkeys((9, 10), "0%"),
    **dict.fromkeys((18, 19, 20, 21, 32, 33, 45, 47), "h:mm:ss"),
}
"""The numbered formats that count, each as a code with the same meaning."""
_DECORATION = re.compile(r'"[^"]*"|\\.|_.|\[[^\]]*\]')
"""In a format code: literal text, spacing, or a colour or condition in brackets."""
_LONGEST_DAYS = 1_000
"""A larger number in a clock's format is a date, of which only the time of day is shown."""


class ShownNumber(str):
    """A number's text that came from the workbook's own number, and not from someone's typing."""


def _digits(value: float) -> Decimal:
    return Decimal(f"{value + 0.0:.15g}")  # as a spreadsheet shows it; adding 0 turns -0 into 0


def duration(days: float) -> dt.timedelta:
    return dt.timedelta(milliseconds=round(days * 86_400_000))


def _is_clock(code: str) -> bool:
    without_extras = re.sub(r"am/pm|a/p|[.,]0+", "", code.lower())
    symbols = set(re.findall(r"[a-z0#?]", without_extras))
    return symbols <= set("dhms") and not symbols.isdisjoint("hs")


@dataclass(frozen=True)
class Display:
    """A display format that changes what a number is read as."""

    digits: int = 0
    """How many a whole number is padded to; 0 for a percentage or a clock."""
    is_clock: bool = False
    """A clock shows 25 hours as 1:00, but the cell holds all of them."""

    @staticmethod
    def of(code: str) -> "Display | None":
        """What a format code such as `0.0%` changes; None if it changes nothing."""
        for_positives = _DECORATION.sub("", code).partition(";")[0]
        bare = for_positives.strip()
        if "%" in bare:
            return Display()
        if _is_clock(bare):
            return Display(is_clock=True)
        return Display(len(bare)) if re.fullmatch(r"0{2,30}", bare) else None

    def apply(self, number: float) -> ShownNumber | dt.timedelta | None:
        """None if the format changes nothing about this number."""
        if self.is_clock:
            return duration(number) if abs(number) < _LONGEST_DAYS else None
        if not self.digits:
            return ShownNumber(f"{(_digits(number) * 100).normalize():f}%")
        if number >= 0 and number.is_integer():
            return ShownNumber(f"{int(number):0{self.digits}}")
        return None


def _clock(length: dt.timedelta) -> str:
    sign = "-" if length < dt.timedelta() else ""
    length = abs(length)
    minutes, seconds = divmod(length // dt.timedelta(seconds=1), 60)
    fraction = f".{length.microseconds:06}".rstrip("0").rstrip(".")
    return f"{sign}{minutes // 60:02}:{minutes % 60:02}:{seconds:02}{fraction}"


def cell_text(value: Any) -> str:
    if isinstance(value, str):
        return str(value)
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, float):
        shown = f"{value + 0.0:.15g}"
        return f"{_digits(value):f}" if "e" in shown else shown
    if isinstance(value, dt.datetime) and value.time() == dt.time():
        return str(value.date())
    if isinstance(value, dt.time):
        return _clock(dt.datetime.combine(dt.date.min, value) - dt.datetime.min)
    if isinstance(value, dt.timedelta):
        return _clock(value)
    return str(value)
