"""Comparing and ordering text."""

from collections.abc import Sequence
from fractions import Fraction
from types import SimpleNamespace
from typing import Any

import polars as pl

from core.base import arrays
from core.base.frozen import Frozen
from core.base.names import PLAIN_FORMS
from core.base.progress import checkpoint
from core.values.kinds import Alphabet

_BATCH = 100_000
"""Texts collated between checkpoints. More take more memory, and Cancel waits longer."""
_DUCKDB_SETTINGS: dict[str, Any] = {
    "threads": 1,
    "enable_external_access": False,
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
}
"""ICU is built into DuckDB, so it never needs to download an extension or load one from disk."""
_ODD_SPACES = r"\s{2,}|[^\S ]"
_ODD_IN_ASCII = r"[`\t-\r]|  "
_ODD = f"[{''.join(PLAIN_FORMS)}]|{_ODD_SPACES}"


def folded(text: pl.Series) -> pl.Series:
    """Each text as `fold` gives it. A step that would change no cell is left out."""
    is_plain = is_ascii(text)
    lower = text.str.to_lowercase() if is_plain else text.str.to_uppercase().str.to_lowercase()
    if lower.str.contains(_ODD_IN_ASCII if is_plain else _ODD).any():
        lower = lower.str.replace_many(PLAIN_FORMS).str.replace_all(_ODD_SPACES, " ")
    trimmed = lower.str.strip_chars()
    return trimmed if is_plain else trimmed.str.normalize("NFC")


def is_ascii(text: pl.Series) -> bool:
    return text.str.len_bytes().sum() == text.str.len_chars().sum()


def joined_keys(parts: Sequence[pl.Series]) -> pl.Series:
    """Equal where two rows are equal in every part; null if any part is."""
    return pl.select(pl.concat_str(parts, separator="\0")).to_series()


def joined_texts(parts: Sequence[pl.Series]) -> pl.Series:
    """Each row's filled cells, split by spaces; null if there are none."""
    columns = arrays.side_by_side(parts)
    text = columns.select(pl.concat_str(pl.all(), separator=" ", ignore_nulls=True)).to_series()
    return arrays.null_unless(text, text != "")


def positions(text: pl.Series, distinct: pl.Series) -> pl.Series:
    """Where each text stands in `distinct`; null if it is not there."""
    return text.cast(pl.Enum(distinct), strict=False).to_physical().cast(pl.UInt32)


def folded_few(text: pl.Series) -> pl.Series:
    """`folded`, but quicker for a long column of few values."""
    distinct = text.unique().drop_nulls()
    return folded(distinct).gather(positions(text, distinct))


def collated(distinct: pl.Series, alphabet: Alphabet) -> pl.Series:
    """Integers that order the texts by the alphabet. Only identical texts share one."""
    match alphabet:
        case "ascii":
            return distinct.rank("dense")
        case "unicode":
            is_plain = distinct.str.contains(r"^[A-Za-z0-9 .-]*$").all()
            return _in_plain_order(distinct) if is_plain else _in_dictionary_order(distinct)


def _in_plain_order(distinct: pl.Series) -> pl.Series:
    """The dictionary's order, without loading it: by the lower case, and then a before A."""
    text = pl.col("text")
    order = pl.arg_sort_by(text.str.to_lowercase(), text, descending=[False, True])
    rows = distinct.alias("text").to_frame().select(order).to_series()
    return distinct.gather(rows).rle_id().cast(pl.UInt32).gather(arrays.inverse(rows)) + 1


def _in_dictionary_order(distinct: pl.Series) -> pl.Series:
    """By the Unicode Collation Algorithm, through the ICU that DuckDB carries.

    It is ICU's default order, which English uses, whatever the texts' language. Some languages
    have another: Swedish puts Å after Z, where this has it beside A.
    """
    import duckdb

    normal = distinct.str.normalize("NFC").alias("text")
    keys = [pl.Series(dtype=pl.String)]
    with duckdb.connect(config=_DUCKDB_SETTINGS) as database:
        for start in range(0, len(normal), _BATCH):
            checkpoint()
            batch = normal.slice(start, _BATCH).to_frame()
            # As a bare Arrow stream, since DuckDB would load PyArrow to read a Polars frame.
            database.register("batch", SimpleNamespace(__arrow_c_stream__=batch.__arrow_c_stream__))
            batch_keys = pl.DataFrame(database.sql("SELECT icu_sort_key(text, 'en') FROM batch"))
            keys.append(batch_keys.to_series().alias(""))
    # A key is in hexadecimal, so the text after a space breaks just the ties.
    return (pl.concat(keys) + " " + normal).rank("dense")


def sort_values(text: pl.Series, alphabet: Alphabet) -> pl.Series:
    """A series that sorts as the texts do in the alphabet. An empty cell stays null."""
    if alphabet == "ascii":
        return text
    distinct = text.unique().drop_nulls()
    return collated(distinct, alphabet).gather(positions(text, distinct))


class Categories(Frozen):
    """A column's different values, without regard to letter case."""

    codes: pl.Series
    """Each row's place in `values`; null for an empty cell."""
    values: pl.Series

    @staticmethod
    def of(cells: pl.Series) -> "Categories":
        text = cells.cast(pl.String)
        typed = text.unique().drop_nulls()
        forms = folded(typed)
        values = forms.unique()
        return Categories(positions(forms, values).gather(positions(text, typed)), values)

    def order(self, alphabet: Alphabet) -> pl.Series:
        """Each row's place among the values, ascending: as numbers if they all are."""
        if not self.values.str.contains(r"^-?[0-9]{1,30}([.,][0-9]{1,30})?$").all():
            return collated(self.values, alphabet).gather(self.codes)
        keys = [(Fraction(value.replace(",", ".")), value) for value in self.values]
        ascending = pl.Series(sorted(range(len(keys)), key=keys.__getitem__), dtype=pl.UInt32)
        return arrays.inverse(ascending).gather(self.codes)


def display_widths(text: pl.Series) -> pl.Series:
    """How many cells of a terminal each text takes: Korean letters take two."""
    lengths = text.str.len_chars()
    is_plain = lengths == text.str.len_bytes()
    if is_plain.all():
        return lengths
    from wcwidth import wcwidth

    others = text.filter(~is_plain).unique()
    letters = others.str.extract_all(r"[^\x00-\x7f]").explode().unique()
    widths = others.str.len_chars().cast(pl.Int64)
    for width, change in ((0, -1), (2, 1)):
        if odd := [letter for letter in letters if wcwidth(letter) == width]:
            widths += others.str.count_matches(f"[{''.join(odd)}]").cast(pl.Int64) * change
    return lengths.zip_with(is_plain, widths.cast(pl.UInt32).gather(positions(text, others)))
