"""What `cutline margins` writes: the text, and the data of its JSON."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

import numpy as np
import polars as pl

from core.exact.digits import fraction_text
from core.margins.listing import Listing, summary
from core.margins.model import Margins
from core.margins.naming import Showing

_FORMAT = 1
_ALL_DECIMALS = 45
"""More than a cell can have, so that a value is written in full."""


def _marks_data(margins: Margins) -> list[dict[str, Any]]:
    trials = margins.marks.trials
    values = np.empty(len(trials), object)
    for number, column in enumerate(margins.columns):
        is_in_column = trials.columns == number
        texts: pl.Series = column.values(trials[is_in_column]).text(_ALL_DECIMALS)
        values[is_in_column] = texts.to_list()
    marks: dict[tuple[int, int], dict[str, Any]] = {}
    cells = zip(trials.indices.tolist(), trials.columns.tolist(), strict=True)
    for (index, number), steps, value in zip(cells, trials.steps.tolist(), values, strict=True):
        unmoved = {
            "row": index + 1,
            "column": margins.columns[number].name,
            "down": None,
            "up": None,
        }
        marks.setdefault((index, number), unmoved)["down" if steps < 0 else "up"] = value
    return list(marks.values())


def _weights_data(margins: Margins) -> Iterator[dict[str, Any]]:
    for number, weight in enumerate(margins.weights):
        entry: dict[str, Any] = {
            "score": weight.score.name,
            "of": weight.part.of.source,
            "weight": fraction_text(weight.part.weight),
        }
        for key, direction in (("down", -1), ("up", 1)):
            nearest = margins.weight_call(number, direction)
            entry[key] = fraction_text(nearest[1]) if nearest else None
        yield entry


def margins_data(margins: Margins) -> dict[str, Any]:
    data = {"format": _FORMAT, "marks": _marks_data(margins), "weights": [*_weights_data(margins)]}
    return data | {"untried": margins.untried} if margins.untried else data


def _lines(margins: Margins, showing: Showing) -> Iterator[str]:
    listing = Listing(margins, str, showing)
    yield str(summary(margins))
    holder = None
    for number, row in enumerate(listing.all_mark_rows()):
        if listing.holder(number) != holder:
            holder = listing.holder(number)
            yield ""
            yield f"{row.candidate}, rank {row.rank}" if row.rank else row.candidate
        marks = f"any of {row.marks}" if len(margins.entries[number]) > 1 else row.marks
        yield f"  {marks} {row.move}"
        yield f"    {row.changes}"
    for score, parts in groupby(listing.weight_rows(), lambda row: row.score):
        yield ""
        yield f"The weights of {score}"
        for weight in parts:
            yield f"  {weight.part}: {weight.today} → {weight.tried}"
            if weight.changes:
                yield f"    {weight.changes}"


def margins_text(margins: Margins, showing: Showing) -> str:
    return "".join(f"{line}\n" for line in _lines(margins, showing))
