"""Numbers that all have the same unit or ending: `2nd`, `$950`, `9.85 m`, `95점` or `8 / 10`.

Such a number is called *dressed*, and what stands before and after it are its *affixes*.
"""

import polars as pl

from core.base.frozen import Frozen

_NUMBER = r"[0-9]+(?:[.,' \u00a0\u202f][0-9]+)*[½¼¾]?|[.,][0-9]+|[½¼¾]"
_UNIT = r"[\p{L}\p{Sc}°][\p{L}/.²³]{0,11}(?: \p{L}{1,12})?"
_DRESSED = (
    rf"^(?P<sign>[-+−])?(?P<before>[A-Z]{{0,2}}\p{{Sc}} ?)?(?P<number>[-−]?(?:{_NUMBER}))"
    rf"(?P<after>\s?/\s?(?:{_NUMBER})|\s?{_UNIT})?$"
)


class Undressed(Frozen):
    """A column's different spellings, of which most have something around their number."""

    text: pl.Series
    """Just the number; or the whole spelling, if it has no such form."""
    differs: pl.Series
    """True for a number whose unit is not the commonest, or that has none."""
    is_whole_column: bool
    """Every cell that is no blank or word has a unit."""
    affixes: tuple[str, str]


def _unit(parts: pl.DataFrame) -> pl.Series:
    """The units, spelt so that `1st` is like `2nd`, `pt` like `pts`, `балл` like `балла`."""
    after = (
        pl.col("after")
        .str.strip_chars(" .\u00a0")
        .str.to_lowercase()
        .str.replace(r"^(st|nd|rd|th)\b", "th")
        .str.replace(r"^(\p{L}{2,})s$", "${1}")
        .str.replace(r"^(\p{Cyrillic}{3,}?)(?:а|о|ов|ей|я)$", "${1}")
        .str.replace(r"^(/.*?)(?:[.,]0{1,2})?$", "${1}")
        .str.replace_all(r"\s", "")
    )
    unit = pl.concat_str(pl.col("before").str.strip_chars(), after, ignore_nulls=True)
    return parts.select(pl.when(pl.col("number").is_not_null()).then(unit)).to_series()


def _parts(spellings: pl.Series) -> pl.DataFrame:
    parts = spellings.str.extract_groups(_DRESSED).struct.unnest()
    is_class = pl.col("after").str.contains(r"^\s?\p{Lu}$").fill_null(False)  # 7B is a name
    return parts.with_columns(pl.when(~is_class).then(pl.col("number")).alias("number"))


def may_be_dressed(cells: pl.Series) -> bool:
    """Whether any of the first few cells is a number with a unit."""
    return bool((_unit(_parts(cells.drop_nulls().head(200))) != "").any())


def undress(spellings: pl.Series, counts: pl.Series) -> Undressed | None:
    """Take the units off, or return None unless most cells have one.

    `counts` says how many cells have each spelling; 0 for a blank's mark or a word.
    """
    parts = _parts(spellings)
    units = _unit(parts)
    dressed = pl.DataFrame({"unit": units, "count": counts}).with_row_index()
    dressed = dressed.filter(pl.col("unit") != "", pl.col("count") > 0)
    if 2 * dressed["count"].sum() <= counts.sum():
        return None
    by_unit = dressed.group_by("unit").agg(pl.sum("count"), pl.first("index"))
    unit, _, example = by_unit.sort("count", "index", descending=[True, False]).row(0)
    if len(by_unit) > 1 and spellings.gather(dressed["index"]).str.contains(r"^\d+\p{L}$").all():
        return None  # 7a and 7b are names too
    numbers = parts.select(pl.col("sign").fill_null("") + pl.col("number")).to_series()
    return Undressed(
        numbers.fill_null(spellings),
        (units != unit).fill_null(False),
        dressed["count"].sum() == counts.sum(),
        (parts["before"][example] or "", parts["after"][example] or ""),
    )


def is_same_unit(first: tuple[str, str], second: tuple[str, str]) -> bool:
    return _unit(_parts(pl.Series(["1".join(first), "1".join(second)]))).n_unique() == 1
