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
"""Past this many decimal places a number is too long, however few of them are not zeros."""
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
"""The decimals of each fraction, after a control character that stands for the point."""
_NATIVE = "\x01"
"""Put before a spreadsheet's own number, whose point is a decimal point in any language."""
_LOOKS_LIKE_A_TIME = r"^\d+:\d\d"
_PARTS = (
    r"^(?P<native>\x01)?(?P<sign>[+-])?(?P<body>[0-9., ]*[0-9])"
    r"(?:[eE](?P<power>[+-][0-9]{1,3}))? ?(?P<percent>%)?$"
)


def _spelling(decimal_mark: str, group_mark: str) -> str:
    """A pattern for a number with this decimal mark, and the other mark between its groups."""
    grouped = rf"[1-9][0-9]{{0,2}}(?:(?:[{group_mark}][0-9]{{3}})+|(?: [0-9]{{3}})+)"
    lakhs = rf"[1-9][0-9]?(?:[{group_mark}][0-9]{{2}})+[{group_mark}][0-9]{{3}}"
    return rf"^(?:[0-9]*|{grouped}|{lakhs})(?:[{decimal_mark}][0-9]+)?$"


def _with_halves_as_decimals(text: pl.Series) -> pl.Series:
    """A half needs no decimal mark, so it is spelt as a spreadsheet's own numbers are."""
    if not text.str.contains("[½¼¾]").any():
        return text
    text = text.str.replace_many(_HALVES)
    return text.str.replace(r"^([-−+]?\d*) ?\x02(\d+)$", _NATIVE + "${1}.${2}")


def _as_integers(values: pl.Series) -> pl.Series | None:
    """None unless every filled cell is an integer."""
    integers = values if values.dtype.is_integer() else values.cast(pl.Int64, strict=False)
    return integers if integers.null_count() == values.null_count() else None


class Spellings:
    """A column taken apart, before its decimal mark is known."""

    def __init__(self, cells: Cells, context: Context) -> None:
        self._cells = cells
        self._context = context
        self._special = (*context.blank_marks, *context.words)
        self._undressed: Undressed | None = None
        self._integers: pl.Series | None = None
        """Set for a column of plain integers, which needs none of the examining below."""
        if not any(key.strip().lstrip("+-").isdigit() for key in self._special):
            self._integers = _as_integers(cells.values)

    @cached_property
    def _text(self) -> pl.Series:
        text = self._cells.bare
        native = self._cells.native
        return text if native is None else (_NATIVE + text).zip_with(native, text)

    @cached_property
    def _distinct(self) -> pl.DataFrame:
        """A row for each spelling, with the groups of `_PARTS` and these columns.

        `typed` is the spelling, and `special` its state if it is a blank's mark or a word.
        `differs` says that its unit is not the column's, and `marked` that it has a point or a
        comma. `point` and `comma` say whether it is a number under that decimal mark.
        """
        text = self._text
        is_dressed = may_be_dressed(text.head(2_000).str.strip_prefix(_NATIVE))
        if not (self._special or is_dressed):  # spares a column of names from being examined
            text = text.filter(self._cells.has_figure)
            text = text.filter(text.str.contains(r"^[^A-DF-Za-df-z]*[\d½¼¾][^A-DF-Za-df-z]*$"))
        typed = text.unique(maintain_order=is_dressed).drop_nulls().alias("typed")
        special = self._context.special_states(typed.str.strip_prefix(_NATIVE))
        bare = typed
        differs = arrays.flags(False, len(typed))
        if is_dressed:
            counts = text.drop_nulls().unique_counts() * special.is_null().cast(pl.UInt32)
            self._undressed = undress(typed, counts)
        if self._undressed:
            bare = self._undressed.text
            differs = self._undressed.differs
        plain = _with_halves_as_decimals(bare).str.replace_many(_PLAIN)
        parts = plain.str.extract_groups(_PARTS).struct.unnest()
        body = pl.col("body")
        is_native = pl.col("native").is_not_null()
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
        numbers = self._distinct.filter(is_number)
        if self._undressed and not self._undressed.is_whole_column:  # 2nd beside K is text
            numbers = numbers.filter(~pl.col("typed").str.contains(r"[\p{L}\p{Sc}/]"))
        return len(numbers) > 0

    @cached_property
    def evidence(self) -> frozenset[str]:
        """The decimal marks that some cell can only be read with."""
        if self._integers is not None:
            return frozenset()
        marked = self._distinct.filter("marked")
        point = marked["point"]
        comma = marked["comma"]
        seen = {".": (point & ~comma).any(), ",": (comma & ~point).any()}
        return frozenset(mark for mark, is_needed in seen.items() if is_needed)

    def commoner_mark(self) -> str:
        """The decimal mark that more of the cells can be read with."""
        by_spelling = self._distinct.select(pl.col("point", "comma") & pl.col("marked"))
        rows = by_spelling[self._index.drop_nulls()]
        return "," if rows["comma"].sum() > rows["point"].sum() else "."

    @cached_property
    def _index(self) -> pl.Series:
        """Each cell's row in `_distinct`; null if it is empty, or plainly no number."""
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
        spellings = _split(distinct, mark)
        is_number = spellings["state"] == State.NUMBER
        scale = max(0, arrays.extremes(spellings["places"].filter(is_number))[1])
        padded = pl.col("digits").str.pad_end(
            (pl.col("digits").str.len_bytes() + scale - pl.col("places")).clip(0, 200), "0"
        )
        signed = pl.when(is_number).then(pl.col("sign").fill_null("") + padded)
        value = Ratio(_integers(spellings.select(signed).to_series()), whole(10**scale))
        state = spellings["state"].gather(self._index).fill_null(int(State.NOT_A_NUMBER))
        state = state.zip_with(self._text.is_not_null(), pl.Series([State.BLANK], dtype=pl.UInt32))
        percent = spellings["percent"].is_not_null() & is_number
        return Values(
            Ratio(value.num.gather(self._index), value.den),
            state if (spellings["state"] != State.NUMBER).any() or self._has_strays() else None,
            spellings["places"].cast(pl.Int8, strict=False).gather(self._index),
            percent.gather(self._index).arg_true() if percent.any() else None,
            mark or ".",
            affixes=self._undressed.affixes if self._undressed else ("", ""),
            maybe_thousands=self._maybe_thousands(spellings),
        )

    def _maybe_thousands(self, spellings: pl.DataFrame) -> pl.Series | None:
        is_marked = spellings["marked"] & (spellings["state"] == State.NUMBER)
        if self.evidence or not is_marked.any():
            return None
        return is_marked.gather(self._index).arg_true()

    def _has_strays(self) -> bool:
        """Whether some cell is so unlike a number that it was not examined."""
        return self._index.null_count() > self._text.null_count()


def _split(distinct: pl.DataFrame, mark: str | None) -> pl.DataFrame:
    """Adds each spelling's `digits`, its decimal `places` and its `state`."""
    by_comma = pl.col("marked") & pl.lit(mark == ",")
    body = pl.col("body")
    after_comma, after_point = (body.str.extract(f"[{sign}]([0-9]+)$") for sign in ",.")
    decimals = pl.when(by_comma).then(after_comma).otherwise(after_point)
    spellings = distinct.with_columns(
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
    return spellings.with_columns(state=state.cast(pl.UInt32))


def _integers(digits: pl.Series) -> Ints:
    """64 bits hold any 18 digits, and 128 bits any 38."""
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
    known = spellings.evidence or _marks_in_file(context)
    if len(known) == 1:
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
