"""Reads a column of text as exact numbers. Each different spelling is examined once."""

from dataclasses import replace
from functools import cached_property

import polars as pl

from core.base import arrays, limits
from core.base.messages import msg
from core.exact.ints import Ints, whole
from core.exact.ratio import Ratio
from core.values.affixes import Undressed, may_be_dressed, undress
from core.values.cells import Cells
from core.values.kinds import Kind
from core.values.model import Context, State, Values, ValueType
from core.values.spoilt import are_dates, are_spoilt_marks
from core.values.text import positions

_MOST_PLACES = limits.DIGITS + 15
_PLAIN = {
    **{chr(0xFF10 + digit): str(digit) for digit in range(10)},
    **dict.fromkeys("\u00a0\u202f\u2009'’", " "),
    **dict.fromkeys("−–－", "-"),
    "％": "%",
    "．": ".",
    "，": ",",
    "＋": "+",
}
_HALVES = {"½": "\x025", "¼": "\x0225", "¾": "\x0275"}
_NATIVE = "\x01"
_LOOKS_LIKE_A_TIME = r"^\d+:\d\d"
_PARTS = (
    r"^(?P<native>\x01)?(?P<sign>[+-])?(?P<body>[0-9., ]*[0-9])"
    r"(?:[eE](?P<power>[+-][0-9]{1,3}))? ?(?P<percent>%)?$"
)


def _spelling(point: str, comma: str) -> str:
    grouped = rf"[1-9][0-9]{{0,2}}(?:(?:[{comma}][0-9]{{3}})+|(?: [0-9]{{3}})+)"
    lakhs = rf"[1-9][0-9]?(?:[{comma}][0-9]{{2}})+[{comma}][0-9]{{3}}"
    return rf"^(?:[0-9]*|{grouped}|{lakhs})(?:[{point}][0-9]+)?$"


