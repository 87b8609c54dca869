"""A cell's value as text. Of a workbook's display formats, only padding zeros and percent count."""

import datetime as dt
import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

BUILT_IN_FORMATS = {9: "0%", 10: "0.00%"}


class ShownNumber(str):
    """A number's text that came from the workbook's own number, and not from someone's typing."""


def _digits(value: float) -> Decimal:
    return Decimal(f"{value + 0.0:.15g}")  # as a spreadsheet shows it; adding 0 turns -0 into 0


@dataclass(frozen=True)
class Display:
    """A display format that changes what a number is read as."""

    digits: int = 0
    """How many a whole number is padded to; 0 for a percentage."""

    @staticmethod
    def of(code: str) -> "Display | None":
        bare = re.sub(r'"[^"]*"|\\.|_.|\[[^\]]*\]', "", code).partition(";")[0].strip()
        if "%" in bare:
            return Display()
        return Display(len(bare)) if re.fullmatch(r"0{2,30}", bare) else None

    def apply(self, value: Any) -> Any:
        if type(value) not in (int, float):
            return value
        if not self.digits:
            return ShownNumber(f"{(_digits(value) * 100).normalize():f}%")
        is_whole = value >= 0 and value == int(value)
        return ShownNumber(f"{int(value):0{self.digits}}") if is_whole else value


def _clock(length: dt.timedelta) -> str:
    sign, length = "-" if length < dt.timedelta() else "", abs(length)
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
    return _clock(value) if isinstance(value, dt.timedelta) else str(value)
