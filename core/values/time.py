"""Reads times and durations as exact seconds."""

from fractions import Fraction

import polars as pl

from core.base import arrays
from core.base.messages import msg
from core.exact.ints import Ints, whole
from core.exact.ratio import ZERO, Ratio
from core.values.cells import Cells
from core.values.kinds import Kind
from core.values.model import Context, State, Values, ValueType
from core.values.text import positions

_SECONDS = r"(?P<s>[0-5]\d)(?:[.,](?P<f>\d{1,9}))?"
_ANY_SECONDS = r"(?P<s>\d{1,9})(?:[.,](?P<f>\d{1,9}))?"
_HALF = r"am|pm|오전|오후"
_FORMS = (
    rf"(?:(?P<d>\d{{1,5}}) days?, )?(?P<h>\d{{1,6}}):(?P<m>[0-5]\d):{_SECONDS}",
    rf"(?P<m>\d{{1,6}}):{_SECONDS}",
    rf"(?P<h>[01]?\d):(?P<m>[0-5]\d)(?::{_SECONDS})? ?(?P<half>{_HALF})",
    rf"(?P<half>{_HALF}) ?(?P<h>[01]?\d):(?P<m>[0-5]\d)(?::{_SECONDS})?",
    rf"(?:(?P<h>\d{{1,6}}) ?[h°] ?)?(?P<m>\d{{1,6}})' ?{_SECONDS}\"?",
    r"(?:(?P<m>\d{1,6})' ?)?(?P<s>[0-5]?\d)\"(?P<f>\d{1,9})",
    r"(?:(?P<d>\d{1,5}) ?(?:d|days?|일|дн\p{L}*|день)[., ]*)?"
    r"(?:(?P<h>\d{1,6}) ?(?:h|hrs?|hours?|std|시간|ч|час\p{L}*)[., ]*)?"
    r"(?:(?P<m>\d{1,6}) ?(?:m|mins?|minutes?|분|м|мин\p{L}*)[., ]*)?"
    rf"(?:{_ANY_SECONDS} ?(?:s|secs?|seconds?|초|с|сек\p{{L}}*)\.?)?",
)
_PARTS = ("d", "h", "m", "s", "f", "half")
_SIGNS = {"’": "'", "′": "'", "″": '"', "”": '"', "\u00a0": " ", "\u202f": " "}
_MAY_BE_A_TIME = r"\d ?[:'’′\"″\p{L}]"
_IS_A_LENGTH = r"^\d+ ?[mмd]\.?$|^\d+[hsс]$"
"""Metres, or a class such as 7d. Alone, these are no times."""


def _parts(spellings: pl.Series, forms: tuple[str, ...]) -> pl.DataFrame:
    """The days, hours, minutes, seconds and fraction of each; all null where no form fits."""
    text = spellings.str.to_lowercase().str.replace_many(_SIGNS).str.replace("''", '"')
    text = arrays.null_unless(text, ~text.str.contains(_IS_A_LENGTH))
    matches = [text.str.extract_groups(f"^(?:{form})$").struct.unnest() for form in forms]
    columns = []
    for part in _PARTS:
        by_form = [groups[part] for groups in matches if part in groups.columns]
        columns.append(pl.coalesce(*by_form, pl.lit(None, pl.String)).alias(part))
    return pl.select(columns)


def _fits(parts: pl.DataFrame) -> pl.Series:
    return parts.select(pl.any_horizontal(pl.all().is_not_null())).to_series()


def _seconds(parts: pl.DataFrame) -> Ratio:
    places = arrays.extremes(parts["f"].str.len_bytes())[1]
    days, hours, minutes, seconds = (pl.col(part).cast(pl.Int64).fill_null(0) for part in "dhms")
    is_late = pl.col("half").is_in(["pm", "오후"]).cast(pl.Int64)
    hours = pl.when(pl.col("half").is_null()).then(hours).otherwise(hours % 12 + 12 * is_late)
    total = parts.select(((days * 24 + hours) * 60 + minutes) * 60 + seconds).to_series()
    fraction = parts["f"].str.pad_end(places, "0").cast(pl.Int64)
    value = Ratio.integers(total) + Ratio(Ints(fraction), whole(10**places)).or_else(ZERO)
    return value.only(_fits(parts))