class Spellings:
    """A column taken apart, before its decimal mark is known."""

    def __init__(self, cells: Cells, context: Context) -> None:
        self._cells, self._context = cells, context
        self._special = (*context.blank_marks, *context.words)
        self._undressed: Undressed | None = None
        self._integers: pl.Series | None = None
        if not any(key.strip().lstrip("+-").isdigit() for key in self._special):
            values = cells.values
            found = values if values.dtype.is_integer() else values.cast(pl.Int64, strict=False)
            self._integers = found if found.null_count() == values.null_count() else None

    @cached_property
    def _text(self) -> pl.Series:
        text = self._cells.bare
        native = self._cells.native
        return text if native is None else (_NATIVE + text).zip_with(native, text)

    @cached_property
    def _distinct(self) -> pl.DataFrame:
        text, is_dressed = (
            self._text,
            may_be_dressed(self._text.head(2_000).str.strip_prefix(_NATIVE)),
        )
        if not (self._special or is_dressed):  # spares a column of names from being examined
            text = text.filter(self._cells.has_figure)
            text = text.filter(text.str.contains(r"^[^A-DF-Za-df-z]*[\d½¼¾][^A-DF-Za-df-z]*$"))
        typed = text.unique(maintain_order=is_dressed).drop_nulls().alias("typed")
        special = self._context.special_states(typed.str.strip_prefix(_NATIVE))
        bare, differs = typed, arrays.flags(False, len(typed))
        if is_dressed:
            counts = text.drop_nulls().unique_counts() * special.is_null().cast(pl.UInt32)
            if found := undress(typed, counts):
                self._undressed, bare, differs = found, found.text, found.differs
        # A half needs no decimal mark, so it is spelt as a spreadsheet's own numbers are.
        if bare.str.contains("[½¼¾]").any():
            bare = bare.str.replace_many(_HALVES)
            bare = bare.str.replace(r"^([-−+]?\d*) ?\x02(\d+)$", _NATIVE + "${1}.${2}")
        plain = bare.str.replace_many(_PLAIN)
        parts = plain.str.extract_groups(_PARTS).struct.unnest()
        body, is_native = pl.col("body"), pl.col("native").is_not_null()
        usable = pl.col("special").is_null()
        return parts.with_columns(typed, special=special, differs=differs).with_columns(
            point=(usable & body.str.contains(_spelling(".", ","))).fill_null(False),
            comma=(usable & body.str.contains(_spelling(",", "."))).fill_null(False),
            marked=(body.str.contains("[.,]") & ~is_native).fill_null(False),
        )

    def has_numbers(self) -> bool:
        if self._integers is not None:
            return self._integers.count() > 0
        is_number = pl.col("point") | pl.col("comma") | (pl.col("special") >= State.WORD)
        found = self._distinct.filter(is_number)
        if self._undressed and not self._undressed.is_whole_column:  # 2nd beside K is text
            found = found.filter(~pl.col("typed").str.contains(r"[\p{L}\p{Sc}/]"))
        return len(found) > 0

    @cached_property
    def evidence(self) -> frozenset[str]:
        """The decimal marks that some cell can only be read with."""
        if self._integers is not None:
            return frozenset()
        marked = self._distinct.filter("marked")
        point, comma = marked["point"], marked["comma"]
        seen = {".": (point & ~comma).any(), ",": (comma & ~point).any()}
        return frozenset(mark for mark, found in seen.items() if found)

    def commoner_mark(self) -> str:
        rows = self._distinct.select(pl.col("point", "comma") & pl.col("marked"))[self._rows()]
        return "," if rows["comma"].sum() > rows["point"].sum() else "."

    def _rows(self) -> pl.Series:
        return self._index.drop_nulls()

    @cached_property
    def _index(self) -> pl.Series:
        return positions(self._text, self._distinct["typed"])

    def has_ambiguous(self, mark: str) -> bool:
        """Whether some cell with this mark can be read both ways, as 1,234 can."""
        if self._integers is not None:
            return False
        both = self._distinct.filter("point", "comma", "marked")
        return bool(both["body"].str.contains(mark, literal=True).any())

    def read(self, mark: str | None, is_percent_points: bool = False) -> Values:
        """The cells under this decimal mark. With None, a cell that needs one is ambiguous."""
        if self._integers is not None:
            return Values(Ratio.integers(self._integers), decimal_mark=mark or ".")
        distinct = self._distinct
        if is_percent_points:
            distinct = distinct.with_columns(percent=pl.lit(None, pl.String))
        found = _split(distinct, mark)
        is_number = found["state"] == State.NUMBER
        scale = max(0, arrays.extremes(found["places"].filter(is_number))[1])
        padded = pl.col("digits").str.pad_end(
            (pl.col("digits").str.len_bytes() + scale - pl.col("places")).clip(0, 200), "0"
        )
        signed = pl.when(is_number).then(pl.col("sign").fill_null("") + padded)
        value = Ratio(_integers(found.select(signed).to_series()), whole(10**scale))
        state = found["state"].gather(self._index).fill_null(int(State.NOT_A_NUMBER))
        state = state.zip_with(self._text.is_not_null(), pl.Series([State.BLANK], dtype=pl.UInt32))
        percent = found["percent"].is_not_null() & is_number
        return Values(
            Ratio(value.num.gather(self._index), value.den),
            state if (found["state"] != State.NUMBER).any() or self._has_strays() else None,
            found["places"].cast(pl.Int8, strict=False).gather(self._index),
            percent.gather(self._index).arg_true() if percent.any() else None,
            mark or ".",
            affixes=self._undressed.affixes if self._undressed else ("", ""),
            maybe_thousands=self._maybe_thousands(found),
        )

    def _maybe_thousands(self, spellings: pl.DataFrame) -> pl.Series | None:
        is_marked = spellings["marked"] & (spellings["state"] == State.NUMBER)
        if self.evidence or not is_marked.any():
            return None
        return is_marked.gather(self._index).arg_true()

    def _has_strays(self) -> bool:
        return self._index.null_count() > self._text.null_count()


def _split(distinct: pl.DataFrame, mark: str | None) -> pl.DataFrame:
    """Adds each spelling's `digits`, its decimal `places` and its `state`."""
    by_comma = pl.col("marked") & pl.lit(mark == ",")
    body = pl.col("body")
    after_comma, after_point = (body.str.extract(f"[{sign}]([0-9]+)$") for sign in ",.")
    decimals = pl.when(by_comma).then(after_comma).otherwise(after_point)
    found = distinct.with_columns(
        digits=body.str.replace_all("[^0-9]", "").str.strip_chars_start("0").str.zfill(1),
        places=decimals.str.len_bytes().fill_null(0).cast(pl.Int64)
        + 2 * pl.col("percent").is_not_null().cast(pl.Int64)
        - pl.col("power").cast(pl.Int64).fill_null(0),
    )
    size = pl.col("digits").str.len_bytes() - pl.col("places").clip(upper_bound=0)
    state = (
        pl.when(pl.col("special").is_not_null())
        .then(pl.col("special"))
        .when(pl.col("typed").str.contains(_LOOKS_LIKE_A_TIME))
        .then(int(State.TIME))
        .when("differs")
        .then(int(State.OTHER_UNIT))
        .when(~pl.col("point") & ~pl.col("comma"))
        .then(int(State.NOT_A_NUMBER))
        .when(pl.col("marked") & pl.lit(mark is None))
        .then(int(State.AMBIGUOUS))
        .when(~pl.when(by_comma).then("comma").otherwise("point"))
        .then(int(State.OTHER_MARK))
        .when((size > limits.DIGITS) | (pl.col("places") > _MOST_PLACES))
        .then(int(State.TOO_LONG))
        .otherwise(int(State.NUMBER))
    )
    return found.with_columns(state=state.cast(pl.UInt32))


