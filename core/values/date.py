"""Reads a column of text as dates, where the column itself settles the order of the parts."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

import polars as pl

from core.base.messages import msg
from core.exact.ints import Ints, whole
from core.exact.ratio import Ratio
from core.values.cells import Cells
from core.values.kinds import Kind
from core.values.model import Context, State, Values, ValueType
from core.values.months import MONTH_NAME, month_number
from core.values.spoilt import are_spoilt_marks
from core.values.text import folded, positions

DAY = 86_400
_ZONES = {"est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7, "mdt": -6, "pst": -8, "pdt": -7}
_ZONES |= {"cet": 1, "cest": 2, "eet": 2, "eest": 3, "bst": 1, "msk": 3, "kst": 9, "jst": 9}
# The patterns are compiled when first used, as most rosters have no date.
_TIME = (
    r"[ t,]+(?:(?P<before>오전|오후) )?(?P<h>\d{1,2}):(?P<m>\d\d)"
    r"(?::(?P<s>\d\d)(?:[.,](?P<f>\d{1,9}))?)? ?(?P<after>[ap]m|오전|오후)? ?"
    rf"(?P<zone>z|{'|'.join(_ZONES)}|utc|gmt|(?:utc|gmt)?(?P<sign>[-+])(?P<zh>\d\d?):?(?P<zm>\d\d)?)?$"
)
_MICRO = 10**6
_THREE = r"(\d{1,4}) ?[-/.년] ?(\d{1,2}) ?[-/.월] ?(\d{1,4}) ?(?:[.일]|г\.?)?"
_PACKED = r"((?:19|20)\d\d)(\d\d)(\d\d)"
_DAY_NAME = r"(\d{1,2})(?:st|nd|rd|th)?[-/. ]*([^\W\d]{3,})[-/., ]*(\d{4}|\d\d)(?: ?г\.?)?"
_NAME_DAY = r"([^\W\d]{3,})[-/. ]*(\d{1,2})(?:st|nd|rd|th)?[-/., ]+(\d{4}|\d\d)"
_NAME_YEAR = rf"({MONTH_NAME})[-/., ]+(\d{{4}})(?: ?г\.?)?"
_MONTH_YEAR = r"(?P<month>0?[1-9]|1[0-2])/(?P<year>(?:19|20)\d\d)"
_YEAR_MONTH = r"(?P<year>\d{4}) ?[년年] ?(?P<month>\d\d?) ?[월月]"
_A_MONTH = rf"(?i)^({MONTH_NAME}[-/., ]+\d{{4}}|(0?\d|1[0-2])/(19|20)\d\d$|\d{{4}} ?[년年])"
_ANY = "any"
"""In place of an order such as "dmy", for a text that means the same under all."""
_LOOKS_LIKE = (
    r"^(\d{1,4} ?[-/.년] ?\d{1,2} ?[-/.월] ?\d{1,4}|\d{1,2}\w{0,2}[-/. ]*\p{L}{3,}[-/., ]*\d{2}"
    r"|\p{L}{3,}[-/. ]*\d{1,2}\w{0,2}[-/., ]+\d{2})"
)


def seconds(moment: datetime) -> int:
    return (moment.replace(tzinfo=None) - datetime.min) // timedelta(seconds=1)


class _Moment(NamedTuple):
    """In microseconds from the start of the calendar."""

    local: int
    offset: int = 0
    """How far its zone is ahead of UTC."""


def _time_of_day(time: re.Match[str]) -> _Moment | None:
    hour = int(time["h"])
    minute = int(time["m"])
    second = int(time["s"] or 0)
    if hour > 23 or minute > 59 or second > 59:
        return None
    if half := time["before"] or time["after"]:
        hour = hour % 12 + (12 if half in ("pm", "오후") else 0)
    ahead = 60 * _ZONES.get(time["zone"], 0)
    if time["sign"]:
        ahead = int(time["sign"] + "1") * (60 * int(time["zh"]) + int(time["zm"] or 0))
    fraction = int((time["f"] or "").ljust(6, "0")[:6])
    return _Moment(((hour * 60 + minute) * 60 + second) * _MICRO + fraction, ahead * 60 * _MICRO)


def _full_year(year: str) -> int:
    """A year of two digits is from 1950 to 2049."""
    if len(year) == 4:
        return int(year)
    return int(year) + (2000 if int(year) < 50 else 1900)


def _date(year: str, month: str | int, day: str) -> int | None:
    if len(year) not in (2, 4) or len(day) > 2:
        return None
    try:
        return seconds(datetime(_full_year(year), int(month), int(day)))
    except ValueError:
        return None


def _days(text: str) -> dict[str, int | None]:
    """The start of the day that a text names, under each order; None where that is no day."""
    if parts := re.fullmatch(_THREE, text) or re.fullmatch(_PACKED, text):
        first, second, third = parts.groups()
        if len(first) == 4 or "년" in text:
            return {_ANY: _date(first, second, third)}
        return {
            "dmy": _date(third, second, first),
            "mdy": _date(third, first, second),
            "ymd": _date(first, second, third),
        }
    if parts := re.fullmatch(_DAY_NAME, text):
        return {_ANY: _date(parts[3], month_number(parts[2]), parts[1])}
    if parts := re.fullmatch(_NAME_DAY, text):
        return {_ANY: _date(parts[3], month_number(parts[1]), parts[2])}
    if parts := re.fullmatch(_NAME_YEAR, text):
        return {_ANY: _date(parts[2], month_number(parts[1]), "1")}
    if parts := re.fullmatch(_MONTH_YEAR, text) or re.fullmatch(_YEAR_MONTH, text):
        return {_ANY: _date(parts["year"], parts["month"], "1")}
    return {}


def readings(text: str) -> dict[str, _Moment]:
    """The moment that a text means under each order of day, month and year that fits it."""
    text = " ".join(text.lower().split())
    clock: _Moment | None = _Moment(0)
    if time := re.search(_TIME, text):
        clock = _time_of_day(time)
        text = text[: time.start()]
    if clock is None:
        return {}
    return {
        order: _Moment(day * _MICRO + clock.local, clock.offset)
        for order, day in _days(text).items()
        if day is not None
    }


def _under_order(by_order: dict[str, _Moment], order: str) -> _Moment | None:
    return by_order.get(_ANY, by_order.get(order))


def moments_by_reading(texts: Iterable[str]) -> Iterator[dict[str, int]]:
    """Each text's moment, under each order of day and month that fits them all."""
    meanings = {text: readings(text) for text in texts}
    for order in ("dmy", "mdy"):
        moments = {text: _under_order(by_order, order) for text, by_order in meanings.items()}
        if None not in moments.values():
            yield {text: moment.local - moment.offset for text, moment in moments.items() if moment}


