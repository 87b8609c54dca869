"""Reads a race's points as scoring programs print them: 3.0, 4.0 DNC, or (3.0) for a discard.

No column is taken for this type unless it is declared so, as (3.0) is no ordinary mark.
"""

from dataclasses import replace

import polars as pl

from core.base.messages import msg
from core.values.cells import Cells
from core.values.kinds import Kind
from core.values.model import Context, State, Values, ValueType
from core.values.number import NUMBER
from core.values.text import positions

# A spreadsheet that is given (3.0) makes it -3.
_DISCARDED = r"^(?:\((.+)\)|\[(.+)\]|[-−]([0-9].*))$"
_POINTS = r"[0-9]+(?:[.,][0-9]+)?"
_CODE = r"\p{L}{2,5}"
_CODED = rf"^(?:({_POINTS})[ /-]*{_CODE}|{_CODE}[ /-]*({_POINTS}))$"


def is_discarded(text: pl.Series) -> pl.Series:
    return text.str.contains(_DISCARDED).fill_null(False)


def _bare(cells: Cells, context: Context) -> Cells:
    """Each cell as its points alone. Where it has none, its code is left to the rules' words."""
    text = cells.text()
    typed = text.unique().drop_nulls()
    inner = typed.str.replace(_DISCARDED, "${1}${2}${3}").str.strip_chars()
    points = inner.str.replace_all(r"\s+", " ").str.replace(_CODED, "${1}${2}")
    for spelling in (inner, typed):
        points = spelling.zip_with(context.special_states(spelling).is_not_null(), points)
    return replace(cells, values=points.gather(positions(text, typed)))


def _read(cells: Cells, context: Context) -> Values:
    assert NUMBER.read
    key = ("race", context.blank_marks, context.words)
    bare = context.cache.get(key, [cells], lambda: _bare(cells, context))
    return NUMBER.read(bare, replace(context, number_columns=(*context.number_columns, bare)))


RACE = ValueType(
    "race",
    msg("race results"),
    Kind.NUMBER,
    _read,
    {
        **NUMBER.faults,
        State.NOT_A_NUMBER: msg(
            "this is not a race result. Write its points, as in 3, (3.0) or 4.0 DNC, or make it a "
            "word for a number in the rules."
        ),
    },
)