def _integers(digits: pl.Series) -> Ints:
    longest = arrays.extremes(digits.str.len_bytes())[1]
    if longest <= 38:
        return Ints(digits.cast(pl.Int64 if longest <= 18 else pl.Int128))
    return Ints.of([None if text is None else int(text) for text in digits])


def lenient_numbers(cells: Cells) -> Values:
    """A column that the rules do not use, read as well as it can be on its own."""
    spellings = Spellings(cells, Context())
    return spellings.read("," if spellings.evidence == {","} else ".")


def _spellings(cells: Cells, context: Context) -> Spellings:
    special = (context.blank_marks, context.words)
    return context.cache.get(("spell", special), [cells], lambda: Spellings(cells, context))


def _marks_in_file(context: Context) -> frozenset[str]:
    def gather() -> frozenset[str]:
        columns = context.number_columns
        return frozenset(mark for cells in columns for mark in _spellings(cells, context).evidence)

    return context.cache.get("marks in file", [context.number_columns], gather)


def _decimal_mark(spellings: Spellings, context: Context) -> str | None:
    """The column's decimal mark, or None if nothing settles it."""
    if context.decimal_mark:
        return context.decimal_mark
    if len(spellings.evidence) == 2:
        return spellings.commoner_mark()
    if len(known := spellings.evidence or _marks_in_file(context)) == 1:
        return next(iter(known))
    # A file split by semicolons is how decimal commas are saved, so there 1.234 is as
    # doubtful as 1,234. A file split by commas is how decimal points are saved.
    if spellings.has_ambiguous(",") or (context.separator == ";" and spellings.has_ambiguous(".")):
        return None
    return "."


def _with_dates_named(values: Values, cells: Cells) -> Values:
    if values.state is None:
        return values
    rows = (values.state == State.NOT_A_NUMBER).arg_true()
    rows = rows.filter(are_dates(cells.bare.gather(rows)))
    return replace(values, state=values.state.clone().scatter(rows, int(State.DATE)))


def _read(cells: Cells, context: Context) -> Values:
    spellings = _spellings(cells, context)
    how = (_decimal_mark(spellings, context), context.is_percent_points)
    values = context.cache.get(
        ("read", how), [spellings], lambda: _with_dates_named(spellings.read(*how), cells)
    )
    if values.maybe_thousands is None:
        return values
    return replace(values, is_mark_needed=values.decimal_mark in _marks_in_file(context))


def _recognise(cells: Cells, context: Context) -> bool:
    return _spellings(cells, context).has_numbers() or are_spoilt_marks(cells)


NUMBER = ValueType(
    "number",
    msg("numbers"),
    Kind.NUMBER,
    _read,
    {
        State.NOT_A_NUMBER: msg(
            "this is not a number. Correct it or, in the rules, make it a mark for a blank or a "
            "word for a number, or give the column the type text."
        ),
        State.OTHER_UNIT: msg(
            "its unit or denominator is not that of the other cells. Write them all alike."
        ),
        State.TIME: msg(
            "this is a time, but other cells are plain numbers. Correct it or, if they all are "
            'times, give the column type = "time".'
        ),
        State.DATE: msg(
            "this is a date, which a spreadsheet may have made of a mark such as 8/12. Type the "
            "mark again as a plain number. If it is a date, give it a year, and the column the "
            "type date."
        ),
        State.TOO_LONG: msg("a number may have at most {limit} digits.", limit=limits.DIGITS),
        State.AMBIGUOUS: msg(
            'the mark could start decimals or split thousands. Set decimal_mark to "." or "," in '
            "the rules."
        ),
        State.OTHER_MARK: msg(
            "its decimal mark is not the column's. Retype it, or check decimal_mark in the rules."
        ),
    },
    _recognise,
)
INTEGER = replace(NUMBER, name="integer", title=msg("whole numbers"), recognise=None, is_whole=True)
