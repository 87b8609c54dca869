"""Each candidate's outcome, and the log of how trials change it."""

from enum import IntEnum
from typing import TypeAlias

import numpy as np
import polars as pl
from numpy.typing import NDArray

from core.standings.standing import Standing

Numbers: TypeAlias = NDArray[np.int64]
Flags: TypeAlias = NDArray[np.bool_]
NONE = -1
"""Stands for no band, no team or no candidate."""


class Aspect(IntEnum):
    """The parts of an outcome. Each is the number of a band or of a team."""

    BAND = 0
    SEAT = 1
    TIE = 2
    """The team for whose undecided seat the candidate contends."""


def as_numbers(series: pl.Series) -> Numbers:
    return series.cast(pl.Int64).fill_null(NONE).to_numpy()


def as_flags(series: pl.Series) -> Flags:
    return series.fill_null(False).to_numpy()


def as_rows(indices: Numbers) -> pl.Series:
    return pl.Series(indices, dtype=pl.UInt32)


def outcomes_of(standing: Standing) -> Numbers:
    """A row for each candidate, with a column for each `Aspect`."""
    assert standing.allocation
    outcomes = np.full((len(standing.frame), len(Aspect)), NONE)
    outcomes[:, Aspect.BAND] = as_numbers(standing.bands)
    outcomes[:, Aspect.SEAT] = as_numbers(standing.allocation.seat)
    for tie in standing.undecided:
        outcomes[tie.contenders.to_numpy(), Aspect.TIE] = tie.team
    return outcomes


def effects(trials: Numbers, starts: Numbers, ends: Numbers, stand_ins: Numbers) -> pl.DataFrame:
    """Says that each trial has the changes in a stretch of the `ChangeLog`.

    A trial may have several stretches, and one with none changes nothing. Trials share stretches,
    so each names its *stand-in*, who has the part in it that the trial's own candidate has in the
    trial. If that is `NONE`, the stretch holds for everyone but the trial's own candidate.
    """
    columns = {"trial": trials, "start": starts, "end": ends, "stand_in": stand_ins}
    stretches = pl.DataFrame(columns, schema=dict.fromkeys(columns, pl.Int64))
    return stretches.filter(pl.col("start") < pl.col("end"))


def joined_effects(parts: list[pl.DataFrame]) -> pl.DataFrame:
    nothing = np.empty(0, np.int64)
    return pl.concat([effects(nothing, nothing, nothing, nothing), *parts])


def renumbered(stretches: pl.DataFrame, trials: Numbers) -> pl.DataFrame:
    """The effects of a selection of trials, under the numbers that they have among all."""
    return stretches.with_columns(trial=trials[stretches["trial"].to_numpy()])


class ChangeLog:
    """A growing table of changes. Each is a candidate's index, an `Aspect`, and its new value."""

    def __init__(self) -> None:
        self._parts = [np.empty((0, 3), np.int32)]
        self._length = 0

    def add(self, indices: Numbers, aspects: Numbers | Aspect, values: Numbers) -> int:
        """Returns the position of the first of them."""
        start = self._length
        columns = np.broadcast_arrays(indices, aspects, values)
        self._parts.append(np.column_stack(columns).astype(np.int32))
        self._length += len(indices)
        return start

    def table(self) -> NDArray[np.int32]:
        return np.concatenate(self._parts)
