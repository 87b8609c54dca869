"""The dictionary's order, with the numbers inside text going by value: T2 before T10."""

import polars as pl

from core.base import arrays, limits
from core.values.text import collated, positions, sort_values


def natural_sort_values(text: pl.Series) -> pl.Series:
    """Integers that sort as the texts do. T2 and T02 are neighbours, but do not tie."""
    if not text.str.contains(r"\d").any():
        return sort_values(text, "unicode")
    distinct = text.unique().drop_nulls()
    padded = _with_equal_widths(distinct)
    codes = collated(padded, "unicode")
    if codes.n_unique() < len(codes):
        by_spelling = collated(distinct, "unicode").cast(pl.Int64)
        codes = (codes.cast(pl.Int64) * (len(codes) + 1) + by_spelling).rank("dense")
    return codes.gather(positions(text, distinct))


def _with_equal_widths(texts: pl.Series) -> pl.Series:
    """With zeros before each number, so that they all have as many digits as the longest."""
    if not (texts.str.len_bytes() == texts.str.len_chars()).all():
        texts = texts.str.normalize("NFKC")  # which makes wide digits plain
    numbers = texts.str.extract_all("[0-9]+").explode()
    shortest, longest = arrays.extremes(numbers.str.len_bytes())
    if shortest == longest:
        return texts
    width = min(longest, limits.DIGITS)
    too_wide = texts.str.replace_all("[0-9]+", "0" * width + "${0}")
    return too_wide.str.replace_all(f"0*([0-9]{{{width},}})", "${1}")