def _without_plus(text: pl.Series) -> pl.Series:
    return text.str.strip_prefix("+").str.strip_chars_start()


def _read_times(text: pl.Series, context: Context) -> Values:
    spellings = text.unique().drop_nulls()
    special = context.special_states(spellings)
    value = _seconds(_parts(_without_plus(spellings), (*_FORMS, _ANY_SECONDS)))
    value = value.only(special.is_null())
    states = special.fill_null(value.is_blank().cast(pl.UInt32) * int(State.NOT_A_NUMBER))
    index = positions(text, spellings)
    is_gap = spellings.str.starts_with("+") & ~value.is_blank()
    return Values(
        value.gather(index),
        states.gather(index).fill_null(int(State.BLANK)),
        gaps=is_gap.gather(index).fill_null(False) if is_gap.any() else None,
    )


def _are_times(cells: Cells, context: Context) -> bool:
    """Some are times, and any plain numbers are decimals under 60: 8:05 among marks is a slip."""
    if cells.values.dtype.is_integer():
        return False
    likely = cells.bare.filter(cells.has_figure)
    likely = _without_plus(likely.filter(likely.str.contains(_MAY_BE_A_TIME)).head(200))
    if not len(likely) or 2 * _fits(_parts(likely, _FORMS)).sum() < len(likely):
        return False
    others = cells.bare.filter(cells.bare.str.contains(r"^[-−]?[\d.,]+%?$")).unique()
    others = others.filter(context.special_states(others).is_null())
    return others.str.contains(r"^[0-5]?\d[.,]\d+$").all()


def _read(cells: Cells, context: Context) -> Values:
    key = ("times", context.blank_marks, context.words)
    return context.cache.get(key, [cells], lambda: _read_times(cells.bare, context))


def _recognise(cells: Cells, context: Context) -> bool:
    key = ("are times", context.blank_marks, context.words)
    return context.cache.get(key, [cells], lambda: _are_times(cells, context))


def parse_time(text: str) -> Fraction | None:
    return _seconds(_parts(pl.Series([text.strip()]), _FORMS))[0]


def clock_text(seconds: Ratio, decimals: int, *, padded: bool = False) -> pl.Series:
    """`1:04:10`, or `58:02` under an hour."""
    seconds = seconds.rounded(decimals)
    size = abs(seconds)
    total = size.floor()
    fraction = (size - total).text(decimals, padded=padded).str.strip_prefix("0")
    sixty = Ratio.constant(60)
    minutes = (total / sixty).floor()
    hours = (minutes / sixty).floor()
    frame = pl.DataFrame(
        {
            "sign": seconds.num.sign().strings().replace({"-1": "-", "0": "", "1": ""}),
            "h": hours.text(0),
            "m": (minutes - hours * sixty).text(0),
            "s": (total - minutes * sixty).text(0).str.zfill(2) + fraction,
        }
    )
    long = pl.concat_str("h", pl.col("m").str.zfill(2), separator=":")
    lead = pl.when(pl.col("h") == "0").then("m").otherwise(long)
    return frame.select(pl.concat_str("sign", lead, pl.lit(":"), "s")).to_series()


TIME = ValueType(
    "time",
    msg("times"),
    Kind.NUMBER,
    _read,
    {
        State.NOT_A_NUMBER: msg("this is not a time. Write it as 1:04:10, 58:02.4 or 59.80."),
        State.NO_WINNER: msg(
            "this is a gap, but it is not plain whose time it is behind. Write the whole time, or "
            "rank each race as a group with one winner's time."
        ),
    },
    _recognise,
    spell=lambda seconds: str(clock_text(Ratio.constant(seconds), 9)[0]),
)
