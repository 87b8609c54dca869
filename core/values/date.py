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
_TIME = re.compile(
    r"[ t,]+(?:(?P<before>오전|오후) )?(?P<h>\d{1,2}):(?P<m>\d\d)"
    r"(?::(?P<s>\d\d)(?:[.,](?P<f>\d{1,9}))?)? ?(?P<after>[ap]m|오전|오후)? ?"
    rf"(?P<zone>z|{'|'.join(_ZONES)}|utc|gmt|(?:utc|gmt)?(?P<sign>[-+])(?P<zh>\d\d?):?(?P<zm>\d\d)?)?$"
)
_MICRO = 10**6
_THREE = re.compile(r"(\d{1,4}) ?[-/.년] ?(\d{1,2}) ?[-/.월] ?(\d{1,4}) ?(?:[.일]|г\.?)?")
_PACKED = re.compile(r"((?:19|20)\d\d)(\d\d)(\d\d)")
_DAY_NAME = re.compile(
    r"(\d{1,2})(?:st|nd|rd|th)?[-/. ]*([^\W\d]{3,})[-/., ]*(\d{4}|\d\d)(?: ?г\.?)?"
)
_NAME_DAY = re.compile(r"([^\W\d]{3,})[-/. ]*(\d{1,2})(?:st|nd|rd|th)?[-/., ]+(\d{4}|\d\d)")
_NAME_YEAR = re.compile(rf"({MONTH_NAME})[-/., ]+(\d{{4}})(?: ?г\.?)?")
_MONTH_YEAR = re.compile(r"(?P<month>0?[1-9]|1[0-2])/(?P<year>(?:19|20)\d\d)")
_YEAR_MONTH = re.compile(r"(?P<year>\d{4}) ?[년年] ?(?P<month>\d\d?) ?[월月]")
_A_MONTH = rf"(?i)^({MONTH_NAME}[-/., ]+\d{{4}}|(0?\d|1[0-2])/(19|20)\d\d$|\d{{4}} ?[년年])"
_ANY = "any"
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
    hour, minute, second = int(time["h"]), int(time["m"]), int(time["s"] or 0)
    if hour > 23 or minute > 59 or second > 59:
        return None
    if half := time["before"] or time["after"]:
        hour = hour % 12 + (12 if half in ("pm", "오후") else 0)
    ahead = 60 * _ZONES.get(time["zone"], 0)
    if time["sign"]:
        ahead = int(time["sign"] + "1") * (60 * int(time["zh"]) + int(time["zm"] or 0))
    fraction = int((time["f"] or "").ljust(6, "0")[:6])
    return _Moment(((hour * 60 + minute) * 60 + second) * _MICRO + fraction, ahead * 60 * _MICRO)


def _date(year: str, month: str | int, day: str) -> int | None:
    if len(year) not in (2, 4) or len(day) > 2:
        return None
    century = 0 if len(year) == 4 else 2000 if int(year) < 50 else 1900
    try:
        return seconds(datetime(int(year) + century, int(month), int(day)))
    except ValueError:
        return None


def readings(text: str) -> dict[str, _Moment]:
    """The moment that a text means under each order of day, month and year that fits it."""
    text, clock = " ".join(text.lower().split()), _Moment(0)
    if time := _TIME.search(text):
        if (of_day := _time_of_day(time)) is None:
            return {}
        text, clock = text[: time.start()], of_day
    found: dict[str, int | None] = {}
    if parts := _THREE.fullmatch(text) or _PACKED.fullmatch(text):
        a, b, c = parts.groups()
        if len(a) == 4 or "년" in text:
            found = {_ANY: _date(a, b, c)}
        else:
            found = {"dmy": _date(c, b, a), "mdy": _date(c, a, b), "ymd": _date(a, b, c)}
    elif parts := _DAY_NAME.fullmatch(text):
        found = {_ANY: _date(parts[3], month_number(parts[2]), parts[1])}
    elif parts := _NAME_DAY.fullmatch(text):
        found = {_ANY: _date(parts[3], month_number(parts[1]), parts[2])}
    elif parts := _NAME_YEAR.fullmatch(text):
        found = {_ANY: _date(parts[2], month_number(parts[1]), "1")}
    elif parts := _MONTH_YEAR.fullmatch(text) or _YEAR_MONTH.fullmatch(text):
        found = {_ANY: _date(parts["year"], parts["month"], "1")}
    return {
        order: _Moment(day * _MICRO + clock.local, clock.offset)
        for order, day in found.items()
        if day is not None
    }


def moments_by_reading(texts: Iterable[str]) -> Iterator[dict[str, int]]:
    """Each text's moment, under each order of day and month that fits them all."""
    meanings = {text: readings(text) for text in texts}
    for order in ("dmy", "mdy"):
        moments = {text: one.get(_ANY, one.get(order)) for text, one in meanings.items()}
        if None not in moments.values():
            yield {text: one.local - one.offset for text, one in moments.items() if one}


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


def _settled(found: dict[str, _Moment], orders: list[str]) -> tuple[_Moment | None, State]:
    meanings = {found.get(_ANY, found.get(order)) for order in orders}
    if not found:
        return None, State.NOT_A_NUMBER
    if meanings == {None}:
        return None, State.OTHER_MARK
    return (meanings.pop(), State.NUMBER) if len(meanings) == 1 else (None, State.AMBIGUOUS)


def _read_dates(text: pl.Series, date_format: str | None, marks: tuple[str, ...]) -> Values:
    """The values are seconds from the start of the calendar."""
    if marks:
        is_mark = folded(text).is_in(folded(pl.Series(marks)).implode())
        text = text.zip_with(~is_mark, pl.Series([None], dtype=pl.String))
    distinct = text.filter(text.str.contains(r"\d")).unique()
    found = [_formatted(t, date_format) if date_format else readings(t) for t in distinct]
    votes = Counter(order for cell in found for order in cell if order != _ANY)
    most = max(votes.values(), default=0)
    orders = [order for order, count in votes.items() if count == most] or [_ANY]
    settled = [_settled(cell, orders) for cell in found]
    index = positions(text, distinct)
    state = pl.Series([int(s) for _, s in settled], dtype=pl.UInt32).gather(index)
    state = state.fill_null(int(State.NOT_A_NUMBER)).zip_with(
        text.is_not_null(), pl.Series([int(State.BLANK)], dtype=pl.UInt32)
    )
    local = pl.Series([moment and moment.local for moment, _ in settled], dtype=pl.Int64)
    ahead = pl.Series([moment and moment.offset for moment, _ in settled], dtype=pl.Int64)

    def in_seconds(microseconds: pl.Series) -> Ratio:
        unit = _MICRO if (microseconds % _MICRO != 0).any() else 1
        return Ratio(Ints((microseconds // (_MICRO // unit)).gather(index)), whole(unit))

    return Values(
        in_seconds(local - ahead), state, local=in_seconds(local) if (ahead != 0).any() else None
    )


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
