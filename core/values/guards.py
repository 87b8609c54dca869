"""The guards that keep a spreadsheet from changing a cell: `="9"`, `'9` and `'-`."""

import polars as pl

from core.base import arrays


def unguarded(text: pl.Series) -> pl.Series:
    """What the guards hold. One around nothing is an empty cell."""
    if not (text.str.starts_with("'").any() or text.str.starts_with('="').any()):
        return text
    bare = text.str.replace(r"""^(?:="(.*)"|'(.+))$""", "${1}${2}").str.strip_chars()
    return arrays.null_unless(bare, bare != "")