def _has_dates(cells: Cells, context: Context) -> bool:
    """Whether dates are the rule: a spreadsheet may have turned an odd mark into one."""
    if cells.values.dtype.is_integer():
        return False
    text = cells.bare.filter(cells.has_figure)
    text = text.filter(text.str.contains(r"\d"))
    likely = text.filter(text.str.contains(f"{_LOOKS_LIKE}|{_A_MONTH}"))
    if 2 * len(likely) < len(text) or not any(readings(cell) for cell in likely.head(50)):
        return False
    return not are_spoilt_marks(cells)


def _formatted(text: str, date_format: str) -> dict[str, _Moment]:
    try:
        moment = datetime.strptime(text, date_format)
        ahead = (moment.utcoffset() or timedelta()) // timedelta(microseconds=1)
        return {_ANY: _Moment(seconds(moment) * _MICRO + moment.microsecond, ahead)}
    except (ValueError, re.error):
        return {order: value for order, value in readings(text).items() if order == _ANY}


def _likeliest_orders(meanings: Iterable[dict[str, _Moment]]) -> list[str]:
    """The orders of day, month and year that fit the most spellings."""
    votes: Counter[str] = Counter()
    for by_order in meanings:
        for order in by_order:
            votes[order] += 1
    del votes[_ANY]
    if not votes:
        return [_ANY]
    most = max(votes.values())
    return [order for order, count in votes.items() if count == most]


def _settled(by_order: dict[str, _Moment], orders: list[str]) -> tuple[_Moment | None, State]:
    """What a spelling means, if the column's likeliest orders agree on that."""
    if not by_order:
        return None, State.NOT_A_NUMBER
    meanings = {_under_order(by_order, order) for order in orders}
    if meanings == {None}:
        return None, State.OTHER_MARK
    if len(meanings) > 1:
        return None, State.AMBIGUOUS
    return meanings.pop(), State.NUMBER


def _in_seconds(microseconds: pl.Series, index: pl.Series) -> Ratio:
    """Each cell's value, from each spelling's. Whole seconds need no denominator."""
    unit = _MICRO if (microseconds % _MICRO != 0).any() else 1
    return Ratio(Ints((microseconds // (_MICRO // unit)).gather(index)), whole(unit))


def _read_dates(text: pl.Series, date_format: str | None, marks: tuple[str, ...]) -> Values:
    """The values are seconds from the start of the calendar. `marks` are those for a blank."""
    if marks:
        is_mark = folded(text).is_in(folded(pl.Series(marks)).implode())
        text = text.zip_with(~is_mark, pl.Series([None], dtype=pl.String))
    distinct = text.filter(text.str.contains(r"\d")).unique()
    if date_format:
        meanings = [_formatted(spelling, date_format) for spelling in distinct]
    else:
        meanings = [readings(spelling) for spelling in distinct]
    orders = _likeliest_orders(meanings)
    settled = [_settled(by_order, orders) for by_order in meanings]
    index = positions(text, distinct)
    states = pl.Series([int(state) for _, state in settled], dtype=pl.UInt32).gather(index)
    states = states.fill_null(int(State.NOT_A_NUMBER))
    states = states.zip_with(text.is_not_null(), pl.Series([int(State.BLANK)], dtype=pl.UInt32))
    local = pl.Series([moment.local if moment else None for moment, _ in settled], dtype=pl.Int64)
    ahead = pl.Series([moment.offset if moment else None for moment, _ in settled], dtype=pl.Int64)
    universal = _in_seconds(local - ahead, index)
    if (ahead != 0).any():
        return Values(universal, states, local=_in_seconds(local, index))
    return Values(universal, states)


def _read(cells: Cells, context: Context) -> Values:
    how = (context.date_format, context.blank_marks)
    return context.cache.get(("date", how), [cells], lambda: _read_dates(cells.bare, *how))


DATE = ValueType(
    "date",
    msg("dates"),
    Kind.DATE,
    _read,
    {
        State.NOT_A_NUMBER: msg(
            "this is not a date. Write it as 2009-07-01, or set the column's date_format, such as "
            "%d/%m/%Y."
        ),
        State.AMBIGUOUS: msg(
            "the column does not show which part is the day. Set its date_format, such as %d/%m/%Y."
        ),
        State.OTHER_MARK: msg(
            "its day and month are in another order than the column's. Retype it, or set "
            "date_format."
        ),
    },
    _has_dates,
    per_unit=DAY,
)
